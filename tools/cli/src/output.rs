//! Results go to standard output and progress to standard error. Both drop their colours where
//! they are not wanted.

use std::fmt::Display;
use std::io::{self, Write};

use clap::ValueEnum;
use clap::builder::styling::{AnsiColor, Style};
use menuet::schema::printable;

use crate::failure::Failure;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Format {
    /// Text for people
    #[default]
    Human,
    /// An array, for programs
    Json,
}

/// Prints a line at once.
pub fn line(text: impl Display) -> io::Result<()> {
    let mut stdout = anstream::stdout().lock();
    stdout.write_all(format!("{text}\n").as_bytes())?;
    stdout.flush()
}

/// Prints a line of results. A reader that has had enough does not change the exit status.
pub fn result(text: impl Display) -> Result<(), Failure> {
    match line(text) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::call(format_args!("the results cannot be written: {error}")))
        }
        _ => Ok(()),
    }
}

pub fn json(value: &impl serde::Serialize) -> Result<(), Failure> {
    // JSON lets this one control character through, and stripping colours would remove it.
    let json = serde_json::to_string_pretty(value).map_err(Failure::call)?;
    result(json.replace('\x7f', "\\u007f"))
}

pub fn progress(text: impl Display) {
    // There is nowhere left to report that this failed.
    _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
}

pub fn warning(text: &str) {
    progress(format_args!("{DOUBTFUL}warning{DOUBTFUL:#}: {}", printable_lines(text)));
}

/// `text` with no control character but its line ends.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// "1 error" or "2 errors".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
