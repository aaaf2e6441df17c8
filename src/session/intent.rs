//! What menus can ask for. A menu only asks; the session does it.

use bevy::prelude::*;

use super::{
    Modal, Screen, SessionSystems,
    games::{classic::ClassicIntent, duel::TableIntent},
    modes::{
        cursus::CursusIntent,
        duel_lobby::{BuilderIntent, SetupIntent},
        festival::FestivalIntent,
        lessons::LessonIntent,
        lobby::{Gathering, SeatIntent},
        online::OnlineIntent,
        packs::PacksIntent,
        phones::{HostIntent, PhoneIntent},
        replays::{ReplayListIntent, ViewerIntent},
        together::{FeastIntent, RoadIntent},
        workshop::RecoveryIntent,
    },
    options::OptionsIntent,
    play::{Pause, Visiting},
};
use crate::{input::Device, seats::TeamId};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, navigate.in_set(SessionSystems::Apply));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Open(Screen),
    /// Opens the lobby, for people to gather in.
    Gather(Gathering),
    Cover(Modal),
    Pause(Pause),
    Quit,
    /// Takes a seat: any in the lobby, or in a match one whose pad has dropped out.
    Join,
    /// One step back in the lobby: from ready, from the seat, or from the lobby.
    Leave,
    AddGuest,
    Seat(SeatIntent),
    TurnGame(i8),
    TurnMap(i8),
    CycleLength,
    CycleTeams,
    /// Goes from pairs to larger sides.
    CycleSides,
    /// Makes the Festival shorter or longer.
    TurnMinutes(i8),
    ToggleTwists,
    /// Removes the profile at this place in the list. It takes a second press.
    Forget(usize),
    ToggleHouseRules,
    TogglePreset,
    /// Opens the field for the command line of a team's program.
    EditCommand(TeamId),
    /// The command line's field, where a press does what [`Intent::SeatProgram`] does.
    EnterCommand,
    SeatProgram,
    DismissProgram,
    Ready,
    /// Starts another match of the game that is being played.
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
    Packs(PacksIntent),
    Road(RoadIntent),
    Feast(FeastIntent),
    Cursus(CursusIntent),
    Host(HostIntent),
    Phone(PhoneIntent),
    Online(OnlineIntent),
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
    SeatIntent => Seat,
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
    PacksIntent => Packs,
    RoadIntent => Road,
    FeastIntent => Feast,
    CursusIntent => Cursus,
    HostIntent => Host,
    PhoneIntent => Phone,
    OnlineIntent => Online,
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
    (current, mut screen): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut pause: ResMut<NextState<Pause>>,
    mut modal: ResMut<NextState<Modal>>,
    mut exit: MessageWriter<AppExit>,
    visiting: Option<Res<Visiting>>,
) {
    for choice in chosen.read() {
        match choice.intent {
            Intent::Open(_) | Intent::Restart if visiting.is_some() => {}
            Intent::Open(next) => {
                screen.set(next);
                (*modal).set_if_neq(Modal::None);
            }
            Intent::Restart => {
                screen.set(**current);
                pause.set(Pause::Running);
            }
            Intent::Cover(next) => modal.set(next),
            Intent::Pause(next) => pause.set(next),
            Intent::Quit => drop(exit.write(AppExit::Success)),
            _ => {}
        }
    }
}

/// The position that is `by` steps on from `position`, round a ring of `count`.
pub fn turned(position: usize, by: i8, count: usize) -> usize {
    (position as isize + isize::from(by)).rem_euclid(count as isize) as usize
}
