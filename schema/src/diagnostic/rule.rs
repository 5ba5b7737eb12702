//! The kinds of fault, and sets of those that a project has silenced.

use super::{Fault, Severity, Span};
use crate::Keyword;

crate::keywords! {
    /// The kind of a fault.
    pub enum Rule {
        /// Broken KDL, Fluent, TOML or expression.
        Syntax = "syntax",
        /// A node that the language does not have, or does not allow there.
        UnknownNode = "unknown-node",
        /// A property that the node does not take.
        UnknownProperty = "unknown-property",
        /// A value of the wrong type, or out of range.
        WrongType = "wrong-type",
        /// A required argument, property or parameter is left out.
        MissingArgument = "missing-argument",
        /// A name that nothing declares.
        UnknownName = "unknown-name",
        /// A name or property given twice.
        DuplicateName = "duplicate-name",
        /// Something that depends on itself.
        Cycle = "cycle",
        /// Input past one of the stated limits.
        Limit = "limit",
        /// A file that is absent, unreadable, or outside the project.
        MissingFile = "missing-file",
        /// A message needs a variable that its widget does not give.
        MissingVariable = "missing-variable",
        /// A key with no message in the default locale.
        MissingMessage = "missing-message",
        /// A message that another locale lacks.
        MissingTranslation = "missing-translation",
        /// A style, component, token or message that nothing uses, or a property, handler or step that can do nothing where it is.
        Unused = "unused",
        /// Two buttons, triggers or handlers of one screen want the same input at once.
        HotkeyClash = "hotkey-clash",
        /// A screen that nothing opens.
        UnreachableScreen = "unreachable-screen",
        /// A pushed modal screen that a pad cannot leave.
        DeadEnd = "dead-end",
        /// A widget that no sequence of directions reaches.
        UnreachableWidget = "unreachable-widget",
        /// Text that is cut, in some locale at some size.
        TextOverflow = "text-overflow",
        /// A widget outside its viewport or safe area, in some locale at some size.
        OffScreen = "off-screen",
        /// A character that no font in the chain has.
        MissingGlyph = "missing-glyph",
        /// Text that is too small to read.
        SmallText = "small-text",
        /// Text that is too near in brightness to the fill behind it.
        LowContrast = "low-contrast",
    }
}

impl Rule {
    /// How much breaking it matters.
    pub fn severity(self) -> Severity {
        if self < Self::MissingMessage { Severity::Error } else { Severity::Warning }
    }
}

/// The warnings that an `allow` has silenced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Allowed(u64);

impl Allowed {
    /// Whether `rule` is silenced.
    pub fn contains(self, rule: Rule) -> bool {
        self.0 & 1 << rule as u32 != 0
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The warning called `name`, which is written at `span`.
    pub(crate) fn named(name: &str, span: Span) -> Result<Self, Fault> {
        match Rule::from_name(name) {
            Some(rule) if rule.severity() == Severity::Warning => Ok(Self(1 << rule as u32)),
            Some(_) => {
                let message = format!("`{name}` is an error, and only a warning can be allowed");
                Err(Fault::new(Rule::WrongType, span, message))
            }
            None => {
                let warnings = &Rule::NAMES[Rule::MissingMessage as usize..];
                let message = format!("there is no rule `{name}`");
                Err(Fault::new(Rule::UnknownName, span, message).suggest_or_list(name, warnings))
            }
        }
    }
}
