//! Around the sand in Spectacle: the countdown, the scores and the rules.

use super::{stadium, tells};
use crate::{
    content::TICKS_PER_SECOND,
    seats::SeatId,
    session::{games::spectacle::SpectacleView, play::Seating},
    sim::{
        arena::{Fate, RoundPhase, Runner, Tell},
        ranking,
    },
    ui::kit::{Canvas, TextStyle},
    view::palette::{self, GOLD, INK, MARBLE, QUIET},
};
use bevy_egui::egui::{Rect, vec2};

/// Draws the round's panel: the countdown, and the noises so far.
pub(super) fn draw_round(canvas: &Canvas, show: &SpectacleView) {
    let (spectacle, rect) = (show.spectacle(), canvas.area(16.0, 14.0, 244.0, 250.0));
    let tuning = spectacle.tuning();
    stadium::round_panel(canvas, rect, spectacle.round() as usize, tuning.ring.rounds);
    let left = if spectacle.act() == RoundPhase::Countdown {
        tuning.countdown.saturating_sub(spectacle.ticks())
    } else {
        0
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
            Some(is_growl) => canvas.icon(tells::noise_icon(is_growl), 42, centre),
            None => _ = canvas.painter.circle_filled(centre, pitch / 2.0 - 4.0, palette::WELL),
        }
    }
}

pub(super) fn name(canvas: &Canvas, chef: SeatId, seating: &Seating) -> String {
    match seating.person(chef) {
        Some(person) => canvas.text.format("player", [("number", person.number.into())]),
        None => canvas.text.format(
            "arena-team-bot",
            [
                ("team", canvas.team_name(chef.team()).into()),
                ("number", (chef.index() % 2 + 1).into()),
            ],
        ),
    }
}

pub(super) fn draw_scores(
    canvas: &Canvas,
    show: &SpectacleView,
    seating: &Seating,
    shows_fates: bool,
) {
    // A score does not include this round until the gladiator has appeared.
    let favour = |runner: &Runner| {
        runner.favour - runner.fate.filter(|_| !shows_fates).map_or(0, Fate::favour)
    };
    let scores: Vec<_> = show
        .seats
        .iter()
        .zip(show.spectacle().runners())
        .map(|(&chef, runner)| (chef, favour(runner)))
        .collect();
    let rect = canvas.area(1020.0, 14.0, 244.0, 70.0 + 42.0 * scores.len() as f32);
    let band = canvas.banded_panel(rect, 50.0, palette::PURPLE);
    canvas.say(
        "spectacle-favour",
        TextStyle::new(24.0, MARBLE).outlined().within(220.0),
        band.center(),
    );
    for (row, (_, &(chef, favour))) in
        ranking(&scores, |&(_, favour)| favour).into_iter().enumerate()
    {
        let line = Rect::from_min_size(
            band.left_bottom() + vec2(8.0, 6.0 + 42.0 * row as f32),
            vec2(228.0, 39.0),
        );
        canvas.painter.rect_filled(
            line,
            8,
            if seating.person(chef).is_some() { GOLD } else { palette::WELL },
        );
        canvas.icon(palette::team(chef.team()).emblem, 28, line.left_center() + vec2(20.0, 0.0));
        canvas.write(
            &name(canvas, chef, seating),
            TextStyle::new(17.0, INK).left().within(130.0),
            line.left_center() + vec2(42.0, 0.0),
        );
        canvas.write(
            &favour.to_string(),
            TextStyle::new(24.0, INK).right().within(50.0),
            line.right_center() - vec2(8.0, 0.0),
        );
    }
}

/// Draws Spectacle's rules, in a few lines.
pub(in crate::ui) fn draw_rules(canvas: &Canvas, rect: Rect) {
    let tuning = canvas.content.arena.spectacle;
    let values = || {
        [
            ("kill", tuning.kill_favour.into()),
            ("daring", tuning.daring_bands.into()),
            ("death", tuning.death_cost.into()),
        ]
    };
    let rows = [
        ("arena/dust", "dust"),
        ("arena/snore", "snore"),
        ("arena/growl", "growl"),
        ("icon/skull", "reach"),
        ("effect/star", "shove"),
    ];
    let rows = rows.map(|(icon, id)| {
        (
            icon,
            canvas.text.get(&format!("tell-{id}")),
            canvas.text.format(&format!("tell-{id}-advice"), values()),
        )
    });
    stadium::legend(canvas, rect, &rows);
}
