//! What each kind of widget builds, shows and does.

mod button;
mod choices;
mod container;
mod control;
mod decoration;
mod dropdown;
mod each;
mod engagement;
mod keybind;
mod list;
mod menu;
mod number_field;
mod option;
mod parked;
mod progress;
mod prompt;
mod rebinding;
mod repeater;
mod row_search;
mod rows;
mod screen;
mod scroll;
mod shown;
mod slider;
mod table;
mod tabs;
mod text_box;
mod text_editing;
mod text_field;
mod text_keys;
mod toggle;

use menuet_schema::language::Kind;
use menuet_schema::model::Value;

pub(crate) use menu::{axis_of, navigation_of};
pub(crate) use row_search::MOST_ROWS_TRIED;
pub use text_editing::{KeyboardRequest, TextInput};

use crate::input::{Owner, Stroke};
use crate::tree::NodeId;
use crate::{Host, Menus, Player, Point};

/// One kind of widget. Each hook's `id` is the widget, or where it says so one of its parts.
pub(crate) trait Behaviour {
    /// Makes its parts and children, once.
    fn build(&self, menus: &mut Menus, id: NodeId) {
        menus.build_children(id);
    }

    /// Shows its properties and data, when it is new and whenever they change.
    fn bind(&self, _menus: &mut Menus, _id: NodeId) {}

    /// Does what needs its size, or that of the part `id`, after layout.
    fn arrange(&self, _menus: &mut Menus, _id: NodeId) {}

    /// It, or the part `id`, was confirmed or clicked.
    fn activate(&self, menus: &mut Menus, id: NodeId, player: Player) {
        menus.announce_activation(id, player);
    }

    /// Uses a stroke that nothing else took while it has focus, and says whether it did.
    fn steer(&self, _menus: &mut Menus, _id: NodeId, _stroke: &Stroke) -> bool {
        false
    }

    /// Moves its value one step: up for +1, down for -1.
    fn nudge(&self, _menus: &mut Menus, _id: NodeId, _sign: f64, _player: Player) {}

    /// Takes a whole new value, as far as it fits.
    fn assign(&self, _menus: &mut Menus, _id: NodeId, _value: Value, _player: Player) {}

    /// Hears a stroke before anything else while it is engaged. `None` lets it pass.
    ///
    /// By default, being engaged is being adjusted.
    fn engaged(
        &self,
        menus: &mut Menus,
        id: NodeId,
        stroke: &Stroke,
        _host: &mut dyn Host,
    ) -> Option<Owner> {
        menus.while_adjusting(id, stroke)
    }

    /// It is no longer engaged, and what the player did is kept or undone.
    fn disengage(&self, menus: &mut Menus, id: NodeId, player: Player, keep: bool) {
        menus.stop_adjusting(id, player, keep);
    }

    /// Says whether it captures a pointer that went down at a window point, `on` one of its nodes.
    fn grab(&self, _menus: &mut Menus, _id: NodeId, _on: NodeId, _at: Point) -> bool {
        false
    }

    /// The pointer that it captured moved.
    fn drag(&self, _menus: &mut Menus, _id: NodeId, _to: Point) {}

    /// The pointer that it captured came up, or was cancelled.
    fn let_go(&self, _menus: &mut Menus, _id: NodeId, _keep: bool) {}

    /// Its value as drawn.
    fn shown_value(&self, menus: &Menus, id: NodeId) -> Option<String> {
        Some(menus.tree.text(menus.tree.part(id, menuet_schema::language::Part::Value)?)?.into())
    }
}

pub(crate) fn behaviour(kind: Kind) -> &'static dyn Behaviour {
    match kind {
        Kind::Screen => &screen::Screen,
        Kind::Column | Kind::Row | Kind::Grid | Kind::Layers | Kind::Box | Kind::Empty => {
            &container::Container
        }
        Kind::Scroll => &scroll::Scroll,
        Kind::Menu => &menu::Menu,
        Kind::Tabs => &tabs::Tabs,
        Kind::Tab => &tabs::Tab,
        Kind::Each => &each::Each,
        Kind::List | Kind::Table => &list::List,
        Kind::RowBody => &repeater::RowBody,
        Kind::Field => &table::Field,
        Kind::Label => &decoration::Label,
        Kind::Image => &decoration::Image,
        Kind::Spacer => &decoration::Spacer,
        Kind::Progress => &progress::Progress,
        Kind::Button => &button::Button,
        Kind::Toggle => &toggle::Toggle,
        Kind::Slider => &slider::Slider,
        Kind::Option => &option::OptionPicker,
        Kind::Dropdown => &dropdown::Dropdown,
        Kind::Item => &choices::Item,
        Kind::NumberField => &number_field::NumberField,
        Kind::TextField => &text_field::TextField,
        Kind::Keybind => &keybind::Keybind,
        Kind::Prompt => &prompt::Prompt,
        Kind::Custom => &crate::custom::Custom,
    }
}

/// What a node remembers beyond its properties.
#[derive(Default)]
pub(crate) enum WidgetState {
    #[default]
    None,
    Scroller(Box<scroll::Scroller>),
    Repeater(Box<repeater::Repeater>),
    /// The node inside a list or table that its rows scroll in.
    Rows(Box<rows::Rows>),
    Menu(Box<menu::Held>),
    Tabs(Box<tabs::TabsState>),
    /// A control whose value is being changed in a way that cancel undoes.
    Adjusting(Box<control::Adjusting>),
    Dropdown(Box<dropdown::Open>),
    Editing(Box<text_editing::Editing>),
    Rebinding(Box<keybind::Rebinding>),
    Custom(Box<crate::custom::CustomState>),
}

impl WidgetState {
    pub fn is_open(&self) -> bool {
        matches!(self, Self::Menu(_) | Self::Dropdown(_))
    }
}
