//! What a scenario does and expects. A `player` counts from 1, and is `None` where none is written.

use serde_json::{Map, Value};
use smol_str::SmolStr;

use crate::{Chord, Location, PadButton, keywords};

/// One step, and where it is written.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// What it does.
    pub command: Command,
    /// Where it starts.
    pub location: Location,
    /// Its line, without the indentation.
    pub source: String,
}

/// What a step does.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Empties every stack, then pushes a screen.
    Show {
        /// The screen.
        screen: SmolStr,
        /// Its stack, if not the one with the lowest order.
        stack: Option<SmolStr>,
        /// Its parameters.
        arguments: Map<String, Value>,
    },
    /// Opens a stack, as the host would.
    Open {
        /// The stack.
        stack: SmolStr,
        /// For whom.
        player: Option<u8>,
    },
    /// Closes a stack, as the host would.
    Close {
        /// The stack.
        stack: SmolStr,
        /// For whom.
        player: Option<u8>,
    },
    /// Puts a key or button down.
    Hold(Input),
    /// Lets it go.
    Release(Input),
    /// Holds it for one frame.
    Press(Input),
    /// Moves the left stick.
    Stick {
        /// From -1 to 1, rightwards.
        x: f32,
        /// From -1 to 1, downwards.
        y: f32,
        /// Whose pad.
        player: Option<u8>,
    },
    /// Moves the pointer.
    Point(Target),
    /// Moves the pointer, and clicks.
    Click(Target),
    /// Puts the left mouse button down.
    MouseDown,
    /// Lets it go.
    MouseUp,
    /// Turns the wheel by this many lines, downwards.
    Wheel(f32),
    /// Types text.
    Type(SmolStr),
    /// Runs steps in one frame. None is a `Wait` or a `Frame`.
    Together(Vec<Step>),
    /// Runs frames of 1/60 s for this many seconds.
    Wait(f64),
    /// Runs one frame of this many seconds.
    Frame(f64),
    /// Writes data, as the host would.
    Set(Datum),
    /// Loads the data file at this path, which is relative to the project.
    Data(SmolStr),
    /// Resizes the window.
    Window {
        /// In pixels.
        width: u32,
        /// In pixels.
        height: u32,
    },
    /// Seats this many players, and splits the window between them.
    Players(u8),
    /// Turns motion on or off.
    Motion(bool),
    /// The window loses focus.
    Blur,
    /// A pad goes.
    Unplug {
        /// Whose pad.
        player: Option<u8>,
    },
    /// Replaces the first match in a file, in memory, and reloads.
    Edit {
        /// The file, relative to the project.
        file: SmolStr,
        /// The text to find.
        old: SmolStr,
        /// What takes its place.
        new: SmolStr,
    },
    /// Starts a fresh runtime on the same settings file.
    Restart {
        /// Lets due writes finish, then skips the clean exit.
        crash: bool,
    },
    /// Fails the scenario unless this holds.
    Expect(Expectation),
}

/// A key or button, and whose it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    /// The key or button.
    pub control: Control,
    /// Whose it is.
    pub player: Option<u8>,
}

/// A key or button.
#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    /// This hotkey's first key, or its first pad button if a player is given.
    Hotkey(SmolStr),
    /// A key, with its modifiers.
    Key(Chord),
    /// A pad button.
    Pad(PadButton),
}

/// Where the pointer goes.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// A widget's centre.
    Widget(Widget),
    /// `[x, y]` in window pixels.
    Position([f32; 2]),
}

/// A widget on an open screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Widget {
    /// Its path, or a unique end of that.
    pub path: SmolStr,
    /// Whose instance of a split stack holds it.
    pub player: Option<u8>,
}

/// A data path with a value.
#[derive(Clone, Debug, PartialEq)]
pub struct Datum {
    /// The path, without its `$`.
    pub path: SmolStr,
    /// The value.
    pub value: Value,
    /// Whose value, for data that is kept per player.
    pub player: Option<u8>,
}

/// What an `expect` step holds to be so.
#[derive(Clone, Debug, PartialEq)]
pub enum Expectation {
    /// A widget has focus on the top screen that hears the player.
    Focus {
        /// The widget, or `None` for no focus.
        path: Option<SmolStr>,
        /// Whose focus.
        player: Option<u8>,
    },
    /// Exactly these screens are open.
    Screens {
        /// The screens, bottom to top.
        names: Vec<SmolStr>,
        /// On this stack, if not over all.
        stack: Option<SmolStr>,
        /// Whose instance of a split stack.
        player: Option<u8>,
    },
    /// Exactly these actions were emitted since actions were last checked.
    Actions(Vec<SmolStr>),
    /// The oldest unchecked action is this one.
    Action {
        /// The action.
        name: SmolStr,
        /// Arguments that it has.
        arguments: Map<String, Value>,
        /// Who caused it.
        player: Option<u8>,
    },
    /// The host reads this value.
    Value(Datum),
    /// The widget's label reads so.
    Text(Widget, SmolStr),
    /// The control's value is drawn so.
    Shown(Widget, SmolStr),
    /// The widget is, or is not, in each of these states.
    State(Widget, Vec<(WidgetState, bool)>),
    /// The widget's box is `[x, y, width, height]`, in window pixels.
    Rect(Widget, [f32; 4]),
    /// The widget's box is wholly unclipped.
    InView(Widget),
    /// The frame matches the PNG at this path, which is relative to the project.
    Picture(SmolStr),
    /// The menus took all of the last step's input events, or none of them.
    Consumed(bool),
    /// The game should pause, or should not.
    Paused(bool),
    /// This many reload errors are showing.
    Errors(usize),
    /// Exactly these sound cues were sent since they were last checked.
    Sounds(Vec<SmolStr>),
}

keywords! {
    /// A state that `expect state` can ask about.
    pub enum WidgetState {
        /// It shows as held down.
        Pressed = "pressed",
        /// The pointer is over it.
        Hovered = "hovered",
        /// It is selected.
        Selected = "selected",
        /// It is being edited.
        Editing = "editing",
        /// It and its ancestors are visible.
        Visible = "visible",
        /// It and its ancestors are enabled.
        Enabled = "enabled",
    }
}
