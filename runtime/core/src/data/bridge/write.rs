//! A serializer that makes the value of one declared variable.

use std::fmt::Display;
use std::sync::Arc;

use menuet_schema::limits;
use menuet_schema::model::{Cell, Cells, Row, Type, Value, Variable};
use serde::ser::{Impossible, Serialize, Serializer};
use smol_str::format_smolstr;

use super::fields::Fields;
use super::sequence::Sequence;
use super::{Notes, Refusal, position_of};

pub(super) type Written = Result<(), Refusal>;

/// What the next value is for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Purpose {
    #[default]
    Alone,
    Field,
    /// A list's row, whose values go among the cells with no row made of them first.
    RowOfList,
    /// A colour's channel, where 1.0 would mean full and not 1 in 255.
    Channel,
}

/// Where a serializer's values go. To give each one back would cost more than all else.
#[derive(Default)]
pub(super) struct Output {
    pub purpose: Purpose,
    /// The fields of the rows so far.
    pub cells: Cells,
    /// The fields of the struct that the last row was made from, and the place of each in a row.
    pub names: Vec<(&'static str, Option<usize>)>,
    /// A value that is no part of a row.
    pub alone: Value,
    pub notes: Notes,
}

impl Output {
    /// It has `value`, as `variable` would hold it, in `alone`.
    pub fn of(
        value: &(impl Serialize + ?Sized),
        variable: &Variable,
        purpose: Purpose,
    ) -> Result<Self, Refusal> {
        let mut output = Self { purpose, ..Self::default() };
        value.serialize(Writer { variable, output: &mut output })?;
        Ok(output)
    }
}

/// Two words, so that it is passed in registers.
pub(super) struct Writer<'a> {
    pub variable: &'a Variable,
    pub output: &'a mut Output,
}

impl<'a> Writer<'a> {
    /// Appends a value that the variable admits.
    #[inline(always)]
    pub fn put(self, cell: Cell) -> Written {
        match self.output.purpose {
            Purpose::Field => self.output.cells.push(cell),
            _ => self.put_whole(cell),
        }
        Ok(())
    }

    #[inline(never)]
    fn put_whole(self, cell: Cell) {
        match cell {
            Cell::Nested(Value::Row(row)) if self.output.purpose == Purpose::RowOfList => {
                self.output.cells.extend(row.values.iter().map(Cell::from))
            }
            _ => self.output.alone = cell.into(),
        }
    }

    /// What a plain value fills: the variable, or the only field of a row.
    #[inline]
    pub fn target(&self) -> &'a Variable {
        match &self.variable.ty {
            Type::Row(shape) if shape.fields.len() == 1 => &shape.fields[0],
            _ => self.variable,
        }
    }

    #[inline(never)]
    fn converted(self, value: Value) -> Written {
        let value = self.target().admit(value)?;
        self.put_in_target(value)
    }

    /// Appends a value that the [`target`](Self::target) admits.
    pub fn put_in_target(self, value: Value) -> Written {
        let value = match &self.variable.ty {
            Type::Row(shape) => Value::Row(Row { shape: shape.clone(), values: Arc::new([value]) }),
            _ => value,
        };
        self.put((&value).into())
    }

    #[inline(always)]
    fn number(self, number: f64) -> Written {
        if !self.variable.holds_number(number) {
            return self.converted(number.into());
        }
        self.put(Cell::Number(number))
    }

    #[inline(always)]
    fn integer<N: TryInto<i64> + Display + Copy>(self, integer: N) -> Written {
        let exact = -Value::MAX_INTEGER..=Value::MAX_INTEGER;
        match integer.try_into() {
            Ok(integer) if exact.contains(&integer) => self.number(integer as f64),
            _ => Err(Refusal::new(format_args!(
                "the integer {integer} is past the limit of 2^53, and would be rounded: use a string"
            ))),
        }
    }

    #[inline(never)]
    fn other_text(self, text: &str) -> Written {
        if self.variable.holds_text(text) {
            return self.put(Cell::Text(text));
        } else if text.len() > limits::TEXT_BYTES {
            let (target, limit) = (self.target(), limits::TEXT_BYTES >> 10);
            let note = || format!("text in `{}` was cut at the limit of {limit} KiB", target.name);
            self.output.notes.add(target, note);
        }
        self.converted(text[..text.floor_char_boundary(limits::TEXT_BYTES)].into())
    }

    #[inline(always)]
    fn refuse<T>(&self, found: impl Display) -> Result<T, Refusal> {
        Err(refusal(self.target(), &found))
    }

    fn refuse_variant<T>(&self, name: &str, variant: &str) -> Result<T, Refusal> {
        self.refuse(format_args!("`{name}::{variant}`, a variant that holds data"))
    }
}

#[cold]
fn refusal(target: &Variable, found: &dyn Display) -> Refusal {
    Refusal::new(format_args!("expected {}, found {found}", target.ty))
}

macro_rules! integers {
    ($($method:ident $integer:ty)*) => {$(
        #[inline(always)]
        fn $method(self, integer: $integer) -> Written {
            self.integer(integer)
        }
    )*};
}

impl<'a> Serializer for Writer<'a> {
    type Ok = ();
    type Error = Refusal;
    type SerializeSeq = Sequence<'a>;
    type SerializeTuple = Sequence<'a>;
    type SerializeTupleStruct = Sequence<'a>;
    type SerializeMap = Fields<'a>;
    type SerializeStruct = Fields<'a>;
    type SerializeTupleVariant = Impossible<(), Refusal>;
    type SerializeStructVariant = Impossible<(), Refusal>;

    integers! {
        serialize_i8 i8 serialize_i16 i16 serialize_i32 i32 serialize_i64 i64 serialize_i128 i128
        serialize_u8 u8 serialize_u16 u16 serialize_u32 u32 serialize_u64 u64 serialize_u128 u128
    }

    #[inline]
    fn serialize_bool(self, flag: bool) -> Written {
        if self.variable.ty != Type::Bool {
            return self.converted(flag.into());
        }
        self.put(Cell::Bool(flag))
    }

    fn serialize_f32(self, number: f32) -> Written {
        // By way of its shortest digits, so that 0.1 is not 0.10000000149.
        let short = (number.fract() != 0.0).then(|| format_smolstr!("{number}").parse().ok());
        self.serialize_f64(short.flatten().unwrap_or(number.into()))
    }

    fn serialize_f64(self, number: f64) -> Written {
        if self.output.purpose == Purpose::Channel {
            self.refuse("a float")
        } else if !number.is_finite() {
            self.refuse(format_args!("{number}, which is not finite"))
        } else {
            self.number(number)
        }
    }

    fn serialize_char(self, character: char) -> Written {
        self.serialize_str(character.encode_utf8(&mut [0; 4]))
    }

    #[inline(always)]
    fn serialize_str(self, text: &str) -> Written {
        // One call for all else keeps this small enough to go inside a game's `Serialize`.
        if self.output.purpose != Purpose::Field || !self.variable.holds_text(text) {
            return self.other_text(text);
        }
        self.output.cells.push(Cell::Text(text));
        Ok(())
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Written {
        self.collect_seq(bytes)
    }

    fn serialize_none(self) -> Written {
        let default = &self.variable.default;
        self.put(default.into())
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
            Type::List(_) | Type::Row(_) | Type::Color => Sequence::new(self, length.unwrap_or(0)),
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

    #[inline(always)]
    fn serialize_map(self, _: Option<usize>) -> Result<Fields<'a>, Refusal> {
        match &self.variable.ty {
            Type::Row(shape) => Ok(Fields::new(shape, self.output)),
            _ => self.refuse("a struct or map"),
        }
    }

    #[inline(always)]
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
