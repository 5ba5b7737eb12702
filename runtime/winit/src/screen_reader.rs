//! Joins menus to the system's screen readers.

use std::sync::{Arc, mpsc};

use menuet::Menus;
use menuet::accesskit::{
    ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, TreeUpdate,
};
use menuet::draw::Revision;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

/// Lets the system's screen readers read and work the menus in a window, through AccessKit.
///
/// It costs nothing while none is listening.
pub struct ScreenReader {
    adapter: accesskit_winit::Adapter,
    window: Arc<Window>,
    requests: mpsc::Receiver<Request>,
    /// The state of the menus that the reader was last told of.
    told: Option<Revision>,
}

enum Request {
    Tree,
    Action(ActionRequest),
}

/// Takes requests on whichever thread the system makes them.
#[derive(Clone)]
struct Inbox {
    requests: mpsc::Sender<Request>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Inbox {
    fn post(&self, request: Request) {
        _ = self.requests.send(request);
        (self.wake)();
    }
}

impl ActivationHandler for Inbox {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.post(Request::Tree);
        None
    }
}

impl ActionHandler for Inbox {
    fn do_action(&mut self, request: ActionRequest) {
        self.post(Request::Action(request));
    }
}

impl DeactivationHandler for Inbox {
    fn deactivate_accessibility(&mut self) {}
}

impl ScreenReader {
    /// Joins `window`, and then shows it. `wake` is called, from any thread, when a reader needs an update.
    ///
    /// # Panics
    ///
    /// If the window was not created with `with_visible(false)`, which AccessKit needs.
    pub fn new(
        event_loop: &ActiveEventLoop,
        window: Arc<Window>,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let (sender, requests) = mpsc::channel();
        let inbox = Inbox { requests: sender, wake: Arc::new(wake) };
        let adapter = accesskit_winit::Adapter::with_direct_handlers(
            event_loop,
            &window,
            inbox.clone(),
            inbox.clone(),
            inbox,
        );
        window.set_visible(true);
        Self { adapter, window, requests, told: None }
    }

    /// Follows the window's place, size and focus. Give it every event of the window.
    pub fn window_event(&mut self, event: &WindowEvent) {
        self.adapter.process_event(&self.window, event);
    }

    /// Does what readers have asked, and tells them what changed. Call it after each update.
    pub fn update(&mut self, menus: &mut Menus) {
        for request in self.requests.try_iter() {
            self.told = None;
            if let Request::Action(action) = request {
                menus.accessibility_action(&action);
            }
        }
        let now = Some(menus.draw_list().revision());
        if std::mem::replace(&mut self.told, now) != now {
            self.adapter.update_if_active(|| menus.accessibility_tree());
        }
    }
}
