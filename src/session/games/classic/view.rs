//! What the screens draw of Classic.

use bevy::{math::DVec2, prelude::*};

use crate::sim::arena::{BadSpot, Classic, Round, read_coordinate};
use crate::{content::Ring, seats::SeatId, session::play::Seating};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClassicPhase {
    Choosing,
    /// The round is decided, and the crowd holds its breath.
    Waiting(Round),
    Revealing(Round),
    Outcome(Round),
}

#[derive(Clone, Debug, Default)]
pub struct TypedSpot {
    pub fields: [String; 2],
    pub axis: usize,
}

/// What there is to show of the running games, the last ones or a replay.
#[derive(Resource)]
pub struct ClassicView {
    pub games: Vec<Classic>,
    /// Whose turn it is.
    pub player: usize,
    pub scene: ClassicPhase,
    /// How long the scene has run.
    pub seconds: f32,
    pub marker: DVec2,
    pub typist: Option<TypedSpot>,
    pub refusal: Option<BadSpot>,
    has_bot: bool,
    /// Whether it is the turn of somebody at another machine.
    pub(super) is_elsewhere: bool,
    /// Whether the marker's spot is to be taken, or the scene moved on. Whoever runs the game takes this.
    pub(in crate::session) is_confirmed: bool,
}

impl ClassicView {
    pub const WAIT: f32 = 1.2;
    pub const REVEAL: f32 = 0.7;

    /// The view at the first player's next choice. There is at least one game.
    pub(in crate::session) fn new(games: Vec<Classic>, has_bot: bool) -> Self {
        Self {
            marker: centre(games[0].ring()),
            games,
            player: 0,
            scene: ClassicPhase::Choosing,
            seconds: 0.0,
            typist: None,
            refusal: None,
            has_bot,
            is_elsewhere: false,
            is_confirmed: false,
        }
    }

    /// The seat of a game's `player`. People play in the order in which they joined, and a bot in the first seat.
    pub fn seat(player: usize, seating: &Seating) -> SeatId {
        seating.in_order().get(player).map_or(SeatId(0), |&(seat, _)| seat)
    }

    pub fn game(&self) -> &Classic {
        &self.games[self.player]
    }

    pub fn has_bot(&self) -> bool {
        self.has_bot
    }

    /// Whether a person at this machine is to pick a spot.
    pub fn is_choosing(&self) -> bool {
        self.scene == ClassicPhase::Choosing && !self.has_bot() && !self.is_elsewhere
    }

    /// The present player's rounds, but for one whose outcome is still to be shown.
    pub fn rounds_shown(&self) -> &[Round] {
        let rounds = self.game().rounds();
        &rounds[..rounds.len()
            - usize::from(matches!(
                self.scene,
                ClassicPhase::Waiting(_) | ClassicPhase::Revealing(_)
            ))]
    }

    /// Who is next, going round, unless every game is over.
    pub fn next_player(&self) -> Option<usize> {
        let count = self.games.len();
        (1..=count)
            .map(|ahead| (self.player + ahead) % count)
            .find(|&player| !self.games[player].is_over())
    }

    pub(in crate::session) fn cut_to(&mut self, scene: ClassicPhase) {
        (self.scene, self.seconds) = (scene, 0.0);
    }

    /// Takes the spot in `games`, or moves the scene on. Says whether there is anything left to play.
    pub(super) fn confirm(&mut self, games: &mut [Classic]) -> bool {
        match (self.scene, self.next_player()) {
            (ClassicPhase::Choosing, _) => self.refusal = self.take_spot(games).err(),
            (ClassicPhase::Waiting(round), _) => self.cut_to(ClassicPhase::Revealing(round)),
            (ClassicPhase::Revealing(round), _) => self.cut_to(ClassicPhase::Outcome(round)),
            (ClassicPhase::Outcome(_), None) => return false,
            (ClassicPhase::Outcome(_), Some(player)) => {
                self.player = player;
                self.marker = self
                    .game()
                    .rounds()
                    .last()
                    .map_or(centre(self.game().ring()), |round| round.spot);
                self.cut_to(ClassicPhase::Choosing);
            }
        }
        true
    }

    /// Moves the marker to whatever has been typed, and says whether that is a whole spot.
    pub(super) fn read_typing(&mut self) -> Result<bool, BadSpot> {
        let ring = *self.game().ring();
        if let Some(typist) = &mut self.typist {
            // A field that is left empty keeps the marker's coordinate.
            for (axis, field) in
                typist.fields.iter_mut().enumerate().filter(|(_, field)| !field.is_empty())
            {
                self.marker[axis] = read_coordinate(field, &ring).inspect_err(|_| {
                    field.clear();
                    typist.axis = axis;
                })?;
            }
            if std::mem::replace(&mut typist.axis, 1) == 0 && typist.fields[1].is_empty() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn take_spot(&mut self, games: &mut [Classic]) -> Result<(), BadSpot> {
        if let Some(round) = games[self.player].play(self.marker)? {
            self.games[self.player].clone_from(&games[self.player]);
            debug!("{round:?}");
            self.typist = None;
            self.cut_to(ClassicPhase::Waiting(round));
        }
        Ok(())
    }
}

fn centre(ring: &Ring) -> DVec2 {
    DVec2::splat(ring.size / 2.0)
}
