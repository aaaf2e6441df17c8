//! What a screen draws with.

use std::sync::Arc;

use bevy::{
    ecs::system::SystemParam,
    prelude::{Res, Single, Vec2},
};
use bevy_egui::{
    EguiContext,
    egui::{
        Id, LayerId, Order, Painter, Pos2, Rect, Shape,
        emath::{Rot2, TSTransform},
        layers::ShapeIdx,
        vec2,
    },
};

use super::pictures::Pictures;
use crate::{
    content::{Content, FoodId, Text},
    input::{KeyNames, Pads},
    session::{LiveContent, Options, modes::replays::Playback},
    view::{DESIGN_SIZE, ScreenArea},
};

/// A system's way to a [`Canvas`].
#[derive(SystemParam)]
pub struct CanvasParam<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
    live: Res<'w, LiveContent>,
    playback: Option<Res<'w, Playback>>,
    screen_area: ScreenArea<'w, 's>,
    pictures: Res<'w, Pictures>,
    keys: Res<'w, KeyNames>,
    pads: Res<'w, Pads>,
}

impl CanvasParam<'_, '_> {
    pub fn canvas(&mut self) -> Canvas<'_> {
        let context = self.context.get_mut();
        // egui's own rectangle is stale while the window is minimised, and then can be vast.
        let (size, playback) = (self.screen_area.size(), self.playback.as_ref());
        let from_corner = |size: Vec2| Rect::from_min_size(Pos2::ZERO, vec2(size.x, size.y));
        Canvas {
            painter: context.layer_painter(LayerId::background()),
            zoom: 1.0,
            screen: from_corner(size),
            window: from_corner(size + self.screen_area.reserved()),
            content: playback.and_then(|own| own.content.as_deref()).unwrap_or(&self.live.content),
            text: &self.live.content.text,
            pictures: &self.pictures,
            keys: &self.keys,
            pads: &self.pads,
            options: &self.screen_area.options,
        }
    }
}

/// Paints in the game's style. Each file beside this one adds a family of methods.
#[derive(Clone)]
pub struct Canvas<'a> {
    pub painter: Painter,
    /// How many of egui's points make one of this canvas's.
    pub(super) zoom: f32,
    screen: Rect,
    pub window: Rect,
    pub content: &'a Content,
    pub text: &'a Text,
    pub(super) pictures: &'a Pictures,
    pub(super) keys: &'a KeyNames,
    pub pads: &'a Pads,
    pub options: &'a Options,
}

impl Canvas<'_> {
    /// A canvas in front of this one, for a menu, on which everything grows with the interface size.
    /// Its screen is then smaller than [`DESIGN_SIZE`], so use [`Layout`](super::Layout) on it.
    pub fn for_menu(&self) -> Self {
        let (context, zoom) = (self.painter.ctx(), self.options.scale.share().max(1.0));
        let layer = LayerId::new(Order::Middle, Id::new("menus"));
        context.set_transform_layer(layer, TSTransform::from_scaling(zoom));
        let [screen, window] = [self.screen, self.window].map(|rect| rect * (self.zoom / zoom));
        Self { painter: context.layer_painter(layer), zoom, screen, window, ..*self }
    }

    /// The whole window, but for the controls of a replay or the Workshop.
    pub fn screen(&self) -> Rect {
        self.screen
    }

    /// A place on a game's screen, which is drawn at [`DESIGN_SIZE`] in the middle of the window.
    pub fn at(&self, x: f32, y: f32) -> Pos2 {
        self.screen().center() + vec2(x - DESIGN_SIZE.x / 2.0, y - DESIGN_SIZE.y / 2.0)
    }

    pub fn area(&self, x: f32, y: f32, width: f32, height: f32) -> Rect {
        Rect::from_min_size(self.at(x, y), vec2(width, height))
    }

    /// Swings between -1 and 1, at `rate` radians a second. With reduced motion, it stands still.
    pub fn wave(&self, rate: f32, phase: f32) -> f32 {
        let seconds = self
            .painter
            .ctx()
            .input(|input| if self.options.reduced_motion { 0.0 } else { input.time });
        (seconds * f64::from(rate) + f64::from(phase)).sin() as f32
    }

    pub fn food_name(&self, food: FoodId) -> String {
        self.text.title("food", &self.content.cookbook.food(food).name)
    }

    pub fn clipped(&self, rect: Rect) -> Self {
        Self { painter: self.painter.with_clip_rect(rect), ..*self }
    }

    pub fn faded(&self, opacity: f32) -> Self {
        let mut faded = self.clone();
        faded.painter.multiply_opacity(opacity);
        faded
    }

    /// Turns everything that `draw` paints about `pivot`.
    pub fn tilted(&self, pivot: Pos2, angle: f32, draw: impl FnOnce()) {
        self.reshape(draw, |shape| turn(shape, pivot, angle));
    }

    /// Grows everything that `draw` paints about `pivot`. It blurs, so it is for things in motion.
    pub fn zoomed(&self, pivot: Pos2, scale: f32, draw: impl FnOnce()) {
        self.reshape(draw, |shape| {
            shape.transform(TSTransform::new(pivot.to_vec2() * (1.0 - scale), scale))
        });
    }

    /// Flips the pictures that `draw` paints from left to right about `pivot`, if `is_flipped`.
    pub fn mirrored(&self, is_flipped: bool, pivot: Pos2, draw: impl FnOnce()) {
        self.reshape(draw, |shape| {
            if let (true, Shape::Mesh(mesh)) = (is_flipped, shape) {
                Arc::make_mut(mesh)
                    .vertices
                    .iter_mut()
                    .for_each(|vertex| vertex.pos.x = 2.0 * pivot.x - vertex.pos.x);
            }
        });
    }

    fn reshape(&self, draw: impl FnOnce(), change: impl Fn(&mut Shape)) {
        let first = self.painter.add(Shape::Noop);
        draw();
        let last = self.painter.add(Shape::Noop);
        self.painter.ctx().graphics_mut(|layers| {
            let shapes = layers.entry(self.painter.layer_id());
            for index in first.0..last.0 {
                shapes.mutate_shape(ShapeIdx(index), |clipped| change(&mut clipped.shape));
            }
        });
    }
}

fn turn(shape: &mut Shape, pivot: Pos2, angle: f32) {
    let rotation = Rot2::from_angle(angle);
    let turn_point = |point: &mut Pos2| *point = pivot + rotation * (*point - pivot);
    match shape {
        Shape::Rect(rect) => *rect = rect.clone().with_angle_and_pivot(angle, pivot),
        Shape::Circle(circle) => turn_point(&mut circle.center),
        Shape::Path(path) => path.points.iter_mut().for_each(turn_point),
        Shape::Mesh(mesh) => Arc::make_mut(mesh).rotate(rotation, pivot),
        Shape::Text(text) => {
            turn_point(&mut text.pos);
            text.angle = angle;
        }
        _ => {}
    }
}
