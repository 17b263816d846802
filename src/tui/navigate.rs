//! Moving a selection through a list.

use super::keys::Action;
use super::screen::Input;
use super::spot::Spot;

/// A direction through a list that wraps round at its ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cycle {
    Forward,
    Backward,
}

impl Cycle {
    /// The index next to `index`, among `count` items. There must be at least one.
    pub fn step(self, index: usize, count: usize) -> usize {
        match self {
            Self::Forward => (index + 1) % count,
            Self::Backward => (index + count - 1) % count,
        }
    }
}

/// Moves a selection among `count` items, wrapping round at the ends.
/// True if the input chooses the selected one.
pub(super) fn navigate(selected: &mut usize, count: usize, input: &Input) -> bool {
    const PAGE: usize = 8;
    let Some(last) = count.checked_sub(1) else {
        return false;
    };
    let index = match *input {
        Input::Action(Action::Left | Action::Up | Action::Previous) => {
            Cycle::Backward.step(*selected, count)
        }
        Input::Action(Action::Right | Action::Down | Action::Next) => {
            Cycle::Forward.step(*selected, count)
        }
        Input::Action(Action::PageUp) => selected.saturating_sub(PAGE),
        Input::Action(Action::PageDown) => (*selected + PAGE).min(last),
        Input::Wheel(lines) => selected.saturating_add_signed(lines.signum()).min(last),
        Input::Action(Action::Confirm) => *selected,
        Input::Digit(index)
        | Input::Click(Some(Spot::Item(index)))
        | Input::Hover(Some(Spot::Item(index)))
            if index < count =>
        {
            index
        }
        _ => return false,
    };
    // The list may have shrunk since the selection was made.
    *selected = index % count;
    input.commits()
}
