//! By each chef: whose it is, what the buttons would do, and what a bot teammate is making.

use bevy::prelude::{Query, Res, Vec2};
use bevy_egui::egui::{Align2, Pos2, Rect, StrokeKind, vec2};

use super::Overlay;
use crate::{
    content::FoodId,
    input::{
        Button,
        kitchen::{Cook, Grab, Offer, Refusal},
    },
    session::{Lobby, Person, Seating},
    sim::kitchen::{Chef, ChefId},
    ui::kit::{Canvas, Easel, Prompt, Type},
    view::{
        kitchen::{Pane, Shown, cell_to_world},
        palette::{self, INK, MARBLE},
    },
};

/// From the middle of a chef's square, in world units.
const HAT_TOP: Vec2 = Vec2::new(0.0, 64.0);
const TOES: Vec2 = Vec2::new(0.0, -38.0);

pub(super) fn draw(mut easel: Easel, shown: Shown, lobby: Res<Lobby>, panes: Query<&Pane>) {
    let (canvas, seating) = (easel.canvas(), &lobby.seating);
    for overlay in panes.iter().map(|pane| Overlay::new(&canvas, pane)) {
        for chef in shown.frame().chefs.iter().filter(|chef| overlay.shows(shown.position(chef))) {
            let hat = overlay.at(shown.position(chef) + HAT_TOP);
            chef_tag(&overlay.canvas, chef.id, seating, hat);
            if let Some(person) = seating.person(chef.id) {
                draw_offer(&overlay, &shown, chef, person);
            } else if seating.people().any(|(id, _)| id.team() == chef.id.team())
                && let Some(dish) = shown.working_on(chef.id)
            {
                draw_thought(&overlay.canvas, dish, hat);
            }
        }
    }
}

/// A person's number, or "you" if they play alone, pointing down at `tip`.
pub(in crate::ui) fn chef_tag(canvas: &Canvas, chef: ChefId, seating: &Seating, tip: Pos2) {
    let Some(person) = seating.person(chef) else {
        return;
    };
    let id = if seating.people().count() == 1 { "player-alone" } else { "player-short" };
    let (name, team) =
        (canvas.text.format(id, [("number", person.number.into())]), palette::team(chef.team()));
    canvas.pointer(tip, vec2(0.0, 8.0), INK);
    canvas.tag(&name, team.colour, team.contrast, |size| {
        Align2::CENTER_BOTTOM.anchor_size(tip - vec2(0.0, 6.0), size)
    });
}

fn draw_thought(canvas: &Canvas, dish: FoodId, hat: Pos2) {
    let centre = hat + vec2(22.0, -12.0);
    canvas.painter.circle(hat + vec2(8.0, 5.0), 3.0, MARBLE, (1.5, INK));
    canvas.painter.circle(centre, 16.0, MARBLE, (2.0, INK));
    canvas.food(dish, 25, centre);
}

fn labels(offer: &Offer) -> impl Iterator<Item = (Option<Button>, &'static str)> {
    let refusal = offer.refusal.map(|refusal| match refusal {
        Refusal::NotOrdered => "refusal-not-ordered",
        Refusal::Protected => "refusal-protected",
        Refusal::Restocking => "refusal-restocking",
    });
    let grab = offer.grab.map(|grab| match grab {
        Grab::Serve => "offer-serve",
        Grab::TakePot => "offer-take-pot",
        Grab::Put => "offer-put",
        Grab::Bin => "offer-bin",
        Grab::Take => "offer-take",
        Grab::Swap => "offer-swap",
        Grab::TipOut => "offer-tip-out",
    });
    let cook = offer.cook.map(|cook| match cook {
        Cook::Throw => "offer-throw",
        Cook::Light => "offer-light",
    });
    let labels = [(None, refusal), (Some(Button::Grab), grab), (Some(Button::Cook), cook)];
    labels.into_iter().filter_map(|(button, id)| Some((button, id?)))
}

fn draw_offer(overlay: &Overlay, shown: &Shown, chef: &Chef, person: Person) {
    const SPACING: f32 = 10.0;
    let (canvas, rules, controller) = (&overlay.canvas, shown.rules(), shown.controller(chef.id));
    let offer = Offer::to(chef, shown.frame(), rules);
    let entry = |(button, id): (Option<Button>, &str)| {
        let prompts: Vec<_> =
            button.map(|button| Prompt::on(person.device, button)).into_iter().collect();
        let style = Type::new(14.0, if button.is_some() { MARBLE } else { palette::LABEL });
        let label = canvas.text.get(id);
        let width = canvas.prompt_width(&prompts, &label, style) + SPACING;
        (prompts, label, style, width)
    };
    let entries: Vec<_> = labels(&offer).map(entry).collect();
    if entries.is_empty() || controller.aim(rules).is_some() || shown.frame().clock.is_over() {
        return;
    }

    // Below both the chef and the station in reach, so that it hides neither.
    let mut anchor = shown.position(chef);
    if !rules.map.layout.is_floor(offer.cell) {
        anchor.y = anchor.y.min(cell_to_world(offer.cell).y);
    }
    let size = vec2(entries.iter().map(|entry| entry.3).sum::<f32>() + 8.0, 32.0);
    let wanted = Align2::CENTER_TOP.anchor_size(overlay.at(anchor + TOES), size);
    let rect =
        Rect::from_center_size(overlay.rect.shrink2(size / 2.0).clamp(wanted.center()), size);
    canvas.painter.rect(rect, 16, INK.gamma_multiply(0.92), (1.0, INK), StrokeKind::Inside);
    let progress = controller.tip_progress(rules);
    if progress > 0.0 {
        canvas.painter.rect_filled(
            rect.with_max_x(rect.left() + rect.width() * progress.min(1.0)),
            16,
            palette::DEEP_RED,
        );
    }
    let mut start = rect.left_center() + vec2(7.0, 0.0);
    for (prompts, label, style, width) in entries {
        canvas.prompt(&prompts, &label, style, start);
        start.x += width;
    }
}
