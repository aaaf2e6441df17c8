//! The drawings in `assets/sprites/` and the images in `cards/`, and turning them into pixels.

use std::{collections::BTreeMap, sync::Arc};

use bevy::math::UVec2;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{self, ImageHrefResolver, Resolvers, Tree},
};

use super::{Fault, Files, limits::MAX_NESTING, paths, photo, source::Source};

pub(super) const FOLDER: &str = "assets/sprites/";
const PLACEHOLDER: &str = "icon/placeholder";

/// Checked drawings by name: `food/tomato` in `assets/sprites/`, and elsewhere the whole path.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprites(BTreeMap<String, Drawing>);

#[derive(Clone, Debug, PartialEq)]
enum Drawing {
    Svg { text: Arc<str>, aspect: f32 },
    Photo(Arc<Pixmap>),
}

impl Sprites {
    pub const EXTENSIONS: [&str; 2] = ["png", "svg"];

    pub(super) fn read(files: &Files, faults: &mut Vec<Fault>) -> Self {
        let images = files.iter().filter(|(path, _)| is_image(path));
        let drawings = images.filter_map(|(path, bytes)| {
            let drawing = match path.rsplit_once('.')?.1 {
                "svg" => Source::new(path, bytes).check(faults, check)?,
                "png" => {
                    let report = |message| faults.push(Fault::in_file(path, message));
                    Drawing::Photo(photo::read(bytes).map_err(report).ok()?.into())
                }
                _ => return None,
            };
            Some((Self::name_of(path), drawing))
        });
        Self(drawings.collect())
    }

    /// Why a file at `path` with these `bytes` could not be a picture.
    pub fn check(path: &str, bytes: &[u8]) -> Result<(), Fault> {
        let (mut files, mut faults) = (Files::default(), Vec::new());
        files.insert(path, bytes);
        Self::read(&files, &mut faults);
        faults.pop().map_or(Ok(()), Err)
    }

    /// The name of the file at `path` in the data folder, with either kind of slash.
    pub fn name_of(path: &str) -> String {
        let path = path.trim().replace('\\', "/");
        let (stem, extension) =
            path.trim_start_matches("./").rsplit_once('.').unwrap_or((&path, ""));
        match stem.strip_prefix(FOLDER) {
            Some(name) if extension.eq_ignore_ascii_case("svg") => name.to_owned(),
            _ => format!("{stem}.{}", extension.to_ascii_lowercase()),
        }
    }

    /// An empty drawing under each of the `names`.
    pub(super) fn blank(names: &[String]) -> Self {
        Self(
            names
                .iter()
                .map(|name| (name.clone(), Drawing::Svg { text: "".into(), aspect: 1.0 }))
                .collect(),
        )
    }

    /// These, with the placeholder under each of the `names` that is missing.
    pub(super) fn with_stand_ins(&self, names: &[String]) -> Self {
        let stand_in = |name: &String| Some((name.clone(), self.0.get(PLACEHOLDER)?.clone()));
        Self(names.iter().filter_map(stand_in).chain(self.0.clone()).collect())
    }

    /// Of their files.
    pub fn paths(&self) -> Vec<String> {
        let path = |name: &String| match name.starts_with(paths::CARDS) {
            true => name.clone(),
            false => format!("{FOLDER}{name}.svg"),
        };
        self.0.keys().map(path).collect()
    }

    pub fn contains(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Its width over its height.
    pub fn aspect(&self, name: &str) -> f32 {
        match self.0.get(name) {
            Some(Drawing::Svg { aspect, .. }) => *aspect,
            Some(Drawing::Photo(photo)) => photo.width() as f32 / photo.height() as f32,
            None => 1.0,
        }
    }

    /// Draws a sprite, or the placeholder if there is none, stretched to `size`.
    ///
    /// Each pair in `dyes` replaces one `#RRGGBB` colour by another. Alpha is premultiplied.
    pub fn draw(&self, name: &str, size: UVec2, dyes: &[(&str, &str)]) -> Pixmap {
        let size = size.max(UVec2::ONE);
        let mut svg = match self.0.get(name).or(self.0.get(PLACEHOLDER)) {
            Some(Drawing::Photo(photo)) => return photo::resized(photo, size),
            Some(Drawing::Svg { text, .. }) => text.to_string(),
            None => String::new(),
        };
        for (from, to) in dyes {
            svg = svg.replace(from, to).replace(&from.to_lowercase(), to);
        }
        let mut pixmap = Pixmap::new(size.x, size.y).expect("the size is not zero");
        if let Ok(tree) = parse(&svg) {
            let (width, height) = (tree.size().width(), tree.size().height());
            let stretch = Transform::from_scale(size.x as f32 / width, size.y as f32 / height);
            resvg::render(&tree, stretch, &mut pixmap.as_mut());
        }
        pixmap
    }
}

pub(super) fn is_image(path: &str) -> bool {
    (path.starts_with(FOLDER) || path.starts_with(paths::CARDS))
        && path.rsplit_once('.').is_some_and(|(_, end)| Sprites::EXTENSIONS.contains(&end))
}

fn check(source: &Source) -> Option<Drawing> {
    match parse(source.text()) {
        Ok(tree) => {
            let aspect = tree.size().width() / tree.size().height();
            return Some(Drawing::Svg { text: source.text().into(), aspect });
        }
        Err(usvg::Error::ParsingFailed(usvg::roxmltree::Error::NodesLimitReached)) => {
            source.fault_at(1, 1, format!("nested too deeply; the limit is {MAX_NESTING}"));
        }
        Err(usvg::Error::ParsingFailed(error)) => {
            let place = error.pos();
            source.fault_at(place.row as usize, place.col as usize, format!("bad SVG: {error}"));
        }
        Err(error) => source.fault_at(1, 1, error.to_string()),
    }
    None
}

fn parse(svg: &str) -> Result<Tree, usvg::Error> {
    let options = usvg::Options { max_depth: MAX_NESTING, ..Default::default() };
    // A drawing must not be able to make us open other files.
    let resolvers = Resolvers {
        image_href: ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        },
    };
    Tree::from_str(svg, &options, &resolvers)
}
