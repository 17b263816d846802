//! How bots play a campaign: paths, rewards, purchases and stories.

use super::rollout::play_out;
use super::{Advised, Simulated, best_by, fight, score_within, search, trial};
use crate::combat::{Budget, Rank};
use crate::content::Alteration;
use crate::kits::cards::Card;
use crate::kits::{CardType, KitName, Rarity};
use crate::melee::Level;
use crate::modes::campaign::{Map, Pick, Room, RoomKind, Task};
use crate::modes::duel::HasDuel;
use crate::modes::fight::with_combat;
use crate::modes::{Campaign, HeroCommand};
use crate::rng::Seed;
use crate::turns::{Game, Seat, TurnContext};

impl Advised for Campaign {
    fn greedy(&self, _: &TurnContext, _: Seat, seed: Seed) -> Option<HeroCommand> {
        if self.combat().active() {
            with_combat!(self.combat(), combat => fight::greedy(combat, seed))
        } else {
            choose(self, seed, false)
        }
    }

    fn search(&self, _: &TurnContext, _: Seat, seed: Seed) -> Option<HeroCommand> {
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
        self.skirmish()
            .map_or(self.combat().turn(), |battle| battle.combat().turn())
    }

    fn health_lost(&self) -> u32 {
        self.totals().damage_taken
    }

    fn ending(&self) -> Option<String> {
        let (act, map, trail) = self.progress();
        Some(format!(
            "{} (act {act} {})",
            self.site(),
            map.room(trail.len().checked_sub(1)?, *trail.last()?)?.kind
        ))
    }
}

/// A `thorough` bot looks to the end of the map, and not just at the next room.
fn choose(game: &Campaign, seed: Seed, thorough: bool) -> Option<HeroCommand> {
    if let Some(battle) = game.skirmish() {
        return super::skirmish::choose(battle, seed, thorough);
    }
    if let Some(duel) = game.duel() {
        return Some(Campaign::duel_command(super::duel::advise(
            duel,
            Level::Hard,
            seed,
        )));
    }
    let mut blind = game.clone();
    blind.combat_mut().set_recording(false);
    blind.combat_mut().blind(seed);
    let budget = Budget::for_a_choice();
    blind.combat_mut().charge_to(&budget);
    best_pick(&blind, seed, thorough, &budget).map(|(option, _)| HeroCommand::Choose { option })
}

fn best_pick(game: &Campaign, seed: Seed, thorough: bool, budget: &Budget) -> Option<(usize, f64)> {
    let (_, map, trail) = game.progress();
    let rate = |(option, pick): (usize, Pick)| {
        let value = match pick {
            Pick::Go { lane } => map
                .room(trail.len(), lane)
                .map_or(0.0, |room| path(game, map, trail.len(), room, thorough)),
            // Not even for want of a score, or a bot would go in and out for ever.
            Pick::Back => f64::NEG_INFINITY,
            _ => score_within(budget, || {
                let mut after = game.clone();
                let _ = after.apply(
                    &TurnContext::new(1, 1),
                    Seat::FIRST,
                    &HeroCommand::Choose { option },
                    &mut Vec::new(),
                );
                outcome(game, &after, seed, budget)
            }),
        };
        (option, value)
    };
    best_by(game.open_picks().map(rate), |(_, value)| *value)
}

/// What a room and the best way on from it are worth.
fn path(game: &Campaign, map: &Map, floor: usize, room: &Room, thorough: bool) -> f64 {
    let hero = game.combat().hero();
    let health = f64::from(hero.hp()) / f64::from(hero.max_hp());
    let here = match room.kind {
        RoomKind::Fight => 6.0 * health - 2.5,
        RoomKind::Elite => 30.0 * (health - 0.75),
        RoomKind::Skirmish => 7.0 * health - 3.0,
        RoomKind::Story => 3.0,
        RoomKind::Shop => f64::from(game.gold().min(200)) / 30.0,
        RoomKind::Rest => 12.0 - 8.0 * health,
        RoomKind::Boss => 0.0,
    };
    let ways = room
        .next
        .iter()
        .filter(|_| thorough)
        .filter_map(|lane| map.room(floor + 1, *lane));
    here + 0.9
        * ways
            .map(|next| path(game, map, floor + 1, next, thorough))
            .reduce(f64::max)
            .unwrap_or(0.0)
}

/// What a choice comes to, with any card that it leaves to be picked, or any fight that it starts.
fn outcome(before: &Campaign, after: &Campaign, seed: Seed, budget: &Budget) -> f64 {
    let is_picking = |game: &Campaign| matches!(game.task(), Some(Task::Alter(_) | Task::Cards(_)));
    let opened = is_picking(after)
        && (matches!(
            before.task(),
            Some(Task::Story(_) | Task::Rest | Task::Shop { .. })
        ) || after.task() == Some(&Task::Alter(Alteration::Abandon)));
    if !after.combat().hero().stands() {
        -1e9
    } else if after.duel().is_some() {
        // Bots decline, so that their figures hold for a player with no reflexes.
        -1e8
    } else if after.combat().active() {
        let mut fight = after.combat().clone();
        with_combat!(&mut fight, combat => play_out(combat, 12));
        // A story's fight is taken to be worth a relic.
        worth(before, before, seed) + 12.0
            - f64::from(
                before
                    .combat()
                    .hero()
                    .hp()
                    .saturating_sub(fight.hero().hp()),
            )
    } else if let Some((_, value)) = opened
        .then(|| best_pick(after, seed, false, budget))
        .flatten()
    {
        value
    } else {
        worth(before, after, seed)
    }
}

/// The hero's means, in points of health.
/// `from` is where the choice is made, which decides what lies ahead.
fn worth(from: &Campaign, game: &Campaign, seed: Seed) -> f64 {
    let combat = game.combat();
    let tables = game.tables();
    let card = |card: &Card| {
        let plain = match tables.rarity(*card) {
            _ if matches!(tables.kind(*card), CardType::Curse | CardType::Status) => -12.0,
            // Gear is never drawn, so none is in the way.
            Rarity::Starter if tables.kit() == KitName::Dice => 1.0,
            Rarity::Starter => -5.0,
            Rarity::Common => 2.0,
            Rarity::Uncommon => 3.0,
            _ => 5.0,
        };
        plain + if card.is_upgraded() { 8.0 } else { 0.0 }
    };
    let hp = f64::from(combat.hero().hp());
    let max_hp = f64::from(combat.hero().max_hp());
    // The first half of the hero's health is worth more than the second.
    let health = 0.45 * hp + 0.9 * hp.min(max_hp * 0.6) + 0.5 * max_hp;
    let means = health
        + f64::from(game.gold()) / 14.0
        + 14.0 * combat.relics().len() as f64
        + combat.owned().iter().map(card).sum::<f64>();
    let acts = [Some(from.progress().0), from.next_act()];
    let ahead =
        from.content().encounters().iter().filter(|encounter| {
            acts.contains(&Some(encounter.act)) && encounter.rank != Rank::Normal
        });
    means - 1.5 * with_combat!(combat, combat => trial::health_lost(combat, ahead, seed))
}
