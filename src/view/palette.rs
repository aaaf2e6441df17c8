//! The game's colours. Black is not among them.

use bevy::color::Color;
use bevy_egui::egui::Color32;

use crate::{
    content::duel::{Card, Kind, Rarity},
    input::Button,
    seats::{TEAMS, TeamId},
};

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub const INK: Color32 = rgb(0x38201A);
pub const QUIET: Color32 = rgb(0x7D5A44);
pub const LABEL: Color32 = rgb(0xF3D9A0);
pub const MARBLE: Color32 = rgb(0xFFF7E6);
pub const MARBLE_SHADE: Color32 = rgb(0xE6D5B8);
pub const WELL: Color32 = rgb(0xF0DFC0);
pub const FLOOR: Color32 = rgb(0xE9D2A4);
pub const MASONRY: Color32 = rgb(0xD9AE72);
pub const ROOF: Color32 = rgb(0xB85C39);
pub const TROUGH: Color32 = rgb(0x5B4036);
pub const PURPLE: Color32 = rgb(0x7E3482);
pub const BACKDROP: Color32 = rgb(0x502250);
pub const DARK_PANEL: Color32 = rgb(0x32172F);
/// The colour of points, and of where to act.
pub const GOLD: Color32 = rgb(0xF7C244);
/// The colour of good news.
pub const LAUREL: Color32 = rgb(0x74A63F);
pub const DEEP_LAUREL: Color32 = rgb(0x47762E);
/// The colour of danger.
pub const RED: Color32 = rgb(0xE23D2E);
pub const DEEP_RED: Color32 = rgb(0xB3271E);
pub const BLUSH: Color32 = rgb(0xFFE0CC);
pub const TERRACOTTA: Color32 = rgb(0xC4623A);
pub const SAND: Color32 = rgb(0xF0DAA8);
pub const MOTIVATION: Color32 = rgb(0xF58B23);
pub const CHARISMA: Color32 = rgb(0x9A45AA);
pub const STRAW: Color32 = rgb(0xF6D57C);
pub const LILAC: Color32 = rgb(0xC9A9DA);
pub const PEACH: Color32 = rgb(0xF3AE94);
pub const POWDER_BLUE: Color32 = rgb(0xA9C7DC);
pub const PEA_GREEN: Color32 = rgb(0xB7D488);
pub const MINT: Color32 = rgb(0xA3D3C2);
/// The backgrounds of cards' pictures and tags' names.
pub const PASTELS: [Color32; 6] = [STRAW, LILAC, PEACH, POWDER_BLUE, PEA_GREEN, MINT];
/// The colour of shading. Laid over another at about a fifth opacity, it gives that one's shade.
pub const SHADE: Color32 = rgb(0x6B2A30);
/// The colour of a panel's shadow, at about a third opacity.
pub const SHADOW: Color32 = rgb(0x1A0A18);

/// The colour that figures are drawn in, which a [`Tint`](super::Tint) replaces.
pub(super) const DRAWN_TEAM: &str = "#1C62D1";

/// How a team looks. Its colour is never shown without its shape.
pub struct TeamStyle {
    /// The team's Fluent key, after `team-`.
    pub name: &'static str,
    pub colour: Color32,
    /// The colour of marks and text on the team's colour.
    pub contrast: Color32,
    pub emblem: &'static str,
    pub mark: &'static str,
}

const TEAM_STYLES: [TeamStyle; TEAMS] = [
    TeamStyle {
        name: "neptune",
        colour: rgb(0x1C62D1),
        contrast: MARBLE,
        emblem: "team/emblem_circle",
        mark: "team/mark_circle",
    },
    TeamStyle {
        name: "vulcan",
        colour: rgb(0xD8401C),
        contrast: MARBLE,
        emblem: "team/emblem_triangle",
        mark: "team/mark_triangle",
    },
    TeamStyle {
        name: "sol",
        colour: rgb(0xFFDD33),
        contrast: INK,
        emblem: "team/emblem_star",
        mark: "team/mark_star",
    },
    TeamStyle {
        name: "minerva",
        colour: rgb(0x6FE0D2),
        contrast: INK,
        emblem: "team/emblem_square",
        mark: "team/mark_square",
    },
];

pub fn team(team: TeamId) -> &'static TeamStyle {
    &TEAM_STYLES[team.index()]
}

/// The colour of a card's frame.
pub fn rarity(rarity: Rarity) -> Color32 {
    [rgb(0xC9B99F), rgb(0x8FC05A), rgb(0xC588CF), GOLD][rarity as usize]
}

/// The colour behind a card's picture.
pub fn backdrop_of(card: &Card) -> Color32 {
    let hash = card.id.bytes().fold(0, |hash, byte| (hash * 31 + usize::from(byte)) % 1009);
    PASTELS[hash % PASTELS.len()]
}

/// The colour of the ribbon that bears a card's name.
pub fn ribbon(kind: Kind) -> Color32 {
    match kind {
        Kind::Character => rgb(0x9A4429),
        Kind::Action => DEEP_RED,
        Kind::Object => rgb(0x7A4728),
        Kind::Event => PURPLE,
        Kind::Place => DEEP_LAUREL,
        Kind::Relic => rgb(0x1F5F6B),
    }
}

/// The colour of a button on a phone, and of its prompt on the screen.
pub fn phone_button(button: Button) -> Color32 {
    match button {
        Button::Grab => GOLD,
        Button::Item => rgb(0xDDBFE6),
        Button::Dash => rgb(0xC4E0F2),
        Button::Point => rgb(0xCFE5A8),
        _ => MARBLE,
    }
}

/// Converts an egui colour to a Bevy one, for a sprite.
pub fn color(colour: Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}

/// As `#RRGGBB`.
pub fn hex(colour: Color32) -> String {
    color(colour).to_srgba().to_hex()
}

/// Turns a green into a blue that is about as light, and leaves any other colour alone.
pub fn for_colour_blind(colour: Color32) -> Color32 {
    let [red, green, blue, alpha] = colour.to_array();
    let is_green = green > red && red > blue;
    if is_green {
        Color32::from_rgba_premultiplied(
            blue,
            green - green / 10,
            green.saturating_add(green / 2).min(alpha),
            alpha,
        )
    } else {
        colour
    }
}
