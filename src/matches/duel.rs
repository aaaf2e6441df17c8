//! A duel together with its bots, from one seed.

use std::sync::Arc;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::Serialize;

use crate::{
    bots::{BotLevel, duel::DuelBot},
    content::{
        cursus::Habit,
        duel::{CardId, CardSet, Deck, Settings},
    },
    feed::duel::DuelSeats,
    replay::{DuelLog, InputLog, Move, Watcher},
    seats::TeamId,
    sim::duel::{Action, Duel, Entrant, Player, Refusal, Setup},
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Contender {
    pub deck: Deck,
    /// `None` is a person.
    pub bot: Option<BotLevel>,
}

/// What both sides did in a duel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct DuelFigures {
    /// How many spells characters cast.
    pub casts: u32,
    /// How many of those their character had already cast in that turn.
    pub repeats: u32,
    /// Whether either deck was empty by the end.
    pub ran_out: bool,
    pub summons: u32,
    /// The turns of their owners' that characters were there at the end of, all added up.
    pub turns_lived: u32,
}

#[derive(Clone, Debug)]
pub struct DuelMatch {
    pub duel: Duel,
    pub bots: [Option<DuelBot>; 2],
    /// How it began and all that has been done, until the input log is taken.
    history: Option<(Setup, Vec<Move>)>,
}

impl DuelMatch {
    pub fn new(
        set: Arc<CardSet>,
        settings: Settings,
        contenders: &[Contender; 2],
        seed: u64,
    ) -> Self {
        let mut seeds: [[u64; 2]; 2] = Xoshiro256PlusPlus::seed_from_u64(seed).random();
        // Luck goes with the contender and not with the seat, so that swapping seats changes nothing else.
        if contenders[1] < contenders[0] {
            seeds.reverse();
        }
        Self::seeded(set, settings, contenders, seeds)
    }

    /// A duel in which each seat has these `seeds`, for its dice and for its bot, whatever its deck.
    pub(super) fn seeded(
        set: Arc<CardSet>,
        settings: Settings,
        contenders: &[Contender; 2],
        seeds: [[u64; 2]; 2],
    ) -> Self {
        let entrants = [0, 1]
            .map(|seat| Entrant { deck: contenders[seat].deck.clone(), seed: seeds[seat][0] });
        let setup = Setup { set, settings, entrants };
        Self {
            duel: Duel::new(setup.clone()),
            history: Some((setup, Vec::new())),
            bots: [0, 1]
                .map(|seat| contenders[seat].bot.map(|level| DuelBot::new(level, seeds[seat][1]))),
        }
    }

    /// A duel at its first turn, which is the first seat's, with these `gifts` in its hand. Turns must be sequential.
    pub fn arranged(
        set: &Arc<CardSet>,
        settings: Settings,
        contenders: &[Contender; 2],
        gifts: Vec<CardId>,
        seed: u64,
    ) -> Option<Self> {
        let seeds = Xoshiro256PlusPlus::seed_from_u64(seed).random_iter();
        let mut duel_matches = seeds.map(|seed| Self::new(set.clone(), settings, contenders, seed));
        let mut duel_match =
            duel_matches.find(|duel_match| duel_match.duel.first() != Some(Player::B))?;
        for _ in Player::BOTH {
            duel_match.make(Move::Act(Action::Keep), None).ok()?;
        }
        duel_match.decree(Move::Give(Player::A, gifts));
        Some(duel_match)
    }

    /// The one way to change the duel that its replay knows of.
    pub fn make(&mut self, next: Move, watcher: Option<Watcher>) -> Result<(), Refusal> {
        next.make(&mut self.duel, watcher)?;
        if let Some((_, moves)) = &mut self.history {
            moves.push(next);
        }
        Ok(())
    }

    /// Makes a move that is no player's action, and so cannot be refused.
    pub fn decree(&mut self, next: Move) {
        self.make(next, None).expect("only an action can be refused");
    }

    /// Gives the bot in a seat a habit.
    pub fn set_habit(&mut self, player: Player, habit: Habit) {
        self.bots[player.index()].iter_mut().for_each(|bot| bot.habit = habit);
    }

    /// The level of the bot in each seat. `None` is a person.
    pub fn levels(&self) -> [Option<BotLevel>; 2] {
        self.bots.each_ref().map(|bot| bot.as_ref().map(DuelBot::level))
    }

    /// The duel so far, after which no more is noted.
    pub fn take_log(&mut self, teams: Option<[Option<TeamId>; 2]>) -> Option<InputLog> {
        let (setup, moves) = self.history.take()?;
        let bots = self.levels();
        let log = DuelLog::new(setup, DuelSeats { bots, teams }, moves, self.duel.checksum());
        Some(InputLog::Duel(log))
    }

    /// Lets the bots play until the duel is over, or a person must act.
    pub fn play_out(&mut self) -> DuelFigures {
        let mut figures = DuelFigures::default();
        self.play_out_noting(|duel, action| {
            let Some(side) = duel.actor().map(|player| duel.side(player)) else { return };
            match action {
                Action::Cast { lane, spell, .. } => {
                    figures.casts += 1;
                    figures.repeats +=
                        u32::from(side.in_lane(lane).is_some_and(|caster| caster.has_cast(spell)));
                }
                Action::Summon { .. } => figures.summons += 1,
                Action::EndTurn => figures.turns_lived += side.fighters().count() as u32,
                _ => {}
            }
        });
        let ran_out = Player::BOTH.into_iter().any(|player| self.duel.side(player).deck.is_empty());
        DuelFigures { ran_out, ..figures }
    }

    /// Like [`DuelMatch::play_out`], and shows `note` each action just before it is made.
    pub(super) fn play_out_noting(&mut self, mut note: impl FnMut(&Duel, Action)) {
        while let Some(sight) = self.duel.sight()
            && let Some(bot) = &mut self.bots[sight.player().index()]
        {
            let action = bot.choose(sight);
            note(&self.duel, action);
            self.make(Move::Act(action), None).expect("a bot chooses among the legal actions");
        }
    }
}
