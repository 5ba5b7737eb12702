//! Where a message is written as it expands.

use std::fmt::{self, Write};

use menuet_schema::limits;
use menuet_schema::locale::Tag;

use super::bundle::Chunk;
use super::pseudo::Pseudo;
use super::{Localizer, isolate};

/// Takes one message from the formatter, and treats its own text and its values each in their way.
pub(super) struct Output<'a> {
    localizer: &'a Localizer,
    out: Capped<'a>,
    pseudo: Option<Pseudo>,
    /// The tags found so far, if the message is markup.
    tags: Option<&'a mut Vec<Tag>>,
}

impl<'a> Output<'a> {
    pub fn new(
        localizer: &'a Localizer,
        text: &'a mut String,
        tags: Option<&'a mut Vec<Tag>>,
    ) -> Self {
        let out = Capped { text, room: limits::TEXT_BYTES };
        Self { localizer, out, pseudo: localizer.pseudo, tags }
    }

    pub fn finish(mut self) {
        if let Some(pseudo) = self.pseudo {
            // Padding is no loss to a text that is at the limit.
            let _ = pseudo.finish(&mut self.out);
        }
    }

    /// Tags are sought only within one run of the message's own text, so no value is part of one.
    fn own_text(&mut self, mut text: &str) -> fmt::Result {
        while let Some(mut tag) = self.tags.as_ref().and_then(|_| Tag::all(text).next()) {
            let (found, length) = (tag.range.clone(), tag.range.len());
            self.words(&text[..found.start])?;
            self.out.write_str(&text[found.clone()])?;
            tag.range = self.out.text.len() - length..self.out.text.len();
            if let Some(tags) = &mut self.tags {
                tags.push(tag);
            }
            text = &text[found.end..];
        }
        self.words(text)
    }

    fn words(&mut self, text: &str) -> fmt::Result {
        match &mut self.pseudo {
            Some(pseudo) => pseudo.write(text, &mut self.out),
            None => self.out.write_str(text),
        }
    }
}

impl Write for Output<'_> {
    fn write_str(&mut self, written: &str) -> fmt::Result {
        let Localizer { is_rtl, ref numbers, .. } = *self.localizer;
        match Chunk::of(written) {
            Chunk::Message(text) => self.own_text(text),
            Chunk::Text(text) => isolate::write(text, is_rtl, &mut self.out),
            Chunk::Number { digits, grouping, is_percent } => {
                let out = &mut self.out;
                is_rtl
                    .then_some(isolate::OPEN)
                    .into_iter()
                    .try_for_each(|it| out.write_char(it))?;
                numbers.write_digits(&digits, grouping, out);
                let ends = [is_percent.then_some('%'), is_rtl.then_some(isolate::CLOSE)];
                ends.into_iter().flatten().try_for_each(|it| out.write_char(it))
            }
        }
    }
}

/// Appends to a string until there is no room, and then fails.
struct Capped<'a> {
    text: &'a mut String,
    room: usize,
}

impl Write for Capped<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.text.push_str(&text[..text.floor_char_boundary(self.room)]);
        let room = self.room.checked_sub(text.len());
        self.room = room.unwrap_or(0);
        room.map(drop).ok_or(fmt::Error)
    }
}
