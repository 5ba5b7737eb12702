//! Builds rows, lists and colours from a serializer's parts.

use std::sync::Arc;

use menuet_schema::model::{List, Row, RowType, Type, Value, Variable};
use menuet_schema::{Color, limits};
use rustc_hash::FxHashMap;
use serde::ser::{
    Serialize, SerializeMap, SerializeSeq, SerializeStruct, SerializeTuple, SerializeTupleStruct,
};

use super::write::Writer;
use super::{Notes, Refusal, position_of, row_variable};

/// What a row gives once it is among its list's cells.
const APPENDED: Value = Value::Bool(true);

/// The rows of a list that is being made.
#[derive(Default)]
pub(super) struct Cells {
    values: Vec<Value>,
    /// The fields of the struct that the last row was made from, and the place of each in a row.
    names: Vec<(&'static str, Option<usize>)>,
}

/// A row being filled.
pub(super) struct Fields<'a> {
    shape: &'a Arc<RowType>,
    /// The list that it will end. With none, it is a value of its own.
    list: Option<&'a mut Cells>,
    own: Option<Box<Cells>>,
    /// Where its values start.
    start: usize,
    notes: &'a mut Notes,
    /// The field that a map's key named, or how many a struct or tuple has given.
    next: Option<usize>,
}

impl<'a> Fields<'a> {
    #[inline]
    pub fn new(shape: &'a Arc<RowType>, list: Option<&'a mut Cells>, notes: &'a mut Notes) -> Self {
        let start = list.as_ref().map_or(0, |cells| cells.values.len());
        Self { shape, list, own: None, start, notes, next: Some(0) }
    }

    #[inline(always)]
    fn cells(&mut self) -> &mut Cells {
        match &mut self.list {
            Some(cells) => cells,
            None => self.own.get_or_insert_default(),
        }
    }

    /// The cells, once each field before `end` has a value.
    #[inline(never)]
    fn filled_to(&mut self, end: usize) -> &mut Vec<Value> {
        let (fields, start) = (&self.shape.fields[..end], self.start);
        let cells = &mut self.cells().values;
        cells.extend(fields.iter().skip(cells.len() - start).map(|field| field.default.clone()));
        cells
    }

    fn position(&self, name: &str) -> Option<usize> {
        position_of(name, self.shape.fields.iter().map(|field| field.name.as_str()))
    }

    #[inline(never)]
    fn learn_position(&mut self, name: &'static str, given: usize) -> Option<usize> {
        let position = self.position(name);
        let names = &mut self.cells().names;
        names.truncate(given);
        names.push((name, position));
        position
    }

    #[inline(always)]
    fn fill<T: Serialize + ?Sized>(&mut self, index: usize, value: &T) -> Result<(), Refusal> {
        let field = &self.shape.fields[index];
        let value = value.serialize(Writer::new(field, self.notes));
        let (value, at) = (value.map_err(|it| it.in_field(&field.name))?, self.start + index);
        match &mut self.cells().values {
            cells if cells.len() == at => cells.push(value),
            _ => self.filled_to(index + 1)[at] = value,
        }
        Ok(())
    }

    #[inline(always)]
    fn finish(mut self) -> Result<Value, Refusal> {
        let width = self.shape.fields.len();
        if self.list.as_ref().is_none_or(|cells| cells.values.len() < self.start + width) {
            self.filled_to(width);
        }
        let row = |own: Box<Cells>| Row { shape: self.shape.clone(), values: own.values.into() };
        Ok(self.own.map_or(APPENDED, |own| Value::Row(row(own))))
    }
}

impl SerializeStruct for Fields<'_> {
    type Ok = Value;
    type Error = Refusal;

    #[inline(always)]
    fn serialize_field<T: Serialize + ?Sized>(
        &mut self,
        name: &'static str,
        value: &T,
    ) -> Result<(), Refusal> {
        // Each row mostly gives the very names that the last did, which spares a search for them.
        let given = self.next.unwrap_or(0);
        self.next = Some(given + 1);
        let position = match self.cells().names.get(given) {
            Some((known, position)) if std::ptr::eq(*known, name) => *position,
            _ => self.learn_position(name, given),
        };
        let Some(index) = position else { return Ok(()) };
        self.fill(index, value)
    }

    #[inline(always)]
    fn end(self) -> Result<Value, Refusal> {
        self.finish()
    }
}

impl SerializeMap for Fields<'_> {
    type Ok = Value;
    type Error = Refusal;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Refusal> {
        let name = key.serialize(Writer::new(&Variable::default(), &mut Notes::default()));
        self.next = name.ok().and_then(|name| self.position(&name.to_text()));
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Refusal> {
        self.next.take().map_or(Ok(()), |index| self.fill(index, value))
    }

    fn end(self) -> Result<Value, Refusal> {
        self.finish()
    }
}

/// What a sequence or tuple is becoming.
pub(super) enum Sequence<'a> {
    List {
        variable: &'a Variable,
        shape: &'a Arc<RowType>,
        row: Box<Variable>,
        cells: Cells,
        length: usize,
        notes: &'a mut Notes,
    },
    /// Fields in the order declared.
    Row(Fields<'a>),
    /// The only field of a row, which is itself a list or a colour.
    OnlyField(&'a Arc<RowType>, Box<Sequence<'a>>),
    Channels(Vec<u8>),
}

impl<'a> Sequence<'a> {
    pub fn new(
        variable: &'a Variable,
        length: usize,
        notes: &'a mut Notes,
    ) -> Result<Self, Refusal> {
        Ok(match &variable.ty {
            Type::List(shape) => {
                check_length(length)?;
                let (row, cells) = (
                    row_variable(shape.clone()).into(),
                    Cells {
                        values: Vec::with_capacity(length * shape.fields.len()),
                        names: Vec::new(),
                    },
                );
                Self::List { variable, shape, row, cells, length: 0, notes }
            }
            Type::Row(shape) => match &shape.fields[..] {
                [only @ Variable { ty: Type::List(_) | Type::Color, .. }] => {
                    Self::OnlyField(shape, Self::new(only, length, notes)?.into())
                }
                _ => Self::Row(Fields::new(shape, None, notes)),
            },
            _ => Self::Channels(Vec::new()),
        })
    }

    fn push<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Refusal> {
        match self {
            Self::List { row, cells, length, notes, .. } => {
                check_length(*length + 1)?;
                let written = value.serialize(Writer::new(row, notes).appending_to(cells));
                if let Value::Row(row) = written.map_err(|refusal| refusal.in_row(*length))? {
                    cells.values.extend_from_slice(&row.values);
                }
                *length += 1;
            }
            Self::Row(fields) => {
                let index = fields.next.filter(|index| *index < fields.shape.fields.len());
                let index =
                    index.ok_or_else(|| Refusal::new("more values than a row has fields"))?;
                fields.next = Some(index + 1);
                fields.fill(index, value)?;
            }
            Self::OnlyField(_, inner) => inner.push(value)?,
            Self::Channels(channels) => {
                let (any, mut notes) = (Variable::default(), Notes::default());
                let channel = value.serialize(Writer::new(&any, &mut notes).integers_only()).ok();
                let channel = channel.and_then(|it| u8::try_from(it.as_integer()?).ok());
                channels.push(channel.filter(|_| channels.len() < 4).ok_or_else(not_a_color)?);
            }
        }
        Ok(())
    }

    fn finish(self) -> Result<Value, Refusal> {
        match self {
            Self::List { variable, shape, cells, length, notes, .. } => {
                let list = List::of_cells(shape.clone(), cells.values, length);
                if let Some((first, second)) = rows_with_one_key(&list) {
                    let (name, key) = (&variable.name, list.key(first).describe());
                    let note =
                        || format!("rows {first} and {second} of `{name}` share a key, {key}");
                    notes.add(variable, note);
                }
                Ok(Value::List(Arc::new(list)))
            }
            Self::Row(fields) => fields.finish(),
            Self::OnlyField(shape, inner) => {
                Ok(Value::Row(Row { shape: shape.clone(), values: Arc::new([inner.finish()?]) }))
            }
            Self::Channels(channels) => match channels[..] {
                [r, g, b] => Ok(Value::Color(Color::rgb(r, g, b))),
                [r, g, b, a] => Ok(Value::Color(Color { r, g, b, a })),
                _ => Err(not_a_color()),
            },
        }
    }
}

macro_rules! sequences {
    ($($kind:ident $method:ident)*) => {$(
        impl $kind for Sequence<'_> {
            type Ok = Value;
            type Error = Refusal;

            fn $method<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Refusal> {
                self.push(value)
            }

            fn end(self) -> Result<Value, Refusal> {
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
fn check_length(rows: usize) -> Result<(), Refusal> {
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
    let keys = list.rows().map(|row| &row[field]);
    let ascend =
        |a: &&Value, b: &&Value| matches!((a, b), (Value::Number(a), Value::Number(b)) if a < b);
    if keys.clone().is_sorted_by(ascend) {
        return None;
    }
    let mut seen = FxHashMap::with_capacity_and_hasher(list.len(), Default::default());
    keys.enumerate().find_map(|(index, key)| {
        let key = match key {
            Value::Bool(flag) => Key::Bool(*flag),
            // Adding zero turns -0 into 0.
            Value::Number(number) => Key::Number((number + 0.0).to_bits().swap_bytes()),
            Value::Text(text) => Key::Text(text),
            Value::Color(color) => Key::Color(*color),
            Value::List(_) | Value::Row(_) => return None,
        };
        Some((seen.insert(key, index)?, index))
    })
}
