//! What the table says that the rival's characters could do next turn.

use circenses::{
    content::{Content, duel::Setting},
    sim::duel::{Action, Duel, Mark, Order, Player},
};

use crate::support::files;

const CARDS: &str = r#"(format: 1, cards: [
    (id: "brute", type: Character, rarity: Common, properties: (health: 50), spells: [
        (id: "punch", cost: 2, range_max: 1, effects: [Damage(30)]),
        (id: "spit", cost: 1, target: Chosen(Rivals), effects: [Damage(8)]),
        (id: "rest", cost: 1, target: Self, effects: [Heal(8)]),
        (id: "dream", cost: 11, effects: [Damage(99)]),
    ]),
    (id: "sack", type: Character, rarity: Common, properties: (health: 25), spells: [
        (cost: 1, effects: [Apply("stunned")]),
    ]),
])"#;

/// A brute in the rival's first lane, against sacks in these `lanes`.
fn duel(lanes: &[usize]) -> Duel {
    let set = Content::load(files(&[("cards/test.ron", CARDS)])).unwrap().cards;
    let mut duel = Duel::bare(set.clone(), set.settings.with(Setting::DrawPerTurn, 0), vec![], 1);
    duel.staging().put(Player::B, set.card("brute").unwrap(), None).unwrap();
    for &lane in lanes {
        duel.staging().put(Player::A, set.card("sack").unwrap(), Some(lane)).unwrap();
    }
    duel
}

/// The lane, the damage and the deadliness of each blow.
type Blows = Vec<(Option<usize>, i32, bool)>;

/// Each spell that threatens, with its blows.
fn threats(duel: &Duel) -> Vec<(&str, Blows)> {
    let lane = |mark| match mark {
        Mark::Fighter(piece) => duel.side(Player::A).lane_of(piece),
        Mark::Base(_) => None,
    };
    let threats = duel.threats().into_iter().map(|threat| {
        let blows = threat.blows.iter().map(|blow| (lane(blow.mark), blow.damage, blow.is_fatal));
        (&*duel.set()[threat.spell].id, blows.collect())
    });
    threats.collect()
}

#[test]
fn a_threat_names_who_is_in_reach_and_who_would_fall() {
    let mut duel = duel(&[0, 2]);
    let spit = |lanes: [usize; 2]| ("spit", lanes.map(|lane| (Some(lane), 8, false)).to_vec());
    assert_eq!(
        threats(&duel),
        [("punch", vec![(Some(0), 25, true)]), spit([0, 2]), ("rest", vec![])]
    );
    duel.apply(Action::Move { from: 0, to: 1 }).unwrap();
    assert_eq!(threats(&duel), [spit([1, 2]), ("rest", vec![])]);
}

#[test]
fn a_base_is_threatened_only_while_nobody_guards_it() {
    assert_eq!(
        threats(&duel(&[]))[..2],
        [("punch", vec![(None, 15, false)]), ("spit", vec![(None, 4, false)])]
    );
}

#[test]
fn a_stunned_rival_threatens_nobody() {
    let mut duel = duel(&[0]);
    duel.apply(Action::Cast { lane: 0, spell: 0, order: Order::default() }).unwrap();
    assert_eq!(threats(&duel), []);
}

#[test]
fn a_threat_tells_nothing_of_the_rivals_hand() {
    let (plain, mut armed) = (duel(&[0, 2]), duel(&[0, 2]));
    let whetstone = armed.set().card("whetstone").unwrap();
    armed.give(Player::B, [whetstone]);
    assert_eq!(plain.threats(), armed.threats());
}
