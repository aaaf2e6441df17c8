//! Explains every keyword of whatever is pointed at or aimed with.

use super::{TableContext, zones};
use crate::{
    content::duel::{Gloss, Kind, Setting},
    session::games::duel::{Inspectable, MoveSource, PendingMove, TableIntent},
    sim::duel::{Action, Fighter, Threat},
    ui::duel::{forecast, notes},
};

pub(super) fn draw(scene: &TableContext, threats: Option<&[Threat]>) {
    let Some(cursor) = scene.cursor else { return };
    let source = match (scene.table.reach, cursor) {
        (PendingMove::Holding { source, .. }, _) | (_, TableIntent::Use(source)) => Some(source),
        _ => None,
    };
    let mut glosses = source.and_then(|source| of_source(scene, source)).unwrap_or_default();
    let is_pointed_at_too = source.is_none()
        || matches!(cursor, TableIntent::Act(Action::Play { .. } | Action::Cast { .. }));
    let spot = zones::spot(scene, cursor).filter(|_| is_pointed_at_too);
    for gloss in spot.and_then(|spot| of_spot(scene, spot, threats)).unwrap_or_default() {
        if !glosses.contains(&gloss) {
            glosses.push(gloss);
        }
    }
    notes::draw_panel(scene.canvas, &glosses, scene.layout.notes());
}

fn of_source(scene: &TableContext, source: MoveSource) -> Option<Vec<Gloss>> {
    let (TableContext { wording, duel, .. }, viewer) = (*scene, scene.layout.viewer);
    match source {
        MoveSource::Card(index) => of_spot(scene, Inspectable::Card(index), None),
        MoveSource::Object(slot) => of_spot(
            scene,
            Inspectable::Piece(duel.side(viewer).objects.get(slot)?.as_ref()?.piece),
            None,
        ),
        MoveSource::Spell { lane, spell } => {
            let caster = duel.side(viewer).in_lane(lane)?;
            let mut glosses = wording.spell_glosses(*wording.set[caster.card].spells.get(spell)?);
            let cost = duel.setting(Setting::RepeatCost, viewer).total();
            if caster.has_cast(spell) && cost > 0 {
                let text = wording.text.format("keyword-repeat-about", [("cost", cost.into())]);
                glosses.insert(
                    0,
                    Gloss::new("icon/motivation", wording.text.get("keyword-repeat"), text),
                );
            }
            Some(glosses)
        }
        MoveSource::Mover(_) => None,
    }
}

fn of_spot(
    scene: &TableContext,
    spot: Inspectable,
    threats: Option<&[Threat]>,
) -> Option<Vec<Gloss>> {
    let TableContext { wording, duel, .. } = *scene;
    let card = match spot {
        Inspectable::Card(index) if scene.table.shows_hand => {
            *duel.side(scene.layout.viewer).hand.get(index)?
        }
        Inspectable::Place => duel.place()?,
        Inspectable::Piece(piece) => match duel.fighter(piece) {
            Some(fighter) => return Some(of_fighter(scene, fighter, threats)),
            None => duel.side(piece.owner).fixtures().find(|fixture| fixture.piece == piece)?.card,
        },
        _ => return None,
    };
    // A relic's picture is all that the table shows of it.
    let own = (wording.set[card].kind == Kind::Relic).then(|| wording.summary(card));
    Some(own.into_iter().chain(wording.card_glosses(card, &[])).collect())
}

fn of_fighter(scene: &TableContext, fighter: &Fighter, threats: Option<&[Threat]>) -> Vec<Gloss> {
    let wording = scene.wording;
    let threat = threats.filter(|_| fighter.piece.owner != scene.layout.viewer).map(|threats| {
        let text = forecast::threat(wording, scene.table.duel(), threats, fighter);
        Gloss::new("icon/sword", wording.text.get("threat-heading"), text)
    });
    let borne = fighter.afflictions.iter().map(|each| wording.alteration_gloss(each.alteration));
    threat
        .into_iter()
        .chain(borne)
        .chain(wording.card_glosses(fighter.card, &fighter.added_tags))
        .collect()
}
