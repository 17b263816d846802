//! How a versus match's events are shown: the reveal, each edge and each move in turn.

use crate::combat::{Event, FighterId, Line, Polarity, Tone};
use crate::modes::versus::view::{PlanView, SeatView};
use crate::modes::{VersusEvent, VersusView};
use crate::tui::playback::{Animation, Beats, FRAMES_PER_BEAT, LoggedEvent, Marks, Progress, Step};

pub(super) struct VersusAnimation {
    /// The match as far as it has been shown.
    pub shown: VersusView,
    /// If not, only its motion is shown, over the true view.
    holds_the_screen: bool,
    pub marks: Marks,
    /// The last to have acted.
    actor: Option<FighterId>,
    kind: StepKind,
    progress: Progress,
}

/// What the step that is being shown is about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum StepKind {
    Other,
    Reveal,
    /// The actor makes a move that strikes nobody.
    Move,
    /// The actor strikes.
    Blow,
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
            holds_the_screen: true,
            marks: Marks::default(),
            actor: None,
            kind: StepKind::Other,
            progress: Progress::default(),
        }
    }

    /// For a player's own move, after which they can go on at once.
    pub fn flashed(before: VersusView) -> Self {
        Self {
            holds_the_screen: false,
            ..Self::new(before)
        }
    }

    /// How far the step has got since what it does took effect; `None` during a wind-up.
    pub fn since_impact(&self) -> Option<Progress> {
        match self.kind {
            StepKind::Other => Some(self.progress),
            _ if !self.holds_the_screen => Some(self.progress),
            _ => self.progress.since(Progress::IMPACT),
        }
    }

    /// How far the step in which the plans are turned over has got.
    pub fn slam(&self) -> Option<Progress> {
        (self.kind == StepKind::Reveal).then_some(self.progress)
    }

    /// `None` unless this fighter acts in this step; otherwise whether it strikes.
    pub fn strikes(&self, fighter: FighterId) -> Option<bool> {
        let acts = matches!(self.kind, StepKind::Move | StepKind::Blow);
        (acts && self.actor == Some(fighter)).then_some(self.kind == StepKind::Blow)
    }

    fn seat_of(&mut self, fighter: FighterId) -> Option<&mut SeatView> {
        let seats = &mut self.shown.seats;
        seats.iter_mut().find(|seat| seat.fighter == fighter)
    }

    fn set_health(&mut self, fighter: FighterId, hp: u32) {
        if let Some(seat) = self.seat_of(fighter) {
            seat.hp = hp;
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
        let is_reveal = |event: &_| matches!(event, Event::Kit(VersusEvent::Revealed { .. }));
        match event {
            _ if !self.holds_the_screen => false,
            // The first step of a reveal is empty: a moment with every card face down.
            _ if is_reveal(event) => !current.iter().any(|logged| is_reveal(&logged.event)),
            Event::Acted { .. } | Event::Kit(VersusEvent::Edge { .. }) => !current.is_empty(),
            _ => false,
        }
    }

    fn clear_step(&mut self) {
        self.marks.clear();
        self.kind = StepKind::Other;
    }

    fn show(&mut self, LoggedEvent { event, line }: LoggedEvent<VersusEvent>, after: &VersusView) {
        self.shown.recap.extend(line);
        self.marks.add_for(&event, |id| polarity_in(after, id));
        match event {
            Event::Kit(VersusEvent::Revealed { seat, .. }) => {
                self.kind = StepKind::Reveal;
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
            Event::Acted { actor, .. } => {
                self.actor = Some(actor);
                self.kind = StepKind::Move;
            }
            Event::Damaged {
                source,
                target,
                hp,
                blocked,
                ..
            } => {
                if self.actor == Some(source) && source != target {
                    self.kind = StepKind::Blow;
                }
                let block = self.seat_of(target).map_or(0, |seat| seat.block);
                self.marks.add_blocked(target, blocked, block);
                self.change_block(target, -i64::from(blocked));
                self.set_health(target, hp);
            }
            Event::HpChanged { target, hp, .. } => self.set_health(target, hp),
            Event::BlockChanged { target, change, .. } => self.change_block(target, change),
            _ => {}
        }
    }

    fn beats(&self, _: &[Line]) -> Beats {
        let is_weighty = self.actor.is_some() || self.kind == StepKind::Reveal;
        if is_weighty && self.holds_the_screen {
            Beats::OneAndAHalf
        } else {
            Beats::One
        }
    }

    fn frames_per_step(&self) -> u32 {
        FRAMES_PER_BEAT
    }

    fn move_to(&mut self, progress: Progress) {
        self.progress = progress;
    }

    fn holds_the_screen(&self) -> bool {
        self.holds_the_screen
    }
}

/// A status that nobody has any more counts as a buff.
fn polarity_in(view: &VersusView, status_id: &str) -> Polarity {
    let mut statuses = view.seats.iter().flat_map(|seat| &seat.statuses);
    let status = statuses.find(|status| status.status.id() == status_id);
    status.map_or(Polarity::Buff, |status| status.polarity)
}
