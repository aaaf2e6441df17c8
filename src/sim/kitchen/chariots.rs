//! Chariots, which drive along their tracks and run chefs down.

use bevy::prelude::*;

use super::{Clock, KitchenEvent, Peril, Rules, alarm::Timers, blows::Blows, frame::sorted};
use crate::content::{CELL, Cell, Length, Map, Ticks};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

pub(super) fn spawn(rules: Res<Rules>, mut commands: Commands) {
    let (count, rest) = (rules.map.tracks.len(), rules.map.mechanics.chariot_rest);
    // They set out in turn, and the first gives everybody a moment to look round.
    for track in 0..count {
        commands
            .spawn(Chariot { track, leaves_at: rest + 1 + rest * track as Ticks / count as Ticks });
    }
}

/// Gives each chariot that has finished its next run, and warns before it sets out.
pub(super) fn dispatch(
    mut timers: Timers,
    rules: Res<Rules>,
    mut chariots: Query<&mut Chariot>,
    mut events: MessageWriter<KitchenEvent>,
) {
    let map = &rules.map;
    for mut chariot in sorted(chariots.iter_mut(), |chariot| chariot.track) {
        let end =
            |chariot: &Chariot| chariot.timetable(map).next_back().map_or(0, |(_, tick)| tick + 1);
        if timers.is_due(end(&chariot)) {
            chariot.leaves_at = end(&chariot) + map.mechanics.chariot_rest;
            timers.is_due(end(&chariot));
        }
        if timers.is_now(chariot.leaves_at.saturating_sub(map.mechanics.warning)) {
            events.write(KitchenEvent::Warned {
                peril: Peril::Chariot,
                cell: map.tracks[chariot.track][0],
            });
        }
    }
}

pub(super) fn run_down(
    clock: Res<Clock>,
    rules: Res<Rules>,
    chariots: Query<&Chariot>,
    mut blows: Blows,
) {
    for track in 0..rules.map.tracks.len() {
        let chariot = chariots.iter().find(|chariot| chariot.track == track);
        if let Some((position, _)) =
            chariot.and_then(|chariot| chariot.place(clock.now, &rules.map))
        {
            blows.strike(position);
        }
    }
}
