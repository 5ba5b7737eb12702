//! The settings under `$ui` that the runtime itself follows.

use menuet_schema::Keyword;
use menuet_schema::language::UiSetting;
use menuet_schema::model::{Expr, Id, Theme, Token, Value, Variable};
use smol_str::SmolStr;

use crate::locale::Localizer;
use crate::tree::{Dirty, Topic};
use crate::{Menus, Player};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Preferences {
    pub locale: SmolStr,
    pub theme: Option<Id<Theme>>,
    pub text_scale: f32,
    pub reduce_motion: bool,
    pub swap_confirm: bool,
}

impl Preferences {
    pub fn covers(variable: Id<Variable>) -> bool {
        variable.index() < UiSetting::ALL.len()
    }
}

impl Menus {
    fn preference(&self, setting: UiSetting) -> &Value {
        self.store[self.store.cell(setting.id(), Player::ONE)].shown()
    }

    /// What shared data starts as, and what `reset` restores. The locale's depends on the system.
    pub(crate) fn default_of(&self, variable: Id<Variable>) -> Value {
        if variable != UiSetting::Locale.id() {
            return self.project.variables[variable].default.clone();
        }
        let system =
            self.system_locale.as_ref().and_then(|tag| Localizer::best_match(&self.project, tag));
        Value::Text(
            system.unwrap_or_else(|| Localizer::new(&self.project, "").locale().to_string().into()),
        )
    }

    /// Gives `$ui.locale` its first value, unless the player or the game has chosen one.
    pub(crate) fn choose_first_locale(&mut self) {
        let id = self.store.cell(UiSetting::Locale.id(), Player::ONE);
        if !self.store[id].written {
            self.store[id].value = self.default_of(id.variable);
        }
    }

    /// Reads them afresh, and gives what they were.
    pub(crate) fn read_preferences(&mut self) -> Preferences {
        let now = Preferences {
            locale: self.preference(UiSetting::Locale).to_text(),
            theme: self.project.themes.id(&self.preference(UiSetting::Theme).to_text()),
            text_scale: self.preference(UiSetting::TextScale).as_number().unwrap_or(1.0) as f32,
            reduce_motion: self.preference(UiSetting::ReduceMotion).is_true(),
            swap_confirm: self.preference(UiSetting::SwapConfirm).is_true(),
        };
        std::mem::replace(&mut self.preferences, now)
    }

    pub(crate) fn follow_preferences(&mut self) {
        let (before, now) = (self.read_preferences(), self.preferences.clone());
        if now.locale != before.locale {
            self.localizer = Localizer::new(&self.project, &now.locale);
            self.media.set_locale(self.localizer.locale());
        }
        if now.swap_confirm != before.swap_confirm {
            self.keymap.swap_confirm(now.swap_confirm);
            self.tree.announce(Topic::Bindings);
        }
        if now.reduce_motion && !before.reduce_motion {
            self.finish_motion();
        }
        if (&now.locale, now.theme, now.text_scale)
            != (&before.locale, before.theme, before.text_scale)
        {
            self.watch_every_focus();
            self.styler.start_afresh(self.localizer.is_rtl());
            for id in self.tree.nodes.keys().collect::<Vec<_>>() {
                self.tree.mark(id, Dirty::BIND);
                self.tree.content_changed(id);
            }
        }
    }

    /// A token's expression in the theme in use.
    pub(crate) fn token(&self, token: Id<Token>) -> &Expr {
        let themed =
            self.preferences.theme.into_iter().flat_map(|theme| &self.project.themes[theme].0);
        themed
            .rev()
            .find(|(id, _)| *id == token)
            .map_or(&self.project.tokens[token].0, |(_, expr)| expr)
    }
}
