//! Bots that work together, on the party maps and in kitchens that they have never seen.

use std::{collections::HashSet, sync::Arc};

use circenses::{
    bots::BotLevel,
    content::{Cell, Content, Direction, TICKS_PER_SECOND, Tile},
    matches::KitchenMatch,
    seats::{SeatId, TeamId},
    sim::kitchen::*,
};
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};

use crate::support::*;

const PERSON: SeatId = SeatId(0);
const BOT: SeatId = SeatId(1);
const COUNTER: [&str; 5] =
    ["###########", "#t.1.T.1.S#", "#e...T....@", "#B...T...S#", "###########"];

fn map_of(menu: &str, rows: &[impl AsRef<str>]) -> String {
    let grid: Vec<&str> = rows.iter().map(AsRef::as_ref).collect();
    format!(
        r##"(format: 1, party: true, pace: (restock_seconds: 2), menu: [{menu}], grid: {grid:?}, legend: {{
            ".": Floor, "#": Wall, "T": Table, "S": Stove, "K": Board, "B": Bin, "@": ServingPoint, "1": Start(1),
            "~": Water, ",": Wet, ":": Rockfall, "=": Gangplank(1), "_": Plate(1),
            "t": FoodPoint(["tomato"]), "e": FoodPoint(["egg"]), "o": FoodPoint(["potato"]),
            "f": FoodPoint(["fish"]), "q": FoodPoint(["cheese"]), "h": FoodPoint(["herbs"])}})"##
    )
}

fn one_team(rules: &Rules, size: usize, seconds: u32) -> Setup {
    Setup { chefs: SeatId::deal(&[size]).unwrap(), ..setup(rules, seconds, 0) }
}

fn played(setup: Setup, level: BotLevel) -> (KitchenMatch, Vec<KitchenEvent>) {
    let mut kitchen_match = all_bots(setup, level);
    let events = play_out(&mut kitchen_match);
    (kitchen_match, events)
}

#[test]
fn bots_cook_across_a_counter_round_a_ring_and_through_three_rooms() {
    let ring = ["##S#S####", "#1......#", "e.TTTTT.@", "#......1#", "###t#####"];
    let three_rooms = ["#########", "t1#.1.T1@", "e.T...#.#", "####S####"];
    for (rows, size) in [(&COUNTER[..], 2), (&ring, 2), (&ring, 4), (&three_rooms, 3)] {
        for level in [BotLevel::Normal, BotLevel::Hard] {
            let rules = rules_of(&map_of(r#""tomato_and_egg""#, rows));
            let (ended, _) = played(one_team(&rules, size, 120), level);
            let (served, drought) = (ended.frame().scores[0].served, ended.longest_drought());
            assert!(
                served >= 4 && drought <= 15 * TICKS_PER_SECOND,
                "{rows:?} {level:?}: {served}, {drought}"
            );
        }
    }
}

/// A ring, a winding corridor, two or three rooms, or clutter, with its stations anywhere. Returns the chefs too.
fn random_kitchen(seed: u64) -> (String, usize) {
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let (width, height) = (dice.random_range(4..=13_usize), dice.random_range(4..=9_usize));
    let (gap, divider) = ([1, width - 2], *['T', 'T', '~'].choose(dice).unwrap());
    let mut sign = |x: usize, y: usize| match seed % 5 {
        _ if x.is_multiple_of(width - 1) || y.is_multiple_of(height - 1) => '#',
        0 if (2..width - 2).contains(&x) && (2..height - 2).contains(&y) => 'T',
        1 if y.is_multiple_of(2) && y < height - 2 && x != gap[y / 2 % 2] => {
            *['#', 'T'].choose(dice).unwrap()
        }
        2 if x == width / 2 => *[divider, divider, divider, '#'].choose(dice).unwrap(),
        3 if x == width / 3 || x == 2 * width / 3 => divider,
        4 if dice.random_bool(0.3) => *['#', 'T', 'T', '~', ',', ':'].choose(dice).unwrap(),
        _ => '.',
    };
    let mut rows: Vec<Vec<char>> =
        (0..height).map(|y| (0..width).map(|x| sign(x, y)).collect()).collect();
    let mut cells: Vec<_> = (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).collect();
    cells.shuffle(dice);
    let floor: Vec<_> = cells.iter().copied().filter(|&(x, y)| rows[y][x] == '.').collect();
    let is_by_floor =
        |&(x, y): &(usize, usize)| floor.iter().any(|&(a, b)| a.abs_diff(x) + b.abs_diff(y) == 1);
    let sides: Vec<_> =
        cells.into_iter().filter(|&(x, y)| "#T".contains(rows[y][x])).filter(is_by_floor).collect();
    let menus = [
        (r#""tomato_and_egg""#, "teS@SB"),
        (r#""fries""#, "toS@B"),
        (r#""patina""#, "feKS@"),
        (r#""moretum", "tomato_and_egg""#, "teqhKS@"),
    ];
    let (&(menu, stations), chefs) =
        (menus.choose(dice).unwrap(), dice.random_range(1..=4).min(floor.len()));
    for ((x, y), sign) in
        sides.into_iter().zip(stations.chars()).chain(floor.into_iter().zip(vec!['1'; chefs]))
    {
        rows[y][x] = sign;
    }
    (map_of(menu, &rows.into_iter().map(String::from_iter).collect::<Vec<_>>()), chefs)
}

#[test]
fn bots_cook_in_hundreds_of_random_kitchens() {
    let (content, mut accepted, mut barren) = (Arc::new(Content::built_in()), 0, Vec::new());
    for seed in 0..450 {
        let (text, chefs) = random_kitchen(seed);
        let Some(map) = content
            .read_map("own", text.as_bytes())
            .ok()
            .filter(|map| content.unsupplied_teams(map).is_empty())
        else {
            continue;
        };
        let level = [BotLevel::Normal, BotLevel::Hard][seed as usize / 5 % 2];
        let mut kitchen_match =
            all_bots(one_team(&Rules::new(content.clone(), map.into()), chefs, 120), level);
        let has_served_two = |frame: &Frame| frame.scores[0].served >= 2;
        while !has_served_two(kitchen_match.frame()) && !kitchen_match.frame().clock.is_over() {
            kitchen_match.step(ChefCommands::default());
        }
        accepted += 1;
        barren.extend(
            (!has_served_two(kitchen_match.frame()))
                .then(|| format!("{seed}, {level:?}: {}", text.lines().next().unwrap())),
        );
    }
    assert!(accepted >= 300, "{accepted}");
    assert!(barren.is_empty(), "{}", barren.join("\n"));
}

#[test]
fn on_every_party_map_every_team_keeps_cooking_and_uses_what_is_there() {
    let content = Arc::new(Content::built_in());
    let maps: Vec<_> = content.lobby_maps().filter(|map| map.is_party).collect();
    assert_eq!(maps.len(), 12);
    let mut seen = HashSet::new();
    for map in maps {
        let rules = Rules::new(content.clone(), map.clone());
        let (ended, events) = played(setup(&rules, 180, 1), BotLevel::Hard);
        let least = ended.frame().scores.iter().map(|score| score.served).min();
        assert!(
            least >= Some(10) && ended.longest_drought() <= 30 * TICKS_PER_SECOND,
            "{}: {least:?}",
            map.id
        );
        seen.extend(events.into_iter().filter_map(|event| match event {
            KitchenEvent::Took { cell, .. } if map.layout.flow(cell, false).is_some() => {
                Some("channel")
            }
            KitchenEvent::Pulled { cell, .. } if map.layout.tile(cell) == Tile::Sluice => {
                Some("sluice")
            }
            KitchenEvent::Pulled { .. } => Some("lever"),
            KitchenEvent::Pressed { .. } => Some("plate"),
            KitchenEvent::Jumped { from, .. } if map.layout.exit(from) != from => Some("passage"),
            KitchenEvent::Prepared { .. } => Some("board"),
            KitchenEvent::Shooed { .. } => Some("goose"),
            KitchenEvent::Dashed { .. } => Some("dash"),
            _ => None,
        }));
    }
    assert_eq!(
        seen,
        ["channel", "sluice", "lever", "plate", "passage", "board", "goose", "dash"].into()
    );
}

#[test]
fn a_drought_is_counted_where_bots_get_nowhere() {
    // Alone on the side of the stalls, a bot cannot reach a stove to light it.
    let rules = rules_of(&map_of(r#""tomato_and_egg""#, &COUNTER));
    let (ended, _) = played(one_team(&rules, 1, 90), BotLevel::Normal);
    assert_eq!(
        (ended.frame().scores[0].served, ended.longest_drought()),
        (0, 60 * TICKS_PER_SECOND)
    );
}

fn with_a_person(rules: &Rules, person: Cell, bot: Cell) -> KitchenMatch {
    let mut kitchen = Kitchen::new(one_team(rules, 2, 60));
    for (chef, cell) in [(PERSON, person), (BOT, bot)] {
        kitchen.stage(Staging::Stand { chef, position: cell.centre() });
    }
    KitchenMatch::resume(kitchen, vec![(BOT, BotLevel::Normal)], 0)
}

#[test]
fn a_bot_supplies_a_person_across_a_counter_and_cooks_what_a_person_hands_over() {
    let walled =
        COUNTER.map(|row| row.replace("1.S", "1#S").replace("..S", ".#S").replace("...S", "..#S"));
    let rules = rules_of(&map_of(r#""tomato_and_egg""#, &walled));
    let parts = ["tomato", "egg"].map(|name| food(&rules, name));
    let (pantry, range) = (Cell::new(3, 1), Cell::new(7, 1));

    let mut supplied = with_a_person(&rules, range, pantry);
    play_out(&mut supplied);
    let frame = supplied.frame();
    let beyond =
        frame.lying.iter().filter(|lying| lying.cell.x >= 5).filter_map(|lying| lying.thing.food());
    let beyond: Vec<_> = beyond.chain(frame.chef(PERSON).unwrap().hands.food).collect();
    assert!(parts.iter().all(|part| beyond.contains(part)) && beyond.len() <= 4, "{beyond:?}");

    let mut cooking = with_a_person(&rules, Cell::new(4, 2), range);
    for (part, way) in parts.into_iter().zip([Direction::East, Direction::SouthEast]) {
        cooking.stage(Staging::Hold { chef: PERSON, thing: Thing::Food(part) });
        let mut commands = ChefCommands::default();
        commands[PERSON] = ChefCommand::act(way, Action::Put(Slot::Food));
        cooking.step(commands);
    }
    play_out(&mut cooking);
    assert_eq!(cooking.frame().scores[0].served, 1);
}

#[test]
fn a_bot_holds_a_plate_for_a_person_at_the_gangplank() {
    let rules =
        rules_of(&map_of(r#""tomato_and_egg""#, &["##S####", "t1..=1e", "@._.~.#", "#######"]));
    let mut kitchen_match = with_a_person(&rules, Cell::new(5, 1), Cell::new(1, 1));
    (0..2 * TICKS_PER_SECOND).for_each(|_| _ = kitchen_match.step(ChefCommands::default()));
    assert!(kitchen_match.frame().gangplank(1).unwrap().is_held);
}

#[test]
fn a_bot_cooks_first_whichever_dish_is_pointed_at() {
    let rules = rules("forum", &[]);
    for dish in rules.map.dishes() {
        let mut kitchen_match =
            KitchenMatch::new(one_team(&rules, 2, 90), vec![(BOT, BotLevel::Easy)]);
        kitchen_match.stage(Staging::Order { dish });
        kitchen_match.ask_for(TeamId(0), Some(dish));
        let first = play_out(&mut kitchen_match).into_iter().find_map(|event| match event {
            KitchenEvent::Served { dish, .. } => Some(dish),
            _ => None,
        });
        assert_eq!(first, Some(dish));
    }
}

#[test]
fn a_part_that_lies_out_of_reach_is_not_counted_on() {
    let rules = rules_of(&map_of(r#""patina""#, &["#feKS#..", "@1.1.~..", "######..", "########"]));
    let mut kitchen_match = all_bots(one_team(&rules, 1, 50), BotLevel::Normal);
    kitchen_match
        .stage(Staging::Lay { thing: Thing::Food(food(&rules, "fillet")), cell: Cell::new(7, 1) });
    play_out(&mut kitchen_match);
    assert!(kitchen_match.frame().scores[0].served >= 1);
}
