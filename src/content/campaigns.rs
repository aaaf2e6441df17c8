//! Campaigns: roads of co-operative kitchens. `assets/campaigns.ron` says what each field means.

use std::{collections::BTreeMap, sync::Arc};

use bevy::math::Vec2;
use serde::Deserialize;

use super::{
    MAX_NUMBER, Map, Sprites, Stars,
    read::{
        literal::{Entries, Literal},
        source::Source,
    },
};
use crate::seats::{SEATS, SeatId};

/// The size of a campaign's backdrop, in the points that its places are given in.
pub const BACKDROP_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
const MOST_KITCHENS: usize = 200;

#[derive(Clone, Debug)]
pub struct Campaign {
    pub id: String,
    pub backdrop: String,
    /// The line of the road on the backdrop. It may be empty.
    pub road: Vec<Vec2>,
    /// In the order in which stars open them. Each has a kitchen.
    pub stops: Vec<Stop>,
    /// The characters that it unlocks, each with the stars that it takes, fewest first.
    pub unlocks: Vec<(u32, String)>,
}

#[derive(Clone, Debug)]
pub struct Stop {
    pub id: String,
    /// The stars that open it.
    pub stars: u32,
    /// Where its name is on the backdrop.
    pub sign: Vec2,
    /// Each kitchen's map, with its place on the backdrop. Every one has stars, and room for eight.
    pub kitchens: Vec<(String, Vec2)>,
}

/// One kitchen along a campaign's road.
#[derive(Clone, Copy, Debug)]
pub struct Leg<'a> {
    pub stop: &'a Stop,
    /// Its place among the stop's kitchens, from 0.
    pub index: usize,
    pub map: &'a str,
    pub at: Vec2,
}

impl Campaign {
    /// Every kitchen, in order. There is at least one.
    pub fn legs(&self) -> impl Iterator<Item = Leg<'_>> + Clone {
        self.stops.iter().flat_map(|stop| {
            stop.kitchens.iter().enumerate().map(move |(index, (map, at))| Leg {
                stop,
                index,
                map,
                at: *at,
            })
        })
    }

    /// All the stars that there are to win.
    pub fn most_stars(&self) -> u32 {
        Stars::MOST * self.legs().count() as u32
    }

    /// The road from its start to where it passes nearest to `place`.
    pub fn road_to(&self, place: Vec2) -> Vec<Vec2> {
        let nearest = self.road.windows(2).enumerate().map(|(index, ends)| {
            let (from, way) = (ends[0], ends[1] - ends[0]);
            let along = (place - from).dot(way) / way.length_squared().max(1.0);
            (index, from + way * along.clamp(0.0, 1.0))
        });
        nearest
            .min_by(|(_, a), (_, b)| a.distance(place).total_cmp(&b.distance(place)))
            .map_or(Vec::new(), |(index, end)| [&self.road[..=index], &[end]].concat())
    }

    pub fn has_kitchen(&self, map: &str) -> bool {
        self.legs().any(|leg| leg.map == map)
    }
}

type Point<'a> = (Literal<'a>, Literal<'a>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct CampaignsFile<'a> {
    #[serde(rename = "format")]
    _format: Literal<'a>,
    campaigns: Entries<Literal<'a>, CampaignFields<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct CampaignFields<'a> {
    backdrop: Literal<'a>,
    #[serde(default)]
    road: Vec<Point<'a>>,
    stops: Entries<Literal<'a>, StopFields<'a>>,
    #[serde(default)]
    unlocks: Entries<Literal<'a>, Literal<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
struct StopFields<'a> {
    stars: Literal<'a>,
    sign: Point<'a>,
    path: Vec<Point<'a>>,
    kitchens: Vec<Literal<'a>>,
}

/// A stop or a campaign with no kitchen is left out. With no `maps`, only the file's form is checked.
pub(super) fn read(
    source: &Source,
    maps: Option<&BTreeMap<String, Arc<Map>>>,
    sprites: &Sprites,
) -> Option<Vec<Campaign>> {
    let (file, maps): (CampaignsFile, _) = (source.parse()?, maps?);
    let mut campaigns: Vec<Campaign> = Vec::new();
    for (name, fields) in file.campaigns.0 {
        let (id, backdrop) = (source.name(name)?, source.name(fields.backdrop)?);
        if campaigns.iter().any(|earlier| earlier.id == id) {
            source.fault(name.text(), format!("there is a campaign `{id}` already"));
        }
        if !sprites.contains(&backdrop) {
            source.unknown(fields.backdrop.text(), "picture", &backdrop, sprites.names());
        }
        let mut named = Vec::new();
        let stops =
            fields.stops.0.into_iter().filter_map(|stop| read_stop(source, stop, maps, &mut named));
        let mut stops: Vec<Stop> = stops.collect();
        stops.sort_by_key(|stop| stop.stars);
        let unlocks = fields.unlocks.0.iter().filter_map(|&(character, stars)| {
            let id = source.name(character)?;
            if !sprites.contains(&format!("{id}/down")) {
                let known = sprites.names().filter_map(|name| name.strip_suffix("/down"));
                source.unknown(character.text(), "character", &id, known);
            }
            Some((source.count(stars, 0..=MAX_NUMBER), id))
        });
        let mut unlocks: Vec<_> = unlocks.collect();
        unlocks.sort();
        let road = fields.road.into_iter().map(|at| point(source, at)).collect();
        campaigns.extend((!stops.is_empty()).then_some(Campaign {
            id,
            backdrop,
            road,
            stops,
            unlocks,
        }));
    }
    Some(campaigns)
}

fn point(source: &Source, (x, y): Point) -> Vec2 {
    let within = |number: Literal, most: f32| source.number(number, 0.0..=most.into(), "") as f32;
    Vec2::new(within(x, BACKDROP_SIZE.x), within(y, BACKDROP_SIZE.y))
}

/// `named` has the campaign's kitchens so far.
fn read_stop(
    source: &Source,
    (name, fields): (Literal, StopFields),
    maps: &BTreeMap<String, Arc<Map>>,
    named: &mut Vec<String>,
) -> Option<Stop> {
    let (stars, sign) = (source.count(fields.stars, 0..=MAX_NUMBER), point(source, fields.sign));
    let path: Vec<Vec2> = fields.path.into_iter().map(|at| point(source, at)).collect();
    if path.len() < fields.kitchens.len().clamp(1, 2) {
        source.fault(name.text(), "a stop's `path` needs a point, and for several kitchens two");
        return None;
    }
    let (earlier, party) = (named.len(), SeatId::deal(&[SEATS])?);
    for &literal in &fields.kitchens {
        let id = source.name(literal)?;
        let flaw = match maps.get(&id) {
            _ if named.len() >= MOST_KITCHENS => {
                source.fault(
                    literal.text(),
                    format!("too many kitchens; the limit is {MOST_KITCHENS}"),
                );
                return None;
            }
            None => {
                source.unknown(literal.text(), "map", &id, maps.keys().map(String::as_str));
                continue;
            }
            Some(_) if named.contains(&id) => "is in this campaign already",
            Some(map) if map.stars.is_none() => "has no `stars`; the Workshop can work them out",
            Some(map) if map.misfit(&party).is_some() => "has no room for eight chefs in one team",
            Some(_) => {
                named.push(id);
                continue;
            }
        };
        source.fault(literal.text(), format!("the map `{id}` {flaw}"));
    }
    let own = &named[earlier..];
    let kitchens =
        own.iter().enumerate().map(|(index, id)| (id.clone(), along(&path, index, own.len())));
    (!own.is_empty()).then_some(Stop {
        id: source.name(name)?,
        stars,
        sign,
        kitchens: kitchens.collect(),
    })
}

/// The place of one of `count` things that are spread from a `path`'s first point to its last.
fn along(path: &[Vec2], index: usize, count: usize) -> Vec2 {
    let way = (index * (path.len() - 1)) as f32 / (count - 1).max(1) as f32;
    path[way.floor() as usize].lerp(path[way.ceil() as usize], way.fract())
}
