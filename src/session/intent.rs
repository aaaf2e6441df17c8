//! What menus can ask for. A menu only asks; the session does it.

use bevy::prelude::*;

use super::{
    Lobby, Occasion, Phase, Screen, Sheet, Step, TurnPhase,
    arena::ClassicIntent,
    duel::{BuilderIntent, SetupIntent, TableIntent},
    festival::FestivalIntent,
    lessons::LessonIntent,
    options::OptionsIntent,
    replays::{ShelfIntent, ViewerIntent},
    workshop::RecoveryIntent,
};
use crate::{
    input::Device,
    sim::kitchen::{ChefId, TeamId},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, navigate.in_set(Step::Apply));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Open(Screen),
    /// Opens the lobby for this.
    Gather(Occasion),
    Cover(Sheet),
    Show(Phase),
    Turn(TurnPhase),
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
    Shelf(ShelfIntent),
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
    ShelfIntent => Shelf,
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
    mut sheet: ResMut<NextState<Sheet>>,
    mut lobby: ResMut<Lobby>,
    mut exit: MessageWriter<AppExit>,
) {
    for choice in chosen.read() {
        match choice.intent {
            Intent::Open(next) => {
                screen.set(next);
                (*sheet).set_if_neq(Sheet::None);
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
