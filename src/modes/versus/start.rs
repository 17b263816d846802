//! Beginning a match: choosing champions, and starting the fight once everyone has one.

use std::cmp::Ordering;
use std::sync::Arc;

use super::event::{VersusEvent, seat_name};
use super::kit::VersusKit;
use super::setup::VersusSetup;
use super::state::{SeatState, Versus};
use super::step::Step;
use crate::combat::{Combat, FighterBuilder, FighterId, Hero, MAX_AMOUNT, Side, Start};
use crate::content::{CHAMPIONS, Champion, Content};
use crate::rng::{Seed, Stream};
use crate::turns::Seat;

/// When seats take turns, the second team's champions have this much, to make up for moving last.
const SECOND_TEAM_HEALTH: u32 = 104;

const LINEUP: Stream = Stream::new("lineup");

impl Versus {
    /// A match in which the set-up's champions have been chosen, and nothing else has happened.
    pub(super) fn new(
        content: Arc<Content>,
        setup: Arc<VersusSetup>,
        combat: Combat<VersusKit>,
    ) -> Self {
        let mut game = Self {
            content,
            setup: setup.clone(),
            combat,
            seat_states: vec![SeatState::default(); setup.players],
            step: Step::Choose,
            round: 0,
            log_sections: 0,
        };
        for (seat, id) in game.all_seats().zip(&setup.champions) {
            let champion = game.content.find(CHAMPIONS, id).unwrap_or(0);
            game.choose(seat, champion);
        }
        game.combat.take_events();
        game
    }

    /// Begins again, recording nothing.
    /// Open seats of the first team draw their champions, and the second team mirrors it.
    pub(crate) fn restart_mirrored(&mut self, seed: Seed) {
        *self = self.rematch(&[], seed);
        let first_team_size = self.team(Side::Player).len();
        for seat in self.all_seats().skip(self.setup.champions.len()) {
            let opposite = seat.index().checked_sub(first_team_size);
            let mirrored = opposite.and_then(|index| self.seat_states[index].champion);
            let (_, streams) = self.combat.kit_and_streams();
            let drawn = streams.index(LINEUP, self.content.champions().len());
            self.choose(seat, mirrored.unwrap_or(drawn));
        }
    }

    /// The same table, from another seed and with these champions, recording nothing.
    pub(crate) fn rematch(&self, champions: &[usize], seed: Seed) -> Self {
        let mut combat = Combat::new(self.combat.rules().clone(), VersusKit::default(), seed);
        combat.set_recording(false);
        let mut game = Self::new(self.content.clone(), self.setup.clone(), combat);
        for (seat, champion) in game.all_seats().zip(champions) {
            game.choose(seat, *champion);
        }
        game
    }

    /// Gives a seat the champion at this index. The last choice starts the fight.
    pub(super) fn choose(&mut self, seat: Seat, index: usize) {
        let champion = &self.content.champions()[index];
        let state = &mut self.seat_states[seat.index()];
        state.champion = Some(index);
        state.cooldowns = vec![0; champion.moves.len()];
        state.energy = champion.energy;
        self.report(VersusEvent::Chosen {
            seat,
            champion: champion.named.clone(),
        });
        if self.all_have_chosen() {
            self.start_fight();
        }
    }

    /// A champion's health in this seat, with its team's handicap.
    pub(super) fn starting_health(&self, seat: Seat, champion: &Champion) -> u32 {
        let side = self.side(seat);
        let handicaps = match self.is_simultaneous() {
            true => champion.at_once,
            false => champion.in_turn,
        };
        let moves_last = side == Side::Enemy && !self.is_simultaneous();
        let percent = match self.team(side).len().cmp(&self.team(side.other()).len()) {
            Ordering::Less => handicaps.alone,
            Ordering::Greater => handicaps.paired,
            Ordering::Equal if moves_last => handicaps.even * SECOND_TEAM_HEALTH / 100,
            Ordering::Equal => handicaps.even,
        };
        let health = u64::from(champion.hp) * u64::from(percent) / 100;
        health.clamp(1, MAX_AMOUNT.into()) as u32
    }

    fn start_fight(&mut self) {
        // The mode, not the core, decides who acts and when.
        let mut start = Start {
            driven: true,
            free: true,
            ..Start::default()
        };
        for seat in self.all_seats() {
            self.add_fighter(seat, &mut start);
        }
        self.step = Step::Act;
        self.round = 1;
        if self.combat.start(&start).is_err() {
            // A fight that a hook forbids is a draw.
            self.end_match(None);
            return;
        }
        if self.is_simultaneous() {
            self.open_log_section(None);
        } else {
            self.open_log_section(Some(Seat::FIRST));
        }
        self.end_if_decided();
    }

    fn add_fighter(&mut self, seat: Seat, start: &mut Start) {
        let champion = &self.content.champions()[self.seat_state(seat).champion.unwrap_or(0)];
        let health = self.starting_health(seat, champion);
        let name = format!("{} {}", seat_name(seat), champion.named);
        let moves = champion.moves.iter().map(|it| (&it.named, &it.effects));
        let builder = FighterBuilder::shipped(self.content.definitions(), &name)
            .with_moves(moves)
            .with_start(&champion.start);

        let id = champion.named.id();
        if self.fighter_id(seat) == FighterId::HERO {
            self.combat.refit(&Hero {
                name: seat_name(seat),
                health,
                energy: 0,
                sight: 0,
            });
            start.hero = Some(builder.hero());
        } else if self.side(seat) == Side::Player {
            start.allies.push(builder.entrant(id, health));
        } else {
            start.enemies.push(builder.entrant(id, health));
        }
    }
}
