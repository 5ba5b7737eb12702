//! `menuet tree`

use menuet::{Rect, WidgetInfo};

use crate::failure::Failure;
use crate::output::{self, Format};
use crate::project::ProjectArguments;
use crate::view::ViewArguments;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    project: ProjectArguments,
    #[command(flatten)]
    view: ViewArguments,
    /// How to print the widgets
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(serde::Serialize)]
struct Entry<'a> {
    path: Option<&'a str>,
    kind: &'a str,
    rect: [f32; 4],
    text: Option<&'a str>,
    focused: bool,
}

impl<'a> From<&'a WidgetInfo> for Entry<'a> {
    fn from(widget: &'a WidgetInfo) -> Self {
        let Rect { x, y, width, height } = widget.rect;
        Self {
            path: Some(&*widget.path).filter(|path| !path.is_empty()),
            kind: widget.kind,
            rect: [x, y, width, height],
            text: widget.text.as_deref().filter(|text| !text.is_empty()),
            focused: widget.focused,
        }
    }
}

pub fn run(Arguments { project, view, format }: Arguments) -> Result<(), Failure> {
    let project = project.load()?;
    let widgets = view.still(&project, &view.sample(&project.sources)?)?.widgets();
    match format {
        Format::Human => {
            output::result(output::printable_lines(&menuet_scenario::tree_text(&widgets)))
        }
        Format::Json => {
            let shown = widgets.iter().filter(|widget| widget.visible);
            output::json(&shown.map(Entry::from).collect::<Vec<_>>())
        }
    }
}
