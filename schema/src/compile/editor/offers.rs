//! What the compiler would have taken in place of the [`MARK`].

use rustc_hash::FxHashSet;
use smol_str::{SmolStr, format_smolstr};

use super::probe::MARK;
use super::symbol::{Category, Symbol};
use crate::compile::checker::Checker;
use crate::compile::expression::Want;
use crate::language::Accepts;
use crate::model::{RowType, Type, Value};

/// Text that could stand at the mark.
#[derive(Clone, Debug)]
pub(super) struct Offer {
    pub text: SmolStr,
    /// How many bytes before the mark it takes the place of too, as `icons/` or `$audio.`.
    pub reach: usize,
    pub category: Option<Category>,
    pub ty: Option<Type>,
}

impl Offer {
    /// `text`, if it could be meant by `asked`, which ends with the mark.
    pub fn new(asked: &str, text: &str) -> Option<Self> {
        let stem = asked.strip_suffix(MARK).filter(|stem| text.starts_with(stem))?;
        Some(Self { text: text.into(), reach: stem.len(), category: None, ty: None })
    }
}

/// The names among which a report would look for the one that the mark is a slip for.
#[derive(Default)]
pub(in crate::compile) struct Suggestions(pub(super) Vec<Offer>);

impl Suggestions {
    pub fn add<S: AsRef<str>>(&mut self, asked: &str, names: impl IntoIterator<Item = S>) {
        if asked.ends_with(MARK) {
            self.0.extend(names.into_iter().filter_map(|name| Offer::new(asked, name.as_ref())));
        }
    }
}

/// What is known of the mark beyond those suggestions.
#[derive(Default)]
pub(super) struct Offers {
    /// The only screens and components that are built.
    pub built: FxHashSet<SmolStr>,
    /// What it was taken to be the name of.
    pub category: Option<Category>,
    pub found: Vec<Offer>,
    /// The data that would fit in its place.
    pub data: Vec<Offer>,
    /// Whether a token would.
    pub takes_tokens: bool,
}

impl Offers {
    pub fn expect(&mut self, symbol: &Symbol) {
        if symbol.home.is_none() && symbol.name.ends_with(MARK) {
            self.category = Some(symbol.category);
        }
    }

    pub fn fields(&mut self, shape: &RowType, asked: &str) {
        let fields = shape.fields.iter().map(|field| typed(asked, &field.name, &field.ty));
        self.found.extend(fields.flatten());
    }
}

fn typed(asked: &str, name: &str, ty: &Type) -> Option<Offer> {
    let offer = Offer::new(asked, name)?;
    Some(Offer { category: Some(Category::Value), ty: Some(ty.clone()), ..offer })
}

impl Checker<'_> {
    /// The offers, if `asked` is where they are wanted.
    fn offers_for(&mut self, asked: &str) -> Option<&mut Offers> {
        self.notes.as_mut()?.offers.as_mut().filter(|_| asked.ends_with(MARK))
    }

    /// Whether a completion has no need of the screen or component called `name`.
    pub(in crate::compile) fn may_skip(&self, name: &str) -> bool {
        let offers = self.notes.as_ref().and_then(|notes| notes.offers.as_ref());
        offers.is_some_and(|offers| !offers.built.contains(name))
    }

    fn data_for(&self, asked: &str, fits: impl Fn(&Type) -> bool) -> Vec<Offer> {
        let names = self.data_in_scope().into_iter().filter(|(_, ty)| fits(ty));
        names.filter_map(|(name, ty)| typed(asked, &format_smolstr!("${name}"), &ty)).collect()
    }

    /// Notes that no data is at `$path`.
    pub(in crate::compile) fn note_unknown_path(&mut self, path: &str) {
        if self.offers_for(path).is_some() {
            let data = self.data_for(&format!("${path}"), |_| true);
            self.offers_for(path).into_iter().for_each(|it| it.found.extend(data.iter().cloned()));
        }
    }

    /// Notes that the constant `value` is read as `want`.
    pub(in crate::compile) fn note_want(&mut self, value: &Value, want: &Want) {
        let Some(asked) = value.as_text().filter(|asked| self.offers_for(asked).is_some()) else {
            return;
        };
        let is =
            |accepts: Accepts, ty: Type| want.accepts() == Some(accepts) || *want == Want::Type(ty);
        let mut words = want.words();
        if is(Accepts::Bool, Type::Bool) {
            words.extend(["#true", "#false"]);
        }
        let is_color = is(Accepts::Color, Type::Color);
        if is_color {
            words.extend(csscolorparser::NAMED_COLORS.keys().map(|name| name.as_str()));
        }
        for word in ["auto", "none", "normal", "bold"] {
            let is_listed = want.accepts().is_some() && want.describe().contains(word);
            words.extend(is_listed.then_some(word));
        }
        let is_computed =
            !matches!(want.accepts(), Some(Accepts::Hotkeys | Accepts::Widget | Accepts::Names));
        let fits =
            |ty: &Type| self.type_suits(ty, want) && !(want.is_message() && *ty == Type::String);
        let data = self.data_for(asked, |ty| is_computed && fits(ty));
        if let Some(offers) = self.offers_for(asked) {
            offers.found.extend(words.into_iter().filter_map(|word| Offer::new(asked, word)));
            offers.data = data;
            offers.takes_tokens = is_color || is_computed && matches!(want, Want::Style(_));
        }
    }

    pub(super) fn note_offered_widgets<'n>(
        &mut self,
        asked: &str,
        names: impl Iterator<Item = &'n SmolStr>,
    ) {
        if let Some(offers) = self.offers_for(asked) {
            offers.category = Some(Category::Widget);
            offers.found.extend(names.filter_map(|name| Offer::new(asked, name)));
        }
    }
}
