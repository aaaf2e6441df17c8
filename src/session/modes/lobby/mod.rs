//! Setting up the next match.

mod programs;

use std::{sync::Arc, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    bots::external::USUAL_TIMEOUT,
    content::{Content, Map, Misfit, Preset, TICKS_PER_SECOND, Talent, Ticks},
    input::{Device, Hand},
    replay::Game,
    seats::{PAIR, SEATS, SeatId, TEAMS, TeamId},
    session::{
        Chosen, Intent, LiveContent, Options, Screen, SessionSystems,
        play::{AddPlanner, KitchenPlan, MatchPlan, Purpose, Seat, Seating},
        turned,
    },
    sim::kitchen::{Aids, Rules, Setup},
};

pub use programs::CommandDraft;

/// The lengths that the lobby offers, besides the map's own.
const MINUTES: [Ticks; 7] = [1, 2, 3, 4, 5, 7, 10];

/// Needs a [`Lobby`].
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(programs::plugin)
        .add_planner(Game::Kitchen, Purpose::Own, plan_kitchen)
        .add_planner(Game::Spectacle, Purpose::Own, plan_spectacle)
        .add_systems(Update, open.in_set(SessionSystems::Apply))
        .add_systems(OnEnter(Screen::Lobby), gather)
        .add_systems(OnEnter(Screen::Title), dismiss_everybody)
        .add_systems(
            Update,
            (apply_choices, start_when_ready)
                .chain()
                .in_set(SessionSystems::Apply)
                .run_if(in_state(Screen::Lobby)),
        );
}

/// What the people in the lobby have gathered for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gathering {
    Kitchen,
    Spectacle,
    Festival,
}

/// The set-up of the next match, but for its [`Seating`].
#[derive(Resource, Clone, Debug)]
pub struct Lobby {
    pub gathering: Gathering,
    pub talents: [Talent; SEATS],
    pub preset: Preset,
    /// Whether a kitchen match begins with a countdown, as one that people have gathered for does.
    pub counts_down: bool,
    /// The command line of each team's program. It is never stored.
    pub commands: [String; TEAMS],
    /// How much time of its own a program may take over a turn.
    pub bot_timeout: Duration,
    /// With nobody playing, how many bots are followed over a large map.
    pub followed: usize,
    pub map: String,
    /// `None` uses the map's length.
    length: Option<Ticks>,
    /// `None` uses the house rules on party maps alone.
    has_house_rules: Option<bool>,
    /// Each match takes this seed, and leaves the next.
    pub seed: u64,
}

/// The next match's whole set-up, for the screens that show it.
#[derive(SystemParam, Deref)]
pub struct SeatedLobby<'w> {
    #[deref]
    lobby: Res<'w, Lobby>,
    pub seating: Res<'w, Seating>,
}

impl Lobby {
    /// A kitchen match on the default map.
    pub fn new(content: &Content, seed: u64) -> Self {
        Self {
            gathering: Gathering::Kitchen,
            talents: default(),
            preset: default(),
            counts_down: false,
            commands: default(),
            bot_timeout: USUAL_TIMEOUT,
            followed: 1,
            map: content.tuning.default_map.clone(),
            length: None,
            has_house_rules: None,
            seed,
        }
    }

    /// A Festival is played on the party maps that take every team, if there are any.
    fn maps<'a>(&self, content: &'a Content) -> Vec<&'a Arc<Map>> {
        let is_festive = |map: &Arc<Map>| map.is_party && map.pairs().len() == SEATS;
        let wants_party =
            self.gathering == Gathering::Festival && content.maps.values().any(is_festive);
        content.maps.values().filter(|map| !wants_party || is_festive(map)).collect()
    }

    pub fn map_in<'a>(&self, content: &'a Content) -> &'a Arc<Map> {
        let (maps, chosen) = (self.maps(content), content.map_or_default(&self.map));
        maps.iter().find(|map| map.id == chosen.id).unwrap_or(&maps[0])
    }

    /// The seats that play. Teams of bots that the map has no starts for sit the match out.
    fn chefs(&self, seating: &Seating, map: &Map) -> Vec<SeatId> {
        let is_wanted = |team: TeamId| {
            map.teams().any(|own| own == team)
                || seating.people().any(|(chef, _)| chef.team() == team)
        };
        let chefs =
            seating.filled().into_iter().filter(|chef| is_wanted(chef.team())).collect::<Vec<_>>();
        // Those beyond the map's room sit it out too, if they are bots.
        let placed: Vec<SeatId> = map.place(&chefs).into_iter().map(|(chef, _)| chef).collect();
        let is_playing = |chef: &SeatId| {
            placed.contains(chef) || seating.person(*chef).is_some() || placed.is_empty()
        };
        chefs.into_iter().filter(is_playing).collect()
    }

    /// Why those seated cannot play on the chosen map, if they cannot.
    pub fn misfit(&self, seating: &Seating, content: &Content) -> Option<Misfit> {
        let map = self.map_in(content);
        let chefs = self.chefs(seating, map);
        let misfit =
            if chefs.is_empty() { map.misfit(&seating.filled()) } else { map.misfit(&chefs) };
        misfit.filter(|_| self.gathering != Gathering::Spectacle)
    }

    /// Where it leads, if the teams are right for that.
    pub fn next_screen(&self, seating: &Seating, content: &Content) -> Option<Screen> {
        match self.gathering {
            _ if self.misfit(seating, content).is_some() => None,
            Gathering::Kitchen => Some(Screen::Kitchen),
            Gathering::Spectacle => Some(Screen::Spectacle),
            Gathering::Festival => (seating.teams().count() >= 2).then_some(Screen::Festival),
        }
    }

    /// The talents' numbers. A Festival always has the usual ones.
    pub fn preset(&self) -> Preset {
        if self.gathering == Gathering::Festival { default() } else { self.preset }
    }

    /// The match that it would start now, but for the aids.
    pub fn setup(&self, seating: &Seating, content: &Arc<Content>) -> Setup {
        let (map, is_festival) =
            (self.map_in(content).clone(), self.gathering == Gathering::Festival);
        Setup {
            chefs: self.chefs(seating, &map),
            talents: self.talents,
            length: if is_festival {
                content.festival.kitchen_length
            } else {
                self.length.unwrap_or(map.pace.match_length)
            },
            seed: self.seed,
            rules: Rules {
                has_house_rules: is_festival || self.has_house_rules.unwrap_or(map.is_party),
                preset: self.preset(),
                aids: default(),
                content: content.clone(),
                map,
            },
        }
    }

    /// Gives the seed, and leaves the next.
    pub(super) fn take_seed(&mut self) -> u64 {
        let next = self.seed.wrapping_add(1);
        std::mem::replace(&mut self.seed, next)
    }

    pub(super) fn plan_kitchen(
        &mut self,
        seating: &Seating,
        content: &Arc<Content>,
        aids: Aids,
    ) -> MatchPlan {
        let mut setup = Setup { seed: self.take_seed(), ..self.setup(seating, content) };
        setup.rules.aids = aids;
        let Self { counts_down, followed, .. } = *self;
        let mut programs = self.programs(seating);
        programs
            .iter_mut()
            .for_each(|program| program.chefs.retain(|chef| setup.chefs.contains(chef)));
        programs.retain(|program| !program.chefs.is_empty());
        MatchPlan::Kitchen(KitchenPlan { setup, programs, counts_down, followed })
    }

    fn cycle_length(&mut self, seating: &Seating, content: &Arc<Content>) {
        let Setup { length, rules, .. } = self.setup(seating, content);
        let lengths = MINUTES
            .map(|minutes| minutes * 60 * TICKS_PER_SECOND)
            .into_iter()
            .chain([rules.map.pace.match_length]);
        self.length = lengths.clone().filter(|&other| other > length).min().or(lengths.min());
    }

    fn turn_map(&mut self, by: i8, content: &Content) {
        let ids: Vec<&String> = self.maps(content).into_iter().map(|map| &map.id).collect();
        let current = &self.map_in(content).id;
        let index = ids.iter().position(|&id| id == current).unwrap_or_default();
        self.map = ids[turned(index, by, ids.len())].clone();
        (self.length, self.has_house_rules) = (None, None);
    }
}

pub(super) fn plan_kitchen(
    live: Res<LiveContent>,
    seating: Res<Seating>,
    options: Res<Options>,
    mut lobby: ResMut<Lobby>,
) -> Option<MatchPlan> {
    let fits = lobby.misfit(&seating, &live.content).is_none();
    fits.then(|| lobby.plan_kitchen(&seating, &live.content, options.aids()))
}

fn plan_spectacle(mut lobby: ResMut<Lobby>) -> Option<MatchPlan> {
    Some(MatchPlan::Spectacle { helmets: default(), seed: lobby.take_seed() })
}

fn open(
    mut chosen: MessageReader<Chosen>,
    mut lobby: ResMut<Lobby>,
    mut screen: ResMut<NextState<Screen>>,
) {
    for choice in chosen.read() {
        if let Intent::Gather(gathering) = choice.intent {
            lobby.gathering = gathering;
            screen.set(Screen::Lobby);
        }
    }
}

fn gather(mut lobby: ResMut<Lobby>, mut seating: ResMut<Seating>) {
    lobby.counts_down = true;
    if lobby.gathering != Gathering::Kitchen {
        seating.divide_into_sides(PAIR);
    }
    seating.people_mut().for_each(|person| person.is_ready = false);
}

fn dismiss_everybody(mut seating: ResMut<Seating>) {
    seating.divide_into_sides(PAIR);
    seating.people_mut().for_each(|person| person.device = None);
    seating.fill_vacancies();
}

fn apply_choices(
    mut chosen: MessageReader<Chosen>,
    live: Res<LiveContent>,
    mut lobby: ResMut<Lobby>,
    mut seating: ResMut<Seating>,
    mut screen: ResMut<NextState<Screen>>,
) {
    seating.fill_vacancies();
    for &Chosen { intent, by } in chosen.read() {
        // The mouse acts for the first person, and joins for the keyboard.
        let device = by.unwrap_or(Device::Keyboard(Hand::Left));
        let actor = match by {
            Some(device) => seating.owner(device),
            None => seating.people().min_by_key(|(_, person)| person.number),
        };
        match (intent, actor) {
            (Intent::Join, _) if !seating.has_joined(device) => {
                seating.add_person(Some(device));
            }
            (Intent::Sit(seat), _) => {
                if let Some(chef) =
                    actor.map(|(chef, _)| chef).or_else(|| seating.add_person(Some(device)))
                {
                    seating.swap(chef, seat);
                    lobby.talents.swap(chef.index(), seat.index());
                }
            }
            (Intent::Ready, Some(_)) if by.is_none() => {
                _ = lobby.next_screen(&seating, &live.content).map(|next| screen.set(next))
            }
            (Intent::Ready | Intent::Leave, Some((chef, mut person)))
                if intent == Intent::Ready || person.is_ready =>
            {
                person.is_ready = !person.is_ready;
                seating[chef] = Seat::Person(person);
            }
            (Intent::Leave, Some((chef, _))) => seating[chef] = Seat::STAND_IN,
            (Intent::Leave, None) if seating.people().next().is_none() => screen.set(Screen::Title),
            (Intent::CycleBot(chef), _) => seating.cycle_bot(chef),
            (Intent::CycleTalent(chef), _) => {
                lobby.talents[chef.index()] = lobby.talents[chef.index()].next()
            }
            (Intent::CycleLength, _) => lobby.cycle_length(&seating, &live.content),
            (Intent::CycleSides, _) => seating.cycle_sides(),
            (Intent::CycleTeam(seat), _) => {
                let team =
                    seating.iter().nth(seat.index()).map_or(0, |(chef, _)| chef.team().index());
                seating.set_team(seat, TeamId(turned(team, 1, TEAMS) as u8));
            }
            (Intent::CycleTeams, _) => seating.cycle_teams(),
            (Intent::ToggleHouseRules, _) => {
                lobby.has_house_rules =
                    Some(!lobby.setup(&seating, &live.content).rules.has_house_rules)
            }
            (Intent::TogglePreset, _) => {
                lobby.preset = if lobby.preset == Preset::Balanced {
                    Preset::Contest
                } else {
                    Preset::Balanced
                }
            }
            (Intent::TurnMap(by), _) => lobby.turn_map(by, &live.content),
            _ => {}
        }
    }
}

fn start_when_ready(
    lobby: Res<Lobby>,
    live: Res<LiveContent>,
    seating: Res<Seating>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let mut people = seating.people().peekable();
    if people.peek().is_some()
        && people.all(|(_, person)| person.is_ready)
        && let Some(next) = lobby.next_screen(&seating, &live.content)
    {
        screen.set(next);
    }
}
