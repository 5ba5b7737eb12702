//! `menuet pack`

use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use menuet::Sources;
use menuet::schema::{Coloring, PackWriter, compile};

use crate::failure::Failure;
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
    write_atomically(&output, &pack).map_err(|error| Failure::writing(&output, error))?;
    let files = counted(pack.file_count(), "file");
    output::result(format_args!("packed {files} in {}", output.display()))
}

/// Leaves at `path` either the whole pack or what was there before. A link is followed.
fn write_atomically(path: &Path, pack: &PackWriter) -> io::Result<()> {
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    // Made as any new file is, since a temporary one can be read only by its owner.
    let new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    let mut writer = BufWriter::new(new.as_file());
    pack.write_to(&mut writer)?;
    writer.into_inner()?.sync_all()?;
    new.persist(&path).map(drop).map_err(|failure| failure.error)
}
