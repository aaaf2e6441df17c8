//! What covers the table: the curtain and the verdict.

use bevy_egui::egui::{Rect, pos2, vec2};

use super::{TableContext, controls::PAUSE};
use crate::{
    input::Button,
    replay::Game,
    session::{
        Intent,
        games::duel::{Inspectable, TableIntent},
        play::Purpose,
    },
    sim::duel::{Player, Verdict},
    ui::{
        duel::badges,
        kit::{Focus, Menu, TextStyle},
        results_menu,
    },
    view::{
        Art, Pose, Tint,
        palette::{self, GOLD, INK, MARBLE},
    },
};

/// Hides both hands until `player` has the screen to themselves.
pub(super) fn curtain(scene: &TableContext, focus: &mut Focus, player: Player) {
    const FOLD: f32 = 64.0;
    let (canvas, screen) = (scene.canvas, scene.canvas.screen());
    for fold in 0..=(screen.width() / FOLD) as u16 {
        let cloth = Rect::from_min_size(
            pos2(f32::from(fold) * FOLD, -40.0),
            vec2(FOLD + 1.0, screen.height() + 40.0),
        );
        canvas.painter.rect_filled(cloth, 0, palette::DEEP_RED);
        canvas.painter.rect_filled(
            cloth.with_min_x(cloth.right() - 20.0),
            0,
            palette::SHADE.gamma_multiply(0.45),
        );
    }
    for swag in 0..=(screen.width() / (2.0 * FOLD)) as u16 {
        let centre = pos2((f32::from(swag) + 0.5) * 2.0 * FOLD, -14.0);
        canvas.painter.circle(centre, 76.0, GOLD, (3.0, INK));
        canvas.painter.circle(centre, 66.0, palette::RED, (2.0, INK));
    }

    let team = palette::team(scene.team(player));
    let band = canvas.banded_panel(canvas.area(380.0, 200.0, 520.0, 300.0), 96.0, team.colour);
    canvas.icon(team.emblem, 64, band.left_center() + vec2(58.0, 0.0));
    canvas.write(
        &scene.name(player),
        TextStyle::new(44.0, MARBLE).outlined().within(330.0),
        band.center(),
    );
    let warning = canvas.text.format(
        "curtain-warning",
        [("name", scene.name(player).into()), ("rival", scene.name(player.rival()).into())],
    );
    canvas.write(
        &warning,
        TextStyle::new(20.0, INK).within(460.0).rows(2),
        canvas.at(640.0, 346.0),
    );
    let mut menu = Menu::new(canvas, focus, TableIntent::LiftCurtain)
        .with_back(PAUSE)
        .only_for(scene.devices());
    menu.shortcut(Button::Start, PAUSE);
    menu.button(
        canvas.area(470.0, 402.0, 340.0, 66.0),
        &canvas.text.get("curtain-lift"),
        TableIntent::LiftCurtain,
    );
    menu.finish();
}

/// The pause menu's entry for giving up, if the viewer may.
pub(super) fn concede_entry(scene: &TableContext) -> Option<(String, Intent)> {
    let canvas = scene.canvas;
    scene.table.conceder().filter(|_| scene.purpose != Purpose::Lesson).map(|player| {
        let (id, player) = match scene.table.conceding {
            Some(asker) if scene.is_you(asker) => ("pause-concede-sure", asker),
            Some(asker) => ("pause-concede-sure-as", asker),
            None if scene.is_you(player) || scene.table.team_play.is_some() => {
                ("pause-concede", player)
            }
            None => ("pause-concede-as", player),
        };
        (canvas.text.format(id, [("name", scene.name(player).into())]), TableIntent::Concede.into())
    })
}

pub(super) fn proclaim(scene: &TableContext, verdict: Verdict) {
    let canvas = scene.canvas;
    canvas.veil();
    let band = canvas.banded_panel(canvas.area(320.0, 170.0, 640.0, 300.0), 104.0, palette::PURPLE);
    canvas.icon("scenery/emperor", 150, canvas.at(640.0, 104.0 + 2.0 * canvas.wave(2.0, 0.0)));
    let heading = match verdict.winner() {
        None => canvas.text.get("verdict-draw"),
        Some(winner) if scene.is_you(winner) => canvas.text.get("verdict-you-win"),
        Some(winner) => canvas.text.format("verdict-wins", [("name", scene.name(winner).into())]),
    };
    canvas.write(&heading, TextStyle::new(52.0, GOLD).outlined().within(590.0), band.center());
    let tie_break = scene.duel.ending().and_then(|ending| ending.tie_break);
    let cause = match verdict {
        Verdict::Won(_) => "verdict-base-fell",
        Verdict::Conceded { .. } => "verdict-conceded",
        Verdict::OnPoints(_) if tie_break.is_some() => "verdict-tie-break",
        Verdict::OnPoints(_) => "verdict-on-points",
        Verdict::BothFell => "verdict-both-fell",
        Verdict::OutOfTurns => "verdict-out-of-turns",
    };
    let cause = canvas.text.format(cause, [("turn", scene.duel.turn().max(1).into())]);
    canvas.write(&cause, TextStyle::new(19.0, INK).within(590.0), canvas.at(640.0, 302.0));
    for (player, x) in Player::BOTH.into_iter().zip([420.0, 720.0]) {
        let base = canvas.at(x, 388.0);
        let lean = if scene.duel.side(player).base == 0 { 0.3 } else { 0.0 };
        canvas.tilted(base, lean, || {
            canvas.picture(Art::new("icon/base", 92).dyed(Tint::Team(scene.team(player))), base)
        });
        if verdict.winner() == Some(player) {
            canvas.icon("icon/crown", 46, base - vec2(0.0, 46.0));
        }
        let pose = if verdict.winner() == Some(player) { Pose::Cheer } else { Pose::Stunned };
        let outward = if player == Player::A { -1.0 } else { 1.0 };
        for (index, seat) in scene.seats(player).into_iter().take(4).enumerate() {
            let centre = canvas.at(
                640.0 + outward * (400.0 + 130.0 * (index / 2) as f32),
                400.0 - 140.0 * (index % 2) as f32,
            );
            canvas.portrait(
                seat,
                scene.seating,
                pose,
                Rect::from_center_size(centre, vec2(136.0, 136.0)),
            );
        }
        if let Some(rival) = scene.rival(player) {
            badges::thumbnail(canvas, &rival.art, 136.0, canvas.at(640.0 + outward * 400.0, 400.0));
        }
        canvas.write(
            &scene.name(player),
            TextStyle::new(19.0, INK).left().within(150.0),
            base + vec2(58.0, -16.0),
        );
        badges::heart(canvas, base + vec2(80.0, 22.0), 44.0, scene.duel.side(player).base);
        if let Some(health) = tie_break {
            let line = canvas
                .text
                .format("verdict-line-health", [("health", health[player.index()].into())]);
            canvas.write(&line, TextStyle::new(16.0, INK).within(250.0), base + vec2(70.0, 58.0));
        }
    }
}

pub(super) fn verdict(scene: &TableContext, focus: &mut Focus, verdict: Verdict) {
    let (canvas, table) = (scene.canvas, scene.table);
    proclaim(scene, verdict);
    if table.hush.is_on() {
        return Menu::new(canvas, focus, TableIntent::Hurry).finish();
    }
    let mut others = results_menu::entries(Game::Duel, scene.purpose);
    let (label, rematch) = others.remove(0);
    // Watchers are still throwing things, so they do not move on for the duellists.
    let duellists = scene.duellists_devices().filter(|devices| !devices.is_empty());
    let mut menu = Menu::new(canvas, focus, rematch).only_for(duellists);
    if let Some(&(_, set_up)) = others.first() {
        others.insert(1, ("chronicle-heading", TableIntent::Inspect(Inspectable::Log).into()));
        menu = menu.with_back(set_up);
    }
    menu.button(canvas.area(490.0, 492.0, 300.0, 64.0), &canvas.text.get(label), rematch);
    for (index, (label, intent)) in others.into_iter().enumerate() {
        menu.button(
            canvas.area(225.0 + 210.0 * index as f32, 576.0, 200.0, 50.0),
            &canvas.text.get(label),
            intent,
        );
    }
    menu.finish();
}
