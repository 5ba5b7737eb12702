//! How a screen's canvas lies in the window.

use menuet_schema::Fit;
use menuet_schema::language::{Edges, Part, Sharing, UiValue};

use crate::stacks::ScreenKey;
use crate::tree::{Dirty, Topic};
use crate::{Menus, Player, Point, Rect, Size};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub size: [u32; 2],
    /// Pixels for each of the system's logical ones.
    pub display_scale: f32,
    /// The host's, in place of the project's.
    pub safe_area: Option<f32>,
    /// The part that the screens get, while the inspector has the rest.
    pub stage: Option<Stage>,
}

/// A window in miniature.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stage {
    pub rect: Rect,
    /// Real pixels for each of its own.
    pub zoom: f32,
}

impl Window {
    pub fn rect(self) -> Rect {
        let whole = Rect::new(0.0, 0.0, self.size[0] as f32, self.size[1] as f32);
        self.stage.map_or(whole, |stage| stage.rect)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct View {
    /// The part of the window that it may draw in, in pixels.
    pub viewport: Rect,
    /// Pixels for each canvas unit.
    pub scale: f32,
    /// Where the canvas starts, in whole pixels.
    pub origin: Point,
    /// In canvas units.
    pub size: Size,
    /// How much of each side of the canvas lies outside the safe area.
    pub margins: Edges<f32>,
}

impl View {
    pub fn to_window(self, rect: Rect) -> Rect {
        rect.scaled(self.scale).moved(self.origin)
    }

    pub fn to_canvas(self, point: Point) -> Point {
        (point - self.origin) * self.scale.recip()
    }
}

impl Menus {
    /// A player's share of the window: side by side for two, else in a grid.
    pub(crate) fn viewport_of(&self, player: Player) -> Rect {
        let window = self.window.rect();
        self.players[player].viewport.unwrap_or_else(|| {
            let columns = (self.players.count as f32).sqrt().ceil();
            let rows = (self.players.count as f32 / columns).ceil();
            let cell = Size::new(window.width / columns, window.height / rows);
            let place = player.index() as f32;
            Rect::at(
                Point::new(place % columns * cell.width, (place / columns).floor() * cell.height),
                cell,
            )
            .moved(window.origin())
            .snapped()
        })
    }

    pub(crate) fn view_of(&self, key: ScreenKey) -> View {
        let instance = &self.stacks[key];
        let (screen, config) = (&self.project.screens[instance.id], &self.project.config);
        let stack = &self.project.stacks[self.stacks.lanes[instance.lane].stack];
        let [width, height] = screen.canvas.or(stack.canvas).unwrap_or(config.canvas);
        let fit = screen.fit.or(stack.fit).unwrap_or(config.fit);
        let viewport = if stack.players == Sharing::Split {
            self.viewport_of(instance.player)
        } else {
            self.window.rect()
        };
        if !viewport.has_area() {
            // A minimised window shows nothing, but its menus still work.
            return View {
                viewport,
                scale: 1.0,
                size: Size::new(width, height),
                ..View::default()
            };
        }

        let fitting = (viewport.width / width).min(viewport.height / height);
        // Rounding in a stage's size must not cost it a whole step of scale.
        let (zoom, slack) = self.window.stage.map_or((1.0, 0.0), |stage| (stage.zoom, 0.02));
        let scale = match fit {
            Fit::Expand | Fit::Contain => fitting,
            Fit::Integer => (fitting / zoom + slack).floor().max(1.0) * zoom,
            Fit::Fixed => config.canvas_scale * self.window.display_scale * zoom,
        };
        let size = if fit == Fit::Expand {
            viewport.scaled(scale.recip()).size()
        } else {
            Size::new(width, height)
        };
        let extent = Point::new(size.width, size.height) * scale;
        let origin = (viewport.center() - extent * 0.5).round();

        let (window, share) =
            (self.window.rect(), self.window.safe_area.unwrap_or(config.safe_area));
        let unsafe_edge = (window.end() - window.origin()) * share;
        let (before, after) = (
            window.origin() + unsafe_edge - origin,
            origin + extent - (window.end() - unsafe_edge),
        );
        let margins = Edges { top: before.y, right: after.x, bottom: after.y, left: before.x };
        let margins = margins.map(|pixels| if share > 0.0 { pixels.max(0.0) / scale } else { 0.0 });
        View { viewport, scale, origin, size, margins }
    }

    pub(crate) fn refresh_views(&mut self) {
        for key in self.stacks.screens.keys().collect::<smallvec::SmallVec<_, 8>>() {
            let view = self.view_of(key);
            if self.stacks[key].view.size != view.size {
                self.watch_focus(key);
            }
            let old = std::mem::replace(&mut self.stacks[key].view, view);
            if old.size.height != view.size.height {
                // A list with no height of its own is at most as high as the canvas.
                let scrollers = self.tree.landmarks_of(key).filter(|(_, node)| node.is_scroller());
                for id in scrollers.map(|(id, _)| id).collect::<Vec<_>>() {
                    self.tree.mark(id, crate::tree::Dirty::ARRANGE);
                }
            }
            if (old.size, old.margins) != (view.size, view.margins) {
                self.tree.resize(self.stacks[key].root);
                self.tree.announce(Topic::Ui(UiValue::Width));
                self.tree.announce(Topic::Ui(UiValue::Height));
            }
            if old != view {
                let frame = |view: View| (view.scale, view.origin, view.viewport.has_area());
                self.tree.reordered |= frame(old) != frame(view);
                (self.tree.spaces_changed, self.tree.moved) = (true, true);
                let root = self.stacks[key].root;
                self.tree.mark(root, Dirty::ARRANGE);
                if let Some(scrim) =
                    self.tree.get(root).and_then(|_| self.tree.part(root, Part::Scrim))
                {
                    self.tree.mark(scrim, Dirty::PAINT);
                }
            }
        }
    }
}
