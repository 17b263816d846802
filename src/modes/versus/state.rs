//! The state of a versus match, and the questions that can be asked of it.

use std::sync::Arc;

use super::event::VersusEvent;
use super::kit::VersusKit;
use super::picks::Picks;
use super::setup::VersusSetup;
use super::step::Step;
use crate::combat::{Budget, Combat, Fighter, FighterId, Line, Side};
use crate::content::{Champion, ChampionMove, Content, Stance};
use crate::melee::Level;
use crate::rng::Seed;
use crate::turns::{Seat, Seats};

/// After this round the team with more of its health left wins.
pub(super) const LAST_ROUND: u32 = 30;

/// A match between two teams of champions.
///
/// ```
/// use std::sync::Arc;
/// use forewarned::content::Content;
/// use forewarned::modes::{Versus, VersusCommand, VersusSetup};
/// use forewarned::rng::Seed;
/// use forewarned::turns::{Match, Persist, Seat};
///
/// let content = Arc::new(Content::shipped());
/// let mut play = Match::new(Versus::begin(&content, &VersusSetup::default(), Seed(1))?);
///
/// // Both seats take the first champion, and the fight starts.
/// let id = play.view(None).champions[0].id.id().to_owned();
/// for seat in play.players().iter() {
///     play.dispatch(seat, VersusCommand::Choose { champion: id.clone() })?;
/// }
/// assert_eq!(play.view(None).round, 1);
///
/// play.dispatch(Seat::FIRST, VersusCommand::EndTurn)?;
/// assert!(!play.active_players().contains(Seat::FIRST));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Versus {
    pub(super) content: Arc<Content>,
    pub(super) setup: Arc<VersusSetup>,
    pub(super) combat: Combat<VersusKit>,
    /// Indexed by seat.
    pub(super) seat_states: Vec<SeatState>,
    pub(super) step: Step,
    pub(super) round: u32,
    /// How many sections the log has had. Each turn, or each simultaneous round, opens one with a
    /// heading.
    pub(super) log_sections: u32,
}

/// What the mode keeps for one seat.
#[derive(Clone, Debug, Default)]
pub(super) struct SeatState {
    /// An index into the content's champions.
    pub champion: Option<usize>,
    pub energy: u32,
    /// How many of its turns must end before each move is ready. Indexed like the champion's moves.
    pub cooldowns: Vec<u32>,
    /// What a foe's move must beat for its edge.
    pub stance: Option<Stance>,
    /// Secret until the step is `Reveal`.
    pub plan: Option<Plan>,
    /// How many sections of the log it has seen to their end.
    pub sections_seen: u32,
    /// How many of its moves have got their edge.
    pub edges: u32,
    /// Whether its last move did.
    pub got_edge: bool,
    pub picks: Picks,
}

/// What a seat submits in a simultaneous round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Plan {
    Wait,
    Move { index: usize, target: Seat },
}

impl SeatState {
    /// One of its champion's moves. It must have chosen, and the index must have been checked.
    pub fn champion_move<'c>(&self, content: &'c Content, index: usize) -> &'c ChampionMove {
        &content.champions()[self.champion.unwrap_or(0)].moves[index]
    }
}

impl Versus {
    pub(crate) fn content(&self) -> &Content {
        &self.content
    }

    pub(crate) fn step(&self) -> Step {
        self.step
    }

    pub(crate) fn round(&self) -> u32 {
        self.round
    }

    pub(crate) fn is_simultaneous(&self) -> bool {
        self.setup.simultaneous
    }

    pub(crate) fn bot_level(&self) -> Level {
        self.setup.level
    }

    pub(crate) fn log(&self) -> Vec<Line> {
        self.combat.scene().log()
    }

    pub(super) fn all_seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seats::first(self.seat_states.len()).iter()
    }

    pub(super) fn seat_state(&self, seat: Seat) -> &SeatState {
        &self.seat_states[seat.index()]
    }

    pub(super) fn seat_state_mut(&mut self, seat: Seat) -> &mut SeatState {
        &mut self.seat_states[seat.index()]
    }

    pub(crate) fn energy(&self, seat: Seat) -> u32 {
        self.seat_state(seat).energy
    }

    pub(crate) fn champion(&self, seat: Seat) -> Option<&Champion> {
        let index = self.seat_state(seat).champion?;
        Some(&self.content.champions()[index])
    }

    /// What a foe's move must beat for its edge.
    pub(crate) fn stance(&self, seat: Seat) -> Option<Stance> {
        self.seat_state(seat).stance
    }

    pub(super) fn all_have_chosen(&self) -> bool {
        self.seat_states
            .iter()
            .all(|state| state.champion.is_some())
    }

    /// To the core, the first team is the hero and its allies, and the second is the enemies.
    pub(super) fn fighter_id(&self, seat: Seat) -> FighterId {
        let first_team_size = self.seat_states.len().div_ceil(2);
        match seat.index().checked_sub(first_team_size) {
            None => FighterId::ally(seat.index() as u16),
            Some(index) => FighterId::enemy(index as u16 + 1),
        }
    }

    /// `None` before the fight and after it.
    pub(crate) fn fighter(&self, seat: Seat) -> Option<Fighter<'_>> {
        if !self.combat.active() {
            return None;
        }
        self.combat.scene().fighter(self.fighter_id(seat)).ok()
    }

    /// A seat's health and maximum: before, in or after the fight.
    pub(crate) fn health(&self, seat: Seat) -> (u32, u32) {
        if let Some(fighter) = self.fighter(seat) {
            return (fighter.hp(), fighter.max_hp());
        }
        let wanted = self.fighter_id(seat);
        for &(id, hp, max_hp) in &self.combat.kit().final_health {
            if id == wanted {
                return (hp, max_hp);
            }
        }
        let full = match self.champion(seat) {
            Some(champion) => self.starting_health(seat, champion),
            None => 0,
        };
        (full, full)
    }

    pub(super) fn stands(&self, seat: Seat) -> bool {
        let (hp, _) = self.health(seat);
        hp > 0
    }

    pub(crate) fn side(&self, seat: Seat) -> Side {
        self.fighter_id(seat).side()
    }

    pub(super) fn team(&self, side: Side) -> Seats {
        self.all_seats()
            .filter(|seat| self.side(*seat) == side)
            .collect()
    }

    /// Whether any champion of a team stands.
    pub(super) fn team_stands(&self, side: Side) -> bool {
        self.team(side).iter().any(|seat| self.stands(seat))
    }

    pub(super) fn both_teams_stand(&self) -> bool {
        self.team_stands(Side::Player) && self.team_stands(Side::Enemy)
    }

    /// The seat's foes who stand.
    pub(super) fn foes(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        let other_team = self.team(self.side(seat).other());
        other_team.iter().filter(|foe| self.stands(*foe))
    }

    pub(super) fn yet_to_plan(&self) -> Seats {
        self.all_seats()
            .filter(|seat| self.stands(*seat) && self.seat_state(*seat).plan.is_none())
            .collect()
    }

    /// A copy to look ahead on: it records nothing, and gives away no plan and no coming draw.
    pub(crate) fn blind_clone(&self, seed: Seed) -> Self {
        let mut copy = self.clone();
        copy.combat.set_recording(false);
        copy.combat.blind(seed);
        for state in &mut copy.seat_states {
            state.plan = None;
        }
        copy
    }

    /// Counts its work against a budget.
    pub(crate) fn charge_to(&mut self, budget: &Budget) {
        self.combat.charge_to(budget);
    }

    pub(super) fn report(&mut self, event: VersusEvent) {
        self.combat.command(|scope| scope.report(|| event));
    }
}
