//! SVG drawings. A few lines of SVG can ask for any amount of time, memory or stack, so each is
//! measured twice before it is trusted: its markup before it is expanded, and its shapes before
//! they are painted.

mod effort;
mod markup;

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, OnceLock, mpsc},
    thread,
    time::Duration,
};

use bevy::math::UVec2;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{self, ImageHrefResolver, Resolvers, Tree, roxmltree::TextPos},
};

use super::raster::resized;
use crate::content::read::{limits::MAX_NESTING, source::Source};
use effort::Effort;

/// The side, in pixels, at which a drawing is painted to test it.
const TRIAL_SIDE: u32 = 64;
/// How long a test painting may take. No drawing within the limits should need a tenth of this.
const TRIAL_TIME: Duration = Duration::from_secs(10);
/// The most markup that a quick drawing has, which takes about a millisecond to read.
const QUICK_BYTES: usize = 32 * 1024;

#[derive(Debug)]
pub(crate) struct Drawing {
    text: Arc<str>,
    facts: OnceLock<Facts>,
}

#[derive(Clone, Copy, Debug)]
struct Facts {
    aspect: f32,
    effort: Effort,
    omission: Option<&'static str>,
}

/// Why a drawing is refused.
struct Flaw {
    place: TextPos,
    message: String,
}

impl Flaw {
    fn whole(message: impl ToString) -> Self {
        Self { place: TextPos::new(1, 1), message: message.to_string() }
    }

    fn at(node: usvg::roxmltree::Node, message: String) -> Self {
        Self { place: node.document().text_pos_at(node.range().start), message }
    }

    fn too_deep() -> Self {
        Self::whole(format!("nested too deeply; the limit is {MAX_NESTING}"))
    }
}

impl From<usvg::Error> for Flaw {
    fn from(error: usvg::Error) -> Self {
        match error {
            usvg::Error::ParsingFailed(usvg::roxmltree::Error::NodesLimitReached) => {
                Self::too_deep()
            }
            usvg::Error::ParsingFailed(error) => {
                Self { place: error.pos(), message: format!("bad SVG: {error}") }
            }
            other => Self::whole(other),
        }
    }
}

impl Drawing {
    /// A drawing that is not checked, such as a built-in one.
    pub fn trusted(text: Arc<str>) -> Self {
        Self { text, facts: OnceLock::new() }
    }

    /// Measures a drawing and paints it once, on a thread that may panic or hang with no harm done.
    pub fn check(source: &Source) -> Option<Self> {
        let text: Arc<str> = source.text().into();
        let ((sender, result), copy) = (mpsc::channel(), text.clone());
        thread::spawn(move || sender.send(trial(&copy)).ok());
        let failure = |error| match error {
            mpsc::RecvTimeoutError::Timeout => Flaw::whole("this takes too long to draw"),
            mpsc::RecvTimeoutError::Disconnected => Flaw::whole("this cannot be drawn"),
        };
        match result.recv_timeout(TRIAL_TIME).map_err(failure).flatten() {
            Ok(facts) => Some(Self { text, facts: facts.into() }),
            Err(Flaw { place, message }) => {
                source.fault_at(place.row as usize, place.col as usize, message);
                None
            }
        }
    }

    fn facts(&self) -> Facts {
        *self.facts.get_or_init(|| {
            let aspect = parse(&self.text).map_or(1.0, |tree| aspect(&tree));
            Facts { aspect, effort: Effort::default(), omission: None }
        })
    }

    pub fn aspect(&self) -> f32 {
        self.facts().aspect
    }

    /// A warning for the drawing's author, if it holds something that is not drawn.
    pub fn omission(&self) -> Option<&'static str> {
        self.facts().omission
    }

    pub fn is_quick(&self, size: UVec2) -> bool {
        self.text.len() <= QUICK_BYTES && self.facts().effort.is_quick(size)
    }

    /// Paints the drawing. A costly one is painted smaller and then enlarged, to bound its cost.
    pub fn draw(&self, size: UVec2, dyes: &[(String, String)]) -> Option<Pixmap> {
        let text = self.dyed(dyes);
        let drawn_at = self.facts.get().map_or(size, |facts| facts.effort.affordable(size));
        let paint = AssertUnwindSafe(|| render(&parse(&text).ok()?, drawn_at));
        let pixmap = panic::catch_unwind(paint).ok()??;
        if drawn_at == size { Some(pixmap) } else { resized(&pixmap, size) }
    }

    /// The SVG's text, with each first colour of `dyes` replaced by the second.
    pub fn dyed(&self, dyes: &[(String, String)]) -> String {
        dyes.iter().fold(self.text.to_string(), |text, (from, to)| {
            text.replace(from, to).replace(&from.to_lowercase(), to)
        })
    }
}

fn trial(text: &str) -> Result<Facts, Flaw> {
    let omission = markup::check(text)?;
    let tree = parse(text)?;
    let effort = Effort::of(&tree).map_err(Flaw::whole)?;
    render(&tree, effort.affordable(UVec2::splat(TRIAL_SIDE)));
    Ok(Facts { aspect: aspect(&tree), effort, omission })
}

fn aspect(tree: &Tree) -> f32 {
    tree.size().width() / tree.size().height()
}

fn parse(text: &str) -> Result<Tree, usvg::Error> {
    let options = usvg::Options { max_depth: MAX_NESTING, ..Default::default() };
    // A drawing must not be able to make us open other files.
    let resolvers = Resolvers {
        image_href: ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        },
    };
    Tree::from_str(text, &options, &resolvers)
}

fn render(tree: &Tree, size: UVec2) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(size.x, size.y)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let stretch = Transform::from_scale(size.x as f32 / width, size.y as f32 / height);
    resvg::render(tree, stretch, &mut pixmap.as_mut());
    Some(pixmap)
}
