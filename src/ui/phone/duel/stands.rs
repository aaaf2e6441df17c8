//! A watcher's phone: a bet, a rose and a tomato.

use super::side_name;
use crate::{
    input::Button,
    seats::SeatId,
    session::games::duel::DuelView,
    sim::duel::Player,
    ui::phone::{
        Guest,
        parts::{Part, icon, in_colours_of, key},
    },
    view::{Art, Pose, palette},
};

pub(super) fn page(guest: Guest, view: &DuelView, seat: SeatId) -> Option<Part> {
    let (text, audience) = (guest.text, view.audience.as_ref()?);
    let is_betting = audience.takes_bets(view.duel().turn()) && view.verdict().is_none();
    let name = |player: Player| side_name(guest, view, player);
    let bet = audience.bet_of(seat).map(|bet| {
        text.format("phone-bet", [("laurels", bet.laurels.into()), ("name", name(bet.on).into())])
    });
    let shown = vec![
        guest.own_figure(Pose::Cheer),
        guest.say("heading", if is_betting { "stands-bets" } else { "stands-call" }),
        Part::words(
            "text",
            bet.unwrap_or_else(
                || if is_betting { text.get("stands-no-bet") } else { String::new() },
            ),
        ),
    ];
    let sides = Player::BOTH
        .into_iter()
        .zip([Button::Left, Button::Right])
        .filter(|_| is_betting)
        .map(|(player, way)| {
            let label =
                Part::words("label", text.format("phone-bet-on", [("name", name(player).into())]));
            let button = Part::new("button").holding(&[way]);
            match view.team_of(player) {
                Some(team) => in_colours_of(team, button.marked("dyed", true))
                    .with([icon(palette::team(team).emblem), label]),
                None => button.with([icon("icon/bot"), label]),
            }
        });
    let throws = Part::new("throws").with([
        key(Button::Grab, &Art::new("icon/rose", 0), text.get("stands-cheer"), true),
        key(Button::Cook, &Art::new("food/tomato", 0), text.get("stands-heckle"), true),
    ]);
    Some(guest.menu(
        guest.name_bar().with([guest.pause_button()]),
        shown,
        sides.chain([throws]).collect(),
    ))
}
