//! The lobby: who sits where, and what they will play.

mod command;
mod seats;
mod settings;

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::EguiPrimaryContextPass;

use super::{
    UiLayer, descriptions,
    kit::{Canvas, CanvasParam, Focus, Menu, Prompt, TextStyle},
};
use crate::{
    input::{Button, Device, Hand},
    seats::TeamId,
    session::{
        Intent, LiveContent, Screen,
        modes::lobby::{Gathering, SeatedLobby},
        play::Seating,
    },
    view::palette,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(command::plugin).add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::Lobby)),
    );
}

fn draw(
    mut canvas_param: CanvasParam,
    lobby: SeatedLobby,
    live: Res<LiveContent>,
    mut focus: ResMut<Focus>,
) {
    let (canvas, seating) = (canvas_param.canvas(), &*lobby.seating);
    match focus.latest.and_then(|intent| explanation(&canvas, intent, &lobby)) {
        Some(text) => canvas.write(
            &text,
            TextStyle::new(18.0, palette::LABEL).within(730.0).rows(2),
            canvas.at(474.0, 52.0),
        ),
        None => canvas.say(
            match lobby.gathering {
                Gathering::Kitchen => "lobby-heading",
                Gathering::Spectacle => "arena-heading",
                Gathering::Festival => "festival-heading",
            },
            TextStyle::new(42.0, palette::GOLD).outlined().within(640.0),
            canvas.at(440.0, 52.0),
        ),
    };

    let go = if seating.people().next().is_some() { Intent::Ready } else { Intent::Join };
    let mut menu = Menu::new(&canvas, &mut focus, go)
        .with_back(Intent::Leave)
        .with_cursors(seating.people().map(|(_, person)| person.number));
    menu.arrow(canvas.area(28.0, 28.0, 56.0, 48.0), -1, Intent::Open(Screen::Title));
    for team in TeamId::all() {
        seats::draw_team(
            &canvas,
            &mut menu,
            team,
            &lobby,
            canvas.area(28.0 + 208.0 * team.index() as f32, 102.0, 196.0, 540.0),
        );
    }
    settings::draw(
        &canvas,
        &mut menu,
        &lobby,
        &lobby.setup(seating, &live.content),
        canvas.area(872.0, 28.0, 380.0, 528.0),
    );
    let label = if lobby.next_screen(seating).is_some() {
        go_label(&canvas, seating)
    } else {
        canvas.text.get("festival-needs-teams")
    };
    menu.button(canvas.area(872.0, 574.0, 380.0, 68.0), &label, go);
    menu.finish();
    draw_prompts(&canvas, seating);
}

/// What the setting under the cursor means, if its button does not say it all.
fn explanation(canvas: &Canvas, intent: Intent, lobby: &SeatedLobby) -> Option<String> {
    match intent {
        Intent::CycleTalent(chef) => {
            Some(descriptions::talent(canvas.content, lobby.preset(), lobby.talents[chef.index()]))
        }
        Intent::ToggleHouseRules => Some(canvas.text.get("lobby-house-rules-help")),
        Intent::TogglePreset => Some(canvas.text.get("lobby-preset-help")),
        Intent::EditCommand(_) => Some(canvas.text.get("lobby-program-help")),
        _ => None,
    }
}

fn go_label(canvas: &Canvas, seating: &Seating) -> String {
    let people = seating.people().count();
    let ready = seating.people().filter(|(_, person)| person.is_ready).count();
    canvas.text.format("lobby-go", [("people", people.into()), ("ready", ready.into())])
}

fn draw_prompts(canvas: &Canvas, seating: &Seating) {
    let free_hands = [Hand::Left, Hand::Right]
        .into_iter()
        .filter(|&hand| !seating.has_joined(Device::Keyboard(hand)));
    let mut join: Vec<_> = free_hands.map(|hand| Prompt::Key(hand, Button::Grab)).collect();
    let free_pad = canvas.pads.iter().find(|&pad| !seating.has_joined(Device::Pad(pad)));
    join.push(Prompt::Pad(free_pad, Button::Grab));
    let [confirm, back] =
        [Button::Confirm, Button::Back].map(|button| canvas.on_any_device(button));
    let row: [(&[Prompt], &str); 3] =
        [(&join, "prompt-join"), (&confirm, "prompt-choose"), (&back, "prompt-leave")];
    canvas.prompt_row(&row, palette::LABEL, canvas.at(640.0, 684.0));
}
