//! What menus can ask for. A menu only asks; the session does it.

use bevy::prelude::*;

use super::{
    Modal, Phase, Screen, SessionSystems, TurnPhase,
    games::{classic::ClassicIntent, duel::TableIntent},
    modes::{
        duel_lobby::{BuilderIntent, SetupIntent},
        festival::FestivalIntent,
        lessons::LessonIntent,
        lobby::{Lobby, Occasion},
        replays::{ReplayListIntent, ViewerIntent},
        workshop::RecoveryIntent,
    },
    options::OptionsIntent,
};
use crate::{
    input::Device,
    seats::{SeatId, TeamId},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, navigate.in_set(SessionSystems::Apply));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Open(Screen),
    /// Opens the lobby for this.
    Gather(Occasion),
    Cover(Modal),
    Show(Phase),
    Turn(TurnPhase),
    Quit,
    /// Takes a seat: any in the lobby, or in a match one whose pad has dropped out.
    Join,
    /// One step back in the lobby: from ready, from the seat, or from the lobby.
    Leave,
    Sit(SeatId),
    /// Gives a seat the next level of bot, or nobody.
    CycleBot(SeatId),
    CycleTalent(SeatId),
    TurnMap(i8),
    CycleLength,
    CycleTeams,
    ToggleHouseRules,
    TogglePreset,
    /// Opens the field for the command line of a team's program.
    EditCommand(TeamId),
    /// The command line's field, where a press does what [`Intent::SeatProgram`] does.
    EnterCommand,
    SeatProgram,
    DismissProgram,
    Ready,
    Restart,
    TurnPage(i8),
    Setup(SetupIntent),
    Builder(BuilderIntent),
    Table(TableIntent),
    Classic(ClassicIntent),
    Festival(FestivalIntent),
    ReplayList(ReplayListIntent),
    Viewer(ViewerIntent),
    Options(OptionsIntent),
    Lesson(LessonIntent),
    Recovery(RecoveryIntent),
}

macro_rules! into_intent {
    ($($part:ty => $variant:ident,)+) => {$(
        impl From<$part> for Intent {
            fn from(intent: $part) -> Self {
                Self::$variant(intent)
            }
        }
    )+};
}

into_intent! {
    SetupIntent => Setup,
    BuilderIntent => Builder,
    TableIntent => Table,
    ClassicIntent => Classic,
    FestivalIntent => Festival,
    ReplayListIntent => ReplayList,
    ViewerIntent => Viewer,
    OptionsIntent => Options,
    LessonIntent => Lesson,
    RecoveryIntent => Recovery,
}

#[derive(Message, Clone, Copy, Debug)]
pub struct Chosen {
    pub intent: Intent,
    /// `None` is the mouse.
    pub by: Option<Device>,
}

/// The text field that is open has been edited, and this is all that it now holds.
#[derive(Message, Clone, Debug)]
pub struct Typed(pub String);

fn navigate(
    mut chosen: MessageReader<Chosen>,
    mut screen: ResMut<NextState<Screen>>,
    mut phase: ResMut<NextState<Phase>>,
    mut turn_phase: ResMut<NextState<TurnPhase>>,
    mut sheet: ResMut<NextState<Modal>>,
    mut lobby: ResMut<Lobby>,
    mut exit: MessageWriter<AppExit>,
) {
    for choice in chosen.read() {
        match choice.intent {
            Intent::Open(next) => {
                screen.set(next);
                (*sheet).set_if_neq(Modal::None);
                // A game that is started again from its pause menu leaves no state, and would stay paused.
                turn_phase.set(TurnPhase::Playing);
            }
            Intent::Gather(occasion) => {
                lobby.occasion = occasion;
                screen.set(Screen::Lobby);
            }
            Intent::Cover(next) => sheet.set(next),
            Intent::Turn(next) => turn_phase.set(next),
            Intent::Show(next) => phase.set(next),
            Intent::Restart => phase.set(Phase::Running),
            Intent::Quit => drop(exit.write(AppExit::Success)),
            _ => {}
        }
    }
}
