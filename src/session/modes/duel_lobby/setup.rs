//! Setting up the next duel.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{Builder, Decks};
use crate::session::play::is_in_charge;
use crate::{
    content::{
        Content, Keyword,
        duel::{Deck, DeckList, Form, Setting, Settings},
    },
    matches::{Contender, DuelMatch},
    replay::Game,
    session::{
        Chosen, Intent, LiveContent, Screen, SessionSystems,
        play::{AddPlanner, DUELLISTS, MatchPlan, Purpose, Seating},
        turned,
    },
    sim::duel::Player,
    storage::{DeckChoice, DeckStore},
};

pub(super) fn plugin(app: &mut App) {
    let refresh = |mut decks: ResMut<Decks>| decks.refresh();
    app.add_planner(Game::Duel, Purpose::Own, plan)
        .add_systems(OnEnter(Screen::Lobby), refresh.run_if(is_in_charge))
        .add_systems(OnEnter(Screen::DuelRules), refresh)
        .add_systems(
            Update,
            (replace_lost_decks, apply_choices)
                .chain()
                .in_set(SessionSystems::Decide)
                .run_if(in_state(Screen::DuelRules).or_else(in_state(Screen::Lobby))),
        );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupIntent {
    TurnDeck(Player, i8),
    /// Opens the builder on the seat's deck, or on a copy of it if it is ready-made.
    EditDeck(Player),
    NewDeck(Player),
    Adjust(Setting, i8),
    TurnPage(i8),
    ResetSettings,
    Start,
}

#[derive(Resource, Clone, Debug)]
pub struct DuelLobby {
    pub decks: [DeckChoice; 2],
    /// The settings that differ from the card set's, so that an edit to the others still shows.
    changes: BTreeMap<Setting, i32>,
    /// The page of settings. It goes round, so it may be any number.
    pub page: isize,
    /// Each duel takes this seed, and leaves the next.
    pub seed: u64,
}

impl DuelLobby {
    pub fn new(content: &Content, seed: u64) -> Self {
        Self {
            decks: DeckChoice::defaults(&content.cards),
            changes: BTreeMap::new(),
            page: 0,
            seed,
        }
    }

    /// Gives the seed, and leaves the next.
    pub(in crate::session) fn take_seed(&mut self) -> u64 {
        let next = self.seed.wrapping_add(1);
        std::mem::replace(&mut self.seed, next)
    }

    pub fn settings(&self, content: &Content) -> Settings {
        self.changes.iter().fold(content.cards.settings, |settings, (&setting, &value)| {
            settings.with(setting, value)
        })
    }

    pub fn set_settings(&mut self, settings: Settings, content: &Content) {
        let changed = Setting::ALL
            .iter()
            .filter(|&&setting| settings[setting] != content.cards.settings[setting]);
        self.changes = changed.map(|&setting| (setting, settings[setting])).collect();
    }

    pub fn list(&self, player: Player, content: &Content, decks: &DeckStore) -> DeckList {
        self.decks[player.index()].list(content, &self.settings(content), decks)
    }

    /// Both decks, unless one of them or a setting is in the way.
    fn legal_decks(&self, content: &Content, decks: &DeckStore) -> Option<[Deck; 2]> {
        let settings =
            Some(self.settings(content)).filter(|settings| settings.conflict().is_none())?;
        let [first, second] =
            self.decks.each_ref().map(|choice| choice.deck(content, &settings, decks).ok());
        Some([first?, second?])
    }

    pub fn is_playable(&self, content: &Content, decks: &DeckStore) -> bool {
        self.legal_decks(content, decks).is_some()
    }

    /// The duel that it would start now, if it is playable.
    pub fn duel_match(
        &self,
        content: &Content,
        decks: &DeckStore,
        seating: &Seating,
    ) -> Option<DuelMatch> {
        let [first, second] = self.legal_decks(content, decks)?;
        let contender = |deck: Deck, side: usize| Contender {
            deck,
            bot: seating.duel_bot(Some(DUELLISTS[side])),
        };
        let contenders = [contender(first, 0), contender(second, 1)];
        Some(DuelMatch::new(content.cards.clone(), self.settings(content), &contenders, self.seed))
    }

    fn adjust(&mut self, setting: Setting, way: i8, content: &Content) {
        let settings = self.settings(content);
        let value = match setting.form() {
            Form::Number => nudged(settings[setting], way),
            Form::Switch | Form::Resolution => 1 - settings[setting],
        };
        self.set_settings(settings.with(setting, value), content);
    }
}

/// The next round number up or down. The steps grow with the number.
fn nudged(value: i32, way: i8) -> i32 {
    let from = if way < 0 { value - 1 } else { value };
    let step = match from {
        ..15 => 1,
        15..60 => 5,
        60..200 => 10,
        _ => 5 * 10_i32.pow(from.ilog10() - 1),
    };
    (from.div_euclid(step) + i32::from(way > 0)) * step
}

/// An edit since the last duel may have made a deck illegal, and then the lobby says why.
fn plan(
    live: Res<LiveContent>,
    decks: Res<Decks>,
    seating: Res<Seating>,
    mut lobby: ResMut<DuelLobby>,
) -> Option<MatchPlan> {
    let duel_match = lobby.duel_match(&live.content, &decks, &seating)?;
    let seed = lobby.take_seed();
    debug!("duel started with seed {seed}");
    Some(duel_match.into())
}

fn replace_lost_decks(live: Res<LiveContent>, decks: Res<Decks>, mut lobby: ResMut<DuelLobby>) {
    let all = DeckChoice::all(&live.content.cards, &decks);
    for (seat, default) in DeckChoice::defaults(&live.content.cards).into_iter().enumerate() {
        if !all.contains(&lobby.decks[seat]) {
            lobby.decks[seat] = default;
        }
    }
}

fn apply_choices(
    mut chosen: MessageReader<Chosen>,
    live: Res<LiveContent>,
    decks: Res<Decks>,
    mut lobby: ResMut<DuelLobby>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let content = &live.content;
    for choice in chosen.read() {
        let Intent::Setup(intent) = choice.intent else { continue };
        match intent {
            SetupIntent::TurnDeck(player, way) => {
                let (all, deck) =
                    (DeckChoice::all(&content.cards, &decks), &mut lobby.decks[player.index()]);
                let index = all.iter().position(|choice| choice == deck).unwrap_or_default();
                *deck = all[turned(index, way, all.len())].clone();
            }
            SetupIntent::EditDeck(player) | SetupIntent::NewDeck(player) => {
                let list = lobby.list(player, content, &decks);
                let named = |id: &str, list: DeckList| {
                    let name = content.text.format(
                        id,
                        [
                            ("name", list.name.as_str().into()),
                            ("number", (decks.decks.len() + 1).into()),
                        ],
                    );
                    DeckList { name, description: String::new(), ..list }
                };
                commands.insert_resource(match &lobby.decks[player.index()] {
                    _ if intent == SetupIntent::NewDeck(player) => {
                        Builder::new(player, named("deck-name-new", DeckList::default()), None)
                    }
                    DeckChoice::ReadyMade(_) => {
                        Builder::new(player, named("deck-name-copy", list), None)
                    }
                    DeckChoice::Own(path) => Builder::new(player, list, decks.get(path).cloned()),
                });
                screen.set(Screen::DeckBuilder);
            }
            SetupIntent::Adjust(setting, way) => lobby.adjust(setting, way, content),
            SetupIntent::TurnPage(way) => lobby.page += isize::from(way),
            SetupIntent::ResetSettings => lobby.changes.clear(),
            SetupIntent::Start if lobby.is_playable(content, &decks) => screen.set(Screen::Duel),
            SetupIntent::Start => {}
        }
    }
}
