//! Around the sand in Spectacle: the countdown, the scores and the rules.

use super::panels;
use crate::{
    content::{SpectacleTuning, TICKS_PER_SECOND},
    seats::TeamId,
    session::{games::spectacle::SpectacleView, play::Seating},
    sim::{
        arena::{RoundPhase, Tell},
        festival::arena_score,
    },
    ui::kit::{Canvas, Layout, Size, TextStyle},
    view::{
        Pose,
        arena::noise_icon,
        palette::{self, GOLD, INK, MARBLE, QUIET},
    },
};
use bevy_egui::egui::{Rect, vec2};

/// Draws the round's panel: the countdown, and the noises so far.
pub(super) fn draw_round(canvas: &Canvas, show: &SpectacleView) {
    let (spectacle, rect) = (show.spectacle(), canvas.area(16.0, 14.0, 244.0, 250.0));
    let tuning = spectacle.tuning();
    panels::round_panel(canvas, rect, spectacle.round() as usize, tuning.ring.rounds);
    let left = match spectacle.act() {
        RoundPhase::Announcement => tuning.countdown,
        RoundPhase::Countdown => tuning.countdown.saturating_sub(spectacle.ticks()),
        RoundPhase::Reveal(_) | RoundPhase::Over => 0,
    };
    let (dial, seconds) = (rect.center_top() + vec2(0.0, 112.0), left.div_ceil(TICKS_PER_SECOND));
    canvas.ring(
        dial,
        46.0,
        left as f32 / tuning.countdown as f32,
        if seconds > 2 { GOLD } else { palette::RED },
    );
    canvas.write(&seconds.to_string(), TextStyle::new(38.0, INK).within(50.0), dial);
    if spectacle.stakes() > 1 {
        let label = canvas.text.format("spectacle-stakes", [("times", spectacle.stakes().into())]);
        canvas.write(&label, TextStyle::new(30.0, GOLD).outlined(), dial + vec2(82.0, 0.0));
    }

    canvas.say(
        "spectacle-mood",
        TextStyle::new(14.0, QUIET).within(220.0),
        rect.center_top() + vec2(0.0, 174.0),
    );
    let tells = spectacle.tells().iter().filter(|_| show.prelude == 0);
    let mut noises = tells.filter_map(|&(_, tell)| {
        if let Tell::Noise { is_growl, .. } = tell { Some(is_growl) } else { None }
    });
    let pitch = (220.0 / tuning.noises as f32).min(44.0);
    for slot in 0..tuning.noises {
        let centre = rect.center_top()
            + vec2(pitch * (slot as f32 - (tuning.noises - 1) as f32 / 2.0), 210.0);
        match noises.next() {
            Some(is_growl) => canvas.icon(noise_icon(is_growl), 42, centre),
            None => _ = canvas.painter.circle_filled(centre, pitch / 2.0 - 4.0, palette::WELL),
        }
    }
}

/// Draws everybody's favour, team by team and always in the same place, so that each knows where to look.
pub(super) fn draw_scores(canvas: &Canvas, show: &SpectacleView, seating: &Seating) {
    const ROW: f32 = 44.0;
    const TEAM_ROW: f32 = 30.0;
    let favours: Vec<_> = show
        .seats
        .iter()
        .enumerate()
        .map(|(runner, &seat)| (seat, show.shown_favour(runner)))
        .collect();
    let teams: Vec<_> =
        TeamId::all().filter(|&team| show.seats.iter().any(|seat| seat.team() == team)).collect();
    let totals = if show.format.is_some() { teams.len() as f32 * TEAM_ROW } else { 0.0 };
    let rect = canvas.area(1020.0, 14.0, 244.0, 68.0 + totals + ROW * favours.len() as f32);
    let band = canvas.banded_panel(rect, 50.0, palette::PURPLE);
    canvas.say(
        "spectacle-favour",
        TextStyle::new(24.0, MARBLE).outlined().within(220.0),
        band.center(),
    );
    let mut top = band.left_bottom() + vec2(8.0, 6.0);
    let mut next_line = |height: f32| {
        top.y += height;
        Rect::from_min_size(top - vec2(0.0, height), vec2(228.0, height - 3.0))
    };
    let cells = |line: Rect| {
        line.shrink2(vec2(3.0, 0.0))
            .columns(Size::SMALL_GAP, [Size::fixed(40.0), Size::FILL, Size::fixed(52.0)])
    };
    let best = favours.iter().map(|&(_, favour)| favour).max().filter(|&best| best > 0);
    for team in teams {
        if let Some(format) = show.format {
            let (line, style) = (next_line(TEAM_ROW), palette::team(team));
            let ([emblem, name, total], tenths) =
                (cells(line), arena_score(format, team, &favours));
            canvas.painter.rect_filled(line, 8, style.colour);
            canvas.icon_in(style.emblem, emblem.shrink(2.0));
            canvas.label(
                &canvas.text.team_name(team),
                TextStyle::BODY.coloured(style.contrast).left(),
                name,
            );
            let score = canvas
                .text
                .format("spectacle-team-score", [("score", (f64::from(tenths) / 10.0).into())]);
            canvas.label(&score, TextStyle::NAME.coloured(style.contrast).right(), total);
        }
        for &(seat, favour) in favours.iter().filter(|(seat, _)| seat.team() == team) {
            let line = next_line(ROW);
            let ([portrait, name, figure], leads) = (cells(line), Some(favour) == best);
            canvas.painter.rect_filled(line, 8, if leads { GOLD } else { palette::WELL });
            canvas.portrait(seat, seating, if leads { Pose::Cheer } else { Pose::Front }, portrait);
            let colour = if seating.person(seat).is_some() { INK } else { QUIET };
            canvas.label(
                &canvas.text.seat_name(seat, seating),
                TextStyle::BODY.coloured(colour).left(),
                name,
            );
            canvas.label(&favour.to_string(), TextStyle::new(24.0, INK).right(), figure);
        }
    }
}

/// Draws Spectacle's rules, in a few lines.
pub(super) fn draw_rules(canvas: &Canvas, tuning: &SpectacleTuning, rect: Rect) {
    let is_honest = tuning.noise_truth_chance >= 0.5;
    let values = || {
        [
            ("kill", tuning.kill_favour.into()),
            ("daring", tuning.daring_bands.into()),
            ("death", tuning.death_cost.into()),
        ]
    };
    let rows = [
        ("arena/dust", "dust"),
        (noise_icon(!is_honest), "snore"),
        (noise_icon(is_honest), "growl"),
        ("icon/skull", "reach"),
        ("effect/star", "shove"),
    ];
    let rows = rows.map(|(icon, id)| {
        (
            icon,
            canvas.text.format(
                &format!("tell-{id}"),
                [("noise", if is_honest { "true" } else { "false" }.into())],
            ),
            canvas.text.format(&format!("tell-{id}-advice"), values()),
        )
    });
    panels::legend(canvas, rect, &rows);
}
