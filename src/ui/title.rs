//! The first screen.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{EguiPrimaryContextPass, egui::vec2};

use super::{
    Layer, backdrop,
    kit::{Canvas, Easel, Focus, Menu, Prompt, Type},
};
use crate::{
    input::{Button, Hand},
    replay::Game,
    session::{
        Intent, Occasion, Screen,
        festival::{FestivalIntent, Saves},
    },
    sim::kitchen::TeamId,
    view::{Art, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Layer::Screen).run_if(in_state(Screen::Title)),
    );
}

fn draw(mut easel: Easel, saves: Res<Saves>, mut focus: ResMut<Focus>) {
    let canvas = easel.canvas();
    backdrop::arena(&canvas, 520.0);
    canvas.icon("scenery/emperor", 130, canvas.at(640.0, 82.0 + 2.0 * canvas.wave(2.0, 0.0)));
    let sign = canvas.area(250.0, 128.0, 780.0, 160.0);
    canvas.panel(sign, palette::PURPLE);
    canvas.say(
        "game-title",
        Type::new(78.0, palette::GOLD).outlined().within(720.0),
        sign.center() - vec2(0.0, 20.0),
    );
    canvas.say(
        "game-tagline",
        Type::new(20.0, palette::LABEL).within(720.0),
        sign.center() + vec2(0.0, 48.0),
    );
    draw_cast(&canvas);

    let kitchen = Intent::Gather(Occasion::Kitchen);
    let mut menu = Menu::new(&canvas, &mut focus, kitchen);
    let events = [
        ("title-kitchen", kitchen),
        ("title-duel", Intent::Open(Screen::DuelLobby)),
        ("title-arena", Intent::Open(Screen::Arena)),
        ("title-festival", Intent::Gather(Occasion::Festival)),
    ];
    for (row, (label, intent)) in events.into_iter().enumerate() {
        menu.button(
            canvas.area(490.0, 358.0 + 66.0 * row as f32, 300.0, 56.0),
            &canvas.text.get(label),
            intent,
        );
    }
    if saves.latest.is_some() {
        menu.button(
            canvas.area(490.0, 300.0, 300.0, 48.0),
            &canvas.text.get("festival-resume"),
            FestivalIntent::Resume,
        );
    }
    let others = [
        ("title-replays", Intent::Open(Screen::Replays)),
        ("title-workshop", Intent::Open(Screen::Workshop(Some(Game::Kitchen)))),
        ("title-quit", Intent::Quit),
    ];
    for (column, (label, intent)) in others.into_iter().enumerate() {
        menu.button(
            canvas.area(455.0 + 126.0 * column as f32, 622.0, 118.0, 38.0),
            &canvas.text.get(label),
            intent,
        );
    }
    if let Some(fault) = saves.faults.first() {
        canvas.notice(
            &canvas.text.format("festival-unreadable", [("fault", fault.to_string().into())]),
            canvas.area(140.0, 6.0, 1000.0, 56.0),
        );
    }
    menu.finish();
    let confirm = [Prompt::Key(Hand::Left, Button::Confirm), Prompt::Pad(Button::Confirm)];
    canvas.prompt_row(&[(&confirm, "prompt-choose")], palette::INK, canvas.at(640.0, 692.0));
}

/// A chef of each team, tossing one of the dearest dishes.
fn draw_cast(canvas: &Canvas) {
    let book = &canvas.content.cookbook;
    let mut dishes: Vec<_> = book.dishes().collect();
    dishes.sort_by_key(|&dish| book.food(dish).dish.map(|terms| -terms.score));
    let chefs = TeamId::all().filter_map(|team| team.chefs().next());
    for ((chef, x), &dish) in chefs.zip([225.0, 385.0, 895.0, 1055.0]).zip(dishes.iter().cycle()) {
        let beat = canvas.wave(3.0, x).abs();
        canvas.picture(Art::new("effect/shadow", 110).with_height(30), canvas.at(x, 664.0));
        canvas.chef(chef, 156, canvas.at(x, 592.0 - 6.0 * beat));
        canvas.food(dish, 76, canvas.at(x, 474.0 - 100.0 * beat));
    }
}
