//! What to do next in a lesson, with the learner's own buttons.

use bevy::prelude::{
    App, IntoScheduleConfigs, Query, Res, SystemCondition, in_state, resource_exists,
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Pos2, Rect, pos2, vec2},
};

use crate::{
    content::{Cell, Control, Tile},
    input::{Button, Device},
    session::{
        Screen,
        games::{duel::DuelView, kitchen::KitchenView},
        modes::lessons::{Lesson, Mishap, mishap},
        play::Pause,
    },
    ui::{
        UiLayer,
        kit::{Canvas, CanvasParam, Prompt, TextStyle},
    },
    view::{
        kitchen::{BOARD_MARGINS, CELL_SIZE, Pane, cell_to_world},
        palette::{self, GOLD, INK},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_clear = |table: Option<Res<DuelView>>| {
        table.is_some_and(|table| table.inspected.is_none() && table.verdict().is_none())
    };
    let coaches = (
        in_kitchen.run_if(in_state(Screen::Kitchen)),
        at_table.run_if(in_state(Pause::Running).and_then(is_clear)),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        coaches.after(UiLayer::Screen).before(UiLayer::Menu).run_if(resource_exists::<Lesson>),
    );
}

fn prompts(controls: &[Control], device: Device) -> Vec<Prompt> {
    let buttons = controls.iter().flat_map(|control| match control {
        Control::Move if device.is_keyboard() => &Button::DIRECTIONS[..],
        Control::Move => &[Button::Up],
        Control::Grab => &[Button::Grab],
        Control::Cook => &[Button::Cook],
        Control::Item => &[Button::Item],
    });
    buttons.map(|&button| Prompt::on(Some(device), button)).collect()
}

fn draw_progress(canvas: &Canvas, step: usize, steps: usize, centre: Pos2) {
    let progress = canvas
        .text
        .format("lesson-step", [("step", (step + 1).min(steps).into()), ("steps", steps.into())]);
    canvas.tag(&progress, palette::PURPLE, palette::MARBLE, |size| {
        Rect::from_center_size(centre, size)
    });
}

fn draw_prompts(canvas: &Canvas, prompts: &[Prompt], centre: Pos2) {
    let style = TextStyle::new(1.0, INK);
    let start = centre - vec2(canvas.prompt_width(prompts, "", style) / 2.0 - 3.0, 0.0);
    canvas.zoomed(centre, 1.4, || canvas.prompt(prompts, "", style, start));
}

/// What to say, where to point, and with which buttons.
fn advice(step: usize, game: &KitchenView) -> (&str, Vec<Cell>, &[Control]) {
    let rules = game.rules();
    let (say, marks) =
        match (mishap(step, game.frame(), rules), rules.content.lessons.kitchen.get(step)) {
            (Some(Mishap::InPot(stove)), _) => ("lesson-wrong-pot", vec![stove]),
            (Some(Mishap::OnStove(stove)), _) => ("lesson-wrong-pile", vec![stove]),
            (Some(Mishap::InHands), _) => {
                ("lesson-wrong-hands", rules.map.layout.stations(Tile::Bin).to_vec())
            }
            (None, Some(step)) => return (&step.say, step.marks.clone(), &step.buttons),
            (None, None) => return ("lesson-done", Vec::new(), &[]),
        };
    (say, marks, &[Control::Grab])
}

fn in_kitchen(
    mut canvas_param: CanvasParam,
    lesson: Res<Lesson>,
    game: Res<KitchenView>,
    panes: Query<&Pane>,
) {
    let (canvas, steps) = (canvas_param.canvas(), game.rules().content.lessons.kitchen.len());
    let (say, marks, controls) = advice(lesson.step, &game);
    for (pane, &mark) in panes.iter().flat_map(|pane| marks.iter().map(move |mark| (pane, mark))) {
        let (centre, radius) = (
            Pos2::from(pane.project(cell_to_world(mark)).to_array()),
            pane.zoom * CELL_SIZE * (0.62 + 0.06 * canvas.wave(5.0, 0.0)),
        );
        canvas.painter.circle_stroke(centre, radius, (9.0, INK));
        canvas.painter.circle_stroke(centre, radius + 2.0, (5.0, GOLD));
    }

    let middle = (BOARD_MARGINS[0].x + canvas.screen().right() - BOARD_MARGINS[1].x) / 2.0;
    let panel = Align2::CENTER_BOTTOM
        .anchor_size(pos2(middle, canvas.screen().bottom() - 14.0), vec2(1000.0, 104.0));
    canvas.panel(panel, if lesson.step < steps { palette::MARBLE } else { GOLD });
    canvas.icon("scenery/emperor", 110, panel.left_center() + vec2(62.0, -14.0));
    draw_progress(&canvas, lesson.step, steps, panel.center_top());
    canvas.say(
        say,
        TextStyle::new(25.0, INK).left().within(690.0).rows(2),
        panel.left_center() + vec2(130.0, 0.0),
    );
    draw_prompts(
        &canvas,
        &prompts(controls, lesson.device),
        panel.right_center() - vec2(92.0, 0.0),
    );
}

/// In place of the chronicle, which a beginner has no need of.
fn at_table(mut canvas_param: CanvasParam, lesson: Res<Lesson>, table: Res<DuelView>) {
    let canvas = canvas_param.canvas();
    let steps = &canvas.content.lessons.duel.steps;
    let Some(step) = steps.get(lesson.step) else { return };
    let (say, buttons) = if table.is_viewers_move() {
        (&*step.say, &step.buttons[..])
    } else {
        ("lesson-watch", &[][..])
    };
    let panel = canvas.area(1056.0, 140.0, 216.0, 292.0);
    canvas.panel(panel, GOLD);
    draw_progress(&canvas, lesson.step, steps.len(), panel.center_top());
    canvas.say(
        say,
        TextStyle::new(19.0, INK).within(panel.width() - 24.0).rows(9).tight(),
        panel.center() - vec2(0.0, 12.0),
    );
    draw_prompts(
        &canvas,
        &prompts(buttons, lesson.device),
        panel.center_bottom() - vec2(0.0, 32.0),
    );
}
