//! Draws Menuet menus with wgpu, in a game's render pass or offscreen.
