//! The rules of the fight: its start, moves and edges, turns and rounds, and who has won.

use std::cmp::{Ordering, Reverse};

use super::{LAST_ROUND, Plan, Ring, Step, Versus, VersusCommand, VersusEvent, call};
use crate::combat::{
    Budget, Combat, Context, Effects, FightResult, FighterBuilder, FighterId, Hero, MAX_AMOUNT,
    Scope, Side, Start,
};
use crate::content::{Champion, ChampionMove, Stance};
use crate::rng::Seed;
use crate::turns::{Seat, Seats, Transition, TurnContext};

/// A lone champion against two has this much health, in percent: in turn, and at once.
const OUTNUMBERED_HEALTH: [u32; 2] = [300, 350];
/// In turn, each champion of the second team has this much, to make up for moving last.
const SECOND_HEALTH: u32 = 104;

/// A move with all that is decided before it is played.
#[derive(Clone, Copy)]
pub(super) struct Blow<'a> {
    pub seat: Seat,
    pub target: Seat,
    pub fighters: (FighterId, FighterId),
    pub technique: &'a ChampionMove,
    pub has_edge: bool,
}

impl Blow<'_> {
    /// Plays the move alone, and says whether its edge can follow.
    pub fn open(&self, scope: &mut Scope<'_, Ring>) -> bool {
        let (actor, target) = self.fighters;
        scope
            .act(actor, self.technique.named.key(), Some(target))
            .is_ok()
            && scope.scene().active()
    }

    pub fn press_edge(&self, scope: &mut Scope<'_, Ring>) {
        let (actor, target) = self.fighters;
        let technique = self.technique;
        scope.report(|| VersusEvent::edge(self.seat, self.target, technique.stance));
        let context = Context::from(actor)
            .at(target)
            .with_origin("move")
            .caused_by(&technique.named);
        scope.apply(&technique.edge, context).ok();
    }

    /// Says whether it got its edge.
    pub fn land(&self, scope: &mut Scope<'_, Ring>) -> bool {
        let gets_edge = self.open(scope) && self.has_edge;
        if gets_edge {
            self.press_edge(scope);
        }
        gets_edge
    }
}

/// Lower goes first: guards, then by speed, then round the table from the current player.
pub(super) fn precedence(
    context: &TurnContext,
    seat: Seat,
    technique: &ChampionMove,
) -> impl Ord + use<> {
    let distance = (seat.index() + context.players.len() - context.index) % context.players.len();
    (
        technique.stance != Stance::Guard,
        Reverse(technique.speed),
        distance,
    )
}

impl Versus {
    pub(super) fn full_health(&self, seat: Seat, champion: &Champion) -> u32 {
        let outnumbered = self.team(self.side(seat)).len() * 2 < self.corners.len();
        let percent = match self.side(seat) {
            _ if outnumbered => OUTNUMBERED_HEALTH[usize::from(self.is_simultaneous())],
            Side::Enemy if !self.is_simultaneous() => SECOND_HEALTH,
            _ => 100,
        };
        (champion.hp * percent / 100).min(MAX_AMOUNT)
    }

    /// The move as the seat's fighter has it.
    pub(super) fn own_effects(&self, seat: Seat, technique: &ChampionMove) -> Option<&Effects> {
        let moves = self
            .fighter(seat)
            .filter(|fighter| fighter.stands())?
            .def()
            .moves();
        moves
            .iter()
            .find(|known| *known.named() == technique.named)
            .map(|known| known.effects())
    }

    pub(crate) fn command_for(&self, r#move: usize, target: Seat) -> VersusCommand {
        if self.is_simultaneous() {
            VersusCommand::Plan { r#move, target }
        } else {
            VersusCommand::Play { r#move, target }
        }
    }

    /// A copy to think on: it records nothing, and holds nobody's plan and no coming draw.
    pub(crate) fn blind_clone(&self, seed: Seed) -> Self {
        let mut copy = self.clone();
        copy.combat.set_recording(false);
        copy.combat.blind(seed);
        copy.corners
            .iter_mut()
            .for_each(|corner| corner.plan = None);
        copy
    }

    pub(crate) fn charge_to(&mut self, budget: &Budget) {
        self.combat.charge_to(budget);
    }

    pub(super) fn yet_to_plan(&self) -> Seats {
        self.all()
            .filter(|seat| self.stands(*seat) && self.corner(*seat).plan.is_none())
            .collect()
    }

    fn report(&mut self, event: VersusEvent) {
        self.combat.command(|scope| scope.report(|| event));
    }

    pub(super) fn choose(&mut self, seat: Seat, index: usize) -> Transition {
        let champion = &self.content.champions()[index];

        let corner = &mut self.corners[seat.index()];
        (corner.champion, corner.waits) = (Some(index), vec![0; champion.moves.len()]);
        corner.energy = champion.energy;
        self.report(VersusEvent::Chosen {
            seat,
            champion: champion.named.clone(),
        });
        if self.corners.iter().all(|corner| corner.champion.is_some()) {
            self.start();
        }
        Transition::PRESERVE.revealing(true)
    }

    fn start(&mut self) {
        let content = self.content.clone();
        // Either way the mode decides whose turn it is.
        let mut start = Start {
            driven: true,
            free: true,
            ..Start::default()
        };
        for seat in self.all() {
            let champion = &content.champions()[self.corner(seat).champion.unwrap_or(0)];
            let health = self.full_health(seat, champion);
            let id = champion.named.id();
            let sheet = FighterBuilder::new(
                content.definitions(),
                &format!("{} {}", call(seat), champion.named),
            )
            .with_moves(
                champion
                    .moves
                    .iter()
                    .map(|known| (&known.named, &known.effects)),
            )
            .with_statuses(&champion.start);
            match self.fighter_id(seat) {
                FighterId::HERO => {
                    self.combat.refit(&Hero {
                        name: call(seat),
                        health,
                        energy: 0,
                    });
                    start.hero = Some(sheet.hero());
                }
                ally if ally.side() == Side::Player => start.allies.push(sheet.entrant(id, health)),
                _ => start.enemies.push(sheet.entrant(id, health)),
            }
        }
        self.step = Step::Act;
        self.round = 1;
        // A fight that a hook forbids is a draw.
        if self.combat.start(&start).is_err() {
            return self.close(None);
        }
        self.open_chapter(Some(Seat::FIRST).filter(|_| !self.is_simultaneous()));
        self.judge();
    }

    fn open_chapter(&mut self, seat: Option<Seat>) {
        self.chapters = self.chapters.saturating_add(1);
        self.report(VersusEvent::Turn {
            round: self.round,
            seat,
        });
    }

    /// The move of a seat against a target in this stance.
    pub(super) fn blow<'a>(
        &self,
        seat: Seat,
        technique: &'a ChampionMove,
        target: Seat,
        faces: Option<Stance>,
    ) -> Blow<'a> {
        let fighters = (self.fighter_id(seat), self.fighter_id(target));
        Blow {
            seat,
            target,
            fighters,
            technique,
            has_edge: faces == Some(technique.stance.prey()),
        }
    }

    fn pay(&mut self, seat: Seat, index: usize, technique: &ChampionMove) {
        let corner = &mut self.corners[seat.index()];
        corner.energy = corner.energy.saturating_sub(technique.cost);
        corner.waits[index] = technique.cooldown + 1;
        corner.stance = Some(technique.stance);
    }

    /// Says whether it got its edge.
    fn land(&mut self, seat: Seat, technique: &ChampionMove, target: Seat) -> bool {
        let blow = self.blow(seat, technique, target, self.corner(target).stance);
        let edge = self.combat.command(|scope| blow.land(scope));
        let corner = &mut self.corners[seat.index()];
        corner.edges = corner.edges.saturating_add(edge.into());
        corner.edged = edge;
        self.judge();
        edge
    }

    pub(super) fn play(&mut self, seat: Seat, index: usize, target: Seat) -> Transition {
        let content = self.content.clone();
        let drawn = self.combat.streams().drawn();
        let technique = &content.champions()[self.corner(seat).champion.unwrap_or(0)].moves[index];
        self.pay(seat, index, technique);
        if self.land(seat, technique, target) {
            self.corners[target.index()].stance = None;
        }
        if self.step == Step::Act && !self.stands(seat) {
            return self.pass_turn(seat);
        }
        Transition::PRESERVE.revealing(self.combat.streams().drawn() != drawn)
    }

    /// Energy and cooldowns move on as a turn ends, so that the others see what the next can bring.
    fn recover(&mut self, seat: Seat) {
        let gain = self.champion(seat).map_or(0, |champion| champion.energy);
        let corner = &mut self.corners[seat.index()];
        corner.energy = (corner.energy + gain).min(Champion::MOST_ENERGY);
        corner
            .waits
            .iter_mut()
            .for_each(|wait| *wait = wait.saturating_sub(1));
    }

    /// Hands the turn to the next seat that stands.
    /// The counter rises once for each seat that it passes.
    pub(super) fn pass_turn(&mut self, seat: Seat) -> Transition {
        self.recover(seat);
        self.corners[seat.index()].looked = self.chapters;
        let mut rise = 0;
        for next in self.all().chain(self.all()).skip(seat.index() + 1) {
            rise += 1;
            if next == Seat::FIRST && !self.count_round() {
                break;
            }
            if self.stands(next) {
                self.corners[next.index()].stance = None;
                self.open_chapter(Some(next));
            }
            if self.combat.side() != Some(self.side(next)) {
                self.combat.end_turn().ok();
                self.judge();
            }
            if self.step != Step::Act || self.stands(next) {
                break;
            }
        }
        Transition::increments(rise).revealing(true)
    }

    pub(super) fn submit(&mut self, context: &TurnContext, seat: Seat, plan: Plan) -> Transition {
        let corner = &mut self.corners[seat.index()];
        corner.plan = Some(plan);
        corner.edged = false;
        corner.looked = self.chapters.saturating_sub(1);
        self.report(VersusEvent::Submitted { seat });
        if self.yet_to_plan().is_empty() {
            self.reveal(context);
        }
        Transition::PRESERVE.revealing(true)
    }

    fn reveal(&mut self, context: &TurnContext) {
        let content = self.content.clone();
        let mut moves = Vec::new();
        self.step = Step::Reveal;
        for seat in self.all() {
            let (Some(plan), Some(champion)) = (self.corner(seat).plan, self.corner(seat).champion)
            else {
                continue;
            };
            let mut r#move = None;
            let mut aimed = None;
            if let Plan::Move { index, target } = plan {
                let technique = &content.champions()[champion].moves[index];
                self.pay(seat, index, technique);
                moves.push((seat, index, technique, target));
                r#move = Some(technique.named.clone());
                aimed = Some(target);
            }
            self.report(VersusEvent::Revealed {
                seat,
                r#move,
                target: aimed,
            });
        }
        moves.sort_by_key(|(seat, _, technique, _)| precedence(context, *seat, technique));
        for (seat, index, technique, aimed) in moves {
            // A move whose target has just fallen goes to the other foe.
            let target = self
                .foes(seat)
                .find(|foe| *foe == aimed)
                .or_else(|| self.foes(seat).next());
            if let Some(target) = target.filter(|_| self.step == Step::Reveal && self.stands(seat))
            {
                self.corners[seat.index()].plan = Some(Plan::Move { index, target });
                self.land(seat, technique, target);
            }
        }
    }

    pub(super) fn next_round(&mut self) -> Transition {
        self.step = Step::Act;
        for seat in self.all() {
            self.recover(seat);
            self.corners[seat.index()].plan = None;
            self.corners[seat.index()].stance = None;
        }
        if self.count_round() {
            self.open_chapter(None);
            self.keep_up_both_sides();
            self.judge();
        }
        Transition::INCREMENT
    }

    /// The core runs one side's upkeep before the other's, and stops once a side is down.
    /// Here they are one moment.
    fn keep_up_both_sides(&mut self) {
        let both =
            |combat: &mut Combat<Ring>| combat.end_turn().and_then(|()| combat.end_turn()).ok();
        let mut trial = self.combat.clone();
        both(&mut self.combat);
        let is_down = |side: &Side| self.team(*side).iter().all(|seat| !self.stands(seat));
        let Some(down) = [Side::Player, Side::Enemy].into_iter().find(is_down) else {
            return;
        };
        for seat in self.team(down).iter() {
            trial.add_max_hp(self.fighter_id(seat), MAX_AMOUNT).ok();
        }
        both(&mut trial);
        if !trial.active() {
            self.combat
                .kit_and_streams()
                .0
                .remains
                .iter_mut()
                .for_each(|(_, hp, _)| *hp = 0);
        }
    }

    /// Begins the next round, or after the last ends the match. Says whether it goes on.
    fn count_round(&mut self) -> bool {
        if self.round < LAST_ROUND {
            self.round += 1;
            return true;
        }
        let [(ours, of_ours), (theirs, of_theirs)] = [Side::Player, Side::Enemy].map(|side| {
            let healths = self.team(side).iter().map(|seat| self.health(seat));
            healths.fold((0, 0), |(left, of), (hp, max_hp)| {
                (left + u64::from(hp), of + u64::from(max_hp))
            })
        });
        self.close(match (ours * of_theirs).cmp(&(theirs * of_ours)) {
            Ordering::Greater => Some(Side::Player),
            Ordering::Less => Some(Side::Enemy),
            Ordering::Equal => None,
        });
        false
    }

    /// Ends the match if a team is down. Only champions count, whoever they may have summoned.
    fn judge(&mut self) {
        match [Side::Player, Side::Enemy]
            .map(|side| self.team(side).iter().any(|seat| self.stands(seat)))
        {
            [true, true] => {}
            [true, false] => self.close(Some(Side::Player)),
            [false, true] => self.close(Some(Side::Enemy)),
            [false, false] => self.close(None),
        }
    }

    fn close(&mut self, winner: Option<Side>) {
        self.combat
            .end(if winner == Some(Side::Player) {
                FightResult::Won
            } else {
                FightResult::Lost
            })
            .ok();
        self.step = Step::Over(winner);
        self.report(self.ended(winner));
    }
}
