//! Changes that mend a fault.

use smol_str::SmolStr;

use super::Span;

/// A way to mend a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// The text to take out, in the file that holds the fault.
    pub span: Span,
    /// What to put there.
    pub text: String,
    /// It is the only way. One that is not, such as the nearest name, is for a person to accept.
    pub is_certain: bool,
}

/// A fix, as it is known where the file's text is not at hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    Replace(Fix),
    /// A word somewhere in the text at fault.
    Respell {
        written: SmolStr,
        meant: SmolStr,
        is_certain: bool,
    },
}

impl Remedy {
    /// The fix for a fault at `span` of `text`, unless it is not clear where the word is.
    pub fn place(self, text: &str, span: Span) -> Option<Fix> {
        let (written, meant, is_certain) = match self {
            Self::Replace(fix) => return Some(fix),
            Self::Respell { written, meant, is_certain } => (written, meant, is_certain),
        };
        let mut places = text.get(span.range())?.match_indices(written.as_str());
        let (at, _) = places.next().filter(|_| places.next().is_none())?;
        let start = span.start as usize + at;
        Some(Fix { span: (start..start + written.len()).into(), text: meant.into(), is_certain })
    }
}
