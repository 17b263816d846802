//! What each kit says of a fight, in plain mode and on the screen.

mod cards;
pub(crate) mod dice;

use crate::data::text::sentence;
use crate::kits::KitName;
use crate::modes::fight::{HeroCombat, plugin};
use crate::modes::view::{CardInHand, CardView, FightView, Stage};
use crate::modes::{HeroCommand, HeroView};

/// A kit's sentences.
pub(crate) trait KitText {
    /// What the hero has to spend besides energy, in a sentence.
    fn resources(&self, _fight: &FightView) -> Option<String> {
        None
    }

    /// What the open aim is for.
    fn aimed<'a>(&self, fight: &'a FightView) -> Option<&'a CardView>;

    /// The answer to `hand`.
    fn hand(&self, fight: &FightView) -> Vec<String>;

    /// The answer to `piles`.
    fn piles(&self, fight: &FightView, combat: &HeroCombat) -> Vec<String>;

    /// One of the kit's commands, with what it will do. `None` for any other.
    fn choice(&self, fight: &FightView, command: HeroCommand) -> Option<String>;

    /// One of the kit's commands as a deed: `play Cut at Rat`. An aim has no target yet.
    /// `None` for any other.
    fn deed(&self, fight: &FightView, command: HeroCommand) -> Option<String>;

    /// Why a card can't be played, if the kit can say more than its reason's own message.
    fn refusal(&self, fight: &FightView, held: &CardInHand) -> Option<String>;
}

pub(crate) fn kit_text(kit: KitName) -> &'static dyn KitText {
    plugin!(kit)
}

/// Why a card can't be played, with its numbers.
pub(crate) fn refusal(fight: &FightView, held: &CardInHand) -> Option<String> {
    let reason = held.refusal?;
    let detailed = kit_text(fight.kit).refusal(fight, held);
    Some(detailed.unwrap_or_else(|| sentence(&reason.to_string())))
}

/// `Loaded: Brute, Turn 2, aiming Cut.`
pub(crate) fn loaded(view: &HeroView) -> String {
    let place = view.place.join(", ");
    if let Stage::Fight(fight) = &view.stage
        && let Some(card) = kit_text(fight.kit).aimed(fight)
    {
        return format!("Loaded: {place}, aiming {}.", card.name);
    }
    format!("Loaded: {place}.")
}
