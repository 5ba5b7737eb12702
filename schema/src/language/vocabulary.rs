//! States, parts, events, steps, and the names that are built in.

use crate::keywords;
use crate::model::{Hotkey, Id, Variable};

keywords! {
    /// A state that a style can answer. Later ones apply over earlier ones.
    pub enum State {
        /// Its `selected` is true; a toggle that is on; the current tab, choice or table row.
        Selected = "selected",
        /// The pointer is over it.
        Hovered = "hovered",
        /// It has a player's focus.
        Focused = "focused",
        /// It has focus, and keys or a pad made the last move.
        FocusVisible = "focus-visible",
        /// It is taking text, a binding or an adjustment.
        Editing = "editing",
        /// Its `valid` is false.
        Invalid = "invalid",
        /// What is being dragged would drop on it.
        DropTarget = "drop-target",
        /// It is being dragged.
        Dragged = "dragged",
        /// It is held down.
        Pressed = "pressed",
        /// It, or something around it, is not enabled.
        Disabled = "disabled",
    }
}

keywords! {
    /// A piece of a built-in widget that a style can reach.
    pub enum Part {
        /// Its text.
        Label = "label",
        /// Its value, as text.
        Value = "value",
        /// Its image, or a prompt's glyph.
        Icon = "icon",
        /// Drawn beside it while it has focus. It has no size or look until a style gives it some.
        Cursor = "cursor",
        /// What a bar or knob moves along.
        Track = "track",
        /// The filled share of a track, or of a button that is being held.
        Bar = "bar",
        /// What marks the value on a track.
        Knob = "knob",
        /// Each arrow beside a value, or in a sorted header.
        Arrow = "arrow",
        /// A colour that is a choice.
        Swatch = "swatch",
        /// The box around a value that is typed or captured.
        Field = "field",
        /// Where typing goes.
        Caret = "caret",
        /// Behind selected text.
        Selection = "selection",
        /// The text shown while a field is empty.
        Placeholder = "placeholder",
        /// A dropdown's list.
        Popup = "popup",
        /// Each choice in a dropdown's list.
        Item = "item",
        /// What shows how far it is scrolled.
        Scrollbar = "scrollbar",
        /// The strip that holds the tabs.
        TabBar = "tab-bar",
        /// Each tab in the strip.
        Tab = "tab",
        /// The strip that holds a table's headers.
        HeaderBar = "header-bar",
        /// Each header of a table.
        Header = "header",
        /// Each row.
        Row = "row",
        /// Behind a ring's items.
        Backdrop = "backdrop",
        /// A ring's dead zone, to scale.
        DeadZone = "dead-zone",
        /// Where the stick points in a ring.
        Pointer = "pointer",
        /// Over what is beneath a dialog.
        Scrim = "scrim",
        /// The hint of the widget under a resting pointer.
        Tooltip = "tooltip",
    }
}

keywords! {
    /// What a handler can answer.
    pub enum Event {
        /// It was pressed, or chosen.
        Activate = "activate",
        /// The player changed its value, which is `$value`.
        Change = "change",
        /// The player confirmed its text, which is `$value`.
        Submit = "submit",
        /// Cancel was pressed, and nothing inside it took that.
        Cancel = "cancel",
        /// It, or something inside it, gained focus.
        Focus = "focus",
        /// It, and all inside it, lost focus.
        Blur = "blur",
        /// The pointer moved onto it.
        Hover = "hover",
        /// It was clicked twice.
        DoubleClick = "double-click",
        /// It was clicked with the right button.
        RightClick = "right-click",
        /// Something was dropped on it, with `$payload`.
        Drop = "drop",
        /// Its trigger opened it.
        Open = "open",
        /// It closed, with the chosen item's name or nothing as `$result`.
        Close = "close",
        /// The screen opened.
        Enter = "enter",
        /// The screen closed.
        Exit = "exit",
        /// Another screen opened over it.
        Cover = "cover",
        /// The screen over it closed.
        Uncover = "uncover",
        /// A player took a pad.
        Join = "join",
        /// A player's pad went.
        Leave = "leave",
    }
}

keywords! {
    /// What a handler can do.
    pub enum StepName {
        /// `emit ACTION name=value …` sends an action to the game.
        Emit = "emit",
        /// `push SCREEN name=value …` opens a screen over this one, or on `stack=`. Its `on RESULT` handlers run when that pops.
        Push = "push",
        /// `replace SCREEN name=value …` opens a screen in place of this one.
        Replace = "replace",
        /// `pop RESULT value=…` closes this screen, and any above it.
        Pop = "pop",
        /// `pop-to SCREEN` closes all that is above that screen.
        PopTo = "pop-to",
        /// Closes all but the stack's bottom screen.
        PopToRoot = "pop-to-root",
        /// `open STACK` opens a stack at its root: a `split` one for the player who acted, or with `everyone=#true` for all.
        Open = "open",
        /// `close STACK` empties that stack, or with no name this one. It takes `everyone` as `open` does.
        Close = "close",
        /// `set $path VALUE` writes data.
        Set = "set",
        /// `reset $prefix` restores the defaults of data.
        Reset = "reset",
        /// Restores the default bindings.
        ResetHotkeys = "reset-hotkeys",
        /// Commits the draft. With `confirm=SCREEN seconds=15` that is a trial, kept only by the result `yes`.
        Apply = "apply",
        /// Drops the draft.
        Discard = "discard",
        /// `focus NAME` moves focus.
        Focus = "focus",
        /// `sound NAME` sends a sound cue.
        Sound = "sound",
        /// `press HOTKEY` acts as that hotkey would.
        Press = "press",
        /// `if CONDITION { … }` runs its steps if the condition holds.
        If = "if",
        /// Runs its steps if the `if` on the line before did not.
        Else = "else",
        /// `type TEXT` types into the field that is being edited.
        Type = "type",
        /// Deletes before the caret of the field that is being edited.
        Erase = "erase",
    }
}

keywords! {
    /// What `state('widget')` can tell.
    pub enum StateField {
        /// Whether it, or something inside it, has focus.
        Focused = "focused",
        /// Whether the pointer is over it.
        Hovered = "hovered",
        /// Whether it is held down.
        Pressed = "pressed",
        /// Whether it is being edited.
        Editing = "editing",
        /// Whether its `valid` is false.
        Invalid = "invalid",
        /// Whether a dropdown, or a menu with a trigger, is open.
        Open = "open",
        /// How far through its `hold-time` it is, from 0 to 1.
        Held = "held",
        /// The row of an `each`, `list` or `table` that last had focus, or a row of defaults.
        Row = "row",
    }
}

keywords! {
    /// Read-only data that the runtime keeps.
    pub enum UiValue {
        /// What the player last used: `keyboard`, `pointer`, `touch` or `pad`.
        Device = "ui.device",
        /// The player's number, from 1.
        Player = "ui.player",
        /// A row for each player who has a device: `number` (its key), `device` and `color`.
        Players = "ui.players",
        /// How many screens are open on this stack.
        Depth = "ui.depth",
        /// Whether cancel would close this screen.
        Closable = "ui.closable",
        /// The focused widget's hint.
        Hint = "ui.hint",
        /// The width of this screen, in canvas units.
        Width = "ui.width",
        /// The height of this screen, in canvas units.
        Height = "ui.height",
        /// Whether the locale is written from right to left.
        Rtl = "ui.rtl",
        /// Whether the draft differs from the data.
        Dirty = "ui.dirty",
        /// The whole seconds left of a trial.
        Countdown = "ui.countdown",
        /// The text being edited.
        Editing = "ui.editing",
        /// A row for each locale: `tag` (its key), and `name` in its own language.
        Locales = "ui.locales",
    }
}

keywords! {
    /// The player's settings that the runtime itself follows. They are saved.
    pub enum UiSetting {
        /// The language tag in use.
        Locale = "ui.locale",
        /// The theme in use, or nothing.
        Theme = "ui.theme",
        /// Multiplies the size of all text, from 1 to 2.
        TextScale = "ui.text-scale",
        /// Turns motion off.
        ReduceMotion = "ui.reduce-motion",
        /// Swaps the pad's confirm and cancel buttons.
        SwapConfirm = "ui.swap-confirm",
    }
}

impl UiSetting {
    /// Its place in any project's variables.
    pub const fn id(self) -> Id<Variable> {
        Id::new(self as usize)
    }
}

keywords! {
    /// The hotkeys that every project has.
    pub enum BuiltInHotkey {
        Up = "up",
        Down = "down",
        Left = "left",
        Right = "right",
        Confirm = "confirm",
        Cancel = "cancel",
        Next = "next",
        Previous = "previous",
        NextTab = "next-tab",
        PreviousTab = "previous-tab",
        PageUp = "page-up",
        PageDown = "page-down",
        Home = "home",
        End = "end",
        Delete = "delete",
        Any = "any",
    }
}

impl BuiltInHotkey {
    /// Its place in any project's hotkeys.
    pub const fn id(self) -> Id<Hotkey> {
        Id::new(self as usize)
    }
}
