//! How a fight's events are shown: one action a step, with numbers floating over the fighters.

use super::marks::{Mark, Marks};
use crate::combat::{Definitions, Event, FightResult, FighterId, Line, Polarity, Side};
use crate::modes::HeroEvent;
use crate::modes::view::{FightView, FighterView, StatusView};
use crate::tui::kits::kit_panes;
use crate::tui::playback::{Animation, LoggedEvent, Step};

/// Past this many, the rest of a turn is one step.
const MOST_STEPS: usize = 30;
/// A floating number rises over this many frames.
const FRAMES_PER_STEP: u32 = 3;

pub(in crate::tui) struct FightAnimation {
    /// The fight as far as it has been shown; `None` where marks merely float over the true one.
    shown: Option<FightView>,
    /// The fighters after the command, among whom are those who have yet to be summoned.
    final_fighters: Vec<FighterView>,
    marks: Marks,
    actor: Option<FighterId>,
    banner: &'static str,
}

impl FightAnimation {
    /// With `before`, the events are played out on it.
    /// Without, they all flash at once over the view that follows them.
    pub fn new(before: Option<FightView>, after: Option<&FightView>) -> Self {
        let shown = before.map(|before| FightView {
            hand: Vec::new(),
            aiming: None,
            aimed_item: None,
            choosing: None,
            options: Vec::new(),
            ..before
        });
        let final_fighters = match after {
            Some(after) => after.fighters().cloned().collect(),
            None => Vec::new(),
        };
        Self {
            shown,
            final_fighters,
            marks: Marks::default(),
            actor: None,
            banner: "",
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
    }

    fn show(&mut self, LoggedEvent { event, line }: LoggedEvent<HeroEvent>, defs: &Definitions) {
        match event {
            Event::Moved { actor, .. } => {
                self.actor = Some(actor);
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
        if let Some(shown) = &mut self.shown {
            shown.log.extend(line);
            apply(shown, event, &self.final_fighters, defs);
        }
    }

    fn is_captioned(&self, event: &Event<HeroEvent>, _: &Line) -> bool {
        !matches!(event, Event::Turn { .. })
    }

    fn frames_per_step(&self) -> u32 {
        FRAMES_PER_STEP
    }

    fn next_frame(&mut self) {
        self.marks.rise();
    }

    fn holds_the_screen(&self) -> bool {
        self.shown.is_some()
    }

    fn is_blank(&self) -> bool {
        self.shown.is_none() && self.marks.is_empty()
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

fn polarity_of(status_id: &str, defs: &Definitions) -> Polarity {
    defs.find_status(status_id)
        .map_or(Polarity::Buff, |status| defs.status(status).polarity())
}

/// Changes the view as the event changed the fight.
fn apply(
    fight: &mut FightView,
    event: Event<HeroEvent>,
    final_fighters: &[FighterView],
    defs: &Definitions,
) {
    match event {
        Event::Damaged {
            target,
            blocked,
            hp,
            ..
        } => update(fight, target, |fighter| {
            fighter.hp = hp;
            fighter.block = fighter.block.saturating_sub(blocked);
        }),
        Event::HpChanged { target, hp, .. } => update(fight, target, |fighter| fighter.hp = hp),
        Event::MaxHpChanged {
            target, hp, max_hp, ..
        } => update(fight, target, |fighter| {
            fighter.hp = hp;
            fighter.max_hp = max_hp;
        }),
        Event::BlockChanged { target, block, .. } => {
            update(fight, target, |fighter| fighter.block = block);
        }
        Event::EnergyChanged {
            energy,
            refill: false,
            ..
        } => fight.energy = energy,
        Event::Killed { id, .. } => update(fight, id, |fighter| {
            fighter.block = 0;
            fighter.statuses.clear();
        }),
        Event::Fled { id } => update(fight, id, |fighter| {
            fighter.hp = 0;
            fighter.fled = true;
        }),
        Event::CameDue { source, cause } => {
            let due = fight.waiting.iter().enumerate().filter(|(_, list)| {
                list.source == source && cause.as_ref().is_none_or(|it| it.name() == list.name)
            });
            if let Some((place, _)) = due.min_by_key(|(_, list)| list.turns) {
                fight.waiting.remove(place);
            }
        }
        Event::StatusChanged {
            target,
            status,
            stacks,
            signed_stacks,
            ..
        } => update(fight, target, |fighter| {
            let statuses = &mut fighter.statuses;
            let polarity = match (polarity_of(status.id(), defs), signed_stacks < 0) {
                (Polarity::Buff, false) | (Polarity::Debuff, true) => Polarity::Buff,
                _ => Polarity::Debuff,
            };
            match statuses.iter_mut().find(|stack| stack.status == status) {
                Some(stack) => {
                    stack.stacks = stacks;
                    stack.signed_stacks = signed_stacks;
                    stack.polarity = polarity;
                }
                None => statuses.push(StatusView {
                    name: status.to_string(),
                    polarity,
                    status,
                    stacks,
                    signed_stacks,
                    counter: None,
                    text: String::new(),
                }),
            }
            statuses.retain(|stack| stack.signed_stacks != 0);
        }),
        Event::Summoned { id, hp, .. } => {
            if let Some(newcomer) = final_fighters.iter().find(|fighter| fighter.id == id) {
                summon(fight, newcomer, hp);
            }
        }
        _ => {}
    }
}

/// Adds a fighter as it was when it arrived, in place of any that had its number.
fn summon(fight: &mut FightView, newcomer: &FighterView, hp: u32) {
    let side = match newcomer.id.side() {
        Side::Enemy => &mut fight.enemies,
        Side::Player => &mut fight.allies,
    };
    side.retain(|fighter| fighter.number != newcomer.number);
    side.push(FighterView {
        hp,
        block: 0,
        statuses: Vec::new(),
        intent: None,
        plan: Vec::new(),
        fled: false,
        ..newcomer.clone()
    });
}

fn update(fight: &mut FightView, id: FighterId, change: impl FnOnce(&mut FighterView)) {
    let mut fighters = std::iter::once(&mut fight.hero)
        .chain(&mut fight.allies)
        .chain(&mut fight.enemies);
    if let Some(fighter) = fighters.find(|fighter| fighter.id == id) {
        change(fighter);
    }
}
