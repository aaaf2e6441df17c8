//! How the kitchen's bots play.

use std::collections::{HashMap, HashSet};

use circenses::{
    bots::{BotLevel, kitchen::KitchenBots},
    content::{CELL, Cell, Content, Direction, FoodId, Item, Talent, Tile},
    matches::KitchenMatch,
    seats::SeatId,
    sim::kitchen::*,
};

use crate::support::*;

const BOT: SeatId = SeatId(1);
const PERSON: SeatId = SeatId(0);

/// One team by itself, on the first map that can make `dish`, whose only orders are for that.
fn one_team(dish: &str, recipes: &str, bots: &[SeatId]) -> (Vec<KitchenEvent>, Rules) {
    let menu = format!("(format: 2, menu: [\"{dish}\"])");
    let maps = ["classic", "circus", "island", "capitol"];
    let paths = maps.map(|map| format!("maps/{map}.ron"));
    let files: Vec<_> =
        paths.iter().map(|path| (&**path, &*menu)).chain([(RECIPES, recipes)]).collect();
    let content = library(&files).content;
    let map = maps.into_iter().find(|map| crate::layering::menu(&content, map) == [dish]).unwrap();
    let rules = Rules::new(content.clone(), content.maps[map].clone());
    let setup = Setup { chefs: bots.to_vec(), ..setup(&rules, 300, 5) };
    (play_out(&mut all_bots(setup, BotLevel::Normal)), rules)
}

fn served(events: &[KitchenEvent]) -> usize {
    events.iter().filter(|event| matches!(event, KitchenEvent::Served { .. })).count()
}

#[test]
fn a_bot_alone_can_cook_every_dish() {
    let book = Content::built_in().cookbook;
    for dish in book.dishes().map(|id| &book.food(id).name) {
        assert!(served(&one_team(dish, &built_in(RECIPES), &[BOT]).0) > 0, "{dish}");
    }
}

#[test]
fn a_new_dish_needs_no_code() {
    let dish = r#"dishes: [(id: "trifle", from: ["sponge", "cream", "ambrosia"], cook_seconds: 8, score: 300, order_seconds: 250),"#;
    let step = r#"intermediates: [(id: "sponge", from: ["bread", "apple"], cook_seconds: 8),"#;
    let recipes = replaced(&edited(RECIPES, "dishes: [", dish), "intermediates: [", step);
    let recipes = replaced(&recipes, "ingredients: [", r#"ingredients: ["ambrosia","#);
    let (events, rules) = one_team("trifle", &recipes, &[PERSON, BOT]);
    let trifle = food(&rules, "trifle");
    assert!(
        events
            .iter()
            .any(|event| matches!(event, KitchenEvent::Served { dish, .. } if *dish == trifle))
    );
}

#[test]
fn two_bots_share_the_work() {
    let rules = rules("forum", &[]);
    let play = |chefs: Vec<SeatId>| {
        play_out(&mut all_bots(Setup { chefs, ..setup(&rules, 300, 0) }, BotLevel::Normal))
    };
    let (alone, together) = (play(vec![BOT]), play(vec![PERSON, BOT]));
    assert!(
        served(&together) * 4 >= served(&alone) * 5,
        "{} and {}",
        served(&together),
        served(&alone)
    );

    let mut loaders: HashMap<Cell, HashSet<SeatId>> = HashMap::new();
    let is_loaded_by_both = together.iter().any(|&event| match event {
        KitchenEvent::Put { chef, cell, .. } | KitchenEvent::Landed { chef, cell, .. } => {
            loaders.entry(cell).or_default().insert(chef);
            false
        }
        KitchenEvent::Lit { cell, .. } => {
            loaders.remove(&cell).is_some_and(|chefs| chefs.len() == 2)
        }
        _ => false,
    });
    assert!(is_loaded_by_both);
}

#[test]
fn idle_bots_do_nothing_and_random_ones_do_something() {
    let rules = rules("forum", &[]);
    let takes = |level| {
        let events = play_out(&mut all_bots(setup(&rules, 120, 0), level));
        events.iter().filter(|event| matches!(event, KitchenEvent::Took { .. })).count()
    };
    assert_eq!(takes(BotLevel::Idle), 0);
    assert!(takes(BotLevel::Random) > 0);
}

#[test]
fn a_bot_adds_what_fits_to_a_persons_stove_and_leaves_the_lighting_to_them() {
    let rules = rules("forum", &[]);
    let (stove, pork) = (Cell::new(3, 3), food(&rules, "pork"));
    let mut kitchen = Kitchen::new(Setup { chefs: vec![PERSON, BOT], ..setup(&rules, 90, 0) });
    kitchen.stage(Staging::Order { dish: food(&rules, "barbecue") });
    kitchen.stage(Staging::Hold { chef: PERSON, thing: Thing::Food(pork) });
    let mut commands = ChefCommands::default();
    commands[PERSON] = ChefCommand::act(Direction::SouthWest, Action::Put(Slot::Food));
    kitchen.step(&commands);

    let mut kitchen_match = KitchenMatch::resume(kitchen, vec![(BOT, BotLevel::Normal)], 0);
    play_out(&mut kitchen_match);
    assert_eq!(kitchen_match.frame().kinds(stove), [pork, food(&rules, "lettuce")].into());
    assert_eq!(kitchen_match.frame().stove(stove).unwrap().pot, None);
}

/// A one-cell corridor joins the stalls to the stoves. Seats other than the bots' stand still.
fn through_a_corridor(chefs: &[u8], bots: &[u8]) -> KitchenMatch {
    let map = r##"(format: 1, menu: ["tomato_and_egg"], pace: (restock_seconds: 1, order_every_seconds: 4),
        legend: {".": Floor, "#": Wall, "S": Stove, "@": ServingPoint, "t": FoodPoint(["tomato"]), "e": FoodPoint(["egg"]),
            "1": Start(1), "2": Start(2), "3": Start(3), "4": Start(4)},
        grid: ["...######1.S", "t..######..S", "...######..S", "......3.....", "...######..@", "e..######..S",
               "...######2.S", "434######12S"])"##;
    let rules = rules("lane", &[("maps/lane.ron", map)]);
    let setup =
        Setup { chefs: chefs.iter().copied().map(SeatId).collect(), ..setup(&rules, 120, 0) };
    let mut kitchen_match = KitchenMatch::new(
        setup,
        bots.iter().map(|&seat| (SeatId(seat), BotLevel::Normal)).collect(),
    );
    play_out(&mut kitchen_match);
    kitchen_match
}

#[test]
fn bots_that_meet_in_a_corridor_or_find_a_person_in_it_get_by_within_two_seconds() {
    for kitchen_match in [through_a_corridor(&[0, 2], &[0, 2]), through_a_corridor(&[0, 4], &[0])] {
        assert!(kitchen_match.frame().scores[0].served >= 3);
        assert!(
            (30..=120).contains(&kitchen_match.longest_stall()),
            "{} ticks",
            kitchen_match.longest_stall()
        );
    }
}

/// The events of matches between four `normal` teams, with the talents dealt round.
fn matches(map: &str, seconds: u32, seeds: std::ops::Range<u64>) -> Vec<KitchenEvent> {
    let rules = rules(map, &[]);
    let talents = std::array::from_fn(|seat| {
        [Talent::Lucky, Talent::Cook, Talent::Technician, Talent::Strongman][seat / 2]
    });
    seeds
        .flat_map(|seed| {
            play_out(&mut all_bots(
                Setup { talents, ..setup(&rules, seconds, seed) },
                BotLevel::Normal,
            ))
        })
        .collect()
}

#[test]
fn bots_use_every_item_that_can_be_used_and_make_hot_pot() {
    let events = matches("classic", 600, 0..3);
    let passive = [Item::TigerShoes, Item::Telescope, Item::Breastplate];
    for wanted in Item::ALL.into_iter().filter(|item| !passive.contains(item)) {
        assert!(
            events
                .iter()
                .any(|event| matches!(event, KitchenEvent::Used { item, .. } if *item == wanted)),
            "{wanted:?}"
        );
    }
    let events = [events, matches("banquet", 240, 0..3)].concat();
    let hot_pots = events.iter().filter_map(|event| match event {
        KitchenEvent::Served { dish, .. } => dish.hot_pot_kinds(),
        _ => None,
    });
    assert!(hot_pots.count() >= 3);
}

#[test]
fn bots_throw_to_stoves_off_walls_and_to_each_other() {
    let (events, layout) = (matches("baths", 180, 0..3), &rules("baths", &[]).map.layout.clone());
    let count =
        |is_it: &dyn Fn(&KitchenEvent) -> bool| events.iter().filter(|event| is_it(event)).count();
    assert!(
        count(
            &|event| matches!(event, KitchenEvent::Landed { cell, .. } if layout.tile(*cell) == Tile::Stove)
        ) > 30
    );
    assert!(count(&|event| matches!(event, KitchenEvent::Bounced { .. })) > 10);
    assert!(count(&|event| matches!(event, KitchenEvent::Caught { .. })) > 0);
}

#[test]
fn a_bot_finds_an_ingredient_that_is_far_out_of_its_sight() {
    let row = |start: &str, end: &str| format!("\"{start}{}{end}\",", ".".repeat(40));
    let grid = [row("S1122", "?"), row("@3344", "?"), row(".....", ".").repeat(6)].concat();
    let map = format!(
        r#"(format: 1, menu: ["plum_juice"], grid: [{grid}], legend: {{".": Floor, "S": Stove, "@": ServingPoint,
        "?": FoodPoint([]), "1": Start(1), "2": Start(2), "3": Start(3), "4": Start(4)}})"#
    );
    let rules = rules("field", &[("maps/field.ron", &map)]);
    let mut kitchen_match =
        all_bots(Setup { chefs: vec![BOT], ..setup(&rules, 120, 0) }, BotLevel::Normal);
    assert_eq!(kitchen_match.frame().seen_by(&[BOT]).food_points, []);
    assert!(served(&play_out(&mut kitchen_match)) > 0);
}

/// The person is slow to load a stove, and slow to come back for the pot.
#[test]
fn bots_of_no_team_spoil_a_persons_pot() {
    for (map, seed) in [("forum", 0), ("forum", 1), ("classic", 2)] {
        let rules = Rules { has_house_rules: false, ..rules(map, &[]) };
        let stove = *rules.map.layout.stations(Tile::Stove).first().unwrap();
        let mut kitchen = Kitchen::new(setup(&rules, 300, seed));
        let position = stove.step(Direction::North).centre();
        let bots: Vec<_> = SeatId::all().skip(1).map(|chef| (chef, BotLevel::Normal)).collect();
        let mut bots = KitchenBots::new(&bots, &kitchen.frame(), &rules, seed);
        let mut tick = |kitchen: &mut Kitchen, mut commands: ChefCommands| {
            bots.command(&kitchen.frame(), &rules, &mut commands);
            kitchen.step(&commands);
        };
        // The bots may have jostled the person away from the stove meanwhile.
        let mut step = |kitchen: &mut Kitchen, action: Action, ticks: u32| {
            while kitchen.frame().chefs[1..]
                .iter()
                .any(|bot| (bot.body.position - position).abs().max_element() < CELL)
            {
                assert!(!kitchen.frame().clock.is_over());
                tick(kitchen, ChefCommands::default());
            }
            kitchen.stage(Staging::Stand { chef: PERSON, position });
            let mut commands = ChefCommands::default();
            commands[PERSON] = ChefCommand::act(Direction::South, action);
            for _ in 0..ticks {
                tick(kitchen, std::mem::take(&mut commands));
            }
        };

        for (name, wait) in [("pork", 25 * 60), ("lettuce", 5 * 60)] {
            kitchen.stage(Staging::Hold { chef: PERSON, thing: Thing::Food(food(&rules, name)) });
            step(&mut kitchen, Action::Put(Slot::Food), wait);
        }
        step(&mut kitchen, Action::Light, 24 * 60);
        let frame = kitchen.frame();
        let contents: Option<FoodId> =
            frame.stove(stove).unwrap().pot.map(|pot| pot.contents(frame.clock.now));
        assert_eq!(contents, Some(food(&rules, "barbecue")), "on {map} with seed {seed}");
    }
}

/// `scripts/fairness` measures this over enough matches to judge the scores too.
#[test]
fn on_every_map_every_team_serves_and_no_bot_is_stuck_for_long() {
    for id in Content::built_in().lobby_maps().map(|map| &map.id) {
        let mut kitchen_match = all_bots(setup(&rules(id, &[]), 180, 0), BotLevel::Normal);
        play_out(&mut kitchen_match);
        assert!(kitchen_match.frame().scores.iter().all(|score| score.served > 0), "{id}");
        assert!(kitchen_match.longest_stall() <= 5 * 60, "{id}");
    }
}
