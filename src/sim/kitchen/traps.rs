//! Mines, traps and bombs: hidden underfoot, until a rival steps on one.

use bevy::prelude::*;

use super::{
    Clock, Dice, KitchenEvent, Rules, Score, alarm::Hazard, blows::Victim, command::Attempts,
    items::ItemUsers, things::Surfaces,
};
use crate::{
    content::{Cell, Item, Layout, Talent, Tile},
    seats::SeatId,
};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

pub(super) fn lay(
    attempts: Res<Attempts>,
    rules: Res<Rules>,
    traps: Query<&Trap>,
    mut item_users: ItemUsers,
    mut commands: Commands,
) {
    for user in item_users.users(&attempts, Item::is_trap) {
        if Trap::fits(user.from, &rules.map.layout, traps.iter()) {
            commands.spawn((
                Trap { cell: user.from, item: user.item, by: user.chef, talent: user.talent },
                Hazard { centre: user.from, reach: 0 },
            ));
            item_users.spend(&user);
        }
    }
}

pub(super) fn spring(
    clock: Res<Clock>,
    rules: Res<Rules>,
    traps: Query<(Entity, &Trap)>,
    mut chefs: Query<Victim>,
    mut scores: Query<&mut Score>,
    mut dice: ResMut<Dice>,
    mut surfaces: Surfaces,
) {
    let mut sprung: Vec<_> = chefs
        .iter_mut()
        .filter_map(|chef| {
            let trodden = [Some(chef.body.cell()), chef.body.clipped_cell()];
            let is_underfoot = |(_, trap): &(Entity, &Trap)| {
                trodden.contains(&Some(trap.cell)) && trap.by.team() != chef.id.team()
            };
            Some((traps.iter().filter(is_underfoot).min_by_key(|(_, trap)| trap.cell)?, chef))
        })
        .collect();
    // One chef may leave a cell as another enters it, but a trap goes off once.
    sprung.sort_unstable_by_key(|((_, trap), chef)| (trap.cell, *chef.id));
    sprung.dedup_by_key(|((_, trap), _)| trap.cell);

    for ((entity, &Trap { cell, item, by, talent }), mut chef) in sprung {
        surfaces.commands.entity(entity).despawn();
        let is_absorbed = item != Item::Bomb
            && chef.hands.item.take_if(|held| *held == Item::Breastplate).is_some();
        surfaces.events.write(KitchenEvent::Sprung {
            victim: *chef.id,
            by,
            item,
            cell,
            is_absorbed,
        });
        let powers = rules.powers(talent);
        match item {
            _ if is_absorbed => {}
            Item::Mine => {
                let (team, points) = (chef.id.team(), -powers.mine_points);
                scores
                    .iter_mut()
                    .filter(|score| score.team == team)
                    .for_each(|mut score| score.add(points));
                surfaces.events.write(KitchenEvent::Fined { team, points, cell });
            }
            Item::Bomb => {
                chef.stun(clock.after(powers.bomb_stun), &rules, &mut surfaces.commands);
                chef.scatter(cell, rules.content.items.bomb_scatter, &mut dice, &mut surfaces);
            }
            _ => chef.stun(clock.after(powers.trap_stun), &rules, &mut surfaces.commands),
        }
    }
}
