//! The lobby on a phone: your own seat, the game, and being ready.

use super::{
    Guest, join,
    parts::{Part, button, icon, picture},
};
use crate::{
    content::Keyword,
    seats::SeatId,
    session::{
        Intent, Modal,
        modes::{
            duel_lobby::SetupIntent,
            lobby::{Gathering, SeatIntent, Sitter},
            phones::PhoneIntent,
            together::{FeastIntent, RoadIntent},
        },
        play::{DUELLISTS, Person},
    },
    sim::duel::Player,
    ui::{lobby::obstacle, together::seed_name},
    view::{Art, Pose, palette},
};

pub(super) fn page(guest: Guest, (seat, person): (SeatId, Person)) -> Part {
    let (Guest { stage, text, seating, .. }, number) = (guest, person.number);
    let leave = Part::new("square").called(text.get("phone-leave")).with([icon("icon/pencil")]);
    let bar = guest.name_bar().with([leave.tap(PhoneIntent::Leave)]);
    let obstacle = obstacle(text, &stage.lobby, &stage.setup.live.content);
    if person.is_ready {
        let awaited = seating.people().filter(|(_, other)| !other.is_ready && !other.is_guest);
        let news = match text.series(awaited.map(|(_, other)| text.person_name(other))) {
            Some(names) => text.format("phone-waiting-for", [("names", names.into())]),
            None if **stage.modal != Modal::None => text.get("phone-waiting-for-host"),
            None => String::new(),
        };
        let shown = vec![
            guest.own_figure(Pose::Cheer),
            Part::words("heading", text.title("game", stage.lobby.gathering.name())),
            Part::words("text", obstacle.unwrap_or(news)),
        ];
        return guest.menu(bar, shown, vec![button(text.get("phone-unready"), Intent::Ready)]);
    }
    let portrait = join::portrait(guest, person.character, Pose::Front, |way| {
        SeatIntent::Character(number, way)
    });
    let mut choices = dials(guest, seat, Sitter::Person(number));
    choices.push(button(text.get("phone-ready"), Intent::Ready).marked("gold", true));
    guest.menu(
        bar,
        [portrait].into_iter().chain(obstacle.map(|why| Part::words("text", why))).collect(),
        choices,
    )
}

fn dials(guest: Guest, seat: SeatId, sitter: Sitter) -> Vec<Part> {
    let (text, lobby, setup) = (guest.text, &guest.stage.lobby, &guest.stage.setup);
    let (content, gathering, team) = (&setup.live.content, lobby.gathering, seat.team());
    let emblem = icon(palette::team(team).emblem);
    let teams = guest.dial(Some(emblem), text.team_name(team), |way| SeatIntent::Team(sitter, way));
    let mut dials = if gathering.is_cooperative() { Vec::new() } else { vec![teams] };
    if gathering.has_kitchen() {
        let talent = lobby.talents[seat.index()];
        let (sign, name) = (picture(&Art::talent(talent, 0)), text.title("talent", talent.name()));
        dials.push(guest.dial(Some(sign), name, |way| SeatIntent::Talent(sitter, way)));
    }
    let side = Player::BOTH.into_iter().find(|player| DUELLISTS[player.index()] == team);
    if let Some(player) = side.filter(|_| gathering == Gathering::Duel) {
        let name = guest.deck_name(
            &setup.duel.decks[player.index()],
            setup.duel.list(player, content, &setup.decks).name,
        );
        dials.push(
            guest.dial(Some(icon("icon/cards")), name, |way| SetupIntent::TurnDeck(player, way)),
        );
    }
    dials.push(guest.dial(
        Some(icon("icon/dice")),
        text.title("game", gathering.name()),
        Intent::TurnGame,
    ));
    if gathering == Gathering::Kitchen {
        dials.push(guest.dial(
            Some(icon("icon/house")),
            text.title("map", &lobby.map_in(content).id),
            Intent::TurnMap,
        ));
    } else if gathering == Gathering::Road {
        dials.push(guest.dial(
            Some(icon("icon/star")),
            setup.together.party_name(text),
            RoadIntent::TurnParty,
        ));
    } else if gathering == Gathering::Feast {
        dials.push(guest.dial(
            Some(icon("icon/calendar")),
            seed_name(text, lobby),
            FeastIntent::TurnDaily,
        ));
    } else if gathering == Gathering::Festival {
        let (minutes, events) = content.festival.length(lobby.minutes);
        let length = text
            .format("festival-length", [("minutes", minutes.into()), ("events", events.into())]);
        dials.push(guest.dial(Some(icon("icon/clock")), length, Intent::TurnMinutes));
    }
    dials
}
