//! `menuet new`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use menuet::{Diagnostics, Folder, Sources};

use crate::failure::Failure;
use crate::output;

macro_rules! template {
    ($($path:literal),*) => { &[$(($path, include_str!(concat!("../../template/", $path)))),*] };
}

const TEMPLATE: &[(&str, &str)] = template![
    "menuet.toml",
    "screens/main.kdl",
    "screens/look.kdl",
    "screens/main.test.kdl",
    "locales/en/menus.ftl"
];

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to write in. It may exist, but must not hold a project
    dir: PathBuf,
}

pub fn run(Arguments { dir }: Arguments) -> Result<(), Failure> {
    if let Some(existing) = file_in_the_way(&dir) {
        return Err(Failure::call(format_args!(
            "`{}` exists already, so nothing was written",
            existing.display()
        )));
    }
    for (path, text) in TEMPLATE {
        let path = dir.join(path);
        write_new(&path, text).map_err(|error| Failure::writing(&path, error))?;
        output::result(path.display())?;
    }
    output::progress(format_args!("To see it: menuet run {}", dir.display()));
    Ok(())
}

/// A file that would be overwritten, or a screen file, whose names ours could clash with.
fn file_in_the_way(dir: &Path) -> Option<PathBuf> {
    let files = Sources::new(Folder::new(dir)).files(&mut Diagnostics::new());
    let screens = files.iter().filter(|file| file.kind == menuet::schema::FileKind::Declarations);
    let paths = TEMPLATE.iter().map(|(path, _)| *path).chain(screens.map(|file| &*file.path));
    paths.map(|path| dir.join(path)).find(|path| path.symlink_metadata().is_ok())
}

fn write_new(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(text.as_bytes())
}
