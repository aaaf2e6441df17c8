//! Sprites, cameras and effects. The view draws a match's frames, and never touches the match.

mod art;
pub mod kitchen;
pub mod palette;

use bevy::prelude::*;

pub use art::{Art, Dye};

/// The window that screens are laid out for, in points. Any other is scaled to hold at least this.
pub const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::color(palette::BACKDROP)))
        .add_plugins((art::plugin, kitchen::plugin));
}

/// How many of a window's logical pixels make one point.
pub fn interface_scale(window: &Window) -> f32 {
    // The floor keeps a minimised window from dividing by zero.
    (window.size() / DESIGN_SIZE).min_element().max(0.1)
}
