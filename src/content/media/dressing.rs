//! A map's look and scenery, which change nothing in play.

use bevy::math::{IRect, IVec2, Rect, UVec2, Vec2};
use serde::Deserialize;

use crate::content::{
    Content, Looks, MAP_SIDE, Prop,
    read::{limits::MAX_SCENERY, literal::Literal, source::Source},
};

/// How far beyond a map's edge scenery may stand, in cells.
const MARGIN: f64 = 4.0;

#[derive(Clone, Debug, Default)]
pub struct Dressing {
    /// With no look, a map gets the usual one, and its ornaments.
    pub look: Option<String>,
    /// Of two pieces in one layer, the later is in front.
    pub scenery: Vec<Scenery>,
}

#[derive(Clone, Debug)]
pub struct Scenery {
    pub prop: String,
    /// The cell on whose lower edge it stands, centred. It may be between cells.
    pub at: Vec2,
    /// How many there are, side by side rightwards and downwards.
    pub repeat: UVec2,
    pub is_mirrored: bool,
}

impl Dressing {
    /// The first and last cells of the picture of a map of that `size`, which takes in any scenery beyond its edge.
    pub fn extent(&self, size: IVec2) -> IRect {
        let cells = self.scenery.iter().map(|piece| piece.at.round().as_ivec2());
        cells.fold(IRect::from_corners(IVec2::ZERO, size - 1), |extent, cell| {
            extent.union_point(cell)
        })
    }
}

impl Scenery {
    /// Its prop, and the rectangle that each of its copies covers, in cells from the map's top left.
    /// `None` if there is no such prop, as may be so for a replay.
    pub fn lay_out<'a>(
        &self,
        content: &'a Content,
    ) -> Option<(&'a Prop, impl Iterator<Item = Rect> + use<>)> {
        let prop = content.looks.props.get(&self.prop)?;
        let size = Vec2::new(prop.width, prop.width / content.sprites.get(&self.prop).aspect());
        let (corner, repeat) = (self.at + Vec2::new(0.5 - size.x / 2.0, 1.0 - size.y), self.repeat);
        let corners = (0..repeat.y).flat_map(move |y| {
            (0..repeat.x).map(move |x| corner + UVec2::new(x, y).as_vec2() * size)
        });
        Some((prop, corners.map(move |corner| Rect::from_corners(corner, corner + size))))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(crate) struct SceneryFields<'a> {
    show: Literal<'a>,
    at: (Literal<'a>, Literal<'a>),
    repeat: Option<(Literal<'a>, Literal<'a>)>,
    mirrored: Option<Literal<'a>>,
}

/// Reads a map's dressing. Its names are checked against `looks`, if there are any.
pub(crate) fn read(
    source: &Source,
    look: Option<Literal>,
    scenery: &[SceneryFields],
    looks: Option<&Looks>,
) -> Dressing {
    let name = |written: Literal, kind: &str, known: Option<Vec<&str>>| {
        let name = source.string(written).unwrap_or_default();
        if let Some(known) = known.filter(|known| !known.contains(&&*name)) {
            source.unknown(written.text(), kind, &name, known);
        }
        name
    };
    let mut count = 0;
    let piece = |fields: &SceneryFields| {
        let is_known = looks.is_none_or(|looks| looks.props.contains_key(&fields.show.word()));
        let props = looks.filter(|_| !is_known).map(|looks| looks.props.keys().map(String::as_str));
        let far = *MAP_SIDE.end() as f64 + MARGIN;
        let at = <[Literal; 2]>::from(fields.at)
            .map(|axis| source.number(axis, -MARGIN..=far, "cells") as f32);
        let times = |axis: Literal| source.count(axis, 1..=*MAP_SIDE.end() as u32);
        let repeat = fields.repeat.map_or(UVec2::ONE, |(x, y)| UVec2::new(times(x), times(y)));
        count += repeat.element_product() as usize;
        if count > MAX_SCENERY {
            source.fault(
                fields.show.text(),
                format!("a map may have {MAX_SCENERY} pieces of scenery"),
            );
            return None;
        }
        Some(Scenery {
            prop: name(fields.show, "scenery", props.map(Iterator::collect)),
            at: at.into(),
            repeat,
            is_mirrored: fields.mirrored.is_some_and(|switch| source.switch(switch)),
        })
    };
    let ids = looks.map(|looks| looks.looks.keys().map(String::as_str).collect());
    Dressing {
        scenery: scenery.iter().map_while(piece).collect(),
        look: look.map(|written| name(written, "look", ids)),
    }
}
