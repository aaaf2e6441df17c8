//! A character in its lane, and its spells.

use bevy_egui::egui::{Rect, StrokeKind, Vec2, vec2};

use super::TableContext;
use crate::{
    session::games::duel::{MoveSource, PendingMove, TableIntent},
    sim::duel::{Fighter, Refusal},
    ui::{
        duel::{badges, face::spell_name, forecast},
        kit::{Canvas, TextStyle},
    },
    view::palette::{self, INK, MARBLE, QUIET},
};

/// How far down a card its spells begin. With one spell, there is room for a larger picture.
fn fold(scene: &TableContext, fighter: &Fighter) -> f32 {
    if scene.wording.set[fighter.card].spells.len() <= 1 { 128.0 } else { 112.0 }
}

/// The part of a card that stands for the character as a whole.
pub(super) fn portrait(scene: &TableContext, fighter: &Fighter, rect: Rect) -> Rect {
    if spell_rows(scene, fighter, rect).is_empty() {
        rect
    } else {
        rect.with_max_y(rect.top() + fold(scene, fighter) - 1.0)
    }
}

/// The rectangle of each spell's row. Empty if the spells are too many or the card too narrow.
pub(super) fn spell_rows(scene: &TableContext, fighter: &Fighter, rect: Rect) -> Vec<Rect> {
    let count = scene.wording.set[fighter.card].spells.len();
    let all = Rect::from_min_max(
        rect.min + vec2(11.0, fold(scene, fighter)),
        rect.max - vec2(11.0, 10.0),
    );
    let pitch = all.height() / count as f32;
    let row = |index: usize| {
        Rect::from_min_size(
            all.min + vec2(0.0, pitch * index as f32),
            vec2(all.width(), pitch - 2.0),
        )
    };
    (0..count).filter(|_| count <= 2 && rect.width() >= 130.0).map(row).collect()
}

pub(super) fn draw(
    scene: &TableContext,
    canvas: &Canvas,
    fighter: &Fighter,
    lane: usize,
    rect: Rect,
) {
    let (wording, fold) = (scene.wording, fold(scene, fighter));
    let (card, inside) =
        (&wording.set[fighter.card], rect.shrink(if rect.width() < 70.0 { 3.0 } else { 7.0 }));
    let band = |top: f32, bottom: f32| {
        Rect::from_x_y_ranges(inside.x_range(), rect.top() + top..=rect.top() + bottom)
    };
    badges::frame(canvas, rect, card);
    badges::picture(canvas, band(7.0, fold - 40.0), card);
    badges::well(canvas, band(fold - 24.0, 189.0));
    let name = if rect.width() < 56.0 { String::new() } else { wording.card(fighter.card) };
    badges::ribbon(
        canvas,
        band(fold - 43.0, fold - if rect.width() < 112.0 { 16.0 } else { 19.0 })
            .expand2(vec2(9.0_f32.min(rect.width() / 12.0), 0.0)),
        card,
        &name,
    );
    if rect.width() >= 80.0 {
        let pills = badges::pills(wording, fighter.tags(wording.set));
        let rows = badges::tag_rows(canvas, &pills, rect.width(), 1);
        badges::tags(canvas, &rows, band(fold - 17.5, fold).center_top());
    }
    let rows = spell_rows(scene, fighter, rect);
    for (spell, &row) in rows.iter().enumerate() {
        draw_spell(scene, canvas, fighter, MoveSource::Spell { lane, spell }, row);
    }
    if rows.is_empty() && rect.width() >= 56.0 {
        let names = card.spells.iter().map(|&spell| spell_name(wording, fighter.card, spell));
        let style = TextStyle::new(13.0, INK).within(inside.width() - 6.0).rows(4).tight();
        canvas.write(&names.collect::<Vec<_>>().join("\n"), style, band(fold, 189.0).center());
    }
    if fighter.is_stunned(wording.set) {
        badges::dim(canvas, rect, 12);
    }
    if rect.width() >= 70.0 {
        badges::gems(canvas, rect.center_bottom() - vec2(0.0, 2.0), card);
    }
    draw_health(canvas, fighter, rect);
    draw_conditions(scene, canvas, fighter, rect);
}

fn draw_health(canvas: &Canvas, fighter: &Fighter, rect: Rect) {
    let centre = rect.right_top() + vec2(-(rect.width() / 2.0).min(19.0), 20.0);
    badges::heart(canvas, centre, 44.0_f32.min(rect.width() + 6.0), fighter.health);
    if fighter.health < fighter.max_health {
        let bar = Rect::from_center_size(centre + vec2(-4.0, 28.0), vec2(34.0, 9.0));
        canvas.bar(bar, fighter.health as f32 / fighter.max_health as f32, palette::RED);
    }
}

/// Draws an icon for each thing that affects a character, with its stacks or its shield.
fn draw_conditions(scene: &TableContext, canvas: &Canvas, fighter: &Fighter, rect: Rect) {
    let (set, card) = (scene.wording.set, &scene.wording.set[fighter.card]);
    let afflictions = fighter.afflictions.iter().map(|affliction| {
        let number = if affliction.shield > 0 { affliction.shield } else { affliction.stacks };
        (&*set[affliction.alteration].art, number)
    });
    let has_ability =
        !card.passives.is_empty() || !card.triggers.is_empty() || !card.setting_changes.is_empty();
    let others = [(scene.duel.is_disarmed(fighter), "icon/disarmed"), (has_ability, "effect/star")];
    let icons =
        afflictions.chain(others.into_iter().filter(|other| other.0).map(|(_, icon)| (icon, 1)));
    let (is_narrow, top) = (rect.width() < 100.0, if rect.width() < 70.0 { 112.0 } else { 18.0 });
    for (index, (icon, number)) in icons.take(if is_narrow { 3 } else { 6 }).enumerate() {
        let cell = if is_narrow {
            vec2(0.0, index as f32)
        } else {
            vec2((index / 2) as f32, (index % 2) as f32)
        };
        let centre = rect.min + vec2(17.0, top) + cell * 29.0;
        canvas.painter.circle(centre, 14.0, MARBLE, (2.0, INK));
        badges::thumbnail(canvas, icon, 22.0, centre);
        if number > 1 {
            canvas.write(
                &number.to_string(),
                TextStyle::new(13.0, MARBLE).outlined(),
                centre + Vec2::splat(9.0),
            );
        }
    }
}

/// Draws a spell's cost, name and text, with the damage that it would really deal.
pub(super) fn draw_spell(
    scene: &TableContext,
    canvas: &Canvas,
    fighter: &Fighter,
    source: MoveSource,
    rect: Rect,
) {
    let (MoveSource::Spell { spell: number, .. }, wording) = (source, scene.wording) else {
        return;
    };
    let id = wording.set[fighter.card].spells[number];
    let is_own = scene.table.is_viewers_move() && fighter.piece.owner == scene.layout.viewer;
    let refusal = source.check(scene.table.duel()).err().filter(|_| is_own);
    let is_held =
        matches!(scene.table.reach, PendingMove::Holding { source: held, .. } if held == source);
    let is_lit = is_own && (is_held || scene.cursor == Some(TableIntent::Use(source)));
    let (fill, edge) = match (is_lit, refusal) {
        (false, _) => (palette::WELL, (0.0, INK)),
        (true, None) => (palette::GOLD, (2.0, INK)),
        (true, Some(_)) => (palette::BLUSH, (3.0, palette::RED)),
    };
    canvas.painter.rect(rect, 7, fill, edge, StrokeKind::Inside);

    let canvas = canvas.faded(if refusal.is_some() { 0.72 } else { 1.0 });
    let coin = rect.left_center() + vec2(15.0, 0.0);
    canvas.painter.circle(
        coin,
        11.5,
        match refusal {
            Some(_) => palette::MARBLE_SHADE,
            None if fighter.has_cast(number) => palette::BLUSH,
            None => palette::MOTIVATION,
        },
        (2.0, INK),
    );
    let cost = forecast::spell_cost(scene.duel, fighter, number);
    match refusal {
        Some(Refusal::Spent) => canvas.icon("icon/tick", 20, coin),
        _ => _ = canvas.write(&cost, TextStyle::new(15.0, INK).within(22.0), coin),
    }

    let (spell, boost) = forecast::boosted(scene.duel, fighter, &wording.set[id]);
    let colour = match boost {
        ..0 => palette::DEEP_RED,
        0 => QUIET,
        1.. => palette::DEEP_LAUREL,
    };
    let (left, width) = (rect.left_center() + vec2(30.0, 0.0), rect.width() - 32.0);
    let rows = ((rect.height() - 20.0) / 13.0) as usize;
    let (text, style) = (
        wording.describe(&spell),
        TextStyle::new(if rows > 1 { 13.0 } else { 12.0 }, colour)
            .left()
            .within(width)
            .rows(rows)
            .tight(),
    );
    let (name, name_style) =
        (wording.spell(id, fighter.card), TextStyle::new(14.0, INK).left().within(width));
    // What it does matters more than what it is called, unless that would be cut short.
    if !canvas.fits(&text, style) || !canvas.fits(&name, name_style) {
        let style = style.rows(rows + 1);
        match canvas.fits(&text, style) {
            true => canvas.write(&text, style, left),
            false => canvas.write(&name, name_style.rows(2).tight(), left),
        };
        return;
    }
    let height = canvas.measure(&text, style).y;
    canvas.write(&name, name_style, left - vec2(0.0, height / 2.0 + 1.0));
    canvas.write(&text, style, left + vec2(0.0, 8.0));
}
