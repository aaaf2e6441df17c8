//! What the released game recorded still decodes to the same frames, events and scores.

use std::collections::BTreeMap;

use circenses::{
    content::Content,
    replay::{Recording, Replay},
    sim::{duel::Player, kitchen::Thing},
};

use crate::replays::sample_of;

fn open(name: &str, format: u8) -> (Vec<i32>, Recording) {
    let (replay, content) = (Replay::read(&sample_of(name, format)).unwrap(), Content::built_in());
    replay.verify(&content).unwrap();
    (
        replay.summary.scores.iter().map(|&(_, score)| score).collect(),
        replay.open(&content).unwrap(),
    )
}

/// How many events there are of each kind.
fn census(events: impl Iterator<Item = impl std::fmt::Debug>) -> String {
    let mut counts = BTreeMap::<String, u32>::new();
    for event in events {
        let kind = format!("{event:?}").chars().take_while(char::is_ascii_alphabetic).collect();
        *counts.entry(kind).or_default() += 1;
    }
    counts.iter().map(|(kind, count)| format!("{count} {kind}")).collect::<Vec<_>>().join(", ")
}

/// A digest that changes with any of the numbers, or with their order.
fn digest(numbers: impl IntoIterator<Item = i64>) -> i64 {
    numbers.into_iter().fold(0, |digest, number| (digest * 31 + number).rem_euclid(1_000_000_007))
}

fn kitchen(name: &str, format: u8) -> String {
    let (scores, Recording::Kitchen(recording)) = open(name, format) else { panic!() };
    let length = recording.length();
    let frames = (0..=length).step_by(3).flat_map(|tick| {
        let moment = recording.at(tick.into());
        let (frame, book) = (&moment.later, &moment.rules.content.cookbook);
        let food = |food: Option<_>| {
            food.map_or(-1, |food| digest(book.food(food).name.bytes().map(i64::from)))
        };
        let thing = |thing: Thing| match thing {
            Thing::Food(own) => food(Some(own)),
            Thing::Item(item) => item as i64,
        };
        let mut numbers =
            vec![frame.clock.now.into(), frame.holds.len() as i64, frame.glue.len() as i64];
        for chef in &frame.chefs {
            numbers.extend(chef.body.position.to_array().map(i64::from));
            numbers.extend([
                chef.body.facing as i64,
                chef.abilities.speed.into(),
                food(chef.hands.food),
            ]);
            numbers.push(chef.stunned_until.map_or(-1, i64::from));
        }
        numbers.extend(frame.scores.iter().map(|score| i64::from(score.points)));
        numbers.extend(
            frame.orders.iter().map(|order| food(Some(order.dish)) + i64::from(order.expires_at)),
        );
        numbers.extend(frame.stoves.iter().map(|stove| food(stove.pot.map(|pot| pot.makes))));
        numbers.extend(frame.food_points.iter().map(|point| food(point.stock)));
        numbers
            .extend(frame.lying.iter().map(|lying| thing(lying.thing) + i64::from(lying.cell.x)));
        numbers
            .extend(frame.flights.iter().map(|flight| i64::from(flight.trajectory.position().y)));
        numbers.extend(frame.traps.iter().map(|trap| i64::from(trap.cell.y)));
        numbers
    });
    let events = (0..length).flat_map(|tick| recording.events(tick.into(), f64::from(tick + 1)));
    format!("{scores:?} in {length} ticks; frames {}; {}", digest(frames), census(events))
}

fn duel(name: &str, format: u8) -> String {
    let (scores, Recording::Duel(recording)) = open(name, format) else { panic!() };
    let shots = || (0..recording.frame_count()).map(|index| recording.frame(index));
    let frames = shots().flat_map(|(_, duel)| {
        let mut numbers = vec![i64::from(duel.turn())];
        for side in Player::BOTH.map(|player| duel.side(player)) {
            numbers.extend([side.base, side.motivation, side.charisma].map(i64::from));
            numbers.extend(side.hand.iter().chain(&side.deck).map(|card| card.index() as i64));
            numbers.extend(side.fixtures().map(|fixture| fixture.card.index() as i64));
            for fighter in side.fighters() {
                numbers.extend([
                    fighter.card.index() as i64,
                    fighter.health.into(),
                    fighter.afflictions.len() as i64,
                ]);
            }
        }
        numbers
    });
    let winner = shots().next_back().unwrap().1.verdict().map(|verdict| verdict.winner());
    format!(
        "{scores:?}, won by {winner:?}; frames {}; {}",
        digest(frames),
        census(shots().filter_map(|(event, _)| event))
    )
}

#[test]
fn kitchens() {
    assert_eq!(
        ["kitchen", "kitchen-items", "kitchen-edited"].map(|name| kitchen(name, 1)),
        [
            "[50, 100, 0, 0] in 1200 ticks; frames 633020123; 1 Appeared, 2 Caught, 4 Cooked, 4 Emptied, 4 Landed, 4 Lit, 6 Ordered, 5 Put, 8 Restocked, 3 Served, 1 Swapped, 6 Threw, 8 Took",
            "[0, 20, 70, 55] in 3600 ticks; frames 297328538; 76 Appeared, 6 Bounced, 22 Cooked, 22 Emptied, 1 Jumped, 25 Landed, 23 Lit, 11 Ordered, 137 Put, 111 Restocked, 4 Served, 3 Spoiled, 25 Threw, 174 Took, 10 Used",
            "[120, 170, 395] in 4439 ticks; frames 58425388; 3 Appeared, 11 Bounced, 26 Cooked, 26 Emptied, 27 Landed, 30 Lit, 16 Ordered, 30 Put, 39 Restocked, 12 Served, 1 Sprung, 10 Swapped, 27 Threw, 47 Took, 3 Used"
        ]
    );
}

#[test]
fn a_kitchen_that_was_edited_in_play() {
    let (_, Recording::Kitchen(recording)) = open("kitchen-edited", 1) else { panic!() };
    let knows_garum =
        |tick: u32| recording.at(tick.into()).rules.content.cookbook.find("garum").is_some();
    assert_eq!([0, recording.length()].map(knows_garum), [false, true]);
    assert_eq!(recording.people.len(), 1);
}

#[test]
fn duels() {
    assert_eq!(
        ["duel", "duel-simultaneous"].map(|name| duel(name, 1)),
        [
            "[0, 20], won by Some(Some(B)); frames 209560480; 21 Afflicted, 52 Cast, 39 Drew, 2 Expired, 21 Fell, 39 Gained, 5 Healed, 66 Hurt, 1 Moved, 18 Played, 23 Summoned, 2 Tagged, 5 Triggered, 18 TurnBegan",
            "[0, 72], won by Some(Some(B)); frames 813041609; 50 Afflicted, 86 Cast, 50 Drew, 2 Expired, 29 Fell, 59 Gained, 3 Healed, 133 Hurt, 15 PlansRevealed, 28 Played, 1 Redrew, 30 Summoned, 3 Tagged, 5 Triggered, 15 TurnBegan"
        ]
    );
}

#[test]
fn classic() {
    for format in [1, 2] {
        let (scores, Recording::Classic(recording)) = open("classic", format) else { panic!() };
        let rounds = recording.rounds.iter().map(|(player, round)| {
            format!("{player}: {:.3} {:.3} {:?}", round.spot, round.gladiator.at, round.outcome)
        });
        assert_eq!(scores, [3]);
        assert_eq!(
            rounds.collect::<Vec<_>>(),
            [
                "0: [1.000, 1.000] [1.623, 1.911] Died",
                "0: [1.000, 1.000] [0.057, 2.476] Died",
                "0: [1.000, 1.000] [4.286, 4.228] Escaped",
                "0: [1.000, 1.000] [0.371, 1.573] Died",
                "0: [1.000, 1.000] [0.521, 0.469] Died",
                "0: [1.000, 1.000] [2.002, 3.130] Escaped",
                "0: [1.000, 1.000] [1.636, 2.016] Died",
                "0: [1.000, 1.000] [0.653, 0.202] Died",
                "0: [1.000, 1.000] [2.172, 1.890] Died",
                "0: [1.000, 1.000] [3.239, 4.549] Escaped"
            ]
        );
    }
}
#[test]
fn spectacle() {
    for format in [1, 2] {
        let (scores, Recording::Spectacle(recording)) = open("spectacle", format) else { panic!() };
        let frames = (0..=recording.length()).step_by(3).flat_map(|tick| {
            let ([_, spectacle], _) = recording.at(tick.into());
            let runners = spectacle.runners().iter().flat_map(|runner| {
                [
                    (runner.at.x * 1e6) as i64,
                    (runner.at.y * 1e6) as i64,
                    runner.favour.into(),
                    runner.deaths.into(),
                ]
            });
            runners.chain([spectacle.round().into()]).collect::<Vec<_>>()
        });
        assert_eq!(
            (scores, recording.length(), digest(frames)),
            (vec![7, 0, -3, 1], 1104, 242490086)
        );
    }
}

/// Each was recorded from the same commands as its twin.
#[test]
fn samples_of_format_2_hold_what_those_of_format_1_do() {
    assert_eq!(kitchen("kitchen", 2), kitchen("kitchen-items", 1));
    assert_eq!(duel("duel", 2), duel("duel-simultaneous", 1));
}

#[test]
fn a_match_of_every_mechanic_in_uneven_teams_opens_whole() {
    let (scores, Recording::Kitchen(recording)) = open("mechanics", 2) else { panic!() };
    assert_eq!(scores, [405, 105, 130]);
    let frame = recording.at(700.0).later;
    let mut teams: Vec<_> = frame.chefs.iter().map(|chef| chef.id.team().0).collect();
    teams.sort_unstable();
    assert_eq!(teams, [0, 0, 0, 0, 1, 1, 1, 2]);
    let mechanics = frame.mechanics;
    assert_eq!(
        (
            mechanics.terrain.phase,
            mechanics.gangplanks.len(),
            mechanics.chariots.len(),
            mechanics.geese.len()
        ),
        (1, 3, 1, 1)
    );
    let events = census(recording.events(0.0, recording.length().into()));
    assert!(
        ["Chopped", "Crashed", "Dashed", "Sank", "Shifted", "Swung"]
            .iter()
            .all(|kind| events.contains(kind)),
        "{events}"
    );
}

#[test]
fn a_duel_of_the_cursus_keeps_its_rival() {
    assert_eq!(open("cursus", 2).0, [100, 25]);
    let summary = Replay::read(&sample_of("cursus", 2)).unwrap().summary;
    assert_eq!(summary.rival.as_deref(), Some("cat_lady"));
}
