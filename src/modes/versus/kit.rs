//! The kit under a versus fight. It keeps the final health, and makes the log take no side.

use super::event::VersusEvent;
use crate::combat::{Event, FighterId, Kit, Line, Scope, Tone};

#[derive(Clone, Debug, Default)]
pub(super) struct VersusKit {
    /// Each fighter's health and maximum as the fight ended, since the core then forgets them.
    pub final_health: Vec<(FighterId, u32, u32)>,
}

impl Kit for VersusKit {
    type Tables = ();
    type Event = VersusEvent;

    fn fight_ending(scope: &mut Scope<'_, Self>) {
        let final_health = scope
            .scene()
            .combatants()
            .map(|fighter| (fighter.id(), fighter.hp(), fighter.max_hp()))
            .collect();
        scope.kit().final_health = final_health;
    }

    fn is_played(_: FighterId) -> bool {
        true
    }

    /// Nothing is good or bad for everyone, so `Good` marks a move and `Bad` any harm.
    fn reword(event: &Event<VersusEvent>, line: Line) -> Option<Line> {
        let tone = match event {
            Event::Started { .. } | Event::Turn { .. } | Event::Ended { .. } => return None,
            Event::Kit(VersusEvent::Turn { .. }) => Tone::Heading,
            Event::Acted { .. }
            | Event::Kit(VersusEvent::Revealed { .. } | VersusEvent::Ended { .. }) => Tone::Good,
            Event::Damaged {
                amount, blocked, ..
            } if amount > blocked => Tone::Bad,
            Event::HpChanged { change: ..0, .. } | Event::Killed { .. } => Tone::Bad,
            _ => Tone::Plain,
        };
        Some(Line { tone, ..line })
    }
}
