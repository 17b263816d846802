//! The AI: it sees what a player sees, some time after it happens, and gives a player's commands.

use serde::{Deserialize, Serialize};

use super::{ARENA, Attack, BodyGeometry, Command, Fighter, PARRY_STEPS, State, attack_reach};
use crate::data::keywords;
use crate::rng::{Seed, Stream, Streams};

const NERVES: Stream = Stream::new("duellist");

keywords! {
    /// How well a [`FighterAi`] fights.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Level as "level" {
        /// It notices a wind-up after 400 ms, and often does nothing about it.
        Easy = "easy",
        /// After 280 ms; it mostly blocks.
        #[default]
        Normal = "normal",
        /// After 200 ms; it often parries, and punishes every opening.
        Hard = "hard",
    }
}

struct Temper {
    /// In steps.
    reaction: u32,
    /// The weights of [`Answer::ALL`].
    answers: [u32; 4],
    /// By how many steps a parry or a dodge can be mistimed.
    slip: u32,
    /// It attacks a ready foe once in so many steps, and an open one once in so many.
    patience: [u32; 2],
    /// The stamina that it keeps for its guard.
    reserve: u32,
}

impl Level {
    const fn temper(self) -> Temper {
        match self {
            Self::Easy => Temper {
                reaction: 24,
                answers: [58, 32, 3, 7],
                slip: 8,
                patience: [70, 40],
                reserve: 0,
            },
            Self::Normal => Temper {
                reaction: 17,
                answers: [28, 38, 22, 12],
                slip: 6,
                patience: [45, 12],
                reserve: 15,
            },
            Self::Hard => Temper {
                reaction: 12,
                answers: [10, 28, 50, 12],
                slip: 4,
                patience: [35, 2],
                reserve: 25,
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Answer {
    Ignore,
    Block,
    Parry,
    Dodge,
}

impl Answer {
    const ALL: [Self; 4] = [Self::Ignore, Self::Block, Self::Parry, Self::Dodge];
}

/// What an AI has in mind. Its fields are the save format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Mind {
    streams: Streams,
    /// Its answer to the swing that it has noticed, and how many steps before the blow it gives it.
    answer: Option<(Answer, u32)>,
}

/// A duellist's brain, with a stream of its own.
#[derive(Clone, Debug)]
pub struct FighterAi {
    level: Level,
    /// Measured, in centimetres: its own two attacks, and its foe's.
    pub(super) reaches: [[i32; 2]; 2],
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
        let reaches = [(own, foe), (foe, own)].map(|(attacker, target)| {
            [Attack::Light, Attack::Heavy].map(|attack| {
                attack_reach(geometry, attacker.moves(), attack, target.moves()).unwrap_or(0)
            })
        });
        Self {
            level,
            reaches,
            mind: Mind {
                streams: Streams::new(seed),
                answer: None,
            },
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
            mind: Mind {
                streams: Streams::new(seed),
                answer: None,
            },
            ..*self
        }
    }

    /// An AI for the other fighter.
    pub(crate) fn opposite(&self, level: Level, seed: Seed) -> Self {
        Self {
            level,
            reaches: [self.reaches[1], self.reaches[0]],
            ..self.reseeded(seed)
        }
    }

    fn once_in(&mut self, steps: u32) -> bool {
        self.mind.streams.below(NERVES, steps) == 0
    }

    /// Its command for the next step. The floor is safe up to `safe` centimetres from the middle.
    pub fn think(&mut self, own: &Fighter, foe: &Fighter, safe: i32) -> Option<Command> {
        let temper = self.level.temper();
        let forward = own.towards(foe);
        let distance = (own.position() - foe.position()).abs() as i32;
        let has_noticed = foe.clock() >= temper.reaction;
        let coming = foe.threatens_in().filter(|_| has_noticed);
        // The foe has covered some of its lunge by now, so this errs on the safe side.
        let threatens = foe
            .attack()
            .is_some_and(|attack| distance <= self.reaches[1][attack as usize] + 10);
        match coming.filter(|_| threatens) {
            _ if own.health() == 0 || foe.health() == 0 => return None,
            _ if own.facing() != forward => return Some(Command::Face(forward)),
            None => self.mind.answer = None,
            Some(steps) => match self.answer(&temper) {
                (Answer::Ignore, _) => {}
                (_, lead) if steps > lead => return None,
                (Answer::Dodge, _) if own.stamina() >= own.moves().dodge_stamina => {
                    return Some(Command::Dodge);
                }
                _ => return (own.state() != State::Dodge).then_some(Command::Block),
            },
        }
        if own.busy_for() > 0 {
            return None;
        }

        let opening = if has_noticed && coming.is_none() {
            foe.busy_for()
        } else {
            0
        };
        let is_open =
            opening > 0 || (foe.state() == State::Stagger && own.clock() < temper.reaction);
        let can = |attack: Attack| {
            let reserve = if is_open {
                0
            } else {
                temper.reserve.min(own.moves().stamina / 4)
            };
            own.stamina() >= own.moves().swing(attack).stamina + reserve
                && distance + 12 <= self.reaches[0][attack as usize]
        };
        let light = can(Attack::Light);
        let heavy = can(Attack::Heavy);
        if (light || heavy) && self.once_in(temper.patience[usize::from(is_open)]) {
            let has_time = foe.busy_for() > own.moves().marks(Attack::Heavy).0;
            let goes_heavy = heavy
                && (has_time || (!is_open && self.once_in(if foe.is_guarding() { 2 } else { 4 })));
            return if goes_heavy {
                Some(Command::Heavy)
            } else {
                light.then_some(Command::Attack)
            };
        }
        self.footwork(own, distance, safe)
            .filter(|_| !own.is_striding())
            .map(|way| match way {
                Footwork::Charge => Command::Run(forward),
                Footwork::Advance => Command::Move(forward),
                Footwork::Retreat => Command::Move(forward.opposite()),
                Footwork::Inward => {
                    Command::Move(if own.position() * f64::from(forward.sign()) < 0.0 {
                        forward
                    } else {
                        forward.opposite()
                    })
                }
            })
    }

    /// Decided once for each swing.
    fn answer(&mut self, temper: &Temper) -> (Answer, u32) {
        let streams = &mut self.mind.streams;
        *self.mind.answer.get_or_insert_with(|| {
            let answer = Answer::ALL[streams
                .weighted(NERVES, temper.answers.into_iter())
                .unwrap_or(0)];
            let ideal = match answer {
                Answer::Parry => PARRY_STEPS / 3,
                Answer::Dodge => PARRY_STEPS,
                _ => 2 * PARRY_STEPS + temper.slip,
            };
            (
                answer,
                (ideal + streams.below(NERVES, 2 * temper.slip + 1)).saturating_sub(temper.slip),
            )
        })
    }

    fn footwork(&mut self, own: &Fighter, distance: i32, safe: i32) -> Option<Footwork> {
        let reach = self.reaches[0][0];
        let is_tired = own.stamina() < own.moves().stamina / 4;
        let way = match distance {
            _ if own.position().abs() as i32 + 20 > safe && safe < ARENA => {
                return Some(Footwork::Inward);
            }
            _ if is_tired => Footwork::Retreat,
            far if far > reach + 70 && own.stamina() > own.moves().stamina * 2 / 3 => {
                Footwork::Charge
            }
            far if far + 12 > reach => Footwork::Advance,
            near if near + 60 < reach && self.once_in(3) => Footwork::Retreat,
            _ => return None,
        };
        self.once_in(10).then_some(way)
    }
}

enum Footwork {
    Charge,
    Advance,
    Retreat,
    /// Away from the fire.
    Inward,
}
