//! The words of scenarios.

use crate::keywords;

keywords! {
    /// The first word of a step.
    pub enum Verb {
        /// `show SCREEN name=value …` empties every stack, and opens that screen on the lowest, or on `stack=`.
        Show = "show",
        /// `open STACK` opens a stack, as the game would.
        Open = "open",
        /// `close STACK` empties a stack, as the game would.
        Close = "close",
        /// `hold X` puts down a hotkey, a `key=` or a `pad=`.
        Hold = "hold",
        /// `release X` lets go of a hotkey, a `key=` or a `pad=`.
        Release = "release",
        /// `press X` holds a hotkey, a `key=` or a `pad=` for one frame.
        Press = "press",
        /// `stick X Y` moves the left stick. Each is from -1 to 1, and `Y` is down.
        Stick = "stick",
        /// `point T` moves the pointer to the centre of the widget at a path, or to `X Y` in window pixels.
        Point = "point",
        /// `click T` points there, and clicks.
        Click = "click",
        /// Puts the left mouse button down.
        MouseDown = "mouse-down",
        /// Lets the left mouse button go.
        MouseUp = "mouse-up",
        /// `wheel LINES` turns the wheel. Positive lines scroll down.
        Wheel = "wheel",
        /// `type "text"` types it.
        Type = "type",
        /// `together { … }` runs several steps in one frame.
        Together = "together",
        /// `wait SECONDS` runs that long, in frames of 1/60 s.
        Wait = "wait",
        /// `frame SECONDS` runs one frame of that length.
        Frame = "frame",
        /// `set $path VALUE` writes data, as the game would.
        Set = "set",
        /// `data "FILE"` sets the values of a TOML or JSON file, which is relative to the scenario.
        Data = "data",
        /// `window W H` resizes the window.
        Window = "window",
        /// `players N` seats pad N with player N, and splits the window: side by side for two, else in a grid.
        Players = "players",
        /// `motion #true` turns on transitions and animations.
        Motion = "motion",
        /// The window loses focus.
        Blur = "blur",
        /// A pad goes: the first, or that of `player=`.
        Unplug = "unplug",
        /// `edit "FILE" "old" "new"` replaces the first match in a file of the project, in memory, and reloads.
        Edit = "edit",
        /// Exits, and starts again on the same settings file.
        Restart = "restart",
        /// `expect …` fails the scenario unless what follows holds.
        Expect = "expect",
    }
}

keywords! {
    /// The word after `expect`.
    pub enum Subject {
        /// `focus PATH` or `focus #null`: that widget, or none, has focus.
        Focus = "focus",
        /// `screens A B …`: these are open, bottom to top, over all stacks or in `stack=`.
        Screens = "screens",
        /// `actions A B …`: exactly these were emitted since actions were last checked.
        Actions = "actions",
        /// `action A name=value …`: the oldest unchecked action is this one.
        Action = "action",
        /// `value $path V`: the game reads this value.
        Value = "value",
        /// `text PATH "…"`: its label reads so.
        Text = "text",
        /// `shown PATH "…"`: the value of that control is drawn so.
        Shown = "shown",
        /// `state PATH pressed=#true …`: it is in those states. The others are `hovered`, `selected`, `editing`, `visible` and `enabled`.
        State = "state",
        /// `rect PATH X Y W H`: its box is there in the window, within half a pixel.
        Rect = "rect",
        /// `in-view PATH`: nothing clips it.
        InView = "in-view",
        /// `picture "FILE.png"`: the frame matches that file, which is relative to the scenario, to within 4 in each channel. `menuet test --update` writes it.
        Picture = "picture",
        /// `consumed #true`: the menus took all of the last step's input. With `#false`, none of it.
        Consumed = "consumed",
        /// `paused #true`: the game should pause.
        Paused = "paused",
        /// `errors N`: this many errors of a reload show.
        Errors = "errors",
        /// `sounds A B …`: these cues played since sounds were last checked.
        Sounds = "sounds",
    }
}

keywords! {
    /// A property that steps share.
    pub enum StepProperty {
        /// The player that it is about, from 1. A hotkey is then pressed on that player's pad.
        Player = "player",
        /// The stack that it is about.
        Stack = "stack",
        /// A key or chord, in place of a hotkey.
        Key = "key",
        /// A button of a pad, in place of a hotkey.
        Pad = "pad",
        /// With `#true`, a `restart` makes no clean exit. Writes of the settings that are due still finish.
        Crash = "crash",
    }
}
