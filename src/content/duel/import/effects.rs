//! Converts the effects of spells.

use super::{
    Importer,
    entry::{Entry, Sort},
    fields::{Fields, Given},
};
use crate::content::{document::quoted, duel::Value};

const TARGET: &[&str] = &["target_type", "target"];
const TARGET_TAG: &[&str] = &["tag_target", "target_tag"];
const VALUE: &[&str] = &["value", "amount"];
const DURATION: &[&str] = &["duration"];
const RIVAL: &str = "Random(Rivals)";
const ALLY: &str = "Random(Allies)";

/// An effect, with each part as RON.
pub(super) struct Effect {
    deed: String,
    /// `None` if it has no target, or leaves that to its spell.
    pub aim: Option<Aim>,
    chance: Option<f64>,
    condition: Option<String>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Aim {
    pub target: &'static str,
    pub tag: Option<String>,
}

impl Effect {
    fn new(deed: String, aim: Option<Aim>) -> Self {
        Self { deed, aim, chance: None, condition: None }
    }

    /// The effect's RON, in a spell whose own aim is `shared`.
    pub fn ron(&self, shared: Option<&Aim>) -> String {
        let aim = self.aim.as_ref().filter(|&aim| Some(aim) != shared);
        let details = [
            aim.map(|aim| format!(", target: {}", aim.target)),
            aim.and_then(|aim| aim.tag.as_ref()).map(|tag| format!(", tag: {tag}")),
            self.chance.map(|chance| format!(", chance: {chance}")),
            self.condition.as_ref().map(|condition| format!(", if: {condition}")),
        ];
        match &*details.into_iter().flatten().collect::<String>() {
            "" => self.deed.clone(),
            details => format!("(do: {}{details})", self.deed),
        }
    }
}

impl<'a> Importer<'a> {
    /// Converts an effect of one of `owner`'s spells, or gives `None` if it has no meaning here.
    /// Without a caster, as on an action, `self` means an ally.
    pub(super) fn effect(
        &mut self,
        given: &Given<'a>,
        has_caster: bool,
        owner: &mut Entry,
    ) -> Option<Effect> {
        let mut fields = Fields::of(given)?;
        let mut effect = match &*fields.take(&["type"])?.essence() {
            "draw" => draw(&mut fields)?,
            "resource" => resource(&mut fields)?,
            "multiplydamage" => self.multiplier(&mut fields, owner)?,
            kind => {
                let (deed, usual) = self.aimed_deed(kind, &mut fields, owner)?;
                Effect::new(deed, self.aim(&mut fields, usual, has_caster, owner)?)
            }
        };
        if let Some(chance) = fields.take(&["chance"]) {
            effect.chance = Some(chance.json.amount()?.number()).filter(|&chance| chance != 100.0);
        }
        if effect.condition.is_none() {
            let text = fields.take_as(&["condition"], |condition| condition.json.word());
            effect.condition = text.map(|text| quoted(&text));
        }
        discard(&mut fields, DURATION, &[0.0]);
        fields.finish(&mut owner.notes);
        Some(effect)
    }

    /// The RON of something that is done to a character, and its target if the JSON names none.
    fn aimed_deed(
        &mut self,
        kind: &str,
        fields: &mut Fields<'a>,
        owner: &mut Entry,
    ) -> Option<(String, Option<&'static str>)> {
        let mut amount = || fields.take(VALUE)?.json.amount().map(amount_ron);
        let (deed, usual) = match kind {
            "damage" => (format!("Damage({})", amount()?), Some(RIVAL)),
            "heal" => (format!("Heal({})", amount()?), Some(ALLY)),
            "disableattack" => {
                let turns = fields.take(DURATION).or_else(|| fields.take(VALUE));
                let turns = turns.map_or(Some(1.0), |turns| turns.json.number())?;
                (format!("DisableAttack({turns})"), Some(RIVAL))
            }
            "addtag" => {
                let tag = fields.take(&["tag", "tag_name", "tag_id"]);
                let tag = tag.or_else(|| fields.take(TARGET_TAG)).or_else(|| fields.take(VALUE))?;
                (format!("AddTag({})", quoted(&self.term(Sort::Tag, &tag, owner)?)), None)
            }
            "applyalteration" => {
                let given = fields.take(&["alteration", "alteration_id", "alteration_name"]);
                let name =
                    self.term(Sort::Alteration, &given.or_else(|| fields.take(VALUE))?, owner)?;
                // An alteration has one duration, whatever applies it.
                let duration = self.glossary.get(Sort::Alteration, &name)?.duration;
                discard(fields, DURATION, duration.as_slice());
                (format!("Apply({})", quoted(&name)), None)
            }
            _ => return None,
        };
        // The JSON gives every effect a value, even one that needs none.
        discard(fields, VALUE, &[0.0, 1.0]);
        Some((deed, usual))
    }

    /// Whom an effect lands on. The outer `None` is a target that has no meaning here.
    fn aim(
        &mut self,
        fields: &mut Fields<'a>,
        usual: Option<&'static str>,
        has_caster: bool,
        owner: &mut Entry,
    ) -> Option<Option<Aim>> {
        let tag = match fields.take(TARGET_TAG) {
            Some(tag) => Some(quoted(&self.term(Sort::Tag, &tag, owner)?)),
            None => None,
        };
        let target = match fields.take(TARGET).map(|target| target.essence()).as_deref() {
            None | Some("tagged") if tag.is_some() => Some("All(Both)"),
            None => usual,
            Some("self") if has_caster => Some("Self"),
            Some("self" | "ally") => Some(ALLY),
            Some("opponent") => Some(RIVAL),
            Some("random") => usual.or(Some(RIVAL)),
            Some("manual") if usual == Some(ALLY) => Some("Chosen(Allies)"),
            Some("manual") => Some("Chosen(Rivals)"),
            Some("all") => Some("All(Both)"),
            Some("ownteam") => Some("All(Allies)"),
            Some("opponentteam") => Some("All(Rivals)"),
            Some(_) => return None,
        };
        Some(target.map(|target| Aim { target, tag }))
    }

    /// Multiplies the spell's damage: all of it, or only that to the bearers of a tag.
    fn multiplier(&mut self, fields: &mut Fields<'a>, owner: &mut Entry) -> Option<Effect> {
        let factor = fields.take(&["multiplier"]).or_else(|| fields.take(VALUE))?.json.number()?;
        discard(fields, VALUE, &[0.0, 1.0, factor]);
        let mut effect = Effect::new(format!("MultiplyDamage({factor})"), None);
        if let Some(tag) = fields.take(TARGET_TAG) {
            let name = self.term(Sort::Tag, &tag, owner)?;
            effect.condition = Some(quoted(&format!("hasTag,equal,{name}")));
        }
        fields.take(TARGET);
        Some(effect)
    }
}

fn draw(fields: &mut Fields) -> Option<Effect> {
    let count = fields.take(VALUE)?.json.number()?;
    is_for_own_side(fields)?.then(|| Effect::new(format!("Draw({count})"), None))
}

/// A gain for the caster's side, or a loss for the rival's.
fn resource(fields: &mut Fields) -> Option<Effect> {
    let named = fields.take(&["resource", "resource_type"]).map(|name| name.essence());
    let resource = match named.as_deref() {
        None | Some("motivation") => "Motivation",
        Some("charisme" | "charisma") => "Charisma",
        Some(_) => return None,
    };
    let amount = fields.take(VALUE)?.json.amount()?;
    let (word, amount) = match (is_for_own_side(fields)?, amount.thousandths < 0) {
        (true, false) => ("Gain", amount),
        (false, true) => ("Drain", amount.times(-1)),
        _ => return None,
    };
    Some(Effect::new(format!("{word}({resource}, {})", amount_ron(amount)), None))
}

/// Which player an effect is for. `None` if its target is neither.
fn is_for_own_side(fields: &mut Fields) -> Option<bool> {
    match fields.take(TARGET).map(|target| target.essence()).as_deref() {
        None | Some("self" | "ownteam") => Some(true),
        Some("opponent" | "opponentteam") => Some(false),
        Some(_) => None,
    }
}

/// Takes a field if it is one of the `numbers` that add nothing to what is known.
fn discard(fields: &mut Fields, names: &[&str], numbers: &[f64]) {
    fields.take_as(names, |given| given.json.number().filter(|number| numbers.contains(number)));
}

pub(super) fn amount_ron(amount: Value) -> String {
    if amount.is_percent { quoted(&amount.to_string()) } else { amount.to_string() }
}
