//! Moving the focus among the rooms ahead.

use super::route::{Place, lanes_in_reach};
use crate::modes::view::{ChoiceView, MapView};
use crate::tui::keys::Action;
use crate::tui::navigate::Cycle;
use crate::tui::screen::Input;
use crate::tui::spot::Spot;

impl Place {
    /// The first room that the hero can go to, or in the last room, that one.
    pub(super) fn first_ahead(map: &MapView) -> Self {
        let floor = map.trail.len();
        match map.floors.ahead(&map.trail).next() {
            Some(room) => Self {
                floor,
                lane: room.lane,
            },
            None => Self {
                floor: floor - 1,
                lane: map.trail[floor - 1],
            },
        }
    }

    /// The room that is being looked at further on, or else that of the selected option.
    pub(in crate::tui) fn in_focus(
        further: Option<Self>,
        map: &MapView,
        choice: &ChoiceView,
        selected: usize,
    ) -> Self {
        let lane = choice.options.get(selected).and_then(|offer| offer.lane);
        let floor = map.trail.len();
        let of_the_option = lane.map(|lane| Self { floor, lane });
        further
            .or(of_the_option)
            .unwrap_or_else(|| Self::first_ahead(map))
    }

    /// `None` if the input is not one that moves it.
    pub(super) fn moved(self, input: &Input, map: &MapView) -> Option<Self> {
        Some(match *input {
            Input::Action(Action::Right) => self.on_floor(self.floor + 1, map),
            Input::Action(Action::Left) => self.on_floor(self.floor.saturating_sub(1), map),
            Input::Action(Action::PageDown) => self.on_floor(map.floors.floors().len() - 1, map),
            Input::Action(Action::PageUp) => self.on_floor(map.trail.len(), map),
            Input::Wheel(lines) => {
                self.on_floor(self.floor.saturating_add_signed(lines.signum()), map)
            }
            Input::Action(Action::Down | Action::Next) => self.beside(Cycle::Forward, map),
            Input::Action(Action::Up | Action::Previous) => self.beside(Cycle::Backward, map),
            Input::Click(Some(Spot::Room(place))) => place,
            _ => return None,
        })
    }

    /// The nearest room of that floor, if the floor is ahead.
    fn on_floor(self, floor: usize, map: &MapView) -> Self {
        let lanes = lanes_to_look_at(floor, map).into_iter();
        match lanes.min_by_key(|lane| lane.abs_diff(self.lane)) {
            Some(lane) => Self { floor, lane },
            None => self,
        }
    }

    fn beside(self, direction: Cycle, map: &MapView) -> Self {
        let lanes = lanes_to_look_at(self.floor, map);
        match lanes.iter().position(|lane| *lane == self.lane) {
            Some(place) => Self {
                lane: lanes[direction.step(place, lanes.len())],
                ..self
            },
            None => self.on_floor(self.floor, map),
        }
    }
}

/// Keys move only among the rooms that can still be reached.
fn lanes_to_look_at(floor: usize, map: &MapView) -> Vec<usize> {
    let lanes = lanes_in_reach(map).into_iter().nth(floor);
    lanes
        .filter(|_| floor >= map.trail.len())
        .unwrap_or_default()
}

/// On the map's own screen. Says whether the input is used up.
pub(in crate::tui) fn look_around(
    input: &Input,
    (map, choice): (&MapView, &ChoiceView),
    selected: &mut usize,
    further: &mut Option<Place>,
) -> bool {
    let focus = Place::in_focus(*further, map, choice, *selected);
    let Some(place) = focus.moved(input, map) else {
        if matches!(input, Input::Hover(Some(Spot::Item(_)))) || input.commits() {
            // A room further on can't be entered, so this only comes back to the options.
            return further.take().is_some() && *input == Input::Action(Action::Confirm);
        }
        return false;
    };
    let mut lanes = choice.options.iter().map(|offer| offer.lane);
    match lanes.position(|lane| lane == Some(place.lane)) {
        Some(option) if place.floor == map.trail.len() => {
            *selected = option;
            *further = None;
        }
        _ => *further = Some(place),
    }
    true
}
