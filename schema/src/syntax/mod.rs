//! The KDL reader: text in, nodes with spans out.

mod tree;

pub(crate) use tree::{Entry, Literal, Node, Scalar};
