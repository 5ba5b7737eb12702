//! The name that a misspelt one was meant to be.

const LONGEST_NAME: usize = 128;
const MOST_EDITS: usize = 3;
const MOST_CANDIDATES: usize = 10_000;
const MOST_COMPARISONS: usize = 500;

/// The candidate that `name` is most likely a slip for, if any is close. The cost is bounded,
/// whatever the length of the names and the number of candidates.
pub fn nearest<S: AsRef<str>>(name: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    if name.is_empty() || name.len() > LONGEST_NAME {
        return None;
    }
    let folded = fold(name);
    let length = folded.chars().count();
    let allowed = (length.div_ceil(3)).min(MOST_EDITS).min(length.saturating_sub(1));
    let mut comparisons = 0;
    let mut distance = |candidate: &str| {
        if candidate == name || candidate.len() > LONGEST_NAME {
            return None;
        }
        let candidate = fold(candidate);
        if candidate == folded {
            return Some(0);
        }
        // An edit adds at most one character and takes away at most one.
        let unshared = (alphabet(&candidate) ^ alphabet(&folded)).count_ones() as usize;
        let may_be_near =
            candidate.chars().count().abs_diff(length) <= allowed && unshared <= 2 * allowed;
        if may_be_near && comparisons < MOST_COMPARISONS {
            comparisons += 1;
            let edits = strsim::osa_distance(&folded, &candidate);
            // Two edits make any short word out of any other.
            if edits <= allowed && (edits == 1 || edits * 2 < length) {
                return Some(edits);
            }
        }
        (is_part(&folded, &candidate) || is_part(&candidate, &folded)).then_some(MOST_EDITS + 1)
    };
    candidates
        .into_iter()
        .take(MOST_CANDIDATES)
        .filter_map(|candidate| Some((distance(candidate.as_ref())?, candidate)))
        .min_by(|a, b| (a.0, a.1.as_ref()).cmp(&(b.0, b.1.as_ref())))
        .map(|(_, candidate)| candidate)
}

pub(super) fn fold(name: &str) -> String {
    name.to_lowercase().replace('_', "-")
}

fn alphabet(name: &str) -> u128 {
    name.chars().fold(0, |set, character| set | 1 << (character as u32 % 128))
}

/// Whether `part` is the first or last words of `whole`, as `size` is of `font-size`.
fn is_part(part: &str, whole: &str) -> bool {
    const JOINERS: [char; 3] = ['-', '.', '/'];
    part.len() > 2
        && (whole.strip_suffix(part).is_some_and(|rest| rest.ends_with(JOINERS))
            || whole.strip_prefix(part).is_some_and(|rest| rest.starts_with(JOINERS)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_slips_and_nothing_far() {
        let names = ["button", "label", "font-size", "row", "x", "audio.volume", "icons/A.png"];
        for (written, meant) in [
            ("buton", Some("button")),
            ("lable", Some("label")),
            ("BUTTON", Some("button")),
            ("font_size", Some("font-size")),
            ("size", Some("font-size")),
            ("volume", Some("audio.volume")),
            ("icons/a.png", Some("icons/A.png")),
            ("rwo", Some("row")),
            ("y", None),
            ("banana", None),
            ("button", None),
        ] {
            assert_eq!(nearest(written, names), meant, "{written}");
        }
    }

    #[test]
    fn ends_on_endless_candidates_and_huge_names() {
        assert_eq!(nearest("nam-0", (0..).map(|n| format!("name-{n}"))).unwrap(), "name-0");
        assert_eq!(nearest(&"a".repeat(1 << 20), ["a".repeat((1 << 20) + 1)]), None);
    }
}
