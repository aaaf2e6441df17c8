//! The Cursus Honorum in the app: its choices, and what is open over its screen. Its rules are in `sim/cursus`.

mod duels;

use bevy::prelude::*;

use crate::{
    content::Content,
    session::{
        Chosen, Intent, LiveContent, Screen, SessionSystems,
        modes::duel_lobby::DuelLobby,
        play::{Purpose, set_purpose},
        turned,
    },
    sim::cursus::{Choice, Cursus, Gift, Stage},
    storage::{CursusStore, SavedRun},
};

/// Needs a [`Climb`].
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(duels::plugin)
        .add_systems(OnEnter(Screen::Cursus), ((|| Purpose::Cursus).pipe(set_purpose), arrive))
        .add_systems(Update, apply.in_set(SessionSystems::Apply).run_if(in_state(Screen::Cursus)));
}

/// Something on the screen that can be pointed at, each by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    House(usize),
    Stop {
        row: usize,
        index: usize,
    },
    Offer(usize),
    Relic(usize),
    /// A card of the run's deck.
    Card(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CursusIntent {
    /// Does with it whatever can be done, or else looks at it closely.
    Pick(Subject),
    Inspect(Subject),
    TurnRank(i8),
    ShowDeck,
    TurnPage(i8),
    /// Closes the sheet, or else the deck.
    Close,
    /// Takes no more of what is on offer.
    Leave,
    /// Puts the run away, for a new one. While it is not over, that takes a second press.
    GiveUp,
}

/// The deck, laid out over the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenDeck {
    pub page: isize,
    /// The offer that a card is being chosen for, to be rid of it.
    pub removal: Option<usize>,
}

#[derive(Resource)]
pub struct Climb {
    pub store: CursusStore,
    /// The index of the rank that the next run takes.
    pub rank: usize,
    pub deck: Option<OpenDeck>,
    /// What is being looked at closely, with the page of its sheet.
    pub inspected: Option<(Subject, usize)>,
    pub is_giving_up: bool,
    /// Whether the last press asked for an offer that cannot be taken.
    pub is_refused: bool,
}

impl Climb {
    pub fn new(store: CursusStore) -> Self {
        Self {
            rank: store.ranks_won(),
            store,
            deck: None,
            inspected: None,
            is_giving_up: false,
            is_refused: false,
        }
    }

    pub fn run(&self) -> Option<&Cursus> {
        self.store.run().map(|saved| &saved.cursus)
    }

    /// How many ranks a run may be begun at.
    pub fn open_ranks(&self, content: &Content) -> usize {
        self.store.ranks_won().saturating_add(1).min(content.cursus.ranks.len())
    }

    /// Changes the run, and saves it with no duel begun.
    fn change(&mut self, change: impl FnOnce(&mut Cursus)) {
        if let Some(mut cursus) = self.run().cloned() {
            change(&mut cursus);
            self.store.save(Some(SavedRun { cursus, duel: None }));
        }
    }

    /// Makes the choice if it is allowed, and returns whether it was.
    fn choose(&mut self, choice: Choice, content: &Content) -> bool {
        let is_allowed = self.run().is_some_and(|run| run.allows(choice));
        if is_allowed {
            self.change(|run| _ = run.choose(choice, content));
        }
        is_allowed
    }

    /// Returns whether it leads to a duel.
    fn pick(&mut self, subject: Subject, content: &Content) -> bool {
        let Some(run) = self.run() else { return false };
        let (rows, is_in_duel) = (run.path.len(), run.stage == Stage::Duel);
        let offer = |index: usize| run.spread()?.offers.get(index);
        match (subject, self.deck.and_then(|deck| deck.removal)) {
            (Subject::Stop { row, index }, _)
                if is_in_duel && (row + 1, Some(&index)) == (rows, run.path.last()) =>
            {
                return true;
            }
            (Subject::Stop { row, index }, _) if row == rows && run.allows(Choice::Go(index)) => {
                self.choose(Choice::Go(index), content);
                return self.run().is_some_and(|run| run.stage == Stage::Duel);
            }
            (Subject::Offer(index), _)
                if offer(index)
                    .is_some_and(|offer| offer.gift == Gift::Removal && run.can_take(offer)) =>
            {
                self.deck = Some(OpenDeck { page: 0, removal: Some(index) })
            }
            (Subject::Offer(index), _) => {
                self.is_refused = !self.choose(Choice::Take(index), content)
            }
            (Subject::Card(card), Some(offer)) => {
                self.choose(Choice::Remove { offer, card }, content);
                self.deck = None;
            }
            _ => self.inspected = Some((subject, 0)),
        }
        false
    }
}

fn arrive(mut climb: ResMut<Climb>) {
    climb.store.refresh();
    (climb.deck, climb.inspected, climb.is_giving_up) = (None, None, false);
}

fn apply(
    mut chosen: MessageReader<Chosen>,
    live: Res<LiveContent>,
    (mut climb, mut lobby): (ResMut<Climb>, ResMut<DuelLobby>),
    mut screen: ResMut<NextState<Screen>>,
) {
    let content = &*live.content;
    for choice in chosen.read() {
        let Intent::Cursus(intent) = choice.intent else { continue };
        let (was_giving_up, ranks) =
            (std::mem::take(&mut climb.is_giving_up), climb.open_ranks(content));
        (climb.is_refused, climb.rank) = (false, climb.rank.min(ranks - 1));
        match intent {
            CursusIntent::Pick(Subject::House(index)) if climb.run().is_none() => {
                let Some(house) = content.cursus.houses.get(index) else { continue };
                let cursus = Cursus::new(lobby.take_seed(), house, climb.rank, content);
                climb.store.save(Some(SavedRun { cursus, duel: None }));
            }
            CursusIntent::Pick(subject) => {
                if climb.pick(subject, content) {
                    screen.set(Screen::Duel);
                }
            }
            CursusIntent::Inspect(subject) => climb.inspected = Some((subject, 0)),
            CursusIntent::TurnRank(way) => climb.rank = turned(climb.rank, way, ranks),
            CursusIntent::ShowDeck => climb.deck = Some(OpenDeck { page: 0, removal: None }),
            CursusIntent::TurnPage(way) => match &mut *climb {
                Climb { inspected: Some((_, page)), .. } => *page += 1,
                Climb { deck: Some(deck), .. } => deck.page += isize::from(way),
                _ => {}
            },
            CursusIntent::Close if climb.inspected.is_some() => climb.inspected = None,
            CursusIntent::Close => climb.deck = None,
            CursusIntent::Leave => _ = climb.choose(Choice::Leave, content),
            CursusIntent::GiveUp if was_giving_up || climb.run().is_some_and(Cursus::is_over) => {
                climb.store.save(None);
                climb.rank = ranks - 1;
            }
            CursusIntent::GiveUp => climb.is_giving_up = true,
        }
    }
}
