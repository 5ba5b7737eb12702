//! A checked project: what the compiler makes and the runtime reads.
//!
//! Components, slots and `let`s are already written out in place, and every name is an index.

mod cells;
mod data;
mod expression;
mod flow;
mod list;
mod look;
mod media;
mod packed;
mod project;
mod screen;
mod step;
mod table;
mod value;

pub use cells::{Cell, Cells};
pub use data::{Mismatch, NumberRange, RowType, Type, Variable};
pub use expression::{Expr, Function, Operator, Place, View};
pub use list::{List, RowEdit, Version};
pub use look::{Animation, Declaration, Keyframe, KindLook, Rules, Theme, Token};
pub use media::{BitmapFont, Font, FontFile, Sprite};
pub use project::{Action, CustomKind, Hotkey, Project, Stack};
pub use screen::{
    Custom, Handler, Label, Repeat, Screen, StyleNames, Target, TargetId, Timer, Trigger, Widget,
    WidgetId,
};
pub use step::{Opening, Step, Steps};
pub use table::{Id, Table};
pub use value::{Row, Value};
