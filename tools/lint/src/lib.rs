//! The linter: a project's errors, and the warnings that laying out every screen proves.
//!
//! ```
//! use menuet::MemorySource;
//! use menuet::schema::Rule;
//!
//! let screens = r#"screen main { button play text="Start a new game" width=90 }"#;
//! let project = MemorySource::new().with("screens/main.kdl", screens);
//! let faults = menuet_lint::check(&project.into(), &menuet_lint::Settings::default());
//! assert_eq!(faults[0].rule, Rule::TextOverflow);
//! ```

mod finding;
mod graph;
mod keys;
mod provenance;
mod rewrite;
mod rules;
mod subject;
mod sweep;

use menuet::schema::{Compiled, Compiler};
use menuet::{Diagnostics, Menus, Options, Sources};
use menuet_scenario::Sample;

pub use graph::graph;
pub use rewrite::{Rewrite, fix, format};
pub use rules::explain;
use subject::Subject;

/// What a check asks beyond the project's own `[check]`.
#[derive(Clone, Copy, Default)]
pub struct Settings<'a> {
    /// The device to hold the project to.
    pub preset: Option<Preset>,
    /// Further locales to lay screens out in, such as the pseudo-locale `en-XA`.
    pub locales: &'a [String],
    /// How many players to seat, so that a `split` stack has only its share of the window. 0 is 1.
    pub players: usize,
    /// Values to set after the sample data.
    pub data: Option<&'a Sample>,
    /// Hears, from any thread, how much of the laying out is done and how much there is.
    pub progress: Option<&'a (dyn Fn(usize, usize) + Sync)>,
}

/// A device whose screen a project must work on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    /// 1280 × 800, with text of at least 12 px.
    SteamDeck,
    /// 1920 × 1080 from across a room, with text of at least 26 px.
    Console,
}

/// Every fault of a project and of its sample data. Warnings are looked for once the project loads.
pub fn check(sources: &Sources, settings: &Settings) -> Diagnostics {
    let mut compiler = Compiler::new().opening_every_image();
    let compiled = compiler.compile(sources);
    faults(sources, &compiler, compiled, Some(settings))
}

/// The same, for what `compiler` has just `compiled`, but for the warnings that need a layout.
pub fn check_text(sources: &Sources, compiler: &Compiler, compiled: Compiled) -> Diagnostics {
    faults(sources, compiler, compiled, None)
}

fn faults(
    sources: &Sources,
    compiler: &Compiler,
    Compiled { project, mut diagnostics, .. }: Compiled,
    layout: Option<&Settings>,
) -> Diagnostics {
    let sample = Sample::of_project(sources).unwrap_or_else(|errors| {
        diagnostics.extend(errors);
        Sample::default()
    });
    let sample = sample.then(layout.and_then(|it| it.data).cloned().unwrap_or_default());
    let Some(project) = project else { return diagnostics };
    let mut menus =
        Menus::from_project(project.clone(), Options::repeatable().measure_images_only());
    diagnostics.extend(sample.apply(&mut menus).err().unwrap_or_default());
    let data = project.variables.names().filter_map(|name| menus.value(name).ok()).collect();
    diagnostics.extend(sample.check_fields(&project));
    diagnostics.extend(sample.check_parameters(&mut menus));
    let outline = compiler.outline(sources);
    let subject = Subject { project: &project, outline, sample, data, errors: &diagnostics };
    let mut findings = rules::read(&subject);
    findings.extend(layout.into_iter().flat_map(|settings| sweep::lay_out(&subject, settings)));
    let warnings = finding::merge(&subject, findings);
    diagnostics.extend(warnings);
    diagnostics
}
