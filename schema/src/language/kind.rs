//! The kinds of widget, and what each one takes.

use super::{Attribute, Event, Part};
use crate::{Keyword, keywords};

keywords! {
    /// A kind of widget or container.
    pub enum Kind {
        /// Fills its viewport, and lays its children over each other.
        Screen = "screen",
        /// Places its children from top to bottom.
        Column = "column",
        /// Places its children side by side.
        Row = "row",
        /// Places its children in columns.
        Grid = "grid",
        /// Places its children over each other, each by its `anchor`.
        Layers = "layers",
        /// A column or row that clips and scrolls.
        Scroll = "scroll",
        /// A column, row, grid or ring of items that is one focus group.
        Menu = "menu",
        /// One `tab` at a time, under a bar.
        Tabs = "tabs",
        /// A page of `tabs`.
        Tab = "tab",
        /// Repeats its children in place, once for each row.
        Each = "each",
        /// Scrolling rows, built only while in view.
        List = "list",
        /// A list of focusable rows, under headers that sort.
        Table = "table",
        /// A column of a `table`.
        Field = "field",
        /// What a `list`, `table` or `each` shows when it has no rows.
        Empty = "empty",
        /// One row of a `list`, `table` or `each`. It is never written: it holds all in their body.
        RowBody = "row-body",
        /// Text.
        Label = "label",
        /// A picture.
        Image = "image",
        /// A box to fill. Any children lie over each other.
        Box = "box",
        /// Takes up the room that is left, or its own size.
        Spacer = "spacer",
        /// A bar from 0 to `max`, or with no value a spinner.
        Progress = "progress",
        /// Does something when it is pressed.
        Button = "button",
        /// On or off.
        Toggle = "toggle",
        /// A number in a range.
        Slider = "slider",
        /// One of a few choices, stepped through with arrows.
        Option = "option",
        /// One of many choices, picked from a pop-up list.
        Dropdown = "dropdown",
        /// A choice of an `option` or `dropdown`.
        Item = "item",
        /// A number, stepped or typed.
        NumberField = "number-field",
        /// One line of text.
        TextField = "text-field",
        /// Shows a hotkey's binding, and rebinds it.
        Keybind = "keybind",
        /// A hotkey's glyph on the device in use. A click presses the hotkey.
        Prompt = "prompt",
        /// A declared `widget`, with its parameters as properties. The game measures and paints it.
        Custom = "custom",
    }
}

keywords! {
    /// A property that shapes what is compiled, and is no plain value of the widget.
    pub enum Special {
        /// Named styles, applied left to right.
        Style = "style",
        /// The prefix of the message keys inside it.
        Scope = "scope",
        /// The key of the message that it shows.
        Label = "label",
        /// Literal text that it shows, never translated.
        Text = "text",
        /// A template for the number shown, which is `$value`.
        Display = "display",
        /// The list whose rows it repeats.
        Of = "of",
        /// The name that its body knows each row by.
        As = "as",
        /// Only rows for which this holds are shown.
        Where = "where",
        /// What rows are ordered by.
        Sort = "sort",
        /// Reverses the order.
        Descending = "descending",
        /// Data prefixes whose changes wait in a draft until `apply`.
        Edits = "edits",
        /// Its own canvas size.
        Canvas = "canvas",
        /// How its canvas fits the viewport.
        Fit = "fit",
        /// The game opens it.
        Entry = "entry",
        /// The declared `widget` that it is.
        Kind = "kind",
    }
}

/// The widgets that a kind may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// None.
    Nothing,
    /// Any that need no special parent.
    Widgets,
    /// Only this kind, directly or in an `each`.
    Only(Kind),
}

/// What the schema says of one kind, beyond what every widget has.
#[derive(Clone, Copy, Debug)]
pub struct KindInfo {
    /// Its own properties.
    pub attributes: &'static [Attribute],
    /// Those of them that must be given.
    pub required: &'static [Attribute],
    /// Its own special properties.
    pub specials: &'static [Special],
    /// Its parts.
    pub parts: &'static [Part],
    /// Its own events. Steps written directly in it answer the first.
    pub events: &'static [Event],
    /// What it holds.
    pub content: Content,
    /// It takes focus unless told otherwise.
    pub focusable: bool,
}

impl KindInfo {
    /// Whether it shows text: a message, or its name.
    pub fn has_label(&self) -> bool {
        self.specials.contains(&Special::Label)
    }
}

impl Kind {
    /// The properties of every widget that has a box.
    pub const COMMON_ATTRIBUTES: &[Attribute] = {
        use Attribute::*;
        &[
            Visible,
            Enabled,
            Selected,
            Hint,
            PassThrough,
            Focusable,
            Player,
            Bleed,
            TabOrder,
            NextUp,
            NextDown,
            NextLeft,
            NextRight,
            Drag,
            Payload,
            Drop,
        ]
    };

    /// The events of every widget.
    pub const COMMON_EVENTS: &[Event] = {
        use Event::*;
        &[Activate, Change, Submit, Cancel, Focus, Blur, Hover, DoubleClick, RightClick, Drop]
    };

    /// Whether it has a box of its own, and so takes styles and the common properties.
    pub fn has_box(self) -> bool {
        !matches!(self, Self::Each | Self::Item)
    }

    /// What the schema says of it.
    #[inline]
    pub fn info(self) -> &'static KindInfo {
        static INFOS: [KindInfo; Kind::ALL.len()] = {
            let (mut infos, mut index) = ([Kind::Screen.describe(); Kind::ALL.len()], 0);
            while index < infos.len() {
                infos[index] = Kind::ALL[index].describe();
                index += 1;
            }
            infos
        };
        &INFOS[self as usize]
    }

    const fn describe(self) -> KindInfo {
        use {Attribute as A, Event as E, Part as P, Special as S};
        const CONTAINER: KindInfo = KindInfo {
            attributes: &[],
            required: &[],
            specials: &[],
            parts: &[],
            events: &[],
            content: Content::Widgets,
            focusable: false,
        };
        const DECORATION: KindInfo = KindInfo { content: Content::Nothing, ..CONTAINER };
        const LABELLED: KindInfo = KindInfo { specials: &[S::Label, S::Text], ..DECORATION };
        const CONTROL: KindInfo =
            KindInfo { required: &[A::Value], events: &[E::Change], focusable: true, ..LABELLED };
        const REPEATING: KindInfo =
            KindInfo { specials: &[S::Of, S::As, S::Where, S::Sort, S::Descending], ..CONTAINER };
        match self {
            Self::Screen => KindInfo {
                attributes: &[
                    A::Focus,
                    A::Dialog,
                    A::Modal,
                    A::Takes,
                    A::PausesGame,
                    A::HoverFocus,
                    A::Loop,
                    A::Motion,
                ],
                specials: &[S::Edits, S::Canvas, S::Fit, S::Entry],
                parts: &[P::Scrim, P::Tooltip],
                events: &[E::Enter, E::Exit, E::Cover, E::Uncover, E::Join, E::Leave],
                ..CONTAINER
            },
            Self::Column | Self::Row | Self::Layers | Self::Box | Self::Empty | Self::RowBody => {
                CONTAINER
            }
            Self::Grid => {
                KindInfo { attributes: &[A::Columns], required: &[A::Columns], ..CONTAINER }
            }
            Self::Scroll => {
                KindInfo { attributes: &[A::Axis], parts: &[P::Scrollbar], ..CONTAINER }
            }
            Self::Menu => KindInfo {
                attributes: &[
                    A::Layout,
                    A::Navigation,
                    A::Axis,
                    A::Loop,
                    A::Trigger,
                    A::DeadZone,
                    A::Grace,
                    A::ItemWidth,
                    A::ItemHeight,
                    A::RingRadius,
                    A::Columns,
                ],
                parts: &[P::Backdrop, P::DeadZone, P::Pointer],
                events: &[E::Open, E::Close],
                ..CONTAINER
            },
            Self::Tabs => KindInfo {
                attributes: &[A::Value, A::Side],
                parts: &[P::TabBar, P::Tab],
                events: &[E::Change],
                content: Content::Only(Self::Tab),
                ..CONTAINER
            },
            Self::Tab => KindInfo { content: Content::Widgets, ..LABELLED },
            Self::Each => KindInfo { attributes: &[A::Hotkeys], ..REPEATING },
            Self::List => KindInfo {
                attributes: &[A::Hotkeys, A::Columns, A::Follow, A::Loop],
                parts: &[P::Row, P::Scrollbar],
                ..REPEATING
            },
            Self::Table => KindInfo {
                attributes: &[A::Hotkeys, A::Value, A::SortBy, A::Follow, A::Loop],
                parts: &[P::HeaderBar, P::Header, P::Label, P::Arrow, P::Row, P::Scrollbar],
                events: &[E::Activate, E::Change],
                content: Content::Only(Self::Field),
                ..REPEATING
            },
            Self::Field => KindInfo { specials: &[S::Label, S::Text, S::Sort], ..CONTAINER },
            Self::Label => KindInfo { attributes: &[A::Markup], ..LABELLED },
            Self::Image => KindInfo {
                attributes: &[A::Src, A::Fallback, A::Fit, A::Filter],
                required: &[A::Src],
                ..DECORATION
            },
            Self::Spacer => DECORATION,
            Self::Custom => KindInfo { specials: &[S::Kind], ..CONTAINER },
            Self::Progress => KindInfo {
                attributes: &[A::Value, A::Max],
                parts: &[P::Track, P::Bar, P::Icon],
                ..DECORATION
            },
            Self::Button => KindInfo {
                attributes: &[
                    A::Markup,
                    A::Icon,
                    A::IconSide,
                    A::ShowLabel,
                    A::Hotkey,
                    A::ActivateOn,
                    A::HoldTime,
                ],
                parts: &[P::Label, P::Icon, P::Cursor, P::Bar],
                events: &[E::Activate],
                content: Content::Widgets,
                focusable: true,
                ..LABELLED
            },
            Self::Toggle => KindInfo {
                attributes: &[A::Markup, A::ShowLabel, A::Value],
                parts: &[P::Label, P::Cursor, P::Track, P::Knob],
                ..CONTROL
            },
            Self::Slider => KindInfo {
                attributes: &[
                    A::Markup,
                    A::ShowLabel,
                    A::Value,
                    A::Min,
                    A::Max,
                    A::Step,
                    A::Page,
                    A::Axis,
                    A::Invert,
                    A::AdjustOn,
                ],
                specials: &[S::Label, S::Text, S::Display],
                parts: &[P::Label, P::Cursor, P::Value, P::Track, P::Bar, P::Knob],
                ..CONTROL
            },
            Self::Option => KindInfo {
                attributes: &[A::Markup, A::ShowLabel, A::Value, A::Loop, A::AdjustOn],
                parts: &[P::Label, P::Cursor, P::Value, P::Arrow, P::Swatch],
                content: Content::Only(Self::Item),
                ..CONTROL
            },
            Self::Dropdown => KindInfo {
                attributes: &[A::Markup, A::ShowLabel, A::Value],
                parts: &[
                    P::Label,
                    P::Cursor,
                    P::Field,
                    P::Value,
                    P::Arrow,
                    P::Swatch,
                    P::Popup,
                    P::Item,
                    P::Scrollbar,
                ],
                content: Content::Only(Self::Item),
                ..CONTROL
            },
            Self::Item => {
                KindInfo { attributes: &[A::Value, A::Visible], required: &[A::Value], ..LABELLED }
            }
            Self::NumberField => KindInfo {
                attributes: &[
                    A::Markup,
                    A::ShowLabel,
                    A::Value,
                    A::Min,
                    A::Max,
                    A::Step,
                    A::Loop,
                    A::AdjustOn,
                ],
                parts: &[
                    P::Label,
                    P::Cursor,
                    P::Field,
                    P::Value,
                    P::Arrow,
                    P::Caret,
                    P::Selection,
                    P::Icon,
                ],
                events: &[E::Change, E::Submit],
                ..CONTROL
            },
            Self::TextField => KindInfo {
                attributes: &[
                    A::Markup,
                    A::ShowLabel,
                    A::Value,
                    A::Placeholder,
                    A::Secret,
                    A::Valid,
                    A::Live,
                ],
                parts: &[
                    P::Label,
                    P::Cursor,
                    P::Field,
                    P::Value,
                    P::Placeholder,
                    P::Caret,
                    P::Selection,
                    P::Icon,
                ],
                events: &[E::Change, E::Submit],
                ..CONTROL
            },
            Self::Keybind => KindInfo {
                attributes: &[A::Markup, A::ShowLabel, A::Hotkey, A::Device, A::Slot],
                required: &[A::Hotkey],
                parts: &[P::Label, P::Cursor, P::Field, P::Value, P::Icon],
                ..CONTROL
            },
            Self::Prompt => KindInfo {
                attributes: &[A::Hotkey, A::Device],
                required: &[A::Hotkey],
                parts: &[P::Icon, P::Label],
                ..LABELLED
            },
        }
    }
}
