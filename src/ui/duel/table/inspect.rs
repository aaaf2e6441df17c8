//! A close look at anything on the table, with the working of each of its numbers.

use super::{TableContext, log};
use crate::{
    content::duel::{CardId, EffectKind, Gloss, Setting, Value},
    session::games::duel::Inspectable,
    sim::duel::{Fighter, Piece, Player, Sum},
    ui::duel::{details, face::Face, sheet::DetailSheet, sums},
};

pub(super) fn sheet<'a>(scene: &TableContext<'a>, spot: Inspectable) -> DetailSheet<'a> {
    let TableContext { wording, duel, .. } = *scene;
    let viewer = scene.layout.viewer;
    let of_card = |card: CardId, rows: Vec<Gloss>| DetailSheet {
        title: wording.card(card),
        face: Some(Face::printed(wording, card, duel.settings())),
        rows,
    };
    let sheet = match spot {
        Inspectable::Card(index) => {
            duel.side(viewer).hand.get(index).filter(|_| scene.table.shows_hand).map(|&card| {
                DetailSheet {
                    face: Some(Face::in_duel(wording, card, duel, viewer)),
                    ..of_card(card, in_hand(scene, card))
                }
            })
        }
        Inspectable::Piece(piece) => match duel.fighter(piece) {
            Some(fighter) => Some(of_card(fighter.card, character(scene, fighter))),
            None => fixture(scene, piece).map(|(card, rows)| of_card(card, rows)),
        },
        Inspectable::Place => duel.place().map(|place| of_card(place, places(scene, place))),
        Inspectable::Side(player) => {
            Some(DetailSheet { title: scene.name(player), face: None, rows: side(scene, player) })
        }
        Inspectable::RivalHand => scene.is_rivals_hand_open().then(|| {
            let row = |&card: &CardId| {
                Gloss::new(
                    &wording.set[card].art,
                    wording.card(card),
                    Face::in_duel(wording, card, duel, viewer.rival()).text(),
                )
            };
            DetailSheet {
                title: scene.name(viewer.rival()),
                face: None,
                rows: duel.side(viewer.rival()).hand.iter().map(row).collect(),
            }
        }),
        Inspectable::Log => None,
    };
    sheet.unwrap_or_else(|| DetailSheet {
        title: wording.text.get("chronicle-whole"),
        face: None,
        rows: log::whole(scene),
    })
}

/// The message `id` around the working of `sum`.
fn worked(scene: &TableContext, id: &str, sum: &Sum) -> String {
    scene.canvas.text.format(id, [("sum", sums::working(scene.wording, sum).into())])
}

fn in_hand(scene: &TableContext, card: CardId) -> Vec<Gloss> {
    let (duel, viewer) = (scene.duel, scene.layout.viewer);
    let costs = [
        ("icon/charisma", "inspect-summon-cost", duel.summon_cost(viewer, card)),
        ("icon/motivation", "inspect-play-cost", duel.play_cost(viewer, card)),
    ];
    let costs = costs.into_iter().filter(|(.., sum)| sum.base.thousandths > 0 || sum.total() > 0);
    let mut rows = details::card(scene.wording, card);
    rows.splice(
        1..1,
        costs.map(|(icon, id, sum)| Gloss::new(icon, worked(scene, id, &sum), String::new())),
    );
    rows
}

fn character(scene: &TableContext, fighter: &Fighter) -> Vec<Gloss> {
    let TableContext { wording, duel, .. } = *scene;
    let (text, card) = (wording.text, &wording.set[fighter.card]);
    let taken =
        Some(sums::terms(wording, &duel.damage_taken(fighter))).filter(|terms| !terms.is_empty());
    let notes = [
        Some(worked(scene, "inspect-max-health", &duel.max_health(fighter))),
        taken.map(|terms| text.format("inspect-damage-taken", [("terms", terms.into())])),
        Some(worked(
            scene,
            "inspect-bounty",
            &duel.bounty(fighter.piece.owner.rival(), fighter.card),
        )),
        fighter.shrugs_off_stuns.then(|| text.get("inspect-shrugs-off-stuns")),
        duel.is_disarmed(fighter).then(|| text.get("inspect-disarmed")),
    ];
    let health = text.format(
        "inspect-health",
        [("health", fighter.health.max(0).into()), ("most", fighter.max_health.into())],
    );
    let mut rows = vec![
        details::introduction(wording, fighter.card),
        Gloss::new("icon/heart", health, wording.paragraph(notes.into_iter().flatten())),
    ];

    rows.extend(fighter.afflictions.iter().map(|affliction| {
        let mut row = wording.alteration_gloss(affliction.alteration);
        row.text = wording.paragraph([row.text, wording.alteration_about(affliction.alteration)]);
        let stacks = (affliction.stacks > 1)
            .then(|| text.format("inspect-stacks", [("stacks", affliction.stacks.into())]));
        let shield = (affliction.shield > 0)
            .then(|| text.format("inspect-shield", [("shield", affliction.shield.into())]));
        let heading = [
            Some(row.heading),
            stacks,
            shield,
            affliction.turns_left.map(|turns| turns_left(scene, turns)),
        ];
        Gloss { heading: wording.list("list-dots", heading.into_iter().flatten()), ..row }
    }));
    rows.extend(card.spells.iter().enumerate().map(|(number, &id)| {
        let (row, spell) = (details::spell(wording, fighter.card, id), &wording.set[id]);
        let cost = [("inspect-spell-cost", duel.spell_cost(fighter, number))];
        let damages = spell.effects.iter().filter_map(|effect| match effect.deed {
            EffectKind::Damage(value @ Value { is_percent: false, .. }) => Some((
                "inspect-damage",
                duel.damage(value, fighter.piece.owner, Some(fighter), None),
            )),
            _ => None,
        });
        let changed = cost
            .into_iter()
            .chain(damages)
            .filter(|(_, sum)| !sum.terms.is_empty())
            .map(|(id, sum)| worked(scene, id, &sum));
        Gloss { text: wording.paragraph(std::iter::once(row.text).chain(changed)), ..row }
    }));
    rows.extend(details::abilities(wording, fighter.card, &fighter.added_tags));
    rows
}

fn turns_left(scene: &TableContext, turns: u32) -> String {
    scene.canvas.text.format("inspect-turns-left", [("turns", turns.into())])
}

fn fixture(scene: &TableContext, piece: Piece) -> Option<(CardId, Vec<Gloss>)> {
    let side = scene.duel.side(piece.owner);
    let fixture = side.fixtures().find(|fixture| fixture.piece == piece)?;
    let mut rows = details::card(scene.wording, fixture.card);
    rows.extend(
        fixture
            .turns_left
            .map(|turns| Gloss::new("icon/hourglass", turns_left(scene, turns), String::new())),
    );
    if side.objects.contains(&Some(*fixture)) {
        rows.push(Gloss::new(
            "icon/charisma",
            worked(scene, "inspect-sale", &scene.duel.bounty(piece.owner, fixture.card)),
            String::new(),
        ));
    }
    Some((fixture.card, rows))
}

fn places(scene: &TableContext, active: CardId) -> Vec<Gloss> {
    let wording = scene.wording;
    let mut others: Vec<CardId> =
        scene.duel.shared_places().iter().copied().filter(|&place| place != active).collect();
    others.sort_unstable();
    others.dedup();
    let others = others.into_iter().map(|place| {
        let heading =
            wording.text.format("inspect-other-place", [("place", wording.card(place).into())]);
        Gloss { heading, ..wording.summary(place) }
    });
    details::card(wording, active).into_iter().chain(others).collect()
}

fn side(scene: &TableContext, player: Player) -> Vec<Gloss> {
    let TableContext { wording, duel, .. } = *scene;
    let (text, side) = (wording.text, duel.side(player));
    let heading = |id: &str, amount: i32, most: i32| {
        text.format(id, [("amount", amount.into()), ("most", most.into())])
    };
    let cards = text.format(
        "inspect-cards",
        [("hand", side.hand.len().into()), ("deck", side.deck.len().into())],
    );
    let paragraph =
        |parts: [(&str, Sum); 2]| wording.paragraph(parts.map(|(id, sum)| worked(scene, id, &sum)));
    // A rule that is switched off goes unmentioned.
    let with_extra = |text: String, id: &str, setting: Setting| {
        let sum = Some(duel.setting(setting, player))
            .filter(|sum| sum.base.thousandths > 0 || sum.total() > 0);
        wording.paragraph(std::iter::once(text).chain(sum.map(|sum| worked(scene, id, &sum))))
    };
    vec![
        Gloss::new(
            "icon/base",
            heading("inspect-base", side.base, duel.base_limit(player)),
            with_extra(
                worked(
                    scene,
                    "inspect-base-share",
                    &duel.setting(Setting::BaseDamagePercent, player),
                ),
                "inspect-fall-loss",
                Setting::BaseLossPerFall,
            ),
        ),
        Gloss::new(
            "icon/motivation",
            heading("inspect-motivation", side.motivation, side.budget),
            with_extra(
                paragraph([
                    ("inspect-budget", duel.budget(player)),
                    ("inspect-move-cost", duel.setting(Setting::MoveCost, player)),
                ]),
                "inspect-repeat-cost",
                Setting::RepeatCost,
            ),
        ),
        Gloss::new(
            "icon/charisma",
            heading("inspect-charisma", side.charisma, duel.charisma_cap(player).total()),
            paragraph([
                ("inspect-income", duel.income(player)),
                ("inspect-cap", duel.charisma_cap(player)),
            ]),
        ),
        Gloss::new(
            "icon/cards",
            cards,
            paragraph([
                ("inspect-draws", duel.setting(Setting::DrawPerTurn, player)),
                ("inspect-hand-limit", duel.setting(Setting::HandLimit, player)),
            ]),
        ),
    ]
}
