//! What the log calls each fighter.

use crate::combat::{Fighter, FighterId, Kit, Scene, Side};
use crate::data::Named;

/// The names of a fight's fighters at one moment, indexed by side and then by place.
#[derive(Debug, PartialEq, Eq)]
pub(in crate::combat) struct FighterNames([Vec<Name>; 2]);

#[derive(Debug, PartialEq, Eq)]
enum Name {
    /// The hero, unless it has a name for this fight.
    You,
    /// Its definition's name, and its number on screen.
    Other(Named, u8),
}

impl Name {
    fn of(fighter: Fighter<'_>) -> Self {
        if fighter.id == FighterId::HERO && !fighter.has_own_name() {
            Self::You
        } else {
            Self::Other(fighter.def.named.clone(), fighter.body.number)
        }
    }

    fn is(&self, name: &str) -> bool {
        matches!(self, Self::Other(named, _) if named.name() == name)
    }
}

impl<K: Kit> Scene<'_, K> {
    /// It includes the fighters of a fight that has just ended.
    pub(in crate::combat) fn fighter_names(self) -> FighterNames {
        let names_on = |side| {
            let count = self.state.bodies.side(side).len();
            (0..count)
                .map(|index| Name::of(self.known(FighterId::at(side, index))))
                .collect()
        };
        FighterNames([names_on(Side::Player), names_on(Side::Enemy)])
    }
}

impl FighterNames {
    /// `you`, `Brute`, or `Rat 2` where there are several.
    pub fn name(&self, id: FighterId) -> String {
        let side = &self.0[id.side() as usize];
        match side.get(id.index()) {
            Some(Name::Other(named, number)) => {
                let mut namesakes = side.iter().filter(|other| other.is(named.name()));
                let is_shared = namesakes.nth(1).is_some();
                if is_shared {
                    format!("{named} {number}")
                } else {
                    named.to_string()
                }
            }
            Some(Name::You) => "you".into(),
            None => id.to_string(),
        }
    }

    /// A subject with its verb: `You gain`, `Brute gains`.
    pub(super) fn does(&self, id: FighterId, verb: &str) -> String {
        match self.0[id.side() as usize].get(id.index()) {
            Some(Name::You) => format!("You {verb}"),
            _ => format!("{} {verb}s", self.name(id)),
        }
    }
}
