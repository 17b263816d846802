//! The AI: it sees what a player sees, some time after it happens, and gives a player's commands.

mod defence;
mod habits;
mod level;
mod memory;
mod offence;

use serde::{Deserialize, Serialize};

use self::defence::Defence;
use self::habits::Answer;
pub(crate) use self::habits::{Habits, Ploy, RawHabits};
pub use self::level::Level;
use self::level::Tuning;
use self::memory::Memory;
use super::{ARENA, BodyGeometry, Command, Direction, Fighter, Reach};
use crate::rng::{Seed, Stream, Streams};

const DECISIONS: Stream = Stream::new("duellist");

// These distances are in centimetres.
/// It attacks only from this far inside its own reach.
const ATTACK_MARGIN: i32 = 12;
/// It runs at a foe who is this far beyond its reach.
const CHARGE_MARGIN: i32 = 70;
/// It may back away from a foe who is this far inside its reach.
const CROWDED_MARGIN: i32 = 60;
/// It keeps this far from the fire.
const FIRE_MARGIN: i32 = 20;

/// What an AI remembers from step to step. Its fields are the save format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Mind {
    streams: Streams,
    /// Its answer to the swing that it has noticed, and how many steps before the blow it gives it.
    answer: Option<(Answer, u32)>,
    /// The attack that it is in the middle of.
    #[serde(default)]
    ploy: Option<Ploy>,
    /// How many attacks of its routine it has made.
    #[serde(default)]
    routine_place: usize,
    /// The steps until it has got over a trick.
    #[serde(default)]
    baited_for: u32,
    #[serde(default)]
    memory: Memory,
}

impl Mind {
    fn new(seed: Seed) -> Self {
        Self {
            streams: Streams::new(seed),
            answer: None,
            ploy: None,
            routine_place: 0,
            baited_for: 0,
            memory: Memory::default(),
        }
    }
}

/// A duellist's brain, with a random stream of its own.
///
/// ```
/// use forewarned::content::Content;
/// use forewarned::melee::{ARENA, Duel, Duellist, Fighter, FighterAi, Level, Posed};
/// use forewarned::rng::Seed;
///
/// let sword = Content::shipped().move_set("sword")?;
/// let own = Fighter::new(sword.clone());
/// let dummy = Fighter::new(sword);
/// let mut ai = FighterAi::new(Level::Hard, Seed(1), &Posed, &own, &dummy);
/// let mut duel = Duel::new([own, dummy], Posed, [-150, 150], None)?;
///
/// // A minute against a foe who does nothing.
/// for _ in 0..3600 {
///     let own = duel.fighter(Duellist::First);
///     let dummy = duel.fighter(Duellist::Second);
///     let command = ai.think(own, dummy, ARENA);
///     duel.step([command, None]);
/// }
/// assert_eq!(duel.fighter(Duellist::Second).health(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct FighterAi {
    level: Level,
    pub(super) habits: Habits,
    pub(super) own_reach: Reach,
    pub(super) foe_reach: Reach,
    pub(super) mind: Mind,
}

impl FighterAi {
    /// One for `own`, against `foe`. It measures the reach of both.
    pub fn new(
        level: Level,
        seed: Seed,
        geometry: &impl BodyGeometry,
        own: &Fighter,
        foe: &Fighter,
    ) -> Self {
        Self {
            level,
            habits: level.habits(),
            own_reach: Reach::measure(geometry, own, foe),
            foe_reach: Reach::measure(geometry, foe, own),
            mind: Mind::new(seed),
        }
    }

    /// Its level.
    pub(crate) fn level(&self) -> Level {
        self.level
    }

    /// The same AI with nothing in mind, and another seed.
    #[must_use]
    pub(crate) fn reseeded(&self, seed: Seed) -> Self {
        Self {
            mind: Mind::new(seed),
            ..self.clone()
        }
    }

    /// An AI for the other fighter.
    pub(crate) fn opposite(&self, level: Level, seed: Seed) -> Self {
        Self {
            level,
            habits: level.habits(),
            own_reach: self.foe_reach,
            foe_reach: self.own_reach,
            mind: Mind::new(seed),
        }
    }

    /// Its command for the next step. The floor is safe up to `safe` centimetres from the middle.
    pub fn think(&mut self, own: &Fighter, foe: &Fighter, safe: i32) -> Option<Command> {
        if own.health() == 0 || foe.health() == 0 {
            return None;
        }
        self.mind.memory.watch(own, foe);
        if self.mind.baited_for > 0 {
            self.mind.baited_for -= 1;
            self.mind.answer = None;
            return None;
        }
        let forward = own.towards(foe);
        if own.facing() != forward {
            return Some(Command::Face(forward));
        }
        if let Some(command) = self.go_on(own) {
            return Some(command);
        }
        match self.defend(own, foe) {
            Defence::Give(command) => Some(command),
            Defence::Wait => None,
            Defence::None if own.busy_for() > 0 => None,
            Defence::None => self
                .attack(own, foe)
                .or_else(|| self.footwork(own, foe, safe)),
        }
    }

    fn tuning(&self) -> Tuning {
        self.level.tuning()
    }

    /// A random draw that is true once in so many times.
    fn once_in(&mut self, times: u32) -> bool {
        self.mind.streams.below(DECISIONS, times) == 0
    }

    /// Whether the foe has been doing one thing for long enough to be seen at it.
    fn has_noticed(&self, foe: &Fighter) -> bool {
        foe.clock() >= self.tuning().reaction_time
    }

    fn footwork(&mut self, own: &Fighter, foe: &Fighter, safe: i32) -> Option<Command> {
        if own.is_striding() {
            return None;
        }
        let forward = own.towards(foe);
        let is_near_fire = own.position().abs() as i32 + FIRE_MARGIN > safe && safe < ARENA;
        if is_near_fire {
            return Some(Command::Move(way_to_middle(own, forward)));
        }
        let distance = own.distance_to(foe);
        let reach = self.wanted_reach();
        let is_tired = own.stamina() < own.moves().stamina / 4;
        let is_fresh = own.stamina() > own.moves().stamina * 2 / 3;
        let retreat = Command::Move(forward.opposite());
        let command = if is_tired {
            retreat
        } else if distance > reach + CHARGE_MARGIN && is_fresh {
            Command::Run(forward)
        } else if distance + ATTACK_MARGIN > reach {
            Command::Move(forward)
        } else if distance + CROWDED_MARGIN < reach && self.once_in(3) {
            retreat
        } else {
            return None;
        };
        self.once_in(10).then_some(command)
    }
}

/// From the very middle, it is backwards.
fn way_to_middle(own: &Fighter, forward: Direction) -> Direction {
    let is_ahead = own.position() * f64::from(forward.sign()) < 0.0;
    if is_ahead {
        forward
    } else {
        forward.opposite()
    }
}
