//! Win shares with their error bars, and histograms. Before is drawn beside after.

use bevy_egui::egui::{Color32, Rangef, TextStyle, Ui};
use egui_plot::{AxisHints, Bar, BarChart, GridMark, Line, LineStyle, Plot, VLine};

use crate::{
    content::schema::Wanted,
    seats::TEAMS,
    session::modes::workshop::lab::{Facet, Findings, Histogram, Results},
    ui::workshop::{WorkshopUi, widgets::note},
    view::palette,
};

const ROW_HEIGHT: f32 = 34.0;
const BINS: i64 = 16;
const LONGEST_LABEL: usize = 17;

/// The findings to plot, each with its name and colour. The colours also differ in lightness, and
/// "before" is always first.
pub(super) fn sides<'a>(
    workshop_ui: &WorkshopUi,
    results: &'a Results,
) -> Vec<(String, Color32, &'a Findings)> {
    match &results.before {
        Some(before) => vec![
            (workshop_ui.text.get("plot-before"), palette::PASTELS[1], before),
            (workshop_ui.text.get("plot-after"), palette::MOTIVATION, &results.after),
        ],
        None => vec![(workshop_ui.text.get("plot-now"), palette::MOTIVATION, &results.after)],
    }
}

pub(super) fn label(workshop_ui: &WorkshopUi, facet: Facet, id: &str) -> String {
    match facet {
        Facet::Deck => workshop_ui.content.wording().deck(id),
        Facet::Card => workshop_ui.name_of(Wanted::Card, id),
        Facet::Talent => workshop_ui.text.title("talent", id),
        Facet::Seat => workshop_ui.text.title("seat", id),
    }
}

pub(super) fn shortened(label: &str) -> String {
    match label.char_indices().nth(LONGEST_LABEL) {
        Some(_) => label.chars().take(LONGEST_LABEL - 1).chain(['…']).collect(),
        None => label.to_owned(),
    }
}

/// A plot that cannot be moved or zoomed, with room at the right for its axis's last label.
fn fixed<'a>(ui: &Ui) -> Plot<'a> {
    Plot::new(ui.id().with("plot"))
        .width(ui.available_width() - 16.0)
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false)
}

fn axis<'a>(hints: AxisHints<'a>, ui: &Ui) -> AxisHints<'a> {
    hints.tick_label_font(TextStyle::Small.resolve(ui.style())).tick_label_color(palette::INK)
}

/// Plots win shares. With no room for all, it shows the pinned ones, then the best and the worst.
pub(super) fn shares(
    ui: &mut Ui,
    workshop_ui: &WorkshopUi,
    results: &Results,
    facet: Facet,
    is_pinned: impl Fn(&str) -> bool,
) {
    let sides = sides(workshop_ui, results);
    let mut ids: Vec<_> =
        results.after.shares.iter().filter(|((own, _), _)| *own == facet).collect();
    if facet != Facet::Seat {
        ids.sort_by(|a, b| b.1.share().mean.total_cmp(&a.1.share().mean));
    }
    let room = ((ui.available_height() - 40.0) / ROW_HEIGHT).max(5.0) as usize;
    let (mut rows, others): (Vec<_>, Vec<_>) =
        ids.into_iter().map(|(key, _)| key).partition(|(_, id)| is_pinned(id));
    rows.truncate(room);
    let spare = (room - rows.len()).min(others.len());
    rows.extend(others[..spare / 2].iter().chain(&others[others.len() - spare.div_ceil(2)..]));

    let labels: Vec<String> = rows.iter().map(|(_, id)| label(workshop_ui, facet, id)).collect();
    let name_at = |mark: GridMark, _: &_| {
        labels.get(-mark.value as usize).map(|label| shortened(label)).unwrap_or_default()
    };
    let plot = fixed(ui)
        .custom_x_axes(vec![
            axis(AxisHints::new_x(), ui)
                .formatter(|mark, _| format!("{}%", mark.value))
                .label_spacing(Rangef::new(30.0, 31.0)),
        ])
        .custom_y_axes(vec![
            axis(AxisHints::new_y(), ui)
                .formatter(name_at)
                .label_spacing(Rangef::new(0.0, 1.0))
                .min_thickness(100.0),
        ])
        .x_grid_spacer(|input| {
            let marks =
                (0..4).map(|step| GridMark { value: 25.0 * f64::from(step), step_size: 25.0 });
            // A label at the very edge would be cut.
            marks.filter(|mark| mark.value < 0.9 * input.bounds.1).collect()
        })
        .y_grid_spacer(|_| {
            (0..rows.len()).map(|row| GridMark { value: -(row as f64), step_size: 1.0 }).collect()
        })
        .show_grid([true, false])
        .include_x(0.0)
        .include_x(60.0);
    let thickness = 0.8 / sides.len() as f64;
    plot.show(ui, |plot| {
        for (side, (name, colour, findings)) in sides.iter().enumerate() {
            let (mut bars, mut whiskers) = (Vec::new(), Vec::new());
            for (row, tally) in rows
                .iter()
                .enumerate()
                .filter_map(|(row, key)| Some((row, findings.shares.get(key)?)))
            {
                let (share, y) =
                    (tally.share(), 0.4 - row as f64 - thickness * (side as f64 + 0.5));
                let [mean, low, high] =
                    [share.mean, share.low, share.high].map(|part| (part * 1000.0).round() / 10.0);
                let values = [
                    ("name", labels[row].as_str().into()),
                    ("side", name.as_str().into()),
                    ("mean", mean.into()),
                    ("low", low.into()),
                    ("high", high.into()),
                    ("count", tally.played.into()),
                ];
                bars.push(
                    Bar::new(y, mean)
                        .width(thickness)
                        .fill(*colour)
                        .stroke((1.5, palette::INK))
                        .name(workshop_ui.text.format("plot-share", values)),
                );
                let cap = thickness * 0.25;
                whiskers.extend([
                    [[low, y], [high, y]],
                    [[low, y - cap], [low, y + cap]],
                    [[high, y - cap], [high, y + cap]],
                ]);
            }
            plot.bar_chart(
                BarChart::new(name, bars)
                    .horizontal()
                    .element_formatter(Box::new(|bar, _| bar.name.clone())),
            );
            whiskers.into_iter().for_each(|ends| {
                plot.line(
                    Line::new("", ends.to_vec()).color(palette::INK).width(2.0).allow_hover(false),
                )
            });
        }
        let even = 100.0 / if results.plan.is_kitchen() { TEAMS as f64 } else { 2.0 };
        plot.vline(
            VLine::new("", even)
                .color(palette::PURPLE)
                .width(2.0)
                .style(LineStyle::dashed_loose())
                .allow_hover(false),
        );
    });
}

pub(super) fn histogram(
    ui: &mut Ui,
    workshop_ui: &WorkshopUi,
    results: &Results,
    of: fn(&Findings) -> &Histogram,
) {
    let sides = sides(workshop_ui, results);
    let means = sides.iter().map(|(name, _, findings)| {
        workshop_ui.text.format(
            "plot-mean",
            [
                ("side", name.as_str().into()),
                ("mean", format!("{:.1}", of(findings).mean()).into()),
            ],
        )
    });
    note(ui, &means.collect::<Vec<_>>().join(" · "));
    let values = || sides.iter().flat_map(|(.., findings)| of(findings).0.keys().copied());
    let Some((least, most)) = values().min().zip(values().max()) else { return };
    let width = (most - least) / BINS + 1;
    let thickness = width as f64 / sides.len() as f64;
    let plot = fixed(ui)
        .custom_x_axes(vec![axis(AxisHints::new_x(), ui).label_spacing(Rangef::new(50.0, 51.0))])
        .custom_y_axes(vec![
            axis(AxisHints::new_y(), ui)
                .formatter(|mark, _| format!("{}%", mark.value))
                .label_spacing(Rangef::new(26.0, 27.0)),
        ])
        .x_grid_spacer(|_| {
            let step = [1, 2, 5]
                .into_iter()
                .flat_map(|digit| (0..12).map(move |power| digit * 10_i64.pow(power)))
                .filter(|step| step * 5 > most - least)
                .min()
                .unwrap_or(1);
            (least / step..=most / step + 1)
                .map(|index| GridMark { value: (index * step) as f64, step_size: step as f64 })
                .collect()
        })
        .show_grid(false);
    plot.show(ui, |plot| {
        for (side, (name, colour, findings)) in sides.iter().enumerate() {
            let bars = (0..BINS).map(|bin| least + bin * width).map(|from| {
                let count: u64 =
                    of(findings).0.range(from..from + width).map(|(_, count)| count).sum();
                let values = [
                    ("side", name.as_str().into()),
                    ("from", from.into()),
                    ("to", (from + width - 1).into()),
                    ("count", count.into()),
                ];
                let share = 100.0 * count as f64 / of(findings).total().max(1) as f64;
                let bar = Bar::new(from as f64 - 0.5 + thickness * (side as f64 + 0.5), share)
                    .width(thickness);
                bar.fill(*colour)
                    .stroke((1.0, palette::INK))
                    .name(workshop_ui.text.format("plot-bin", values))
            });
            plot.bar_chart(
                BarChart::new(name, bars.collect())
                    .element_formatter(Box::new(|bar, _| bar.name.clone())),
            );
        }
    });
}
