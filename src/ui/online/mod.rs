//! The screens of play between machines.

mod guests;
mod join;
mod menu;
mod status;

use bevy::{
    ecs::system::SystemParam,
    prelude::{App, Res},
};
use bevy_egui::egui::{Color32, Rect};

use super::kit::{Canvas, Layout, Menu, Size, face, legible};
use crate::{
    content::Text,
    net::{BadInvitation, Relay},
    session::{
        Intent,
        modes::online::{
            Host, Machine, Machines, Trouble, Visit,
            protocol::{Farewell, version},
        },
        play::Seating,
    },
    view::palette::{DEEP_LAUREL, DEEP_RED, GOLD, INK, MARBLE},
};

const WIDTH: Size = Size::fixed(900.0);
/// Round trips, in milliseconds, up to which play feels good, and fair.
const GOOD_DELAY: u16 = 100;
const FAIR_DELAY: u16 = 220;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((guests::plugin, join::plugin, menu::plugin, status::plugin));
}

/// Whether this machine is a host or a guest, and who else there is.
#[derive(SystemParam)]
pub(super) struct Online<'w> {
    host: Option<Res<'w, Host>>,
    visit: Option<Res<'w, Visit>>,
    pub machines: Res<'w, Machines>,
}

impl Online<'_> {
    pub fn is_on(&self) -> bool {
        self.host.is_some() || self.visit.is_some()
    }
}

/// A machine's delay, with a fill and an ink for it.
pub(super) fn delay(text: &Text, machine: &Machine) -> (String, Color32, Color32) {
    let Some(delay) = machine.delay else { return (text.get("online-cut-off"), DEEP_RED, MARBLE) };
    let words = text.format("online-delay", [("milliseconds", delay.into())]);
    match delay {
        ..=GOOD_DELAY => (words, DEEP_LAUREL, MARBLE),
        _ if delay <= FAIR_DELAY => (words, GOLD, INK),
        _ => (words, DEEP_RED, MARBLE),
    }
}

/// Its people's names, or else its own.
fn machine_name(text: &Text, machine: &Machine, seating: &Seating) -> String {
    let people = machine.people.iter().filter_map(|&number| seating.numbered(number));
    let own = || {
        if machine.name.is_empty() { text.get("online-watcher") } else { machine.name.to_string() }
    };
    text.series(people.map(|(_, person)| text.person_name(person))).unwrap_or_else(own)
}

fn relay_text(text: &Text, relay: &Relay) -> String {
    match relay {
        Relay::Public => text.get("online-relay-public"),
        Relay::None => text.get("online-relay-none"),
        Relay::At(url) => text.format("online-relay-own", [("url", url.to_string().into())]),
    }
}

fn trouble_text(text: &Text, trouble: &Trouble) -> String {
    let with_cause = |id: &str, cause: &str| text.format(id, [("cause", legible(cause).into())]);
    text.get(match trouble {
        Trouble::Invitation(BadInvitation::Missing) => "online-no-invitation",
        Trouble::Invitation(BadInvitation::Damaged) => "online-bad-invitation",
        Trouble::Relay => "online-bad-relay",
        Trouble::Network(cause) => return with_cause("online-no-network", cause),
        Trouble::Content(cause) => return with_cause("online-bad-content", cause),
        Trouble::Unanswered => "online-unanswered",
        Trouble::Version(theirs) => {
            return text.format(
                "online-host-version",
                [("theirs", theirs.as_str().into()), ("own", version().into())],
            );
        }
        Trouble::Farewell(Farewell::WrongSecret) => "online-old-invitation",
        Trouble::Farewell(Farewell::Removed) => "online-removed",
        Trouble::Farewell(Farewell::Full) => "online-full",
        Trouble::Farewell(Farewell::Closed) => "online-closed",
        Trouble::Farewell(Farewell::TooMuchContent) => "online-too-much",
        Trouble::Nonsense => "online-nonsense",
    })
}

/// Draws a page with a heading, a way `back` and any `trouble`. Returns the room on its panel.
fn page(
    canvas: &Canvas,
    menu: &mut Menu,
    heading: &str,
    back: Intent,
    trouble: Option<&Trouble>,
) -> Rect {
    let page = canvas.page();
    menu.heading(page.header, heading, back);
    match trouble {
        Some(trouble) => {
            canvas.notice(&trouble_text(canvas.text, trouble), page.footer.narrowed(WIDTH))
        }
        None => canvas.menu_prompts(page.footer.center()),
    }
    let panel = page.body.narrowed(WIDTH);
    canvas.panel(panel, MARBLE);
    face(panel).padded()
}
