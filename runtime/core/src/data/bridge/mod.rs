//! Between the game's serde types and declared data.

mod fields;
mod read;
mod sequence;
#[cfg(test)]
mod tests;
mod write;

use std::fmt;
use std::sync::Arc;

use menuet_schema::model::{Mismatch, RowType, Type, Value, Variable};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// `value` as `variable` would hold it. `notes` gains what the game should hear of: text that was
/// cut at the limit, and rows that share a key.
pub(crate) fn to_value(
    value: &(impl Serialize + ?Sized),
    variable: &Variable,
    notes: &mut Vec<String>,
) -> Result<Value, Refusal> {
    let output = write::Output::of(value, variable, write::Purpose::Alone)?;
    notes.extend(output.notes.0.into_iter().map(|(_, text)| text));
    Ok(output.alone)
}

/// `value` as one row of `shape`.
pub(crate) fn to_row(
    value: &(impl Serialize + ?Sized),
    shape: &Arc<RowType>,
    notes: &mut Vec<String>,
) -> Result<Arc<[Value]>, Refusal> {
    to_value(value, &row_variable(shape.clone()), notes).and_then(row_values)
}

/// `value` as one of the game's types.
pub(crate) fn from_value<T: DeserializeOwned>(value: &Value) -> Result<T, Refusal> {
    T::deserialize(read::Reader(value))
}

fn row_variable(shape: Arc<RowType>) -> Variable {
    let ty = Type::Row(shape);
    Variable { default: ty.zero(), ty, ..Variable::default() }
}

fn row_values(value: Value) -> Result<Arc<[Value]>, Refusal> {
    match value {
        Value::Row(row) => Ok(row.values),
        other => Err(Mismatch::new("a row", &other).into()),
    }
}

/// The place of `name` among `names`. Failing an exact match, letter case, `-` and `_` are ignored,
/// so that `play_time`, `PlayTime` and `play-time` are one name.
fn position_of<'a>(name: &str, names: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|byte| !b"-_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
    }
    let exact = names.clone().position(|other| other == name);
    exact.or_else(|| names.into_iter().position(|other| letters(other).eq(letters(name))))
}

/// One note for each declaration, however many rows show its fault.
#[derive(Default)]
struct Notes(Vec<(usize, String)>);

impl Notes {
    fn add(&mut self, about: &Variable, text: impl FnOnce() -> String) {
        self.add_about(std::ptr::from_ref(about).addr(), text);
    }

    fn append(&mut self, others: Self) {
        others.0.into_iter().for_each(|(identity, text)| self.add_about(identity, || text));
    }

    fn add_about(&mut self, identity: usize, text: impl FnOnce() -> String) {
        if self.0.iter().all(|(other, _)| *other != identity) {
            self.0.push((identity, text()));
        }
    }
}

/// Why a value does not fit. It is boxed to keep small the result of every value that does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal(pub Box<Fault>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    /// Where, below the variable: `[3].name`, or nothing for the variable itself.
    pub path: String,
    pub reason: String,
}

impl Refusal {
    #[cold]
    fn new(reason: impl fmt::Display) -> Self {
        Self(Box::new(Fault { path: String::new(), reason: reason.to_string() }))
    }

    #[cold]
    fn in_row(mut self, index: usize) -> Self {
        self.0.path.insert_str(0, &format!("[{index}]"));
        self
    }

    #[cold]
    fn in_field(mut self, name: &str) -> Self {
        self.0.path.insert_str(0, &format!(".{name}"));
        self
    }
}

impl From<Mismatch> for Refusal {
    fn from(mismatch: Mismatch) -> Self {
        Self::new(mismatch)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Fault { path, reason } = &*self.0;
        write!(f, "{path}{}{reason}", if path.is_empty() { "" } else { ": " })
    }
}

impl std::error::Error for Refusal {}

impl serde::ser::Error for Refusal {
    fn custom<T: fmt::Display>(reason: T) -> Self {
        Self::new(reason)
    }
}

impl serde::de::Error for Refusal {
    fn custom<T: fmt::Display>(reason: T) -> Self {
        Self::new(reason)
    }
}
