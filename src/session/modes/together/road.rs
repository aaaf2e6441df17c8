//! A party on a campaign's road: choosing a kitchen, cooking in it, and keeping its stars.

use std::sync::LazyLock;

use bevy::prelude::*;

use super::{Saves, names};
use crate::session::play::is_in_charge;
use crate::{
    content::{Campaign, Content, Leg},
    replay::Game,
    session::{
        Chosen, Intent, LiveContent, Options, Screen, SessionSystems,
        games::kitchen::KitchenView,
        modes::lobby::Lobby,
        play::{AddPlanner, KitchenPlan, MatchEnded, MatchPlan, Purpose, Seating, set_purpose},
        turned,
    },
    sim::{
        kitchen::{Aids, Rules, Setup},
        road::Progress,
    },
    storage::{PartyId, ProgressStore},
};
use crate::{
    content::{Keyword, Stars},
    people::Character,
};

pub(super) fn plugin(app: &mut App) {
    // In the frame of the ending, so that a star is on the disk before it is on the screen.
    let close = close.run_if(on_message::<MatchEnded>.and_then(resource_equals(Purpose::Road)));
    app.add_systems(
        OnEnter(Screen::Road),
        (move_on, (|| Purpose::Road).pipe(set_purpose)).chain().run_if(is_in_charge),
    )
    .add_planner(Game::Kitchen, Purpose::Road, plan)
    .add_systems(Update, apply.in_set(SessionSystems::Decide))
    .add_systems(PostUpdate, close);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum RoadIntent {
    /// Goes to another saved party, or to a new one.
    TurnParty(i8),
    TurnCampaign(i8),
    /// It takes a second press.
    ForgetParty,
    /// Looks at the kitchen with this place along the road.
    Go(usize),
    /// Cooks there, or first goes on from a story.
    Cook,
}

/// Who is on which road, and where.
#[derive(Resource, Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Journey {
    /// A new party is saved once it has anything to keep.
    pub party: PartyId,
    /// With `None`, or one that is gone, it is the first.
    campaign: Option<String>,
    at: usize,
    /// How the last match went, until the road is back.
    pub outcome: Option<Outcome>,
    /// Whether one more press would forget the party.
    pub is_forgetting: bool,
    /// A retry has no countdown.
    is_first_try: bool,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Outcome {
    pub stars: u32,
    pub is_best: bool,
    /// No star is given for watching a bot.
    pub was_idle: bool,
    /// The ids of the characters that it unlocked.
    pub unlocked: Vec<String>,
}

impl Journey {
    /// With the party that played last.
    pub fn new(store: &ProgressStore, campaign: Option<String>) -> Self {
        let party = store.parties().first().map_or_else(rand::random, |party| party.id);
        Self { party, campaign, at: 0, outcome: None, is_forgetting: false, is_first_try: true }
    }

    /// Whether one that another machine has sent is fit to show.
    pub(in crate::session) fn is_sound(&self) -> bool {
        self.outcome
            .iter()
            .all(|own| own.stars <= Stars::MOST && own.unlocked.len() <= Character::ALL.len())
    }

    pub fn campaign<'a>(&self, content: &'a Content) -> Option<&'a Campaign> {
        content
            .campaigns
            .iter()
            .find(|own| Some(&own.id) == self.campaign.as_ref())
            .or(content.campaigns.first())
    }

    pub fn progress<'a>(&self, store: &'a ProgressStore) -> &'a Progress {
        static NONE: LazyLock<Progress> = LazyLock::new(Progress::default);
        store.party(self.party).map_or(&NONE, |party| &party.progress)
    }

    /// The kitchen that is being looked at or cooked in, with its place along the road.
    pub fn leg<'a>(&self, content: &'a Content) -> Option<(usize, Leg<'a>)> {
        self.campaign(content)?.legs().enumerate().take(self.at.saturating_add(1)).last()
    }

    /// The id of the story that is due: the ending, or that of the present stop once it is open.
    pub fn story(&self, content: &Content, store: &ProgressStore) -> Option<String> {
        let (campaign, progress, (at, leg)) =
            (self.campaign(content)?, self.progress(store), self.leg(content)?);
        let is_done = campaign.legs().last().is_some_and(|last| progress.stars_in(last.map) > 0);
        let due = [
            is_done.then(|| format!("campaign-{}-ending", campaign.id)),
            progress.locks(campaign)[at].is_none().then(|| format!("stop-{}-story", leg.stop.id)),
        ];
        due.into_iter()
            .flatten()
            .find(|id| content.text.contains(id) && !progress.told.contains(id))
    }
}

/// A party that has arrived, or has just earned a first star, is shown what is next. Otherwise it stays.
fn move_on(
    live: Res<LiveContent>,
    saves: Res<Saves>,
    purpose: Res<Purpose>,
    mut journey: ResMut<Journey>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let Some(campaign) = journey.campaign(&live.content) else { return screen.set(Screen::Lobby) };
    let (progress, outcome) = (journey.progress(&saves), journey.outcome.take());
    let next = progress.next_leg(campaign);
    if *purpose != Purpose::Road
        || (outcome.is_some_and(|outcome| outcome.stars > 0)
            && next.checked_sub(1) == Some(journey.at))
    {
        journey.at = next;
    }
}

fn apply(
    mut chosen: MessageReader<Chosen>,
    (live, seating): (Res<LiveContent>, Res<Seating>),
    (mut journey, mut saves): (ResMut<Journey>, ResMut<Saves>),
    mut screen: ResMut<NextState<Screen>>,
) {
    let content = &live.content;
    for choice in chosen.read() {
        let was_forgetting = std::mem::take(&mut journey.is_forgetting);
        let (Intent::Road(intent), Some(campaign)) = (choice.intent, journey.campaign(content))
        else {
            continue;
        };
        match intent {
            RoadIntent::TurnParty(way) => {
                let parties = saves.parties();
                let index = parties
                    .iter()
                    .position(|party| party.id == journey.party)
                    .unwrap_or(parties.len());
                journey.party = parties
                    .get(turned(index, way, parties.len() + 1))
                    .map_or_else(rand::random, |party| party.id);
            }
            RoadIntent::TurnCampaign(way) => {
                let index = content
                    .campaigns
                    .iter()
                    .position(|own| own.id == campaign.id)
                    .unwrap_or_default();
                journey.campaign =
                    Some(content.campaigns[turned(index, way, content.campaigns.len())].id.clone());
            }
            RoadIntent::ForgetParty if was_forgetting => saves.forget(journey.party),
            RoadIntent::ForgetParty => journey.is_forgetting = true,
            RoadIntent::Go(index) => journey.at = index,
            RoadIntent::Cook => match (journey.story(content, &saves), journey.leg(content)) {
                (Some(story), _) => {
                    saves.advance(journey.party, names(&seating), move |progress| {
                        _ = progress.told.insert(story.clone())
                    })
                }
                (None, Some((at, _))) if journey.progress(&saves).locks(campaign)[at].is_none() => {
                    journey.is_first_try = true;
                    screen.set(Screen::Kitchen);
                }
                (None, _) => {}
            },
        }
    }
}

fn plan(
    (live, options, seating): (Res<LiveContent>, Res<Options>, Res<Seating>),
    mut lobby: ResMut<Lobby>,
    mut journey: ResMut<Journey>,
) -> Option<MatchPlan> {
    let (content, chefs) = (&live.content, seating.filled());
    let map = content.maps.get(journey.leg(content)?.1.map)?;
    let goals = map.stars.as_ref()?.thresholds(chefs.len()).into();
    // Assist mode counts here, and a team's handicap does not.
    let aids = Aids { is_assisted: options.assist, ..default() };
    let rules = Rules { aids, ..Rules::new(content.clone(), map.clone()) };
    let setup = Setup { talents: lobby.talents, ..Setup::plain(rules, chefs, lobby.take_seed()) };
    Some(MatchPlan::Kitchen(KitchenPlan {
        goals,
        counts_down: std::mem::take(&mut journey.is_first_try),
        ..KitchenPlan::of(setup)
    }))
}

fn close(
    mut ended: MessageReader<MatchEnded>,
    (live, seating, view): (Res<LiveContent>, Res<Seating>, Res<KitchenView>),
    (mut journey, mut saves): (ResMut<Journey>, ResMut<Saves>),
) {
    let Some(&MatchEnded::Kitchen { ref scores, chefs, had_people, .. }) = ended.read().last()
    else {
        return;
    };
    let (map, score) = (view.rules().map.id.clone(), scores[0].points);
    let stars = view.goals().iter().filter(|&&goal| had_people && score >= goal).count() as u32;
    let unlocked = |saves: &Saves| -> Vec<String> {
        let campaign = journey.campaign(&live.content).into_iter();
        campaign
            .flat_map(|campaign| journey.progress(saves).unlocked(campaign))
            .map(str::to_owned)
            .collect()
    };
    let (before, best) = (unlocked(&saves), journey.progress(&saves).best_in(&map, chefs));
    if had_people {
        saves.advance(journey.party, names(&seating), move |progress| {
            progress.note(&map, chefs, score, stars)
        });
    }
    debug!("{stars} stars saved");
    let unlocked = unlocked(&saves).into_iter().filter(|id| !before.contains(id)).collect();
    let is_best = had_people && best.is_some_and(|best| score > best);
    journey.outcome = Some(Outcome { stars, is_best, was_idle: !had_people, unlocked });
}
