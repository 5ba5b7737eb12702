//! Runs a project's scenarios, the tests in its `*.test.kdl` files, with no window.
//!
//! ```
//! use menuet::MemorySource;
//!
//! let project = MemorySource::new()
//!     .with("screens/main.kdl", "screen main { menu { button play; button quit } }")
//!     .with("screens/main.test.kdl", r#"test "down moves" { press down; expect focus quit }"#);
//! for outcome in menuet_scenario::run_project(&project.into(), None)? {
//!     assert_eq!(outcome.failure, None, "{}", outcome.name);
//! }
//! # Ok::<(), menuet::Diagnostics>(())
//! ```

mod devices;
mod expect;
mod picture;
mod sample;
mod session;
mod tree;

use menuet::schema::{Compiled, FileKind, scenario};
use menuet::{Diagnostics, Sources};

use picture::Camera;
pub use picture::{NewPicture, Pictures};
pub use sample::Sample;
use session::Session;
pub use tree::tree_text;

/// How one scenario went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The file that it is in.
    pub file: String,
    /// Its name.
    pub name: String,
    /// If it failed: the line, what was expected and found, and the screens' widgets.
    pub failure: Option<String>,
    /// With [`Pictures::Update`], the files that the caller should write.
    pub new_pictures: Vec<NewPicture>,
}

/// Runs each scenario whose name or file has `filter` in it, each on fresh menus.
///
/// The error is that of a project, or of its sample data, that does not load.
pub fn run_project(sources: &Sources, filter: Option<&str>) -> Result<Vec<Outcome>, Diagnostics> {
    run_project_with(sources, filter, Pictures::Check)
}

/// The same, with a choice of what `expect picture` does.
pub fn run_project_with(
    sources: &Sources,
    filter: Option<&str>,
    pictures: Pictures,
) -> Result<Vec<Outcome>, Diagnostics> {
    let mut camera = Camera::new(pictures);
    let Compiled { project, diagnostics, .. } = menuet::schema::compile(sources);
    let (project, sample) = (project.ok_or(diagnostics)?, Sample::of_project(sources)?);
    sample
        .apply(&mut menuet::Menus::from_project(project.clone(), menuet::Options::repeatable()))?;
    let mut outcomes = Vec::new();
    for file in sources
        .files(&mut Diagnostics::new())
        .iter()
        .filter(|file| file.kind == FileKind::Scenarios)
    {
        let path = sources.shown_path(file.layer, &file.path).to_string();
        let outcome = |name: &str, failure| Outcome {
            file: path.clone(),
            name: name.into(),
            failure,
            new_pictures: Vec::new(),
        };
        let scenarios =
            match sources.text(file.layer, &file.path).and_then(|text| scenario::read(&text)) {
                Ok(scenarios) => scenarios,
                Err(faults) => {
                    outcomes.push(outcome(&path, Some(faults.to_string())));
                    continue;
                }
            };
        for scenario in scenarios.iter().filter(|scenario| {
            filter.is_none_or(|text| scenario.name.contains(text) || path.contains(text))
        }) {
            let steps = scenario.steps.as_ref().map_err(Diagnostics::to_string);
            let result = steps.and_then(|steps| {
                Session::start(&project, &sample, file.layer, &mut camera)?.run(steps)
            });
            outcomes.push(Outcome {
                new_pictures: std::mem::take(&mut camera.new),
                ..outcome(&scenario.name, result.err())
            });
        }
    }
    Ok(outcomes)
}
