//! The data that the game and the menus share.

pub(crate) mod bridge;
