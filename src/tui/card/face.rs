//! What is shown of a card, whether it is drawn as a card or as a row.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::kits::cards::Cost;
use crate::modes::view::CardView;
use crate::tui::theme::Theme;

pub(in crate::tui) struct CardFace<'a> {
    pub card: &'a CardView,
    /// Its text as it will happen.
    pub text: &'a str,
    /// The same in fewer letters, for where that does not fit.
    pub short_text: &'a str,
    /// What to compare it with, so that changed numbers stand out.
    pub printed: &'a str,
    /// The key that plays it.
    pub key: String,
    pub selected: bool,
    pub usable: bool,
    /// For the bottom edge, in place of its type.
    pub foot: Option<Span<'static>>,
    /// The pips of the dice that sit in it.
    pub sockets: Vec<u8>,
}

impl<'a> CardFace<'a> {
    pub fn of(card: &'a CardView) -> Self {
        Self {
            card,
            text: &card.text,
            short_text: &card.text,
            printed: &card.text,
            key: String::new(),
            selected: false,
            usable: true,
            foot: None,
            sockets: Vec::new(),
        }
    }

    pub(super) fn has_slots(&self) -> bool {
        self.card.slots.is_some()
    }

    /// `●●`, or `4●` past `most_pips`. Slots stand in for a cost, as in `[pair]`.
    pub(super) fn cost(&self, most_pips: u32) -> String {
        match (self.card.cost, &self.card.slots) {
            (Some(Cost::Energy(0)), _) => "0".into(),
            (Some(Cost::Energy(energy)), _) if energy <= most_pips => "●".repeat(energy as usize),
            (Some(cost), _) => format!("{cost}●"),
            (None, Some(slots)) => format!("[{slots}]"),
            (None, None) => "-".into(),
        }
    }

    pub(super) fn cost_style(&self, theme: &Theme) -> Style {
        if self.usable {
            theme.energy
        } else {
            theme.quiet
        }
    }

    /// The colour of its type, faded if it can't be used.
    pub(super) fn tint(&self, theme: &Theme) -> Style {
        if self.usable {
            theme.card(self.card.kind)
        } else {
            theme.quiet
        }
    }
}
