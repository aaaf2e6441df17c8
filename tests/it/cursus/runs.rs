//! The rules of a run.

use std::collections::BTreeSet;

use circenses::{
    bots::{self, BotLevel},
    content::{
        cursus::StopKind,
        duel::{Kind, Setting},
    },
    matches::{base_after, climb, cursus_duel},
    sim::{
        cursus::{Choice, Cursus, Gift, Occasion, Price, Stage, Stop},
        duel::Player,
    },
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{CONTENT, new_run};

/// A run that has just come to a stop of this `kind`, with a boss beyond it.
fn at(kind: StopKind, rival: Option<&str>, arrange: impl FnOnce(&mut Cursus)) -> Cursus {
    let mut run = new_run(0);
    let boss = run.map.pop().unwrap();
    run.map = vec![vec![Stop { kind, rival: rival.map(Into::into), next: vec![0] }], boss];
    arrange(&mut run);
    assert!(run.choose(Choice::Go(0), &CONTENT));
    run
}

fn gifts(run: &Cursus) -> Vec<Gift> {
    run.spread().unwrap().offers.iter().map(|offer| offer.gift.clone()).collect()
}

#[test]
fn every_stop_is_on_a_path_to_the_boss_and_no_paths_cross() {
    let mut maps = BTreeSet::new();
    for run in (0..100).map(new_run) {
        for [row, after] in run.map.array_windows() {
            let ends: Vec<usize> = row.iter().flat_map(|stop| stop.next.clone()).collect();
            assert!(row.iter().all(|stop| !stop.next.is_empty()) && ends.is_sorted());
            assert_eq!(BTreeSet::from_iter(ends), (0..after.len()).collect());
        }
        assert_eq!(run.map.last().unwrap()[0].kind, StopKind::Boss);
        assert_eq!(run, new_run(run.seed));
        maps.insert(format!("{:?}", run.map));
    }
    assert!(maps.len() > 90);
}

#[test]
fn any_choices_lead_through_every_act_and_leave_a_run_that_can_be_saved() {
    for seed in 0..60 {
        let (mut run, mut dice) = (new_run(seed), Xoshiro256PlusPlus::seed_from_u64(seed));
        while !run.is_over() {
            match bots::cursus::choose(&run, BotLevel::Random, &CONTENT, &mut dice) {
                Some(choice) => assert!(run.choose(choice, &CONTENT)),
                None => run.close_duel(Some(run.base - 5), &CONTENT),
            }
            assert!(run.is_sound(), "{run:?}");
        }
        assert_eq!((&run.stage, run.act), (&Stage::Won, 2));
        assert_eq!(BTreeSet::from_iter(&run.relics).len(), run.relics.len());
    }
}

#[test]
fn only_a_stop_that_the_path_leads_to_can_be_chosen() {
    let mut run = new_run(3);
    assert!(!run.choose(Choice::Go(2), &CONTENT) && !run.choose(Choice::Leave, &CONTENT));
    assert!(run.choose(Choice::Go(0), &CONTENT) && !run.choose(Choice::Go(0), &CONTENT));
    run.close_duel(Some(run.base), &CONTENT);
    run.choose(Choice::Leave, &CONTENT);
    let open: Vec<usize> = (0..4).filter(|&index| run.allows(Choice::Go(index))).collect();
    assert!(open == run.map[0][0].next && open.len() < run.map[1].len());
}

#[test]
fn the_base_and_the_relics_are_carried_into_a_duel_and_the_base_out_of_it() {
    let mut run = at(StopKind::Duel, Some("fishwife"), |run| {
        (run.base, run.base_limit) = (77, 130);
        run.relics.push("ivory_chair".into());
    });
    let mut duel_match = cursus_duel(&run, Some(BotLevel::Normal), &CONTENT).unwrap();
    let duel = &duel_match.duel;
    assert_eq!((duel.side(Player::A).base, duel.base_limit(Player::A)), (77, 130));
    assert_eq!(duel.side(Player::B).base, CONTENT.cursus.rival("fishwife").unwrap().base);
    assert_eq!(Player::BOTH.map(|player| duel.budget(player).total()), [12, 10]);

    duel_match.play_out();
    let (left, coins) = (base_after(&duel_match.duel).unwrap(), run.coins);
    run.close_duel(Some(left - 9), &CONTENT);
    assert_eq!(left, duel_match.duel.side(Player::A).base);
    assert_eq!(
        (run.base, run.coins, run.duels_won),
        (left - 9, coins + CONTENT.cursus.coins[0], 1)
    );
}

#[test]
fn a_win_offers_one_card_of_three_and_a_champion_a_relic_first() {
    let mut run = at(StopKind::Champion, Some("landlord"), |_| ());
    let before = run.clone();
    run.close_duel(Some(50), &CONTENT);
    assert_eq!(run.spread().unwrap().occasion, Occasion::Spoils);
    let relic = gifts(&run).remove(1);
    assert!(run.choose(Choice::Take(1), &CONTENT));
    let cards = gifts(&run);
    assert!(cards.len() == 3 && run.choose(Choice::Take(2), &CONTENT));
    assert_eq!(Gift::Relic(run.relics[before.relics.len()..].concat()), relic);
    assert_eq!(Gift::Card(run.deck[before.deck.len()..].concat()), cards[2]);
    assert_eq!(run.stage, Stage::Map);
}

#[test]
fn a_loss_ends_the_run() {
    let mut run = at(StopKind::Duel, Some("fishwife"), |_| ());
    run.close_duel(None, &CONTENT);
    assert_eq!((&run.stage, run.base), (&Stage::Lost, 0));
    assert!(run.is_sound() && !run.choose(Choice::Go(0), &CONTENT));
}

#[test]
fn the_market_sells_each_thing_once_and_gives_no_credit() {
    let mut run = at(StopKind::Market, None, |run| run.coins = 1_000);
    let (offers, cards) = (run.spread().unwrap().offers.clone(), run.deck.len());
    let Price::Coins(price) = offers[0].price else { panic!("{offers:?}") };
    assert!(run.choose(Choice::Take(0), &CONTENT) && !run.choose(Choice::Take(0), &CONTENT));
    assert_eq!((run.coins, run.deck.len()), (1_000 - price, cards + 1));

    let (removal, kept) = (offers.len() - 1, run.deck[1..].to_vec());
    assert!(!run.choose(Choice::Take(removal), &CONTENT));
    assert!(run.choose(Choice::Remove { offer: removal, card: 0 }, &CONTENT));
    assert_eq!(run.deck, kept);
    run.coins = 1;
    assert!(!run.choose(Choice::Take(1), &CONTENT) && run.choose(Choice::Leave, &CONTENT));
    assert_eq!(run.stage, Stage::Map);
}

#[test]
fn the_baths_do_one_thing() {
    let tuning = &CONTENT.cursus;
    let [soak, workout] = [tuning.soak_percent, tuning.workout_health].map(|own| own as i32);
    for (base, offer, after) in
        [(20, 0, (20 + soak, 100)), (99, 0, (100, 100)), (20, 1, (20 + workout, 100 + workout))]
    {
        let mut run = at(StopKind::Baths, None, |run| (run.base, run.base_limit) = (base, 100));
        assert!(run.choose(Choice::Take(offer), &CONTENT));
        assert_eq!(((run.base, run.base_limit), run.stage), (after, Stage::Map));
    }
}

#[test]
fn a_shrine_never_takes_the_last_of_a_base() {
    let price = CONTENT.cursus.shrine_price as i32;
    assert!(!at(StopKind::Shrine, None, |run| run.base = price).allows(Choice::Take(0)));
    let mut run = at(StopKind::Shrine, None, |run| run.base = price + 1);
    assert!(run.choose(Choice::Take(0), &CONTENT));
    assert_eq!((run.base, run.relics.len()), (1, 2));
}

#[test]
fn a_boss_bends_the_duel_and_a_higher_rank_arms_every_rival() {
    let duel = |rank| {
        let run = at(StopKind::Boss, Some("spartacus"), |run| run.rank = rank);
        cursus_duel(&run, None, &CONTENT).unwrap()
    };
    let (first, last) = (duel(0), duel(CONTENT.cursus.ranks.len() - 1));
    assert_eq!(first.duel.settings()[Setting::MaxCharacters], 4);
    let relics = |duel: &circenses::sim::duel::Duel| {
        let held = duel.side(Player::B).fixtures();
        held.filter(|fixture| duel.set()[fixture.card].kind == Kind::Relic).count()
    };
    assert!(relics(&last.duel) > relics(&first.duel));
    assert_eq!(
        [first, last].map(|own| own.levels()[1]),
        [BotLevel::Normal, BotLevel::Hard].map(Some)
    );
}

#[test]
fn a_run_goes_on_when_its_cards_and_rivals_have_left_the_content() {
    let mut run = at(StopKind::Duel, Some("nobody"), |run| {
        run.deck.push("gone".into());
        run.relics.extend(["gone".into(), "raw_recruit".into()]);
        run.house = "fallen".into();
    });
    let mut duels = 0;
    climb(&mut run, BotLevel::Easy, &CONTENT, |_, _| duels += 1);
    assert!(run.is_over() && duels >= 1 && run.duels_won >= 1);
}
