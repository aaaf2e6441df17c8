//! Which actions are allowed, and why the others are not.

use rand::{Rng, RngExt};
use smallvec::SmallVec;

use super::{
    Action, Duel, DuelPhase, Fighter, Mark, Order, Player, Price, Refusal, targeting::Viewpoint,
};
use crate::content::duel::{Cost, EffectKind, Kind, Pick, Setting, Spell, Team};

/// The most moves in one turn. A turn must end even if some spell pays for itself.
const MOST_MOVES_A_TURN: u32 = 100;
const LARGEST_X: i32 = 100;

/// What some of a turn's actions are made with.
#[derive(Clone, Copy)]
enum Source {
    Card(u16),
    Spell {
        lane: u8,
        spell: u8,
    },
    /// The character in that lane, who may change lanes.
    Mover(u8),
    Object(u8),
    EndTurn,
}

impl Duel {
    /// Everything that the [`Duel::actor`] may do, ending the turn last.
    /// It is empty only once the duel is over.
    pub fn legal_actions(&self) -> Vec<Action> {
        let player = match self.stage {
            DuelPhase::Over(_) => return Vec::new(),
            DuelPhase::Opening(_) => return vec![Action::Keep, Action::Redraw],
            DuelPhase::Turn(player) => player,
        };
        let mut actions = Vec::with_capacity(32);
        for source in self.sources(player) {
            self.add_actions(player, source, &mut actions);
        }
        actions
    }

    /// One legal action: first any source that has one, and then any of its own. It is much quicker than listing them all.
    pub(super) fn any_action(&self, dice: &mut impl Rng) -> Action {
        let DuelPhase::Turn(player) = self.stage else {
            return if dice.random() { Action::Keep } else { Action::Redraw };
        };
        let (mut sources, mut actions) = (self.sources(player), SmallVec::<[Action; 8]>::new());
        while actions.is_empty() {
            let source = sources.swap_remove(dice.random_range(..sources.len() as u32) as usize);
            self.add_actions(player, source, &mut actions);
        }
        actions[dice.random_range(..actions.len() as u32) as usize]
    }

    #[inline]
    fn sources(&self, player: Player) -> SmallVec<[Source; 32]> {
        let side = self.side(player);
        let mut sources = SmallVec::new();
        sources.extend((0..side.hand.len() as u16).map(Source::Card));
        for (lane, fighter) in (0..).zip(&side.lanes) {
            let Some(fighter) = fighter else { continue };
            (0..self.set()[fighter.card].spells.len() as u8)
                .for_each(|spell| sources.push(Source::Spell { lane, spell }));
            sources.push(Source::Mover(lane));
        }
        for (slot, _) in (0..).zip(&side.objects).filter(|(_, object)| object.is_some()) {
            sources.push(Source::Object(slot));
        }
        sources.push(Source::EndTurn);
        sources
    }

    fn add_actions(&self, player: Player, source: Source, actions: &mut impl Extend<Action>) {
        let (side, set) = (self.side(player), self.set());
        let lanes = 0..side.lanes.len();
        match source {
            Source::Card(card) if self.can_play(card.into()).is_ok() => {
                let (card, own) = (card.into(), &set[side.hand[usize::from(card)]]);
                if own.kind == Kind::Character {
                    let free = lanes.filter(|&lane| side.lanes[lane].is_none());
                    actions.extend(free.map(|lane| Action::Summon { card, lane }));
                } else {
                    let spell = own.played_spell().map(|spell| &set[spell]);
                    self.each_order(
                        Viewpoint::of(player),
                        spell,
                        |order| Action::Play { card, order },
                        actions,
                    );
                }
            }
            Source::Spell { lane, spell } if self.can_cast(lane.into(), spell.into()).is_ok() => {
                let (lane, spell) = (lane.into(), usize::from(spell));
                let caster = side.in_lane(lane).expect("it can cast");
                let (from, own) =
                    (Viewpoint::of_fighter(caster, lane), &set[set[caster.card].spells[spell]]);
                self.each_order(
                    from,
                    Some(own),
                    |order| Action::Cast { lane, spell, order },
                    actions,
                );
            }
            Source::Mover(from) if self.can_move(from.into()).is_ok() => {
                let from = from.into();
                actions.extend(lanes.filter(|&to| to != from).map(|to| Action::Move { from, to }));
            }
            Source::Object(slot) if self.mover().is_ok() => {
                actions.extend([Action::Sell { slot: slot.into() }])
            }
            Source::EndTurn => actions.extend([Action::EndTurn]),
            _ => {}
        }
    }

    fn each_order(
        &self,
        from: Viewpoint,
        spell: Option<&Spell>,
        act: impl Fn(Order) -> Action,
        actions: &mut impl Extend<Action>,
    ) {
        let mut for_target = |target: Option<Mark>| match spell.map(|spell| spell.cost) {
            Some(Cost::X) => {
                let orders = (1..=LARGEST_X).map(|x| act(Order { target, x }));
                actions.extend(orders.take_while(|&action| self.check(action).is_ok()));
            }
            _ => actions.extend([act(Order { target, x: 0 })]),
        };
        match spell.filter(|spell| spell.is_aimed_by_hand()) {
            Some(spell) => {
                self.candidates(from, spell.aim, spell).into_iter().map(Some).for_each(for_target)
            }
            None => for_target(None),
        }
    }

    /// What an action would cost, if it is allowed.
    pub fn check(&self, action: Action) -> Result<Price, Refusal> {
        self.admit(action).map(|(_, price)| price)
    }

    pub(super) fn admit(&self, action: Action) -> Result<(Player, Price), Refusal> {
        let player = self.actor().ok_or(Refusal::Impossible)?;
        let (side, set) = (self.side(player), self.set());
        let is_character = |card: usize| set[side.hand[card]].kind == Kind::Character;
        let price = match action {
            Action::Keep | Action::Redraw if self.stage == DuelPhase::Opening(player) => {
                Price::default()
            }
            Action::EndTurn if self.stage == DuelPhase::Turn(player) => Price::default(),
            Action::Keep | Action::Redraw | Action::EndTurn => return Err(Refusal::Impossible),
            Action::Summon { card, lane } => {
                let price = self.can_play(card)?;
                refuse_if(!is_character(card) || lane >= side.lanes.len(), Refusal::Impossible)?;
                refuse_if(side.lanes[lane].is_some(), Refusal::LaneTaken)?;
                price
            }
            Action::Play { card, order } => {
                let price = self.can_play(card)?;
                refuse_if(is_character(card), Refusal::Impossible)?;
                let spell = set[side.hand[card]].played_spell().map(|spell| &set[spell]);
                self.with_order(Viewpoint::of(player), spell, order, price)?
            }
            Action::Cast { lane, spell, order } => {
                let price = self.can_cast(lane, spell)?;
                let fighter = self.able_fighter(lane)?;
                let spell = &set[set[fighter.card].spells[spell]];
                self.with_order(Viewpoint::of_fighter(fighter, lane), Some(spell), order, price)?
            }
            Action::Move { from, to } => {
                refuse_if(to == from || to >= side.lanes.len(), Refusal::Impossible)?;
                self.can_move(from)?
            }
            Action::Sell { slot } => {
                self.mover()?;
                refuse_if(side.objects.get(slot).is_none_or(Option::is_none), Refusal::Impossible)?;
                Price::default()
            }
        };
        Ok((player, price))
    }

    /// The price of a card in the actor's hand, not counting X, if there is any way to play it.
    pub fn can_play(&self, card: usize) -> Result<Price, Refusal> {
        let player = self.mover()?;
        let side = self.side(player);
        let id = *side.hand.get(card).ok_or(Refusal::Impossible)?;
        let card = &self.set()[id];
        refuse_if(
            card.kind == Kind::Character && side.lanes.iter().all(Option::is_some),
            Refusal::LanesFull,
        )?;
        refuse_if(
            card.kind == Kind::Object && side.objects.iter().all(Option::is_some),
            Refusal::SlotsFull,
        )?;
        let spell = card.played_spell().map(|spell| &self.set()[spell]);
        refuse_if(
            spell.is_some_and(|spell| spell.is_attack) && self.is_at_peace(),
            Refusal::FirstTurn,
        )?;

        let price = self.price(player, id);
        self.afford(player, price, spell.is_some_and(|spell| spell.cost == Cost::X).into())?;
        spell.map_or(Ok(()), |spell| self.find_target(Viewpoint::of(player), spell))?;
        Ok(price)
    }

    /// The price of a spell of the actor's character in `lane`, not counting X, if it can be cast.
    pub fn can_cast(&self, lane: usize, number: usize) -> Result<Price, Refusal> {
        let fighter = self.able_fighter(lane)?;
        let player = fighter.piece.owner;
        let spell =
            &self.set()[*self.set()[fighter.card].spells.get(number).ok_or(Refusal::Impossible)?];
        let motivation = self.spell_cost(fighter, number).total();
        let is_limited = spell.is_once_a_turn
            || spell.cost == Cost::Fixed(0)
            || (motivation == 0 && spell.cost != Cost::X);
        refuse_if(is_limited && fighter.has_cast(number), Refusal::Spent)?;
        refuse_if(spell.is_attack && self.is_at_peace(), Refusal::FirstTurn)?;
        let price = Price { motivation, charisma: 0 };
        self.afford(player, price, (spell.cost == Cost::X).into())?;
        refuse_if(spell.is_attack && self.is_disarmed(fighter), Refusal::Disarmed)?;
        self.find_target(Viewpoint::of_fighter(fighter, lane), spell)?;
        Ok(price)
    }

    #[inline]
    pub fn can_move(&self, lane: usize) -> Result<Price, Refusal> {
        let player = self.able_fighter(lane)?.piece.owner;
        refuse_if(self.side(player).lanes.len() == 1, Refusal::Impossible)?;
        let price =
            Price { motivation: self.setting(Setting::MoveCost, player).total(), charisma: 0 };
        self.afford(player, price, 0).map(|()| price)
    }

    /// Whether the peaceful first turn is in force. It ends when either player begins a second.
    pub(super) fn is_at_peace(&self) -> bool {
        self.sides.iter().all(|side| side.turns <= 1)
            && self.settings().is_on(Setting::PeacefulFirstTurn)
    }

    /// The player whose turn it is, if they have a move left in it.
    fn mover(&self) -> Result<Player, Refusal> {
        let DuelPhase::Turn(player) = self.stage else { return Err(Refusal::Impossible) };
        refuse_if(self.side(player).moves_this_turn >= MOST_MOVES_A_TURN, Refusal::TurnTooLong)?;
        Ok(player)
    }

    #[inline]
    fn able_fighter(&self, lane: usize) -> Result<&Fighter, Refusal> {
        let fighter = self.side(self.mover()?).in_lane(lane).ok_or(Refusal::Impossible)?;
        refuse_if(fighter.is_stunned(self.set()), Refusal::Stunned)?;
        Ok(fighter)
    }

    fn afford(&self, player: Player, price: Price, x: i32) -> Result<(), Refusal> {
        let (side, motivation) = (self.side(player), price.motivation + x);
        refuse_if(side.charisma < price.charisma, Refusal::Charisma { needed: price.charisma })?;
        refuse_if(side.motivation < motivation, Refusal::Motivation { needed: motivation })
    }

    fn find_target(&self, from: Viewpoint, spell: &Spell) -> Result<(), Refusal> {
        if self.has_target(from, spell) {
            Ok(())
        } else if self.has_target(Viewpoint { lane: None, ..from }, spell) {
            Err(Refusal::OutOfRange)
        } else if spell
            .effects
            .iter()
            .all(|effect| matches!(effect.deed, EffectKind::ChangePlace(_)))
        {
            Err(Refusal::NoOtherPlace)
        } else {
            Err(Refusal::NoTarget)
        }
    }

    /// The price including X, if `order` makes exactly the choices that the spell asks for.
    fn with_order(
        &self,
        from: Viewpoint,
        spell: Option<&Spell>,
        order: Order,
        price: Price,
    ) -> Result<Price, Refusal> {
        let allowed_x =
            if spell.is_some_and(|spell| spell.cost == Cost::X) { 1..=LARGEST_X } else { 0..=0 };
        refuse_if(!allowed_x.contains(&order.x), Refusal::Impossible)?;
        self.afford(from.player, price, order.x)?;
        match (spell.filter(|spell| spell.is_aimed_by_hand()), order.target) {
            (None, None) => {}
            (Some(spell), Some(target)) => self.check_target(from, spell, target)?,
            _ => return Err(Refusal::WrongTarget),
        }
        Ok(Price { motivation: price.motivation + order.x, ..price })
    }

    fn check_target(&self, from: Viewpoint, spell: &Spell, target: Mark) -> Result<(), Refusal> {
        let is_candidate =
            |from: Viewpoint| self.any_candidate(from, spell.aim, spell, |mark| mark == target);
        let aims_at_base = spell.is_attack
            && spell.aim.pick == Pick::Chosen(Team::Rivals)
            && spell.aim.tag.is_none();
        if is_candidate(from) {
            Ok(())
        } else if is_candidate(Viewpoint { lane: None, ..from }) {
            Err(Refusal::OutOfRange)
        } else if aims_at_base && target == Mark::Base(from.player.rival()) {
            Err(Refusal::BaseGuarded)
        } else {
            Err(Refusal::WrongTarget)
        }
    }
}

#[inline]
fn refuse_if(is_refused: bool, refusal: Refusal) -> Result<(), Refusal> {
    if is_refused { Err(refusal) } else { Ok(()) }
}
