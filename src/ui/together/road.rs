//! A campaign's map: its stops, each kitchen's stars, and the party's cart.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Id, Pos2, Rect, Stroke, Vec2, vec2},
};

use super::{Together, road_panel, story};
use crate::{
    content::{BACKDROP_SIZE, Campaign, Leg},
    input::Button,
    session::{Intent, Modal, Screen, modes::together::RoadIntent, play::Seating},
    sim::road::{Lock, Progress},
    ui::{
        UiLayer,
        kit::{Canvas, CanvasParam, Focus, Layout, Menu, Size, TextStyle, face},
    },
    view::{
        Art, Pose,
        palette::{self, GOLD, INK, LABEL, MARBLE},
    },
};

const DISC: f32 = 18.0;
const ROAD_WIDTH: f32 = 19.5;
const CART_WIDTH: f32 = 104.0;
const RIDERS: usize = 3;
/// The seconds that the cart takes to the next kitchen.
const DRIVE: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::Road)),
    );
}

fn draw(
    mut canvas_param: CanvasParam,
    together: Together,
    seating: Res<Seating>,
    mut focus: ResMut<Focus>,
) {
    let (canvas, journey, progress) =
        (canvas_param.canvas(), &together.journey, together.progress());
    let (back, tale) =
        (Intent::Open(Screen::Lobby), journey.story(canvas.content, &together.saves));
    let (Some(campaign), Some((at, leg))) =
        (journey.campaign(canvas.content), journey.leg(canvas.content))
    else {
        return Menu::new(&canvas, &mut focus, back).with_back(back).finish();
    };
    let backdrop = Art::new(campaign.backdrop.clone(), BACKDROP_SIZE.x as u32)
        .with_height(BACKDROP_SIZE.y as u32);
    canvas.picture(backdrop, canvas.screen().center());
    let (legs, locks) = (campaign.legs().collect::<Vec<_>>(), progress.locks(campaign));
    let farthest = legs.iter().rfind(|leg| progress.stars_in(leg.map) > 0).unwrap_or(&legs[0]);
    let travelled = campaign.road_to(farthest.at).into_iter().map(|at| canvas.at(at.x, at.y));
    canvas.painter.line(travelled.collect(), Stroke::new(ROAD_WIDTH, GOLD.gamma_multiply(0.8)));
    if let Some(id) = tale {
        story::draw(&canvas.for_menu(), &mut focus, &id, leg);
        return canvas.for_menu().notices(together.trouble(canvas.text));
    }
    draw_signs(&canvas, campaign, progress);

    let mut menu = Menu::new(&canvas, &mut focus, RoadIntent::Cook).with_back(back).pinned();
    for (index, (leg, lock)) in legs.iter().zip(&locks).enumerate() {
        let centre = canvas.at(leg.at.x, leg.at.y);
        draw_disc(&canvas, leg, progress.stars_in(leg.map), lock.is_some(), index == at, centre);
        menu.mouse_zone(
            Rect::from_center_size(centre, Vec2::splat(2.4 * DISC)),
            RoadIntent::Go(index),
        );
    }
    for way in Button::DIRECTIONS {
        neighbour(&legs, at, way)
            .into_iter()
            .for_each(|index| menu.shortcut(way, RoadIntent::Go(index)));
    }
    let parked = (0..=at).rfind(|&index| locks[index].is_none()).map_or(leg, |index| legs[index]);
    draw_cart(&canvas, &seating, parked);
    draw_total(&canvas, campaign, progress, &locks);
    menu.arrow(canvas.area(40.0, 24.0, 46.0, 46.0), -1, back);
    menu.icon_button(
        canvas.area(94.0, 24.0, 46.0, 46.0),
        "icon/phone",
        Intent::Cover(Modal::Phones),
    );
    menu.shortcut(Button::Point, Intent::Cover(Modal::Phones));
    road_panel::draw(&canvas, &mut menu, leg, locks[at], progress, &seating);
    menu.finish();
    let prompts = [
        (Button::Grab, "prompt-join"),
        (Button::Back, "road-party"),
        (Button::Point, "phones-use"),
    ];
    let prompts = prompts.map(|(button, id)| (canvas.on_any_device(button), id));
    canvas.painter.rect_filled(canvas.area(560.0, 672.0, 600.0, 34.0), 17, palette::DARK_PANEL);
    canvas.prompt_row(
        &prompts.each_ref().map(|(keys, id)| (&keys[..], *id)),
        LABEL,
        canvas.at(860.0, 689.0),
    );
    canvas.for_menu().notices(together.trouble(canvas.text));
}

/// The kitchen that a press of a direction leads to: the next or the last along the road if it lies that `way`, or else the nearest that does.
fn neighbour(legs: &[Leg], at: usize, way: Button) -> Option<usize> {
    let lean = |index: &usize| {
        (legs[*index].at - legs[at].at).normalize_or_zero().dot(way.vector().as_vec2())
    };
    let beside = [at.checked_sub(1), (at + 1 < legs.len()).then_some(at + 1)].into_iter().flatten();
    let cost = |index: &usize| legs[*index].at.distance(legs[at].at) / lean(index).powi(2);
    beside.filter(|index| lean(index) > 0.5).max_by(|a, b| lean(a).total_cmp(&lean(b))).or_else(
        || {
            (0..legs.len())
                .filter(|index| lean(index) > 0.5)
                .min_by(|a, b| cost(a).total_cmp(&cost(b)))
        },
    )
}

fn draw_signs(canvas: &Canvas, campaign: &Campaign, progress: &Progress) {
    for stop in &campaign.stops {
        let (name, asked) = (canvas.text.title("stop", &stop.id), Progress::asked(campaign, stop));
        let is_shut = asked > progress.stars(campaign)
            && stop.kitchens.iter().all(|(map, _)| progress.stars_in(map) == 0);
        let (style, price) =
            (TextStyle::new(16.0, MARBLE).within(150.0), if is_shut { 50.0 } else { 0.0 });
        let size = vec2(canvas.measure(&name, style).x + 24.0 + price, 30.0);
        let rect = Rect::from_center_size(canvas.at(stop.sign.x, stop.sign.y), size);
        canvas.slab(rect, 6, if is_shut { palette::TROUGH } else { palette::ROOF });
        canvas.write(&name, style, face(rect).center() - vec2(price / 2.0, 0.0));
        if is_shut {
            canvas.icon("icon/star", 18, face(rect).right_center() - vec2(42.0, 0.0));
            canvas.write(
                &asked.to_string(),
                TextStyle::new(15.0, GOLD),
                face(rect).right_center() - vec2(20.0, 0.0),
            );
        }
    }
}

/// As in "IV".
pub(super) fn numeral(number: usize) -> String {
    const ONES: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    if number < 40 { "X".repeat(number / 10) + ONES[number % 10] } else { number.to_string() }
}

fn draw_disc(
    canvas: &Canvas,
    leg: &Leg,
    stars: u32,
    is_locked: bool,
    is_chosen: bool,
    centre: Pos2,
) {
    if is_chosen {
        canvas.painter.circle(centre, DISC + 6.0 + canvas.wave(6.0, 0.0), GOLD, (3.0, MARBLE));
    }
    if is_locked {
        canvas.painter.circle(
            centre,
            DISC - 3.0,
            palette::MARBLE_SHADE.lerp_to_gamma(palette::QUIET, 0.4),
            (2.5, INK),
        );
        return canvas.icon("icon/padlock", 20, centre);
    }
    let (fill, colour) = if stars > 0 { (palette::PURPLE, MARBLE) } else { (MARBLE, INK) };
    canvas.painter.circle(centre, DISC, fill, (2.5, INK));
    canvas.write(
        &numeral(leg.index + 1),
        TextStyle::new(16.0, colour).within(30.0),
        centre - vec2(0.0, 1.0),
    );
    let pill = Rect::from_center_size(centre + vec2(0.0, DISC + 4.0), vec2(44.0, 17.0));
    canvas.painter.rect_filled(pill, 9, INK);
    canvas.stars(stars, pill.shrink(1.5));
}

fn draw_cart(canvas: &Canvas, seating: &Seating, leg: Leg) {
    let drive = |axis: &str, to: f32| {
        canvas.painter.ctx().animate_value_with_time(
            Id::new(("cart", axis)),
            to,
            if canvas.options.reduced_motion { 0.0 } else { DRIVE },
        )
    };
    let centre = canvas
        .at(drive("x", leg.at.x).max(CART_WIDTH / 2.0 + 36.0), drive("y", leg.at.y) + DISC + 52.0);
    let riders = seating.filled();
    for (index, &seat) in riders.iter().take(RIDERS).enumerate() {
        let along = (index as f32 + 0.5) / riders.len().min(RIDERS) as f32;
        let place = centre + vec2(-48.0 + 56.0 * along, -14.0 + canvas.wave(4.0, index as f32));
        canvas.portrait(
            seat,
            seating,
            Pose::Front,
            Rect::from_center_size(place, Vec2::splat(46.0)),
        );
    }
    canvas.icon("road/cart", CART_WIDTH as u32, centre);
}

/// The campaign's name, its stars, and what more would open or unlock.
fn draw_total(canvas: &Canvas, campaign: &Campaign, progress: &Progress, locks: &[Option<Lock>]) {
    let (text, total, rect) =
        (canvas.text, progress.stars(campaign), canvas.area(48.0, 590.0, 350.0, 102.0));
    canvas.panel(rect, palette::PURPLE);
    let [name, row] = face(rect).shrink(10.0).rows(Size::NO_GAP, [Size::FILL; 2]);
    canvas.label(
        &text.title("campaign", &campaign.id),
        TextStyle::new(32.0, GOLD).outlined(),
        name,
    );
    let [star, count, news] =
        row.columns(Size::SMALL_GAP, [Size::fixed(30.0), Size::fixed(96.0), Size::FILL]);
    canvas.icon_in("icon/star", star);
    canvas.label(
        &format!("{total} / {}", campaign.most_stars()),
        TextStyle::new(24.0, MARBLE).left(),
        count,
    );
    let gate = campaign.legs().zip(locks).find_map(|(leg, lock)| match lock {
        Some(Lock::Stars(lacking)) => {
            Some((*lacking, "road-opens", text.title("stop", &leg.stop.id)))
        }
        _ => None,
    });
    let prize =
        campaign.unlocks.iter().find(|(_, id)| progress.unlocked(campaign).all(|own| own != id));
    let prize = prize.map(|(stars, id)| {
        (stars.saturating_sub(total), "road-unlocks", text.title("character", id))
    });
    if let Some((count, id, name)) = gate.into_iter().chain(prize).min_by_key(|&(count, ..)| count)
    {
        let line = text.format(id, [("count", count.into()), ("name", name.into())]);
        canvas.paragraph(&line, TextStyle::new(14.0, LABEL).left().tight(), news);
    }
}
