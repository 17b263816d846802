//! What gear is: its slots and their conditions, its raw form, and the table of it all.

use crate::combat::Effects;
use crate::combat::defs::{Linker, RawEffects};
use crate::data::{Collection, Either, Id, Named, Slot, keywords, record};
use crate::kits::{CardType, Piece, Rarity};

pub(crate) const GEAR: Collection = Collection {
    key: "gear",
    noun: "piece of gear",
};
const MOST_SLOTS: usize = 3;

/// One piece of gear, plain or upgraded, in the [`Gears`] that gave it.
pub type Gear = Piece;

keywords! {
    pub(crate) enum Fit as "slot" {
        Any = "any",
        Odd = "odd",
        Even = "even",
        Same = "same",
        Next = "next",
    }
}

record! {
    /// A slot that takes a range of pips.
    pub(crate) struct RawRange as "Pips" {
        /// Default: 1.
        optional at_least = "atLeast": i64,
        /// Default: 6.
        optional at_most = "atMost": i64,
    }
}

type RawSlots = Vec<Slot<Either<Fit, RawRange>>>;

record! {
    /// What upgrading gear replaces.
    pub(crate) struct RawRefit as "GearUpgrade" {
        /// The new slots.
        optional slots = "slots": RawSlots,
        /// The new bonus.
        optional bonus = "bonus": i64,
        /// The new number of uses.
        optional uses = "uses": i64,
        /// The new effects, in place of all the old.
        optional effects = "effects": RawEffects,
    }
}

record! {
    /// Something that a dice hero puts dice into. Its text is generated from its effects.
    pub(crate) struct RawGear as "Gear" {
        /// How heroes and `--deck` name it.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// A `power` can be used once a fight.
        /// Otherwise it only decides the colour, and what triggers match.
        required kind = "type": CardType,
        /// Rewards offer common, uncommon and rare gear.
        required rarity = "rarity": Rarity,
        /// One to three, all filled at once.
        /// `same` takes the pips of the slot before, and `next` one more.
        required slots = "slots": RawSlots,
        /// `x` is the sum of the pips, plus this. Default: 0.
        optional bonus = "bonus": i64,
        /// How often it can be used each turn, from 1 to 9. Default: 1.
        optional uses = "uses": i64,
        /// What it does. It needs a target if one of these has the target `target`.
        required effects = "effects": RawEffects,
        /// What changes when it is upgraded.
        optional upgrade = "upgrade": Box<RawRefit>,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Socket {
    Word(Fit),
    Between(u8, u8),
}

impl Socket {
    fn takes(self, pips: u8, before: u8) -> bool {
        match self {
            Self::Word(Fit::Any) => true,
            Self::Word(Fit::Odd) => pips % 2 == 1,
            Self::Word(Fit::Even) => pips.is_multiple_of(2),
            Self::Word(Fit::Same) => pips == before,
            Self::Word(Fit::Next) => pips == before + 1,
            Self::Between(least, most) => (least..=most).contains(&pips),
        }
    }

    fn label(self) -> String {
        match self {
            Self::Word(fit) => fit.to_string(),
            Self::Between(least, most) if least == most => least.to_string(),
            Self::Between(least, most) => format!("{least}-{most}"),
        }
    }
}

/// Gear as it is printed, plain or upgraded.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GearFace {
    /// Its id, and its name, which ends in `+` if it is upgraded.
    pub named: Named,
    /// Its type.
    pub kind: CardType,
    /// Its rarity.
    pub rarity: Rarity,
    /// What is added to the pips to make `x`.
    pub bonus: u32,
    /// How often it can be used each turn, or a power each fight.
    pub uses: u8,
    /// What it does.
    pub effects: Effects,
    /// Whether a player must pick an enemy for it.
    pub needs_target: bool,
    slots: Vec<Socket>,
    upgrades: bool,
}

impl GearFace {
    /// How many dice it takes.
    pub fn size(&self) -> usize {
        self.slots.len()
    }

    /// Whether these pips fill its slots, in some order.
    pub fn takes(&self, pips: &[u8]) -> bool {
        fn fill(slots: &[Socket], pips: &[u8], taken: u8, before: u8) -> bool {
            let Some((slot, rest)) = slots.split_first() else {
                return true;
            };
            let mut free = (0..pips.len()).filter(|place| taken >> place & 1 == 0);
            free.any(|place| {
                slot.takes(pips[place], before) && fill(rest, pips, taken | 1 << place, pips[place])
            })
        }
        pips.len() == self.size() && fill(&self.slots, pips, 0, 0)
    }

    /// What it takes, in a word or two: `odd`, `1-3`, `pair`.
    pub(crate) fn needs(&self) -> String {
        use Fit::{Any, Next, Same};
        match self.slots.as_slice() {
            [Socket::Word(Any), Socket::Word(Same)] => "pair".into(),
            [Socket::Word(Any), Socket::Word(Same), Socket::Word(Same)] => "triple".into(),
            [Socket::Word(Any), rest @ ..]
                if !rest.is_empty() && rest.iter().all(|slot| *slot == Socket::Word(Next)) =>
            {
                format!("run of {}", self.size())
            }
            slots => slots
                .iter()
                .map(|slot| slot.label())
                .collect::<Vec<_>>()
                .join(","),
        }
    }

    fn refit(
        mut self,
        slots: &Slot<RawSlots>,
        numbers: [&Slot<i64>; 2],
        effects: &Slot<RawEffects>,
        linker: &mut Linker<'_>,
    ) -> Self {
        self.bonus = numbers[0]
            .within(0, 99, linker.faults)
            .map_or(self.bonus, |bonus| bonus as u32);
        self.uses = numbers[1]
            .within(1, 9, linker.faults)
            .map_or(self.uses, |uses| uses as u8);
        if effects.given {
            self.effects = Effects::link(effects, linker);
            self.needs_target = self.effects.needs_target();
        }
        let Some(written) = slots.get() else {
            return self;
        };
        let socket = |(raw, _): (&Either<Fit, RawRange>, _)| match raw {
            Either::Left(fit) => Socket::Word(*fit),
            Either::Right(range) => {
                let [least, most] = [&range.at_least, &range.at_most]
                    .map(|bound| bound.within(1, 6, linker.faults));
                Socket::Between(least.unwrap_or(1) as u8, most.unwrap_or(6) as u8)
            }
        };
        self.slots = slots.items().take(MOST_SLOTS).map(socket).collect();
        let rolls = (0..6_u32.pow(self.size() as u32))
            .map(|roll| [roll, roll / 6, roll / 36].map(|pips| pips as u8 % 6 + 1));
        if !(1..=MOST_SLOTS).contains(&written.len()) {
            linker
                .faults
                .error(slots.at, format!("gear has 1 to {MOST_SLOTS} slots"));
        } else if matches!(
            self.slots.first(),
            Some(Socket::Word(Fit::Same | Fit::Next))
        ) {
            linker
                .faults
                .error(slots.at, "the first slot has none before it to match");
        } else if !rolls
            .into_iter()
            .any(|pips| self.takes(&pips[..self.size()]))
        {
            linker
                .faults
                .error(slots.at, "no dice can fill these slots");
        }
        self
    }
}

/// Both faces of checked gear. Without an upgrade, the second is never seen.
#[derive(Clone, Debug)]
pub(crate) struct GearDef([GearFace; 2]);

impl GearDef {
    pub fn link(raw: &RawGear, linker: &mut Linker<'_>) -> Self {
        let blank = GearFace {
            named: Named::new(raw.id.text().unwrap_or_default(), raw.name.text()),
            kind: raw.kind.or(CardType::Skill),
            rarity: raw.rarity.or(Rarity::Special),
            bonus: 0,
            uses: 1,
            effects: Effects::default(),
            needs_target: false,
            slots: Vec::new(),
            upgrades: raw.upgrade.given,
        };
        let plain = blank.refit(&raw.slots, [&raw.bonus, &raw.uses], &raw.effects, linker);
        let named = Named::new(plain.named.id(), Some(&format!("{}+", plain.named)));
        let mut upgraded = GearFace {
            named,
            upgrades: false,
            ..plain.clone()
        };
        if let Some(raw) = raw.upgrade.get() {
            upgraded = upgraded.refit(&raw.slots, [&raw.bonus, &raw.uses], &raw.effects, linker);
        }
        Self([plain, upgraded])
    }
}

/// All the gear of some content: the kit's tables.
#[derive(Clone, Debug, Default)]
pub struct Gears(Box<[GearFace]>);

impl Gears {
    pub(crate) fn new(defs: Vec<GearDef>) -> Self {
        Self(defs.into_iter().flat_map(|def| def.0).collect())
    }

    /// # Panics
    /// It may, if the gear is from other tables.
    pub fn face(&self, gear: Gear) -> &GearFace {
        &self.0[gear.place()]
    }

    /// The upgraded gear, if this can be upgraded.
    pub fn upgraded(&self, gear: Gear) -> Option<Gear> {
        self.face(gear).upgrades.then_some(gear.upgraded())
    }

    /// All of it, plain.
    pub fn all(&self) -> impl Iterator<Item = Gear> + use<> {
        (0..self.0.len() / 2).map(Gear::plain)
    }
}
