//! What lies on the table: your characters and their spells, and a close look at anything else.

use super::{Duellist, cards};
use crate::{
    content::{
        Keyword,
        duel::{CardId, Resource, Setting},
    },
    phones::Gesture,
    session::games::duel::{Inspectable, MoveSource, TableIntent},
    sim::duel::{Action, Fighter, Mark, Piece, Threat},
    ui::{
        duel::{Face, forecast},
        phone::parts::{Part, button, icon, picture},
    },
    view::{Art, Tint},
};

fn chip(own: Duellist, spot: Inspectable, sign: Part, name: String) -> Part {
    let chip = Part::new("chip").marked("chosen", own.handheld.looking_at == Some(spot));
    chip.called(name).with([sign]).tap(TableIntent::Inspect(spot))
}

/// Your lanes, your objects and events, and the way to the rival's. A character that can cast is marked.
pub(super) fn line(own: Duellist) -> Part {
    let (side, wording) = (own.side(), own.wording);
    let of = |piece: Piece, card: CardId| {
        chip(own, Inspectable::Piece(piece), icon(&wording.set[card].art), wording.card(card))
    };
    let lanes = side.lanes.iter().enumerate().map(|(lane, fighter)| {
        fighter.as_ref().map_or(Part::new("chip empty"), |fighter| {
            let can_cast = (0..wording.set[fighter.card].spells.len())
                .any(|spell| own.is_in_turn && own.duel.can_cast(lane, spell).is_ok());
            of(fighter.piece, fighter.card)
                .marked("ready", can_cast)
                .with([cards::heart(fighter.health)])
        })
    });
    let fixtures =
        side.fixtures().map(|fixture| of(fixture.piece, fixture.card).marked("small", true));
    let rival = chip(
        own,
        Inspectable::Side(own.player.rival()),
        icon("icon/sword"),
        own.guest.text.get("phone-rival"),
    );
    Part::new("line").with(lanes).with(fixtures).with([rival.marked("small last", true)])
}

/// A character or a base in a list, with a line about it.
pub(super) fn entry(own: Duellist, mark: Mark, about: String) -> Option<Part> {
    let (sign, name) = match mark {
        Mark::Fighter(piece) => {
            let card = own.duel.fighter(piece)?.card;
            (icon(&own.wording.set[card].art), own.wording.card(card))
        }
        Mark::Base(player) => {
            let id = if player == own.player { "base-of-you" } else { "base-of" };
            let name = super::side_name(own.guest, own.view, player);
            let dye =
                if player == own.player { Tint::Team(own.guest.team()) } else { Tint::AsDrawn };
            (
                picture(&Art::new("icon/base", 0).dyed(dye)),
                own.guest.text.format(id, [("name", name.into())]),
            )
        }
    };
    Some(
        row(sign, name, about)
            .marked("own", mark.owner() == own.player)
            .with([cards::heart(own.duel.health(mark)?.0)]),
    )
}

pub(super) fn row(sign: Part, name: String, about: String) -> Part {
    Part::new("entry").with([
        sign,
        Part::new("who fit").with([Part::words("name", name), Part::words("note", about)]),
    ])
}

pub(super) fn list(heading: String, entries: Vec<Part>) -> Part {
    let list = Part::new("list").marked("crowded", entries.len() > 4).with(entries);
    Part::new("focus").with([Part::words("hint fit", heading), list])
}

fn afflictions(own: Duellist, fighter: &Fighter) -> String {
    own.wording.list(
        "list-dots",
        fighter.afflictions.iter().map(|each| own.wording.alteration(each.alteration)),
    )
}

/// All that the rival has in play, any `threats` that it makes, and the place.
pub(super) fn rival(own: Duellist, threats: Option<&[Threat]>) -> Part {
    let (player, wording) = (own.player.rival(), own.wording);
    let side = own.duel.side(player);
    let counts = wording.text.format(
        "rival-cards",
        [("hand", side.hand.len().into()), ("deck", side.deck.len().into())],
    );
    let fighters = side.fighters().filter_map(|fighter| {
        let threat = threats.map(|threats| forecast::threat(wording, own.duel, threats, fighter));
        let about =
            [afflictions(own, fighter)].into_iter().chain(threat).filter(|part| !part.is_empty());
        let entry = entry(own, Mark::Fighter(fighter.piece), wording.list("list-dots", about))?;
        Some(entry.tap(TableIntent::Inspect(Inspectable::Piece(fighter.piece))))
    });
    let cards = side.fixtures().map(|fixture| (fixture.card, Inspectable::Piece(fixture.piece)));
    let others = cards.chain(own.duel.place().map(|place| (place, Inspectable::Place))).map(
        |(card, spot)| {
            let kind = wording.text.title("kind", wording.set[card].kind.name());
            row(icon(&wording.set[card].art), wording.card(card), kind)
                .tap(TableIntent::Inspect(spot))
        },
    );
    let entries = entry(own, Mark::Base(player), counts).into_iter().chain(fighters).chain(others);
    list(wording.text.get("phone-rival"), entries.collect())
}

/// `None` once it has left the table.
pub(super) fn piece(own: Duellist, piece: Piece) -> Option<Part> {
    let side = own.duel.side(piece.owner);
    let is_usable = own.is_in_turn && piece.owner == own.player;
    if let Some(fighter) = own.duel.fighter(piece) {
        let lane = side.lane_of(piece).filter(|_| is_usable);
        return Some(lane.map_or_else(
            || lone_card(own, fighter.card, Some(fighter)),
            |lane| spells(own, fighter, lane),
        ));
    }
    let card = side.fixtures().find(|fixture| fixture.piece == piece)?.card;
    let slot =
        side.objects.iter().position(|object| object.is_some_and(|object| object.piece == piece));
    let sale = slot
        .map(|slot| Action::Sell { slot })
        .filter(|&sale| is_usable && own.duel.check(sale).is_ok());
    Some(lone_card(own, card, None).with(sale.map(|sale| own.act("confirm-sell", sale))))
}

pub(super) fn lone_card(own: Duellist, card: CardId, fighter: Option<&Fighter>) -> Part {
    let face = Face::printed(own.wording, card, own.duel.settings());
    let notes = fighter.map(|fighter| afflictions(own, fighter)).into_iter().collect();
    let card = cards::whole(own, card, face, fighter.map(|fighter| fighter.health), notes);
    Part::new("focus").with([Part::new("hint"), Part::new("carousel").with([card])])
}

fn spells(own: Duellist, fighter: &Fighter, lane: usize) -> Part {
    let Duellist { wording, duel, guest, .. } = own;
    let spells = wording.set[fighter.card].spells.iter().enumerate().map(|(spell, &id)| {
        let source = MoveSource::Spell { lane, spell };
        let refusal = source.check(duel).err();
        let about = match refusal {
            Some(refusal) => forecast::reason(guest.text, own.side(), refusal),
            None => {
                let (boosted, _) = forecast::boosted(duel, fighter, &wording.set[id]);
                wording.list(
                    "list-dots",
                    [wording.describe(&boosted)].into_iter().chain(wording.spell_limits(id)),
                )
            }
        };
        let cost = cards::cost(Resource::Motivation, forecast::spell_cost(duel, fighter, spell));
        row(cost, wording.spell(id, fighter.card), about)
            .marked("idle", refusal.is_some())
            .on(Gesture::Tap, refusal.is_none().then(|| own.choice(TableIntent::Use(source))))
    });
    let heading = [wording.card(fighter.card), afflictions(own, fighter)]
        .into_iter()
        .filter(|part| !part.is_empty());
    let mover = MoveSource::Mover(lane);
    let change_lanes = mover.check(duel).is_ok().then(|| {
        let cost = duel.setting(Setting::MoveCost, own.player).total();
        button(
            guest.text.format("move-button", [("cost", cost.into())]),
            own.choice(TableIntent::Use(mover)),
        )
    });
    let passives = Part::words("note", wording.paragraph(wording.card_text(fighter.card)));
    let glosses = wording.set[fighter.card].spells.iter().flat_map(|&id| wording.spell_glosses(id));
    list(wording.list("list-dots", heading), spells.collect())
        .with([passives])
        .with(glosses.map(|gloss| cards::note(own, gloss)))
        .with(change_lanes)
}
