//! Builds a list, a row or a colour from a sequence or a tuple.

use std::sync::Arc;

use menuet_schema::model::{Cell, Cells, List, RowType, Type, Value, Variable};
use menuet_schema::{Color, limits};
use rustc_hash::FxHashMap;
use serde::ser::{Serialize, SerializeSeq, SerializeTuple, SerializeTupleStruct};

use super::fields::Fields;
use super::write::{Output, Purpose, Writer, Written};
use super::{Refusal, row_variable};

/// A guess at the mean length of a text in a row.
const LIKELY_TEXT_BYTES: usize = 12;

/// What a sequence or tuple is becoming.
pub(super) enum Sequence<'a> {
    /// A list or a colour. The writer's variable is that, or a row with no other field.
    Whole(Writer<'a>, Parts<'a>),
    Row(Fields<'a>),
}

pub(super) enum Parts<'a> {
    Rows(Rows<'a>),
    Channels(Vec<u8>),
}

pub(super) struct Rows<'a> {
    list: &'a Variable,
    shape: &'a Arc<RowType>,
    row: Box<Variable>,
    output: Box<Output>,
    length: usize,
}

impl<'a> Rows<'a> {
    fn new(list: &'a Variable, shape: &'a Arc<RowType>, length: usize) -> Result<Self, Refusal> {
        check_length(length)?;
        let mut cells = Cells::with_capacity(length * shape.fields.len());
        let texts = shape.fields.iter().filter(|field| field.default.as_text().is_some()).count();
        cells.reserve_text(length * texts * LIKELY_TEXT_BYTES);
        let output = Box::new(Output { purpose: Purpose::RowOfList, cells, ..Output::default() });
        Ok(Self { list, shape, row: row_variable(shape.clone()).into(), output, length: 0 })
    }

    #[inline(always)]
    fn push<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        check_length(self.length + 1)?;
        let writer = Writer { variable: &self.row, output: &mut self.output };
        if let Err(refusal) = value.serialize(writer) {
            // A game's `Serialize` may go on without this row.
            self.output.purpose = Purpose::RowOfList;
            let cells = &mut self.output.cells;
            cells.splice(self.length * self.shape.fields.len()..cells.len(), &[]);
            return Err(refusal.in_row(self.length));
        }
        self.length += 1;
        Ok(())
    }

    fn finish(self, outer: &mut Output) -> Value {
        let notes = &mut outer.notes;
        notes.append(self.output.notes);
        let list = List::of_cells(self.shape.clone(), self.output.cells, self.length);
        if let Some((first, second)) = rows_with_one_key(&list) {
            let (name, key) = (&self.list.name, Value::from(list.key(first)).describe());
            let note = || format!("rows {first} and {second} of `{name}` share a key, {key}");
            notes.add(self.list, note);
        }
        Value::List(Arc::new(list))
    }
}

impl<'a> Sequence<'a> {
    pub fn new(writer: Writer<'a>, length: usize) -> Result<Self, Refusal> {
        let target = writer.target();
        Ok(match (&target.ty, &writer.variable.ty) {
            (Type::List(shape), _) => {
                Self::Whole(writer, Parts::Rows(Rows::new(target, shape, length)?))
            }
            (other, Type::Row(shape)) if *other != Type::Color => {
                Self::Row(Fields::new(shape, writer.output))
            }
            _ => Self::Whole(writer, Parts::Channels(Vec::new())),
        })
    }

    #[inline(always)]
    fn push<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        match self {
            Self::Whole(_, Parts::Rows(rows)) => rows.push(value),
            Self::Whole(_, Parts::Channels(channels)) => push_channel(channels, value),
            Self::Row(fields) => fields.push(value),
        }
    }

    fn finish(self) -> Written {
        let (value, writer) = match self {
            Self::Row(fields) => return fields.finish(),
            Self::Whole(writer, Parts::Rows(rows)) => (rows.finish(writer.output), writer),
            Self::Whole(writer, Parts::Channels(channels)) => match channels[..] {
                [r, g, b] => (Value::Color(Color::rgb(r, g, b)), writer),
                [r, g, b, a] => (Value::Color(Color { r, g, b, a }), writer),
                _ => return Err(not_a_color()),
            },
        };
        writer.put_in_target(value)
    }
}

#[inline(never)]
fn push_channel<T: Serialize + ?Sized>(channels: &mut Vec<u8>, value: &T) -> Written {
    let channel = Output::of(value, &Variable::default(), Purpose::Channel);
    let channel = channel.ok().and_then(|it| u8::try_from(it.alone.as_integer()?).ok());
    channels.push(channel.filter(|_| channels.len() < 4).ok_or_else(not_a_color)?);
    Ok(())
}

macro_rules! sequences {
    ($($kind:ident $method:ident)*) => {$(
        impl $kind for Sequence<'_> {
            type Ok = ();
            type Error = Refusal;

            #[inline(always)]
            fn $method<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
                self.push(value)
            }

            fn end(self) -> Written {
                self.finish()
            }
        }
    )*};
}

sequences! {
    SerializeSeq serialize_element
    SerializeTuple serialize_element
    SerializeTupleStruct serialize_field
}

fn not_a_color() -> Refusal {
    Refusal::new("expected a colour: as a sequence, that is 3 or 4 integers from 0 to 255")
}

#[inline]
fn check_length(rows: usize) -> Written {
    if rows > limits::ROWS {
        return Err(Refusal::new(format_args!("more rows than the limit of {}", limits::ROWS)));
    }
    Ok(())
}

/// The first two rows that have the same key.
fn rows_with_one_key(list: &List) -> Option<(usize, usize)> {
    #[derive(PartialEq, Eq, Hash)]
    enum Key<'a> {
        Bool(bool),
        Number(u64),
        Text(&'a str),
        Color(Color),
    }
    let field = list.shape.key?;
    let keys = list.column(field);
    let mut last = f64::NEG_INFINITY;
    let ascends = |key| matches!(key, Cell::Number(key) if std::mem::replace(&mut last, key) < key);
    if list.column(field).all(ascends) {
        return None;
    }
    let mut seen = FxHashMap::with_capacity_and_hasher(list.len(), Default::default());
    keys.enumerate().find_map(|(index, key)| {
        let key = match key {
            Cell::Bool(flag) => Key::Bool(flag),
            // Adding zero turns -0 into 0.
            Cell::Number(number) => Key::Number((number + 0.0).to_bits().swap_bytes()),
            Cell::Text(text) => Key::Text(text),
            Cell::Color(color) => Key::Color(color),
            Cell::Nested(_) => return None,
        };
        Some((seen.insert(key, index)?, index))
    })
}
