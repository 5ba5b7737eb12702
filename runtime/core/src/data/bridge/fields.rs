//! Builds a row from a struct, a map or a tuple.

use std::sync::Arc;

use menuet_schema::model::{Cell, Cells, Row, RowType, Value, Variable};
use serde::ser::{Serialize, SerializeMap, SerializeStruct};

use super::write::{Output, Purpose, Writer, Written};
use super::{Refusal, position_of};

/// A row being filled. What is not inlined takes its parts, so that they can stay in registers.
pub(super) struct Fields<'a> {
    shape: &'a Arc<RowType>,
    output: &'a mut Output,
    /// What the row itself is for.
    purpose: Purpose,
    /// Where its values start among the cells.
    start: usize,
    /// How many fields a struct or tuple has given.
    given: usize,
    /// The field that a map's key named.
    named: Option<usize>,
}

/// Gives each of `fields` its default, unless the row that starts at `start` has a value for it.
#[inline(never)]
fn fill_in(cells: &mut Cells, start: usize, fields: &[Variable]) {
    let lacking = fields.iter().skip(cells.len() - start);
    cells.extend(lacking.map(|field| Cell::from(&field.default)));
}

fn position(shape: &RowType, name: &str) -> Option<usize> {
    position_of(name, shape.fields.iter().map(|field| field.name.as_str()))
}

#[inline(never)]
fn learn(output: &mut Output, shape: &RowType, given: usize, name: &'static str) -> Option<usize> {
    let position = position(shape, name);
    output.names.truncate(given);
    output.names.push((name, position));
    position
}

#[inline(never)]
fn make_row(output: &mut Output, shape: &Arc<RowType>) {
    let values = output.cells.range(0..output.cells.len()).map(Value::from).collect();
    output.alone = Value::Row(Row { shape: shape.clone(), values });
}

impl<'a> Fields<'a> {
    #[inline(always)]
    pub fn new(shape: &'a Arc<RowType>, output: &'a mut Output) -> Self {
        let purpose = std::mem::replace(&mut output.purpose, Purpose::Field);
        Self { shape, start: output.cells.len(), output, purpose, given: 0, named: None }
    }

    #[inline(always)]
    fn fill<T: Serialize + ?Sized>(&mut self, index: usize, value: &T) -> Written {
        let variable = &self.shape.fields[index];
        let is_next = self.output.cells.len() == self.start + index;
        if !is_next {
            fill_in(&mut self.output.cells, self.start, &self.shape.fields[..=index]);
        }
        let writer = Writer { variable, output: self.output };
        value.serialize(writer).map_err(|refusal| refusal.in_field(&variable.name))?;
        if !is_next {
            self.output.cells.swap_remove(self.start + index);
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
    pub fn finish(self) -> Written {
        if self.output.cells.len() < self.start + self.shape.fields.len() {
            fill_in(&mut self.output.cells, self.start, &self.shape.fields);
        }
        self.output.purpose = self.purpose;
        if self.purpose != Purpose::RowOfList {
            make_row(self.output, self.shape);
        }
        Ok(())
    }
}

impl SerializeStruct for Fields<'_> {
    type Ok = ();
    type Error = Refusal;

    #[inline(always)]
    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Written {
        // Each row mostly gives the very names that the last did, which spares a search for them.
        let position = match self.output.names.get(self.given) {
            Some((known, position)) if std::ptr::eq(*known, name) => *position,
            _ => learn(self.output, self.shape, self.given, name),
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
        let name = Output::of(key, &Variable::default(), Purpose::Alone);
        self.named = name.ok().and_then(|name| position(self.shape, &name.alone.to_text()));
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        self.named.take().map_or(Ok(()), |index| self.fill(index, value))
    }

    fn end(self) -> Written {
        self.finish()
    }
}
