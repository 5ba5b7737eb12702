//! A frame: time passes, everything out of date settles, and the draw list follows.

use crate::draw::DrawList;
use crate::tree::{Content, Dirty, Topic};
use crate::{Host, Menus};

/// Each round reads the states that the one before left. Lists and focus need a few; more is a loop.
const ROUNDS: usize = 12;
/// A longer frame counts as this many seconds, which keeps the clock exact after any `dt`.
const LONGEST_FRAME: f32 = 86_400.0;

/// Counts of the work done so far, for tests that hold a change to what it should cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Work {
    /// Widgets built.
    pub widgets_built: u64,
    /// Times that a widget's bindings were read again.
    pub binds: u64,
    /// Times that a style was worked out or looked up.
    pub styles: u64,
    /// Times that a box was measured or laid out.
    pub layouts: u64,
    /// Texts shaped.
    pub shapings: u64,
    /// Times that a box was painted.
    pub paints: u64,
}

impl Menus {
    /// Lets `dt` seconds of real time pass, and says whether the draw list changed.
    ///
    /// Call it each frame, also while the game is paused.
    pub fn update(&mut self, dt: f32) -> bool {
        self.update_with(dt, &mut ())
    }

    /// As [`update`](Self::update), with a host whose hooks may run.
    pub fn update_with(&mut self, dt: f32, host: &mut impl Host) -> bool {
        // A key's text comes with it, so text in a later frame is not that key's.
        self.next_text = None;
        self.land_jobs();
        self.settle(host);
        self.pass_time(if dt > 0.0 { dt.min(LONGEST_FRAME) } else { 0.0 }, host);
        if !self.stacks.closed.is_empty() {
            self.free_closed_screens();
        }
        self.settle(host);
        if !self.customs.is_empty() {
            self.consult_game(host, true);
        }
        if self.tree.moved {
            self.move_popups();
            self.tree.moved = false;
            self.refresh_hover();
            self.settle(host);
        }
        self.note_counting_timers();
        self.renew_allowance();
        self.report_text_left_out();
        self.update_overlays();
        let changed = self.needs_paint();
        if changed {
            self.paint_pass();
            self.media.take_problems().into_iter().for_each(|problem| self.report(problem));
        }
        changed
    }

    /// What to draw, as of the last update.
    pub fn draw_list(&self) -> &DrawList {
        &self.draw
    }

    /// In how many seconds the menus need an update if no input comes: 0 for the next frame.
    ///
    /// With `None` a program can sleep until there is input, or its [waker](crate::Options::waker) is called.
    pub fn next_wake(&self) -> Option<f32> {
        if !self.is_settled() || self.needs_paint() || self.is_animating() || self.is_scrolling() {
            return Some(0.0);
        }
        let saving =
            self.settings.as_ref().and_then(|settings| settings.next_wake()).map(f64::from);
        let input = [
            self.next_repeat(),
            self.next_hold_change(),
            self.next_aim_change(),
            self.next_tooltip(),
            self.next_capture_timeout(),
        ];
        let soonest = input
            .into_iter()
            .chain([self.next_timer(), self.next_trial_tick(), saving])
            .flatten()
            .reduce(f64::min);
        soonest.map(|seconds| seconds.max(0.0) as f32)
    }

    /// Waits for every job, such as decoding images, and updates with no time passing.
    pub fn finish_jobs(&mut self) {
        // What one job brings may ask for more: a reload for images, an image for its fallback.
        for _ in 0..ROUNDS + self.reloader.changes.len() {
            self.jobs.wait();
            self.update(0.0);
            if !self.media.is_busy() && !self.reloader.is_busy() {
                break;
            }
        }
    }

    /// The work done since these menus were made.
    pub fn work(&self) -> Work {
        Work { shapings: self.media.shapings(), ..self.work }
    }

    pub(crate) fn land_jobs(&mut self) {
        self.land_reload();
        if self.media.poll(&mut self.draw.textures) {
            self.images_changed();
        }
    }

    pub(crate) fn images_changed(&mut self) {
        for id in self.tree.readers_of(Topic::Images) {
            let node = &self.tree[id];
            let is_plain_image =
                matches!(node.content, Content::Image(_)) && node.attributes.fallback.is_none();
            if !(is_plain_image && node.has_fixed_size()) {
                self.tree.mark(id, Dirty::BIND);
                self.tree.content_changed(id);
            }
            self.tree.mark(id, Dirty::PAINT);
        }
    }

    fn pass_time(&mut self, seconds: f32, host: &mut dyn Host) {
        let dt = f64::from(seconds);
        self.clock += dt;
        if !self.presses.is_empty() || !self.flashes.is_empty() {
            self.advance_presses(dt, host);
        }
        if self.aiming {
            self.advance_aims();
        }
        if self.is_scrolling() {
            self.advance_scrolling(seconds);
        }
        if !self.timers.is_empty() {
            self.advance_timers(dt);
        }
        if !self.moving.is_empty() || !self.doomed.is_empty() {
            self.advance_motion(dt);
            self.remove_doomed_rows();
        }
        self.advance_trials(dt);
        self.advance_captures();
        self.advance_tooltip();
        if let Some(settings) = &mut self.settings {
            settings.update(seconds);
            settings.take_problems().into_iter().for_each(|problem| self.report(problem));
        }
    }

    fn is_settled(&self) -> bool {
        self.tree.is_settled()
            && self.to_reveal.is_empty()
            && self.watched.is_empty()
            && self.tasks.is_empty()
            && self.commands.0.is_empty()
    }

    /// Runs the handlers that are due, and brings every widget and focus up to date.
    #[inline]
    pub(crate) fn settle(&mut self, host: &mut dyn Host) {
        if !self.is_settled() {
            self.settle_fully(host);
        }
    }

    fn settle_fully(&mut self, host: &mut dyn Host) {
        // A command may call anything, and so settle again: the steps all count towards one limit.
        let is_outermost = !std::mem::replace(&mut self.is_settling, true);
        loop {
            for command in std::mem::take(&mut self.commands.0) {
                command(self).unwrap_or_else(|error| self.report(error.to_string()));
            }
            self.refresh();
            if self.tasks.is_empty() && self.commands.0.is_empty() {
                break;
            }
            self.run_tasks(host);
        }
        if is_outermost {
            (self.is_settling, self.steps_run) = (false, 0);
            self.renew_allowance();
            self.report_text_left_out();
        }
    }

    /// Brings every widget and focus up to date, and runs no handler.
    pub(crate) fn refresh(&mut self) {
        for _ in 0..ROUNDS {
            self.settle_tree();
            while let Some(id) = self.watched.pop() {
                if self.tree.get(id).is_some() && !self.is_in_view(id) {
                    self.to_reveal.push(id);
                }
            }
            if std::mem::take(&mut self.tree.reach_changed) {
                for known in [&mut self.tree.landmarks, &mut self.tree.lists] {
                    known.retain(|id| self.tree.nodes.contains_key(*id));
                }
                self.restart_hidden_timers();
                self.check_presses();
                self.check_engagements();
                self.repair_focus();
            } else if !self.to_reveal.is_empty() {
                for index in 0..self.to_reveal.len() {
                    let id = self.to_reveal[index];
                    if self.tree.get(id).is_some_and(|node| node.shown) {
                        self.reveal(id);
                    }
                }
                self.to_reveal.clear();
                self.check_steering_and_drags();
            }
            if self.tree.is_settled() && self.to_reveal.is_empty() {
                return;
            }
        }
        self.stop_unsettled();
    }

    /// Binds, styles and lays out until nothing is out of date.
    pub(crate) fn settle_tree(&mut self) {
        // A list builds its rows once it is laid out, so each list inside another takes a round.
        for _ in 0..ROUNDS + menuet_schema::limits::NESTING {
            if self.tree.is_laid_out() {
                return;
            }
            self.bind_pass();
            self.style_pass();
            self.layout_pass();
        }
        self.stop_unsettled();
    }

    /// Leaves widgets that keep changing each other as they are, so that the frame can end.
    fn stop_unsettled(&mut self) {
        let culprit = self.tree.to_bind.first().copied().unwrap_or_default();
        for id in std::mem::take(&mut self.tree.to_bind) {
            self.tree.unmark(id, Dirty::BIND);
        }
        self.style_pass();
        self.layout_pass();
        self.to_reveal.clear();
        self.tree.reach_changed = false;
        self.report_at(
            culprit,
            "it never settles: widgets depend on each other's state or size".into(),
        );
    }
}
