//! What a guest may ask of a host's menus. Only these intents can be said at all, and each only where a screen offers it.

use serde::{Deserialize, Serialize};

use crate::{
    replay::Game,
    seats::TEAMS,
    session::{
        Intent, Modal, Screen,
        games::{classic::ClassicIntent, duel::TableIntent},
        modes::{
            duel_lobby::SetupIntent,
            festival::FestivalIntent,
            lobby::{SeatIntent, Sitter},
            phones::is_for_guests,
            together::{FeastIntent, RoadIntent},
        },
        play::{Pause, Purpose},
    },
    sim::{duel::Player, feast::DECREES_OFFERED, festival::OFFERS},
};

/// Declares [`Choice`], with the intent that each variant stands for.
macro_rules! choices {
    ($($variant:ident $(($($part:ident: $type:ty),+))? = [$($intent:tt)+],)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Choice { $($variant $(($($type),+))?,)+ }

        impl Choice {
            pub fn of(intent: Intent) -> Option<Self> {
                match intent {
                    $($($intent)+ => Some(Self::$variant $(($($part),+))?),)+
                    _ => None,
                }
            }

            pub fn intent(self) -> Intent {
                match self { $(Self::$variant $(($($part),+))? => $($intent)+,)+ }
            }
        }
    };
}

choices! {
    Open(screen: Screen) = [Intent::Open(screen)],
    Restart = [Intent::Restart],
    Pause = [Intent::Pause(Pause::Paused)],
    Resume = [Intent::Pause(Pause::Running)],
    Ready = [Intent::Ready],
    Press(sitter: Sitter) = [Intent::Seat(SeatIntent::Press(sitter))],
    Team(sitter: Sitter, way: i8) = [Intent::Seat(SeatIntent::Team(sitter, way))],
    Talent(sitter: Sitter, way: i8) = [Intent::Seat(SeatIntent::Talent(sitter, way))],
    Character(number: u8, way: i8) = [Intent::Seat(SeatIntent::Character(number, way))],
    TurnGame(way: i8) = [Intent::TurnGame(way)],
    TurnMap(way: i8) = [Intent::TurnMap(way)],
    TurnMinutes(way: i8) = [Intent::TurnMinutes(way)],
    TurnDeck(player: Player, way: i8) = [Intent::Setup(SetupIntent::TurnDeck(player, way))],
    CycleLength = [Intent::CycleLength],
    CycleTeams = [Intent::CycleTeams],
    CycleSides = [Intent::CycleSides],
    ToggleTwists = [Intent::ToggleTwists],
    ToggleHouseRules = [Intent::ToggleHouseRules],
    TogglePreset = [Intent::TogglePreset],
    Festival(intent: FestivalIntent) = [Intent::Festival(intent)],
    Road(intent: RoadIntent) = [Intent::Road(intent)],
    Feast(intent: FeastIntent) = [Intent::Feast(intent)],
    Hurry = [Intent::Table(TableIntent::Hurry)],
    Concede = [Intent::Table(TableIntent::Concede)],
    Confirm = [Intent::Classic(ClassicIntent::Confirm)],
}

/// How much say a guest has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// The host has a window. Its guests have a phone's say.
    Friend,
    /// The first guest of a host with no window, who sets the games up.
    Leader,
    /// Any later guest of such a host.
    Follower,
    /// The host plays one game that it has set up itself, and does not pause.
    Contestant,
}

/// What a guest may ask for just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rights {
    pub role: Role,
    pub screen: Screen,
    pub purpose: Purpose,
    pub is_paused: bool,
    /// Whether the match on the screen has ended.
    pub is_over: bool,
}

impl Rights {
    /// Whether the host heeds `intent`, if it is about the guest's own seats or nobody's.
    pub fn are_for(self, intent: Intent) -> bool {
        let (screen, is_in_match) = (self.screen, self.screen.game().is_some());
        let (sets_up, is_free) =
            (matches!(self.role, Role::Friend | Role::Leader), self.role != Role::Contestant);
        let is_offered = match intent {
            // Somebody must choose the bots and the length where the host has no screen.
            Intent::Seat(own) if matches!(own.sitter(), Sitter::Seat(_)) => return self.leads(),
            Intent::CycleLength
            | Intent::CycleTeams
            | Intent::CycleSides
            | Intent::ToggleTwists
            | Intent::ToggleHouseRules
            | Intent::TogglePreset => return self.leads(),
            // It is what `Ready` is to a phone.
            Intent::Seat(SeatIntent::Press(_)) => return self.are_for(Intent::Ready),
            Intent::Ready => screen == Screen::Lobby && is_free,
            Intent::Seat(_) | Intent::Setup(_) => screen == Screen::Lobby,
            Intent::TurnGame(_)
            | Intent::TurnMap(_)
            | Intent::TurnMinutes(_)
            | Intent::Road(RoadIntent::TurnParty(_) | RoadIntent::TurnCampaign(_))
            | Intent::Feast(FeastIntent::TurnDaily(_)) => screen == Screen::Lobby && sets_up,
            Intent::Open(next) => sets_up && self.leads_to(next),
            Intent::Restart => sets_up && self.is_paused && self.purpose.allows_restart(),
            Intent::Pause(_) => is_in_match && is_free,
            Intent::Festival(own) => screen == Screen::Festival && is_on_the_board(own),
            Intent::Road(_) => screen == Screen::Road,
            Intent::Feast(FeastIntent::Vote(DECREES_OFFERED..)) => false,
            Intent::Feast(_) => screen == Screen::Feast,
            Intent::Table(_) => screen == Screen::Duel,
            Intent::Classic(_) => screen == Screen::Classic,
            _ => false,
        };
        // Whoever has won or lost may go on to the board, since a Festival would otherwise stand still.
        let goes_on = intent == Intent::Open(Screen::Festival) && self.leads_to(Screen::Festival);
        (is_offered || goes_on) && is_for_guests(intent) && Choice::of(intent).is_some()
    }

    fn leads(self) -> bool {
        self.role == Role::Leader && self.screen == Screen::Lobby
    }

    /// Whether the screen has a way to `next`.
    fn leads_to(self, next: Screen) -> bool {
        match (self.purpose, self.screen.game_or_result()) {
            (_, None) => {
                next == Screen::Lobby && matches!(self.screen, Screen::Road | Screen::Feast)
            }
            _ if !(self.is_over || self.is_paused) => false,
            (Purpose::Own, Some(game)) => {
                next == Screen::Lobby || (self.is_over && next == Screen::playing(game))
            }
            (Purpose::Road, Some(Game::Kitchen)) if next == Screen::Kitchen => self.is_over,
            (Purpose::Festival, _) => next == Screen::Festival && self.is_over,
            (purpose, _) => Some(next) == purpose.next_screen(),
        }
    }

    /// Whether a guest's own screen should offer `intent`: the host heeds it, or it is the guest's own business.
    pub fn offer(self, intent: Intent) -> bool {
        match intent {
            Intent::Open(Screen::More) => self.leads(),
            Intent::Open(Screen::Lobby) if self.leads() => true,
            Intent::Open(Screen::Title)
            | Intent::Cover(Modal::None | Modal::Options | Modal::Phones | Modal::Guests)
            | Intent::Seat(SeatIntent::Rename(_) | SeatIntent::Key(..) | SeatIntent::Profile(..))
            | Intent::Join
            | Intent::Leave
            | Intent::Pause(_)
            | Intent::TurnPage(_)
            | Intent::Table(_)
            | Intent::Classic(_)
            | Intent::Options(_)
            | Intent::Host(_)
            | Intent::Online(_) => true,
            _ => self.are_for(intent),
        }
    }
}

fn is_on_the_board(intent: FestivalIntent) -> bool {
    match intent {
        FestivalIntent::Pick(offer) => offer < OFFERS,
        FestivalIntent::TurnDeck(team, _) => team.index() < TEAMS,
        FestivalIntent::GoOn => true,
        FestivalIntent::Resume => false,
    }
}
