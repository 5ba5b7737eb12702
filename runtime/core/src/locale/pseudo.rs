//! The pseudo-locales, which show how menus will take translation before there is any.

use std::fmt::{self, Write};

use unic_langid::LanguageIdentifier;

/// For each ASCII letter, one with an accent from Latin-1 or Latin Extended-A, where there is one.
const LOWER: &str = "áßçðéfĝĥíĵķĺmñóþqŕšţúvŵxýž";
const UPPER: &str = "ÅBÇÐÉFĜĤÎĴĶĹMÑÖÞQŔŠŢÛVŴXÝŽ";
const EXTRA_PERCENT: i32 = 40;
/// A right-to-left mark and override, and what ends them.
const MIRROR: [&str; 2] = ["\u{200f}\u{202e}", "\u{202c}\u{200f}"];

/// Rewrites one message's own text, a piece at a time.
#[derive(Clone, Copy, Debug)]
pub(super) enum Pseudo {
    /// `en-XA`: accented and longer. It owes the text this many hundredths of a character.
    Accented { owed: i32 },
    /// `ar-XB`: every word runs right to left.
    Mirrored,
}

impl Pseudo {
    pub fn of(locale: &LanguageIdentifier) -> Option<Self> {
        match (locale.language.as_str(), locale.region?.as_str()) {
            ("en", "XA") => Some(Self::Accented { owed: 0 }),
            ("ar", "XB") => Some(Self::Mirrored),
            _ => None,
        }
    }

    pub fn write(&mut self, text: &str, out: &mut impl Write) -> fmt::Result {
        match self {
            Self::Accented { owed } => text.chars().try_for_each(|character| {
                // Vowels are doubled, so that long text still wraps as words do.
                *owed += EXTRA_PERCENT;
                let extra = if "aeiouyAEIOUY".contains(character) { *owed / 100 } else { 0 };
                *owed -= extra * 100;
                (0..=extra).try_for_each(|_| out.write_char(accented(character)))
            }),
            Self::Mirrored => text.split_inclusive(char::is_whitespace).try_for_each(|piece| {
                match piece.split_at(piece.trim_end().len()) {
                    ("", space) => out.write_str(space),
                    (word, space) => write!(out, "{}{word}{}{space}", MIRROR[0], MIRROR[1]),
                }
            }),
        }
    }

    /// Ends the message.
    pub fn finish(self, out: &mut impl Write) -> fmt::Result {
        match self {
            Self::Accented { owed } => (0..owed).step_by(100).try_for_each(|_| out.write_char('~')),
            Self::Mirrored => Ok(()),
        }
    }
}

fn accented(character: char) -> char {
    let replacement = match character {
        'a'..='z' => LOWER.chars().nth(character as usize - 'a' as usize),
        'A'..='Z' => UPPER.chars().nth(character as usize - 'A' as usize),
        _ => None,
    };
    replacement.unwrap_or(character)
}
