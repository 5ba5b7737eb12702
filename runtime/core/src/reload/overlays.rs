//! Loads and unloads overlays while the menus run.

use std::sync::Arc;

use menuet_schema::{Compiled, Diagnostics, Source, Sources};
use smol_str::SmolStr;

use super::{SharedCompiler, errors_in};
use crate::{Error, Menus, Notice};

/// A further project to load over the game's own: a mod, some DLC, a platform's variant.
///
/// It can read no file outside its folder, whatever its links lead to.
#[derive(Clone)]
#[must_use]
pub struct Overlay {
    name: SmolStr,
    /// Called by whichever thread compiles, since opening a pack reads all of it.
    open: Arc<dyn Fn() -> Result<Arc<dyn Source>, Error> + Send + Sync>,
}

impl Overlay {
    /// An overlay from any source, such as a [`MemorySource`](crate::MemorySource).
    pub fn new(name: &str, source: impl Source + 'static) -> Self {
        let source: Arc<dyn Source> = Arc::new(source);
        Self { name: name.into(), open: Arc::new(move || Ok(source.clone())) }
    }

    /// An overlay from the folder or pack at `path`.
    #[cfg(feature = "disk")]
    pub fn at(name: &str, path: impl Into<std::path::PathBuf>) -> Self {
        let path = path.into();
        Self { name: name.into(), open: Arc::new(move || Ok(menuet_schema::source_at(&path)?)) }
    }
}

#[derive(Clone)]
pub(crate) enum Change {
    Load(Overlay),
    Unload(SmolStr),
}

/// A change that compiles, with any source that it opened.
pub(super) type Attempt = Result<(Option<Arc<dyn Source>>, Compiled), Error>;

impl Change {
    fn name(&self) -> &SmolStr {
        let (Self::Load(Overlay { name, .. }) | Self::Unload(name)) = self;
        name
    }

    /// Compiles a copy of the sources with this change made.
    fn attempt(&self, mut sources: Sources, compiler: &SharedCompiler) -> Attempt {
        let opened = match self {
            Self::Load(overlay) => Some((overlay.open)()?),
            Self::Unload(_) => None,
        };
        self.make(opened.clone(), &mut sources)?;
        let compiled = compiler.compile(&sources);
        match compiled.project {
            Some(_) => Ok((opened, compiled)),
            None => Err(Error::Project(errors_in(&compiled.diagnostics))),
        }
    }

    fn make(&self, opened: Option<Arc<dyn Source>>, sources: &mut Sources) -> Result<(), Error> {
        let name = self.name();
        match opened {
            Some(source) => sources.add_overlay(name.clone(), source),
            None if sources.remove_overlay(name) => {}
            None => return Err(Error::unknown("overlay", name, sources.overlays())),
        }
        Ok(())
    }
}

impl Menus {
    /// Loads an overlay over those that are loaded, or in place of one of the same name, with all
    /// state kept. Gives the faults that do not stop it, such as an `extend` whose target is gone.
    ///
    /// One with errors is refused, and changes nothing. This reads and compiles on the caller's
    /// thread; [`load_overlay_later`](Self::load_overlay_later) does not.
    ///
    /// ```
    /// use menuet::{MemorySource, Menus, Overlay, Player};
    ///
    /// let screens = |text| MemorySource::new().with("screens/main.kdl", text);
    /// let mut menus = Menus::new(screens("screen main { menu { button play } }"))?;
    ///
    /// let hats = screens("extend main { insert after=play { button hats } }");
    /// menus.load_overlay(Overlay::new("hats", hats))?;
    /// assert!(menus.widget("hats", Player::ONE).is_ok());
    ///
    /// menus.unload_overlay("hats")?;
    /// assert!(menus.widget("hats", Player::ONE).is_err());
    /// # Ok::<(), menuet::Error>(())
    /// ```
    pub fn load_overlay(&mut self, overlay: Overlay) -> Result<Diagnostics, Error> {
        self.change_now(&Change::Load(overlay))
    }

    /// Unloads an overlay, with all state kept. That is refused while another needs what it declares.
    pub fn unload_overlay(&mut self, name: &str) -> Result<(), Error> {
        self.change_now(&Change::Unload(name.into())).map(drop)
    }

    /// Loads an overlay in a job. A later update sends [`Notice::OverlayLoaded`] or
    /// [`Notice::OverlayRefused`]. Loads and unloads take effect in the order asked.
    pub fn load_overlay_later(&mut self, overlay: Overlay) {
        self.reloader.changes.push_back(Change::Load(overlay));
        self.start_change();
    }

    /// Unloads an overlay in a job. A later update sends [`Notice::OverlayUnloaded`] or
    /// [`Notice::OverlayRefused`].
    pub fn unload_overlay_later(&mut self, name: &str) {
        self.reloader.changes.push_back(Change::Unload(name.into()));
        self.start_change();
    }

    /// The names of the overlays that are loaded, lowest first.
    pub fn overlays(&self) -> impl Iterator<Item = &str> {
        self.project.sources.overlays()
    }

    fn change_now(&mut self, change: &Change) -> Result<Diagnostics, Error> {
        // What a job is compiling lacks this change, so it is done again: here, or by a reload.
        self.reloader.attempting = None;
        let was_reloading = self.reloader.compiling.take().is_some() || self.reloader.again;
        let attempt = |menus: &Self, change: &Change| {
            change.attempt(menus.reloader.sources.clone(), &menus.reloader.compiler)
        };
        while let Some(earlier) = self.reloader.changes.pop_front() {
            self.announce_change(&earlier, attempt(self, &earlier));
        }
        let outcome = self.take_change(change, attempt(self, change));
        self.reloader.again = false;
        if was_reloading && outcome.is_err() {
            self.reload();
        }
        outcome
    }

    /// Starts on the oldest change. One job runs at a time, so each builds on the last.
    fn start_change(&mut self) {
        let reloader = &mut self.reloader;
        if let Some(change) = reloader.changes.front().filter(|_| !reloader.is_busy()).cloned() {
            let (sources, compiler) = (reloader.sources.clone(), reloader.compiler.clone());
            reloader.attempting = Some(self.jobs.spawn(move || change.attempt(sources, &compiler)));
        }
    }

    pub(super) fn land_changes(&mut self) {
        self.start_change();
        while let Some(attempt) = self.reloader.attempting.as_ref().and_then(|job| job.take()) {
            self.reloader.attempting = None;
            if let Some(change) = self.reloader.changes.pop_front() {
                self.announce_change(&change, attempt);
            }
            self.start_change();
        }
        if self.reloader.again && !self.reloader.is_busy() {
            self.reload();
        }
    }

    fn announce_change(&mut self, change: &Change, attempt: Attempt) {
        let name = change.name().clone();
        let notice = match (self.take_change(change, attempt), change) {
            (Ok(warnings), Change::Load(_)) => Notice::OverlayLoaded { name, warnings },
            (Ok(_), Change::Unload(_)) => Notice::OverlayUnloaded { name },
            (Err(error), _) => Notice::OverlayRefused { name, error },
        };
        self.outbox.notify(notice);
    }

    fn take_change(&mut self, change: &Change, attempt: Attempt) -> Result<Diagnostics, Error> {
        let (opened, compiled) = attempt?;
        // The job's copy of the sources lacks any edit that was made while it ran.
        change.make(opened, &mut self.reloader.sources)?;
        let warnings = compiled.diagnostics.clone();
        self.land(compiled);
        Ok(warnings)
    }
}
