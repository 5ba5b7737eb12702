//! The files that are made from the schema. `UPDATE=1 cargo test generated` writes them again.

use std::fs;
use std::path::Path;

use menuet::schema::language::{Description, KindEntry, NodeEntry, PropertyEntry, Word, describe};

use crate::project::{Project, REPOSITORY};

fn assert_fresh(path: &str, made: &str) {
    let file = Path::new(REPOSITORY).join(path);
    if std::env::var_os("UPDATE").is_some() {
        fs::write(&file, made).unwrap();
    }
    let written = fs::read_to_string(file).unwrap_or_default().replace("\r\n", "\n");
    assert!(written == made, "{path} is stale: run `UPDATE=1 cargo test generated`");
}

#[test]
fn the_schema_is_fresh() {
    assert_fresh("schema/schema.json", &Project::empty().menuet("schema").exits(0));
}

#[test]
fn the_reference_is_fresh() {
    assert_fresh("docs/reference.md", &reference(&describe()));
}

fn code(names: &[&str]) -> String {
    names.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

fn table<const N: usize>(head: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let rows =
        rows.map(|row| format!("\n| {} |", row.map(|it| it.replace('|', "\\|")).join(" | ")));
    format!("| {} |\n|{}{}", head.join(" | "), "---|".repeat(N), rows.collect::<String>())
}

fn words(head: &str, words: &[Word]) -> String {
    table([head, "Meaning"], words.iter().map(|word| [code(&[word.name]), word.doc.into()]))
}

fn properties<'a>(properties: impl IntoIterator<Item = &'a PropertyEntry>) -> String {
    let row = |property: &PropertyEntry| {
        let default = property.default.as_deref().map(|it| code(&[it])).unwrap_or_default();
        let takes = property.takes.clone();
        [code(&[property.word.name]), takes, default, property.word.doc.into()]
    };
    table(["Property", "Takes", "Default", "Meaning"], properties.into_iter().map(row))
}

fn node_properties(properties: &[NodeEntry]) -> String {
    let row = |it: &NodeEntry| [code(it.nodes), code(&[it.word.name]), it.word.doc.into()];
    table(["Of", "Property", "Meaning"], properties.iter().map(row))
}

fn widget(kind: &KindEntry) -> String {
    let holds = match kind.holds {
        "any" => " It holds any widgets.".into(),
        "none" => String::new(),
        only => format!(" It holds only `{only}`."),
    };
    let focus = if kind.focusable { " It takes focus." } else { "" };
    let own = [
        ("Properties", &kind.properties),
        ("Required", &kind.required),
        ("Parts", &kind.parts),
        ("Events", &kind.events),
    ];
    let own = own.iter().filter(|(_, names)| !names.is_empty());
    let own: String = own.map(|(what, names)| format!("\n- {what}: {}", code(names))).collect();
    let text = format!("### `{}`\n\n{}{focus}{holds}\n{own}", kind.word.name, kind.word.doc);
    text.trim_end().into()
}

fn reference(schema: &Description) -> String {
    let heading = |text: &str| format!("## {text}");
    let group = |(group, title): (&str, &str)| {
        let own = schema.style_properties.iter().filter(|property| property.group == group);
        format!("### {title}\n\n{}", properties(own))
    };
    let groups = [
        ("layout", "Size and spacing"),
        ("paint", "Box"),
        ("text", "Text, which is inherited"),
        ("ink", "The colour of text, which is inherited"),
        ("transform", "Without a new layout"),
        ("motion", "Motion"),
    ];
    assert!(schema.style_properties.iter().all(|it| groups.iter().any(|(of, _)| *of == it.group)));
    let sections = [
        "# Reference\n\nEvery word of [the screen language](language.md). This page is generated \
         from the schema, by\n`UPDATE=1 cargo test generated`."
            .into(),
        heading("Declarations"),
        words("Node", &schema.declarations),
        words("Type of data", &schema.types),
        heading("Inside a screen"),
        words("Node", &schema.inner_nodes),
        heading("Properties of declarations and steps"),
        node_properties(&schema.node_properties),
        "Any node takes [`allow`](checking.md#sizes-and-silencing-a-warning).".into(),
        heading("Widgets"),
        format!(
            "Beside its own, a widget that has a box takes any style property, and {}. Any widget \
             answers {}. Steps written directly in a widget answer the first of its own events.",
            code(&schema.common_properties),
            code(&schema.common_events)
        ),
        schema.widgets.iter().map(widget).collect::<Vec<_>>().join("\n\n"),
        heading("Properties of widgets"),
        properties(&schema.properties),
        words("Property", &schema.special_properties),
        heading("Style properties"),
        groups.map(group).join("\n\n"),
        heading("States"),
        "Later ones apply over earlier ones.".into(),
        words("State", &schema.states),
        heading("Parts"),
        words("Part", &schema.parts),
        heading("Events"),
        words("Event", &schema.events),
        heading("Steps"),
        words("Step", &schema.steps),
        heading("Expressions"),
        words("Operator", &schema.operators),
        words("Function", &schema.functions),
        words("Field of `state()`", &schema.state_fields),
        words("Built-in data", &schema.ui_data),
        heading("Inputs"),
        format!("- Built-in hotkeys: {}", code(schema.hotkeys))
            + &format!("\n- Keys: any one character, {}", code(schema.keys))
            + &format!("\n- Pad buttons: {}", code(schema.pad_buttons))
            + &format!("\n- Mouse buttons: {}", code(schema.mouse_buttons)),
        heading("Scenarios"),
        words("Step", &schema.scenario_steps),
        words("`expect …`", &schema.expectations),
        words("Property", &schema.scenario_properties),
        heading("Rules"),
        "`menuet explain RULE` gives the reason for each, and examples.".into(),
        words("Error", &schema.errors),
        words("Warning", &schema.warnings),
    ];
    sections.join("\n\n") + "\n"
}
