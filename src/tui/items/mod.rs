//! The hero's items: selecting one, and using it. They are the same for every kit.

mod cards;
mod slots;

use super::focus::Reply;
use super::keys::Action;
use super::navigate::Cycle;
use super::screen::{Flow, Input};
use super::spot::Spot;
use super::ui::Ui;
use crate::combat::Tone;
use crate::data::text::capitalised;
use crate::modes::HeroCommand;
use crate::modes::view::{FightView, ItemView};

pub(super) use cards::draw_cards;
pub(super) use slots::{draw_slots, hints};

/// Moves the selection among the items, or uses the selected one.
/// `None` leaves the input to the screen, with no item selected.
pub(super) fn input(
    input: &Input,
    selected: &mut Option<usize>,
    items: &[ItemView],
    fight: Option<&FightView>,
    ui: &mut Ui,
) -> Option<Reply> {
    let count = items.len();
    let before = selected.take().filter(|place| *place < count);
    *selected = match (input, before) {
        (Input::Action(Action::Items), _) if count == 0 => {
            ui.say(Tone::Plain, "You carry no items.");
            None
        }
        (Input::Action(Action::Items), None) => Some(0),
        (Input::Action(Action::Items), Some(place)) => Some(place + 1).filter(|next| *next < count),
        (Input::Action(Action::Right | Action::Next), Some(place)) => {
            Some(Cycle::Forward.step(place, count))
        }
        (Input::Action(Action::Left | Action::Previous), Some(place)) => {
            Some(Cycle::Backward.step(place, count))
        }
        (Input::Action(Action::Back), Some(_)) => None,
        (Input::Hover(Some(Spot::Slot(place))), _) => Some(*place),
        (&Input::Click(Some(Spot::Slot(place))), _)
        | (Input::Action(Action::Confirm), Some(place)) => {
            *selected = Some(place);
            return Some(take(place, items.get(place)?, fight, ui));
        }
        // Bare ground leaves the last message up, which here is about the item.
        (Input::Hover(None), Some(_)) => {
            ui.message = None;
            None
        }
        _ => return None,
    };
    // A fight has a line of its own for what is selected.
    if fight.is_none()
        && let Some(item) = selected.and_then(|place| items.get(place))
    {
        ui.say(Tone::Plain, about(item));
    }
    Some(Flow::Stay.into())
}

/// Uses the item, or opens its aim, or says why it can't be used.
fn take(place: usize, item: &ItemView, fight: Option<&FightView>, ui: &mut Ui) -> Reply {
    if item.refusal.is_some() {
        ui.say(Tone::Bad, about(item));
        return Flow::Stay.into();
    }
    let targets = fight.map(FightView::targets).unwrap_or_default();
    let target = match targets.as_slice() {
        _ if !item.needs_target => None,
        [only] if !ui.config.settings.always_aim => Some(only.id),
        _ => return Reply::Send(HeroCommand::AimItem { item: place }),
    };
    Reply::Send(HeroCommand::UseItem {
        item: place,
        target,
    })
}

/// Its name and text, and why it can't be used now.
pub(super) fn about(item: &ItemView) -> String {
    let about = format!("{}: {}", title(item), item.text);
    match item.refusal {
        Some(reason) => format!("{about} {}.", capitalised(&reason.to_string())),
        None => about,
    }
}

/// Its name, with its counter if it has one.
pub(super) fn title(item: &ItemView) -> String {
    format!("{}{}", item.name, counter(item))
}

fn counter(item: &ItemView) -> String {
    match item.counter {
        Some((count, every)) => format!(" {count}/{every}"),
        None => String::new(),
    }
}
