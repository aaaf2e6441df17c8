//! Phones on the big screen: the lobby's code, and the sheet on which the host runs the door.

use bevy::prelude::{App, Entity, Has, IntoScheduleConfigs, Query, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, vec2},
};

use super::{
    UiLayer,
    kit::{
        Canvas, CanvasParam, Focus, Layout, Menu, Size, TextStyle, band_controls, face, side_in,
    },
};
use crate::{
    input::{Awake, Device},
    seats::TeamId,
    session::{
        Intent, Modal,
        modes::phones::{HostIntent, Phone, PhoneHost, Trouble},
        play::Seating,
    },
    view::{
        Pose,
        palette::{self, DEEP_RED, GOLD, INK, QUIET},
    },
};

const WIDTH: Size = Size::fixed(1080.0);
const HEIGHT: Size = Size::fixed(620.0);
const ROW: Size = Size::between(22.0, 56.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Sheet).run_if(in_state(Modal::Phones)),
    );
}

/// The button that lets phones in, which then shows their code.
pub(super) fn draw_tile(canvas: &Canvas, menu: &mut Menu, host: &PhoneHost, rect: Rect) {
    let inside = menu.widget(rect, Intent::Cover(Modal::Phones)).shrink(6.0);
    let Some(url) = host.url() else {
        let [picture, label] = inside.rows(Size::NO_GAP, [Size::FILL, Size::between(40.0, 48.0)]);
        canvas.icon_in("icon/phone", picture.shrink(4.0));
        canvas.paragraph(&canvas.text.get("phones-use"), TextStyle::LARGE.tight(), label);
        return;
    };
    canvas.qr_code(url, inside);
    let id = if host.has_waited_long() { "phones-stuck" } else { "phones-scan" };
    canvas.tag(&canvas.text.get(id), GOLD, INK, |size| {
        Rect::from_center_size(rect.center_top() - vec2(0.0, 4.0), size)
    });
}

fn draw(
    mut canvas_param: CanvasParam,
    (host, seating): (Res<PhoneHost>, Res<Seating>),
    phones: Query<(Entity, &Phone, Has<Awake>)>,
    mut focus: ResMut<Focus>,
) {
    let canvas = canvas_param.canvas().for_menu();
    let (text, close) = (canvas.text, Intent::Cover(Modal::None));
    let [band, inside] =
        canvas.titled_card(canvas.sheet(WIDTH, HEIGHT), &text.get("phones-heading"));
    canvas.icon_in("icon/phone", band_controls(band).flanked()[0]);
    let [above, address, row] =
        inside.rows(Size::SMALL_GAP, [Size::FILL, Size::LINE, Size::LARGE_BUTTON]);
    let [code, beside] = above.after_square(Size::WIDE_GAP);
    match host.url() {
        Some(url) => {
            canvas.qr_code(url, code);
            let network =
                host.network().map(|network| network.name.clone()).filter(|name| !name.is_empty());
            let line = text.list("list-dots", [url.to_owned()].into_iter().chain(network));
            canvas.label(&line, TextStyle::SMALL.coloured(QUIET).left(), address);
        }
        None => {
            canvas.well(code, palette::WELL);
            canvas.icon_in("icon/alert", code.scale_from_center(0.4));
        }
    }

    let mut menu = Menu::new(&canvas, &mut focus, close).on_top().with_back(close);
    let mut phones: Vec<_> = phones.iter().collect();
    phones.sort_by_key(|(_, phone, _)| phone.arrived_at);
    let (news, colour) = match &host.trouble {
        Some(Trouble::NoNetwork) => (text.get("phones-no-network"), DEEP_RED),
        Some(Trouble::System(error)) => {
            (text.format("phones-failed", [("error", error.to_string().into())]), DEEP_RED)
        }
        None => (text.get("phones-how"), INK),
    };
    let [top, rest] = beside.rows(Size::GAP, [Size::between(56.0, 96.0), Size::FILL]);
    canvas.paragraph(&news, TextStyle::NAME.coloured(colour).left().tight(), top);
    canvas.well(rest, palette::WELL);
    if host.has_waited_long() {
        canvas.paragraph(&text.get("phones-help"), TextStyle::BODY.left().tight(), rest.padded());
    } else if phones.is_empty() {
        canvas.paragraph(
            &text.get("phones-nobody"),
            TextStyle::LARGE.coloured(QUIET),
            rest.padded(),
        );
    }
    let rows = rest.shrink(6.0).equal_rows(Size::SMALL_GAP, ROW, phones.len().div_ceil(2));
    let cells = rows.into_iter().flat_map(|row| row.columns(Size::WIDE_GAP, [Size::FILL; 2]));
    for ((entity, phone, is_awake), cell) in phones.into_iter().zip(cells) {
        let team = seating.owner(Device::Phone(entity)).map_or(TeamId(0), |(seat, _)| seat.team());
        let [figure, rest] = cell.after_square(Size::SMALL_GAP);
        let [name, remove] = rest.columns(Size::SMALL_GAP, [Size::FILL, Size::between(76.0, 96.0)]);
        let pose = if is_awake { Pose::Front } else { Pose::Stunned };
        canvas.figure(Some(phone.character), pose, team, side_in(figure), figure.center());
        let label = match (text.phone_name(phone), is_awake, phone.is_in) {
            (name, false, _) => text.format("phones-asleep", [("name", name.into())]),
            (name, _, false) => text.format("phones-joining", [("name", name.into())]),
            (name, ..) => name,
        };
        canvas.paragraph(&label, TextStyle::BODY.left().tight(), face(name));
        menu.button(
            remove.shortened(Size::SMALL_BUTTON),
            &text.get("phones-remove"),
            HostIntent::Remove(entity),
        );
    }

    let may_turn = host.networks.len() > 1 || host.trouble.is_some();
    let buttons = [
        may_turn.then_some(("phones-next-network", HostIntent::NextNetwork.into())),
        host.url().map(|_| ("phones-change-code", HostIntent::ChangeCode.into())),
        Some(("phones-stop", HostIntent::Stop.into())),
        Some(("prompt-done", close)),
    ];
    let buttons: Vec<_> = buttons.into_iter().flatten().collect();
    menu.buttons(row.equal_columns(Size::GAP, Size::FILL, buttons.len()), buttons);
    menu.finish();
}
