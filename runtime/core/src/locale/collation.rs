//! The order of texts in one locale, with numbers by value.

use std::cmp::Ordering;
use std::ops::Range;

use icu_collator::options::{CollatorOptions, Strength};
use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{CollatorBorrowed, CollatorPreferences};
use rustc_hash::FxHashMap;

pub(crate) struct Collation {
    exact: Option<CollatorBorrowed<'static>>,
    /// Blind to accents and letter case.
    letters: Option<CollatorBorrowed<'static>>,
}

/// A longer run of digits is not one number to the collator.
const LONGEST_NUMBER: usize = 254;

/// The key of one ASCII letter.
#[derive(Clone, Copy)]
struct Weight {
    bytes: [u8; 8],
    length: u8,
}

/// Where a text's key is, and whether it orders that text exactly among other such.
struct Key {
    bytes: Range<usize>,
    is_exact: bool,
}

/// Makes keys that order nearly all texts as the locale does, letter by letter. A true sort key
/// costs several times what it does to prove an order.
struct RoughKeys<'a> {
    letters: Option<&'a CollatorBorrowed<'static>>,
    ascii: [Option<Weight>; 128],
    others: FxHashMap<char, Vec<u8>>,
    /// For each pair of ASCII letters that has come up, whether they count as two letters.
    /// In Czech, `ch` does not.
    are_apart: Box<[[Option<bool>; 128]; 128]>,
    /// For a letter that is known to be apart from the one before, its key if that is one byte.
    shortcuts: Box<[[u8; 256]; 128]>,
    bytes: Vec<u8>,
}

/// Any ASCII but a digit.
fn is_letter(byte: u8) -> bool {
    byte.is_ascii() && !byte.is_ascii_digit()
}

impl<'a> RoughKeys<'a> {
    fn new(letters: Option<&'a CollatorBorrowed<'static>>) -> Self {
        let (others, are_apart) = (FxHashMap::default(), Box::new([[None; 128]; 128]));
        let shortcuts = Box::new([[0; 256]; 128]);
        Self { letters, ascii: [None; 128], others, are_apart, shortcuts, bytes: Vec::new() }
    }

    fn weigh(&self, text: &[u8]) -> Vec<u8> {
        let mut weight = Vec::new();
        match self.letters {
            Some(letters) => _ = letters.write_sort_key_utf8_to(text, &mut weight),
            None => weight.extend(text),
        }
        weight
    }

    #[cold]
    fn learn_ascii(&mut self, letter: u8) -> Weight {
        let (weight, mut bytes) = (self.weigh(&[letter]), [0; 8]);
        bytes.iter_mut().zip(&weight).for_each(|(to, from)| *to = *from);
        *self.ascii[usize::from(letter)].insert(Weight { bytes, length: weight.len().min(8) as u8 })
    }

    #[cold]
    fn learn_pair(&mut self, [first, second]: [u8; 2]) -> bool {
        // Breton's `c'h` is one letter, though neither pair in it is.
        let are_apart = [first, second] != *b"c'"
            && [first, second] != *b"C'"
            && self.weigh(&[first, second])
                == [self.weigh(&[first]), self.weigh(&[second])].concat();
        *self.are_apart[usize::from(first)][usize::from(second)].insert(are_apart)
    }

    fn weight(&mut self, letter: u8) -> Weight {
        self.ascii[usize::from(letter)].unwrap_or_else(|| self.learn_ascii(letter))
    }

    /// Appends the key of an ASCII letter, and says whether it is apart from the one `before` it.
    #[inline(never)]
    fn push_letter(&mut self, before: Option<u8>, letter: u8) -> bool {
        let Weight { bytes, length } = self.weight(letter);
        self.bytes.extend_from_slice(&bytes[..length.into()]);
        let Some(before) = before else { return true };
        let known = self.are_apart[usize::from(before)][usize::from(letter)];
        let is_apart = known.unwrap_or_else(|| self.learn_pair([before, letter]));
        if is_apart && length == 1 {
            self.shortcuts[usize::from(before)][usize::from(letter)] = bytes[0];
        }
        is_apart
    }

    /// Appends the keys of those letters after the first of `text` that have shortcuts, up to one
    /// that has none. Gives their count.
    #[inline(always)]
    fn push_known_letters(&mut self, text: &[u8]) -> usize {
        let (start, shortcuts) = (self.bytes.len(), &*self.shortcuts);
        for &[before, letter] in text.array_windows() {
            match shortcuts[usize::from(before & 0x7f)][usize::from(letter)] {
                0 => break,
                key => self.bytes.push(key),
            }
        }
        self.bytes.len() - start
    }

    fn push_other(&mut self, letter: char) {
        if !self.others.contains_key(&letter) {
            self.others.insert(letter, self.weigh(letter.to_string().as_bytes()));
        }
        self.bytes.extend_from_slice(&self.others[&letter]);
    }

    /// Appends the key of `text` to `bytes`.
    fn add(&mut self, text: &str) -> Key {
        let (start, mut is_exact) = (self.bytes.len(), self.letters.is_some());
        let (mut at, bytes) = (0, text.as_bytes());
        while let Some(&byte) = bytes.get(at) {
            if byte.is_ascii_digit() {
                let digits = bytes[at..].iter().take_while(|it| it.is_ascii_digit()).count();
                let zeros = bytes[at..at + digits].iter().take_while(|it| **it == b'0').count();
                let (number, zero) = (&bytes[at + zeros..at + digits], self.weight(b'0'));
                let head = zero.bytes.into_iter().take(zero.length.into());
                head.for_each(|byte| self.bytes.push(byte));
                self.bytes.push(number.len().min(255) as u8);
                self.bytes.extend_from_slice(number);
                (at, is_exact) = (at + digits, is_exact && digits <= LONGEST_NUMBER);
            } else if byte.is_ascii() {
                let before = bytes[..at].last().copied().filter(|it| is_letter(*it));
                is_exact &= self.push_letter(before, byte);
                at += 1 + self.push_known_letters(&bytes[at..]);
            } else {
                let letter = text[at..].chars().next().unwrap_or_default();
                self.push_other(letter);
                (at, is_exact) = (at + letter.len_utf8(), false);
            }
        }
        Key { bytes: start..self.bytes.len(), is_exact }
    }
}

impl Collation {
    pub(super) fn new(locale: icu_locale_core::Locale) -> Self {
        let plain = CollatorPreferences::from(locale);
        let (mut numeric, mut primary) = (plain, CollatorOptions::default());
        numeric.numeric_ordering = Some(CollationNumericOrdering::True);
        primary.strength = Some(Strength::Primary);
        Self {
            exact: CollatorBorrowed::try_new(numeric, Default::default()).ok(),
            letters: CollatorBorrowed::try_new(plain, primary).ok(),
        }
    }

    pub fn compare(&self, a: &str, b: &str) -> Ordering {
        match &self.exact {
            Some(collator) if a != b => collator.compare(a, b),
            _ => a.cmp(b),
        }
    }

    /// The indices of `texts`, in their order. Equal ones stay as they came, in either direction.
    pub fn sort(&self, texts: &[&str], descending: bool) -> Vec<u32> {
        let directed = |order: Ordering| if descending { order.reverse() } else { order };
        let mut rough = RoughKeys::new(self.letters.as_ref());
        let keys: Vec<_> = texts.iter().map(|text| rough.add(text)).collect();
        let key_of = |index: u32| &rough.bytes[keys[index as usize].bytes.clone()];
        let mut order: Vec<_> = (0..texts.len() as u32).map(|index| (0, index)).collect();
        sort_by_words(&mut order, 0, &|index, word| {
            let key = key_of(index).get(8 * word..).unwrap_or(&[]);
            let word = key.first_chunk().map_or_else(
                || (0..).zip(key).map(|(at, byte)| u64::from(*byte) << (56 - 8 * at)).sum(),
                |word| u64::from_be_bytes(*word),
            );
            if descending { !word } else { word }
        });
        let mut order: Vec<_> = order.into_iter().map(|(_, index)| index).collect();
        mend(&mut order, &|a, b| {
            let are_exact = keys[*a as usize].is_exact && keys[*b as usize].is_exact;
            let by_key = if are_exact { key_of(*a).cmp(key_of(*b)) } else { Ordering::Equal };
            let order = by_key.then_with(|| self.compare(texts[*a as usize], texts[*b as usize]));
            directed(order).then(a.cmp(b))
        });
        order
    }
}

/// Keys that agree for longer than this many words are left for [`mend`] to order.
const LONGEST_ROUGH_KEY: usize = 16;

/// Sorts indices by their keys, from the word at `depth` on. Each comes with room for one word.
fn sort_by_words(items: &mut [(u64, u32)], depth: usize, word_of: &impl Fn(u32, usize) -> u64) {
    items.iter_mut().for_each(|(word, index)| *word = word_of(*index, depth));
    items.sort_by_key(|(word, _)| *word);
    for tied in items.chunk_by_mut(|a, b| a.0 == b.0) {
        let has_ended = [0, u64::MAX].contains(&tied[0].0);
        if tied.len() > 1 && !has_ended && depth < LONGEST_ROUGH_KEY {
            sort_by_words(tied, depth + 1, word_of);
        }
    }
}

/// Sorts what is nearly sorted, with one comparison for each item where it is.
fn mend(items: &mut [u32], compare: &impl Fn(&u32, &u32) -> Ordering) {
    let middle = items.len() / 2;
    if middle == 0 {
        return;
    }
    let (left, right) = items.split_at_mut(middle);
    mend(left, compare);
    mend(right, compare);
    if compare(&left[middle - 1], &right[0]).is_gt() {
        // Only the items where the halves overlap are out of place.
        let start = left.partition_point(|item| compare(item, &right[0]).is_lt());
        let end = middle + right.partition_point(|item| compare(item, &left[middle - 1]).is_lt());
        items[start..end].sort_by(compare);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_sort_agrees_with_comparing_each_pair(
            texts in prop::collection::vec("(a{9}|a{63})?([aAäÄchz0-2 _.เกカか日٣]{0,5}|[aAcChHdzsjly'0-2 -]{0,6}|[\\x01-~]{0,3})", 0..60),
            tag in prop::sample::select(&["en", "cs", "sv", "th", "ja", "hu", "da", "br", "hr", "lt", "et", "tr", "ru", "zh"][..]),
            descending: bool,
        ) {
            let collation = Collation::new(tag.parse().expect("it is a tag"));
            let texts: Vec<_> = texts.iter().map(String::as_str).collect();
            let mut expected: Vec<_> = (0..texts.len() as u32).collect();
            expected.sort_by(|a, b| {
                let (a, b) = if descending { (b, a) } else { (a, b) };
                collation.compare(texts[*a as usize], texts[*b as usize])
            });
            prop_assert_eq!(collation.sort(&texts, descending), expected);
        }
    }
}
