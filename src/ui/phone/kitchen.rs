//! A phone as a chef's pad, whose buttons say what they would do now.

use super::{
    Guest,
    parts::{Part, key, pill},
};
use crate::{
    content::{TICKS_PER_SECOND, Tile},
    input::{
        Button,
        kitchen::{Cook, Grab, Offer},
    },
    seats::SeatId,
    session::games::kitchen::{KitchenView, swap_button},
    sim::kitchen::{Chef, Score},
    ui::kitchen::{clock_text, offered},
    view::{Art, Pose},
};

pub(super) fn page(guest: Guest, view: &KitchenView, seat: SeatId) -> Option<Part> {
    let (text, frame, rules) = (guest.text, view.frame(), view.rules());
    let (chef, content) = (frame.chef(seat)?, &rules.content);
    let (entries, offer) = (offered(view, chef), Offer::to(chef, frame, rules));
    let said =
        |button: Option<Button>| entries.iter().find(|(own, _)| *own == button).map(|&(_, id)| id);
    let labelled = |button: Button, art: Art, id: Option<&str>, usual: &str| {
        key(button, &art, text.get(id.unwrap_or(usual)), id.is_some())
    };
    let held = chef.hands.food.map(|food| Art::food(food, 0, content));
    let is_adding =
        offer.grab == Some(Grab::Put) && frame.layout(rules).tile(offer.cell) == Tile::Stove;
    let grab = said(Some(Button::Grab)).map(|id| if is_adding { "phone-add-to-pot" } else { id });
    let fire =
        Art::new(if offer.cook == Some(Cook::Chop) { "fixture/knife" } else { "icon/flame" }, 0);
    let item = chef.hands.item.map_or(Art::new("icon/pack", 0), |item| Art::item(item, 0));
    let item_label = said(Some(Button::Item)).or(chef.hands.item.map(|_| "controls-item"));
    let has_mate =
        frame.chefs.iter().any(|other| other.id != seat && other.id.team() == seat.team());
    let wanted = view
        .pointed_at(seat)
        .map_or(Art::new("icon/point", 0), |order| Art::food(order.dish, 0, content));
    let keys =
        Part::new("keys")
            .with([
                labelled(Button::Grab, grabbed(view, &offer, chef), grab, "offer-take"),
                labelled(
                    Button::Cook,
                    held.clone().unwrap_or(fire),
                    said(Some(Button::Cook)),
                    "offer-light",
                ),
                labelled(Button::Item, item, item_label, "controls-item"),
            ])
            .with((rules.house().dash_cooldown > 0).then(|| {
                key(Button::Dash, &Art::new("icon/dash", 0), text.get("controls-dash"), true)
            }))
            .with(has_mate.then(|| key(Button::Point, &wanted, text.get("phone-ask"), true)))
            .with(view.swappers(guest.seating).map(|_| {
                key(
                    swap_button(Some(guest.device)),
                    &Art::new("icon/swap", 0),
                    text.get("controls-swap"),
                    true,
                )
            }));

    let (place, score) =
        Score::ranking(&frame.scores).into_iter().find(|(_, score)| score.team == seat.team())?;
    let pills = vec![
        pill("icon/hourglass", clock_text(frame.clock.left())),
        pill("icon/coin", score.points).with(
            (frame.scores.len() > 1)
                .then(|| Part::words("place", text.format("place", [("place", place.into())]))),
        ),
    ];
    let caption = match (view.countdown(), said(None), chef.hands.food) {
        (Some(ticks), ..) => ticks.div_ceil(TICKS_PER_SECOND).to_string(),
        _ if chef.stunned_until.is_some() => text.get("phone-stunned"),
        (_, Some(refusal), _) => text.get(refusal),
        (.., Some(food)) => text.title("food", &content.cookbook.food(food).name),
        _ => text.get("phone-empty-handed"),
    };
    let pose = if chef.stunned_until.is_some() { Pose::Stunned } else { Pose::Front };
    Some(guest.pad(pills, held, caption, pose, keys))
}

/// A picture of what Grab would act on.
fn grabbed(view: &KitchenView, offer: &Offer, chef: &Chef) -> Art {
    let (frame, content) = (view.frame(), &view.rules().content);
    let food = |food| Art::food(food, 0, content);
    let stock = frame.food_point(offer.cell).and_then(|point| point.stock).map(food);
    let pot = frame.stove(offer.cell).map(|stove| stove.pot);
    let art = match offer.grab {
        Some(Grab::Serve) => Some(Art::new("scenery/emperor", 0)),
        Some(Grab::Take | Grab::Swap) => stock.or(frame
            .pile(offer.cell)
            .next_back()
            .map(|lying| Art::thing(lying.thing, 0, content))),
        Some(Grab::TakePot) => pot.flatten().map(|pot| food(pot.contents(frame.clock.now))),
        Some(Grab::Put | Grab::TipOut) if pot.is_some() => Some(Art::new("kitchen/stove_idle", 0)),
        Some(Grab::Bin) => Some(Art::new("kitchen/bin", 0)),
        Some(Grab::Pull | Grab::Reverse) => Some(Art::new("fixture/lever_off", 0)),
        _ => chef.hands.food.map(food),
    };
    art.unwrap_or(Art::new("icon/hand", 0))
}
