//! Every natural way of typing a rule is that rule, and nothing malformed is any rule.

use circenses::content::{
    Keyword,
    duel::rule::{Comparison, EffectWord, Rule, Subject, TargetWord},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::CONTENT;

const PLAIN: &str =
    "damageModifier:tagged(FRAGILE):-12.5%:Plus fort:IF(healthPercentage,lessOrEqual,50)";

#[track_caller]
fn parsed(text: &str) -> Rule {
    Rule::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn every_way_of_typing_one_rule_gives_that_rule() {
    for text in [
        "DAMAGEMODIFIER:TAGGED(fragile):-12.5%:Plus fort:if(HEALTHPERCENTAGE,LESSOREQUAL,50)",
        "damage_modifier:tagged(#FRAGILE):-12.50%:Plus fort:IF(health_percentage,less_or_equal,50%)",
        "  damage modifier : tagged ( FRAGILE ) : - 12.5 % : Plus fort : IF ( health percentage , less or equal , 50 ) \r\n",
        "damageModifier:tagged【FRAGILE】:-12.5%:Plus fort:IF【healthPercentage=<50】。",
        "damageModifier:#Fragile:-12.5%:Plus fort:IF:healthPercentage:lessOrEqual:50",
        "damageModifier\u{a0}: tagged(«\u{a0}FRAGILE\u{a0}»)\u{a0}: −12,5\u{202f}%\u{a0}: Plus fort\u{a0}: IF(healthPercentage\u{a0}; ≤\u{a0}; 50,0)",
        "damageModifier：tagged（＃ＦＲＡＧＩＬＥ）：－１２。５％：Plus fort：ＩＦ（healthPercentage，lessOrEqual、５０）",
        "\u{feff}damage——Modifier:tagged(FRAGILE):–12.5%:Plus fort:IF(healthPercentage,<=,50):",
    ] {
        assert_eq!(parsed(text), parsed(PLAIN), "{text}");
    }
    assert_eq!(
        parsed("charismeGénération:self:1 000:x:"),
        parsed("charismeGeneration:self:+1000:x")
    );
    assert_eq!(
        parsed("healthModifier:all:,5:x:IF(activeLieu,=,Parade Ground)"),
        parsed("healthModifier:all:0.5:x:IF(activeLieu,equal,parade_ground)")
    );
}

#[test]
fn a_description_is_kept_as_it_was_typed() {
    for description in [
        "Note: it stacks: twice",
        "Bonus (day, night, dusk)",
        "Careful: if you can, run",
        "A 50% chance, greater damage",
        "Chance: 25%",
        "Iffy: but fun",
        "Une chance = 2 fois plus",
        "Si tu tombes, relève-toi",
        "Less, but better",
        "When hurt: 50% more",
        "伤害：提高２０％（很多）",
        "<b>{ $name }</b> ../x",
        "",
    ] {
        for condition in ["", ":IF(chance,less,5)"] {
            let rule = parsed(&format!("damageModifier:self:5:{description}{condition}"));
            assert_eq!(
                (&*rule.description, rule.condition.is_some()),
                (description, !condition.is_empty())
            );
        }
    }
}

#[test]
fn a_malformed_rule_is_refused_at_its_mistake() {
    // The caret marks the column, and is no part of the rule.
    for (marked, cause) in [
        ("^", "expected an effect"),
        ("^damageModifer:self:5:x", "did you mean `damageModifier`?"),
        ("damageModifier:^oponent:5:x", "did you mean `opponent`?"),
        ("damageModifier(^max):self:5:x", "unknown qualifier"),
        ("attackModifier(^dealt):self:5:x", "takes nothing in brackets"),
        ("damageModifier:tagged^:5:x", "a tag in brackets"),
        ("damageModifier:tagged(^):5:x", "expected a tag"),
        ("damageModifier:tagged(A^:5:x", "expected `)`"),
        ("damageModifier:self^(A):5:x", "expected `:`"),
        ("damageModifier:self:^:x", "expected a value"),
        ("damageModifier:self:^5abc:x", "not a number"),
        ("damageModifier:self:^5 5:x", "not a number"),
        ("damageModifier:self:^--5:x", "not a number"),
        ("damageModifier:self:^5%%:x", "not a number"),
        ("damageModifier:self:^1e3:x", "not a number"),
        ("damageModifier:self:^NaN:x", "not a number"),
        ("damageModifier:self:^1,000:x", "ambiguous"),
        ("damageModifier:self:^0.0001:x", "three decimals"),
        ("damageModifier:self:^1000001:x", "±1000000"),
        ("damageModifier:self:^99999999999999999999999:x", "±1000000"),
        ("damageModifier:self:5^", "a description"),
        ("damageModifier:self:20:^%:x", "before the colon"),
        ("damageModifier:self:5:a; ^healthModifier:self:9:b", "a second rule"),
        ("damageModifier:self:5:x:IF(chance,less,^0.75)", "whole roll"),
        ("damageModifier:self:5:^IF(chance,less,5)", "a description before"),
        ("applyAlteration:self:^50%:x", "whole number of turns"),
        ("^conditionalEffect:self:5:x", "needs a condition"),
        ("synergyEffect(^conditionalEffect):self:5:x", "cannot be inside"),
        ("damageModifier:self:5:x:IF(^healthPercent,less,50)", "did you mean `healthPercentage`?"),
        ("damageModifier:self:5:x:IF(chance,^greter,50)", "did you mean `greater`?"),
        ("damageModifier:self:5:x:IF(chance,less^)", "a value to compare"),
        ("damageModifier:self:5:x:IF(chance,less,50^", "expected `)`"),
        ("damageModifier:self:5:x:IF(chance,less,^150)", "0 to 100"),
        ("damageModifier:self:5:x:IF(chance,less,^soon)", "not a number"),
        ("damageModifier:self:5:x:IF(charismeAmount,less,^5%)", "not a percentage"),
        ("damageModifier:self:5:x:IF(hasTag,^less,A)", "`equal` or `notEqual`"),
        ("damageModifier:self:5:x:IF(hasTag,equal,^A,B)", "one name"),
        ("damageModifier:self:5:x:IF(chance,less,5) ^or so", "nothing after"),
        ("damageModifier:self:5:x:IF(chance,less,5):^IF(hasTag,equal,A)", "one condition"),
        ("damageModifier：self：5：伤害：IF（^生命，less，5）", "unknown condition"),
    ] {
        let error = Rule::parse(&marked.replace('^', "")).expect_err(marked);
        let column = marked.chars().position(|c| c == '^').unwrap();
        assert!(error.span.start == column && error.message.contains(cause), "{marked}: {error}");
    }
    assert!(
        Rule::parse(&format!("damageModifier:self:5:{}", "x".repeat(4_075)))
            .unwrap_err()
            .message
            .contains("4096")
    );
}

#[test]
fn a_mistyped_condition_is_never_taken_for_description() {
    for ending in [
        " IF(chance,less,5)",
        ",IF(hasTag,equal,A)",
        ";IF:chance:less:5",
        ":IF",
        ":IF+:",
        ":IF chance,less,5",
        ":IF healthPercentage<50",
        ":IF[chance,less,5]",
        ":IFF(chance,less,5)",
        ":IF9chance,less,50",
        ":FI(foo,bar,5)",
        ":SI(hasTag,equal,A)",
        ":WHEN(hasTag)",
        ":WHEN(hp,less,50)",
        ":IF hp<50",
        ":IF health,less,50)",
        " IF (health,less,50)",
        "更强IF(health,less,50)",
        ":SI (pv,moins,50)",
        ":SI:chance:25",
        ":如果(生命,小于,50)",
        ":hasTag(NUIT)",
        ":chance:25",
        ":(chance,less,5)",
        ":healthPercentage,less,50",
        ":health percentage less than 50",
    ] {
        let error =
            Rule::parse(&format!("damageModifier:self:5:Strong{ending}")).expect_err(ending);
        assert!(error.message.contains("looks like a condition"), "{ending}: {error}");
    }
}

#[test]
fn one_slip_of_the_finger_never_drops_the_condition_or_panics() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(4);
    let keys: Vec<char> = "abIF(),:;%#-+.05 _é：（伤\n".chars().collect();
    let mut accepted = 0;
    for _ in 0..20_000 {
        let mut text: Vec<char> = PLAIN.chars().collect();
        let at = dice.random_range(0..text.len() - 1);
        match dice.random_range(0..4) {
            0 => drop(text.remove(at)),
            1 => text.insert(at, *keys.choose(&mut dice).unwrap()),
            2 => text[at] = *keys.choose(&mut dice).unwrap(),
            _ => text.swap(at, at + 1),
        }
        match Rule::parse(&String::from_iter(&text)) {
            Ok(rule) => {
                assert!(rule.condition.is_some(), "{}", String::from_iter(&text));
                accepted += 1;
            }
            Err(error) => assert!(error.span.start <= text.len()),
        }
    }
    assert!(accepted > 1_000);
}

#[test]
fn the_reference_has_every_word_and_its_examples_read_as_it_says() {
    let manual = include_str!("../../../docs/rule-language.md");
    let words = EffectWord::every_spelling()
        .chain(TargetWord::every_spelling())
        .chain(Subject::every_spelling());
    for word in words.chain(Comparison::every_spelling()) {
        assert!(manual.contains(&format!("`{word}")), "{word}");
    }
    let rows = manual
        .split("## Examples")
        .nth(1)
        .unwrap()
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split_once("` | "));
    let checked = rows.map(|(rule, meaning)| {
        assert_eq!(format!("{} |", CONTENT.wording().rule(&parsed(rule), None)), meaning)
    });
    assert!(checked.count() >= 12);
}

#[test]
fn a_chance_with_no_comparison_or_with_equal_is_that_chance() {
    for (condition, odds) in [
        ("IF(chance,30)", 30),
        ("IF(chance, 30 %)", 30),
        ("IF:chance:30", 30),
        ("IF(chance,equal,30)", 30),
        ("IF(chance=30)", 30),
        ("IF(chance,notEqual,30)", 70),
        ("IF(chance,greater,75)", 25),
    ] {
        let rule = parsed(&format!("damageModifier:self:5:x:{condition}"));
        assert!(
            CONTENT.wording().rule(&rule, None).contains(&format!("({odds}% chance)")),
            "{condition}"
        );
    }
}

#[test]
fn a_synergys_tags_may_come_last() {
    let plain = parsed("synergyEffect(damageModifier,NUIT,JOUR):self:+5:Entraide");
    for ending in [":SYNERGY:NUIT,JOUR", " : synergy : #nuit ; #jour ", ":SYNERGY(NUIT,JOUR)"] {
        assert_eq!(parsed(&format!("synergyEffect:self:+5:Entraide{ending}")), plain, "{ending}");
    }
    assert_eq!(
        parsed("healthModifier:self:+5:Entraide:SYNERGY:NUIT:IF(chance,30)"),
        parsed("synergyEffect(healthModifier,NUIT):self:+5:Entraide:IF(chance,30)")
    );
    assert_eq!(
        parsed("healthModifier:self:+5:Team:Synergy: good").description,
        "Team:Synergy: good"
    );
    for text in [
        "synergyEffect:self:+5:SYNERGY:NUIT",
        "synergyEffect:self:+5:x:SYNERGY:",
        "synergyEffect:self:+5:x:SYNERGIE:NUIT,JOUR",
        "synergyEffect:self:+5:x:SYNERGY NUIT,JOUR",
        "synergyEffect:self:+5:x:NUIT,JOUR",
        "synergyEffect:self:+5:x:SYNERGY:A:B",
    ] {
        Rule::parse(text).expect_err(text);
    }
}
