//! The arguments that say which project to load.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use menuet::schema::model::Project;
use menuet::schema::{Coloring, Compiled, FileKind, Layer, PackFault, Rule, compile, source_at};
use menuet::{Diagnostic, Diagnostics, Source, Sources};

use crate::failure::Failure;
use crate::{files, output};

#[derive(clap::Args)]
pub struct ProjectArguments {
    /// The project's folder, or a pack
    #[arg(default_value = ".")]
    pub dir: PathBuf,
    /// A further project to load over it, such as a mod. May be given several times
    #[arg(long = "overlay", value_name = "DIR")]
    overlays: Vec<PathBuf>,
}

/// The folder or pack at `path`.
pub fn open(path: &Path) -> Result<Arc<dyn Source>, Failure> {
    if !path.is_dir() && !path.is_file() {
        return Err(Failure::call(format_args!("`{}` is not a folder or a pack", path.display())));
    }
    source_at(path).map_err(|error| match error.fault {
        PackFault::NotAPack | PackFault::Unreadable(_) => Failure::call(error),
        _ => {
            let fault =
                Diagnostic::in_file(Rule::MissingFile, path.to_string_lossy(), error.to_string());
            Failure::Project(fault.into())
        }
    })
}

impl ProjectArguments {
    /// The project's folder, then each overlay's.
    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        std::iter::once(&self.dir).chain(&self.overlays).map(PathBuf::as_path)
    }

    pub fn sources(&self) -> Result<Sources, Failure> {
        let mut sources = Sources::new(open(&self.dir)?);
        let mut unreadable = Diagnostics::new();
        if !sources.files(&mut unreadable).iter().any(|file| file.kind == FileKind::Declarations) {
            return Err(if unreadable.is_empty() { self.no_project() } else { unreadable.into() });
        }
        for overlay in &self.overlays {
            sources.add_overlay(overlay.to_string_lossy(), open(overlay)?);
        }
        Ok(sources)
    }

    /// The project, if a game could run it. A broken translation is shown, and does not stop it.
    pub fn load(&self) -> Result<Arc<Project>, Failure> {
        let Compiled { project, diagnostics, .. } = compile(&self.sources()?);
        let errors: Diagnostics = diagnostics.errors().cloned().collect();
        let Some(project) = project else { return Err(errors.into()) };
        if !errors.is_empty() {
            output::progress(errors.render(Coloring::Ansi));
        }
        Ok(project)
    }

    /// Writes anew the file at `path` in one of the layers of `sources`.
    pub fn save(
        &self,
        sources: &Sources,
        layer: Layer,
        path: &str,
        bytes: &[u8],
    ) -> Result<(), Failure> {
        let name = sources.overlay_name(layer);
        let is_named =
            |overlay: &&PathBuf| name.is_some_and(|name| **name == *overlay.to_string_lossy());
        let folder = self.overlays.iter().find(is_named).unwrap_or(&self.dir);
        if folder.is_file() {
            let reason = "it is a pack; change its sources, and pack them";
            return Err(Failure::writing(folder, reason));
        }
        files::write(&folder.join(path), bytes)
    }

    fn no_project(&self) -> Failure {
        Failure::call(format_args!(
            "`{}` has no screen file, such as `screens/main.kdl`; `menuet new DIR` starts a project",
            self.dir.display()
        ))
    }
}
