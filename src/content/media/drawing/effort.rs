//! Estimates what it takes to paint a drawing's shapes, whatever its size.

use bevy::math::UVec2;
use resvg::{
    tiny_skia::PathSegment,
    usvg::{Group, Node, Paint, Path, Rect, Transform, Tree},
};

use crate::content::read::limits::{
    MAX_DRAWING_CROSSINGS, MAX_DRAWING_LAYERS, MAX_DRAWING_OVERDRAW, MAX_DRAWING_POINTS,
    MAX_DRAWING_REACH,
};

/// The most pixels that may be painted for one picture, which takes about a second.
const MOST_PAINTED: f32 = 200e6;
/// The most pixels that a picture's layers may hold at once, which takes 64 MB.
const MOST_HELD: f32 = 16e6;
/// The most pixels that a quick drawing paints, which takes a few milliseconds.
const QUICK_PAINTED: f32 = 1e6;
const QUICK_POINTS: f32 = 5_000.0;
/// The renderer cuts a filter's region down to this many times the drawing's area.
const LARGEST_FILTER: f32 = 25.0;
/// One step of a filter takes about as long as painting its area this many times.
const FILTER_COATS: f32 = 20.0;

/// An estimate of the work of painting a drawing. Areas are in multiples of the drawing's own.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Effort {
    /// The area that is painted, in all.
    coats: f32,
    /// The most area that patterns and layers hold at once.
    layers: f32,
    /// The number of points in the shapes. Each dash counts as one.
    points: f32,
    /// How often a horizontal line crosses an outline.
    /// The time grows as its square, so shapes add up as squares.
    crossings: f32,
    /// How far the furthest shape is, in the drawing's widths.
    reach: f32,
}

impl Effort {
    /// The effort of a whole drawing, or a message if it is past a limit.
    pub fn of(tree: &Tree) -> Result<Self, String> {
        let size = tree.size();
        let to_unit = Transform::from_scale(size.width().recip(), size.height().recip());
        let effort = of_group(tree.root(), to_unit, 1.0);
        let limits = [
            (
                effort.reach,
                MAX_DRAWING_REACH,
                "a shape reaches",
                "times the drawing's width from it",
            ),
            (
                effort.layers,
                MAX_DRAWING_LAYERS,
                "its patterns and layers have",
                "times the drawing's area",
            ),
            (effort.coats, MAX_DRAWING_OVERDRAW, "it paints", "times its own area"),
            (effort.points, MAX_DRAWING_POINTS as f32, "it has", "points and dashes"),
            (effort.crossings, MAX_DRAWING_CROSSINGS, "a level line crosses its outlines", "times"),
        ];
        match limits.into_iter().find(|&(found, limit, ..)| found > limit || found.is_nan()) {
            Some((found, limit, what, unit)) => {
                Err(format!("{what} {found:.0} {unit}; the limit is {limit}"))
            }
            None => Ok(effort),
        }
    }

    pub fn is_quick(self, size: UVec2) -> bool {
        self.coats * size.as_vec2().element_product() <= QUICK_PAINTED
            && self.points <= QUICK_POINTS
    }

    /// `size`, scaled down if need be so that painting stays within the bounds on time and memory.
    pub fn affordable(self, size: UVec2) -> UVec2 {
        let pixels = (MOST_PAINTED / self.coats).min(MOST_HELD / self.layers);
        let scale = (pixels / size.as_vec2().element_product()).sqrt().min(1.0);
        (size.as_vec2() * scale).as_uvec2().max(UVec2::ONE)
    }

    /// The effort of painting this and then `next`.
    fn then(self, next: Self) -> Self {
        Self {
            coats: self.coats + next.coats,
            layers: self.layers.max(next.layers),
            points: self.points + next.points,
            crossings: self.crossings.hypot(next.crossings),
            reach: self.reach.max(next.reach),
        }
    }

    /// The effort of painting this on a new layer of the given `area`.
    fn on_layer(self, area: f32) -> Self {
        Self { coats: self.coats + 2.0 * area, layers: self.layers + area, ..self }
    }
}

/// The effort of painting a group. `room` is the area that it is painted on.
fn of_group(group: &Group, outer: Transform, room: f32) -> Effort {
    let transform = outer.pre_concat(group.transform());
    let steps = group.filters().iter().map(|filter| filter.nodes().len()).sum::<usize>() as f32;
    let room = match group.layer_bounding_box().filter(|_| group.should_isolate()) {
        Some(bounds) => {
            area(bounds.to_rect(), transform).min(if steps > 0.0 { LARGEST_FILTER } else { room })
        }
        None => room,
    };
    let children = group.children().iter().map(|child| match child {
        Node::Group(inner) => of_group(inner, transform, room),
        Node::Path(path) => of_path(path, transform, room),
        Node::Image(_) | Node::Text(_) => Effort::default(),
    });
    let effort = children.fold(Effort::default(), Effort::then);
    if !group.should_isolate() {
        return effort;
    }
    let clips = std::iter::successors(group.clip_path(), |clip| clip.clip_path())
        .map(|clip| of_group(clip.root(), transform.pre_concat(clip.transform()), room));
    let masks = std::iter::successors(group.mask(), |mask| mask.mask())
        .map(|mask| of_group(mask.root(), transform, room));
    let cuts =
        clips.chain(masks).fold(Effort::default(), |inner, cut| inner.then(cut).on_layer(room));
    let filters =
        Effort { coats: FILTER_COATS * steps * room, layers: steps * room, ..Effort::default() };
    effort.then(cuts).then(filters).on_layer(room)
}

fn of_path(path: &Path, transform: Transform, room: f32) -> Effort {
    let Some(bounds) = path.stroke_bounding_box() else { return Effort::default() };
    let edges =
        bounds.transform(transform).map(|own| [own.left(), own.top(), own.right(), own.bottom()]);
    let reach =
        edges.map_or(f32::INFINITY, |edges| edges.into_iter().map(f32::abs).fold(0.0, f32::max));
    let points = path.data().verbs().len() as f32 + dashes(path);
    let paints = path
        .fill()
        .map(|fill| fill.paint())
        .into_iter()
        .chain(path.stroke().map(|stroke| stroke.paint()));
    let coats = paints.map(|paint| {
        let coat = Effort { coats: area(bounds, transform).min(room), ..Effort::default() };
        let Paint::Pattern(pattern) = paint else { return coat };
        let (across, down) = transform.pre_concat(pattern.transform()).get_scale();
        let scale = Transform::from_scale(across, down);
        let tile = area(pattern.rect().to_rect(), scale);
        coat.then(of_group(pattern.root(), scale, tile).on_layer(tile))
    });
    coats.fold(
        Effort { points, crossings: crossings(path), reach, ..Effort::default() },
        Effort::then,
    )
}

fn crossings(path: &Path) -> f32 {
    let mut last = 0.0;
    let climbs = path.data().segments().map(|segment| {
        let (is_drawn, to) = match segment {
            PathSegment::MoveTo(to) => (false, to.y),
            PathSegment::LineTo(to)
            | PathSegment::QuadTo(_, to)
            | PathSegment::CubicTo(_, _, to) => (true, to.y),
            PathSegment::Close => (false, last),
        };
        (to - std::mem::replace(&mut last, to)).abs() * f32::from(is_drawn)
    });
    climbs.sum::<f32>() / path.data().bounds().height().max(f32::MIN_POSITIVE)
}

/// An upper bound on a path's dashes. A curve is shorter than the lines between its control points.
fn dashes(path: &Path) -> f32 {
    let Some(lengths) = path.stroke().and_then(|stroke| stroke.dasharray()) else { return 0.0 };
    let length: f32 = path.data().points().windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    length / lengths.iter().sum::<f32>() * (lengths.len() / 2) as f32
}

fn area(rect: Rect, transform: Transform) -> f32 {
    rect.transform(transform).map_or(f32::INFINITY, |rect| rect.width() * rect.height())
}
