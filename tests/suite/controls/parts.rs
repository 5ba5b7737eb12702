//! Every part that the schema lists can be reached by a style.

use menuet::schema::Keyword;
use menuet::schema::language::{Kind, Part};
use menuet::{Color, Input, Key, Menus, Modifiers, NamedKey, Point};

use super::host::{chord, menus, press, widget};

const DATA: &str = r#"
data {
    bool on
    number amount default=5 min=0 max=10
    string name default=Ada
    string blank
    color shirt default=red
    list rows { string name; row name=a; row name=b; row name=c; row name=d }
}
"#;

/// Widgets of `kind` that between them show all of its parts, once the first has been confirmed.
fn examples(kind: Kind) -> Vec<String> {
    let many: String = (0..30).map(|value| format!("item {value};")).collect();
    let written: &[&str] = match kind {
        Kind::Toggle => &["toggle it value=$on"],
        Kind::Slider => &["slider it value=$amount"],
        Kind::Option => {
            &["option it value=$amount { MANY }", "option it value=$shirt { item red }"]
        }
        Kind::Dropdown => {
            &["dropdown it value=$amount { MANY }", "dropdown it value=$shirt { item red }"]
        }
        Kind::NumberField => &["number-field it value=$amount"],
        Kind::TextField => {
            &["text-field it value=$name", "text-field it value=$blank placeholder=hint"]
        }
        Kind::Keybind => &["keybind up", "button other; keybind up"],
        Kind::Progress => &["progress value=$amount", "progress"],
        Kind::Tabs => &["tabs { tab one }"],
        Kind::List => &["list of=$rows height=40 { label text=$row.name }"],
        Kind::Table => &["table of=$rows sort-by=name height=90 { field name sort=$row.name }"],
        _ => &[],
    };
    written.iter().map(|widget| widget.replace("MANY", &many)).collect()
}

fn borders(menus: &mut Menus) -> usize {
    menus.update(0.0);
    let marker = Color::from_css("#123456").unwrap();
    menus.draw_list().quads().iter().filter(|quad| quad.border_color == marker).count()
}

fn marked(kind: Kind, part: Part, widget: &str) -> Menus {
    let style = format!("part {} {{ border 2; border-color \"#123456\" }}", part.name());
    menus(&format!(
        "{DATA}style for={kind} {{ {style} }}\nscreen main {{ column width=600 {{ {widget} }} }}"
    ))
}

#[test]
fn a_style_reaches_each_part_of_each_control() {
    let mut unreached = Vec::new();
    for kind in Kind::ALL.iter().copied().filter(|kind| !examples(*kind).is_empty()) {
        for part in kind.info().parts {
            let draws = |widget: &String| {
                let mut menus = marked(kind, *part, widget);
                press(&mut menus, NamedKey::Enter);
                // A field offers its keyboard only to the mouse.
                if *part == Part::Icon {
                    menus.input(Input::PointerMoved(Point::new(900.0, 600.0)));
                }
                if *part == Part::Selection {
                    for input in chord(Modifiers::CTRL, Key::Character('a')) {
                        menus.input(input);
                    }
                }
                borders(&mut menus) > 0
            };
            if !examples(kind).iter().any(draws) {
                unreached.push((kind, part));
            }
        }
    }
    assert_eq!(unreached, []);
}

#[test]
fn an_arrow_that_leads_nowhere_is_hidden_with_its_style() {
    let widget = "option it value=$amount { item 5; item 6; item 7 }";
    let mut menus = marked(Kind::Option, Part::Arrow, widget);
    let arrows = [(); 3].map(|()| {
        let count = borders(&mut menus);
        press(&mut menus, NamedKey::Right);
        count
    });
    assert_eq!(arrows, [1, 2, 1]);
}

#[test]
fn an_option_is_as_wide_as_its_widest_choice() {
    let items = r#"item 5; item 6 text="A choice that is far longer than the others""#;
    let mut menus =
        menus(&format!("{DATA}screen main {{ option it value=$amount {{ {items} }} }}"));
    let before = widget(&mut menus, "it");
    press(&mut menus, NamedKey::Right);
    let after = widget(&mut menus, "it");
    assert_ne!(before.shown, after.shown);
    assert_eq!(before.rect, after.rect);
}
