//! Pressure: what ends a campaign's fight that is going nowhere.

use serde::{Deserialize, Serialize};

use super::{Combat, Kit, MAX_AMOUNT, Side};

/// The turns that may pass with no new low in the enemies' health.
const PATIENCE: u32 = 5;
/// From this turn it grows whatever happens, so that a scratch every few turns buys no more time.
pub(crate) const RELENTLESS_TURN: u32 = 30;

/// Its fields are the save format.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pressure {
    /// The least that the enemies' health has come to, all together.
    lowest: u64,
    /// How many of the player's turns have started since then.
    stalled: u32,
    /// The health that the hero loses as each turn ends. It never falls.
    pub amount: u32,
}

impl Pressure {
    /// How many more turns start before it grows, if the enemies reach no new low.
    pub fn turns_to_growth(self, turn: u32) -> u32 {
        let by_stalling = (PATIENCE + 1).saturating_sub(self.stalled);
        by_stalling.min(RELENTLESS_TURN.saturating_sub(turn)).max(1)
    }

    pub(super) fn note_health(&mut self, total: u64) {
        if total < self.lowest {
            self.lowest = total;
            self.stalled = 0;
        }
    }

    /// A reinforcement's health must not undo the player's progress.
    pub(super) fn allow_for(&mut self, hp: u32) {
        self.lowest = self.lowest.saturating_add(hp.into());
    }

    /// Says whether it grew. It compounds, so that it outruns any healing.
    pub(super) fn start_turn(&mut self, turn: u32) -> bool {
        self.stalled = self.stalled.saturating_add(1);
        let grows = self.stalled > PATIENCE || turn >= RELENTLESS_TURN;
        if grows {
            let grown = self.amount.saturating_add(1 + self.amount / 4);
            self.amount = grown.min(MAX_AMOUNT);
        }
        grows
    }
}

impl<K: Kit> Combat<K> {
    /// Brings pressure to the fight that has just started, should it stall.
    pub(crate) fn forbid_stalemate(&mut self) {
        let lowest = self.state.total_health(Side::Enemy);
        if let Some(fight) = &mut self.state.fight {
            fight.pressure = Some(Pressure {
                lowest,
                stalled: 1,
                amount: 0,
            });
        }
    }

    /// `None` unless a fight is running that has it.
    pub(crate) fn pressure(&self) -> Option<Pressure> {
        let mut pressure = self.state.fight.as_ref()?.pressure?;
        pressure.note_health(self.state.total_health(Side::Enemy));
        Some(pressure)
    }
}
