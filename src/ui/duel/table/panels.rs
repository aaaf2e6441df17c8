//! Around the table: each player's base and resources, the place, the rival's hand and the deck.

use bevy_egui::egui::{Align2, Rect, pos2, vec2};

use super::TableContext;
use crate::{
    sim::duel::Player,
    ui::{
        duel::{badges, face::Face},
        kit::TextStyle,
    },
    view::{
        Art, Pose, Tint,
        palette::{self, INK, LABEL, MARBLE, QUIET},
    },
};

const MOST_PORTRAITS: usize = 2;
const MOST_BACKS: usize = 10;

pub(super) fn draw(scene: &TableContext) {
    for player in Player::BOTH {
        draw_player(scene, player);
    }
    draw_place(scene);
    draw_rival_hand(scene);
    draw_deck(scene);
}

fn draw_player(scene: &TableContext, player: Player) {
    let TableContext { canvas, duel, .. } = *scene;
    let (rect, side, team) =
        (scene.layout.panel(player), duel.side(player), palette::team(scene.team(player)));
    let at = |x: f32, y: f32| rect.min + vec2(x, y);
    let band = canvas.banded_panel(rect, 34.0, team.colour);
    let seats = scene.seats(player);
    canvas.icon(team.emblem, 26, band.left_center() + vec2(19.0, 0.0));
    for (index, &seat) in seats.iter().take(MOST_PORTRAITS).enumerate() {
        let centre = band.right_center() - vec2(22.0 + 30.0 * index as f32, 5.0);
        canvas.portrait(
            seat,
            scene.seating,
            Pose::Front,
            Rect::from_center_size(centre, vec2(44.0, 44.0)),
        );
    }
    let rival = scene.rival(player);
    if let Some(rival) = rival {
        badges::thumbnail(canvas, &rival.art, 48.0, band.right_center() - vec2(24.0, 3.0));
    }
    let portraits = seats.len().min(MOST_PORTRAITS) + usize::from(rival.is_some());
    let name = Rect::from_min_size(
        band.min + vec2(37.0, 3.0),
        vec2(150.0 - 30.0 * portraits as f32, 28.0),
    );
    canvas.paragraph(&scene.name(player), TextStyle::new(18.0, team.contrast).left().tight(), name);

    let most = duel.base_limit(player);
    canvas.picture(Art::new("icon/base", 68).dyed(Tint::Team(scene.team(player))), at(44.0, 70.0));
    canvas.say("panel-base", TextStyle::new(12.0, QUIET).left().within(110.0), at(85.0, 46.0));
    let health = canvas.write(
        &side.base.max(0).to_string(),
        TextStyle::new(28.0, INK).left().within(62.0),
        at(84.0, 68.0),
    );
    canvas.write(
        &format!("/ {most}"),
        TextStyle::new(15.0, QUIET).left().within(rect.right() - health.right() - 10.0),
        health.right_center() + vec2(5.0, 4.0),
    );
    canvas.bar(
        Rect::from_min_size(at(84.0, 87.0), vec2(110.0, 15.0)),
        side.base as f32 / most as f32,
        palette::RED,
    );

    let is_their_turn = duel.actor() == Some(player) && duel.turn() > 0;
    let rows = [
        (
            "panel-motivation",
            "icon/motivation",
            side.motivation,
            side.budget.max(side.motivation),
            is_their_turn,
        ),
        ("panel-charisma", "icon/charisma", side.charisma, duel.charisma_cap(player).total(), true),
    ];
    for ((label, icon, amount, most, is_live), y) in rows.into_iter().zip([121.0, 151.0]) {
        canvas.say(label, TextStyle::new(13.0, QUIET).left().within(74.0), at(11.0, y));
        let canvas = canvas.faded(if is_live { 1.0 } else { 0.7 });
        canvas.icon(icon, 26, at(99.0, y));
        let number = canvas.write(
            &amount.to_string(),
            TextStyle::new(22.0, INK).left().within(44.0),
            at(115.0, y),
        );
        canvas.write(
            &format!("/ {most}"),
            TextStyle::new(13.0, QUIET).left().within(rect.right() - number.right() - 8.0),
            number.right_center() + vec2(4.0, 3.0),
        );
    }
}

fn draw_place(scene: &TableContext) {
    let (canvas, rect) = (scene.canvas, scene.layout.place());
    let Some(place) = scene.duel.place() else { return };
    Face::printed(scene.wording, place, scene.duel.settings()).draw(canvas, rect);
    canvas.tag(&canvas.text.get("place-active"), palette::GOLD, INK, |size| {
        Align2::CENTER_CENTER.anchor_size(rect.center_top(), size)
    });
}

fn draw_rival_hand(scene: &TableContext) {
    let (canvas, rect) = (scene.canvas, scene.layout.rival_hand());
    let side = scene.duel.side(scene.layout.viewer.rival());
    let count = side.hand.len().min(MOST_BACKS);
    for index in 0..count {
        let along = (index as f32 - (count - 1) as f32 / 2.0) * (3.4 / count as f32).min(1.0);
        let card = Rect::from_center_size(
            rect.center_top() + vec2(along * 36.0, 42.0 + 3.0 * along * along),
            vec2(56.0, 76.0),
        );
        canvas.tilted(card.center(), 0.16 * along, || match &scene.wording.set[side.hand[index]] {
            open if scene.is_rivals_hand_open() => {
                badges::frame(canvas, card, open);
                badges::picture(canvas, card.shrink(4.0), open);
            }
            _ => badges::back(canvas, card),
        });
    }
    let label = canvas.text.format(
        "rival-cards",
        [("hand", side.hand.len().into()), ("deck", side.deck.len().into())],
    );
    canvas.write(
        &label,
        TextStyle::new(14.0, LABEL).within(rect.width()),
        rect.center_bottom() - vec2(0.0, 12.0),
    );
}

fn draw_deck(scene: &TableContext) {
    let (canvas, rect, side) =
        (scene.canvas, scene.layout.deck(), scene.duel.side(scene.layout.viewer));
    for depth in (0..side.deck.len().min(3)).rev() {
        badges::back(canvas, rect.translate(vec2(3.0, 3.0) * depth as f32));
    }
    let label = if side.deck.is_empty() {
        canvas.icon("icon/skull", 56, rect.center());
        canvas.text.format("deck-empty", [("cost", (side.fatigue + 1).into())])
    } else {
        canvas.text.get("deck-left")
    };
    let left = rect.right() + 14.0;
    canvas.write(
        &side.deck.len().to_string(),
        TextStyle::new(26.0, MARBLE).left().outlined(),
        pos2(left, rect.top() + 14.0),
    );
    canvas.write(
        &label,
        TextStyle::new(13.0, LABEL).left().within(116.0).rows(2).tight(),
        pos2(left, rect.top() + 42.0),
    );
}
