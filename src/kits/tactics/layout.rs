//! Laying out a generated map: its ground, and everyone's place on it.

use std::cmp::Reverse;

use super::field::{Field, Spawn};
use super::ground::{Ground, MAX_SIDE, Terrain};
use super::recipe::{Recipe, Roster};
use super::reinforcements::Reinforcement;
use super::tile::Tile;
use crate::combat::FighterId;
use crate::rng::{Seed, Stream, Streams};

const LAYOUTS: Stream = Stream::new("layouts");
const SIDE: i8 = MAX_SIDE as i8;
/// About how many tiles a pool has.
const POOL: usize = 4;
/// Steps from the party's post: how far its units may stand, and how near an enemy may.
const PARTY_SPREAD: u32 = 2;
const ENEMY_DISTANCE: u32 = 5;
const REINFORCEMENT_DISTANCE: u32 = 4;

impl Recipe {
    pub(super) fn lay_out(&self, roster: &Roster, seed: Seed) -> Field {
        let mut plot = Plot::new(seed);
        let post = plot.choose_post();
        plot.reserved.extend(post.neighbours());
        plot.add_pools(self.water);
        plot.scatter(Terrain::Wall, self.walls);
        plot.scatter(Terrain::Cover, self.cover);
        plot.reserved = vec![post];

        let mut spawns = Vec::new();
        for (place, &unit) in (0..).zip(&roster.party) {
            let id = if place == 0 {
                FighterId::HERO
            } else {
                FighterId::ally(place)
            };
            let at = plot.claim(|tile| Reverse(tile.distance(post).max(PARTY_SPREAD)));
            spawns.push(Spawn { id, unit, at });
        }
        let ward = self.ward.map(|unit| Spawn {
            id: FighterId::ally(roster.party.len() as u16),
            unit,
            at: post,
        });
        spawns.extend(ward);
        for (number, &unit) in (1..).zip(&roster.enemies) {
            let id = FighterId::enemy(number);
            let at = plot.claim(|tile| tile.distance(post).min(ENEMY_DISTANCE));
            spawns.push(Spawn { id, unit, at });
        }
        let mut reinforcements = Vec::new();
        for (turn, &unit) in (2..).zip(&roster.reinforcements) {
            let at =
                plot.claim(|tile| Reverse(tile.distance(post).abs_diff(REINFORCEMENT_DISTANCE)));
            reinforcements.push(Reinforcement { unit, turn, at });
        }

        let mut bonuses = self.bonuses.clone();
        plot.streams.shuffle(LAYOUTS, &mut bonuses);
        let mut field = Field {
            ground: plot.ground.into(),
            goal: roster.goal,
            ward: ward.map(|it| it.id),
            bonus: None,
            spawns,
            reinforcements,
        };
        field.bonus = bonuses.into_iter().find(|it| it.lack_in(&field).is_none());
        field
    }
}

/// A ground in the making. Its dry tiles always hang together.
struct Plot {
    ground: Ground,
    /// Tiles that nothing more may be put on.
    reserved: Vec<Tile>,
    streams: Streams,
}

impl Plot {
    fn new(seed: Seed) -> Self {
        Self {
            ground: Ground::bare(),
            reserved: Vec::new(),
            streams: Streams::new(seed),
        }
    }

    /// What the party gathers round: near the middle of the bottom edge, or of the left one.
    fn choose_post(&mut self) -> Tile {
        let along = 2 + self.streams.below(LAYOUTS, SIDE as u32 - 4) as i8;
        let inward = 1 + self.streams.below(LAYOUTS, 2) as i8;
        let post = match self.streams.below(LAYOUTS, 2) {
            0 => Tile(along, SIDE - 1 - inward),
            _ => Tile(inward, along),
        };
        self.reserved.push(post);
        post
    }

    /// The dry tiles that are not reserved, in a random order.
    fn free_tiles(&mut self) -> Vec<Tile> {
        let is_free = |tile: &Tile| self.ground.is_dry(*tile) && !self.reserved.contains(tile);
        let mut tiles: Vec<Tile> = self.ground.tiles().filter(is_free).collect();
        self.streams.shuffle(LAYOUTS, &mut tiles);
        tiles
    }

    /// Reserves a free tile: any of those that are best.
    fn claim<Score: Ord>(&mut self, score: impl Fn(Tile) -> Score) -> Tile {
        let tiles = self.free_tiles().into_iter();
        let tile = tiles.max_by_key(|tile| score(*tile)).unwrap_or_default();
        self.reserved.push(tile);
        tile
    }

    /// Changes one tile of floor that `suits`, unless any would cut the dry ground in two.
    fn put(&mut self, terrain: Terrain, suits: impl Fn(Tile) -> bool) -> Option<Tile> {
        for tile in self.free_tiles() {
            if self.ground.at(tile) == Terrain::Floor && suits(tile) {
                self.ground.set(tile, terrain);
                if self.ground.dry_tiles_hang_together() {
                    return Some(tile);
                }
                self.ground.set(tile, Terrain::Floor);
            }
        }
        None
    }

    fn scatter(&mut self, terrain: Terrain, count: usize) {
        for _ in 0..count {
            self.put(terrain, |_| true);
        }
    }

    fn add_pools(&mut self, count: usize) {
        let mut pool: Vec<Tile> = Vec::new();
        for _ in 0..count {
            if pool.len() == POOL {
                pool.clear();
            }
            let joins =
                |tile: Tile| pool.is_empty() || pool.iter().any(|it| it.distance(tile) == 1);
            match self.put(Terrain::Hazard, joins) {
                Some(tile) => pool.push(tile),
                None => pool.clear(),
            }
        }
    }
}
