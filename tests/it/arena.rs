//! The arena, below its screens. Its rule book is `tests/scenarios/arena/`.

use bevy::math::DVec2;
use circenses::{
    bots::arena::Tactic,
    content::{Content, Ring, TICKS_PER_SECOND},
    matches::SpectacleMatch,
    sim::{
        arena::{
            Classic, Gladiator, RoundPhase, RunnerCommand, RunnerSetup, Spectacle, Tally,
            TwistChoice, read_spot,
        },
        ranking,
    },
};
use rayon::prelude::*;

use crate::{
    cli::{circenses, json_of, stderr_of},
    content::refuses,
    support::*,
};

const GAMES: u32 = 200_000;

/// The area of the reach circle that lies on the sand, in thin strips.
fn area(spot: DVec2, ring: &Ring) -> f64 {
    let (left, right) = ((spot.x - ring.reach).max(0.0), (spot.x + ring.reach).min(ring.size));
    let width = (right - left) / 100_000.0;
    let strips = (0..100_000).map(|strip| {
        let half = (ring.reach.powi(2)
            - (left + (f64::from(strip) + 0.5) * width - spot.x).powi(2))
        .sqrt();
        ((spot.y + half).min(ring.size) - (spot.y - half).max(0.0)) * width
    });
    strips.sum()
}

/// The chance of a win, and the mean and variance of the number of rounds.
fn expected(spot: DVec2, ring: &Ring) -> (f64, f64, f64) {
    let miss = 1.0 - area(spot, ring) / ring.size.powi(2) * (1.0 - ring.attack_chance);
    let moment = |weight: fn(f64) -> f64| {
        (0..ring.rounds as i32).map(|round| weight(round.into()) * miss.powi(round)).sum::<f64>()
    };
    let mean = moment(|_| 1.0);
    (1.0 - miss.powi(ring.rounds as i32), mean, moment(|round| 2.0 * round + 1.0) - mean * mean)
}

#[test]
fn classic_agrees_with_its_geometry_at_any_spot() {
    let ring = Content::built_in().arena.classic;
    for (spot, win, rounds) in [((2.5, 2.5), 0.944_675, 3.7587), ((0.0, 0.0), 0.477_393, 7.5979)] {
        let (chance, mean, _) = expected(spot.into(), &ring);
        assert!((chance - win).abs() < 1e-6 && (mean - rounds).abs() < 1e-4);
    }
    for spot in
        [(2.5, 2.5), (0.0, 0.0), (5.0, 2.5), (1.0, 1.0), (0.3, 3.9), (4.25, 2.1)].map(DVec2::from)
    {
        let play = |seed: u32| {
            let mut game = Classic::new(ring, seed.into());
            while game.play(spot).unwrap().is_some() {}
            game.tally()
        };
        let tally = (0..GAMES).into_par_iter().map(play).reduce(Tally::default, |a, b| a + b);
        let ((chance, mean, variance), games) = (expected(spot, &ring), f64::from(GAMES));
        let errors =
            [(tally.wins, chance, chance * (1.0 - chance)), (tally.rounds, mean, variance)];
        for (total, mean, variance) in errors {
            assert!(
                (f64::from(total) / games - mean).abs() < 4.0 * (variance / games).sqrt(),
                "{spot}: {tally:?}"
            );
        }
        // An attack is as likely as a rest.
        assert!(
            (f64::from(tally.victims) / f64::from(tally.wins) - 1.0).abs() < 0.02
                && tally.victims + tally.survivors == tally.rounds
        );
    }
}

#[test]
fn a_spot_is_read_however_it_is_typed() {
    let ring = Content::built_in().arena.classic;
    for text in [
        "2.5,3",
        "2.5, 3",
        " (2.5 , 3.0) ",
        "2,5;3",
        "2,5 ; 3,0",
        "2,5 3",
        "2,5, 3",
        "2,5,3,0",
        "２。５，３",
        "+2.50 3.",
    ] {
        assert_eq!(read_spot(text, &ring), Ok(DVec2::new(2.5, 3.0)), "{text}");
    }
    for text in ["", "2.5", "2,5,3", "1,2,3,4,5", "2.5.1,3", "inf,1", "1 2 3", "2;", "5.000001,0"] {
        assert!(read_spot(text, &ring).is_err(), "{text}");
    }
}

#[test]
fn players_rank_by_felling_him_then_by_victims_then_by_rounds() {
    let tallies =
        [(0, 0, 10), (1, 2, 3), (1, 1, 9), (1, 1, 4), (1, 2, 3)].map(|(wins, victims, rounds)| {
            Tally { wins, victims, rounds, survivors: rounds - victims }
        });
    let places: Vec<_> = ranking(&tallies, |tally| tally.merit())
        .into_iter()
        .map(|(place, tally)| (place, tally.rounds))
        .collect();
    assert_eq!(places, [(1, 4), (2, 9), (3, 3), (3, 3), (5, 10)]);
}

#[test]
fn simulate_gives_the_same_totals_whatever_the_number_of_jobs() {
    let data = data_folder(&[]);
    let totals = |options: &str| {
        json_of(circenses(data.path(), &format!("simulate gladiator --at 2.5,2.5 {options}")), 0)
    };
    let whole = totals("--matches 2000 --jobs 1");
    assert_eq!(whole, totals("--matches 2000 --jobs 3"));
    let halves = [totals("--matches 1000"), totals("--matches 1000 --seed 1000")];
    for field in ["matches", "wins", "rounds", "victims", "survivors"] {
        assert_eq!(whole[field].as_u64(), halves.iter().map(|half| half[field].as_u64()).sum());
    }
    for (line, cause) in [
        ("simulate gladiator --at -1,2", "outside the arena"),
        ("simulate gladiator --at a,2", "not a number"),
        ("play festival --map classic", "party map"),
        ("play festival --minutes 20", "one of 15, 30, 60"),
        ("simulate festival --bots hard", "2 to 4 levels"),
        ("simulate spectacle --twists loin", "did you mean `lion`?"),
    ] {
        assert!(stderr_of(circenses(data.path(), line), 2).contains(cause), "{line}");
    }
}

#[test]
fn reading_the_tells_wins_at_least_twice_as_often_as_any_tactic_that_does_not() {
    let data = data_folder(&[]);
    for rivals in ["corner", "centre", "random", "corner,centre,random"] {
        let report = json_of(
            circenses(
                data.path(),
                &format!("simulate spectacle --bots reader,{rivals} --matches 100"),
            ),
            0,
        );
        let wins: Vec<f64> = report["players"]
            .as_array()
            .unwrap()
            .iter()
            .map(|player| player["wins"].as_f64().unwrap())
            .collect();
        assert!(
            wins[1..].iter().all(|other| wins[0] >= 2.0 * other)
                && (wins.iter().sum::<f64>() - 100.0).abs() < 1e-6,
            "{report}"
        );
    }
}

#[test]
fn a_plain_round_of_spectacle_takes_ten_seconds_and_nobody_leaves_the_sand() {
    let content = Content::built_in();
    let tuning = content.arena.spectacle.plain;
    let mut spectacle_match = SpectacleMatch::new(
        &content,
        TwistChoice::NONE,
        &[(RunnerSetup::default(), Some(Tactic::Reader)); 8],
        3,
    );
    let (mut ticks, mut reels) = (0, 0);
    while spectacle_match.spectacle().act() != RoundPhase::Over {
        spectacle_match.step(|_| RunnerCommand::default());
        ticks += 1;
        for runner in spectacle_match.spectacle().runners() {
            assert!(runner.at.min_element() >= 0.0 && runner.at.max_element() <= tuning.ring.size);
            reels += u32::from(runner.is_reeling());
        }
    }
    assert!(
        ticks <= tuning.ring.rounds * 10 * TICKS_PER_SECOND
            && spectacle_match.spectacle().round() == tuning.ring.rounds
            && reels > 0
    );
}

#[test]
fn the_last_round_counts_double_and_no_tell_shows_early() {
    let mut rules = std::sync::Arc::unwrap_or_clone(Content::built_in().arena.spectacle);
    rules.plain.ring.rounds = 1;
    let tuning = rules.plain;
    let mut show = Spectacle::new(rules.into(), TwistChoice::NONE, &[RunnerSetup::default()], 1);
    show.stage(vec![Gladiator { at: show.runners()[0].at, attacks: false }]);
    assert!(show.tells().is_empty());
    while show.act() == RoundPhase::Countdown {
        assert!(show.tells().iter().all(|&(tick, _)| tick <= show.ticks()));
        show.step(&[RunnerCommand::default()]);
    }
    assert_eq!(
        (show.runners()[0].favour, show.tells().len() as u32),
        (10, tuning.dust_puffs + tuning.gazes + tuning.noises)
    );
}

#[test]
fn impossible_numbers_are_refused() {
    refuses("assets/arena.ron", "attack_chance: 0.5,", "attack_chance: 50,", "expected 0 to 1");
    refuses("assets/arena.ron", "size: 5", "size: 0", "expected 1 to 100 metres");
    refuses("assets/arena.ron", "shoulders", "sholders", "did you mean `shoulders`?");
    refuses("assets/festival.ron", "\"leftovers\"", "\"leftover\"", "did you mean `leftovers`?");
    refuses(
        "assets/festival.ron",
        "base_health: 30",
        "resolution: simultaneous",
        "no secret plans",
    );
    refuses("assets/festival.ron", "dishes_per_card: 2", "dishes_per_card: 0", "expected 1 to");
}
