//! `after`: steps that run once a widget has been showing for a while.

use menuet_schema::model::{Expr, Value, Widget};
use rustc_hash::FxHashMap;

use crate::steps::Task;
use crate::tree::NodeId;
use crate::{Host, Menus, Player};

/// Times closer than this are the same, so that sixty frames of a sixtieth make a second.
pub(crate) const INSTANT: f64 = 1e-5;

/// How much of a frame of `dt` counts for a press or a timer.
///
/// One that `is_new` began at some time in this frame. If that was a stall, such as a level loading,
/// counting it would make a tap repeat, or end a notice before it is seen.
pub(crate) fn part_of_frame(dt: f64, is_new: bool) -> f64 {
    const STALL_SECONDS: f64 = 0.25;
    if is_new && dt > STALL_SECONDS { 0.0 } else { dt }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Timer {
    pub node: NodeId,
    /// Which of its widget's timers.
    pub index: usize,
    /// `None` once it has run, unless it repeats.
    pub elapsed: Option<f64>,
    /// It was not counting when the last update ended, or has been restarted since.
    is_new: bool,
}

/// The delay and the time elapsed of each widget's timers, in order.
pub(crate) type OldTimers = FxHashMap<NodeId, Vec<(Expr, Option<f64>)>>;

impl Menus {
    pub(crate) fn add_timers(&mut self, node: NodeId, template: &Widget) {
        self.timers.extend((0..template.timers.len()).map(|index| Timer {
            node,
            index,
            elapsed: Some(0.0),
            is_new: true,
        }));
    }

    /// Takes every timer, for a reload.
    pub(crate) fn note_timers(&mut self) -> OldTimers {
        let mut old = OldTimers::default();
        for timer in std::mem::take(&mut self.timers) {
            if self.tree.get(timer.node).is_some() {
                let delay = self.template(timer.node).timers[timer.index].delay.clone();
                old.entry(timer.node).or_default().push((delay, timer.elapsed));
            }
        }
        old
    }

    /// A widget's timers keep their times in order or, if it gained or lost some, by their delays.
    pub(crate) fn carry_timers(&mut self, old: OldTimers, moved: &FxHashMap<NodeId, NodeId>) {
        /// More timers than this come or go together only by a program's hand.
        const SEARCHED: usize = 64;
        let mut old: OldTimers =
            old.into_iter().filter_map(|(id, it)| Some((*moved.get(&id)?, it))).collect();
        old.values_mut().for_each(|timers| timers.reverse());
        for index in 0..self.timers.len() {
            let timer = self.timers[index];
            let Some(left) = old.get_mut(&timer.node) else { continue };
            let written = &self.template(timer.node).timers[timer.index..];
            let is_it =
                |(delay, _): &(Expr, _)| left.len() == written.len() || *delay == written[0].delay;
            if let Some(skipped) = left.iter().rev().take(SEARCHED).position(is_it) {
                self.timers[index].elapsed = left.remove(left.len() - 1 - skipped).1;
            }
        }
    }

    /// A widget that was hidden starts its timers afresh when it appears again.
    pub(crate) fn restart_hidden_timers(&mut self) {
        self.timers.retain_mut(|timer| {
            let node = self.tree.get(timer.node);
            if node.is_some_and(|node| !node.shown) {
                timer.elapsed = Some(0.0);
            }
            node.is_some()
        });
    }

    pub(crate) fn restart_idle_timers(&mut self, player: Player) {
        for index in 0..self.timers.len() {
            let timer = self.timers[index];
            let hears = self
                .tree
                .get(timer.node)
                .is_some_and(|node| self.stacks[node.screen].serves(player));
            if hears && self.template(timer.node).timers[timer.index].idle {
                self.timers[index] = Timer { elapsed: Some(0.0), is_new: true, ..timer };
            }
        }
    }

    /// The time that has passed and the time to wait, if `timer` is counting.
    fn counting(&self, timer: &Timer) -> Option<(f64, f64)> {
        let elapsed = timer.elapsed?;
        self.tree.get(timer.node).filter(|node| node.shown && !self.is_covered(node.screen))?;
        Some((
            elapsed,
            self.at(&self.site(timer.node))
                .number(&self.template(timer.node).timers[timer.index].delay),
        ))
    }

    pub(crate) fn advance_timers(&mut self, dt: f64) {
        let mut due = smallvec::SmallVec::<(f64, Timer), 4>::new();
        for index in 0..self.timers.len() {
            let timer = self.timers[index];
            let Some((elapsed, delay)) = self.counting(&timer) else { continue };
            let dt = part_of_frame(dt, timer.is_new);
            let late = elapsed + dt - delay;
            if late < -INSTANT {
                self.timers[index].elapsed = Some(elapsed + dt);
                continue;
            }
            let repeats = self.template(timer.node).timers[timer.index].repeat;
            // A long frame runs it once, not once for each turn that it missed.
            self.timers[index].elapsed = repeats.then_some(if late < delay { late } else { 0.0 });
            due.push((late, timer));
        }
        due.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        self.tasks.extend(due.iter().map(|(_, timer)| Task::Timer(timer.node, timer.index)));
    }

    /// Notes which timers are counting as an update ends.
    pub(crate) fn note_counting_timers(&mut self) {
        for index in 0..self.timers.len() {
            self.timers[index].is_new = self.counting(&self.timers[index]).is_none();
        }
    }

    /// Runs a timer that is due, unless an earlier one of the same frame has covered its screen.
    pub(crate) fn run_timer(&mut self, id: NodeId, index: usize, host: &mut dyn Host) {
        let Some(node) = self.tree.get(id) else { return };
        let written = self.template(id).timers[index].clone();
        let site = self.handler_site(id, node.player, Value::default());
        if !self.is_covered(site.screen) {
            return self.run_steps(&site, &written.steps, host);
        }
        let delay = self.at(&site).number(&written.delay);
        let waiting = self.timers.iter_mut().find(|timer| (timer.node, timer.index) == (id, index));
        waiting.into_iter().for_each(|timer| timer.elapsed = Some(delay));
    }

    pub(crate) fn next_timer(&self) -> Option<f64> {
        self.timers
            .iter()
            .filter_map(|timer| self.counting(timer))
            .map(|(elapsed, delay)| delay - elapsed)
            .reduce(f64::min)
    }
}
