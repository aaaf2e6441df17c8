//! Drawings on a canvas. They get textures of their own, since egui wants premultiplied alpha.

use std::{collections::HashMap, sync::Mutex};

use bevy::{
    prelude::{App, IntoScheduleConfigs, ResMut, Resource, SystemCondition, Update, on_message},
    window::{WindowResized, WindowScaleFactorChanged},
};
use bevy_egui::egui::{
    Color32, ColorImage, Pos2, Rect, TextureHandle, TextureOptions, emath::GuiRounding, vec2,
};

use super::{Canvas, Layout, blending::reweighted};
use crate::{
    content::{FoodId, Stars},
    session::{SessionSystems, art_is_reloaded},
    view::{Art, Drawn},
};

/// Past this many pixels, which take 64 MB, the pictures that are not on the screen are dropped.
const KEPT_PIXELS: f32 = 16e6;

pub(super) fn plugin(app: &mut App) {
    let are_stale = art_is_reloaded
        .or_eager(on_message::<WindowResized>)
        .or_eager(on_message::<WindowScaleFactorChanged>);
    app.init_resource::<Pictures>()
        .add_systems(Update, (forget.run_if(are_stale), trim).chain().in_set(SessionSystems::Show));
}

/// By drawing and pixel density. It fills as screens draw, which they do through a shared borrow.
#[derive(Resource, Default)]
pub(super) struct Pictures(Mutex<HashMap<(Art, u32), Cached>>);

struct Cached {
    drawn: Drawn<TextureHandle>,
    pixels: f32,
    /// Whether it has been asked for since the last [`trim`].
    is_in_use: bool,
}

/// It also drops a picture that left the screen before it was drawn, so that it holds up no other.
fn trim(mut pictures: ResMut<Pictures>) {
    let cache = pictures.0.get_mut().expect("drawing does not panic");
    let is_full = cache.values().map(|cached| cached.pixels).sum::<f32>() > KEPT_PIXELS;
    cache.retain(|_, cached| {
        std::mem::take(&mut cached.is_in_use) || !(is_full || cached.drawn.is_waiting())
    });
}

fn forget(mut pictures: ResMut<Pictures>) {
    *pictures = Pictures::default();
}

/// The side of the largest square picture that fits `rect`.
pub fn side_in(rect: Rect) -> u32 {
    rect.size().min_elem().round().max(1.0) as u32
}

impl Canvas<'_> {
    pub fn picture(&self, art: Art, centre: Pos2) {
        self.tinted_picture(art, centre, Color32::WHITE);
    }

    pub fn tinted_picture(&self, art: Art, centre: Pos2, tint: Color32) {
        self.paint(art, centre, tint, Rect::EVERYTHING);
    }

    /// Only what lies inside `frame`. Unlike a clip, this turns with a tilted card.
    pub fn cropped_picture(&self, art: Art, centre: Pos2, frame: Rect) {
        self.paint(art, centre, Color32::WHITE, frame);
    }

    fn paint(&self, art: Art, centre: Pos2, tint: Color32, frame: Rect) {
        let density = self.painter.pixels_per_point() * self.zoom;
        let mut textures = self.pictures.0.lock().expect("drawing does not panic");
        let cached =
            textures.entry((art, density.to_bits())).or_insert_with_key(|(art, _)| Cached {
                drawn: art.draw(&self.content.sprites, density),
                pixels: (art.size() * density).element_product(),
                is_in_use: true,
            });
        cached.is_in_use = true;
        let texture = cached.drawn.texture(|pixmap| {
            let size = [pixmap.width() as usize, pixmap.height() as usize];
            let mut image = ColorImage::from_rgba_premultiplied(size, pixmap.data());
            image.pixels.iter_mut().for_each(|pixel| *pixel = reweighted(*pixel));
            self.painter.ctx().load_texture("art", image, TextureOptions::LINEAR)
        });
        let Some(texture) = texture else { return };
        // Texel for pixel, which keeps small icons sharp.
        let size = texture.size_vec2() / density;
        let rect = Rect::from_min_size((centre - size / 2.0).round_to_pixels(density), size);
        let shown = rect.intersect(frame);
        let [from, to] =
            [shown.min, shown.max].map(|corner| ((corner - rect.min) / size).to_pos2());
        self.painter.image(texture.id(), shown, Rect::from_min_max(from, to), tint);
    }

    pub fn icon(&self, name: &'static str, side: u32, centre: Pos2) {
        self.picture(Art::new(name, side), centre);
    }

    /// An icon as large as fits `rect`.
    pub fn icon_in(&self, name: &'static str, rect: Rect) {
        self.icon(name, side_in(rect), rect.center());
    }

    /// Marks the button at `rect` as switched on.
    pub fn corner_tick(&self, rect: Rect) {
        self.icon("icon/tick", 26, rect.right_top() + vec2(-4.0, 6.0));
    }

    /// A row of three stars that fills `rect`, of which that many are `earned`.
    pub fn stars(&self, earned: u32, rect: Rect) {
        for (star, cell) in (0..).zip(rect.grid(Stars::MOST as usize, Stars::MOST as usize)) {
            self.icon_in(if star < earned { "icon/star" } else { "icon/star_empty" }, cell);
        }
    }

    pub fn food(&self, food: FoodId, side: u32, centre: Pos2) {
        self.picture(Art::food(food, side, self.content), centre);
    }
}
