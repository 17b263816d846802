//! Scripts for the first fighter of a duel.

use std::collections::VecDeque;
use std::fmt;

use crate::melee::{Attack, Bout, Command, Duellist, Fighter, State, Technique};
use crate::modes::DuelInput;

/// How late the reader sees everything: 250 ms.
const READERS_DELAY: usize = 15;
/// It parries, or dodges, so many steps before a blow.
const PARRY_LEAD: u32 = 5;
const DODGE_LEAD: u32 = 9;
/// In centimetres: it attacks only from so far inside its reach.
const MARGIN: i32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::bots) enum Script {
    OneKey(DuelInput),
    /// Stands still, parries without fail, and answers with the heavy attack.
    ParryAndPunish,
    /// Stands still, dodges everything, and answers with the light attack.
    DodgeAndPunish,
    /// Strikes from the end of its reach, and backs away.
    HitAndRun,
    /// Feints and then attacks, over and over.
    FeintAndStrike,
    /// The breaker and the held swing in turn, so that neither is expected.
    BigBlowsInTurn,
    /// Keeps its guard up, and attacks after each blow that it has blocked.
    Turtle,
    /// No exploit: it does what every cue says, a quarter of a second late.
    Reader,
}

impl fmt::Display for Script {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::OneKey(input) => return write!(out, "only {input}"),
            Self::ParryAndPunish => "parry and punish",
            Self::DodgeAndPunish => "dodge and punish",
            Self::HitAndRun => "hit and run",
            Self::FeintAndStrike => "feint and strike",
            Self::BigBlowsInTurn => "big blows in turn",
            Self::Turtle => "block and poke",
            Self::Reader => "reads every cue",
        })
    }
}

impl Script {
    pub fn all() -> Vec<Self> {
        // The keys that strike or defend.
        let keys = [
            DuelInput::Attack,
            DuelInput::Heavy,
            DuelInput::Hold,
            DuelInput::Breaker,
            DuelInput::Block,
            DuelInput::Dodge,
        ];
        let others = [
            Self::ParryAndPunish,
            Self::DodgeAndPunish,
            Self::HitAndRun,
            Self::FeintAndStrike,
            Self::BigBlowsInTurn,
            Self::Turtle,
            Self::Reader,
        ];
        keys.map(Self::OneKey).into_iter().chain(others).collect()
    }
}

/// What the screen shows of the foe.
#[derive(Clone, Copy, Default)]
struct Cue {
    /// The steps until its blow lands.
    blow: Option<u32>,
    is_breaker: bool,
    /// The steps for which it can't defend itself.
    open_for: u32,
}

impl Cue {
    fn of(bout: &Bout) -> Self {
        let foe = bout.duel().fighter(Duellist::Second);
        let is_threatening = foe.threatens_in().is_some();
        Self {
            blow: is_threatening
                .then(|| bout.lands_in(Duellist::Second))
                .flatten(),
            is_breaker: foe.technique() == Technique::Breaker,
            open_for: if is_threatening { 0 } else { foe.busy_for() },
        }
    }

    fn later_by(self, steps: u32) -> Self {
        Self {
            blow: self.blow.and_then(|due| due.checked_sub(steps)),
            open_for: self.open_for.saturating_sub(steps),
            ..self
        }
    }
}

/// A script, with what it remembers.
pub(in crate::bots) struct Player {
    script: Script,
    /// The oldest first.
    cues: VecDeque<Cue>,
    swings: u32,
}

impl Player {
    pub fn new(script: Script) -> Self {
        Self {
            script,
            cues: [Cue::default(); READERS_DELAY].into(),
            swings: 0,
        }
    }

    pub fn command(&mut self, bout: &Bout) -> Option<Command> {
        let own = bout.duel().fighter(Duellist::First);
        let foe = bout.duel().fighter(Duellist::Second);
        let forward = own.towards(foe);
        let is_in_reach = own.distance_to(foe) + MARGIN <= bout.reach(Duellist::First).light;
        let from_within_reach = |attack| match is_in_reach {
            _ if own.busy_for() > 0 => None,
            true => Some(attack),
            false => Some(Command::Move(forward)),
        };
        if own.state() == State::Attack && own.clock() == 1 {
            self.swings += 1;
        }
        match self.script {
            Script::OneKey(input) => input.command(),
            Script::ParryAndPunish if foe.state() == State::Stagger => {
                (own.attack().is_none()).then_some(Command::Heavy)
            }
            Script::ParryAndPunish => (Cue::of(bout).blow? <= PARRY_LEAD).then_some(Command::Block),
            Script::DodgeAndPunish => match Cue::of(bout) {
                Cue {
                    blow: Some(due), ..
                } => (due <= DODGE_LEAD).then_some(Command::Dodge),
                Cue { open_for, .. } => from_within_reach(Command::Attack).filter(|_| open_for > 0),
            },
            Script::HitAndRun if own.stamina() < own.moves().stamina / 2 => {
                Some(Command::Move(forward.opposite()))
            }
            Script::HitAndRun => from_within_reach(Command::Attack),
            Script::FeintAndStrike if self.swings % 2 == 1 && own.can_feint() => {
                (own.strikes_in()? <= PARRY_LEAD).then_some(Command::Feint)
            }
            Script::FeintAndStrike => from_within_reach(Command::Attack),
            Script::BigBlowsInTurn if self.swings % 2 == 1 => from_within_reach(Command::Hold),
            Script::BigBlowsInTurn => from_within_reach(Command::Breaker),
            Script::Turtle if own.state() == State::BlockImpact => Some(Command::Attack),
            Script::Turtle => {
                (own.busy_for() == 0 && Cue::of(bout).open_for == 0).then_some(Command::Block)
            }
            Script::Reader => {
                self.cues.push_back(Cue::of(bout));
                let seen = self.cues.pop_front()?.later_by(READERS_DELAY as u32);
                match (seen.blow, seen.is_breaker) {
                    (Some(due), true) => (due <= DODGE_LEAD).then_some(Command::Dodge),
                    (Some(due), false) => (due <= PARRY_LEAD).then_some(Command::Block),
                    (None, _) if is_in_reach => from_within_reach(punishment(seen, own)?),
                    (None, _) => (own.busy_for() == 0).then_some(Command::Move(forward)),
                }
            }
        }
    }
}

/// The strongest attack that will land while the foe is open.
fn punishment(seen: Cue, own: &Fighter) -> Option<Command> {
    let lands_in_time = |attack| seen.open_for > own.moves().swing(attack).wind_up() + PARRY_LEAD;
    if lands_in_time(Attack::Heavy) {
        Some(Command::Heavy)
    } else {
        lands_in_time(Attack::Light).then_some(Command::Attack)
    }
}
