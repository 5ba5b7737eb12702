//! What expressions can ask of the menus themselves: `$ui` and `state()`.

use std::sync::Arc;

use menuet_schema::language::{StateField, UiValue};
use menuet_schema::model::{List, RowType, TargetId, Type, Value, Variable};

use super::Evaluator;
use crate::locale::Localizer;
use crate::tree::States;

impl Evaluator<'_> {
    pub(super) fn ui(self, value: UiValue) -> Value {
        let (menus, player) = (self.menus, self.site.player);
        // The host may ask while no screen is open.
        let screen = menus.stacks.screens.get(self.site.screen);
        let size = screen.map(|screen| screen.view.size).unwrap_or_default();
        match value {
            UiValue::Device => menus.players[player].device.name().into(),
            UiValue::Player => f64::from(player.number()).into(),
            UiValue::Players => {
                let present =
                    menus.players.seats().filter(|player| menus.players.is_present(*player));
                let rows = present.map(|player| {
                    let device = menus.players[player].device.name();
                    [f64::from(player.number()).into(), device.into(), Value::Color(player.color())]
                });
                keyed_list(
                    [("number", Type::Number), ("device", Type::String), ("color", Type::Color)],
                    rows,
                )
            }
            UiValue::Depth => {
                (screen.map_or(0, |screen| menus.stacks.lanes[screen.lane].screens.len()) as f64)
                    .into()
            }
            UiValue::Closable => (screen.is_some() && menus.is_closable(self.site.screen)).into(),
            UiValue::Hint => {
                let focus = screen
                    .and_then(|_| menus.focus_of(self.site.screen, player))
                    .or_else(|| menus.top_focus(player));
                Value::Text(
                    focus.and_then(|focus| menus.nearest_hint(focus)).unwrap_or_default().1.into(),
                )
            }
            UiValue::Width => f64::from(size.width).into(),
            UiValue::Height => f64::from(size.height).into(),
            UiValue::Rtl => menus.localizer.is_rtl().into(),
            UiValue::Dirty => menus.has_draft(self.site.screen).into(),
            UiValue::Countdown => menus.countdown().into(),
            UiValue::Editing => Value::Text(
                screen
                    .map(|_| menus.text_being_edited(self.site.screen, player))
                    .unwrap_or_default()
                    .into(),
            ),
            UiValue::Locales => {
                let rows = Localizer::available(&menus.project).into_iter();
                let rows = rows.map(|(tag, name)| [Value::Text(tag), Value::Text(name)]);
                keyed_list([("tag", Type::String), ("name", Type::String)], rows)
            }
        }
    }

    pub(super) fn state(self, target: TargetId, field: StateField) -> Value {
        let menus = self.menus;
        let id = menus.find_target(self.site, target);
        let is =
            |states| Value::Bool(id.is_some_and(|id| menus.tree[id].own_states.contains(states)));
        match field {
            StateField::Focused => id.is_some_and(|id| menus.has_focus_within(id)).into(),
            StateField::Hovered => is(States::HOVERED),
            StateField::Pressed => is(States::PRESSED),
            StateField::Editing => is(States::EDITING),
            StateField::Invalid => is(States::INVALID),
            StateField::Open => id.is_some_and(|id| menus.tree[id].state.is_open()).into(),
            StateField::Held => f64::from(id.map_or(0.0, |id| menus.held_share(id))).into(),
            StateField::Row => {
                id.and_then(|id| menus.current_row(id)).map(Value::Row).unwrap_or_default()
            }
        }
    }
}

/// A list whose first field is its key.
fn keyed_list<const N: usize>(
    fields: [(&str, Type); N],
    rows: impl Iterator<Item = [Value; N]>,
) -> Value {
    let field = |(name, ty): (&str, Type)| Variable {
        name: name.into(),
        default: ty.zero(),
        ty,
        ..Variable::default()
    };
    let shape = Arc::new(RowType { fields: fields.map(field).into(), key: Some(0) });
    Value::List(Arc::new(List::new(shape, rows)))
}
