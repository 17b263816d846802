//! Versus as a [`Game`] and a [`Mode`]: its phases, and which commands each of them accepts.

use serde_json::{Value, json};

use super::command::{VersusCommand, VersusReason};
use super::event::{VersusEvent, seat_name};
use super::state::{Plan, Versus};
use super::step::Step;
use super::view::VersusView;
use crate::combat::{Event, Line, Side};
use crate::content::CHAMPIONS;
use crate::modes::{Mode, ModeName, Summary};
use crate::rng::Seed;
use crate::turns::{
    Game, MayActivate, Metadatum, Outcome, Phase, Seat, Seats, Transition, TurnContext,
};

const CHOOSE: Phase = Phase::new("choose", &["play", "plan", "over"], MayActivate::Anyone);
const PLAY: Phase = Phase::new("play", &["over"], MayActivate::Anyone);
const PLAN: Phase = Phase::new("plan", &["reveal", "over"], MayActivate::Anyone);
const REVEAL: Phase = Phase::new("reveal", &["plan", "over"], MayActivate::Anyone);
const OVER: Phase = Phase::last("over");

impl Versus {
    /// The command for a move: `Plan` in a simultaneous game, and otherwise `Play`.
    pub(crate) fn command_for(&self, r#move: usize, target: Seat) -> VersusCommand {
        if self.is_simultaneous() {
            VersusCommand::Plan { r#move, target }
        } else {
            VersusCommand::Play { r#move, target }
        }
    }

    fn find_champion(&self, id: &str) -> Option<usize> {
        self.content.definitions().catalog.get(CHAMPIONS, id)
    }

    fn phase_accepts(&self, command: &VersusCommand) -> bool {
        match command {
            VersusCommand::Choose { .. } => self.step == Step::Choose,
            VersusCommand::Play { .. } | VersusCommand::EndTurn => {
                self.step == Step::Act && !self.is_simultaneous()
            }
            VersusCommand::Plan { .. } | VersusCommand::Wait => {
                self.step == Step::Act && self.is_simultaneous()
            }
            VersusCommand::NextRound => self.step == Step::Reveal,
        }
    }

    /// Whether the seat falls as its turn ends, with no draw involved.
    fn is_fatal_to_end_turn(&self, seat: Seat) -> bool {
        let mut trial = self.blind_clone(Seed(0));
        let _ = trial.end_turn(seat);
        !trial.stands(seat) && trial.combat.streams().drawn() == 0
    }
}

impl Game for Versus {
    type Command = VersusCommand;
    type Event = Event<VersusEvent>;
    type View = VersusView;
    type Reason = VersusReason;

    const PHASES: &'static [Phase] = &[CHOOSE, PLAY, PLAN, REVEAL, OVER];

    fn seats(&self) -> usize {
        self.seat_states.len()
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
                .all_seats()
                .filter(|seat| self.seat_state(*seat).champion.is_none())
                .collect(),
            Step::Act if self.is_simultaneous() => self.yet_to_plan(),
            Step::Act | Step::Reveal => Seats::only(context.current_player),
            Step::Over(_) => Seats::NONE,
        }
    }

    fn candidates(&self, _: &TurnContext, seat: Seat, commands: &mut Vec<VersusCommand>) {
        let Some(champion) = self.champion(seat) else {
            for champion in self.content.champions() {
                let champion = champion.named.id().into();
                commands.push(VersusCommand::Choose { champion });
            }
            return;
        };
        for r#move in 0..champion.moves.len() {
            for target in self.foes(seat) {
                commands.push(self.command_for(r#move, target));
            }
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
        if !self.phase_accepts(command) {
            return Err(VersusReason::WrongPhase);
        }
        match command {
            VersusCommand::Choose { champion } => {
                if self.find_champion(champion).is_none() {
                    return Err(VersusReason::NoSuchChampion);
                }
            }
            VersusCommand::Play { r#move, target } | VersusCommand::Plan { r#move, target } => {
                self.check_move(seat, *r#move)?;
                if !self.foes(seat).any(|foe| foe == *target) {
                    return Err(VersusReason::BadTarget);
                }
            }
            VersusCommand::EndTurn | VersusCommand::Wait | VersusCommand::NextRound => {}
        }
        Ok(())
    }

    fn apply(
        &mut self,
        context: &TurnContext,
        seat: Seat,
        command: &VersusCommand,
        events: &mut Vec<Self::Event>,
    ) -> Transition {
        let transition = match *command {
            VersusCommand::Choose { ref champion } => {
                self.choose(seat, self.find_champion(champion).unwrap_or(0));
                Transition::PRESERVE.revealing(true)
            }
            VersusCommand::Play { r#move, target } => self.play_move(seat, r#move, target),
            VersusCommand::EndTurn => self.end_turn(seat),
            VersusCommand::Plan {
                r#move: index,
                target,
            } => self.submit(context, seat, Plan::Move { index, target }),
            VersusCommand::Wait => self.submit(context, seat, Plan::Wait),
            VersusCommand::NextRound => self.next_round(),
        };
        events.append(&mut self.combat.take_events());
        transition
    }

    fn view(&self, context: &TurnContext, seat: Option<Seat>) -> VersusView {
        self.build_view(context, seat)
    }

    fn result(&self) -> Option<Outcome> {
        match self.step {
            Step::Over(Some(side)) => Some(Outcome::Won {
                winners: self.team(side),
            }),
            Step::Over(None) => Some(Outcome::Drawn),
            _ => None,
        }
    }

    fn control(&self, _: &TurnContext) -> Value {
        let status = match self.step {
            Step::Choose => "choosing",
            Step::Act if self.is_simultaneous() => "planning",
            Step::Act => "playing",
            Step::Reveal => "revealed",
            Step::Over(Some(_)) => "won",
            Step::Over(None) => "drawn",
        };
        json!({ "status": status })
    }

    fn label(&self, context: &TurnContext) -> String {
        self.place(context).join(", ")
    }

    fn metadata(&self, _: &TurnContext) -> Vec<Metadatum> {
        let teams = [self.team(Side::Player), self.team(Side::Enemy)];
        vec![
            Metadatum::new("round", self.round),
            Metadatum::new("teams", json!(teams)),
            Metadatum::new("bots", json!(self.bot_seats())),
        ]
    }
}

impl Mode for Versus {
    const NAME: ModeName = ModeName::Versus;

    fn summary(&self) -> Summary {
        let hero = match self.champion(Seat::FIRST) {
            Some(champion) => champion.named.to_string(),
            None => seat_name(Seat::FIRST),
        };
        let style = if self.is_simultaneous() {
            "at once"
        } else {
            "in turn"
        };
        let moment = match self.step {
            Step::Choose => "choosing".into(),
            Step::Act | Step::Reveal => format!("Round {}", self.round),
            Step::Over(winner) => self.result_label(winner),
        };
        let (hp, max_hp) = self.health(Seat::FIRST);
        Summary {
            hero,
            progress: format!("Versus, {} {style}, {moment}", self.seats()),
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
            VersusCommand::EndTurn => self.is_fatal_to_end_turn(seat),
            _ => false,
        }
    }

    fn bot_seats(&self) -> Seats {
        let people = self.seats() - self.setup.bots;
        self.all_seats().skip(people).collect()
    }
}
