//! A preview of an entry: a card's face, its text in words, and what uses it.

use bevy_egui::egui::{Rect, Sense, Ui, vec2};

use crate::{
    content::duel::{CardId, DeckList, Gloss, Kind, Wording},
    session::modes::workshop::{Entry, EntryKind, Request, uses},
    ui::{
        duel::{Face, details},
        workshop::{
            WorkshopUi,
            context::{Cached, scrolling},
            entry::{self, Selection},
            widgets::{complaint, note},
        },
    },
    view::Art,
};

const FACE_SCALE: f32 = 1.75;

#[derive(Default)]
pub(super) struct Preview {
    /// What uses the entry, and the id of a card to try it with.
    uses: Cached<(u64, Selection), (Vec<String>, Option<String>)>,
}

impl Preview {
    pub fn draw(&mut self, ui: &mut Ui, workshop_ui: &WorkshopUi, entry: &Entry) {
        let (set, wording) = (&workshop_ui.content.cards, workshop_ui.content.wording());
        let (users, carrier) =
            self.uses.get((workshop_ui.drafts.revision(), Selection::of(entry)), || {
                (entry::users(workshop_ui, entry), carrier(workshop_ui, entry))
            });
        let is_sound = workshop_ui.workshop.validation.is_in_play(&entry.address.file);
        let card = carrier.as_ref().and_then(|id| set.known_card(id));
        if let Some(card) = card {
            let (room, _) = ui.allocate_exact_size(
                vec2(ui.available_width(), Face::SIZE.y * FACE_SCALE + 20.0),
                Sense::hover(),
            );
            let canvas = workshop_ui.canvas_in(ui).faded(if is_sound { 1.0 } else { 0.5 });
            Face::printed(wording, card, &set.settings)
                .draw(&canvas, Rect::from_center_size(room.center(), Face::SIZE * FACE_SCALE));
        }
        if entry.sort != EntryKind::Deck
            && workshop_ui.main_button(ui, is_sound && card.is_some(), "cards-try")
        {
            carrier.iter().for_each(|id| workshop_ui.ask(Request::TryCard(id.clone())));
        }
        if !is_sound {
            complaint(ui, &workshop_ui.text.get("cards-stale"));
        }
        scrolling(ui, "details", |ui| {
            let fillers = set
                .decks
                .get(&entry.id)
                .filter(|_| entry.sort == EntryKind::Deck)
                .into_iter()
                .flat_map(|deck| fillers(wording, deck));
            for row in rows(wording, entry, card).into_iter().chain(fillers) {
                ui.horizontal_wrapped(|ui| {
                    workshop_ui.picture(ui, Art::new(row.icon, 28));
                    ui.label(row.heading);
                });
                if !row.text.is_empty() {
                    note(ui, &row.text);
                }
            }
            if entry.sort != EntryKind::Deck {
                ui.separator();
                ui.label(workshop_ui.text.format("cards-users", [("count", users.len().into())]));
                note(ui, &users[..users.len().min(40)].join(" · "));
            }
        });
    }
}

/// The id of a card to show for an entry: itself, or the first with that spell, alteration or tag.
fn carrier(workshop_ui: &WorkshopUi, entry: &Entry) -> Option<String> {
    let users =
        std::iter::once_with(|| uses::of(workshop_ui.drafts, entry, workshop_ui.content)).flatten();
    let mut candidates = [entry]
        .into_iter()
        .chain(users.filter_map(|found| workshop_ui.drafts.index().holding(&found.address)));
    candidates.find(|holder| holder.sort == EntryKind::Card).map(|card| card.id.clone())
}

fn rows(wording: Wording, entry: &Entry, card: Option<CardId>) -> Vec<Gloss> {
    let set = wording.set;
    let row = match entry.sort {
        EntryKind::Card => {
            return card.map(|card| details::card(wording, card)).unwrap_or_default();
        }
        EntryKind::Alteration => {
            set.alteration(&entry.id).ok().map(|id| wording.alteration_gloss(id))
        }
        EntryKind::Tag => set.tag(&entry.id).ok().map(|id| wording.tag_gloss(id, Kind::Character)),
        EntryKind::Spell => set
            .spells()
            .iter()
            .find(|spell| spell.id == entry.id)
            .map(|spell| Gloss::new("icon/sword", entry.name.clone(), wording.describe(spell))),
        _ => set.decks.get(&entry.id).map(|deck| {
            let flaws = deck.resolve(set, &set.settings).err().unwrap_or_default();
            let heading = wording.text.get(if flaws.is_empty() {
                "cards-deck-legal"
            } else {
                "cards-deck-fitted"
            });
            Gloss::new(
                "icon/cards",
                heading,
                wording.paragraph(flaws.iter().map(|flaw| wording.flaw(flaw))),
            )
        }),
    };
    row.into_iter().collect()
}

/// A row for each card that fitting adds to a `deck` which is too short.
fn fillers(wording: Wording, deck: &DeckList) -> Vec<Gloss> {
    let (set, fitted) = (wording.set, deck.fitted(wording.set, &wording.set.settings));
    let row = |(id, copies): (&str, u32)| {
        let card = set.known_card(id)?;
        let listed: u32 = deck
            .entries()
            .filter(|(own, _)| set.known_card(own) == Some(card))
            .map(|(_, copies)| copies)
            .sum();
        let added = copies.checked_sub(listed).filter(|&added| added > 0)?;
        let heading = wording.text.format(
            "cards-deck-filler",
            [("count", added.into()), ("card", wording.card(card).into())],
        );
        Some(Gloss::new(&set[card].art, heading, String::new()))
    };
    fitted.entries().filter_map(row).collect()
}
