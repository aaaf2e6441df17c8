//! Parses a whole rule.

use std::ops::Range;

use winnow::{
    Parser,
    combinator::{opt, preceded},
    stream::{Location, Stream},
    token::one_of,
};

use super::{
    Condition, EffectWord, Grammar, Name, Qualifier, Rule, RuleError, Target, TargetWord, Value,
    condition,
    scanner::{Input, Parsed, SIGNS, end, expected, keyword, require, spaces, take, word},
    strays,
};
use crate::content::{Keyword, unknown_word};

/// An effect's word, and what is in brackets after it.
struct Qualified {
    effect: EffectWord,
    qualifier: Option<Qualifier>,
    alteration: Option<Name>,
}

/// Parses a rule from its `plain` characters. The description is kept as it was `typed`.
pub(super) fn rule(typed: &str, plain: &[char], grammar: Grammar) -> Parsed<Rule> {
    let input = &mut Input::new(plain);

    let (mut head, head_word) =
        keyword::<EffectWord>(input, "an effect, such as `damageModifier`")?;
    let (Qualified { effect, qualifier, alteration }, mut synergy) =
        if head.wraps() { wrapped(input, head)? } else { (qualified(input, head)?, Vec::new()) };
    require(input, &[':'], "`:` and a target")?;
    let target = target(input)?;
    require(input, &[':'], "`:` and a value")?;
    let value = value(input, effect)?;
    let opens_synergy = |input: &Input| grammar != Grammar::First && opens_synergy(input, head);
    let span = description(input, plain, opens_synergy)?;
    let takes_tags = head == EffectWord::SynergyEffect && grammar != Grammar::First;
    if let Some((stray, message)) = strays::find_tags(&plain[span.clone()]).filter(|_| takes_tags) {
        return Err(RuleError::new(span.start + stray.start..span.start + stray.end, message));
    }
    let named_last = if opens_synergy(input) { synergy_ending(input)? } else { Vec::new() };
    let condition = ending(input)?;

    if head == EffectWord::ConditionalEffect && condition.is_none() {
        return Err(head_word.error(
            "`conditionalEffect` needs a condition: end the rule with `:IF(type,comparison,value)`",
        ));
    }
    if !named_last.is_empty() {
        head = EffectWord::SynergyEffect;
        synergy.extend(named_last);
    }
    let description = typed.chars().take(span.end).skip(span.start).collect();
    Ok(Rule { head, effect, qualifier, alteration, synergy, target, value, description, condition })
}

fn qualified(input: &mut Input, effect: EffectWord) -> Parsed<Qualified> {
    let mut parsed = Qualified { effect, qualifier: None, alteration: None };
    if !take(input, &['('])? {
        return Ok(parsed);
    }
    let word = word(input, &SIGNS, "a word in the brackets")?;
    if effect == EffectWord::ApplyAlteration {
        parsed.alteration = Some(Name::from_word(&word)?);
    } else if effect.qualifiers().is_empty() {
        return Err(word.error(format!("`{}` takes nothing in brackets", effect.name())));
    } else {
        let qualifier =
            Qualifier::recognise(&word.text).filter(|found| effect.qualifiers().contains(found));
        let unknown =
            || word.error(unknown_word(Qualifier::KIND, &word.text, effect.qualifier_names()));
        parsed.qualifier = Some(qualifier.ok_or_else(unknown)?);
    }
    require(input, &[')'], "`)`")?;
    Ok(parsed)
}

/// Parses the effect inside `conditionalEffect(…)` or `synergyEffect(…)`, and the latter's tags.
fn wrapped(input: &mut Input, head: EffectWord) -> Parsed<(Qualified, Vec<Name>)> {
    if !take(input, &['('])? {
        let damage =
            Qualified { effect: EffectWord::DamageModifier, qualifier: None, alteration: None };
        return Ok((damage, Vec::new()));
    }
    let (effect, as_typed) = keyword::<EffectWord>(input, "an effect, such as `healthModifier`")?;
    if effect.wraps() {
        return Err(as_typed.error(format!(
            "`{}` cannot be inside `{}`",
            effect.name(),
            head.name()
        )));
    }
    let inner = qualified(input, effect)?;
    let mut tags = Vec::new();
    while head == EffectWord::SynergyEffect && take(input, &[',', ';'])? {
        tags.push(Name::of_tag(&word(input, &SIGNS, "a tag")?)?);
    }
    require(input, &[')'], "`)`")?;
    Ok((inner, tags))
}

fn target(input: &mut Input) -> Parsed<Target<Name>> {
    let tag = |input: &mut Input| Name::of_tag(&word(input, &SIGNS, "a tag")?).map(Target::Tagged);
    if take(input, &['#'])? {
        return tag(input);
    }
    if let Some(target) = keyword::<TargetWord>(input, "a target, such as `self`")?.0.untagged() {
        return Ok(target);
    }
    require(input, &['('], "a tag in brackets, as in `tagged(FRAGILE)`")?;
    let target = tag(input)?;
    require(input, &[')'], "`)`")?;
    Ok(target)
}

fn value(input: &mut Input, effect: EffectWord) -> Parsed<Value> {
    let word = word(input, &[':'], "a value, such as 5 or +20%")?;
    let value = Value::parse(&word.text).map_err(|message| word.error(message))?;
    let is_turns =
        !value.is_percent && value.thousandths >= 0 && value.thousandths % Value::ONE == 0;
    if effect == EffectWord::ApplyAlteration && !is_turns {
        return Err(word.error(
            "`applyAlteration` takes a whole number of turns, or 0 for the alteration's own",
        ));
    }
    Ok(value)
}

fn condition_opening(input: &mut Input) -> Parsed<char> {
    preceded(one_of(':'), condition::opening).parse_next(input)
}

/// Whether `:SYNERGY:` or `:SYNERGY(` comes next.
/// Unless `head` is `synergyEffect`, it must be in capitals, to tell it from prose.
fn opens_synergy(input: &Input, head: EffectWord) -> bool {
    const WORD: &str = "SYNERGY";
    let mut signs = input.iter().copied().filter(|&sign| sign != ' ');
    let is_letter = |letter: char, typed: char| {
        typed == letter
            || (head == EffectWord::SynergyEffect && typed.eq_ignore_ascii_case(&letter))
    };
    signs.next() == Some(':')
        && WORD.chars().all(|letter| signs.next().is_some_and(|typed| is_letter(letter, typed)))
        && matches!(signs.next(), Some(':' | '('))
}

/// Parses the tags of an ending such as `:SYNERGY:NUIT,JOUR`.
fn synergy_ending(input: &mut Input) -> Parsed<Vec<Name>> {
    require(input, &[':'], "`:`")?;
    word(input, &SIGNS, "`SYNERGY`")?;
    let is_in_brackets = take(input, &['('])? || !take(input, &[':'])?;
    let mut tags = vec![Name::of_tag(&word(input, &SIGNS, "a tag")?)?];
    while take(input, &[',', ';'])? {
        tags.push(Name::of_tag(&word(input, &SIGNS, "a tag")?)?);
    }
    if is_in_brackets {
        require(input, &[')'], "`)`")?;
    }
    spaces(input)?;
    if condition_opening.parse_peek(*input).is_err() {
        end(input, "`,` and a tag, or a condition")?;
    }
    Ok(tags)
}

/// Finds the description.
/// It may hold colons, and runs to a synergy's tags, the condition or the end.
fn description(
    input: &mut Input,
    plain: &[char],
    opens_synergy: impl Fn(&Input) -> bool,
) -> Parsed<Range<usize>> {
    let is_over = |input: &Input| {
        input.first() == Some(&':')
            && (opens_synergy(input) || condition_opening.parse_peek(*input).is_ok())
    };
    let begins_with_tags = input.iter().take(9).copied().eq(":SYNERGY:".chars()) && is_over(input);
    if begins_with_tags || condition_opening.parse_peek(*input).is_ok() {
        take(input, &[':'])?;
        return Err(expected(input, "a description before this"));
    }
    require(input, &[':'], "`:` and a description")?;
    let start = input.current_token_start();
    while !is_over(input) && input.next_token().is_some() {}

    let text = &plain[start..input.current_token_start()];
    let end = text.iter().rposition(|c| !matches!(c, ' ' | ':')).map_or(0, |last| last + 1);
    if let Some((stray, message)) = strays::find(text).or_else(|| strays::find(&text[..end])) {
        return Err(RuleError::new(start + stray.start..start + stray.end, message));
    }
    Ok(start + text[..end].iter().take_while(|&&c| c == ' ').count()..start + end)
}

fn ending(input: &mut Input) -> Parsed<Option<Condition>> {
    let opening = opt(condition_opening).parse_next(input)?;
    opening.map(|opening| condition::rest(input, opening)).transpose()
}
