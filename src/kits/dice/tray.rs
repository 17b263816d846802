//! The gear that the hero owns, and the dice on the table.

use smallvec::SmallVec;

use super::{DiceSet, Gear, GearFace, Gears, MOST_DICE};

/// The most gear that a hero can own.
pub(crate) const MOST_GEAR: usize = 7;

/// The gear that the hero owns, and in a fight, the dice.
///
/// ```
/// use forewarned::combat::{Combat, Start};
/// use forewarned::content::Content;
/// use forewarned::kits::dice::{DiceFight, Tray};
/// use forewarned::rng::Seed;
///
/// let rules = Content::shipped().dice_rules().clone();
/// let gear = rules.tables().all().take(3).collect();
/// let mut combat = Combat::new(rules, Tray::new(gear, 4), Seed(1));
/// combat.start(&Start::new(["brute"]))?;
/// assert_eq!(combat.kit().dice().len(), 4);
///
/// let energy = combat.energy();
/// combat.reroll(0)?;
/// assert_eq!(combat.energy(), energy - 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tray {
    pub(super) owned: Vec<Gear>,
    pub(super) per_turn: u8,
    pub(super) dice: SmallVec<[u8; MOST_DICE]>,
    /// Indexed like `owned`: how often each has been used this turn, or a power this fight.
    pub(super) used: [u8; MOST_GEAR],
    /// Indexed like `owned`: the pips that have gone into each one's countdown.
    pub(super) counted: [u8; MOST_GEAR],
    /// In place of the next turn's roll.
    pub(super) arranged: Option<SmallVec<[u8; MOST_DICE]>>,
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

    /// Makes these the dice of the next turn.
    pub(crate) fn arrange(&mut self, pips: &[u8]) {
        self.arranged = Some(pips.into());
    }

    /// The pips of the dice that are left this turn.
    pub fn dice(&self) -> &[u8] {
        &self.dice
    }

    /// How often each piece of gear has been used this turn, or a power this fight.
    pub(crate) fn used(&self) -> &[u8] {
        &self.used[..self.owned.len().min(MOST_GEAR)]
    }

    /// The pips that have gone into each piece of gear's countdown.
    pub(crate) fn counted(&self) -> &[u8] {
        &self.counted
    }

    /// The pips that the gear at this place still needs, if it counts down.
    pub(crate) fn to_go(&self, gears: &Gears, place: usize) -> Option<u8> {
        let countdown = gears.face(*self.owned.get(place)?).countdown?;
        Some(countdown.saturating_sub(*self.counted.get(place)?))
    }

    /// The `x` that these dice give the gear's effects; `None` if they only bring it nearer.
    pub(crate) fn x_of(&self, gears: &Gears, place: usize, dice: DiceSet) -> Option<u32> {
        let to_go = self.to_go(gears, place).unwrap_or(0);
        let to_spare = self.sum_of(dice).checked_sub(to_go.into())?;
        Some(to_spare + gears.face(self.owned[place]).bonus)
    }

    /// Dice that only bring a countdown nearer are aimed at nobody.
    pub(crate) fn needs_target(&self, gears: &Gears, place: usize, dice: DiceSet) -> bool {
        gears.face(self.owned[place]).needs_target && self.x_of(gears, place, dice).is_some()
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

    pub(super) fn holds(&self, dice: DiceSet) -> bool {
        let last = dice.places().next_back();
        last.is_none_or(|place| place < self.dice.len())
    }

    /// What dice that are in the tray show.
    pub(crate) fn pips_of(&self, dice: DiceSet) -> impl Iterator<Item = u8> {
        dice.places().map(|place| self.dice[place])
    }

    /// Whether dice that are in the tray fill the gear's slots.
    pub(crate) fn fills(&self, face: &GearFace, dice: DiceSet) -> bool {
        face.fitting.contains(self.pips_of(dice))
    }

    /// The sum of dice that are in the tray.
    pub(crate) fn sum_of(&self, dice: DiceSet) -> u32 {
        self.pips_of(dice).map(u32::from).sum()
    }
}
