//! Holding a command to its preview.

use std::collections::HashMap;

use crate::combat::{Chance, Estimate, Event, FightResult, FighterId, Forecast};
use crate::modes::HeroEvent;
use crate::modes::fight::{HeroCombat, with_combat};

/// A preview, and what has happened so far of what it foretold.
pub(super) struct Promise {
    forecast: Forecast,
    hits: HashMap<FighterId, i64>,
    result: Option<FightResult>,
}

impl Promise {
    pub fn new(forecast: Forecast) -> Self {
        Self {
            forecast,
            hits: HashMap::new(),
            result: None,
        }
    }

    /// A preview ends with the fight, so what relics do after that is not counted.
    pub fn count(&mut self, events: &[Event<HeroEvent>]) {
        for event in events {
            match *event {
                _ if self.result.is_some() => return,
                Event::Damaged { target, amount, .. } => {
                    *self.hits.entry(target).or_default() += i64::from(amount);
                }
                Event::Ended { result, .. } => self.result = Some(result),
                _ => {}
            }
        }
    }

    /// For a command that is done.
    pub fn check(&self, after: &HeroCombat) -> Result<(), Vec<String>> {
        let mut reasons = Vec::new();
        let endings = [
            ("a win", self.forecast.wins, FightResult::Won),
            ("a loss", self.forecast.loses, FightResult::Lost),
        ];
        for (what, chance, result) in endings {
            match (chance, self.result == Some(result)) {
                (Chance::Certain, false) => reasons.push(format!("previewed {what}, got none")),
                (Chance::Never, true) => reasons.push(format!("previewed no end, got {what}")),
                _ => {}
            }
        }
        for fate in &self.forecast.fates {
            let id = fate.id;
            let mut hold = |what: &str, previewed: Estimate, got: i64| {
                if !previewed.contains(got) {
                    reasons.push(format!("{id} {what}: previewed {previewed}, got {got}"));
                }
            };
            hold("damage", fate.hit, self.hits.get(&id).copied().unwrap_or(0));
            let fighter = with_combat!(after, combat => combat.scene().lingering(id));
            let may_have_healed = id == FighterId::HERO && self.result.is_some();
            if let Some(fighter) = fighter.filter(|_| !may_have_healed) {
                hold("hp", fate.hp, fighter.hp().into());
                hold("block", fate.block, fighter.block().into());
            }
        }
        if reasons.is_empty() {
            Ok(())
        } else {
            Err(reasons)
        }
    }
}
