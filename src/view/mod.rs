//! Sprites, cameras and effects. The view draws a match's frames, and never touches the match.

pub mod arena;
mod art;
mod figure;
pub mod kitchen;
pub mod palette;
mod particles;
pub mod sound;

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

pub use art::{Art, Drawn, Tint};
pub use figure::{MARK_HEIGHT, MARK_SIDE, Pose};

use crate::session::{Banner, Options, Screen, games::duel::DuelView};

/// The window size that screens are designed for, in points. Any other is scaled to hold this.
pub const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::color(palette::BACKDROP))).add_plugins((
        art::plugin,
        arena::plugin,
        kitchen::plugin,
        particles::plugin,
        sound::plugin,
    ));
}

/// The height of a replay's controls along the bottom, in points.
pub const VIEWER_BAR: f32 = 64.0;

/// The height of the stands below a duel's table, in points.
pub const STANDS_HEIGHT: f32 = 84.0;
/// The height of the [`Banner`], which gets its own strip at the bottom so that it covers nothing.
pub const BANNER_HEIGHT: f32 = 62.0;

/// The width of the Workshop's column at the right, and the height of its bar along the bottom.
const WORKSHOP_MARGINS: Vec2 = Vec2::new(480.0, 108.0);

/// The part of the window that screens are drawn in.
#[derive(SystemParam)]
pub struct ScreenArea<'w, 's> {
    pub window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    pub screen: Res<'w, State<Screen>>,
    pub options: Res<'w, Options>,
    banner: Res<'w, Banner>,
    duel: Option<Res<'w, DuelView>>,
}

impl ScreenArea<'_, '_> {
    /// The room that the screen keeps for its own controls, at the right and the bottom, in points.
    pub fn reserved(&self) -> Vec2 {
        match **self.screen {
            Screen::Replay(_) => Vec2::Y * VIEWER_BAR,
            Screen::Workshop(_) => WORKSHOP_MARGINS,
            Screen::Duel if self.duel.as_ref().is_some_and(|duel| duel.audience.is_some()) => {
                Vec2::Y * STANDS_HEIGHT
            }
            _ => Vec2::ZERO,
        }
    }

    /// The room that the game cannot be drawn in, in points: the screen's controls and any banner.
    fn taken(&self) -> Vec2 {
        self.reserved() + Vec2::Y * BANNER_HEIGHT * f32::from(*self.banner != Banner::None)
    }

    /// How many of the window's logical pixels make one point. A size above 100% is left to
    /// the menus, since a game fills the window already.
    pub fn scale(&self) -> f32 {
        // The floor keeps a minimised window from dividing by zero.
        (self.window.size() / (DESIGN_SIZE + self.taken())).min_element().max(0.1)
            * self.options.scale.share().min(1.0)
    }

    /// The area's size, in points.
    pub fn size(&self) -> Vec2 {
        (self.window.size() / self.scale() - self.taken()).max(DESIGN_SIZE)
    }
}
