//! The numbers and words that float over fighters.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{Facing, Progress};
use crate::combat::{Definitions, Event, FighterId, PlanChange, Polarity, saturate};
use crate::tui::paint::{Canvas, styled, width};
use crate::tui::theme::Theme;

#[derive(Clone, Copy)]
enum MarkKind {
    Harm,
    Healing,
    Block,
    /// A change of plan, or of gold.
    News,
    Status(Polarity),
}

/// What floats over a fighter.
pub struct Mark {
    fighter: FighterId,
    kind: MarkKind,
    text: String,
    pub health_lost: u32,
    shield: Shield,
}

/// What became of a fighter's block in a step.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shield {
    Untouched,
    /// It was raised, or stopped a blow.
    Held,
    /// A blow took the last of it.
    Broken,
}

impl Mark {
    /// It rises from the middle of a body.
    pub fn float(&self, canvas: &mut Canvas<'_>, body: Rect, since_impact: Progress) {
        let label = self.label(canvas.theme);
        // It is soon gone, so it may lie over a neighbour rather than be cut.
        let columns = width(&label.content);
        let rightmost = canvas.area().right().saturating_sub(columns);
        let x = (body.x + body.width / 2).saturating_sub(columns / 2);
        let y = body.y + since_impact.along((body.height / 2).into(), 0) as u16;
        canvas.left(Rect::new(x.min(rightmost), y, columns, 1), label);
    }

    /// What its block does, and its number.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        body: Rect,
        facing: Facing,
        since_impact: Progress,
    ) {
        match self.shield {
            Shield::Held if since_impact.0 < 0.5 => canvas.shield(body, facing),
            Shield::Broken => canvas.shatter(body, facing, since_impact),
            _ => {}
        }
        self.float(canvas, body, since_impact);
    }

    fn label(&self, theme: &Theme) -> Span<'static> {
        let style = match self.kind {
            MarkKind::Harm => theme.harm,
            MarkKind::Healing => theme.good,
            MarkKind::Block => theme.block,
            MarkKind::News => theme.accent,
            MarkKind::Status(polarity) => theme.polarity(polarity),
        };
        styled(format!(" {} ", self.text), style.patch(theme.selected))
    }
}

/// At most one mark for each fighter.
#[derive(Default)]
pub struct Marks(Vec<Mark>);

impl Marks {
    pub fn on(&self, fighter: FighterId) -> Option<&Mark> {
        self.0.iter().find(|mark| mark.fighter == fighter)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// For a blow of which a fighter who had so much block has `blocked` some.
    pub fn add_blocked(&mut self, fighter: FighterId, blocked: u32, block: u32) {
        match blocked {
            0 => {}
            _ if blocked >= block => self.set_shield(fighter, Shield::Broken),
            _ => self.set_shield(fighter, Shield::Held),
        }
    }

    /// For a fighter that has a mark.
    fn set_shield(&mut self, fighter: FighterId, shield: Shield) {
        if let Some(mark) = self.0.iter_mut().find(|mark| mark.fighter == fighter) {
            mark.shield = shield;
        }
    }

    /// Adds an event's mark, if it has one. `polarity_of` looks a status up by its id.
    pub fn add_for<K>(&mut self, event: &Event<K>, polarity_of: impl Fn(&str) -> Polarity) {
        match event {
            Event::MoveSkipped { actor, cause, .. } => {
                let kind = MarkKind::Status(Polarity::Debuff);
                self.add(*actor, kind, cause.to_string(), 0);
            }
            Event::Damaged {
                target,
                amount,
                blocked,
                averted,
                ..
            } => {
                let lost = i64::from(*amount) - i64::from(*blocked) - averted;
                if lost > 0 {
                    self.add(*target, MarkKind::Harm, format!("-{lost}"), lost);
                } else if *averted > 0 {
                    self.add(*target, MarkKind::Block, format!("{averted} averted"), 0);
                } else {
                    self.add(*target, MarkKind::Block, format!("{blocked} blocked"), 0);
                }
            }
            Event::HpChanged { target, change, .. } => {
                let kind = if *change > 0 {
                    MarkKind::Healing
                } else {
                    MarkKind::Harm
                };
                self.add(*target, kind, format!("{change:+}"), (-change).max(0));
            }
            Event::BlockChanged {
                target,
                change: change @ 1..,
                ..
            } => {
                self.add(*target, MarkKind::Block, format!("+{change} block"), 0);
                self.set_shield(*target, Shield::Held);
            }
            Event::StatusChanged {
                target,
                status,
                change,
                decayed: false,
                ..
            } => {
                let kind = MarkKind::Status(polarity_of(status.id()));
                self.add(*target, kind, format!("{change:+} {status}"), 0);
            }
            _ => {
                if let Some((fighter, text)) = news(event) {
                    self.add(fighter, MarkKind::News, text, 0);
                }
            }
        }
    }

    /// Lost health adds up, and outranks any other mark. Otherwise the first mark stays.
    fn add(&mut self, fighter: FighterId, kind: MarkKind, text: String, health_lost: i64) {
        let health_lost = saturate(health_lost);
        match self.0.iter_mut().find(|mark| mark.fighter == fighter) {
            None => self.0.push(Mark {
                fighter,
                kind,
                health_lost,
                text,
                shield: Shield::Untouched,
            }),
            Some(mark) if health_lost > 0 => {
                mark.kind = kind;
                mark.health_lost = mark.health_lost.saturating_add(health_lost);
                mark.text = format!("-{}", mark.health_lost);
            }
            Some(_) => {}
        }
    }
}

pub fn polarity_of(status_id: &str, defs: &Definitions) -> Polarity {
    defs.find_status(status_id)
        .map_or(Polarity::Buff, |status| defs.status(status).polarity())
}

/// A word for an event that changes no fighter's numbers, and whom it floats over.
fn news<K>(event: &Event<K>) -> Option<(FighterId, String)> {
    Some(match event {
        Event::PlanChanged { target, change, .. } => {
            let word = match change {
                PlanChange::Rule => "new plan",
                PlanChange::Postponed => "put off",
                PlanChange::Stalled => "stalled",
                PlanChange::Hurried => "hurried",
                PlanChange::Redirected => "turned",
                PlanChange::Dropped => "given up",
            };
            (*target, word.into())
        }
        Event::NotPostponed { target, .. } => (*target, "won't wait".into()),
        Event::Foreseen { target } => (*target, "foreseen".into()),
        Event::SatOut { actor } => (*actor, "sits out".into()),
        Event::Scheduled { source, turns, .. } => (*source, format!("due in {turns}")),
        Event::ItemFound { item, kept: true } => (FighterId::HERO, format!("+{item}")),
        Event::GoldChanged { change, .. } => (FighterId::HERO, format!("{change:+} gold")),
        _ => return None,
    })
}
