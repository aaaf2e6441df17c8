//! What a learning program observes, and matches that share a `World`.

use circenses::{
    bots::{
        BotLevel,
        kitchen::KitchenBots,
        policy::{CHANNELS, OBSERVATION_BYTES, Observer, SHAPE, legends},
    },
    content::{Cell, Item, Talent},
    seats::SeatId,
    sim::kitchen::{
        Action, ChefCommand, ChefCommands, Frame, Kitchen, Kitchens, Rules, Setup, Staging, Thing,
    },
};

use crate::support::*;

fn observed(frame: &Frame, rules: &Rules, chef: SeatId) -> Vec<u8> {
    let mut bytes = vec![0; OBSERVATION_BYTES];
    Observer::default().observe(frame, rules, &[chef], &mut bytes);
    bytes
}

fn bots(frame: &Frame, rules: &Rules, seed: u64) -> KitchenBots {
    let level = |chef: SeatId| {
        if chef.index().is_multiple_of(2) { BotLevel::Hard } else { BotLevel::Random }
    };
    KitchenBots::new(
        &Vec::from_iter(frame.chefs.iter().map(|chef| (chef.id, level(chef.id)))),
        frame,
        rules,
        seed,
    )
}

#[test]
fn an_observation_holds_nothing_that_its_chef_does_not_see() {
    let short = edited(TUNING, "sight: 9", "sight: 2");
    let foggy = EVERY_MECHANIC.replacen("format: 1,", "format: 1, sight_limits: true,", 1);
    for rules in
        [rules("classic", &[]), rules("mine", &[(TUNING, &short), ("maps/mine.ron", &foggy)])]
    {
        assert!(rules.map.limits_sight);
        let setup = Setup {
            talents: [Talent::Lucky; 8],
            chefs: rules.map.pairs(),
            ..setup(&rules, 120, 2)
        };
        let (chefs, mut kitchen) = (setup.chefs.clone(), Kitchen::new(setup));
        let (mut frame, mut observer) = (kitchen.frame(), Observer::default());
        let (mut bots, mut all) =
            (bots(&frame, &rules, 2), vec![0; chefs.len() * OBSERVATION_BYTES]);
        while !frame.clock.is_over() {
            let mut commands = ChefCommands::default();
            bots.command(&frame, &rules, &mut commands);
            kitchen.step(&commands);
            kitchen.update(&mut frame);
            if frame.clock.now.is_multiple_of(31) {
                observer.observe(&frame, &rules, &chefs, &mut all);
                for (&chef, own) in chefs.iter().zip(all.chunks(OBSERVATION_BYTES)) {
                    assert!(
                        own == observed(&frame.seen_by(&[chef]), &rules, chef),
                        "{chef:?} at {:?}",
                        frame.clock
                    );
                }
            }
        }
    }
}

#[test]
fn a_trap_is_observed_by_its_own_team_alone() {
    let rules = rules("forum", &[]);
    let (layer, mate, rival) = (SeatId(0), SeatId(1), SeatId(2));
    let mut kitchen = Kitchen::new(setup(&rules, 10, 0));
    kitchen.stage(Staging::Stand { chef: rival, position: Cell::new(5, 2).centre() });
    kitchen.stage(Staging::Hold { chef: layer, thing: Thing::Item(Item::Bomb) });
    let mut commands = ChefCommands::default();
    commands[layer] = ChefCommand { action: Some(Action::USE), ..ChefCommand::default() };
    kitchen.step(&commands);

    let frame = kitchen.frame();
    let (_, states) =
        legends(&rules.content.cookbook).into_iter().find(|(kind, _)| *kind == "state").unwrap();
    let channel = CHANNELS.iter().position(|&name| name == "state").unwrap();
    let state_at = |chef: SeatId, column: usize| {
        &*states[usize::from(
            observed(&frame, &rules, chef)[(4 * SHAPE[1] + column) * SHAPE[2] + channel],
        )]
    };
    assert_eq!([state_at(mate, 2), state_at(rival, 3)], ["trap", "none"]);
}

#[test]
fn a_match_among_others_is_the_match_that_it_is_alone_and_so_again_after_a_restart() {
    for rules in [rules("classic", &[]), rules_of(EVERY_MECHANIC)] {
        let setup = |seed| Setup {
            talents: [Talent::Lucky; 8],
            chefs: rules.map.pairs(),
            ..setup(&rules, 45, seed)
        };
        let mut together = Kitchens::new(setup(0), 4);
        for first in [0, 20] {
            let mut alone = Vec::from_iter((first..first + 4).map(|seed| {
                let mut kitchen = Kitchen::new(setup(seed));
                (bots(&kitchen.frame(), &rules, seed), kitchen)
            }));
            while !together.clock().is_over() {
                let commands = Vec::from_iter(alone.iter_mut().map(|(bots, kitchen)| {
                    let mut commands = ChefCommands::default();
                    bots.command(&kitchen.frame(), &rules, &mut commands);
                    kitchen.step(&commands);
                    commands
                }));
                together.step(&commands);
            }
            for (index, (_, kitchen)) in alone.iter_mut().enumerate() {
                assert_eq!(
                    (together.frame(index), together.checksum(index)),
                    (kitchen.frame(), kitchen.checksum())
                );
            }
            together.restart(20);
        }
    }
}
