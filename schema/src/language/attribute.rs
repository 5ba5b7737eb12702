//! The properties of widgets, other than their style. Each kind takes some of them.

use std::sync::Arc;

use smol_str::SmolStr;

use super::format::{
    AnimationName, Anything, Distance, FAR, Flag, Given, HotkeyName, HotkeyNames, ImageName,
    MessageKey, Name, Number, OneOf, OrNone, Quantity, Tag, Tags, Tracks, Whole, WidgetPath,
    format_of,
};
use super::property::properties;
use super::{
    Accepts, ActivateOn, AdjustOn, Axis, BindingDevice, Filter, IconSide, ImageFit, Length,
    MenuLayout, Navigation, TabSide, Track,
};
use crate::model::{Hotkey, Id, TargetId, Value};

properties! {
    /// A property of some kinds of widget.
    enum Attribute;
    /// A widget's property with its value.
    enum AttributeValue;

    /// The properties of one widget. A change binds it again.
    struct Attributes in widget {
        /// A hidden widget takes no room.
        Visible "visible" visible: bool = true, Flag;
        /// Nothing activates a disabled widget, or anything inside it.
        Enabled "enabled" enabled: bool = true, Flag;
        /// Puts it in the `selected` state.
        Selected "selected" selected: bool = false, Flag;
        /// The message that is its hint and tooltip.
        Hint "hint" hint: Option<SmolStr> = None, OrNone<MessageKey>;
        /// The pointer goes through it. A control or filled box inside it still stops the pointer.
        PassThrough "pass-through" pass_through: bool = false, Flag;
        /// Whether it takes focus. `#true` keeps it reachable while it is disabled.
        Focusable "focusable" focusable: Option<bool> = None, Given<Flag>;
        /// Whose data and prompts it shows, and who alone may focus in it.
        Player "player" player: Option<u32> = None, Given<Whole<1, 8>>;
        /// It ignores the safe area.
        Bleed "bleed" bleed: bool = false, Flag;
        /// Its place for `next` and `previous`: lower first, and before those with none.
        TabOrder "tab-order" tab_order: Option<f64> = None, Given<Quantity>;
        /// Where up leads: a widget, or `none`.
        NextUp "next-up" next_up: Neighbour = Neighbour::Nearest, NeighbourPath;
        /// Where down leads: a widget, or `none`.
        NextDown "next-down" next_down: Neighbour = Neighbour::Nearest, NeighbourPath;
        /// Where left leads: a widget, or `none`.
        NextLeft "next-left" next_left: Neighbour = Neighbour::Nearest, NeighbourPath;
        /// Where right leads: a widget, or `none`.
        NextRight "next-right" next_right: Neighbour = Neighbour::Nearest, NeighbourPath;
        /// It can be dragged, to a widget whose `drop` has this kind.
        Drag "drag" drag_kind: Option<SmolStr> = None, OrNone<Tag>;
        /// The `$payload` that dropping it gives.
        Payload "payload" payload: Option<Value> = None, Given<Anything>;
        /// The kinds of `drag` that it takes.
        Drop "drop" accepts: Arc<[SmolStr]> = Arc::default(), Tags;
        /// Its message may hold `<STYLE>…</STYLE>` and `<prompt HOTKEY/>`.
        Markup "markup" markup: bool = false, Flag;
        /// The widget focused on entry: by default, the first.
        Focus "focus" focus: Option<TargetId> = None, Given<WidgetPath>;
        /// The screens beneath stay visible, behind a scrim.
        Dialog "dialog" dialog: bool = false, Flag;
        /// It takes all of its players' input. `#false` is a HUD.
        Modal "modal" modal: bool = true, Flag;
        /// Further hotkeys that a HUD takes.
        Takes "takes" takes: Arc<[Id<Hotkey>]> = Arc::default(), HotkeyNames;
        /// Whether the game should pause: by default, if it is modal.
        PausesGame "pauses-game" pauses_game: Option<bool> = None, Given<Flag>;
        /// Moving the pointer over a widget focuses it.
        HoverFocus "hover-focus" hover_focus: bool = true, Flag;
        /// Focus, or the value, wraps at the ends.
        Loop "loop" wraps: Option<bool> = None, Given<Flag>;
        /// How it enters: `fade`, `slide`, `rise`, `zoom` or an animation, reversed to leave.
        Motion "motion" motion: Option<SmolStr> = Some(SmolStr::new_static("fade")), OrNone<AnimationName>;
        /// How it places its items.
        Layout "layout" layout: MenuLayout = MenuLayout::Column, OneOf<MenuLayout>;
        /// How directions move among its items: by default `spatial` in a grid, `point` in a ring, else `step`.
        Navigation "navigation" navigation: Option<Navigation> = None, Given<OneOf<Navigation>>;
        /// The direction that it steps, scrolls or slides in.
        Axis "axis" axis: Option<Axis> = None, Given<OneOf<Axis>>;
        /// It shows only while this hotkey is held, and letting go chooses.
        Trigger "trigger" trigger: Option<Id<Hotkey>> = None, Given<HotkeyName>;
        /// How far the stick must go to point at an item.
        DeadZone "dead-zone" dead_zone: f32 = 0.5, Number<0, 1>;
        /// How many seconds focus stays once the stick is back: by default 0.15 with a trigger, else 0.
        Grace "grace" grace: Option<f32> = None, Given<Number<0, 60>>;
        /// The width of each item that sets none.
        ItemWidth "item-width" item_width: Length = Length::Auto, Distance<0, true>;
        /// The height of each item that sets none.
        ItemHeight "item-height" item_height: Length = Length::Auto, Distance<0, true>;
        /// From a ring's centre to the centres of its items.
        RingRadius "ring-radius" ring_radius: f32 = 140.0, Number<0, FAR>;
        /// How many equal columns, or the width of each.
        Columns "columns" columns: Option<Arc<[Track]>> = None, Given<Tracks>;
        /// A hotkey for each row's first button, by place.
        Hotkeys "hotkeys" hotkeys: Arc<[Id<Hotkey>]> = Arc::default(), HotkeyNames;
        /// It stays at its end as rows are added.
        Follow "follow" follow: bool = false, Flag;
        /// The field that it is first sorted by.
        SortBy "sort-by" sort_by: Option<SmolStr> = None, Given<Name>;
        /// Where its bar sits.
        Side "side" side: TabSide = TabSide::Top, OneOf<TabSide>;
        /// The image.
        Src "src" src: Option<SmolStr> = None, OrNone<ImageName>;
        /// The image shown if `src` is empty or cannot be loaded.
        Fallback "fallback" fallback: Option<SmolStr> = None, OrNone<ImageName>;
        /// How the image fills its box.
        Fit "fit" fit: ImageFit = ImageFit::Contain, OneOf<ImageFit>;
        /// How the image is sampled: by default as its atlas says, else `linear`.
        Filter "filter" filter: Option<Filter> = None, Given<OneOf<Filter>>;
        /// An image beside its label.
        Icon "icon" icon: Option<SmolStr> = None, OrNone<ImageName>;
        /// Where its icon sits.
        IconSide "icon-side" icon_side: IconSide = IconSide::Start, OneOf<IconSide>;
        /// `#false` keeps its label for screen readers only.
        ShowLabel "show-label" show_label: bool = true, Flag;
        /// The hotkey that presses it, or that it shows.
        Hotkey "hotkey" hotkey: Option<Id<Hotkey>> = None, Given<HotkeyName>;
        /// When it activates.
        ActivateOn "activate-on" activate_on: ActivateOn = ActivateOn::Release, OneOf<ActivateOn>;
        /// How many seconds it must be held to activate.
        HoldTime "hold-time" hold_time: f32 = 0.0, Number<0, 3600>;
        /// What it shows. If this is data, it is also what it changes.
        Value "value" value: Option<Value> = None, Given<Anything>;
        /// The least value: by default, the data's.
        Min "min" min: Option<f64> = None, Given<Quantity>;
        /// The greatest value: by default, the data's.
        Max "max" max: Option<f64> = None, Given<Quantity>;
        /// What one move changes the value by: by default, the data's.
        Step "step" step: Option<f64> = None, Given<Quantity>;
        /// What `page-up` and `page-down` change the value by: by default, a tenth of its range.
        Page "page" page: Option<f64> = None, Given<Quantity>;
        /// The greatest value is at the other end.
        Invert "invert" invert: bool = false, Flag;
        /// With `confirm`, directions move focus until confirm starts adjusting.
        AdjustOn "adjust-on" adjust_on: AdjustOn = AdjustOn::Focus, OneOf<AdjustOn>;
        /// The message shown while it is empty.
        Placeholder "placeholder" placeholder: Option<SmolStr> = None, OrNone<MessageKey>;
        /// Its text is shown as dots, and goes nowhere but to its data.
        Secret "secret" secret: bool = false, Flag;
        /// While this is false it is in the `invalid` state.
        Valid "valid" valid: bool = true, Flag;
        /// Each edit writes the value.
        Live "live" live: bool = false, Flag;
        /// Whose binding it shows: by default, that of the device in use.
        Device "device" device: Option<BindingDevice> = None, Given<OneOf<BindingDevice>>;
        /// Which of the hotkey's bindings it shows.
        Slot "slot" slot: u32 = 1, Whole<1, 4>;
    }
}

/// Where a direction leads from a widget.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Neighbour {
    /// Wherever the usual rules say.
    Nearest,
    /// Nowhere.
    None,
    /// To this widget, if it can take focus.
    Widget(TargetId),
}

struct NeighbourPath;
format_of!(NeighbourPath => Neighbour, Accepts::Widget, "a widget's name, or none", |value, resolver| {
    Some(OrNone::<WidgetPath>::parse(value, resolver)?.map_or(Neighbour::None, Neighbour::Widget))
});
