//! The table's menu, and its buttons.

use bevy_egui::egui::{Rect, vec2};

use super::{
    TableContext, hand, log,
    zones::{choice_zones, hand_zones, home, mark_zone, spell_zones, spot, table_zones},
};
use crate::{
    content::{
        TICKS_PER_SECOND, Ticks,
        duel::{Kind, Setting},
    },
    input::Button,
    session::{
        Intent,
        games::duel::{Inspectable, MoveSource, PendingMove, TableIntent},
        play::Pause,
    },
    sim::duel::{Action, DuelPhase},
    ui::{
        kit::{Focus, Layout, Menu, Size, TextStyle},
        kitchen::clock_text,
    },
    view::palette::{self, INK, LABEL, MARBLE},
};

pub(super) const PAUSE: Intent = Intent::Pause(Pause::Paused);
pub(super) const END_TURN: TableIntent = TableIntent::Act(Action::EndTurn);

pub(super) fn draw(scene: &TableContext, focus: &mut Focus) {
    let table = scene.table;
    let is_opening =
        table.is_viewers_move() && matches!(table.duel().stage(), DuelPhase::Opening(_));
    let is_in_turn = table.is_viewers_move() && !is_opening;
    let zones = match table.reach {
        PendingMove::Idle if is_opening => hand_zones(scene, false)
            .chain([(scene.layout.place(), TableIntent::Inspect(Inspectable::Place))])
            .collect(),
        PendingMove::Idle => table_zones(scene, is_in_turn),
        PendingMove::Character(lane) => spell_zones(scene, lane),
        PendingMove::Holding { source, x } => choice_zones(scene, source, x),
    };
    let home = match table.reach {
        PendingMove::Idle if is_opening => TableIntent::Act(Action::Keep),
        PendingMove::Idle if table.sleeper(scene.seating).is_some() => TableIntent::TakeOver,
        PendingMove::Idle if !is_in_turn => TableIntent::Hurry,
        _ => home(scene, &zones),
    };

    if !is_in_turn {
        focus.forget(END_TURN);
    }
    let mut menu = Menu::new(scene.canvas, focus, home).only_for(scene.devices());
    for &(rect, intent) in &zones {
        menu.zone(rect, intent);
        mark_zone(scene, rect, intent);
    }
    if let PendingMove::Character(_) = table.reach {
        // The characters and their spells stay lit on the table, so they still answer a click.
        let is_on_a_character = |(_, intent): &(Rect, TableIntent)| {
            matches!(
                intent,
                TableIntent::Use(MoveSource::Spell { .. }) | TableIntent::OpenCharacter(_)
            )
        };
        let on_table = table_zones(scene, is_in_turn).into_iter().filter(is_on_a_character);
        on_table.for_each(|(rect, intent)| menu.mouse_zone(rect, intent));
    }
    menu.shortcut(Button::Start, PAUSE);
    menu.shortcut(
        Button::Back,
        if table.reach == PendingMove::Idle { PAUSE } else { TableIntent::Cancel.into() },
    );
    scene
        .cursor
        .and_then(|cursor| spot(scene, cursor))
        .inspect(|&spot| menu.shortcut(Button::Cook, TableIntent::Inspect(spot)));
    match table.reach {
        PendingMove::Idle if is_opening => draw_opening(scene, &mut menu),
        PendingMove::Idle => draw_turn(scene, &mut menu, is_in_turn),
        reach => draw_unfinished_move(scene, &mut menu, reach),
    }
    menu.button(
        scene.layout.area(1156.0, 676.0, 108.0, 32.0),
        &scene.canvas.text.get("duel-menu"),
        PAUSE,
    );
    menu.finish();
}

fn big_button(scene: &TableContext) -> Rect {
    scene.layout.area(1066.0, 502.0, 198.0, 66.0)
}

/// Shows under the big button which key or pad button does the same.
fn big_prompt(scene: &TableContext, button: Button) {
    scene.canvas.prompt_under(big_button(scene), scene.prompt(button));
}

/// Draws a team duel's clock. It runs whatever is held or open, so it is drawn over all that.
pub(super) fn draw_clock(scene: &TableContext) {
    let (Some(play), canvas) = (&scene.table.team_play, scene.canvas) else { return };
    let left = clock_text((play.seconds_left * TICKS_PER_SECOND as f32) as Ticks);
    let id = if play.seconds_left > 0.0 { "festival-clock" } else { "festival-last-turns" };
    let clock =
        canvas.text.format(id, [("turn", play.turn_left.ceil().into()), ("duel", left.into())]);
    let (fill, colour) = if play.turn_left < 8.0 { (palette::GOLD, INK) } else { (INK, LABEL) };
    // An open detail sheet overlaps the clock's usual place.
    let top = if scene.table.inspected.is_some() { 6.0 } else { 436.0 };
    let pill = scene.layout.area(1062.0, top, 204.0, 26.0);
    canvas.painter.rect_filled(pill, 13, fill);
    canvas.write(&clock, TextStyle::new(17.0, colour).within(190.0), pill.center());
}

fn draw_turn(scene: &TableContext, menu: &mut Menu, is_in_turn: bool) {
    let TableContext { canvas, duel, table, .. } = *scene;
    let (above, text) = (big_button(scene).center_top(), canvas.text);
    if table.team_play.is_none() {
        let turn = text.format("turn-number", [("turn", duel.turn().max(1).into())]);
        canvas.write(&turn, TextStyle::new(14.0, LABEL).within(196.0), above - vec2(0.0, 53.0));
    }
    let whose = match duel.actor() {
        _ if is_in_turn && duel.is_planning() => text.get("turn-plan"),
        _ if is_in_turn && table.team_play.is_none() => text.get("turn-yours"),
        Some(player) if duel.first().is_some() => log::turn_heading(scene, player),
        _ => text.get("turn-waiting"),
    };
    canvas.write(
        &whose,
        TextStyle::new(24.0, MARBLE).outlined().within(196.0),
        above - vec2(0.0, 22.0),
    );

    let (label, intent) = match is_in_turn {
        true => ("turn-end", END_TURN),
        false if let Some(sleeper) = table.sleeper(scene.seating) => {
            let notice = text.format("turn-asleep", [("name", scene.name(sleeper).into())]);
            canvas.notice(&notice, scene.layout.hand().shortened(Size::MAIN_BUTTON));
            ("turn-take-over", TableIntent::TakeOver)
        }
        false
            if table.beat().is_none()
                && duel
                    .actor()
                    .is_some_and(|actor| table.is_private(actor) && table.bot(actor).is_none()) =>
        {
            let is_elsewhere = duel.actor().is_some_and(|actor| table.is_elsewhere(actor));
            (if is_elsewhere { "turn-elsewhere" } else { "turn-on-phone" }, TableIntent::Hurry)
        }
        false if table.is_hurried && table.people() == 0 => ("turn-slow-down", TableIntent::Hurry),
        false => ("turn-hurry", TableIntent::Hurry),
    };
    menu.button(big_button(scene), &text.get(label), intent);
    // Hurrying has no such button, since a press that came late would end the turn.
    if is_in_turn {
        menu.shortcut(Button::Item, END_TURN);
        big_prompt(scene, Button::Item);
    }
    let prompt = [scene.prompt(Button::Cook)];
    canvas.prompt(
        &prompt,
        &text.get("prompt-inspect"),
        TextStyle::new(14.0, LABEL).within(150.0),
        scene.layout.area(1116.0, 599.0, 0.0, 0.0).min,
    );
}

fn draw_unfinished_move(scene: &TableContext, menu: &mut Menu, reach: PendingMove) {
    let TableContext { canvas, duel, layout, .. } = *scene;
    let mut cancel = big_button(scene);
    match reach {
        PendingMove::Character(lane) => {
            let spells = duel
                .side(layout.viewer)
                .in_lane(lane)
                .map_or(0, |character| duel.set()[character.card].spells.len());
            let label = canvas.text.format(
                "move-button",
                [("cost", duel.setting(Setting::MoveCost, layout.viewer).total().into())],
            );
            if duel.side(layout.viewer).lanes.len() > 1 {
                menu.button(
                    hand::spell_button(scene, spells),
                    &label,
                    TableIntent::Use(MoveSource::Mover(lane)),
                );
            }
            canvas.halo(layout.lane(layout.viewer, lane), 12);
        }
        PendingMove::Holding { source, x } => {
            if let MoveSource::Object(slot) = source {
                canvas.halo(layout.fixture(duel, layout.viewer, slot), 10);
            }
            if x > 0 {
                menu.arrow(layout.area(1066.0, 465.0, 50.0, 34.0), -1, TableIntent::ChangeX(-1));
                menu.arrow(layout.area(1214.0, 465.0, 50.0, 34.0), 1, TableIntent::ChangeX(1));
                let label = canvas.text.format("x-is", [("x", x.into())]);
                canvas.write(
                    &label,
                    TextStyle::new(24.0, MARBLE).outlined().within(92.0),
                    layout.area(1116.0, 465.0, 98.0, 32.0).center(),
                );
            }
            if !source.takes_lane(duel) && !source.takes_target(duel) {
                let label = if matches!(source, MoveSource::Object(_)) {
                    "confirm-sell"
                } else {
                    "confirm-cast"
                };
                menu.button(
                    cancel.with_max_y(cancel.top() + 54.0),
                    &canvas.text.get(label),
                    TableIntent::Act(source.action(None, x)),
                );
                cancel = layout.area(1096.0, 568.0, 138.0, 36.0);
            }
        }
        PendingMove::Idle => {}
    }
    menu.button(cancel, &canvas.text.get("confirm-cancel"), TableIntent::Cancel);
    if cancel == big_button(scene) {
        big_prompt(scene, Button::Back);
    }
}

fn draw_opening(scene: &TableContext, menu: &mut Menu) {
    let TableContext { canvas, duel, layout, .. } = *scene;
    let band = canvas.banded_panel(layout.area(380.0, 130.0, 520.0, 240.0), 60.0, palette::PURPLE);
    let order = match duel.first() {
        None => "opening-together",
        Some(first) if first == layout.viewer => "opening-first",
        Some(_) => "opening-second",
    };
    canvas.say(order, TextStyle::new(30.0, MARBLE).outlined().within(480.0), band.center());
    let characters = duel
        .side(layout.viewer)
        .hand
        .iter()
        .filter(|&&card| duel.set()[card].kind == Kind::Character)
        .count();
    let advice = canvas.text.format("opening-advice", [("characters", characters.into())]);
    canvas.write(
        &advice,
        TextStyle::new(17.0, INK).within(470.0).rows(3),
        band.center_bottom() + vec2(0.0, 46.0),
    );
    menu.button(
        layout.area(410.0, 288.0, 220.0, 56.0),
        &canvas.text.get("opening-keep"),
        TableIntent::Act(Action::Keep),
    );
    menu.button(
        layout.area(650.0, 288.0, 220.0, 56.0),
        &canvas.text.get("opening-redraw"),
        TableIntent::Act(Action::Redraw),
    );
}
