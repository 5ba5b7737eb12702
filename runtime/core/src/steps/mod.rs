//! Runs handlers. Each runs whole, and those that it sets off wait their turn, so nothing nests.

mod events;

use std::ops::Range;
use std::sync::Arc;

use menuet_schema::limits;
use menuet_schema::model::{Expr, Hotkey, Id, Opening, Row, Step, Steps, Value, Variable};

use crate::data::Author;
use crate::eval::Site;
use crate::stacks::{Caller, Lane, Outcome, Push, ScreenKey};
use crate::tree::NodeId;
use crate::{Action, Cue, Host, Menus, Player};

pub(crate) enum Task {
    Run(Site, Steps),
    Press(Id<Hotkey>, Player),
    /// One of a widget's timers, which is due.
    Timer(NodeId, usize),
    /// Drops a closed screen's draft, once the handlers that might apply it have run.
    Retire(ScreenKey),
    /// Gives a field that a pad is editing some way to type.
    OfferKeyboard(NodeId, Player),
}

impl Menus {
    pub(crate) fn run_tasks(&mut self, host: &mut dyn Host) {
        while let Some(task) = self.tasks.pop_front() {
            match task {
                Task::Run(site, steps) if self.stacks.screens.contains_key(site.screen) => {
                    self.run_steps(&site, &steps, host)
                }
                Task::Run(..) => {}
                // A prompt may press the hotkey that presses it.
                Task::Press(hotkey, player) => {
                    if self.may_run_step(NodeId::default()) {
                        self.tap(hotkey, player, host);
                    }
                }
                Task::Timer(id, index) => self.run_timer(id, index, host),
                Task::Retire(screen) => self.retire(screen),
                Task::OfferKeyboard(id, player) => self.offer_keyboard(id, player, host),
            }
        }
    }

    pub(crate) fn run_steps(&mut self, site: &Site, steps: &[Step], host: &mut dyn Host) {
        for step in steps {
            if !self.may_run_step(site.node) {
                return;
            }
            self.run_step(site, step, host);
        }
    }

    /// Counts a step of the widget `id` towards the limit.
    fn may_run_step(&mut self, id: NodeId) -> bool {
        const WIDGETS_PER_STEP: u64 = 10;
        let (limit, before, built) = (limits::STEPS, self.steps_run, self.work.widgets_built);
        let built_since = built - std::mem::replace(&mut self.built_by_last_step, built);
        self.steps_run += 1 + if before > 0 { built_since / WIDGETS_PER_STEP } else { 0 } as usize;
        if before <= limit && self.steps_run > limit {
            self.report_at(
                id,
                format!("handlers were stopped at the limit of {limit} steps at once"),
            );
        }
        self.steps_run <= limit && !self.allowance.is_spent()
    }

    fn run_step(&mut self, site: &Site, step: &Step, host: &mut dyn Host) {
        let (screen, player) = (site.screen, site.player);
        let lane = self.stacks[screen].lane;
        let was_open = !self.stacks[screen].closed;
        match step {
            Step::Emit(action, arguments, overlay) => {
                let shape = self.project.actions[*action].arguments.clone();
                let name = self.project.actions.name(*action).clone();
                if let Some(values) = self.arguments(site, &name, &shape.fields, arguments) {
                    let mut action =
                        Action::new(name, Row { shape, values: values.into() }, player);
                    action.overlay.clone_from(overlay);
                    self.send_action(action);
                }
            }
            Step::Push(opening) => {
                let opened = self.push_of(site, opening).and_then(|push| self.push_screen(push));
                self.cue_if(opened.is_some(), Cue::Open, player);
            }
            Step::Replace(opening) => {
                let Some(push) = self.push_of(site, opening) else { return };
                match if push.lane == lane { Some(screen) } else { self.stacks.top(push.lane) } {
                    Some(old) => self.replace_screen(old, push),
                    None => drop(self.push_screen(push)),
                }
                self.cue(Cue::Open, player);
            }
            Step::Pop { result, value } => {
                let value =
                    value.as_ref().map(|value| self.at(site).value(value)).unwrap_or_default();
                self.pop_screen(screen, Outcome { result: result.clone(), value }, player);
                self.cue_if(was_open, Cue::Back, player);
            }
            Step::PopTo(target) => {
                let closed = self.unwind_to(lane, *target, player);
                self.cue_if(closed, Cue::Back, player);
            }
            Step::PopToRoot => {
                let closed = self.unwind(lane, 1, player);
                self.cue_if(closed, Cue::Back, player);
            }
            Step::Close { stack, everyone } => {
                let named = stack.map_or(lane, |stack| self.stacks.lane(stack, player));
                let mut closed = false;
                for lane in self.lanes_meant(named, *everyone) {
                    closed |= self.unwind(lane, 0, player);
                }
                self.cue_if(closed, Cue::Back, player);
            }
            Step::Open { stack, everyone } => {
                let mut opened = false;
                for lane in self.lanes_meant(self.stacks.lane(*stack, player), *everyone) {
                    opened |= self
                        .open_stack(*stack, self.stacks.lanes[lane].split_for.unwrap_or(player));
                }
                self.cue_if(opened, Cue::Open, player);
            }
            Step::Set(place, value) => self.write(site, *place, self.at(site).value(value)),
            Step::Reset(places) => places.iter().for_each(|place| self.write_default(site, *place)),
            Step::ResetHotkeys => self.restore_default_bindings(player),
            Step::Apply => drop(self.apply_draft(screen, Author::Player)),
            Step::Trial(opening, seconds) => self.try_draft(site, opening, seconds),
            Step::Discard => self.discard_draft(screen),
            Step::Focus(target) => {
                self.settle_tree();
                if let Some(id) = self.build_target(site, *target) {
                    self.focus_on_request(id, player);
                }
            }
            Step::Sound(name) => self.cue(Cue::Named(self.at(site).value(name).to_text()), player),
            Step::Press(hotkey) => self.tap(*hotkey, player, host),
            Step::If(condition, then, otherwise) => {
                self.run_steps(
                    site,
                    if self.at(site).holds(condition) { then } else { otherwise },
                    host,
                );
            }
            Step::Type(text) => {
                self.type_from(screen, player, Some(&self.at(site).value(text).to_text()))
            }
            Step::Erase => self.type_from(screen, player, None),
        }
    }

    /// `lane` alone, or with `everyone` that of each player on its stack.
    fn lanes_meant(&self, lane: usize, everyone: bool) -> Range<usize> {
        match &self.stacks.lanes[lane] {
            Lane { stack, split_for: Some(_), .. } if everyone => {
                let first = self.stacks.lane(*stack, Player::ONE);
                first..first + self.players.count
            }
            _ => lane..lane + 1,
        }
    }

    /// Each argument as its declaration admits it. One that does not fit is reported.
    fn arguments(
        &mut self,
        site: &Site,
        of: &str,
        declared: &[Variable],
        given: &[Expr],
    ) -> Option<Vec<Value>> {
        let admit = |(variable, expr): (&Variable, _)| {
            variable
                .admit(self.at(site).value(expr))
                .map_err(|mismatch| format!("`{}` of `{of}`: {mismatch}", variable.name))
        };
        let values: Result<_, _> = declared.iter().zip(given).map(admit).collect();
        values.map_err(|problem| self.report_at(site.node, problem)).ok()
    }

    fn push_of(&mut self, site: &Site, opening: &Arc<Opening>) -> Option<Push> {
        let project = self.project.clone();
        let (name, declared) =
            (project.screens.name(opening.screen), &project.screens[opening.screen].locals);
        Some(Push {
            screen: opening.screen,
            lane: opening.stack.map_or(self.stacks[site.screen].lane, |stack| {
                self.stacks.lane(stack, site.player)
            }),
            player: site.player,
            arguments: self
                .arguments(site, name, declared, &opening.arguments)?
                .into_iter()
                .map(Some)
                .collect(),
            caller: (!opening.results.is_empty())
                .then(|| Caller::Handlers(site.clone(), opening.clone())),
            from: Some(site.screen),
        })
    }

    fn try_draft(&mut self, site: &Site, opening: &Arc<Opening>, seconds: &Expr) {
        let seconds_left = self.at(site).number(seconds);
        // With no screen to ask on, nothing is tried.
        let Some(screen) = self.push_of(site, opening).and_then(|push| self.push_screen(push))
        else {
            return;
        };
        self.start_trial(site.screen, screen, seconds_left);
        self.cue(Cue::Open, site.player);
    }
}
