//! What has just happened in a duel, and is still on screen.

use crate::melee::{DuelEvent, Duellist, Point};
use crate::modes::DuelView;
use crate::modes::view::DuellistView;

/// How many steps an event's label stays up.
pub(super) const LABEL_STEPS: u32 = 45;

#[derive(Clone, Copy)]
pub(super) struct RecentEvent {
    pub event: DuelEvent,
    /// In steps.
    pub age: u32,
    /// Where a blow met a body, or the blade that stopped it.
    pub at: Point,
}

impl RecentEvent {
    pub fn new(event: DuelEvent, moment: &Moment) -> Self {
        let mut at = Point::default();
        if let Some((attacker, [x, y])) = event.blow() {
            at = Point::new(x.into(), y.into());
            let blade = moment.of(attacker.other()).shapes.striking().first();
            if let Some(blade) = blade.filter(|_| !matches!(event, DuelEvent::Hit { .. })) {
                at = blade.nearest(at);
            }
        }
        Self { event, age: 0, at }
    }

    /// The result of a round stays up until the next round begins.
    pub fn is_shown(self, round_over: bool) -> bool {
        let is_a_result = matches!(self.event, DuelEvent::Over { .. });
        self.age < LABEL_STEPS || (round_over && is_a_result)
    }

    /// Whom it has hit, if it is a hit.
    pub fn victim(self) -> Option<Duellist> {
        match self.event {
            DuelEvent::Hit { attacker, .. } => Some(attacker.other()),
            _ => None,
        }
    }
}

/// Both duellists at one step.
pub(super) struct Moment {
    you: DuellistView,
    foe: DuellistView,
}

impl Moment {
    pub fn new(view: &DuelView) -> Self {
        Self {
            you: view.you.clone(),
            foe: view.foe.clone(),
        }
    }

    pub fn of(&self, who: Duellist) -> &DuellistView {
        match who {
            Duellist::First => &self.you,
            Duellist::Second => &self.foe,
        }
    }
}
