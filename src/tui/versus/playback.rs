//! Showing what a command did, a step at a time, on a copy of the view from before it.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::combat::{Event, FighterId, Line, Tone};
use crate::modes::{VersusEvent, VersusView};

type Told = (Event<VersusEvent>, Option<Line>);

pub(super) struct Playback {
    pub shown: VersusView,
    /// The health that each fighter has lost in this step.
    pub lost: Vec<(FighterId, i64)>,
    pub actor: Option<FighterId>,
    steps: VecDeque<Vec<Told>>,
    beat: Duration,
    pub due: Instant,
}

impl Playback {
    /// `None` if nothing happened that is worth the wait.
    pub fn new(
        mut shown: VersusView,
        told: Vec<Told>,
        beat: Duration,
        now: Instant,
    ) -> Option<Self> {
        let is_worth_it = |(event, _): &Told| {
            matches!(
                event,
                Event::Acted { .. }
                    | Event::HpChanged { .. }
                    | Event::Kit(VersusEvent::Revealed { .. })
            )
        };
        if beat.is_zero() || !told.iter().any(is_worth_it) {
            return None;
        }
        let mut steps = VecDeque::from([Vec::new()]);
        for (event, line) in told {
            let is_reveal = matches!(event, Event::Kit(VersusEvent::Revealed { .. }));
            let opens = matches!(
                event,
                Event::Acted { .. } | Event::Kit(VersusEvent::Edge { .. })
            );
            // The first step of a reveal is empty: a moment with every card face down.
            if is_reveal || (opens && steps.back().is_some_and(|step| !step.is_empty())) {
                steps.push_back(Vec::new());
            }
            steps.back_mut()?.push((event, line));
        }
        let chapter = shown
            .log
            .iter()
            .rposition(|line| line.tone == Tone::Heading)
            .unwrap_or(0);
        shown.recap = shown.log[chapter..].to_vec();
        shown.seats.iter_mut().for_each(|seat| {
            (seat.plan, seat.submitted) = (None, shown.simultaneous && seat.hp > 0)
        });
        shown.you = None;
        shown.previews = Vec::new();
        Some(Self {
            shown,
            lost: Vec::new(),
            actor: None,
            steps,
            beat,
            due: now,
        })
    }

    /// Catches up with the clock. Gives when the next step is due, or `None` once it is over.
    pub fn advance(&mut self, now: Instant, after: &VersusView) -> Option<Instant> {
        while self.due <= now {
            self.lost.clear();
            self.steps
                .pop_front()?
                .into_iter()
                .for_each(|told| self.show(told, after));
            self.due += if self.actor.is_some() {
                self.beat * 3 / 2
            } else {
                self.beat
            };
        }
        Some(self.due)
    }

    fn show(&mut self, (event, line): Told, after: &VersusView) {
        self.shown.recap.extend(line);
        let (id, hp, block) = match event {
            Event::Kit(VersusEvent::Revealed { seat, .. }) => {
                let plan = after.seat(seat).plan.clone().map(|plan| {
                    crate::modes::versus::view::PlanView {
                        edge: false,
                        ..plan
                    }
                });
                return self.shown.seats[seat.index()].plan = plan;
            }
            Event::Kit(VersusEvent::Edge { seat, .. }) => {
                return self.shown.seats[seat.index()]
                    .plan
                    .iter_mut()
                    .for_each(|plan| plan.edge = true);
            }
            Event::Acted { actor, .. } => return self.actor = Some(actor),
            Event::Damaged {
                target,
                hp,
                blocked,
                ..
            } => (target, Some(hp), -i64::from(blocked)),
            Event::HpChanged { target, hp, .. } => (target, Some(hp), 0),
            Event::BlockChanged { target, change, .. } => (target, None, change),
            _ => return,
        };
        let Some(seat) = self.shown.seats.iter_mut().find(|seat| seat.fighter == id) else {
            return;
        };
        seat.block = (i64::from(seat.block) + block).max(0) as u32;
        let hp = hp.unwrap_or(seat.hp);
        self.lost.push((
            id,
            i64::from(std::mem::replace(&mut seat.hp, hp)) - i64::from(hp),
        ));
    }
}
