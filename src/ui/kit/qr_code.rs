//! A QR code on a canvas.

use std::sync::Arc;

use bevy_egui::egui::{Color32, Id, Mesh, Rect, Vec2, emath::GuiRounding, vec2};
use qrcode::{Color, EcLevel, QrCode};

use super::Canvas;
use crate::view::palette::INK;

/// The blank border, in modules, by which a camera finds the code.
const QUIET_ZONE: f32 = 3.0;

impl Canvas<'_> {
    /// As large as fits `rect`, with a whole number of pixels to each module.
    pub fn qr_code(&self, text: &str, rect: Rect) {
        // A screen does not get scuffed, so the least correction will do, and gives the largest modules.
        let encode = || {
            QrCode::with_error_correction_level(text, EcLevel::L)
                .ok()
                .map(|code| Arc::from(code.into_colors()))
        };
        let modules: Option<Arc<[Color]>> = self
            .painter
            .ctx()
            .data_mut(|data| data.get_temp_mut_or_insert_with(Id::new(text), encode).clone());
        let Some(modules) = modules else { return };
        let (across, density) =
            (modules.len().isqrt(), self.painter.pixels_per_point() * self.zoom);
        let room = rect.size().min_elem() * density / (across as f32 + 2.0 * QUIET_ZONE);
        let module = Vec2::splat(room.floor().max(1.0) / density);
        let corner = (rect.center() - module * across as f32 / 2.0).round_to_pixels(density);
        self.painter.rect_filled(rect, 8, Color32::WHITE);
        let mut mesh = Mesh::default();
        for (index, _) in modules.iter().enumerate().filter(|&(_, &colour)| colour == Color::Dark) {
            let place = vec2((index % across) as f32, (index / across) as f32);
            mesh.add_colored_rect(Rect::from_min_size(corner + module * place, module), INK);
        }
        self.painter.add(mesh);
    }
}
