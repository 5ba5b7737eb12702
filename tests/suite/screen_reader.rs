//! Reads and works screens through the AccessKit tree alone.

use accesskit_consumer::{NodeRef, Tree, TreeChangeHandler};
use menuet::accesskit::{Action, ActionData, ActionRequest, Node, NodeId, Role, Toggled, TreeId};
use menuet::{Input, Menus, NamedKey};
use proptest::collection::vec;
use proptest::proptest;

use crate::monkey::{Hands, acts, seeded, sources, start};

struct Reader(Menus);

impl Reader {
    fn try_find(&mut self, role: Role, name: &str) -> Option<(NodeId, Node)> {
        self.0
            .accessibility_tree()
            .nodes
            .into_iter()
            .find(|(_, node)| node.role() == role && node.label() == Some(name))
    }

    fn find(&mut self, role: Role, name: &str) -> Node {
        self.try_find(role, name).unwrap_or_else(|| panic!("there is no {role:?} called {name}")).1
    }

    fn ask(&mut self, role: Role, name: &str, action: Action, data: Option<ActionData>) {
        let target_node = self
            .try_find(role, name)
            .unwrap_or_else(|| panic!("there is no {role:?} called {name}"))
            .0;
        self.0.accessibility_action(&ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node,
            data,
        });
    }

    fn focus(&mut self) -> String {
        let tree = self.0.accessibility_tree();
        tree.nodes.iter().find(|(id, _)| *id == tree.focus).unwrap().1.label().unwrap().into()
    }
}

fn gallery() -> Reader {
    Reader(start(&sources("projects/gallery")))
}

#[test]
fn every_node_hangs_from_the_root_exactly_once() {
    let tree = gallery().0.accessibility_tree();
    let mut children: Vec<_> = tree
        .nodes
        .iter()
        .flat_map(|(_, node)| node.children())
        .copied()
        .chain([tree.tree.unwrap().root])
        .collect();
    let mut ids: Vec<_> = tree.nodes.iter().map(|(id, _)| *id).collect();
    children.sort();
    ids.sort();
    assert_eq!(children, ids);
}

#[test]
fn controls_are_read_and_changed() {
    let mut reader = gallery();
    assert_eq!(reader.focus(), "flag");
    assert_eq!(reader.find(Role::Button, "Play").description(), Some("Starts a new game"));

    reader.ask(Role::Switch, "flag", Action::Click, None);
    assert_eq!(reader.find(Role::Switch, "flag").toggled(), Some(Toggled::True));

    reader.ask(Role::Slider, "amount", Action::Increment, None);
    let slider = reader.find(Role::Slider, "amount");
    assert_eq!(
        (slider.numeric_value(), slider.max_numeric_value(), slider.value()),
        (Some(45.0), Some(100.0), Some("45"))
    );
    reader.ask(Role::Slider, "amount", Action::SetValue, Some(ActionData::NumericValue(72.0)));
    assert_eq!(reader.find(Role::Slider, "amount").numeric_value(), Some(70.0));

    reader.ask(Role::SpinButton, "quality", Action::Increment, None);
    assert_eq!(reader.find(Role::SpinButton, "quality").value(), Some("medium"));

    reader.ask(Role::ComboBox, "detail", Action::Click, None);
    assert_eq!(
        (reader.find(Role::ComboBox, "detail").is_expanded(), reader.focus().as_str()),
        (Some(true), "medium")
    );
    reader.ask(Role::ListBoxOption, "ultra", Action::Click, None);
    assert_eq!(reader.find(Role::ComboBox, "detail").value(), Some("ultra"));

    reader.ask(Role::TextInput, "words", Action::SetValue, Some(ActionData::Value("Grace".into())));
    assert_eq!(reader.find(Role::TextInput, "words").value(), Some("Grace"));
}

#[test]
fn tabs_and_rows_are_reached() {
    let mut reader = gallery();
    reader.ask(Role::Tab, "rows", Action::Click, None);
    assert_eq!(reader.find(Role::Tab, "rows").is_selected(), Some(true));
    reader.ask(Role::Row, "Rope, 48", Action::Click, None);
    assert_eq!(reader.focus(), "Rope, 48");
    assert_eq!(reader.0.next_action().unwrap().to_string(), "chose what=Rope");
}

#[test]
fn what_is_disabled_or_covered_does_nothing() {
    let mut reader = gallery();
    reader.0.set("locked", &true).unwrap();
    assert!(reader.find(Role::Button, "erase").is_disabled());
    reader.ask(Role::Button, "erase", Action::Click, None);
    reader.ask(Role::Slider, "amount", Action::Increment, None);
    assert_eq!(reader.0.get::<f64>("amount").unwrap(), 40.0);

    let (play, _) = reader.try_find(Role::Button, "Play").unwrap();
    reader.ask(Role::Button, "ask", Action::Click, None);
    assert!(reader.try_find(Role::Button, "Play").is_none());
    reader.0.accessibility_action(&ActionRequest {
        action: Action::Click,
        target_tree: TreeId::ROOT,
        target_node: play,
        data: None,
    });
    assert_eq!(reader.0.next_action(), None);
}

#[test]
fn a_secret_is_in_no_node() {
    let screen = "data { string word default=swordfish }\nscreen main { text-field word value=$word secret=#true }";
    let mut reader =
        Reader(start(&menuet::MemorySource::new().with("screens/main.kdl", screen).into()));
    assert_eq!(reader.find(Role::PasswordInput, "word").value(), None);
    assert!(!format!("{:?}", reader.0.accessibility_tree()).contains("swordfish"));
}

#[test]
fn values_and_the_caret_are_where_the_systems_readers_look() {
    let mut reader = gallery();
    reader.ask(Role::TextInput, "words", Action::SetValue, Some(ActionData::Value("".into())));
    assert_eq!(reader.find(Role::TextInput, "words").value().unwrap_or_default(), "");
    reader.ask(Role::TextInput, "words", Action::Click, None);
    reader.0.input(Input::Text("Zoë K".into()));
    reader.0.input(Input::key(NamedKey::Left, true));
    let controls =
        [(Role::TextInput, "words"), (Role::SpinButton, "quality"), (Role::ComboBox, "detail")];
    let ids = controls.map(|(role, name)| reader.try_find(role, name).unwrap().0);
    let tree = Tree::new(reader.0.accessibility_tree(), true);
    let [field, option, dropdown] =
        ids.map(|id| tree.state().node_by_tree_local_id(id, TreeId::ROOT).unwrap());
    assert_eq!(field.document_range().text(), "Zoë K");
    assert_eq!(field.text_selection_focus().unwrap().to_global_usv_index(), 4);
    assert_eq!(option.document_range().text(), "low");
    let chosen = dropdown.children().find(|choice| choice.is_selected() == Some(true));
    assert_eq!(chosen.unwrap().label().unwrap(), "low");
}

/// Reads what changed, as a system's adapter does.
struct Listener;

impl TreeChangeHandler for Listener {
    fn node_added(&mut self, node: &NodeRef) {
        if node.supports_text_ranges() && node.text_selection().is_none() {
            assert_eq!(node.document_range().text(), node.value().unwrap());
        }
    }

    fn node_updated(&mut self, _: &NodeRef, node: &NodeRef) {
        self.node_added(node);
    }

    fn focus_moved(&mut self, _: Option<&NodeRef>, _: Option<&NodeRef>) {}

    fn node_removed(&mut self, _: &NodeRef) {}
}

proptest! {
    #![proptest_config(seeded(4))]

    /// AccessKit panics on a tree that breaks one of its rules.
    #[test]
    fn each_tree_can_follow_the_last(acts in vec(acts(), 1..100)) {
        let (mut menus, mut hands) = (gallery().0, Hands::default());
        let mut tree = Tree::new(menus.accessibility_tree(), true);
        for act in &acts {
            hands.act(&mut menus, act, |menus, input, _| _ = menus.input(input));
            tree.update_and_process_changes(menus.accessibility_tree(), &mut Listener);
        }
    }
}
