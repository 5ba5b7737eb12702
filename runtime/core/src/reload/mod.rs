//! Compiles changed files off the game's thread, and swaps them in only if they have no errors.

mod carry;
mod overlays;
mod retouch;
mod swap;
#[cfg(feature = "watch")]
mod watch;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use menuet_schema::model::Project;
use menuet_schema::{Compiled, Compiler, Diagnostics, MemorySource, Sources};

pub(crate) use carry::Carry;
pub use overlays::Overlay;

use crate::jobs::Pending;
use crate::{Error, Menus, Notice};

/// The compiler, which jobs and the game's thread use in turn.
#[derive(Clone, Default)]
struct SharedCompiler(Arc<Mutex<Compiler>>);

impl SharedCompiler {
    fn compile(&self, sources: &Sources) -> Compiled {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).compile(sources)
    }
}

pub(crate) struct Reloader {
    sources: Sources,
    compiler: SharedCompiler,
    compiling: Option<Pending<Compiled>>,
    /// The files changed again while they were being compiled.
    again: bool,
    /// The overlays to load and unload, and the job that is compiling the first of those.
    pub changes: VecDeque<overlays::Change>,
    attempting: Option<Pending<overlays::Attempt>>,
    pub errors: Diagnostics,
    /// The project never compiled, and what runs is an empty stand-in.
    pub is_stand_in: bool,
    #[cfg(feature = "watch")]
    watcher: Option<watch::Watcher>,
}

/// The errors of a project that did not compile, without its warnings.
fn errors_in(diagnostics: &Diagnostics) -> Diagnostics {
    diagnostics.errors().cloned().collect()
}

impl Reloader {
    pub fn new(sources: Sources) -> Self {
        Self {
            sources,
            compiler: SharedCompiler::default(),
            compiling: None,
            again: false,
            changes: VecDeque::new(),
            attempting: None,
            errors: Diagnostics::new(),
            is_stand_in: false,
            #[cfg(feature = "watch")]
            watcher: None,
        }
    }

    pub fn start(sources: Sources, opens_on_errors: bool) -> Result<(Self, Arc<Project>), Error> {
        let mut reloader = Self::new(sources);
        let Compiled { project, diagnostics, .. } = reloader.compiler.compile(&reloader.sources);
        if let Some(project) = project {
            return Ok((reloader, project));
        }
        (reloader.errors, reloader.is_stand_in) = (errors_in(&diagnostics), true);
        let stand_in = || {
            menuet_schema::compile(
                &MemorySource::new().with("screens/none.kdl", "stack ui-none").into(),
            )
            .project
        };
        match opens_on_errors.then(stand_in).flatten() {
            Some(project) => Ok((reloader, project)),
            None => Err(Error::Project(reloader.errors)),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.compiling.is_some() || self.attempting.is_some()
    }
}

impl Menus {
    /// The files that the next [`reload`](Self::reload) reads, for editing them in memory.
    pub fn sources_mut(&mut self) -> &mut Sources {
        &mut self.reloader.sources
    }

    /// Reads the project again, in a job. A later update swaps it in with all state kept, and sends
    /// [`Notice::Reloaded`]; or, if it has errors, leaves the screens as they are.
    pub fn reload(&mut self) {
        let reloader = &mut self.reloader;
        reloader.again = reloader.is_busy();
        if !reloader.again {
            let (compiler, sources) = (reloader.compiler.clone(), reloader.sources.clone());
            reloader.compiling = Some(self.jobs.spawn(move || compiler.compile(&sources)));
        }
    }

    pub(crate) fn land_reload(&mut self) {
        #[cfg(feature = "watch")]
        if self.reloader.watcher.as_ref().is_some_and(watch::Watcher::take_change) {
            self.reload();
        }
        while let Some(compiled) = self.reloader.compiling.as_ref().and_then(Pending::take) {
            self.reloader.compiling = None;
            if self.reloader.again {
                self.reload();
            } else {
                self.land(compiled);
            }
        }
        self.land_changes();
    }

    fn land(&mut self, compiled: Compiled) {
        let errors = if compiled.project.is_some() {
            Diagnostics::new()
        } else {
            errors_in(&compiled.diagnostics)
        };
        let errors_changed =
            std::mem::replace(&mut self.reloader.errors, errors) != self.reloader.errors;
        if let Some(project) = compiled.project {
            self.outbox.forget_problems();
            if !self.retouch(&project) {
                self.swap_project(project);
            }
            self.outbox.notify(Notice::Reloaded);
            compiled.diagnostics.errors().for_each(|tolerated| self.report(tolerated.to_string()));
        } else if errors_changed {
            self.outbox.notify(Notice::ReloadFailed);
        }
        if errors_changed {
            self.show_errors();
        }
    }
}
