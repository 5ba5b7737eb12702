//! Follows every reference, to find messages that dangle, loop or grow past a limit.

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::catalogue::{Catalogue, Entry, Part, Piece, Reference};
use crate::diagnostic::Fault;
use crate::{Rule, limits};

/// Fluent's formatter gives up, or panics, past this many placeables in one message.
const PLACEABLES: usize = 100;

/// Marks the parts that cannot be formatted, and gives each fault with the file that holds it.
pub(super) fn verify(catalogue: &mut Catalogue) -> Vec<(SmolStr, Fault)> {
    let has_placeables = |part: &Part| !matches!(&part.pieces[..], [Piece::Text(_)]);
    let mut entries: Vec<_> = catalogue.entries.iter().collect();
    entries.retain(|(_, entry)| {
        entry.parts.iter().any(has_placeables) || entry.source.len() > limits::TEXT_BYTES
    });
    entries.sort_unstable_by_key(|(_, entry)| &entry.location);
    let mut walk = Walk {
        catalogue,
        verdicts: FxHashMap::default(),
        faults: Vec::new(),
        blame: None,
        in_fallback: false,
    };
    let mut broken = Vec::new();
    for (name, entry) in entries {
        for (index, part) in entry.parts.iter().enumerate() {
            if walk.part(name, entry, part, 0).is_none() {
                broken.push((name.clone(), index));
            }
        }
    }
    let faults = walk.faults;
    for (name, index) in broken {
        catalogue.entries.entry(name).and_modify(|entry| entry.parts[index].is_sound = false);
    }
    faults
}

/// The most that formatting something can take.
#[derive(Clone, Copy, Default)]
struct Cost {
    placeables: usize,
    bytes: usize,
    depth: usize,
}

impl Cost {
    fn combine(self, other: Self, how: fn(usize, usize) -> usize) -> Self {
        Self {
            placeables: how(self.placeables, other.placeables),
            bytes: how(self.bytes, other.bytes),
            depth: self.depth.max(other.depth),
        }
    }
}

enum Verdict {
    Underway,
    Broken,
    Sound(Cost),
}

struct Walk<'a> {
    catalogue: &'a Catalogue,
    verdicts: FxHashMap<(&'a str, &'a str), Verdict>,
    faults: Vec<(SmolStr, Fault)>,
    /// The innermost entry underway that is this locale's own. A fallback is sound by itself.
    blame: Option<(&'a str, &'a Entry)>,
    /// The innermost entry underway is not this locale's own.
    in_fallback: bool,
}

impl<'a> Walk<'a> {
    fn part(
        &mut self,
        name: &'a str,
        entry: &'a Entry,
        part: &'a Part,
        depth: usize,
    ) -> Option<Cost> {
        let key = (name, part.attribute.as_str());
        match self.verdicts.get(&key) {
            _ if !part.is_sound => return None,
            Some(Verdict::Sound(cost)) => return Some(*cost),
            Some(Verdict::Broken) => return None,
            Some(Verdict::Underway) => return self.refuse(Rule::Cycle, "refers to itself"),
            None => {}
        }
        let outer = (self.blame, self.in_fallback);
        self.in_fallback = !self.catalogue.entries.contains_key(name);
        if !self.in_fallback {
            self.blame = Some((name, entry));
        }
        self.verdicts.insert(key, Verdict::Underway);
        let cost = self.pieces(&part.pieces, depth).and_then(|cost| self.afford(cost));
        self.verdicts.insert(key, cost.map_or(Verdict::Broken, Verdict::Sound));
        (self.blame, self.in_fallback) = outer;
        cost
    }

    fn afford(&mut self, cost: Cost) -> Option<Cost> {
        let excess = if cost.placeables > PLACEABLES {
            format!("expands to more placeables than the limit of {PLACEABLES}")
        } else if cost.bytes > limits::TEXT_BYTES {
            format!("expands to more text than the limit of {} KiB", limits::TEXT_BYTES >> 10)
        } else if cost.depth > limits::NESTING {
            format!("is nested deeper than the limit of {}", limits::NESTING)
        } else {
            return Some(cost);
        };
        self.refuse(Rule::Limit, &excess)
    }

    fn pieces(&mut self, pieces: &'a [Piece], depth: usize) -> Option<Cost> {
        let costs = pieces.iter().map(|piece| self.piece(piece, depth));
        total(costs, usize::saturating_add)
    }

    fn piece(&mut self, piece: &'a Piece, depth: usize) -> Option<Cost> {
        match piece {
            Piece::Text(text) => Some(Cost { bytes: text.len(), ..Cost::default() }),
            Piece::Variable(_) => Some(Cost::default()),
            Piece::Reference(reference) => self.reference(reference, depth),
            Piece::Placeable(_) if depth == limits::NESTING => {
                self.afford(Cost { depth: depth + 1, ..Cost::default() })
            }
            Piece::Placeable(inner) => {
                let cost = self.pieces(inner, depth + 1)?;
                Some(Cost { placeables: cost.placeables + 1, depth: cost.depth + 1, ..cost })
            }
            Piece::Variants(variants) => {
                total(variants.iter().map(|variant| self.pieces(variant, depth)), usize::max)
            }
        }
    }

    fn reference(&mut self, reference: &'a Reference, depth: usize) -> Option<Cost> {
        let Reference { name, attribute, span } = reference;
        let entry = self.catalogue.resolve(name);
        if let Some((entry, part)) = entry.zip(entry.and_then(|entry| entry.part(attribute))) {
            return self.part(name, entry, part, depth);
        }
        let message = match (entry, attribute.as_str()) {
            (None, _) => format!("`{name}` is not defined"),
            (Some(_), "") => format!("`{name}` has only attributes, and no text of its own"),
            (Some(_), _) => format!("`{name}` has no `.{attribute}`"),
        };
        let mut fault = Fault::new(Rule::UnknownName, *span, message);
        if entry.is_none() && !name.starts_with('-') {
            fault = fault.with_help(format!("for a variable, write `${name}`"));
        }
        if entry.is_none() && self.faults.len() < limits::FAULTS_PER_FILE {
            fault = fault.suggest(name, self.catalogue.entries.keys());
        }
        let (_, own) = self.blame?;
        // A fallback's reference has its place in another file.
        fault.span = if self.in_fallback { own.span } else { *span };
        self.faults.push((own.location.file.clone(), fault));
        None
    }

    fn refuse(&mut self, rule: Rule, what: &str) -> Option<Cost> {
        let (name, entry) = self.blame?;
        let fault = Fault::new(rule, entry.span, format!("`{name}` {what}"));
        self.faults.push((entry.location.file.clone(), fault));
        None
    }
}

/// Combines every cost, going on past a failure so that each fault is found.
fn total(
    costs: impl Iterator<Item = Option<Cost>>,
    how: fn(usize, usize) -> usize,
) -> Option<Cost> {
    let mut total = Some(Cost::default());
    for cost in costs {
        total = total.zip(cost).map(|(total, cost)| total.combine(cost, how));
    }
    total
}
