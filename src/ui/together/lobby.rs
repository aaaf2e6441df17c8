//! The foot of the lobby, for the co-operative modes: which party, or which Feast.

use bevy_egui::egui::Rect;

use super::{Together, run_text};
use crate::{
    content::Text,
    session::modes::{
        lobby::Lobby,
        together::{FeastIntent, RoadIntent, today},
    },
    ui::kit::{Canvas, Layout, Menu, Size, TextStyle},
    view::palette::QUIET,
};

const CHOICE: Size = Size::between(32.0, 42.0);

pub(in crate::ui) fn draw_party(canvas: &Canvas, menu: &mut Menu, together: &Together, room: Rect) {
    let (text, Some(campaign)) = (canvas.text, together.journey.campaign(canvas.content)) else {
        return;
    };
    let [party, below] = room.rows(Size::SMALL_GAP, [CHOICE, Size::FILL]);
    canvas.paragraph(
        &together.party_name(text),
        TextStyle::NAME.tight(),
        menu.stepper(party, RoadIntent::TurnParty),
    );
    let [star, count, rest] =
        below.columns(Size::SMALL_GAP, [Size::ICON, Size::between(66.0, 96.0), Size::FILL]);
    canvas.icon_in("icon/star", star);
    canvas.label(
        &format!("{} / {}", together.progress().stars(campaign), campaign.most_stars()),
        TextStyle::NAME.left(),
        count,
    );
    if canvas.content.campaigns.len() > 1 {
        let name = menu.stepper(rest.shortened(CHOICE), RoadIntent::TurnCampaign);
        canvas.paragraph(&text.title("campaign", &campaign.id), TextStyle::BODY.tight(), name);
    } else {
        canvas.paragraph(
            &text.get("road-about"),
            TextStyle::SMALL.coloured(QUIET).left().tight(),
            rest,
        );
    }
}

pub(in crate::ui) fn seed_name(text: &Text, lobby: &Lobby) -> String {
    text.get(if lobby.is_daily { "feast-daily" } else { "feast-fresh" })
}

pub(in crate::ui) fn draw_seed(
    canvas: &Canvas,
    menu: &mut Menu,
    lobby: &Lobby,
    together: &Together,
    room: Rect,
) {
    let [seed, below] = room.rows(Size::SMALL_GAP, [CHOICE, Size::FILL]);
    canvas.paragraph(
        &seed_name(canvas.text, lobby),
        TextStyle::NAME.tight(),
        menu.stepper(seed, FeastIntent::TurnDaily),
    );
    let [sign, words] = below.after_square(Size::GAP);
    canvas.icon_in(if lobby.is_daily { "icon/calendar" } else { "icon/feast" }, sign);
    let best = together.saves.runs().iter().find(|run| !lobby.is_daily || run.day == Some(today()));
    let about = match best {
        Some(run) => {
            canvas.text.format("feast-to-beat", [("run", run_text(canvas.text, run).into())])
        }
        None => canvas.text.get(if lobby.is_daily { "feast-daily-about" } else { "feast-about" }),
    };
    canvas.paragraph(&about, TextStyle::SMALL.coloured(QUIET).left().tight(), words);
}
