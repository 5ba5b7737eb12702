//! Which nodes fit inside which. The compiler suggests them all, and then says what is misplaced.

use super::words::Block;
use crate::Keyword;
use crate::language::{Content, Inner, Kind, State, StepName};
use crate::syntax::Node;

/// The nodes that the last of `outer` may hold, beyond those that the compiler suggests.
pub(super) fn further_nodes(outer: &[&Node]) -> Vec<&'static str> {
    let is_in = |name: &str| outer.iter().any(|node| node.name == name);
    let is_in_state = outer.iter().any(|node| State::from_name(&node.name).is_some());
    match Block::inside(outer) {
        Block::Look if !is_in("animation") => {
            let states = if is_in_state { &[] } else { State::NAMES };
            states.iter().copied().chain((!is_in("part")).then_some("part")).collect()
        }
        Block::Variables if outer.last().is_some_and(|node| node.name == "list") => vec!["row"],
        _ => Vec::new(),
    }
}

/// Whether a node called `name` is of any use in the last of `outer`.
pub(super) fn node_fits(name: &str, outer: &[&Node]) -> bool {
    let Some(parent) = outer.last().filter(|_| Block::inside(outer) == Block::Widgets) else {
        return true;
    };
    let holds_steps = matches!(parent.name.as_str(), "on" | "after")
        || StepName::from_name(&parent.name).is_some();
    let holder = Kind::from_name(&parent.name);
    // What stands in an `each` stands in the widget around it.
    let owner = outer.iter().rfind(|node| node.name != "each" && node.name != "empty");
    let content = (owner.and_then(|node| Kind::from_name(&node.name)))
        .map_or(Content::Widgets, |kind| kind.info().content);
    let content = if parent.name == "empty" { Content::Widgets } else { content };
    match (Inner::from_name(name), Kind::from_name(name)) {
        _ if holds_steps => true,
        (Some(Inner::Into), _) => parent.name == "use",
        (Some(Inner::Data | Inner::Params), _) => outer.len() == 1,
        (Some(Inner::Slot), _) => outer[0].name == "component" && content != Content::Nothing,
        (Some(Inner::Use), _) => content != Content::Nothing,
        (Some(Inner::With), _) => holder.is_none_or(|kind| kind.info().has_label()),
        (Some(Inner::Part), _) => holder.is_none_or(|kind| !kind.info().parts.is_empty()),
        (_, Some(Kind::Empty)) => holder.is_some_and(Kind::repeats),
        (_, Some(kind)) => match content {
            Content::Nothing => false,
            Content::Only(only) => kind == only || kind == Kind::Each && only != Kind::Field,
            Content::Widgets => kind.parents().next().is_none(),
        },
        _ if StepName::from_name(name).is_some() => {
            holder.is_none_or(|kind| !kind.info().events.is_empty() && kind != Kind::Screen)
        }
        _ => true,
    }
}
