//! Versus: two to four seats in two teams, each with a champion, in turn or at once.

mod bout;
mod command;
mod ring;
mod saved;
pub(crate) mod view;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use command::{VersusCommand, VersusReason};
use ring::Ring;
pub use ring::VersusEvent;
pub(crate) use ring::call;
pub use saved::SavedVersus;
pub use view::VersusView;

use super::{Mode, ModeName, Summary};
use crate::combat::{Combat, Event, Fighter, FighterId, Line, Side};
use crate::content::{CHAMPIONS, Champion, Content, Stance};
use crate::rng::Seed;
use crate::turns::{
    Game, MayActivate, Metadatum, Outcome, Phase, Seat, Seats, Transition, TurnContext,
};

const CHOOSE: Phase = Phase::new("choose", &["play", "plan", "over"], MayActivate::Anyone);
const PLAY: Phase = Phase::new("play", &["over"], MayActivate::Anyone);
const PLAN: Phase = Phase::new("plan", &["reveal", "over"], MayActivate::Anyone);
const REVEAL: Phase = Phase::new("reveal", &["plan", "over"], MayActivate::Anyone);
const OVER: Phase = Phase::last("over");

/// After this round the team with more of its health left wins.
pub(crate) const LAST_ROUND: u32 = 30;

/// The choices that a [`Versus`] begins with. The default is two people, in turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct VersusSetup {
    /// Two to four. The first half, rounded up, face the rest.
    pub players: usize,
    /// Everyone plans in secret, in place of taking turns.
    pub simultaneous: bool,
    /// How many of the last seats the program plays. In the library they are seats like any other.
    pub bots: usize,
    /// The ids of the first seats' champions. The other seats choose theirs.
    pub champions: Vec<String>,
}

impl Default for VersusSetup {
    fn default() -> Self {
        Self {
            players: 2,
            simultaneous: false,
            bots: 0,
            champions: Vec::new(),
        }
    }
}

/// A match between two teams of champions.
#[derive(Clone)]
pub struct Versus {
    content: Arc<Content>,
    setup: Arc<VersusSetup>,
    combat: Combat<Ring>,
    /// Beside the seats.
    corners: Vec<SeatState>,
    step: Step,
    round: u32,
    /// How many headings the log has had.
    chapters: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Choose,
    /// Round-robin's `play`, or the `plan` of a simultaneous game.
    Act,
    Reveal,
    /// With the side that won.
    Over(Option<Side>),
}

/// What the mode keeps for one seat.
#[derive(Clone, Debug, Default)]
pub(crate) struct SeatState {
    pub champion: Option<usize>,
    pub energy: u32,
    /// Beside the champion's moves: how many of its turns must end before each is ready.
    pub waits: Vec<u32>,
    /// What a foe's move must beat for its edge.
    pub stance: Option<Stance>,
    /// Secret until the step is `Reveal`.
    plan: Option<Plan>,
    /// The chapters of the log that it has seen to their end.
    looked: u32,
    edges: u32,
    /// Its last move got its edge.
    edged: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Plan {
    Wait,
    Move { index: usize, target: Seat },
}

impl Versus {
    fn all(&self) -> impl Iterator<Item = Seat> + use<> {
        Seats::first(self.corners.len()).iter()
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

    pub(crate) fn corner(&self, seat: Seat) -> &SeatState {
        &self.corners[seat.index()]
    }

    fn fighter_id(&self, seat: Seat) -> FighterId {
        match seat.index().checked_sub(self.corners.len().div_ceil(2)) {
            None => FighterId::ally(seat.index() as u16),
            Some(place) => FighterId::enemy(place as u16 + 1),
        }
    }

    pub(crate) fn side(&self, seat: Seat) -> Side {
        self.fighter_id(seat).side()
    }

    fn team(&self, side: Side) -> Seats {
        self.all().filter(|seat| self.side(*seat) == side).collect()
    }

    fn champion(&self, seat: Seat) -> Option<&Champion> {
        self.corner(seat)
            .champion
            .map(|index| &self.content.champions()[index])
    }

    pub(crate) fn fighter(&self, seat: Seat) -> Option<Fighter<'_>> {
        self.combat
            .scene()
            .fighter(self.fighter_id(seat))
            .ok()
            .filter(|_| self.combat.active())
    }

    pub(crate) fn log(&self) -> Vec<Line> {
        self.combat.scene().log()
    }

    pub(crate) fn content(&self) -> &Content {
        &self.content
    }

    /// Its health and maximum: before, in or after the fight.
    pub(crate) fn health(&self, seat: Seat) -> (u32, u32) {
        let id = self.fighter_id(seat);
        let left = self
            .combat
            .kit()
            .remains
            .iter()
            .find(|(known, ..)| *known == id);
        let full = || {
            self.champion(seat)
                .map_or(0, |champion| self.full_health(seat, champion))
        };
        match (self.fighter(seat), left) {
            (Some(fighter), _) => (fighter.hp(), fighter.max_hp()),
            (None, Some(&(_, hp, max_hp))) => (hp, max_hp),
            (None, None) => (full(), full()),
        }
    }

    pub(crate) fn stands(&self, seat: Seat) -> bool {
        self.health(seat).0 > 0
    }

    fn foes(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        self.team(self.side(seat).other())
            .iter()
            .filter(|foe| self.stands(*foe))
    }

    /// Whether the seat can pay for this move, and it is ready.
    fn check_move(&self, seat: Seat, index: usize) -> Result<(), VersusReason> {
        let technique = self
            .champion(seat)
            .and_then(|champion| champion.moves.get(index));
        // A loaded fighter keeps the moves that it was saved with, whatever its pack has gained
        // since.
        let known = technique.filter(|technique| self.own_effects(seat, technique).is_some());
        match known {
            None => Err(VersusReason::NoSuchMove),
            Some(_) if self.corner(seat).waits[index] > 0 => Err(VersusReason::CoolingDown),
            Some(technique) if technique.cost > self.corner(seat).energy => {
                Err(VersusReason::NotEnoughEnergy)
            }
            Some(_) => Ok(()),
        }
    }

    /// From the general to the particular.
    fn place(&self, context: &TurnContext) -> Vec<String> {
        let limit = if self.round + 10 > LAST_ROUND {
            format!(" of {LAST_ROUND}")
        } else {
            String::new()
        };
        let moment = match self.step {
            Step::Choose => return vec!["Versus".into(), "Choose your champions".into()],
            Step::Act if self.is_simultaneous() => "Plan in secret".into(),
            Step::Act => format!("{} to play", call(context.current_player)),
            Step::Reveal => "Reveal".into(),
            Step::Over(winner) => self.ended(winner).to_string().trim_end_matches('.').into(),
        };
        vec![
            "Versus".into(),
            format!("Round {}{limit}", self.round),
            moment,
        ]
    }

    fn ended(&self, winner: Option<Side>) -> VersusEvent {
        VersusEvent::Ended {
            winners: winner.map_or(Seats::NONE, |side| self.team(side)),
        }
    }
}

impl Game for Versus {
    type Command = VersusCommand;
    type Event = Event<VersusEvent>;
    type View = VersusView;
    type Reason = VersusReason;

    const PHASES: &'static [Phase] = &[CHOOSE, PLAY, PLAN, REVEAL, OVER];

    fn seats(&self) -> usize {
        self.corners.len()
    }

    fn phase(&self) -> Phase {
        match self.step {
            Step::Choose => CHOOSE,
            Step::Act if self.is_simultaneous() => PLAN,
            Step::Act => PLAY,
            Step::Reveal => REVEAL,
            Step::Over(_) => OVER,
        }
    }

    fn active_players(&self, context: &TurnContext) -> Seats {
        match self.step {
            Step::Choose => self
                .all()
                .filter(|seat| self.corner(*seat).champion.is_none())
                .collect(),
            Step::Act if self.is_simultaneous() => self.yet_to_plan(),
            Step::Act | Step::Reveal => Seats::only(context.current_player),
            Step::Over(_) => Seats::NONE,
        }
    }

    fn candidates(&self, _: &TurnContext, seat: Seat, commands: &mut Vec<VersusCommand>) {
        let Some(champion) = self.champion(seat) else {
            let choose = |champion: &Champion| VersusCommand::Choose {
                champion: champion.named.id().into(),
            };
            return commands.extend(self.content.champions().iter().map(choose));
        };
        for r#move in 0..champion.moves.len() {
            commands.extend(
                self.foes(seat)
                    .map(|target| self.command_for(r#move, target)),
            );
        }
        commands.extend([
            VersusCommand::EndTurn,
            VersusCommand::Wait,
            VersusCommand::NextRound,
        ]);
    }

    fn check(
        &self,
        _: &TurnContext,
        seat: Seat,
        command: &VersusCommand,
    ) -> Result<(), VersusReason> {
        match (self.step, self.is_simultaneous(), command) {
            (Step::Choose, _, VersusCommand::Choose { champion }) => {
                let known = self.content.definitions().catalog.get(CHAMPIONS, champion);
                known.map(drop).ok_or(VersusReason::NoSuchChampion)
            }
            (Step::Act, false, VersusCommand::Play { r#move, target })
            | (Step::Act, true, VersusCommand::Plan { r#move, target }) => {
                self.check_move(seat, *r#move)?;
                self.foes(seat)
                    .find(|foe| foe == target)
                    .map(drop)
                    .ok_or(VersusReason::BadTarget)
            }
            (Step::Act, false, VersusCommand::EndTurn)
            | (Step::Act, true, VersusCommand::Wait)
            | (Step::Reveal, _, VersusCommand::NextRound) => Ok(()),
            _ => Err(VersusReason::WrongPhase),
        }
    }

    fn apply(
        &mut self,
        context: &TurnContext,
        seat: Seat,
        command: &VersusCommand,
        events: &mut Vec<Self::Event>,
    ) -> Transition {
        let transition = match *command {
            VersusCommand::Choose { ref champion } => self.choose(
                seat,
                self.content
                    .definitions()
                    .catalog
                    .get(CHAMPIONS, champion)
                    .unwrap_or(0),
            ),
            VersusCommand::Play { r#move, target } => self.play(seat, r#move, target),
            VersusCommand::EndTurn => self.pass_turn(seat),
            VersusCommand::Plan { r#move, target } => self.submit(
                context,
                seat,
                Plan::Move {
                    index: r#move,
                    target,
                },
            ),
            VersusCommand::Wait => self.submit(context, seat, Plan::Wait),
            VersusCommand::NextRound => self.next_round(),
        };
        events.append(&mut self.combat.take_events());
        transition
    }

    fn view(&self, context: &TurnContext, seat: Option<Seat>) -> VersusView {
        VersusView::of(self, context, seat)
    }

    fn result(&self) -> Option<Outcome> {
        let Step::Over(winner) = self.step else {
            return None;
        };
        Some(winner.map_or(Outcome::Drawn, |side| Outcome::Won {
            winners: self.team(side),
        }))
    }

    fn control(&self, _: &TurnContext) -> Value {
        json!({ "status": match self.step {
            Step::Choose => "choosing",
            Step::Act if self.is_simultaneous() => "planning",
            Step::Act => "playing",
            Step::Reveal => "revealed",
            Step::Over(Some(_)) => "won",
            Step::Over(None) => "drawn",
        }})
    }

    fn label(&self, context: &TurnContext) -> String {
        self.place(context).join(", ")
    }

    fn metadata(&self, _: &TurnContext) -> Vec<Metadatum> {
        vec![
            Metadatum::new("round", self.round),
            Metadatum::new(
                "teams",
                json!([Side::Player, Side::Enemy].map(|side| self.team(side))),
            ),
            Metadatum::new("bots", json!(self.bot_seats())),
        ]
    }
}

impl Mode for Versus {
    const NAME: ModeName = ModeName::Versus;

    fn summary(&self) -> Summary {
        let (hp, max_hp) = self.health(Seat::FIRST);
        let way = if self.is_simultaneous() {
            "at once"
        } else {
            "in turn"
        };
        let moment = match self.step {
            Step::Choose => "choosing".into(),
            Step::Over(winner) => self.ended(winner).to_string().trim_end_matches('.').into(),
            _ => format!("Round {}", self.round),
        };
        Summary {
            hero: self
                .champion(Seat::FIRST)
                .map_or_else(|| call(Seat::FIRST), |champion| champion.named.to_string()),
            progress: format!("Versus, {} {way}, {moment}", self.seats()),
            hp,
            max_hp,
            finished: self.result().is_some(),
        }
    }

    fn log_lines(&self, events: &[Self::Event]) -> Vec<Option<Line>> {
        self.combat.scene().word_events(events)
    }

    fn is_fatal(&self, context: &TurnContext, seat: Seat, command: &VersusCommand) -> bool {
        match *command {
            VersusCommand::Play { r#move, target } | VersusCommand::Plan { r#move, target } => {
                self.is_fatal_move(context, seat, r#move, target)
            }
            VersusCommand::EndTurn => {
                let mut trial = self.blind_clone(Seed(0));
                let _ = trial.pass_turn(seat);
                !trial.stands(seat) && trial.combat.streams().drawn() == 0
            }
            _ => false,
        }
    }

    fn bot_seats(&self) -> Seats {
        self.all().skip(self.seats() - self.setup.bots).collect()
    }
}
