//! What each kit says of a fight, in plain mode and on the screen.

mod cards;
pub(crate) mod dice;

use crate::kits::KitName;
use crate::modes::HeroCommand;
use crate::modes::fight::{HeroCombat, plugin};
use crate::modes::view::{CardInHand, CardView, FightView};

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

    /// Why a card can't be played, if the kit can say more than its reason's own message.
    fn refusal(&self, fight: &FightView, held: &CardInHand) -> Option<String>;
}

pub(crate) fn kit_text(kit: KitName) -> &'static dyn KitText {
    plugin!(kit)
}
