//! The matches that a Festival's events are played as, and its bots' choices between them.

use std::{collections::BTreeMap, sync::Arc};

use rand::{RngExt, seq::IndexedRandom};

use super::{Contender, DuelMatch, KitchenMatch, SpectacleMatch};
use crate::{
    bots::BotLevel,
    content::{
        Content, EventRules, Talent,
        duel::{CardId, CardSet, DeckList},
    },
    replay::Move,
    seats::{SEATS, TEAMS, TeamId},
    sim::{
        arena::{RunnerSetup, TwistChoice},
        duel::{Action, Player, Verdict},
        festival::{Bet, Event, Festival, Next, Pairing, party_maps},
        kitchen::{Aids, ChefCommands, KitchenEvent, Rules, Setup},
    },
};

/// What each of a Festival's dice is for. The duels take one each, by team, and then so do their bets.
const PICK: u8 = 1;
const MATCH: u8 = 2;
const DUELS: u8 = 3;
const BETS: u8 = DUELS + TEAMS as u8;

/// Sets up the matches of a Festival's present event.
#[derive(Clone, Copy)]
pub struct FestivalMatches<'a> {
    pub festival: &'a Festival,
    pub content: &'a Arc<Content>,
}

impl<'a> FestivalMatches<'a> {
    pub fn rules(self) -> &'a EventRules {
        self.festival.round().event.rules(&self.content.festival)
    }

    pub fn seed(self) -> u64 {
        self.festival.dice(MATCH).random()
    }

    /// `None` if no map has room for these teams, which takes an edit since the event was picked.
    pub fn kitchen(self, talents: [Talent; SEATS], mut aids: Aids) -> Option<Setup> {
        let Self { festival, content } = self;
        let (round, rules, tuning) = (festival.round(), self.rules(), &content.festival);
        let chefs = festival.seats_in(round);
        let picked = round.event.map.as_ref().and_then(|id| content.maps.get(id));
        let map = picked
            .into_iter()
            .chain(party_maps(content))
            .find(|map| map.misfit(&chefs).is_none())?;
        let size = |side: TeamId| chefs.iter().filter(|chef| chef.team() == side).count() as u32;
        let largest = TeamId::all().map(size).max().unwrap_or(0);
        for side in TeamId::all().filter(|&side| size(side) > 0) {
            let short_handed = 100 + tuning.short_handed_percent * (largest - size(side));
            let is_last = side == round.side(festival.last_placed());
            let behind = if is_last { rules.last_place_percent } else { 100 };
            let percent = &mut aids.percents[side.index()];
            *percent = (u32::from(*percent) * short_handed * behind / 10_000) as u16;
        }
        Some(Setup {
            chefs,
            talents: rules.talent.map_or(talents, |talent| [talent; SEATS]),
            length: tuning.kitchen_length,
            seed: self.seed(),
            rules: Rules {
                has_house_rules: true,
                aids,
                ..Rules::new(content.clone(), map.clone())
            },
        })
    }

    /// The Festival with another seed, which shows the same now and tells nothing of the matches to come.
    pub fn disguised(self) -> Festival {
        let mut decoy = self.festival.clone();
        let (order, deck) = (self.festival.order(), self.dealt_deck(None));
        for seed in 0.. {
            decoy.seed = seed;
            let shown = FestivalMatches { festival: &decoy, content: self.content };
            if shown.dealt_deck(None) == deck && decoy.order() == order {
                break;
            }
        }
        decoy
    }

    /// The ready-made deck of a team that has chosen none. They are dealt round from where the seed says.
    pub fn dealt_deck(self, team: Option<TeamId>) -> &'a str {
        let decks = &self.content.cards.decks;
        let turn =
            self.festival.seed as u32 as usize % decks.len() + team.map_or(TEAMS, TeamId::index);
        decks.keys().nth(turn % decks.len()).expect("the built-in decks are always there")
    }

    /// Each side has its `chosen` deck if that is legal, and a bot of that level or else people. The duel
    /// begins at its first turn, since there is no redrawing in a hurry.
    pub fn duel(
        self,
        pairing: Pairing,
        chosen: [Option<DeckList>; 2],
        bots: [Option<BotLevel>; 2],
    ) -> DuelMatch {
        let (mut set, settings) = (CardSet::clone(&self.content.cards), self.rules().duel);
        let contenders = [0, 1].map(|side| {
            let dealt = set.decks[self.dealt_deck(pairing.teams()[side])].fitted(&set, &settings);
            let deck = chosen[side]
                .iter()
                .chain([&dealt])
                .find_map(|list| list.resolve(&set, &settings).ok());
            Contender {
                deck: deck.expect("the settings were checked against the set"),
                bot: bots[side],
            }
        });
        let gifts = pairing.teams().map(|team| self.dish_cards(team, &mut set));
        let seed = self.festival.dice(DUELS + pairing.home.0).random();
        let mut duel_match = DuelMatch::new(Arc::new(set), settings, &contenders, seed);
        for (player, cards) in Player::BOTH.into_iter().zip(gifts) {
            duel_match.decree(Move::Give(player, cards));
        }
        while duel_match.make(Move::Act(Action::Keep), None).is_ok() {}
        duel_match
    }

    /// Adds to `set` the card that each of a team's dishes becomes, with the dish's own name and picture.
    fn dish_cards(self, team: Option<TeamId>, set: &mut CardSet) -> Vec<CardId> {
        let dishes = team.iter().flat_map(|team| &self.festival.dishes[team.index()]);
        let card = |(name, score): &(String, i32)| {
            let title = self.content.text.title("food", name);
            set.add_alias(self.content.festival.dish_card(*score), title, format!("food/{name}"))
        };
        dishes.map(card).collect()
    }

    /// One laurel on a side, for each team of bots that is not in the duel.
    pub fn bots_bets(self, pairing: Pairing, is_of_bots: impl Fn(TeamId) -> bool) -> Vec<Bet> {
        let mut dice = self.festival.dice(BETS + pairing.home.0);
        let teams = self.festival.teams().filter(|&team| !pairing.has(team) && is_of_bots(team));
        let seats =
            teams.filter_map(|team| self.festival.seats.iter().find(|seat| seat.team() == team));
        let laurels = self.content.festival.most_bet.min(1);
        seats
            .map(|&seat| Bet { seat, on: Player::BOTH[dice.random_range(0..2)], laurels })
            .collect()
    }

    pub fn twists(self) -> TwistChoice {
        self.rules().twists.clone().map_or(TwistChoice::All, TwistChoice::Only)
    }

    pub fn helmets(self) -> [u32; TEAMS] {
        std::array::from_fn(|team| {
            self.festival.helmets(TeamId(team as u8), &self.content.festival)
        })
    }

    /// The event that a team of bots picks.
    pub fn bots_pick(self) -> Event {
        let offers = self.festival.offers(self.content);
        offers.choose(&mut self.festival.dice(PICK)).expect("there is always an offer").clone()
    }

    /// The Festival after its next step, made by bots of each team's `level`. `None` once it is over.
    pub fn after_bots(self, level: impl Fn(TeamId) -> BotLevel) -> Option<Festival> {
        let (mut festival, content) = (self.festival.clone(), self.content);
        match festival.next() {
            Next::Pick(_) => festival.pick(self.bots_pick(), &content.festival),
            Next::Kitchen => {
                let bots = festival.seats_in(festival.round()).into_iter().zip(&festival.seats);
                let bots = bots.map(|(chef, seat)| (chef, level(seat.team()))).collect();
                let mut kitchen =
                    KitchenMatch::new(self.kitchen(Default::default(), Aids::default())?, bots);
                let mut served: [BTreeMap<String, u32>; TEAMS] = Default::default();
                while !kitchen.frame().clock.is_over() {
                    for event in kitchen.step(ChefCommands::default()) {
                        if let KitchenEvent::Served { chef, dish, .. } = event {
                            let name = content.cookbook.food(dish).name.clone();
                            *served[chef.team().index()].entry(name).or_default() += 1;
                        }
                    }
                }
                festival.close_kitchen(
                    &kitchen.frame().scores,
                    &served.map(Vec::from_iter),
                    content,
                );
            }
            Next::Duel(pairing) => {
                let bots = pairing.teams().map(|team| Some(team.map_or(BotLevel::Normal, &level)));
                let mut duel_match = self.duel(pairing, [None, None], bots);
                duel_match.play_out();
                let winner = duel_match.duel.verdict().and_then(Verdict::winner);
                festival.close_duel(pairing, winner, &self.bots_bets(pairing, |_| true));
            }
            Next::Arena => {
                let (helmets, teams) =
                    (self.helmets(), festival.seats.iter().map(|seat| seat.team()));
                let cast = teams.map(|team| {
                    (RunnerSetup { helmets: helmets[team.index()] }, Some(level(team).into()))
                });
                let mut arena = SpectacleMatch::new(
                    content,
                    self.twists(),
                    &cast.collect::<Vec<_>>(),
                    self.seed(),
                );
                arena.play_out();
                let favours = arena.spectacle().runners().iter().map(|runner| runner.favour);
                let favours: Vec<_> = festival.seats.iter().copied().zip(favours).collect();
                festival.close_arena(&favours, &content.festival);
            }
            Next::Crowning => return None,
        }
        Some(festival)
    }
}
