//! egui weights a colour by its opacity in gamma space, but Bevy blends in linear space, so whatever
//! is translucent would come out dark. This weights each colour again, for linear space.

use bevy::prelude::{App, Last, Query, Res};
use bevy_egui::{
    EguiRenderOutput,
    egui::{Color32, ecolor, epaint::Primitive},
};

use crate::{session::Options, view::palette::for_colour_blind};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, reweight_meshes);
}

pub(super) fn reweighted(colour: Color32) -> Color32 {
    if matches!(colour.a(), 0 | u8::MAX) {
        return colour;
    }
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    let weigh = |channel: u8| {
        ecolor::gamma_u8_from_linear_f32(
            ecolor::linear_f32_from_gamma_u8(channel) * f32::from(alpha) / 255.0,
        )
    };
    Color32::from_rgba_premultiplied(weigh(red), weigh(green), weigh(blue), alpha)
}

/// Being the one place that every colour passes, it also swaps the palette.
fn reweight_meshes(options: Res<Options>, mut outputs: Query<&mut EguiRenderOutput>) {
    for mut output in &mut outputs {
        for job in &mut output.paint_jobs {
            if let Primitive::Mesh(mesh) = &mut job.primitive {
                for run in mesh.vertices.chunk_by_mut(|one, next| one.color == next.color) {
                    let colour = run[0].color;
                    let colour = reweighted(if options.colour_blind {
                        for_colour_blind(colour)
                    } else {
                        colour
                    });
                    run.iter_mut().for_each(|vertex| vertex.color = colour);
                }
            }
        }
    }
}
