//! `menuet shot`

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use menuet::Menus;
use menuet::schema::model::Project;
use menuet_scenario::Sample;
use menuet_wgpu::Offscreen;

use crate::failure::Failure;
use crate::output;
use crate::project::ProjectArguments;
use crate::view::{self, ViewArguments};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    project: ProjectArguments,
    #[command(flatten)]
    view: ViewArguments,
    /// Render every screen in every locale, or in that of --locale, with a contact sheet
    #[arg(long, conflicts_with = "screen")]
    all: bool,
    /// The PNG file to write, or with --all the folder
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
}

pub fn run(Arguments { project, view, all, output }: Arguments) -> Result<(), Failure> {
    let project = project.load()?;
    let sample = view.sample(&project.sources)?;
    if all {
        return shoot_all(&project, &view, &sample, &output);
    }
    let menus = view.still(&project, &sample)?;
    shoot(&mut Offscreen::new().map_err(Failure::call)?, &menus, &output)
}

fn shoot_all(
    project: &Arc<Project>,
    view: &ViewArguments,
    sample: &Sample,
    folder: &Path,
) -> Result<(), Failure> {
    let locales = match &view.locale {
        Some(locale) => vec![view::known_locale(project, locale)?],
        None => view::locales(project),
    };
    let own = project.screens.iter().filter(|(_, screen)| !screen.is_built_in());
    let mut screens: Vec<_> = own.map(|(id, _)| project.screens.name(id)).collect();
    screens.sort();

    let mut offscreen = Offscreen::new().map_err(Failure::call)?;
    let mut view = view.clone();
    // Names and tags hold nothing that HTML or a path would read as its own.
    let mut sheet = String::from(include_str!("contact-sheet.html"));
    for screen in screens {
        sheet += &format!("<h2>{screen}</h2>\n<section>\n");
        for locale in &locales {
            (view.screen, view.locale) = (Some(screen.to_string()), Some(locale.clone()));
            let file = format!("{screen}.{locale}.png");
            shoot(&mut offscreen, &view.still(project, sample)?, &folder.join(&file))?;
            sheet += &format!(
                "<a href=\"{file}\"><img src=\"{file}\" alt=\"{screen}\" loading=\"lazy\">{locale}</a>\n"
            );
        }
        sheet += "</section>\n";
    }
    write(&folder.join("index.html"), sheet.as_bytes())
}

fn shoot(offscreen: &mut Offscreen, menus: &Menus, path: &Path) -> Result<(), Failure> {
    if path.extension().is_some_and(|ending| !ending.eq_ignore_ascii_case("png")) {
        return Err(Failure::call(format!(
            "pictures are PNG, so `{}` must end in `.png`",
            path.display()
        )));
    }
    let picture = offscreen.render(menus.draw_list()).map_err(Failure::call)?;
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, image::ImageFormat::Png).map_err(Failure::call)?;
    write(path, png.get_ref())
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::write(path, bytes)).map_err(|error| Failure::writing(path, error))?;
    output::progress(format_args!("wrote {}", path.display()));
    Ok(())
}
