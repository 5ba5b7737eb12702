//! Text in other scripts, in the fonts of Debian's packages.

use super::{Limit, Work};
use crate::measure::Subject;
use crate::plan::{Case, Screen};
use crate::systems::menuet::{Menuet, project, screen_file};
use crate::systems::playing;

pub(super) const MISSING: &str = "not run: install fonts-noto-core and fonts-noto-cjk";

pub(super) struct Language {
    tag: &'static str,
    pub font: &'static str,
    score: &'static str,
}

const ARABIC: Language = Language {
    tag: "ar",
    font: "/usr/share/fonts/truetype/noto/NotoSansArabic-Regular.ttf",
    score: "مجموع النقاط",
};
pub(super) const JAPANESE: Language = Language {
    tag: "ja",
    font: "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    score: "現在のスコア",
};

pub(super) const WORK: &[Work] = &[
    Work {
        name: "An Arabic label changes",
        limit: Limit::Times(1.0, Screen::Settings, Case::Label),
        start: || label(&ARABIC),
    },
    Work {
        name: "A Japanese label changes",
        limit: Limit::Times(1.0, Screen::Settings, Case::Label),
        start: || label(&JAPANESE),
    },
];

/// The settings screen, with its title in `language`.
pub(super) fn settings_in(language: &Language) -> Option<Menuet> {
    let file = screen_file(Screen::Settings)
        .replace(r#"title text="Score {$score}""#, "title { with score=$score }");
    let files = project(&file)
        .with("screens/font.kdl", "font body font.ttf")
        .with("media/font.ttf", std::fs::read(language.font).ok()?)
        .with("locales/en.ftl", "title = Score { $score }\n")
        .with(
            format!("locales/{}.ftl", language.tag),
            format!("title = {} {{ $score }}\n", language.score),
        );
    let mut ui = Menuet::load(files);
    ui.set("ui.locale", language.tag);
    ui.menus.finish_jobs();
    Some(ui)
}

fn label(language: &Language) -> Option<Box<dyn Subject>> {
    Some(playing(Box::new(settings_in(language)?), Case::Label))
}
