//! The Festival's board on a phone: picking or pleading, a deck, and going on.

use super::{
    Guest,
    parts::{Part, button, coloured, icon, in_colours_of, pill},
};
use crate::{
    content::Keyword,
    seats::SeatId,
    session::{
        modes::festival::{FestivalIntent, LiveFestival},
        play::Person,
    },
    sim::festival::Next,
    ui::festival::{self, about_text, crowned_text, stake_text},
    view::{Pose, palette},
};

pub(super) fn page(
    guest: Guest,
    festival: &LiveFestival,
    (seat, person): (SeatId, Person),
) -> Part {
    let (text, setup, team) = (guest.text, &guest.stage.setup, seat.team());
    let content = &setup.live.content;
    let standings =
        Part::new("row").with(festival.order().into_iter().map(|team| {
            in_colours_of(team, pill(palette::team(team).emblem, festival.laurels(team)))
        }));
    let go_on = |id: &str| button(text.get(id), FestivalIntent::GoOn).marked("gold", true);
    let (shown, choices) = match festival.next() {
        Next::Pick(picker) => {
            let offers = festival.offers.iter().enumerate().map(|(index, event)| {
                let title = [
                    icon(festival::icon(event.kind)),
                    Part::words("label", text.title("event", &event.id)),
                ];
                let band =
                    coloured(Part::new("band"), festival::colour(event.kind), palette::MARBLE);
                Part::new("offer fit")
                    .marked("chosen", festival.pleas.get(&person.number) == Some(&index))
                    .with([band.with(title), Part::words("text", about_text(text, content, event))])
                    .tap(FestivalIntent::Pick(index))
            });
            let who = text.people_names(picker, guest.seating).unwrap_or(text.team_name(picker));
            let call = if picker == team {
                text.get("phone-your-pick")
            } else {
                text.format("phone-plead", [("who", who.into())])
            };
            (vec![standings, Part::words("heading", call)], offers.collect())
        }
        Next::Crowning => {
            let pose =
                if festival.ranking().contains(&(1, team)) { Pose::Cheer } else { Pose::Front };
            let hail = Part::words("heading", crowned_text(text, festival));
            (vec![standings, guest.own_figure(pose), hail], vec![go_on("festival-again")])
        }
        next => {
            let round = festival.round();
            let shown = vec![
                standings,
                icon(festival::icon(round.event.kind)),
                Part::words("heading", text.title("event", &round.event.id)),
                Part::words("text", about_text(text, content, &round.event)),
                Part::words("note", text.title("rules", round.event.kind.name())),
                Part::words("note", stake_text(text, round)),
            ];
            let duels =
                matches!(next, Next::Duel(pairing) if pairing.teams().contains(&Some(team)));
            let deck = duels.then(|| {
                let choice = festival.deck_choice(Some(team), content, &setup.decks);
                let name =
                    guest.deck_name(&choice, festival.deck(Some(team), content, &setup.decks).name);
                guest
                    .dial(Some(icon("icon/cards")), name, |way| FestivalIntent::TurnDeck(team, way))
            });
            (shown, deck.into_iter().chain([go_on("festival-begin")]).collect())
        }
    };
    guest.menu(guest.name_bar(), shown, choices).marked("picking", !festival.offers.is_empty())
}
