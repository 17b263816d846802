//! The effects on a plan, in a fight whose kit has threats. A fighter there has no next move.

use super::Scope;
use crate::combat::defs::Action;
use crate::combat::{Event, FighterId, Kit, PlanChange};

impl<K: Kit> Scope<'_, K> {
    /// `hurry` plays the threat now. Any other of these effects calls it off.
    #[cold]
    pub(super) fn change_threat(&mut self, target: FighterId, action: &Action) {
        let rules = self.rules;
        let Some(threats) = &rules.threats else {
            return;
        };
        let Some(threat) = (threats.read)(self.scene(), target) else {
            return;
        };
        let (change, is_called_off) = match action {
            Action::Hurry { instead } => (PlanChange::Hurried, *instead),
            _ => (PlanChange::Dropped, true),
        };
        self.emit(|| Event::PlanChanged {
            target,
            change,
            r#move: threat.r#move,
        });
        self.raise_plan_changed(target);
        if change == PlanChange::Hurried {
            (threats.carry_out)(self, target);
        }
        if is_called_off {
            (threats.call_off)(self, target);
        }
    }
}
