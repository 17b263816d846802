//! What a kit must do for a hero to fight with it.

use std::sync::Arc;

use super::items::{self, ItemCommand};
use super::pieces::Terms;
use super::saved::SavedFight;
use crate::combat::{Combat, FighterId, Forecast, Kit, Rules, Scope, Token};
use crate::content::{Content, HeroDef, Layout};
use crate::kits::Piece;
use crate::kits::cards::Zone;
use crate::modes::command::{HeroCommand, HeroReason};
use crate::modes::event::HeroEvent;
use crate::modes::view::{BriefFight, CardView, FightView, Offer};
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

    /// Adds each play with each of its targets.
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

    fn fill_brief_view<'a>(combat: &'a Combat<Self>, view: &mut BriefFight<'a>);

    /// A piece that the hero owns, with any lasting changes to that copy.
    fn owned_view(combat: &Combat<Self>, piece: Piece) -> CardView;

    /// A piece in a fight's piles, with any changes to that copy.
    fn piled_view(combat: &Combat<Self>, piece: Piece) -> CardView {
        Self::owned_view(combat, piece)
    }

    /// A candidate of a question that this kit has asked.
    fn offer(_combat: &Combat<Self>, _candidate: Token) -> Option<Offer> {
        None
    }

    /// Those that the hero owns, and any others that are in the fight.
    fn every_piece(&self) -> impl Iterator<Item = Piece>;

    /// Tells it what the hero's rewards offer.
    fn set_pool(&mut self, _pool: Arc<[Piece]>) {}

    /// Raises `card_added` for the newest piece that the hero owns.
    fn raise_added(scope: &mut Scope<'_, Self>);

    /// For a pack's test: takes what the next fight is to begin with.
    fn lay_out(&mut self, layout: &Layout);

    /// For a pack's test: the command that plays the first such piece, with dice of these pips if
    /// it takes any. `target` gives its target from whether it needs one.
    fn command_to_play(
        combat: &Combat<Self>,
        piece: Piece,
        pips: Option<&[u8]>,
        target: &dyn Fn(bool) -> Option<FighterId>,
    ) -> Option<HeroCommand>;

    /// For a pack's test: the pieces that are somewhere, secrets included, from the top.
    fn pieces_in(&self, zone: Zone) -> Vec<Piece>;

    /// For a pack's test: what its dice show, if it has any.
    fn pips(&self) -> &[u8] {
        &[]
    }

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

/// Adds each play and each use of an item, and last, ending the turn.
#[inline(always)]
pub(crate) fn choices<K: HeroKit>(combat: &Combat<K>, commands: &mut Vec<HeroCommand>) {
    K::choices(combat, commands);
    if !combat.scene().items().is_empty() {
        commands.extend(items::uses(combat));
    }
    commands.push(HeroCommand::EndTurn);
}

/// Plays a command that passed its check.
#[inline(always)]
pub(crate) fn apply<K: HeroKit>(combat: &mut Combat<K>, command: HeroCommand) -> Transition {
    if matches!(command, HeroCommand::EndTurn) {
        return end_turn(combat);
    }
    let before = Revealed::so_far(combat);
    let turns = combat.stats().turns;
    match ItemCommand::of(combat, command) {
        Some(command) => command.play(combat),
        None => K::play(combat, command),
    }
    let showed_more = Revealed::so_far(combat) != before;
    // An effect may have ended the turn.
    Transition::increments(combat.stats().turns - turns).revealing(showed_more || !combat.active())
}

#[inline(never)]
fn end_turn<K: Kit>(combat: &mut Combat<K>) -> Transition {
    let turn = combat.turn();
    combat.command(|scope| scope.end_turn().ok());
    // The hero can fall as the next turn starts, and then it has started all the same.
    let turns_started = combat.stats().turns.saturating_sub(turn);
    Transition::increments(turns_started).revealing(true)
}
