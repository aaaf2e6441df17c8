//! The face of a card that is not in play.

use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use super::badges;
use crate::{
    content::{
        Keyword,
        duel::{CardId, Cost, Kind, Resource, Settings, SpellId, Wording},
    },
    sim::duel::{Duel, Player, Price},
    ui::kit::{Canvas, TextStyle},
    view::palette::INK,
};

/// A narrower character has its health in place of its text.
const NARROWEST_WITH_HEART: f32 = 96.0;
/// How far down a card its name is: usually, and when its text is long.
const FOLD: f32 = 80.0;
const HIGH_FOLD: f32 = 60.0;

struct Fitting {
    fold: f32,
    /// Whether the tags lie on the picture, rather than under the name.
    are_tags_raised: bool,
    words: Option<(String, TextStyle)>,
}

#[derive(Clone, Copy)]
pub(in crate::ui) struct Face<'a> {
    wording: Wording<'a>,
    id: CardId,
    price: Price,
}

impl<'a> Face<'a> {
    pub const SIZE: Vec2 = vec2(156.0, 214.0);

    pub fn printed(wording: Wording<'a>, id: CardId, settings: &Settings) -> Self {
        Self { wording, id, price: Price::printed(&wording.set[id], settings) }
    }

    /// A card's face, with what it would cost `player` now.
    pub fn in_duel(wording: Wording<'a>, id: CardId, duel: &Duel, player: Player) -> Self {
        Self { wording, id, price: duel.price(player, id) }
    }

    pub fn text(self) -> String {
        self.wording.paragraph(self.abilities())
    }

    /// The text of everything that the card does, a character's spells first.
    pub fn abilities(self) -> Vec<String> {
        let Self { wording, id, .. } = self;
        let spells =
            wording.set[id].spells.iter().filter(|_| wording.set[id].kind == Kind::Character).map(
                |&spell| {
                    let values = [
                        ("name", wording.spell(spell, id).into()),
                        ("cost", cost_text(wording.set[spell].cost).into()),
                        ("text", wording.spell_text(spell).into()),
                    ];
                    wording.text.format("card-spell", values)
                },
            );
        spells.chain(wording.card_text(id)).collect()
    }

    pub fn draw(self, canvas: &Canvas, rect: Rect) {
        let (card, scale) = (&self.wording.set[self.id], rect.height() / Self::SIZE.y);
        let inside = rect.shrink(if rect.width() < 60.0 { 3.0 } else { 7.0 });
        let band = |top: f32, bottom: f32| {
            Rect::from_x_y_ranges(
                inside.x_range(),
                rect.top() + top * scale..=rect.top() + bottom * scale,
            )
        };
        let name_height = if rect.width() < 124.0 { 29.0 } else { 25.0 };
        let body = |fold: f32| band(fold + name_height, 193.0);
        let pills =
            badges::pills(self.wording, card.tags.iter().copied().filter(|_| rect.width() >= 60.0));
        let tags = badges::tag_rows(canvas, &pills, rect.width() - 6.0, 3);
        let tags_height = badges::TAG_ROW * tags.len() as f32;
        let Fitting { fold, are_tags_raised, words } = self.fit(canvas, body, tags_height, scale);

        badges::frame(canvas, rect, card);
        badges::picture(canvas, band(7.0, fold + 2.0), card);
        badges::well(canvas, band(fold + 22.0, 193.0));
        let name = if rect.width() < 50.0 { String::new() } else { self.wording.card(self.id) };
        let overhang = if rect.width() >= NARROWEST_WITH_HEART { 9.0 } else { 8.0 };
        let ribbon = band(fold, fold + name_height).expand2(vec2(overhang, 0.0));
        badges::ribbon(canvas, ribbon, card, &name);
        let tags_top =
            if are_tags_raised { ribbon.top() - tags_height } else { ribbon.bottom() + 3.0 };
        badges::tags(canvas, &tags, pos2(rect.center().x, tags_top));
        let room = below_tags(body(fold), if are_tags_raised { 0.0 } else { tags_height });
        let has_words = words.is_some();
        match words {
            Some((text, style)) => _ = canvas.write(&text, style, room.center() - vec2(0.0, 1.0)),
            None if card.kind == Kind::Character && rect.width() >= 50.0 => {
                badges::heart(canvas, room.center(), 36.0, card.health)
            }
            None => {}
        }

        let caption = TextStyle::new((11.0 * scale).round().min(14.0), INK).within(inside.width());
        let (kind, footer) = (canvas.text.title("kind", card.kind.name()), band(193.0, 210.0));
        let rarity = canvas.text.title("rarity", card.rarity.name());
        let both = canvas.measure(&kind, caption).x + canvas.measure(&rarity, caption).x;
        if rect.width() >= 130.0 && both + 12.0 <= footer.width() {
            canvas.write(&kind, caption.left(), footer.left_center() + vec2(3.0, 0.0));
            canvas.write(&rarity, caption.right(), footer.right_center() - vec2(3.0, 0.0));
        } else if rect.width() >= 70.0 && canvas.fits(&kind, caption) {
            canvas.write(&kind, caption, footer.center());
        }
        if rect.width() >= 130.0 {
            badges::gems(canvas, rect.center_top() + vec2(0.0, 2.0), card);
        }
        self.draw_numbers(canvas, rect, scale, has_words);
    }

    /// Finds room for the card's text, in the `body` that is left below each fold.
    ///
    /// As room runs out the text shrinks, runs on, pushes the tags onto the picture, and crops that. What
    /// still does not fit is left out whole: first all but the names of spells, and then those.
    fn fit(
        self,
        canvas: &Canvas,
        body: impl Fn(f32) -> Rect,
        tags_height: f32,
        scale: f32,
    ) -> Fitting {
        let (card, wording) = (&self.wording.set[self.id], self.wording);
        let (is_character, is_narrow) =
            (card.kind == Kind::Character, body(FOLD).width() + 14.0 < NARROWEST_WITH_HEART);
        let names = card
            .spells
            .iter()
            .filter(|_| is_character)
            .map(|&spell| spell_name(wording, self.id, spell));
        let (lines, paragraph, names) =
            (self.abilities().join("\n"), self.text(), names.collect::<Vec<_>>().join("\n"));
        let can_raise = tags_height <= badges::TAG_ROW;
        let tries = [
            (&lines, FOLD, false),
            (&lines, FOLD, can_raise),
            (&lines, HIGH_FOLD, can_raise),
            (&paragraph, FOLD, false),
            (&paragraph, HIGH_FOLD, can_raise),
            (&names, FOLD, false),
        ];
        let mut tries = tries.into_iter().filter(|_| !(is_character && is_narrow));
        let fitted = tries.find_map(|(text, fold, are_tags_raised)| {
            let room = below_tags(body(fold), if are_tags_raised { 0.0 } else { tags_height });
            let mut styles = (11..=(13.0 * scale).round().min(17.0) as u8).rev().map(|size| {
                let rows = (room.height() - 4.0) / (f32::from(size) * TextStyle::TIGHT);
                TextStyle::new(size.into(), INK)
                    .within(room.width() - 8.0)
                    .rows(rows as usize)
                    .tight()
                    .never_smaller()
            });
            let style = styles.find(|&style| !text.is_empty() && canvas.fits(text, style))?;
            Some(Fitting { fold, are_tags_raised, words: Some((text.clone(), style)) })
        });
        // With no words, the picture takes the room.
        let fold = (if is_character { 122.0 } else { 158.0 } - tags_height / scale).min(150.0);
        fitted.unwrap_or(Fitting { fold, are_tags_raised: false, words: None })
    }

    /// What is paid to play it.
    pub fn costs(self) -> impl Iterator<Item = (Resource, String)> {
        let (card, set) = (&self.wording.set[self.id], self.wording.set);
        let is_summoned = matches!(card.kind, Kind::Character | Kind::Object);
        let motivation =
            match (card.played_spell().map(|spell| set[spell].cost), self.price.motivation) {
                (Some(Cost::X), 0) => Some(cost_text(Cost::X)),
                (Some(Cost::X), more) => Some(format!("{}+{more}", cost_text(Cost::X))),
                (_, 0) if is_summoned || !card.kind.is_held() => None,
                (_, cost) => Some(cost.to_string()),
            };
        let costs = [
            (Resource::Charisma, is_summoned.then(|| self.price.charisma.to_string())),
            (Resource::Motivation, motivation),
        ];
        costs.into_iter().filter_map(|(resource, amount)| Some((resource, amount?)))
    }

    fn draw_numbers(self, canvas: &Canvas, rect: Rect, scale: f32, has_words: bool) {
        let card = &self.wording.set[self.id];
        let radius = (16.0 * scale).min(rect.width() / 2.0).round();
        let mut centre = rect.min + Vec2::splat(radius * 0.85);
        for (resource, amount) in self.costs() {
            badges::cost(canvas, centre, radius, resource, &amount);
            centre.y += radius * 3.0;
        }
        if card.kind == Kind::Character && has_words {
            badges::heart(
                canvas,
                rect.right_top() + vec2(-16.0, 17.0) * scale,
                (40.0 * scale).round(),
                card.health,
            );
        }
    }
}

fn below_tags(body: Rect, tags_height: f32) -> Rect {
    body.with_min_y(body.top() + tags_height + if tags_height > 0.0 { 2.0 } else { 0.0 })
}

/// A spell's name and its cost.
pub(super) fn spell_name(wording: Wording, card: CardId, spell: SpellId) -> String {
    let values = [
        ("name", wording.spell(spell, card).into()),
        ("cost", cost_text(wording.set[spell].cost).into()),
    ];
    wording.text.format("card-spell-name", values)
}

pub(super) fn cost_text(cost: Cost) -> String {
    match cost {
        Cost::Fixed(amount) => amount.to_string(),
        Cost::X => "X".to_owned(),
    }
}
