//! Gear as content writes it, and its checks.

use super::gear::GearDef;
use super::socket::{Fit, FittingRolls, MOST_SLOTS, Socket};
use super::{GEAR, GearFace, SIDES};
use crate::combat::Effects;
use crate::combat::defs::{KnownNumbers, Linker, RawEffects};
use crate::data::{Either, Faults, Id, Named, Slot, record};
use crate::kits::{CardType, Pool, Rarity};

record! {
    /// A slot that takes a range of pips.
    pub(crate) struct RawRange as "Pips" {
        /// Default: 1.
        optional at_least = "atLeast": i64 where 1..=SIDES.into(),
        /// Default: 6.
        optional at_most = "atMost": i64 where 1..=SIDES.into(),
    }
}

type RawSlots = Vec<Slot<Either<Fit, RawRange>>>;

record! {
    /// What upgrading gear replaces.
    pub(crate) struct RawGearUpgrade as "GearUpgrade" {
        /// The new slots.
        optional slots = "slots": RawSlots,
        /// The new bonus.
        optional bonus = "bonus": i64 where 0..=99,
        /// The new countdown.
        optional countdown = "countdown": i64 where 1..=99,
        /// The new number of uses.
        optional uses = "uses": i64 where 1..=9,
        /// The new text. Default: the old one, with the new numbers in its placeholders.
        optional text = "text": String,
        /// The new effects, in place of all the old.
        optional effects = "effects": RawEffects,
    }
}

record! {
    /// Something that a dice hero puts dice into. Its text is generated, unless it has its own.
    pub(crate) struct RawGear as "Gear" {
        /// How heroes and `--deck` name it.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// The id of the sprite that is its emblem. Default: that of its type.
        optional art = "art": Id,
        /// A `power` can be used once a fight.
        /// Otherwise it only decides the colour, and what triggers match.
        required kind = "type": CardType,
        /// Rewards offer common, uncommon and rare gear.
        required rarity = "rarity": Rarity,
        /// A hero with `pools` is offered it only if this is among them. Default: `shared`.
        optional pool = "pool": Id,
        /// One to three, all filled at once.
        /// `same` takes the pips of the slot before, and `next` one more.
        required slots = "slots": RawSlots,
        /// `x` is the sum of the pips, plus this. Default: 0.
        optional bonus = "bonus": i64 where 0..=99,
        /// Its effects wait until so many pips have gone in, from 1 to 99, over any number of
        /// turns. `x` is then the pips to spare, plus `bonus`. Default: they run at every use.
        optional countdown = "countdown": i64 where 1..=99,
        /// How often it can be used each turn, from 1 to 9. Default: 1.
        optional uses = "uses": i64 where 1..=9,
        /// What it does. It needs a target if one of these has the target `target`.
        required effects = "effects": RawEffects,
        /// Replaces the generated text. `{0}` is the live amount of effect 0; `{0.times}` and
        /// `{0.stacks}` likewise.
        optional text = "text": String,
        /// What changes when it is upgraded.
        optional upgrade = "upgrade": Box<RawGearUpgrade>,
    }
}

impl GearDef {
    pub fn link(raw: &RawGear, linker: &mut Linker<'_>) -> Self {
        let mut plain = GearFace {
            named: Named::new(raw.id.text().unwrap_or_default(), raw.name.text()),
            art: raw.art.text().map(Into::into),
            kind: raw.kind.or(CardType::Skill),
            rarity: raw.rarity.or(Rarity::Special),
            pool: Pool::link(&raw.pool),
            is_removed: linker.is_removed(GEAR, &raw.id),
            countdown: None,
            bonus: 0,
            uses: 1,
            effects: Effects::default(),
            needs_target: false,
            slots: Vec::new(),
            fitting: FittingRolls::default(),
            has_upgrade: raw.upgrade.given,
        };
        set_numbers(&mut plain, &raw.bonus, &raw.uses, linker.faults);
        set_countdown(&mut plain, &raw.countdown, linker.faults);
        set_effects(&mut plain, &raw.effects, linker);
        set_slots(&mut plain, &raw.slots, linker.faults);
        let known = known_numbers(&plain);
        plain.effects = plain.effects.with_text(&raw.text, known, linker.faults);
        let inherited = (&plain.effects, &raw.text);

        let mut upgraded = GearFace {
            named: Named::new(plain.named.id(), Some(&format!("{}+", plain.named))),
            has_upgrade: false,
            ..plain.clone()
        };
        if let Some(raw) = raw.upgrade.get() {
            set_numbers(&mut upgraded, &raw.bonus, &raw.uses, linker.faults);
            set_countdown(&mut upgraded, &raw.countdown, linker.faults);
            set_effects(&mut upgraded, &raw.effects, linker);
            set_slots(&mut upgraded, &raw.slots, linker.faults);
            let known = known_numbers(&upgraded);
            upgraded.effects =
                upgraded
                    .effects
                    .with_upgraded_text(&raw.text, inherited, known, linker.faults);
        }
        Self([plain, upgraded])
    }
}

/// The numbers of its other parts, which its text may write out.
fn known_numbers(face: &GearFace) -> KnownNumbers {
    let mut known = KnownNumbers::default();
    if face.bonus > 0 {
        known.add(face.bonus.into());
    }
    known
}

fn set_numbers(face: &mut GearFace, bonus: &Slot<i64>, uses: &Slot<i64>, faults: &mut Faults) {
    if let Some(bonus) = bonus.within(0, 99, faults) {
        face.bonus = bonus as u32;
    }
    if let Some(uses) = uses.within(1, 9, faults) {
        face.uses = uses as u8;
    }
}

fn set_countdown(face: &mut GearFace, raw: &Slot<i64>, faults: &mut Faults) {
    if let Some(pips) = raw.within(1, 99, faults) {
        face.countdown = Some(pips as u8);
    }
}

fn set_effects(face: &mut GearFace, raw: &Slot<RawEffects>, linker: &mut Linker<'_>) {
    if raw.given {
        face.effects = Effects::link(raw, linker);
        face.needs_target = face.effects.needs_target();
    }
}

fn set_slots(face: &mut GearFace, raw: &Slot<RawSlots>, faults: &mut Faults) {
    let Some(written) = raw.get() else { return };
    face.slots = raw
        .items()
        .take(MOST_SLOTS)
        .map(|(slot, _)| link_socket(slot, faults))
        .collect();
    face.fitting = FittingRolls::of(&face.slots);
    if !(1..=MOST_SLOTS).contains(&written.len()) {
        faults.error(raw.at, format!("gear has 1 to {MOST_SLOTS} slots"));
    } else if let Some(Socket::Word(Fit::Same | Fit::Next)) = face.slots.first() {
        faults.error(raw.at, "the first slot has none before it to match");
    } else if face.fitting.is_empty() {
        faults.error(raw.at, "no dice can fill these slots");
    }
}

fn link_socket(raw: &Either<Fit, RawRange>, faults: &mut Faults) -> Socket {
    match raw {
        Either::Left(fit) => Socket::Word(*fit),
        Either::Right(range) => {
            let least = range.at_least.within(1, SIDES.into(), faults);
            let most = range.at_most.within(1, SIDES.into(), faults);
            Socket::Between(
                least.map_or(1, |pips| pips as u8),
                most.map_or(SIDES, |pips| pips as u8),
            )
        }
    }
}
