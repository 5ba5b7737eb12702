//! The schema: each node, property, event and step, declared once.

mod attribute;
mod describe;
mod format;
mod kind;
mod node_property;
mod nodes;
mod paint;
mod property;
mod spelled;
mod style;
mod vocabulary;
mod words;

pub use attribute::{Attribute, AttributeValue, Attributes, Neighbour};
pub use describe::{Description, KindEntry, NodeEntry, PropertyEntry, Word, describe};
pub use format::{Accepts, AtRunTime, Edges, Length, Reference, Resolver, Track};
pub use kind::{Content, Kind, KindInfo, Special};
pub(crate) use node_property::NodeProperties;
pub use nodes::{Inner, Query, TopLevel, TypeName};
pub use paint::{Fill, Shadow, Stroke};
pub use property::PropertyInfo;
pub use style::{
    BoxStyle, InkStyle, LayoutStyle, LineHeight, MotionStyle, Style, StyleProperty, StyleValue,
    TextStyle, TransformStyle,
};
pub use vocabulary::{BuiltInHotkey, Event, Part, State, StateField, StepName, UiSetting, UiValue};
pub use words::*;
