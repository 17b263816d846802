//! How the enemies' turn is shown: a strike at a time, and then where they all go.

use crate::combat::{Definitions, Event, FighterId, Line, Tone};
use crate::kits::tactics::{TacticsEvent, Tile};
use crate::modes::HeroEvent;
use crate::modes::view::skirmish::SkirmishView;
use crate::tui::playback::{Animation, Beats, LoggedEvent, Step};

pub(in crate::tui) struct SkirmishAnimation {
    /// The skirmish as far as it has been shown.
    pub(super) shown: SkirmishView,
    /// Who strikes in this step.
    pub(super) actor: Option<FighterId>,
    /// The tiles that are being struck.
    pub(super) flashing: Vec<Tile>,
}

impl SkirmishAnimation {
    pub fn new(before: SkirmishView) -> Self {
        Self {
            shown: before,
            actor: None,
            flashing: Vec::new(),
        }
    }
}

impl Animation for SkirmishAnimation {
    type KitEvent = HeroEvent;
    type Context = Definitions;

    fn starts_step(
        &self,
        event: &Event<HeroEvent>,
        current: &[LoggedEvent<HeroEvent>],
        earlier: &[Step<HeroEvent>],
    ) -> bool {
        let is_strike = matches!(tactics_event(event), Some(TacticsEvent::Struck { .. }));
        let mut so_far = earlier.iter().flatten().chain(current);
        let is_first_walk = is_walk(event) && !so_far.any(|logged| is_walk(&logged.event));
        // What comes before anything happens on the board gets no step of its own.
        let is_on_the_board =
            |logged: &LoggedEvent<HeroEvent>| matches!(logged.event, Event::Kit(_));
        (is_strike || is_first_walk) && current.iter().any(is_on_the_board)
    }

    fn clear_step(&mut self) {
        self.shown.units.retain(|unit| unit.hp > 0);
        self.actor = None;
        self.flashing.clear();
    }

    fn show(&mut self, logged: LoggedEvent<HeroEvent>, _: &Definitions) {
        for unit in &mut self.shown.units {
            if let Event::Damaged { target, hp, .. } | Event::HpChanged { target, hp, .. } =
                logged.event
                && target == unit.id
            {
                unit.hp = hp;
            }
            match tactics_event(&logged.event) {
                Some(TacticsEvent::Struck { id, tiles }) if *id == unit.id => {
                    self.actor = Some(*id);
                    self.flashing = tiles.clone();
                    unit.threat = None;
                }
                Some(TacticsEvent::Walked { id, to, .. } | TacticsEvent::Pushed { id, to, .. })
                    if *id == unit.id =>
                {
                    unit.at = *to
                }
                _ => {}
            }
        }
    }

    fn is_captioned(&self, _: &Event<HeroEvent>, line: &Line) -> bool {
        line.tone != Tone::Heading
    }

    fn beats(&self, caption: &[Line]) -> Beats {
        if caption.len() > 1 {
            Beats::OneAndAHalf
        } else {
            Beats::One
        }
    }
}

fn tactics_event(event: &Event<HeroEvent>) -> Option<&TacticsEvent> {
    match event {
        Event::Kit(HeroEvent::Tactics(event)) => Some(event),
        _ => None,
    }
}

fn is_walk(event: &Event<HeroEvent>) -> bool {
    matches!(tactics_event(event), Some(TacticsEvent::Walked { .. }))
}
