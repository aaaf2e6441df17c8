//! The bar across the top: the office that is held, the base, the coins and the relics.

use bevy_egui::egui::{Rect, vec2};

use super::Scene;
use crate::{
    session::{
        Intent,
        modes::cursus::{CursusIntent, Subject},
    },
    sim::cursus::{Cursus, Stage},
    ui::{
        duel::badges,
        kit::{Layout, Menu, Size, TextStyle, face},
    },
    view::palette::{self, INK, MARBLE},
};

pub(super) fn draw(scene: Scene, menu: &mut Menu, back: Intent) {
    let (canvas, text) = (scene.canvas, scene.canvas.text);
    menu.arrow(canvas.area(14.0, 16.0, 56.0, 50.0), -1, back);
    let Some(run) = scene.climb.run() else {
        canvas.label(
            &text.get("game-cursus"),
            TextStyle::HEADING,
            canvas.area(90.0, 12.0, 1100.0, 58.0),
        );
        return;
    };
    let bar = canvas.area(80.0, 12.0, 894.0, 58.0);
    canvas.panel(bar, MARBLE);
    let widths = [Size::fixed(170.0), Size::fixed(190.0), Size::fixed(92.0), Size::FILL];
    let [office, base, coins, relics] =
        face(bar).shrink2(vec2(14.0, 5.0)).columns(Size::GAP, widths);
    let tuning = &canvas.content.cursus;
    let title = match run.stage {
        Stage::Won => text.get("cursus-emperor"),
        _ => text.title("office", &tuning.act(run.act).id),
    };
    canvas.captioned(
        &title,
        TextStyle::NAME.left(),
        &text.title("rank", &tuning.rank(run.rank).id),
        office,
    );

    let [icon, rest] = base.after_square(Size::SMALL_GAP);
    canvas.icon_in("icon/base", icon);
    let [figure, gauge] = rest.rows(Size::NO_GAP, [Size::FILL, Size::fixed(14.0)]);
    canvas.label(&format!("{} / {}", run.base, run.base_limit), TextStyle::NAME.left(), figure);
    canvas.bar(gauge, run.base as f32 / run.base_limit as f32, palette::RED);
    let [icon, figure] = coins.columns(Size::SMALL_GAP, [Size::ICON, Size::FILL]);
    canvas.icon_in("icon/coin", icon);
    canvas.label(&run.coins.to_string(), TextStyle::NAME.left(), figure);
    draw_relics(scene, menu, run, relics);

    if scene.climb.deck.is_none() {
        let label = text.format("cursus-deck", [("cards", run.deck.len().into())]);
        let width = if run.is_over() { 278.0 } else { 128.0 };
        menu.button(canvas.area(988.0, 16.0, width, 50.0), &label, CursusIntent::ShowDeck);
    }
    if scene.climb.deck.is_none() && !run.is_over() {
        let label = text.get(if scene.climb.is_giving_up {
            "cursus-give-up-sure"
        } else {
            "cursus-give-up"
        });
        menu.button(canvas.area(1126.0, 16.0, 140.0, 50.0), &label, CursusIntent::GiveUp);
    }
}

fn draw_relics(scene: Scene, menu: &mut Menu, run: &Cursus, rect: Rect) {
    let (canvas, set) = (scene.canvas, &scene.canvas.content.cards);
    let side = (rect.width() / run.relics.len().max(1) as f32).min(rect.height()).floor();
    for (index, id) in run.relics.iter().enumerate() {
        let Some(relic) = set.known_card(id) else { continue };
        let centre = rect.left_center() + vec2(side * (index as f32 + 0.5), 0.0);
        scene.zone(
            menu,
            Rect::from_center_size(centre, vec2(side - 4.0, side - 4.0)),
            20,
            Subject::Relic(index),
        );
        canvas.painter.circle(centre, side / 2.0 - 2.0, palette::LABEL, (1.5, INK));
        badges::thumbnail(canvas, &set[relic].art, (side - 6.0).max(1.0), centre);
    }
}
