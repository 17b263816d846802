//! Showing the enemies' turn a strike at a time, and then where they go.
//! It changes a copy of a view, and never the game.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::combat::{Event, FighterId, Line, Tone};
use crate::kits::tactics::{TacticsEvent, Tile};
use crate::modes::HeroEvent;
use crate::modes::skirmish::view::SkirmishView;

type Told = (Event<HeroEvent>, Option<Line>);

pub(in crate::tui) struct Playback {
    pub(super) shown: SkirmishView,
    pub(super) actor: Option<FighterId>,
    /// The tiles that are being struck.
    pub(super) flashing: Vec<Tile>,
    pub(super) caption: Vec<Line>,
    /// What the header shows meanwhile.
    pub place: Vec<String>,
    steps: VecDeque<Vec<Told>>,
    beat: Duration,
    due: Instant,
}

impl Playback {
    pub fn new(
        shown: SkirmishView,
        place: Vec<String>,
        told: Vec<Told>,
        beat: Duration,
        now: Instant,
    ) -> Self {
        let mut steps = VecDeque::<Vec<Told>>::new();
        let mut has_walked = false;
        for (event, line) in told {
            let opens = match &event {
                Event::Kit(HeroEvent::Tactics(TacticsEvent::Struck { .. })) => true,
                Event::Kit(HeroEvent::Tactics(TacticsEvent::Walked { .. })) => {
                    !std::mem::replace(&mut has_walked, true)
                }
                _ => false,
            };
            let is_first = |step: &Vec<Told>| {
                step.iter()
                    .all(|(event, _)| !matches!(event, Event::Kit(_)))
            };
            if steps.back().is_none_or(|step| opens && !is_first(step)) {
                steps.push_back(Vec::new());
            }
            steps
                .back_mut()
                .into_iter()
                .for_each(|step| step.push((event.clone(), line.clone())));
        }
        Self {
            shown,
            actor: None,
            flashing: Vec::new(),
            caption: Vec::new(),
            place,
            steps,
            beat,
            due: now,
        }
    }

    /// Catches up with the clock. Gives when the next step is due, or `None` once it is over.
    pub fn advance(&mut self, now: Instant) -> Option<Instant> {
        while self.due <= now {
            self.shown.units.retain(|one| one.hp > 0);
            (self.actor, self.flashing, self.caption) = Default::default();
            self.steps
                .pop_front()?
                .into_iter()
                .for_each(|told| self.show(told));
            self.due += self.beat * if self.caption.len() > 1 { 3 } else { 2 } / 2;
        }
        Some(self.due)
    }

    fn show(&mut self, (event, line): Told) {
        self.caption
            .extend(line.filter(|line| line.tone != Tone::Heading));
        for one in &mut self.shown.units {
            match &event {
                Event::Kit(HeroEvent::Tactics(TacticsEvent::Struck { id, tiles }))
                    if *id == one.id =>
                {
                    self.actor = Some(*id);
                    self.flashing = tiles.clone();
                    one.threat = None;
                }
                Event::Kit(HeroEvent::Tactics(
                    TacticsEvent::Walked { id, to, .. } | TacticsEvent::Pushed { id, to, .. },
                )) if *id == one.id => one.at = *to,
                Event::Damaged { target, hp, .. } | Event::HpChanged { target, hp, .. }
                    if *target == one.id =>
                {
                    one.hp = *hp
                }
                _ => {}
            }
        }
    }
}
