//! Two fighters, a step at a time: they obey, move without overlapping, and then their blades are
//! swept.

use super::fighter::Condition;
use super::{
    ARENA, Attack, BodyGeometry, Command, Direction, DuelEvent, Duellist, Fighter, MM_PER_CM,
    Point, Posed, State, Technique,
};
use crate::turns::LoadError;

/// A fight between two bodies, round after round.
///
/// ```
/// use forewarned::content::Content;
/// use forewarned::melee::{Command, Duel, DuelEvent, Duellist, Fighter, Posed};
///
/// let sword = Content::shipped().move_set("sword")?;
/// let fighters = [Fighter::new(sword.clone()), Fighter::new(sword.clone())];
/// let mut duel = Duel::new(fighters, Posed, [-90, 90], None)?;
///
/// // The first fighter swings, and a second passes.
/// duel.step([Some(Command::Attack), None]);
/// for _ in 0..60 {
///     duel.step([None, None]);
/// }
/// let events: Vec<DuelEvent> = duel.take_events().collect();
/// assert!(matches!(events[..], [DuelEvent::Hit { attacker: Duellist::First, .. }]));
/// assert!(duel.fighter(Duellist::Second).health() < sword.health());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
        duel.check_places()?;
        Ok(duel)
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

    /// How near the two middles may come, in millimetres.
    fn least_gap(&self) -> i32 {
        self.fighters
            .iter()
            .map(|fighter| fighter.moves().body().girth * MM_PER_CM)
            .sum()
    }

    /// By how many millimetres the two bodies' girths overlap. The rules keep it 0.
    pub fn bodies_overlap(&self) -> u32 {
        let [first, second] = &self.fighters;
        let gap = first.now.millimetres.abs_diff(second.now.millimetres);
        self.least_gap().unsigned_abs().saturating_sub(gap)
    }

    /// The events since they were last taken.
    pub fn take_events(&mut self) -> impl Iterator<Item = DuelEvent> {
        self.events.drain(..)
    }

    /// Harm from outside, which no guard stops. If it ends the round, the next step says so.
    pub fn scorch(&mut self, who: Duellist, damage: u32) {
        if !self.is_over() {
            self.fighters[who as usize].take_damage(damage, None);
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
        let commands = if self.is_over() { [None; 2] } else { commands };
        for (who, command) in Duellist::BOTH.into_iter().zip(commands) {
            let fighter = &mut self.fighters[who as usize];
            fighter.take_command(command);
            if fighter.state() == State::Feint && fighter.clock() == 0 {
                self.events.push(DuelEvent::Feinted { attacker: who });
            }
        }
        let before = self.conditions();
        self.move_bodies();
        if self.is_over() {
            self.wait_for_restart();
        } else {
            self.resolve_blows(before);
            self.end_round_if_decided();
        }
    }

    fn wait_for_restart(&mut self) {
        let steps = self.over_for.unwrap_or(0).saturating_add(1);
        self.over_for = Some(steps);
        if self.restart_after.is_some_and(|pause| steps >= pause) {
            self.restart();
        }
    }

    /// `before` is how the fighters were before they moved in this step.
    fn resolve_blows(&mut self, before: [Condition; 2]) {
        // Both are judged before either is applied, so that blows in the same step both count.
        let blows = Duellist::BOTH.map(|attacker| {
            let at = self.contact(attacker, before[attacker as usize])?;
            let shock = self.fighter(attacker).swing()?.shock;
            Some((self.judge_blow(attacker, at), shock))
        });
        for (blow, shock) in blows.into_iter().flatten() {
            self.apply_blow(blow, shock);
        }
    }

    fn end_round_if_decided(&mut self) {
        let stands = |who| self.fighter(who).health() > 0;
        let winner = match (stands(Duellist::First), stands(Duellist::Second)) {
            (true, true) => return,
            (true, false) => Some(Duellist::First),
            (false, true) => Some(Duellist::Second),
            (false, false) => None,
        };
        self.over_for = Some(0);
        self.events.push(DuelEvent::Over { winner });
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
    fn move_bodies(&mut self) {
        let least_gap = self.least_gap();
        let [first, second] = &mut self.fighters;
        // The sign of the way from the first to the second.
        let sign = first.towards(second).sign();
        let first_took = (move_within_walls(first) * sign).max(0);
        let second_took = (move_within_walls(second) * -sign).max(0);
        let total = first_took + second_took;
        let gap = (second.now.millimetres - first.now.millimetres) * sign;
        let overlap = least_gap - gap;
        if overlap > 0 && total > 0 {
            // Rounded up, so that no overlap is left.
            let share = |took: i32| (overlap * took + total - 1) / total;
            first.now.millimetres -= sign * share(first_took);
            second.now.millimetres += sign * share(second_took);
        }
    }

    /// Where a fighter's blade met its foe on the way from how it was `before`, if it did.
    fn contact(&self, who: Duellist, before: Condition) -> Option<Point> {
        let attacker = self.fighter(who);
        let target = self.fighter(who.other());
        if !attacker.is_striking() || target.health() == 0 {
            return None;
        }
        let mut earlier = attacker.clone();
        earlier.now = before;
        let shapes_now = self.geometry.shapes(attacker);
        let shapes_before = self.geometry.shapes(&earlier);
        shapes_now.contact(&shapes_before, &self.geometry.shapes(target))
    }

    /// What a blow comes to. Whether it breaks a guard is filled in when it is applied.
    fn judge_blow(&self, attacker: Duellist, at: Point) -> DuelEvent {
        let striker = self.fighter(attacker);
        let target = self.fighter(attacker.other());
        let at = [at.x as i32, at.y as i32];
        let attack = striker.attack().unwrap_or(Attack::Light);
        let faces_it = target.facing() == target.towards(striker);
        let meets_the_guard = faces_it && striker.technique() != Technique::Breaker;
        if target.is_invulnerable() {
            DuelEvent::Dodged {
                attacker,
                attack,
                at,
            }
        } else if meets_the_guard && target.would_parry() {
            DuelEvent::Parried {
                attacker,
                attack,
                at,
            }
        } else if meets_the_guard && target.is_guarding() {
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
                damage: striker.damage(),
                at,
            }
        }
    }

    fn apply_blow(&mut self, mut event: DuelEvent, shock: u32) {
        let Some((attacker, _)) = event.blow() else {
            return;
        };
        let [first, second] = &mut self.fighters;
        let (striker, target) = match attacker {
            Duellist::First => (first, second),
            Duellist::Second => (second, first),
        };
        striker.now.spent = true;
        match &mut event {
            DuelEvent::Hit { attack, damage, .. } => target.take_damage(*damage, Some(*attack)),
            DuelEvent::Blocked { broken, .. } => *broken = target.block(shock),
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
        for (fighter, saved) in self.fighters.iter_mut().zip(conditions) {
            fighter.restore(saved)?;
        }
        self.over_for = over_for;
        self.check_places()
    }
}

/// Lets a step pass for a fighter, and gives the millimetres that it moved to the right.
fn move_within_walls(fighter: &mut Fighter) -> i32 {
    let from = fighter.now.millimetres;
    let wall = wall(fighter);
    let to = (from + fighter.advance()).clamp(-wall, wall);
    fighter.now.millimetres = to;
    to - from
}

/// How far from the middle a fighter can stand, in millimetres.
fn wall(fighter: &Fighter) -> i32 {
    (ARENA - fighter.moves().body().girth) * MM_PER_CM
}
