//! Faults as the workflow commands that GitHub Actions shows beside a pull request's lines.

use std::path::Path;

use menuet::Diagnostic;
use menuet::schema::{Location, printable};

/// `dir` is the project's folder.
pub fn annotation(fault: &Diagnostic, dir: &Path) -> String {
    let Location { file, line, column } = &fault.location;
    let file = escaped(&from_here(dir, file)).replace(':', "%3A").replace(',', "%2C");
    let lines: Vec<_> =
        std::iter::once(&fault.message).chain(&fault.help).map(|it| escaped(it)).collect();
    let (severity, rule, message) = (fault.severity, fault.rule, lines.join("%0A"));
    format!("::{severity} file={file},line={line},col={column},title={rule}::{message}")
}

/// `text` on one line, so that it cannot start a command of its own.
fn escaped(text: &str) -> String {
    printable(text).replace('%', "%25")
}

/// GitHub wants a path from the top of the repository, which is where a workflow runs.
fn from_here(dir: &Path, file: &str) -> String {
    let inside = || {
        let (here, dir) = (Path::new(".").canonicalize().ok()?, dir.canonicalize().ok()?);
        let path = dir.strip_prefix(here).ok()?.join(file);
        path.exists().then(|| path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"))
    };
    inside().unwrap_or_else(|| file.into())
}
