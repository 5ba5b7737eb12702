//! A serializer that makes the value of one declared variable.

use std::fmt::Display;
use std::sync::Arc;

use menuet_schema::limits;
use menuet_schema::model::{Row, Type, Value, Variable};
use serde::ser::{Impossible, Serialize, Serializer};
use smol_str::{SmolStr, format_smolstr};

use super::compound::{Cells, Fields, Sequence};
use super::{Notes, Refusal, position_of};

type Written = Result<Value, Refusal>;

pub(super) struct Writer<'a> {
    variable: &'a Variable,
    notes: &'a mut Notes,
    takes_floats: bool,
    /// For a list's row, where a struct's values go.
    cells: Option<&'a mut Cells>,
}

impl<'a> Writer<'a> {
    #[inline]
    pub fn new(variable: &'a Variable, notes: &'a mut Notes) -> Self {
        Self { variable, notes, takes_floats: true, cells: None }
    }

    /// For a list's row. A struct or map is appended to `cells` with no row made of it first.
    #[inline]
    pub fn appending_to(self, cells: &'a mut Cells) -> Self {
        Self { cells: Some(cells), ..self }
    }

    /// For a colour's channel, where 1.0 would mean full and not 1 in 255.
    pub fn integers_only(self) -> Self {
        Self { takes_floats: false, ..self }
    }

    /// What a plain value fills: the variable, or the only field of a row.
    fn target(&self) -> &'a Variable {
        match &self.variable.ty {
            Type::Row(shape) if shape.fields.len() == 1 => &shape.fields[0],
            _ => self.variable,
        }
    }

    #[inline(always)]
    fn plain(self, value: Value) -> Written {
        if self.variable.holds_as_is(&value) { Ok(value) } else { self.converted(value) }
    }

    #[inline(never)]
    fn converted(self, value: Value) -> Written {
        let value = self.target().admit(value)?;
        Ok(match &self.variable.ty {
            Type::Row(shape) => Value::Row(Row { shape: shape.clone(), values: Arc::new([value]) }),
            _ => value,
        })
    }

    #[inline]
    fn integer<N: TryInto<i64> + Display + Copy>(self, integer: N) -> Written {
        let exact = -Value::MAX_INTEGER..=Value::MAX_INTEGER;
        match integer.try_into() {
            Ok(integer) if exact.contains(&integer) => self.plain((integer as f64).into()),
            _ => Err(Refusal::new(format_args!(
                "the integer {integer} is past the limit of 2^53, and would be rounded: use a string"
            ))),
        }
    }

    #[cold]
    fn cut<'t>(&mut self, text: &'t str) -> &'t str {
        let (target, limit) = (self.target(), limits::TEXT_BYTES >> 10);
        let note = || format!("text in `{}` was cut at the limit of {limit} KiB", target.name);
        self.notes.add(target, note);
        &text[..text.floor_char_boundary(limits::TEXT_BYTES)]
    }

    fn refuse<T>(&self, found: impl Display) -> Result<T, Refusal> {
        Err(Refusal::new(format_args!("expected {}, found {found}", self.target().ty)))
    }

    fn refuse_variant<T>(&self, name: &str, variant: &str) -> Result<T, Refusal> {
        self.refuse(format_args!("`{name}::{variant}`, a variant that holds data"))
    }
}

macro_rules! integers {
    ($($method:ident $integer:ty)*) => {$(
        #[inline]
        fn $method(self, integer: $integer) -> Written {
            self.integer(integer)
        }
    )*};
}

impl<'a> Serializer for Writer<'a> {
    type Ok = Value;
    type Error = Refusal;
    type SerializeSeq = Sequence<'a>;
    type SerializeTuple = Sequence<'a>;
    type SerializeTupleStruct = Sequence<'a>;
    type SerializeMap = Fields<'a>;
    type SerializeStruct = Fields<'a>;
    type SerializeTupleVariant = Impossible<Value, Refusal>;
    type SerializeStructVariant = Impossible<Value, Refusal>;

    integers! {
        serialize_i8 i8 serialize_i16 i16 serialize_i32 i32 serialize_i64 i64 serialize_i128 i128
        serialize_u8 u8 serialize_u16 u16 serialize_u32 u32 serialize_u64 u64 serialize_u128 u128
    }

    fn serialize_bool(self, flag: bool) -> Written {
        self.plain(flag.into())
    }

    fn serialize_f32(self, number: f32) -> Written {
        // By way of its shortest digits, so that 0.1 is not 0.10000000149.
        let short = (number.fract() != 0.0).then(|| format_smolstr!("{number}").parse().ok());
        self.serialize_f64(short.flatten().unwrap_or(number.into()))
    }

    fn serialize_f64(self, number: f64) -> Written {
        if !self.takes_floats {
            self.refuse("a float")
        } else if !number.is_finite() {
            self.refuse(format_args!("{number}, which is not finite"))
        } else {
            self.plain(number.into())
        }
    }

    fn serialize_char(self, character: char) -> Written {
        self.serialize_str(character.encode_utf8(&mut [0; 4]))
    }

    #[inline]
    fn serialize_str(mut self, text: &str) -> Written {
        let kept = if text.len() > limits::TEXT_BYTES { self.cut(text) } else { text };
        self.plain(Value::Text(SmolStr::new(kept)))
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Written {
        self.collect_seq(bytes)
    }

    fn serialize_none(self) -> Written {
        Ok(self.variable.default.clone())
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Written {
        self.serialize_none()
    }

    fn serialize_unit_struct(self, _: &str) -> Written {
        self.serialize_none()
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &'static str) -> Written {
        let Type::Choice(choices) = &self.target().ty else { return self.serialize_str(variant) };
        let place = position_of(variant, choices.iter().map(|choice| choice.as_str()));
        self.serialize_str(place.map_or(variant, |place| &choices[place]))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T>(self, name: &str, _: u32, variant: &str, _: &T) -> Written
    where
        T: Serialize + ?Sized,
    {
        self.refuse_variant(name, variant)
    }

    fn serialize_seq(self, length: Option<usize>) -> Result<Sequence<'a>, Refusal> {
        match &self.variable.ty {
            Type::List(_) | Type::Row(_) | Type::Color => {
                Sequence::new(self.variable, length.unwrap_or(0), self.notes)
            }
            _ => self.refuse("a sequence"),
        }
    }

    fn serialize_tuple(self, length: usize) -> Result<Sequence<'a>, Refusal> {
        self.serialize_seq(Some(length))
    }

    fn serialize_tuple_struct(self, _: &str, length: usize) -> Result<Sequence<'a>, Refusal> {
        self.serialize_seq(Some(length))
    }

    fn serialize_tuple_variant(
        self,
        name: &str,
        _: u32,
        variant: &str,
        _: usize,
    ) -> Result<Self::SerializeTupleVariant, Refusal> {
        self.refuse_variant(name, variant)
    }

    #[inline]
    fn serialize_map(self, _: Option<usize>) -> Result<Fields<'a>, Refusal> {
        match &self.variable.ty {
            Type::Row(shape) => Ok(Fields::new(shape, self.cells, self.notes)),
            _ => self.refuse("a struct or map"),
        }
    }

    #[inline]
    fn serialize_struct(self, _: &str, _: usize) -> Result<Fields<'a>, Refusal> {
        self.serialize_map(None)
    }

    fn serialize_struct_variant(
        self,
        name: &str,
        _: u32,
        variant: &str,
        _: usize,
    ) -> Result<Self::SerializeStructVariant, Refusal> {
        self.refuse_variant(name, variant)
    }
}
