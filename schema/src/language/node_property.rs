//! The properties of the nodes that are no widget.

/// The properties that some nodes take.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NodeProperties {
    pub nodes: &'static [&'static str],
    pub names: &'static [&'static str],
    /// What each of `names` means.
    docs: &'static [&'static str],
}

impl NodeProperties {
    /// Each name, with what it means.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        self.names.iter().zip(self.docs).map(|(name, doc)| (*name, doc.trim()))
    }

    /// What `name` means on a node called `node`.
    pub fn doc(node: &str, name: &str) -> Option<&'static str> {
        let sets = Self::ALL.iter().filter(|set| set.nodes.contains(&node));
        sets.flat_map(Self::entries).find(|(own, _)| *own == name).map(|(_, doc)| doc)
    }
}

macro_rules! node_properties {
    ($($set:ident of $($node:literal)+ { $(#[doc = $doc:literal] $name:literal,)* })*) => {
        impl NodeProperties {
            pub const ALL: &[Self] = &[$(Self::$set),*];
            $(pub const $set: Self =
                Self { nodes: &[$($node),+], names: &[$($name),*], docs: &[$($doc),*] };)*
        }
    };
}

node_properties! {
    STACK of "stack" {
        /// The screen that it opens on. With none, it holds only what is pushed on it.
        "root",
        /// With `#true` it starts open.
        "open",
        /// Whether cancel on its bottom screen closes it: by default, unless it starts open.
        "closable",
        /// The hotkey that opens it at its root, and closes it.
        "toggle",
        /// A stack with a higher number draws on top and hears input first. By default 0; ties go by name.
        "order",
        /// `shared` (the default: anyone drives one focus), `opener` (only who opened it), `each` (a focus for each player) or `split` (an instance in each player's viewport).
        "players",
        /// The canvas size of its screens, as "320 200".
        "canvas",
        /// How that canvas fits the viewport: `expand`, `contain`, `integer` or `fixed`.
        "fit",
    }
    HOTKEY of "hotkey" {
        /// Up to four keys, by what they type, as "ctrl+s f5".
        "key",
        /// Up to four keys, by their position on a US keyboard.
        "code",
        /// Up to four buttons of a pad, as "south start".
        "pad",
        /// Up to four buttons of the mouse.
        "mouse",
        /// Hotkeys clash only within one group: by default, `menu`.
        "group",
    }
    VARIABLE of "bool" "number" "string" "choice" "color" "image" "message" "list" {
        /// The value that it starts with. A parameter or argument with none is required. A list has `row`s instead.
        "default",
        /// With `#true`, shared data other than a list is kept in the settings file.
        "saved",
        /// With `#true`, data has one value for each player.
        "per-player",
    }
    NUMBER of "number" {
        /// Its least value. One below it is clamped.
        "min",
        /// Its greatest value. One above it is clamped.
        "max",
        /// What one move of a control changes it by.
        "step",
    }
    STRING of "string" {
        /// The most characters that it holds. More are cut off.
        "max-length",
    }
    LIST of "list" {
        /// The field that identifies a row, so that focus follows it. With none, its index does.
        "key",
    }
    STYLE of "style" {
        /// The kinds of widget whose look it adds to, in place of a name.
        "for",
        /// The styles that it starts from.
        "extends",
    }
    ANIMATION of "animation" {
        /// How many seconds it lasts: by default 0.3.
        "duration",
        /// The pace between two keyframes: `linear`, `in`, `out`, `in-out` (the default), `back`, `bounce` or `step`.
        "ease",
        /// With `#true` it plays for as long as its widget shows.
        "repeat",
    }
    BITMAP_FONT of "font" {
        /// The image that a bitmap font is cut from.
        "sheet",
        /// The width and height of each character in it, as "8 8".
        "cell",
        /// The character in each cell, left to right and then down.
        "chars",
    }
    VARIANT of "variant" {
        /// The row of cells that it starts on, from 0.
        "row",
    }
    SAMPLING of "atlas" "image" "slice" {
        /// The canvas units for each texel: by default the atlas's, else 1.
        "scale",
        /// How it is sampled, `linear` or `nearest`: by default as the atlas is, else `linear`.
        "filter",
    }
    ELEMENT of "image" "slice" {
        /// Its x, y, width and height in the atlas, in texels: by default, the whole.
        "rect",
    }
    SLICE of "slice" {
        /// The texels of its corners and edges: one to four numbers, in the order of CSS.
        "border",
        /// Whether its edges and middle `stretch` (the default) or `tile`.
        "edges",
    }
    INSERT of "insert" {
        /// The widget that these go right before.
        "before",
        /// The widget that these go right after.
        "after",
        /// The container, instance or screen that these go at the end of.
        "into",
    }
    USE of "use" {
        /// The name of this instance, which the paths of its widgets start with.
        "as",
    }
    LET of "let" {
        /// The name that `where` and `sort` know each row by: by default, `row`.
        "as",
        /// Only rows for which this holds are kept.
        "where",
        /// What rows are ordered by.
        "sort",
        /// Reverses the order.
        "descending",
    }
    ON of "on" {
        /// The hotkey that it answers, in place of an event.
        "hotkey",
        /// While this is false it does not run, and lets the input pass.
        "when",
        /// With `#true` it hears input on the way down from the screen, before what is inside.
        "capture",
    }
    AFTER of "after" {
        /// With `#true` it starts again each time.
        "repeat",
        /// With `#true`, input starts it again.
        "idle",
    }
    PUSH of "push" "replace" {
        /// The stack to open the screen on: by default, this one.
        "stack",
    }
    OPEN of "open" "close" {
        /// With `#true`, each player's instance of a `split` stack, and not only that of the player who acted.
        "everyone",
    }
    POP of "pop" {
        /// The `$result` that the opener's handler reads.
        "value",
    }
    APPLY of "apply" {
        /// The screen that asks whether to keep the values. Only its result `yes` does.
        "confirm",
        /// How long it asks before the old values come back: by default 15.
        "seconds",
    }
}
