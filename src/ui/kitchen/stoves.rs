//! Over each stove and board: what its load would make, or how far along it is, and whose it is.

use std::collections::BTreeSet;

use bevy::prelude::{IVec2, Query, Vec2};
use bevy_egui::egui::{self, Color32, Pos2, Rect, StrokeKind, vec2};

use super::{Overlay, seconds_text};
use crate::{
    content::{Cell, Direction, FoodId, Forecast, Item, Layout, Ticks, Tile},
    seats::TeamId,
    session::games::kitchen::KitchenView,
    sim::kitchen::{Doneness, Pot, Thing},
    ui::kit::{Canvas, CanvasParam, TextStyle},
    view::{
        Art,
        kitchen::{Pane, ShownKitchen, cell_to_world},
        palette::{self, INK, MARBLE},
    },
};

const ICON: u32 = 24;

/// The width of a load's bubble where a wider one would cover its neighbour's.
const NARROW: f32 = 38.0;

fn is_workplace(layout: &Layout, cell: Cell) -> bool {
    matches!(layout.tile(cell), Tile::Stove | Tile::Board)
}

/// Where a bubble touches its stove, and the way that it hangs from there.
#[derive(Clone, Copy)]
struct Anchor {
    tip: Pos2,
    away: egui::Vec2,
}

impl Anchor {
    /// The anchors of the station in `cell`, best first: one that would hide another station comes last.
    fn both(overlay: &Overlay, cell: Cell, layout: &Layout) -> [Self; 2] {
        let anchor = |side: f32| Self {
            tip: overlay.at(cell_to_world(cell) + Vec2::Y * side * 27.0),
            away: egui::Vec2::UP * side,
        };
        let is_stacked = is_workplace(layout, cell.step(Direction::North));
        (if is_stacked { [-1.0, 1.0] } else { [1.0, -1.0] }).map(anchor)
    }

    /// A rectangle of `size` whose near edge is `gap` from the stove.
    fn hang(self, gap: f32, size: egui::Vec2) -> Rect {
        Rect::from_center_size(self.tip + self.away * (gap + size.y / 2.0), size)
    }

    fn draw_tail(self, canvas: &Canvas) {
        canvas.pointer(self.tip - self.away * 2.0, -self.away * 9.0, INK);
    }
}

pub(super) fn draw(mut canvas_param: CanvasParam, shown: ShownKitchen, panes: Query<&Pane>) {
    let (canvas, frame, rules) = (canvas_param.canvas(), shown.frame(), shown.rules());
    let layout = frame.layout(rules);
    for overlay in Overlay::all(&canvas, &panes).filter(|overlay| !overlay.pane.is_overview()) {
        let (radius, people) =
            ((29.0 * overlay.pane.zoom).clamp(20.0, 31.0).round(), overlay.people(&shown));
        let stations =
            [Tile::Stove, Tile::Board].into_iter().flat_map(|kind| layout.stations(kind));
        for &cell in stations.filter(|&&cell| overlay.shows(cell)) {
            let [first, second] = Anchor::both(&overlay, cell, layout);
            let pot = frame.stove(cell).and_then(|stove| stove.pot);
            let chopping = frame.chopping(cell, rules).filter(|&(_, work, _)| work > 0);
            if pot.is_none() && chopping.is_none() {
                let is_crowded =
                    (-2..=2).any(|x| x != 0 && is_workplace(layout, cell.offset(IVec2::new(x, 0))));
                let size = if is_crowded { vec2(NARROW, 64.0) } else { vec2(100.0, 36.0) };
                let (anchor, canvas) =
                    overlay.clear_of(&people, &[first, second], |anchor| anchor.hang(5.0, size));
                draw_load(&canvas, &shown, cell, anchor, is_crowded);
                continue;
            }
            // A ring hung below would meet the next row's, so it would rather sit on the station itself.
            let over = Anchor {
                tip: first.tip + first.away * (radius - 27.0 * overlay.pane.zoom),
                away: -first.away,
            };
            let size = vec2(2.0 * radius, 2.0 * radius + if pot.is_some() { 20.0 } else { 0.0 });
            let (anchor, canvas) =
                overlay.clear_of(&people, &[first, over, second], |anchor| anchor.hang(4.0, size));
            match (pot, chopping) {
                (Some(pot), _) => draw_pot(&canvas, pot, frame.clock.now, anchor, radius),
                (None, Some((food, work, needed))) => draw_ring(
                    &canvas,
                    anchor,
                    radius,
                    work as f32 / needed as f32,
                    palette::LAUREL,
                    food,
                ),
                (None, None) => {}
            }
        }
    }
}

fn draw_ring(
    canvas: &Canvas,
    anchor: Anchor,
    radius: f32,
    fraction: f32,
    colour: Color32,
    food: FoodId,
) {
    let centre = anchor.tip + anchor.away * (radius + 4.0);
    anchor.draw_tail(canvas);
    canvas.ring(centre, radius, fraction, colour);
    canvas.food(food, ICON.max(radius as u32 + 2), centre);
}

fn draw_shield(canvas: &Canvas, team: TeamId, centre: Pos2, side: f32) {
    canvas.icon("icon/shield", side as u32, centre);
    canvas.icon(palette::team(team).emblem, (side * 0.48) as u32, centre - vec2(0.0, 2.0));
    canvas.icon("icon/padlock", (side * 0.43) as u32, centre + vec2(-0.28, 0.38) * side);
}

fn draw_pot(canvas: &Canvas, pot: Pot, now: Ticks, anchor: Anchor, radius: f32) {
    let centre = anchor.tip + anchor.away * (radius + 4.0);
    let part = |from: Ticks, to: Ticks| (now - from) as f32 / (to - from).max(1) as f32;
    let doneness = pot.doneness(now);
    let say = |id: &str| canvas.text.get(id);
    let (fraction, colour, badge, words, fill) = match doneness {
        Doneness::Cooking => (
            part(pot.lit_at, pot.done_at),
            palette::GOLD,
            None,
            seconds_text(canvas, pot.done_at - now),
            INK,
        ),
        Doneness::Done if pot.is_about_to_burn(now) => {
            canvas.icon(
                "effect/burst",
                (radius * 2.85) as u32 + 4 * u32::from(canvas.wave(14.0, 0.0) > 0.0),
                centre,
            );
            let left = 2.0 * (1.0 - part(pot.done_at, pot.burnt_at));
            (left, palette::RED, Some("icon/alert"), say("pot-hurry"), palette::DEEP_RED)
        }
        Doneness::Done => {
            (1.0, palette::LAUREL, Some("icon/tick"), say("pot-ready"), palette::DEEP_LAUREL)
        }
        Doneness::Burnt => (0.0, palette::TROUGH, None, say("pot-burnt"), INK),
    };

    if pot.is_protected(now) {
        draw_shield(canvas, pot.by.team(), centre - vec2(radius * 1.4, -1.0), radius * 1.55);
    }
    draw_ring(
        canvas,
        anchor,
        radius,
        fraction,
        colour,
        if doneness == Doneness::Burnt { FoodId::BURNT } else { pot.makes },
    );
    // Beyond the ring rather than beside it, where it would cover the next stove's.
    canvas.tag(&words, fill, MARBLE, |size| anchor.hang(2.0 * radius - 2.0, size));
    if let Some(badge) = badge {
        canvas.icon(badge, 21, centre + vec2(0.9, 0.55) * radius);
    }
}

/// What a stove's load is on its way to, and what that still takes.
///
/// An exact recipe that the menu has a use for comes first, then what is ordered, then the menu,
/// then any other exact recipe, and last a hot pot.
fn forecast(game: &KitchenView, stove: Cell, kinds: &BTreeSet<FoodId>) -> (FoodId, Vec<Thing>) {
    let (frame, rules) = (game.frame(), game.rules());
    let (book, kind) = (&rules.content.cookbook, rules.map.layout.tile(stove));
    let is_seasoned = kind == Tile::Stove && frame.is_seasoned(stove);
    let wanted = frame.orders.iter().map(|order| order.dish).chain(rules.map.dishes());
    let (wanted, exact) = (book.chain(wanted), book.made_from(kind, kinds));
    let candidates =
        exact.filter(|food| wanted.contains(food)).into_iter().chain(wanted).chain(exact);
    if !is_seasoned
        && let Some(Forecast { makes, missing }) = book.forecasts(kind, kinds, candidates).next()
    {
        return (makes, missing.into_iter().map(Thing::Food).collect());
    }
    let counted = book.hot_pot.counted(kinds);
    if !is_seasoned && (kind == Tile::Board || !rules.map.serves_hot_pot || counted < kinds.len()) {
        return (FoodId::DARK, Vec::new());
    }
    let others =
        rules.map.hot_pot_parts(book).filter(|part| !kinds.contains(part)).map(Thing::Food);
    let missing = others.take(usize::from(book.hot_pot.fewest_kinds).saturating_sub(counted));
    let missing: Vec<_> =
        missing.chain((!is_seasoned).then_some(Thing::Item(Item::Condiment))).collect();
    (
        if missing.is_empty() { book.hot_pot.made_from(kinds, u8::MAX) } else { FoodId::HOT_POT },
        missing,
    )
}

/// Draws a stove's load, then faintly what is missing, then what that makes.
/// Where it `is_crowded` they are in a column, without the load, which can be seen lying there.
fn draw_load(canvas: &Canvas, game: &KitchenView, stove: Cell, anchor: Anchor, is_crowded: bool) {
    const STEP: f32 = ICON as f32 + 1.0;
    const PER_ROW: usize = 3;
    const MOST_SHOWN: usize = 3 * PER_ROW;
    let frame = game.frame();
    let (kinds, holder) = (frame.kinds(stove), frame.holder(stove));
    let condiment = frame.is_seasoned(stove).then_some(Thing::Item(Item::Condiment));
    let loaded: Vec<Thing> =
        condiment.into_iter().chain(kinds.iter().copied().map(Thing::Food)).collect();
    if loaded.is_empty() {
        if let Some(team) = holder {
            draw_shield(canvas, team, anchor.tip + anchor.away * 12.0, 30.0);
        }
        return;
    }

    let (makes, missing) = forecast(game, stove, &kinds);
    // A board makes no dark dish. What cannot be chopped just lies there.
    if makes == FoodId::DARK && frame.stove(stove).is_none() {
        return;
    }
    let (loaded, per_row, most) =
        if is_crowded { (Vec::new(), 1, 2) } else { (loaded, PER_ROW, MOST_SHOWN) };
    let count = (loaded.len() + missing.len()).min(most);
    let size = match is_crowded {
        true => vec2(NARROW, STEP * count as f32 + 39.0),
        false => vec2(
            STEP * count.min(PER_ROW) as f32 + 51.0,
            STEP * count.div_ceil(PER_ROW) as f32 + 11.0,
        ),
    };
    let rect = anchor.hang(5.0, size);
    let fill = if makes == FoodId::DARK { palette::BLUSH } else { MARBLE };
    anchor.draw_tail(canvas);
    canvas.painter.rect(rect, 12, fill, (2.0, INK), StrokeKind::Inside);

    for (index, &thing) in loaded.iter().chain(&missing).take(count).enumerate() {
        let centre = rect.min
            + if is_crowded { vec2(6.5, 34.0) } else { vec2(5.5, 5.5) }
            + vec2((index % per_row) as f32 + 0.5, (index / per_row) as f32 + 0.5) * STEP;
        let art = Art::thing(thing, ICON, canvas.content);
        if index < loaded.len() {
            canvas.picture(art, centre);
        } else {
            canvas.painter.rect_filled(
                Rect::from_center_size(centre, vec2(STEP, STEP)),
                6,
                palette::WELL,
            );
            canvas.faded(0.55).picture(art, centre);
            canvas.write(
                "+",
                TextStyle::new(16.0, palette::GOLD).outlined(),
                centre + vec2(-7.0, -9.0),
            );
        }
    }
    let result = if is_crowded {
        rect.center_top() + vec2(0.0, 19.0)
    } else {
        rect.right_center() - vec2(20.0, 0.0)
    };
    if !is_crowded {
        canvas.pointer(result - vec2(16.0, 0.0), vec2(7.0, 0.0), INK);
    }
    canvas.food(makes, 29, result);
    if missing.is_empty() {
        canvas.icon(
            if makes == FoodId::DARK { "icon/alert" } else { "icon/tick" },
            18,
            rect.right_top() + vec2(-3.0, 3.0),
        );
    }
    if let Some(team) = holder {
        draw_shield(canvas, team, rect.left_top() + vec2(2.0, -6.0), 26.0);
    }
}
