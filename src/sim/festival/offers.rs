//! The three events that the last-placed team picks from.

use std::sync::Arc;

use rand::seq::SliceRandom;

use super::{Event, Festival, Pairing, Round};
use crate::{
    content::{Content, EventKind, EventRules, FestivalTuning, Format, Keyword, Map},
    seats::SEATS,
};

pub const OFFERS: usize = 3;

/// The maps that a Festival is played on: the party maps that take every team, if there are any.
pub fn party_maps(content: &Content) -> Vec<&Arc<Map>> {
    let is_festive = |map: &Arc<Map>| map.is_party && map.pairs().len() == SEATS;
    let has_any = content.maps.values().any(is_festive);
    content.lobby_maps().filter(|map| !has_any || is_festive(map)).collect()
}

impl Festival {
    /// Up to [`OFFERS`] different events, and at least one. Those not yet played come first, and so do maps.
    pub fn offers(&self, content: &Content) -> Vec<Event> {
        let (tuning, dice) = (&content.festival, &mut self.dice(0));
        let plays = |is_it: &dyn Fn(&Event) -> bool| {
            self.rounds.iter().filter(|round| is_it(&round.event)).count()
        };
        let needs_three =
            |rules: &EventRules| matches!(rules.format, Format::Alliances | Format::Challenge);
        let mut events: Vec<_> = tuning
            .events
            .iter()
            .filter(|rules| self.teams().count() > 2 || !needs_three(rules))
            .collect();
        events.shuffle(dice);
        events.sort_by_key(|rules| plays(&|event| event.id == rules.id));
        let mut maps = party_maps(content);
        maps.shuffle(dice);
        maps.sort_by_key(|map| plays(&|event| event.map.as_ref() == Some(&map.id)));

        let mut offers = Vec::new();
        for kind in self.kinds_due().into_iter().cycle().take(events.len() * EventKind::ALL.len()) {
            let Some(index) = events.iter().position(|rules| rules.kind == kind) else { continue };
            let mut event = Event::new(events.remove(index), None);
            if kind == EventKind::Kitchen {
                let chefs = self.seats_in(&self.round_of(event.clone(), tuning));
                let Some(index) = maps.iter().position(|map| map.misfit(&chefs).is_none()) else {
                    continue;
                };
                event.map = Some(maps[index].id.clone());
                maps[index..].rotate_left(1);
            }
            offers.push(event);
            if offers.len() == OFFERS {
                break;
            }
        }
        if offers.is_empty() {
            offers.push(Event::new(tuning.usual_event(EventKind::Arena), None));
        }
        offers
    }

    /// The kinds that may come next, least played first. None comes twice running, or takes much over
    /// a third of the evening. The final is in the arena, where everybody plays and any team can win.
    fn kinds_due(&self) -> Vec<EventKind> {
        if self.is_final_next() {
            return vec![EventKind::Arena];
        }
        let count = |kind: EventKind| {
            self.rounds.iter().filter(|round| round.event.kind == kind).count()
                + usize::from(kind == EventKind::Arena)
        };
        let is_before_final = self.rounds.len() + 2 == self.length as usize;
        let mut kinds = EventKind::ALL.to_vec();
        kinds.retain(|&kind| {
            kind != self.round().event.kind && !(is_before_final && kind == EventKind::Arena)
        });
        kinds.sort_by_key(|&kind| count(kind));
        let (least, most) = (kinds[0], (self.length as usize).div_ceil(EventKind::ALL.len()));
        kinds.retain(|&kind| kind == least || count(kind) < most);
        kinds
    }

    /// The round that picking `event` would begin.
    pub fn round_of(&self, event: Event, tuning: &FestivalTuning) -> Round {
        let order = self.order();
        let (first, last) = (order[0], order[order.len() - 1]);
        let pairings = match (event.kind, event.format) {
            (_, Format::Challenge) => vec![Pairing { home: last, away: Some(first) }],
            (_, Format::Alliances) => {
                let leaders = Pairing { home: first, away: order.get(3).copied() };
                vec![leaders, Pairing { home: order[1], away: order.get(2).copied() }]
            }
            (EventKind::Duel, _) => Pairing::ladder(&order),
            _ => Vec::new(),
        };
        let stake = match event.kind {
            _ if self.is_final_next() => {
                self.usual_final_stake(tuning).max(self.stake_to_overturn())
            }
            EventKind::Kitchen => tuning.kitchen_laurels,
            EventKind::Duel => tuning.duel_laurels,
            EventKind::Arena => tuning.arena_laurels,
        };
        Round { event, stake, pairings, results: Default::default(), bets: Default::default() }
    }

    pub fn pick(&mut self, event: Event, tuning: &FestivalTuning) {
        self.rounds.push(self.round_of(event, tuning));
    }

    pub(super) fn usual_final_stake(&self, tuning: &FestivalTuning) -> u32 {
        let by_length = (tuning.final_laurels.factor() * f64::from(self.length - 1)).round() as u32;
        by_length.max(tuning.kitchen_laurels).max(1)
    }

    /// The least stake at which the runner-up wins by coming first, if the leader comes last.
    fn stake_to_overturn(&self) -> u32 {
        let order = self.order();
        self.laurels(order[0]).abs_diff(self.laurels(order[1])).div_ceil(order.len() as u32 - 1)
    }
}
