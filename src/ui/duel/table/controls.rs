//! What can be pointed at and pressed.

use bevy_egui::egui::{Rect, StrokeKind, vec2};

use super::{Scene, chronicle, fighter, hand};
use crate::{
    content::{
        TICKS_PER_SECOND, Ticks,
        cards::{Kind, Setting},
    },
    input::Button,
    session::{
        Intent, TurnPhase,
        duel::{Reach, Source, Spot, TableIntent},
    },
    sim::cards::{Action, Mark, Player, Stage},
    ui::{
        kit::{Focus, Menu, Prompt, Type},
        kitchen::clock_text,
    },
    view::palette::{self, INK, LABEL, MARBLE},
};

pub(super) const PAUSE: Intent = Intent::Turn(TurnPhase::Paused);
const END_TURN: TableIntent = TableIntent::Act(Action::EndTurn);

/// The widgets that the rest of the screen has drawn already.
type Zones = Vec<(Rect, TableIntent)>;

pub(super) fn draw(scene: &Scene, focus: &mut Focus) {
    let table = scene.table;
    let is_opening = table.is_viewers_move() && matches!(table.duel().stage(), Stage::Opening(_));
    let is_in_turn = table.is_viewers_move() && !is_opening;
    let zones = match table.reach {
        Reach::Idle if is_opening => hand_zones(scene, false)
            .chain([(scene.layout.place(), TableIntent::Inspect(Spot::Place))])
            .collect(),
        Reach::Idle => table_zones(scene, is_in_turn),
        Reach::Character(lane) => spell_zones(scene, lane),
        Reach::Holding { source, x } => choice_zones(scene, source, x),
    };
    let home = match table.reach {
        Reach::Idle if is_opening => TableIntent::Act(Action::Keep),
        Reach::Idle if !is_in_turn => TableIntent::Hurry,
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
    menu.shortcut(Button::Start, PAUSE);
    menu.shortcut(
        Button::Back,
        if table.reach == Reach::Idle { PAUSE } else { TableIntent::Cancel.into() },
    );
    scene
        .cursor
        .and_then(|cursor| spot(scene, cursor))
        .inspect(|&spot| menu.shortcut(Button::Cook, TableIntent::Inspect(spot)));
    match table.reach {
        Reach::Idle if is_opening => draw_opening(scene, &mut menu),
        Reach::Idle => draw_turn(scene, &mut menu, is_in_turn),
        reach => draw_unfinished_move(scene, &mut menu, reach),
    }
    menu.button(
        scene.layout.area(1156.0, 676.0, 108.0, 32.0),
        &scene.canvas.text.get("duel-menu"),
        PAUSE,
    );
    menu.finish();
}

/// Where the cursor starts. In an open turn, that is never on something that one stray press would spend.
fn home(scene: &Scene, zones: &Zones) -> TableIntent {
    let (duel, mut intents) = (scene.table.duel(), zones.iter().map(|&(_, intent)| intent));
    let is_allowed = |intent: &TableIntent| match *intent {
        TableIntent::Act(action) => duel.check(action).is_ok(),
        TableIntent::Use(source) => source.check(duel).is_ok(),
        _ => false,
    };
    match scene.table.reach {
        Reach::Idle => {
            let again = intents.clone().filter(is_allowed).find(|&intent| {
                match (intent, scene.table.last_source) {
                    (TableIntent::Use(source @ Source::Spell { .. }), Some(last)) => source == last,
                    _ => false,
                }
            });
            let summons = |intent: &TableIntent| matches!(*intent, TableIntent::Use(source) if source.takes_lane(duel));
            let is_spent = duel.legal_actions().iter().all(|action| {
                matches!(action, Action::EndTurn | Action::Move { .. } | Action::Sell { .. })
            });
            let character =
                intents.clone().find(|intent| matches!(intent, TableIntent::OpenCharacter(_)));
            let harmless = intents.filter(is_allowed).find(summons).or(character);
            again
                .or(is_spent.then_some(END_TURN))
                .or(harmless)
                .unwrap_or(TableIntent::Inspect(Spot::Side(scene.layout.viewer)))
        }
        Reach::Character(_) => {
            intents.clone().find(is_allowed).or(intents.next()).unwrap_or(TableIntent::Cancel)
        }
        Reach::Holding { source, x } => {
            intents.find(is_allowed).unwrap_or(TableIntent::Act(source.action(None, x)))
        }
    }
}

fn hand_zones(scene: &Scene, is_in_turn: bool) -> impl Iterator<Item = (Rect, TableIntent)> {
    let count =
        if scene.table.shows_hand { scene.duel.side(scene.layout.viewer).hand.len() } else { 0 };
    (0..count).map(move |index| {
        let intent = if is_in_turn {
            TableIntent::Use(Source::Card(index))
        } else {
            TableIntent::Inspect(Spot::Card(index))
        };
        (scene.layout.in_hand(index, count), intent)
    })
}

fn table_zones(scene: &Scene, is_in_turn: bool) -> Zones {
    let Scene { layout, duel, .. } = *scene;
    let mut zones: Zones = hand_zones(scene, is_in_turn).collect();
    for player in Player::BOTH {
        let (side, is_usable) = (duel.side(player), is_in_turn && player == layout.viewer);
        for (lane, character) in side
            .lanes
            .iter()
            .enumerate()
            .filter_map(|(lane, character)| Some((lane, character.as_ref()?)))
        {
            let rect = layout.lane(player, lane);
            if is_usable {
                zones.push((
                    fighter::portrait(scene, character, rect),
                    TableIntent::OpenCharacter(lane),
                ));
                let rows = fighter::spell_rows(scene, character, rect).into_iter().enumerate();
                zones.extend(
                    rows.map(|(spell, row)| (row, TableIntent::Use(Source::Spell { lane, spell }))),
                );
            } else {
                zones.push((rect, TableIntent::Inspect(Spot::Piece(character.piece))));
            }
        }
        for fixture in side.fixtures() {
            let slot = side
                .objects
                .iter()
                .position(|object| *object == Some(*fixture))
                .filter(|_| is_usable);
            let intent = slot.map_or(TableIntent::Inspect(Spot::Piece(fixture.piece)), |slot| {
                TableIntent::Use(Source::Object(slot))
            });
            zones.extend(layout.piece(duel, fixture.piece).map(|rect| (rect, intent)));
        }
        zones.push((layout.panel(player), TableIntent::Inspect(Spot::Side(player))));
    }
    zones.extend(
        scene
            .table
            .team_play
            .is_some()
            .then(|| (layout.rival_hand(), TableIntent::Inspect(Spot::RivalHand))),
    );
    zones.extend(duel.place().map(|_| (layout.place(), TableIntent::Inspect(Spot::Place))));
    zones.push((layout.chronicle(), TableIntent::Inspect(Spot::Log)));
    zones
}

fn spell_zones(scene: &Scene, lane: usize) -> Zones {
    let character = scene.duel.side(scene.layout.viewer).in_lane(lane);
    let spells = 0..character.map_or(0, |character| scene.wording.set[character.card].spells.len());
    spells
        .map(|spell| {
            (hand::spell_button(scene, spell), TableIntent::Use(Source::Spell { lane, spell }))
        })
        .collect()
}

/// Lanes or targets. Those that are not allowed are there too, so that they can say why.
fn choice_zones(scene: &Scene, source: Source, x: i32) -> Zones {
    let Scene { layout, duel, .. } = *scene;
    if source.takes_lane(duel) {
        let lanes =
            (0..duel.side(layout.viewer).lanes.len()).filter(|&lane| source != Source::Mover(lane));
        return lanes
            .map(|lane| {
                (layout.lane(layout.viewer, lane), TableIntent::Act(source.into_lane(lane)))
            })
            .collect();
    }
    let marks = duel.marks().filter(|_| source.takes_target(duel));
    marks
        .filter_map(|mark| {
            Some((layout.mark(duel, mark)?, TableIntent::Act(source.action(Some(mark), x))))
        })
        .collect()
}

/// Frames the cursor, and every choice that is allowed. Cards in hand and spells light up by themselves.
fn mark_zone(scene: &Scene, rect: Rect, intent: TableIntent) {
    let canvas = scene.canvas;
    match intent {
        TableIntent::Use(Source::Card(_) | Source::Spell { .. })
        | TableIntent::Inspect(Spot::Card(_)) => {}
        TableIntent::OpenCharacter(lane) if scene.cursor == Some(intent) => {
            canvas.halo(scene.layout.lane(scene.layout.viewer, lane), 12)
        }
        _ if scene.cursor == Some(intent) => canvas.halo(rect, 12),
        TableIntent::Act(action) if scene.table.duel().check(action).is_ok() => {
            let pulse = palette::GOLD.gamma_multiply(0.75 + 0.25 * canvas.wave(6.0, 0.0));
            canvas.painter.rect_filled(rect, 12, pulse.gamma_multiply(0.14));
            canvas.painter.rect_stroke(rect, 12, (3.0, pulse), StrokeKind::Outside);
        }
        _ => {}
    }
}

/// What the inspect button would open.
pub(super) fn spot(scene: &Scene, cursor: TableIntent) -> Option<Spot> {
    let side = scene.duel.side(scene.layout.viewer);
    let in_lane = |lane: usize| side.in_lane(lane).map(|character| Spot::Piece(character.piece));
    match cursor {
        TableIntent::Inspect(spot) => Some(spot),
        TableIntent::Use(Source::Card(card)) | TableIntent::Act(Action::Summon { card, .. }) => {
            Some(Spot::Card(card))
        }
        TableIntent::Use(Source::Spell { lane, .. } | Source::Mover(lane))
        | TableIntent::OpenCharacter(lane) => in_lane(lane),
        TableIntent::Use(Source::Object(slot)) => {
            side.objects.get(slot)?.map(|object| Spot::Piece(object.piece))
        }
        TableIntent::Act(Action::Play { order, .. } | Action::Cast { order, .. }) => {
            order.target.map(|mark| match mark {
                Mark::Fighter(piece) => Spot::Piece(piece),
                Mark::Base(player) => Spot::Side(player),
            })
        }
        _ => None,
    }
}

fn big_button(scene: &Scene) -> Rect {
    scene.layout.area(1066.0, 502.0, 198.0, 66.0)
}

/// Names the button that does the same as the big one.
fn big_prompt(scene: &Scene, button: Button) {
    scene.canvas.prompt_under(big_button(scene), Prompt::for_device(scene.device, button));
}

fn draw_turn(scene: &Scene, menu: &mut Menu, is_in_turn: bool) {
    let Scene { canvas, duel, table, .. } = *scene;
    let (above, text) = (big_button(scene).center_top(), canvas.text);
    let (turn, colour) = match &table.team_play {
        None => (text.format("turn-number", [("turn", duel.turn().max(1).into())]), LABEL),
        Some(play) => {
            let left = clock_text((play.seconds_left * TICKS_PER_SECOND as f32) as Ticks);
            let id = if play.seconds_left > 0.0 { "festival-clock" } else { "festival-last-turns" };
            (
                text.format(id, [("turn", play.turn_left.ceil().into()), ("duel", left.into())]),
                if play.turn_left < 8.0 { palette::GOLD } else { LABEL },
            )
        }
    };
    canvas.write(
        &turn,
        Type::new(if table.team_play.is_some() { 18.0 } else { 14.0 }, colour).within(196.0),
        above - vec2(0.0, 53.0),
    );
    let whose = match duel.actor() {
        _ if is_in_turn && duel.is_planning() => text.get("turn-plan"),
        _ if is_in_turn && table.team_play.is_none() => text.get("turn-yours"),
        Some(player) if duel.first().is_some() => chronicle::turn_heading(scene, player),
        _ => text.get("turn-waiting"),
    };
    canvas.write(&whose, Type::new(24.0, MARBLE).outlined().within(196.0), above - vec2(0.0, 26.0));

    let (label, intent) = match is_in_turn {
        true => ("turn-end", END_TURN),
        false if table.is_hurried && table.people() == 0 => ("turn-slow-down", TableIntent::Hurry),
        false => ("turn-hurry", TableIntent::Hurry),
    };
    menu.button(big_button(scene), &text.get(label), intent);
    // Hurrying has no such button, since a press that came late would end the turn.
    if is_in_turn {
        menu.shortcut(Button::Item, END_TURN);
        big_prompt(scene, Button::Item);
    }
    let prompt = [Prompt::for_device(scene.device, Button::Cook)];
    canvas.prompt(
        &prompt,
        &text.get("prompt-inspect"),
        Type::new(14.0, LABEL).within(150.0),
        scene.layout.area(1116.0, 599.0, 0.0, 0.0).min,
    );
}

fn draw_unfinished_move(scene: &Scene, menu: &mut Menu, reach: Reach) {
    let Scene { canvas, duel, layout, .. } = *scene;
    let mut cancel = big_button(scene);
    match reach {
        Reach::Character(lane) => {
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
                    TableIntent::Use(Source::Mover(lane)),
                );
            }
            canvas.halo(layout.lane(layout.viewer, lane), 12);
        }
        Reach::Holding { source, x } => {
            if let Source::Object(slot) = source {
                canvas.halo(layout.fixture(duel, layout.viewer, slot), 10);
            }
            if x > 0 {
                menu.arrow(layout.area(1066.0, 446.0, 50.0, 44.0), -1, TableIntent::ChangeX(-1));
                menu.arrow(layout.area(1214.0, 446.0, 50.0, 44.0), 1, TableIntent::ChangeX(1));
                let label = canvas.text.format("x-is", [("x", x.into())]);
                canvas.write(
                    &label,
                    Type::new(24.0, MARBLE).outlined().within(92.0),
                    layout.area(1116.0, 446.0, 98.0, 42.0).center(),
                );
            }
            if !source.takes_lane(duel) && !source.takes_target(duel) {
                let label = if matches!(source, Source::Object(_)) {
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
        Reach::Idle => {}
    }
    menu.button(cancel, &canvas.text.get("confirm-cancel"), TableIntent::Cancel);
    if cancel == big_button(scene) {
        big_prompt(scene, Button::Back);
    }
}

fn draw_opening(scene: &Scene, menu: &mut Menu) {
    let Scene { canvas, duel, layout, .. } = *scene;
    let band = canvas.banded_panel(layout.area(380.0, 130.0, 520.0, 240.0), 60.0, palette::PURPLE);
    let order = match duel.first() {
        None => "opening-together",
        Some(first) if first == layout.viewer => "opening-first",
        Some(_) => "opening-second",
    };
    canvas.say(order, Type::new(30.0, MARBLE).outlined().within(480.0), band.center());
    let characters = duel
        .side(layout.viewer)
        .hand
        .iter()
        .filter(|&&card| duel.set()[card].kind == Kind::Character)
        .count();
    let advice = canvas.text.format("opening-advice", [("characters", characters.into())]);
    canvas.write(
        &advice,
        Type::new(17.0, INK).within(470.0).rows(3),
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
