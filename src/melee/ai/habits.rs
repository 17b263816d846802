//! What an AI likes to do: the attacks that it picks, and the answers that it gives.

use std::sync::Arc;

use crate::combat::defs::Linker;
use crate::data::{Faults, Slot, keywords, record};
use crate::melee::clip::{LONGEST_MS, steps};
use crate::melee::{Command, MoveSet};

const MOST_WEIGHT: i64 = 1000;
const LONGEST_ROUTINE: usize = 16;

keywords! {
    /// A way to attack.
    pub(crate) enum Ploy as "ploy" {
        Light = "light",
        String = "string",
        Heavy = "heavy",
        Held = "held",
        Feint = "feint",
        Breaker = "breaker",
    }
}

impl Ploy {
    /// The command that it begins with.
    pub fn command(self) -> Command {
        match self {
            Self::Light | Self::String | Self::Feint => Command::Attack,
            Self::Heavy => Command::Heavy,
            Self::Held => Command::Hold,
            Self::Breaker => Command::Breaker,
        }
    }

    pub fn is_among(self, moves: &MoveSet) -> bool {
        match self {
            Self::Light | Self::Heavy => true,
            Self::String => !moves.string.is_empty(),
            Self::Held => moves.hold.is_some(),
            Self::Feint => moves.feint.is_some(),
            Self::Breaker => moves.breaker.is_some(),
        }
    }
}

keywords! {
    /// What a fighter does about a swing.
    pub(super) enum Answer as "answer" {
        Ignore = "ignore",
        Block = "block",
        Parry = "parry",
        Dodge = "dodge",
    }
}

record! {
    /// How often a duel foe picks each way to attack. Those left out are never picked.
    pub(crate) struct RawPloys as "Ploys" {
        /// The light attack alone.
        optional light = "light": i64 where 0..=MOST_WEIGHT,
        /// The light attack, and its string for as long as it meets something.
        optional string = "string": i64 where 0..=MOST_WEIGHT,
        /// The heavy attack.
        optional heavy = "heavy": i64 where 0..=MOST_WEIGHT,
        /// The heavy attack, held.
        optional held = "held": i64 where 0..=MOST_WEIGHT,
        /// A light attack that is broken off, and then one that is not.
        optional feint = "feint": i64 where 0..=MOST_WEIGHT,
        /// The blow that must be dodged.
        optional breaker = "breaker": i64 where 0..=MOST_WEIGHT,
    }
}

record! {
    /// How often a duel foe gives each answer to a swing. Those left out are never given.
    pub(crate) struct RawAnswers as "Answers" {
        /// It carries on as if there were none.
        optional ignore = "ignore": i64 where 0..=MOST_WEIGHT,
        /// It raises its guard in good time.
        optional block = "block": i64 where 0..=MOST_WEIGHT,
        /// It tries to parry.
        optional parry = "parry": i64 where 0..=MOST_WEIGHT,
        /// It leaps back.
        optional dodge = "dodge": i64 where 0..=MOST_WEIGHT,
    }
}

record! {
    /// What a duel foe keeps doing. Whatever is left out is as at its level.
    pub(crate) struct RawHabits as "Habits" {
        /// Weights for its attacks. It leans to those that beat the guard which it keeps meeting.
        optional attacks = "attacks": Box<RawPloys>,
        /// In place of `attacks`: up to 16, which it makes in this order, over and over.
        optional routine = "routine": Vec<Slot<Ploy>>,
        /// Weights for its answers. To an attack that it expects, it gives the best of these.
        optional answers = "answers": Box<RawAnswers>,
        /// The mean time that it waits before an attack, in milliseconds.
        optional pause = "pause": i64 where 50..=LONGEST_MS,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Habits {
    /// Weights, indexed by [`Ploy`].
    pub(super) attacks: [u32; 6],
    pub(super) routine: Arc<[Ploy]>,
    /// Weights, indexed by [`Answer`].
    pub(super) answers: [u32; 4],
    /// It attacks a foe who is ready once in so many steps.
    pub(super) pause: u32,
}

fn weights<const N: usize>(slots: [&Slot<i64>; N], faults: &mut Faults) -> [u32; N] {
    slots.map(|slot| slot.within(0, MOST_WEIGHT, faults).unwrap_or(0) as u32)
}

impl Habits {
    /// These, with what a pack has changed for a foe who has `moves`, if they are sound.
    pub fn changed(
        mut self,
        raw: &RawHabits,
        moves: Option<&MoveSet>,
        linker: &mut Linker<'_>,
    ) -> Self {
        let lacks = |ploy: &Ploy| moves.is_some_and(|moves| !ploy.is_among(moves));
        let mut named = Vec::new();
        if let Some(it) = raw.attacks.get() {
            let slots = [
                &it.light,
                &it.string,
                &it.heavy,
                &it.held,
                &it.feint,
                &it.breaker,
            ];
            self.attacks = weights(slots, linker.faults);
            // The light attack stands in for one that the weapon lacks.
            for ploy in Ploy::ALL.iter().filter(|it| lacks(it)) {
                self.attacks[Ploy::Light as usize] +=
                    std::mem::take(&mut self.attacks[*ploy as usize]);
            }
            let given = Ploy::ALL
                .iter()
                .zip(slots)
                .filter(|(_, slot)| slot.or(0) > 0);
            named.extend(given.map(|(ploy, slot)| (ploy, slot.at)));
        }
        named.extend(raw.routine.items());
        for (ploy, at) in named {
            if lacks(ploy) {
                linker.misfit(at, format!("its weapon has no \"{ploy}\" attack"));
            }
        }
        if raw.routine.slots().len() > LONGEST_ROUTINE {
            let message = format!("a routine has at most {LONGEST_ROUTINE} attacks");
            linker.faults.error(raw.routine.at, message);
        }
        let or_light = |ploy: &Ploy| if lacks(ploy) { Ploy::Light } else { *ploy };
        self.routine = raw.routine.items().map(|(it, _)| or_light(it)).collect();
        if let Some(it) = raw.answers.get() {
            self.answers = weights([&it.ignore, &it.block, &it.parry, &it.dodge], linker.faults);
        }
        if let Some(pause) = raw.pause.within(50, LONGEST_MS, linker.faults) {
            self.pause = steps(pause);
        }
        self
    }

    pub(super) fn ever_gives(&self, answer: Answer) -> bool {
        self.answers[answer as usize] > 0
    }
}
