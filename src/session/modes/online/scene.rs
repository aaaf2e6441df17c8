//! All that a guest is told besides a match's feed: which screen is up, who sits where, and how the mode stands.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Rights, Role};
use crate::{
    bots::BotLevel,
    content::{Preset, Talent, Ticks, duel::DeckList, paths},
    people::{Character, Name},
    seats::{SEATS, SeatId, TEAMS},
    session::{
        LiveContent, Screen,
        games::{classic::ClassicView, duel::DuelView, kitchen::KitchenView},
        modes::{
            duel_lobby::{Decks, DuelLobby},
            festival::LiveFestival,
            lobby::{Gathering, Lobby},
            together::{FeastStage, Journey, LiveFeast, Saves},
        },
        play::{Cast, Pause, Purpose, Seat, Seating},
    },
    sim::{
        feast::FeastRecord,
        festival::{Event, Festival},
    },
    storage::{DeckChoice, Party, Run},
};

/// It holds no seed from which a match between rivals follows, and no path.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub rights: Rights,
    /// Counts the matches, so that a restart can be told from the one before.
    pub match_number: u32,
    pub seats: [(SeatId, Occupant); SEATS],
    pub cast: Vec<Character>,
    pub lobby: LobbyScene,
    pub decks: [DeckScene; 2],
    pub festival: Option<FestivalScene>,
    pub feast: Option<FeastScene>,
    /// It is there for the co-operative modes.
    pub together: Option<TogetherScene>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Occupant {
    Nobody,
    Bot(BotLevel),
    Program,
    Person(PersonScene),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PersonScene {
    pub number: u8,
    pub name: Name,
    pub character: Character,
    pub is_ready: bool,
    pub is_away: bool,
    /// Whether they borrow a device at the host's machine.
    pub is_guest: bool,
    pub wins: u32,
    /// Their slot, if they are at the machine that is told this.
    pub slot: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LobbyScene {
    pub gathering: Gathering,
    pub talents: [Talent; SEATS],
    pub preset: Preset,
    pub map: String,
    pub length: Option<Ticks>,
    pub has_house_rules: Option<bool>,
    pub has_twists: bool,
    pub mate: BotLevel,
    pub is_daily: bool,
    pub minutes: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum DeckScene {
    ReadyMade(String),
    /// One of the host's own decks, as its file would have it.
    Own(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FestivalScene {
    pub festival: Festival,
    pub decks: [Option<DeckScene>; TEAMS],
    pub offers: Vec<Event>,
    pub pleas: BTreeMap<u8, usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FeastScene {
    pub stage: FeastStageScene,
    pub run: Run,
    pub votes: BTreeMap<u8, usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FeastStageScene {
    Building,
    Unbuilt,
    Ready(FeastRecord),
    Cooking(FeastRecord),
    Voting(Vec<FeastRecord>),
    Over(FeastRecord),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TogetherScene {
    pub journey: Journey,
    pub party: Option<Party>,
    pub runs: Vec<Run>,
}

/// What a host makes a [`Scene`] from.
#[derive(SystemParam)]
pub(super) struct SceneSource<'w> {
    pub now: Circumstances<'w>,
    pub seating: Res<'w, Seating>,
    cast: Res<'w, Cast>,
    lobby: Res<'w, Lobby>,
    duel_lobby: Res<'w, DuelLobby>,
    decks: Res<'w, Decks>,
    festival: Option<Res<'w, LiveFestival>>,
    feast: Option<Res<'w, LiveFeast>>,
    journey: Res<'w, Journey>,
    saves: Res<'w, Saves>,
}

/// What a guest's [`Rights`] depend on.
#[derive(SystemParam)]
pub(super) struct Circumstances<'w> {
    pub live: Res<'w, LiveContent>,
    screen: Res<'w, State<Screen>>,
    pause: Option<Res<'w, State<Pause>>>,
    purpose: Res<'w, Purpose>,
    kitchen: Option<Res<'w, KitchenView>>,
    classic: Option<Res<'w, ClassicView>>,
    duel: Option<Res<'w, DuelView>>,
}

impl Circumstances<'_> {
    /// The screen that guests have while the host has its own.
    pub fn shared_screen(&self) -> Screen {
        // A view can outlast an edit, and then no longer fits the content that guests are sent.
        let has_same_foods = |view: &Res<KitchenView>| {
            view.rules().content.files().get(paths::RECIPES)
                == self.live.content.files().get(paths::RECIPES)
        };
        let has_same_ring =
            |view: &Res<ClassicView>| *view.game().ring() == self.live.content.arena.classic;
        match **self.screen {
            _ if self.purpose.is_solitary() => Screen::Waiting,
            Screen::Kitchen | Screen::Results
                if !self.kitchen.as_ref().is_some_and(has_same_foods) =>
            {
                Screen::Waiting
            }
            Screen::Classic | Screen::ClassicResults
                if !self.classic.as_ref().is_some_and(has_same_ring) =>
            {
                Screen::Waiting
            }
            Screen::More
            | Screen::Profiles
            | Screen::BotCommand
            | Screen::DuelRules
            | Screen::DeckBuilder => Screen::Lobby,
            screen if screen.is_shared() => screen,
            _ => Screen::Waiting,
        }
    }

    pub fn rights(&self, role: Role) -> Rights {
        let screen = self.shared_screen();
        let has_verdict = screen == Screen::Duel
            && self.duel.as_ref().is_some_and(|view| view.verdict().is_some());
        Rights {
            role,
            screen,
            purpose: if screen == Screen::Waiting { Purpose::Own } else { *self.purpose },
            is_paused: self.pause.as_ref().is_some_and(|pause| ***pause != Pause::Running),
            is_over: has_verdict || screen.result_of().is_some(),
        }
    }
}

impl Screen {
    /// Whether a guest can have it as the host does.
    pub(super) fn is_shared(self) -> bool {
        matches!(self, Self::Lobby | Self::Festival | Self::Road | Self::Feast)
            || self.result_of().is_some()
            || self.game().is_some_and(|game| self == Self::playing(game))
    }
}

impl SceneSource<'_> {
    /// The scene for a guest who has no seat.
    pub fn scene(&self, match_number: u32) -> Scene {
        let (lobby, rights) = (&*self.lobby, self.now.rights(Role::Friend));
        let mut seats = self.seating.iter().map(|(seat, sitter)| (seat, sitter.into()));
        let is_together = lobby.gathering.is_cooperative()
            || matches!(rights.purpose, Purpose::Road | Purpose::Feast);
        Scene {
            rights,
            match_number,
            seats: std::array::from_fn(|_| seats.next().expect("there are that many")),
            cast: self.cast.0.clone(),
            lobby: LobbyScene {
                gathering: lobby.gathering,
                talents: lobby.talents,
                preset: lobby.preset,
                map: lobby.map.clone(),
                length: lobby.length,
                has_house_rules: lobby.has_house_rules,
                has_twists: lobby.has_twists,
                mate: lobby.mate,
                is_daily: lobby.is_daily,
                minutes: lobby.minutes,
            },
            decks: self.duel_lobby.decks.each_ref().map(|choice| self.deck(choice)),
            festival: self.festival.as_ref().map(|live| FestivalScene {
                festival: live.matches(&self.now.live.content).disguised(),
                decks: live
                    .record
                    .decks
                    .each_ref()
                    .map(|own| own.as_ref().map(|choice| self.deck(choice))),
                offers: live.offers.clone(),
                pleas: live.pleas.clone(),
            }),
            feast: self.feast.as_ref().map(|live| FeastScene {
                stage: (&live.stage).into(),
                run: live.run.clone(),
                votes: live.votes.clone(),
            }),
            together: is_together.then(|| TogetherScene {
                journey: self.journey.clone(),
                party: self.saves.party(self.journey.party).cloned(),
                runs: self.saves.runs().to_vec(),
            }),
        }
    }

    fn deck(&self, choice: &DeckChoice) -> DeckScene {
        match choice {
            DeckChoice::ReadyMade(id) => DeckScene::ReadyMade(id.clone()),
            DeckChoice::Own(path) => DeckScene::Own(
                self.decks.get(path).map_or(&DeckList::default(), |deck| &deck.list).to_ron(),
            ),
        }
    }
}

impl From<Seat> for Occupant {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::Nobody => Self::Nobody,
            Seat::Bot(level) => Self::Bot(level),
            Seat::Program => Self::Program,
            Seat::Person(person) => Self::Person(PersonScene {
                number: person.number,
                name: person.name,
                character: person.character,
                is_ready: person.is_ready,
                is_away: person.is_away(),
                is_guest: person.is_guest,
                wins: person.wins,
                slot: None,
            }),
        }
    }
}

impl From<&FeastStage> for FeastStageScene {
    fn from(stage: &FeastStage) -> Self {
        match stage {
            FeastStage::Building(_) => Self::Building,
            FeastStage::Unbuilt => Self::Unbuilt,
            FeastStage::Ready(feast, _) => Self::Ready(FeastRecord::of(feast)),
            FeastStage::Cooking(feast) => Self::Cooking(FeastRecord::of(feast)),
            FeastStage::Voting(offers) => {
                Self::Voting(offers.iter().map(FeastRecord::of).collect())
            }
            FeastStage::Over(feast) => Self::Over(FeastRecord::of(feast)),
        }
    }
}
