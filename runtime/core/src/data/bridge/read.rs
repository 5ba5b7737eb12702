//! A deserializer over a value.

use menuet_schema::model::{List, Row, Value};
use serde::de::value::SeqDeserializer;
use serde::de::{DeserializeSeed, Deserializer, IntoDeserializer, MapAccess, SeqAccess, Visitor};

use super::{Refusal, position_of};

type Names = &'static [&'static str];

#[derive(Clone, Copy)]
pub(super) struct Reader<'a>(pub &'a Value);

impl Reader<'_> {
    /// Where a plain value is wanted, a row of one field gives that field.
    fn plain(self) -> Self {
        match self.0 {
            Value::Row(row) if row.values.len() == 1 => Self(&row.values[0]),
            _ => self,
        }
    }

    /// A choice is text even when its words are numbers, as in `choice fps 30 60`.
    fn number<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let number = self.plain().0.as_text().and_then(|text| text.parse::<f64>().ok());
        let number = number.filter(|number| number.is_finite()).map(Value::Number);
        number.as_ref().map_or(self.plain(), Reader).deserialize_any(visitor)
    }
}

macro_rules! forward {
    (|$reader:ident, $visitor:ident| $how:expr => $($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, $visitor: V) -> Result<V::Value, Refusal> {
            let $reader = self;
            $how
        }
    )*};
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Refusal;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        match self.0 {
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Number(number) => match self.0.as_integer() {
                Some(integer) => visitor.visit_i64(integer),
                None => visitor.visit_f64(*number),
            },
            Value::Text(text) => visitor.visit_str(text),
            Value::Color(color) => visitor.visit_string(color.to_string()),
            Value::List(list) => visitor.visit_seq(Rows { list, next: 0 }),
            Value::Row(row) => visitor.visit_map(Fields { row, wanted: &[], next: 0 }),
        }
    }

    forward! { |reader, visitor| reader.number(visitor) =>
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_i128
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_u128
        deserialize_f32 deserialize_f64
    }
    forward! { |reader, visitor| reader.plain().deserialize_any(visitor) =>
        deserialize_bool deserialize_char deserialize_str deserialize_string deserialize_seq
        deserialize_bytes deserialize_byte_buf deserialize_identifier
    }
    forward! { |reader, visitor| reader.deserialize_any(visitor) => deserialize_map }
    forward! { |reader, visitor| visitor.visit_some(reader) => deserialize_option }
    forward! { |_reader, visitor| visitor.visit_unit() => deserialize_unit deserialize_ignored_any }

    fn deserialize_unit_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        visitor.visit_unit()
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        match (self.0, self.plain().0) {
            (_, Value::Color(color)) if length >= 3 => {
                let channels = [color.r, color.g, color.b, color.a].into_iter().take(length);
                visitor.visit_seq(SeqDeserializer::new(channels))
            }
            (Value::Row(row), _) => visitor.visit_seq(Fields { row, wanted: &[], next: 0 }),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        wanted: Names,
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        match self.0 {
            Value::Row(row) => visitor.visit_map(Fields { row, wanted, next: 0 }),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: Names,
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        match self.plain().0 {
            Value::Text(word) => visitor.visit_enum(spelled(word, variants).into_deserializer()),
            _ => self.deserialize_any(visitor),
        }
    }
}

/// `name` as the game's type spells it.
fn spelled(name: &str, names: Names) -> &str {
    position_of(name, names.iter().copied()).map_or(name, |place| names[place])
}

struct Rows<'a> {
    list: &'a List,
    next: usize,
}

impl<'de> SeqAccess<'de> for Rows<'_> {
    type Error = Refusal;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Refusal> {
        let index = self.next;
        self.next += 1;
        let read = |row| seed.deserialize(Reader(&Value::Row(row)));
        self.list.row(index).map(read).transpose().map_err(|refusal| refusal.in_row(index))
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.list.len().saturating_sub(self.next))
    }
}

struct Fields<'a> {
    row: &'a Row,
    wanted: Names,
    next: usize,
}

impl<'de> SeqAccess<'de> for Fields<'_> {
    type Error = Refusal;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Refusal> {
        let next = self.row.shape.fields.get(self.next).zip(self.row.values.get(self.next));
        let Some((field, value)) = next else { return Ok(None) };
        self.next += 1;
        seed.deserialize(Reader(value)).map(Some).map_err(|refusal| refusal.in_field(&field.name))
    }
}

impl<'de> MapAccess<'de> for Fields<'_> {
    type Error = Refusal;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Refusal> {
        let name = self.row.shape.fields.get(self.next).map(|it| spelled(&it.name, self.wanted));
        name.map(|name| seed.deserialize(name.into_deserializer())).transpose()
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<T::Value, Refusal> {
        self.next_element_seed(seed)?.ok_or_else(|| Refusal::new("a field has no value"))
    }
}
