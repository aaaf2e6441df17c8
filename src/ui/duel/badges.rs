//! The small parts that every card is made of.

use bevy_egui::egui::{Color32, Pos2, Rect, Shape, StrokeKind, Vec2, pos2, vec2};

use crate::{
    content::duel::{Card, Resource, TagId, Wording},
    ui::kit::{Canvas, TextStyle},
    view::{
        Art,
        palette::{self, INK, MARBLE},
    },
};

pub(super) fn frame(canvas: &Canvas, rect: Rect, card: &Card) {
    canvas.painter.rect_filled(
        rect.translate(vec2(0.0, 4.0)),
        12,
        palette::SHADOW.gamma_multiply(0.3),
    );
    canvas.painter.rect(rect, 12, palette::rarity(card.rarity), (3.0, INK), StrokeKind::Inside);
}

pub(super) fn well(canvas: &Canvas, rect: Rect) {
    canvas.painter.rect(rect, 5, MARBLE, (2.0, INK), StrokeKind::Inside);
}

/// Draws a card's picture. A figure stands on a sunburst, and a wide picture fills the frame.
pub(super) fn picture(canvas: &Canvas, rect: Rect, card: &Card) {
    canvas.painter.rect_filled(rect, 5, palette::backdrop_of(card));
    let (inside, aspect) = (rect.shrink(1.5), canvas.content.sprites.get(&card.art).aspect());
    let height = if aspect > 1.25 {
        inside.height().max(inside.width() / aspect)
    } else {
        inside.height().min(inside.width() * 1.3 / aspect)
    };
    // Sizes go in steps, so that the cards of a hand that changes share a few textures.
    let stepped = |length: f32| (length / 4.0).ceil() as u32 * 4;
    let rays = stepped(inside.width().max(inside.height() * 4.0 / 3.0));
    canvas.cropped_picture(
        Art::new("effect/rays", rays).with_height(rays * 3 / 4),
        inside.center(),
        inside,
    );
    let art = Art::new(card.art.clone(), (stepped(height) as f32 * aspect) as u32)
        .with_height(stepped(height));
    canvas.cropped_picture(
        art,
        inside.center() + vec2(0.0, if aspect > 1.25 { 0.0 } else { 3.0 }),
        inside,
    );
    canvas.painter.rect_stroke(rect, 5, (2.0, INK), StrokeKind::Inside);
}

/// Draws a card's picture in a square.
pub(in crate::ui) fn thumbnail(canvas: &Canvas, art: &str, side: f32, centre: Pos2) {
    let width = side * canvas.content.sprites.get(art).aspect();
    let art = Art::new(art.to_owned(), width as u32).with_height(side as u32);
    canvas.cropped_picture(art, centre, Rect::from_center_size(centre, Vec2::splat(side)));
}

pub(super) fn ribbon(canvas: &Canvas, rect: Rect, card: &Card, name: &str) {
    canvas.painter.rect(rect, 3, palette::ribbon(card.kind), (2.0, INK), StrokeKind::Inside);
    let rows = if rect.width() < 130.0 { 2 } else { 1 };
    let size = if rows == 2 { 11.0 } else { (rect.height() * 0.58).round() };
    canvas.write(
        name,
        TextStyle::new(size, MARBLE).within(rect.width() - 6.0).rows(rows).tight(),
        rect.center(),
    );
}

/// Draws a card's rarity as gems: one for Common, up to four for Divine.
pub(super) fn gems(canvas: &Canvas, centre: Pos2, card: &Card) {
    let count = card.rarity as usize + 1;
    canvas.painter.rect_filled(
        Rect::from_center_size(centre, vec2(11.0 * count as f32 + 10.0, 14.0)),
        7,
        INK,
    );
    for gem in 0..count {
        let middle = centre + vec2(11.0 * (gem as f32 - (count - 1) as f32 / 2.0), 0.0);
        let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| middle + way * 5.0);
        canvas.painter.add(Shape::convex_polygon(
            corners.to_vec(),
            palette::rarity(card.rarity),
            (0.0, INK),
        ));
    }
}

pub(in crate::ui) fn icon_of(resource: Resource) -> &'static str {
    match resource {
        Resource::Motivation => "icon/motivation",
        Resource::Charisma => "icon/charisma",
    }
}

/// Draws a cost over its resource's sign, so that more than colour tells the resources apart.
pub(super) fn cost(canvas: &Canvas, centre: Pos2, radius: f32, resource: Resource, amount: &str) {
    let fill =
        if resource == Resource::Motivation { palette::MOTIVATION } else { palette::CHARISMA };
    canvas.icon(icon_of(resource), (radius * 1.2) as u32, centre + vec2(-0.2, 1.35) * radius);
    canvas.painter.circle(centre, radius, fill, (2.5, INK));
    canvas.write(
        amount,
        TextStyle::new((radius * 1.15).round(), MARBLE).outlined().within(radius * 1.9),
        centre,
    );
}

pub(in crate::ui) fn heart(canvas: &Canvas, centre: Pos2, side: f32, health: i32) {
    canvas.icon("icon/heart", side as u32, centre);
    let style = TextStyle::new((side * 0.42).round(), MARBLE).outlined().within(side * 0.8);
    canvas.write(&health.max(0).to_string(), style, centre - vec2(0.0, side * 0.04));
}

const TAG: TextStyle = TextStyle::new(11.0, INK);
/// The height of a row of tags.
pub(super) const TAG_ROW: f32 = 17.0;

/// A tag's name and colour.
pub(super) type Pill = (String, Color32);

pub(super) fn pills(wording: Wording, tags: impl Iterator<Item = TagId>) -> Vec<Pill> {
    tags.map(|tag| (wording.tag(tag), palette::PASTELS[tag.index() % palette::PASTELS.len()]))
        .collect()
}

fn row_width(canvas: &Canvas, pills: &[Pill]) -> f32 {
    pills.iter().map(|(label, _)| canvas.measure(label, TAG).x + 10.0).sum()
}

/// Splits `pills` into at most `most` rows of that `width`. Any that are left over become a count.
pub(super) fn tag_rows(canvas: &Canvas, pills: &[Pill], width: f32, most: usize) -> Vec<Vec<Pill>> {
    let wrapped = |kept: usize| {
        let rest =
            (kept < pills.len()).then(|| (format!("+{}", pills.len() - kept), palette::WELL));
        let mut rows: Vec<Vec<Pill>> = Vec::new();
        for pill in pills[..kept].iter().cloned().chain(rest) {
            let needed = row_width(canvas, std::slice::from_ref(&pill));
            match rows.last_mut().filter(|row| row_width(canvas, row) + needed <= width) {
                Some(row) => row.push(pill),
                None => rows.push(vec![pill]),
            }
        }
        rows
    };
    (0..=pills.len()).rev().map(wrapped).find(|rows| rows.len() <= most).unwrap_or_default()
}

/// Draws rows of tags downwards from `top`, which is the middle of their upper edge.
pub(super) fn tags(canvas: &Canvas, rows: &[Vec<Pill>], top: Pos2) {
    for (row, y) in rows.iter().zip((0..).map(|index| top.y + TAG_ROW * index as f32)) {
        let mut x = top.x - row_width(canvas, row) / 2.0 + 1.0;
        for (label, fill) in row {
            let pill =
                Rect::from_min_size(pos2(x, y), vec2(canvas.measure(label, TAG).x + 8.0, 16.0));
            canvas.painter.rect_filled(pill, 8, fill.lerp_to_gamma(MARBLE, 0.25));
            canvas.write(label, TAG, pill.center());
            x = pill.right() + 2.0;
        }
    }
}

pub(super) fn back(canvas: &Canvas, rect: Rect) {
    canvas.painter.rect(rect, 8, palette::PURPLE, (2.5, INK), StrokeKind::Inside);
    canvas.painter.rect_stroke(rect.shrink(6.0), 4, (1.5, palette::GOLD), StrokeKind::Inside);
    let side = (rect.width() * 0.6).min(72.0) as u32 / 4 * 4;
    canvas.icon("icon/wreath", side, rect.center());
}

/// Greys out what cannot be used now.
pub(in crate::ui) fn dim(canvas: &Canvas, rect: Rect, radius: u8) {
    canvas.painter.rect_filled(rect, radius, palette::DARK_PANEL.gamma_multiply(0.36));
}
