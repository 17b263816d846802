//! What each kit adds to the fight screen. The screen itself never asks which kit it shows.

mod cards;
mod dice;

use ratatui::layout::Rect;

use super::fight::Frame;
use super::focus::{Focus, Reply};
use super::paint::{Canvas, Hint};
use super::screen::{Input, Topic};
use super::ui::Ui;
use crate::combat::FighterId;
use crate::kits::{KitName, Piece};
use crate::modes::fight::{HeroCombat, plugin};
use crate::modes::view::{CardInHand, CardView, FightView};
use crate::modes::{HeroCommand, HeroEvent};

/// A kit's words on the screen.
pub(super) struct Labels {
    /// Completes "You can still".
    pub play: &'static str,
    /// The tab that lists what can be played.
    pub hand: &'static str,
    /// The title over all that the hero owns.
    pub owned: &'static str,
}

/// Some of the hero's pieces in a fight, to be looked through.
pub(super) struct Pile {
    pub name: &'static str,
    pub about: &'static str,
    pub pieces: Vec<Piece>,
}

/// A kit's part of the fight screen. Whatever can be played is shown as `FightView::hand`.
pub(super) trait KitPanes {
    fn labels(&self) -> Labels;

    /// The page of the help about it, if the first page is not.
    fn topic(&self) -> Option<Topic> {
        None
    }

    /// How to play, for someone who has yet to do anything.
    fn lesson(&self, ui: &Ui) -> String;

    /// Its keys, for the start of the footer.
    fn hints(&self, fight: &FightView, focus: &Focus) -> Vec<Hint>;

    /// Follows a change of the game, before a card is selected.
    fn clamp_selection(&self, _focus: &mut Focus, _fight: &mut FightView) {}

    /// `None` leaves the input to the screen. It is not asked while an aim is open.
    fn input(
        &self,
        input: &Input,
        focus: &mut Focus,
        fight: &mut FightView,
        ui: &mut Ui,
    ) -> Option<Reply>;

    fn play(&self, place: usize, held: &CardInHand, target: Option<FighterId>) -> HeroCommand;

    fn aim(&self, place: usize, held: &CardInHand) -> HeroCommand;

    /// Selects what one of its commands would play, and puts that into words.
    fn point_at(
        &self,
        command: HeroCommand,
        focus: &mut Focus,
        fight: &mut FightView,
    ) -> Option<String>;

    /// Whether the log's lines for a command must also be shown as a message.
    fn announces(&self, _command: HeroCommand) -> bool {
        false
    }

    /// Whether an event of its own is a play that an effect made, and not the player.
    fn is_played_by_itself(&self, _event: &HeroEvent) -> bool {
        false
    }

    /// The rows that its own pane needs.
    fn pane_rows(&self) -> u16 {
        0
    }

    /// Draws that pane in a part of the area, and gives the rest.
    fn draw_pane(
        &self,
        _canvas: &mut Canvas<'_>,
        area: Rect,
        _frame: &Frame<'_>,
        _focus: &Focus,
    ) -> Rect {
        area
    }

    /// How many pieces are where, in a few words.
    fn pile_sizes(&self, _fight: &FightView) -> Option<String> {
        None
    }

    /// For the bottom edge of the card at this place, instead of its type.
    fn card_foot(&self, _fight: &FightView, _place: usize) -> Option<String> {
        None
    }

    /// The pips of any dice that sit in a card.
    fn sockets(&self, _fight: &FightView, _held: &CardInHand) -> Vec<u8> {
        Vec::new()
    }

    /// What the selected play is called in the line that explains it.
    fn play_title(&self, _fight: &FightView, held: &CardInHand) -> String {
        held.card.name.clone()
    }

    /// The face that inspecting the hand shows.
    fn inspected<'a>(&self, held: &'a CardInHand) -> &'a CardView {
        &held.card
    }

    fn piles(&self, _combat: &HeroCombat) -> Vec<Pile> {
        Vec::new()
    }
}

pub(super) fn kit_panes(kit: KitName) -> &'static dyn KitPanes {
    plugin!(kit)
}
