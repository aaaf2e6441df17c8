//! Converts spells: those inside a card, and those that cards share.

use super::{
    Importer,
    entry::{Entry, Sort},
    fields::{Fields, Given},
    json::essence,
    piece::Piece,
};
use crate::content::{document::quoted, read::limits::MAX_LIST};

impl<'a> Importer<'a> {
    /// Converts a spell outside any card, which cards may then name by its id or its name.
    pub(super) fn shared_spell(&mut self, given: Given<'a>, fields: &Fields<'a>) -> Entry<'a> {
        let [name, source_id] = ["name", "id"].map(|key| fields.get(&[key])?.json.word());
        let id = self.ids.give(&self.existing, Sort::Spell, name.as_deref(), source_id.as_deref());
        for key in [&source_id, &name].into_iter().flatten() {
            self.spells.entry(essence(key)).or_insert_with(|| id.clone());
        }
        let mut entry = Entry::new(Sort::Spell, id.clone(), source_id);
        entry.record = self.spell(given, Some(&id), true, &mut entry);
        entry
    }

    /// Converts one entry of a card's `spells`.
    pub(super) fn spell_of_card(
        &mut self,
        given: Given<'a>,
        has_caster: bool,
        card: &mut Entry,
    ) -> Option<Piece<'a>> {
        let only_id = |mut fields: Fields| fields.take_id().filter(|_| fields.is_empty());
        let Some(key) = given.json.word().or_else(|| only_id(Fields::of(&given)?)) else {
            return self.spell(given, None, has_caster, card);
        };
        let id = self.spells.get(&essence(&key)).unwrap_or(&key);
        card.uses.push((Sort::Spell, id.clone()));
        Some(Piece::plain("", quoted(id)).made_from(given))
    }

    /// Converts a spell. One with no effect that can be played becomes a single note.
    fn spell(
        &mut self,
        given: Given<'a>,
        id: Option<&str>,
        has_caster: bool,
        owner: &mut Entry,
    ) -> Option<Piece<'a>> {
        let earlier = owner.notes.0.len();
        let record =
            Fields::of(&given).and_then(|fields| self.spell_record(fields, id, has_caster, owner));
        if record.is_none() {
            owner.notes.0.truncate(earlier);
            owner.notes.keep(&given, "this spell has no effect with a meaning here");
        }
        Some(record?.made_from(given))
    }

    fn spell_record(
        &mut self,
        mut fields: Fields<'a>,
        id: Option<&str>,
        has_caster: bool,
        owner: &mut Entry,
    ) -> Option<Piece<'a>> {
        let list = fields.take(&["effects"])?;
        let mut effects = Vec::new();
        for given in list.first(MAX_LIST, &mut owner.notes) {
            match self.effect(&given, has_caster, owner) {
                Some(effect) => effects.push((effect, given)),
                None => owner.notes.keep(&given, "this effect has no meaning here"),
            }
        }
        // The spell takes one effect's aim, so that all with that aim land on the same character.
        let aims = || effects.iter().filter_map(|(effect, _)| effect.aim.as_ref());
        let aim = aims().find(|aim| aim.target.starts_with("Chosen")).or_else(|| aims().next());
        let pieces = effects
            .iter()
            .map(|(effect, given)| Piece::plain("", effect.ron(aim)).made_from(given.clone()));
        let effects = Piece::list("effects", pieces.collect())?.made_from(list).vital();

        let (source_id, notes) = (fields.take_id(), &mut owner.notes);
        let mut pieces = vec![id.map(|id| Piece::plain("id", quoted(id)).vital())];
        for key in ["name", "description"] {
            pieces.push(fields.take(&[key]).and_then(|text| text.text(key, notes)));
        }
        for key in ["cost", "range_min", "range_max"] {
            pieces.push(fields.take(&[key]).and_then(|number| number.number(key, notes)));
        }
        let key = "is_value_percentage";
        pieces.extend([
            fields.take(&[key]).and_then(|is_on| is_on.switch(key, notes)),
            aim.map(|aim| Piece::plain("target", aim.target)),
            aim.and_then(|aim| aim.tag.as_ref()).map(|tag| Piece::plain("tag", tag)),
            Some(effects),
        ]);
        fields.finish(notes);
        Some(Piece::record(pieces, source_id))
    }
}
