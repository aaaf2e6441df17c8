//! A duellist's phone. It is made from the side's own hand and from what lies on the table, and from nothing else.

mod aiming;
mod cards;
mod stands;
mod table;

pub(super) use aiming::Previews;

use super::{
    Guest, menus,
    parts::{Part, button, icon, pill},
};
use crate::{
    content::duel::Wording,
    input::Button,
    seats::SeatId,
    session::{
        games::duel::{DuelView, Handheld, Inspectable, PendingMove, TableIntent},
        modes::phones::Choice,
    },
    sim::duel::{Action, Duel, DuelPhase, Player, Side},
    view::Pose,
};

/// What every part of a duellist's phone is made from.
#[derive(Clone, Copy)]
struct Duellist<'a> {
    guest: Guest<'a>,
    view: &'a DuelView,
    player: Player,
    duel: &'a Duel,
    wording: Wording<'a>,
    handheld: Handheld,
    /// Whether cards can be played and spells cast.
    is_in_turn: bool,
}

impl<'a> Duellist<'a> {
    fn side(self) -> &'a Side {
        self.duel.side(self.player)
    }

    /// A move, which means what it does only until the side has moved again.
    fn choice(self, intent: TableIntent) -> Choice {
        Choice { intent: intent.into(), moment: self.handheld.moment }
    }

    fn act(self, id: &str, action: Action) -> Part {
        button(self.guest.text.get(id), self.choice(TableIntent::Act(action)))
    }
}

pub(super) fn page(
    guest: Guest,
    view: &DuelView,
    seat: SeatId,
    previews: &mut Previews,
) -> Option<Part> {
    let text = guest.text;
    let Some(player) = view.side_of(seat) else { return stands::page(guest, view, seat) };
    if let Some(verdict) = view.verdict() {
        let (pose, heading) = match verdict.winner() {
            None => (Pose::Front, text.get("verdict-draw")),
            Some(winner) if winner == player => (Pose::Cheer, text.get("verdict-you-win")),
            Some(winner) => (
                Pose::Stunned,
                text.format("verdict-wins", [("name", side_name(guest, view, winner).into())]),
            ),
        };
        let shown = vec![guest.own_figure(pose), Part::words("heading", heading)];
        return Some(guest.menu(guest.name_bar(), shown, menus::buttons(guest)));
    }
    if view.curtain() == Some(player) {
        let lift = button(text.get("curtain-lift"), TableIntent::LiftCurtain).marked("gold", true);
        return Some(guest.menu(
            guest.name_bar(),
            vec![guest.own_figure(Pose::Front), guest.say("heading", "turn-yours")],
            vec![lift],
        ));
    }

    let (duel, may_move) = (view.seen_by(player)?, view.is_phones_move(player));
    let is_in_turn = may_move && duel.stage() == DuelPhase::Turn(player);
    let (wording, handheld) =
        (Wording { text, set: duel.set() }, view.handheld(guest.device, player));
    let own = Duellist { guest, view, player, duel, wording, handheld, is_in_turn };
    let focus = match (handheld.reach, handheld.looking_at) {
        (PendingMove::Holding { source, x }, _) => Some(aiming::choices(own, source, x, previews)),
        (_, Some(Inspectable::Piece(piece))) => table::piece(own, piece),
        (_, Some(Inspectable::Side(_))) => Some(table::rival(own, previews.threats(own))),
        (_, Some(Inspectable::Place)) => {
            duel.place().map(|place| table::lone_card(own, place, None))
        }
        _ => None,
    };
    let hand = cards::hand(own, focus.is_none());
    let focus = focus.unwrap_or_else(|| cards::large(own));
    Some(Part::new("page duel").with([
        bar(own, may_move),
        resources(own),
        focus,
        table::line(own),
        hand,
        foot(own, may_move),
    ]))
}

fn side_name(guest: Guest, view: &DuelView, player: Player) -> String {
    view.team_of(player).map_or(guest.text.get("festival-house"), |team| {
        guest.text.people_names(team, guest.seating).unwrap_or(guest.text.team_name(team))
    })
}

fn bar(own: Duellist, may_move: bool) -> Part {
    let Duellist { guest, view, duel, player, .. } = own;
    let rival = [("name", side_name(guest, view, player.rival()).into())];
    let heading = match (duel.stage(), duel.first()) {
        (DuelPhase::Opening(_), None) if may_move => guest.text.get("phone-opening"),
        (DuelPhase::Opening(_), Some(first)) if may_move => {
            guest.text.get(if first == player { "opening-first" } else { "opening-second" })
        }
        (_, None) if may_move => guest.text.get("turn-plan"),
        _ if may_move => guest.text.get("turn-yours"),
        (DuelPhase::Turn(actor), Some(_)) if actor == player => guest.text.get("turn-of-you"),
        (DuelPhase::Turn(_), Some(_)) => guest.text.format("turn-of", rival),
        _ => guest.text.get("turn-waiting"),
    };
    let note =
        guest.text.get(if view.is_private(player) { "phone-secret" } else { "phone-shared" });
    let is_timed = |_: &_| may_move && view.duel().actor() == Some(player);
    let clock = view
        .team_play
        .as_ref()
        .filter(is_timed)
        .map(|play| pill("icon/hourglass", play.turn_left.ceil()));
    guest.bar(heading, note).with([Part::new("row").with(clock), guest.pause_button()])
}

fn resources(own: Duellist) -> Part {
    let side = own.side();
    let figures = [
        ("icon/heart", side.base.max(0), "phone-base"),
        ("icon/motivation", side.motivation, "panel-motivation"),
        ("icon/charisma", side.charisma, "panel-charisma"),
    ];
    Part::new("resources").with(figures.map(|(sign, amount, id)| {
        Part::new("resource").with([
            icon(sign),
            Part::words("figure", amount.to_string()),
            own.guest.say("note", id),
        ])
    }))
}

fn foot(own: Duellist, may_move: bool) -> Part {
    let Duellist { guest, view, player, .. } = own;
    let idle = |id: &str| Part::new("button idle").with([guest.say("label", id)]);
    let middle = match own.handheld.reach {
        PendingMove::Holding { .. } => vec![idle("turn-end")],
        _ if own.is_in_turn => vec![own.act("turn-end", Action::EndTurn)],
        _ if may_move => vec![
            own.act("opening-keep", Action::Keep).marked("gold", true),
            own.act("opening-redraw", Action::Redraw),
        ],
        _ if view.bot(player.rival()).is_some() && view.shown().actor() == Some(player.rival()) => {
            vec![button(guest.text.get("turn-hurry"), TableIntent::Hurry)]
        }
        _ => vec![idle("turn-end")],
    };
    let throw = |button: Button, sign: &str, id: &str| {
        view.audience.as_ref().map(|_| {
            Part::new("square").called(guest.text.get(id)).holding(&[button]).with([icon(sign)])
        })
    };
    let cheer = throw(Button::Dash, "icon/cheer", "stands-cheer");
    Part::new("foot").with(cheer).with(middle).with(throw(
        Button::Point,
        "icon/heckle",
        "stands-heckle",
    ))
}
