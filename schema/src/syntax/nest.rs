//! Building the tree from the flat list.

use super::statements::{Block, Item, Statement};
use super::{Node, end_of_line_before, fault};
use crate::diagnostic::Fault;
use crate::{Rule, Span, limits};

/// The top-level nodes, and the faults of their braces. If the text `is_cut_short`, that has been
/// reported, and explains every block that is left open.
pub(super) fn tree(
    text: &str,
    statements: Vec<Statement>,
    is_cut_short: bool,
) -> (Vec<Node>, Vec<Fault>) {
    let is_indented = statements.iter().any(|statement| statement.indent > 0);
    let root = Level { is_kept: true, ..Level::default() };
    let mut tree = Tree { text, level: root, outer: Vec::new(), faults: Vec::new(), is_cut_short };
    for statement in statements {
        let is_close = matches!(statement.item, Item::Close) && !statement.is_unpaired;
        let leaves =
            |indent| is_close || is_indented && statement.starts_line && statement.indent <= indent;
        while tree.level.unclosed_indent.is_some_and(leaves) {
            tree.close();
        }
        tree.add(statement);
    }
    while tree.close() {}
    (tree.level.nodes, tree.faults)
}

/// The last node of a level, which a block would belong to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Last {
    #[default]
    Absent,
    Kept,
    Dropped,
}

/// The file, or an open block.
#[derive(Default)]
struct Level {
    nodes: Vec<Node>,
    last: Last,
    last_has_block: bool,
    /// Its nodes become the children of the outer level's last node.
    is_kept: bool,
    is_damaged: bool,
    /// It has no `}`, and ends at a line that is indented no further than this.
    unclosed_indent: Option<u32>,
}

struct Tree<'a> {
    text: &'a str,
    level: Level,
    outer: Vec<Level>,
    faults: Vec<Fault>,
    is_cut_short: bool,
}

impl Tree<'_> {
    fn add(&mut self, statement: Statement) {
        let Statement { item, span, indent, is_unpaired, .. } = statement;
        match item {
            Item::Node(node) if is_unpaired => {
                let end = node.entries.last().map_or(node.name_span, |entry| entry.value.span);
                let message = format!("`{}` has a closing `}}` but no opening `{{`", node.name);
                self.report(fault(node.name_span.to(end), message, "end this line with `{`"));
                self.add_node(Some(node));
                self.open(Block::Children, span, None);
            }
            Item::Node(node) => self.add_node(Some(node)),
            Item::Commented => self.add_node(None),
            Item::Unreadable => {
                self.level.is_damaged = true;
                self.add_node(None);
            }
            Item::Entries(entries) => {
                if let Some(node) = self.last_node() {
                    node.entries.extend(entries);
                }
            }
            Item::Open(block) => self.open(block, span, is_unpaired.then_some(indent)),
            Item::Close if !is_unpaired && self.close() => {}
            Item::Close => self.report(fault(span, "this `}` closes nothing", "delete it")),
        }
    }

    fn add_node(&mut self, node: Option<Node>) {
        let mut node = node.filter(|_| self.level.is_kept);
        if let Some(deep) = node.take_if(|_| self.outer.len() >= limits::NESTING) {
            let message = format!("nodes are nested more than {} deep", limits::NESTING);
            let fault = Fault::new(Rule::Limit, deep.name_span, message);
            if !std::mem::replace(&mut self.level.is_damaged, true) {
                self.report(fault.with_help("flatten the layout"));
            }
        }
        self.level.last = if node.is_some() { Last::Kept } else { Last::Dropped };
        self.level.last_has_block = false;
        self.level.nodes.extend(node);
    }

    fn last_node(&mut self) -> Option<&mut Node> {
        self.level.nodes.last_mut().filter(|_| self.level.last == Last::Kept)
    }

    fn open(&mut self, block: Block, span: Span, unclosed_indent: Option<u32>) {
        let is_children = block != Block::Commented;
        if self.level.last == Last::Absent || is_children && self.level.last_has_block {
            let help = "write a node's name before it, or delete it";
            self.report(fault(span, "this `{` belongs to no node", help));
        } else if block == Block::Detached {
            let help = "move it to the end of that line";
            let fault = fault(span, "a `{` goes on the same line as its node", help);
            let start = span.start as usize;
            let end = end_of_line_before(self.text, start);
            self.report(match end.filter(|end| !self.text[..*end].ends_with(';')) {
                Some(end) => fault.with_fix(end..start, " "),
                None => fault,
            });
        } else if unclosed_indent.is_some() && !self.is_cut_short {
            let help = "add a `}` after the last line of its block";
            self.report(fault(span, "this `{` is never closed", help));
        }
        self.level.last_has_block |= is_children;
        let is_kept = is_children && self.level.last == Last::Kept;
        let is_damaged = unclosed_indent.is_some() && self.is_cut_short;
        let inner = Level { is_kept, is_damaged, unclosed_indent, ..Level::default() };
        self.outer.push(std::mem::replace(&mut self.level, inner));
    }

    /// Ends the innermost block, and says whether there was one.
    fn close(&mut self) -> bool {
        let Some(outer) = self.outer.pop() else { return false };
        let inner = std::mem::replace(&mut self.level, outer);
        match self.last_node() {
            Some(node) if inner.is_kept => {
                node.damaged |= inner.is_damaged;
                if node.children.is_empty() {
                    node.children = inner.nodes;
                    node.children.shrink_to_fit();
                } else {
                    node.children.extend(inner.nodes);
                }
            }
            _ => {}
        }
        true
    }

    fn report(&mut self, fault: Fault) {
        if self.faults.len() < limits::FAULTS_PER_FILE {
            self.faults.push(fault);
        }
    }
}
