//! Writes a sound project of 200 screens in 10 locales, to time `menuet check` on.

use std::path::{Path, PathBuf};
use std::{fs, io};

const SCREENS: usize = 200;
const LOCALES: [&str; 10] = ["en", "de", "fr", "es", "it", "pt-BR", "pl", "nl", "sv", "tr"];
const DATA: &str = "data { number volume min=0 max=100; bool on; choice quality low high }
action ping
stack main root=s0 open=#true
";
const CONTROLS: [(&str, &str); 4] = [
    ("slider", "value=$volume"),
    ("toggle", "value=$on"),
    ("option", "value=$quality"),
    ("button", "{ emit ping }"),
];

/// A title, three tabs of six controls, and a button. The keys that it shows are added to `keys`.
fn screen(number: usize, keys: &mut Vec<String>) -> String {
    let mut name = |name: String| {
        keys.push(format!("s{number}-{name}"));
        name
    };
    let mut tabs = String::new();
    for tab in 0..3 {
        tabs += &format!("tab {} {{ menu gap=6 {{\n", name(format!("t{tab}")));
        for (row, (kind, rest)) in CONTROLS.iter().cycle().take(6).enumerate() {
            tabs += &format!("{kind} {} {rest}\n", name(format!("w{tab}{row}")));
        }
        tabs += "} }\n";
    }
    let (title, button, next) = (name("title".into()), name("next".into()), (number + 1) % SCREENS);
    format!(
        "screen s{number} {{\ncolumn style=panel anchor=center width=800 gap=10 {{\n\
         label {title} style=heading\ntabs {{\n{tabs}}}\nbutton {button} {{ push s{next} }}\n\
         }}\nuse prompt-bar\n}}\n"
    )
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, text)
}

fn main() -> io::Result<()> {
    let folder = std::env::args_os().nth(1).map(PathBuf::from);
    let folder = folder.ok_or_else(|| io::Error::other("name a folder to write in"))?;
    let mut keys = vec!["low".into(), "high".into()];
    write(&folder.join("screens/data.kdl"), DATA)?;
    for number in 0..SCREENS {
        write(&folder.join(format!("screens/s{number}.kdl")), &screen(number, &mut keys))?;
    }
    for tag in LOCALES {
        // No two texts are the same, so each has to be shaped.
        let messages: String =
            keys.iter().map(|key| format!("{key} = Text {key} {tag}\n")).collect();
        write(&folder.join(format!("locales/{tag}.ftl")), &messages)?;
    }
    Ok(())
}
