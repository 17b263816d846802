//! What a kit must do for a hero to fight with it.

use std::sync::Arc;

use super::pieces::Terms;
use super::saved::SavedFight;
use crate::combat::{Combat, FighterId, Forecast, Kit, Rules};
use crate::content::{Content, HeroDef};
use crate::kits::Piece;
use crate::modes::command::{HeroCommand, HeroReason};
use crate::modes::event::HeroEvent;
use crate::modes::view::FightView;
use crate::turns::{LoadError, Transition};

/// A kit that a hero fights with.
pub(crate) trait HeroKit: Kit + 'static {
    const TERMS: &'static Terms;

    /// Its state, with ids as strings.
    type Saved;

    fn rules(content: &Content) -> &Arc<Rules<Self>>;

    /// Its state before any fight.
    fn for_hero(hero: &HeroDef, owned: Vec<Piece>) -> Self;

    fn wrap_event(event: Self::Event) -> HeroEvent;

    /// `None` if it is another kit's.
    fn unwrap_event(event: HeroEvent) -> Option<Self::Event>;

    /// Adds each play with each of its targets, and last, ending the turn.
    fn choices(combat: &Combat<Self>, commands: &mut Vec<HeroCommand>);

    /// Adds each aim that might be opened.
    fn aims(combat: &Combat<Self>, commands: &mut Vec<HeroCommand>);

    fn check(combat: &Combat<Self>, command: HeroCommand) -> Result<(), HeroReason>;

    /// If a command plays a piece at once: the piece's place, and its target.
    fn as_play(command: HeroCommand) -> Option<(usize, Option<FighterId>)>;

    /// Plays a command that passed [`HeroKit::check`], other than ending the turn.
    fn play(combat: &mut Combat<Self>, command: HeroCommand);

    /// What a command that passed [`HeroKit::check`] will do; `None` if it only aims.
    fn forecast(combat: &Combat<Self>, command: HeroCommand) -> Option<Forecast>;

    /// How many hidden things it has shown without a random draw, such as the top of a pile.
    fn reveal_count(&self) -> u32 {
        0
    }

    /// The command that opened the aim, if it is this kit's.
    fn open_aim(combat: &Combat<Self>) -> Option<HeroCommand>;

    /// Fills in the kit's own fields.
    fn fill_view(combat: &Combat<Self>, view: &mut FightView);

    /// Where a save keeps its state.
    fn saved_slot(saved: &mut SavedFight) -> &mut Option<Self::Saved>;

    fn to_saved(&self, rules: &Rules<Self>) -> Self::Saved;

    fn from_saved(saved: &Self::Saved, rules: &Rules<Self>) -> Result<Self, LoadError>;
}

/// Changes whenever the player sees something that was hidden.
#[derive(PartialEq, Eq)]
pub(crate) struct Revealed {
    random_draws: u64,
    by_the_kit: u32,
}

impl Revealed {
    pub fn so_far<K: HeroKit>(combat: &Combat<K>) -> Self {
        Self {
            random_draws: combat.streams().uses(),
            by_the_kit: combat.kit().reveal_count(),
        }
    }
}

/// Plays a command that passed [`HeroKit::check`].
#[inline(always)]
pub(crate) fn apply<K: HeroKit>(combat: &mut Combat<K>, command: HeroCommand) -> Transition {
    if matches!(command, HeroCommand::EndTurn) {
        return end_turn(combat);
    }
    let before = Revealed::so_far(combat);
    K::play(combat, command);
    let showed_more = Revealed::so_far(combat) != before;
    Transition::PRESERVE.revealing(showed_more || !combat.active())
}

#[inline(never)]
fn end_turn<K: Kit>(combat: &mut Combat<K>) -> Transition {
    let turn = combat.turn();
    combat.command(|scope| scope.end_turn().ok());
    // The hero can fall as the next turn starts, and then it has started all the same.
    let next_turn_started = combat.stats().turns > turn;
    Transition::increments(next_turn_started.into()).revealing(true)
}
