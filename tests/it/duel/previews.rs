//! Previews are exact, and roll nothing.

use circenses::{
    content::Content,
    sim::duel::{Action, Duel, Mark, Order, Player},
};

use crate::support::files;

const CARDS: &str = r#"(format: 1, cards: [
    (id: "gambler", type: Character, rarity: Common, properties: (health: 10),
        passive_effect: "damageModifier:self:+50%:Lucky:IF(chance,greater,75)",
        spells: [(cost: 1, effects: [Damage(10)]), (cost: 1, target: All(Rivals), effects: [
            (do: Damage(1), chance: 50), (do: Damage(2), chance: 50), (do: Damage(4), chance: 50), (do: Damage(8), chance: 50),
        ])]),
    (id: "sack", type: Character, rarity: Common, properties: (health: 12)),
])"#;

fn duel(seed: u64) -> Duel {
    let set = Content::load(files(&[("cards/test.ron", CARDS)])).unwrap().cards;
    let mut duel = Duel::bare(set.clone(), set.settings, Vec::new(), seed);
    for (player, card) in [(Player::A, "gambler"), (Player::B, "sack"), (Player::B, "sack")] {
        duel.staging().put(player, set.card(card).unwrap(), None).unwrap();
    }
    duel
}

fn cast(spell: usize) -> Action {
    Action::Cast { lane: 0, spell, order: Order::default() }
}

#[test]
fn a_preview_gives_the_exact_odds_whatever_the_dice_hold() {
    for duel in [duel(1), duel(2)] {
        let preview = duel.preview(cast(0)).unwrap();
        assert!(preview.is_complete);
        for sack in duel.side(Player::B).fighters() {
            let outlook = preview
                .outlooks
                .iter()
                .find(|outlook| outlook.mark == Mark::Fighter(sack.piece))
                .unwrap();
            assert_eq!((outlook.before, &*outlook.after), (12, &[(0, 0.125), (2, 0.375)][..]));
            assert_eq!(
                outlook.hit.as_ref().unwrap().0.total(),
                10,
                "the working shown is that of the likelier hit"
            );
        }
    }
}

#[test]
fn a_spell_with_too_many_outcomes_says_so() {
    assert!(!duel(1).preview(cast(1)).unwrap().is_complete);
}
