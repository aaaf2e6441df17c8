//! What holds of the mechanics whatever is pressed, and what a map may ask of them.

use std::collections::HashMap;

use circenses::{
    bots::BotLevel,
    content::{CELL, Cell, Content, TICKS_PER_SECOND},
    feed::{
        Viewer,
        kitchen::{KitchenRecording, KitchenWriter, RulesSource},
    },
    seats::SeatId,
    sim::kitchen::*,
};
use proptest::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    properties::{mash, seeded},
    support::*,
};

fn everything() -> Rules {
    rules("all", &[("maps/all.ron", EVERY_MECHANIC)])
}

/// The map of every mechanic with eight chefs in uneven teams, and every button mashed.
fn mashed(seed: u64, mut check: impl FnMut(&mut Kitchen, &ChefCommands)) {
    let chefs = SeatId::deal(&[4, 1, 2, 1]).unwrap();
    let mut kitchen = Kitchen::new(Setup { chefs, ..setup(&rules_of(EVERY_MECHANIC), 40, seed) });
    let (mut dice, mut commands) =
        (Xoshiro256PlusPlus::seed_from_u64(seed), ChefCommands::default());
    while !kitchen.clock().is_over() {
        mash(&mut commands, &mut dice);
        check(&mut kitchen, &commands);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn nobody_is_ever_in_a_wall_or_in_another_chef_and_nothing_lies_in_water(seed: u64) {
        mashed(seed, |kitchen, commands| {
            kitchen.step(commands);
            let frame = kitchen.frame();
            let ground = frame.ground(kitchen.rules());
            for chef in &frame.chefs {
                let has_room = has_room_at(chef.body.position, ground, frame.positions_besides(chef.id));
                assert!(has_room, "{chef:?} at {}", frame.clock.now);
            }
            assert!(frame.lying.iter().all(|lying| !ground.is_deep(lying.cell)));
        });
    }

    #[test]
    fn every_blow_fall_and_theft_was_warned_of_for_a_second_and_a_half(seed: u64) {
        // For each cell, when each present threat to it was first shown.
        let mut warned: HashMap<(Cell, u8), u32> = HashMap::new();
        let mut blows = 0;
        mashed(seed, |kitchen, commands| {
            let (events, frame) = (kitchen.step(commands), kitchen.frame());
            for event in events {
                let (KitchenEvent::Struck { cell, .. } | KitchenEvent::Swept { cell, .. } | KitchenEvent::Stole { cell, .. } | KitchenEvent::Swung { cell, is_down: false }) = event else { continue };
                let near = warned.iter().filter(|((marked, _), _)| marked.steps_to(cell) <= 1);
                let notice = near.map(|(_, since)| frame.clock.now - since).max();
                assert!(notice >= Some(TICKS_PER_SECOND * 3 / 2), "{event:?} at {}: {notice:?}", frame.clock.now);
                blows += 1;
            }
            let shown = frame.threats(kitchen.rules()).map(|threat| (threat.cell, threat.peril as u8));
            warned = shown.map(|key| (key, *warned.get(&key).unwrap_or(&frame.clock.now))).collect();
        });
        assert!(blows > 0);
    }
}

#[test]
fn skipping_idle_timers_changes_nothing_and_a_feed_shows_every_frame() {
    let rules = everything();
    let setup = Setup { chefs: SeatId::deal(&[3, 3, 1, 1]).unwrap(), ..setup(&rules, 120, 2) };
    let seats: Vec<_> = setup.chefs.iter().map(|&chef| (chef, BotLevel::Hard)).collect();
    let (mut quick, mut thorough) = (Kitchen::new(setup.clone()), Kitchen::new(setup));
    let mut frames = vec![quick.frame()];
    let mut bots = circenses::bots::kitchen::KitchenBots::new(&seats, &frames[0], &rules, 2);
    let mut writer = KitchenWriter::new(Viewer::Everything, &RulesSource::of(&rules), &Vec::new());
    writer.push(&frames[0], &[]);
    while !quick.clock().is_over() {
        let (mut frame, mut commands) = (frames.last().unwrap().clone(), ChefCommands::default());
        bots.command(&frame, &rules, &mut commands);
        thorough.reload(rules.clone());
        let events = quick.step(&commands);
        assert_eq!(events, thorough.step(&commands));
        quick.update(&mut frame);
        assert_eq!(frame, thorough.frame());
        writer.push(&frame, &events);
        frames.push(frame);
    }
    assert_eq!(quick.checksum(), thorough.checksum());

    let recording = KitchenRecording::read(writer.finish(), &rules.content).unwrap();
    for frame in frames.iter().step_by(37) {
        assert_eq!(&recording.at(frame.clock.now.into()).earlier, frame);
    }
}

#[test]
fn extra_chefs_start_beside_their_team_on_every_map() {
    let content = std::sync::Arc::new(Content::built_in());
    for map in content.lobby_maps() {
        for sizes in [&[8][..], &[4, 4], &[1, 1], &[5, 2, 1]] {
            let chefs = SeatId::deal(sizes).unwrap();
            let rules = Rules::new(content.clone(), map.clone());
            let frame = Kitchen::new(Setup { chefs, ..setup(&rules, 1, 0) }).frame();
            for (score, &size) in frame.scores.iter().zip(sizes) {
                let team: Vec<_> =
                    frame.chefs.iter().filter(|chef| chef.id.team() == score.team).collect();
                assert_eq!(team.len(), size, "on {}", map.id);
                for chef in team {
                    let starts = map.starts[score.team.index()].iter();
                    assert!(
                        starts
                            .map(|start| (start.centre() - chef.body.position).abs().max_element())
                            .min()
                            <= Some(2 * CELL)
                    );
                    assert!(has_room_at(
                        chef.body.position,
                        frame.ground(&rules),
                        frame.positions_besides(chef.id)
                    ));
                }
            }
        }
    }
}

#[test]
fn a_mechanic_that_cannot_work_is_refused_at_its_cell() {
    let content = Content::built_in();
    for (from, to, expected) in [
        ("..!..O..q", "..!.....q", "a passage has two ends; found 1"),
        ("1.1...(...2", "1.1.......2", "there is no `Gangplank(1)` for this to lower"),
        ("Phased([Floor, Wall])", "Phased([Floor, Stove])", "a phase can bring only"),
        ("Phased([Floor, Wall])", "Phased([Floor, Wall, Floor])", "tiles for 3 phases"),
        ("Channel(East)", "Channel(NorthEast)", "expected North, East, South or West"),
        ("party: true", "mechanics: (warning_seconds: 1)", "1.5"),
        ("party: true", r#"look: "bath""#, "did you mean `baths`"),
        (
            "party: true",
            r#"scenery: [(show: "baths/colum", at: (1, 1))]"#,
            "did you mean `baths/column`",
        ),
    ] {
        let faults =
            content.read_map("own", replaced(EVERY_MECHANIC, from, to).as_bytes()).unwrap_err();
        let said = faults[0].to_string();
        assert!(said.starts_with("maps/own.ron:") && said.contains(expected), "{said}");
    }
}
