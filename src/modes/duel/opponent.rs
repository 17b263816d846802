//! Who plays the second fighter, and the ladder, on which that is one foe after another.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::DuelSetup;
use crate::content::{Content, DUEL_FOES, DuelFoe};
use crate::data::text::quoted;
use crate::melee::{Bout, Duellist, MoveSet};
use crate::rng::Seed;
use crate::turns::LoadError;

/// So many lost bouts end a climb.
pub(crate) const LIVES: u32 = 3;

#[derive(Clone)]
pub(super) enum Opponent {
    /// The AI, with no habits but its level's.
    Nameless,
    Foe(Arc<DuelFoe>),
    Ladder(Ladder),
    Person,
}

#[derive(Clone)]
pub(super) struct Ladder {
    /// Never empty.
    pub foes: Arc<[Arc<DuelFoe>]>,
    /// An index into `foes`.
    pub rung: usize,
    /// Before the present bout.
    pub defeats: u32,
    seed: Seed,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedLadder {
    foe: String,
    defeats: u32,
    seed: Seed,
}

impl Opponent {
    pub fn of(content: &Content, setup: &DuelSetup, seed: Seed) -> Result<Self, LoadError> {
        match (&setup.foe, setup.ladder, setup.two_players) {
            (None, false, false) => Ok(Self::Nameless),
            (None, false, true) => Ok(Self::Person),
            (None, true, false) => Ladder::new(content, seed).map(Self::Ladder),
            (Some(id), false, false) => {
                let index = content.find(DUEL_FOES, id)?;
                Ok(Self::Foe(content.duel_foes()[index].clone()))
            }
            _ => Err(
                "a duel is against a named foe, the ladder or a second player, \
                      and only one of them"
                    .into(),
            ),
        }
    }

    /// The named foe whom the player is fighting now.
    pub fn foe(&self) -> Option<&Arc<DuelFoe>> {
        match self {
            Self::Foe(foe) => Some(foe),
            Self::Ladder(ladder) => Some(&ladder.foes[ladder.rung]),
            Self::Nameless | Self::Person => None,
        }
    }

    pub fn ladder(&self) -> Option<&Ladder> {
        match self {
            Self::Ladder(ladder) => Some(ladder),
            _ => None,
        }
    }
}

pub(crate) fn bout_against(
    foe: &DuelFoe,
    weapon: &Arc<MoveSet>,
    seed: Seed,
) -> Result<Bout, LoadError> {
    let bout = Bout::new([weapon.clone(), foe.weapon.clone()], foe.level, seed)?;
    Ok(bout.with_habits(foe.habits.clone()))
}

impl Ladder {
    fn new(content: &Content, seed: Seed) -> Result<Self, LoadError> {
        let foes = content.ladder();
        if foes.is_empty() {
            return Err("the content has no duel foe with a rung".into());
        }
        Ok(Self {
            foes: foes.into(),
            rung: 0,
            defeats: 0,
            seed,
        })
    }

    /// Once a bout is over: the next foe's, or after a defeat the same foe's again.
    /// `None` if the climb has ended.
    pub fn next_bout(&mut self, over: &Bout) -> Option<Bout> {
        let (rung, defeats) = match over.winner()? {
            Duellist::First => (self.rung + 1, self.defeats),
            Duellist::Second => (self.rung, self.defeats + 1),
        };
        let foe = self.foes.get(rung).filter(|_| defeats < LIVES)?;
        let weapon = over.duel().fighter(Duellist::First).moves();
        let seed = self.seed.child(rung as u64).child(defeats.into());
        let bout = bout_against(foe, weapon, seed).ok()?;
        self.rung = rung;
        self.defeats = defeats;
        Some(bout.following(over))
    }

    pub fn save(&self) -> SavedLadder {
        SavedLadder {
            foe: self.foes[self.rung].named.id().to_owned(),
            defeats: self.defeats,
            seed: self.seed,
        }
    }

    pub fn restore(&mut self, saved: SavedLadder) -> Result<(), LoadError> {
        let rung = self.foes.iter().position(|it| it.named.id() == saved.foe);
        let foe = quoted(&saved.foe);
        self.rung = rung.ok_or(format!("the ladder has no duel foe called {foe}"))?;
        if saved.defeats >= LIVES {
            return Err("its climb goes on after the last defeat".into());
        }
        self.defeats = saved.defeats;
        self.seed = saved.seed;
        Ok(())
    }
}
