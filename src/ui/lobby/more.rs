//! The lobby's further settings, each with what it means.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    content::Preset,
    seats::{PAIR, SEATS, TeamId},
    session::modes::together::RoadIntent,
    session::{
        Intent, LiveContent, Screen,
        modes::lobby::{Gathering, SeatedLobby},
    },
    ui::together::Together,
    ui::{
        UiLayer,
        kit::{Canvas, CanvasParam, Focus, Layout, Menu, Size, TextStyle},
        kitchen::clock_text,
    },
    view::palette,
};

const WIDTH: Size = Size::between(820.0, 980.0);
const HELP: Size = Size::between(56.0, 72.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(UiLayer::Screen).run_if(in_state(Screen::More)),
    );
}

struct Entry {
    icon: &'static str,
    label: String,
    help: String,
    intent: Intent,
}

fn draw(
    mut canvas_param: CanvasParam,
    lobby: SeatedLobby,
    (live, together): (Res<LiveContent>, Together),
    mut focus: ResMut<Focus>,
) {
    let canvas = canvas_param.canvas().for_menu();
    let (page, columns) = (canvas.page(), entries(&canvas, &lobby, &live, &together));
    let pointed = focus.pointed_at().unwrap_or(columns[0][0].intent);
    let mut menu = Menu::new(&canvas, &mut focus, columns[0][0].intent);
    menu.heading(page.header, "lobby-more", Intent::Open(Screen::Lobby));
    let panel = page.body.narrowed(WIDTH);
    canvas.panel(panel, palette::MARBLE);
    let [lists, help] = panel.padded().rows(Size::GAP, [Size::FILL, HELP]);
    canvas.well(help, palette::WELL);
    for (entries, column) in columns.iter().zip(lists.columns(Size::WIDE_GAP, [Size::FILL; 2])) {
        for (entry, row) in entries.iter().zip(column.equal_rows(Size::GAP, Size::LARGE_BUTTON, 5))
        {
            let [picture, button] = row.after_square(Size::GAP);
            canvas.icon_in(entry.icon, picture.shrink(4.0));
            menu.button(button, &entry.label, entry.intent);
            if entry.intent == pointed {
                canvas.paragraph(&entry.help, TextStyle::BODY.tight(), help.shrink(6.0));
            }
        }
    }
    menu.finish();
    canvas.menu_prompts(page.footer.center());
}

/// The game's own settings, and then its programs and the profiles. The first column is never empty.
fn entries(
    canvas: &Canvas,
    lobby: &SeatedLobby,
    live: &LiveContent,
    together: &Together,
) -> [Vec<Entry>; 2] {
    let (text, setup) = (canvas.text, lobby.setup(&lobby.seating, &live.content));
    let entry = |icon: &'static str, label: String, help: &str, intent: Intent| Entry {
        icon,
        label,
        help: text.get(help),
        intent,
    };
    let plain = |icon: &'static str, label: &str, help: &str, intent: Intent| {
        entry(icon, text.get(label), help, intent)
    };
    let (mut own, mut others) = (Vec::new(), Vec::new());
    if !lobby.gathering.takes_guests() && !lobby.gathering.is_cooperative() {
        let teams = text.format("lobby-teams", [("count", lobby.seating.teams().count().into())]);
        let sides = match lobby.seating.side_size() {
            Some(PAIR) => "lobby-sides-pairs",
            Some(SEATS) => "lobby-sides-together",
            Some(_) => "lobby-sides-halves",
            None => "lobby-sides-mixed",
        };
        own.push(entry("icon/teams", teams, "lobby-teams-help", Intent::CycleTeams));
        own.push(plain("icon/sword", sides, "lobby-sides-help", Intent::CycleSides));
    }
    match lobby.gathering {
        Gathering::Kitchen => {
            let length = text.format("lobby-length", [("length", clock_text(setup.length).into())]);
            let house_rules = if setup.rules.has_house_rules {
                "lobby-house-rules-on"
            } else {
                "lobby-house-rules-off"
            };
            let preset = if lobby.preset == Preset::Balanced {
                "lobby-preset-balanced"
            } else {
                "lobby-preset-contest"
            };
            own.push(entry("icon/clock", length, "lobby-length-help", Intent::CycleLength));
            own.push(plain(
                "icon/house",
                house_rules,
                "lobby-house-rules-help",
                Intent::ToggleHouseRules,
            ));
            own.push(plain("icon/award", preset, "lobby-preset-help", Intent::TogglePreset));
            let teams = TeamId::all().filter(|&team| lobby.seating.seats_of(team).next().is_some());
            others.extend(teams.map(|team| {
                let label =
                    text.format("program-heading", [("team", canvas.text.team_name(team).into())]);
                entry("icon/terminal", label, "lobby-program-help", Intent::EditCommand(team))
            }));
        }
        Gathering::Spectacle => {
            let twists = if lobby.has_twists { "lobby-twists-on" } else { "lobby-twists-off" };
            own.push(plain("icon/dice", twists, "lobby-twists-help", Intent::ToggleTwists));
        }
        Gathering::Duel => own.push(plain(
            "icon/cards",
            "duel-rules-heading",
            "lobby-duel-rules-help",
            Intent::Open(Screen::DuelRules),
        )),
        Gathering::Road if together.party().is_some() => {
            let label =
                if together.journey.is_forgetting { "road-forget-sure" } else { "road-forget" };
            let help =
                text.format("road-forget-help", [("party", together.party_name(text).into())]);
            others.push(Entry {
                icon: "icon/erase",
                label: text.get(label),
                help,
                intent: RoadIntent::ForgetParty.into(),
            });
        }
        Gathering::Festival | Gathering::Classic | Gathering::Road | Gathering::Feast => {}
    }
    let profiles = plain(
        "icon/tag",
        "profiles-heading",
        "lobby-profiles-help",
        Intent::Open(Screen::Profiles),
    );
    if own.is_empty() { &mut own } else { &mut others }.push(profiles);
    [own, others]
}
