//! What menus can ask for. A menu only asks; the session does it.

use bevy::prelude::*;

use super::{
    Phase, Screen, Step,
    duel::{BuilderIntent, SetupIntent, TableIntent},
};
use crate::{input::Device, sim::kitchen::ChefId};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, navigate.in_set(Step::Apply));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Open(Screen),
    Show(Phase),
    Quit,
    /// Takes a seat: any in the lobby, or in a match one whose pad has dropped out.
    Join,
    /// One step back in the lobby: from ready, from the seat, or from the lobby.
    Leave,
    Sit(ChefId),
    /// Gives a seat the next level of bot, or nobody.
    CycleBot(ChefId),
    CycleTalent(ChefId),
    TurnMap(i8),
    CycleLength,
    CycleTeams,
    ToggleHouseRules,
    Ready,
    Restart,
    TurnPage(i8),
    Setup(SetupIntent),
    Builder(BuilderIntent),
    Table(TableIntent),
}

impl From<SetupIntent> for Intent {
    fn from(intent: SetupIntent) -> Self {
        Self::Setup(intent)
    }
}

impl From<BuilderIntent> for Intent {
    fn from(intent: BuilderIntent) -> Self {
        Self::Builder(intent)
    }
}

impl From<TableIntent> for Intent {
    fn from(intent: TableIntent) -> Self {
        Self::Table(intent)
    }
}

#[derive(Message, Clone, Copy, Debug)]
pub struct Chosen {
    pub intent: Intent,
    /// `None` is the mouse.
    pub by: Option<Device>,
}

fn navigate(
    mut chosen: MessageReader<Chosen>,
    mut screen: ResMut<NextState<Screen>>,
    mut phase: ResMut<NextState<Phase>>,
    mut exit: MessageWriter<AppExit>,
) {
    for choice in chosen.read() {
        match choice.intent {
            Intent::Open(next) => screen.set(next),
            Intent::Show(next) => phase.set(next),
            Intent::Restart => phase.set(Phase::Running),
            Intent::Quit => drop(exit.write(AppExit::Success)),
            _ => {}
        }
    }
}
