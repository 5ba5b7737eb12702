//! Drafts, which the game does not see, and trials, which it sees until they run out.

use menuet_schema::language::UiValue;
use menuet_schema::model::{Id, Value, Variable};

use super::{Author, CellId};
use crate::stacks::{Outcome, ScreenKey};
use crate::timers::INSTANT;
use crate::tree::Topic;
use crate::{Menus, Player};

/// Values that are restored unless a screen pops with `yes` in time.
#[derive(Debug)]
pub(crate) struct Trial {
    pub screen: ScreenKey,
    pub before: Vec<(CellId, Value)>,
    pub seconds_left: f64,
}

impl Menus {
    /// The outermost screen at or beneath `screen` that edits `variable`.
    pub(super) fn draft_owner(
        &self,
        screen: ScreenKey,
        variable: Id<Variable>,
    ) -> Option<ScreenKey> {
        let edits =
            |key: &ScreenKey| self.project.screens[self.stacks[*key].id].edits.contains(&variable);
        self.stacks
            .and_beneath(screen)
            .filter(|key| !self.stacks[*key].retired)
            .filter(edits)
            .last()
    }

    pub(super) fn write_draft(&mut self, id: CellId, value: Value, owner: ScreenKey) {
        let differs = value != self.store[id].value;
        self.set_draft(id, differs.then_some((value, owner)));
    }

    fn set_draft(&mut self, id: CellId, draft: Option<(Value, ScreenKey)>) {
        if self.store[id].draft != draft {
            self.store[id].draft = draft;
            self.tree.announce(Topic::Ui(UiValue::Dirty));
            self.shown_value_changed(id);
        }
    }

    fn drafted<'a>(
        &'a self,
        owned: impl Fn(ScreenKey) -> bool + 'a,
    ) -> impl Iterator<Item = CellId> + 'a {
        self.store.ids().filter(move |id| {
            self.store[*id].draft.as_ref().is_some_and(|(_, owner)| owned(*owner))
        })
    }

    /// The cells in the drafts of `screen` and of those beneath it.
    fn drafted_for(&self, screen: ScreenKey) -> Vec<CellId> {
        self.drafted(|owner| self.stacks.and_beneath(screen).any(|key| key == owner)).collect()
    }

    pub(crate) fn has_draft(&self, screen: ScreenKey) -> bool {
        !self.drafted_for(screen).is_empty()
    }

    pub(crate) fn discard_draft(&mut self, screen: ScreenKey) {
        self.drafted_for(screen).into_iter().for_each(|id| self.set_draft(id, None));
    }

    pub(crate) fn drop_own_draft(&mut self, screen: ScreenKey) {
        let own: Vec<_> = self.drafted(|owner| owner == screen).collect();
        own.into_iter().for_each(|id| self.set_draft(id, None));
    }

    /// Commits the draft, and gives the values that it replaced.
    pub(crate) fn apply_draft(
        &mut self,
        screen: ScreenKey,
        author: Author,
    ) -> Vec<(CellId, Value)> {
        let drafted = self.drafted_for(screen);
        let apply = |id| {
            let before = self.store[id].value.clone();
            self.commit(id, self.store[id].shown().clone(), author);
            (id, before)
        };
        drafted.into_iter().map(apply).collect()
    }

    /// Puts the draft of `drafted` to use while `screen` asks about it.
    pub(crate) fn start_trial(&mut self, drafted: ScreenKey, screen: ScreenKey, seconds_left: f64) {
        let before = self.apply_draft(drafted, Author::Trial);
        self.trials.push(Trial { screen, before, seconds_left });
        self.tree.announce(Topic::Ui(UiValue::Countdown));
    }

    /// Ends the trial that `screen` asks about, if it asks about one.
    pub(crate) fn end_trial(&mut self, screen: ScreenKey, keep: bool) {
        let Some(index) = self.trials.iter().position(|trial| trial.screen == screen) else {
            return;
        };
        for (id, before) in self.trials.remove(index).before {
            if keep { self.save(id) } else { self.commit(id, before, Author::Trial) }
        }
        self.tree.announce(Topic::Ui(UiValue::Countdown));
    }

    pub(super) fn is_on_trial(&self, id: CellId) -> bool {
        self.trials.iter().flat_map(|trial| &trial.before).any(|(tried, _)| *tried == id)
    }

    pub(crate) fn countdown(&self) -> f64 {
        self.trials.last().map_or(0.0, |trial| (trial.seconds_left - INSTANT).ceil().max(0.0))
    }

    pub(crate) fn advance_trials(&mut self, dt: f64) {
        if self.trials.is_empty() {
            return;
        }
        let shown = self.countdown();
        self.trials.iter_mut().for_each(|trial| trial.seconds_left -= dt);
        if self.countdown() != shown {
            self.tree.announce(Topic::Ui(UiValue::Countdown));
        }
        while let Some(screen) =
            self.trials.iter().find(|trial| trial.seconds_left < INSTANT).map(|trial| trial.screen)
        {
            self.end_trial(screen, false);
            self.pop_screen(screen, Outcome::cancel(), Player::ONE);
        }
    }

    /// Seconds until a countdown next changes.
    pub(crate) fn next_trial_tick(&self) -> Option<f64> {
        self.trials
            .iter()
            .map(|trial| (trial.seconds_left - INSTANT).fract() + INSTANT)
            .reduce(f64::min)
    }
}
