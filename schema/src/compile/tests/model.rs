//! What sound projects compile to.

use super::{single, sound};
use crate::language::{
    Attribute, BuiltInHotkey, Event, Kind, Length, Neighbour, State, StyleProperty, StyleValue,
    UiSetting,
};
use crate::model::*;
use crate::{Color, Keyword, MemorySource};

fn main_screen(text: &str) -> Screen {
    sound(&single(text)).screens.get("main").unwrap().clone()
}

fn named<'s>(screen: &'s Screen, path: &str) -> &'s Widget {
    let is_it = |widget: &&Widget| match &widget.name {
        Some(name) => format!("{}{name}", widget.prefix) == path,
        None => widget.instance.as_deref() == Some(path),
    };
    screen.widgets.iter().find(is_it).unwrap()
}

fn kinds(screen: &Screen, widget: &Widget) -> Vec<Kind> {
    widget.children.iter().map(|child| screen[*child].kind).collect()
}

fn text(text: &str) -> Expr {
    Expr::Constant(text.into())
}

#[test]
fn built_ins_are_where_the_runtime_looks_for_them() {
    let project = sound(&single(
        "hotkey jump; hotkey cancel key=q; data { bool a; string ui.theme default=x }",
    ));
    for hotkey in BuiltInHotkey::ALL {
        assert_eq!(project.hotkeys.name(hotkey.id()), hotkey.name());
    }
    for setting in UiSetting::ALL {
        let variable = &project.variables[setting.id()];
        assert_eq!((variable.name.as_str(), variable.saved), (setting.name(), true));
    }
    assert_eq!(project.hotkeys[BuiltInHotkey::Cancel.id()].bindings.len(), 1);
    assert_eq!(project.hotkeys[BuiltInHotkey::Any.id()].bindings, []);
    assert_eq!(project.stacks.get("main").unwrap().root, None);
}

#[test]
fn stacks_go_by_order_and_then_by_name() {
    let project =
        sound(&single("stack c open=#true; stack top order=1; stack b; stack low order=-1"));
    assert_eq!(project.stacks.names().collect::<Vec<_>>(), ["low", "b", "c", "top"]);
    assert_eq!(["b", "c"].map(|name| project.stacks.get(name).unwrap().closable), [true, false]);
}

#[test]
fn labels_follow_names_and_scopes() {
    let screen = main_screen(
        "screen main {
            button play
            button rich { label inner text=\"$$5 {{a}}\" }
            tabs { tab video scope=video { button apply } }
            prompt hotkey=confirm
        }",
    );
    assert_eq!(named(&screen, "play").keys, ["main-play", "play"]);
    assert_eq!(named(&screen, "play").label, Label::Named);
    assert_eq!(named(&screen, "rich").label, Label::None);
    assert_eq!(named(&screen, "inner").label, Label::Text(text("$5 {a}")));
    assert_eq!(named(&screen, "video").keys[0], "main-video");
    assert_eq!(named(&screen, "apply").keys[0], "video-apply");
    assert_eq!(screen.widgets.last().unwrap().label, Label::None);
    assert_eq!(screen[Screen::ROOT].end.index(), screen.widgets.len());
}

#[test]
fn operators_bind_as_in_arithmetic() {
    let screen = main_screen(r#"screen main { label a text="{1 - 2 * 3 + -4}" }"#);
    let number = |number: f64| Expr::Constant(number.into());
    let product = Expr::Chain(number(2.0).into(), [(Operator::Multiply, number(3.0))].into());
    let rest = [(Operator::Subtract, product), (Operator::Add, number(-4.0))];
    assert_eq!(
        named(&screen, "a").label,
        Label::Text(Expr::Chain(number(1.0).into(), rest.into()))
    );
}

#[test]
fn a_component_is_written_out_with_its_users_properties_on_its_root() {
    let project = sound(&single(
        "data { number volume min=1 max=9 }
        component level { params { number value }; slider value=$value width=10 { pop } }
        component window { data { bool folded }; column style=panel { label heading; slot } }
        screen main focus=loud {
            use window as=w style=heading { use level as=loud value=$volume width=20 { close } }
            use window
        }",
    ));
    let screen = project.screens.get("main").unwrap();
    let slider = named(screen, "loud");
    assert_eq!(slider.keys, ["main-loud", "loud"]);
    assert_eq!(slider.writes, project.variables.id("volume").map(Place::Shared));
    assert_eq!((slider.attributes.min, slider.attributes.max), (Some(1.0), Some(9.0)));
    assert_eq!(slider.rules.base, [Declaration::Fixed(StyleValue::Width(Length::Units(20.0)))]);
    assert_eq!(slider.handlers[1].steps[..], [Step::Close { stack: None, everyone: false }]);
    assert_eq!(slider.handlers[1].trigger, Trigger::Event(Event::Change));
    assert!(std::ptr::eq(&screen[screen.targets[0].as_ref().unwrap().widget], slider));
    let styles = ["panel", "heading"].map(|name| project.styles.id(name).unwrap());
    assert_eq!(named(screen, "w").styles, StyleNames::Fixed(styles.into()));
    assert_eq!(named(screen, "w.heading").kind, Kind::Label);
    let locals: Vec<_> = screen.locals.iter().map(|local| &local.name).collect();
    assert_eq!(locals, ["w.window/folded", "window/folded"]);
}

#[test]
fn a_path_is_looked_up_from_where_it_is_written() {
    let screen = main_screen(
        "data { list saves key=id { number id } }
        component pair { column { button a next-down=b; button b } }
        screen main {
            use pair; use pair
            button b next-up=saves.7.load
            list saves of=$saves { button load }
        }",
    );
    for (index, widget) in screen.widgets.iter().enumerate() {
        if let Neighbour::Widget(target) = widget.attributes.next_down {
            assert_eq!(screen.targets[target.index()].as_ref().unwrap().widget.index(), index + 1);
        }
    }
    let Target { widget, keys } = screen.targets.last().unwrap().as_ref().unwrap();
    assert_eq!(screen[*widget].name.as_deref(), Some("load"));
    assert_eq!(keys[..], [(named(&screen, "saves").children[0], "7".into())]);
}

#[test]
fn a_row_holds_the_body_its_handlers_and_its_components_data() {
    let screen = main_screen(
        "data { list rows { string name } }
        component marked { data { bool marked }; toggle mark value=$marked }
        screen main {
            table t of=$rows where=\"{$row.name != ''}\" {
                field name sort=$row.name
                field more { use marked }
                pop
                empty { label nothing }
            }
        }",
    );
    let table = named(&screen, "t");
    assert_eq!(kinds(&screen, table), [Kind::RowBody, Kind::Empty]);
    assert_eq!(screen[table.children[0]].handlers[0].trigger, Trigger::Event(Event::Activate));
    assert_eq!(table.repeat.as_ref().unwrap().locals.len(), 1);
    assert_eq!(named(&screen, "mark").writes, Some(Place::Local { depth: 1, slot: 0 }));
    let field = named(&screen, "name");
    assert_eq!(field.sort, Some(Expr::Field(Expr::Candidate.into(), "name".into())));
    let shown = Expr::Field(Expr::Row(1).into(), "name".into());
    assert_eq!(screen[field.children[0]].label, Label::Text(shown));
}

#[test]
fn controls_take_their_values_types() {
    let screen = main_screen(
        "data { choice fps 30 60; color shirt; number gold }
        screen main {
            option fps value=$fps { item 60 }
            option shirt value=$shirt { item white }
            slider half value=\"{$gold / 2}\"
            keybind up
        }",
    );
    let item = |name| screen[named(&screen, name).children[0]].attributes.value.clone();
    assert_eq!([item("fps"), item("shirt")], [Some("60".into()), Some(Value::Color(Color::WHITE))]);
    let half = named(&screen, "half");
    assert_eq!((half.writes, half.computed[0].0), (None, Attribute::Value));
    assert_eq!((half.attributes.min, half.attributes.max), (Some(0.0), Some(100.0)));
    assert_eq!(named(&screen, "up").attributes.hotkey, Some(BuiltInHotkey::Up.id()));
}

#[test]
fn steps_give_every_argument_in_the_order_declared() {
    let screen = main_screen(
        "action go { string a default=x; choice b 1 2 }
        screen main { button go { if #true { emit go b=2 }
            else { pop no } } }",
    );
    let [Step::If(_, then, otherwise)] = &named(&screen, "go").handlers[0].steps[..] else {
        panic!()
    };
    assert_eq!(then[..], [Step::Emit(Id::new(0), vec![text("x"), text("2")], None)]);
    assert_eq!(otherwise[..], [Step::Pop { result: "no".into(), value: None }]);
}

#[test]
fn a_style_holds_what_it_extends_once() {
    let project = sound(&single(
        "tokens { gap 4 }
        style b extends=a { width 2; focused { part label opacity=0 } }
        style a { width 1; padding @gap 20 }",
    ));
    let rules = project.styles.get("b").unwrap();
    let padding =
        Expr::Template([Expr::Token(project.tokens.id("gap").unwrap()), text(" 20")].into());
    let width = Declaration::Fixed(StyleValue::Width(Length::Units(2.0)));
    assert_eq!(rules.base, [Declaration::Computed(StyleProperty::Padding, padding), width]);
    assert_eq!(rules.parts[0].1.states[0].0, State::Focused);
}

#[test]
fn an_overlay_replaces_by_name_but_not_the_games_data() {
    let overlaid = |text| {
        let project = single("data { bool a }; screen main { button a }; style for=box width=1");
        project.with_overlay("mod", MemorySource::new().with("screens/mod.kdl", text))
    };
    let project = sound(&overlaid("screen main { button b }; style for=box width=2"));
    assert_eq!(named(project.screens.get("main").unwrap(), "b").origin.0, "mod/screens/mod.kdl");
    let width = Declaration::Fixed(StyleValue::Width(Length::Units(2.0)));
    assert_eq!(project.kinds[Kind::Box as usize].added.base, [width]);
    let faults = super::compile(&overlaid("data { number a }")).diagnostics;
    assert_eq!(faults[0].location.to_string(), "mod/screens/mod.kdl:1:15");
}

#[test]
fn the_manuals_examples_are_one_sound_project() {
    let manual =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/language.md"))
            .unwrap();
    let examples: String =
        manual.split("```kdl").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    let fonts = ["Inter.ttf", "NotoSansArabic.ttf", "NotoSansJP.otf"]
        .map(|font| (format!("media/fonts/{font}"), "OTTO"));
    let files = MemorySource::from_iter(fonts)
        .with("media/fonts/pixel.png", "")
        .with("media/ui/sheet.png", "");
    assert!(sound(&files.with("screens/main.kdl", examples).into()).screens.id("main").is_some());
}

#[test]
fn built_ins_compiled_again_for_an_override_are_the_same() {
    let plain = sound(&single(""));
    let overriding = sound(&single("style caption width=1; component back-button { box }"));
    assert_eq!(plain.kinds, overriding.kinds);
    for (id, screen) in plain.screens.iter() {
        assert_eq!(format!("{screen:?}"), format!("{:?}", overriding.screens[id]));
    }
}
