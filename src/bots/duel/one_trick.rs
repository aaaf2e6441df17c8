//! The habit of summoning, and then repeating the spell that hurts most for its printed cost.

use super::evaluation::punch_for_cost;
use crate::sim::duel::{Action, Sight};

pub(super) fn choose(sight: Sight, actions: &[Action]) -> Action {
    let duel = sight.imagine(0);
    let (side, set) = (duel.side(sight.player()), duel.set());
    let summons = actions.iter().filter_map(|&action| match action {
        Action::Summon { card, .. } => Some((action, set[*side.hand.get(card)?].health)),
        _ => None,
    });
    let attacks = actions.iter().filter_map(|&action| {
        let Action::Cast { lane, spell, order } = action else { return None };
        let spell = &set[set[side.in_lane(lane)?.card].spells[spell]];
        let health = order.target.and_then(|target| duel.health(target));
        spell.is_attack.then(|| (action, punch_for_cost(spell), health))
    });
    // Of one spell's targets, it takes the weakest.
    let attack = attacks.max_by(|a, b| a.1.total_cmp(&b.1).then(b.2.cmp(&a.2)));
    let summon = summons.max_by_key(|&(_, health)| health);
    summon.map(|summon| summon.0).or(attack.map(|attack| attack.0)).unwrap_or(Action::EndTurn)
}
