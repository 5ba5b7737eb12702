//! `menuet.toml`: the settings of a project.

use std::ops::RangeInclusive;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};
use unic_langid::LanguageIdentifier;

use crate::diagnostic::Fault;
use crate::{Allowed, Diagnostics, Keyword, Rule, TextFile, keywords, toml_file};

keywords! {
    /// How the canvas is fitted to a viewport.
    pub enum Fit {
        /// Scales to fit, and grows on the longer side to fill the viewport.
        Expand = "expand",
        /// Scales to fit, keeps its size, and is centred.
        Contain = "contain",
        /// Scales by a whole number, at least 1, and is centred on whole pixels.
        Integer = "integer",
        /// Scales by `canvas-scale` times the display's factor, and is centred.
        Fixed = "fixed",
    }
}

/// The settings in `menuet.toml`.
#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    /// The width and height that screens are written for.
    pub canvas: [f32; 2],
    /// How the canvas is fitted to a viewport.
    pub fit: Fit,
    /// The scale under [`Fit::Fixed`].
    pub canvas_scale: f32,
    /// The locale that every other falls back to.
    pub default_locale: LanguageIdentifier,
    /// The share of each edge that is kept clear of content.
    pub safe_area: f32,
    /// The table `[check]`.
    pub check: CheckConfig,
    /// `over` in the table `[lsp]`: the project that this one is an overlay for, as a path from it.
    pub editor_base: Option<String>,
}

/// What `menuet check` proves.
#[derive(Clone, Debug, PartialEq)]
pub struct CheckConfig {
    /// The sizes of window that screens are laid out in, in pixels.
    pub sizes: Vec<[u32; 2]>,
    /// The warnings that are silenced everywhere.
    pub allow: Allowed,
}

impl Default for CheckConfig {
    fn default() -> Self {
        Self { sizes: vec![[1280, 800], [1920, 1080], [3440, 1440]], allow: Allowed::default() }
    }
}

impl CheckConfig {
    const MOST_SIZES: usize = 64;

    fn set(&mut self, key: Spanned<&str>, value: &Value) -> Result<(), Fault> {
        let wants = |what: &str, example: &str| {
            let message = format!("`{}` takes {what}", key.get_ref());
            Fault::new(Rule::WrongType, value.span(), message)
                .with_help(format!("write it as `{} = {example}`", key.get_ref()))
        };
        match *key.get_ref() {
            "sizes" => {
                let is_side = |side: &u32| Config::CANVAS_SIDES.contains(&(*side as f32));
                let size = |sides: Vec<u32>| {
                    sides.try_into().ok().filter(|it: &[u32; 2]| it.iter().all(is_side))
                };
                let sizes = typed::<Vec<Vec<u32>>>(value)
                    .filter(|sizes| (1..=Self::MOST_SIZES).contains(&sizes.len()))
                    .and_then(|sizes| sizes.into_iter().map(size).collect());
                self.sizes = sizes.ok_or_else(|| {
                    let what = format!("from 1 to {} sizes in whole pixels", Self::MOST_SIZES);
                    wants(&what, "[[1280, 800], [1920, 1080]]")
                })?;
            }
            "allow" => {
                let not_names = || wants("the names of rules", "[\"small-text\"]");
                for name in value.get_ref().as_array().ok_or_else(not_names)? {
                    let text = name.get_ref().as_str().ok_or_else(not_names)?;
                    self.allow = self.allow.union(Allowed::named(text, name.span().into())?);
                }
            }
            _ => return Err(unknown_setting(key, &["sizes", "allow"])),
        }
        Ok(())
    }
}

impl Default for Config {
    fn default() -> Self {
        Self {
            canvas: [1280.0, 720.0],
            fit: Fit::Expand,
            canvas_scale: 1.0,
            default_locale: "en".parse().unwrap_or_default(),
            safe_area: 0.0,
            check: CheckConfig::default(),
            editor_base: None,
        }
    }
}

type Value<'a> = Spanned<DeValue<'a>>;

const KEYS: &[&str] =
    &["canvas", "fit", "canvas-scale", "default-locale", "safe-area", "check", "lsp"];

impl Config {
    /// What a canvas's width and height may be.
    pub const CANVAS_SIDES: RangeInclusive<f32> = 1.0..=65_536.0;
    /// What `canvas-scale` may be.
    pub const CANVAS_SCALES: RangeInclusive<f32> = 0.01..=100.0;
    /// What `safe-area` may be.
    pub const SAFE_AREAS: RangeInclusive<f32> = 0.0..=0.45;

    /// Reads the settings. One that is at fault is reported, and keeps its default.
    pub fn read(file: &TextFile, diagnostics: &mut Diagnostics) -> Self {
        let mut config = Self::default();
        let faults = toml_file::parse(file, |table| {
            let mut faults = set_each(&table, |key, value| config.set(key, value));
            let inner = |name| table.get(name).and_then(|inner| inner.get_ref().as_table());
            if let Some(check) = inner("check") {
                faults.extend(set_each(check, |key, value| config.check.set(key, value)));
            }
            if let Some(lsp) = inner("lsp") {
                faults.extend(set_each(lsp, |key, value| config.set_for_editors(key, value)));
            }
            file.diagnostics(faults)
        });
        diagnostics.extend(faults.unwrap_or_else(|errors| errors));
        config
    }

    fn set(&mut self, key: Spanned<&str>, value: &Value) -> Result<(), Fault> {
        let name = *key.get_ref();
        let wants = |what: &str| {
            Fault::new(Rule::WrongType, value.span(), format!("`{name}` takes {what}"))
        };
        let between =
            |range: &RangeInclusive<f32>| format!("from {} to {}", range.start(), range.end());
        let number = |range: RangeInclusive<f32>| {
            let number = typed(value).filter(|number| range.contains(number));
            number.ok_or_else(|| wants(&format!("a number {}", between(&range))))
        };
        let word = value.get_ref().as_str().unwrap_or_default();
        match name {
            "canvas" => {
                let sides = typed::<Vec<f32>>(value)
                    .filter(|sides| sides.iter().all(|side| Self::CANVAS_SIDES.contains(side)));
                self.canvas = sides.and_then(|sides| sides.try_into().ok()).ok_or_else(|| {
                    wants(&format!("a width and a height {}", between(&Self::CANVAS_SIDES)))
                        .with_help("write it as `canvas = [1280, 720]`")
                })?;
            }
            "fit" => {
                self.fit = Fit::from_name(word)
                    .ok_or_else(|| wants("the name of a fit").suggest_or_list(word, Fit::NAMES))?;
            }
            "canvas-scale" => self.canvas_scale = number(Self::CANVAS_SCALES)?,
            "safe-area" => self.safe_area = number(Self::SAFE_AREAS)?,
            "default-locale" => {
                let tag = word.parse().ok().filter(|_| !word.is_empty());
                self.default_locale =
                    tag.ok_or_else(|| wants("a language tag, such as \"en\" or \"pt-BR\""))?;
            }
            "check" | "lsp" if value.get_ref().is_table() => {}
            "check" | "lsp" => {
                return Err(wants(&format!("settings of its own, under a line `[{name}]`")));
            }
            _ => return Err(unknown_setting(key, KEYS)),
        }
        Ok(())
    }

    fn set_for_editors(&mut self, key: Spanned<&str>, value: &Value) -> Result<(), Fault> {
        if *key.get_ref() != "over" {
            return Err(unknown_setting(key, &["over"]));
        }
        self.editor_base = Some(typed(value).ok_or_else(|| {
            Fault::new(Rule::WrongType, value.span(), "`over` takes the path of a folder or a pack")
                .with_help("write it as `over = \"../game\"`")
        })?);
        Ok(())
    }
}

fn set_each(
    table: &DeTable,
    mut set: impl FnMut(Spanned<&str>, &Value) -> Result<(), Fault>,
) -> Vec<Fault> {
    let faults =
        table.iter().map(|(key, value)| set(Spanned::new(key.span(), key.get_ref()), value));
    faults.filter_map(Result::err).collect()
}

fn unknown_setting(key: Spanned<&str>, known: &[&str]) -> Fault {
    let message = format!("there is no setting `{}`", key.get_ref());
    Fault::new(Rule::UnknownProperty, key.span(), message).suggest_or_list(key.get_ref(), known)
}

fn typed<'a, T: Deserialize<'a>>(value: &Value<'a>) -> Option<T> {
    T::deserialize(ValueDeserializer::from(value.clone())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> (Config, Diagnostics) {
        let mut diagnostics = Diagnostics::new();
        (Config::read(&TextFile::new("menuet.toml", text), &mut diagnostics), diagnostics)
    }

    #[test]
    fn reads_every_setting() {
        let text = "canvas = [320, 200.5]\nfit = 'fixed'\ncanvas-scale = 2\n\
                    default-locale = 'pt_br'\nsafe-area = 0.05\n\
                    [check]\nsizes = [[640, 480]]\nallow = ['unused']\n[lsp]\nover = '../game'";
        let expected = Config {
            canvas: [320.0, 200.5],
            fit: Fit::Fixed,
            canvas_scale: 2.0,
            default_locale: "pt-BR".parse().unwrap(),
            safe_area: 0.05,
            check: CheckConfig {
                sizes: vec![[640, 480]],
                allow: Allowed::named("unused", (0..0).into()).unwrap(),
            },
            editor_base: Some("../game".into()),
        };
        for end in ["\n", "\r\n"] {
            assert_eq!(read(&text.replace('\n', end)), (expected.clone(), Diagnostics::new()));
        }
        assert_eq!(read("").0.default_locale.to_string(), "en");
    }

    #[test]
    fn reports_each_fault_and_keeps_the_default() {
        let (config, errors) = read(
            "canvas = [0, 1]\nfit = 'contian'\nsafe_area = 0\ncanvas-scale = nan\n\
             default-locale = 5\nsafe-area = '5%'",
        );
        assert_eq!(config, Config::default());
        let places: Vec<_> = errors.iter().map(|e| (e.location.line, e.location.column)).collect();
        assert_eq!(places, [(1, 10), (2, 7), (3, 1), (4, 16), (5, 18), (6, 13)]);
        assert_eq!(errors[1].help.as_deref(), Some("did you mean `contain`?"));
        assert_eq!(errors[2].help.as_deref(), Some("did you mean `safe-area`?"));
    }

    #[test]
    fn broken_syntax_is_located() {
        let errors = read("canvas = [1, 2]\nfit = expand").1;
        assert_eq!((errors.len(), errors[0].rule, errors[0].location.line), (1, Rule::Syntax, 2));
    }
}
