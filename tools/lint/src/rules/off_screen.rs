//! A widget outside its viewport or safe area.

use menuet::Rect;
use menuet::inspect::Placed;
use menuet::schema::Rule;
use menuet::schema::language::Kind;
use rustc_hash::FxHashSet;

use crate::finding::Finding;
use crate::subject::{Subject, lineage, title};
use crate::sweep::View;

/// How many pixels a box may be out by, for rounding.
const SLACK: f32 = 1.0;

/// The side of `bounds` that `rect` is furthest past, and by how much.
fn overshoot(rect: Rect, bounds: Rect) -> Option<(&'static str, f32)> {
    let (before, after) = (bounds.origin() - rect.origin(), rect.end() - bounds.end());
    let sides = [("top", before.y), ("left", before.x), ("right", after.x), ("bottom", after.y)];
    sides.into_iter().filter(|(_, by)| *by > SLACK).max_by(|a, b| a.1.total_cmp(&b.1))
}

struct Search<'a> {
    view: View<'a>,
    boxes: &'a [Placed],
    viewport: Rect,
    safe_area: Rect,
}

/// `bounds` are the viewport, and the safe area in it.
pub fn find(view: View, boxes: &[Placed], [viewport, safe_area]: [Rect; 2]) -> Vec<Finding> {
    let (search, mut findings) = (Search { view, boxes, viewport, safe_area }, Vec::new());
    if let Some(screen) = boxes.first() {
        search.blame_inside(0, screen.bleeds, &mut findings);
    }
    findings
}

impl Search<'_> {
    /// Those that are drawn where they are laid out. What a widget clips is as far out as it is.
    fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let Placed { clips, inside, .. } = self.boxes[parent];
        let end = parent + if clips && parent > 0 { 0 } else { inside };
        let next = move |at: usize| Some(at).filter(|at| *at <= end);
        let all = std::iter::successors(next(parent + 1), move |at| {
            next(at + 1 + self.boxes[*at].inside)
        });
        all.filter(|at| !self.boxes[*at].is_transformed)
    }

    fn bounds(&self, bleeds: bool) -> Rect {
        if bleeds { self.viewport } else { self.safe_area }
    }

    /// Whether a player loses sight of the widget at `index`, or of anything in it.
    fn loses_any(&self, index: usize, bleeds: bool) -> bool {
        let placed = &self.boxes[index];
        let (kind, bleeds) = (self.view.screen[placed.widget].kind, bleeds || placed.bleeds);
        let is_art =
            !kind.info().has_label() && !matches!(kind, Kind::Scroll | Kind::List | Kind::Table);
        // Art that bleeds, or that covers the whole viewport, is meant to run over the edge.
        let runs_over = is_art && (bleeds || overshoot(self.viewport, placed.rect).is_none());
        let shows =
            placed.draws || placed.clips || placed.inside == 0 && kind != Kind::Spacer || !is_art;
        shows && !runs_over && overshoot(placed.rect, self.bounds(bleeds)).is_some()
            || self.children(index).any(|child| self.loses_any(child, bleeds))
    }

    fn blame_inside(&self, parent: usize, bleeds: bool, findings: &mut Vec<Finding>) {
        let (view, around) = (self.view, &self.view.screen[self.boxes[parent].widget]);
        for index in self.children(parent).filter(|index| self.loses_any(*index, bleeds)) {
            let Placed { widget: id, rect, .. } = self.boxes[index];
            let (widget, bleeds) = (&view.screen[id], bleeds || self.boxes[index].bleeds);
            let (area, past) = match overshoot(rect, self.viewport) {
                None => ("safe area", overshoot(rect, self.bounds(bleeds))),
                past => ("screen", past),
            };
            let Some((side, by)) = past.filter(|_| view.subject.is_own(widget)) else {
                self.blame_inside(index, bleeds, findings);
                continue;
            };
            let message =
                format!("{} is {by:.0} px past the {side} edge of the {area}", title(widget));
            let help = "make it smaller, move it, or put it in a `scroll`; art that may run over takes `bleed=#true`";
            let finding = Finding::new(Rule::OffScreen, &widget.origin, message).help(help);
            // In a row or column, whatever pushes one widget out pushes those after it too.
            let flows = !matches!(around.kind, Kind::Screen | Kind::Layers | Kind::Box);
            let finding = if flows {
                finding.caused_at(Some((&around.origin).into())).about("flow")
            } else {
                finding
            };
            findings.push(finding.shown_by(view.id, id).seen_in(view.locale, Some(view.size)));
        }
    }
}

/// Drops each finding of this rule that is inside a widget which is itself out, at any size.
pub fn outermost(subject: &Subject, mut findings: Vec<Finding>) -> Vec<Finding> {
    let stray = |finding: &Finding| finding.widget.filter(|_| finding.rule == Rule::OffScreen);
    let strays: FxHashSet<_> = findings.iter().filter_map(stray).collect();
    findings.retain(|finding| {
        stray(finding).is_none_or(|(screen, id)| {
            let mut around = lineage(&subject.project.screens[screen], id);
            !around.any(|(outer, _)| outer != id && strays.contains(&(screen, outer)))
        })
    });
    findings
}
