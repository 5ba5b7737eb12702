//! The nodes of a KDL file.

use smol_str::SmolStr;

use crate::Span;

/// A node: `name entries { children }`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Node {
    pub name: SmolStr,
    pub name_span: Span,
    /// A `(type)` before the name. KDL allows it; the screen language does not.
    pub annotation: Annotation,
    /// Arguments and properties, as written, repeats included.
    pub entries: Vec<Entry>,
    pub children: Vec<Node>,
    /// A syntax fault was reported here and text was skipped, so nothing is reported as missing.
    pub damaged: bool,
}

/// An argument, or with a name a property.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub name: Option<(SmolStr, Span)>,
    pub value: Literal,
}

/// A value and the place where it is written, quotes included.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Literal {
    pub scalar: Scalar,
    pub span: Span,
    pub annotation: Annotation,
}

/// Boxed, since no sound file has one.
pub(crate) type Annotation = Option<Box<(SmolStr, Span)>>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Scalar {
    Null,
    Bool(bool),
    Integer(i128),
    Float(f64),
    /// Bare, quoted, raw or multi-line: KDL does not tell them apart.
    String(SmolStr),
    /// Unreadable, and reported already. It passes every later check in silence.
    Broken,
}
