//! The list of cards, or of spells, alterations, tags or decks. Only the rows in sight are drawn.

use bevy_egui::egui::{Rect, ScrollArea, Sense, Ui, vec2};

use crate::{
    content::{
        Keyword,
        duel::{Kind, Rarity},
        schema::Wanted,
    },
    session::modes::workshop::{Entry, EntryKind},
    ui::{
        kit::TextStyle,
        workshop::{
            Dialog, WorkshopUi,
            context::Cached,
            dialogs::Naming,
            entry,
            widgets::{chips, field, menu, note},
        },
    },
    view::{Art, palette},
};

const ROW_HEIGHT: f32 = 48.0;

#[derive(Default)]
pub(super) struct Browser {
    filter: Filter,
    /// The indices of the entries that pass the filter, cached by the drafts' revision.
    found: Cached<(u64, Filter), Vec<usize>>,
    /// Whether to scroll to the selected row, once it is there.
    is_seeking: bool,
}

#[derive(Clone, PartialEq)]
struct Filter {
    sort: EntryKind,
    query: String,
    kind: Option<Kind>,
    rarity: Option<Rarity>,
    tag: Option<String>,
    is_work_in_progress: bool,
    needs_rework: bool,
}

impl Default for Filter {
    fn default() -> Self {
        Self {
            sort: EntryKind::Card,
            query: String::new(),
            kind: None,
            rarity: None,
            tag: None,
            is_work_in_progress: false,
            needs_rework: false,
        }
    }
}

impl Filter {
    /// Whether an entry passes. The query is looked for in all its text, rules included.
    fn admits(&self, workshop_ui: &WorkshopUi, entry: &Entry) -> bool {
        let is_card_wanted = || {
            self.kind.is_none_or(|kind| entry.kind == Some(kind))
                && self.rarity.is_none_or(|rarity| entry.rarity == Some(rarity))
                && self.tag.as_ref().is_none_or(|tag| {
                    entry.tags.iter().any(|own| {
                        EntryKind::Tag
                            .is_same_name(workshop_ui.content.cards.own_name(Wanted::Tag, own), tag)
                    })
                })
                && (entry.is_work_in_progress || !self.is_work_in_progress)
                && (entry.needs_rework || !self.needs_rework)
        };
        let has_query = || {
            let written = workshop_ui
                .drafts
                .get(&entry.address)
                .map(|part| part.ron().to_lowercase())
                .unwrap_or_default()
                + &entry::title(workshop_ui, entry).to_lowercase();
            self.query.to_lowercase().split_whitespace().all(|word| written.contains(word))
        };
        entry.sort == self.sort
            && (self.sort != EntryKind::Card || is_card_wanted())
            && (self.query.is_empty() || has_query())
    }
}

impl Browser {
    pub fn reveal(&mut self, sort: EntryKind) {
        (self.filter, self.is_seeking) = (Filter { sort, ..Filter::default() }, true);
    }

    pub fn sort(&self) -> EntryKind {
        self.filter.sort
    }

    /// Draws the list, and returns the entry that was clicked.
    pub fn draw<'a>(
        &mut self,
        ui: &mut Ui,
        workshop_ui: &WorkshopUi<'a>,
        selected: Option<&Entry>,
    ) -> Option<&'a Entry> {
        let (text, entries) = (workshop_ui.text, workshop_ui.drafts.index().entries());
        ui.spacing_mut().button_padding.x = 8.0;
        chips(
            ui,
            &mut self.filter.sort,
            EntryKind::OF_DUEL.map(|sort| (sort, text.title("sorts", sort.name()))),
        );
        ui.add(field(&mut self.filter.query).hint_text(text.get("workshop-search")));
        if self.filter.sort == EntryKind::Card {
            self.draw_filters(ui, workshop_ui);
        }
        let filter = &self.filter;
        let search = || {
            (0..entries.len())
                .filter(|&index| filter.admits(workshop_ui, &entries[index]))
                .collect()
        };
        let found = self.found.get((workshop_ui.drafts.revision(), filter.clone()), search);
        ui.horizontal(|ui| {
            draw_new_button(ui, workshop_ui, filter.sort);
            note(ui, &text.format("cards-found", [("count", found.len().into())]));
        });
        ui.separator();

        ui.spacing_mut().item_spacing.y = 0.0;
        let mut list = ScrollArea::vertical().id_salt(filter.sort).auto_shrink(false);
        if let Some(row) = self
            .is_seeking
            .then(|| found.iter().position(|&index| Some(&entries[index]) == selected))
            .flatten()
        {
            (list, self.is_seeking) =
                (list.vertical_scroll_offset(ROW_HEIGHT * row.saturating_sub(3) as f32), false);
        }
        let shown = list.show_rows(ui, ROW_HEIGHT, found.len(), |ui, rows| {
            let rows = found[rows].iter().map(|&index| &entries[index]);
            rows.filter(|&entry| draw_row(ui, workshop_ui, entry, Some(entry) == selected)).last()
        });
        shown.inner
    }

    fn draw_filters(&mut self, ui: &mut Ui, workshop_ui: &WorkshopUi) {
        let (text, filter) = (workshop_ui.text, &mut self.filter);
        ui.horizontal_wrapped(|ui| {
            any_or_one(ui, workshop_ui, "kind", &mut filter.kind);
            any_or_one(ui, workshop_ui, "rarity", &mut filter.rarity);
            match &filter.tag {
                Some(tag)
                    if ui
                        .button(format!("{}  ×", workshop_ui.name_of(Wanted::Tag, tag)))
                        .clicked() =>
                {
                    filter.tag = None
                }
                Some(_) => {}
                None => filter.tag = workshop_ui.picker(ui, &text.get("any-tag"), Wanted::Tag, &[]),
            }
        });
        ui.horizontal_wrapped(|ui| {
            ui.checkbox(&mut filter.is_work_in_progress, text.title("label", "work_in_progress"));
            ui.checkbox(&mut filter.needs_rework, text.title("label", "needs_rework"));
        });
    }
}

fn any_or_one<K: Keyword>(
    ui: &mut Ui,
    workshop_ui: &WorkshopUi,
    kind: &str,
    chosen: &mut Option<K>,
) {
    let label = |option: Option<K>| {
        option.map_or(workshop_ui.text.title("any", kind), |word| {
            workshop_ui.text.title(kind, word.name())
        })
    };
    let options = [None].into_iter().chain(K::ALL.iter().copied().map(Some));
    *chosen =
        menu(ui, &label(*chosen), options.map(|option| (option, label(option)))).unwrap_or(*chosen);
}

fn draw_new_button(ui: &mut Ui, workshop_ui: &WorkshopUi, sort: EntryKind) {
    let label = workshop_ui
        .text
        .format("workshop-new", [("what", workshop_ui.text.title("sort", sort.name()).into())]);
    let kind = match sort {
        EntryKind::Card => menu(
            ui,
            &label,
            Kind::ALL.iter().map(|&kind| (kind, workshop_ui.text.title("kind", kind.name()))),
        ),
        _ => ui.button(label).clicked().then_some(Kind::Character),
    };
    kind.inspect(|&kind| workshop_ui.open(Dialog::naming(Naming::New(sort, kind))));
}

fn draw_row(ui: &mut Ui, workshop_ui: &WorkshopUi, entry: &Entry, is_selected: bool) -> bool {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let (canvas, set) = (workshop_ui.canvas_in(ui), &workshop_ui.content.cards);
    if is_selected || response.hovered() {
        canvas.painter.rect_filled(
            rect,
            9,
            if is_selected { palette::GOLD } else { palette::WELL },
        );
    }
    let art = match entry.sort {
        EntryKind::Card => set.known_card(&entry.id).map(|card| set[card].art.as_str()),
        EntryKind::Alteration => set
            .alterations()
            .iter()
            .find(|each| each.name == entry.id)
            .map(|each| each.art.as_str()),
        EntryKind::Spell => Some("icon/sword"),
        EntryKind::Tag => Some("icon/award"),
        _ => Some("icon/cards"),
    };
    let well = Rect::from_center_size(rect.left_center() + vec2(26.0, 0.0), vec2(42.0, 42.0));
    canvas.painter.rect_filled(well, 8, entry.rarity.map_or(palette::WELL, palette::rarity));
    canvas.picture(Art::new(art.unwrap_or("icon/placeholder").to_owned(), 36), well.center());

    let is_faulty = workshop_ui.workshop.validation.within(&entry.address).next().is_some();
    let marks = [
        (is_faulty, "icon/alert"),
        (entry.is_work_in_progress, "icon/pencil"),
        (entry.needs_rework, "icon/skull"),
    ];
    let kind =
        entry.kind.map(|kind| workshop_ui.text.title("kind", kind.name())).unwrap_or_default();
    let mut right = canvas
        .write(
            &kind,
            TextStyle::new(15.0, palette::QUIET).right(),
            rect.right_center() - vec2(8.0, 0.0),
        )
        .left()
        - 4.0;
    for (_, icon) in marks.into_iter().filter(|mark| mark.0) {
        right -= 26.0;
        canvas.icon(icon, 24, rect.left_center() + vec2(right - rect.left() + 12.0, 0.0));
    }
    let style = TextStyle::new(19.0, palette::INK).left().within(right - well.right() - 12.0);
    canvas.write(
        &workshop_ui.marked(entry::title(workshop_ui, entry), &entry.address),
        style,
        well.right_center() + vec2(8.0, 0.0),
    );
    response.clicked()
}
