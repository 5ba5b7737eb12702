//! The schema: each node, property, event and step, declared once.

mod attribute;
mod format;
mod kind;
mod paint;
mod property;
mod style;
mod vocabulary;
mod words;

pub use attribute::{Attribute, AttributeValue, Attributes, Neighbour};
pub use format::{Accepts, AtRunTime, Edges, Length, Reference, Resolver, Track};
pub use kind::{Content, Kind, KindInfo, Special};
pub use paint::{Fill, Shadow, Stroke};
pub use property::PropertyInfo;
pub use style::{
    BoxStyle, InkStyle, LayoutStyle, LineHeight, MotionStyle, Style, StyleProperty, StyleValue,
    TextStyle, TransformStyle,
};
pub use vocabulary::{BuiltInHotkey, Event, Part, State, StateField, StepName, UiSetting, UiValue};
pub use words::*;
