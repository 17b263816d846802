//! Statuses: stacks on a fighter that change numbers, tick and react.

use std::sync::Arc;

use super::trigger::RawTrigger;
use super::{Effects, Hook, Linker, RawEffects, RawHook, Trigger};
use crate::combat::describe::Presentation;
use crate::combat::saturate_signed;
use crate::data::{Faults, Id, Named, Slot, Thousandths, keywords, record};

keywords! {
    /// Whether a status helps its bearer.
    pub enum Polarity as "polarity" {
        /// It helps.
        Buff = "buff",
        /// It harms.
        Debuff = "debuff",
    }
}

keywords! {
    pub(crate) enum Moment as "moment" {
        TurnStart = "turn_start",
        TurnEnd = "turn_end",
    }
}

keywords! {
    pub(crate) enum Decay as "decay" {
        TurnStart = "turn_start",
        TurnEnd = "turn_end",
        Never = "never",
    }
}

record! {
    /// What a status does in each of its bearer's turns.
    pub(crate) struct RawTick as "Tick" {
        /// When.
        required on = "on": Moment,
        /// Run with the bearer as source and target, and its stacks as `x`.
        required effects = "effects": RawEffects,
    }
}

record! {
    /// A status. A power is a status with triggers.
    pub(crate) struct RawStatus as "Status" {
        /// How other content names it.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// Replaces the generated description; `{x}` stands for its stacks.
        optional text = "text": String,
        /// One character that stands for it where its name does not fit. Default: a letter.
        optional mark = "mark": String,
        /// Default: `buff`.
        optional polarity = "polarity": Polarity,
        /// When it loses a stack. Default: `never`.
        optional decay = "decay": Decay,
        /// Added to the bearer's attacks, per stack.
        optional dealt_add = "dealtAdd": i64,
        /// Added to the block that the bearer gains, per stack.
        optional block_add = "blockAdd": i64,
        /// Damage to whoever attacks the bearer, per stack.
        optional reflect = "reflect": i64 where 0..,
        /// A factor on the bearer's attacks, from 0 to 100, whatever the stacks.
        optional dealt_mult = "dealtMult": Thousandths where 0..=100,
        /// A factor on attacks against the bearer.
        optional taken_mult = "takenMult": Thousandths where 0..=100,
        /// A factor on the block that the bearer gains.
        optional block_mult = "blockMult": Thousandths where 0..=100,
        /// The bearer's block is not cleared.
        optional keep_block = "keepBlock": bool,
        /// What it does each turn.
        optional tick = "tick": Box<RawTick>,
        /// What it reacts to.
        optional triggers = "triggers": Vec<Slot<RawTrigger>>,
        /// Hooks that run for each who bears it, with `self` the bearer and `x` its stacks.
        optional hooks = "hooks": Vec<Slot<RawHook>>,
        /// No screen shows it: it is only a counter.
        optional hidden = "hidden": bool,
        /// Its stacks can go below 0.
        optional signed = "signed": bool,
    }
}

/// Which rules a status has a part in, as bits. A fighter keeps the union of its own, so that most
/// rules need not look through its statuses at all.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Roles(u16);

impl Roles {
    pub const DEALT_ADD: Self = Self(1);
    pub const DEALT_MULT: Self = Self(1 << 1);
    pub const TAKEN_MULT: Self = Self(1 << 2);
    pub const BLOCK_ADD: Self = Self(1 << 3);
    pub const BLOCK_MULT: Self = Self(1 << 4);
    pub const REFLECT: Self = Self(1 << 5);
    pub const KEEP_BLOCK: Self = Self(1 << 6);
    pub const TICK: Self = Self(1 << 7);

    /// It ticks or decays at this moment.
    pub const fn upkeep(moment: Moment) -> Self {
        match moment {
            Moment::TurnStart => Self(1 << 8),
            Moment::TurnEnd => Self(1 << 9),
        }
    }

    pub const fn with(self, more: Self) -> Self {
        Self(self.0 | more.0)
    }

    pub const fn any(self, of: Self) -> bool {
        self.0 & of.0 != 0
    }

    fn of(status: &Status) -> Self {
        let plain = [
            (Self::DEALT_ADD, status.dealt_add != 0),
            (Self::DEALT_MULT, status.dealt_mult != Thousandths::ONE),
            (Self::TAKEN_MULT, status.taken_mult != Thousandths::ONE),
            (Self::BLOCK_ADD, status.block_add != 0),
            (Self::BLOCK_MULT, status.block_mult != Thousandths::ONE),
            (Self::REFLECT, status.reflect > 0),
            (Self::KEEP_BLOCK, status.keep_block),
            (Self::TICK, status.tick.is_some()),
        ];
        let mut roles = Self::default();
        for (role, applies) in plain {
            if applies {
                roles = roles.with(role);
            }
        }
        if let Some((moment, _)) = status.tick {
            roles = roles.with(Self::upkeep(moment));
        }
        if let Some(moment) = status.decay {
            roles = roles.with(Self::upkeep(moment));
        }
        roles
    }
}

/// To the core, relics and items are statuses that the hero keeps from fight to fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StatusKind {
    Ordinary,
    Relic,
    Item,
}

keywords! {
    /// A rule that a campaign lays on its hero. It works as a relic does, but is not listed as one.
    pub(crate) enum Modifier as "part" {
        Bane = "bane",
        Boon = "boon",
        Hardship = "hardship",
    }
}

/// The fields that relics, items and modifiers all have.
pub(crate) struct RawKeepsake<'a> {
    pub id: &'a Slot<Id>,
    pub name: &'a Slot<String>,
    pub text: &'a Slot<String>,
    pub triggers: &'a Slot<Vec<Slot<RawTrigger>>>,
    pub hooks: &'a Slot<Vec<Slot<RawHook>>>,
}

/// A checked status.
#[derive(Clone, Debug)]
pub struct Status {
    pub(crate) named: Named,
    /// What the log calls it as the cause of something. That of a hidden one gives nothing away.
    pub(crate) as_cause: Named,
    pub(crate) text: Option<Box<str>>,
    pub(crate) mark: Option<char>,
    /// For an item, the id of its emblem's sprite.
    pub(crate) art: Option<Arc<str>>,
    pub(crate) polarity: Polarity,
    pub(crate) decay: Option<Moment>,
    pub(crate) dealt_add: i64,
    pub(crate) block_add: i64,
    pub(crate) reflect: i64,
    pub(crate) dealt_mult: Thousandths,
    pub(crate) taken_mult: Thousandths,
    pub(crate) block_mult: Thousandths,
    pub(crate) keep_block: bool,
    pub(crate) tick: Option<(Moment, Effects)>,
    pub(crate) triggers: Box<[Trigger]>,
    pub(crate) hooks: Box<[Hook]>,
    pub(crate) kind: StatusKind,
    pub(crate) modifier: Option<Modifier>,
    /// What using an item does.
    pub(crate) on_use: Effects,
    /// How often a relic works in a game, if there is a limit.
    pub(crate) charges: Option<u32>,
    pub(crate) is_hidden: bool,
    pub(crate) is_signed: bool,
    pub(crate) presentation: Presentation,
    /// The bits of the events that it reacts to, and of the hooks that wait for it.
    pub(crate) wakes: u64,
    pub(crate) roles: Roles,
}

impl Status {
    /// Its id and name.
    pub fn named(&self) -> &Named {
        &self.named
    }

    /// Whether it helps its bearer.
    pub fn polarity(&self) -> Polarity {
        self.polarity
    }

    /// Whether it is a relic or an item, which the hero keeps, and which has no stacks.
    pub(crate) fn is_lasting(&self) -> bool {
        self.kind != StatusKind::Ordinary
    }

    /// Whether it changes a number of damage or block just by being there.
    pub(crate) fn changes_numbers(&self) -> bool {
        let factors = [self.dealt_mult, self.taken_mult, self.block_mult];
        [self.dealt_add, self.block_add, self.reflect] != [0; 3] || factors != [Thousandths::ONE; 3]
    }

    /// Every list of effects that it can run.
    pub(crate) fn lists(&self) -> impl Iterator<Item = &Effects> {
        let tick = self.tick.iter().map(|(_, effects)| effects);
        tick.chain(self.triggers.iter().map(|trigger| &trigger.effects))
            .chain(self.hooks.iter().map(|hook| &hook.effects))
            .chain([&self.on_use])
    }

    pub(crate) fn link_keepsake(
        kind: StatusKind,
        raw: &RawKeepsake<'_>,
        linker: &mut Linker<'_>,
    ) -> Self {
        let triggers = Trigger::link_all(raw.triggers, linker);
        let one = Thousandths::ONE;
        let named = Named::new(raw.id.text().unwrap_or_default(), raw.name.text());
        Self {
            as_cause: named.clone(),
            named,
            text: raw.text.text().map(Into::into),
            mark: None,
            art: None,
            polarity: Polarity::Buff,
            decay: None,
            dealt_add: 0,
            block_add: 0,
            reflect: 0,
            dealt_mult: one,
            taken_mult: one,
            block_mult: one,
            keep_block: false,
            tick: None,
            hooks: Hook::link_all(kind, raw.hooks, linker),
            kind,
            modifier: None,
            on_use: Effects::default(),
            charges: None,
            is_hidden: false,
            is_signed: false,
            presentation: Presentation::default(),
            roles: Roles::default(),
            wakes: event_bits(&triggers),
            triggers,
        }
    }

    /// For a relic that works only so many times in a game.
    pub(crate) fn limit_to(&mut self, charges: u32) {
        self.charges = Some(charges);
        for hook in &mut self.hooks {
            hook.has_consequences = true;
        }
    }

    pub(crate) fn link(raw: &RawStatus, linker: &mut Linker<'_>) -> Self {
        let dealt_mult = link_factor(&raw.dealt_mult, linker.faults);
        let taken_mult = link_factor(&raw.taken_mult, linker.faults);
        let block_mult = link_factor(&raw.block_mult, linker.faults);
        if let Some(text) = raw.text.text()
            && text.replace("{x}", "").contains('{')
        {
            linker.faults.warning(
                raw.text.at,
                "only {x} is replaced, by the stacks; other braces are shown as they are".into(),
            );
        }
        let keepsake = RawKeepsake {
            id: &raw.id,
            name: &raw.name,
            text: &raw.text,
            triggers: &raw.triggers,
            hooks: &raw.hooks,
        };
        let base = Self::link_keepsake(StatusKind::Ordinary, &keepsake, linker);
        let is_hidden = raw.hidden.or(false);
        let mut status = Self {
            as_cause: match is_hidden {
                true => Named::new("hidden", Some("Something")),
                false => base.named.clone(),
            },
            mark: link_mark(&raw.mark, linker.faults),
            polarity: raw.polarity.or(Polarity::Buff),
            decay: match raw.decay.or(Decay::Never) {
                Decay::TurnStart => Some(Moment::TurnStart),
                Decay::TurnEnd => Some(Moment::TurnEnd),
                Decay::Never => None,
            },
            dealt_add: saturate_signed(raw.dealt_add.or(0)),
            block_add: saturate_signed(raw.block_add.or(0)),
            reflect: saturate_signed(raw.reflect.at_least(0, linker.faults).unwrap_or(0)),
            dealt_mult,
            taken_mult,
            block_mult,
            keep_block: raw.keep_block.or(false),
            tick: raw.tick.get().map(|tick| {
                let moment = tick.on.or(Moment::TurnStart);
                (moment, Effects::link(&tick.effects, linker))
            }),
            is_hidden,
            is_signed: raw.signed.or(false),
            ..base
        };
        status.roles = Roles::of(&status);
        status
    }
}

impl Polarity {
    /// Below 0, a buff does harm and a debuff helps.
    pub(crate) fn at_stacks(self, stacks: i32) -> Self {
        match (self, stacks < 0) {
            (Self::Buff, false) | (Self::Debuff, true) => Self::Buff,
            _ => Self::Debuff,
        }
    }
}

fn link_mark(slot: &Slot<String>, faults: &mut Faults) -> Option<char> {
    let mark = slot.text()?.parse::<char>().ok();
    // A number follows it.
    let mark = mark.filter(|mark| !mark.is_numeric() && !mark.is_whitespace());
    if mark.is_none() {
        faults.error(slot.at, "a mark is one character, and not a digit");
    }
    mark
}

fn link_factor(slot: &Slot<Thousandths>, faults: &mut Faults) -> Thousandths {
    const MAX_FACTOR: Thousandths = Thousandths(100_000);
    let factor = slot.or(Thousandths::ONE);
    if !(0..=MAX_FACTOR.0).contains(&factor.0) {
        let message = format!("a factor is from 0 to 100, not {}", factor.as_f64());
        faults.error(slot.at, message);
    }
    factor
}

/// The filter bits of the events that these triggers answer.
fn event_bits(triggers: &[Trigger]) -> u64 {
    triggers
        .iter()
        .fold(0, |bits, trigger| bits | trigger.on.bit())
}
