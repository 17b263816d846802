//! A challenger's duel: fought in real time, for a stake of the hero's health.

use super::{Campaign, Task};
use crate::combat::{FightResult, FighterId};
use crate::content::Challenge;
use crate::modes::DuelGame;
use crate::rng::{Seed, Stream};

const DUELS: Stream = Stream::new("duels");

impl Campaign {
    /// The hero fights with the first move set.
    pub(super) fn accept(&mut self, challenge: Challenge) {
        let seed = Seed(self.combat.streams_mut().below(DUELS, u32::MAX).into());
        let weapons = [0, challenge.weapon].map(|index| self.content.move_sets()[index].clone());
        self.duel = DuelGame::new(weapons, challenge.level, seed)
            .ok()
            .map(Box::new);
        self.agenda
            .extend(self.duel.is_some().then_some(Task::Duel {
                stake: challenge.stake,
            }));
    }

    /// A lost duel costs its stake, and the rest of its choice's actions.
    pub(super) fn settle_duel(&mut self, result: FightResult, stake: u32) {
        self.duel = None;
        self.agenda.pop();
        if result == FightResult::Won {
            return self.news.push("You win the duel.".into());
        }
        self.news.push("You lose the duel.".into());
        self.noting_health(|game| drop(game.combat.lose_hp(FighterId::HERO, stake)));
        if let Some(Task::Script { deed, .. }) = self.agenda.last_mut() {
            *deed = u16::MAX.into();
        }
    }
}
