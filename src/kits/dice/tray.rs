//! The gear that the hero owns and the dice on the table, and what happens to them as turns start
//! and end.

use std::fmt;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::effects::name;
use super::{GEAR, Gear, Gears};
use crate::combat::{FighterId, Kit, Payload, Rules, Scope, Side};
use crate::data::{Named, text};
use crate::kits::{CardType, SavedPiece};
use crate::rng::Stream;
use crate::turns::LoadError;

/// The most dice that the tray holds.
pub(crate) const MOST_DICE: usize = 8;
/// The most gear that a hero can own.
pub(crate) const MOST_GEAR: usize = 7;
const ROLLS: Stream = Stream::quiet("rolls");

/// Something that happened to the dice. It prints as its line in the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event")]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "the fields are named as on the wire, where they are documented"
)]
pub enum DiceEvent {
    /// Dice were rolled; `dealt` at a turn's start.
    #[serde(rename = "dice_rolled")]
    #[non_exhaustive]
    Rolled { pips: Vec<u8>, dealt: bool },
    /// A die was rolled again.
    #[serde(rename = "die_rerolled")]
    #[non_exhaustive]
    Rerolled { from: u8, to: u8 },
    /// An effect changed the dice, which now show these.
    #[serde(rename = "dice_changed")]
    #[non_exhaustive]
    Changed { pips: Vec<u8> },
    /// Dice were put into gear.
    #[serde(rename = "gear_used")]
    #[non_exhaustive]
    Used {
        gear: Named,
        r#type: CardType,
        pips: Vec<u8>,
        target: Option<FighterId>,
    },
}

impl fmt::Display for DiceEvent {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed =
            |pips: &[u8]| text::listed(&pips.iter().map(u8::to_string).collect::<Vec<_>>(), "and");
        match self {
            // The new dice are on the screen, and would only push the enemy's turn out of the log.
            Self::Rolled { dealt: true, .. } => Ok(()),
            Self::Rolled { pips, .. } => write!(out, "You roll {}.", listed(pips)),
            Self::Rerolled { from, to } => write!(out, "You reroll a {from}, and get a {to}."),
            Self::Changed { pips } => write!(out, "Your dice now show {}.", listed(pips)),
            Self::Used { gear, pips, .. } => write!(out, "You put {} into {gear}.", listed(pips)),
        }
    }
}

/// The gear that the hero owns, and in a fight, the dice.
#[derive(Clone, Debug, Default)]
pub struct Tray {
    owned: Vec<Gear>,
    per_turn: u8,
    pub(super) dice: SmallVec<[u8; MOST_DICE]>,
    /// Beside `owned`: how often each has been used this turn, or a power this fight.
    pub(super) used: [u8; MOST_GEAR],
}

/// A [`Tray`], ready to serialise.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedTray {
    owned: Vec<SavedPiece>,
    per_turn: u8,
    dice: Vec<u8>,
    used: [u8; MOST_GEAR],
}

impl Tray {
    /// This gear, and so many dice each turn. Gear past the seventh piece can't be used.
    pub fn new(owned: Vec<Gear>, per_turn: u8) -> Self {
        Self {
            owned,
            per_turn,
            ..Self::default()
        }
    }

    /// The gear, in the order that commands name it by.
    pub fn owned(&self) -> &[Gear] {
        &self.owned
    }

    /// For rewards and shops, between fights.
    pub fn owned_mut(&mut self) -> &mut Vec<Gear> {
        &mut self.owned
    }

    /// The pips of the dice that are left this turn.
    pub fn dice(&self) -> &[u8] {
        &self.dice
    }

    /// How often each piece of gear has been used this turn, or a power this fight.
    pub(crate) fn used(&self) -> &[u8] {
        &self.used[..self.owned.len().min(MOST_GEAR)]
    }

    /// How often the gear at this place can still be used.
    pub fn uses_left(&self, gears: &Gears, place: usize) -> u8 {
        self.owned
            .get(place)
            .zip(self.used.get(place))
            .map_or(0, |(gear, used)| {
                gears.face(*gear).uses.saturating_sub(*used)
            })
    }

    /// The state, with ids as strings.
    pub fn save(&self, gears: &Gears) -> SavedTray {
        let owned = self
            .owned
            .iter()
            .map(|gear| SavedPiece::new(*gear, &gears.face(*gear).named))
            .collect();
        SavedTray {
            owned,
            per_turn: self.per_turn,
            dice: self.dice.to_vec(),
            used: self.used,
        }
    }

    /// The gear in these rules; plain, if its upgrade is gone.
    pub(crate) fn find(saved: &SavedPiece, rules: &Rules<Self>) -> Result<Gear, LoadError> {
        let gear = Gear::plain(rules.definitions().catalog.find(GEAR, saved.id())?);
        Ok(rules
            .tables()
            .upgraded(gear)
            .filter(|_| matches!(saved, SavedPiece::Upgraded { .. }))
            .unwrap_or(gear))
    }

    /// # Errors
    /// If some gear is unknown, there is too much of it, or a die is no die.
    pub fn load(saved: &SavedTray, rules: &Rules<Self>) -> Result<Self, LoadError> {
        if saved.owned.len() > MOST_GEAR
            || saved.dice.len() > MOST_DICE
            || saved.dice.iter().any(|pips| !(1..=6).contains(pips))
        {
            return Err(format!(
                "a tray has at most {MOST_GEAR} pieces of gear, and {MOST_DICE} dice of 1 to 6"
            )
            .into());
        }
        let owned = saved
            .owned
            .iter()
            .map(|gear| Self::find(gear, rules))
            .collect::<Result<_, _>>()?;
        Ok(Self {
            owned,
            per_turn: saved.per_turn,
            dice: saved.dice.as_slice().into(),
            used: saved.used,
        })
    }
}

impl Kit for Tray {
    type Tables = Gears;
    type Event = DiceEvent;

    fn side_started(scope: &mut Scope<'_, Self>, side: Side) {
        if side == Side::Enemy {
            return;
        }
        let gears = scope.tables();
        let tray = scope.kit();
        let renewed = tray
            .owned
            .iter()
            .zip(&mut tray.used)
            .filter(|(gear, _)| gears.face(**gear).kind != CardType::Power);
        renewed.for_each(|(_, used)| *used = 0);
        let mut count = i64::from(tray.per_turn);
        if scope.scene().is_watched(name::ROLL_HOOK) {
            let payload = Payload::new()
                .with(name::OWNER, FighterId::HERO)
                .with(name::AMOUNT, count);
            let payload = scope.scene().fire(name::ROLL_HOOK, payload);
            count = payload
                .number(name::AMOUNT)
                .filter(|_| !payload.is_cancelled())
                .unwrap_or(0);
        }
        roll(scope, count.clamp(0, MOST_DICE as i64) as usize, true);
    }

    fn side_ended(scope: &mut Scope<'_, Self>, side: Side) {
        if side == Side::Player {
            scope.kit().dice.clear();
        }
    }

    fn fight_ended(&mut self) {
        (self.dice, self.used) = Default::default();
    }
}

pub(super) fn throw(scope: &mut Scope<'_, Tray>) -> u8 {
    scope.kit_and_streams().1.below(ROLLS, 6) as u8 + 1
}

/// Adds dice, as many as fit. A turn's own come highest first.
pub(super) fn roll(scope: &mut Scope<'_, Tray>, count: usize, dealt: bool) {
    let held = scope.kit().dice.len();
    for _ in 0..count.min(MOST_DICE - held) {
        let pips = throw(scope);
        scope.kit().dice.push(pips);
    }
    scope.kit().dice[held..].sort_unstable_by(|a, b| b.cmp(a));
    if scope.kit().dice.len() > held {
        scope.report_on(|tray| DiceEvent::Rolled {
            pips: tray.dice[held..].to_vec(),
            dealt,
        });
    }
}
