//! The menuet command: preview, check, render and test game menus.
