//! What every game needs to know of other machines.

use bevy::prelude::*;

use crate::{
    seats::SEATS,
    sim::{arena::RunnerCommand, kitchen::ChefCommands},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RemoteCommands>();
}

/// It exists while this machine is another's guest. Then it plays no match and changes no seat, and only shows what it is told.
#[derive(Resource)]
pub struct Visiting;

/// A run condition: this machine is nobody's guest.
pub fn is_in_charge(visiting: Option<Res<Visiting>>) -> bool {
    visiting.is_none()
}

/// This tick's commands from the people at other machines, by seat.
#[derive(Resource, Default)]
pub(in crate::session) struct RemoteCommands {
    pub chefs: ChefCommands,
    pub runners: [RunnerCommand; SEATS],
    /// Whether somebody who cooks alone with a bot asks to trade bodies.
    pub swaps: bool,
}
