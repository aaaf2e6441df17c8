//! The co-operative modes on a phone: choosing a kitchen along the road, and voting on decrees.

use super::{
    Guest,
    parts::{Part, button, coloured, icon, pill},
};
use crate::{
    content::Stars,
    session::{
        Intent, Screen,
        modes::{
            phones::Choice,
            together::{FeastIntent, FeastStage, LiveFeast, RoadIntent},
        },
        play::Person,
        turned,
    },
    ui::together::{
        course_heading, decree_name, effect_text, leg_blurb, leg_heading, lock_text, run_text,
    },
    view::palette,
};

pub(super) fn road(guest: Guest) -> Option<Part> {
    let (text, together, content) =
        (guest.text, &guest.stage.setup.together, &guest.stage.setup.live.content);
    let (campaign, (at, leg), progress) =
        (together.journey.campaign(content)?, together.journey.leg(content)?, together.progress());
    let lobby = Part::new("square")
        .called(text.get("road-party"))
        .with([icon("icon/teams")])
        .tap(Intent::Open(Screen::Lobby));
    let bar = guest.name_bar().with([pill("icon/star", progress.stars(campaign)), lobby]);
    // The two buttons ask for the same, but a second tap on the story's must not start a match.
    let go = |id: &str, moment: u64| {
        button(text.get(id), Choice { intent: RoadIntent::Cook.into(), moment })
            .marked("gold", true)
    };
    if let Some(id) = together.journey.story(content, &together.saves) {
        let story = text.get(&id);
        let lines = story
            .lines()
            .zip(["text", "note"].into_iter().cycle())
            .map(|(line, class)| Part::words(class, line));
        return Some(guest.menu(
            bar,
            [icon("scenery/emperor")].into_iter().chain(lines).collect(),
            vec![go("road-onwards", 1)],
        ));
    }
    let locks = progress.locks(campaign);
    let stars = (0..Stars::MOST).map(|star| {
        icon(if star < progress.stars_in(leg.map) { "icon/star" } else { "icon/star_empty" })
    });
    let shown = vec![
        icon("road/cart"),
        Part::words("heading", text.title("map", leg.map)),
        Part::new("row stars").with(stars),
        Part::words("text", leg_blurb(text, leg).unwrap_or_default()),
    ];
    let dial = guest
        .dial(None, leg_heading(text, leg), |way| RoadIntent::Go(turned(at, way, locks.len())));
    let cook = locks[at].map_or(go("road-cook", 0), |lock| {
        Part::new("button idle").with([Part::words("label", lock_text(text, lock))])
    });
    Some(guest.menu(bar, shown, vec![dial, cook]))
}

pub(super) fn feast(guest: Guest, live: &LiveFeast, person: Person) -> Option<Part> {
    let (text, content) = (guest.text, &guest.stage.setup.live.content);
    let go_on = |id: &str| button(text.get(id), FeastIntent::GoOn).marked("gold", true);
    let (shown, choices) = match &live.stage {
        FeastStage::Ready(feast, _) => {
            let target = pill("icon/coin", feast.target(guest.seating.filled().len(), content));
            let shown = vec![
                icon("icon/feast"),
                Part::words("heading", course_heading(text, feast)),
                guest.say("note", "feast-target"),
                coloured(target, palette::GOLD, palette::INK),
            ];
            (shown, vec![go_on("festival-begin")])
        }
        FeastStage::Voting(offers) => {
            let cards = offers.iter().enumerate().filter_map(|(index, offer)| {
                let band = coloured(Part::new("band"), palette::PURPLE, palette::MARBLE);
                let halves = [
                    ("text gift", offer.decrees.last()?.gift),
                    ("text price", offer.decrees.last()?.price),
                ];
                let card = Part::new("offer fit")
                    .marked("chosen", live.votes.get(&person.number) == Some(&index))
                    .with([band.with([
                        icon("icon/decree"),
                        Part::words("label", decree_name(text, offer)),
                    ])])
                    .with(halves.map(|(class, effect)| {
                        Part::words(class, effect_text(text, effect, offer))
                    }));
                Some(card.tap(FeastIntent::Vote(index)))
            });
            return Some(
                guest
                    .menu(
                        guest.name_bar(),
                        vec![guest.say("heading", "feast-vote")],
                        cards.collect(),
                    )
                    .marked("picking", true),
            );
        }
        FeastStage::Over(_) => {
            let shown = vec![
                icon("icon/feast"),
                guest.say("heading", "feast-over"),
                Part::words("text", run_text(text, &live.run)),
            ];
            (
                shown,
                vec![
                    button(text.get("to-lobby"), Intent::Open(Screen::Lobby)),
                    go_on("feast-again"),
                ],
            )
        }
        FeastStage::Building(_) | FeastStage::Unbuilt | FeastStage::Cooking(_) => return None,
    };
    Some(guest.menu(guest.name_bar(), shown, choices))
}
