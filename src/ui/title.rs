//! The first screen, over a match of bots.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, pos2, vec2},
};

use super::{
    UiLayer,
    kit::{Canvas, CanvasParam, Focus, Layout, Menu, Size, TextStyle},
};
use crate::{
    input::Button,
    replay::Game,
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
const EVENT_WIDTH: Size = Size::fixed(300.0);
const TILE_WIDTH: Size = Size::fixed(270.0);
const UNSAVED_WIDTH: Size = Size::fixed(240.0);
const FOOTER_WIDTH: Size = Size::fixed(1080.0);
const GAME_TITLE: TextStyle = TextStyle::new(78.0, palette::GOLD).outlined();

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
    let kitchen = Intent::Gather(Gathering::Kitchen);
    let events = [
        ("title-kitchen", kitchen),
        ("title-duel", Intent::Gather(Gathering::Duel)),
        ("title-arena", Intent::Open(Screen::Arena)),
        ("title-festival", Intent::Gather(Gathering::Festival)),
    ];
    let list = Size::LARGE_BUTTON.repeated(events.len(), Size::GAP);
    let [sign, resume, list, _] =
        above.rows(Size::GAP, [EMPEROR + SIGN_HEIGHT, Size::BUTTON, list, Size::FILL]);
    draw_sign(&canvas, sign);

    let mut menu = Menu::new(&canvas, &mut focus, kitchen);
    let column = list.narrowed(EVENT_WIDTH);
    menu.buttons(column.equal_rows(Size::GAP, Size::LARGE_BUTTON, events.len()), events);
    let [left, _, right] =
        list.narrowed(FOOTER_WIDTH).columns(Size::WIDE_GAP, [Size::FILL, EVENT_WIDTH, Size::FILL]);
    let [together, others] = [left, right].map(|flank| {
        flank.rows(Size::GAP, [Size::FILL, Size::LARGE_BUTTON])[0].narrowed(TILE_WIDTH)
    });
    let [[road, feast], [cursus, online]] =
        [together, others].map(|flank| flank.rows(Size::GAP, [Size::FILL; 2]));
    for (tile, intent, picture, id) in [
        (road, Intent::Gather(Gathering::Road), "road/cart", "game-road"),
        (feast, Intent::Gather(Gathering::Feast), "icon/feast", "game-feast"),
        (cursus, Intent::Open(Screen::Cursus), "cursus/emblem", "game-cursus"),
        (online, Intent::Open(Screen::Online), "icon/globe", "online-title"),
    ] {
        let [art, name] = menu.widget(tile, intent).shrink(8.0).after_square(Size::SMALL_GAP);
        canvas.icon_in(picture, art);
        canvas.paragraph(&canvas.text.get(id), TextStyle::NAME.tight(), name);
    }
    if saves.latest.is_some() {
        let label = canvas.text.get("festival-resume");
        menu.button(resume.narrowed(EVENT_WIDTH), &label, FestivalIntent::Resume);
    }
    if recovery.on_offer().is_some() {
        let beside = list.narrowed(FOOTER_WIDTH).with_max_x(column.left());
        let [_, row] = beside.rows(Size::NO_GAP, [Size::FILL, Size::BUTTON]);
        let [button, _] = row.columns(Size::WIDE_GAP, [UNSAVED_WIDTH, Size::FILL]);
        menu.button(button, &canvas.text.get("title-unsaved"), Intent::Cover(Modal::Recovery));
    }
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

fn draw_footer(canvas: &Canvas, menu: &mut Menu, rect: Rect) {
    let lessons = Intent::Open(Screen::LessonMenu);
    let entries = [
        ("title-workshop", Intent::Open(Screen::Workshop(Some(Game::Kitchen)))),
        ("title-packs", Intent::Open(Screen::Packs)),
        ("title-replays", Intent::Open(Screen::Replays)),
        ("title-lessons", lessons),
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
