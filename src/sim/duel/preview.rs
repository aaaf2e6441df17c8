//! What an action would do, found by trying it with every combination of rolls.

use super::{Action, Duel, Event, Mark, Player, Referee, Sum, dice::ForcedRolls};

/// The most combinations of rolls that a preview tries.
const MOST_WAYS: usize = 512;

#[derive(Clone, Debug, Default)]
pub struct Preview {
    /// An outlook for each character or base whose health may change, or whose shields may be hit.
    pub outlooks: Vec<HealthForecast>,
    /// Whatever else may happen, each with its probability.
    pub events: Vec<(Event, f64)>,
    /// Whether every combination of rolls was tried.
    /// If not, the probabilities cover only some of them.
    pub is_complete: bool,
}

#[derive(Clone, Debug)]
pub struct HealthForecast {
    pub mark: Mark,
    pub before: i32,
    /// Each other health that the target may be left with, and how likely that is, lowest first.
    pub after: Vec<(i32, f64)>,
    /// The sum of the first hit on the target, in the likeliest outcome that has one, and how much
    /// of it shields block.
    pub hit: Option<(Sum, i32)>,
    likelihood_of_hit: f64,
}

impl Duel {
    /// What `action` would do. It rolls no real dice and gives nothing hidden away.
    /// In simultaneous play it leaves out both plans.
    pub fn preview(&self, action: Action) -> Option<Preview> {
        let (player, price) = self.admit(action).ok()?;
        let start = self.sight()?.guess(0);
        let (mut preview, mut forced_rolls) = (Preview::default(), ForcedRolls::default());
        for _ in 0..MOST_WAYS {
            let (mut duel, mut events) = (start.clone(), Vec::new());
            let mut watcher = |event: Event, _: &Self| events.push(event);
            Referee::new(&mut duel, &self.terms)
                .watched_by(&mut watcher)
                .with_rolls(&mut forced_rolls)
                .perform(player, action, price);
            preview.note_health(self, &duel, forced_rolls.probability());
            preview.note_events(self, events, forced_rolls.probability());
            if !forced_rolls.advance() {
                preview.is_complete = true;
                break;
            }
        }
        Some(preview)
    }

    /// Both bases, and every character.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        let fighters = self
            .sides
            .iter()
            .flat_map(|side| side.fighters())
            .map(|fighter| Mark::Fighter(fighter.piece));
        fighters.chain(Player::BOTH.map(Mark::Base))
    }
}

impl Preview {
    fn outlook(&mut self, mark: Mark, before: i32) -> &mut HealthForecast {
        let index =
            self.outlooks.iter().position(|outlook| outlook.mark == mark).unwrap_or_else(|| {
                self.outlooks.push(HealthForecast {
                    mark,
                    before,
                    after: Vec::new(),
                    hit: None,
                    likelihood_of_hit: 0.0,
                });
                self.outlooks.len() - 1
            });
        &mut self.outlooks[index]
    }

    fn note_health(&mut self, start: &Duel, end: &Duel, probability: f64) {
        for mark in start.marks() {
            let [before, after] =
                [start, end].map(|duel| duel.health(mark).map_or(0, |(health, _)| health));
            if before != after {
                let outcomes = &mut self.outlook(mark, before).after;
                match outcomes.binary_search_by_key(&after, |&(health, _)| health) {
                    Ok(index) => outcomes[index].1 += probability,
                    Err(index) => outcomes.insert(index, (after, probability)),
                }
            }
        }
    }

    fn note_events(&mut self, start: &Duel, events: Vec<Event>, probability: f64) {
        let mut counted = Vec::new();
        for event in events {
            if let Event::Hurt { mark, sum, blocked, .. } = &event {
                if let Some((before, _)) = start.health(*mark).filter(|_| *blocked > 0) {
                    self.outlook(*mark, before);
                }
                let outlook = self.outlooks.iter_mut().find(|outlook| outlook.mark == *mark);
                if let Some(outlook) =
                    outlook.filter(|outlook| probability > outlook.likelihood_of_hit)
                {
                    (outlook.hit, outlook.likelihood_of_hit) =
                        (Some((sum.clone(), *blocked)), probability);
                }
            } else if !counted.contains(&event) {
                counted.push(event);
            }
        }
        for event in counted {
            match self.events.iter_mut().find(|(known, _)| *known == event) {
                Some((_, sum)) => *sum += probability,
                None => self.events.push((event, probability)),
            }
        }
    }
}
