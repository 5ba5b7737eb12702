//! Faults in media that show only once it is used.

use rustc_hash::FxHashSet;

/// Data can name endless missing images, and nobody may be listening.
const REMEMBERED: usize = 4096;

#[derive(Default)]
pub(super) struct Problems {
    untold: Vec<String>,
    known: FxHashSet<String>,
}

impl Problems {
    pub fn report(&mut self, problem: &str) {
        if self.known.contains(problem) || self.untold.len() == REMEMBERED {
            return;
        }
        if self.known.len() == REMEMBERED {
            self.known.clear();
        }
        self.known.insert(problem.into());
        self.untold.push(problem.into());
    }

    /// Lets a problem be reported again, should it come back.
    pub fn mended(&mut self, problem: &str) {
        self.known.remove(problem);
    }

    pub fn take(&mut self) -> Vec<String> {
        std::mem::take(&mut self.untold)
    }
}
