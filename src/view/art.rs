//! Gives sprites their textures: SVG drawn at the size at which it is shown, and again when edited.

use std::{borrow::Cow, collections::HashMap, sync::LazyLock};

use bevy::{
    asset::RenderAssetUsages,
    image::TRANSPARENT_IMAGE_HANDLE,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    tasks::{Task, TaskPool, TaskPoolBuilder, futures::check_ready},
};
use resvg::tiny_skia::Pixmap;

use super::palette;
use crate::{
    content::{Content, Fit, FoodId, Item, Sprites, Talent},
    phones::art_address,
    seats::TeamId,
    session::{LiveContent, SessionSystems, art_is_reloaded},
    sim::kitchen::Thing,
};

/// The longest side of a texture, in pixels. Every graphics adapter allows this much.
const MAX_TEXTURE_SIDE: f32 = 2048.0;

/// The thread for pictures that would hold up a frame. It draws one at a time, to save memory.
static DRAWING_POOL: LazyLock<TaskPool> =
    LazyLock::new(|| TaskPoolBuilder::new().num_threads(1).thread_name("pictures".into()).build());

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Textures>().add_systems(
        Update,
        (forget_textures.run_if(art_is_reloaded), paint).chain().after(SessionSystems::Show),
    );
}

/// Which colours a drawing is shown in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tint {
    AsDrawn,
    /// Replaces Neptune's blue, which figures are drawn in, with this team's colour.
    Kit(TeamId),
    /// Replaces imperial purple with this team's colour.
    Team(TeamId),
}

/// A drawing from `assets/sprites/`, at a size in world units or points.
#[derive(Component, Clone, Debug, PartialEq, Eq, Hash)]
#[require(Sprite)]
pub struct Art {
    name: Cow<'static, str>,
    size: UVec2,
    fit: Fit,
    dye: Tint,
    can_wait: bool,
}

impl Art {
    /// The named drawing, fitted into a square with its proportions kept.
    pub fn new(name: impl Into<Cow<'static, str>>, side: u32) -> Self {
        Self {
            name: name.into(),
            size: UVec2::splat(side),
            fit: Fit::Contain,
            dye: Tint::AsDrawn,
            can_wait: false,
        }
    }

    pub fn food(food: FoodId, side: u32, content: &Content) -> Self {
        Self::new(content.sprites.name_for_food(&content.cookbook.food(food).name), side)
    }

    pub fn named_food(name: &str, side: u32) -> Self {
        Self::new(format!("food/{name}"), side)
    }

    pub fn item(item: Item, side: u32) -> Self {
        Self::new(format!("item/{}", item.name()), side)
    }

    pub fn thing(thing: Thing, side: u32, content: &Content) -> Self {
        match thing {
            Thing::Food(food) => Self::food(food, side, content),
            Thing::Item(item) => Self::item(item, side),
        }
    }

    pub fn talent(talent: Talent, side: u32) -> Self {
        Self::new(format!("talent/{}", talent.name()), side)
    }

    /// Somebody from the crowd. Neighbouring places get different people.
    pub fn spectator(place: i32, side: u32) -> Self {
        const CROWD: [&str; 3] = ["scenery/crowd_a", "scenery/crowd_b", "scenery/crowd_c"];
        Self::new(CROWD[place.rem_euclid(CROWD.len() as i32) as usize], side)
    }

    /// Sets the height. The drawing is then stretched to fill its box.
    pub fn with_height(mut self, height: u32) -> Self {
        (self.size.y, self.fit) = (height, Fit::Stretch);
        self
    }

    pub fn dyed(mut self, dye: Tint) -> Self {
        self.dye = dye;
        self
    }

    /// Draws it on another thread, for something large that appears in mid-play and may be a few frames late.
    pub fn unhurried(mut self) -> Self {
        self.can_wait = true;
        self
    }

    pub fn size(&self) -> Vec2 {
        self.size.as_vec2()
    }

    /// Where a phone gets the drawing, whatever its size.
    pub fn address(&self) -> String {
        art_address(&self.name, &self.dyes())
    }

    fn dyes(&self) -> Vec<(String, String)> {
        let of = |team: TeamId| palette::hex(palette::team(team).colour);
        match self.dye {
            Tint::AsDrawn => Vec::new(),
            Tint::Team(team) => vec![(palette::hex(palette::PURPLE), of(team))],
            Tint::Kit(team) => vec![(palette::DRAWN_TEAM.into(), of(team))],
        }
    }

    /// Draws the art at `density` pixels per unit: at once if quick, or else on another thread.
    pub fn draw<T>(&self, sprites: &Sprites, density: f32) -> Drawn<T> {
        let size = (self.size() * density).round().min(Vec2::splat(MAX_TEXTURE_SIDE)).as_uvec2();
        let (picture, fit, dyes) = (sprites.get(&self.name).clone(), self.fit, self.dyes());
        Drawn(if !self.can_wait && picture.is_quick(size) {
            Progress::Pixels(picture.draw(size, fit, &dyes))
        } else {
            Progress::Waiting(DRAWING_POOL.spawn(async move { picture.draw(size, fit, &dyes) }))
        })
    }
}

/// A picture on its way to being a texture of type `T`. Dropping it cancels the drawing.
pub struct Drawn<T>(Progress<T>);

enum Progress<T> {
    Waiting(Task<Pixmap>),
    Pixels(Pixmap),
    Texture(T),
}

impl<T> Drawn<T> {
    pub fn is_waiting(&self) -> bool {
        matches!(self.0, Progress::Waiting(_))
    }

    /// The texture, once there is one. `upload` is given the pixels once, with premultiplied alpha.
    pub fn texture(&mut self, upload: impl FnOnce(&Pixmap) -> T) -> Option<&T> {
        if let Progress::Waiting(task) = &mut self.0 {
            self.0 = Progress::Pixels(check_ready(task)?);
        }
        if let Progress::Pixels(pixmap) = &self.0 {
            self.0 = Progress::Texture(upload(pixmap));
        }
        if let Progress::Texture(texture) = &self.0 { Some(texture) } else { None }
    }
}

#[derive(Resource, Default)]
pub(super) struct Textures {
    /// Physical pixels to the world unit.
    density: f32,
    by_art: HashMap<Art, Drawn<Handle<Image>>>,
    /// Whether a sprite is still without its texture.
    is_waiting: bool,
}

impl Textures {
    pub fn set_density(&mut self, density: f32) {
        if density != self.density {
            self.density = density;
            self.by_art.clear();
        }
    }
}

fn forget_textures(mut textures: ResMut<Textures>) {
    textures.by_art.clear();
}

fn paint(
    live: Res<LiveContent>,
    mut textures: ResMut<Textures>,
    mut images: ResMut<Assets<Image>>,
    mut sprites: Query<(Ref<Art>, &mut Sprite)>,
) {
    let Textures { density, by_art, is_waiting } = &mut *textures;
    let is_any_stale = std::mem::take(is_waiting) || by_art.is_empty();
    for (art, mut sprite) in sprites.iter_mut().filter(|(art, _)| is_any_stale || art.is_changed())
    {
        let drawn = by_art.entry(Art::clone(&art));
        let drawn = drawn.or_insert_with(|| art.draw(&live.content.sprites, *density));
        let texture = drawn.texture(|pixmap| images.add(image(pixmap.clone())));
        *is_waiting |= texture.is_none();
        sprite.image = texture.cloned().unwrap_or(TRANSPARENT_IMAGE_HANDLE);
        sprite.custom_size = Some(art.size());
    }
}

fn image(pixmap: Pixmap) -> Image {
    let size = Extent3d { width: pixmap.width(), height: pixmap.height(), ..default() };
    // Sprites blend straight alpha.
    let pixels = pixmap.take_demultiplied();
    Image::new(
        size,
        TextureDimension::D2,
        pixels,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}
