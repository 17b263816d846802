//! Entering a room.

use super::{Campaign, FightOutcome, Task};
use crate::combat::{Payload, Rank, Start};
use crate::content::campaign_signals as signal;
use crate::modes::map::RoomKind;

impl Campaign {
    pub(super) fn enter(&mut self, lane: usize) {
        self.trail.push(lane);
        self.forget_rooms_passed();
        let kind = self.room_kind();
        self.site = kind.place_name().into();
        let facts = Payload::new().with(signal::KIND, kind.key());
        self.reporting(|game| game.combat.raise(signal::ROOM_ENTERED, facts));
        if self.is_asking() || !self.combat.hero().stands() {
            return;
        }
        // A story or a skirmish that the content can't supply is a fight instead.
        match kind {
            RoomKind::Rest => self.agenda.push(Task::Rest),
            RoomKind::Shop => self.open_shop(),
            RoomKind::Treasure => self.open_treasure(),
            RoomKind::Story if self.start_story() => {}
            RoomKind::Skirmish if self.start_skirmish() => {}
            RoomKind::Fight | RoomKind::Story | RoomKind::Skirmish => {
                self.start_encounter(Rank::Normal, lane);
            }
            RoomKind::Elite => self.start_encounter(Rank::Elite, lane),
            RoomKind::Boss => self.start_encounter(Rank::Boss, lane),
        }
    }

    /// Of the room that the hero is in.
    pub(super) fn room_kind(&self) -> RoomKind {
        let room = self.map.room_reached(&self.trail);
        room.map_or(RoomKind::Fight, |room| room.kind)
    }

    /// The lane of the next room, if the hero is done with this one and it has a single exit.
    pub(super) fn only_way_on(&self) -> Option<usize> {
        match self.map.room_reached(&self.trail)?.next[..] {
            [lane] if self.is_on_the_map() => Some(lane),
            _ => None,
        }
    }

    pub(super) fn is_on_the_map(&self) -> bool {
        self.result.is_none() && self.agenda.is_empty() && !self.is_asking()
    }

    fn start_encounter(&mut self, rank: Rank, lane: usize) {
        let index = match self.contents_here().and_then(|it| it.encounter) {
            Some(named) => named,
            None if rank == Rank::Boss => self.boss,
            None => self.draw_encounter(rank, self.trail.len() - 1, lane),
        };
        self.fought.push(index);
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
            self.combat.forbid_stalemate();
            self.agenda.push(task);
        } else {
            self.chronicle.record_fight(FightOutcome::Avoided);
            self.news
                .push(format!("{}: you pass by without a fight.", self.site));
            self.skip_the_rest_of_the_script();
        }
    }
}
