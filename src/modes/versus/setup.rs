//! The choices that a versus match begins with, and their check.

use serde::{Deserialize, Serialize};

use crate::content::{CHAMPIONS, Content};
use crate::melee::Level;
use crate::turns::LoadError;

/// The choices that a [`Versus`](super::Versus) begins with. The default is two people, in turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct VersusSetup {
    /// Two to four. The first half, rounded up, face the rest.
    pub players: usize,
    /// Everyone plans in secret, in place of taking turns.
    pub simultaneous: bool,
    /// How many of the last seats the program plays. In the library they are seats like any other.
    pub bots: usize,
    /// The ids of the first seats' champions. The other seats choose theirs.
    pub champions: Vec<String>,
    /// How well the bots play. Default: hard.
    pub level: Level,
}

impl Default for VersusSetup {
    fn default() -> Self {
        Self {
            players: 2,
            simultaneous: false,
            bots: 0,
            champions: Vec::new(),
            level: Level::Hard,
        }
    }
}

impl VersusSetup {
    pub(super) fn check(&self, content: &Content) -> Result<(), LoadError> {
        let Self { players, bots, .. } = *self;
        let named = self.champions.len();
        if !(2..=4).contains(&players) {
            return Err(format!("versus is for 2 to 4 players, not {players}").into());
        }
        if bots > players {
            return Err(format!("there can't be {bots} bots among {players} players").into());
        }
        if named > players {
            return Err(format!("{named} champions are too many for {players} players").into());
        }
        if content.champions().is_empty() {
            return Err("the content has no champion".into());
        }
        for id in &self.champions {
            content.find(CHAMPIONS, id)?;
        }
        Ok(())
    }
}
