//! Scoring the options of one choice between fights, in points of the hero's health.

use super::outlook::rooms_worth;
use super::route::best_room;
use super::worth::{Appraiser, DEATH, DUEL};
use crate::bots::rollout::play_out;
use crate::bots::{best_by, score_within, trial};
use crate::combat::{Budget, Rank};
use crate::content::{Alteration, EncounterDef};
use crate::modes::Campaign;
use crate::modes::campaign::{Pick, Task};
use crate::modes::duel::HasDuel;
use crate::modes::fight::with_combat;
use crate::rng::Seed;

/// A story's fight is taken to earn about a relic.
const STORY_FIGHT_WORTH: f64 = 12.0;
const STORY_FIGHT_TURNS: u32 = 12;
/// About how many hard fights a choice will matter in.
const HARD_FIGHTS_AHEAD: f64 = 1.5;
/// How often each rank is met in an act, by a hero who is weighing an omen for it.
const FIGHTS_OF_AN_ACT: [(Rank, f64); 3] =
    [(Rank::Normal, 5.0), (Rank::Elite, 1.0), (Rank::Boss, 1.0)];
/// Rollouts play worse than a bot, and so overstate what an omen does to a fight.
const ROLLOUT_DISCOUNT: f64 = 0.5;
/// Of many options, only so many are weighed with care.
const FINALISTS: usize = 4;
/// The fights by which the others are ruled out.
const ROUGH_FIGHTS: u64 = 6;
/// The fights by which a pick is guessed at that is not being made yet.
const GUESSING_FIGHTS: u64 = 4;

/// An option, and the game as it would leave it. `None` for one that is never to be taken.
struct Tried {
    option: usize,
    pick: Pick,
    after: Option<Campaign>,
}

#[derive(Clone, Copy)]
pub(super) struct Judge<'a> {
    seed: Seed,
    thorough: bool,
    budget: &'a Budget,
    /// How many imagined fights weigh a deck.
    fights: u64,
}

impl<'a> Judge<'a> {
    pub fn new(seed: Seed, thorough: bool, budget: &'a Budget) -> Self {
        Self {
            seed,
            thorough,
            budget,
            fights: trial::FIGHTS,
        }
    }

    /// With its score.
    pub fn best_option(&self, game: &Campaign) -> Option<(usize, f64)> {
        if game.task().is_none() {
            return best_room(game, self.seed, self.thorough);
        }
        let options = game.open_picks().map(|(option, pick)| Tried {
            option,
            pick,
            after: self.outcome(game, option, pick),
        });
        let finalists = self.finalists(game, options.collect()).into_iter();
        let scored = finalists.map(|it| (it.option, self.score(game, &it)));
        best_by(scored, |(_, score)| *score)
    }

    fn by(&self, fights: u64) -> Self {
        Self { fights, ..*self }
    }

    /// The game after an option, and after any piece that it leaves to be picked.
    fn outcome(&self, game: &Campaign, option: usize, pick: Pick) -> Option<Campaign> {
        // Not even for want of a score, or a bot would go in and out for ever.
        if pick == Pick::Back || self.budget.is_spent() {
            return None;
        }
        let after = game.after_choosing(option);
        if !after.combat().hero().stands() || !leads_to_a_pick(game, &after) {
            return Some(after);
        }
        // That pick will be weighed with care when it is made.
        let (best, _) = self.by(GUESSING_FIGHTS).best_option(&after)?;
        let (option, pick) = after.open_picks().find(|(option, _)| *option == best)?;
        self.outcome(&after, option, pick)
    }

    /// In the order of the options, so that the first still wins a tie.
    fn finalists(&self, game: &Campaign, options: Vec<Tried>) -> Vec<Tried> {
        if options.len() <= FINALISTS + 1 || self.fights <= ROUGH_FIGHTS {
            return options;
        }
        let with_score = |it: Tried| (self.by(ROUGH_FIGHTS).score(game, &it), it);
        let mut scored: Vec<_> = options.into_iter().map(with_score).collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        scored.truncate(FINALISTS);
        scored.sort_by_key(|(_, it)| it.option);
        scored.into_iter().map(|(_, it)| it).collect()
    }

    fn score(&self, game: &Campaign, tried: &Tried) -> f64 {
        let Some(after) = &tried.after else {
            return f64::NEG_INFINITY;
        };
        score_within(self.budget, || match tried.pick {
            _ if !after.combat().hero().stands() => DEATH,
            Pick::Omen(_) | Pick::Bane(_) => self.act_worth(game, after),
            _ => self.outcome_worth(game, after),
        })
    }

    /// What a choice comes to, with any fight that it starts.
    fn outcome_worth(&self, before: &Campaign, after: &Campaign) -> f64 {
        if after.duel().is_some() {
            return DUEL;
        }
        if after.combat().active() {
            let mut fight = after.combat().clone();
            with_combat!(&mut fight, combat => play_out(combat, STORY_FIGHT_TURNS));
            let lost = before
                .combat()
                .hero()
                .hp()
                .saturating_sub(fight.hero().hp());
            return self.hero_worth(before, before) + STORY_FIGHT_WORTH - f64::from(lost);
        }
        self.hero_worth(before, after)
    }

    /// What the hero of `game` has, less what the hard fights ahead of `chooser` will cost.
    fn hero_worth(&self, chooser: &Campaign, game: &Campaign) -> f64 {
        let acts = [Some(chooser.act()), chooser.next_act()];
        let is_hard = |it: &EncounterDef| acts.contains(&Some(it.act)) && it.rank != Rank::Normal;
        Appraiser::for_choice_of(chooser).belongings(game)
            - HARD_FIGHTS_AHEAD * self.health_lost(game, is_hard)
    }

    /// For a hero who has just taken an omen: what it has, and what the whole act will bring.
    fn act_worth(&self, before: &Campaign, after: &Campaign) -> f64 {
        let mut after = after.clone();
        while matches!(
            after.task(),
            Some(Task::Alter(_) | Task::Cards(_) | Task::Item(_))
        ) && let Some((option, _)) = self.by(GUESSING_FIGHTS).best_option(&after)
        {
            after = after.after_choosing(option);
        }
        let appraiser = Appraiser::for_choice_of(before);
        let mut worth =
            appraiser.belongings(&after) + rooms_worth(&after, &appraiser, &FIGHTS_OF_AN_ACT);
        for (rank, count) in FIGHTS_OF_AN_ACT {
            let lost = self.health_lost(&after, |it| it.act == before.act() && it.rank == rank);
            worth -= ROLLOUT_DISCOUNT * count * lost;
        }
        worth
    }

    /// In one of the encounters that are wanted, on average.
    fn health_lost(
        &self,
        game: &Campaign,
        is_wanted: impl Fn(&EncounterDef) -> bool + Clone,
    ) -> f64 {
        let encounters = game.content().encounters_in_play();
        let wanted = encounters.filter(move |it| is_wanted(it));
        // Items are counted among its belongings, and would here be used in every fight.
        let mut hero = game.combat().clone();
        with_combat!(&mut hero, combat => {
            combat.drop_items();
            trial::health_lost_over(self.fights, game.content(), combat, wanted, self.seed)
        })
    }
}

/// Whether a choice is finished only by picking a piece, or an item to drop.
fn leads_to_a_pick(before: &Campaign, after: &Campaign) -> bool {
    let offers_services = matches!(
        before.task(),
        Some(Task::Story(_) | Task::Rest | Task::Shop { .. })
    );
    match after.task() {
        Some(Task::Alter(Alteration::Abandon)) => true,
        Some(Task::Alter(_) | Task::Cards(_) | Task::Item(_)) => offers_services,
        _ => false,
    }
}
