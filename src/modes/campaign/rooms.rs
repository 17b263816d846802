//! Beginning an act, and entering its rooms.

use super::generate::generate_map;
use super::{Campaign, Task};
use crate::combat::{Payload, Rank, Start};
use crate::content::campaign_signals as signal;
use crate::modes::map::RoomKind;
use crate::rng::Stream;

const ENCOUNTERS: Stream = Stream::new("encounters");
/// The floors of each act on which the early encounters are met.
const EARLY_FLOORS: usize = 2;

/// How badly an encounter suits a room. Each field outweighs those after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Mismatch {
    wrong_act: bool,
    wrong_rank: bool,
    wrong_stage: bool,
    times_met: usize,
}

impl Campaign {
    /// The next act that the content has encounters for.
    pub(crate) fn next_act(&self) -> Option<u32> {
        let acts = self
            .content
            .encounters()
            .iter()
            .map(|encounter| encounter.act);
        acts.filter(|act| *act > self.act).min()
    }

    pub(super) fn begin_act(&mut self, act: u32) {
        self.act = act;
        self.trail = Vec::new();
        self.map = generate_map(self.combat.streams_mut()).into();
        self.boss = self.draw_encounter(Rank::Boss);
    }

    pub(super) fn enter(&mut self, lane: usize) {
        self.trail.push(lane);
        let room = self.map.room_reached(&self.trail);
        let kind = room.map_or(RoomKind::Fight, |room| room.kind);
        let facts = Payload::new().with(signal::KIND, kind.key());
        self.reporting(|game| game.combat.raise(signal::ROOM_ENTERED, facts));
        if self.is_asking() || !self.combat.hero().stands() {
            return;
        }
        // A story or a skirmish that the content can't supply is a fight instead.
        match kind {
            RoomKind::Rest => self.agenda.push(Task::Rest),
            RoomKind::Shop => self.open_shop(),
            RoomKind::Story if self.start_story() => {}
            RoomKind::Skirmish if self.start_skirmish() => {}
            RoomKind::Fight | RoomKind::Story | RoomKind::Skirmish => {
                self.start_encounter(Rank::Normal);
            }
            RoomKind::Elite => self.start_encounter(Rank::Elite),
            RoomKind::Boss => self.start_encounter(Rank::Boss),
        }
    }

    fn start_encounter(&mut self, rank: Rank) {
        let index = match rank {
            Rank::Boss => self.boss,
            _ => self.draw_encounter(rank),
        };
        let content = self.content.clone();
        let encounter = &content.encounters()[index];
        self.site = encounter.named.to_string();
        let task = Task::Fight {
            rank,
            is_rewarded: true,
        };
        self.start_fight(&encounter.start, task);
    }

    /// A fight that a hook forbids is passed by.
    pub(super) fn start_fight(&mut self, start: &Start, task: Task) {
        self.combat.assess(&self.content, Some(start));
        if self.combat.start(start).is_ok() {
            self.agenda.push(task);
        } else {
            self.news
                .push(format!("{}: you pass by without a fight.", self.site));
        }
    }

    /// One of the encounters that suit the present room best.
    fn draw_encounter(&mut self, rank: Rank) -> usize {
        let all = 0..self.content.encounters().len();
        let mismatches: Vec<Mismatch> = all
            .clone()
            .map(|index| self.mismatch(index, rank))
            .collect();
        let least = mismatches.iter().min();
        let best: Vec<usize> = all
            .filter(|index| mismatches.get(*index) == least)
            .collect();
        let drawn = best[self.combat.streams_mut().index(ENCOUNTERS, best.len())];
        self.fought.push(drawn);
        drawn
    }

    fn mismatch(&self, index: usize, rank: Rank) -> Mismatch {
        let encounter = &self.content.encounters()[index];
        let is_early = self.trail.len() <= EARLY_FLOORS;
        Mismatch {
            wrong_act: encounter.act != self.act,
            wrong_rank: encounter.rank != rank,
            wrong_stage: rank == Rank::Normal && encounter.early != is_early,
            times_met: self.fought.iter().filter(|met| **met == index).count(),
        }
    }
}
