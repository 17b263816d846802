//! Two fighters, a step at a time: they obey, move without overlapping, and then their blades are
//! swept.

use std::sync::Arc;

use serde::Serialize;

use super::fighter::Condition;
use super::{
    ARENA, Attack, BodyGeometry, Command, Direction, Fighter, MoveSet, Point, Posed, State,
};
use crate::data::keywords;
use crate::turns::LoadError;

keywords! {
    /// One of a duel's two fighters.
    pub enum Duellist as "duellist" {
        /// In a game, the player.
        First = "first",
        /// In a game, the AI.
        Second = "second",
    }
}

impl Duellist {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// Its foe.
    #[must_use]
    pub const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// Something that happened in a step. `at` is where the blade met the body, in whole centimetres.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "the fields are named as on the wire, where they are documented"
)]
pub enum DuelEvent {
    /// A blow landed.
    #[non_exhaustive]
    Hit {
        attacker: Duellist,
        attack: Attack,
        damage: u32,
        at: [i32; 2],
    },
    /// A blow met the guard; `broken` if that took the last of its stamina.
    #[non_exhaustive]
    Blocked {
        attacker: Duellist,
        attack: Attack,
        broken: bool,
        at: [i32; 2],
    },
    /// A blow met a guard that had just been raised, and its attacker staggers.
    #[non_exhaustive]
    Parried {
        attacker: Duellist,
        attack: Attack,
        at: [i32; 2],
    },
    /// A blow met a dodge in its safe steps.
    #[non_exhaustive]
    Dodged {
        attacker: Duellist,
        attack: Attack,
        at: [i32; 2],
    },
    /// The round ended. If both fell, it has no winner.
    #[non_exhaustive]
    Over { winner: Option<Duellist> },
    /// The next round began.
    #[non_exhaustive]
    Restart,
}

impl DuelEvent {
    /// For a blow, whose it was and where it met the body.
    pub(crate) fn blow(&self) -> Option<(Duellist, [i32; 2])> {
        match *self {
            Self::Hit { attacker, at, .. }
            | Self::Blocked { attacker, at, .. }
            | Self::Parried { attacker, at, .. }
            | Self::Dodged { attacker, at, .. } => Some((attacker, at)),
            Self::Over { .. } | Self::Restart => None,
        }
    }
}

/// A fight between two bodies, round after round.
#[derive(Clone, Debug)]
pub struct Duel<G: BodyGeometry = Posed> {
    fighters: [Fighter; 2],
    geometry: G,
    starts: [i32; 2],
    restart_after: Option<u32>,
    /// The steps since the round ended.
    pub(super) over_for: Option<u32>,
    events: Vec<DuelEvent>,
}

impl<G: BodyGeometry> Duel<G> {
    /// The fighters face each other at their `starts`.
    /// With `restart_after`, a new round begins by itself so many steps after one has ended.
    ///
    /// # Errors
    /// If the bodies would overlap there, or be outside the arena.
    pub fn new(
        fighters: [Fighter; 2],
        geometry: G,
        starts: [i32; 2],
        restart_after: Option<u32>,
    ) -> Result<Self, LoadError> {
        let starts = starts.map(|start| start.clamp(-ARENA, ARENA));
        let mut duel = Self {
            fighters,
            geometry,
            starts,
            restart_after,
            over_for: None,
            events: Vec::new(),
        };
        duel.take_places();
        duel.check_places().map(|()| duel)
    }

    /// One of the two.
    pub fn fighter(&self, who: Duellist) -> &Fighter {
        &self.fighters[who as usize]
    }

    /// What gives the fighters their shapes.
    pub fn geometry(&self) -> &G {
        &self.geometry
    }

    /// Whether the round has ended.
    pub fn is_over(&self) -> bool {
        self.over_for.is_some()
    }

    /// In millimetres.
    fn girths(&self) -> i32 {
        self.fighters
            .iter()
            .map(|fighter| fighter.moves().body().girth * 10)
            .sum()
    }

    /// By how many millimetres the two bodies' girths overlap. The rules keep it 0.
    pub fn bodies_overlap(&self) -> u32 {
        self.girths().unsigned_abs().saturating_sub(
            self.fighters[0]
                .now
                .millimetres
                .abs_diff(self.fighters[1].now.millimetres),
        )
    }

    /// The events since they were last taken.
    pub fn take_events(&mut self) -> impl Iterator<Item = DuelEvent> {
        self.events.drain(..)
    }

    /// Harm from outside, which no guard stops. If it ends the round, the next step says so.
    pub fn scorch(&mut self, who: Duellist, damage: u32) {
        if !self.is_over() {
            self.fighters[who as usize].suffer(damage, None);
        }
    }

    /// Begins the next round.
    pub fn restart(&mut self) {
        self.take_places();
        self.over_for = None;
        self.events.push(DuelEvent::Restart);
    }

    /// Takes each fighter's command, poses both bodies, and then sweeps both blades.
    pub fn step(&mut self, commands: [Option<Command>; 2]) {
        let is_over = self.is_over();
        for (fighter, command) in self.fighters.iter_mut().zip(commands) {
            fighter.listen(command.filter(|_| !is_over));
        }
        let before = self.fighters.each_ref().map(|fighter| fighter.now);
        self.advance();
        if let Some(steps) = &mut self.over_for {
            *steps = steps.saturating_add(1);
            if self.restart_after.is_some_and(|pause| *steps >= pause) {
                self.restart();
            }
            return;
        }
        // Both are found before either is decided, so that blows in the same step both count.
        let contacts = Duellist::BOTH.map(|who| self.contact(who, before[who as usize]));
        let decided =
            Duellist::BOTH.map(|who| contacts[who as usize].map(|at| self.decide(who, at)));
        decided
            .into_iter()
            .flatten()
            .for_each(|event| self.carry_out(event));

        let mut standing = Duellist::BOTH
            .into_iter()
            .filter(|who| self.fighter(*who).health() > 0);
        if let (winner, None) = (standing.next(), standing.next()) {
            self.over_for = Some(0);
            self.events.push(DuelEvent::Over { winner });
        }
    }

    fn take_places(&mut self) {
        let facing = if self.starts[0] <= self.starts[1] {
            Direction::Right
        } else {
            Direction::Left
        };
        self.fighters[0].reset(self.starts[0], facing);
        self.fighters[1].reset(self.starts[1], facing.opposite());
    }

    fn check_places(&self) -> Result<(), LoadError> {
        let is_outside = |fighter: &Fighter| {
            fighter.now.millimetres.unsigned_abs() > wall(fighter).unsigned_abs()
        };
        if self.fighters.iter().any(is_outside) || self.bodies_overlap() > 0 {
            return Err("the two bodies overlap, or one is outside the arena".into());
        }
        Ok(())
    }

    /// Where the bodies would overlap, each gives back its share of the ground that it took.
    fn advance(&mut self) {
        let inward = self.fighters[0].towards(&self.fighters[1]).sign();
        let girths = self.girths();
        let taken = [(0, inward), (1, -inward)].map(|(who, inward)| {
            let fighter = &mut self.fighters[who];
            let from = fighter.now.millimetres;
            fighter.now.millimetres =
                (from + fighter.advance()).clamp(-wall(fighter), wall(fighter));
            ((fighter.now.millimetres - from) * inward).max(0)
        });
        let overlap =
            girths - (self.fighters[1].now.millimetres - self.fighters[0].now.millimetres) * inward;
        if let (1.., total @ 1..) = (overlap, taken[0] + taken[1]) {
            for (who, inward) in [(0, inward), (1, -inward)] {
                self.fighters[who].now.millimetres -=
                    inward * ((overlap * taken[who] + total - 1) / total);
            }
        }
    }

    fn contact(&self, who: Duellist, before: Condition) -> Option<Point> {
        let attacker = self.fighter(who);
        let target = self.fighter(who.other());
        if !attacker.is_striking() || target.health() == 0 {
            return None;
        }
        let mut earlier = attacker.clone();
        earlier.now = before;
        self.geometry.shapes(attacker).contact(
            &self.geometry.shapes(&earlier),
            &self.geometry.shapes(target),
        )
    }

    fn decide(&self, attacker: Duellist, at: Point) -> DuelEvent {
        let striker = self.fighter(attacker);
        let target = self.fighter(attacker.other());
        let at = [at.x as i32, at.y as i32];
        let attack = striker.attack().unwrap_or(Attack::Light);
        let faces_it = target.facing() == target.towards(striker);
        if target.is_safe() {
            DuelEvent::Dodged {
                attacker,
                attack,
                at,
            }
        } else if faces_it && target.would_parry() {
            DuelEvent::Parried {
                attacker,
                attack,
                at,
            }
        } else if faces_it && target.is_guarding() {
            DuelEvent::Blocked {
                attacker,
                attack,
                broken: false,
                at,
            }
        } else {
            DuelEvent::Hit {
                attacker,
                attack,
                damage: striker.moves().swing(attack).damage,
                at,
            }
        }
    }

    fn carry_out(&mut self, mut event: DuelEvent) {
        let Some((attacker, _)) = event.blow() else {
            return;
        };
        let Ok([striker, target]) = self
            .fighters
            .get_disjoint_mut([attacker as usize, attacker.other() as usize])
        else {
            return;
        };
        striker.now.spent = true;
        match &mut event {
            DuelEvent::Hit { attack, damage, .. } => target.suffer(*damage, Some(*attack)),
            DuelEvent::Blocked { attack, broken, .. } => {
                *broken = target.absorb(striker.moves().swing(*attack).shock)
            }
            DuelEvent::Parried { .. } => {
                target.parry();
                striker.enter(State::Stagger);
            }
            _ => {}
        }
        self.events.push(event);
    }

    pub(super) fn conditions(&self) -> [Condition; 2] {
        self.fighters.each_ref().map(|fighter| fighter.now)
    }

    pub(super) fn restore(
        &mut self,
        conditions: [Condition; 2],
        over_for: Option<u32>,
    ) -> Result<(), LoadError> {
        self.fighters
            .iter_mut()
            .zip(conditions)
            .try_for_each(|(fighter, saved)| fighter.restore(saved))?;
        self.over_for = over_for;
        self.check_places()
    }
}

/// How far from the middle a fighter can stand, in millimetres.
fn wall(fighter: &Fighter) -> i32 {
    (ARENA - fighter.moves().body().girth) * 10
}

/// The greatest distance between two fighters' middles, in centimetres, from which an attack lands
/// on a `target` who stands still. It is found by swinging. `None` if it lands from nowhere.
pub fn attack_reach(
    geometry: &impl BodyGeometry,
    moves: &Arc<MoveSet>,
    attack: Attack,
    target: &Arc<MoveSet>,
) -> Option<i32> {
    const STRIDE: usize = 16;
    let back = moves.body().girth - ARENA;
    let lands = |distance: &i32| {
        let fighters = [moves, target].map(|moves| Fighter::new(moves.clone()));
        let Ok(mut duel) = Duel::new(fighters, geometry, [back, back + distance], None) else {
            return false;
        };
        duel.step([
            Some(if attack == Attack::Heavy {
                Command::Heavy
            } else {
                Command::Attack
            }),
            None,
        ]);
        (0..moves.marks(attack).1).for_each(|_| duel.step([None, None]));
        !duel.events.is_empty()
    };
    let nearest = moves.body().girth + target.body().girth;
    let roughly = (nearest..2 * ARENA).step_by(STRIDE).rev().find(lands)?;
    (roughly..roughly + STRIDE as i32).rev().find(lands)
}
