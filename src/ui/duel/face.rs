//! The face of a card that is not in play.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::badges;
use crate::{
    content::{
        Keyword,
        duel::{CardId, Cost, Kind, Resource, Settings, Wording},
    },
    sim::duel::{Duel, Player, Price},
    ui::kit::{Canvas, TextStyle},
    view::palette::INK,
};

/// The narrowest card that shows its full text. A narrower one has its picture, name and cost.
const NARROWEST_WITH_TEXT: f32 = 96.0;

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
        let (inside, has_text) = (
            rect.shrink(if rect.width() < 60.0 { 3.0 } else { 7.0 }),
            rect.width() >= NARROWEST_WITH_TEXT,
        );
        let band = |top: f32, bottom: f32| {
            Rect::from_x_y_ranges(
                inside.x_range(),
                rect.top() + top * scale..=rect.top() + bottom * scale,
            )
        };
        let fold = if has_text { 80.0 } else { 92.0 };

        badges::frame(canvas, rect, card);
        badges::picture(canvas, band(7.0, fold + 2.0), card);
        let body = band(fold + 22.0, 193.0);
        badges::well(canvas, body);
        let name = if rect.width() < 50.0 { String::new() } else { self.wording.card(self.id) };
        let ribbon = band(fold, fold + if rect.width() < 124.0 { 29.0 } else { 25.0 })
            .expand2(vec2(if has_text { 9.0 } else { 7.0 }, 0.0));
        let body = body.with_min_y(ribbon.bottom());
        badges::ribbon(canvas, ribbon, card, &name);

        let caption = TextStyle::new((11.0 * scale).round().min(14.0), INK).within(inside.width());
        let (kind, footer) = (canvas.text.title("kind", card.kind.name()), band(193.0, 210.0));
        if has_text {
            self.draw_body(canvas, body, scale);
        } else if rect.width() >= 50.0 {
            self.draw_brief(canvas, body);
        }
        let rarity = canvas.text.title("rarity", card.rarity.name());
        let both = canvas.measure(&kind, caption).x + canvas.measure(&rarity, caption).x;
        if rect.width() >= 130.0 && both + 12.0 <= footer.width() {
            canvas.write(&kind, caption.left(), footer.left_center() + vec2(3.0, 0.0));
            canvas.write(&rarity, caption.right(), footer.right_center() - vec2(3.0, 0.0));
        } else if rect.width() >= 70.0 {
            canvas.write(&kind, caption, footer.center());
        }
        if rect.width() >= 130.0 {
            badges::gems(canvas, rect.center_top() + vec2(0.0, 2.0), card);
        }
        self.draw_numbers(canvas, rect, scale);
    }

    fn draw_body(self, canvas: &Canvas, body: Rect, scale: f32) {
        let (tags, lines, paragraph) =
            (&self.wording.set[self.id].tags, self.abilities().join("\n"), self.text());
        let style = |size: u8, rect: Rect| {
            let rows = (rect.height() - 4.0) / (f32::from(size) * TextStyle::TIGHT);
            TextStyle::new(size.into(), INK)
                .within(rect.width() - 10.0)
                .rows(rows as usize)
                .tight()
                .never_smaller()
        };
        let below_tags = if tags.is_empty() { body } else { body.with_min_y(body.top() + 19.0) };
        // As room runs out, the text shrinks, then runs on, and at last takes the tags' place.
        let layouts = [(&lines, below_tags), (&paragraph, below_tags), (&paragraph, body)];
        let sizes = (11..=(13.0 * scale).round().min(17.0) as u8).rev();
        let mut tries = layouts
            .into_iter()
            .flat_map(|(text, rect)| sizes.clone().map(move |size| (text, rect, size)));
        let (text, rect, size) = tries
            .find(|&(text, rect, size)| canvas.fits(text, style(size, rect)))
            .unwrap_or((&paragraph, body, 11));
        if rect != body {
            badges::tags(
                canvas,
                self.wording,
                body.with_max_y(body.top() + 22.0),
                tags.iter().copied(),
            );
        }
        canvas.write(text, style(size, rect), rect.center() - vec2(0.0, 1.0));
    }

    /// Draws a narrow card's body: a character's health, or else the first words of its text.
    fn draw_brief(self, canvas: &Canvas, body: Rect) {
        match &self.wording.set[self.id] {
            card if card.kind == Kind::Character => {
                badges::heart(canvas, body.center(), 40.0, card.health)
            }
            _ => {
                _ = canvas.write(
                    &self.text(),
                    TextStyle::new(11.0, INK).within(body.width() - 5.0).rows(5).tight(),
                    body.center(),
                )
            }
        }
    }

    /// What is paid to play it.
    pub fn costs(self) -> impl Iterator<Item = (Resource, String)> {
        let (card, set) = (&self.wording.set[self.id], self.wording.set);
        let is_summoned = matches!(card.kind, Kind::Character | Kind::Object);
        let motivation =
            match (card.played_spell().map(|spell| set[spell].cost), self.price.motivation) {
                (Some(Cost::X), 0) => Some(cost_text(Cost::X)),
                (Some(Cost::X), more) => Some(format!("{}+{more}", cost_text(Cost::X))),
                (_, 0) if is_summoned || card.kind == Kind::Place => None,
                (_, cost) => Some(cost.to_string()),
            };
        let costs = [
            (Resource::Charisma, is_summoned.then(|| self.price.charisma.to_string())),
            (Resource::Motivation, motivation),
        ];
        costs.into_iter().filter_map(|(resource, amount)| Some((resource, amount?)))
    }

    fn draw_numbers(self, canvas: &Canvas, rect: Rect, scale: f32) {
        let card = &self.wording.set[self.id];
        let radius = (16.0 * scale).min(rect.width() / 2.0).round();
        let mut centre = rect.min + Vec2::splat(radius * 0.85);
        for (resource, amount) in self.costs() {
            badges::cost(canvas, centre, radius, resource, &amount);
            centre.y += radius * 3.0;
        }
        if card.kind == Kind::Character && rect.width() >= NARROWEST_WITH_TEXT {
            badges::heart(
                canvas,
                rect.right_top() + vec2(-16.0, 17.0) * scale,
                (40.0 * scale).round(),
                card.health,
            );
        }
    }
}

pub(super) fn cost_text(cost: Cost) -> String {
    match cost {
        Cost::Fixed(amount) => amount.to_string(),
        Cost::X => "X".to_owned(),
    }
}
