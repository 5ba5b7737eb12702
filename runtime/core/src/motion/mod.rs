//! Transitions and animations. They change how a node is drawn, and never its layout.

mod blend;
mod keyframes;

use std::sync::Arc;

use menuet_schema::Keyword;
use menuet_schema::language::{Easing, Style, StyleProperty};
use menuet_schema::model::{Animation, Id};

use crate::Menus;
use crate::stacks::ScreenKey;
use crate::tree::{Dirty, NodeId};

/// What is moving in one node.
pub(crate) struct Motion {
    /// The style that it ends at.
    resting: Arc<Style>,
    transition: Option<Transition>,
    /// Its `animate` or `animate-out`.
    own: Option<Playback>,
    /// For a screen, its `motion`.
    entrance: Option<Playback>,
    /// It is no longer shown, and is drawn only until this ends.
    pub leaving: bool,
}

struct Transition {
    from: Arc<Style>,
    elapsed: f32,
    duration: f32,
}

#[derive(Clone, Copy)]
struct Playback {
    animation: Id<Animation>,
    /// Below zero while it waits for its `delay`.
    elapsed: f64,
    repeats: bool,
    reversed: bool,
}

impl Motion {
    fn is_over(&self) -> bool {
        self.transition.is_none() && self.own.is_none() && self.entrance.is_none()
    }
}

fn animated_properties() -> impl Iterator<Item = StyleProperty> {
    StyleProperty::ALL.iter().copied().filter(|property| property.is_animated())
}

impl Menus {
    pub(crate) fn moves(&self) -> bool {
        self.motion_enabled && !self.preferences.reduce_motion
    }

    fn playback(&self, name: Option<&str>, delay: f32) -> Option<Playback> {
        let animation = self.project.animations.id(name?)?;
        let repeats = self.project.animations[animation].repeat;
        Some(Playback { animation, elapsed: -f64::from(delay), repeats, reversed: false })
    }

    fn motion_of(&mut self, id: NodeId) -> &mut Motion {
        let node = &mut self.tree[id];
        let resting = node.style.clone();
        node.motion.get_or_insert_with(|| {
            self.moving.push(id);
            Box::new(Motion {
                resting,
                transition: None,
                own: None,
                entrance: None,
                leaving: false,
            })
        })
    }

    /// Starts what the change to `resting` and `shown` sets off, and gives the style to draw now.
    pub(crate) fn animate(&mut self, id: NodeId, resting: Arc<Style>, shown: bool) -> Arc<Style> {
        let node = &self.tree[id];
        let still = |style: &Style| {
            style.motion.transition == 0.0
                && style.motion.animate.is_none()
                && style.motion.animate_out.is_none()
        };
        if node.motion.is_none() && (still(&resting) && still(&node.style) || !self.moves()) {
            return resting;
        }
        let (was_shown, drawn) = (node.shown, node.style.clone());
        let before = node.motion.as_ref().map_or(&drawn, |motion| &motion.resting).clone();
        let hides_itself = node.doomed || node.concealed || !node.attributes.visible;
        // A reload shows things as they are: only what repeats starts again.
        let reloading = self.carry.is_some();

        if shown && (!was_shown || resting.motion.animate != before.motion.animate) {
            let own = self.playback(resting.motion.animate.as_deref(), resting.motion.delay);
            let motion = self.motion_of(id);
            (motion.own, motion.leaving) = (own.filter(|own| own.repeats || !reloading), false);
        } else if was_shown && !shown {
            let leaves = hides_itself || self.tree.ancestors(id).any(|id| self.tree[id].doomed);
            let own = self.playback(resting.motion.animate_out.as_deref().filter(|_| leaves), 0.0);
            let motion = self.motion_of(id);
            (motion.own, motion.leaving) =
                (own.map(|own| Playback { repeats: false, ..own }), own.is_some());
        }
        let duration = if resting.motion.transition > 0.0 {
            resting.motion.transition
        } else {
            before.motion.transition
        };
        let changed =
            || animated_properties().any(|property| before.get(property) != resting.get(property));
        if shown
            && was_shown
            && duration > 0.0
            && !reloading
            && !Arc::ptr_eq(&before, &resting)
            && changed()
        {
            self.motion_of(id).transition =
                Some(Transition { from: drawn, elapsed: 0.0, duration });
        }

        let Some(motion) = &mut self.tree[id].motion else { return resting };
        motion.resting = resting.clone();
        if motion.is_over() {
            return resting;
        }
        let mut style = Style::clone(&resting);
        if let Some(Transition { from, elapsed, duration }) = &motion.transition {
            let share = blend::ease(Easing::Out, elapsed / duration);
            for (from, to) in animated_properties()
                .filter_map(|property| from.get(property).zip(resting.get(property)))
            {
                style.set(blend::between(from, to, share, resting.ink.color));
            }
        }
        for playback in [motion.own, motion.entrance].into_iter().flatten() {
            self.apply_keyframes(id, playback, &mut style);
        }
        Arc::new(style)
    }

    /// Plays a screen's `motion`, forwards as it appears and backwards as it goes.
    pub(crate) fn play_entrance(&mut self, screen: ScreenKey, appearing: bool) {
        let root = self.stacks[screen].root;
        let name = self.tree[root]
            .attributes
            .motion
            .clone()
            .filter(|_| self.moves() && self.carry.is_none());
        let Some(fresh) = self.playback(name.as_deref(), 0.0) else { return };
        let duration = f64::from(self.project.animations[fresh.animation].duration);
        let never_drawn = !self.tree[root].painted.is_placed();
        let motion = self.motion_of(root);
        // One that turns round goes back from where it is.
        let elapsed =
            motion.entrance.map_or(0.0, |entrance| (duration - entrance.elapsed).max(0.0));
        let entrance = Playback { elapsed, repeats: false, reversed: !appearing, ..fresh };
        motion.entrance = (appearing || !never_drawn).then_some(entrance);
        motion.leaving = !appearing && !never_drawn;
        self.tree.mark(root, Dirty::STYLE);
    }

    pub(crate) fn is_leaving(&self, id: NodeId) -> bool {
        self.tree[id].motion.as_ref().is_some_and(|motion| motion.leaving)
    }

    /// Whether anything that is drawn is moving.
    pub(crate) fn is_animating(&self) -> bool {
        self.moving
            .iter()
            .any(|id| self.tree.get(*id).is_some_and(|node| self.is_drawn(node.screen)))
    }

    pub(crate) fn advance_motion(&mut self, dt: f64) {
        let mut moving = std::mem::take(&mut self.moving);
        moving.retain(|id| self.advance_node(*id, dt));
        moving.append(&mut self.moving);
        self.moving = moving;
    }

    /// Says whether `id` is still moving.
    fn advance_node(&mut self, id: NodeId, dt: f64) -> bool {
        let Some(node) = self.tree.get(id) else { return false };
        let (drawn, stopped) = (self.is_drawn(node.screen), !self.moves());
        let Some(motion) = &mut self.tree.nodes[id].motion else { return false };
        motion.transition.take_if(|transition| {
            transition.elapsed += dt as f32;
            transition.elapsed >= transition.duration || stopped
        });
        for playback in [&mut motion.own, &mut motion.entrance] {
            playback.take_if(|playback| {
                playback.elapsed += dt;
                stopped
                    || !playback.repeats
                        && playback.elapsed
                            >= self.project.animations[playback.animation].duration.into()
            });
        }
        let is_screen = self.tree.nodes[id].parent.is_none();
        let Some(motion) = &mut self.tree.nodes[id].motion else { return false };
        let left = motion.leaving
            && if is_screen { motion.entrance.is_none() } else { motion.own.is_none() };
        motion.leaving &= !left;
        let over = motion.is_over();
        if over {
            let resting = motion.resting.clone();
            self.tree[id].motion = None;
            self.come_to_rest(id, resting);
        } else if drawn {
            self.tree.mark(id, Dirty::STYLE);
        }
        self.tree.reordered |= left;
        !over
    }

    /// Gives `id` its own style back, without that counting as a change to make a transition of.
    fn come_to_rest(&mut self, id: NodeId, resting: Arc<Style>) {
        self.tree[id].style = resting;
        self.tree.mark(id, Dirty::PAINT);
        self.tree.spaces_changed = true;
        for child in self.tree[id].children.clone() {
            self.tree.mark(child, Dirty::STYLE);
        }
    }

    /// Ends all motion at once, when it is turned off.
    pub(crate) fn finish_motion(&mut self) {
        self.advance_motion(0.0);
    }
}
