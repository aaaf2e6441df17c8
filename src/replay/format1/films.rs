//! Converts each game's film of format 1 to a feed.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use serde::{Deserialize, de::DeserializeOwned};

use super::{FileList, arena_types, convert, duel_types, kitchen_types};
use crate::{
    content::Files,
    feed::{
        FeedError, Mirror, People, Viewer,
        arena::SpectacleWriter,
        duel::{self, DuelWriter},
        ensure,
        kitchen::{self, KitchenWriter},
        write,
    },
    seats::SeatId,
};

/// A film's shots in a row.
#[derive(Deserialize)]
struct Reel<'a> {
    /// Each shot's time, and where its bytes begin.
    marks: Vec<(u32, u32)>,
    bytes: &'a [u8],
}

impl Reel<'_> {
    /// Each shot with its time.
    fn shots<Shot: DeserializeOwned>(
        &self,
    ) -> impl Iterator<Item = Result<(u32, Shot), FeedError>> {
        self.marks.iter().enumerate().map(|(index, &(time, start))| {
            let end = self.marks.get(index + 1).map_or(self.bytes.len(), |next| next.1 as usize);
            Ok((
                time,
                postcard::from_bytes(
                    self.bytes.get(start as usize..end).ok_or(FeedError::Damaged)?,
                )?,
            ))
        })
    }

    fn check_order(&self) -> Result<(), FeedError> {
        ensure(self.marks.is_sorted_by(|a, b| a.0 <= b.0 && a.1 < b.1))
    }
}

/// Each version of the content, with the first shot that uses it.
type Editions<T> = Vec<(usize, T)>;
type OldPeople = Vec<(u8, u8)>;

#[derive(Deserialize)]
enum Picture {
    Whole(Box<kitchen_types::Frame>),
    /// The last whole picture, but for what has moved.
    Moved {
        _back: usize,
        chefs: Vec<kitchen_types::Chef>,
        flights: Vec<kitchen_types::Flight>,
    },
}

pub(super) fn kitchen(film: &[u8]) -> Result<Vec<u8>, FeedError> {
    let (people, editions, reel): (OldPeople, Editions<kitchen_types::RulesSource>, Reel) =
        postcard::from_bytes(film)?;
    reel.check_order()?;
    let rules = |old| convert::<kitchen::wire::RulesSource>(old).map(|new| new.restore());
    let first = rules(&editions.first().ok_or(FeedError::Damaged)?.1)?;
    let mut writer = KitchenWriter::new(Viewer::Everything, &first, &people.restore());
    let mut editions = editions.iter().peekable();
    for (index, shot) in reel.shots::<(Vec<kitchen_types::Event>, Picture)>().enumerate() {
        while let Some((_, old)) = editions.next_if(|(first, _)| *first <= index) {
            writer.change_rules(&rules(old)?);
        }
        match shot? {
            (_, (events, Picture::Whole(frame))) => {
                writer.push_wire(convert(&frame)?, convert(&events)?)
            }
            (now, (events, Picture::Moved { chefs, flights, .. })) => writer.push_wire_movers(
                now,
                convert(&chefs)?,
                convert(&flights)?,
                convert(&events)?,
            ),
        }
    }
    Ok(writer.finish())
}

#[derive(Deserialize)]
struct DuelTerms {
    set: duel_types::SetSource,
    settings: Vec<(String, i32)>,
    entrants: [Entrant; 2],
    seats: duel_types::Seats,
}

#[derive(Deserialize)]
struct Entrant {
    _cards: Vec<u32>,
    places: Vec<u32>,
    seed: u64,
}

pub(super) fn duel(film: &[u8]) -> Result<Vec<u8>, FeedError> {
    let (DuelTerms { set, settings, entrants: [first, second], seats }, reel): (_, Reel) =
        postcard::from_bytes(film)?;
    reel.check_order()?;
    // The film does not list the places in play. This is how its rules drew them.
    let mut places = [first.places, second.places].concat();
    places.sort_unstable();
    places.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(!first.seed.wrapping_add(second.seed)));
    places.truncate(
        settings
            .iter()
            .find(|(name, _)| name == "shared_places")
            .map_or(0, |&(_, count)| count as usize),
    );

    let header =
        duel::wire::Header { seats: convert(&seats)?, set: convert(&set)?, settings, places };
    let mut writer = DuelWriter::of_header(&header);
    for shot in reel.shots::<(Option<duel_types::Event>, duel_types::Table)>() {
        let (_, (event, table)) = shot?;
        writer.push_wire(convert(&event)?, convert(&table)?);
    }
    Ok(writer.finish())
}

pub(super) fn classic(film: &[u8]) -> Result<Vec<u8>, FeedError> {
    let mut bytes = Vec::new();
    write(&postcard::from_bytes::<arena_types::Classic>(film)?, &mut bytes);
    Ok(bytes)
}

pub(super) fn spectacle(film: &[u8]) -> Result<Vec<u8>, FeedError> {
    let (seats, people, editions, reel): (Vec<u8>, OldPeople, Editions<FileList>, Reel) =
        postcard::from_bytes(film)?;
    reel.check_order()?;
    let files = |old: &FileList| {
        Files::from(
            old.iter().map(|(path, bytes)| (path.clone(), bytes.0.clone())).collect::<Vec<_>>(),
        )
    };
    let (seats, people): (Vec<SeatId>, People) = (seats.restore(), people.restore());
    let mut writer = SpectacleWriter::new(
        &files(&editions.first().ok_or(FeedError::Damaged)?.1),
        &seats,
        &people,
    );
    let mut editions = editions.iter().peekable();
    for (index, shot) in reel.shots::<arena_types::Frame>().enumerate() {
        while let Some((_, old)) = editions.next_if(|(first, _)| *first <= index) {
            writer.change_numbers(&files(old));
        }
        let (now, frame) = shot?;
        writer.push_wire(now, convert(&frame)?);
    }
    Ok(writer.finish())
}
