//! The AI: it sees what a player sees, some time after it happens, and gives a player's commands.

mod level;

use serde::{Deserialize, Serialize};

pub use self::level::Level;
use self::level::{Answer, Tuning};
use super::{
    ARENA, Attack, BodyGeometry, Command, Direction, Fighter, PARRY_STEPS, State, attack_reach,
};
use crate::rng::{Seed, Stream, Streams};

const DECISIONS: Stream = Stream::new("duellist");

// These distances are in centimetres.
/// It defends against a swing from this far beyond the swing's reach.
const THREAT_MARGIN: i32 = 10;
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
}

impl Mind {
    fn new(seed: Seed) -> Self {
        Self {
            streams: Streams::new(seed),
            answer: None,
        }
    }
}

/// How far a fighter's two attacks reach against one foe, in centimetres.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reach {
    light: i32,
    heavy: i32,
}

impl Reach {
    fn measure(geometry: &impl BodyGeometry, attacker: &Fighter, target: &Fighter) -> Self {
        let reach =
            |attack| attack_reach(geometry, attacker.moves(), attack, target.moves()).unwrap_or(0);
        Self {
            light: reach(Attack::Light),
            heavy: reach(Attack::Heavy),
        }
    }

    pub fn of(self, attack: Attack) -> i32 {
        match attack {
            Attack::Light => self.light,
            Attack::Heavy => self.heavy,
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
            ..*self
        }
    }

    /// An AI for the other fighter.
    pub(crate) fn opposite(&self, level: Level, seed: Seed) -> Self {
        Self {
            level,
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
        let forward = own.towards(foe);
        if own.facing() != forward {
            return Some(Command::Face(forward));
        }

        if let Some(steps_to_blow) = self.noticed_threat(own, foe) {
            let (answer, lead) = self.answer();
            if answer != Answer::Ignore {
                if steps_to_blow > lead {
                    return None;
                }
                return defend(own, answer);
            }
        } else {
            self.mind.answer = None;
        }
        if own.busy_for() > 0 {
            return None;
        }

        let is_open = self.sees_opening(own, foe);
        let can_light = self.can_attack(own, foe, Attack::Light, is_open);
        let can_heavy = self.can_attack(own, foe, Attack::Heavy, is_open);
        if (can_light || can_heavy) && self.attacks_now(is_open) {
            if can_heavy && self.prefers_heavy(own, foe, is_open) {
                return Some(Command::Heavy);
            }
            return can_light.then_some(Command::Attack);
        }

        // Even in mid-stride its random draws are made: saved duels replay by them.
        let command = self.footwork(own, foe, safe);
        if own.is_striding() { None } else { command }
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

    /// The steps until the foe's blade is live, if it has noticed a swing that can reach it.
    fn noticed_threat(&self, own: &Fighter, foe: &Fighter) -> Option<u32> {
        let reach = self.foe_reach.of(foe.attack()?);
        // The foe has covered some of its lunge by now, so this errs on the safe side.
        if !self.has_noticed(foe) || distance(own, foe) > reach + THREAT_MARGIN {
            return None;
        }
        foe.threatens_in()
    }

    /// Its answer, and how many steps before the blow to give it. Decided once for each swing.
    fn answer(&mut self) -> (Answer, u32) {
        if let Some(decided) = self.mind.answer {
            return decided;
        }
        let tuning = self.tuning();
        let streams = &mut self.mind.streams;
        let drawn = streams.weighted(DECISIONS, tuning.answer_weights.into_iter());
        let answer = Answer::ALL[drawn.unwrap_or(0)];
        let error = tuning.timing_error;
        let ideal_lead = match answer {
            Answer::Parry => PARRY_STEPS / 3,
            Answer::Dodge => PARRY_STEPS,
            // Too early to be a parry, however it is mistimed.
            Answer::Block | Answer::Ignore => 2 * PARRY_STEPS + error,
        };
        let jitter = streams.below(DECISIONS, 2 * error + 1);
        let lead = (ideal_lead + jitter).saturating_sub(error);
        self.mind.answer = Some((answer, lead));
        (answer, lead)
    }

    /// Whether it knows that the foe can't defend itself just now.
    fn sees_opening(&self, own: &Fighter, foe: &Fighter) -> bool {
        let is_recovering = foe.threatens_in().is_none() && foe.busy_for() > 0;
        // It needs no time to notice a stagger that it has only just caused.
        let has_just_staggered_it =
            foe.state() == State::Stagger && own.clock() < self.tuning().reaction_time;
        (is_recovering && self.has_noticed(foe)) || has_just_staggered_it
    }

    /// Whether it is in range, and has the stamina. It spends its reserve only on an open foe.
    fn can_attack(&self, own: &Fighter, foe: &Fighter, attack: Attack, is_open: bool) -> bool {
        let reserve = if is_open {
            0
        } else {
            self.tuning().stamina_reserve.min(own.moves().stamina / 4)
        };
        let can_afford = own.stamina() >= own.moves().swing(attack).stamina + reserve;
        can_afford && distance(own, foe) + ATTACK_MARGIN <= self.own_reach.of(attack)
    }

    fn attacks_now(&mut self, is_open: bool) -> bool {
        if is_open {
            self.once_in(self.tuning().punish_interval)
        } else {
            self.once_in(self.tuning().attack_interval)
        }
    }

    fn prefers_heavy(&mut self, own: &Fighter, foe: &Fighter, is_open: bool) -> bool {
        if foe.busy_for() > own.moves().wind_up(Attack::Heavy) {
            true
        } else if is_open {
            // The opening would be over before a heavy blow landed.
            false
        } else if foe.is_guarding() {
            self.once_in(2)
        } else {
            self.once_in(4)
        }
    }

    fn footwork(&mut self, own: &Fighter, foe: &Fighter, safe: i32) -> Option<Command> {
        let forward = own.towards(foe);
        let is_near_fire = own.position().abs() as i32 + FIRE_MARGIN > safe && safe < ARENA;
        if is_near_fire {
            return Some(Command::Move(way_to_middle(own, forward)));
        }
        let distance = distance(own, foe);
        let reach = self.own_reach.light;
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

/// Between the two middles, in whole centimetres.
fn distance(own: &Fighter, foe: &Fighter) -> i32 {
    (own.position() - foe.position()).abs() as i32
}

/// A parry is a block that is given late. A dodge that it can't afford becomes a block too.
fn defend(own: &Fighter, answer: Answer) -> Option<Command> {
    if answer == Answer::Dodge && own.stamina() >= own.moves().dodge_stamina {
        Some(Command::Dodge)
    } else if own.state() == State::Dodge {
        None
    } else {
        Some(Command::Block)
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
