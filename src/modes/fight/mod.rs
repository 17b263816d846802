//! A hero's fight as a part of a mode, with cards or with dice: its commands, its view and its
//! save.

mod cards;
mod dice;
mod hero_combat;
mod view;

pub(crate) use hero_combat::{HeroCombat, SavedFight, with_combat};
pub(crate) use view::{CardInHand, FightView, FighterView, IntentView, Preview, StatusView};

use super::{HeroCommand, HeroEvent, HeroReason};
use crate::combat::{Combat, Forecast, Kit};
use crate::turns::Transition;

/// A kit that a hero fights with.
pub(crate) trait HeroKit: Kit {
    fn wrap(event: Self::Event) -> HeroEvent;

    fn unwrap(event: HeroEvent) -> Option<Self::Event>;

    /// Adds each play with each of its targets, and last, ending the turn.
    fn choices(combat: &Combat<Self>, commands: &mut Vec<HeroCommand>);

    /// Adds each aim that might be opened.
    fn aims(combat: &Combat<Self>, commands: &mut Vec<HeroCommand>);

    fn check(combat: &Combat<Self>, command: HeroCommand) -> Result<(), HeroReason>;

    /// Plays a command that passed [`HeroKit::check`], other than ending the turn.
    fn play(combat: &mut Combat<Self>, command: HeroCommand);

    /// What a command that passed [`HeroKit::check`] will do; `None` if it only aims.
    fn foresee_play(combat: &Combat<Self>, command: HeroCommand) -> Option<Forecast>;

    /// Changes whenever the player sees something that was hidden.
    fn seen(combat: &Combat<Self>) -> (u64, u32);

    /// The command that opened the aim, if it is this kit's.
    fn open_aim(combat: &Combat<Self>) -> Option<HeroCommand>;

    /// Fills in the hand and the piles, or the dice and the gear.
    fn show(combat: &Combat<Self>, view: &mut FightView);
}

/// Plays a command that passed [`HeroKit::check`].
pub(crate) fn apply<K: HeroKit>(combat: &mut Combat<K>, command: HeroCommand) -> Transition {
    if command == HeroCommand::EndTurn {
        // The hero can fall as the next turn starts, and then it has started all the same.
        let turn = combat.turn();
        end_turn(combat);
        return Transition::increments((combat.stats().turns > turn).into()).revealing(true);
    }
    let before = K::seen(combat);
    K::play(combat, command);
    Transition::PRESERVE.revealing(K::seen(combat) != before || !combat.active())
}

/// Out of line, so that the loop around [`apply`] keeps its registers.
fn end_turn<K: Kit>(combat: &mut Combat<K>) {
    combat.command(|scope| scope.end_turn().ok());
}
