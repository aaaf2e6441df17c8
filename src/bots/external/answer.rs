//! Parses and checks an external bot's answers.

use bevy::math::IVec2;
use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, Error},
};

use super::{Cause, PROTOCOL};
use crate::{
    bots::policy,
    content::{CELL, Direction, Keyword, Length, TICKS_PER_SECOND, Ticks, excerpt, keywords},
    seats::SeatId,
    sim::kitchen::{Action, ChefCommand, ChefCommands, Slot},
};

const LONGEST_HOLD: Ticks = 10 * TICKS_PER_SECOND;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `protocol`")]
struct Greeting {
    protocol: Whole<u32>,
    observations: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `tick` and `commands`")]
struct Turn {
    tick: Whole<Ticks>,
    commands: Option<Vec<Command>>,
    hold: Option<Whole<Ticks>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `chef`")]
struct Command {
    chef: Whole<u8>,
    walk: Option<String>,
    face: Option<String>,
    action: Option<String>,
    distance: Option<f64>,
    offset: Option<[Whole<i32>; 2]>,
    choice: Option<Whole<i64>>,
}

/// A whole number, which many languages write as `3.0`.
#[derive(Clone, Copy, Default)]
struct Whole<T>(T);

impl<'de, T: TryFrom<i64>> Deserialize<'de> for Whole<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let found = serde_json::Value::deserialize(deserializer)?;
        let whole = found.as_f64().filter(|number| number.fract() == 0.0);
        let whole = whole
            .ok_or_else(|| Error::custom(format!("expected a whole number, found {found}")))?;
        T::try_from(whole as i64)
            .map(Self)
            .map_err(|_| Error::custom(format!("{found} is out of range")))
    }
}

keywords! {
    enum Verb: "action" {
        Take = "take",
        TakeUnderfoot = "take_underfoot",
        PutFood = "put_food",
        PutItem = "put_item",
        Serve = "serve",
        ThrowFood = "throw_food",
        ThrowItem = "throw_item",
        Light = "light",
        EmptyPot = "empty_pot",
        UseItem = "use_item",
        Chop = "chop",
        Pull = "pull",
        Dash = "dash",
    }
}

/// Returns whether the program asks for observations.
pub(super) fn read_greeting(line: &[u8]) -> Result<bool, Cause> {
    match parse(line)? {
        Greeting { protocol: Whole(PROTOCOL), observations } => Ok(observations == Some(true)),
        Greeting { protocol: Whole(protocol), .. } => {
            Err(Cause::Nonsense(format!("it speaks protocol {protocol}, and the game {PROTOCOL}")))
        }
    }
}

/// Reads a program's answer to `tick`: the commands for its `chefs`, and how many ticks they last.
/// `answered` is the last tick that it answered.
pub(super) fn read_turn(
    line: &[u8],
    tick: Ticks,
    answered: Option<Ticks>,
    chefs: &[SeatId],
) -> Result<(ChefCommands, Ticks), Cause> {
    let turn: Turn = parse(line)?;
    if Some(turn.tick.0) == answered {
        return Err(Cause::SpareAnswer(turn.tick.0));
    }
    turn.resolve(tick, chefs).map_err(Cause::Nonsense)
}

fn parse<T: DeserializeOwned>(line: &[u8]) -> Result<T, Cause> {
    // This drops the byte-order mark that some runtimes begin their output with.
    let (line, _) = encoding_rs::UTF_8.decode_with_bom_removal(line);
    serde_json::from_str(&line).map_err(|error| {
        let is_prose = error.is_syntax() || !line.trim_start().starts_with('{');
        let advice = if is_prose { " (print your own messages to standard error)" } else { "" };
        let error: String = match error.is_eof() {
            true => "each line must be one whole answer".into(),
            false => error.to_string().chars().take(240).collect(),
        };
        let line = excerpt(&line);
        // The program's text must not send control codes to the terminal.
        Cause::Nonsense(format!("{error}, in `{line}`{advice}").replace(char::is_control, " "))
    })
}

impl Turn {
    fn resolve(self, tick: Ticks, chefs: &[SeatId]) -> Result<(ChefCommands, Ticks), String> {
        if self.tick.0 != tick {
            return Err(format!("it answered tick {} when asked about tick {tick}", self.tick.0));
        }
        let hold = self.hold.map_or(1, |hold| hold.0);
        if !(1..=LONGEST_HOLD).contains(&hold) {
            return Err(format!("`hold` is {hold}; it must be from 1 to {LONGEST_HOLD}"));
        }
        let (mut commands, mut free) = (ChefCommands::default(), chefs.to_vec());
        for command in self.commands.into_iter().flatten() {
            let is_meant = |own: &SeatId| own.index() == usize::from(command.chef.0);
            let Some(index) = free.iter().position(is_meant) else {
                let flaw =
                    if chefs.iter().any(is_meant) { "has two commands" } else { "is not its own" };
                return Err(format!("chef {} {flaw}", command.chef.0));
            };
            commands[free.remove(index)] =
                command.resolve().map_err(|flaw| flaw.replace(char::is_control, " "))?;
        }
        Ok((commands, hold))
    }
}

impl Command {
    fn resolve(&self) -> Result<ChefCommand, String> {
        if let Some(Whole(number)) = self.choice {
            let is_alone = [&self.walk, &self.face, &self.action].iter().all(|word| word.is_none());
            return if is_alone {
                policy::choice(number)
            } else {
                Err("a `choice` takes no `walk`, `face` or `action`".into())
            };
        }
        let direction = |word: &Option<String>| word.as_deref().map(Direction::read).transpose();
        let verb = self.action.as_deref().map(Verb::read).transpose()?;
        Ok(ChefCommand {
            walk: direction(&self.walk)?,
            face: direction(&self.face)?,
            action: verb.map(|verb| self.action(verb)).transpose()?,
        })
    }

    fn action(&self, verb: Verb) -> Result<Action, String> {
        let throw = |slot: Slot| {
            let cells = self.distance.ok_or("a throw needs a `distance`")?;
            Ok(Action::Throw { slot, distance: (cells * f64::from(CELL)).round() as Length })
        };
        Ok(match verb {
            Verb::Take => Action::Take,
            Verb::TakeUnderfoot => Action::TakeUnderfoot,
            Verb::PutFood => Action::Put(Slot::Food),
            Verb::PutItem => Action::Put(Slot::Item),
            Verb::Serve => Action::Serve,
            Verb::ThrowFood => return throw(Slot::Food),
            Verb::ThrowItem => return throw(Slot::Item),
            Verb::Chop => Action::Chop,
            Verb::Pull => Action::Pull,
            Verb::Dash => Action::Dash,
            Verb::Light => Action::Light,
            Verb::EmptyPot => Action::EmptyPot,
            Verb::UseItem => Action::Use {
                offset: IVec2::from(self.offset.unwrap_or_default().map(|cells| cells.0)),
            },
        })
    }
}
