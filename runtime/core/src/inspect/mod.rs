//! What a linter asks about an open screen: its text, boxes and colours, and where a pad can go.
//!
//! Inspecting lays a screen out and never paints it. It switches tabs as a player would, so use
//! menus of your own, made with [`Options::repeatable`](crate::Options::repeatable).
//!
//! ```
//! use menuet::{MemorySource, Menus, Options};
//!
//! let screens = r#"screen main { button play text="Start a new game" width=90 }"#;
//! let project = MemorySource::new().with("screens/main.kdl", screens);
//! let mut menus = Menus::with_options(project, Options::repeatable())?;
//! let texts = menus.inspect("main").map(|mut screen| screen.texts()).unwrap_or_default();
//! assert!(texts[0].is_cut);
//! # Ok::<(), menuet::Error>(())
//! ```

mod boxes;
mod ink;
mod popups;
mod reach;
mod text;

use menuet_schema::language::{Kind, Part};
use menuet_schema::model::{Id, Rules, Token, WidgetId};
use rustc_hash::FxHashSet;

pub use boxes::Placed;
pub use ink::{Ink, Shade};
pub use reach::Reach;
pub use text::Text;

use crate::stacks::ScreenKey;
use crate::tree::NodeId;
use crate::widgets::WidgetState;
use crate::{Menus, Player};

/// Tabs and menus past this many on one screen are left unopened.
const MOST_PAGES: usize = 256;
/// An image may fail, and its fallback then needs a round of its own.
const IMAGE_ROUNDS: usize = 4;

/// One open screen, under inspection. A [`WidgetId`] is an index into that screen of the project,
/// whose widgets know where they are written.
pub struct Inspector<'a> {
    menus: &'a mut Menus,
    screen: ScreenKey,
    /// While only a pop-up is looked at: its node, and the widget that it belongs to.
    popup: Option<(NodeId, WidgetId)>,
}

/// What gave a style property its value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setting {
    /// Where it is set.
    pub by: Setter,
    /// The token that it is set to, if it is one.
    pub token: Option<Id<Token>>,
}

/// Something that sets style properties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Setter {
    /// The built-in look, or the property's default.
    #[default]
    BuiltIn,
    /// A `style for=KIND`.
    Kind(Kind),
    /// A named style.
    Style(Id<Rules>),
    /// A widget of this screen.
    Widget(WidgetId),
}

impl Menus {
    /// Inspects the screen called `name`, if it is open.
    pub fn inspect(&mut self, name: &str) -> Option<Inspector<'_>> {
        self.settle(&mut ());
        self.free_closed_screens();
        let id = self.project.screens.id(name)?;
        let screen = self.stacks.open().find(|key| self.stacks[*key].id == id)?;
        Some(Inspector { menus: self, screen, popup: None })
    }
}

impl Inspector<'_> {
    /// As [`Menus::set_window_size`].
    pub fn set_window_size(&mut self, [width, height]: [u32; 2]) {
        self.menus.set_window_size(width, height);
    }

    /// Calls `visit` on the screen as it is, and again with each other tab, and each menu that has
    /// a `trigger`, showing.
    pub fn each_page(&mut self, mut visit: impl FnMut(&mut Self)) {
        let mut seen = FxHashSet::default();
        visit(self);
        for _ in 0..MOST_PAGES {
            let shown = self.shown();
            let tree = &self.menus.tree;
            seen.extend(shown.iter().copied().filter(|id| tree[*id].is_a(Kind::Tab)));
            let inside = shown.iter().flat_map(|id| &tree[*id].children).copied();
            let mut held = inside.filter(|id| self.menus.may_stay_open(*id));
            // From the last, so that the tabs inside a tab are all seen before it is left.
            let tab = shown.iter().rev().find_map(|id| {
                let WidgetState::Tabs(tabs) = &tree[*id].state else { return None };
                let is_next = |page: &NodeId| {
                    let attributes = &tree[*page].attributes;
                    attributes.visible && attributes.enabled && !seen.contains(page)
                };
                tabs.pages.iter().position(is_next).map(|index| (*id, index, tabs.pages[index]))
            });
            if let Some(menu) = held.find(|menu| seen.insert(*menu)) {
                self.menus.tree.conceal(menu, false);
                visit(self);
                if self.menus.tree.get(menu).is_some() {
                    self.menus.tree.conceal(menu, true);
                }
            } else if let Some((tabs, index, page)) = tab {
                seen.insert(page);
                self.menus.choose_tab(tabs, index, Player::ONE);
                visit(self);
            } else {
                return;
            }
        }
    }

    /// Brings the screen up to date, and gives the node to look at unless a handler has closed it.
    fn settled(&mut self) -> Option<NodeId> {
        self.menus.settle(&mut ());
        for _ in 0..IMAGE_ROUNDS {
            self.menus.jobs.wait();
            self.menus.land_jobs();
            self.menus.settle(&mut ());
            if !self.menus.media.is_busy() {
                break;
            }
        }
        let screen = self.menus.stacks.screens.get(self.screen)?;
        let root = self.popup.map_or(screen.root, |(popup, _)| popup);
        (!screen.closed && self.menus.tree.get(root).is_some()).then_some(root)
    }

    /// Every node that shows, in tree order.
    fn shown(&mut self) -> Vec<NodeId> {
        let mut shown = Vec::new();
        if let Some(root) = self.settled() {
            self.menus.tree.find_shown(root, &mut |id, _| {
                shown.push(id);
                false
            });
        }
        shown
    }

    /// The widget that a designer would say that `id` belongs to.
    fn widget_of(&self, id: NodeId) -> WidgetId {
        if let Some((_, widget)) = self.popup {
            return widget;
        }
        let tree = &self.menus.tree;
        let page = match &tree[tree[id].owner].state {
            WidgetState::Tabs(tabs) if tree[id].part == Some(Part::Tab) => {
                self.menus.place_in_parent(id).and_then(|(_, index)| tabs.pages.get(index).copied())
            }
            _ => None,
        };
        tree[page.or_else(|| tree.ancestors(id).find(|id| tree[*id].is_widget)).unwrap_or(id)]
            .widget
    }
}
