//! The deck builder.

mod deck;
mod dialogs;

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, vec2},
};

use super::{badges, face::Face};
use crate::{
    content::{
        Keyword,
        duel::{CardId, Settings},
    },
    input::Button,
    session::{
        Intent, Screen,
        modes::duel_lobby::{Builder, BuilderIntent, CARDS_A_PAGE, DuelLobby, Overlay},
    },
    ui::{
        UiLayer,
        kit::{Canvas, CanvasParam, Focus, Menu, TextStyle},
    },
    view::palette::{self, INK, LABEL, MARBLE},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::DeckBuilder)),
    );
}

fn draw(
    mut canvas_param: CanvasParam,
    builder: Res<Builder>,
    lobby: Res<DuelLobby>,
    mut focus: ResMut<Focus>,
) {
    let canvas = canvas_param.canvas();
    let (set, settings) = (&canvas.content.cards, lobby.settings(canvas.content));
    let offered = builder.offered(set, &settings);
    let page = offered.chunks(CARDS_A_PAGE).nth(builder.page).unwrap_or_default();
    let (cursor, device) = (focus.pointed_at(), focus.device);

    // Beneath a dialog the screen is drawn as ever, but its widgets go nowhere.
    let mut unused = Focus::default();
    let (done, beneath) = (
        Intent::Open(Screen::DuelRules),
        if builder.overlay.is_some() { &mut unused } else { &mut *focus },
    );
    let home = if page.is_empty() { BuilderIntent::CycleKind } else { BuilderIntent::Add(0) };
    let mut menu = Menu::new(&canvas, beneath, home).with_back(done);
    menu.arrow(canvas.area(24.0, 22.0, 56.0, 46.0), -1, done);
    draw_filters(&canvas, &mut menu, &builder);
    for (slot, &card) in page.iter().enumerate() {
        let corner = canvas.at(26.0 + 168.0 * (slot % 5) as f32, 90.0 + 244.0 * (slot / 5) as f32);
        let rect = Rect::from_min_size(corner, Face::SIZE);
        menu.zone(rect, BuilderIntent::Add(slot));
        draw_offer(
            &canvas,
            &builder,
            &settings,
            card,
            rect,
            cursor == Some(BuilderIntent::Add(slot).into()),
        );
    }
    if page.is_empty() {
        canvas.say(
            "builder-no-match",
            TextStyle::new(22.0, LABEL).within(700.0),
            canvas.at(440.0, 320.0),
        );
    }
    draw_pager(&canvas, &mut menu, builder.page, offered.len().div_ceil(CARDS_A_PAGE).max(1));
    deck::draw(&canvas, &mut menu, &builder, &settings, cursor);

    let pointed = match cursor {
        Some(Intent::Builder(BuilderIntent::Add(slot))) => page.get(slot).copied(),
        Some(Intent::Builder(BuilderIntent::Remove(entry))) => {
            builder.list.entries().nth(entry).and_then(|(id, _)| set.known_card(id))
        }
        _ => None,
    };
    if let Some(card) = pointed {
        menu.shortcut(Button::Cook, BuilderIntent::Show(Overlay::Card(card)));
        builder
            .entry_of(card, set)
            .inspect(|&(entry, _)| menu.shortcut(Button::Item, BuilderIntent::Remove(entry)));
    }
    menu.finish();

    let unsaved = builder
        .error
        .as_ref()
        .map(|error| canvas.text.format("builder-error", [("error", error.as_str().into())]));
    let prompts = [
        (Button::Confirm, "prompt-add"),
        (Button::Item, "prompt-remove"),
        (Button::Cook, "prompt-inspect"),
        (Button::Back, "prompt-done"),
    ];
    match unsaved
        .or_else(|| builder.refusal.as_ref().map(|flaw| canvas.content.wording().flaw(flaw)))
    {
        Some(trouble) => canvas.notice(&trouble, canvas.area(24.0, 656.0, 830.0, 54.0)),
        None => canvas.device_prompts(device, &prompts, canvas.at(440.0, 684.0)),
    }
    if let Some(overlay) = builder.overlay {
        dialogs::draw(&canvas, &mut focus, &builder, &settings, overlay);
    }
}

fn draw_filters(canvas: &Canvas, menu: &mut Menu, builder: &Builder) {
    let (text, wording) = (canvas.text, canvas.content.wording());
    let filters = [
        (
            builder.kind.map(|kind| text.title("kind", kind.name())),
            "filter-kind",
            BuilderIntent::CycleKind,
        ),
        (
            builder.rarity.map(|rarity| text.title("rarity", rarity.name())),
            "filter-rarity",
            BuilderIntent::CycleRarity,
        ),
        (builder.tag.map(|tag| wording.tag(tag)), "filter-tag", BuilderIntent::CycleTag),
    ];
    for (index, (value, id, intent)) in filters.into_iter().enumerate() {
        let label =
            text.format(id, [("value", value.unwrap_or_else(|| text.get("filter-any")).into())]);
        menu.button(canvas.area(100.0 + 255.0 * index as f32, 22.0, 243.0, 46.0), &label, intent);
    }
}

fn draw_offer(
    canvas: &Canvas,
    builder: &Builder,
    settings: &Settings,
    id: CardId,
    rect: Rect,
    is_pointed_at: bool,
) {
    let wording = canvas.content.wording();
    if is_pointed_at {
        canvas.halo(rect, 12);
    }
    Face::printed(wording, id, settings).draw(canvas, rect);
    if settings.bars(id, &wording.set[id]).is_some() {
        badges::dim(canvas, rect, 12);
        canvas.icon("icon/padlock", 40, rect.center_top() + vec2(0.0, 48.0));
    }
    if let Some((_, copies)) = builder.entry_of(id, wording.set) {
        let label = canvas.text.format(
            "builder-copies",
            [("copies", copies.into()), ("most", settings.most_copies(&wording.set[id]).into())],
        );
        canvas.tag(&label, palette::GOLD, INK, |size| {
            Align2::CENTER_CENTER.anchor_size(rect.center_bottom() + vec2(0.0, 8.0), size)
        });
    }
}

fn draw_pager(canvas: &Canvas, menu: &mut Menu, page: usize, pages: usize) {
    let label =
        canvas.text.format("builder-page", [("page", (page + 1).into()), ("pages", pages.into())]);
    canvas.write(&label, TextStyle::new(20.0, MARBLE).within(190.0), canvas.at(440.0, 612.0));
    for (way, x) in [(-1, 250.0), (1, 540.0)] {
        menu.arrow(canvas.area(x, 590.0, 90.0, 46.0), way, BuilderIntent::TurnPage(way));
    }
}
