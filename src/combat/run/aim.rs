//! Asking the player for a target.

use std::sync::Arc;

use serde_json::Value;

use super::Scope;
use crate::combat::{Aim, Among, CombatError, Context, FighterId, Kit};

impl<K: Kit> Scope<'_, K> {
    /// Opens an aim, in place of any that is open.
    ///
    /// # Errors
    /// [`CombatError::NoFight`], [`CombatError::UnknownFighter`], [`CombatError::NoCandidates`].
    pub fn aim(&mut self, aim: Aim) -> Result<(), CombatError> {
        self.require_fight()?;
        self.require_fighter(aim.source)?;
        if let Among::These(ids) = &aim.among {
            for id in ids {
                self.require_fighter(*id)?;
            }
        }
        if self.scene().candidates(&aim).is_empty() {
            return Err(CombatError::NoCandidates);
        }
        self.state.aim = Some(Arc::new(aim));
        Ok(())
    }

    /// Closes the aim, runs its effects at the target, and gives its tag.
    /// `None` cancels it, and gives null.
    ///
    /// # Errors
    /// [`CombatError::NotAiming`], [`CombatError::BadTarget`].
    pub fn pick(&mut self, target: Option<FighterId>) -> Result<Value, CombatError> {
        let aim = self.state.aim.clone().ok_or(CombatError::NotAiming)?;
        if let Some(target) = target
            && !(aim.among.offers(target) && self.state.stands(target))
        {
            return Err(CombatError::BadTarget(target));
        }
        self.state.aim = None;
        let Some(target) = target else {
            return Ok(Value::Null);
        };
        let context = Context::from(aim.source).at(target).with_x(aim.x);
        self.apply(&aim.effects, context)?;
        Ok(aim.tag.clone())
    }
}
