//! The things that have names, and the text that names them.

use smol_str::SmolStr;

use crate::compile::declarations::Space;
use crate::compile::report::Site;
use crate::name::is_in_name;
use crate::{Keyword, Span};

/// What kind of thing a name is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Category {
    /// Something that is declared at the top of a file.
    Top(Space),
    /// A Fluent message or term.
    Message,
    /// A file in `media`.
    Media,
    /// A widget, or an instance of a component.
    Widget,
    /// A parameter, an argument, a row, a field, a `let`, or a screen's or component's own data.
    Value,
}

impl From<Space> for Category {
    fn from(space: Space) -> Self {
        Self::Top(space)
    }
}

impl Category {
    /// What to call one.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Top(space) => space.name(),
            Self::Message => "message",
            Self::Media => "file",
            Self::Widget => "widget",
            Self::Value => "value",
        }
    }
}

/// One thing with a name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Symbol {
    pub category: Category,
    pub name: SmolStr,
    /// Where a widget or a value is declared, since its name alone does not tell it from others.
    pub home: Option<Site>,
}

impl Symbol {
    pub fn global(category: impl Into<Category>, name: &str) -> Self {
        Self { category: category.into(), name: name.into(), home: None }
    }

    pub fn local(category: Category, name: &str, home: Site) -> Self {
        Self { home: Some(home), ..Self::global(category, name) }
    }

    /// The end of its name, which is its own: not the groups of data, nor the `-` of a term.
    pub fn own_name(&self) -> &str {
        match self.category {
            Category::Message => self.name.strip_prefix('-').unwrap_or(&self.name),
            Category::Top(Space::Data) | Category::Value => {
                self.name.rsplit('.').next().unwrap_or_default()
            }
            _ => &self.name,
        }
    }
}

/// Text that stands for a symbol.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Mention {
    pub site: Site,
    pub symbol: Symbol,
    pub declares: bool,
    /// The text ends with the symbol's own name, and so can be rewritten.
    pub is_spelled: bool,
}

impl Mention {
    /// A use of `symbol`, which is somewhere at `site` in a file of this `text`.
    pub fn within(text: &str, site: Site, symbol: Symbol) -> Self {
        let written = text.get(site.span.range()).unwrap_or_default();
        let found = [symbol.name.as_str(), symbol.own_name()].into_iter().find_map(|name| {
            let start = site.span.start as usize + whole_words(written, name).next()?;
            Some(Span::from(start..start + name.len()))
        });
        let site = Site { span: found.unwrap_or(site.span), ..site };
        Self { site, symbol, declares: false, is_spelled: found.is_some() }
    }

    pub fn declaring(self) -> Self {
        Self { declares: true, ..self }
    }

    /// Where the symbol's own name is, or else all of the text.
    pub fn own_site(&self) -> Site {
        let Span { start, end } = self.site.span;
        let start = if self.is_spelled { end - self.symbol.own_name().len() as u32 } else { start };
        Site { span: Span { start, end }, ..self.site }
    }
}

/// Each place where `word` is in `text`, and is no part of a longer name.
pub(super) fn whole_words<'t>(text: &'t str, word: &'t str) -> impl Iterator<Item = usize> + 't {
    text.match_indices(word).map(|(start, _)| start).filter(move |&start| {
        !word.is_empty()
            && !text[..start].ends_with(is_in_name)
            && !text[start + word.len()..].starts_with(is_in_name)
    })
}

/// The name, or the part of one, that `text` ends with.
pub(super) fn last_name(text: &str) -> &str {
    &text[text.trim_end_matches(is_in_name).len()..]
}

/// The name, or the part of one, that `text` starts with.
pub(super) fn first_name(text: &str) -> &str {
    &text[..text.len() - text.trim_start_matches(is_in_name).len()]
}
