//! The recipe book: the map's menu, and the steps that lead to it.

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageReader, OnEnter, Res, ResMut, Resource, Update, in_state,
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, StrokeKind, vec2},
};

use super::{
    Layer,
    kit::{Canvas, Easel, Focus, Menu, Type},
    kitchen::seconds_text,
    recipe::RecipeRow,
};
use crate::{
    content::FoodId,
    session::{Chosen, Intent, Match, Phase, Step},
    view::palette::{self, INK, QUIET},
};

const COLUMNS: usize = 3;
const ROWS: usize = 4;
const PER_PAGE: usize = COLUMNS * ROWS;
const ROW_STEP: f32 = 112.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PagesTurned>()
        .add_systems(OnEnter(Phase::RecipeBook), |mut turned: ResMut<PagesTurned>| turned.0 = 0)
        .add_systems(Update, turn_pages.in_set(Step::Apply))
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Layer::Menu).run_if(in_state(Phase::RecipeBook)),
        );
}

/// Forwards less backwards. The book wraps round.
#[derive(Resource, Default)]
struct PagesTurned(isize);

fn turn_pages(mut chosen: MessageReader<Chosen>, mut turned: ResMut<PagesTurned>) {
    for choice in chosen.read() {
        if let Intent::TurnPage(way) = choice.intent {
            turned.0 += isize::from(way);
        }
    }
}

fn draw(mut easel: Easel, game: Res<Match>, turned: Res<PagesTurned>, mut focus: ResMut<Focus>) {
    let canvas = easel.canvas();
    let (book, dishes) = (&canvas.content.cookbook, &game.rules().map.menu);
    let steps = book.chain(dishes.iter().copied()).into_iter();
    let steps = steps.filter(|&food| !book.is_raw(food) && !dishes.contains(&food));
    let recipes: Vec<FoodId> = dishes.iter().copied().chain(steps).collect();
    let pages = recipes.len().div_ceil(PER_PAGE);
    let page = turned.0.rem_euclid(pages as isize) as usize;

    let rows = recipes.len().min(PER_PAGE).div_ceil(COLUMNS) as f32;
    let top = 24.0 + (ROWS as f32 - rows) * ROW_STEP / 2.0;
    let foot = top + 84.0 + rows * ROW_STEP;

    canvas.veil();
    let band = canvas.banded_panel(
        canvas.area(50.0, top, 1180.0, foot + 136.0 - top),
        70.0,
        palette::PURPLE,
    );
    let heading = canvas.say(
        "book-heading",
        Type::new(36.0, palette::MARBLE).outlined().within(600.0),
        band.center(),
    );
    canvas.icon("icon/book", 46, heading.left_center() - vec2(38.0, 0.0));
    for (index, &food) in recipes.iter().skip(page * PER_PAGE).take(PER_PAGE).enumerate() {
        let (column, row) = ((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        draw_recipe(
            &canvas,
            food,
            canvas.area(72.0 + 383.0 * column, top + 84.0 + ROW_STEP * row, 370.0, 102.0),
        );
    }
    canvas.say(
        "book-help",
        Type::new(15.0, QUIET).within(1120.0).rows(2),
        canvas.at(640.0, foot + 22.0),
    );

    let back = Intent::Show(Phase::Paused);
    let mut menu = Menu::new(&canvas, &mut focus, back).with_back(back);
    menu.button(canvas.area(540.0, foot + 60.0, 200.0, 52.0), &canvas.text.get("back"), back);
    if pages > 1 {
        menu.arrow(canvas.area(456.0, foot + 60.0, 60.0, 52.0), -1, Intent::TurnPage(-1));
        menu.arrow(canvas.area(764.0, foot + 60.0, 60.0, 52.0), 1, Intent::TurnPage(1));
        let folio =
            canvas.text.format("book-page", [("page", (page + 1).into()), ("pages", pages.into())]);
        canvas.write(&folio, Type::new(16.0, QUIET).left(), canvas.at(846.0, foot + 84.0));
    }
    menu.finish();
}

fn draw_recipe(canvas: &Canvas, id: FoodId, rect: Rect) {
    let book = &canvas.content.cookbook;
    let food = book.food(id);
    canvas.painter.rect_stroke(rect, 12, (2.0, palette::MARBLE_SHADE), StrokeKind::Inside);
    canvas.painter.circle_filled(rect.left_center() + vec2(46.0, 0.0), 38.0, palette::WELL);
    canvas.food(id, 64, rect.left_center() + vec2(46.0, 0.0));
    canvas.write(
        &canvas.food_name(id),
        Type::new(18.0, INK).left().within(266.0),
        rect.min + vec2(94.0, 19.0),
    );
    RecipeRow::new(book, id, 32.0).squeezed(268.0, 24.0).draw(canvas, rect.min + vec2(94.0, 51.0));

    let row = rect.min + vec2(104.0, 85.0);
    if let Some(recipe) = &food.recipe {
        canvas.icon("icon/flame", 20, row);
        canvas.write(
            &seconds_text(canvas, recipe.cook_time),
            Type::new(15.0, INK).left(),
            row + vec2(14.0, 0.0),
        );
    }
    if let Some(dish) = food.dish {
        canvas.icon("icon/coin", 20, row + vec2(84.0, 0.0));
        canvas.write(&dish.score.to_string(), Type::new(15.0, INK).left(), row + vec2(98.0, 0.0));
    } else {
        canvas.say(
            "book-intermediate",
            Type::new(13.0, QUIET).left().within(180.0),
            row + vec2(74.0, 0.0),
        );
    }
}
