//! The inspector: a panel beside the screens that says where each box came from.

use std::collections::VecDeque;

use menuet_schema::{DataFile, Key, MouseButton};
use smol_str::SmolStr;

use super::Overlay;
use crate::tree::NodeId;
use crate::view::Stage;
use crate::{Action, Device, Error, Input, Menus, PadFamily, Player, Point, Rect};

/// The panel's width in its own canvas, as its screen file has it.
const PANEL_WIDTH: f32 = 360.0;
const ACTIONS_KEPT: usize = 100;
const FAMILIES: [(&str, PadFamily); 4] = [
    ("xbox", PadFamily::Xbox),
    ("playstation", PadFamily::PlayStation),
    ("nintendo", PadFamily::Nintendo),
    ("generic", PadFamily::Generic),
];

pub(crate) struct InspectorState {
    key: Key,
    /// The newest first.
    actions: VecDeque<String>,
    panel: Option<Panel>,
}

struct Panel {
    overlay: Overlay,
    /// The widget that was last pointed at.
    pointed: NodeId,
    is_pinned: bool,
    /// The window that the screens are laid out as if for.
    size: Option<Point>,
    /// The widget that the panel describes, and the state of the screens when it did.
    described: Option<(Option<NodeId>, crate::draw::Revision)>,
}

impl InspectorState {
    pub(super) fn overlay(&mut self) -> Option<&mut Overlay> {
        self.panel.as_mut().map(|panel| &mut panel.overlay)
    }

    pub fn log(&mut self, action: &Action) {
        self.actions.truncate(ACTIONS_KEPT - 1);
        self.actions.push_front(format!("{action}  (player {})", action.player()));
        self.panel.iter_mut().for_each(|panel| panel.described = None);
    }
}

impl Menus {
    /// Has `key` open and close the inspector: a panel that shows the box, path, style and source
    /// line of the widget under the pointer, with the data and the actions so far.
    pub fn enable_inspector(&mut self, key: impl Into<Key>) {
        let panel = self.overlays.inspector.take().and_then(|inspector| inspector.panel);
        self.overlays.inspector =
            Some(InspectorState { key: key.into(), actions: VecDeque::new(), panel });
    }

    /// Says whether the inspector took `input`.
    pub(crate) fn offer_to_inspector(&mut self, input: &Input) -> bool {
        let Some(inspector) = &mut self.overlays.inspector else { return false };
        if let Input::Key(key) = input
            && key.key == inspector.key
        {
            if key.pressed && !key.repeat {
                self.toggle_inspector();
            }
            return true;
        }
        // A press that the screens have stays theirs, wherever it goes.
        let is_dragging =
            self.presses.iter().any(|press| matches!(press.source, crate::input::Source::Mouse(_)));
        let Some(panel) = inspector.panel.as_mut().filter(|_| !is_dragging) else { return false };
        match *input {
            Input::Mouse { button: MouseButton::Right, pressed } => {
                panel.is_pinned ^= pressed;
                panel.described = None;
                true
            }
            Input::PointerMoved(_)
            | Input::PointerLeft
            | Input::Mouse { .. }
            | Input::Wheel(_)
            | Input::Pan(_) => panel.overlay.menus.input(input.clone()).taken(),
            _ => false,
        }
    }

    fn toggle_inspector(&mut self) {
        let Some(inspector) = &mut self.overlays.inspector else { return };
        inspector.panel = match inspector.panel.take() {
            Some(mut panel) => {
                panel.overlay.remove_glyphs(&mut self.draw.textures);
                None
            }
            None => Overlay::new(include_str!("inspector.kdl")).map(|overlay| Panel {
                overlay,
                pointed: NodeId::default(),
                is_pinned: false,
                size: None,
                described: None,
            }),
        };
        (self.window.stage, self.players.preview_family, self.tree.reordered) = (None, None, true);
        self.devices_changed();
        self.refresh_views();
    }

    pub(super) fn update_inspector(&mut self) {
        let Some(mut panel) =
            self.overlays.inspector.as_mut().and_then(|inspector| inspector.panel.take())
        else {
            return;
        };
        while let Some(choice) = panel.overlay.menus.next_action() {
            self.follow_choice(&mut panel, &choice);
            panel.described = None;
        }
        panel.overlay.menus.set_window_size(self.window.size[0], self.window.size[1]);
        self.window.stage = Some(self.stage_beside(&panel));
        self.refresh_views();
        self.settle(&mut ());

        let under = self.pointer.position.and_then(|position| self.topmost_widget(position));
        let by_pointer = self.players[Player::ONE].device == Device::Pointer;
        if !panel.is_pinned {
            panel.pointed = under
                .filter(|_| by_pointer)
                .or_else(|| self.top_focus(Player::ONE))
                .unwrap_or_default();
        }
        let subject =
            Some(panel.pointed).filter(|id| self.tree.get(*id).is_some_and(|node| node.shown));
        if self.needs_paint() || panel.described != Some((subject, self.draw.revision())) {
            let actions: Vec<_> = self
                .overlays
                .inspector
                .iter()
                .flat_map(|inspector| &inspector.actions)
                .cloned()
                .collect();
            panel.overlay.set("actions", &actions);
            panel.overlay.set("pinned", &panel.is_pinned);
            self.describe_project(&mut panel.overlay);
            self.describe_widget(subject, &mut panel.overlay);
            panel.described = Some((subject, self.draw.revision()));
        }
        self.tree.reordered |= panel.overlay.update(self.window.size);
        if let Some(inspector) = &mut self.overlays.inspector {
            inspector.panel = Some(panel);
        }
    }

    /// A window of the chosen size, as large as the panel leaves room for.
    fn stage_beside(&self, panel: &Panel) -> Stage {
        let [width, height] = self.window.size.map(|side| (side as f32).max(1.0));
        let room = Point::new((width - PANEL_WIDTH * panel.overlay.view().scale).max(1.0), height);
        let size = panel.size.unwrap_or(Point::new(width, height));
        let zoom = (room.x / size.x).min(room.y / size.y);
        let corner = ((room - size * zoom) * 0.5).round();
        Stage { rect: Rect::between(corner, corner + size * zoom), zoom }
    }

    fn follow_choice(&mut self, panel: &mut Panel, choice: &Action) {
        let to: SmolStr = choice.argument("to").map(|to| to.to_text()).unwrap_or_default();
        let result = match choice.name() {
            "locale" => self.set("ui.locale", to.as_str()),
            "theme" => self.set("ui.theme", to.as_str()),
            "screen" => self.show_as_sampled(&to),
            "size" => {
                panel.size = to.split_once('×').and_then(|(width, height)| {
                    Some(Point::new(width.parse().ok()?, height.parse().ok()?))
                });
                Ok(())
            }
            _ => {
                let family =
                    FAMILIES.iter().find(|(name, _)| to == *name).map(|(_, family)| *family);
                self.players.preview_family = family;
                self.devices_changed();
                Ok(())
            }
        };
        result.unwrap_or_else(|error| self.report(error.to_string()));
    }

    /// Opens a screen as the other tools do, and nothing else.
    fn show_as_sampled(&mut self, name: &str) -> Result<(), Error> {
        let project = self.project.clone();
        let screen = Error::look_up("screen", name, &project.screens)?;
        let samples = DataFile::samples(&project.sources).unwrap_or_default();
        let stack = project.stacks.name(project.home_stacks()[screen.index()]);
        self.stack(stack)?.show_alone(name, &project.sample_parameters(screen, &samples))
    }
}
