//! What a bot is given, and that it acts on nothing else.

use circenses::{
    bots::{BotLevel, kitchen::KitchenBots},
    content::{Cell, Item, Talent},
    seats::SeatId,
    sim::kitchen::*,
};

use crate::support::*;

fn cells_in(frame: &Frame) -> Vec<Cell> {
    let Frame {
        clock: _,
        scores: _,
        orders: _,
        chefs,
        stoves,
        holds,
        food_points,
        lying,
        flights,
        glue,
        traps,
        mechanics,
    } = frame;
    let mut cells: Vec<Cell> = chefs.iter().map(|chef| chef.body.cell()).collect();
    cells.extend(stoves.iter().map(|stove| stove.cell));
    cells.extend(holds.iter().map(|hold| hold.cell));
    cells.extend(food_points.iter().map(|point| point.cell));
    cells.extend(lying.iter().map(|lying| lying.cell));
    cells.extend(flights.iter().map(|flight| Cell::containing(flight.trajectory.position())));
    cells.extend(glue.iter().map(|patch| patch.centre));
    cells.extend(mechanics.boards.iter().map(|board| board.cell));
    cells.extend(mechanics.rocks.iter().map(|rock| rock.cell));
    cells.extend(mechanics.geese.iter().map(|goose| goose.to));
    cells.extend(traps.iter().map(|trap| trap.cell));
    cells
}

#[test]
fn a_view_holds_everything_in_sight_but_rivals_traps_and_nothing_beyond() {
    let rules = Rules { has_house_rules: true, ..rules("classic", &[]) };
    let mut kitchen_match =
        all_bots(Setup { talents: [Talent::Lucky; 8], ..setup(&rules, 400, 1) }, BotLevel::Normal);
    let mut hidden_traps = 0;
    while !kitchen_match.frame().clock.is_over() {
        kitchen_match.step(ChefCommands::default());
        let frame = kitchen_match.frame();
        for chef in frame.chefs.iter().filter(|_| frame.clock.now.is_multiple_of(30)) {
            let radius = if chef.hands.item == Some(Item::Telescope) { 13 } else { 9 };
            let is_in_sight =
                |cell: &Cell| chef.body.cell().to(*cell).abs().max_element() <= radius;
            let mut public = frame.clone();
            public.traps.retain(|trap| trap.by.team() == chef.id.team());
            hidden_traps += frame
                .traps
                .iter()
                .filter(|trap| is_in_sight(&trap.cell) && !public.traps.contains(trap))
                .count();

            let view = frame.seen_by(&[chef.id]);
            assert_eq!(
                cells_in(&view),
                cells_in(&public).into_iter().filter(is_in_sight).collect::<Vec<_>>()
            );
            assert_eq!((&view.orders, &view.scores), (&frame.orders, &frame.scores));
        }
    }
    assert!(hidden_traps > 0);
}

#[test]
fn a_bots_commands_do_not_depend_on_what_it_cannot_see() {
    let rules = rules("classic", &[]);
    let (me, seats) = (SeatId(0), [(SeatId(0), BotLevel::Normal)]);
    let mut kitchen = Kitchen::new(setup(&rules, 120, 4));
    let mut frame = kitchen.frame();
    let mut told_all = KitchenBots::new(&seats, &frame, &rules, 4);
    let mut told_less = KitchenBots::new(&seats, &frame.seen_by(&[me]), &rules, 4);
    while !frame.clock.is_over() {
        let (mut commands, mut others) = Default::default();
        told_all.command(&frame, &rules, &mut commands);
        told_less.command(&frame.seen_by(&[me]), &rules, &mut others);
        assert_eq!(commands, others);
        kitchen.step(&commands);
        frame = kitchen.frame();
    }
    assert!(frame.scores[0].served > 0);
}
