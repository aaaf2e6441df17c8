//! The bots' match that runs behind the title and beside the Workshop, and follows every edit.

mod spectacle;
mod test_kitchen;

use std::sync::Arc;

use bevy::prelude::*;

use super::lobby::Lobby;
use crate::{
    bots::BotLevel,
    content::{Content, Talent},
    matches::KitchenMatch,
    replay::Game,
    seats::SeatId,
    session::{
        ContentReloaded, LiveContent, Options, Screen, SessionSystems,
        games::kitchen::{KitchenView, MatchStarted},
    },
    sim::kitchen::{ChefCommands, KitchenEvent, Rules, Setup, Staging},
};

const WATCHING: Screen = Screen::Workshop(Some(Game::Kitchen));
/// Every level is there, so that any change to one shows.
const LEVELS: [BotLevel; 4] = [BotLevel::Hard, BotLevel::Normal, BotLevel::Easy, BotLevel::Hard];

pub(super) fn plugin(app: &mut App) {
    let (live, lobby) = (app.world().resource::<LiveContent>(), app.world().resource::<Lobby>());
    // Its own run of seeds, so that the title does not show the orders of the first match.
    let demo = DemoMatch::new(DemoKitchen::usual(&live.content), &live.content, !lobby.seed);
    let keep_up = (
        adopt_content.run_if(on_message::<ContentReloaded>),
        show.run_if(is_watched.and_then(is_unseen)),
    );
    app.insert_resource(demo)
        .add_plugins(spectacle::plugin)
        .add_systems(OnEnter(Screen::Title), (start_afresh, show).chain())
        .add_systems(OnEnter(WATCHING), show)
        .add_systems(FixedUpdate, tick.run_if(is_watched))
        .add_systems(
            Update,
            keep_up.chain().after(SessionSystems::Apply).before(SessionSystems::Show),
        );
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DemoKitchen {
    Map(String),
    /// One team cooks this dish and no other.
    TestKitchen(String),
}

impl DemoKitchen {
    fn usual(content: &Content) -> Self {
        Self::Map(content.tuning.default_map.clone())
    }
}

#[derive(Resource)]
pub struct DemoMatch {
    pub venue: DemoKitchen,
    /// In ticks for each of the game's own.
    pub speed: u8,
    kitchen_match: KitchenMatch,
    /// Whether [`KitchenView`] has yet to be made this one.
    is_unseen: bool,
}

impl DemoMatch {
    /// At the usual venue, if this one is no more.
    fn new(venue: DemoKitchen, content: &Arc<Content>, seed: u64) -> Self {
        let (map, teams) = match &venue {
            DemoKitchen::Map(id) => (content.maps.get(id).cloned(), LEVELS.len()),
            DemoKitchen::TestKitchen(dish) => {
                (test_kitchen::for_dish(dish, content).map(Arc::new), 1)
            }
        };
        let Some(map) = map else { return Self::new(DemoKitchen::usual(content), content, seed) };
        let chefs: Vec<SeatId> =
            map.pairs().into_iter().filter(|chef| chef.team().index() < teams).collect();
        let bots = chefs.iter().map(|&chef| (chef, LEVELS[chef.team().index()])).collect();
        let talents = std::array::from_fn(|seat| {
            if teams == 1 { Talent::None } else { Talent::ALL[(seat + 1) % Talent::ALL.len()] }
        });
        let (length, rules) = (map.pace.match_length, Rules::new(content.clone(), map));
        let kitchen_match = KitchenMatch::new(Setup { rules, chefs, talents, length, seed }, bots);
        Self { venue, speed: 1, kitchen_match, is_unseen: true }
    }

    pub(in crate::session) fn begin(&mut self, venue: DemoKitchen, content: &Arc<Content>) {
        let seed = self.kitchen_match.seed().wrapping_add(1);
        *self = Self { speed: self.speed, ..Self::new(venue, content, seed) };
    }

    /// Whether the running match has the stalls and the stations for that dish.
    pub fn can_supply(&self, dish: &str) -> bool {
        let Rules { content, map, .. } = self.kitchen_match.rules();
        let is_there = |&food: &_| match content.cookbook.is_raw(food) {
            true => map.pools.values().any(|pool| pool.contains(&food)),
            false => map.layout.has(content.cookbook.station(food)),
        };
        content
            .cookbook
            .find(dish)
            .is_some_and(|dish| content.cookbook.chain([dish]).iter().all(is_there))
    }

    pub(in crate::session) fn order(&mut self, dish: &str, content: &Arc<Content>) {
        self.adopt(content);
        if let Some(dish) = content.cookbook.find(dish) {
            self.kitchen_match.stage(Staging::Order { dish });
        }
    }

    /// New numbers and recipes go into the running match. A new map starts another.
    fn adopt(&mut self, content: &Arc<Content>) {
        let rules = self.kitchen_match.rules();
        match &self.venue {
            _ if Arc::ptr_eq(&rules.content, content) => {}
            DemoKitchen::Map(id) if content.has_same_map(&rules.content, id) => {
                self.kitchen_match.reload(rules.under(content.clone()))
            }
            venue => self.begin(venue.clone(), content),
        }
    }
}

fn is_watched(screen: Res<State<Screen>>) -> bool {
    [Screen::Title, WATCHING].contains(screen.get())
}

fn is_unseen(demo: Res<DemoMatch>) -> bool {
    demo.is_unseen
}

fn start_afresh(live: Res<LiveContent>, mut demo: ResMut<DemoMatch>) {
    demo.speed = 1;
    demo.begin(DemoKitchen::usual(&live.content), &live.content);
}

fn show(
    mut demo: ResMut<DemoMatch>,
    mut commands: Commands,
    mut started: MessageWriter<MatchStarted>,
) {
    commands.insert_resource(KitchenView::of(&demo.kitchen_match));
    demo.is_unseen = false;
    started.write(MatchStarted);
}

fn adopt_content(
    live: Res<LiveContent>,
    screen: Res<State<Screen>>,
    mut demo: ResMut<DemoMatch>,
    game: Option<ResMut<KitchenView>>,
) {
    demo.adopt(&live.content);
    if let Some(mut game) = game.filter(|_| is_watched(screen)) {
        *game = KitchenView::of(&demo.kitchen_match);
    }
}

fn tick(
    live: Res<LiveContent>,
    (screen, options): (Res<State<Screen>>, Res<Options>),
    mut demo: ResMut<DemoMatch>,
    mut game: ResMut<KitchenView>,
    mut events: MessageWriter<KitchenEvent>,
) {
    if demo.kitchen_match.frame().clock.is_over() {
        let venue = demo.venue.clone();
        return demo.begin(venue, &live.content);
    }
    // Until the view has caught up with new content, its foods are numbered by the old.
    if !demo.is_unseen && Arc::ptr_eq(&game.rules().content, &demo.kitchen_match.rules().content) {
        let is_still = **screen == Screen::Title && options.reduced_motion;
        for _ in 0..if is_still { 0 } else { demo.speed } {
            events.write_batch(demo.kitchen_match.step(ChefCommands::default()));
        }
        game.follow(&demo.kitchen_match);
    }
}
