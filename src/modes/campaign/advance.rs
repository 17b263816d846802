//! What happens with no choice to make: fights close, rewards are drawn, acts follow each other.

use super::hero::{only, ordinary_weight};
use super::{Campaign, Pick, Task};
use crate::combat::{FightResult, FighterId, Payload, Rank};
use crate::content::Alteration;
use crate::content::campaign_signals as signal;
use crate::kits::Piece;
use crate::kits::relics::RelicRarity;
use crate::modes::fight::piece_tables;
use crate::modes::map::FLOORS;
use crate::modes::rewards::{REWARDS, USUAL_OFFER, draw_pieces};

const MOST_OFFERED: u32 = 5;
const MOST_EXTRA_GOLD: u32 = 10;
const BOSS_RELICS_OFFERED: usize = 3;

fn least_gold(rank: Rank) -> u32 {
    match rank {
        Rank::Normal => 15,
        Rank::Elite => 35,
        Rank::Boss => 70,
    }
}

impl Campaign {
    /// Goes on until the player has something to decide, or the game is over.
    pub(super) fn advance(&mut self) {
        let mut errands_done = 0;
        while self.result.is_none() && !self.combat.active() && !self.is_asking() {
            match self.task() {
                Some(&Task::Fight { rank, is_rewarded }) => self.finish_fight(rank, is_rewarded),
                _ if !self.combat.hero().stands() => {
                    self.result = Some(FightResult::Lost);
                    self.agenda.clear();
                }
                Some(Task::Skirmish) if self.skirmish_is_decided() => self.finish_skirmish(),
                Some(Task::Skirmish) => break,
                Some(&Task::Duel { stake }) => {
                    match self.duel.as_ref().and_then(|duel| duel.verdict()) {
                        Some(result) => self.finish_duel(result, stake),
                        None => break,
                    }
                }
                _ if self.must_be_asked_to_drop() => {
                    self.agenda.push(Task::Alter(Alteration::Abandon));
                }
                Some(Task::Errand) => drop(self.agenda.pop()),
                _ if self.combat.has_errands() => self.run_next_errand(&mut errands_done),
                Some(Task::Script { .. }) => self.run_next_action(),
                Some(Task::Cards(_) | Task::Relics(_) | Task::Alter(_))
                    if self.can_only_leave() =>
                {
                    self.agenda.pop();
                }
                None if self.is_on_last_floor() => self.finish_act(),
                _ => break,
            }
        }
    }

    fn is_on_last_floor(&self) -> bool {
        self.trail.len() == FLOORS
    }

    fn skirmish_is_decided(&self) -> bool {
        self.skirmish()
            .is_none_or(|battle| battle.result().is_some())
    }

    fn must_be_asked_to_drop(&self) -> bool {
        self.tables().terms().must_drop_when_full
            && self.combat.is_full()
            && self.task() != Some(&Task::Alter(Alteration::Abandon))
    }

    fn can_only_leave(&self) -> bool {
        self.picks().iter().all(|pick| *pick == Pick::Leave)
    }

    fn finish_fight(&mut self, rank: Rank, is_rewarded: bool) {
        self.agenda.pop();
        self.totals += self.combat.stats();
        if !self.combat.hero().stands() {
            return;
        }
        if self.combat.hero().has_fled() {
            self.news
                .push("You get away, with nothing to show for it.".into());
            // A story's later actions follow only from a win.
            self.skip_the_rest_of_the_script();
            return;
        }
        self.fights_won = self.fights_won.saturating_add(1);
        self.reporting(|game| game.combat.announce_victory(rank));
        let ends_the_run = self.is_on_last_floor() && self.next_act().is_none();
        if is_rewarded && !ends_the_run && !self.is_asking() {
            self.give_rewards(rank, rank);
        }
    }

    fn finish_act(&mut self) {
        let Some(act) = self.next_act() else {
            self.result = Some(FightResult::Won);
            return;
        };
        self.news.push(format!("Act {act} begins."));
        let amount = self.combat.hero().max_hp() * 3 / 5;
        self.reporting(|game| {
            game.combat.heal(FighterId::HERO, amount).ok();
        });
        if !self.is_asking() {
            self.begin_act(act);
        }
    }

    /// The rewards of a fight of this rank, but with the gold of `gold_rank`.
    pub(super) fn give_rewards(&mut self, rank: Rank, gold_rank: Rank) {
        let facts = || Payload::new().with(signal::KIND, rank.key());
        let extra = self
            .combat
            .streams_mut()
            .below(REWARDS, MOST_EXTRA_GOLD + 1);
        let gold = self.through_hooks(signal::GOLD_HOOK, least_gold(gold_rank) + extra, facts());
        self.change_gold(gold.into());
        self.news.push(format!("You find {gold} gold."));

        let count = self.through_hooks(signal::OFFER_HOOK, USUAL_OFFER as u32, facts());
        let pieces = self.draw_pieces(rank, count.min(MOST_OFFERED) as usize);
        let relics = match rank {
            Rank::Normal => Vec::new(),
            Rank::Elite => self.draw_relics(1, ordinary_weight),
            Rank::Boss => self.draw_relics(BOSS_RELICS_OFFERED, only(RelicRarity::Boss)),
        };
        self.agenda.push(Task::Cards(pieces));
        self.agenda.push(Task::Relics(relics));
    }

    pub(super) fn draw_pieces(&mut self, rank: Rank, count: usize) -> Vec<Piece> {
        let tables = piece_tables(&self.content, self.tables().terms().kit);
        draw_pieces(
            tables,
            &self.origin.pool,
            rank,
            count,
            self.combat.streams_mut(),
        )
    }
}
