//! Filling this machine's resources from the host's [`Scene`], once it has been checked, and putting its own back.

use bevy::{prelude::*, tasks::AsyncComputeTaskPool};

use super::party::Party;
use crate::{
    content::{Content, Keyword, duel::DeckList},
    feed::{FeedError, MAX_TICKS, ensure},
    input::Device,
    people::Character,
    seats::{SEATS, SeatId},
    session::{
        LiveContent, Screen,
        modes::{
            duel_lobby::{Decks, DuelLobby},
            festival::LiveFestival,
            lobby::Lobby,
            online::scene::{
                DeckScene, FeastScene, FeastStageScene, FestivalScene, LobbyScene, Occupant,
                PersonScene, Scene,
            },
            together::{FeastStage, Journey, LiveFeast, Saves},
        },
        play::{Cast, Person, Purpose, Seat, Seating},
    },
    sim::{
        feast::{DECREES_OFFERED, Feast, FeastRecord},
        festival::OFFERS,
    },
    storage::{DeckChoice, DeckStore, FestivalRecord, OwnDeck, ProgressStore, SavedSeat},
};

/// More than a host keeps.
const MOST_RUNS: usize = 100;
/// It stands for every device at any other machine.
const ELSEWHERE: Device = Device::Remote(Entity::PLACEHOLDER);

/// This machine's own set-up and stores. While they are set aside, nothing that a host says can reach their files.
pub(super) struct Home {
    lobby: Lobby,
    duel_lobby: DuelLobby,
    decks: Decks,
    journey: Journey,
    saves: Saves,
}

impl Home {
    pub fn set_aside(world: &mut World) -> Self {
        Self {
            lobby: world.resource::<Lobby>().clone(),
            duel_lobby: world.resource::<DuelLobby>().clone(),
            journey: world.resource::<Journey>().clone(),
            decks: std::mem::replace(&mut world.resource_mut(), Decks(DeckStore::lent(Vec::new()))),
            saves: std::mem::replace(
                &mut world.resource_mut(),
                Saves(ProgressStore::lent(None, Vec::new())),
            ),
        }
    }

    pub fn restore(self, world: &mut World) {
        world.insert_resource(self.lobby);
        world.insert_resource(self.duel_lobby);
        world.insert_resource(self.decks);
        world.insert_resource(self.journey);
        world.insert_resource(self.saves);
        world.insert_resource(Seating::with_people(0));
        world.insert_resource(Purpose::Own);
        world.remove_resource::<LiveFestival>();
        world.remove_resource::<LiveFeast>();
    }
}

/// Refuses a scene that lacks what its screen draws, or that no game could be in.
pub(super) fn follow(
    scene: &Scene,
    old: Option<&Scene>,
    party: &Party,
    world: &mut World,
) -> Result<(), FeedError> {
    let (screen, content) = (scene.rights.screen, world.resource::<LiveContent>().content.clone());
    ensure(
        (screen.is_shared() || screen == Screen::Waiting) && !scene.rights.purpose.is_solitary(),
    )?;
    ensure(
        (screen != Screen::Festival || scene.festival.is_some())
            && (screen != Screen::Feast || scene.feast.is_some()),
    )?;
    ensure((1..=Character::ALL.len()).contains(&scene.cast.len()))?;
    let (seating, mut decks) = (seating(scene, party)?, Vec::new());
    let duel_decks = [deck(&scene.decks[0], &mut decks)?, deck(&scene.decks[1], &mut decks)?];
    let festival = scene.festival.as_ref().map(|own| festival(own, &mut decks)).transpose()?;
    follow_lobby(&scene.lobby, &mut world.resource_mut())?;
    match &scene.feast {
        Some(feast) => {
            follow_feast(feast, old.and_then(|old| old.feast.as_ref()), &content, world)?
        }
        None => _ = world.remove_resource::<LiveFeast>(),
    }
    match festival {
        Some(festival) => world.insert_resource(festival),
        None => _ = world.remove_resource::<LiveFestival>(),
    }
    if let Some(together) = scene.together.clone() {
        ensure(together.runs.len() <= MOST_RUNS && together.journey.is_sound())?;
        world.insert_resource(together.journey);
        world.insert_resource(Saves(ProgressStore::lent(together.party, together.runs)));
    }
    world.resource_mut::<DuelLobby>().decks = duel_decks;
    world.insert_resource(Decks(DeckStore::lent(decks)));
    world.insert_resource(Cast(scene.cast.clone()));
    world.insert_resource(scene.rights.purpose);
    world.insert_resource(seating);
    Ok(())
}

fn seating(scene: &Scene, party: &Party) -> Result<Seating, FeedError> {
    let mut seating = Seating::with_people(0);
    for (own, &(seat, occupant)) in SeatId::all().zip(&scene.seats) {
        ensure(seat.is_sound() && seat.index() == own.index())?;
        seating.set_team(seat, seat.team());
        seating[seat] = match occupant {
            Occupant::Nobody => Seat::Nobody,
            Occupant::Bot(level) => Seat::Bot(level),
            Occupant::Program => Seat::Program,
            Occupant::Person(PersonScene {
                number,
                name,
                character,
                is_ready,
                is_away,
                is_guest,
                wins,
                slot,
            }) => {
                ensure((1..=SEATS as u8).contains(&number) && seating.numbered(number).is_none())?;
                let device = slot
                    .and_then(|slot| party.device(slot))
                    .filter(|_| !is_away)
                    .unwrap_or(ELSEWHERE);
                let (device, lost_device) =
                    if is_away { (None, Some(device)) } else { (Some(device), None) };
                Seat::Person(Person {
                    number,
                    name,
                    character,
                    device,
                    is_guest,
                    lost_device,
                    is_ready,
                    wins,
                })
            }
        };
    }
    Ok(seating)
}

fn follow_lobby(scene: &LobbyScene, lobby: &mut Lobby) -> Result<(), FeedError> {
    ensure(scene.length.is_none_or(|length| (1..=MAX_TICKS).contains(&length)))?;
    *lobby = Lobby {
        gathering: scene.gathering,
        talents: scene.talents,
        preset: scene.preset,
        map: scene.map.clone(),
        length: scene.length,
        has_house_rules: scene.has_house_rules,
        has_twists: scene.has_twists,
        mate: scene.mate,
        is_daily: scene.is_daily,
        minutes: scene.minutes,
        ..lobby.clone()
    };
    Ok(())
}

/// One of the host's own decks is added to those that are `lent`, under a number instead of a path.
fn deck(scene: &DeckScene, lent: &mut Vec<OwnDeck>) -> Result<DeckChoice, FeedError> {
    Ok(match scene {
        DeckScene::ReadyMade(id) => DeckChoice::ReadyMade(id.clone()),
        DeckScene::Own(text) => {
            let path = std::path::PathBuf::from(lent.len().to_string());
            lent.push(OwnDeck {
                path: path.clone(),
                list: DeckList::read("deck", text.as_bytes()).unwrap_or_default(),
            });
            DeckChoice::Own(path)
        }
    })
}

fn festival(scene: &FestivalScene, lent: &mut Vec<OwnDeck>) -> Result<LiveFestival, FeedError> {
    ensure(scene.festival.flaw().is_none() && scene.offers.len() <= OFFERS)?;
    let mut record =
        FestivalRecord::new(scene.festival.clone(), [SavedSeat::Nobody; SEATS], default());
    for (choice, scene) in record.decks.iter_mut().zip(&scene.decks) {
        *choice = scene.as_ref().map(|scene| deck(scene, lent)).transpose()?;
    }
    let mut live = LiveFestival::new(record, None);
    (live.offers, live.pleas) = (scene.offers.clone(), scene.pleas.clone());
    Ok(live)
}

/// Its kitchens are made again only when its stage has changed.
fn follow_feast(
    scene: &FeastScene,
    old: Option<&FeastScene>,
    content: &Content,
    world: &mut World,
) -> Result<(), FeedError> {
    let recall = |record: &FeastRecord| record.recall(content).ok_or(FeedError::Damaged);
    let kept = world
        .remove_resource::<LiveFeast>()
        .filter(|_| old.is_some_and(|old| old.stage == scene.stage));
    let stage = match (kept, &scene.stage) {
        (Some(kept), _) => kept.stage,
        (_, FeastStageScene::Building) => {
            FeastStage::Building(AsyncComputeTaskPool::get().spawn(async { None }))
        }
        (_, FeastStageScene::Unbuilt) => FeastStage::Unbuilt,
        // An edit in mid-run can leave the host with a kitchen that its content would not give again.
        (_, FeastStageScene::Ready(record)) => {
            let ready = recall(record)
                .ok()
                .and_then(|feast| Some(FeastStage::Ready(feast.clone(), feast.rules(content)?)));
            ready.unwrap_or(FeastStage::Unbuilt)
        }
        (_, FeastStageScene::Cooking(record)) => {
            recall(record).map_or(FeastStage::Unbuilt, FeastStage::Cooking)
        }
        (_, FeastStageScene::Over(record)) => {
            recall(record).map_or(FeastStage::Unbuilt, FeastStage::Over)
        }
        (_, FeastStageScene::Voting(records)) => {
            ensure((1..=DECREES_OFFERED).contains(&records.len()))?;
            let offers: Result<Vec<_>, _> = records.iter().map(recall).collect();
            let is_decreed = |offers: &Vec<Feast>| offers.iter().all(|own| !own.decrees.is_empty());
            offers.ok().filter(is_decreed).map_or(FeastStage::Unbuilt, FeastStage::Voting)
        }
    };
    let mut live = LiveFeast::new(stage, scene.run.clone());
    live.votes.clone_from(&scene.votes);
    world.insert_resource(live);
    Ok(())
}
