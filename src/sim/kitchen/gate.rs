//! The Space gate: one jump, through anything.

use bevy::prelude::*;

use super::{
    Body, KitchenEvent, Rules, command::Attempts, has_room_at, items::ItemUsers, terrain::Site,
};
use crate::content::{Cell, Ground, Item, Talent};

/// Where a jump by `offset` cells ends, if it is in range and a chef could stand and walk there.
///
/// `others` are the positions of the other chefs.
pub fn gate_exit(
    from: Cell,
    offset: IVec2,
    talent: Talent,
    rules: &Rules,
    ground: Ground,
    others: impl Iterator<Item = IVec2>,
) -> Option<Cell> {
    let range = i128::from(rules.powers(talent).gate_range);
    let distance_squared = i128::from(offset.x).pow(2) + i128::from(offset.y).pow(2);
    let exit = (1..=range * range).contains(&distance_squared).then(|| from.offset(offset))?;

    (ground.layout.is_walkable(exit) && has_room_at(exit.centre(), ground, others)).then_some(exit)
}

pub(super) fn jump(
    attempts: Res<Attempts>,
    site: Site,
    mut bodies: Query<(Entity, &mut Body)>,
    mut item_users: ItemUsers,
) {
    for user in item_users.users(&attempts, |item| item == Item::SpaceGate) {
        let others = bodies
            .iter()
            .filter(|&(entity, _)| entity != user.entity)
            .map(|(_, body)| body.position);
        if let Some(to) =
            gate_exit(user.from, user.offset, user.talent, &site, site.ground(), others)
            && let Ok((_, mut body)) = bodies.get_mut(user.entity)
        {
            body.position = to.centre();
            item_users.spend(&user);
            item_users.events.write(KitchenEvent::Jumped { chef: user.chef, from: user.from, to });
        }
    }
}
