//! One widget, or one part of a widget, of an open screen.

use std::sync::Arc;

use menuet_schema::language::{
    Attributes, Axis, Direction, Edges, Kind, Length, Part, Shape, State, Style,
};
use menuet_schema::model::WidgetId;
use smol_str::SmolStr;

use super::{NodeId, ScopeId};
use crate::layout::Answers;
use crate::locale::Mark;
use crate::media::{Paragraph, PromptGlyph, Symbol};
use crate::motion::Motion;
use crate::paint::Painted;
use crate::stacks::ScreenKey;
use crate::style::LookId;
use crate::widgets::WidgetState;
use crate::{Player, Point, Rect};

bitflags::bitflags! {
    /// What is out of date in a node.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Dirty: u16 {
        const BIND = 1;
        const STYLE = 1 << 1;
        const LAYOUT = 1 << 2;
        /// Its floating children, its rows or its scrolling.
        const ARRANGE = 1 << 3;
        const PAINT = 1 << 4;
        /// Its `flow`.
        const FLOW = 1 << 5;
        /// Its paragraph.
        const SHAPE = 1 << 6;
        /// Its children were laid out, and have not been given their places on the canvas.
        const PLACE = 1 << 7;
        /// Its quads, only in where they lie.
        const MOVE = 1 << 8;
        /// It has never been styled. When it is, so is all that it holds.
        const NEW = 1 << 9;
    }

    /// A set of [`State`]s.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub(crate) struct States: u16 {
        const SELECTED = 1 << State::Selected as u16;
        const HOVERED = 1 << State::Hovered as u16;
        const FOCUSED = 1 << State::Focused as u16;
        const FOCUS_VISIBLE = 1 << State::FocusVisible as u16;
        const EDITING = 1 << State::Editing as u16;
        const INVALID = 1 << State::Invalid as u16;
        const DROP_TARGET = 1 << State::DropTarget as u16;
        const DRAGGED = 1 << State::Dragged as u16;
        const PRESSED = 1 << State::Pressed as u16;
        const DISABLED = 1 << State::Disabled as u16;
    }
}

impl From<State> for States {
    fn from(state: State) -> Self {
        Self::from_bits_retain(1 << state as u16)
    }
}

/// How a node places the children that flow in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrangement {
    /// It has content, and no children that flow.
    Leaf,
    Flex(Axis),
    Grid,
    Layers,
    Ring,
    /// It has no box: its children flow in its parent.
    Transparent,
}

/// How a node is placed in its parent. All but `Flow` float: they take no room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Placement {
    Flow,
    /// At its own size, this far along its parent, from 0 to 1.
    Knob(Axis, f32),
    /// Over this stretch of its parent, whose length is 1.
    Bar(Axis, f32, f32),
    /// Just before its parent's start edge.
    Cursor,
    /// In its parent's middle, with this diameter unless it has a size of its own.
    Centered(f32),
    /// At this offset in its parent's content, with this width unless it has one of its own.
    Span(f32, f32),
    /// Along its parent's far edge, with this share of its length. It does not scroll.
    Scrollbar(Axis, f32),
    /// Over the whole viewport, behind the screen.
    Scrim,
    /// At its own size, at least this wide, and moved by `shift`.
    Popup(f32),
    /// A list's row: at the start of its parent, and moved by `shift`.
    Row,
}

/// What a node shows inside its padding.
#[derive(Default, PartialEq)]
pub(crate) enum Content {
    #[default]
    None,
    /// Not even its box is drawn: it only keeps its room.
    Blank,
    Text(Box<Text>),
    Image(SmolStr),
    Symbol(Symbol),
    Prompt(PromptGlyph),
    Swatch(crate::Color),
}

impl Content {
    pub fn text(string: &str, marks: Vec<Mark>) -> Self {
        Self::Text(Box::new(Text { string: string.into(), marks, ..Text::default() }))
    }

    pub fn text_bytes(&self) -> usize {
        if let Self::Text(text) = self { text.string.len() } else { 0 }
    }
}

#[derive(Default)]
pub(crate) struct Text {
    pub string: SmolStr,
    pub marks: Vec<Mark>,
    pub paragraph: Paragraph,
    /// Other texts that it leaves room for, and the width of the widest once they are shaped.
    pub alternatives: (Vec<String>, f32),
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.string == other.string && self.marks == other.marks
    }
}

/// Few nodes have more than this holds in place.
pub(crate) type Children = smallvec::SmallVec<NodeId, 3>;

/// Kept in this order, so that a pass over many nodes reads few cache lines of each.
#[repr(C)]
pub(crate) struct Node {
    pub parent: Option<NodeId>,
    pub screen: ScreenKey,
    pub kind: Kind,
    /// False for a node that is only a part. A table's rows and headers are both.
    pub is_widget: bool,
    pub part: Option<Part>,
    pub arrangement: Arrangement,
    pub dirty: Dirty,
    pub depth: u16,
    pub placement: Placement,

    pub visible: bool,
    /// Visible, as all around it are.
    pub shown: bool,
    pub enabled: bool,
    pub focusable: bool,
    /// Something in it has been able to take focus or a drop. A search looks into no other node.
    pub holds_target: bool,
    /// Only `player` may focus it.
    pub reserved: bool,
    /// Whose data it shows.
    pub player: Player,
    /// Hidden by the runtime: a tab that is not current, a menu that is not held open.
    pub concealed: bool,
    /// Its row is gone, and it stays only until it has animated out.
    pub doomed: bool,
    /// A track that runs up and down, so that its style's width is its height.
    pub upright: bool,
    /// Something inside it scrolls, so it would rather shrink than overflow.
    pub holds_scroller: bool,
    pub own_states: States,
    pub states: States,
    /// The states that its content takes on.
    pub shared_states: States,
    /// How much its own and its ancestors' `scale` enlarge it at rest.
    pub zoom: f32,

    pub style: Arc<Style>,
    pub attributes: Arc<Attributes>,
    pub state: WidgetState,
    pub children: Children,
    /// The visible children that take room, with transparent ones replaced by theirs.
    pub flow: Children,

    /// Its box on the canvas, before any shift or scroll.
    pub rect: Rect,
    /// Its box in its parent's, left to right whatever the direction.
    pub local: Rect,
    /// Its padding and border.
    pub inset: Edges<f32>,
    /// Moves it and all inside it with no layout and no painting.
    pub shift: Point,
    /// How far its children are scrolled.
    pub scroll: Point,

    pub content: Content,
    pub painted: Painted,

    pub look: LookId,
    pub motion: Option<Box<Motion>>,
    pub scope: ScopeId,
    /// What it was built from. A part has its owner's.
    pub widget: WidgetId,
    /// The widget whose part it is, or itself.
    pub owner: NodeId,
    /// The same for the same widget after a reload.
    pub identity: u64,

    pub last_input: Option<taffy::LayoutInput>,
    pub answers: Answers,
}

impl Node {
    pub fn is_rtl(&self) -> bool {
        self.style.text.direction == Direction::Rtl
    }

    /// Its box less its padding and border.
    pub fn content_rect(&self) -> Rect {
        let Edges { top, right, bottom, left } = self.inset;
        let (left, right) = if self.is_rtl() { (right, left) } else { (left, right) };
        Rect::between(
            self.rect.origin() + Point::new(left, top),
            self.rect.end() - Point::new(right, bottom),
        )
    }

    /// Whether `player` may focus and press it.
    pub fn is_open_to(&self, player: Player) -> bool {
        !self.reserved || self.player == player
    }

    /// Whether its size is the same whatever is in it.
    pub fn has_fixed_size(&self) -> bool {
        let layout = &self.style.layout;
        matches!((layout.width, layout.height), (Length::Units(_), Length::Units(_)))
    }

    pub fn takes_text(&self) -> bool {
        self.is_a(Kind::TextField) || self.is_a(Kind::NumberField)
    }

    pub fn is_scroller(&self) -> bool {
        matches!(self.state, WidgetState::Scroller(_) | WidgetState::Rows(_))
    }

    /// What its children are cut to, if anything.
    pub fn clip_rect(&self) -> Option<Rect> {
        if let WidgetState::Rows(rows) = &self.state {
            let Edges { top, right, bottom, left } = rows.surround;
            let (left, right) = if self.is_rtl() { (right, left) } else { (left, right) };
            return Some(Rect::between(
                self.rect.origin() - Point::new(left, top),
                self.rect.end() + Point::new(right, bottom),
            ));
        }
        self.clips().then(|| self.rect.grown(-self.style.layout.border))
    }

    pub fn clips(&self) -> bool {
        self.style.paint.clip || self.is_scroller()
    }

    /// Whether it draws an image that its corners must cut.
    pub fn rounds_image(&self) -> bool {
        let paint = &self.style.paint;
        let has_image = paint.background.is_some() || matches!(self.content, Content::Image(_));
        has_image && (paint.shape == Shape::Disc || paint.radius != Edges::all(Length::ZERO))
    }

    /// Whether it moves when its parent scrolls.
    pub fn scrolls_with_parent(&self) -> bool {
        !matches!(self.placement, Placement::Scrollbar(..))
    }

    pub fn is_a(&self, kind: Kind) -> bool {
        self.is_widget && self.kind == kind
    }

    /// It is as wide as its widest choice, if that is wider than its `width`.
    pub fn shows_choices(&self) -> bool {
        self.part == Some(Part::Value) && matches!(self.kind, Kind::Option | Kind::Dropdown)
    }
}
