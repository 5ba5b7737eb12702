//! Runs scenario tests against Menuet menus.
