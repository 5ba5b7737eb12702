//! Widgets that the game implements.
//!
//! The game's code runs only where a [`Host`] is at hand. What it answers is kept in the node, and
//! layout, painting and navigation read it from there.

mod consult;
mod sketch;

use menuet_schema::model::{Row, Value};
use serde::de::DeserializeOwned;

pub(crate) use consult::{Custom, CustomState};
pub use sketch::Sketch;

use crate::data::bridge::from_value;
use crate::{Color, Commands, Direction, Error, Flow, Heard, Player, Point, Rect, Size};

/// The game's code for a declared `widget`, which [`Host::widget`](crate::Host::widget) lends.
///
/// While an instance is shown, each update asks it to measure, arrange and paint. Only an answer
/// that differs from the last costs any layout or upload. All is in canvas units, from the top left
/// of the widget's content.
pub trait CustomWidget {
    /// The size of its content, where its style gives it none.
    fn measure(&mut self, _widget: &WidgetContext) -> Size {
        Size::default()
    }

    /// Places its visible children, and says where directions lead among them.
    ///
    /// Each comes where its `anchor` would put it, at its own size.
    fn arrange(&mut self, _widget: &WidgetContext, _children: &mut [Child]) {}

    /// Draws it, over its fill and under its children.
    fn paint(&mut self, _widget: &WidgetContext, _sketch: &mut Sketch) {}

    /// Hears presses while focus is in it, and the pointer while that is over it.
    ///
    /// It owns a press that it stops: it gets the pointer's moves, a direction's repeats, and the release.
    fn input(
        &mut self,
        _widget: &WidgetContext,
        _player: Player,
        _heard: Heard,
        _commands: &mut Commands,
    ) -> Flow {
        Flow::Pass
    }
}

/// One instance of a declared `widget`, as it is now.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct WidgetContext<'a> {
    /// Its name in the screen file, or nothing.
    pub name: &'a str,
    /// Tells it from the other instances, and stays the same through a reload.
    pub id: u64,
    /// Whose data it shows.
    pub player: Player,
    /// The size of its content, as last laid out.
    pub size: Size,
    /// The colour of its text, by its style and state.
    pub color: Color,
    /// It has focus.
    pub focused: bool,
    /// The pointer is over it.
    pub hovered: bool,
    /// It is enabled, as all around it are.
    pub enabled: bool,
    /// Where the mouse, or the finger that is being heard, is.
    pub pointer: Option<Point>,
    parameters: &'a Row,
}

impl WidgetContext<'_> {
    /// One parameter.
    pub fn parameter(&self, name: &str) -> Option<&Value> {
        self.parameters.get(name)
    }

    /// The parameters as a struct.
    pub fn parameters<T: DeserializeOwned>(&self) -> Result<T, Error> {
        from_value(&Value::Row(self.parameters.clone()))
            .map_err(|refusal| Error::refused(self.name, refusal))
    }
}

/// A child of a declared `widget`, to be placed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Child {
    /// Its box.
    pub rect: Rect,
    neighbours: [Option<usize>; 4],
}

impl Child {
    /// Has `direction` lead from this child to the one at `index`. Otherwise geometry decides.
    pub fn lead(&mut self, direction: Direction, index: usize) {
        self.neighbours[direction as usize] = Some(index);
    }
}
