//! What is selected in a fight.

use crate::combat::FighterId;
use crate::modes::HeroCommand;
use crate::modes::view::{CardInHand, FightView, ItemView, Preview};
use crate::tui::fight::HandKeys;
use crate::tui::overlays::Dialog;
use crate::tui::screen::{Flow, Input};

/// What an input comes to.
pub(super) enum Reply {
    Flow(Flow),
    Send(HeroCommand),
}

impl Reply {
    pub fn confirm_end_turn(question: &str) -> Self {
        let dialog = Dialog::new("End the turn?", question)
            .item("Keep playing", Flow::Close)
            .item("End the turn", Flow::Send(Input::Confirmed));
        Flow::ask(dialog).into()
    }
}

impl From<Flow> for Reply {
    fn from(flow: Flow) -> Self {
        Self::Flow(flow)
    }
}

/// Where the player's attention is. None of it is part of the game.
#[derive(Default)]
pub(super) struct Focus {
    /// A place in the hand.
    pub card: usize,
    pub keys: HandKeys,
    /// A second selection, for a kit that has more to pick from than its hand.
    pub kit_cursor: usize,
    /// A place among the hero's items, which is selected instead of the card.
    pub item: Option<usize>,
    /// A place among the cards of an open choice.
    pub choice: usize,
    pub target: Option<FighterId>,
    /// The fighter under the mouse.
    pub hover: Option<FighterId>,
    /// Lines back from the newest.
    pub log_scroll: usize,
}

impl Focus {
    /// Points at a play, as advice does.
    pub fn point_at(&mut self, card: usize, target: Option<FighterId>) {
        self.card = card;
        self.target = target.or(self.target);
    }

    /// Who is to be inspected first.
    pub fn subject(&self) -> Option<FighterId> {
        self.hover.or(self.target)
    }

    pub fn held<'a>(&self, fight: &'a FightView) -> Option<&'a CardInHand> {
        fight.hand.get(self.card).filter(|_| self.item.is_none())
    }

    pub fn selected_item<'a>(&self, items: &'a [ItemView]) -> Option<&'a ItemView> {
        items.get(self.item?)
    }

    /// The selected enemy, while an aim is open.
    pub fn aimed_at(&self, fight: &FightView) -> Option<FighterId> {
        self.target.filter(|_| fight.is_aiming())
    }

    /// What the selected card or item will do, once its target is known.
    pub fn preview<'a>(&self, fight: &'a FightView, items: &'a [ItemView]) -> Option<&'a Preview> {
        let item = self.selected_item(items).map(|item| &item.held);
        let playable = item
            .or(self.held(fight))
            .filter(|held| held.refusal.is_none())?;
        playable.preview(self.aimed_at(fight))
    }
}
