//! The sheet with the invitation, and the machines that have come by it.

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageReader, MessageWriter, Res, ResMut, Resource, Update, in_state,
};
use bevy_egui::{
    EguiClipboard, EguiPrimaryContextPass,
    egui::{Rect, vec2},
};

use super::{Online, delay, machine_name, relay_text};
use crate::{
    net::Invitation,
    session::{
        Chosen, Intent, Modal, SessionSystems, Typed,
        modes::online::{Host, Machine, OnlineIntent, protocol::version},
        play::Seating,
    },
    ui::{
        UiLayer,
        kit::{Canvas, CanvasParam, Focus, Layout, Menu, Size, TextStyle, band_controls},
    },
    view::{
        Pose,
        palette::{DEEP_RED, GOLD, INK, MARBLE, QUIET, WELL},
    },
};

const WIDTH: Size = Size::fixed(1080.0);
const HOSTS_HEIGHT: Size = Size::fixed(620.0);
const GUESTS_HEIGHT: Size = Size::fixed(470.0);
const ROW: Size = Size::between(16.0, 64.0);
/// The list has room for this many rows, however few machines there are, so that it fills from the top.
const LEAST_ROWS: usize = 4;
const SMALL_BUTTON: Size = Size::between(76.0, 100.0);
/// How much of the invitation is shown. The rest is secret, and a screen may be streamed.
const SHOWN_SIGNS: usize = 24;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Copied>()
        .add_systems(
            Update,
            use_clipboard.after(SessionSystems::Choose).before(SessionSystems::Apply),
        )
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(UiLayer::Sheet).run_if(in_state(Modal::Guests)),
        );
}

/// The invitation that was last put on the clipboard.
#[derive(Resource, Default)]
struct Copied(Option<Invitation>);

fn use_clipboard(
    mut chosen: MessageReader<Chosen>,
    (host, mut clipboard): (Option<Res<Host>>, ResMut<EguiClipboard>),
    mut copied: ResMut<Copied>,
    mut typed: MessageWriter<Typed>,
) {
    for choice in chosen.read() {
        match (choice.intent, host.as_ref().and_then(|host| host.invitation())) {
            (Intent::Online(OnlineIntent::Copy), Some(invitation)) => {
                clipboard.set_text(&invitation.to_string());
                copied.0 = Some(invitation.clone());
            }
            (Intent::Online(OnlineIntent::Paste), _) => {
                _ = typed.write_batch(clipboard.get_text().map(Typed))
            }
            _ => {}
        }
    }
}

fn draw(
    mut canvas_param: CanvasParam,
    (online, seating, copied): (Online, Res<Seating>, Res<Copied>),
    mut focus: ResMut<Focus>,
) {
    let canvas = canvas_param.canvas().for_menu();
    let (text, close) = (canvas.text, Intent::Cover(Modal::None));
    let height = if online.host.is_some() { HOSTS_HEIGHT } else { GUESTS_HEIGHT };
    let [band, inside] =
        canvas.titled_card(canvas.sheet(WIDTH, height), &text.get("online-guests"));
    canvas.icon_in("icon/globe", band_controls(band).flanked()[0]);
    let knocking = online.machines.iter().find(|own| own.is_knocking).and_then(|own| own.entity);
    let home =
        if online.host.is_some() && knocking.is_none() { OnlineIntent::Copy.into() } else { close };
    let mut menu = Menu::new(&canvas, &mut focus, home).on_top().with_back(close);
    let top = if online.host.is_some() { Size::between(104.0, 150.0) } else { Size::NO_GAP };
    let [top, list, row] = inside.rows(Size::GAP, [top, Size::FILL, Size::LARGE_BUTTON]);
    let mut buttons = vec![("online-leave", OnlineIntent::Stop.into()), ("prompt-done", close)];
    if let Some(host) = &online.host {
        draw_invitation(
            &canvas,
            &mut menu,
            host,
            copied.0.is_some() && copied.0.as_ref() == host.invitation(),
            top,
        );
        buttons.splice(
            ..1,
            [
                ("online-new-invitation", OnlineIntent::ChangeInvitation.into()),
                ("online-stop", OnlineIntent::Stop.into()),
            ],
        );
    }
    canvas.well(list, WELL);
    if online.machines.is_empty() {
        canvas.paragraph(
            &text.get("online-nobody"),
            TextStyle::LARGE.coloured(QUIET),
            list.padded(),
        );
    }
    let across = if online.machines.len() > LEAST_ROWS { 2 } else { 1 };
    let down = online.machines.len().div_ceil(across).max(LEAST_ROWS);
    let rows = list.shrink(8.0).equal_rows(Size::SMALL_GAP, ROW, down);
    let cells = rows.into_iter().flat_map(|row| row.equal_columns(Size::GAP, Size::FILL, across));
    for (machine, cell) in online.machines.iter().zip(cells) {
        draw_machine(&canvas, &mut menu, machine, &seating, cell);
    }
    menu.buttons(row.equal_columns(Size::GAP, Size::FILL, buttons.len()), buttons);
    menu.finish();
}

fn draw_invitation(canvas: &Canvas, menu: &mut Menu, host: &Host, is_copied: bool, rect: Rect) {
    let (text, [how, row, note]) = (
        canvas.text,
        rect.rows(Size::SMALL_GAP, [Size::between(24.0, 34.0), Size::BUTTON, Size::FILL]),
    );
    canvas.label(
        &text.get(if is_copied { "online-copied" } else { "online-how" }),
        TextStyle::NAME.left(),
        how,
    );
    let [field, copy] = row.columns(Size::GAP, [Size::FILL, Size::MAIN_BUTTON_WIDTH]);
    canvas.well(field, WELL);
    let shown = host.invitation().map_or_else(
        || text.get("online-opening"),
        |own| format!("{:.SHOWN_SIGNS$}…", own.to_string()),
    );
    canvas.label(&shown, TextStyle::LARGE.coloured(INK), field.shrink2(vec2(12.0, 2.0)));
    menu.button(copy, &text.get("online-copy"), OnlineIntent::Copy);
    let (words, colour) = match &host.other_version {
        Some(theirs) => (
            text.format(
                "online-guest-version",
                [("theirs", theirs.as_str().into()), ("own", version().into())],
            ),
            DEEP_RED,
        ),
        None if host.lacks_relay() => (text.get("online-relay-silent"), DEEP_RED),
        None => (relay_text(text, &host.relay), QUIET),
    };
    canvas.paragraph(&words, TextStyle::SMALL.coloured(colour).left().tight(), note);
}

fn draw_machine(
    canvas: &Canvas,
    menu: &mut Menu,
    machine: &Machine,
    seating: &Seating,
    rect: Rect,
) {
    canvas.well(rect, if machine.is_knocking { GOLD } else { MARBLE });
    let [picture, rest] = rect.shrink2(vec2(8.0, 2.0)).after_square(Size::SMALL_GAP);
    match machine.people.first().and_then(|&number| seating.numbered(number)) {
        Some((seat, _)) => canvas.portrait(seat, seating, Pose::Front, picture),
        None => canvas.icon_in(
            if machine.is_knocking { "icon/house" } else { "icon/globe" },
            picture.scale_from_center(0.8),
        ),
    }
    let (text, [name, middle, last]) =
        (canvas.text, rest.columns(Size::SMALL_GAP, [Size::FILL, SMALL_BUTTON, SMALL_BUTTON]));
    let who = machine_name(text, machine, seating);
    let label = match machine {
        Machine { is_knocking: true, .. } => text.format("online-knock", [("name", who.into())]),
        Machine { is_relayed: true, .. } => {
            text.list("list-dots", [who, text.get("online-relayed")])
        }
        _ => who,
    };
    canvas.paragraph(&label, TextStyle::BODY.left().tight(), name);
    let [middle, last] = [middle, last].map(|place| place.shortened(Size::SMALL_BUTTON));
    match machine.entity.filter(|_| machine.is_knocking) {
        Some(entity) => menu.button(middle, &text.get("online-admit"), OnlineIntent::Admit(entity)),
        None => {
            let (delay, fill, ink) = delay(text, machine);
            canvas.tag(&delay, fill, ink, |size| Rect::from_center_size(middle.center(), size));
        }
    }
    if let Some(entity) = machine.entity {
        menu.button(last, &text.get("phones-remove"), OnlineIntent::Remove(entity));
    }
}
