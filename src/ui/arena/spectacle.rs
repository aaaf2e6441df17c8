//! Spectacle in play.

use bevy::{
    prelude::{App, IntoScheduleConfigs, Res, in_state},
    time::{Fixed, Time},
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Pos2, Rect, vec2},
};

use super::{
    figures,
    stadium::{self, Sand},
    tells,
};
use crate::{
    content::{TICKS_PER_SECOND, cards::Value},
    input::Button,
    session::{Lobby, Screen, Seating, arena::Show},
    sim::{
        gladiator::{Act, Fate, Gladiator, Runner, Tell},
        kitchen::ChefId,
        ranking,
    },
    ui::{
        Layer,
        kit::{Canvas, Easel, Prompt, Type},
        kitchen::chef_tag,
    },
    view::palette::{self, GOLD, INK, MARBLE, QUIET},
};

const SIDE: u32 = 66;
/// How long he takes to appear, before anybody's fate shows.
const ENTRANCE: f32 = 0.55;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Layer::Screen).run_if(in_state(Screen::Spectacle)),
    );
}

fn draw(mut easel: Easel, show: Res<Show>, lobby: Res<Lobby>, time: Res<Time<Fixed>>) {
    let (canvas, spectacle) = (easel.canvas(), show.spectacle());
    let (tuning, seconds) =
        (spectacle.tuning(), spectacle.ticks() as f32 / TICKS_PER_SECOND as f32);
    let sand = Sand::new(&canvas, tuning.ring.size);
    let revealed =
        if let Act::Reveal(gladiator) = spectacle.act() { Some(gladiator) } else { None };
    let shows_fates = spectacle.act() == Act::Over || (revealed.is_some() && seconds > ENTRANCE);
    stadium::draw(&canvas, sand, if shows_fates { 1.0 } else { 0.1 });

    let has_tells = spectacle.act() == Act::Countdown && show.prelude == 0;
    let progress = (seconds / ENTRANCE).min(1.0);
    if has_tells {
        tells::draw(&canvas, sand, spectacle, tells::FRESH..f32::INFINITY);
    }
    revealed.inspect(|&gladiator| draw_reach(&canvas, sand, &show, gladiator, progress));
    // A new round deals new places, which nobody slides to.
    let blend = if spectacle.ticks() == 0 { 1.0 } else { time.overstep_fraction_f64() };
    let mut cast: Vec<_> = (0..)
        .zip(spectacle.runners())
        .map(|(seat, runner)| {
            (show.seats[seat], runner, sand.point(show.previous[seat].lerp(runner.at, blend)))
        })
        .collect();
    cast.sort_by(|a, b| a.2.y.total_cmp(&b.2.y));
    // He stands over everybody but whoever has felled him.
    let has_felled =
        |runner: &Runner| shows_fates && matches!(runner.fate, Some(Fate::FelledHim(_)));
    let (victors, others): (Vec<_>, Vec<_>) =
        cast.iter().partition(|(_, runner, _)| has_felled(runner));
    let draw_all = |group: &[&(ChefId, &Runner, Pos2)]| {
        group.iter().for_each(|&&(chef, runner, feet)| {
            draw_runner(&canvas, chef, runner, runner.fate.filter(|_| shows_fates), feet)
        });
    };
    draw_all(&others);
    revealed.inspect(|&gladiator| {
        figures::gladiator(&canvas, sand, gladiator, !victors.is_empty(), 108, progress)
    });
    draw_all(&victors);
    if has_tells {
        tells::draw(&canvas, sand, spectacle, 0.0..tells::FRESH);
    }
    for &(chef, runner, feet) in &cast {
        chef_tag(&canvas, chef, &lobby.seating, feet - vec2(0.0, SIDE as f32 - 4.0));
        runner.fate.filter(|_| shows_fates).inspect(|&fate| draw_fate(&canvas, fate, feet));
    }

    draw_round(&canvas, &show);
    draw_scores(&canvas, &show, &lobby.seating, shows_fates);
    draw_rules(&canvas, canvas.area(16.0, 416.0, 244.0, 290.0));
    draw_call(&canvas, &show, &lobby.seating, revealed.filter(|_| shows_fates));
}

fn draw_reach(canvas: &Canvas, sand: Sand, show: &Show, gladiator: Gladiator, progress: f32) {
    let tuning = show.spectacle().tuning();
    for band in (1..=tuning.daring_bands).filter(|_| gladiator.attacks) {
        let radius =
            sand.length(tuning.ring.reach + f64::from(band) * tuning.daring_band_width) * progress;
        canvas.clipped(sand.rect).painter.circle(
            sand.point(gladiator.at),
            radius,
            GOLD.gamma_multiply(0.2),
            (1.5, palette::WOOD),
        );
    }
    figures::reach(canvas, sand, gladiator, tuning.ring.reach, progress);
}

fn draw_runner(canvas: &Canvas, chef: ChefId, runner: &Runner, fate: Option<Fate>, feet: Pos2) {
    let pose = match fate {
        Some(Fate::Died(_)) => "arena/challenger_down",
        Some(Fate::Dared(_) | Fate::FelledHim(_) | Fate::Helped(_)) => "arena/challenger_cheer",
        Some(Fate::Spared) => "arena/challenger_scared",
        None if runner.is_reeling() || runner.fate.is_some() => "arena/challenger_scared",
        None if runner.is_moving || runner.is_dashing() => "arena/challenger_run",
        Some(Fate::Ignored) | None => "arena/challenger_stand",
    };
    let lean = match () {
        () if runner.is_reeling() => 0.5 * canvas.wave(30.0, 0.0),
        () if runner.is_dashing() => 0.45,
        () => 0.1 * f32::from(runner.is_moving) * canvas.wave(18.0, chef.0.into()),
    };
    canvas.mirrored(runner.facing.x < 0.0, feet, || {
        canvas.tilted(feet, lean, || figures::challenger(canvas, chef, pose, SIDE, feet))
    });
    if runner.helmets > 0 || fate == Some(Fate::Spared) {
        canvas.icon("arena/helmet", 30, feet + vec2(24.0, -50.0));
    }
    if runner.is_reeling() {
        canvas.icon("effect/star", 26, feet - vec2(20.0, 54.0));
    }
}

fn draw_fate(canvas: &Canvas, fate: Fate, feet: Pos2) {
    let change = canvas.content.wording().change(Value::flat(fate.favour()));
    let (label, size, colour) = match fate {
        Fate::Ignored => return,
        Fate::Spared => (canvas.text.get("fate-spared"), 20.0, MARBLE),
        Fate::Died(_) => (change, 26.0, palette::RED),
        Fate::FelledHim(_) => (change, 38.0, GOLD),
        Fate::Dared(_) | Fate::Helped(_) => (change, 26.0, GOLD),
    };
    canvas.write(&label, Type::new(size, colour).outlined(), feet + vec2(0.0, 14.0));
}

/// The countdown, and the noises so far.
fn draw_round(canvas: &Canvas, show: &Show) {
    let (spectacle, rect) = (show.spectacle(), canvas.area(16.0, 14.0, 244.0, 250.0));
    let tuning = spectacle.tuning();
    stadium::round_panel(canvas, rect, spectacle.round() as usize, tuning.ring.rounds);
    let left = if spectacle.act() == Act::Countdown {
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
    canvas.write(&seconds.to_string(), Type::new(38.0, INK).within(50.0), dial);
    if spectacle.stakes() > 1 {
        let label = canvas.text.format("spectacle-stakes", [("times", spectacle.stakes().into())]);
        canvas.write(&label, Type::new(30.0, GOLD).outlined(), dial + vec2(82.0, 0.0));
    }

    canvas.say(
        "spectacle-mood",
        Type::new(14.0, QUIET).within(220.0),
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

pub(super) fn name(canvas: &Canvas, chef: ChefId, seating: &Seating) -> String {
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

fn draw_scores(canvas: &Canvas, show: &Show, seating: &Seating, shows_fates: bool) {
    // A score keeps its secret until the gladiator has made his entrance.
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
    canvas.say("spectacle-favour", Type::new(24.0, MARBLE).outlined().within(220.0), band.center());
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
            Type::new(17.0, INK).left().within(130.0),
            line.left_center() + vec2(42.0, 0.0),
        );
        canvas.write(
            &favour.to_string(),
            Type::new(24.0, INK).right().within(50.0),
            line.right_center() - vec2(8.0, 0.0),
        );
    }
}

/// How Spectacle is played, in a few lines.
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

/// The herald's word: before the first round, and once the gladiator is seen.
fn draw_call(canvas: &Canvas, show: &Show, seating: &Seating, revealed: Option<Gladiator>) {
    let fates = || {
        show.seats
            .iter()
            .zip(show.spectacle().runners())
            .filter_map(|(&chef, runner)| Some((chef, runner.fate?)))
    };
    let (call, detail, colour) = match revealed {
        None if show.prelude > 0 => {
            (canvas.text.get("spectacle-ready"), String::new(), palette::PURPLE)
        }
        None => {
            let people: Vec<_> = seating
                .people()
                .map(|(_, person)| [Prompt::on(person.device, Button::Grab)])
                .take(2)
                .collect();
            for (prompt, y) in people.iter().zip([660.0, 690.0]) {
                canvas.prompt(
                    prompt,
                    &canvas.text.get("spectacle-shove"),
                    Type::new(18.0, MARBLE).outlined(),
                    canvas.at(1130.0, y),
                );
            }
            return;
        }
        Some(Gladiator { attacks: true, .. }) => {
            let fallen = fates().filter(|(_, fate)| matches!(fate, Fate::Died(_))).count();
            (
                canvas.text.get("spectacle-attack"),
                canvas.text.format("spectacle-fallen", [("count", fallen.into())]),
                palette::RED,
            )
        }
        Some(_) => match fates().find(|(_, fate)| matches!(fate, Fate::FelledHim(_))) {
            Some((chef, _)) => {
                (canvas.text.get("spectacle-felled"), name(canvas, chef, seating), palette::LAUREL)
            }
            None => (
                canvas.text.get("spectacle-slept"),
                canvas.text.get("spectacle-nobody-near"),
                palette::LAUREL,
            ),
        },
    };
    stadium::ribbon(canvas, canvas.at(640.0, 42.0), &call, &detail, colour);
}
