//! The lobby: who sits where, and on which map.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, vec2},
};

use super::{
    Layer,
    kit::{Canvas, Easel, Focus, Menu, Prompt, Type},
    kitchen::clock_text,
    map_picture,
};
use crate::{
    bots::BotLevel,
    content::Map,
    input::{Button, Device, Hand},
    session::{Intent, Lobby, Person, Screen, Seat, Seating},
    sim::kitchen::{ChefId, TeamId},
    view::palette::{self, INK, QUIET},
};

const SEAT_HEIGHT: f32 = 238.0;
const MENU_ICONS: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Layer::Screen).run_if(in_state(Screen::Lobby)),
    );
}

fn draw(mut easel: Easel, lobby: Res<Lobby>, mut focus: ResMut<Focus>) {
    let canvas = easel.canvas();
    let seating = &lobby.seating;
    let go = if seating.people().next().is_some() { Intent::Ready } else { Intent::Join };
    let mut menu = Menu::new(&canvas, &mut focus, go)
        .with_back(Intent::Leave)
        .with_cursors(seating.people().map(|(_, person)| person.number));

    canvas.say(
        "lobby-heading",
        Type::new(42.0, palette::GOLD).outlined().within(640.0),
        canvas.at(440.0, 52.0),
    );
    menu.arrow(canvas.area(28.0, 28.0, 56.0, 48.0), -1, Intent::Open(Screen::Title));
    for team in TeamId::all() {
        let column = canvas.area(28.0 + 208.0 * team.index() as f32, 102.0, 196.0, 540.0);
        draw_team(&canvas, &mut menu, team, seating, column);
    }
    draw_map(
        &canvas,
        &mut menu,
        canvas.content.map_or_default(&lobby.map),
        canvas.area(872.0, 28.0, 380.0, 520.0),
    );
    menu.button(canvas.area(872.0, 570.0, 380.0, 72.0), &go_label(&canvas, seating), go);
    menu.finish();
    draw_prompts(&canvas, seating);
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
    join.push(Prompt::Pad(Button::Grab));
    let [confirm, back] = [Button::Confirm, Button::Back]
        .map(|button| [Prompt::Key(Hand::Left, button), Prompt::Pad(button)]);
    let row: [(&[Prompt], &str); 3] =
        [(&join, "prompt-join"), (&confirm, "prompt-choose"), (&back, "prompt-leave")];
    canvas.prompt_row(&row, palette::LABEL, canvas.at(640.0, 684.0));
}

fn draw_team(canvas: &Canvas, menu: &mut Menu, team: TeamId, seating: &Seating, column: Rect) {
    let style = palette::team(team);
    let band = canvas.banded_panel(column, 54.0, style.colour);
    canvas.painter.circle(band.left_center() + vec2(32.0, 0.0), 20.0, palette::MARBLE, (2.0, INK));
    canvas.icon(style.emblem, 28, band.left_center() + vec2(32.0, 0.0));
    let name = canvas.text.title("team", style.name);
    canvas.write(
        &name,
        Type::new(23.0, style.contrast).left().within(124.0),
        band.left_center() + vec2(62.0, 0.0),
    );
    for (row, chef) in team.chefs().enumerate() {
        let corner = band.left_bottom() + vec2(0.0, row as f32 * SEAT_HEIGHT);
        let rect = Rect::from_min_size(corner, vec2(column.width(), SEAT_HEIGHT));
        if row > 0 {
            canvas.painter.hline(
                rect.shrink(14.0).x_range(),
                rect.top() + 2.0,
                (2.0, palette::MARBLE_SHADE),
            );
        }
        draw_seat(canvas, menu, chef, seating[chef], rect);
    }
}

fn draw_seat(canvas: &Canvas, menu: &mut Menu, chef: ChefId, seat: Seat, rect: Rect) {
    let portrait = rect.center_top() + vec2(0.0, 74.0);
    let slot = |row: f32| {
        Rect::from_min_size(
            rect.min + vec2(20.0, 142.0 + 47.0 * row),
            vec2(rect.width() - 40.0, 38.0),
        )
    };
    let is_person = matches!(seat, Seat::Person(_));
    canvas.painter.circle_filled(
        portrait,
        58.0,
        if is_person { palette::GOLD } else { palette::WELL },
    );
    let label = match seat {
        Seat::Person(person) => {
            canvas.chef(chef, 112, portrait - vec2(0.0, 4.0 * canvas.wave(4.0, 0.0).abs()));
            return draw_person(canvas, person, [slot(0.0), slot(1.0)]);
        }
        Seat::Nobody => {
            canvas.icon("icon/nobody", 72, portrait);
            "seat-nobody"
        }
        Seat::Bot(level) => {
            canvas.chef(chef, 100, portrait);
            canvas.icon("icon/bot", 40, portrait + vec2(48.0, 34.0));
            match level {
                BotLevel::Idle => "seat-idle",
                BotLevel::Random => "seat-random",
                BotLevel::Normal => "seat-normal",
            }
        }
    };
    menu.button(slot(0.0), &canvas.text.get(label), Intent::CycleBot(chef));
    menu.button(slot(1.0), &canvas.text.get("seat-sit"), Intent::Sit(chef));
}

fn draw_person(canvas: &Canvas, person: Person, [upper, lower]: [Rect; 2]) {
    let name = canvas.text.format("player", [("number", person.number.into())]);
    canvas.write(
        &name,
        Type::new(22.0, INK).within(upper.width()),
        upper.center() - vec2(0.0, 6.0),
    );
    let (icon, device) = match person.device {
        Some(Device::Keyboard(Hand::Left)) => ("icon/keyboard", "device-left"),
        Some(Device::Keyboard(Hand::Right)) => ("icon/keyboard", "device-right"),
        Some(Device::Pad(_)) | None => ("icon/gamepad", "device-pad"),
    };
    let row = upper.left_bottom() + vec2(0.0, 4.0);
    canvas.icon(icon, 30, row + vec2(16.0, 0.0));
    canvas.say(
        device,
        Type::new(14.0, QUIET).left().within(upper.width() - 36.0),
        row + vec2(38.0, 0.0),
    );

    let (status, fill) = if person.is_ready {
        ("seat-ready", palette::DEEP_LAUREL)
    } else {
        ("seat-not-ready", QUIET)
    };
    let place = |size| Rect::from_center_size(lower.center() + vec2(0.0, 8.0), size);
    let tag = canvas.tag(&canvas.text.get(status), fill, palette::MARBLE, place);
    if person.is_ready {
        canvas.icon("icon/tick", 28, tag.left_center() - vec2(10.0, 0.0));
    }
}

fn draw_map(canvas: &Canvas, menu: &mut Menu, map: &Map, rect: Rect) {
    let band = canvas.banded_panel(rect, 72.0, palette::PURPLE);
    let name = canvas.text.title("map", &map.id);
    canvas.write(&name, Type::new(26.0, palette::MARBLE).outlined().within(224.0), band.center());
    for way in [-1, 1] {
        let centre = band.center() + vec2(f32::from(way) * 150.0, -2.0);
        menu.arrow(Rect::from_center_size(centre, vec2(50.0, 44.0)), way, Intent::TurnMap(way));
    }
    map_picture::draw(
        canvas,
        map,
        Rect::from_min_size(rect.min + vec2(20.0, 90.0), vec2(340.0, 236.0)),
    );

    let blurb = format!("map-{}-blurb", map.id);
    if canvas.text.contains(&blurb) {
        canvas.say(
            &blurb,
            Type::new(15.0, QUIET).within(340.0).rows(2),
            rect.center_top() + vec2(0.0, 360.0),
        );
    }
    let facts = canvas.text.format(
        "lobby-facts",
        [("length", clock_text(map.pace.match_length).into()), ("dishes", map.menu.len().into())],
    );
    canvas.write(&facts, Type::new(16.0, INK).within(340.0), rect.center_top() + vec2(0.0, 404.0));

    let shown = &map.menu[..map.menu.len().min(MENU_ICONS)];
    let rows: Vec<_> = shown.chunks(MENU_ICONS / 2).collect();
    let side = if shown.len() <= 5 { 60.0 } else { 40.0 };
    for (row, dishes) in rows.iter().enumerate() {
        for (column, &dish) in dishes.iter().enumerate() {
            let from_middle = |index: usize, count: usize| {
                (index as f32 - (count - 1) as f32 / 2.0) * (side + 2.0)
            };
            let offset =
                vec2(from_middle(column, dishes.len()), 464.0 + from_middle(row, rows.len()));
            canvas.food(dish, side as u32, rect.center_top() + offset);
        }
    }
}
