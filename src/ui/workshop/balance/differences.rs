//! Differences, each as a dot on its interval, against a zero line.

use bevy_egui::egui::{
    Align, Align2, Label, Layout, Rangef, Rect, RichText, Sense, Stroke, TextStyle, Ui, pos2, vec2,
};

use crate::{
    content::{Keyword, Text},
    matches::{Difference, Estimate, Judgement, Measure},
    ui::workshop::{WorkshopUi, widgets::note},
    view::palette,
};

const TRACK_HEIGHT: f32 = 32.0;
const DOT_RADIUS: f32 = 10.0;
/// The least that the scale of a measure with no limit reaches.
const LEAST_REACH: f64 = 50.0;

/// The horizontal scale of a plot, whose middle is zero.
#[derive(Clone, Copy)]
struct Scale {
    /// The value at the right end.
    most: f64,
    /// How far a fair card's change may go.
    limit: Option<f64>,
}

impl Scale {
    fn fitting(differences: impl Iterator<Item = Difference>, limit: Option<f64>) -> Self {
        let ends = differences.filter_map(|each| each.change).map(|each| each.high.max(-each.low));
        Self {
            most: 1.05 * ends.fold(limit.map_or(LEAST_REACH, |limit| 2.0 * limit), f64::max),
            limit,
        }
    }

    /// Where `value` lies across `track`.
    fn x(self, track: Rect, value: f64) -> f32 {
        track.center().x + (value / self.most) as f32 * (track.width() / 2.0 - DOT_RADIUS)
    }
}

/// Plots one measure, with its figures, in a row of that `height`.
pub(super) fn measure(
    ui: &mut Ui,
    workshop_ui: &WorkshopUi,
    judgement: &Judgement,
    measure: Measure,
    height: f32,
) {
    let (text, difference) = (workshop_ui.text, judgement.difference(measure));
    let bottom = ui.cursor().top() + height;
    ui.separator();
    let means =
        [("without", tenths(difference.without).into()), ("with", tenths(difference.with).into())];
    let name = text.format(&format!("plot-change-{}", measure.name()), means);
    caption(ui, RichText::new(name), &figures(text, difference));
    let scale = Scale::fitting([difference].into_iter(), judgement.limit(measure));
    let rect = track(ui, difference, scale);
    let mark = scale.limit.unwrap_or(LEAST_REACH / 2.0);
    for value in [-mark, 0.0, mark] {
        let (top, font) =
            (pos2(scale.x(rect, value), rect.bottom() + 1.0), TextStyle::Small.resolve(ui.style()));
        ui.painter().text(top, Align2::CENTER_TOP, signed(text, value), font, palette::QUIET);
    }
    ui.add_space((bottom - ui.cursor().top()).max(0.0));
}

/// Plots the change in wins for each of `decks`, on the scale that all the trial's decks share.
pub(super) fn by_deck(
    ui: &mut Ui,
    workshop_ui: &WorkshopUi,
    judgement: &Judgement,
    decks: &[(String, Difference)],
) {
    let all = judgement.decks.iter().chain(&judgement.rivals).map(|&(_, wins)| wins);
    let scale = Scale::fitting(all, judgement.limit(Measure::Wins));
    ui.spacing_mut().item_spacing.y = 3.0;
    for (id, wins) in decks {
        let name = RichText::new(workshop_ui.content.wording().deck(id)).small();
        caption(ui, name, &figures(workshop_ui.text, *wins));
        track(ui, *wins, scale);
        ui.add_space(5.0);
    }
}

/// A line with `figures` at the right, and as much of `name` as then fits at the left.
fn caption(ui: &mut Ui, name: RichText, figures: &str) {
    let size = vec2(ui.available_width(), 24.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        note(ui, figures);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(name).truncate())
        });
    });
}

/// Draws a difference on its `scale`, and returns the room that this took.
fn track(ui: &mut Ui, difference: Difference, scale: Scale) -> Rect {
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), TRACK_HEIGHT), Sense::hover());
    let (painter, y) = (ui.painter(), rect.center().y);
    let x = |value| scale.x(rect, value);
    painter.rect_filled(rect, 7, palette::WELL);
    if let Some(limit) = scale.limit {
        let band = Rect::from_x_y_ranges(x(-limit)..=x(limit), rect.y_range());
        painter.rect_filled(band, 0, palette::PASTELS[4]);
    }
    painter.vline(x(0.0), rect.y_range(), Stroke::new(3.0, palette::PURPLE));

    let Some(Estimate { mean, low, high }) = difference.change else { return rect };
    let ink = Stroke::new(3.0, palette::INK);
    painter.hline(x(low)..=x(high), y, ink);
    for end in [low, high] {
        painter.vline(x(end), Rangef::point(y).expand(DOT_RADIUS), ink);
    }
    painter.circle(pos2(x(mean), y), DOT_RADIUS - 1.0, palette::MOTIVATION, (2.0, palette::INK));
    rect
}

fn figures(text: &Text, difference: Difference) -> String {
    let Some(Estimate { mean, high, .. }) = difference.change else {
        return text.get("plot-change-few");
    };
    let values = [("change", signed(text, mean).into()), ("reach", tenths(high - mean).into())];
    text.format("plot-change-figures", values)
}

fn signed(text: &Text, value: f64) -> String {
    let value = tenths(value);
    let sign = match value {
        0.0 => "",
        ..0.0 => "−",
        _ => "+",
    };
    text.format("plot-signed", [("sign", sign.into()), ("size", value.abs().into())])
}

fn tenths(value: f64) -> f64 {
    // Adding 0 turns a negative zero into a plain one.
    (10.0 * value).round() / 10.0 + 0.0
}
