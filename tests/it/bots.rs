//! How the kitchen's bots play.

use circenses::{
    bots::BotLevel,
    content::{Cell, Direction},
    session::Contest,
    sim::kitchen::*,
};

use crate::support::*;

const BOT: ChefId = ChefId(1);
const PERSON: ChefId = ChefId(0);

/// One team by itself, on a map whose only orders are for `dish`.
fn one_team(dish: &str, recipes: &str, bots: &[ChefId]) -> (Vec<KitchenEvent>, Rules) {
    let map = edited("maps/classic.ron", "legend:", &format!("menu: [\"{dish}\"], legend:"));
    let rules = rules("classic", &[("maps/classic.ron", &map), (RECIPES, recipes)]);
    let setup = Setup { chefs: bots.to_vec(), ..setup(&rules, 300, 5) };
    (play_out(&mut all_bots(setup, BotLevel::Normal)), rules)
}

fn served(events: &[KitchenEvent]) -> usize {
    events.iter().filter(|event| matches!(event, KitchenEvent::Served { .. })).count()
}

#[test]
fn a_bot_alone_can_cook_every_dish() {
    let book = circenses::content::Content::built_in().cookbook;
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
    let recipes = built_in(RECIPES);
    let (alone, together) = (
        one_team("hamburger", &recipes, &[BOT]).0,
        one_team("hamburger", &recipes, &[PERSON, BOT]).0,
    );
    assert!(
        served(&together) * 2 >= served(&alone) * 3,
        "{} and {}",
        served(&together),
        served(&alone)
    );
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

    let mut contest = Contest::resume(kitchen, vec![(BOT, BotLevel::Normal)], 0);
    play_out(&mut contest);
    assert_eq!(contest.frame().kinds(stove), [pork, food(&rules, "lettuce")].into());
    assert_eq!(contest.frame().stove(stove).unwrap().pot, None);
}

/// A one-cell corridor joins the stalls to the stoves. Seats other than the bots' stand still.
fn through_a_corridor(chefs: &[u8], bots: &[u8]) -> Contest {
    let map = r##"(format: 1, menu: ["tomato_and_egg"], pace: (restock_seconds: 1, order_every_seconds: 4),
        legend: {".": Floor, "#": Wall, "S": Stove, "@": ServingPoint, "t": FoodPoint(["tomato"]), "e": FoodPoint(["egg"]),
            "1": Start(1), "2": Start(2), "3": Start(3), "4": Start(4)},
        grid: ["...######1.S", "t..######..S", "...######..S", "......3.....", "...######..@", "e..######..S",
               "...######2.S", "434######12S"])"##;
    let rules = rules("lane", &[("maps/lane.ron", map)]);
    let setup =
        Setup { chefs: chefs.iter().copied().map(ChefId).collect(), ..setup(&rules, 120, 0) };
    let mut contest =
        Contest::new(setup, bots.iter().map(|&seat| (ChefId(seat), BotLevel::Normal)).collect());
    play_out(&mut contest);
    contest
}

#[test]
fn bots_that_meet_in_a_corridor_or_find_a_person_in_it_get_by_within_two_seconds() {
    for contest in [through_a_corridor(&[0, 2], &[0, 2]), through_a_corridor(&[0, 4], &[0])] {
        assert!(contest.frame().scores[0].served >= 3);
        assert!((30..=120).contains(&contest.longest_stall()), "{} ticks", contest.longest_stall());
    }
}
