//! Chariots, which drive along their tracks and run chefs down.

use bevy::math::IVec2;

use super::{All, Awake, Clock, Events, KitchenEvent, Peril, Rules, alarm::Timers, blows::Blows};
use crate::content::{CELL, Cell, Length, Map, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chariot {
    /// Which of the map's tracks it drives on.
    pub track: usize,
    /// When its present or next run begins.
    pub leaves_at: Ticks,
}

impl Chariot {
    /// Each cell of the run, with the tick at which the chariot is in its middle.
    pub fn timetable(self, map: &Map) -> impl DoubleEndedIterator<Item = (Cell, Ticks)> {
        let time = move |index: usize| {
            self.leaves_at + (index as Length * CELL / map.mechanics.chariot_speed) as Ticks
        };
        map.tracks[self.track].iter().enumerate().map(move |(index, &cell)| (cell, time(index)))
    }

    /// Where it is at `now`, and the step to the next cell, unless it is between runs.
    pub fn place(self, now: Ticks, map: &Map) -> Option<(IVec2, IVec2)> {
        let driven =
            i64::from(now.checked_sub(self.leaves_at)?) * i64::from(map.mechanics.chariot_speed);
        let (index, along) =
            ((driven / i64::from(CELL)) as usize, (driven % i64::from(CELL)) as Length);
        let &[from, to] = map.tracks[self.track].get(index..index + 2)? else { return None };
        Some((from.centre() + from.to(to) * along, from.to(to)))
    }
}

pub(super) fn waiting(map: &Map) -> All<Chariot> {
    let (count, rest) = (map.tracks.len(), map.mechanics.chariot_rest);
    // They set out in turn, and the first gives everybody a moment to look round.
    (0..count)
        .map(|track| Chariot {
            track,
            leaves_at: rest + 1 + rest * track as Ticks / count as Ticks,
        })
        .collect()
}

/// Gives each chariot that has finished its next run, and warns before it sets out.
pub(super) fn dispatch(mut kitchens: Awake<(Timers, &Rules, &mut All<Chariot>, &mut Events)>) {
    kitchens.each(|(mut timers, Rules { map, .. }, mut chariots, mut events)| {
        for chariot in chariots.iter_mut() {
            let end = |chariot: &Chariot| {
                chariot.timetable(map).next_back().map_or(0, |(_, tick)| tick + 1)
            };
            if timers.is_due(end(chariot)) {
                chariot.leaves_at = end(chariot) + map.mechanics.chariot_rest;
                timers.is_due(end(chariot));
            }
            if timers.is_now(chariot.leaves_at.saturating_sub(map.mechanics.warning)) {
                events.push(KitchenEvent::Warned {
                    peril: Peril::Chariot,
                    cell: map.tracks[chariot.track][0],
                });
            }
        }
    });
}

pub(super) fn run_down(mut kitchens: Awake<(&Clock, &Rules, &All<Chariot>, Blows)>) {
    kitchens.each(|(clock, rules, chariots, mut blows)| {
        for (position, _) in
            chariots.iter().filter_map(|chariot| chariot.place(clock.now, &rules.map))
        {
            blows.strike(position);
        }
    });
}
