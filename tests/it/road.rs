//! The campaign: its kitchens, their stars and tips, and the progress that is kept.

use std::{
    collections::BTreeSet,
    fs,
    sync::{Arc, LazyLock},
};

use circenses::{
    bots::BotLevel::{self, Easy, Hard, Idle, Normal},
    content::{Campaign, Cell, Content, Direction, Leg, TICKS_PER_SECOND},
    matches::{KitchenMatch, bots_score, party_of},
    people::Name,
    seats::SeatId,
    sim::{
        kitchen::*,
        road::{Lock, Progress},
    },
    storage::{ProgressStore, Run},
};
use proptest::prelude::*;
use rayon::prelude::*;
use serde_json::json;

use crate::{
    cli::{circenses, json_of, stderr_of},
    properties::seeded,
    support::*,
};

pub const PROGRESS: &str = include_str!("../data/progress-format-1.ron");
pub const CAMPAIGNS: &str = "assets/campaigns.ron";

fn rome() -> Campaign {
    Content::built_in().campaigns[0].clone()
}

fn with_stars(stars: &[(&str, u32)]) -> Progress {
    let mut progress = Progress::default();
    stars.iter().for_each(|&(map, stars)| progress.note(map, 2, 100, stars));
    progress
}

fn rules_in(content: &Arc<Content>, leg: Leg) -> Rules {
    Rules::new(content.clone(), content.maps[leg.map].clone())
}

/// `scripts/road-balance` tries every size in every kitchen.
#[test]
fn each_level_of_bots_earns_its_stars_in_every_kitchen() {
    let (content, rome) = (Arc::new(Content::built_in()), rome());
    let legs: Vec<Leg> = rome.legs().collect();
    let earned = |level: BotLevel| -> Vec<u32> {
        let play = |(index, &leg): (usize, &Leg)| {
            let (rules, chefs) = (rules_in(&content, leg), [2, 4, 2, 8, 2][index % 5]);
            let stars = rules.map.stars.clone().unwrap();
            stars.earned(chefs, bots_score(Setup::plain(rules, party_of(chefs), 0), level))
        };
        legs.par_iter().enumerate().map(play).collect()
    };
    assert_eq!((earned(Hard), earned(Idle)), (vec![3; 28], vec![0; 28]));
    let (normal, easy) = (earned(Normal), earned(Easy));
    assert!(!normal.contains(&0), "{normal:?}");
    assert!(!easy[..4].contains(&0), "{easy:?}");
    assert!(easy.iter().filter(|&&stars| stars == 3).count() < 7, "{easy:?}");
}

/// Two who never pass are taken as two matches of one chef, from each start, with every order and stove to themselves.
/// With `--nocapture`, it prints the figures of `docs/measurements.md`.
#[test]
fn passing_is_worth_half_as_much_again_in_ten_kitchens() {
    let (content, rome) = (Arc::new(Content::built_in()), rome());
    let gains = |&leg: &Leg| {
        let pair = Setup::plain(rules_in(&content, leg), party_of(2), 0);
        let alone = |position| {
            let chef = SeatId(0);
            let setup = Setup { chefs: vec![chef], ..pair.clone() };
            let mut kitchen_match = all_bots(setup, Hard);
            kitchen_match.stage(Staging::Stand { chef, position });
            kitchen_match.play_out();
            kitchen_match.frame().scores[0].points
        };
        let starts = Kitchen::new(pair.clone()).frame().chefs;
        let apart: i32 = starts.iter().map(|chef| alone(chef.body.position)).sum();
        let passing = bots_score(pair, Hard);
        println!("{}: {passing} to {apart}", leg.map);
        2 * passing >= 3 * apart
    };
    let count = rome.legs().collect::<Vec<_>>().par_iter().filter(|leg| gains(leg)).count();
    assert!(count >= 10, "{count}");
}

#[test]
fn seven_stops_have_four_short_kitchens_each_and_end_on_one_with_phases() {
    let (content, rome) = (Content::built_in(), rome());
    assert_eq!(rome.stops.iter().map(|stop| stop.kitchens.len()).collect::<Vec<_>>(), [4; 7]);
    for leg in rome.legs() {
        let map = &content.maps[leg.map];
        assert!((120..=240).contains(&(map.pace.match_length / TICKS_PER_SECOND)), "{}", leg.map);
        assert!(map.has_tips && (leg.index < 3 || map.layouts().count() > 1), "{}", leg.map);
        assert!(content.text.contains(&format!("stop-{}-story", leg.stop.id)));
        assert!(content.lobby_maps().all(|other| other.id != map.id));
    }
    let names: BTreeSet<_> = rome.legs().map(|leg| content.text.title("map", leg.map)).collect();
    assert_eq!(names.len(), 28);
}

#[test]
fn the_road_passes_every_kitchen_in_order() {
    let (rome, mut before) = (rome(), 0.0);
    for leg in rome.legs() {
        let road = rome.road_to(leg.at);
        let length: f32 = road.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
        assert!(length > before && road.last().unwrap().distance(leg.at) < 12.0, "{}", leg.map);
        before = length;
    }
}

#[test]
fn a_size_with_no_row_of_stars_lies_between_its_neighbours() {
    let map = replaced(CORRIDOR, "menu:", "stars: {2: (10, 20, 30), 6: (50, 100, 150)}, menu:");
    let stars = rules_of(&map).map.stars.clone().unwrap();
    assert_eq!(
        [1, 3, 8].map(|chefs| stars.thresholds(chefs)),
        [[10, 20, 30], [20, 40, 60], [50, 100, 150]]
    );
    assert_eq!([9, 10, 29, 30].map(|score| stars.earned(2, score)), [0, 1, 2, 3]);
}

/// The corridor's chef stands over the serving point, with two dishes on the menu.
struct Counter(KitchenMatch);

impl Counter {
    fn new(has_tips: bool) -> Self {
        let map = replaced(CORRIDOR, "opening_orders: 1", "opening_orders: 0");
        let map = replaced(&map, "order_every_seconds: 30", "order_every_seconds: 900");
        let rules = rules_of(&replaced(&map, "menu:", &format!("tips: {has_tips}, menu:")));
        let setup = Setup { chefs: vec![SeatId(0)], ..setup(&rules, 600, 0) };
        let mut kitchen_match = KitchenMatch::new(setup, Vec::new());
        let position = Cell::new(6, 1).centre();
        kitchen_match.stage(Staging::Stand { chef: SeatId(0), position });
        Self(kitchen_match)
    }

    fn order(&mut self, dish: &str) {
        self.0.stage(Staging::Order { dish: food(self.0.rules(), dish) });
    }

    /// Returns what it paid, as a percentage of the dish's own score.
    fn serve(&mut self, dish: &str) -> i32 {
        let (dish, before) = (food(self.0.rules(), dish), self.points());
        self.0.stage(Staging::Hold { chef: SeatId(0), thing: Thing::Food(dish) });
        let mut commands = ChefCommands::default();
        commands.0[0] = ChefCommand::act(Direction::South, Action::Serve);
        self.0.step(commands);
        100 * (self.points() - before)
            / self.0.rules().content.cookbook.food(dish).dish.as_ref().unwrap().score
    }

    fn points(&self) -> i32 {
        self.0.frame().scores[0].points
    }
}

#[test]
fn a_streak_raises_the_tips_up_to_a_limit_and_serving_out_of_turn_ends_it() {
    let in_turn = |counter: &mut Counter| {
        counter.order("fries");
        counter.serve("fries")
    };
    let (mut tipped, mut plain) = (Counter::new(true), Counter::new(false));
    assert_eq!([(); 6].map(|()| in_turn(&mut tipped)), [100, 110, 120, 130, 140, 140]);
    assert_eq!([(); 3].map(|()| in_turn(&mut plain)), [100; 3]);
    tipped.order("fries");
    tipped.order("strawberry_sundae");
    assert_eq!([tipped.serve("strawberry_sundae"), tipped.serve("fries")], [100, 100]);
    assert_eq!(in_turn(&mut tipped), 110);
}

#[test]
fn a_lapsed_order_costs_points_and_the_streak_only_with_tips_and_never_makes_a_debt() {
    for (has_tips, dishes, cost) in [(true, 1, 10), (false, 1, 0), (true, 0, 0)] {
        let mut counter = Counter::new(has_tips);
        for _ in 0..dishes {
            counter.order("fries");
            counter.serve("fries");
        }
        let before = counter.points();
        counter.order("fries");
        counter.0.play_out();
        assert_eq!((before - counter.points(), counter.0.frame().scores[0].streak), (cost, 0));
    }
}

#[test]
fn stars_open_the_road_with_room_to_skip_one_kitchen() {
    let rome = rome();
    let locks = |stars: &[(&str, u32)]| with_stars(stars).locks(&rome)[..6].to_vec();
    let (far, short) = (Some(Lock::TooFarAhead), |lacking| Some(Lock::Stars(lacking)));
    assert_eq!(locks(&[]), [None, far, far, far, short(3), short(3)]);
    assert_eq!(locks(&[("forum_1", 1)]), [None, None, None, far, short(2), short(2)]);
    assert_eq!(locks(&[("forum_1", 1), ("forum_3", 2)]), [None, None, None, None, None, far]);
    let unlocked = |stars: &[(&str, u32)]| with_stars(stars).unlocked(&rome).collect::<Vec<_>>();
    assert!(unlocked(&[("forum_1", 3), ("forum_2", 2)]).is_empty());
    assert_eq!(unlocked(&[("forum_1", 3), ("forum_2", 3)]), ["donkey"]);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn whatever_a_pack_takes_out_no_star_is_locked_away_and_two_stars_a_kitchen_reach_the_end(
        kept in prop::array::uniform28(any::<bool>()),
        played in 0..28_usize,
    ) {
        static ROME: LazyLock<Campaign> = LazyLock::new(rome);
        let mut progress = with_stars(&ROME.legs().take(played).map(|leg| (leg.map, 2)).collect::<Vec<_>>());
        let (mut cut, mut kept) = (ROME.clone(), kept.into_iter());
        cut.stops.iter_mut().for_each(|stop| stop.kitchens.retain(|_| kept.next().unwrap()));
        for (index, leg) in cut.legs().enumerate() {
            prop_assert_eq!(progress.locks(&cut)[index], None, "{}", leg.map);
            progress.note(leg.map, 2, 1, 2);
        }
        prop_assert!(progress.stars(&ROME) >= 2 * played as u32);
    }
}

#[test]
fn a_data_folder_changes_a_stop_or_writes_a_campaign_of_its_own() {
    let own = r#"(format: 2, campaigns: {
        "rome": (stops: {"forum": (kitchens: ["forum_2", "mine", "forum_1"])}),
        "gaul": (backdrop: "road/map", stops: {
            "village": (stars: 0, sign: (90, 90), path: [(80, 140), (200, 140)], kitchens: ["mine"]),
        }),
    })"#;
    let library = library(&[(CAMPAIGNS, own), ("maps/mine.ron", &built_in("maps/forum_3.ron"))]);
    let campaign = |id| library.content.campaigns.iter().find(|own| own.id == id).unwrap();
    assert_eq!((campaign("rome").legs().count(), campaign("gaul").legs().count()), (27, 1));
    let progress = with_stars(&[("forum_1", 3), ("forum_3", 2)]);
    assert_eq!(progress.stars(campaign("rome")), 3);
    assert_eq!(progress.locks(campaign("rome"))[..4], [None; 4]);
}

#[test]
fn a_campaign_that_cannot_be_played_is_refused_at_its_line() {
    for (from, to, cause) in [
        (r#""forum_2""#, r#""forum_9""#, "forum_9"),
        (r#""forum_2""#, r#""classic""#, "stars"),
        (r#""donkey": 6"#, r#""donky": 6"#, "donkey"),
    ] {
        let text = edited(CAMPAIGNS, from, to);
        let line = 1 + text.lines().position(|line| line.contains(to)).unwrap();
        let data = data_folder(&[(CAMPAIGNS, &text)]);
        let fault = &json_of(circenses(data.path(), "check"), 1)["errors"][0];
        assert!(
            fault["line"] == line && fault["message"].as_str().unwrap().contains(cause),
            "{fault}"
        );
    }
}

#[test]
fn format_1_opens_however_it_was_saved_and_keeps_kitchens_that_are_gone() {
    for text in [PROGRESS.to_owned(), format!("\u{feff}{}", PROGRESS.replace('\n', "\r\n"))] {
        let folder = data_folder(&[("progress.ron", &text)]);
        ProgressStore::open(folder.path())
            .advance(7, Vec::new(), |own| own.note("forum_1", 2, 9, 0));
        let store = ProgressStore::open(folder.path());
        let [nameless, party] = store.parties() else { panic!("{:?}", store.parties()) };
        assert_eq!(party.names, ["Zoë", "小明"].map(Name::new));
        assert_eq!((party.progress.stars(&rome()), party.progress.stars_in("from_a_pack")), (7, 3));
        assert_eq!(
            (party.progress.best_in("forum_1", 4), party.progress.told.len()),
            (Some(2210), 2)
        );
        assert_eq!(nameless.progress.best_in("forum_1", 2), Some(40));
        let runs: Vec<_> =
            store.runs().iter().map(|run| (run.seed, run.day, run.courses)).collect();
        assert_eq!(runs, [(20820, Some(20820), 6), (u64::MAX, None, 2)]);
    }
}

#[test]
fn two_copies_keep_each_others_stars() {
    let folder = data_folder(&[("progress.ron", PROGRESS)]);
    let [mut one, mut other] = [(); 2].map(|()| ProgressStore::open(folder.path()));
    one.advance(7, Vec::new(), |own| own.note("forum_1", 2, 500, 2));
    other.advance(7, Vec::new(), |own| own.note("forum_2", 2, 300, 1));
    assert_eq!(ProgressStore::open(folder.path()).party(7).unwrap().progress.stars(&rome()), 3);
}

#[test]
fn a_file_that_cannot_be_read_is_left_alone_and_gets_the_new_stars_once_it_is_mended() {
    for broken in [&PROGRESS[..200], &PROGRESS.replace("format: 1", "format: 2")] {
        let folder = data_folder(&[("progress.ron", broken)]);
        let (mut store, path) =
            (ProgressStore::open(folder.path()), folder.path().join("progress.ron"));
        store.advance(7, Vec::new(), |own| own.note("forum_1", 2, 500, 2));
        assert!(store.fault.as_ref().unwrap().to_string().contains("progress.ron"));
        assert_eq!(fs::read_to_string(&path).unwrap(), broken);
        fs::write(&path, PROGRESS).unwrap();
        store.advance(7, Vec::new(), |own| own.note("forum_2", 2, 500, 1));
        let again = ProgressStore::open(folder.path());
        assert_eq!(
            (again.parties().len(), again.party(7).unwrap().progress.stars(&rome())),
            (2, 3)
        );
    }
}

#[test]
fn the_ten_best_runs_are_kept_and_the_ten_best_of_the_latest_day() {
    let folder = data_folder(&[]);
    let mut store = ProgressStore::open(folder.path());
    let run = |id: u32, day| Run {
        id,
        seed: 0,
        day,
        courses: id as usize,
        points: 0,
        chefs: 2,
        names: Vec::new(),
    };
    store.add_run(run(1, Some(4)));
    store.add_run(run(2, Some(5)));
    (3..15).chain([14]).for_each(|id| store.add_run(run(id, None)));
    let kept: Vec<u32> =
        ProgressStore::open(folder.path()).runs().iter().map(|run| run.id).collect();
    assert_eq!(kept, [14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 2]);
}

#[test]
fn the_command_line_reports_every_kitchen_and_check_lists_only_the_lobbys_maps() {
    let data = data_folder(&[]);
    let report = json_of(circenses(data.path(), "simulate road --chefs 1 --bots idle"), 0);
    let thresholds = Content::built_in().maps["aqueduct_1"].stars.as_ref().unwrap().thresholds(2);
    assert_eq!(report["kitchens"].as_array().unwrap().len(), 28);
    assert_eq!(
        report["kitchens"][4],
        json!({"id": "aqueduct_1", "place": "aqueduct", "score": 0, "stars": 0, "thresholds": thresholds})
    );
    assert_eq!(json_of(circenses(data.path(), "check"), 0)["maps"].as_array().unwrap().len(), 13);
    assert!(stderr_of(circenses(data.path(), "simulate road --campaign rom"), 2).contains("rome"));
}
