//! How a fight's events are shown: one action a step, with numbers floating over the fighters.

use super::hand::HandChange;
use super::replaying::apply;
use crate::combat::{Definitions, Event, FightResult, FighterId, Line, Rank, Side};
use crate::modes::HeroEvent;
use crate::modes::view::{CardInHand, FightView, FighterView};
use crate::tui::kits::kit_panes;
use crate::tui::playback::{
    Animation, Beats, FRAMES_PER_BEAT, LoggedEvent, Mark, Marks, Progress, Step, polarity_of,
};

/// Past this many, the rest of a turn is one step.
const MOST_STEPS: usize = 30;
/// The share of a step in which cards leave, and in which each one is dealt.
const CARD_TIME: f32 = 0.3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// The events, or nothing yet.
    Events,
    /// A boss arrives.
    Entrance,
    /// A new hand comes, over the true view.
    Dealing,
}

pub(in crate::tui) struct FightAnimation {
    /// The fight as far as it has been shown; `None` where marks merely float over the true one.
    shown: Option<FightView>,
    /// The fight before the command; `None` if it has only just begun.
    before: Option<FightView>,
    /// The fighters after the command, among whom are those who have yet to be summoned.
    final_fighters: Vec<FighterView>,
    hand: HandChange,
    phase: Phase,
    /// What has yet to follow the events, the next one last.
    codas: Vec<Phase>,
    steps_begun: usize,
    progress: Progress,
    marks: Marks,
    actor: Option<FighterId>,
    /// The actor's move begins in this step.
    winds_up: bool,
    /// The actor strikes someone in this step.
    is_a_blow: bool,
    banner: &'static str,
}

/// Cards on their way out of the hand.
pub(super) struct Leaving<'a> {
    /// The hand as it was.
    pub hand: &'a [CardInHand],
    pub places: &'a [usize],
    pub progress: Progress,
}

impl FightAnimation {
    /// The start of a fight.
    pub fn opening(fight: &FightView) -> Self {
        let mut codas = vec![Phase::Dealing];
        if fight.enemies.iter().any(|enemy| enemy.kind == Rank::Boss) {
            codas.push(Phase::Entrance);
        }
        Self {
            shown: None,
            before: None,
            final_fighters: Vec::new(),
            hand: HandChange {
                arrived: (0..fight.hand.len()).collect(),
                left: Vec::new(),
            },
            phase: Phase::Events,
            codas,
            steps_begun: 0,
            progress: Progress::default(),
            marks: Marks::default(),
            actor: None,
            winds_up: false,
            is_a_blow: false,
            banner: "",
        }
    }

    /// The player's own play, all at once over the view that follows it.
    pub fn flashed(before: FightView, hand: HandChange) -> Self {
        let opening = Self::opening(&before);
        Self {
            before: Some(before),
            hand,
            codas: Vec::new(),
            ..opening
        }
    }

    /// The events are played out on `before`. `after` is `None` if the fight is over.
    pub fn played_out(before: FightView, after: Option<&FightView>) -> Self {
        let shown = FightView {
            hand: Vec::new(),
            aiming: None,
            aimed_item: None,
            choosing: None,
            options: Vec::new(),
            ..before.clone()
        };
        let hand = HandChange {
            arrived: (0..after.map_or(0, |after| after.hand.len())).collect(),
            left: (0..before.hand.len()).collect(),
        };
        let fighters = after.into_iter().flat_map(FightView::fighters);
        Self {
            shown: Some(shown),
            final_fighters: fighters.cloned().collect(),
            codas: after.map(|_| Phase::Dealing).into_iter().collect(),
            ..Self::flashed(before, hand)
        }
    }

    /// Whether more happens than the player's own play, so that it must be shown step by step.
    pub fn has_steps(fight: &FightView, events: &[Event<HeroEvent>]) -> bool {
        let is_a_step = |event| matches!(event, &Event::Turn { .. }) || is_action(fight, event);
        events.iter().any(is_a_step)
    }

    pub fn shown(&self) -> Option<&FightView> {
        self.shown.as_ref()
    }

    pub(super) fn mark_on(&self, id: FighterId) -> Option<&Mark> {
        self.marks.on(id)
    }

    pub(super) fn actor(&self) -> Option<FighterId> {
        self.actor
    }

    pub(super) fn is_a_blow(&self) -> bool {
        self.is_a_blow
    }

    /// How far the step has got since what it does took effect; `None` during a wind-up.
    pub(super) fn since_impact(&self) -> Option<Progress> {
        match self.winds_up {
            true => self.progress.since(Progress::IMPACT),
            false => Some(self.progress),
        }
    }

    pub(super) fn entrance(&self) -> Option<Progress> {
        (self.phase == Phase::Entrance).then_some(self.progress)
    }

    /// While new things come to the hero: how far they have got, and the fight that they were not
    /// yet in, unless everything is new.
    pub fn arrival(&self) -> Option<(Progress, Option<&FightView>)> {
        match self.phase {
            Phase::Events if self.shown.is_some() => None,
            Phase::Events => Some((self.progress, self.before.as_ref())),
            Phase::Entrance => Some((Progress::default(), None)),
            Phase::Dealing => Some((self.progress, None)),
        }
    }

    /// How far the card at this place has come into the hand. They come one after another.
    pub(super) fn risen(&self, place: usize) -> Progress {
        let arrived = &self.hand.arrived;
        let turn = arrived.iter().position(|it| *it == place);
        let Some(((progress, _), turn)) = self.arrival().zip(turn) else {
            return Progress(1.0);
        };
        let start = turn as f32 / arrived.len() as f32 * (0.9 - CARD_TIME);
        progress.between(start, start + CARD_TIME)
    }

    pub(super) fn leaving(&self) -> Option<Leaving<'_>> {
        let is_under_way = self.steps_begun <= 1 && self.progress.0 < CARD_TIME;
        let before = self.before.as_ref().filter(|_| is_under_way)?;
        Some(Leaving {
            hand: &before.hand,
            places: &self.hand.left,
            progress: self.progress.between(0.0, CARD_TIME),
        })
    }

    /// Notes who strikes, and what the blow does to block. The view must not have it yet.
    fn note_blow(&mut self, source: FighterId, target: FighterId, blocked: u32) {
        if source == FighterId::HERO && !self.winds_up && self.steps_begun == 1 {
            self.actor = Some(source);
        }
        self.is_a_blow |= self.actor == Some(source) && source.side() != target.side();
        let fight = self.shown.as_ref().or(self.before.as_ref());
        let block = fight
            .and_then(|it| it.fighter(target))
            .map_or(0, |it| it.block);
        self.marks.add_blocked(target, blocked, block);
    }

    /// The words that stand in for the hand while the events are played out.
    pub(super) fn banner(&self) -> Option<&'static str> {
        self.holds_the_screen().then_some(self.banner)
    }
}

impl Animation for FightAnimation {
    type KitEvent = HeroEvent;
    type Context = Definitions;

    fn starts_step(
        &self,
        event: &Event<HeroEvent>,
        current: &[LoggedEvent<HeroEvent>],
        earlier: &[Step<HeroEvent>],
    ) -> bool {
        let Some(shown) = &self.shown else {
            return false;
        };
        if earlier.len() + 1 >= MOST_STEPS {
            return false;
        }
        let is_second_number =
            changes_health(event) && current.iter().any(|logged| changes_health(&logged.event));
        let has_caption = |logged: &LoggedEvent<HeroEvent>| {
            let line = logged.line.as_ref();
            line.is_some_and(|line| self.is_captioned(&logged.event, line))
        };
        (is_action(shown, event) || is_second_number) && current.iter().any(has_caption)
    }

    fn clear_step(&mut self) {
        self.marks.clear();
        self.steps_begun += 1;
        self.winds_up = false;
        self.is_a_blow = false;
    }

    fn show(&mut self, LoggedEvent { event, line }: LoggedEvent<HeroEvent>, defs: &Definitions) {
        match event {
            Event::Moved { actor, .. } => {
                self.actor = Some(actor);
                self.winds_up = true;
                if actor.side() == Side::Enemy {
                    self.banner = "The enemy moves";
                }
            }
            Event::CameDue { .. } => self.actor = None,
            Event::CutShort { .. } => self.banner = "Your turn is cut short",
            Event::Turn {
                side: Side::Enemy, ..
            } => self.banner = "The enemy moves",
            Event::Ended {
                result: FightResult::Won,
                ..
            } => self.banner = "The fight is won",
            Event::Ended { .. } => self.banner = "The fight is lost",
            _ => self.marks.add_for(&event, |id| polarity_of(id, defs)),
        }
        if let Event::Damaged {
            source,
            target,
            blocked,
            ..
        } = event
        {
            self.note_blow(source, target, blocked);
        }
        if let Some(shown) = &mut self.shown {
            shown.log.extend(line);
            apply(shown, event, &self.final_fighters, defs);
        }
    }

    fn is_captioned(&self, event: &Event<HeroEvent>, _: &Line) -> bool {
        !matches!(event, Event::Turn { .. })
    }

    fn beats(&self, _: &[Line]) -> Beats {
        match self.phase {
            Phase::Entrance => Beats::Three,
            _ => Beats::One,
        }
    }

    fn frames_per_step(&self) -> u32 {
        FRAMES_PER_BEAT
    }

    fn move_to(&mut self, progress: Progress) {
        self.progress = progress;
    }

    fn begin_coda(&mut self) -> bool {
        let Some(phase) = self.codas.pop() else {
            return false;
        };
        self.phase = phase;
        self.shown = None;
        self.before = None;
        self.actor = None;
        true
    }

    fn holds_the_screen(&self) -> bool {
        self.shown.is_some()
    }
}

/// Something that is done, or left undone, other than by the player.
fn is_action(fight: &FightView, event: &Event<HeroEvent>) -> bool {
    match event {
        Event::Moved { .. }
        | Event::MoveSkipped { .. }
        | Event::SatOut { .. }
        | Event::CameDue { .. } => true,
        Event::Kit(own) => kit_panes(fight.kit).is_played_by_itself(own),
        _ => false,
    }
}

fn changes_health(event: &Event<HeroEvent>) -> bool {
    matches!(event, Event::Damaged { .. } | Event::HpChanged { .. })
}
