//! The numbers and switches of a duel. `cards/settings.ron` says what each means.

use std::ops::{Index, RangeInclusive};

use super::Rarity;
use crate::content::{
    Keyword,
    read::{
        keyword::keywords,
        limits::{MAX_DECK, MAX_HAND, MAX_LANES, MAX_NUMBER, MAX_PLACES, MAX_TURNS},
    },
};

keywords! {
    pub enum Setting: "setting" {
        BaseHealth = "base_health" | "pv_base_initial",
        MaxCharacters = "max_characters" | "max_personnages",
        ObjectSlots = "object_slots" | "emplacements_objet",
        MotivationPerTurn = "motivation_per_turn" | "budget_motivation_initial",
        BaseDamagePercent = "base_damage_percent",
        BaseLossPerFall = "base_loss_per_fall",
        MoveCost = "move_cost",
        RepeatCost = "repeat_cost",
        Resolution = "resolution",
        PeacefulFirstTurn = "peaceful_first_turn",
        TurnLimit = "turn_limit",

        DeckSize = "deck_size",
        MaxCopies = "max_copies",
        AllowDivine = "allow_divine",
        AllowFlagged = "allow_flagged",
        PlacesPerPlayer = "places_per_player" | "nombre_lieu_joueur",
        SharedPlaces = "shared_places" | "total_lieux_communs",
        OpeningHand = "opening_hand",
        SecondPlayerCards = "second_player_cards",
        DrawPerTurn = "draw_per_turn",
        HandLimit = "hand_limit",

        StartingCharisma = "starting_charisma",
        SecondPlayerCharisma = "second_player_charisma",
        CharismaPerTurn = "charisma_per_turn",
        CharismaCap = "charisma_cap",
        CharismaForCommon = "charisma_for_common" | "pts_rareté1",
        CharismaForRare = "charisma_for_rare" | "pts_rareté2",
        CharismaForEpic = "charisma_for_epic" | "pts_rareté3",
        CharismaForDivine = "charisma_for_divine" | "pts_rareté4",
        SummonCostOfCommon = "summon_cost_of_common",
        SummonCostOfRare = "summon_cost_of_rare",
        SummonCostOfEpic = "summon_cost_of_epic",
        SummonCostOfDivine = "summon_cost_of_divine",
    }
}

keywords! {
    pub(super) enum Resolution: "resolution" {
        Sequential = "sequential",
        Simultaneous = "simultaneous",
    }
}

type ByRarity = fn(Rarity) -> Setting;

/// How a setting is written. Each is held as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Number,
    Switch,
    Resolution,
}

impl Setting {
    /// The settings that a card can change while it is in play. The rest shape the table itself.
    pub const CHANGEABLE: [Self; 9] = [
        Self::BaseDamagePercent,
        Self::BaseLossPerFall,
        Self::MotivationPerTurn,
        Self::MoveCost,
        Self::RepeatCost,
        Self::DrawPerTurn,
        Self::HandLimit,
        Self::CharismaPerTurn,
        Self::CharismaCap,
    ];

    /// The fields that give four settings as one list, each with its setting for a rarity.
    pub(in crate::content) const BY_RARITY: [(&str, ByRarity); 2] =
        [("charisma_by_rarity", Self::bounty), ("summon_cost_by_rarity", Self::summon_cost)];

    /// The setting for the charisma that killing or selling a card of this `rarity` pays.
    pub fn bounty(rarity: Rarity) -> Self {
        Self::ALL[Self::CharismaForCommon as usize + rarity as usize]
    }

    pub fn summon_cost(rarity: Rarity) -> Self {
        Self::ALL[Self::SummonCostOfCommon as usize + rarity as usize]
    }

    pub fn form(self) -> Form {
        match self {
            Self::Resolution => Form::Resolution,
            Self::PeacefulFirstTurn | Self::AllowDivine | Self::AllowFlagged => Form::Switch,
            _ => Form::Number,
        }
    }

    pub fn range(self) -> RangeInclusive<i32> {
        let (least, most) = match self {
            _ if self.form() != Form::Number => (0, 1),
            Self::MaxCharacters => (1, MAX_LANES),
            Self::ObjectSlots => (0, MAX_LANES),
            Self::TurnLimit => (1, MAX_TURNS),
            Self::DeckSize | Self::MaxCopies => (1, MAX_DECK),
            Self::PlacesPerPlayer | Self::SharedPlaces => (0, MAX_PLACES),
            Self::OpeningHand | Self::HandLimit => (1, MAX_HAND),
            Self::SecondPlayerCards | Self::DrawPerTurn => (0, MAX_HAND),
            Self::BaseHealth | Self::MotivationPerTurn | Self::CharismaCap => (1, MAX_NUMBER),
            _ => (0, MAX_NUMBER),
        };
        least..=most as i32
    }
}

/// A duel's settings. Each value is always within its setting's range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Settings([i32; Setting::ALL.len()]);

impl Settings {
    pub(crate) fn lowest() -> Self {
        Self(std::array::from_fn(|index| *Setting::ALL[index].range().start()))
    }

    /// Sets a setting, clamping `value` to its range.
    pub fn set(&mut self, setting: Setting, value: i32) {
        self.0[setting as usize] = value.clamp(*setting.range().start(), *setting.range().end());
    }

    #[must_use]
    pub fn with(mut self, setting: Setting, value: i32) -> Self {
        self.set(setting, value);
        self
    }

    pub fn count(&self, setting: Setting) -> usize {
        self[setting] as usize
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self[setting] != 0
    }

    pub fn is_simultaneous(&self) -> bool {
        self[Setting::Resolution] == Resolution::Simultaneous as i32
    }

    /// The first setting that is larger than another allows, and that other setting.
    pub fn conflict(&self) -> Option<(Setting, Setting)> {
        let bounds =
            [(Setting::OpeningHand, Setting::HandLimit), (Setting::OpeningHand, Setting::DeckSize)];
        bounds.into_iter().find(|&(setting, bound)| self[setting] > self[bound])
    }
}

impl Index<Setting> for Settings {
    type Output = i32;

    #[inline]
    fn index(&self, setting: Setting) -> &i32 {
        &self.0[setting as usize]
    }
}
