//! Feeds winit events to Menuet menus, and opens a ready-made window.
