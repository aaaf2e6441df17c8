//! Everything that changes a duel.
//!
//! An action queues *jobs*. A job is worked out into *changes*, and a change that lands may queue
//! more jobs. In sequential play each change lands at once. In simultaneous play, those of a whole
//! wave of jobs are worked out from one board, and only then land.

mod casting;
mod chain;
mod landing;
mod turn;

pub(super) use casting::Job;

use smallvec::SmallVec;

use super::{
    Action, Duel, DuelPhase, DuelRules, Event, Origin, Player, Price, dice::ForcedRolls,
    targeting::Viewpoint,
};
use crate::content::duel::{CardId, CardSet, Kind, Lifetime, Moment, Setting};
use casting::CastContext;
use landing::{Change, Pending};

type Watcher<'a> = &'a mut dyn FnMut(Event, &Duel);

pub(super) struct Referee<'a> {
    duel: &'a mut Duel,
    /// The duel's card set, borrowed separately so that cards can be read while the duel changes.
    set: &'a CardSet,
    watcher: Option<Watcher<'a>>,
    forced_rolls: Option<&'a mut ForcedRolls>,
    pending: Vec<Pending>,
    /// Whether a card has come, gone, moved or gained a tag since [`Referee::settle`] last looked.
    pub has_line_up_changed: bool,
}

impl<'a> Referee<'a> {
    pub fn new(duel: &'a mut Duel, terms: &'a DuelRules) -> Self {
        Self {
            duel,
            set: &terms.set,
            watcher: None,
            forced_rolls: None,
            pending: Vec::new(),
            has_line_up_changed: false,
        }
    }

    pub fn watched_by(self, watcher: Watcher<'a>) -> Self {
        Self { watcher: Some(watcher), ..self }
    }

    pub fn with_rolls(self, forced_rolls: &'a mut ForcedRolls) -> Self {
        Self { forced_rolls: Some(forced_rolls), ..self }
    }

    /// Carries out an action that [`Duel::admit`] has priced.
    pub fn perform(&mut self, player: Player, action: Action, price: Price) {
        self.has_line_up_changed = match action {
            Action::Move { .. } => self.duel.does_health_follow_lanes(),
            action => matches!(action, Action::Sell { .. }),
        };
        let side = self.duel.side_mut(player);
        side.motivation -= price.motivation;
        side.charisma -= price.charisma;
        side.moves_this_turn += 1;
        match action {
            Action::Keep => return self.close_opening(player),
            Action::Redraw => {
                self.duel.deal(player);
                self.announce(Event::Redrew(player));
                return self.close_opening(player);
            }
            Action::EndTurn => return self.end_turn(player),
            Action::Summon { card, lane } => {
                let card = side.hand.remove(card);
                self.summon(player, card, lane);
            }
            Action::Play { card, order } => {
                let card = side.hand.remove(card);
                self.put(player, card, 0);
                self.announce(Event::Played { player, card, order });
                let from = Viewpoint::of(player);
                let job = |spell| Job {
                    spell,
                    card,
                    from,
                    caster: None,
                    order,
                    context: CastContext::Played,
                };
                self.duel.side_mut(player).jobs.extend(self.set[card].played_spell().map(job));
            }
            Action::Cast { lane, spell, order } => {
                let costs_more = self.duel.setting(Setting::RepeatCost, player).total() > 0;
                let side = self.duel.side_mut(player);
                let fighter = side.lanes[lane].as_mut().expect("the action was admitted");
                if costs_more && fighter.has_cast(spell) {
                    fighter.repeats.0.get_or_insert_default()[spell] += 1;
                }
                fighter.spent_spells |= 1 << spell;
                let (card, caster, from) =
                    (fighter.card, Some(fighter.piece), Viewpoint::of_fighter(fighter, lane));
                let spell = self.set[card].spells[spell];
                side.jobs.push(Job {
                    spell,
                    card,
                    from,
                    caster,
                    order,
                    context: CastContext::Cast,
                });
                if self.duel.is_planning() {
                    self.announce(Event::Cast { player, card, spell, caster, order });
                }
            }
            Action::Move { from, to } => {
                side.lanes.swap(from, to);
                let fighter = side.in_lane(to).expect("the action was admitted");
                let event = Event::Moved { piece: fighter.piece, card: fighter.card };
                self.announce(event);
            }
            Action::Sell { slot } => {
                let card = side.objects[slot].take().expect("the action was admitted").card;
                side.discards += 1;
                self.announce(Event::Sold { player, card });
                let sale = self.duel.payment(player, &self.duel.bounty(player, card));
                self.land(Pending { by: player, origin: Origin::Sale(card), change: sale });
            }
        }
        if self.duel.is_planning() { self.defer_jobs(player) } else { self.resolve() }
    }

    fn summon(&mut self, player: Player, card: CardId, lane: usize) {
        self.put(player, card, lane);
        self.settle();
        let piece = self.duel.side(player).in_lane(lane).expect("it was just put there").piece;
        self.announce(Event::Summoned { piece, card });
        self.set_off(Moment::Summoned, player, Some(piece), None);
    }

    /// Puts a card where its kind goes. Only a character takes a `lane`.
    pub fn put(&mut self, player: Player, card: CardId, lane: usize) {
        self.has_line_up_changed |= self.set[card].lifetime != Lifetime::Instant;
        let side = self.duel.side_mut(player);
        match (self.set[card].kind, self.set[card].lifetime) {
            (Kind::Character, _) => {
                side.lanes[lane] = Some(side.new_fighter(player, card, self.set))
            }
            (Kind::Object, _) => {
                let slot = side.objects.iter().position(Option::is_none).expect("there is room");
                side.objects[slot] = Some(side.new_fixture(player, card, None, self.set));
            }
            (_, Lifetime::Instant) => side.discards += 1,
            (_, lifetime) => {
                let turns = if let Lifetime::Turns(turns) = lifetime { Some(turns) } else { None };
                let event = side.new_fixture(player, card, turns, self.set);
                side.events.push(event);
            }
        }
    }

    /// Shows an event. One that is part of a plan waits until the plans are revealed.
    fn announce(&mut self, event: Event) {
        match (self.duel.stage, &mut self.watcher) {
            (DuelPhase::Turn(player), _) if self.duel.is_planning() => {
                self.duel.side_mut(player).plan.push(event)
            }
            (_, Some(watcher)) => watcher(event, self.duel),
            (_, None) => {}
        }
    }

    /// Makes a change on behalf of the player `by`, now or with the rest of its wave.
    fn emit(&mut self, by: Player, origin: Origin, change: Change) {
        let pending = Pending { by, origin, change };
        if self.duel.first.is_some() { self.land(pending) } else { self.pending.push(pending) }
    }

    /// Rolls the dice of `player` for an index into `weights`.
    fn roll(&mut self, player: Player, weights: &[u32]) -> usize {
        match &mut self.forced_rolls {
            _ if weights.len() == 1 => 0,
            Some(forced_rolls) => forced_rolls.weighted(weights),
            None => self.duel.side_mut(player).dice.weighted(weights),
        }
    }

    fn chance(&mut self, player: Player, odds: u8) -> bool {
        match odds {
            0 => false,
            100.. => true,
            _ => self.roll(player, &[odds.into(), (100 - odds).into()]) == 0,
        }
    }

    fn any_of<T: Copy>(&mut self, player: Player, items: &[T]) -> Option<T> {
        match items {
            [] | [_] => items.first().copied(),
            _ => Some(items[self.roll(player, &SmallVec::<[u32; 8]>::from_elem(1, items.len()))]),
        }
    }
}
