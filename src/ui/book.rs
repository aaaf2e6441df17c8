//! The recipe book: the map's menu, the steps that lead to it, and last the items.

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageReader, OnEnter, Res, ResMut, Resource, Update, in_state,
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, StrokeKind, vec2},
};

use super::{
    UiLayer, descriptions,
    kit::{Canvas, CanvasParam, Focus, Menu, TextStyle},
    kitchen::seconds_text,
    recipe::{RecipeRow, draw_hot_pot},
};
use crate::{
    content::{FoodId, Item, Map, Tile},
    input::Button,
    session::{Chosen, Intent, SessionSystems, games::kitchen::KitchenView, play::Pause},
    sim::kitchen::Rules,
    view::{
        Art,
        palette::{self, INK, QUIET},
    },
};

const COLUMNS: usize = 3;
const ROWS: usize = 4;
const PER_PAGE: usize = COLUMNS * ROWS;
const ROW_STEP: f32 = 112.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PagesTurned>()
        .add_systems(OnEnter(Pause::RecipeBook), |mut turned: ResMut<PagesTurned>| turned.0 = 0)
        .add_systems(Update, turn_pages.in_set(SessionSystems::Apply))
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(UiLayer::Menu).run_if(in_state(Pause::RecipeBook)),
        );
}

/// The pages turned forwards, less those turned back. The book wraps round.
#[derive(Resource, Default)]
struct PagesTurned(isize);

fn turn_pages(mut chosen: MessageReader<Chosen>, mut turned: ResMut<PagesTurned>) {
    for choice in chosen.read() {
        if let Intent::TurnPage(way) = choice.intent {
            turned.0 += isize::from(way);
        }
    }
}

fn draw(
    mut canvas_param: CanvasParam,
    game: Res<KitchenView>,
    turned: Res<PagesTurned>,
    mut focus: ResMut<Focus>,
) {
    let canvas = canvas_param.canvas();
    let map = &game.rules().map;
    let recipes = recipes(&canvas, map);
    let pages = recipes.len().div_ceil(PER_PAGE) + 1;
    let page = turned.0.rem_euclid(pages as isize) as usize;
    let recipes = recipes.chunks(PER_PAGE).nth(page);
    let (heading, help, count) = match recipes {
        Some(recipes) => ("book-heading", "book-help", recipes.len()),
        None => ("book-items", "book-items-help", Item::ALL.len()),
    };
    let rows = count.div_ceil(COLUMNS) as f32;
    let top = 24.0 + (ROWS as f32 - rows) * ROW_STEP / 2.0;
    let foot = top + 84.0 + rows * ROW_STEP;

    canvas.veil();
    let band = canvas.banded_panel(
        canvas.area(50.0, top, 1180.0, foot + 136.0 - top),
        70.0,
        palette::PURPLE,
    );
    let heading = canvas.say(
        heading,
        TextStyle::new(36.0, palette::MARBLE).outlined().within(600.0),
        band.center(),
    );
    canvas.icon("icon/book", 46, heading.left_center() - vec2(38.0, 0.0));
    for index in 0..count {
        let (column, row) = ((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        let rect = canvas.area(72.0 + 383.0 * column, top + 84.0 + ROW_STEP * row, 370.0, 102.0);
        match recipes {
            Some(recipes) => draw_recipe(&canvas, recipes[index], map, rect),
            None => draw_item(&canvas, Item::ALL[index], game.rules(), rect),
        }
    }
    canvas.say(
        help,
        TextStyle::new(15.0, QUIET).within(1120.0).rows(2),
        canvas.at(640.0, foot + 22.0),
    );

    let back = Intent::Pause(Pause::Paused);
    let mut menu = Menu::new(&canvas, &mut focus, back).with_back(back);
    menu.shortcut(Button::Start, back);
    menu.button(canvas.area(540.0, foot + 60.0, 200.0, 52.0), &canvas.text.get("back"), back);
    menu.arrow(canvas.area(456.0, foot + 60.0, 60.0, 52.0), -1, Intent::TurnPage(-1));
    menu.arrow(canvas.area(764.0, foot + 60.0, 60.0, 52.0), 1, Intent::TurnPage(1));
    menu.finish();
    let folio =
        canvas.text.format("book-page", [("page", (page + 1).into()), ("pages", pages.into())]);
    canvas.write(&folio, TextStyle::new(16.0, QUIET).left(), canvas.at(846.0, foot + 84.0));
}

fn recipes(canvas: &Canvas, map: &Map) -> Vec<FoodId> {
    let book = &canvas.content.cookbook;
    let steps = book.chain(map.menu.iter().copied()).into_iter();
    map.dishes()
        .chain(steps.filter(|&food| !book.is_raw(food) && !map.menu.contains(&food)))
        .collect()
}

fn draw_card(canvas: &Canvas, art: Art, name: &str, rect: Rect) {
    canvas.painter.rect_stroke(rect, 12, (2.0, palette::MARBLE_SHADE), StrokeKind::Inside);
    canvas.painter.circle_filled(rect.left_center() + vec2(46.0, 0.0), 38.0, palette::WELL);
    canvas.picture(art, rect.left_center() + vec2(46.0, 0.0));
    canvas.write(name, TextStyle::new(18.0, INK).left().within(266.0), rect.min + vec2(94.0, 19.0));
}

fn draw_item(canvas: &Canvas, item: Item, rules: &Rules, rect: Rect) {
    draw_card(canvas, Art::item(item, 60), &canvas.text.title("item", item.name()), rect);
    canvas.write(
        &descriptions::item(canvas.text, rules, item),
        TextStyle::new(14.0, QUIET).left().within(268.0).rows(3),
        rect.min + vec2(94.0, 63.0),
    );
}

fn draw_recipe(canvas: &Canvas, id: FoodId, map: &Map, rect: Rect) {
    let book = &canvas.content.cookbook;
    draw_card(canvas, Art::food(id, 64, canvas.content), &canvas.food_name(id), rect);
    if id == FoodId::HOT_POT {
        draw_hot_pot(canvas, map, rect.min + vec2(94.0, 51.0), 268.0, 28.0);
    } else {
        RecipeRow::new(book, id, 32.0)
            .squeezed(268.0, 24.0)
            .draw(canvas, rect.min + vec2(94.0, 51.0));
    }

    let row = rect.min + vec2(104.0, 85.0);
    if let Some(time) = book.cook_time(id) {
        canvas.icon(
            if book.station(id) == Tile::Board { "fixture/knife" } else { "icon/flame" },
            20,
            row,
        );
        canvas.write(
            &seconds_text(canvas, time),
            TextStyle::new(15.0, INK).left(),
            row + vec2(14.0, 0.0),
        );
    }
    if let Some(dish) = book.food(id).dish {
        canvas.icon("icon/coin", 20, row + vec2(84.0, 0.0));
        let pays = match id {
            FoodId::HOT_POT => canvas.text.format(
                "points-between",
                [
                    ("points", dish.score.into()),
                    ("most", book.hot_pot.score(book.hot_pot.most_kinds).into()),
                ],
            ),
            _ => dish.score.to_string(),
        };
        canvas.write(&pays, TextStyle::new(15.0, INK).left().within(160.0), row + vec2(98.0, 0.0));
    } else {
        canvas.say(
            "book-intermediate",
            TextStyle::new(13.0, QUIET).left().within(180.0),
            row + vec2(74.0, 0.0),
        );
    }
}
