//! The duel's further settings: its decks in full, and its rules.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, Vec2, vec2},
};

use super::{badges, rules_panel};
use crate::{
    content::duel::{DeckList, Kind},
    session::{
        Intent, Screen,
        modes::duel_lobby::{Decks, DuelLobby, SetupIntent},
        play::DUELLISTS,
    },
    sim::duel::Player,
    storage::DeckChoice,
    ui::{
        UiLayer,
        kit::{Canvas, CanvasParam, Focus, Layout, Menu, Size, TextStyle, band_controls},
    },
    view::palette::{self, DEEP_RED},
};

const SEATS_WIDTH: Size = Size::between(520.0, 780.0);
const RULES_WIDTH: Size = Size::between(296.0, 424.0);
const STARS: Size = Size::between(64.0, 150.0);
const DESCRIPTION: Size = Size::between(80.0, 96.0);
const SUMMARY: Size = Size::fixed(48.0);
/// The proportions of a card's picture.
const STAR_SHAPE: Vec2 = vec2(0.77, 0.93);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::DuelRules)),
    );
}

fn draw(
    mut canvas_param: CanvasParam,
    lobby: Res<DuelLobby>,
    decks: Res<Decks>,
    mut focus: ResMut<Focus>,
) {
    let canvas = canvas_param.canvas().for_menu();
    let (page, sidebar) = canvas.page().with_sidebar(SEATS_WIDTH, RULES_WIDTH);
    let settings = lobby.settings(canvas.content);
    let mut menu = Menu::new(&canvas, &mut focus, SetupIntent::Start);
    menu.heading(page.header, "duel-rules-heading", Intent::Open(Screen::Lobby));

    let mut is_ready = settings.conflict().is_none();
    for (player, rect) in
        Player::BOTH.into_iter().zip(page.body.columns(Size::GAP, [Size::FILL; 2]))
    {
        is_ready &= draw_seat(&canvas, &mut menu, &lobby, &decks, player, rect);
    }
    rules_panel::draw(&canvas, &mut menu, &settings, lobby.page, sidebar.panel);
    let label = if is_ready { "duel-start" } else { "duel-not-ready" };
    menu.button(sidebar.button, &canvas.text.get(label), SetupIntent::Start);
    menu.finish();

    let wording = canvas.content.wording();
    let conflict = settings.conflict().map(|(setting, bound)| {
        canvas.text.format(
            "setting-conflict",
            [
                ("setting", wording.setting(setting).into()),
                ("bound", wording.setting(bound).into()),
            ],
        )
    });
    let unread = decks
        .faults
        .first()
        .map(|fault| canvas.text.format("deck-unreadable", [("fault", fault.to_string().into())]));
    match conflict.or(unread) {
        Some(trouble) => canvas.notice(&trouble, page.footer),
        None => canvas.menu_prompts(page.footer.center()),
    }
}

/// Says whether its deck is legal.
fn draw_seat(
    canvas: &Canvas,
    menu: &mut Menu,
    lobby: &DuelLobby,
    decks: &Decks,
    player: Player,
    rect: Rect,
) -> bool {
    let team = palette::team(DUELLISTS[player.index()]);
    let [band, inside] = canvas.card(rect, Size::BAND, team.colour);
    let [emblem, title, _] = band_controls(band).flanked();
    canvas.icon_in(team.emblem, emblem);
    canvas.label(
        &canvas.text.team_name(DUELLISTS[player.index()]),
        TextStyle::new(28.0, team.contrast),
        title,
    );

    let list = lobby.list(player, canvas.content, decks);
    let heights = [Size::BUTTON, STARS, DESCRIPTION.growing(), SUMMARY, Size::BUTTON];
    let [name, stars, description, summary, buttons] = inside.rows(Size::SMALL_GAP, heights);
    let name = menu.stepper(name, |way| SetupIntent::TurnDeck(player, way));
    canvas.label(&list.name, TextStyle::NAME, name);
    draw_stars(canvas, &list, stars);

    let (wording, settings) = (canvas.content.wording(), lobby.settings(canvas.content));
    let flaws = list.resolve(wording.set, &settings).err();
    if let Some(flaws) = &flaws {
        let reasons = std::iter::once(canvas.text.get("deck-illegal"))
            .chain(flaws.iter().map(|flaw| wording.flaw(flaw)));
        let style = TextStyle::SMALL.coloured(DEEP_RED);
        canvas.paragraph(&wording.paragraph(reasons), style, description.union(summary));
    } else {
        let places = list
            .places
            .iter()
            .filter_map(|id| wording.set.known_card(id))
            .map(|id| wording.card(id));
        let values = [
            ("cards", list.size().into()),
            ("count", list.places.len().into()),
            ("places", wording.list("list-commas", places).into()),
        ];
        canvas.paragraph(&list.description, TextStyle::SMALL, description);
        canvas.paragraph(&canvas.text.format("deck-summary", values), TextStyle::NOTE, summary);
    }
    let edit = if matches!(lobby.decks[player.index()], DeckChoice::Own(_)) {
        "deck-edit"
    } else {
        "deck-copy"
    };
    menu.buttons(
        buttons.columns(Size::GAP, [Size::FILL; 2]),
        [
            (edit, SetupIntent::EditDeck(player).into()),
            ("deck-new", SetupIntent::NewDeck(player).into()),
        ],
    );
    flaws.is_none()
}

/// The deck's three rarest characters.
fn draw_stars(canvas: &Canvas, list: &DeckList, rect: Rect) {
    let set = &canvas.content.cards;
    let cards = list.cards.iter().filter_map(|(id, _)| set.known_card(id)).map(|id| &set[id]);
    let mut stars: Vec<_> = cards.filter(|card| card.kind == Kind::Character).collect();
    stars.sort_by_key(|card| std::cmp::Reverse(card.rarity));
    for (index, way) in [(1, -1.0_f32), (2, 1.0), (0, 0.0)] {
        let offset = vec2(0.72 * way, 0.03 * way.abs()) * rect.height();
        let frame = Rect::from_center_size(rect.center() + offset, STAR_SHAPE * rect.height());
        canvas.tilted(frame.center(), 0.09 * way, || match stars.get(index) {
            Some(card) => {
                badges::frame(canvas, frame, card);
                badges::picture(canvas, frame.shrink(frame.height() / 20.0), card);
            }
            None => badges::back(canvas, frame),
        });
    }
}
