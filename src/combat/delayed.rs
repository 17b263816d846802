//! The numbers inside a `later` that has yet to be played: "Next turn, deal 9 damage".
//!
//! They are those that the real rules give if the player plays nothing more after it.

use super::defs::{Action, Value};
use super::forecast::Delayed;
use super::plan::MAX_SIGHT;
use super::{Combat, Effects, FighterId, Forecast, Kit, Scope, Spared};

impl<K: Kit> Combat<K> {
    /// Like [`Combat::forecast`], for a command that runs this list for the hero.
    pub(crate) fn forecast_list(
        &self,
        effects: &Effects,
        command: impl Fn(&mut Scope<'_, K>),
    ) -> Forecast {
        let mut forecast = self.forecast(&command);
        forecast.delayed = self.foresee_delayed(effects, FighterId::HERO, &command);
        forecast
    }

    /// Gives each move of a command's forecast the numbers of its `later` lists.
    pub(super) fn add_delayed(&self, forecast: &mut Forecast, command: &dyn Fn(&mut Scope<'_, K>)) {
        for noted in &mut forecast.moves {
            if let Ok(actor) = self.scene().fighter(noted.actor)
                && let Some(played) = noted.index.and_then(|it| actor.def().moves().get(it))
            {
                noted.delayed = self.foresee_delayed(played.effects(), noted.actor, command);
            }
        }
    }

    fn foresee_delayed(
        &self,
        effects: &Effects,
        source: FighterId,
        command: &dyn Fn(&mut Scope<'_, K>),
    ) -> Vec<Delayed> {
        let mut delayed = Vec::new();
        for (index, effect) in effects.0.iter().enumerate() {
            let is_far =
                matches!(effect.number, Some(Value::Fixed(turns)) if turns > MAX_SIGHT.into());
            if matches!(effect.action, Action::Later(_)) && !is_far {
                let wait = |scope: &mut Scope<'_, K>| scope.wait_after(command, (source, index));
                let forecast = self.foresee(Spared::Hero, &wait, &mut |_| {});
                delayed.push(Delayed::of(index, forecast));
            }
        }
        delayed
    }
}
