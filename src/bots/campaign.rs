//! How bots play a campaign: paths, rewards, purchases and stories.

use super::policy::RolloutPolicy;
use super::rollout::play_out;
use super::{
    Advised, Simulated, best_by, duel, fight, question, score_within, search, skirmish, trial,
};
use crate::combat::{Budget, Rank};
use crate::content::Alteration;
use crate::kits::{CardType, Piece, Rarity};
use crate::melee::Level;
use crate::modes::campaign::{Pick, Task};
use crate::modes::duel::HasDuel;
use crate::modes::fight::{PieceTables, with_combat, with_kit};
use crate::modes::interruption::Interruptible;
use crate::modes::map::{Room, RoomKind};
use crate::modes::{Campaign, HeroCommand};
use crate::rng::Seed;
use crate::turns::{Seat, TurnContext};

// Every worth here is in points of the hero's health.
const DEATH: f64 = -1e9;
/// Bots decline duels, so that their figures hold for a player with no reflexes.
const DUEL: f64 = -1e8;
const RELIC_WORTH: f64 = 14.0;
/// A story's fight is taken to earn about a relic.
const STORY_FIGHT_WORTH: f64 = 12.0;
const UPGRADE_WORTH: f64 = 8.0;
const GOLD_FOR_A_POINT: f64 = 14.0;
/// About how many hard fights a choice will matter in.
const HARD_FIGHTS_AHEAD: f64 = 1.5;
/// A room counts for less with each floor that it lies ahead.
const FLOOR_DISCOUNT: f64 = 0.9;
const STORY_FIGHT_TURNS: u32 = 12;

impl Advised for Campaign {
    fn greedy(&self, _: &TurnContext, _: Seat, seed: Seed) -> Option<HeroCommand> {
        if let Some(answer) = question::answer(self, seed, false) {
            return Some(answer);
        }
        if self.combat().active() {
            with_combat!(self.combat(), combat => fight::greedy(combat, seed))
        } else {
            choose(self, seed, false)
        }
    }

    fn search(&self, _: &TurnContext, _: Seat, seed: Seed) -> Option<HeroCommand> {
        if let Some(answer) = question::answer(self, seed, true) {
            return Some(answer);
        }
        if self.combat().active() {
            with_combat!(self.combat(), combat => search::search(combat, seed))
        } else {
            choose(self, seed, true)
        }
    }
}

impl Simulated for Campaign {
    fn restart(&mut self, seed: Seed) {
        self.begin_again(seed);
    }

    fn turns(&self) -> u32 {
        self.totals().turns
    }

    fn fight_turn(&self) -> u32 {
        match self.skirmish() {
            Some(battle) => battle.combat().turn(),
            None => self.combat().turn(),
        }
    }

    fn health_lost(&self) -> u32 {
        self.totals().damage_taken
    }

    fn ending(&self) -> Option<String> {
        let room = self.map().room_reached(self.trail())?;
        Some(format!(
            "{} (act {} {})",
            self.site(),
            self.act(),
            room.kind
        ))
    }
}

/// A `thorough` bot looks to the end of the map, and not just at the next room.
fn choose(game: &Campaign, seed: Seed, thorough: bool) -> Option<HeroCommand> {
    if let Some(battle) = game.skirmish() {
        return skirmish::choose(battle, seed, thorough);
    }
    if let Some(duel) = game.duel() {
        return Some(Campaign::duel_command(duel::advise(
            duel,
            Level::Hard,
            seed,
        )));
    }
    if let Some(healing) = fight::healing_worth_having(game.combat(), seed) {
        return Some(healing);
    }
    let judge = Judge {
        seed,
        thorough,
        budget: Budget::for_a_choice(),
    };
    let mut blind = game.clone();
    blind.combat_mut().set_recording(false);
    blind.combat_mut().blind(seed);
    blind.combat_mut().charge_to(&judge.budget);
    let (option, _) = judge.best_option(&blind)?;
    Some(HeroCommand::Choose { option })
}

/// Scores the options of one choice.
struct Judge {
    seed: Seed,
    thorough: bool,
    budget: Budget,
}

impl Judge {
    /// With its score.
    fn best_option(&self, game: &Campaign) -> Option<(usize, f64)> {
        let scored = game
            .open_picks()
            .map(|(option, pick)| (option, self.score(game, option, pick)));
        best_by(scored, |(_, score)| *score)
    }

    fn score(&self, game: &Campaign, option: usize, pick: Pick) -> f64 {
        match pick {
            Pick::Go { lane } => {
                let floor = game.trail().len();
                let room = game.map().room(floor, lane);
                room.map_or(0.0, |room| self.path_worth(game, floor, room))
            }
            // Not even for want of a score, or a bot would go in and out for ever.
            Pick::Back => f64::NEG_INFINITY,
            _ => score_within(&self.budget, || {
                let mut after = game.clone();
                let command = HeroCommand::Choose { option };
                // Any question that it asks takes its suggestion.
                let _ = after.perform(Some(command), &mut Vec::new());
                self.outcome_worth(game, &after)
            }),
        }
    }

    /// What a room and the best way on from it are worth.
    fn path_worth(&self, game: &Campaign, floor: usize, room: &Room) -> f64 {
        let here = room_worth(game, room.kind);
        if !self.thorough {
            return here;
        }
        let best_way_on = game
            .map()
            .exits(floor, room)
            .map(|next| self.path_worth(game, floor + 1, next))
            .reduce(f64::max);
        here + FLOOR_DISCOUNT * best_way_on.unwrap_or(0.0)
    }

    /// What a choice comes to, with any piece that it leaves to be picked, or any fight that it
    /// starts.
    fn outcome_worth(&self, before: &Campaign, after: &Campaign) -> f64 {
        if !after.combat().hero().stands() {
            return DEATH;
        }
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
        if leads_to_a_pick(before, after)
            && let Some((_, score)) = self.best_option(after)
        {
            return score;
        }
        self.hero_worth(before, after)
    }

    /// What the hero of `game` has, less what the hard fights ahead of `chooser` will cost.
    fn hero_worth(&self, chooser: &Campaign, game: &Campaign) -> f64 {
        let acts = [Some(chooser.act()), chooser.next_act()];
        let encounters = chooser.content().encounters().iter();
        let hard_fights = encounters
            .filter(|encounter| acts.contains(&Some(encounter.act)))
            .filter(|encounter| encounter.rank != Rank::Normal);
        let lost = with_combat!(game.combat(), combat => {
            trial::health_lost(combat, hard_fights, self.seed)
        });
        belongings_worth(game) - HARD_FIGHTS_AHEAD * lost
    }
}

/// Whether a choice is finished only by picking a piece.
fn leads_to_a_pick(before: &Campaign, after: &Campaign) -> bool {
    let offers_services = matches!(
        before.task(),
        Some(Task::Story(_) | Task::Rest | Task::Shop { .. })
    );
    match after.task() {
        Some(Task::Alter(Alteration::Abandon)) => true,
        Some(Task::Alter(_) | Task::Cards(_)) => offers_services,
        _ => false,
    }
}

/// A healthy hero seeks fights, and a hurt one rests.
fn room_worth(game: &Campaign, kind: RoomKind) -> f64 {
    let hero = game.combat().hero();
    let health = f64::from(hero.hp()) / f64::from(hero.max_hp());
    match kind {
        RoomKind::Fight => 6.0 * health - 2.5,
        RoomKind::Elite => 30.0 * (health - 0.75),
        RoomKind::Skirmish => 7.0 * health - 3.0,
        RoomKind::Story => 3.0,
        RoomKind::Shop => f64::from(game.gold().min(200)) / 30.0,
        RoomKind::Rest => 12.0 - 8.0 * health,
        RoomKind::Boss => 0.0,
    }
}

fn belongings_worth(game: &Campaign) -> f64 {
    let combat = game.combat();
    let hp = f64::from(combat.hero().hp());
    let max_hp = f64::from(combat.hero().max_hp());
    // The first three fifths of the hero's health are worth more than the rest.
    let health = 0.45 * hp + 0.9 * hp.min(max_hp * 0.6) + 0.5 * max_hp;
    let gold = f64::from(game.gold()) / GOLD_FOR_A_POINT;
    let relics = RELIC_WORTH * combat.relics().len() as f64;
    let owned = combat.owned().iter();
    let pieces: f64 = owned.map(|piece| piece_worth(game.tables(), *piece)).sum();
    health + gold + relics + pieces
}

fn piece_worth(tables: &dyn PieceTables, piece: Piece) -> f64 {
    let is_clutter = matches!(tables.kind(piece), CardType::Curse | CardType::Status);
    let plain = match tables.rarity(piece) {
        _ if is_clutter => -12.0,
        Rarity::Starter => with_kit!(tables.terms().kit, K => K::STARTER_WORTH),
        Rarity::Common => 2.0,
        Rarity::Uncommon => 3.0,
        _ => 5.0,
    };
    if piece.is_upgraded() {
        plain + UPGRADE_WORTH
    } else {
        plain
    }
}
