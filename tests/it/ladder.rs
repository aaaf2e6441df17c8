//! Easy, normal and hard: against each other, and against a beginner.

use std::collections::{HashMap, VecDeque};

use circenses::{
    bots::BotLevel::{self, *},
    content::{CELL, Cell, Content, Direction, FoodId, Talent, Tile},
    matches::KitchenMatch,
    seats::{SeatId, TeamId},
    sim::kitchen::*,
};

use crate::support::*;

pub fn teams(setup: Setup, levels: [BotLevel; 4]) -> KitchenMatch {
    KitchenMatch::new(
        setup,
        SeatId::all().map(|chef| (chef, levels[chef.team().index()])).collect(),
    )
}

fn count(events: &[KitchenEvent], is_it: impl Fn(KitchenEvent) -> bool) -> usize {
    events.iter().filter(|&&event| is_it(event)).count()
}

/// `scripts/kitchen-balance` measures this over enough matches for a figure.
#[test]
fn each_level_scores_a_third_more_than_the_one_below() {
    let rules = rules("classic", &[]);
    for [lower, higher] in [[Easy, Normal], [Normal, Hard]] {
        let mut totals: HashMap<BotLevel, i32> = HashMap::new();
        for seed in 0..4 {
            let mut levels = [lower, lower, higher, higher];
            levels.rotate_left(seed);
            let mut kitchen_match = teams(setup(&rules, 600, seed as u64), levels);
            kitchen_match.play_out();
            for (level, score) in levels.iter().zip(&kitchen_match.frame().scores) {
                *totals.entry(*level).or_default() += score.points;
            }
        }
        assert!(totals[&lower] > 0 && 10 * totals[&higher] >= 13 * totals[&lower], "{totals:?}");
    }
}

#[test]
fn easy_bots_are_slow_but_spoil_nothing_and_lay_no_traps() {
    for id in Content::built_in().lobby_maps().map(|map| &map.id) {
        let mut kitchen_match = all_bots(setup(&rules(id, &[]), 240, 0), Easy);
        let events = play_out(&mut kitchen_match);
        assert!(kitchen_match.frame().scores.iter().all(|score| score.served > 0), "{id}");
        let blunders = count(&events, |event| match event {
            KitchenEvent::Burnt { .. } | KitchenEvent::Emptied { is_dark: true, .. } => true,
            KitchenEvent::Used { item, .. } => item.is_trap(),
            _ => false,
        });
        assert_eq!(blunders, 0, "{id}");
    }
}

#[test]
fn hard_bots_keep_stoves_going_and_their_traps_are_trodden_on() {
    let rules = rules("classic", &[]);
    let mut kitchen_match =
        all_bots(Setup { talents: [Talent::Lucky; 8], ..setup(&rules, 600, 0) }, Hard);
    let (mut events, mut most_pots) = (Vec::new(), 0);
    while !kitchen_match.frame().clock.is_over() {
        events.extend(kitchen_match.step(ChefCommands::default()));
        let pots = kitchen_match.frame().stoves.iter().filter_map(|stove| stove.pot);
        most_pots = most_pots.max(pots.filter(|pot| pot.by.team() == TeamId(0)).count());
    }
    assert!(most_pots >= 3);
    let laid =
        count(&events, |event| matches!(event, KitchenEvent::Used { item, .. } if item.is_trap()));
    let sprung = count(&events, |event| matches!(event, KitchenEvent::Sprung { .. }));
    assert!(laid >= 8 && 2 * sprung > laid, "{sprung} of {laid}");
}

#[test]
fn only_a_hard_bot_takes_a_pot_that_its_owner_has_left_unprotected() {
    for (level, is_taken) in [(Normal, false), (Hard, true)] {
        let map = edited(FORUM, "restock_seconds: 2", "restock_seconds: 3000");
        let rules = rules("forum", &[(FORUM, &map)]);
        let (person, stove) = (SeatId(0), Cell::new(3, 3));
        let mut kitchen =
            Kitchen::new(Setup { chefs: [0, 2, 3].map(SeatId).into(), ..setup(&rules, 35, 0) });
        for name in ["pork", "lettuce"] {
            kitchen.stage(Staging::Lay { thing: Thing::Food(food(&rules, name)), cell: stove });
        }
        (0..4).for_each(|_| kitchen.stage(Staging::Order { dish: food(&rules, "barbecue") }));
        let mut commands = ChefCommands::default();
        commands[person] = ChefCommand::act(Direction::SouthWest, Action::Light);
        kitchen.step(&commands);

        let events = play_out(&mut KitchenMatch::resume(
            kitchen,
            vec![(SeatId(2), level), (SeatId(3), level)],
            0,
        ));
        let thefts = count(
            &events,
            |event| matches!(event, KitchenEvent::Emptied { lit_by, food, .. } if lit_by == person && !food.is_worthless()),
        );
        assert_eq!(thefts, usize::from(is_taken), "{level:?}");
    }
}

#[test]
fn a_strongman_throws_further_than_anybody_else_could() {
    let rules = rules("classic", &[]);
    let talents =
        std::array::from_fn(|seat| if seat < 2 { Talent::Strongman } else { Talent::None });
    let events = play_out(&mut all_bots(Setup { talents, ..setup(&rules, 600, 0) }, Hard));
    let buffed = rules.content.tuning.throws.range + rules.content.items.strength_buff;
    assert!(
        count(
            &events,
            |event| matches!(event, KitchenEvent::Landed { length, .. } if length > buffed)
        ) >= 3
    );
}

#[test]
fn a_bot_of_any_level_rests_its_hands_as_a_person_must() {
    let rules = rules("forum", &[]);
    let mut kitchen_match = all_bots(setup(&rules, 120, 0), Hard);
    let mut last_took = HashMap::new();
    while !kitchen_match.frame().clock.is_over() {
        for event in kitchen_match.step(ChefCommands::default()) {
            if let KitchenEvent::Took { chef, .. }
            | KitchenEvent::Put { chef, .. }
            | KitchenEvent::Lit { chef, .. } = event
            {
                let now = kitchen_match.frame().clock.now;
                assert!(last_took.insert(chef, now).is_none_or(|then| now - then >= 15));
            }
        }
    }
    assert_eq!(last_took.len(), 8);
}

/// Cooks one dish of raw things at a time, never throws, walks no diagonal, and stops to think before every step.
struct Beginner {
    kitchen_match: KitchenMatch,
}

impl Beginner {
    const ME: SeatId = SeatId(0);

    fn me(&self) -> Chef {
        *self.kitchen_match.frame().chef(Self::ME).unwrap()
    }

    /// `None` once the match is over.
    fn tick(&mut self, command: ChefCommand) -> Option<()> {
        let mut commands = ChefCommands::default();
        commands[Self::ME] = command;
        self.kitchen_match.step(commands);
        (!self.kitchen_match.frame().clock.is_over()).then_some(())
    }

    fn pause(&mut self, seconds: f32) -> Option<()> {
        (0..(seconds * 60.0) as u32).try_for_each(|_| self.tick(ChefCommand::default()))
    }

    fn steps_to(&self, goal: Cell) -> HashMap<Cell, u32> {
        let (mut steps, mut queue) = (HashMap::from([(goal, 0)]), VecDeque::from([goal]));
        while let Some(cell) = queue.pop_front() {
            for next in Direction::STRAIGHT.map(|way| cell.step(way)) {
                let layout = self.kitchen_match.frame().layout(self.kitchen_match.rules());
                if layout.is_floor(next) && layout.exit(next) == next && !steps.contains_key(&next)
                {
                    steps.insert(next, steps[&cell] + 1);
                    queue.push_back(next);
                }
            }
        }
        steps
    }

    fn nearest(&self, cells: impl Iterator<Item = Cell>) -> Option<Cell> {
        let distances = cells
            .filter_map(|cell| Some((*self.steps_to(cell).get(&self.me().body.cell())?, cell)));
        distances.min().map(|(_, cell)| cell)
    }

    fn act(&mut self, action: Action, at: Cell) -> Option<()> {
        self.pause(1.5)?;
        let (mut steps, mut phase) =
            (self.steps_to(at), self.kitchen_match.frame().mechanics.terrain.phase);
        loop {
            if std::mem::replace(&mut phase, self.kitchen_match.frame().mechanics.terrain.phase)
                != phase
            {
                steps = self.steps_to(at);
            }
            let here = self.me().body.cell();
            let way = Direction::STRAIGHT
                .into_iter()
                .min_by_key(|&way| steps.get(&here.step(way)).unwrap_or(&999))?;
            if here.step(way) == at {
                return self.tick(ChefCommand::act(way, action));
            }
            // Lines up with the next cell first, so as not to catch on a corner.
            let astray = (here.centre() - self.me().body.position) * way.vector().perp().abs();
            let correction =
                Direction::of(astray).filter(|_| astray.abs().max_element() > CELL / 3);
            self.tick(ChefCommand::walk(correction.unwrap_or(way)))?;
        }
    }

    fn cook_one_dish(&mut self) -> Option<()> {
        self.pause(3.0)?;
        let (rules, frame) = (self.kitchen_match.rules().clone(), self.kitchen_match.frame());
        let book = &rules.content.cookbook;
        let is_simple = |dish: &FoodId| {
            *dish != FoodId::HOT_POT
                && !book.needs_board(*dish)
                && book.parts(*dish).iter().all(|&part| book.is_raw(part))
        };
        let free = frame.stoves.iter().filter(|stove| {
            stove.pot.is_none()
                && frame.kinds(stove.cell).is_empty()
                && frame.may_light(TeamId(0), stove.cell)
        });
        let (Some(dish), Some(stove)) = (
            frame.orders.iter().map(|order| order.dish).rfind(is_simple),
            self.nearest(free.map(|stove| stove.cell)),
        ) else {
            return Some(());
        };
        for &part in book.parts(dish) {
            let points = rules.map.pools.iter().filter(|(_, pool)| pool.contains(&part));
            let point = self.nearest(points.map(|(&cell, _)| cell))?;
            while self.me().hands.food != Some(part) {
                self.act(Action::Take, point)?;
            }
            self.act(Action::Put(Slot::Food), stove)?;
        }
        self.act(Action::Light, stove)?;
        let now = self.kitchen_match.frame().clock.now;
        let wait = self
            .kitchen_match
            .frame()
            .stove(stove)?
            .pot
            .map_or(0, |pot| pot.done_at.saturating_sub(now));
        self.pause(wait as f32 / 60.0)?;
        self.act(Action::EmptyPot, stove)?;
        self.act(
            Action::Serve,
            self.nearest(rules.map.layout.stations(Tile::ServingPoint).iter().copied())?,
        )
    }
}

/// With `--nocapture`, it prints the figures of `docs/measurements.md`.
#[test]
fn a_beginner_wins_some_party_matches_against_easy_teams_and_few_against_normal_ones() {
    let content = Content::built_in();
    let party: Vec<_> =
        content.lobby_maps().filter(|map| map.is_party).map(|map| rules(&map.id, &[])).collect();
    let wins = |mate: BotLevel, rivals: BotLevel, seeds: u64| {
        let matches = party.iter().flat_map(|rules| (0..seeds).map(move |seed| (rules, seed)));
        let won = matches.filter(|&(rules, seed)| {
            let bots =
                SeatId::all().skip(1).map(|chef| (chef, if chef.0 == 1 { mate } else { rivals }));
            let kitchen_match = KitchenMatch::new(
                setup(rules, rules.map.pace.match_length / 60, seed),
                bots.collect(),
            );
            let mut beginner = Beginner { kitchen_match };
            while beginner.cook_one_dish().is_some() {}
            let frame = beginner.kitchen_match.frame();
            assert!(frame.clock.is_over());
            frame.scores[1..].iter().all(|rival| rival.points < frame.scores[0].points)
        });
        let won = won.count();
        println!(
            "with an {mate:?} teammate, against {rivals:?} teams: {won} of {} won",
            party.len() as u64 * seeds
        );
        won
    };
    let [against_easy, against_normal] = [wins(Easy, Easy, 4), wins(Easy, Normal, 1)];
    assert!((4..40).contains(&against_easy) && against_normal <= 1);
}

#[test]
fn teams_that_begin_side_by_side_both_find_a_far_stall() {
    let row = |start: &str, end: &str| format!("\"{start}{}{end}\",", ".".repeat(50));
    let grid = [row("S1212", "?"), row("@3344", "?"), row("S....", ".").repeat(6)].concat();
    let map = format!(
        r#"(format: 1, menu: ["candied_haws"], grid: [{grid}], legend: {{".": Floor, "S": Stove, "@": ServingPoint,
        "?": FoodPoint([]), "1": Start(1), "2": Start(2), "3": Start(3), "4": Start(4)}})"#
    );
    let rules = rules("field", &[("maps/field.ron", &map)]);
    let mut kitchen_match =
        all_bots(Setup { chefs: [0, 1, 2, 3].map(SeatId).into(), ..setup(&rules, 180, 0) }, Hard);
    kitchen_match.play_out();
    assert!(kitchen_match.frame().scores.iter().all(|score| score.served > 0));
}
