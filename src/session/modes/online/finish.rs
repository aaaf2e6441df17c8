//! The result of a game, as each machine sees it for itself.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    session::{
        Screen, SessionSystems,
        games::{duel::DuelView, kitchen::KitchenView, spectacle::SpectacleView},
        modes::festival::LiveFestival,
        play::Purpose,
    },
    sim::{duel::Player, festival::Next},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Finished>().add_systems(Update, announce.after(SessionSystems::Show));
}

/// A match, or a whole Festival, is over. It has each team's points or laurels, each base's health, or each runner's favour.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub struct Finished(pub Vec<i32>);

#[derive(SystemParam)]
struct Views<'w> {
    kitchen: Option<Res<'w, KitchenView>>,
    duel: Option<Res<'w, DuelView>>,
    spectacle: Option<Res<'w, SpectacleView>>,
    festival: Option<Res<'w, LiveFestival>>,
}

impl Views<'_> {
    fn scores(&self, screen: Screen, purpose: Purpose) -> Option<Vec<i32>> {
        match screen {
            Screen::Festival => {
                let festival = self.festival.as_ref().filter(|own| own.next() == Next::Crowning)?;
                Some(festival.teams().map(|team| festival.laurels(team)).collect())
            }
            _ if purpose == Purpose::Festival => None,
            Screen::Results => {
                Some(self.kitchen.as_ref()?.frame().scores.iter().map(|own| own.points).collect())
            }
            Screen::SpectacleResults => {
                Some(self.spectacle.as_ref()?.cast().map(|(_, own)| own.favour).collect())
            }
            Screen::Duel => {
                let view = self.duel.as_ref().filter(|view| view.verdict().is_some())?;
                Some(Player::BOTH.map(|player| view.duel().side(player).base).into())
            }
            _ => None,
        }
    }
}

fn announce(
    views: Views,
    (screen, purpose): (Res<State<Screen>>, Res<Purpose>),
    mut is_announced: Local<bool>,
    mut finished: MessageWriter<Finished>,
) {
    let scores = views.scores(**screen, *purpose);
    if !std::mem::replace(&mut *is_announced, scores.is_some()) {
        finished.write_batch(scores.map(Finished));
    }
}
