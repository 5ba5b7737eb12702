//! The order of texts in one locale, with numbers by value.

use std::cmp::Ordering;

use icu_collator::options::{CollatorOptions, Strength};
use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{CollatorBorrowed, CollatorPreferences};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub(crate) struct Collation {
    exact: Option<CollatorBorrowed<'static>>,
    /// Blind to accents and letter case.
    letters: Option<CollatorBorrowed<'static>>,
}

type Weight = SmallVec<[u8; 16]>;

/// Makes keys that order nearly all texts as the locale does, letter by letter. A true sort key
/// costs several times what it does to prove an order.
struct RoughKeys<'a> {
    letters: Option<&'a CollatorBorrowed<'static>>,
    ascii: [Option<Weight>; 128],
    others: FxHashMap<char, Weight>,
    bytes: Vec<u8>,
}

impl RoughKeys<'_> {
    fn push_letter(&mut self, letter: char) {
        let weigh = || {
            let (mut weight, text) = (Vec::new(), letter.to_string());
            match self.letters {
                Some(letters) => _ = letters.write_sort_key_to(&text, &mut weight),
                None => weight = text.into_bytes(),
            }
            weight.into()
        };
        let weight = match self.ascii.get_mut(letter as usize) {
            Some(weight) => weight.get_or_insert_with(weigh),
            None => self.others.entry(letter).or_insert_with(weigh),
        };
        weight.iter().for_each(|byte| self.bytes.push(*byte));
    }

    /// Appends the key of `text` to `bytes`, and says where it is.
    fn add(&mut self, mut text: &str) -> std::ops::Range<usize> {
        let start = self.bytes.len();
        while let Some(letter) = text.chars().next() {
            let digits = text.bytes().take_while(u8::is_ascii_digit).count();
            if digits == 0 {
                self.push_letter(letter);
            } else {
                let number = text[..digits].trim_start_matches('0');
                self.push_letter('0');
                self.bytes.push(number.len().min(255) as u8);
                self.bytes.extend_from_slice(number.as_bytes());
            }
            text = &text[digits.max(letter.len_utf8())..];
        }
        start..self.bytes.len()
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
        let (ascii, others, bytes) = ([const { None }; 128], FxHashMap::default(), Vec::new());
        let mut keys = RoughKeys { letters: self.letters.as_ref(), ascii, others, bytes };
        let places: Vec<_> = texts.iter().map(|text| keys.add(text)).collect();
        let mut order: Vec<_> = (0..texts.len() as u32).map(|index| (0, index)).collect();
        sort_by_words(&mut order, 0, &|index, word| {
            let key = keys.bytes[places[index as usize].clone()].get(8 * word..).unwrap_or(&[]);
            let word = key.first_chunk().map_or_else(
                || (0..).zip(key).map(|(at, byte)| u64::from(*byte) << (56 - 8 * at)).sum(),
                |word| u64::from_be_bytes(*word),
            );
            if descending { !word } else { word }
        });
        let mut order: Vec<_> = order.into_iter().map(|(_, index)| index).collect();
        mend(&mut order, &|a, b| {
            directed(self.compare(texts[*a as usize], texts[*b as usize])).then(a.cmp(b))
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
        #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_sort_agrees_with_comparing_each_pair(
            texts in prop::collection::vec("(aaaaaaaaa)?[aAäÄchz0-2 _.เกカか日٣]{0,5}", 0..60),
            tag in prop::sample::select(&["en", "cs", "sv", "th", "ja"][..]),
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
