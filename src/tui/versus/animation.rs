//! How a versus match's events are shown: each reveal, each edge and each move in turn.

use crate::combat::{Event, FighterId, Line, Tone};
use crate::modes::versus::view::{PlanView, SeatView};
use crate::modes::{VersusEvent, VersusView};
use crate::tui::playback::{Animation, Beats, LoggedEvent, Step};

pub(super) struct VersusAnimation {
    /// The match as far as it has been shown.
    pub shown: VersusView,
    /// The health that each fighter has lost in this step. A fighter may be listed more than once.
    lost: Vec<(FighterId, i64)>,
    /// The last to have acted.
    pub actor: Option<FighterId>,
}

/// Whether an event is worth making the players wait for.
pub(super) fn is_worth_showing(event: &Event<VersusEvent>) -> bool {
    matches!(
        event,
        Event::Acted { .. } | Event::HpChanged { .. } | Event::Kit(VersusEvent::Revealed { .. })
    )
}

impl VersusAnimation {
    /// Starts from the view before the command, as an onlooker sees it, with every plan face down.
    pub fn new(mut shown: VersusView) -> Self {
        let last_heading = shown
            .log
            .iter()
            .rposition(|line| line.tone == Tone::Heading);
        shown.recap = shown.log[last_heading.unwrap_or(0)..].to_vec();
        for seat in &mut shown.seats {
            seat.plan = None;
            seat.submitted = shown.simultaneous && seat.hp > 0;
        }
        shown.you = None;
        shown.previews = Vec::new();
        Self {
            shown,
            lost: Vec::new(),
            actor: None,
        }
    }

    /// What a fighter has lost in this step. Healing is negative.
    pub fn health_lost(&self, fighter: FighterId) -> i64 {
        let losses = self.lost.iter().filter(|(id, _)| *id == fighter);
        losses.map(|(_, lost)| lost).sum()
    }

    fn seat_of(&mut self, fighter: FighterId) -> Option<&mut SeatView> {
        let seats = &mut self.shown.seats;
        seats.iter_mut().find(|seat| seat.fighter == fighter)
    }

    fn set_health(&mut self, fighter: FighterId, hp: u32) {
        if let Some(seat) = self.seat_of(fighter) {
            let lost = i64::from(seat.hp) - i64::from(hp);
            seat.hp = hp;
            self.lost.push((fighter, lost));
        }
    }

    fn change_block(&mut self, fighter: FighterId, change: i64) {
        if let Some(seat) = self.seat_of(fighter) {
            seat.block = (i64::from(seat.block) + change).max(0) as u32;
        }
    }
}

impl Animation for VersusAnimation {
    type KitEvent = VersusEvent;
    /// The view after the command, which has the revealed plans.
    type Context = VersusView;

    fn starts_step(
        &self,
        event: &Event<VersusEvent>,
        current: &[LoggedEvent<VersusEvent>],
        _: &[Step<VersusEvent>],
    ) -> bool {
        match event {
            // The first step of a reveal is empty: a moment with every card face down.
            Event::Kit(VersusEvent::Revealed { .. }) => true,
            Event::Acted { .. } | Event::Kit(VersusEvent::Edge { .. }) => !current.is_empty(),
            _ => false,
        }
    }

    fn clear_step(&mut self) {
        self.lost.clear();
    }

    fn show(&mut self, LoggedEvent { event, line }: LoggedEvent<VersusEvent>, after: &VersusView) {
        self.shown.recap.extend(line);
        match event {
            Event::Kit(VersusEvent::Revealed { seat, .. }) => {
                // Its edge has a step of its own.
                let plan = after.seat(seat).plan.clone();
                self.shown.seats[seat.index()].plan = plan.map(|plan| PlanView {
                    edge: false,
                    ..plan
                });
            }
            Event::Kit(VersusEvent::Edge { seat, .. }) => {
                if let Some(plan) = &mut self.shown.seats[seat.index()].plan {
                    plan.edge = true;
                }
            }
            Event::Acted { actor, .. } => self.actor = Some(actor),
            Event::Damaged {
                target,
                hp,
                blocked,
                ..
            } => {
                self.change_block(target, -i64::from(blocked));
                self.set_health(target, hp);
            }
            Event::HpChanged { target, hp, .. } => self.set_health(target, hp),
            Event::BlockChanged { target, change, .. } => self.change_block(target, change),
            _ => {}
        }
    }

    fn beats(&self, _: &[Line]) -> Beats {
        if self.actor.is_some() {
            Beats::OneAndAHalf
        } else {
            Beats::One
        }
    }
}
