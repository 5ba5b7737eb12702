//! Sets a text from another that differs only in its digits, which is how most texts change.
//!
//! Unicode treats all ten digits alike, so a score is broken, ordered and given its fonts just as
//! the same text is with zeros in it. Only glyphs and advances differ, and the font is asked for
//! those once.

use smol_str::{SmolStr, SmolStrBuilder};

use super::recipe::{Recipe, Setting};
use super::shaper::{Cluster, Glyph, Role, Shaped};
use crate::Point;

/// The digits, a break across which nothing is kerned, and what stands between digits.
const SYMBOLS: &[u8; 15] = b"0123456789\n ,.:";
const DIGITS: usize = 10;
const BREAK: usize = DIGITS;
const FIRST_PUNCTUATION: usize = 12;
/// The size that the font is asked at.
const SPECIMEN_SIZE: f32 = 1024.0;

/// How one chain of fonts sets digits.
pub(super) struct Figures {
    role: Role,
    glyphs: [u16; DIGITS],
    /// The advance of each symbol before each other, in ems.
    advances: [[f32; SYMBOLS.len()]; SYMBOLS.len()],
    is_kerned: bool,
}

#[inline]
fn symbol(byte: u8) -> Option<usize> {
    match byte {
        b'0'..=b'9' => Some(usize::from(byte - b'0')),
        b';'.. => None,
        _ => SYMBOLS[DIGITS..].iter().position(|it| *it == byte).map(|place| DIGITS + place),
    }
}

/// `text` with a zero for each digit that touches no letter or sign, if that changes it.
pub(super) fn zeroed(text: &str) -> Option<SmolStr> {
    let is_known = |neighbour: Option<char>| {
        neighbour.is_none_or(|it| {
            u8::try_from(it).ok().and_then(symbol).is_some()
                || ('\u{2066}'..='\u{2069}').contains(&it)
        })
    };
    let (mut zeroed, mut copied) = (SmolStrBuilder::new(), 0);
    for (at, _) in text.bytes().enumerate().filter(|(_, byte)| (b'1'..=b'9').contains(byte)) {
        if is_known(text[..at].chars().next_back()) && is_known(text[at + 1..].chars().next()) {
            zeroed.push_str(&text[std::mem::replace(&mut copied, at + 1)..at]);
            zeroed.push('0');
        }
    }
    (copied > 0).then(|| {
        zeroed.push_str(&text[copied..]);
        zeroed.finish()
    })
}

/// Which symbols the font is asked about. Most texts need the shorter specimen.
#[derive(Clone, Copy)]
pub(super) enum Repertoire {
    Plain,
    Punctuated,
}

impl Repertoire {
    pub fn of(text: &str) -> Self {
        let has_punctuation = text.bytes().any(|byte| SYMBOLS[FIRST_PUNCTUATION..].contains(&byte));
        if has_punctuation { Self::Punctuated } else { Self::Plain }
    }

    fn symbols(self) -> usize {
        match self {
            Self::Plain => FIRST_PUNCTUATION,
            Self::Punctuated => SYMBOLS.len(),
        }
    }
}

impl Figures {
    /// A text in which each digit comes before and after each symbol.
    pub fn specimen(base: &Setting, repertoire: Repertoire) -> Recipe {
        let pairs = (0..DIGITS).flat_map(|digit| {
            let others = (digit + 1..repertoire.symbols()).flat_map(move |other| [other, digit]);
            [digit, digit].into_iter().chain(others)
        });
        let text = pairs.map(|symbol| char::from(SYMBOLS[symbol])).collect();
        let base = Setting { size: SPECIMEN_SIZE, letter_spacing: 0.0, ..base.clone() };
        Recipe { text, is_rtl: false, base, runs: Vec::new() }
    }

    /// `None` unless each digit of the shaped specimen is one glyph, the same wherever it stands.
    pub fn read(specimen: &Shaped, repertoire: Repertoire) -> Option<Self> {
        let (text, clusters) = (specimen.recipe.text.as_bytes(), &specimen.clusters);
        let role = clusters.first().filter(|_| clusters.len() == text.len())?.role;
        let (mut glyphs, mut advances) = ([None; DIGITS], [[0.0; SYMBOLS.len()]; SYMBOLS.len()]);
        for (cluster, pair) in clusters.iter().zip(text.windows(2)) {
            let (first, second) = (symbol(pair[0])?, symbol(pair[1])?);
            advances[first][second] = cluster.advance / SPECIMEN_SIZE;
            if let Some(known) = glyphs.get_mut(first) {
                let &[Glyph { id, offset: Point::ZERO }] = specimen.glyphs_of(cluster) else {
                    return None;
                };
                if cluster.role != role || *known.get_or_insert(id) != id {
                    return None;
                }
            }
        }
        let varies =
            |of: &[f32; SYMBOLS.len()], count: usize| of[..count].iter().any(|it| *it != of[0]);
        let is_kerned = advances[..DIGITS].iter().any(|of| varies(of, repertoire.symbols()))
            || advances[DIGITS..].iter().any(|of| varies(of, DIGITS));
        Some(Self { role, glyphs: glyphs.map(Option::unwrap_or_default), advances, is_kerned })
    }

    /// Whether they hold for `text`. Digits are kerned by the rules of the script around them.
    pub fn suit(&self, text: &str) -> bool {
        !self.is_kerned || text.chars().all(|it| matches!(it, ..'\u{250}' | '\u{2010}'..'\u{20d0}'))
    }

    /// The clusters and glyphs of `text`, given those of its [`zeroed`] form. `None` if the font
    /// did something else with one of the zeros.
    pub fn set(&self, text: &str, zeros: &Shaped) -> Option<(Vec<Cluster>, Vec<Glyph>)> {
        let texts = [text.as_bytes(), zeros.recipe.text.as_bytes()];
        let symbols_of = |cluster: &Cluster| {
            let at = cluster.byte as usize;
            Some((symbol(texts[0][at])?, symbol(texts[1][at])?))
        };
        let (mut clusters, mut glyphs) = (zeros.clusters.clone(), zeros.glyphs.clone());
        let mut unset = texts[0].iter().zip(texts[1]).filter(|(a, b)| a != b).count();
        for (index, cluster) in clusters.iter_mut().enumerate() {
            let Some((ours, theirs)) = symbols_of(cluster) else { continue };
            if ours != theirs {
                let place = cluster.glyphs.start as usize..cluster.glyphs.end as usize;
                let [glyph] = &mut glyphs[place] else { return None };
                if (cluster.role, glyph.id) != (self.role, self.glyphs[0]) {
                    return None;
                }
                (glyph.id, unset) = (self.glyphs[ours], unset - 1);
            }
            let next = zeros.clusters.get(index + 1).filter(|next| next.level == cluster.level);
            let next = next.and_then(symbols_of).unwrap_or((BREAK, BREAK));
            let wider = self.advances[ours][next.0] - self.advances[theirs][next.1];
            cluster.advance = (cluster.advance + wider * zeros.recipe.base.size).max(0.0);
        }
        (unset == 0).then_some((clusters, glyphs))
    }
}
