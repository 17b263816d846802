//! Looking back on a run that is over.

use std::cmp::Ordering;

use super::Campaign;
use super::chronicle::Visit;
use crate::combat::FightResult;
use crate::modes::view::{ActHealth, FloorHealth, RunEnd};

/// For a last boss that has none of its own.
const USUAL_ENDING: &str = "That was the last of them. You stand a while, waiting to be told \
    what is coming next, and nothing is. It takes some getting used to.";

impl Campaign {
    /// Once a daily game is over, how it went, in a line to paste elsewhere.
    pub(crate) fn line_to_share(&self) -> Option<String> {
        let date = self.origin.daily.as_ref()?;
        let result = match self.result? {
            FightResult::Won => "won".into(),
            FightResult::Lost => format!("fell in act {}, floor {}", self.act, self.trail.len()),
        };
        let hero = self.hero().named.name();
        let score = self.score().total;
        Some(format!(
            "Forewarned daily {date}: {hero}, {result}, score {score}"
        ))
    }

    pub(super) fn run_end(&self, result: FightResult) -> RunEnd {
        let own_ending = self.content.encounters()[self.boss].ending.as_deref();
        let ending = own_ending.unwrap_or(USUAL_ENDING);
        let acts = self.content.acts_played();
        RunEnd {
            ending: (result == FightResult::Won).then(|| ending.into()),
            score: self.score(),
            health_by_floor: acts.map(|act| self.health_in(act)).collect(),
            share: self.line_to_share(),
        }
    }

    fn health_in(&self, act: u32) -> ActHealth {
        let floors = match act.cmp(&self.act) {
            Ordering::Less => self.floors_of_past_act(act),
            Ordering::Equal => self.map.floors().len(),
            Ordering::Greater => self.shape_of(act).floors,
        };
        let mut visits = self.chronicle.visits.oldest_first();
        visits.retain(|visit| visit.act == act && (1..=floors).contains(&visit.floor));
        let health = |visit: &Visit| FloorHealth {
            floor: visit.floor,
            kind: visit.kind,
            name: visit.name.clone(),
            hp: visit.hp,
            max_hp: visit.max_hp,
        };
        ActHealth {
            act,
            floors,
            rooms: visits.into_iter().map(health).collect(),
        }
    }
}
