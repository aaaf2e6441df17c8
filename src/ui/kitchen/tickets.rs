//! The open orders, pegged on a line across the top.

use bevy::prelude::{MessageWriter, Res};
use bevy_egui::egui::{Color32, Rect, StrokeKind, pos2, vec2};

use super::seconds_text;
use crate::{
    content::{FoodId, Map, Ticks},
    session::games::kitchen::{KitchenView, TicketClicked},
    sim::kitchen::Order,
    ui::{
        kit::{Canvas, CanvasParam, TextStyle},
        recipe::{RecipeRow, draw_hot_pot},
    },
    view::{
        kitchen::BOARD_MARGINS,
        palette::{self, INK},
    },
};

const LARGE: usize = 5;
const WIDEST: f32 = 250.0;
const TOP: f32 = 13.0;
const HEIGHT: f32 = 103.0;
const SMALL_COLUMNS: usize = 3;
const SMALL: usize = SMALL_COLUMNS * 2;
const SMALL_STEP: f32 = 49.0;
/// How long a ticket takes to drop onto the line.
const ARRIVAL: Ticks = 12;

pub(super) fn draw(
    mut canvas_param: CanvasParam,
    game: Res<KitchenView>,
    mut clicks: MessageWriter<TicketClicked>,
) {
    let canvas = canvas_param.canvas();
    let click = canvas
        .painter
        .ctx()
        .input(|input| input.pointer.interact_pos().filter(|_| input.pointer.primary_pressed()));
    let mut point = |order: &Order, rect: Rect| {
        clicks.write_batch(
            click.filter(|&at| rect.contains(at)).map(|_| TicketClicked(order.serial)),
        );
        draw_fingers(&canvas, &game, order, rect);
    };
    let (orders, now) = (&game.frame().orders, game.frame().clock.now);
    let (left, right) =
        (BOARD_MARGINS[0].x + 4.0, canvas.screen().right() - BOARD_MARGINS[1].x + 3.0);
    canvas.painter.hline(0.0..=right, TOP, (6.0, INK));
    canvas.painter.hline(0.0..=right - 1.0, TOP, (3.0, palette::MASONRY));

    let (large, small) = orders.split_at(orders.len().min(LARGE));
    let small_width = SMALL_STEP * small.len().div_ceil(2).min(SMALL_COLUMNS) as f32;
    let step = ((right - left - small_width) / LARGE as f32).min(WIDEST);
    for (index, order) in large.iter().enumerate() {
        let arriving =
            if order.placed_at == 0 { 0 } else { ARRIVAL.saturating_sub(now - order.placed_at) };
        let top = TOP - HEIGHT * (arriving as f32 / ARRIVAL as f32).powi(2);
        let rect =
            Rect::from_min_size(pos2(left + step * index as f32, top), vec2(step - 6.0, HEIGHT));
        let angle = if order.is_urgent(now) { -0.03 + 0.01 * canvas.wave(9.0, 0.0) } else { 0.0 };
        canvas.tilted(rect.center(), angle, || {
            draw_large(&canvas, order, &game.rules().map, now, rect)
        });
        point(order, rect);
    }
    for (index, order) in small.iter().take(SMALL).enumerate() {
        let corner = pos2(left + step * LARGE as f32, TOP)
            + vec2(SMALL_STEP * (index / 2) as f32, 53.0 * (index % 2) as f32);
        let rect = Rect::from_min_size(corner, vec2(SMALL_STEP - 3.0, 50.0));
        canvas.painter.rect(rect, 9, paper(order, now), (2.0, INK), StrokeKind::Inside);
        if index + 1 == SMALL && small.len() > SMALL {
            let more = canvas.text.format("orders-more", [("count", (small.len() - index).into())]);
            canvas.write(
                &more,
                TextStyle::new(18.0, INK).within(rect.width() - 6.0),
                rect.center(),
            );
        } else {
            canvas.food(order.dish, 32, rect.center() - vec2(0.0, 5.0));
            draw_time_bar(&canvas, order, now, rect.shrink(4.0).with_min_y(rect.bottom() - 13.0));
            point(order, rect);
        }
    }
}

/// Frames a ticket in the colour of each team that is pointing at it, under a hand.
fn draw_fingers(canvas: &Canvas, game: &KitchenView, order: &Order, rect: Rect) {
    let pointing = game.frame().chefs.iter().filter(|chef| game.pointed_at(chef.id) == Some(order));
    for (index, chef) in pointing.enumerate() {
        let (team, foot) = (
            palette::team(chef.id.team()),
            rect.left_bottom() + vec2(24.0 + 30.0 * index as f32, 0.0),
        );
        canvas.painter.rect_stroke(
            rect.shrink(3.0 * index as f32),
            12,
            (4.0, team.colour),
            StrokeKind::Middle,
        );
        canvas.painter.circle(foot, 17.0, team.colour, (2.0, INK));
        canvas.icon("icon/point", 26, foot + vec2(0.0, 2.0 * canvas.wave(6.0, 0.0)));
    }
}

fn paper(order: &Order, now: Ticks) -> Color32 {
    if order.is_urgent(now) { palette::BLUSH } else { palette::MARBLE }
}

fn draw_time_bar(canvas: &Canvas, order: &Order, now: Ticks, rect: Rect) {
    let colour = match order.time_left(now) {
        _ if order.is_urgent(now) => palette::RED,
        ..0.5 => palette::GOLD,
        _ => palette::LAUREL,
    };
    canvas.bar(rect, order.time_left(now), colour);
}

fn draw_large(canvas: &Canvas, order: &Order, map: &Map, now: Ticks, rect: Rect) {
    canvas.panel(rect, paper(order, now));
    for x in [rect.left() + 30.0, rect.right() - 30.0] {
        canvas.icon("icon/peg", 24, pos2(x, rect.top() - 1.0));
    }

    // A long recipe or name needs the whole width, and the dish makes way for it.
    let recipe = RecipeRow::new(&canvas.content.cookbook, order.dish, 27.0);
    let name = canvas.food_name(order.dish);
    let is_hot_pot = order.dish == FoodId::HOT_POT;
    let is_long = is_hot_pot
        || recipe.width().max(canvas.measure(&name, TextStyle::new(13.0, INK)).x)
            > rect.width() - 78.0;
    let (dish_side, indent) = if is_long { (32, 6.0) } else { (54, 70.0) };
    let dish = rect.min
        + vec2(9.0, 8.0)
        + vec2(0.5, 0.5) * dish_side as f32
        + vec2(0.0, if is_long { 0.0 } else { 6.0 });
    canvas.painter.circle_filled(dish, dish_side as f32 / 2.0 + 1.0, palette::WELL);
    canvas.food(order.dish, dish_side, dish);
    let name_start = pos2(dish.x + dish_side as f32 / 2.0 + 7.0, rect.top() + 24.0);
    let name_width = rect.right() - name_start.x - 8.0;
    canvas.write(&name, TextStyle::new(16.0, INK).left().within(name_width), name_start);
    let (start, width) = (rect.min + vec2(indent, 56.0), rect.width() - indent - 5.0);
    if is_hot_pot {
        draw_hot_pot(canvas, map, start, width, 24.0);
    } else {
        recipe.squeezed(width, 24.0).draw(canvas, start);
    }

    let row = rect.bottom() - 19.0;
    let points = TextStyle::new(19.0, INK).right().within(60.0);
    let pays = canvas.text.format(
        if is_hot_pot { "points-at-least" } else { "points-exactly" },
        [("points", order.points.into())],
    );
    let points = canvas.write(&pays, points, pos2(rect.right() - 10.0, row));
    canvas.icon("icon/coin", 19, pos2(points.left() - 12.0, row));
    let colour = if order.is_urgent(now) { palette::DEEP_RED } else { INK };
    let bar_end = points.left() - 62.0;
    let seconds = seconds_text(canvas, order.expires_at - now);
    canvas.write(
        &seconds,
        TextStyle::new(13.0, colour).left().within(36.0),
        pos2(bar_end + 4.0, row),
    );
    draw_time_bar(
        canvas,
        order,
        now,
        Rect::from_x_y_ranges(rect.left() + 10.0..=bar_end, row - 7.0..=row + 7.0),
    );
}
