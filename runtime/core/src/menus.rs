//! [`Menus`]: all that is running, and how it starts.

use std::cell::Cell;
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use menuet_schema::model::Project;
use menuet_schema::{Diagnostics, Sources};
use smol_str::SmolStr;

use crate::api::Handles;
use crate::data::{Preferences, Store, Trial};
use crate::draw::DrawList;
use crate::eval::{Allowance, Memo};
use crate::focus::Candidates;
use crate::input::{Keymap, Listener, Pointer, Press};
use crate::jobs::Jobs;
use crate::layout::Twins;
use crate::locale::Localizer;
use crate::media::Media;
use crate::outbox::Outbox;
use crate::overlay::Overlays;
use crate::paint::Painter;
use crate::player::Players;
use crate::reload::{Carry, Reloader};
use crate::settings::{SettingKey, SettingsFile, Stored};
use crate::stacks::Stacks;
use crate::steps::Task;
use crate::style::Styler;
use crate::timers::Timer;
use crate::tree::{Identities, NodeId, Tree};
use crate::view::Window;
use crate::{Commands, Error, Options, Player, Point, Tuning, Work};

/// A project's menus, running.
///
/// Give it each event with [`input`](Self::input). Each frame, call [`update`](Self::update), take
/// its [actions](Self::next_action), and draw its [`draw_list`](Self::draw_list).
pub struct Menus {
    pub(crate) project: Arc<Project>,
    pub(crate) reloader: Reloader,
    /// While a reload rebuilds the screens, what they were before.
    pub(crate) carry: Option<Carry>,
    pub(crate) jobs: Jobs,
    pub(crate) tuning: Tuning,
    pub(crate) window: Window,
    /// The sum of every `dt`.
    pub(crate) clock: f64,

    pub(crate) store: Store,
    pub(crate) handles: Handles,
    pub(crate) trials: Vec<Trial>,
    pub(crate) settings: Option<SettingsFile>,
    /// With no settings file, the saved values and hotkeys that are no longer declared.
    pub(crate) retired: BTreeMap<SettingKey, Stored>,
    pub(crate) preferences: Preferences,
    pub(crate) system_locale: Option<SmolStr>,
    pub(crate) localizer: Localizer,
    pub(crate) reading_hint: Cell<bool>,
    pub(crate) allowance: Allowance,
    pub(crate) memo: Memo,

    pub(crate) stacks: Stacks,
    pub(crate) tree: Tree,
    pub(crate) identities: Identities,
    pub(crate) styler: Styler,
    pub(crate) twins: Twins,
    pub(crate) media: Media,
    pub(crate) painter: Painter,
    pub(crate) draw: DrawList,
    pub(crate) overlays: Overlays,

    /// Widgets to scroll into view once they are laid out.
    pub(crate) to_reveal: Vec<NodeId>,
    /// Focused widgets that were in view before a change of layout.
    pub(crate) watched: Vec<NodeId>,
    /// Rows out of view that a query is asking about.
    pub(crate) pinned: Vec<NodeId>,

    pub(crate) players: Players,
    pub(crate) keymap: Keymap,
    pub(crate) presses: Vec<Press>,
    pub(crate) pointer: Pointer,
    /// Whether the text that the last key types is taken, if that key settled it.
    pub(crate) next_text: Option<bool>,
    /// The last key went to a field beneath its on-screen keyboard.
    pub(crate) typed_on_keys: bool,
    pub(crate) clipboard: String,
    /// The widgets that the game implements.
    pub(crate) customs: Vec<NodeId>,
    pub(crate) listeners: Vec<Listener>,
    pub(crate) listeners_added: u32,

    pub(crate) tasks: VecDeque<Task>,
    pub(crate) commands: Commands,
    /// Steps run since the host last called.
    pub(crate) steps_run: usize,
    /// How many widgets had been built when the last step began.
    pub(crate) built_by_last_step: u64,
    pub(crate) is_settling: bool,
    pub(crate) outbox: Outbox,

    pub(crate) timers: Vec<Timer>,
    /// Buttons that show as pressed until a time.
    pub(crate) flashes: Vec<(NodeId, f64)>,
    /// Scrollers that a finger flung, and their speed.
    pub(crate) flings: Vec<(NodeId, Point)>,
    /// Keybinds that are waiting for input.
    pub(crate) capturing: Vec<NodeId>,
    /// A pointing menu's focus may change with time alone.
    pub(crate) aiming: bool,
    pub(crate) motion_enabled: bool,
    /// The nodes that have a [`Motion`](crate::motion::Motion).
    pub(crate) moving: Vec<NodeId>,
    /// Rows that are gone, and animating out.
    pub(crate) doomed: Vec<NodeId>,

    pub(crate) scratch: Scratch,
    pub(crate) work: Work,
}

/// Buffers that passes borrow, so that a frame allocates nothing.
#[derive(Default)]
pub(crate) struct Scratch {
    pub nodes: Vec<NodeId>,
    pub text: String,
    pub candidates: Candidates,
    /// Kept only while a screen is searched from every widget.
    pub surveys: Option<crate::focus::Surveys>,
    pub sketch: crate::Sketch,
}

const _: () = {
    const fn is_send<T: Send>() {}
    is_send::<Menus>();
};

impl Menus {
    /// Loads the project in a folder or a pack, and opens the stacks that start open.
    #[cfg(feature = "disk")]
    pub fn load(path: impl AsRef<std::path::Path>) -> Result<Self, Error> {
        Self::new(menuet_schema::source_at(path)?)
    }

    /// The same, from any [`Source`](crate::Source) or from layers of them.
    pub fn new(sources: impl Into<Sources>) -> Result<Self, Error> {
        Self::with_options(sources, Options::default())
    }

    /// The same, with options.
    pub fn with_options(sources: impl Into<Sources>, options: Options) -> Result<Self, Error> {
        let (reloader, project) = Reloader::start(sources.into(), options.opens_on_errors)?;
        Ok(Self::assemble(reloader, project, options))
    }

    /// Runs a project that is compiled already, so that many instances can share one compile.
    pub fn from_project(project: Arc<Project>, options: Options) -> Self {
        Self::assemble(Reloader::new(project.sources.clone()), project, options)
    }

    fn assemble(reloader: Reloader, project: Arc<Project>, options: Options) -> Self {
        let jobs = Jobs::new(options.executor, options.waker);
        let size = project.config.canvas.map(|side| side.round() as u32);
        let mut menus = Self {
            reloader,
            carry: None,
            tuning: Tuning::default(),
            window: Window { size, display_scale: 1.0, safe_area: None, stage: None },
            clock: 0.0,
            store: Store::new(&project),
            handles: Handles::default(),
            trials: Vec::new(),
            settings: None,
            retired: BTreeMap::new(),
            preferences: Preferences::default(),
            system_locale: options.system_locale,
            localizer: Localizer::new(&project, ""),
            reading_hint: Cell::new(false),
            allowance: Allowance::default(),
            memo: Memo::default(),
            stacks: Stacks { lanes: Stacks::lanes_of(&project), ..Stacks::default() },
            tree: Tree { reordered: true, ..Tree::default() },
            identities: Identities::default(),
            styler: Styler::default(),
            twins: Twins::default(),
            media: Media::new(jobs.clone()),
            painter: Painter::default(),
            draw: DrawList::new(),
            overlays: Overlays::default(),

            to_reveal: Vec::new(),
            watched: Vec::new(),
            pinned: Vec::new(),
            players: Players::default(),
            keymap: Keymap::default(),
            presses: Vec::with_capacity(8),
            pointer: Pointer::default(),
            next_text: None,
            typed_on_keys: false,
            clipboard: String::new(),
            customs: Vec::new(),
            listeners: Vec::new(),
            listeners_added: 0,
            tasks: VecDeque::new(),
            commands: Commands::default(),
            steps_run: 0,
            built_by_last_step: 0,
            is_settling: false,
            outbox: Outbox::default(),
            timers: Vec::new(),
            flashes: Vec::new(),
            flings: Vec::new(),
            capturing: Vec::new(),
            aiming: false,
            motion_enabled: options.motion,
            moving: Vec::new(),
            doomed: Vec::new(),
            scratch: Scratch::default(),
            work: Work::default(),
            jobs,
            project,
        };
        if !options.decodes_images {
            menus.media.hold_no_pixels();
        }
        menus.media.set_project(&menus.project, &menus.project.sources);
        menus.choose_first_locale();
        menus.follow_preferences();
        menus.open_declared_stacks(Player::first(1));
        menus.overlays.shows_errors = options.opens_on_errors;
        menus.show_errors();
        menus
    }

    /// The project that is running.
    pub fn project(&self) -> &Arc<Project> {
        &self.project
    }

    /// The errors of the last reload, until a later one succeeds.
    pub fn errors(&self) -> &Diagnostics {
        &self.reloader.errors
    }

    /// The size of the window, in pixels. Until this is called it is the size of the canvas.
    pub fn set_window_size(&mut self, width: u32, height: u32) {
        if std::mem::replace(&mut self.window.size, [width, height]) != [width, height] {
            self.tree.spaces_changed = true;
            self.refresh_views();
        }
    }

    /// The display's scale factor, which only `fit = "fixed"` uses.
    pub fn set_display_scale(&mut self, factor: f32) {
        self.window.display_scale =
            if factor.is_finite() { factor.clamp(0.01, 100.0) } else { 1.0 };
        self.refresh_views();
    }

    /// The share of each edge to keep clear of content, or `None` for the project's.
    pub fn set_safe_area(&mut self, share: Option<f32>) {
        let range = menuet_schema::Config::SAFE_AREAS;
        self.window.safe_area = share.map(|share| share.max(*range.start()).min(*range.end()));
        self.refresh_views();
    }

    /// Turns transitions and animations on or off. A player's `$ui.reduce-motion` also turns them off.
    pub fn set_motion(&mut self, enabled: bool) {
        self.motion_enabled = enabled;
        self.finish_motion();
    }

    /// The figures that input behaves by.
    pub fn tuning_mut(&mut self) -> &mut Tuning {
        &mut self.tuning
    }
}
