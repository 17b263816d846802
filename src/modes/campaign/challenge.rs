//! A challenger's duel: fought in real time, for a stake of the hero's health.

use super::{Campaign, Task};
use crate::combat::{FightResult, FighterId};
use crate::content::Challenge;
use crate::modes::DuelGame;
use crate::rng::{Seed, Stream};

const DUELS: Stream = Stream::new("duels");
/// Past the last action of any choice.
const NO_MORE_ACTIONS: usize = u16::MAX as usize;

impl Campaign {
    /// The hero fights with the first move set.
    pub(super) fn start_duel(&mut self, challenge: Challenge) {
        let seed = Seed(self.combat.streams_mut().below(DUELS, u32::MAX).into());
        let move_sets = self.content.move_sets();
        let weapons = [move_sets[0].clone(), move_sets[challenge.weapon].clone()];
        if let Ok(duel) = DuelGame::new(weapons, challenge.level, seed) {
            self.duel = Some(Box::new(duel));
            self.agenda.push(Task::Duel {
                stake: challenge.stake,
            });
        }
    }

    /// A lost duel costs its stake, and the rest of its choice's actions.
    pub(super) fn finish_duel(&mut self, result: FightResult, stake: u32) {
        self.duel = None;
        self.agenda.pop();
        if result == FightResult::Won {
            self.news.push("You win the duel.".into());
            return;
        }
        self.news.push("You lose the duel.".into());
        self.reporting(|game| {
            game.combat.lose_hp(FighterId::HERO, stake).ok();
        });
        self.skip_the_rest_of_the_script();
    }

    pub(super) fn skip_the_rest_of_the_script(&mut self) {
        if let Some(Task::Script { next_action, .. }) = self.agenda.last_mut() {
            *next_action = NO_MORE_ACTIONS;
        }
    }
}
