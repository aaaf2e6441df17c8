//! The Feast's decrees: their words, and the vote among three.

use bevy_egui::egui::{Rect, Vec2, vec2};

use crate::{
    content::{Effect, Keyword, Piece, Text},
    session::{
        Intent,
        modes::together::{FeastIntent, LiveFeast},
        play::Seating,
    },
    sim::feast::{DECREES_OFFERED, Feast},
    ui::kit::{Canvas, Layout, Menu, Size, TextStyle, side_in},
    view::{
        Art, Pose,
        palette::{self, DEEP_LAUREL, DEEP_RED, MARBLE},
    },
};

/// The name of the last decree of `feast`.
pub(in crate::ui) fn decree_name(text: &Text, feast: &Feast) -> String {
    feast.decrees.last().map(|decree| text.title("decree", &decree.id)).unwrap_or_default()
}

/// What an effect of the last decree of `feast` does.
pub(in crate::ui) fn effect_text(text: &Text, effect: Effect, feast: &Feast) -> String {
    let id = match effect {
        Effect::NewDish => {
            let dish = feast.menu().last().map(|dish| text.title("food", dish)).unwrap_or_default();
            return text.format("effect-new-dish", [("dish", dish.into())]);
        }
        Effect::Add(piece) => return text.format("effect-add", [("piece", piece.name().into())]),
        Effect::Remove(piece) => {
            return text.format("effect-remove", [("piece", piece.name().into())]);
        }
        Effect::Talent(talent) => {
            return text
                .format("effect-talent", [("talent", text.title("talent", talent.name()).into())]);
        }
        Effect::Seconds(_) => "effect-seconds",
        Effect::Burning(_) => "effect-burning",
        Effect::Lapse(_) => "effect-lapse",
        Effect::Tips(_) => "effect-tips",
        Effect::Pay(_) => "effect-pay",
        Effect::Target(_) => "effect-target",
        Effect::Restock(_) => "effect-restock",
        Effect::Items(_) => "effect-items",
    };
    let number = effect.number().unwrap_or_default();
    text.format(
        id,
        [
            ("way", if number < 0 { "less" } else { "more" }.into()),
            ("count", number.unsigned_abs().into()),
        ],
    )
}

fn picture(effect: Effect, feast: &Feast, side: u32) -> Art {
    let name = match effect {
        Effect::NewDish => {
            return Art::named_food(feast.menu().last().map_or("", String::as_str), side);
        }
        Effect::Talent(talent) => return Art::talent(talent, side),
        Effect::Add(piece) | Effect::Remove(piece) => match piece {
            Piece::Stove => "kitchen/stove_idle",
            Piece::Board => "fixture/board",
            Piece::Stall => "kitchen/stall",
            Piece::ServingPoint => "scenery/emperor",
            Piece::Bin => "kitchen/bin",
            Piece::Counter => "kitchen/table",
            Piece::Pillars => "scenery/pillar",
            Piece::Passage => "effect/portal",
            Piece::Goose => "scenery/goose",
            Piece::Puddles => "fixture/splash",
            Piece::Rockfall => "pompeii/rubble",
        },
        Effect::Seconds(_) => "icon/hourglass",
        Effect::Burning(_) => "icon/flame",
        Effect::Lapse(_) => "icon/alert",
        Effect::Tips(_) => "icon/tip",
        Effect::Pay(_) => "icon/coin",
        Effect::Target(_) => "icon/feast",
        Effect::Restock(_) => "kitchen/stall",
        Effect::Items(_) => "icon/pack",
    };
    Art::new(name, side)
}

pub(super) fn draw_vote(
    canvas: &Canvas,
    menu: &mut Menu,
    live: &LiveFeast,
    offers: &[Feast],
    seating: &Seating,
    rect: Rect,
) {
    let width = Size::fixed(rect.width() / DECREES_OFFERED as f32);
    for (index, (offer, card)) in
        offers.iter().zip(rect.equal_columns(Size::WIDE_GAP, width, offers.len())).enumerate()
    {
        let (intent, Some(decree)) = (Intent::from(FeastIntent::Vote(index)), offer.decrees.last())
        else {
            continue;
        };
        menu.zone(card, intent);
        if menu.is_pointed_at(|own| own == intent) {
            canvas.halo(card.expand(1.0), 12);
        }
        let [band, inside] = canvas.card(card, Size::between(42.0, 62.0), palette::PURPLE);
        let [seal, title] = band.shrink(7.0).after_square(Size::SMALL_GAP);
        canvas.icon_in("icon/decree", seal);
        canvas.paragraph(
            &decree_name(canvas.text, offer),
            TextStyle::new(24.0, MARBLE).tight(),
            title,
        );
        let [gift, price, voters] =
            inside.rows(Size::GAP, [Size::FILL, Size::FILL, Size::between(34.0, 60.0)]);
        let halves = [
            (gift, decree.gift, "decree-gift", DEEP_LAUREL, palette::PASTELS[4]),
            (price, decree.price, "decree-price", DEEP_RED, palette::BLUSH),
        ];
        for (half, effect, caption, colour, fill) in halves {
            canvas.well(half, fill.lerp_to_gamma(MARBLE, 0.35));
            let [art, words] =
                half.shrink(9.0).columns(Size::GAP, [Size::between(48.0, 88.0), Size::FILL]);
            canvas.picture(picture(effect, offer, side_in(art)), art.center());
            let [above, below] = words.rows(Size::NO_GAP, [Size::LINE, Size::FILL]);
            canvas.label(
                &canvas.text.get(caption),
                TextStyle::SMALL.coloured(colour).left(),
                above,
            );
            canvas.paragraph(
                &effect_text(canvas.text, effect, offer),
                TextStyle::NAME.left().tight(),
                below,
            );
        }
        menu.mark_cursors(card.translate(vec2(12.0, 0.0)), intent);
        let votes = live
            .votes
            .iter()
            .filter(|&(_, &own)| own == index)
            .filter_map(|(&number, _)| seating.numbered(number));
        for (place, (seat, _)) in votes.enumerate() {
            let centre =
                voters.left_center() + vec2((0.5 + 0.66 * place as f32) * voters.height(), 0.0);
            canvas.portrait(
                seat,
                seating,
                Pose::Cheer,
                Rect::from_center_size(centre, Vec2::splat(voters.height())),
            );
        }
    }
}
