//! Acts that lack a fight which every map has, are never played, or outlast their removal.

use super::Linter;
use crate::combat::Rank;
use crate::combat::defs::ENEMIES;
use crate::content::ENCOUNTERS;
use crate::content::act::ACTS;
use crate::data::{Owner, Place};

impl Linter<'_> {
    pub(super) fn check_acts(&mut self) {
        for act in self.content.acts_played() {
            for (rank, noun) in [(Rank::Boss, "boss"), (Rank::Normal, "ordinary fight")] {
                let mut encounters = self.content.encounters_in_play();
                if !encounters.any(|it| it.act == act && it.rank == rank)
                    && let Some(at) = self.last_change_to(act)
                {
                    let message =
                        format!("act {act} has no {noun}, so another of its fights will stand in");
                    self.faults.warning(at, message);
                }
            }
            if let Some(at) = self.removal_of(act) {
                let message =
                    format!("act {act} is still played, until its encounters are removed too");
                self.faults.warning(at, message);
            }
        }
        for (act, at) in self.added(ACTS, &self.content.acts) {
            let number = act.number;
            if !act.is_removed && !self.content.acts_played().any(|it| it == number) {
                let message = format!("act {number} has no encounter, so it is never played");
                self.faults.warning(at, message);
            }
        }
    }

    /// Where an act was removed, if it kept shipped encounters and nothing took its place.
    fn removal_of(&self, act: u32) -> Option<Place> {
        let had_an_entry = self.content.acts.iter().any(|it| it.number == act);
        let is_removed = had_an_entry && self.content.act(act).is_none();
        let encounters = self.content.encounters().iter();
        let mut encounters = encounters.zip(self.outline.standing(ENCOUNTERS));
        let has_shipped_fights = encounters
            .any(|(it, entry)| it.act == act && !it.is_removed && entry.author != Owner::User);
        let mut removals = self.outline.removals.iter();
        let (_, at) = removals.rfind(|(from, _)| *from == ACTS)?;
        (is_removed && has_shipped_fights).then_some(*at)
    }

    /// Where a pack last added to an act's encounters, or removed any.
    fn last_change_to(&self, act: u32) -> Option<Place> {
        let added = self.added(ENCOUNTERS, self.content.encounters());
        let added = added.into_iter().filter(|(it, _)| it.act == act);
        let removals = self.outline.removals.iter();
        let removals = removals.filter(|(from, _)| [ENCOUNTERS, ENEMIES].contains(from));
        let places = added.map(|(_, at)| at).chain(removals.map(|(_, at)| *at));
        places.max()
    }
}
