//! Finishing a move: its lane, its target or its X, each with what would come of it.

use std::collections::HashMap;

use super::{Duellist, cards, table};
use crate::{
    session::games::duel::{MoveSource, TableIntent},
    sim::duel::{Action, Mark, Preview, Threat},
    ui::{
        duel::forecast,
        phone::parts::{Part, button, icon},
    },
};

/// The previews and threats that phones are showing, by their duel's checksum, each with whether it is still in use.
#[derive(Default)]
pub(in crate::ui::phone) struct Previews {
    moves: HashMap<(u64, Action), (Option<Preview>, bool)>,
    threats: HashMap<u64, (Vec<Threat>, bool)>,
}

impl Previews {
    /// `None` outside the duellist's turn.
    pub(super) fn threats(&mut self, own: Duellist) -> Option<&[Threat]> {
        let known = own.is_in_turn.then(|| self.threats.entry(own.duel.checksum()))?;
        let (threats, is_in_use) = known.or_insert_with(|| (own.duel.threats(), true));
        *is_in_use = true;
        Some(threats)
    }

    fn get(&mut self, own: Duellist, action: Action) -> Option<&Preview> {
        let known = self.moves.entry((own.duel.checksum(), action));
        let (preview, is_in_use) = known.or_insert_with(|| (own.duel.preview(action), true));
        *is_in_use = true;
        preview.as_ref()
    }

    pub fn trim(&mut self) {
        self.moves.retain(|_, (_, is_in_use)| std::mem::take(is_in_use));
        self.threats.retain(|_, (_, is_in_use)| std::mem::take(is_in_use));
    }
}

pub(super) fn choices(own: Duellist, source: MoveSource, x: i32, previews: &mut Previews) -> Part {
    let Duellist { duel, guest, .. } = own;
    let is_legal = |action: &Action| duel.check(*action).is_ok();
    let mut outcome = |action: Action, mark: Mark| {
        let labels =
            previews.get(own, action).map(|preview| forecast::labels(own.wording, preview, mark));
        own.wording.list("list-dots", labels.into_iter().flatten().map(|(label, _)| label))
    };
    let page = if source.takes_lane(duel) {
        let lanes = (0..own.side().lanes.len()).filter(|&lane| is_legal(&source.into_lane(lane)));
        let lanes = lanes.map(|index| {
            lane(own, index).tap(own.choice(TableIntent::Act(source.into_lane(index))))
        });
        table::list(guest.text.get("phone-choose-lane"), lanes.collect())
    } else if source.takes_target(duel) {
        let mut marks: Vec<Mark> = duel.marks().collect();
        marks.sort_by_key(|mark| mark.owner() == own.player);
        let targets = marks.into_iter().filter_map(|mark| {
            let action = Some(source.action(Some(mark), x)).filter(is_legal)?;
            Some(
                table::entry(own, mark, outcome(action, mark))?
                    .tap(own.choice(TableIntent::Act(action))),
            )
        });
        table::list(guest.text.get("phone-choose-target"), targets.collect())
    } else {
        let action = source.action(None, x);
        let touched = duel.marks().filter_map(|mark| {
            table::entry(
                own,
                mark,
                Some(outcome(action, mark)).filter(|outcome| !outcome.is_empty())?,
            )
        });
        table::list(String::new(), touched.collect())
            .with([own.act("confirm-cast", action).marked("gold", true)])
    };
    let amount = guest.text.format("x-is", [("x", x.into())]);
    let amount =
        (x > 0).then(|| guest.dial(Some(icon("icon/motivation")), amount, TableIntent::ChangeX));
    let glosses = source.spell(duel).map(|spell| own.wording.spell_glosses(spell));
    page.with(glosses.into_iter().flatten().map(|gloss| cards::note(own, gloss)))
        .with(amount)
        .with([button(guest.text.get("confirm-cancel"), TableIntent::Cancel)])
}

/// One of your lanes, with whoever stands across from it.
fn lane(own: Duellist, index: usize) -> Part {
    let (text, wording) = (own.guest.text, own.wording);
    let across = own.duel.side(own.player.rival()).in_lane(index).map(|fighter| fighter.card);
    let about = across.map_or(text.get("phone-facing-nobody"), |card| {
        text.format("phone-facing", [("card", wording.card(card).into())])
    });
    let sign = icon(across.map_or("icon/laurel", |card| &wording.set[card].art));
    table::row(sign, text.format("phone-lane", [("number", (index + 1).into())]), about)
}
