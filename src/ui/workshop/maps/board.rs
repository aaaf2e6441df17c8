//! The map as it is painted, with what cannot be reached and how long the rest takes.

use bevy_egui::egui::{
    Align2, Color32, Mesh, PointerButton, Pos2, Rect, Response, ScrollArea, Sense, StrokeKind, Ui,
    Vec2, vec2,
};

use super::{Overlay, Tools, brushes, scenery};
use crate::{
    content::{Cell, Grid, Look, Tile, document::Address, paths},
    seats::{TEAMS, TeamId},
    session::modes::workshop::{Brush, MapDraft, SceneryDraft, WalkTimes},
    ui::{
        kit::{Canvas, TextStyle},
        map_picture::{self, MapPicture, SMALLEST_DRAWING},
        workshop::WorkshopUi,
    },
    view::{Art, palette},
};

/// The smallest cell that shows its time, in points. In a smaller one it could not be read.
const SMALLEST_WITH_TIME: f32 = 30.0;

/// How many cells around the map are shown while scenery is put out.
const SCENERY_MARGIN: i32 = 2;

pub(super) fn draw(
    ui: &mut Ui,
    workshop_ui: &WorkshopUi,
    id: &str,
    draft: &MapDraft,
    survey: &WalkTimes,
    tools: &mut Tools,
) {
    let (cells, room) = (
        vec2(draft.size().x as f32, draft.size().y as f32),
        ui.available_size() - Vec2::splat(20.0),
    );
    // Scenery may stand beyond the edge.
    let margin = if tools.prop.is_some() { SCENERY_MARGIN } else { 0 };
    let whole = cells + Vec2::splat(2.0 * margin as f32);
    let side = ((room / whole).min_elem() * tools.zoom).floor().clamp(2.0, 96.0);
    ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        let (area, response) =
            ui.allocate_exact_size((whole * side).max(room), Sense::click_and_drag());
        let plan = MapPicture {
            rect: Align2::CENTER_CENTER.align_size_within_rect(cells * side, area),
            side,
        };
        let pointed =
            response.interact_pointer_pos().or(response.hover_pos()).map(|at| cell_at(&plan, at));
        let is_on_board = |cell: &Cell| {
            cell.x.min(cell.y) >= -margin
                && cell.x < draft.size().x + margin
                && cell.y < draft.size().y + margin
        };
        let pointed = pointed.filter(is_on_board);
        let shown: Vec<Cell> =
            draft.cells().filter(|&cell| ui.is_rect_visible(plan.square(cell))).collect();
        let canvas = workshop_ui.canvas_in(ui);

        let look = workshop_ui
            .drafts
            .get(&Address::of(&paths::map(id)).field("look"))
            .map(|look| look.word());
        draw_cells(&canvas, &plan, draft, canvas.content.looks.get(look.as_deref()), &shown);
        if let Some(prop) = &tools.prop {
            let draft = SceneryDraft::of(workshop_ui.drafts, id);
            return scenery::arrange(
                &canvas,
                workshop_ui,
                &plan,
                (&response, pointed),
                &draft,
                prop,
            );
        }
        match (tools.overlay, pointed) {
            (Overlay::Starts, _) => draw_times(&canvas, &plan, &shown, &survey.times, true),
            (Overlay::Pointer, Some(from)) => {
                draw_times(&canvas, &plan, &shown, &[survey.times_from(from)], false)
            }
            _ => {}
        }
        draw_unreached(&canvas, &plan, survey, &shown);
        for image in pointed
            .into_iter()
            .flat_map(|cell| draft.images(cell))
            .take(if tools.is_mirrored { TEAMS } else { 1 })
        {
            canvas.halo(plan.square(image).shrink(2.0), 4);
        }
        use_tool(workshop_ui, &response, pointed, draft, tools);
    });
}

fn cell_at(plan: &MapPicture, point: Pos2) -> Cell {
    let cells = ((point - plan.rect.min) / plan.side).floor();
    Cell::new(cells.x as i32, cells.y as i32)
}

/// Paints under the pointer: the left button with the brush, and the right one with floor.
fn use_tool(
    workshop_ui: &WorkshopUi,
    response: &Response,
    pointed: Option<Cell>,
    draft: &MapDraft,
    tools: &mut Tools,
) {
    let is_used = |button: PointerButton| {
        response.clicked_by(button)
            || (response.is_pointer_button_down_on()
                && response.ctx.input(|input| input.pointer.button_down(button)))
    };
    let brush = if is_used(PointerButton::Secondary) {
        Some(Brush::FLOOR)
    } else {
        is_used(PointerButton::Primary).then_some(tools.brush)
    };
    // A stall that has gone from the legend would come back as some other.
    let brush = brush
        .filter(|brush| !matches!(brush, Brush::Stall(sign) if !draft.pools.contains_key(sign)));
    let from = std::mem::replace(&mut tools.stroke, pointed.filter(|_| brush.is_some()));
    let Some((to, brush)) = pointed.zip(brush).filter(|&(to, _)| from != Some(to)) else { return };

    let mut painted = draft.clone();
    match from {
        None if tools.fills => painted.fill(to, brush, tools.is_mirrored),
        None => painted.paint(to, brush, tools.is_mirrored),
        Some(_) if tools.fills => return,
        // A quick stroke crosses several cells between two frames.
        Some(from) => {
            for step in 1..=from.steps_to(to) {
                let way = from.to(to).as_vec2() * step as f32 / from.steps_to(to) as f32;
                painted.paint(from.offset(way.round().as_ivec2()), brush, tools.is_mirrored);
            }
        }
    }
    workshop_ui.edit(painted.into_edit());
}

fn draw_cells(canvas: &Canvas, plan: &MapPicture, draft: &MapDraft, look: &Look, shown: &[Cell]) {
    let floor = map_picture::colour(Tile::Floor, look);
    let has_drawings = plan.side >= SMALLEST_DRAWING;
    let mut ground = Mesh::default();
    for &cell in shown {
        let colour = match draft.at(cell).map(Brush::tile) {
            None => palette::RED,
            Some(tile) if tile == Tile::Wall || (tile != Tile::Floor && !has_drawings) => {
                map_picture::colour(tile, look)
            }
            Some(_) if (cell.x + cell.y) % 2 == 0 => floor,
            Some(_) => floor.lerp_to_gamma(palette::INK, 0.06),
        };
        ground.add_colored_rect(plan.square(cell), colour);
    }
    canvas.painter.add(ground);
    for &cell in shown {
        match draft.at(cell) {
            Some(brush @ Brush::Start(_)) => {
                brushes::paint(canvas, draft, brush, plan.square(cell))
            }
            Some(Brush::Tile(Tile::Wall)) if has_drawings => canvas.picture(
                Art::new(look.wall_top.clone(), plan.side.ceil() as u32),
                plan.square(cell).center(),
            ),
            Some(brush) if has_drawings && brush != Brush::FLOOR => {
                brushes::paint(canvas, draft, brush, plan.square(cell))
            }
            _ => {}
        }
    }
    canvas.painter.rect_stroke(plan.rect, 2, (3.0, palette::INK), StrokeKind::Outside);
}

/// Shows the shortest of the `times` in each cell. If they are the teams', a cell takes the colour
/// of whoever is there first.
fn draw_times(
    canvas: &Canvas,
    plan: &MapPicture,
    shown: &[Cell],
    times: &[Grid<Option<f32>>],
    is_by_team: bool,
) {
    let longest =
        times.iter().flat_map(Grid::values).flatten().fold(0.1, |longest, &time| time.max(longest));
    let (mut wash, mut labels) = (Mesh::default(), Vec::new());
    for &cell in shown {
        let Some(best) = times.iter().filter_map(|own| own[cell]).reduce(f32::min) else {
            continue;
        };
        let mut firsts = TeamId::all().zip(times).filter(|(_, own)| own[cell] == Some(best));
        let colour = match (firsts.next(), firsts.next()) {
            _ if !is_by_team => palette::PURPLE.gamma_multiply(0.7 * best / longest),
            (Some((team, _)), None) => palette::team(team).colour.gamma_multiply(0.3),
            _ => Color32::TRANSPARENT,
        };
        wash.add_colored_rect(plan.square(cell), colour);
        labels.extend((plan.side >= SMALLEST_WITH_TIME).then_some((cell, best)));
    }
    canvas.painter.add(wash);
    let style = TextStyle::new((plan.side * 0.3).clamp(13.0, 18.0).round(), palette::INK);
    for (cell, seconds) in labels {
        let (text, centre) =
            (format!("{seconds:.1}"), plan.square(cell).center_bottom() - vec2(0.0, 12.0));
        canvas.painter.rect_filled(
            Rect::from_center_size(centre, canvas.measure(&text, style) + vec2(6.0, -4.0)),
            6,
            palette::MARBLE,
        );
        canvas.write(&text, style, centre);
    }
}

/// Marks what no chef can reach: it is dimmed, and a station is also ringed.
fn draw_unreached(canvas: &Canvas, plan: &MapPicture, survey: &WalkTimes, shown: &[Cell]) {
    let layout = &survey.layout;
    for &cell in shown.iter().filter(|&&cell| {
        layout.tile(cell) != Tile::Wall && !layout.takes_throws(cell) && !layout.is_in_play(cell)
    }) {
        let square = plan.square(cell);
        canvas.painter.rect_filled(square, 0, palette::DARK_PANEL.gamma_multiply(0.55));
        if matches!(layout.tile(cell), Tile::FoodPoint | Tile::Stove | Tile::ServingPoint) {
            canvas.painter.rect_stroke(square, 4, (3.0, palette::RED), StrokeKind::Inside);
            canvas.icon("icon/alert", (plan.side * 0.6) as u32, square.center());
        }
    }
}
