//! Every effect and tune, as the numbers that it is made from.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::content::{
    Keyword, excerpt, keywords,
    read::{
        limits::{MAX_LIST, MAX_NOTES},
        literal::{Entries, Literal},
        source::Source,
    },
};

keywords! {
    pub enum Sound: "sound" {
        Point = "point", Confirm = "confirm", Back = "back", Refusal = "refusal",
        Count = "count", Start = "start", End = "end", Fanfare = "fanfare",
        Take = "take", Put = "put", Throw = "throw", Bounce = "bounce", Land = "land", Catch = "catch",
        Bin = "bin", Restock = "restock", Light = "light", Cooked = "cooked", Hurry = "hurry", Burnt = "burnt",
        Order = "order", Late = "late", Expired = "expired", Coins = "coins", Bump = "bump",
        Sparkle = "sparkle", Power = "power", Portal = "portal", Fall = "fall", Blast = "blast", Clang = "clang",
        Chop = "chop", Splash = "splash", Lever = "lever", Plate = "plate", Creak = "creak", Thud = "thud",
        Trumpet = "trumpet", Whistle = "whistle", Crash = "crash", Rumble = "rumble", Honk = "honk", Flap = "flap",
        Dash = "dash", Skid = "skid",
        Card = "card", Summon = "summon", Hit = "hit", Heal = "heal", Hex = "hex", Gong = "gong",
        Dust = "dust", Growl = "growl", Snore = "snore",
        Cheer = "cheer", Gasp = "gasp", Crowd = "crowd",
    }
}

keywords! {
    pub enum Tune: "tune" {
        Menu = "menu",
        Kitchen = "kitchen",
        Duel = "duel",
        Arena = "arena",
    }
}

keywords! {
    pub enum Wave: "wave" {
        Sine = "sine",
        Pluck = "pluck",
        Reed = "reed",
        Horn = "horn",
        Drum = "drum",
        Noise = "noise",
    }
}

/// Every sound effect and tune. Any that the file leaves out is silent.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sounds {
    pub effects: BTreeMap<Sound, Passage>,
    pub tunes: BTreeMap<Tune, Passage>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    pub voices: Vec<Voice>,
    /// The passage's length. Any later sound wraps round to its start, so that it can loop.
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Voice {
    pub wave: Wave,
    /// The voice's pitch as it begins, and as it ends.
    pub hertz: [f32; 2],
    pub at: f32,
    pub seconds: f32,
    pub volume: f32,
    /// The share of the voice's time that it takes to reach full volume.
    pub swell: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct SoundsFile<'a> {
    #[serde(rename = "format")]
    _format: Literal<'a>,
    effects: Entries<Literal<'a>, Vec<VoiceFields<'a>>>,
    tunes: Entries<Literal<'a>, TuneFields<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct VoiceFields<'a> {
    wave: Literal<'a>,
    hz: Literal<'a>,
    to_hz: Option<Literal<'a>>,
    at: Option<Literal<'a>>,
    seconds: Literal<'a>,
    volume: Option<Literal<'a>>,
    swell: Option<Literal<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct TuneFields<'a> {
    beats_a_minute: Literal<'a>,
    parts: Vec<PartFields<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct PartFields<'a> {
    wave: Literal<'a>,
    volume: Literal<'a>,
    notes: Literal<'a>,
}

pub(crate) fn read(source: &Source) -> Option<Sounds> {
    let file: SoundsFile = source.parse()?;
    let effect = |sound: Sound, fields: &Vec<VoiceFields>| {
        let voices: Vec<Voice> = fields.iter().filter_map(|voice| voice.resolve(source)).collect();
        let end = voices.iter().map(|voice| voice.at + voice.seconds).fold(0.01, f32::max);
        (
            fields.len(),
            Passage { voices, seconds: if sound == Sound::Crowd { 0.8 * end } else { end } },
        )
    };
    Some(Sounds {
        effects: by_name(source, &file.effects, effect),
        tunes: by_name(source, &file.tunes, |_, tune| (tune.parts.len(), tune.resolve(source))),
    })
}

/// Reads passages by name. `resolve` also returns the number of voices or parts, to be checked.
fn by_name<K: Keyword + Ord, F>(
    source: &Source,
    entries: &Entries<Literal, F>,
    resolve: impl Fn(K, &F) -> (usize, Passage),
) -> BTreeMap<K, Passage> {
    let mut passages = BTreeMap::new();
    for (name, fields) in &entries.0 {
        let Some(key) = source.keyword::<K>(*name) else { continue };
        let (count, passage) = resolve(key, fields);
        if count > MAX_LIST {
            source.fault(
                name.text(),
                format!("found {count} voices or parts; the limit is {MAX_LIST}"),
            );
        }
        if passages.insert(key, passage).is_some() {
            source.fault(name.text(), format!("`{}` is listed twice", key.name()));
        }
    }
    passages
}

impl VoiceFields<'_> {
    fn resolve(&self, source: &Source) -> Option<Voice> {
        let pitch = |literal: Literal| source.number(literal, 20.0..=8_000.0, "Hz") as f32;
        let share = |literal: Option<Literal>, usual: f32| {
            literal.map_or(usual, |share| source.number(share, 0.0..=1.0, "") as f32)
        };
        let from = pitch(self.hz);
        Some(Voice {
            hertz: [from, self.to_hz.map_or(from, pitch)],
            at: self.at.map_or(0.0, |at| source.number(at, 0.0..=10.0, "seconds") as f32),
            seconds: source.number(self.seconds, 0.01..=10.0, "seconds") as f32,
            volume: share(self.volume, 0.45),
            swell: share(self.swell, 0.0),
            wave: source.keyword(self.wave)?,
        })
    }
}

impl TuneFields<'_> {
    fn resolve(&self, source: &Source) -> Passage {
        let step = 30.0 / source.number(self.beats_a_minute, 40.0..=300.0, "") as f32;
        let parts: Vec<_> =
            self.parts.iter().take(MAX_LIST).map(|part| (part, part.words(source))).collect();
        let length = parts.iter().map(|(_, words)| words.len()).max().unwrap_or(0).max(1);
        let mut voices: Vec<Voice> = Vec::new();
        for (part, words) in &parts {
            let (wave, volume) = (
                source.keyword(part.wave).unwrap_or(Wave::Sine),
                source.number(part.volume, 0.0..=1.0, "") as f32,
            );
            let mut is_sounding = false;
            for (index, word) in words.iter().cycle().take(length).enumerate() {
                match (word, voices.last_mut()) {
                    (Word::Hold, Some(last)) if is_sounding => last.seconds += step,
                    (&Word::Note(hertz), _) => voices.push(Voice {
                        wave,
                        hertz: [hertz; 2],
                        at: index as f32 * step,
                        seconds: step,
                        volume,
                        swell: 0.0,
                    }),
                    _ => {}
                }
                is_sounding =
                    matches!(word, Word::Note(_)) || (is_sounding && matches!(word, Word::Hold));
            }
        }
        Passage { voices, seconds: length as f32 * step }
    }
}

enum Word {
    Note(f32),
    Hold,
    Rest,
}

impl PartFields<'_> {
    fn words(&self, source: &Source) -> Vec<Word> {
        let text = source.string(self.notes).unwrap_or_default();
        let written: Vec<&str> = text
            .split(|sign: char| sign.is_whitespace() || sign == '|')
            .filter(|word| !word.is_empty())
            .collect();
        if written.len() > MAX_NOTES {
            source.fault(
                self.notes.text(),
                format!("found {} notes and rests; the limit is {MAX_NOTES}", written.len()),
            );
            return Vec::new();
        }
        let read = |word: &str| match word {
            "-" => Word::Hold,
            "." => Word::Rest,
            _ => hertz(word).map_or_else(
                || {
                    let place = self.notes.within(
                        text[..word.as_ptr().addr() - text.as_ptr().addr()].chars().count(),
                    );
                    source.fault(
                        place,
                        format!("`{}` is not a note such as C4, F#3 or Bb5", excerpt(word)),
                    );
                    Word::Rest
                },
                Word::Note,
            ),
        };
        written.into_iter().map(read).collect()
    }
}

fn hertz(note: &str) -> Option<f32> {
    let (letter, shift, octave) = match *note.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let step = "C_D_EF_G_A_B"
        .find(char::from(letter.to_ascii_uppercase()))
        .filter(|_| letter != b'_')? as i32;
    let octave = char::from(octave).to_digit(8)? as i32;
    Some(440.0 * 2_f32.powf((12 * (octave - 4) + step + shift - 9) as f32 / 12.0))
}
