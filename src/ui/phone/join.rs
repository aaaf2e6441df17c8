//! A phone that has no seat: saying who you are, and waiting for one.

use super::{
    Guest,
    parts::{Part, button, icon},
};
use crate::{
    content::Keyword,
    people::Character,
    phones::Gesture,
    session::{Intent, Screen, modes::phones::PhoneIntent},
    view::Pose,
};

pub(super) fn form(guest: Guest) -> Part {
    let (Guest { text, phone, seating, .. }, own) = (guest, guest.phone.character);
    let is_taken = |character: Character| {
        seating.people().any(|(_, person)| person.character == character && !person.is_unclaimed())
    };
    let turn = |way: i8| {
        PhoneIntent::Become(
            guest.stage.cast.onwards(own, way).find(|&next| !is_taken(next)).unwrap_or(own),
        )
    };
    let faces = guest.stage.cast.iter().map(|&character| {
        Part::new("face")
            .marked("chosen", character == own)
            .marked("idle", is_taken(character))
            .called(text.title("character", character.name()))
            .on(Gesture::Tap, (!is_taken(character)).then_some(PhoneIntent::Become(character)))
            .with([guest.figure(character, Pose::Front)])
    });
    let field = Part::words("field", phone.name.to_string()).called(text.get("seat-name"));
    let refusal =
        if phone.has_taken_name(seating) { text.get("seat-name-taken") } else { String::new() };
    Part::new("page join").with([
        guest.say("heading", "phone-join"),
        Part::new("naming").with([field, icon("icon/pencil"), Part::words("refusal", refusal)]),
        portrait(guest, own, Pose::Front, turn),
        Part::new("faces").marked("crowded", guest.stage.cast.len() > 10).with(faces),
        button(text.get("phone-enter"), PhoneIntent::Enter).marked("gold", true),
    ])
}

/// A character on a card, which its arrows or a swipe turn.
pub(super) fn portrait<I: Into<Intent>>(
    guest: Guest,
    character: Character,
    pose: Pose,
    turn: impl Fn(i8) -> I,
) -> Part {
    let stage = [guest.arrow(-1, turn(-1)), guest.figure(character, pose), guest.arrow(1, turn(1))];
    Part::new("portrait").on(Gesture::Right, Some(turn(-1))).on(Gesture::Left, Some(turn(1))).with(
        [
            Part::new("rays").with(stage),
            Part::words("caption", guest.text.title("character", character.name())),
        ],
    )
}

/// What a phone shows while it has no part in what is going on.
pub(super) fn waiting(guest: Guest) -> Part {
    let Guest { stage, text, seating, .. } = guest;
    let unclaimed =
        seating.people().filter(|(_, person)| person.is_unclaimed() && guest.own.is_none());
    let mut choices: Vec<Part> = unclaimed
        .map(|(_, person)| {
            let label = text.format("phone-claim", [("name", text.person_name(person).into())]);
            button(label, PhoneIntent::Claim(person.number))
        })
        .collect();
    let id = match **stage.screen {
        _ if guest.own.is_some() => "phone-look-up",
        _ if !choices.is_empty() => "phone-who",
        Screen::Lobby => "phone-full",
        _ => "phone-next-game",
    };
    if guest.own.is_none() && choices.is_empty() {
        choices.push(button(text.get("phone-leave"), PhoneIntent::Leave));
    }
    guest.menu(
        guest.name_bar(),
        vec![guest.own_figure(Pose::Front), guest.say("heading", id)],
        choices,
    )
}
