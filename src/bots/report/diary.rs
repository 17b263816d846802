//! What the report keeps of a run as it is played: copies of it, and the fights that it had.

use crate::modes::Campaign;
use crate::modes::campaign::Task;

#[derive(Default)]
pub(super) struct Diary {
    /// The run as each act's map opened, and at the first offer of each room.
    pub stops: Vec<Campaign>,
    /// The run as each act's omens were offered.
    pub openings: Vec<Campaign>,
    pub fights: Vec<Fight>,
}

pub(super) struct Fight {
    /// An index into the content's encounters.
    pub encounter: usize,
    /// The hero's, before anything that the fight's start did.
    pub hp: u32,
    /// How many stops came before it.
    pub stops_before: usize,
}

impl Diary {
    /// To be called before each command.
    pub fn note(&mut self, game: &Campaign) {
        for &encounter in &game.encounters_met()[self.fights.len()..] {
            self.fights.push(Fight {
                encounter,
                hp: self.health_on_entering(game),
                stops_before: self.stops.len(),
            });
        }
        if game.combat().question().is_some() {
            return;
        }
        let copies = match game.task() {
            Some(Task::Omens(_)) => &mut self.openings,
            Some(
                Task::Cards(_)
                | Task::Relics(_)
                | Task::Item(_)
                | Task::Treasure { .. }
                | Task::Shop { .. },
            ) => &mut self.stops,
            None if game.trail().is_empty() => &mut self.stops,
            _ => return,
        };
        let place = |game: &Campaign| (game.act(), game.trail().len());
        if copies.last().map(place) != Some(place(game)) {
            copies.push(game.clone());
        }
    }

    /// What the hero left the last room with, or else set out on this act with.
    fn health_on_entering(&self, game: &Campaign) -> u32 {
        let mut visits = game.chronicle().visits.newest_first();
        match visits.find(|it| it.act == game.act() && it.floor < game.trail().len()) {
            Some(visit) => visit.hp,
            None => self.stops.last().unwrap_or(game).combat().hero().hp(),
        }
    }
}
