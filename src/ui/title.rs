//! The first screen, over a match of bots.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, pos2, vec2},
};

use super::{
    UiLayer,
    kit::{Canvas, CanvasParam, Focus, Layout, Menu, Size, TextStyle, Tile},
};
use crate::{
    input::Button,
    session::{
        Intent, LastCrash, Modal, Options, Screen,
        modes::{
            festival::{FestivalIntent, FestivalSaves},
            lobby::Gathering,
            workshop::Recovery,
        },
    },
    view::palette,
};

const EMPEROR: Size = Size::between(56.0, 118.0);
const SIGN_WIDTH: Size = Size::fixed(780.0);
const SIGN_HEIGHT: Size = Size::between(96.0, 160.0);
const OFFER_WIDTH: Size = Size::fixed(300.0);
const TILES_WIDTH: Size = Size::fixed(1160.0);
const TILES_HEIGHT: Size = Size::between(124.0, 196.0);
const ABOUT_WIDTH: Size = Size::fixed(860.0);
const ABOUT_HEIGHT: Size = Size::between(30.0, 36.0);
const FOOTER_WIDTH: Size = Size::fixed(1080.0);
const GAME_TITLE: TextStyle = TextStyle::new(78.0, palette::GOLD).outlined();

const GAMES: [Tile; 5] = [
    Tile {
        intent: Intent::Gather(Gathering::Kitchen),
        pictures: &["food/hot_pot", "food/barbecue", "food/fries"],
        colour: palette::PEACH,
        name: "title-kitchen",
        about: "title-about-kitchen",
    },
    Tile {
        intent: Intent::Gather(Gathering::Duel),
        pictures: &["icon/cards", "scenery/goose", "card/raw_recruit"],
        colour: palette::LILAC,
        name: "title-duel",
        about: "title-about-duel",
    },
    Tile {
        intent: Intent::Open(Screen::Arena),
        pictures: &["arena/gladiator_attack", "arena/lion_run", "arena/challenger_scared"],
        colour: palette::SAND,
        name: "title-arena",
        about: "title-about-arena",
    },
    Tile {
        intent: Intent::Gather(Gathering::Festival),
        pictures: &["icon/crown", "scenery/brazier", "scenery/brazier"],
        colour: palette::POWDER_BLUE,
        name: "title-festival",
        about: "title-about-festival",
    },
    Tile {
        intent: Intent::Open(Screen::Adventures),
        pictures: &["icon/road", "icon/feast", "cursus/emblem"],
        colour: palette::MINT,
        name: "title-adventures",
        about: "title-about-adventures",
    },
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::Title)),
    );
}

fn draw(
    mut canvas_param: CanvasParam,
    saves: Res<FestivalSaves>,
    options: Res<Options>,
    crash: Res<LastCrash>,
    recovery: Res<Recovery>,
    mut focus: ResMut<Focus>,
) {
    let canvas = canvas_param.canvas().for_menu();
    canvas.painter.rect_filled(
        canvas.screen().expand(1.0),
        0,
        palette::BACKDROP.gamma_multiply(0.5),
    );
    let [above, footer] = canvas.dark_strip();
    let heights = [EMPEROR + SIGN_HEIGHT, Size::BUTTON, TILES_HEIGHT, ABOUT_HEIGHT, Size::FILL];
    let [sign, offer_row, tiles, about, _] = above.rows(Size::GAP, heights);
    draw_sign(&canvas, sign);
    let home = GAMES[0].intent;
    describe(&canvas, focus.pointed_at().unwrap_or(home), about.narrowed(ABOUT_WIDTH));

    let mut menu = Menu::new(&canvas, &mut focus, home);
    menu.tiles(tiles.narrowed(TILES_WIDTH), &GAMES);
    let offers = [
        saves.latest.is_some().then_some(("festival-resume", FestivalIntent::Resume.into())),
        recovery.on_offer().map(|_| ("title-unsaved", Intent::Cover(Modal::Recovery))),
    ];
    let offers: Vec<(&str, Intent)> = offers.into_iter().flatten().collect();
    menu.buttons(offer_row.equal_columns(Size::WIDE_GAP, OFFER_WIDTH, offers.len()), offers);
    draw_footer(&canvas, &mut menu, footer.narrowed(FOOTER_WIDTH));
    menu.finish();

    let text = canvas.text;
    let notices =
        [
            crash.0.as_ref().map(|report| {
                text.format("title-crashed", [("file", report.display().to_string().into())])
            }),
            options.fault.as_ref().map(|fault| {
                text.format("options-unreadable", [("fault", fault.to_string().into())])
            }),
            saves.faults.first().map(|fault| {
                text.format("festival-unreadable", [("fault", fault.to_string().into())])
            }),
            recovery.faults.first().map(|fault| {
                text.format("recovery-unreadable", [("fault", fault.to_string().into())])
            }),
            options.lacks_font().then(|| text.get("options-no-font")),
        ];
    canvas.notices(notices.into_iter().flatten());
}

fn draw_sign(canvas: &Canvas, rect: Rect) {
    let [emperor, sign] = rect.narrowed(SIGN_WIDTH).rows(Size::NO_GAP, [EMPEROR, SIGN_HEIGHT]);
    // He leans on the sign, which hides the foot of his picture.
    let sunk = emperor.height() * 0.11 + 2.0 * canvas.wave(2.0, 0.0);
    canvas.icon_in("scenery/emperor", emperor.scale_from_center(1.1).translate(vec2(0.0, sunk)));
    canvas.panel(sign, palette::PURPLE);
    let [name, tagline] =
        sign.padded().rows(Size::NO_GAP, [Size::between(52.0, 100.0), Size::between(24.0, 36.0)]);
    canvas.label(&canvas.text.get("game-title"), GAME_TITLE, name);
    let style = TextStyle::LARGE.coloured(palette::LABEL);
    canvas.label(&canvas.text.get("game-tagline"), style, tagline);
}

/// Says what the button that asks for `intent` leads to, unless its name does.
fn describe(canvas: &Canvas, intent: Intent, rect: Rect) {
    let id = match intent {
        Intent::Open(Screen::Online) => "title-about-online",
        Intent::Open(Screen::Extras) => "title-about-extras",
        _ if let Some(tile) = GAMES.iter().find(|tile| tile.intent == intent) => tile.about,
        _ => return,
    };
    canvas.well(rect, palette::DARK_PANEL);
    let style = TextStyle::BODY.coloured(palette::MARBLE);
    canvas.label(&canvas.text.get(id), style, rect.shrink2(vec2(12.0, 0.0)));
}

fn draw_footer(canvas: &Canvas, menu: &mut Menu, rect: Rect) {
    let lessons = Intent::Open(Screen::LessonMenu);
    let entries = [
        ("online-title", Intent::Open(Screen::Online)),
        ("title-lessons", lessons),
        ("title-extras", Intent::Open(Screen::Extras)),
        ("title-settings", Intent::Cover(Modal::Options)),
        ("title-quit", Intent::Quit),
    ];
    let [_, row, prompts] =
        rect.rows(Size::NO_GAP, [Size::GAP, Size::BUTTON, Size::between(40.0, 56.0)]);
    let places = row.equal_columns(Size::GAP, Size::FILL, entries.len());
    menu.buttons(places.iter().copied(), entries);
    for (&place, (_, intent)) in places.iter().zip(entries) {
        if intent == lessons && !canvas.options.has_seen_lessons {
            point_out(canvas, place);
        }
    }
    let (confirm, centre) =
        (canvas.on_any_device(Button::Confirm), pos2(places[0].center().x, prompts.center().y));
    canvas.prompt_row(&[(&confirm, "prompt-choose")], palette::MARBLE, centre);
}

/// Shows a new player the way to `button`.
fn point_out(canvas: &Canvas, button: Rect) {
    let tip = button.center_bottom() + vec2(0.0, 2.0 * canvas.wave(5.0, 0.0) - 2.0);
    canvas.pointer(tip, vec2(0.0, -9.0), palette::INK);
    canvas.tag(&canvas.text.get("title-new-here"), palette::GOLD, palette::INK, |size| {
        Align2::CENTER_TOP.anchor_size(tip + vec2(0.0, 7.0), size)
    });
}
