//! Plays an arena's scenario.

use bevy::math::DVec2;

use super::{differs, hundredths};
use crate::{
    content::{
        ArenaTuning, MAX_MATCH_SECONDS, TICKS_PER_SECOND,
        scenario::{
            Placed,
            arena::{ArenaStep, Case, Fact, Mood, Spot},
            kitchen::Who,
        },
    },
    sim::arena::{
        Classic, Gladiator, RoundPhase, RunnerCommand, RunnerSetup, Spectacle, TwistChoice,
        read_spot,
    },
};

pub(super) fn first_failure(case: &Case, tuning: &ArenaTuning) -> Option<Placed<String>> {
    let entries: Vec<RunnerSetup> =
        case.helmets.iter().map(|&helmets| RunnerSetup { helmets }).collect();
    let mut classic = Classic::new(tuning.classic, case.seed);
    let mut show = SpectacleRun {
        spectacle: Spectacle::new(tuning.spectacle.clone(), TwistChoice::NONE, &entries, case.seed),
        commands: vec![RunnerCommand::default(); entries.len()],
    };
    case.steps.iter().find_map(|(place, step)| {
        let result = if entries.is_empty() {
            perform_classic(&mut classic, step)
        } else {
            show.perform(step)
        };
        Some((*place, format!("{}: {}", case.name, result.err()?)))
    })
}

fn gladiator(at: Spot, mood: Mood) -> Gladiator {
    Gladiator { at: at.into(), attacks: matches!(mood, Mood::Attacking) }
}

fn verdict(fact: &Fact, found: Option<String>) -> Result<(), String> {
    found.map_or(Ok(()), |found| Err(format!("expected {fact:?}, found {found}")))
}

fn perform_classic(game: &mut Classic, step: &ArenaStep) -> Result<(), String> {
    let (tally, ring) = (game.tally(), *game.ring());
    let spot = match step {
        &ArenaStep::Hide(at, mood) => {
            game.stage(gladiator(at, mood));
            return Ok(());
        }
        ArenaStep::Choose(spot) => Ok(DVec2::from(*spot)),
        ArenaStep::Type(text) => read_spot(text, &ring),
        ArenaStep::Refused(text, reason) => {
            let found = read_spot(text, &ring)
                .and_then(|spot| game.play(spot))
                .map_or_else(|bad| bad.to_string(), |_| "it allowed".into());
            return found
                .contains(reason)
                .then_some(())
                .ok_or(format!("expected {text:?} to be refused as {reason:?}, found {found}"));
        }
        ArenaStep::Expect(fact) => {
            let last = game
                .rounds()
                .last()
                .map_or("nothing".into(), |round| format!("{:?}", round.outcome));
            return match fact {
                Fact::Over(is) => verdict(fact, differs(is, game.is_over())),
                Fact::Rounds(count) => verdict(fact, differs(count, tally.rounds)),
                Fact::Victims(count) => verdict(fact, differs(count, tally.victims)),
                Fact::Survivors(count) => verdict(fact, differs(count, tally.survivors)),
                Fact::Outcome(outcome) => verdict(fact, differs(outcome, last)),
                Fact::Favour(..) | Fact::Position(..) => {
                    Err(format!("{fact:?} belongs to Spectacle"))
                }
            };
        }
        _ => return Err(format!("{step:?} belongs to Spectacle")),
    };
    spot.and_then(|spot| game.play(spot))
        .map_err(|bad| bad.to_string())?
        .map(drop)
        .ok_or("the game is over".into())
}

struct SpectacleRun {
    spectacle: Spectacle,
    /// Each player's command. A player keeps running the same way until told otherwise.
    commands: Vec<RunnerCommand>,
}

impl SpectacleRun {
    fn seat(&self, who: Who) -> Result<usize, String> {
        Some(who as usize)
            .filter(|&seat| seat < self.commands.len())
            .ok_or(format!("{who:?} is not among the players"))
    }

    fn tick(&mut self) {
        self.spectacle.step(&self.commands);
        self.commands.iter_mut().for_each(|command| command.shoves = false);
    }

    fn perform(&mut self, step: &ArenaStep) -> Result<(), String> {
        match *step {
            ArenaStep::Hide(at, mood) => self.spectacle.stage(vec![gladiator(at, mood)]),
            ArenaStep::Stand(who, at) => self.spectacle.stage_runner(self.seat(who)?, at.into()),
            ArenaStep::Run(who, way) => {
                self.seat(who).map(|seat| self.commands[seat].way = way.into())?
            }
            ArenaStep::Shove(who) => {
                self.seat(who).map(|seat| self.commands[seat].shoves = true)?
            }
            ArenaStep::Wait(seconds) if (0.0..=f64::from(MAX_MATCH_SECONDS)).contains(&seconds) => {
                (0..(seconds * f64::from(TICKS_PER_SECOND)).round() as u32)
                    .for_each(|_| self.tick());
            }
            ArenaStep::Wait(_) => {
                return Err(format!("a wait is 0 to {MAX_MATCH_SECONDS} seconds"));
            }
            ArenaStep::Reveal | ArenaStep::NextRound => {
                while self.spectacle.act() == RoundPhase::Countdown {
                    self.tick();
                }
                while matches!(
                    (step, self.spectacle.act()),
                    (ArenaStep::NextRound, RoundPhase::Reveal(_))
                ) {
                    self.tick();
                }
            }
            ArenaStep::Expect(ref fact) => return verdict(fact, self.contradiction(fact)?),
            ArenaStep::Choose(_) | ArenaStep::Type(_) | ArenaStep::Refused(..) => {
                return Err(format!("{step:?} belongs to Classic"));
            }
        }
        Ok(())
    }

    fn contradiction(&self, fact: &Fact) -> Result<Option<String>, String> {
        let runner = |who: &Who| self.seat(*who).map(|seat| &self.spectacle.runners()[seat]);
        Ok(match fact {
            Fact::Over(is) => differs(is, self.spectacle.act() == RoundPhase::Over),
            Fact::Rounds(count) => differs(count, self.spectacle.round()),
            Fact::Favour(who, favour) => differs(favour, runner(who)?.favour),
            Fact::Position(who, (x, y)) => {
                differs(&[*x, *y].map(hundredths), runner(who)?.at.to_array().map(hundredths))
            }
            _ => return Err(format!("{fact:?} belongs to Classic")),
        })
    }
}
