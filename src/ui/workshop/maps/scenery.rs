//! Putting scenery out on the board.

use bevy_egui::egui::{PointerButton, Response, Ui};

use crate::{
    content::{Cell, Scenery, schema::Wanted},
    session::modes::workshop::SceneryDraft,
    ui::{
        kit::Canvas,
        map_picture::MapPicture,
        workshop::{WorkshopUi, widgets::note},
    },
    view::Art,
};

/// Draws the choice of a prop. While there is one, the board puts that out, and paints no cells.
pub(super) fn draw_choice(ui: &mut Ui, workshop_ui: &WorkshopUi, chosen: &mut Option<String>) {
    ui.horizontal_wrapped(|ui| {
        if let Some(prop) =
            workshop_ui.picker(ui, &workshop_ui.text.get("maps-scenery"), Wanted::Scenery, &[])
        {
            *chosen = Some(prop);
        }
        if let Some(prop) = chosen {
            workshop_ui.picture(ui, Art::new(prop.clone(), 44));
            note(ui, &workshop_ui.text.get("maps-scenery-help"));
        }
    });
}

/// Draws the map's scenery, and `prop` faintly under the pointer. A click puts it out, and a right click takes a piece away.
pub(super) fn arrange(
    canvas: &Canvas,
    workshop_ui: &WorkshopUi,
    plan: &MapPicture,
    (response, pointed): (&Response, Option<Cell>),
    draft: &SceneryDraft,
    prop: &str,
) {
    let mut pieces: Vec<&Scenery> = draft.pieces().collect();
    pieces.sort_by_key(|piece| {
        canvas.content.looks.props.get(&piece.prop).map(|prop| prop.layer as u8)
    });
    pieces.into_iter().for_each(|piece| draw(canvas, plan, piece));
    let Some(cell) = pointed else { return };
    let at = bevy::math::Vec2::new(cell.x as f32, cell.y as f32);
    draw(
        &canvas.faded(0.6),
        plan,
        &Scenery { prop: prop.to_owned(), at, repeat: bevy::math::UVec2::ONE, is_mirrored: false },
    );
    if response.clicked() {
        workshop_ui.edit(draft.adding(prop, cell));
    } else if response.clicked_by(PointerButton::Secondary)
        && let Some(edit) = draft.removing(cell, canvas.content)
    {
        workshop_ui.edit(edit);
    }
}

fn draw(canvas: &Canvas, plan: &MapPicture, piece: &Scenery) {
    for rect in piece
        .lay_out(canvas.content)
        .into_iter()
        .flat_map(|(_, copies)| copies)
        .map(|cells| plan.area(cells))
    {
        canvas.picture(
            Art::new(piece.prop.clone(), rect.width().ceil() as u32)
                .with_height(rect.height().ceil() as u32),
            rect.center(),
        );
    }
}
