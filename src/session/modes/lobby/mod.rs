//! Setting up the next match.

mod choices;
mod naming;
mod party;
mod programs;
mod seats;

use std::{sync::Arc, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    bots::{BotLevel, external::USUAL_TIMEOUT},
    content::{Content, Map, Misfit, Preset, TICKS_PER_SECOND, Talent, Ticks, keywords},
    replay::Game,
    seats::{SEATS, SeatId, TEAMS, TeamId},
    session::{
        LiveContent, Options, Screen,
        play::{AddPlanner, KitchenPlan, MatchPlan, Purpose, Seating},
        turned,
    },
    sim::{
        arena::TwistChoice,
        festival::party_maps,
        kitchen::{Aids, Rules, Setup},
    },
};

pub use naming::{NameDraft, NameDrafts, NameKey};
pub use programs::CommandDraft;
pub use seats::{SeatIntent, SeatRole, Sitter};

/// The lengths that the lobby offers, besides the map's own.
const MINUTES: [Ticks; 7] = [1, 2, 3, 4, 5, 7, 10];

/// Needs a [`Lobby`].
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        choices::plugin,
        naming::plugin,
        party::plugin,
        programs::plugin,
        seats::plugin,
    ))
    .add_planner(Game::Kitchen, Purpose::Own, plan_kitchen)
    .add_planner(Game::Spectacle, Purpose::Own, plan_spectacle)
    .add_planner(Game::Classic, Purpose::Own, plan_classic);
}

keywords! {
    /// What the people in the lobby have gathered for.
    #[derive(serde::Serialize, serde::Deserialize)]
    pub enum Gathering: "game" {
        Kitchen = "kitchen",
        Festival = "festival",
        Spectacle = "spectacle",
        Duel = "duel",
        Classic = "classic",
        Road = "road",
        Feast = "feast",
    }
}

impl Gathering {
    /// Whether people take turns, so that several can share a device.
    pub fn takes_guests(self) -> bool {
        matches!(self, Self::Duel | Self::Classic)
    }

    pub fn has_kitchen(self) -> bool {
        matches!(self, Self::Kitchen | Self::Festival) || self.is_cooperative()
    }

    /// Whether everybody is in one team, with a bot only for somebody alone.
    pub fn is_cooperative(self) -> bool {
        matches!(self, Self::Road | Self::Feast)
    }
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
    pub length: Option<Ticks>,
    /// `None` uses the house rules on party maps alone.
    pub(in crate::session) has_house_rules: Option<bool>,
    pub has_twists: bool,
    /// The level of the teammate of somebody who is alone in a co-operative game.
    pub mate: BotLevel,
    /// Whether the Feast is today's, which is the same for everybody.
    pub is_daily: bool,
    /// About how long a Festival lasts.
    pub minutes: u32,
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
            has_twists: true,
            mate: BotLevel::Normal,
            is_daily: false,
            minutes: content.festival.usual_length().0,
            seed,
        }
    }

    fn maps<'a>(&self, content: &'a Content) -> Vec<&'a Arc<Map>> {
        match self.gathering {
            Gathering::Festival => party_maps(content),
            // The command line and the Workshop can choose a campaign's kitchen too.
            _ => {
                let mut maps: Vec<_> = content.lobby_maps().collect();
                let is_listed = maps.iter().any(|map| map.id == self.map);
                maps.extend(content.maps.get(&self.map).filter(|_| !is_listed));
                maps
            }
        }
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
        let is_for_all = chefs.is_empty() || self.gathering == Gathering::Festival;
        let misfit = map.misfit(&if is_for_all { seating.filled() } else { chefs });
        misfit.filter(|_| self.gathering.has_kitchen() && !self.gathering.is_cooperative())
    }

    /// Where it leads, if the teams are right for that.
    pub fn next_screen(&self, seating: &Seating, content: &Content) -> Option<Screen> {
        match self.gathering {
            _ if self.misfit(seating, content).is_some() => None,
            Gathering::Kitchen => Some(Screen::Kitchen),
            Gathering::Spectacle => Some(Screen::Spectacle),
            Gathering::Duel => Some(Screen::Duel),
            Gathering::Classic => Some(Screen::Classic),
            Gathering::Road => (!content.campaigns.is_empty()).then_some(Screen::Road),
            Gathering::Feast => Some(Screen::Feast),
            Gathering::Festival => (seating.teams().count() >= 2).then_some(Screen::Festival),
        }
    }

    /// The talents' numbers. Only a plain kitchen match has a choice.
    pub fn preset(&self) -> Preset {
        if self.gathering == Gathering::Kitchen { self.preset } else { default() }
    }

    /// The kitchen match that it would start now, but for the aids.
    pub fn setup(&self, seating: &Seating, content: &Arc<Content>) -> Setup {
        let map = self.map_in(content).clone();
        Setup {
            chefs: self.chefs(seating, &map),
            talents: self.talents,
            length: self.length.unwrap_or(map.pace.match_length),
            seed: self.seed,
            rules: Rules {
                has_house_rules: self.has_house_rules.unwrap_or(map.is_party),
                preset: self.preset,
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
        MatchPlan::Kitchen(KitchenPlan {
            programs,
            counts_down,
            followed,
            ..KitchenPlan::of(setup)
        })
    }

    fn cycle_length(&mut self, seating: &Seating, content: &Arc<Content>) {
        let Setup { length, rules, .. } = self.setup(seating, content);
        let lengths = MINUTES
            .map(|minutes| minutes * 60 * TICKS_PER_SECOND)
            .into_iter()
            .chain([rules.map.pace.match_length]);
        self.length = lengths.clone().filter(|&other| other > length).min().or(lengths.min());
    }

    fn turn_minutes(&mut self, by: i8, content: &Content) {
        let (lengths, current) = (&content.festival.lengths, content.festival.length(self.minutes));
        let index = lengths.iter().position(|&length| length == current).unwrap_or_default();
        self.minutes = lengths[turned(index, by, lengths.len())].0;
    }

    fn turn_map(&mut self, by: i8, content: &Content) {
        let ids: Vec<&String> = self.maps(content).into_iter().map(|map| &map.id).collect();
        let current = &self.map_in(content).id;
        let index = ids.iter().position(|&id| id == current).unwrap_or_default();
        self.map = ids[turned(index, by, ids.len())].clone();
        (self.length, self.has_house_rules) = (None, None);
    }
}

fn plan_kitchen(
    live: Res<LiveContent>,
    seating: Res<Seating>,
    options: Res<Options>,
    mut lobby: ResMut<Lobby>,
) -> Option<MatchPlan> {
    let fits = lobby.misfit(&seating, &live.content).is_none();
    fits.then(|| lobby.plan_kitchen(&seating, &live.content, options.aids()))
}

fn plan_spectacle(mut lobby: ResMut<Lobby>) -> Option<MatchPlan> {
    let twists = if lobby.has_twists { TwistChoice::All } else { TwistChoice::NONE };
    Some(MatchPlan::Spectacle { helmets: default(), twists, format: None, seed: lobby.take_seed() })
}

/// Each person's game takes a seed.
fn plan_classic(seating: Res<Seating>, mut lobby: ResMut<Lobby>) -> Option<MatchPlan> {
    let seed = lobby.seed;
    lobby.seed = seed.wrapping_add(seating.people().count().max(1) as u64);
    Some(MatchPlan::Classic { seed })
}
