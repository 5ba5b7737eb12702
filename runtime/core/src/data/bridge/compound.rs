//! Builds rows, lists and colours from a serializer's parts.

use std::sync::Arc;

use menuet_schema::model::{List, Row, RowType, Type, Value, Variable};
use menuet_schema::{Color, limits};
use rustc_hash::FxHashMap;
use serde::ser::{
    Serialize, SerializeMap, SerializeSeq, SerializeStruct, SerializeTuple, SerializeTupleStruct,
};

use super::write::Writer;
use super::{Notes, Refusal, position_of, row_values, row_variable};

/// A row being filled.
pub(super) struct Fields<'a> {
    shape: &'a Arc<RowType>,
    values: Arc<[Value]>,
    notes: &'a mut Notes,
    /// The field that a map's key named, or that a struct or tuple has reached.
    next: Option<usize>,
}

impl<'a> Fields<'a> {
    pub fn new(shape: &'a Arc<RowType>, notes: &'a mut Notes) -> Self {
        Self { shape, values: shape.defaults(), notes, next: Some(0) }
    }

    fn position(&self, name: &str) -> Option<usize> {
        position_of(name, self.shape.fields.iter().map(|field| field.name.as_str()))
    }

    fn fill<T: Serialize + ?Sized>(&mut self, index: usize, value: &T) -> Result<(), Refusal> {
        let field = &self.shape.fields[index];
        let value = value.serialize(Writer::new(field, self.notes));
        Arc::make_mut(&mut self.values)[index] = value.map_err(|it| it.in_field(&field.name))?;
        Ok(())
    }

    fn finish(self) -> Result<Value, Refusal> {
        Ok(Value::Row(Row { shape: self.shape.clone(), values: self.values }))
    }
}

impl SerializeStruct for Fields<'_> {
    type Ok = Value;
    type Error = Refusal;

    fn serialize_field<T: Serialize + ?Sized>(
        &mut self,
        name: &str,
        value: &T,
    ) -> Result<(), Refusal> {
        // Fields mostly come in the order declared, which spares a search for each of them.
        let is_alike = |(declared, given)| declared == given || (declared, given) == (b'-', b'_');
        let expected = self.next.filter(|next| {
            self.shape.fields.get(*next).is_some_and(|field| {
                field.name.len() == name.len() && field.name.bytes().zip(name.bytes()).all(is_alike)
            })
        });
        let Some(index) = expected.or_else(|| self.position(name)) else { return Ok(()) };
        self.next = Some(index + 1);
        self.fill(index, value)
    }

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
        row: Box<Variable>,
        list: List,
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
                let list = List { shape: shape.clone(), rows: Vec::with_capacity(length) };
                Self::List { variable, row: row_variable(shape.clone()).into(), list, notes }
            }
            Type::Row(shape) => match &shape.fields[..] {
                [only @ Variable { ty: Type::List(_) | Type::Color, .. }] => {
                    Self::OnlyField(shape, Self::new(only, length, notes)?.into())
                }
                _ => Self::Row(Fields::new(shape, notes)),
            },
            _ => Self::Channels(Vec::new()),
        })
    }

    fn push<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Refusal> {
        match self {
            Self::List { row, list, notes, .. } => {
                let index = list.rows.len();
                check_length(index + 1)?;
                let row = value.serialize(Writer::new(row, notes)).and_then(row_values);
                list.rows.push(row.map_err(|refusal| refusal.in_row(index))?);
            }
            Self::Row(fields) => {
                let index = fields.next.filter(|index| *index < fields.values.len());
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
            Self::List { variable, list, notes, .. } => {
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
    let keys = list.rows.iter().filter_map(|row| row.get(field));
    let ascend =
        |a: &&Value, b: &&Value| matches!((a, b), (Value::Number(a), Value::Number(b)) if a < b);
    if keys.clone().is_sorted_by(ascend) {
        return None;
    }
    let mut seen = FxHashMap::with_capacity_and_hasher(list.rows.len(), Default::default());
    keys.enumerate().find_map(|(index, key)| {
        let key = match key {
            Value::Bool(flag) => Key::Bool(*flag),
            // Adding zero turns -0 into 0.
            Value::Number(number) => Key::Number((number + 0.0).to_bits()),
            Value::Text(text) => Key::Text(text),
            Value::Color(color) => Key::Color(*color),
            Value::List(_) | Value::Row(_) => return None,
        };
        Some((seen.insert(key, index)?, index))
    })
}
