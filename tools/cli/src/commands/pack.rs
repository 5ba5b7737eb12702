//! `menuet pack`

use std::path::PathBuf;

use menuet::Sources;
use menuet::schema::{Coloring, PackWriter, compile};

use crate::failure::Failure;
use crate::files;
use crate::output::{self, counted};
use crate::project::{ProjectArguments, open};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    project: ProjectArguments,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Pack DIR as an overlay, such as a mod, and check it over this project
    #[arg(long, value_name = "PROJECT", conflicts_with = "overlays")]
    over: Option<PathBuf>,
}

pub fn run(Arguments { project, output, over }: Arguments) -> Result<(), Failure> {
    let (checked, packed) = match over {
        Some(base) => {
            let overlay = open(&project.dir)?;
            let overlay = overlay.confined().unwrap_or(overlay);
            let name = project.dir.to_string_lossy();
            (Sources::new(open(&base)?).with_overlay(name, overlay.clone()), Sources::new(overlay))
        }
        None => {
            let sources = project.sources()?;
            (sources.clone(), sources)
        }
    };
    let faults = compile(&checked).diagnostics;
    if faults.has_errors() {
        return Err(faults.into());
    }
    if !faults.is_empty() {
        output::progress(faults.render(Coloring::Ansi));
    }
    let pack = PackWriter::new(&packed)?;
    if pack.file_count() == 0 {
        return Err(Failure::call(format_args!("`{}` has nothing to pack", project.dir.display())));
    }
    files::write_with(&output, |file| pack.write_to(file))?;
    let files = counted(pack.file_count(), "file");
    output::result(format_args!("packed {files} in {}", output.display()))
}
