//! Where an animation's keyframes put a style at one moment.

use menuet_schema::language::{Style, StyleValue};

use super::{Playback, animated_properties, blend};
use crate::Menus;
use crate::tree::NodeId;

impl Menus {
    pub(super) fn apply_keyframes(&mut self, id: NodeId, playback: Playback, style: &mut Style) {
        let project = self.project.clone();
        let animation = &project.animations[playback.animation];
        let turns = (playback.elapsed / f64::from(animation.duration)).max(0.0);
        let forwards = if playback.repeats { turns.fract() } else { turns.min(1.0) } as f32;
        let now = if playback.reversed { 1.0 - forwards } else { forwards };
        let site = self.site(id);
        for property in animated_properties() {
            let keys = animation.keyframes.iter().filter_map(|keyframe| {
                let declaration = keyframe
                    .declarations
                    .iter()
                    .rfind(|declaration| declaration.property() == property);
                Some((keyframe.at, declaration?))
            });
            let (last, next) =
                (keys.clone().rfind(|(at, _)| *at <= now), keys.clone().find(|(at, _)| *at > now));
            let Some(own) = style.get(property).filter(|_| last.or(next).is_some()) else {
                continue;
            };
            // A missing end is the widget's own value.
            let mut end = |key: Option<(f32, _)>, missing_at: f32| -> (f32, StyleValue) {
                let given = key.and_then(|(at, declaration)| {
                    Some((at, self.declared_value(&site, declaration)?))
                });
                given.unwrap_or((missing_at, own.clone()))
            };
            let ((start, from), (stop, to)) = (end(last, 0.0), end(next, 1.0));
            let share = if stop > start { (now - start) / (stop - start) } else { 0.0 };
            style.set(blend::between(
                from,
                to,
                blend::ease(animation.ease, share),
                style.ink.color,
            ));
        }
    }
}
