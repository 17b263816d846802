//! Showing what a command did, one action at a time.
//! It changes a copy of a view, and never the game.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use ratatui::style::Style;

use crate::combat::{Definitions, Event, FightResult, FighterId, Line, Polarity, Side};
use crate::modes::HeroEvent;
use crate::modes::fight::{FightView, FighterView, StatusView};
use crate::tui::paint::theme;

/// Past this many, the rest of a turn is one beat.
const MOST_BEATS: usize = 30;
/// A floating number rises in this many steps.
const FRAMES: u32 = 3;

type Told = (Event<HeroEvent>, Option<Line>);

/// What floats over a fighter.
pub(super) struct Mark {
    id: FighterId,
    pub text: String,
    pub style: Style,
    pub flashes: bool,
    pub rise: u16,
    lost: i64,
}

pub(in crate::tui) struct Playback {
    /// The fight as far as it has been shown; `None` where marks merely float over the true one.
    shown: Option<FightView>,
    /// Fighters who have yet to be summoned.
    newcomers: Vec<FighterView>,
    beats: VecDeque<Vec<Told>>,
    marks: Vec<Mark>,
    caption: Vec<Line>,
    actor: Option<FighterId>,
    banner: Option<&'static str>,
    frame: u32,
    frame_time: Duration,
    due: Instant,
}

impl Playback {
    /// With `before`, the events are played out on it.
    /// Without, they all flash at once over the view that follows them.
    pub fn new(
        before: Option<FightView>,
        after: Option<&FightView>,
        told: Vec<Told>,
        beat: Duration,
        now: Instant,
    ) -> Self {
        let mut beats: VecDeque<Vec<Told>> = VecDeque::new();
        let mut has_number = false;
        for (event, line) in told {
            let is_number = matches!(event, Event::Damaged { .. } | Event::HpChanged { .. });
            let opens = matches!(event, Event::Moved { .. } | Event::MoveSkipped { .. })
                || (is_number && has_number);
            let worth_a_beat = |beat: &Vec<Told>| {
                beat.iter()
                    .any(|(event, line)| line.is_some() && !matches!(event, Event::Turn { .. }))
            };
            if beats.back().is_none_or(|last| {
                opens && before.is_some() && beats.len() < MOST_BEATS && worth_a_beat(last)
            }) {
                beats.push_back(Vec::new());
                has_number = false;
            }
            has_number |= is_number;
            beats
                .back_mut()
                .into_iter()
                .for_each(|beat| beat.push((event.clone(), line.clone())));
        }
        let shown = before.map(|before| FightView {
            hand: Vec::new(),
            aiming: None,
            ..before
        });
        let newcomers = after.map_or_else(Vec::new, |after| after.fighters().cloned().collect());
        let (marks, caption) = Default::default();
        Self {
            shown,
            newcomers,
            beats,
            marks,
            caption,
            actor: None,
            banner: None,
            frame: FRAMES,
            frame_time: beat / FRAMES,
            due: now,
        }
    }

    /// Catches up with the clock. Gives when the next frame is due, or `None` once it is over.
    pub fn advance(&mut self, now: Instant, defs: &Definitions) -> Option<Instant> {
        while self.due <= now {
            self.frame += 1;
            if self.frame >= FRAMES {
                let beat = self.beats.pop_front()?;
                self.frame = 0;
                self.marks.clear();
                self.caption.clear();
                beat.into_iter().for_each(|told| self.show(told, defs));
            } else {
                self.marks
                    .iter_mut()
                    .for_each(|mark| (mark.rise, mark.flashes) = (mark.rise + 1, false));
            }
            self.due += self.frame_time;
        }
        (self.shown.is_some() || !self.marks.is_empty()).then_some(self.due)
    }

    pub fn shown(&self) -> Option<&FightView> {
        self.shown.as_ref()
    }

    pub fn holds_the_screen(&self) -> bool {
        self.shown.is_some()
    }

    pub(super) fn mark_on(&self, id: FighterId) -> Option<&Mark> {
        self.marks.iter().find(|mark| mark.id == id)
    }

    pub(super) fn actor(&self) -> Option<FighterId> {
        self.actor
    }

    pub(super) fn caption(&self) -> &[Line] {
        &self.caption
    }

    pub(super) fn banner(&self) -> Option<&'static str> {
        self.holds_the_screen()
            .then_some(self.banner.unwrap_or_default())
    }

    /// Lost health adds up, and outranks any other mark.
    fn mark(&mut self, id: FighterId, lost: i64, text: String, style: Style) {
        match self.marks.iter_mut().find(|mark| mark.id == id) {
            None => self.marks.push(Mark {
                id,
                text,
                style,
                flashes: lost > 0,
                rise: 0,
                lost,
            }),
            Some(mark) if lost > 0 => {
                *mark = Mark {
                    text: format!("-{}", mark.lost + lost),
                    style,
                    flashes: true,
                    lost: mark.lost + lost,
                    ..*mark
                }
            }
            Some(_) => {}
        }
    }

    fn show(&mut self, (event, line): Told, defs: &Definitions) {
        let polarity = |id: &str| {
            defs.find_status(id)
                .map_or(Polarity::Buff, |status| defs.status(status).polarity())
        };
        match &event {
            Event::Moved { actor, .. } => self.actor = Some(*actor),
            Event::MoveSkipped { actor, cause, .. } => {
                self.mark(*actor, 0, cause.to_string(), theme::DEBUFF)
            }
            Event::Turn {
                side: Side::Enemy, ..
            } => self.banner = Some("The enemy moves"),
            Event::Ended { result, .. } => {
                self.banner = Some(if *result == FightResult::Won {
                    "The fight is won"
                } else {
                    "The fight is lost"
                })
            }
            Event::Damaged {
                target,
                amount,
                blocked,
                ..
            } if amount == blocked => {
                self.mark(*target, 0, format!("{blocked} blocked"), theme::BLOCK)
            }
            Event::Damaged {
                target,
                amount,
                blocked,
                ..
            } => self.mark(
                *target,
                (amount - blocked).into(),
                format!("-{}", amount - blocked),
                theme::HARM,
            ),
            Event::HpChanged { target, change, .. } => {
                self.mark(
                    *target,
                    (-change).max(0),
                    format!("{change:+}"),
                    if *change > 0 {
                        theme::GOOD
                    } else {
                        theme::HARM
                    },
                );
            }
            Event::BlockChanged {
                target,
                change: change @ 1..,
                ..
            } => self.mark(*target, 0, format!("+{change} block"), theme::BLOCK),
            Event::StatusChanged {
                target,
                status,
                change,
                decayed: false,
                ..
            } => {
                self.mark(
                    *target,
                    0,
                    format!("{change:+} {status}"),
                    theme::polarity(polarity(status.id())),
                );
            }
            _ => {}
        }
        let Some(shown) = &mut self.shown else { return };
        shown.log.extend(line.clone());
        self.caption
            .extend(line.filter(|_| !matches!(event, Event::Turn { .. })));
        match event {
            Event::Damaged {
                target,
                blocked,
                hp,
                ..
            } => change(shown, target, |one| {
                (one.hp, one.block) = (hp, one.block.saturating_sub(blocked))
            }),
            Event::HpChanged { target, hp, .. } => change(shown, target, |one| one.hp = hp),
            Event::MaxHpChanged {
                target, hp, max_hp, ..
            } => change(shown, target, |one| (one.hp, one.max_hp) = (hp, max_hp)),
            Event::BlockChanged { target, block, .. } => {
                change(shown, target, |one| one.block = block)
            }
            Event::EnergyChanged {
                energy,
                refill: false,
                ..
            } => shown.energy = energy,
            Event::Killed { id, .. } => {
                change(shown, id, |one| (one.block, one.statuses) = (0, Vec::new()))
            }
            Event::StatusChanged {
                target,
                status,
                stacks,
                ..
            } => change(shown, target, |one| {
                match one.statuses.iter_mut().find(|borne| borne.status == status) {
                    Some(borne) => borne.stacks = stacks,
                    None => {
                        let name = status.to_string();
                        let polarity = polarity(status.id());
                        one.statuses.push(StatusView {
                            status,
                            name,
                            stacks,
                            polarity,
                            counter: None,
                            text: String::new(),
                        });
                    }
                }
                one.statuses.retain(|borne| borne.stacks > 0);
            }),
            Event::Summoned { id, hp, .. } => {
                let Some(newcomer) = self.newcomers.iter().find(|one| one.id == id) else {
                    return;
                };
                let side = if id.side() == Side::Enemy {
                    &mut shown.enemies
                } else {
                    &mut shown.allies
                };
                side.retain(|one| one.number != newcomer.number);
                side.push(FighterView {
                    hp,
                    block: 0,
                    statuses: Vec::new(),
                    intent: None,
                    ..newcomer.clone()
                });
            }
            _ => {}
        }
    }
}

fn change(fight: &mut FightView, id: FighterId, change: impl FnOnce(&mut FighterView)) {
    let mut fighters = std::iter::once(&mut fight.hero)
        .chain(&mut fight.allies)
        .chain(&mut fight.enemies);
    if let Some(fighter) = fighters.find(|fighter| fighter.id == id) {
        change(fighter);
    }
}
