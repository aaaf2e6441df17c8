//! Measuring the open menu, as it was last drawn.

use bevy_egui::egui::Rect;
use circenses::{session::Intent, ui::kit::Focus};

use super::headless::Headless;

/// Letters may touch their neighbours' bounds by this many points.
const SLACK: f32 = 1.0;

fn overlapping<T>(things: &[(T, Rect)]) -> impl Iterator<Item = [&T; 2]> {
    things.iter().enumerate().flat_map(move |(index, (one, place))| {
        let is_over = |(_, other): &&(T, Rect)| place.shrink(SLACK).intersects(other.shrink(SLACK));
        things[..index].iter().filter(is_over).map(move |(other, _)| [one, other])
    })
}

impl Headless {
    fn widgets(&self) -> Vec<(Intent, Rect)> {
        let focus = self.get::<Focus>();
        focus.widgets().map(|intent| (intent, focus.rect_of(intent).unwrap())).collect()
    }

    /// Describes each widget that lies on another, or outside `window`.
    pub fn misplaced_widgets(&self, window: Rect) -> Vec<String> {
        let widgets = self.widgets();
        let outside = widgets.iter().filter(|(_, place)| !window.contains_rect(*place));
        let outside = outside.map(|(intent, _)| format!("{intent:?} leaves the window"));
        let stacked = overlapping(&widgets).map(|[one, other]| format!("{one:?} is on {other:?}"));
        outside.chain(stacked).collect()
    }

    /// Describes each text that lies on another. The copies that make an outline do not count.
    pub fn overlapping_words(&self) -> Vec<String> {
        let mut words: Vec<_> = self.placed_words().filter(|(text, _)| !text.is_empty()).collect();
        words.dedup_by_key(|(text, _)| *text);
        overlapping(&words).map(|[one, other]| format!("'{one}' is on '{other}'")).collect()
    }

    /// The text on each widget that has any, and its width in points.
    pub fn label_widths(&self) -> impl Iterator<Item = (&str, f32)> {
        self.widgets().into_iter().filter_map(|(_, widget)| {
            let (text, place) =
                self.placed_words().rfind(|(_, place)| widget.contains_rect(*place))?;
            Some((text, place.width()))
        })
    }
}
