//! The deck builder. Every change is saved as it is made, so there is nothing to lose by leaving.

use bevy::prelude::*;

use super::{Decks, DuelLobby};
use crate::{
    content::{
        Content, Keyword, MAX_DECK, MAX_NAME_CHARS,
        duel::{CardId, CardSet, DeckList, Flaw, Kind, Rarity, Settings, TagId},
    },
    session::{
        Chosen, ContentReloaded, Intent, LiveContent, Screen, SessionSystems, Typed, turned,
    },
    sim::duel::Player,
    storage::{DeckChoice, OwnDeck},
};

pub const CARDS_A_PAGE: usize = 10;

pub(super) fn plugin(app: &mut App) {
    let edit =
        (forget_ids.run_if(on_message::<ContentReloaded>), type_name, apply_choices, save).chain();
    app.add_systems(
        Update,
        edit.in_set(SessionSystems::Apply).run_if(in_state(Screen::DeckBuilder)),
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuilderIntent {
    /// Adds the card at this place on the page.
    Add(usize),
    /// Removes one copy of this entry of the deck.
    Remove(usize),
    CycleKind,
    CycleRarity,
    CycleTag,
    TurnPage(i8),
    TurnList,
    Show(Overlay),
    TurnSheet,
    Close,
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Card(CardId),
    Naming,
    ConfirmDelete,
}

#[derive(Resource)]
pub struct Builder {
    /// The seat that gets the deck.
    player: Player,
    pub list: DeckList,
    /// The list as it was last saved, or as it began.
    settled: DeckList,
    pub saved: Option<OwnDeck>,
    /// Why the last save or deletion failed.
    pub error: Option<String>,
    /// Why the last card was not added.
    pub refusal: Option<Flaw>,
    pub kind: Option<Kind>,
    pub rarity: Option<Rarity>,
    pub tag: Option<TagId>,
    pub page: usize,
    pub list_page: usize,
    pub sheet_page: usize,
    pub overlay: Option<Overlay>,
    /// The name while it is being typed.
    pub draft: String,
}

impl Builder {
    pub(in crate::session) fn new(
        player: Player,
        mut list: DeckList,
        saved: Option<OwnDeck>,
    ) -> Self {
        list.name = list.name.chars().take(MAX_NAME_CHARS).collect::<String>().trim().to_owned();
        Self {
            player,
            settled: list.clone(),
            list,
            saved,
            error: None,
            refusal: None,
            kind: None,
            rarity: None,
            tag: None,
            page: 0,
            list_page: 0,
            sheet_page: 0,
            overlay: None,
            draft: String::new(),
        }
    }

    /// The cards that pass the filters, sorted by type and rarity. Unfinished cards are included
    /// only if they are allowed.
    pub fn offered(&self, set: &CardSet, settings: &Settings) -> Vec<CardId> {
        let passes = set.cards().filter(|&(id, card)| {
            self.kind.is_none_or(|kind| kind == card.kind)
                && self.rarity.is_none_or(|rarity| rarity == card.rarity)
                && self.tag.is_none_or(|tag| card.tags.contains(&tag))
                && !matches!(settings.bars(id, card), Some(Flaw::Flagged(_) | Flaw::Relic(_)))
        });
        let mut cards: Vec<CardId> = passes.map(|(id, _)| id).collect();
        cards.sort_by_key(|&id| (set[id].kind, set[id].rarity));
        cards
    }

    /// Where a card is among the deck's entries, and its number of copies.
    pub fn entry_of(&self, card: CardId, set: &CardSet) -> Option<(usize, u32)> {
        let mut entries = self.list.entries().enumerate();
        entries
            .find(|(_, (name, _))| set.known_card(name) == Some(card))
            .map(|(entry, (_, copies))| (entry, copies))
    }

    fn add(&mut self, card: CardId, set: &CardSet, settings: &Settings) {
        let (entry, most) = (self.entry_of(card, set), settings.most_copies(&set[card]));
        let is_at_limit = entry.is_some_and(|(_, copies)| copies as usize >= most);
        let (found, wanted) = (self.list.size(), MAX_DECK as usize);
        self.refusal = is_at_limit.then_some(Flaw::Copies { card, most });
        self.refusal =
            self.refusal.take().or((found.max(self.list.places.len()) >= wanted)
                .then_some(Flaw::Size { found, wanted }));
        match entry.and_then(|(entry, _)| self.list.cards.get_mut(entry)) {
            _ if self.refusal.is_some() => {}
            Some((_, copies)) => *copies += 1,
            None => self.list.add(&set[card]),
        }
    }

    fn apply(&mut self, intent: BuilderIntent, content: &Content, settings: &Settings) {
        let (set, filters) = (&*content.cards, (self.kind, self.rarity, self.tag));
        let offered = self.offered(set, settings);
        self.refusal = None;
        match intent {
            BuilderIntent::Add(slot) => {
                _ = offered
                    .get(self.page * CARDS_A_PAGE + slot)
                    .map(|&card| self.add(card, set, settings))
            }
            BuilderIntent::Remove(entry) => self.list.remove(entry),
            BuilderIntent::CycleKind => {
                self.kind =
                    after(self.kind, Kind::ALL.iter().copied().filter(|&kind| kind != Kind::Relic))
            }
            BuilderIntent::CycleRarity => {
                self.rarity = after(self.rarity, Rarity::ALL.iter().copied())
            }
            BuilderIntent::CycleTag => self.tag = after(self.tag, set.tags().map(|(id, _)| id)),
            BuilderIntent::TurnPage(way) => {
                let pages = offered.len().div_ceil(CARDS_A_PAGE).max(1);
                self.page = turned(self.page, way, pages);
            }
            BuilderIntent::TurnList => self.list_page += 1,
            BuilderIntent::Show(overlay) => {
                (self.overlay, self.sheet_page, self.draft) = (Some(overlay), 0, String::new())
            }
            BuilderIntent::TurnSheet => self.sheet_page += 1,
            BuilderIntent::Close => {
                if self.overlay.take() == Some(Overlay::Naming) && !self.draft.trim().is_empty() {
                    self.list.name = self.draft.trim().to_owned();
                }
            }
            BuilderIntent::Delete => self.overlay = None,
        }
        if filters != (self.kind, self.rarity, self.tag) {
            self.page = 0;
        }
    }
}

/// The option after `current`, with `None` before the first and after the last.
fn after<T: Copy + PartialEq>(current: Option<T>, options: impl Iterator<Item = T>) -> Option<T> {
    let mut options = std::iter::once(None).chain(options.map(Some));
    options.find(|&option| option == current).and(options.next()).flatten()
}

/// Forgets card and tag ids after a reload, since they mean nothing in another card set.
fn forget_ids(mut builder: ResMut<Builder>) {
    builder.overlay.take_if(|overlay| matches!(overlay, Overlay::Card(_)));
    (builder.tag, builder.refusal, builder.page) = (None, None, 0);
}

fn type_name(mut typed: MessageReader<Typed>, mut builder: ResMut<Builder>) {
    for Typed(text) in typed.read() {
        builder.draft.clone_from(text);
    }
}

fn apply_choices(
    mut chosen: MessageReader<Chosen>,
    live: Res<LiveContent>,
    lobby: Res<DuelLobby>,
    mut builder: ResMut<Builder>,
    mut decks: ResMut<Decks>,
    mut screen: ResMut<NextState<Screen>>,
) {
    for choice in chosen.read() {
        let Intent::Builder(intent) = choice.intent else { continue };
        builder.apply(intent, &live.content, &lobby.settings(&live.content));
        if let (BuilderIntent::Delete, Some(saved)) = (intent, &builder.saved) {
            match decks.delete(saved) {
                Ok(()) => screen.set(Screen::DuelRules),
                Err(error) => builder.error = Some(error.to_string()),
            }
        }
    }
}

fn save(mut builder: ResMut<Builder>, mut decks: ResMut<Decks>, mut lobby: ResMut<DuelLobby>) {
    if builder.list == builder.settled {
        return;
    }
    builder.settled = builder.list.clone();
    match decks.save(&builder.list, builder.saved.as_ref()) {
        Ok(path) => {
            (builder.saved, builder.error) = (decks.get(&path).cloned(), None);
            lobby.decks[builder.player.index()] = DeckChoice::Own(path);
        }
        Err(error) => builder.error = Some(error.to_string()),
    }
}
