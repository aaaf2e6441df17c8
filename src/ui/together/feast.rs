//! The Emperor's Feast, between its courses.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, vec2},
};

use super::{Together, decrees, road::numeral};
use crate::{
    content::Text,
    session::{
        Intent, Modal, Screen,
        modes::together::{FeastIntent, FeastStage, LiveFeast},
        play::Seating,
    },
    sim::{feast::Feast, kitchen::Rules},
    storage::Run,
    ui::{
        UiLayer,
        kit::{Canvas, CanvasParam, Focus, Layout, Menu, Size, TextStyle, side_in},
        kitchen::clock_text,
        map_picture,
    },
    view::{
        Art, Pose,
        palette::{self, GOLD, INK, LABEL, QUIET},
    },
};

const HEADING: Size = Size::between(40.0, 64.0);
const STAGE: Size = Size::between(340.0, 520.0);
const RUNS_SHOWN: usize = 7;
const DISHES_ACROSS: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::Feast)),
    );
}

pub(in crate::ui) fn course_heading(text: &Text, feast: &Feast) -> String {
    text.format("feast-course", [("numeral", numeral(feast.course()).into())])
}

/// How far a run came, and whose it was.
pub(in crate::ui) fn run_text(text: &Text, run: &Run) -> String {
    let figures =
        text.format("feast-run", [("courses", run.courses.into()), ("points", run.points.into())]);
    text.list(
        "list-dots",
        [figures].into_iter().chain(text.series(run.names.iter().map(ToString::to_string))),
    )
}

fn draw(
    mut canvas_param: CanvasParam,
    (live, seating): (Res<LiveFeast>, Res<Seating>),
    together: Together,
    mut focus: ResMut<Focus>,
) {
    let canvas = canvas_param.canvas().for_menu();
    let (text, go_on, leave) =
        (canvas.text, Intent::from(FeastIntent::GoOn), Intent::Open(Screen::Lobby));
    let [_, heading, stage, footer, _] = canvas
        .page_area()
        .rows(Size::GAP, [Size::NO_GAP, HEADING, STAGE, Size::MAIN_BUTTON, Size::NO_GAP]);
    let home = match &live.stage {
        FeastStage::Voting(offers) => FeastIntent::Vote(offers.len() / 2).into(),
        _ => go_on,
    };
    let mut menu = Menu::new(&canvas, &mut focus, home).with_cursors(&seating);
    let [back, phones, note, main] = footer.columns(
        Size::GAP,
        [Size::BUTTON_WIDTH, Size::BUTTON, Size::FILL, Size::MAIN_BUTTON_WIDTH],
    );
    let is_under_way = live.run.courses > 0 && !matches!(live.stage, FeastStage::Over(_));
    menu.button(
        back.shortened(Size::BUTTON),
        &text.get(if is_under_way { "feast-give-up" } else { "to-lobby" }),
        leave,
    );
    menu.icon_button(phones.shortened(Size::BUTTON), "icon/phone", Intent::Cover(Modal::Phones));
    // A stray press must not end a run.
    if !is_under_way {
        menu = menu.with_back(leave);
    }
    let (title, remark, label) = match &live.stage {
        FeastStage::Building(_) | FeastStage::Cooking(_) => {
            menu.zone(main, go_on);
            canvas.icon(
                "icon/feast",
                side_in(stage) / 2,
                stage.center() + vec2(0.0, 8.0 * canvas.wave(6.0, 0.0)),
            );
            (text.get("feast-building"), None, None)
        }
        FeastStage::Unbuilt => {
            canvas.notice(&text.get("feast-unbuilt"), stage.shortened(Size::MAIN_BUTTON));
            (text.get("game-feast"), None, Some("feast-again"))
        }
        FeastStage::Ready(feast, rules) => {
            draw_course(&canvas, feast, rules, &seating, stage);
            (
                text.list(
                    "list-dots",
                    [course_heading(text, feast), text.title("stop", feast.look())],
                ),
                Some("feast-join"),
                Some("festival-begin"),
            )
        }
        FeastStage::Voting(offers) => {
            decrees::draw_vote(&canvas, &mut menu, &live, offers, &seating, stage);
            (text.get("feast-vote"), Some("feast-vote-help"), None)
        }
        FeastStage::Over(feast) => {
            draw_end(&canvas, &live.run, feast, together.saves.runs(), &seating, stage);
            (text.get("feast-over"), None, Some("feast-again"))
        }
    };
    canvas.label(&title, TextStyle::HEADING, heading);
    if let Some(id) = remark {
        canvas.paragraph(
            &text.get(id),
            TextStyle::SMALL.coloured(LABEL).tight(),
            if label.is_some() { note } else { note.union(main) },
        );
    }
    label.into_iter().for_each(|id| menu.button(main, &text.get(id), go_on));
    menu.finish();
    canvas.notices(together.trouble(text));
}

fn draw_course(canvas: &Canvas, feast: &Feast, rules: &Rules, seating: &Seating, rect: Rect) {
    let (text, chefs) = (canvas.text, seating.filled());
    canvas.panel(rect, palette::MARBLE);
    let [left, right] =
        rect.padded().columns(Size::WIDE_GAP, [Size::FILL, Size::between(260.0, 380.0)]);
    let [plan, party] = left.rows(Size::GAP, [Size::FILL, Size::between(44.0, 72.0)]);
    map_picture::draw(canvas, &rules.map, &chefs, plan.shrink(3.0));
    for (&seat, cell) in chefs.iter().zip(party.grid(chefs.len(), chefs.len())) {
        canvas.portrait(seat, seating, Pose::Front, cell);
    }
    let menu_rows = feast.menu().len().div_ceil(DISHES_ACROSS) as f32;
    let [target, menu, laws] = right.rows(
        Size::GAP,
        [Size::between(76.0, 120.0), Size::between(40.0 * menu_rows, 62.0 * menu_rows), Size::FILL],
    );
    canvas.well(target, palette::PASTELS[0]);
    let caption =
        text.format("feast-target-in", [("time", clock_text(rules.map.pace.match_length).into())]);
    let figure = TextStyle::new(canvas.adapt(Size::between(40.0, 64.0)), INK);
    canvas.captioned(
        &feast.target(chefs.len(), canvas.content).to_string(),
        figure,
        &caption,
        target.shrink(5.0),
    );
    for (dish, cell) in feast
        .menu()
        .iter()
        .zip(menu.grid(DISHES_ACROSS.min(feast.menu().len()), feast.menu().len()))
    {
        canvas.picture(Art::named_food(dish, side_in(cell)), cell.center());
    }
    canvas.well(laws, palette::WELL);
    let latest = feast.decrees.last().map(|decree| {
        [decree.gift, decree.price].map(|effect| decrees::effect_text(text, effect, feast))
    });
    let [new, old] = laws.padded().rows(Size::SMALL_GAP, [Size::FILL; 2]);
    match latest {
        Some(effects) => {
            canvas.paragraph(&effects.join("\n"), TextStyle::LARGE.tight(), new);
            canvas.paragraph(
                &decree_list(text, feast),
                TextStyle::SMALL.coloured(QUIET).tight(),
                old,
            );
        }
        None => {
            _ = canvas.paragraph(&text.get("feast-about"), TextStyle::LARGE.tight(), laws.padded())
        }
    }
}

/// The latest decrees, as many as can be read.
fn decree_list(text: &Text, feast: &Feast) -> String {
    text.list(
        "list-dots",
        feast.decrees.iter().rev().take(6).map(|decree| text.title("decree", &decree.id)),
    )
}

fn draw_end(
    canvas: &Canvas,
    run: &Run,
    feast: &Feast,
    runs: &[Run],
    seating: &Seating,
    rect: Rect,
) {
    let text = canvas.text;
    let [own, best] = rect.columns(Size::WIDE_GAP, [Size::between(300.0, 460.0), Size::FILL]);
    canvas.panel(own, palette::MARBLE);
    let [party, figures, laws, seed] = own.padded().rows(
        Size::GAP,
        [Size::FILL, Size::between(50.0, 84.0), Size::between(50.0, 76.0), Size::LINE],
    );
    let chefs = seating.filled();
    for (&seat, cell) in chefs.iter().zip(party.grid(chefs.len().min(4), chefs.len())) {
        canvas.portrait(
            seat,
            seating,
            if run.courses > 0 { Pose::Cheer } else { Pose::Stunned },
            cell,
        );
    }
    let line =
        text.format("feast-run", [("courses", run.courses.into()), ("points", run.points.into())]);
    canvas.paragraph(&line, TextStyle::new(30.0, INK).tight(), figures);
    canvas.paragraph(&decree_list(text, feast), TextStyle::SMALL.coloured(QUIET).tight(), laws);
    canvas.label(
        &text.format("feast-seed", [("seed", run.seed.to_string().into())]),
        TextStyle::NOTE,
        seed,
    );

    let [_, inside] = canvas.titled_card(
        best,
        &text.get(if run.day.is_some() { "feast-best-today" } else { "feast-best" }),
    );
    let mut rivals =
        runs.iter().filter(|other| run.day.is_none() || other.day == run.day).peekable();
    if rivals.peek().is_none() {
        canvas.paragraph(&text.get("feast-best-none"), TextStyle::LARGE.coloured(QUIET), inside);
    }
    for ((place, other), row) in
        (1..).zip(rivals).zip(inside.equal_rows(Size::SMALL_GAP, Size::FILL, RUNS_SHOWN))
    {
        canvas.well(row, if other.id == run.id { GOLD } else { palette::WELL });
        let [rank, words, sign] = row
            .shrink2(vec2(10.0, 3.0))
            .columns(Size::GAP, [Size::fixed(40.0), Size::FILL, Size::ICON]);
        canvas.label(&numeral(place), TextStyle::LARGE.coloured(palette::PURPLE), rank);
        canvas.paragraph(&run_text(text, other), TextStyle::BODY.left().tight(), words);
        if other.day.is_some() {
            canvas.icon_in("icon/calendar", sign);
        }
    }
}
