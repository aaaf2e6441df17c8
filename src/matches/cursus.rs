//! The duels of a Cursus, and a whole run played by a bot.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Contender, DuelMatch};
use crate::{
    bots::{self, BotLevel},
    content::{
        Content,
        duel::{CardId, Deck, Kind},
    },
    replay::Move,
    sim::{
        cursus::{Cursus, Stage},
        duel::{Duel, Outfit, Player, Verdict},
    },
};

/// The duel that `run` waits for, with the climber in the first seat: a person, or else that `bot`.
/// `None` if its rival no longer exists. Cards that no longer exist are left out.
pub fn cursus_duel(run: &Cursus, bot: Option<BotLevel>, content: &Content) -> Option<DuelMatch> {
    let (set, tuning) = (&content.cards, &content.cursus);
    let (rival, rank) =
        (run.rival(content).filter(|_| run.stage == Stage::Duel)?, tuning.rank(run.rank));
    let known = |ids: &[String], is_wanted: fn(Kind) -> bool| -> Vec<CardId> {
        ids.iter()
            .filter_map(|id| set.known_card(id))
            .filter(|&card| is_wanted(set[card].kind))
            .collect()
    };
    let places =
        tuning.house(&run.house).map(|house| house.deck.places.clone()).unwrap_or_default();
    let level = if rank.rivals_think_ahead { BotLevel::Hard } else { BotLevel::Normal };
    let contenders = [
        Contender { deck: Deck { cards: known(&run.deck, Kind::is_held), places }, bot },
        Contender { deck: rival.deck.clone(), bot: Some(level) },
    ];
    let outfits = [
        Outfit {
            base: run.base,
            base_limit: run.base_limit,
            relics: known(&run.relics, |kind| kind == Kind::Relic),
        },
        Outfit {
            base: rival.base,
            base_limit: rival.base,
            relics: [&rival.relics[..], &rank.rival_relics].concat(),
        },
    ];
    let mut duel_match = DuelMatch::new(set.clone(), rival.settings, &contenders, run.duel_seed());
    duel_match.set_habit(Player::B, tuning.habit(&rival.habit).unwrap_or_default());
    for (player, outfit) in Player::BOTH.into_iter().zip(outfits) {
        duel_match.decree(Move::Equip(player, outfit));
    }
    Some(duel_match)
}

/// What the climber's base has left, if they have won the `duel`.
pub fn base_after(duel: &Duel) -> Option<i32> {
    (duel.verdict().and_then(Verdict::winner) == Some(Player::A)).then(|| duel.side(Player::A).base)
}

/// Has a bot of this `level` play `run` to its end. `on_over` is handed each duel when that has ended,
/// with the run as it was before it.
pub fn climb(
    run: &mut Cursus,
    level: BotLevel,
    content: &Content,
    mut on_over: impl FnMut(&Cursus, DuelMatch),
) {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(run.seed);
    while !run.is_over() {
        if let Some(choice) = bots::cursus::choose(run, level, content, &mut dice) {
            run.choose(choice, content);
        } else if let Some(mut duel_match) = cursus_duel(run, Some(level), content) {
            duel_match.play_out();
            let base = base_after(&duel_match.duel);
            on_over(run, duel_match);
            run.close_duel(base, content);
        } else {
            run.close_duel(Some(run.base), content);
        }
    }
}
