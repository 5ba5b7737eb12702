//! Feeds pads to Menuet menus through gilrs.
