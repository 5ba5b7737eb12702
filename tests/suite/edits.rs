//! Random edits of a screen file, such as a designer makes while the game runs.

use menuet::{Menus, Notice};
use proptest::prelude::*;
use proptest::sample::select;

const PROPERTIES: &[&str] = &[
    "fill=teal",
    "color=gold",
    "color=$shirt",
    "padding=3",
    "margin=7",
    "gap=17",
    "width=180",
    "width=\"40%\"",
    "height=90",
    "min-height=\"{$amount}\"",
    "grow=2",
    "align=end",
    "justify=center",
    "wrap=#true",
    "font-size=31",
    "overflow=clip",
    "direction=rtl",
    "border=3",
    "radius=12",
    "outline=2",
    "clip=#true",
    "opacity=0.5",
    "scale=1.5",
    "rotate=10",
    "background=\"leaf.png\"",
    "style=rare",
    "style=roomy",
    "text=\"Reworded {$amount}\"",
    "visible=$flag",
];

const DECLARATIONS: &[&str] = &[
    "style rare { color red; font-size 14 }",
    "style rare { focused { scale 1.2 }; border 5 }",
    "style rare { part cursor { width 8; height 8; fill red } }",
    "style roomy { padding 2; opacity 0.7 }",
    "style roomy { part label { color lime }; part track { height 20 } }",
];

#[derive(Clone, Debug)]
pub enum Edit {
    /// Gives the widget on one of the lines a property.
    Add { line: usize, property: &'static str },
    /// Takes the last property from one of the lines.
    Remove { line: usize },
    /// Replaces the declaration of the same name.
    Declare(&'static str),
}

pub fn edits() -> impl Strategy<Value = Edit> {
    prop_oneof![
        8 => (0..1000_usize, select(PROPERTIES)).prop_map(|(line, property)| Edit::Add { line, property }),
        2 => (0..1000_usize).prop_map(|line| Edit::Remove { line }),
        1 => select(DECLARATIONS).prop_map(Edit::Declare),
    ]
}

impl Edit {
    /// Saves the edit, and then undoes it if the file has errors.
    pub fn save(&self, menus: &mut Menus, file: &str) {
        let before = menus.sources_mut().text(Default::default(), file).unwrap().text;
        for text in [self.made_in(&before), before.to_string()] {
            menus.sources_mut().edit(Default::default(), file, text);
            menus.reload();
            menus.finish_jobs();
            if std::iter::from_fn(|| menus.next_notice()).all(|it| it != Notice::ReloadFailed) {
                return;
            }
        }
    }

    fn made_in(&self, text: &str) -> String {
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
        let first = lines.iter().position(|line| line.starts_with("component")).unwrap();
        let mut edit_head = |pick: usize, edit: &dyn Fn(&str) -> String| {
            let count = lines.len() - first;
            let line = &mut lines[first + pick % count];
            let end = line.find(" { ").or(line.strip_suffix(" {").map(str::len));
            let (head, block) = line.split_at(end.unwrap_or(line.len()));
            *line = edit(head) + block;
        };
        match *self {
            Self::Add { line, property } => edit_head(line, &|head| format!("{head} {property}")),
            Self::Remove { line } => {
                edit_head(line, &|head| head.rsplit_once(' ').map_or(head, |it| it.0).into())
            }
            Self::Declare(new) => {
                let name = new.split('{').next().unwrap();
                *lines.iter_mut().find(|line| line.starts_with(name)).unwrap() = new.into();
            }
        }
        lines.join("\n")
    }
}
