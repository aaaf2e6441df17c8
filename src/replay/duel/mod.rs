//! A duel's two tracks.

mod soundness;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Game, ReplayError, Summary, ensure, reel::Reel};
use crate::{
    bots::BotLevel,
    content::{
        Content, Keyword, MAX_DECK,
        duel::{CardId, Deck, SetSource, Setting},
    },
    seats::{TEAMS, TeamId},
    sim::duel::{Action, Duel, Ending, Entrant, Event, Player, Position, Refusal, Setup},
};
use soundness::Bounds;

/// Is shown each thing that happens, with the duel as it is just then.
pub type Watcher<'a> = &'a mut dyn FnMut(Event, &Duel);

/// Anything that changes a duel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Act(Action),
    Concede(Player),
    CallTime,
    Give(Player, Vec<CardId>),
}

impl Move {
    pub fn make(&self, duel: &mut Duel, watcher: Option<Watcher>) -> Result<(), Refusal> {
        match (self, watcher) {
            (&Self::Act(action), Some(watcher)) => duel.apply_watched(action, watcher)?,
            (&Self::Act(action), None) => duel.apply(action)?,
            (&Self::Concede(player), _) => duel.concede(player),
            (Self::CallTime, _) => duel.call_time(),
            (Self::Give(player, cards), _) => duel.give(*player, cards.iter().copied()),
        }
        Ok(())
    }
}

/// Who sat in each seat.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct DuelSeats {
    /// `None` is a person.
    pub bots: [Option<BotLevel>; 2],
    /// If teams met. `None` within it is a bot of no team.
    pub teams: Option<[Option<TeamId>; 2]>,
}

/// A [`Setup`], as it is stored.
#[derive(Clone, Serialize, Deserialize)]
struct Terms {
    set: SetSource,
    /// By name, so that a setting can be added.
    settings: Vec<(String, i32)>,
    entrants: [(Deck, u64); 2],
    seats: DuelSeats,
}

impl Terms {
    fn load(&self, content: &Content) -> Result<Duel, ReplayError> {
        let set = self.set.load(&content.sprites)?;
        let mut settings = set.settings;
        for (name, value) in &self.settings {
            settings.set(Setting::recognise(name).ok_or(ReplayError::Damaged)?, *value);
        }
        let is_sound = |(deck, _): &(Deck, u64)| {
            deck.cards.len() <= MAX_DECK as usize && Bounds(&set).hold_for_deck(deck)
        };
        let mut teams = self.seats.teams.into_iter().flatten().flatten();
        ensure(self.entrants.iter().all(is_sound) && teams.all(|team| team.index() < TEAMS))?;
        let entrants = self.entrants.clone().map(|(deck, seed)| Entrant { deck, seed });
        Ok(Duel::new(Setup { set: Arc::new(set), settings, entrants }))
    }
}

#[derive(Serialize, Deserialize)]
pub struct DuelLog {
    terms: Terms,
    moves: Vec<Move>,
    /// After the last move.
    checksum: u64,
}

#[derive(Serialize, Deserialize)]
struct Shot {
    /// With none, the duel has just come to rest.
    event: Option<Event>,
    position: Position,
}

impl DuelLog {
    pub fn new(setup: &Setup, seats: DuelSeats, moves: Vec<Move>, checksum: u64) -> Self {
        let settings = Setting::ALL.iter().map(|&each| (each.name().into(), setup.settings[each]));
        let entrants = setup.entrants.clone().map(|entrant| (entrant.deck, entrant.seed));
        let terms =
            Terms { set: setup.set.source(), settings: settings.collect(), entrants, seats };
        Self { terms, moves, checksum }
    }

    pub(super) fn shoot(&self, content: &Content) -> Result<(Summary, Vec<u8>), ReplayError> {
        let mut duel = self.terms.load(content)?;
        let mut reel = Reel::new();
        reel.push(0, &Shot { event: None, position: duel.position() })?;
        for (number, next) in (1..).zip(&self.moves) {
            if let Move::Give(_, cards) = next {
                ensure(cards.iter().all(|&card| Bounds(duel.set()).hold_for_card(card)))?;
            }
            let mut shots = Vec::new();
            let mut watcher = |event, then: &Duel| {
                shots.push(Shot { event: Some(event), position: then.position() })
            };
            next.make(&mut duel, Some(&mut watcher)).map_err(|refusal| {
                ReplayError::Diverged(format!("move {number} is refused ({})", refusal.name()))
            })?;
            // Plans are shown when they are revealed.
            if !duel.is_planning() {
                shots.push(Shot { event: None, position: duel.position() });
            }
            shots.iter().try_for_each(|shot| reel.push(0, shot))?;
        }
        if duel.checksum() != self.checksum {
            return Err(ReplayError::Diverged("it differs by its last move".into()));
        }

        let colours = |player: Player| {
            let teams = self.terms.seats.teams.unwrap_or([0, 1].map(|team| Some(TeamId(team))));
            let spare = || TeamId::all().find(|&team| !teams.contains(&Some(team)));
            teams[player.index()].or_else(spare).expect("two seats leave a team to spare")
        };
        let summary = Summary {
            game: Game::Duel,
            map: None,
            length: duel.turn(),
            is_finished: duel.verdict().is_some(),
            scores: Player::BOTH.map(|player| (colours(player), duel.side(player).base)).into(),
        };
        Ok((summary, postcard::to_stdvec(&(&self.terms, reel))?))
    }
}

/// Its shots have no times, since their pace is up to whoever shows them.
pub struct DuelRecording {
    pub seats: DuelSeats,
    /// As it began.
    duel: Duel,
    reel: Reel<Shot>,
}

impl DuelRecording {
    pub(super) fn load(bytes: &[u8], content: &Content) -> Result<Self, ReplayError> {
        let (terms, reel): (Terms, Reel<Shot>) = postcard::from_bytes(bytes)?;
        let duel = terms.load(content)?;
        let bounds = Bounds(duel.set());
        reel.check(|_, Shot { event, position }| {
            event.is_none_or(|event| bounds.hold_for_event(&event))
                && bounds.hold_for_duel(&duel.at(position), &duel)
        })?;
        Ok(Self { seats: terms.seats, duel, reel })
    }

    /// How the duel in a film of these `bytes` ended, without the cost of loading its cards.
    pub(super) fn ending(bytes: &[u8]) -> Result<Option<Ending>, ReplayError> {
        let (_, reel): (Terms, Reel<Shot>) = postcard::from_bytes(bytes)?;
        Ok(reel.last()?.position.ending())
    }

    pub fn shots(&self) -> usize {
        self.reel.len()
    }

    /// What happened, if anything did, and the duel just then. It is fit to look at, not to play on.
    pub fn shot(&self, index: usize) -> (Option<Event>, Duel) {
        let Shot { event, position } = self.reel.shot(index);
        (event, self.duel.at(position))
    }
}
