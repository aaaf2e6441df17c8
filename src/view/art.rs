//! Gives sprites their textures: SVG drawn at the size at which it is shown, and again when edited.

use std::{borrow::Cow, collections::HashMap};

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use resvg::tiny_skia::Pixmap;

use super::palette;
use crate::{
    content::{Content, FoodId, Item, Sprites, Talent},
    session::{LiveContent, Step, art_is_reloaded},
    sim::kitchen::{ChefId, TeamId, Thing},
};

/// Every graphics adapter takes a texture of this side.
const MAX_TEXTURE_SIDE: f32 = 2048.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Textures>().add_systems(
        Update,
        (forget_textures.run_if(art_is_reloaded), paint).chain().after(Step::Show),
    );
}

/// Which colours a drawing is shown in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dye {
    AsDrawn,
    /// This chef's team colour and skin.
    Chef(ChefId),
    /// This team's colour for imperial purple.
    Team(TeamId),
}

/// A drawing from `assets/sprites/`, at a size in world units or points.
#[derive(Component, Clone, Debug, PartialEq, Eq, Hash)]
#[require(Sprite)]
pub struct Art {
    name: Cow<'static, str>,
    size: UVec2,
    dye: Dye,
}

impl Art {
    pub fn new(name: impl Into<Cow<'static, str>>, side: u32) -> Self {
        Self { name: name.into(), size: UVec2::splat(side), dye: Dye::AsDrawn }
    }

    pub fn food(food: FoodId, side: u32, content: &Content) -> Self {
        Self::named_food(&content.cookbook.food(food).name, side)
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

    pub fn with_height(mut self, height: u32) -> Self {
        self.size.y = height;
        self
    }

    pub fn dyed(mut self, dye: Dye) -> Self {
        self.dye = dye;
        self
    }

    pub fn size(&self) -> Vec2 {
        self.size.as_vec2()
    }

    /// Its pixels, at `density` of them to the unit, with premultiplied alpha.
    pub fn draw(&self, sprites: &Sprites, density: f32) -> Pixmap {
        let size = (self.size() * density).round().min(Vec2::splat(MAX_TEXTURE_SIDE)).as_uvec2();
        let hex = |colour| palette::color(colour).to_srgba().to_hex();
        match self.dye {
            Dye::AsDrawn => sprites.draw(&self.name, size, &[]),
            Dye::Team(team) => sprites.draw(
                &self.name,
                size,
                &[(&hex(palette::PURPLE), &hex(palette::team(team).colour))],
            ),
            Dye::Chef(chef) => {
                let [team, skin] =
                    [palette::team(chef.team()).colour, palette::skin(chef)].map(hex);
                sprites.draw(
                    &self.name,
                    size,
                    &[(palette::DRAWN_TEAM, &team), (palette::DRAWN_SKIN, &skin)],
                )
            }
        }
    }
}

#[derive(Resource, Default)]
pub(super) struct Textures {
    /// Physical pixels to the world unit.
    density: f32,
    by_art: HashMap<Art, Handle<Image>>,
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
    let (density, is_forgotten) = (textures.density, textures.by_art.is_empty());
    for (art, mut sprite) in sprites.iter_mut().filter(|(art, _)| is_forgotten || art.is_changed())
    {
        let texture = textures.by_art.entry(Art::clone(&art));
        let texture =
            texture.or_insert_with(|| images.add(image(art.draw(&live.content.sprites, density))));
        sprite.image = texture.clone();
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
