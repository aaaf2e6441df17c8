//! The Space gate: one jump, through anything.

use bevy::math::IVec2;

use super::{Action, Awake, KitchenEvent, Rules, has_room_at, items::ItemUsers, terrain::Site};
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

pub(super) fn jump(mut kitchens: Awake<(Site, ItemUsers)>) {
    kitchens.each(|(site, mut users)| {
        for (attempt, _) in users.of(|item| item == Item::SpaceGate) {
            let (chef, from) = (attempt.chef, attempt.from);
            let others = super::chefs::positions_besides(&users.chefs, chef);
            if let Action::Use { offset } = attempt.action
                && let Some(to) =
                    gate_exit(from, offset, attempt.talent, &site, site.ground(), others)
            {
                users.chefs[chef].body.position = to.centre();
                users.spend(chef);
                users.events.push(KitchenEvent::Jumped { chef, from, to });
            }
        }
    });
}
