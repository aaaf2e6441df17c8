//! Fits a ready-made deck to other settings, by the rule in `docs/duel.md`.

use std::collections::BTreeMap;

use super::{CardId, CardSet, DeckList, Kind, Setting, Settings};

impl DeckList {
    /// The nearest deck that is legal under `settings`, if the set has the cards for one.
    pub fn fitted(&self, set: &CardSet, settings: &Settings) -> Self {
        let is_allowed = |&id: &CardId| settings.bars(id, &set[id]).is_none();
        let own = self
            .entries()
            .filter_map(|(name, copies)| Some((set.known_card(name)?, copies as usize)));
        let own: Vec<_> = own.filter(|(id, _)| is_allowed(id)).collect();
        let mut others: Vec<_> = set.cards().map(|(id, _)| id).filter(is_allowed).collect();
        others.sort_by_key(|&id| (set[id].rarity, &set[id].id));
        let supply = Supply { set, settings, own, others };

        let size = settings.count(Setting::DeckSize);
        let is_character = |kind: Kind| kind == Kind::Character;
        let is_support = |kind: Kind| kind.is_held() && kind != Kind::Character;
        let (characters, support) = (supply.listed(is_character), supply.listed(is_support));
        let share =
            (size * characters + (characters + support) / 2) / (characters + support).max(1);
        // Characters and other cards each make up for a shortage of the other.
        let wanted = share.max(size - supply.take(is_support, size).len());
        let mut chosen = supply.take(is_character, wanted.clamp(1, settings.most_characters()));
        chosen.extend(supply.take(is_support, size - chosen.len()));
        chosen.extend(
            supply.take(|kind| kind == Kind::Place, settings.count(Setting::PlacesPerPlayer)),
        );

        let mut fitted = Self { cards: Vec::new(), places: Vec::new(), ..self.clone() };
        for card in chosen {
            fitted.add(&set[card]);
        }
        fitted
    }
}

/// The cards that the settings allow.
struct Supply<'a> {
    set: &'a CardSet,
    settings: &'a Settings,
    /// The deck's own cards, in its order, each with its number of copies.
    own: Vec<(CardId, usize)>,
    /// All the set's allowed cards, commonest first.
    others: Vec<CardId>,
}

impl Supply<'_> {
    fn listed(&self, is_wanted: impl Fn(Kind) -> bool) -> usize {
        self.own
            .iter()
            .filter(|&&(id, _)| is_wanted(self.set[id].kind))
            .map(|(_, copies)| copies)
            .sum()
    }

    /// Takes up to `count` cards: the deck's own, one copy of each at a time; then more copies of
    /// those; then the rest of the set.
    fn take(&self, is_wanted: impl Fn(Kind) -> bool, count: usize) -> Vec<CardId> {
        let rounds = self.own.iter().map(|&(_, copies)| copies).max().unwrap_or(0);
        let listed = (0..rounds)
            .flat_map(|round| self.own.iter().filter(move |own| round < own.1).map(|own| own.0));
        let spare = self.own.iter().map(|&(id, _)| id).chain(self.others.iter().copied());
        let spare = spare.filter(|&id| is_wanted(self.set[id].kind));
        let spare =
            spare.flat_map(|id| std::iter::repeat_n(id, self.settings.most_copies(&self.set[id])));

        let mut taken = BTreeMap::<CardId, usize>::new();
        let has_room = |&id: &CardId| {
            let copies = taken.entry(id).or_default();
            *copies += 1;
            *copies <= self.settings.most_copies(&self.set[id])
        };
        listed
            .filter(|&id| is_wanted(self.set[id].kind))
            .chain(spare)
            .filter(has_room)
            .take(count)
            .collect()
    }
}
