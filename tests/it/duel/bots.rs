//! The duelists.

use circenses::{
    bots::{BotLevel, duel::DuelBot},
    content::{
        Content,
        duel::{DeckList, Setting},
    },
    matches::{Contender, DuelMatch},
    sim::duel::{Action, Duel, DuelPhase, Event, Player},
};
use rayon::prelude::*;

use super::{duel_match, set};
use crate::support::files;

/// How many of `count` duels the first level wins, over all decks and both seats.
fn wins(levels: [BotLevel; 2], count: usize) -> usize {
    let decks: Vec<&str> = set().decks.keys().map(String::as_str).collect();
    let is_won = |&number: &usize| {
        let (deck, seat) = (decks[number / 2 % decks.len()], number % 2);
        let mut duel_match = duel_match(
            [(deck, levels[seat]), (deck, levels[1 - seat])],
            set().settings,
            number as u64,
        );
        duel_match.play_out();
        duel_match.duel.verdict().unwrap().winner() == Some(Player::BOTH[seat])
    };
    (0..count).into_par_iter().filter(is_won).count()
}

#[test]
fn each_level_beats_the_one_below() {
    assert!(wins([BotLevel::Random, BotLevel::Idle], 40) >= 24);
    assert!(wins([BotLevel::Easy, BotLevel::Random], 40) >= 28);
    assert!((130..=170).contains(&wins([BotLevel::Normal, BotLevel::Easy], 200)));
    assert!(wins([BotLevel::Hard, BotLevel::Normal], 60) >= 33);
}

#[test]
fn no_choice_depends_on_what_is_hidden() {
    let mut duel_match =
        duel_match([("night", BotLevel::Normal), ("legion", BotLevel::Normal)], set().settings, 5);
    let gossip = set().card("gossip").unwrap();
    while let Some(player) = duel_match.duel.actor().filter(|_| duel_match.duel.turn() < 9) {
        let mut other = duel_match.duel.clone();
        other.staging().side(player).deck.reverse();
        other.staging().side(player.rival()).hand.fill(gossip);
        other.staging().side(player.rival()).deck.fill(gossip);
        let [one, two] = [&duel_match.duel, &other].map(|duel| duel.sight().unwrap());
        assert_eq!(one.imagine(3).checksum(), two.imagine(3).checksum());
        let action = DuelBot::new(BotLevel::Hard, 1).choose(one);
        assert_eq!(action, DuelBot::new(BotLevel::Hard, 1).choose(two));
        duel_match.duel.apply(action).unwrap();
    }
}

#[test]
fn nor_on_the_dice_or_on_the_rivals_plan() {
    let imagined = |duel: &Duel| duel.sight().unwrap().imagine(3).checksum();
    let [one, two] = [1, 2].map(|seed| Duel::bare(set().clone(), set().settings, Vec::new(), seed));
    assert_ne!(one.checksum(), two.checksum());
    assert_eq!(imagined(&one), imagined(&two));

    let mut idle = duel_match(
        [("night", BotLevel::Idle), ("legion", BotLevel::Idle)],
        set().settings.with(Setting::Resolution, 1),
        5,
    )
    .duel;
    while idle.stage() != DuelPhase::Turn(Player::A) {
        idle.apply(Action::Keep).unwrap();
    }
    let mut busy = idle.clone();
    busy.apply_watched(busy.legal_actions()[0], |event, _| panic!("{event:?} is no secret"))
        .unwrap();
    assert_ne!(idle.checksum(), busy.checksum());
    for duel in [&mut idle, &mut busy] {
        duel.apply(Action::EndTurn).unwrap();
    }
    assert_eq!(imagined(&idle), imagined(&busy));
}

#[test]
fn a_new_card_is_played_well_with_no_code() {
    let cards = r#"(format: 1, cards: [
        (id: "ogre", type: Character, rarity: Common, properties: (health: 30), spells: [
            (id: "trip", cost: 1, target: Self, effects: [Damage(9)]),
            (id: "club", cost: 3, target: Chosen(Rivals), effects: [Damage(20)]),
        ]),
    ])"#;
    let set = Content::load(files(&[("cards/new.ron", cards)])).unwrap().cards;
    let list = DeckList {
        cards: vec![("ogre".into(), 2), ("gossip".into(), 2), ("bribe".into(), 1)],
        ..Default::default()
    };
    let settings = set
        .settings
        .with(Setting::DeckSize, 5)
        .with(Setting::DrawPerTurn, 0)
        .with(Setting::PlacesPerPlayer, 0);
    for level in [BotLevel::Easy, BotLevel::Normal, BotLevel::Hard] {
        let contenders = [level, BotLevel::Idle]
            .map(|bot| Contender { deck: list.resolve(&set, &settings).unwrap(), bot: Some(bot) });
        let DuelMatch { mut duel, mut bots, .. } =
            DuelMatch::new(set.clone(), settings, &contenders, 1);
        while let Some(sight) = duel.sight() {
            let action = bots[sight.player().index()].as_mut().unwrap().choose(sight);
            duel.apply_watched(action, |event, _| {
                assert!(!matches!(event, Event::Cast { spell, .. } if set[spell].id == "trip"))
            })
            .unwrap();
        }
        assert_eq!(
            (duel.verdict().unwrap().winner(), duel.side(Player::A).base),
            (Some(Player::A), 100)
        );
    }
}
