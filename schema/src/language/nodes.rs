//! The nodes that are neither widgets nor steps, and the functions that ask about the menus.

use crate::keywords;

keywords! {
    /// A node that stands at the top of a file.
    pub enum TopLevel {
        /// `screen NAME { … }` is a screen. Its properties are those of the widget `screen`.
        Screen = "screen",
        /// `stack NAME` is a stack of screens.
        Stack = "stack",
        /// `component NAME { … }` is a piece of layout to `use` many times.
        Component = "component",
        /// `data { … }` holds values that the game and the menus share.
        Data = "data",
        /// `action NAME { … }` is something that the menus ask of the game, with its arguments.
        Action = "action",
        /// `hotkey NAME` is a named input.
        Hotkey = "hotkey",
        /// `style NAME { … }` or `style for=KIND { … }` sets style properties, states and parts.
        Style = "style",
        /// `tokens { NAME VALUE }` names values, which are then written `@NAME`.
        Tokens = "tokens",
        /// `theme NAME { TOKEN VALUE }` gives tokens other values while `$ui.theme` is its name.
        Theme = "theme",
        /// `animation NAME { at TIME … }` holds keyframes.
        Animation = "animation",
        /// `font NAME FILE … { locale TAG FILE … }` is a chain of fonts. With a `sheet` it is a bitmap font, which holds `variant NAME row=N`.
        Font = "font",
        /// `atlas FILE { image NAME …; slice NAME … }` names pieces of an image.
        Atlas = "atlas",
        /// `widget KIND { params { … } }` is a widget that the game implements, which `custom kind=KIND` shows.
        Widget = "widget",
        /// `extend NAME { … }` changes a screen or component that is declared elsewhere. `insert after=NAME { … }` adds widgets, `patch NAME name=value { … }` sets properties and adds handlers, and `remove NAME` takes one out.
        Extend = "extend",
    }
}

keywords! {
    /// A node inside a screen, component or widget that is no widget, state or step.
    pub enum Inner {
        /// `use COMPONENT name=value …` puts a component here. `as=` names this instance.
        Use = "use",
        /// `slot` or `slot NAME` is where a component puts what its `use` holds.
        Slot = "slot",
        /// `into NAME { … }`, in a `use`, fills the slot of that name.
        Into = "into",
        /// `params { … }` holds what a screen or component is given.
        Params = "params",
        /// `data { … }` holds the state of one opening of a screen, or of one instance of a component.
        Data = "data",
        /// `let NAME VALUE` names an expression as `$NAME`. Over a list it can filter and sort.
        Let = "let",
        /// `on EVENT { … }` or `on hotkey=NAME { … }` runs steps.
        On = "on",
        /// `after SECONDS { … }` runs steps once that time has passed.
        After = "after",
        /// `with name=value …` gives a widget's message its variables.
        With = "with",
        /// `part NAME { … }` styles a piece of a widget.
        Part = "part",
    }
}

keywords! {
    /// The word that declares data, a parameter, an argument or a field.
    pub enum TypeName {
        /// `#true` or `#false`.
        Bool = "bool",
        /// A 64-bit float.
        Number = "number",
        /// Any text.
        String = "string",
        /// One of the words that follow its name.
        Choice = "choice",
        /// A CSS colour.
        Color = "color",
        /// A media path, an atlas element or a texture of the game's.
        Image = "image",
        /// The key of a message.
        Message = "message",
        /// Rows of the fields that it holds, and any constant `row`s.
        List = "list",
    }
}

keywords! {
    /// A function that reads more than the values of its arguments.
    pub enum Query {
        /// `message('key', name: value)`: that message, with those variables.
        Message = "message",
        /// `index($row)`: the row's place as shown, from 0.
        Index = "index",
        /// `is-open('screen')`: whether that screen is open on any stack.
        IsOpen = "is-open",
        /// `changed($prefix)`: whether the draft changes any of that data.
        Changed = "changed",
        /// `state('widget').field`: how that widget is now.
        State = "state",
    }
}
