//! The lobby: who sits where, and what they will play.

mod command;
mod seats;
mod settings;

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, vec2},
};

use super::{
    UiLayer, descriptions,
    kit::{Canvas, CanvasParam, Focus, Layout, Menu, Prompt, Size, TextStyle},
};
use crate::{
    content::Misfit,
    input::{Button, Device, Hand},
    seats::{TEAMS, TeamId},
    session::{
        Intent, LiveContent, Screen,
        modes::lobby::{Gathering, SeatedLobby},
        play::Seating,
    },
    view::palette,
};

const TEAMS_WIDTH: Size = Size::between(576.0, 824.0);
const SETTINGS_WIDTH: Size = Size::between(240.0, 380.0);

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
    let (canvas, seating) = (canvas_param.canvas().for_menu(), &*lobby.seating);
    let (page, sidebar) = canvas.page().with_sidebar(TEAMS_WIDTH, SETTINGS_WIDTH);
    let explanation = focus.latest.and_then(|intent| explanation(&canvas, intent, &lobby));

    let go = if seating.people().next().is_some() { Intent::Ready } else { Intent::Join };
    let mut menu = Menu::new(&canvas, &mut focus, go)
        .with_back(Intent::Leave)
        .with_cursors(seating.people().map(|(_, person)| person.number));
    let heading = menu.back_arrow(page.header, Intent::Open(Screen::Title));
    if let Some(text) = explanation {
        let room =
            heading.with_max_x(page.header.right()).expand2(vec2(0.0, canvas.adapt(Size::GAP)));
        canvas.paragraph(&text, TextStyle::BODY.coloured(palette::LABEL).tight(), room);
    } else {
        let id = match lobby.gathering {
            Gathering::Kitchen => "lobby-heading",
            Gathering::Spectacle => "arena-heading",
            Gathering::Festival => "festival-heading",
        };
        canvas.label(&canvas.text.get(id), TextStyle::HEADING, heading);
    }
    let gap = Size::fixed(canvas.adapt(Size::GAP));
    for (team, column) in TeamId::all().zip(page.body.equal_columns(gap, Size::FILL, TEAMS)) {
        seats::draw_pair(&canvas, &mut menu, team, &lobby, column);
    }
    settings::draw(&canvas, &mut menu, &lobby, &lobby.setup(seating, &live.content), sidebar.panel);
    let label = match lobby.misfit(seating, &live.content) {
        Some(Misfit::Teams(count)) => {
            canvas.text.format("lobby-too-many-teams", [("count", count.into())])
        }
        Some(Misfit::Chefs(count)) => {
            canvas.text.format("lobby-too-many-chefs", [("count", count.into())])
        }
        None if lobby.next_screen(seating, &live.content).is_some() => go_label(&canvas, seating),
        None => canvas.text.get("festival-needs-teams"),
    };
    menu.button(sidebar.button, &label, go);
    menu.finish();
    draw_prompts(&canvas, seating, page.footer);
}

/// What the setting under the cursor means, if its button does not say it all.
fn explanation(canvas: &Canvas, intent: Intent, lobby: &SeatedLobby) -> Option<String> {
    match intent {
        Intent::CycleTalent(chef) => {
            Some(descriptions::talent(canvas.content, lobby.preset(), lobby.talents[chef.index()]))
        }
        Intent::ToggleHouseRules => Some(canvas.text.get("lobby-house-rules-help")),
        Intent::CycleTeam(_) | Intent::CycleSides => Some(canvas.text.get("lobby-sides-help")),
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

fn draw_prompts(canvas: &Canvas, seating: &Seating, footer: Rect) {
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
    canvas.prompt_row(&row, palette::LABEL, footer.center());
}
