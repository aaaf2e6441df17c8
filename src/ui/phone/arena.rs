//! A phone in the arena: a stick, and one button.

use super::{
    Guest,
    parts::{Part, coloured, icon, key, pill},
};
use crate::{
    input::Button,
    seats::SeatId,
    session::games::{
        classic::{ClassicIntent, ClassicView},
        spectacle::SpectacleView,
    },
    sim::arena::Fate,
    ui::arena::next_step,
    view::{Art, Pose, palette},
};

pub(super) fn spectacle(guest: Guest, view: &SpectacleView, seat: SeatId) -> Option<Part> {
    let (text, runner) = (guest.text, view.seats.iter().position(|&own| own == seat)?);
    let twist = view.spectacle().twist().id.as_ref();
    let (pose, caption) = match (view.shown_fate(runner), twist) {
        _ if view.prelude > 0 => (Pose::Front, text.get("spectacle-ready")),
        (Some((Fate::Died(_), _)), _) => (Pose::Stunned, text.get("classic-died")),
        (Some((Fate::Ignored, _)), _) => (Pose::Front, text.get("phone-ignored")),
        (Some((Fate::FelledHim(_) | Fate::Helped(_), _)), _) => {
            (Pose::Cheer, text.get("classic-won"))
        }
        (Some(_), _) => (Pose::Cheer, text.get("classic-escaped")),
        (None, Some(id)) => (Pose::Scared, text.title("twist", id)),
        (None, None) => (Pose::Scared, text.get("classic-wait")),
    };
    let shove = key(Button::Grab, &Art::new("icon/hand", 0), text.get("spectacle-shove"), true);
    let (pills, sign) = (
        vec![pill("icon/cheer", view.shown_favour(runner))],
        twist.map(|id| Art::new(format!("twist/{id}"), 0)),
    );
    Some(guest.pad(pills, sign, caption, pose, Part::new("keys lone").with([shove])))
}

/// It is for whoever's turn it is, and for any phone if they have no device of their own.
pub(super) fn classic(guest: Guest, view: &ClassicView, seat: SeatId) -> Option<Part> {
    let playing = ClassicView::seat(view.player, guest.seating);
    let person = guest
        .seating
        .person(playing)
        .filter(|person| playing == seat || person.device.is_none())?;
    let confirm = coloured(Part::new("key grab"), palette::GOLD, palette::INK)
        .with([icon("icon/tick"), guest.say("label fit", next_step(view))])
        .tap(ClassicIntent::Confirm);
    let spot = pill("icon/peg", format!("{:.2}; {:.2}", view.marker.x, view.marker.y));
    let keys = Part::new("keys lone").with([confirm]);
    Some(guest.pad(vec![spot], None, guest.text.person_name(person), Pose::Scared, keys))
}
