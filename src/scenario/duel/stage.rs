//! Carries out a duel scenario's steps.

use crate::{
    content::{
        MAX_NUMBER,
        duel::{CardId, Kind},
        scenario::duel::{Case, DuelStep, Lane, Who},
    },
    sim::duel::{Action, Duel, Event, Fighter, Mark, Order, Player},
};

pub(super) struct DuelRun {
    pub duel: Duel,
    /// The target and X for the next move.
    order: Order,
    pub chains_cut: usize,
}

pub(super) fn player(who: Who) -> Player {
    Player::BOTH[who as usize]
}

impl DuelRun {
    pub fn new(case: &Case, seed: u64) -> Self {
        Self {
            duel: Duel::bare(case.set.clone(), case.settings, case.places.clone(), seed),
            order: Order::default(),
            chains_cut: 0,
        }
    }

    pub fn perform(&mut self, step: &DuelStep) -> Result<(), String> {
        match step {
            DuelStep::Aim(who, lane) => {
                self.order.target = Some(Mark::Fighter(self.fighter(*who, *lane)?.piece))
            }
            DuelStep::AimAtBase(who) => self.order.target = Some(Mark::Base(player(*who))),
            DuelStep::Spend(x) => self.order.x = *x,
            DuelStep::Round => {
                return self
                    .perform(&DuelStep::EndTurn)
                    .and_then(|()| self.perform(&DuelStep::EndTurn));
            }
            DuelStep::Concede(who) => self.duel.concede(player(*who)),
            DuelStep::Expect(fact) => {
                return self
                    .contradiction(fact)?
                    .map_or(Ok(()), |found| Err(format!("expected {fact:?}, found {found}")));
            }
            DuelStep::Refused(reason, refused) => {
                let action = self.action(refused)?.ok_or("only a move can be refused")?;
                let found =
                    self.duel.check(action).map_or_else(|refusal| refusal.name(), |_| "it allowed");
                if found != reason {
                    return Err(format!(
                        "expected {refused:?} to be refused for {reason:?}, found {found}"
                    ));
                }
            }
            _ => match self.action(step)? {
                Some(action) => {
                    let count = |event: Event, _: &Duel| {
                        self.chains_cut += usize::from(event == Event::ChainCut)
                    };
                    self.duel.apply_watched(action, count).map_err(|refusal| {
                        format!("{step:?} is refused for {:?}", refusal.name())
                    })?;
                }
                None => self.arrange(step)?,
            },
        }
        Ok(())
    }

    /// The step as a move, if it is one.
    fn action(&mut self, step: &DuelStep) -> Result<Option<Action>, String> {
        let index = |number: &usize| number.wrapping_sub(1);
        Ok(Some(match step {
            DuelStep::Summon(card, lane) => {
                Action::Summon { card: self.in_hand(card)?, lane: index(lane) }
            }
            DuelStep::Play(card) => {
                Action::Play { card: self.in_hand(card)?, order: std::mem::take(&mut self.order) }
            }
            DuelStep::Cast(lane, spell) => Action::Cast {
                lane: index(lane),
                spell: index(spell),
                order: std::mem::take(&mut self.order),
            },
            DuelStep::Move(from, to) => Action::Move { from: index(from), to: index(to) },
            DuelStep::Sell(slot) => Action::Sell { slot: index(slot) },
            DuelStep::EndTurn => Action::EndTurn,
            _ => return Ok(None),
        }))
    }

    fn arrange(&mut self, step: &DuelStep) -> Result<(), String> {
        let number = |amount: u32, least: u32| match (least..=MAX_NUMBER).contains(&amount) {
            true => Ok(amount as i32),
            false => Err(format!("expected {least} to {MAX_NUMBER}, found {amount}")),
        };
        match *step {
            DuelStep::Put(who, ref card) => self.put(who, None, card)?,
            DuelStep::PutIn(who, lane, ref card) => {
                self.put(who, Some(lane.wrapping_sub(1)), card)?
            }
            DuelStep::Hand(who, ref cards) => {
                self.duel.staging().side(player(who)).hand = self.cards(cards)?
            }
            DuelStep::Deck(who, ref cards) => {
                self.duel.staging().side(player(who)).deck =
                    self.cards(cards)?.into_iter().rev().collect()
            }
            DuelStep::SetBase(who, health) => {
                self.duel.staging().side(player(who)).base = number(health, 1)?
            }
            DuelStep::SetMotivation(who, amount) => {
                self.duel.staging().side(player(who)).motivation = number(amount, 0)?
            }
            DuelStep::SetCharisma(who, amount) => {
                self.duel.staging().side(player(who)).charisma = number(amount, 0)?
            }
            DuelStep::SetHealth(who, lane, health) => {
                let piece = self.fighter(who, lane)?.piece;
                self.duel.staging().fighter(piece).expect("it is there").health =
                    number(health, 1)?;
            }
            DuelStep::Afflict(who, lane, ref name) => {
                let (piece, alteration) =
                    (self.fighter(who, lane)?.piece, self.duel.set().alteration(name)?);
                self.duel.staging().afflict(piece, alteration);
            }
            DuelStep::FirstTurn => {
                let mut staging = self.duel.staging();
                (staging.side(Player::A).turns, staging.side(Player::B).turns) = (1, 0);
            }
            _ => return Err(format!("{step:?} cannot be used here")),
        }
        Ok(())
    }

    fn put(&mut self, who: Who, lane: Option<usize>, name: &str) -> Result<(), String> {
        let card = self.duel.set().card(name)?;
        self.duel
            .staging()
            .put(player(who), card, lane)
            .ok_or_else(|| format!("there is no room for `{name}` on the table"))
    }

    fn cards(&self, names: &[String]) -> Result<Vec<CardId>, String> {
        let set = self.duel.set();
        let card = |name: &String| match set.card(name)? {
            card if set[card].kind == Kind::Place => {
                Err(format!("`{name}` is a place, which goes under `places`"))
            }
            card => Ok(card),
        };
        names.iter().map(card).collect()
    }

    fn in_hand(&self, name: &str) -> Result<usize, String> {
        let (card, actor) =
            (self.duel.set().card(name)?, self.duel.actor().ok_or("the duel is over")?);
        self.duel
            .side(actor)
            .hand
            .iter()
            .position(|&held| held == card)
            .ok_or_else(|| format!("{actor:?} does not hold `{name}`"))
    }

    pub fn fighter(&self, who: Who, lane: Lane) -> Result<&Fighter, String> {
        self.duel
            .side(player(who))
            .in_lane(lane.wrapping_sub(1))
            .ok_or_else(|| format!("{who:?} has nobody in lane {lane}"))
    }
}
