//! What happens with no choice to make: fights close, lone exits are taken, acts end.

use super::{Campaign, FightOutcome, Pick, Task};
use crate::combat::{FightResult, Rank};
use crate::content::Alteration;

impl Campaign {
    /// Like [`Campaign::advance`], and on through any room's only exit. Says whether it took one.
    /// It stops after a fight that leaves nothing to choose, or its end would never be seen.
    pub(super) fn advance_and_walk_on(&mut self) -> bool {
        let turns_of_past_fights = self.totals.turns;
        let mut has_walked = false;
        loop {
            self.advance();
            if self.is_on_the_map() || self.result.is_some() {
                self.record_visit();
            }
            let has_ended_a_fight = self.totals.turns != turns_of_past_fights;
            let Some(lane) = self.only_way_on().filter(|_| !has_ended_a_fight) else {
                return has_walked;
            };
            self.battle = None;
            self.news.push("There was only one way on.".into());
            self.enter(lane);
            has_walked = true;
        }
    }

    /// Goes on until the player has something to decide, or the game is over.
    pub(super) fn advance(&mut self) {
        self.finish_tasks();
        while self.is_on_the_map() && self.is_on_last_floor() {
            self.finish_act();
            self.finish_tasks();
        }
    }

    /// Carries out the room's tasks, up to one that needs the player.
    pub(super) fn finish_tasks(&mut self) {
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
                Some(&Task::Item(item)) if self.has_room_for_an_item() => {
                    self.record_find(item);
                    self.agenda.pop();
                    self.gain_item(item);
                }
                Some(
                    Task::Cards(_)
                    | Task::Relics(_)
                    | Task::Alter(_)
                    | Task::Omens(_)
                    | Task::Banes { .. },
                ) if self.can_only_leave() => {
                    self.agenda.pop();
                }
                _ => break,
            }
        }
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
        self.count_enemies();
        if !self.combat.hero().stands() {
            self.chronicle.record_fight(FightOutcome::Lost);
            return;
        }
        if self.combat.hero().has_fled() {
            self.chronicle.record_fight(FightOutcome::Avoided);
            self.news
                .push("You get away, with nothing to show for it.".into());
            // A story's later actions follow only from a win.
            self.skip_the_rest_of_the_script();
            return;
        }
        let outcome = FightOutcome::won_with(self.combat.stats());
        self.chronicle.record_fight(outcome);
        self.fights_won = self.fights_won.saturating_add(1);
        self.reporting(|game| game.combat.announce_victory(rank));
        let ends_the_run = self.is_on_last_floor() && self.next_act().is_none();
        if is_rewarded && !ends_the_run && !self.is_asking() {
            self.give_rewards(rank, rank);
        }
    }
}
