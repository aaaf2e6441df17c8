//! The SVG drawings in `assets/sprites/`, and turning them into pixels.

use std::{collections::HashMap, sync::Arc};

use bevy::math::UVec2;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{self, ImageHrefResolver, Resolvers, Tree},
};

use super::{Fault, Files, limits::MAX_NESTING, source::Source};

pub(super) const FOLDER: &str = "assets/sprites/";
const PLACEHOLDER: &str = "icon/placeholder";

/// Checked SVG text by name, such as `food/tomato`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprites(HashMap<String, Arc<str>>);

impl Sprites {
    pub(super) fn read(files: &Files, faults: &mut Vec<Fault>) -> Self {
        let drawings = files
            .under(FOLDER, ".svg")
            .filter_map(|(name, source)| Some((name.to_owned(), source.check(faults, check)?)));
        Self(drawings.collect())
    }

    pub fn contains(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Draws a sprite, or the placeholder if there is none, stretched to `size`.
    ///
    /// Each pair in `dyes` replaces one `#RRGGBB` colour by another. Alpha is premultiplied.
    pub fn draw(&self, name: &str, size: UVec2, dyes: &[(&str, &str)]) -> Pixmap {
        let size = size.max(UVec2::ONE);
        let mut pixmap = Pixmap::new(size.x, size.y).expect("the size is not zero");
        let drawing = self.0.get(name).or(self.0.get(PLACEHOLDER));
        let mut svg = drawing.map(ToString::to_string).unwrap_or_default();
        for (from, to) in dyes {
            svg = svg.replace(from, to).replace(&from.to_lowercase(), to);
        }
        if let Ok(tree) = parse(&svg) {
            let (width, height) = (tree.size().width(), tree.size().height());
            let stretch = Transform::from_scale(size.x as f32 / width, size.y as f32 / height);
            resvg::render(&tree, stretch, &mut pixmap.as_mut());
        }
        pixmap
    }
}

fn check(source: &Source) -> Option<Arc<str>> {
    match parse(source.text()) {
        Ok(_) => return Some(source.text().into()),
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
