//! Builds a row from a struct, a map or a tuple.

use std::sync::Arc;

use menuet_schema::model::{Cell, Row, RowType, Value, Variable};
use serde::ser::{Serialize, SerializeMap, SerializeStruct};

use super::write::{Purpose, Writer, Written, alone};
use super::{Notes, Refusal, position_of};

/// A row being filled.
pub(super) struct Fields<'a> {
    shape: &'a Arc<RowType>,
    writer: Writer<'a>,
    /// Where its values start among the cells.
    start: usize,
    /// How many fields a struct or tuple has given.
    given: usize,
    /// The field that a map's key named.
    named: Option<usize>,
}

impl<'a> Fields<'a> {
    #[inline(always)]
    pub fn new(shape: &'a Arc<RowType>, writer: Writer<'a>) -> Self {
        Self { shape, start: writer.output.cells.len(), writer, given: 0, named: None }
    }

    /// Gives each field before `end` its default, unless it has a value.
    #[inline(never)]
    fn fill_to(&mut self, end: usize) {
        let (fields, cells) = (&self.shape.fields[..end], &mut self.writer.output.cells);
        let lacking = fields.iter().skip(cells.len() - self.start);
        cells.extend(lacking.map(|field| Cell::from(&field.default)));
    }

    fn position(&self, name: &str) -> Option<usize> {
        position_of(name, self.shape.fields.iter().map(|field| field.name.as_str()))
    }

    #[inline(never)]
    fn learn_position(&mut self, name: &'static str) -> Option<usize> {
        let (position, names) = (self.position(name), &mut self.writer.output.names);
        names.truncate(self.given);
        names.push((name, position));
        position
    }

    #[inline(always)]
    fn fill<T: Serialize + ?Sized>(&mut self, index: usize, value: &T) -> Written {
        let is_next = self.writer.output.cells.len() == self.start + index;
        if !is_next {
            self.fill_to(index + 1);
        }
        let (variable, Writer { output, notes, .. }) =
            (&self.shape.fields[index], &mut self.writer);
        let writer = Writer { variable, purpose: Purpose::Field, output, notes };
        value.serialize(writer).map_err(|refusal| refusal.in_field(&variable.name))?;
        if !is_next {
            self.writer.output.cells.swap_remove(self.start + index);
        }
        Ok(())
    }

    /// Fills the fields in the order declared.
    pub fn push<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        if self.given == self.shape.fields.len() {
            return Err(Refusal::new("more values than a row has fields"));
        }
        self.given += 1;
        self.fill(self.given - 1, value)
    }

    #[inline(always)]
    pub fn finish(mut self) -> Written {
        let width = self.shape.fields.len();
        if self.writer.output.cells.len() < self.start + width {
            self.fill_to(width);
        }
        if self.writer.purpose == Purpose::RowOfList { Ok(()) } else { self.make_row() }
    }

    #[inline(never)]
    fn make_row(self) -> Written {
        let cells = std::mem::take(&mut self.writer.output.cells);
        let values = cells.range(0..cells.len()).map(Value::from).collect();
        self.writer.put((&Value::Row(Row { shape: self.shape.clone(), values })).into())
    }
}

impl SerializeStruct for Fields<'_> {
    type Ok = ();
    type Error = Refusal;

    #[inline(always)]
    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Written {
        // Each row mostly gives the very names that the last did, which spares a search for them.
        let position = match self.writer.output.names.get(self.given) {
            Some((known, position)) if std::ptr::eq(*known, name) => *position,
            _ => self.learn_position(name),
        };
        self.given += 1;
        let Some(index) = position else { return Ok(()) };
        self.fill(index, value)
    }

    #[inline(always)]
    fn end(self) -> Written {
        self.finish()
    }
}

impl SerializeMap for Fields<'_> {
    type Ok = ();
    type Error = Refusal;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written {
        let name = alone(key, &Variable::default(), Purpose::Alone, &mut Notes::default());
        self.named = name.ok().and_then(|name| self.position(&name.to_text()));
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        self.named.take().map_or(Ok(()), |index| self.fill(index, value))
    }

    fn end(self) -> Written {
        self.finish()
    }
}
