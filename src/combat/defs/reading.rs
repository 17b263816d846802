//! Readings: numbers taken from the fight when their time comes.

use std::sync::Arc;

use super::value::RawValue;
use super::{Detail, FieldKind, Linker, Matcher, Signal, Target, Value};
use crate::combat::{MAX_AMOUNT, StatusId, saturate_signed};
use crate::data::{Id, Map, Named, Node, Thousandths, Word, keywords, record, text};

keywords! {
    pub(crate) enum Stat as "stat" {
        Hp = "hp",
        MaxHp = "max_hp",
        HpPercent = "hp_percent",
        Block = "block",
        Stacks = "stacks",
        Count = "count",
        IntentDamage = "intent_damage",
        IntentHits = "intent_hits",
        Pending = "pending",
        Energy = "energy",
        Turn = "turn",
        Gold = "gold",
        X = "x",
        Cards = "cards",
        Cost = "cost",
        Events = "events",
        Last = "last",
        Event = "event",
    }
}

keywords! {
    /// From when events are counted.
    pub(crate) enum Since as "since" {
        Turn = "turn",
        Fight = "fight",
    }
}

record! {
    /// A number read from the fight when its time comes.
    pub(crate) struct RawReading as "Reading" {
        /// Whom to read, for a stat that fighters have. Several are added together.
        optional of = "of": Target,
        /// What to read.
        required stat = "stat": Stat,
        /// For `stacks`: the status whose stacks are read.
        optional status = "status": Id,
        /// For `cards` and `cost`: the cards to count, or whose costs to add up. Default: the hand.
        optional cards = "cards": Node,
        /// For `events`: the event to count.
        optional on = "on": Id,
        /// For `events`: which of them count, as in a trigger.
        optional matching = "match": Map<Node>,
        /// For `events`: `turn` is the player's, with the enemy's after it. Default: `turn`.
        optional since = "since": Since,
        /// For `event`: the field to read of the event or hook that is being answered.
        optional field = "field": Id,
        /// A factor; the result is rounded down. Default: 1.
        optional mul = "mul": Thousandths,
        /// Then divides it, rounding down. Default: 1.
        optional div = "div": i64 where 1..=MAX_AMOUNT.into(),
        /// Then adds to it. Default: 0.
        optional add = "add": RawValue,
        /// Then makes it at least this.
        optional min = "min": i64,
        /// Then makes it at most this.
        optional max = "max": i64,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub subject: Subject,
    pub mul: Thousandths,
    pub div: i64,
    pub add: Value,
    pub min: Option<i64>,
    pub max: Option<i64>,
}

/// What a reading starts from.
#[derive(Clone, Debug)]
pub(crate) enum Subject {
    Fighters(Target, FighterStat),
    Energy,
    Turn,
    Gold,
    X,
    /// How many cards a selection of the kit's has.
    Cards(Arc<dyn Detail>),
    /// What those cards cost together.
    Cost(Arc<dyn Detail>),
    Events(EventCount),
    /// The previous effect's result.
    Last,
    /// A field of the event or hook that is being answered.
    Event(Named),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FighterStat {
    Hp,
    MaxHp,
    HpPercent,
    Block,
    Stacks(StatusId),
    Count,
    IntentDamage,
    IntentHits,
    Pending,
}

#[derive(Clone, Debug)]
pub(crate) struct EventCount {
    pub on: Word<'static>,
    pub matcher: Matcher,
    pub since: Since,
}

impl Reading {
    pub(super) fn link(raw: &RawReading, linker: &mut Linker<'_>) -> Option<Self> {
        linker.uses.reading = true;
        let add = Value::link(&raw.add, linker);
        let div = raw.div.within(1, MAX_AMOUNT.into(), linker.faults);
        let stat = raw.stat.value?;
        refuse_keys_of_other_stats(stat, raw, linker);
        let subject = Subject::link(stat, raw, linker)?;
        if let (Some(min), Some(max)) = (raw.min.value, raw.max.value)
            && min > max
        {
            linker.faults.error(raw.min.at, "\"min\" is above \"max\"");
        }
        Some(Self {
            subject,
            mul: raw.mul.or(Thousandths::ONE),
            div: div.unwrap_or(1),
            add: add.unwrap_or(Value::Fixed(0)),
            min: raw.min.value.map(saturate_signed),
            max: raw.max.value.map(saturate_signed),
        })
    }

    pub(super) fn of_x() -> Self {
        Self {
            subject: Subject::X,
            mul: Thousandths::ONE,
            div: 1,
            add: Value::Fixed(0),
            min: None,
            max: None,
        }
    }

    pub fn times_x(factor: i64) -> Self {
        Self {
            mul: Thousandths(factor.saturating_mul(Thousandths::ONE.0)),
            ..Self::of_x()
        }
    }

    pub(super) fn plus(&self, more: i64) -> Self {
        Self {
            add: self.add.plus(more),
            min: self.min.map(|min| min + more),
            max: self.max.map(|max| max + more),
            ..self.clone()
        }
    }

    /// Its result, from the number read and the value of `add`.
    pub fn work_out(&self, read: i64, add: i64) -> i64 {
        let mut scaled = self.mul.scale(read);
        // Division is slow, and few readings divide.
        if self.div > 1 {
            scaled = scaled.div_euclid(self.div);
        }
        let sum = scaled.saturating_add(add);
        sum.clamp(self.min.unwrap_or(i64::MIN), self.max.unwrap_or(i64::MAX))
    }

    /// Whether it reads a change in health, the one field that is often negative.
    pub fn may_read_below_zero(&self) -> bool {
        matches!(&self.subject, Subject::Event(name) if name.key() == super::field::CHANGE)
    }

    /// Whether its result is just the number read.
    pub fn is_unscaled(&self) -> bool {
        self.mul == Thousandths::ONE
            && self.div == 1
            && matches!(self.add, Value::Fixed(0))
            && self.min.is_none()
            && self.max.is_none()
    }

    /// Whether it reads just this, unscaled.
    pub fn is_exactly(&self, of: Target, stat: FighterStat) -> bool {
        matches!(self.subject, Subject::Fighters(whom, what) if whom == of && what == stat)
            && self.is_unscaled()
    }

    pub(super) fn reads(&self, target: Target) -> bool {
        matches!(self.subject, Subject::Fighters(of, _) if of == target) || self.add.reads(target)
    }
}

fn refuse_keys_of_other_stats(stat: Stat, raw: &RawReading, linker: &mut Linker<'_>) {
    let keys = [
        ("a status", Stat::Stacks, raw.status.place()),
        ("\"cards\"", Stat::Cards, raw.cards.place()),
        ("\"on\"", Stat::Events, raw.on.place()),
        ("\"match\"", Stat::Events, raw.matching.place()),
        ("\"since\"", Stat::Events, raw.since.place()),
        ("a field", Stat::Event, raw.field.place()),
    ];
    for (key, owner, place) in keys {
        if let Some(at) = place
            && stat != owner
            && (stat, owner) != (Stat::Cost, Stat::Cards)
        {
            let message = format!("only the stat \"{owner}\" takes {key}");
            linker.faults.error(at, message);
        }
    }
}

impl Subject {
    fn link(stat: Stat, raw: &RawReading, linker: &mut Linker<'_>) -> Option<Self> {
        let of_fighters = |stat: Option<FighterStat>, linker: &mut Linker<'_>| {
            if !raw.of.given {
                linker.faults.error(raw.of.at, "\"of\" is missing");
            }
            let of = Target::link(&raw.of, linker)?;
            if of.is_random() {
                linker.use_draw(raw.of.at);
            }
            Some(Self::Fighters(of, stat?))
        };
        let subject = match stat {
            Stat::Hp => return of_fighters(Some(FighterStat::Hp), linker),
            Stat::MaxHp => return of_fighters(Some(FighterStat::MaxHp), linker),
            Stat::HpPercent => return of_fighters(Some(FighterStat::HpPercent), linker),
            Stat::Block => return of_fighters(Some(FighterStat::Block), linker),
            Stat::Count => return of_fighters(Some(FighterStat::Count), linker),
            Stat::IntentDamage => return of_fighters(Some(FighterStat::IntentDamage), linker),
            Stat::IntentHits => return of_fighters(Some(FighterStat::IntentHits), linker),
            Stat::Pending => return of_fighters(Some(FighterStat::Pending), linker),
            Stat::Stacks => {
                linker.require(&raw.status, "status", "the stat \"stacks\"");
                let status = linker.status(&raw.status);
                return of_fighters(status.map(FighterStat::Stacks), linker);
            }
            Stat::Energy => Some(Self::Energy),
            Stat::Turn => Some(Self::Turn),
            Stat::Gold => Some(Self::Gold),
            Stat::X => {
                linker.uses.x = true;
                Some(Self::X)
            }
            Stat::Cards => link_cards(raw, linker).map(Self::Cards),
            Stat::Cost => link_priced(raw, linker).map(Self::Cost),
            Stat::Events => EventCount::link(raw, linker).map(Self::Events),
            Stat::Event => link_field(raw, linker).map(Self::Event),
            Stat::Last => {
                linker.use_last(raw.stat.at);
                Some(Self::Last)
            }
        };
        if raw.of.given {
            let message = format!("the stat \"{stat}\" is no fighter's, so it takes no \"of\"");
            linker.faults.error(raw.of.at, message);
        }
        subject
    }
}

fn link_cards(raw: &RawReading, linker: &mut Linker<'_>) -> Option<Arc<dyn Detail>> {
    let reader = linker.vocabulary.selection?;
    let whole_hand = Node::object(raw.cards.at, &[]);
    let selection = raw.cards.get().unwrap_or(&whole_hand);
    linker.nested(selection.at, |linker| (reader.link)(selection, linker))?
}

fn link_priced(raw: &RawReading, linker: &mut Linker<'_>) -> Option<Arc<dyn Detail>> {
    let cards = link_cards(raw, linker)?;
    if cards.is_narrowed() {
        let message = "the stat \"cost\" adds up every match, so it takes no \"pick\" or \"among\"";
        linker.faults.error(raw.cards.at, message);
    }
    Some(cards)
}

fn link_field(raw: &RawReading, linker: &mut Linker<'_>) -> Option<Named> {
    linker.require(&raw.field, "field", "the stat \"event\"");
    let signal = linker.use_event(raw.stat.at, "the stat \"event\"");
    let name = raw.field.text()?;
    if let Some(signal) = signal {
        match signal.kind_of(Word::new(name)) {
            Some(FieldKind::Number | FieldKind::Mutable | FieldKind::Flag) => {}
            Some(_) => {
                let message = format!("{} is not a number", text::quoted(name));
                linker.faults.error(raw.field.at, message);
            }
            None => {
                let noun = format!("field of {}", signal.name);
                let known = signal.field_names();
                linker.faults.not_one_of(raw.field.at, &noun, name, &known);
            }
        }
    }
    Some(Named::new(name, None))
}

impl EventCount {
    fn link(raw: &RawReading, linker: &mut Linker<'_>) -> Option<Self> {
        linker.require(&raw.on, "on", "the stat \"events\"");
        let event: &Signal = linker.known_event(&raw.on)?;
        let matcher = Matcher::link(&raw.matching, Some(event), true, linker);
        linker.uses.is_elaborate = true;
        linker.uses.counted |= event.name.bit();
        linker.counted.add(event, &matcher);
        Some(Self {
            on: event.name,
            matcher,
            since: raw.since.or(Since::Turn),
        })
    }
}
