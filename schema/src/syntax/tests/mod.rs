mod agreement;
mod formatting;
mod recovery;

use super::{Node, Scalar};

/// The tree on one line, without its spans.
fn outline(nodes: &[Node]) -> String {
    let annotation = |annotation: &super::tree::Annotation| {
        annotation.as_deref().map_or(String::new(), |(name, _)| format!("({name:?})"))
    };
    let node = |node: &Node| {
        let mut line = format!("{}{}", annotation(&node.annotation), node.name);
        for entry in &node.entries {
            let name = entry.name.as_ref().map_or(String::new(), |(name, _)| format!("{name}="));
            let value = match &entry.value.scalar {
                Scalar::String(text) => format!("{text:?}"),
                Scalar::Integer(number) => number.to_string(),
                Scalar::Float(number) => format!("{number:?}"),
                other => format!("{other:?}"),
            };
            line += &format!(" {name}{}{value}", annotation(&entry.value.annotation));
        }
        if node.children.is_empty() {
            line
        } else {
            format!("{line} {{ {} }}", outline(&node.children))
        }
    };
    nodes.iter().map(node).collect::<Vec<_>>().join("; ")
}
