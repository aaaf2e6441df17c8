//! The foot of the lobby: which game, how to join, and the one or two things to choose for that game.

use bevy::{ecs::system::SystemParam, prelude::Res};
use bevy_egui::egui::{Rect, StrokeKind, vec2};

use crate::{
    content::{Keyword, Map},
    input::{Button, Device, Hand},
    seats::{SeatId, TeamId},
    session::{
        Intent, LiveContent,
        modes::{
            duel_lobby::{Decks, DuelLobby, SetupIntent},
            lobby::{Gathering, SeatedLobby},
        },
        play::DUELLISTS,
    },
    sim::duel::Player,
    ui::{
        kit::{Canvas, Layout, Menu, Prompt, Size, TextStyle, face, side_in},
        map_picture,
        together::{self, Together},
    },
    view::{
        Art,
        palette::{self, INK, MARBLE, QUIET},
    },
};

const MENU_ICONS: usize = 7;
const TITLE: TextStyle = TextStyle::new(28.0, INK);
const TITLE_ROW: Size = Size::between(28.0, 36.0);
const ARROW: Size = Size::between(30.0, 36.0);
const PLAN_WIDTH: Size = Size::between(84.0, 170.0);
const WORDS_WIDTH: Size = Size::between(170.0, 230.0);

/// What the games keep of their set-up, apart from the lobby.
#[derive(SystemParam)]
pub(in crate::ui) struct GameSetup<'w> {
    pub live: Res<'w, LiveContent>,
    pub duel: Res<'w, DuelLobby>,
    pub decks: Res<'w, Decks>,
    pub together: Together<'w>,
}

fn inside(canvas: &Canvas, rect: Rect) -> Rect {
    canvas.panel(rect, MARBLE);
    face(rect).shrink(canvas.adapt(Size::between(8.0, 11.0)))
}

pub(super) fn draw_choice(canvas: &Canvas, menu: &mut Menu, lobby: &SeatedLobby, rect: Rect) {
    let [game, join, leave] = inside(canvas, rect)
        .rows(Size::NO_GAP, [Size::between(34.0, 42.0), Size::FILL, Size::FILL]);
    let name = menu.stepper(game, Intent::TurnGame).expand2(vec2(0.0, 3.0));
    canvas.paragraph(&canvas.text.title("game", lobby.gathering.name()), TITLE.tight(), name);
    let is_free = |device: Device| !lobby.seating.has_joined(device);
    let hands =
        [Hand::Left, Hand::Right].into_iter().filter(|&hand| is_free(Device::Keyboard(hand)));
    let pad = Prompt::Pad(canvas.pads.iter().find(|&pad| is_free(Device::Pad(pad))), Button::Grab);
    let joins: Vec<_> = hands.map(|hand| Prompt::Key(hand, Button::Grab)).chain([pad]).collect();
    for (prompts, id, row) in [
        (&joins[..], "prompt-join", join),
        (&canvas.on_any_device(Button::Back)[..], "prompt-leave", leave),
    ] {
        let style = TextStyle::BODY.coloured(QUIET);
        let style = style.within(row.width() - canvas.prompt_width(prompts, "", style));
        let label = canvas.text.get(id);
        let start = row.center() + vec2(-canvas.prompt_width(prompts, &label, style) / 2.0, 4.0);
        canvas.prompt(prompts, &label, style, start);
    }
}

pub(super) fn draw_details(
    canvas: &Canvas,
    menu: &mut Menu,
    lobby: &SeatedLobby,
    setup: &GameSetup,
    rect: Rect,
) {
    let (room, ring) = (inside(canvas, rect), canvas.content.arena.classic);
    let (picture, about) = match lobby.gathering {
        Gathering::Kitchen | Gathering::Festival => {
            return draw_map(canvas, menu, lobby, setup, room);
        }
        Gathering::Road => return together::draw_party(canvas, menu, &setup.together, room),
        Gathering::Feast => return together::draw_seed(canvas, menu, lobby, &setup.together, room),
        Gathering::Duel => return draw_decks(canvas, menu, setup, room),
        Gathering::Spectacle => ("arena/gladiator_rest", canvas.text.get("spectacle-about")),
        Gathering::Classic => {
            let values = [("reach", ring.reach.into()), ("rounds", ring.rounds.into())];
            ("arena/gladiator_attack", canvas.text.format("classic-about", values))
        }
    };
    let [left, words] = room.after_square(Size::GAP);
    canvas.well(left, palette::SAND);
    canvas.icon_in(picture, left.shrink(6.0));
    canvas.paragraph(&about, TextStyle::BODY.left().tight(), words);
}

fn draw_map(canvas: &Canvas, menu: &mut Menu, lobby: &SeatedLobby, setup: &GameSetup, room: Rect) {
    let (text, kitchen) = (canvas.text, lobby.setup(&lobby.seating, &setup.live.content));
    let map = &kitchen.rules.map;
    let [before, plan, words, after] =
        room.columns(Size::SMALL_GAP, [ARROW, PLAN_WIDTH, WORDS_WIDTH.growing(), ARROW]);
    for (place, way) in [(before, -1), (after, 1)] {
        menu.arrow(place.shortened(Size::fixed(place.width() + 4.0)), way, Intent::TurnMap(way));
    }
    draw_pictures(canvas, map, &kitchen.chefs, plan);
    let [name, pill, row] =
        words.rows(Size::SMALL_GAP, [TITLE_ROW, Size::between(24.0, 30.0), Size::FILL]);
    canvas.label(&text.title("map", &map.id), TITLE, name);
    let pill = pill.narrowed(Size::fixed(220.0));
    canvas.painter.rect(pill, 15, palette::PURPLE, (2.5, INK), StrokeKind::Inside);
    canvas.label(
        &line_up(canvas, &kitchen.chefs),
        TextStyle::BODY.coloured(MARBLE),
        pill.shrink2(vec2(10.0, 0.0)),
    );
    if canvas.options.assist {
        canvas.tag(&text.get("lobby-assisted"), palette::GOLD, INK, |size| {
            Rect::from_center_size(plan.center_bottom(), size)
        });
    }
    if lobby.gathering == Gathering::Festival {
        let (minutes, events) = canvas.content.festival.length(lobby.minutes);
        let middle = menu.stepper(row.shortened(Size::between(32.0, 40.0)), Intent::TurnMinutes);
        let length = text
            .format("festival-length", [("minutes", minutes.into()), ("events", events.into())]);
        canvas.paragraph(&length, TextStyle::SMALL.tight(), middle);
        return;
    }
    let dishes: Vec<_> = map.dishes().take(MENU_ICONS).collect();
    for (cell, dish) in row.grid(MENU_ICONS, dishes.len()).into_iter().zip(dishes) {
        canvas.food(dish, side_in(cell), cell.center());
    }
}

/// The sizes of the teams, as in "2 v 2 v 1".
fn line_up(canvas: &Canvas, chefs: &[SeatId]) -> String {
    let sizes = TeamId::all().map(|team| chefs.iter().filter(|chef| chef.team() == team).count());
    match &sizes.filter(|&size| size > 0).map(|size| size.to_string()).collect::<Vec<_>>()[..] {
        [] | [_] => canvas.text.get("lobby-together"),
        sizes => sizes.join(&format!(" {} ", canvas.text.get("lobby-versus"))),
    }
}

fn draw_decks(canvas: &Canvas, menu: &mut Menu, setup: &GameSetup, room: Rect) {
    for (player, column) in
        Player::BOTH.into_iter().zip(room.columns(Size::WIDE_GAP, [Size::FILL; 2]))
    {
        let [name, below] = column.rows(Size::SMALL_GAP, [Size::between(30.0, 38.0), Size::FILL]);
        let list = setup.duel.list(player, canvas.content, &setup.decks);
        canvas.paragraph(
            &list.name,
            TextStyle::LARGE.tight(),
            menu.stepper(name, |way| SetupIntent::TurnDeck(player, way)),
        );
        let [emblem, about] = below.columns(Size::SMALL_GAP, [Size::ICON, Size::FILL]);
        canvas.icon_in(palette::team(DUELLISTS[player.index()]).emblem, emblem);
        let style = TextStyle::NOTE.left().tight();
        let description = Some(list.description.clone())
            .filter(|text| !text.is_empty() && canvas.fits(text, style.filling(about)));
        let size = || canvas.text.format("lobby-deck-size", [("cards", list.size().into())]);
        canvas.paragraph(&description.unwrap_or_else(size), style, about);
    }
}

/// Draws the map's plan, and beside it the map's own picture if it has one.
fn draw_pictures(canvas: &Canvas, map: &Map, chefs: &[SeatId], rect: Rect) {
    let (sprites, name) = (&canvas.content.sprites, format!("map/{}", map.id));
    if !sprites.contains(&name) {
        return map_picture::draw(canvas, map, chefs, rect);
    }
    let [picture, plan] = rect.columns(Size::GAP, [Size::FILL, Size::FILL]);
    let shape = vec2(sprites.get(&name).aspect(), 1.0);
    let size = shape * (picture.size() / shape).min_elem();
    canvas.picture(Art::new(name, size.x as u32).with_height(size.y as u32), picture.center());
    map_picture::draw(canvas, map, chefs, plan);
}
