//! The arguments that say how to show a project: which screen, in what language, size and data.

use std::path::PathBuf;
use std::sync::Arc;

use menuet::schema::locale::parse_tag;
use menuet::schema::model::Project;
use menuet::schema::{TextFile, limits, nearest};
use menuet::{Folder, Menus, Notice, Options, Sources};
use menuet_scenario::Sample;

use crate::failure::Failure;
use crate::output;

/// The longest side that graphics devices commonly allow.
const LONGEST_SIDE: u32 = 16_384;
pub const PSEUDO_LOCALES: [&str; 2] = ["en-XA", "ar-XB"];

#[derive(Clone, clap::Args)]
pub struct ViewArguments {
    /// The screen to open [default: those that the project starts on]
    #[arg(long, value_name = "NAME")]
    pub screen: Option<String>,
    /// The language: one of the project's, or the pseudo-locale en-XA or ar-XB
    #[arg(long, value_name = "TAG")]
    pub locale: Option<String>,
    /// The window's size in pixels [default: the canvas]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<[u32; 2]>,
    #[command(flatten)]
    pub game: GameArguments,
}

/// What stands in for the game.
#[derive(Clone, clap::Args)]
pub struct GameArguments {
    /// How many players there are
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=limits::PLAYERS as i64))]
    pub players: u8,
    /// A TOML or JSON file of values to set after the sample data
    #[arg(long, value_name = "FILE")]
    data: Option<PathBuf>,
}

impl GameArguments {
    /// The values of `--data`.
    pub fn data(&self) -> Result<Sample, Failure> {
        let Some(path) = &self.data else { return Ok(Sample::default()) };
        let bytes = Folder::read_file(path, limits::FILE_BYTES)
            .map_err(|error| Failure::call(format_args!("`{}` {error}", path.display())))?;
        Ok(Sample::from_file(TextFile::decode(path.to_string_lossy(), &bytes)?)?)
    }
}

fn parse_size(text: &str) -> Result<[u32; 2], String> {
    let side = |side: &str| side.trim().parse().ok().filter(|n| (1..=LONGEST_SIDE).contains(n));
    let sides = text.split_once(['x', 'X', '×']);
    sides.and_then(|(width, height)| Some([side(width)?, side(height)?])).ok_or_else(|| {
        format!("expected a width and height from 1 to {LONGEST_SIDE}, such as 1920x1080")
    })
}

impl ViewArguments {
    /// The project's sample data, and then that of `--data`.
    pub fn sample(&self, sources: &Sources) -> Result<Sample, Failure> {
        Ok(Sample::of_project(sources)?.then(self.game.data()?))
    }

    /// Seats the players, chooses the language and opens the screen.
    pub fn show(&self, menus: &mut Menus, sample: &Sample) -> Result<(), Failure> {
        menus.set_players(self.game.players.into());
        if let Some(locale) = &self.locale {
            menus.set("ui.locale", &known_locale(menus.project(), locale)?)?;
        }
        if let Some(screen) = &self.screen {
            sample.show(menus, screen)?;
        } else if menus.screens().is_empty() {
            output::warning("the project starts on no screen; `--screen NAME` opens one");
        }
        Ok(())
    }

    /// Menus at rest, with every image loaded: the same on each run and machine.
    pub fn still(&self, project: &Arc<Project>, sample: &Sample) -> Result<Menus, Failure> {
        let mut menus = Menus::from_project(project.clone(), Options::repeatable());
        if let Some([width, height]) = self.size {
            menus.set_window_size(width, height);
        }
        sample.apply(&mut menus)?;
        self.show(&mut menus, sample)?;
        menus.finish_jobs();
        while let Some(notice) = menus.next_notice() {
            if let Notice::Problem(problem) = notice {
                output::warning(&problem);
            }
        }
        Ok(menus)
    }
}

pub fn locales(project: &Project) -> Vec<String> {
    project.locales.catalogues().iter().map(|catalogue| catalogue.tag().to_string()).collect()
}

/// `wanted` in its usual spelling, if it is a pseudo-locale or the project has its language.
pub fn known_locale(project: &Project, wanted: &str) -> Result<String, Failure> {
    if let Some(tag) = parse_tag(wanted) {
        let spelling = tag.to_string();
        if PSEUDO_LOCALES.contains(&&*spelling) {
            return Ok(spelling);
        }
        if let Some(served_by) = project.locales.negotiate(&tag) {
            return Ok(served_by.to_string());
        }
    }
    let known = [locales(project), PSEUDO_LOCALES.map(String::from).to_vec()].concat();
    let help = match nearest(wanted, &known) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("use one of `{}`", known.join("`, `")),
    };
    Err(Failure::call(format_args!("there is no locale `{wanted}`; {help}")))
}
