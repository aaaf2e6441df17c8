//! The pictures in `assets/sprites/` and `cards/`, by name.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, LazyLock},
};

use bevy::math::{UVec2, Vec2};
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::{drawing::Drawing, placeholders, raster::Raster};
use crate::content::{Cookbook, Fault, Files, Warning, paths, read::keyword::plain_id};

pub(crate) const FOLDER: &str = "assets/sprites/";
/// The folder of the maps' pictures. No built-in map has one.
pub(crate) const MAP_FOLDER: &str = "assets/sprites/map/";
const PLACEHOLDER: &str = "icon/placeholder";
/// What the name of a food's placeholder has before its number.
const FOOD_PLACEHOLDER: &str = "icon/placeholder#";

/// The built-in drawings. The tests check them, so they are not parsed until they are shown.
static BUILT_IN: LazyLock<Sprites> = LazyLock::new(|| {
    let files = Files::built_in();
    let paths = files.iter().map(|(path, _)| path).filter(|path| path.ends_with(".svg"));
    Sprites::of(paths.filter_map(|path| Some(Picture::trusted(path, files.shared(path)?))))
});

static FOOD_PLACEHOLDERS: LazyLock<Vec<Arc<Picture>>> = LazyLock::new(|| {
    placeholders::drawings().map(|svg| Picture::trusted("", svg.as_bytes().into())).collect()
});

/// Checked pictures by name: `food/tomato` in `assets/sprites/`, and elsewhere the whole path.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprites {
    by_name: BTreeMap<String, Arc<Picture>>,
    /// A user's pictures by their [`plain_id`]: `food/Fig libum` serves for `food/fig_libum`.
    respelt: BTreeMap<String, Arc<Picture>>,
    /// The number of the placeholder of each food that has no picture, by the picture's name.
    undrawn: BTreeMap<String, usize>,
}

/// A picture's file, which is decoded only when it is drawn.
#[derive(Debug)]
pub struct Picture {
    path: String,
    bytes: Arc<[u8]>,
    kind: Kind,
    /// Whether the picture is a user's, rather than built in.
    is_own: bool,
}

#[derive(Debug)]
enum Kind {
    Drawing(Drawing),
    Raster(Raster),
}

/// How a picture fits into a box of other proportions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fit {
    /// Keeps the picture's proportions, and centres it in the box.
    Contain,
    Stretch,
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

impl Picture {
    /// One of the game's own drawings, which is not checked.
    fn trusted(path: &str, bytes: Arc<[u8]>) -> Arc<Self> {
        let kind = Kind::Drawing(Drawing::trusted(String::from_utf8_lossy(&bytes).into()));
        Arc::new(Self { path: path.to_owned(), bytes, kind, is_own: false })
    }

    fn read(files: &Files, path: &str, faults: &mut Vec<Fault>) -> Option<Self> {
        let bytes = files.shared(path)?;
        let kind = if path.ends_with(".svg") {
            Kind::Drawing(files.source(path).check(faults, Drawing::check)?)
        } else {
            let report = |message| faults.push(Fault::in_file(path, message));
            Kind::Raster(Raster::check(path, bytes.clone()).map_err(report).ok()?)
        };
        Some(Self { path: path.to_owned(), bytes, kind, is_own: true })
    }

    /// The picture's width divided by its height.
    pub fn aspect(&self) -> f32 {
        match &self.kind {
            Kind::Drawing(drawing) => drawing.aspect(),
            Kind::Raster(photo) => photo.aspect(),
        }
    }

    /// Whether the picture can be drawn at `size` in a small part of a frame.
    pub fn is_quick(&self, size: UVec2) -> bool {
        match &self.kind {
            Kind::Drawing(drawing) => !self.is_own || drawing.is_quick(size),
            Kind::Raster(photo) => photo.is_quick(),
        }
    }

    /// The picture's pixels in a box of `size`, with premultiplied alpha.
    /// They are transparent if it cannot be drawn.
    ///
    /// Each pair in `dyes` replaces one `#RRGGBB` colour of a drawing by another.
    pub fn draw(&self, size: UVec2, fit: Fit, dyes: &[(String, String)]) -> Pixmap {
        let size = size.max(UVec2::ONE);
        let own = match fit {
            Fit::Stretch => size,
            Fit::Contain => {
                let shape = Vec2::new(self.aspect(), 1.0);
                (shape * (size.as_vec2() / shape).min_element())
                    .round()
                    .as_uvec2()
                    .clamp(UVec2::ONE, size)
            }
        };
        let drawn = match &self.kind {
            Kind::Drawing(drawing) => drawing.draw(own, dyes),
            Kind::Raster(photo) => photo.draw(own),
        };
        match drawn {
            Some(pixmap) if own == size => pixmap,
            drawn => {
                let mut pixmap = Pixmap::new(size.x, size.y).expect("the size is not zero");
                let (corner, paint) = (((size - own) / 2).as_ivec2(), PixmapPaint::default());
                if let Some(drawn) = drawn {
                    pixmap.draw_pixmap(
                        corner.x,
                        corner.y,
                        drawn.as_ref(),
                        &paint,
                        Transform::identity(),
                        None,
                    );
                }
                pixmap
            }
        }
    }

    /// A file for a browser, with its media type. A user's picture goes as pixels, in a square of
    /// that `side`, so that it is small and holds no markup.
    pub fn for_browsers(&self, side: u32, dyes: &[(String, String)]) -> (&'static str, Vec<u8>) {
        if let (Kind::Drawing(drawing), false) = (&self.kind, self.is_own) {
            return ("image/svg+xml", drawing.dyed(dyes).into_bytes());
        }
        let pixels = self.draw(UVec2::splat(side), Fit::Contain, dyes).take_demultiplied();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, side, side);
        encoder.set_color(png::ColorType::Rgba);
        let written =
            encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels));
        written.expect("the pixels fill the square");
        ("image/png", file)
    }
}

impl Sprites {
    pub const EXTENSIONS: [&str; 4] = ["png", "jpg", "jpeg", "svg"];

    pub(crate) fn built_in() -> &'static Self {
        &BUILT_IN
    }

    /// Reads and checks every picture.
    /// A file that is unchanged since `earlier` is not checked again.
    pub(crate) fn read<'a>(
        files: &Files,
        earlier: impl Iterator<Item = &'a Self> + Clone,
        faults: &mut Vec<Fault>,
    ) -> Self {
        let paths = files.iter().map(|(path, _)| path).filter(|path| is_image(path));
        Self::of(paths.filter_map(|path| {
            let name = Self::name_of(path);
            let known = std::iter::once(Self::built_in()).chain(earlier.clone());
            let known = known.filter_map(|sprites| sprites.by_name.get(&name));
            let mut known = known.filter(|picture| picture.path == path);
            let same = known.find(|picture| files.shared(path).as_ref() == Some(&picture.bytes));
            same.cloned().or_else(|| Picture::read(files, path, faults).map(Arc::new))
        }))
    }

    /// Of pictures with one name, a user's beats the built-in one, and else the last is kept.
    fn of(pictures: impl Iterator<Item = Arc<Picture>>) -> Self {
        let (own, built_in): (Vec<_>, Vec<_>) = pictures.partition(|picture| picture.is_own);
        let mut by_name = BTreeMap::new();
        for picture in built_in.into_iter().chain(own) {
            by_name.insert(Self::name_of(&picture.path), picture);
        }
        let own = by_name.iter().filter(|(_, picture)| picture.is_own);
        Self {
            respelt: own.map(|(name, picture)| (plain_id(name), picture.clone())).collect(),
            by_name,
            undrawn: BTreeMap::new(),
        }
    }

    /// These pictures, with a different placeholder for each food of `cookbook` that has none.
    pub(crate) fn with_foods_of(&self, cookbook: &Cookbook) -> Self {
        let names = cookbook.ids().map(|id| format!("food/{}", cookbook.food(id).name));
        let undrawn = names.filter(|name| !self.contains(name)).zip(0..).collect();
        Self { undrawn, ..self.clone() }
    }

    /// Checks that a file at `path` with these `bytes` would be a valid picture.
    pub fn check(path: &str, bytes: &[u8]) -> Result<(), Fault> {
        let (mut files, mut faults) = (Files::default(), Vec::new());
        files.insert(path, bytes);
        Picture::read(&files, path, &mut faults);
        faults.pop().map_or(Ok(()), Err)
    }

    /// A warning for each of a user's drawings that holds something which is not drawn.
    pub(crate) fn warnings(&self) -> impl Iterator<Item = Warning> {
        self.respelt.values().filter_map(|picture| {
            let Kind::Drawing(drawing) = &picture.kind else { return None };
            drawing.omission().map(|message| Warning::new(&picture.path, message))
        })
    }

    /// The picture name for the file at `path` in the data folder. Either kind of slash will do.
    pub fn name_of(path: &str) -> String {
        let path = path.trim().replace('\\', "/");
        let (stem, extension) =
            path.trim_start_matches("./").rsplit_once('.').unwrap_or((&path, ""));
        let extension = extension.to_ascii_lowercase();
        match stem.strip_prefix(FOLDER) {
            Some(name) if Self::EXTENSIONS.contains(&&*extension) => name.to_owned(),
            _ => format!("{stem}.{extension}"),
        }
    }

    /// These pictures, with the placeholder added under each of the `names` that is missing.
    pub(crate) fn with_stand_ins(&self, names: &[String]) -> Self {
        let missing = names.iter().filter(|name| !self.contains(name));
        let mut sprites = self.clone();
        sprites.by_name.extend(missing.map(|name| (name.clone(), self.get(name).clone())));
        sprites
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.by_name.keys().map(String::as_str)
    }

    /// The path of every picture's file.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.by_name.values().map(|picture| picture.path.as_str())
    }

    /// The path of the file that is shown for `name`.
    pub fn path_of(&self, name: &str) -> Option<&str> {
        self.find(name).map(|picture| picture.path.as_str())
    }

    fn find(&self, name: &str) -> Option<&Arc<Picture>> {
        let exact = self.by_name.get(name);
        if self.respelt.is_empty() || exact.is_some_and(|picture| picture.is_own) {
            return exact;
        }
        self.respelt.get(&plain_id(name)).or(exact)
    }

    pub fn contains(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// The name of the picture of the food called `id`, or else that of its placeholder.
    /// Any `Sprites` knows the latter, so a replay's foods can be drawn with the game's pictures.
    pub fn name_for_food(&self, id: &str) -> String {
        let name = format!("food/{id}");
        self.undrawn.get(&name).map_or(name, |number| format!("{FOOD_PLACEHOLDER}{number}"))
    }

    /// The picture called `name`, or a placeholder if there is none.
    pub fn get(&self, name: &str) -> &Arc<Picture> {
        let found = self.find(name).or_else(|| self.food_placeholder(name));
        found.or_else(|| self.find(PLACEHOLDER)).unwrap_or(&BUILT_IN.by_name[PLACEHOLDER])
    }

    fn food_placeholder(&self, name: &str) -> Option<&Arc<Picture>> {
        let numbered = || name.strip_prefix(FOOD_PLACEHOLDER)?.parse().ok();
        let number = self.undrawn.get(name).copied().or_else(numbered)?;
        Some(&FOOD_PLACEHOLDERS[number % FOOD_PLACEHOLDERS.len()])
    }
}

/// The folders of the built-in drawings, such as `assets/sprites/food/`.
pub(crate) fn kinds() -> impl Iterator<Item = &'static str> {
    static KINDS: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
        Sprites::built_in().paths().filter_map(|path| Some(&path[..=path.rfind('/')?])).collect()
    });
    KINDS.iter().copied()
}

pub(crate) fn is_image(path: &str) -> bool {
    (path.starts_with(FOLDER) || path.starts_with(paths::CARDS))
        && path.rsplit_once('.').is_some_and(|(_, end)| Sprites::EXTENSIONS.contains(&end))
}
