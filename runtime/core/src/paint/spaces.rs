//! The table of transforms, clips and opacities.

use super::Affine;
use super::node::radii;
use crate::draw::Space;
use crate::stacks::ScreenKey;
use crate::tree::{Node, NodeId};
use crate::view::View;
use crate::{Color, Menus, Point, Rect};

/// What a space follows. A `parent` is always earlier in the table.
#[derive(Clone, Copy, Debug)]
pub(super) enum Origin {
    Viewport(ScreenKey),
    /// A node's own transform and opacity.
    Own {
        id: NodeId,
        parent: u32,
    },
    /// A node's clip and scroll, for its children.
    Inner {
        id: NodeId,
        parent: u32,
    },
    /// A node's corners, for its images.
    Rounding {
        id: NodeId,
        parent: u32,
    },
    /// Where a node's ancestors put it, without their clips.
    Lifted {
        id: NodeId,
        parent: u32,
    },
    /// Fades with a screen, and does not move with it.
    Scrim {
        root: NodeId,
        parent: u32,
    },
    Fixed(Space),
}

fn transformed(space: Space, by: Affine) -> Space {
    let Affine { x_axis, y_axis, origin } = affine(&space).after(by);
    Space { x_axis, y_axis, origin, ..space }
}

fn affine(space: &Space) -> Affine {
    Affine { x_axis: space.x_axis, y_axis: space.y_axis, origin: space.origin }
}

impl Menus {
    pub(super) fn add_space(&mut self, origin: Origin) -> u32 {
        self.painter.spaces.push(origin);
        self.painter.spaces.len() as u32 - 1
    }

    /// Adds a space that follows nothing, and gives its index.
    pub(crate) fn add_fixed_space(&mut self, space: Space) -> u32 {
        self.add_space(Origin::Fixed(space))
    }

    pub(super) fn update_spaces(&mut self) {
        let (count, now) = (self.painter.spaces.len(), self.draw.revision);
        if self.draw.spaces.len() != count {
            self.draw.spaces.edit_all(now).resize(count, Space::window(self.window.rect()));
        }
        for index in 0..count {
            let space = self.space(self.painter.spaces[index]);
            if let Some(space) = space.filter(|space| self.draw.spaces[index] != *space) {
                self.draw.spaces.edit(now, index..index + 1)[0] = space;
            }
        }
    }

    /// `None` for one that a row left behind.
    fn space(&self, origin: Origin) -> Option<Space> {
        let of = |id: NodeId, parent: u32| {
            let node = self.tree.get(id)?;
            Some((node, &self.stacks[node.screen].view, self.draw.spaces[parent as usize]))
        };
        Some(match origin {
            Origin::Fixed(space) => space,
            Origin::Viewport(screen) => Space::window(self.stacks[screen].view.viewport),
            Origin::Scrim { root, parent } => {
                let (node, _, around) = of(root, parent)?;
                Space { opacity: node.style.transform.opacity, ..around }
            }
            Origin::Lifted { id, parent } => {
                let (node, view, around) = of(id, parent)?;
                transformed(
                    around,
                    Affine::translation(
                        ((self.displacement(id) - node.shift) * view.scale).round(),
                    ),
                )
            }
            Origin::Own { id, parent } => {
                let (node, view, around) = of(id, parent)?;
                // Most only might move or fade, as a button does when it is pressed or disabled.
                if node.shift == Point::ZERO && self.styler.is_at_rest(&node.style) {
                    return Some(around);
                }
                let Color { r, g, b, a } = node.style.transform.tint;
                let tint = std::array::from_fn(|channel| {
                    around.tint[channel] * (f32::from([r, g, b, a][channel]) / 255.0)
                });
                let moved = transformed(around, Affine::of(node, view));
                // Scales inside scales can multiply past what a float holds.
                if ![moved.origin, moved.x_axis, moved.y_axis]
                    .into_iter()
                    .all(|point| point.x.abs() + point.y.abs() < 1e20)
                {
                    return Some(Space { opacity: 0.0, ..around });
                }
                Space { opacity: around.opacity * node.style.transform.opacity, tint, ..moved }
            }
            Origin::Rounding { id, parent } => {
                let (node, view, around) = of(id, parent)?;
                clipped(around, node, view, node.rect, 0.0)
            }
            Origin::Inner { id, parent } => {
                let (node, view, around) = of(id, parent)?;
                let inner = clipped(
                    around,
                    node,
                    view,
                    node.clip_rect().unwrap_or(node.rect),
                    node.style.layout.border,
                );
                transformed(inner, Affine::translation((node.scroll * -view.scale).round()))
            }
        })
    }
}

/// `around`, also clipped to `rect`, which lies `inset` inside the corners of `node`.
fn clipped(around: Space, node: &Node, view: &View, rect: Rect, inset: f32) -> Space {
    let rect = view.to_window(rect).snapped();
    let own = affine(&around).bounds(rect);
    let clip = own.intersection(around.clip);
    let corner = radii(node, rect, view.scale).into_iter().fold(f32::MAX, f32::min);
    let corner = (corner - inset * view.scale).max(0.0) * around.x_axis.length();
    // There is one radius, so where two clips overlap it is that of the smaller.
    let is_around = clip == around.clip && (clip != own || corner < around.clip_radius);
    let clip_radius =
        if is_around { around.clip_radius } else { corner.min(clip.width.min(clip.height) / 2.0) };
    Space { clip, clip_radius, ..around }
}
