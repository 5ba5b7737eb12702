//! A widget that no sequence of directions reaches.

use menuet::inspect::Reach;
use menuet::schema::Rule;
use menuet::schema::language::Kind;
use menuet::schema::model::{Screen, Step, WidgetId};
use rustc_hash::FxHashSet;

use crate::finding::Finding;
use crate::subject::{lineage, title};
use crate::sweep::View;

/// The widgets that a `focus` step can give focus to.
pub fn focus_targets(screen: &Screen) -> Vec<WidgetId> {
    let targets = screen.steps().filter_map(|step| match step {
        Step::Focus(target) => screen.targets[target.index()].as_ref().map(|target| target.widget),
        _ => None,
    });
    let targets: FxHashSet<_> = targets.collect();
    targets
        .into_iter()
        .flat_map(|id| id.index()..screen[id].end.index())
        .map(WidgetId::new)
        .collect()
}

/// `pages` are those of one screen: what any of them reaches is reached.
pub fn find(view: View, pages: &[Reach]) -> Vec<Finding> {
    let islands: Vec<_> = pages.iter().flat_map(|page| &page.islands).collect();
    if islands.is_empty() {
        return Vec::new();
    }
    let reached: FxHashSet<_> = pages.iter().flat_map(|page| &page.reached).collect();
    let has_hotkey = |id: WidgetId| {
        let widget = &view.screen[id];
        widget.kind == Kind::Button
            && (widget.attributes.hotkey.is_some()
                || lineage(view.screen, id)
                    .any(|(_, around)| !around.attributes.hotkeys.is_empty()))
    };
    let mut findings = Vec::new();
    for island in islands {
        let lost = island.iter().copied().filter(|id| {
            !reached.contains(id) && !has_hotkey(*id) && view.subject.is_own(&view.screen[*id])
        });
        let mut lost = lost.peekable();
        let Some(first) = lost.peek().map(|id| &view.screen[*id]) else { continue };
        let message = format!("no sequence of directions reaches {}", title(first));
        let help = "lead to it with `next-down=` or its like; beside a slider or option, which keeps \
                    left and right, give that `adjust-on=confirm`";
        let finding = Finding::new(Rule::UnreachableWidget, &first.origin, message).help(help);
        let finding = finding.seen_in(view.locale, Some(view.size));
        findings.extend(lost.map(|id| finding.clone().shown_by(view.id, id)));
    }
    findings
}
