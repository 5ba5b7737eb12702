//! Takes in a project that differs only in styles and text, and keeps every node.
//!
//! Those are most of a designer's saves, and they cost only the widgets that they touch.

use std::sync::Arc;

use menuet_schema::language::{Kind, Part};
use menuet_schema::model::{Id, Label, Project, Rules, Screen, Widget, WidgetId};
use rustc_hash::FxHashSet;

use super::Carry;
use crate::Menus;
use crate::style::Origin;
use crate::tree::{Dirty, NodeId};

/// A cursor is built only for a widget whose styles have one.
fn has_cursor(rules: &Rules) -> bool {
    rules.parts.iter().any(|(part, _)| *part == Part::Cursor)
}

fn shared_rules(project: &Project) -> impl Iterator<Item = &Rules> {
    let of_kinds = project.kinds.iter().flat_map(|kind| [&kind.built_in, &kind.added]);
    project.styles.iter().map(|(_, rules)| rules).chain(of_kinds)
}

/// Whether every id means the same in both, and all that is not a look or a screen is the same.
fn has_same_frame(old: &Project, new: &Project) -> bool {
    let Project {
        config,
        variables,
        actions,
        hotkeys,
        stacks,
        widgets,
        animations,
        fonts,
        sprites,
        locales,
        screens,
        styles,
        tokens,
        themes,
        kinds: _,
        sources: _,
    } = old;
    (config, variables, actions, hotkeys)
        == (&new.config, &new.variables, &new.actions, &new.hotkeys)
        && (stacks, widgets, animations) == (&new.stacks, &new.widgets, &new.animations)
        && (fonts, sprites) == (&new.fonts, &new.sprites)
        && locales.has_messages_of(&new.locales)
        && screens.has_names_of(&new.screens)
        && styles.has_names_of(&new.styles)
        && tokens.has_names_of(&new.tokens)
        && themes.has_names_of(&new.themes)
}

/// The same, of two screens, their widgets aside.
fn has_same_outline(old: &Screen, new: &Screen) -> bool {
    let Screen { widgets, locals, parameters, targets, edits, canvas, fit, entry: _ } = old;
    (widgets.len(), locals, parameters) == (new.widgets.len(), &new.locals, &new.parameters)
        && (targets, edits, canvas, fit) == (&new.targets, &new.edits, &new.canvas, &new.fit)
}

/// Whether both are built of the same nodes, and behave alike.
fn has_same_build(old: &Widget, new: &Widget) -> bool {
    let Widget {
        kind,
        name,
        prefix,
        instance,
        attributes,
        computed,
        writes,
        value_type,
        display,
        sort,
        repeat,
        custom,
        handlers,
        timers,
        children,
        label,
        rules,
        styles: _,
        keys: _,
        variables: _,
        origin: _,
        allowed: _,
        end: _,
    } = old;
    (kind, name, prefix, instance) == (&new.kind, &new.name, &new.prefix, &new.instance)
        && (Arc::ptr_eq(attributes, &new.attributes) || *attributes == new.attributes)
        && (computed, writes, value_type) == (&new.computed, &new.writes, &new.value_type)
        && (display, sort, repeat, custom) == (&new.display, &new.sort, &new.repeat, &new.custom)
        && (handlers, timers, children) == (&new.handlers, &new.timers, &new.children)
        && (*label == Label::None) == (new.label == Label::None)
        && has_cursor(rules) == has_cursor(&new.rules)
}

/// What the nodes that are there must take from a new project.
struct Touches {
    /// A style, token or theme changed, which any widget may use.
    everything: bool,
    widgets: Widgets,
}

type Widgets = FxHashSet<(Id<Screen>, WidgetId)>;

impl Menus {
    /// `None` if the open screens have to be built again.
    fn touches_for(&self, new: &Project) -> Option<Touches> {
        let old = &*self.project;
        if self.reloader.is_stand_in || !has_same_frame(old, new) {
            return None;
        }
        let everything = (&old.styles, &old.tokens, &old.themes)
            != (&new.styles, &new.tokens, &new.themes)
            || !Arc::ptr_eq(&old.kinds, &new.kinds) && old.kinds != new.kinds;
        if everything && !shared_rules(old).map(has_cursor).eq(shared_rules(new).map(has_cursor)) {
            return None;
        }
        let mut widgets = FxHashSet::default();
        for screen in self.stacks.screens.values().map(|open| open.id) {
            let (before, now) = (&old.screens[screen], &new.screens[screen]);
            if std::ptr::eq(before, now) {
                continue;
            } else if !has_same_outline(before, now) {
                return None;
            }
            for (index, (was, is)) in before.widgets.iter().zip(&now.widgets).enumerate() {
                let is_restyled = was.styles != is.styles;
                if !has_same_build(was, is) || is_restyled && shared_rules(new).any(has_cursor) {
                    return None;
                }
                let is_reworded =
                    (&was.label, &was.keys, &was.variables) != (&is.label, &is.keys, &is.variables);
                // The labels of tabs, choices and fields are shown by what they are in.
                if is_reworded && matches!(is.kind, Kind::Tab | Kind::Item | Kind::Field) {
                    return None;
                }
                if is_restyled || is_reworded || was.rules != is.rules {
                    widgets.insert((screen, Id::new(index)));
                }
            }
        }
        Some(Touches { everything, widgets })
    }

    /// The nodes of `widgets`, or with `everything` of all.
    fn touched_nodes(&self, everything: bool, widgets: &Widgets) -> Vec<NodeId> {
        if everything {
            return self.tree.nodes.keys().collect();
        }
        let indices = || widgets.iter().map(|(_, widget)| widget.index());
        let (Some(first), Some(last)) = (indices().min(), indices().max()) else {
            return Vec::new();
        };
        let mut pending: Vec<_> = self.stacks.screens.values().map(|screen| screen.root).collect();
        let mut touched = Vec::new();
        while let Some(id) = pending.pop() {
            let Some(node) = self.tree.get(id) else { continue };
            if widgets.contains(&(self.stacks[node.screen].id, node.widget)) {
                touched.push(id);
            }
            // What a node holds is built from its own widget, or from those inside that.
            if node.widget.index() <= last && self.template(id).end.index() > first {
                pending.extend_from_slice(&node.children);
            }
        }
        touched
    }

    /// Swaps `project` in if no node has to be built for it, and says whether it did.
    pub(super) fn retouch(&mut self, project: &Arc<Project>) -> bool {
        self.settle(&mut ());
        let Some(Touches { everything, widgets }) = self.touches_for(project) else { return false };
        self.watch_every_focus();
        self.project = project.clone();
        self.media.set_project(project, &project.sources);
        self.identities = Default::default();
        let open: FxHashSet<_> = self.stacks.screens.values().map(|screen| screen.id).collect();
        self.styler.forget_looks(|origin| match origin {
            _ if everything => true,
            Origin::Inline(screen, widget) => {
                !open.contains(&screen) || widgets.contains(&(screen, widget))
            }
            _ => false,
        });
        if everything {
            self.styler.start_afresh(self.localizer.is_rtl());
        }

        // A part's look comes from that of its owner.
        let touched = self.touched_nodes(everything, &widgets).into_iter();
        let mut touched: Vec<_> =
            touched.map(|id| (!self.tree[id].is_widget, self.tree[id].depth, id)).collect();
        touched.sort_unstable();
        self.carry = Some(Carry::default());
        for (is_part, _, id) in touched {
            if !is_part {
                self.template_in(project, id)
                    .expressions()
                    .for_each(|expr| self.tree.subscribe_to(id, expr));
            }
            self.choose_look(id);
            self.tree.mark(id, Dirty::BIND);
        }
        self.refresh();
        self.carry = None;
        true
    }
}
