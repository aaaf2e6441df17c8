//! Sprites, cameras and effects. The view draws a match's frames, and never touches the match.

mod art;
pub mod kitchen;
pub mod palette;
pub mod sound;

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

pub use art::{Art, Dye};

use crate::session::{Options, Screen};

/// The window that screens are laid out for, in points. Any other is scaled to hold at least this.
pub const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::color(palette::BACKDROP))).add_plugins((
        art::plugin,
        kitchen::plugin,
        sound::plugin,
    ));
}

/// The strip along the bottom that a replay's controls have, in points.
pub const VIEWER_BAR: f32 = 64.0;

/// The same for the Workshop, with its column at the right.
const WORKSHOP_MARGINS: Vec2 = Vec2::new(480.0, 108.0);

/// The part of the window that screens are drawn in.
#[derive(SystemParam)]
pub struct Proscenium<'w, 's> {
    pub window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    pub screen: Res<'w, State<Screen>>,
    pub options: Res<'w, Options>,
}

impl Proscenium<'_, '_> {
    /// The points that the screen keeps for its own controls, at the right and along the bottom.
    pub fn reserved(&self) -> Vec2 {
        match **self.screen {
            Screen::Replay(_) => Vec2::Y * VIEWER_BAR,
            Screen::Workshop(_) => WORKSHOP_MARGINS,
            _ => Vec2::ZERO,
        }
    }

    /// How many of the window's logical pixels make one point.
    pub fn scale(&self) -> f32 {
        // The floor keeps a minimised window from dividing by zero.
        (self.window.size() / (DESIGN_SIZE + self.reserved())).min_element().max(0.1)
            * self.options.scale.share().min(1.0)
    }

    /// In points.
    pub fn size(&self) -> Vec2 {
        (self.window.size() / self.scale() - self.reserved()).max(DESIGN_SIZE)
    }
}
