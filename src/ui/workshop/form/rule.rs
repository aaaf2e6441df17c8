//! A rule's editor: a text field that marks its fault or explains it, and menus that build it.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    CollapsingHeader, RichText, TextBuffer, TextEdit, TextFormat, TextStyle, Ui, text::LayoutJob,
    vec2,
};

use crate::{
    content::{
        Keyword,
        duel::{
            Target, Value,
            rule::{
                Comparison, Condition, EffectWord, Name, Operand, Rule, RuleError, Subject,
                TargetWord,
            },
        },
        schema::Wanted,
    },
    ui::workshop::{
        WorkshopUi,
        widgets::{menu, note},
    },
    view::palette,
};

impl WorkshopUi<'_> {
    /// Draws a rule's editor, and returns its new text if that has changed.
    pub(super) fn rule(&self, ui: &mut Ui, mut text: String) -> Option<String> {
        let is_typed = marked_field(ui, &mut text, |text| Rule::parse(text).err());
        let Ok(rule) = Rule::parse(&text) else { return is_typed.then_some(text) };
        let wording = self.content.wording();
        ui.label(RichText::new(wording.rule(&rule, None)).color(palette::DEEP_LAUREL));
        let values = [
            ("lever", wording.stat_meaning(&rule).into()),
            ("targets", wording.target_meaning(&rule).into()),
        ];
        note(ui, &self.text.format("rule-explained", values));

        let mut built = rule.clone();
        CollapsingHeader::new(self.text.get("rule-menus"))
            .show_unindented(ui, |ui| self.rule_menus(ui, &mut built));
        if built != rule { Some(built.to_string()) } else { is_typed.then_some(text) }
    }

    /// Draws the editor of an effect's own condition, and returns its new text if that has changed.
    pub(super) fn lone_condition(&self, ui: &mut Ui, mut text: String) -> Option<String> {
        let is_typed = marked_field(ui, &mut text, |text| Condition::parse(text).err());
        let Ok(condition) = Condition::parse(&text) else { return is_typed.then_some(text) };
        let mut built = condition.clone();
        ui.horizontal_wrapped(|ui| self.condition_menus(ui, &mut built));
        if built != condition { Some(built.to_string()) } else { is_typed.then_some(text) }
    }

    fn keyword_menu<K: Keyword>(
        &self,
        ui: &mut Ui,
        current: K,
        options: impl IntoIterator<Item = K>,
    ) -> Option<K> {
        let label = |word: K| self.text.title("word", word.name());
        menu(ui, &label(current), options.into_iter().map(|word| (word, label(word))))
    }

    fn name_menu(&self, ui: &mut Ui, wanted: Wanted, name: &mut Name) {
        if let Some(id) = self.picker(ui, &self.name_of(wanted, &name.text), wanted, &[]) {
            name.text = id;
        }
    }

    fn rule_menus(&self, ui: &mut Ui, rule: &mut Rule) {
        let row = |ui: &mut Ui, label: &str, contents: &mut dyn FnMut(&mut Ui)| {
            ui.horizontal_wrapped(|ui| {
                ui.label(RichText::new(self.text.get(label)).weak());
                contents(ui);
            });
        };
        row(ui, "rule-effect", &mut |ui| self.effect_menus(ui, rule));
        row(ui, "rule-target", &mut |ui| self.target_menus(ui, &mut rule.target));
        row(ui, "rule-value", &mut |ui| {
            self.value_field(ui, &mut rule.value, None);
            if rule.effect != EffectWord::ApplyAlteration {
                ui.checkbox(&mut rule.value.is_percent, "%");
            }
            let mut counts = rule.head == EffectWord::SynergyEffect;
            if ui.checkbox(&mut counts, self.text.get("rule-for-each")).changed() {
                rule.set_synergy(
                    counts.then(|| Name::new(self.first_name(Wanted::Tag))).into_iter().collect(),
                );
            }
            rule.synergy.iter_mut().for_each(|tag| self.name_menu(ui, Wanted::Tag, tag));
        });
        ui.horizontal_wrapped(|ui| {
            let mut has_one = rule.condition.is_some();
            if ui.checkbox(&mut has_one, self.text.get("rule-condition")).changed() {
                rule.set_condition(has_one.then(|| {
                    Condition::about(Subject::HealthPercentage, |wanted| self.first_name(wanted))
                }));
            }
            rule.condition.iter_mut().for_each(|condition| self.condition_menus(ui, condition));
        });
    }

    fn effect_menus(&self, ui: &mut Ui, rule: &mut Rule) {
        if let Some(effect) = self.keyword_menu(
            ui,
            rule.effect,
            EffectWord::ALL.iter().copied().filter(|word| !word.wraps()),
        ) {
            rule.set_effect(effect, |wanted| self.first_name(wanted));
        }
        rule.alteration.iter_mut().for_each(|name| self.name_menu(ui, Wanted::Alteration, name));
        let qualifiers = rule.effect.qualifiers();
        if !qualifiers.is_empty() {
            let label = |qualifier: Option<_>| {
                self.text.title("word", qualifier.map_or("plain", Keyword::name))
            };
            let options = [None].into_iter().chain(qualifiers.iter().copied().map(Some));
            rule.qualifier =
                menu(ui, &label(rule.qualifier), options.map(|option| (option, label(option))))
                    .unwrap_or(rule.qualifier);
        }
    }

    fn target_menus(&self, ui: &mut Ui, target: &mut Target<Name>) {
        if let Some(word) = self.keyword_menu(ui, target.word(), TargetWord::ALL.iter().copied()) {
            *target = word
                .untagged()
                .unwrap_or_else(|| Target::Tagged(Name::new(self.first_name(Wanted::Tag))));
        }
        if let Target::Tagged(tag) = target {
            self.name_menu(ui, Wanted::Tag, tag);
        }
    }

    fn condition_menus(&self, ui: &mut Ui, condition: &mut Condition) {
        if let Some(subject) =
            self.keyword_menu(ui, condition.subject, Subject::ALL.iter().copied())
        {
            *condition = Condition::about(subject, |wanted| self.first_name(wanted));
        }
        let comparisons = if condition.subject.wanted().is_some() {
            &[Comparison::Equal, Comparison::NotEqual]
        } else {
            Comparison::ALL
        };
        condition.comparison = self
            .keyword_menu(ui, condition.comparison, comparisons.iter().copied())
            .unwrap_or(condition.comparison);
        if let Operand::Number(value) = &mut condition.operand {
            let is_percentage =
                matches!(condition.subject, Subject::HealthPercentage | Subject::Chance);
            self.value_field(ui, value, is_percentage.then_some(0.0..=100.0));
        } else if let Some((wanted, name)) = condition.name_mut() {
            self.name_menu(ui, wanted, name);
        }
    }

    fn value_field(&self, ui: &mut Ui, value: &mut Value, range: Option<RangeInclusive<f64>>) {
        if let Some(new) = self.number(ui, value.number(), range) {
            value.thousandths = (new * Value::ONE as f64).round() as i64;
        }
    }
}

/// Draws a text field that marks what `check` objects to, and returns whether it was typed in.
fn marked_field(ui: &mut Ui, text: &mut String, check: fn(&str) -> Option<RuleError>) -> bool {
    let mut layouter = |ui: &Ui, buffer: &dyn TextBuffer, width: f32| {
        let text = buffer.as_str();
        let offset = |index: usize| text.char_indices().nth(index).map_or(text.len(), |(at, _)| at);
        let [start, end] = check(text).map_or([0, 0], |error| {
            [error.span.start, error.span.end.max(error.span.start + 1)].map(offset)
        });
        let plain = TextFormat::simple(TextStyle::Body.resolve(ui.style()), palette::INK);
        let marked = TextFormat {
            color: palette::DEEP_RED,
            background: palette::BLUSH,
            underline: (2.0, palette::RED).into(),
            ..plain.clone()
        };
        let mut job = LayoutJob::default();
        for (piece, format) in
            [(&text[..start], &plain), (&text[start..end], &marked), (&text[end..], &plain)]
        {
            job.append(piece, 0.0, format.clone());
        }
        job.wrap.max_width = width;
        ui.painter().layout_job(job)
    };
    let field = TextEdit::multiline(text).desired_rows(1).return_key(None).margin(vec2(8.0, 4.0));
    ui.add(field.desired_width(f32::INFINITY).layouter(&mut layouter)).changed()
}
