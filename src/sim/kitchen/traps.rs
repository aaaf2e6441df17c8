//! Mines, traps and bombs: hidden underfoot, until a rival steps on one.

use super::{
    All, Awake, KitchenEvent, Rules, Score,
    blows::{Blows, BlowsItem},
    items::ItemUsers,
};
use crate::{
    content::{Cell, Item, Layout, Talent, Tile},
    seats::SeatId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Trap {
    pub cell: Cell,
    pub item: Item,
    pub by: SeatId,
    /// The talent of the chef who laid the trap, which decides its strength.
    pub talent: Talent,
}

impl Trap {
    /// Whether a trap can be laid in `cell`: one to a cell, and none beside a serving point.
    pub fn fits<'a>(
        cell: Cell,
        layout: &Layout,
        mut traps: impl Iterator<Item = &'a Self>,
    ) -> bool {
        let is_by_counter =
            cell.neighbours().into_iter().any(|next| layout.tile(next) == Tile::ServingPoint);
        !is_by_counter && traps.all(|trap| trap.cell != cell)
    }
}

pub(super) fn lay(mut kitchens: Awake<(&Rules, ItemUsers, &mut All<Trap>)>) {
    kitchens.each(|(rules, mut users, mut traps)| {
        for (attempt, item) in users.of(Item::is_trap) {
            let trap = Trap { cell: attempt.from, item, by: attempt.chef, talent: attempt.talent };
            if Trap::fits(trap.cell, &rules.map.layout, traps.iter()) {
                traps.add(trap, |trap| trap.cell);
                users.spend(attempt.chef);
            }
        }
    });
}

pub(super) fn spring(mut kitchens: Awake<(&mut All<Trap>, &mut All<Score>, Blows)>) {
    kitchens.each(|(mut traps, mut scores, mut blows)| {
        if traps.is_empty() {
            return;
        }
        let trodden = blows.chefs.iter().filter_map(|chef| {
            let cells = [Some(chef.body.cell()), chef.body.clipped_cell()];
            let is_underfoot =
                |trap: &&Trap| cells.contains(&Some(trap.cell)) && trap.by.team() != chef.id.team();
            Some((*traps.iter().find(is_underfoot)?, chef.id))
        });
        let mut sprung: Vec<(Trap, SeatId)> = trodden.collect();
        // One chef may leave a cell as another enters it, but a trap goes off once.
        sprung.sort_unstable_by_key(|&(trap, chef)| (trap.cell, chef));
        sprung.dedup_by_key(|(trap, _)| trap.cell);
        for (trap, victim) in sprung {
            traps.retain(|other| other.cell != trap.cell);
            go_off(trap, victim, &mut scores, &mut blows);
        }
    });
}

fn go_off(
    Trap { cell, item, by, talent }: Trap,
    victim: SeatId,
    scores: &mut [Score],
    blows: &mut BlowsItem,
) {
    let is_absorbed = item != Item::Bomb
        && blows.chefs[victim].hands.item.take_if(|held| *held == Item::Breastplate).is_some();
    blows.surfaces.events.push(KitchenEvent::Sprung { victim, by, item, cell, is_absorbed });
    let (rules, clock) = (blows.surfaces.site.rules, blows.surfaces.clock);
    let powers = rules.powers(talent);
    match item {
        _ if is_absorbed => {}
        Item::Mine => {
            let (team, points) = (victim.team(), -powers.mine_points);
            scores
                .iter_mut()
                .filter(|score| score.team == team)
                .for_each(|score| score.add(points));
            blows.surfaces.events.push(KitchenEvent::Fined { team, points, cell });
        }
        Item::Bomb => {
            blows.stun(victim, clock.after(powers.bomb_stun));
            blows.scatter(victim, cell, rules.content.items.bomb_scatter);
        }
        _ => blows.stun(victim, clock.after(powers.trap_stun)),
    }
}
