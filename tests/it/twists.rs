//! Spectacle's twists, each by its rule, and together by what reading the tells is worth.

use std::collections::BTreeSet;

use bevy::math::DVec2;
use circenses::{
    bots::arena::Tactic,
    content::Content,
    matches::SpectacleMatch,
    replay::{Recording, Replay, SpectacleLog},
    seats::SeatId,
    sim::arena::{
        Fate, Gladiator, RoundPhase, RunnerCommand, RunnerSetup, Spectacle, Tell, TwistChoice,
    },
};

use crate::{
    cli::{circenses, json_of},
    content::refuses,
    support::*,
};

const STILL: [RunnerCommand; 2] = [RunnerCommand { way: DVec2::ZERO, shoves: false }; 2];

/// Two runners at these spots as the countdown begins, with the gladiators where and as told.
fn under(twist: &str, spots: [(f64, f64); 2], hidden: &[(f64, f64)], attacks: bool) -> Spectacle {
    let (rules, choice) =
        (Content::built_in().arena.spectacle, TwistChoice::Only(vec![twist.into()]));
    let mut show = Spectacle::new(rules, choice, &[RunnerSetup::default(); 2], 1);
    show.stage(hidden.iter().map(|&at| Gladiator { at: at.into(), attacks }).collect());
    (0..2).for_each(|runner| show.stage_runner(runner, spots[runner].into()));
    while show.act() == RoundPhase::Announcement {
        assert!(show.tells().is_empty());
        show.step(&[RunnerCommand { way: DVec2::X, shoves: true }; 2]);
    }
    assert_eq!(show.runners()[0].at, spots[0].into(), "nobody moves before the countdown");
    show
}

fn revealed(mut show: Spectacle) -> Spectacle {
    while show.act() == RoundPhase::Countdown {
        assert!(show.revealed().is_empty() && show.twist().others.is_empty());
        show.step(&STILL);
    }
    show
}

fn fates(show: Spectacle) -> Vec<Fate> {
    revealed(show).runners().iter().map(|runner| runner.fate.unwrap()).collect()
}

#[test]
fn each_twin_can_be_felled_and_each_kills() {
    let (spots, twins) = ([(1.0, 1.0), (4.0, 4.5)], [(1.0, 1.2), (4.0, 4.0)]);
    assert_eq!(fates(under("twins", spots, &twins, false)), [Fate::FelledHim(5); 2]);
    assert_eq!(fates(under("twins", spots, &twins, true)), [Fate::Died(3); 2]);
    let close = under("twins", [(2.2, 2.0), (3.9, 2.0)], &[(2.0, 2.0), (3.0, 2.0)], false);
    assert_eq!(
        fates(close),
        [Fate::FelledHim(5); 2],
        "the first is nearest to both, and meets one"
    );
}

#[test]
fn to_end_in_the_fire_is_to_die_and_he_never_hides_there() {
    assert_eq!(
        fates(under("fire", [(0.9, 2.5), (1.1, 3.5)], &[(3.9, 1.1)], false)),
        [Fate::Died(3), Fate::Ignored]
    );
    let by_the_edge = under("fire", [(0.9, 2.5), (1.8, 2.5)], &[(1.1, 2.5)], false);
    assert_eq!(fates(by_the_edge), [Fate::Died(3), Fate::FelledHim(5)]);
    for seed in 0..50 {
        let mut show = Spectacle::new(
            Content::built_in().arena.spectacle,
            TwistChoice::Only(vec!["fire".into()]),
            &[],
            seed,
        );
        while show.revealed().is_empty() {
            show.step(&[]);
        }
        let at = show.revealed()[0].at;
        assert!(at.min_element() >= 1.0 && at.max_element() <= 4.0, "{at}");
    }
}

#[test]
fn the_lion_bites_the_nearest_and_then_goes_for_the_leader() {
    let mut show = under("lion", [(1.0, 2.5), (1.5, 4.0)], &[(5.0, 0.0)], false);
    let mut favours = vec![[0, 0]];
    while show.act() == RoundPhase::Countdown {
        show.step(&STILL);
        favours.push([0, 1].map(|runner| show.runners()[runner].favour));
    }
    favours.dedup();
    assert_eq!(favours[..3], [[0, 0], [-1, 0], [-1, -1]]);
}

#[test]
fn coins_pay_whoever_stands_where_they_fall() {
    let show = revealed(under("largesse", [(2.5, 2.5), (0.0, 0.0)], &[(2.5, 2.5)], true));
    let picked_up = show.runners()[0].favour + show.tuning().death_cost;
    assert!(picked_up > 0 && show.runners()[1].favour == 0);
    assert_eq!(picked_up as usize + show.twist().coins.len(), 8);
}

#[test]
fn on_oil_a_runner_slides_on() {
    for (twist, slides) in [("oil", true), ("brawl", false)] {
        let mut show = under(twist, [(0.5, 0.5), (4.5, 4.5)], &[(2.5, 2.5)], true);
        (0..60).for_each(|_| show.step(&[RunnerCommand { way: DVec2::X, shoves: false }; 2]));
        let stopped_at = show.runners()[0].at.x;
        assert_eq!(revealed(show).runners()[0].at.x > stopped_at + 0.5, slides);
    }
}

#[test]
fn a_bribed_crowd_points_away_and_a_prowlers_dust_closes_in() {
    let tells = |twist| {
        revealed(under(twist, [(0.0, 0.0), (0.0, 5.0)], &[(4.5, 4.5)], true)).tells().to_vec()
    };
    let gazes = tells("liars")
        .into_iter()
        .filter_map(|(_, tell)| if let Tell::Gaze { at, .. } = tell { Some(at) } else { None });
    assert_eq!(gazes.filter(|at| at.max_element() < 1.5).count(), 4);
    let dust = tells("prowler")
        .into_iter()
        .filter_map(|(_, tell)| if let Tell::Dust(at) = tell { Some(at) } else { None });
    let gaps: Vec<f64> = dust.map(|at| at.distance(DVec2::splat(4.5))).collect();
    assert!(gaps[0] > 2.0 && gaps[gaps.len() - 1] < 1.1, "{gaps:?}");
}

#[test]
fn the_first_round_is_plain_no_twist_comes_twice_and_the_replay_shows_them() {
    let (content, cast) =
        (Content::built_in(), [(RunnerSetup::default(), Some(Tactic::Reader)); 3]);
    for (choice, kinds) in
        [(TwistChoice::All, 10), (TwistChoice::Only(vec!["lion".into(), "twins".into()]), 2)]
    {
        let runners = SeatId::all().zip([RunnerSetup::default(); 3]).collect();
        let log = SpectacleLog::new(content.arena_files(), 5, runners, choice.clone(), Vec::new());
        let mut game = SpectacleMatch::new(&content, choice.clone(), &cast, 5).with_log(Some(log));
        game.play_out();
        let replay = Replay::from_bytes(
            &Replay::make(&game.take_log().unwrap(), &content).unwrap().to_bytes(),
        )
        .unwrap();
        replay.verify(&content).unwrap();
        let Ok(Recording::Spectacle(film)) = replay.open(&content) else { panic!() };
        let moments =
            (0..film.length()).step_by(60).map(|tick| film.at(tick.into()).0[1].twist().clone());
        let mut twists: Vec<_> = moments
            .inspect(|twist| assert_eq!(twist.lion.is_some(), twist.id.as_deref() == Some("lion")))
            .map(|twist| twist.id)
            .collect();
        twists.dedup();
        assert_eq!((twists.len(), twists.iter().collect::<BTreeSet<_>>().len()), (10, kinds));
        assert_eq!(twists[0].is_none(), choice == TwistChoice::All);
    }
}

#[test]
fn under_every_twist_reading_wins_twice_as_often_as_any_blind_tactic() {
    let (data, content) = (data_folder(&[]), Content::built_in());
    assert!(content.arena.spectacle.twists.len() >= 8);
    for id in content.arena.spectacle.twist_ids() {
        assert!(
            content.text.contains(&format!("twist-{id}-about"))
                && content.sprites.contains(&format!("twist/{id}"))
        );
        let line = format!(
            "simulate spectacle --twists {id} --bots reader,corner,centre,random,idle --matches 40"
        );
        let report = json_of(circenses(data.path(), &line), 0);
        let wins: Vec<f64> = report["players"]
            .as_array()
            .unwrap()
            .iter()
            .map(|each| each["wins"].as_f64().unwrap())
            .collect();
        assert!(wins[1..].iter().all(|blind| wins[0] >= 2.0 * blind), "{id}: {wins:?}");
    }
}

#[test]
fn a_designer_adds_a_twist_and_is_told_of_a_bad_one() {
    let own = [
        (
            "assets/arena.ron",
            r#"(format: 2, twists: {"trio": (extra_gladiators: 2), "lion": Remove})"#,
        ),
        ("assets/text/en.ftl", "twist-trio = Triumvirate\n"),
    ];
    let library = library(&own);
    let rules = &library.content.arena.spectacle;
    assert!(
        library.faults.is_empty() && library.content.warnings().is_empty(),
        "{:?}",
        library.faults
    );
    assert_eq!((rules.twist("trio").unwrap().extra_gladiators, rules.twist("lion")), (2, None));
    refuses(
        "assets/arena.ron",
        "(lion_speed: 1.3)",
        "(lion_sped: 1.3)",
        "did you mean `lion_speed`?",
    );
    refuses("assets/arena.ron", "(coins: 8)", "(rounds: 8)", "a twist lasts one round");
    refuses("assets/arena.ron", "\"oil\":", "\"lion\":", "given twice");
}
