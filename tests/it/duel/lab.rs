//! The trial of one card, and `circenses lab`.

use std::{fs, sync::LazyLock};

use circenses::{
    bots::BotLevel,
    content::Content,
    matches::{CardTrial, Judgement, Measure, Ruling},
    sim::duel::Player,
};

use crate::{cli::*, support::*};

const CARDS: (&str, &str) = (
    "cards/lab.ron",
    r#"(format: 1, cards: [
        (id: "nowhere", name: "Nowhere", type: Place, rarity: Common),
        (id: "volcano", name: "Volcano", type: Place, rarity: Divine,
            passive_effect: "damageModifier:ownTeam:+500%:Hot"),
        (id: "shrug", name: "Shrug", type: Action, rarity: Common,
            spells: [(cost: 1, target: Chosen(Allies), effects: [Heal(0)])]),
        (id: "dummy", name: "Dummy", type: Character, rarity: Common, properties: (health: 1)),
        (id: "titan", name: "Titan", type: Character, rarity: Common, needs_rework: true,
            properties: (health: 500), spells: [(name: "Crush", cost: 1, effects: [Damage(99)])]),
    ])"#,
);

static CONTENT: LazyLock<Content> = LazyLock::new(|| Content::load(files(&[CARDS])).unwrap());

fn trial(card: &str, level: BotLevel, copies: u8) -> CardTrial {
    let set = &CONTENT.cards;
    CardTrial::new(set, set.card(card).unwrap(), None, level, copies).unwrap()
}

fn judge(trial: &CardTrial, pairs: u64) -> Judgement {
    trial.judge(&(0..pairs).map(|seed| trial.play(seed, drop)).collect::<Vec<_>>())
}

#[test]
fn a_blank_place_changes_no_duel_and_a_divine_one_of_six_times_the_damage_warps_them() {
    let [blank, wild] =
        ["nowhere", "volcano"].map(|card| judge(&trial(card, BotLevel::Easy, 4), 50));
    assert_eq!((blank.ruling(), blank.felt), (Ruling::Idle, 0));
    assert_eq!(wild.ruling(), Ruling::Warping);
    let [blank, wild] = [blank, wild].map(|judgement| judgement.difference(Measure::Turns));
    assert_eq!((blank.with, blank.without), (wild.without, wild.without));
    assert!(wild.change.unwrap().high < -10.0);
}

#[test]
fn a_flagged_giant_is_strong_a_dummy_weak_and_a_useless_action_idle() {
    for (card, ruling) in
        [("titan", Ruling::Strong), ("dummy", Ruling::Weak), ("shrug", Ruling::Idle)]
    {
        let judgement = judge(&trial(card, BotLevel::Normal, 6), 50);
        assert_eq!(judgement.ruling(), ruling, "{judgement:?}");
    }
}

#[test]
fn a_mild_place_is_fair_but_only_after_enough_duels() {
    let trial = trial("catacombs", BotLevel::Random, 4);
    let [few, many] = [5, 300].map(|pairs| judge(&trial, pairs));
    assert_eq!((few.ruling(), few.difference(Measure::Wins).change), (Ruling::Unsure, None));
    assert_eq!(many.ruling(), Ruling::Fair);
    assert!(many.decks.iter().chain(&many.rivals).all(|(_, wins)| wins.pairs == 60));
}

#[test]
fn the_two_duels_of_a_seed_are_dealt_alike_but_for_the_card() {
    // Idle bots play nothing, so after one turn every card still shows where it was dealt.
    let settings = edited("cards/settings.ron", "turn_limit: 100", "turn_limit: 1");
    let set = &Content::load(files(&[("cards/settings.ron", &settings)])).unwrap().cards;
    // The legion holds two catapults of its own, and no thunderbolt, which is Divine.
    for card in ["catapult", "thunderbolt"].map(|id| set.card(id).unwrap()) {
        let legion = CardTrial::ready_made(set).find(|(id, _)| id == "legion");
        let trial = CardTrial::new(set, card, legion, BotLevel::Idle, 3).unwrap();
        for seed in 0..10 {
            let mut duels = Vec::new();
            trial.play(seed, |over| duels.push(over.duel));
            assert_eq!(duels[0].first(), duels[1].first());
            let [[without, with], rivals] = Player::BOTH.map(|player| {
                [0, 1]
                    .map(|arm| duels[arm].side(player))
                    .map(|side| [&side.deck[..], &side.hand].concat())
            });
            assert_eq!(rivals[0], rivals[1]);
            assert!(!without.contains(&card));
            let changed = without.iter().zip(&with).filter(|(old, new)| old != new);
            assert_eq!(changed.map(|(_, &new)| new).collect::<Vec<_>>(), [card; 3]);
        }
    }
}

#[test]
fn the_command_gives_the_same_report_whatever_the_number_of_jobs() {
    let data = data_folder(&[CARDS]);
    let line = "lab titan --deck night --bots random --matches 60";
    let report = |more: &str| json_of(circenses(data.path(), &format!("{line} {more}")), 0);
    let alone = report("--jobs 1");
    assert_eq!(alone, report("--jobs 3"));
    assert_ne!(alone, report("--seed 60"));
    assert_eq!((&alone["verdict"], &alone["copies"]), (&"strong".into(), &4.into()));
    assert_eq!(alone["decks"]["night"], alone["wins"]);

    let table = circenses(data.path(), line).output().unwrap().stdout;
    let table = String::from_utf8(table).unwrap();
    assert!(
        table.contains("4 copies, legal or not") && table.contains("titan: Strong."),
        "{table}"
    );
}

#[test]
fn an_unknown_card_or_deck_is_a_usage_error_with_a_suggestion() {
    let data = data_folder(&[]);
    for (line, meant) in [("lab catapolt", "catapult"), ("lab catapult --deck leggion", "legion")] {
        let said = stderr_of(circenses(data.path(), line), 2);
        assert!(said.contains(&format!("`{meant}`")), "{said}");
    }
}

#[test]
fn both_duels_of_a_seed_can_be_recorded_though_a_deck_is_not_legal() {
    let data = data_folder(&[]);
    for card in ["jupiter", "olympus"] {
        let line = format!("lab {card} --bots random --matches 1 --record {card}");
        circenses(data.path(), &line).assert().success();
        let replays: Vec<_> = fs::read_dir(data.path().join(card)).unwrap().flatten().collect();
        assert_eq!(replays.len(), 2);
        for replay in replays {
            circenses(data.path(), "replay --verify").arg(replay.path()).assert().success();
        }
    }
}
