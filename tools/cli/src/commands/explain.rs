//! `menuet explain`

use clap::builder::PossibleValuesParser;
use menuet::schema::{Keyword, Rule};

use crate::failure::Failure;
use crate::output;

#[derive(clap::Args)]
pub struct Arguments {
    /// The name that `menuet check` gives the fault
    #[arg(value_parser = PossibleValuesParser::new(Rule::NAMES))]
    rule: String,
}

pub fn run(Arguments { rule }: Arguments) -> Result<(), Failure> {
    Rule::from_name(&rule).into_iter().try_for_each(|rule| {
        let (severity, summary, text) = (rule.severity(), rule.doc(), menuet_lint::explain(rule));
        output::result(format_args!("{rule} ({severity}): {summary}\n\n{}", text.trim_end()))
    })
}
