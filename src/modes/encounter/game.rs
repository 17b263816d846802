//! The encounter as a game of the match model.

use serde_json::{Value, json};

use super::{Encounter, Step};
use crate::combat::{Event, Line};
use crate::modes::fight::HeroCombat;
use crate::modes::{
    HeroCommand, HeroEvent, HeroMode, HeroReason, HeroView, Mode, ModeName, Summary, outcome,
};
use crate::turns::{Game, MayActivate, Metadatum, Outcome, Phase, Seat, Transition, TurnContext};

const FIGHT: Phase = Phase::new("fight", &["reward", "over"], MayActivate::Anyone);
const REWARD: Phase = Phase::new("reward", &["fight", "over"], MayActivate::Anyone);
const OVER: Phase = Phase::last("over");

impl Encounter {
    /// The option after the last piece takes none.
    fn take_reward(&mut self, option: usize) -> Transition {
        if let Some(&piece) = self.reward().and_then(|pieces| pieces.get(option)) {
            self.combat.add_piece(piece);
        }
        let started = self.start_fight(self.current + 1).is_ok();
        Transition::increments(started.into()).revealing(true)
    }
}

impl Game for Encounter {
    type Command = HeroCommand;
    type Event = Event<HeroEvent>;
    type View = HeroView;
    type Reason = HeroReason;

    const PHASES: &'static [Phase] = &[FIGHT, REWARD, OVER];

    fn seats(&self) -> usize {
        1
    }

    fn phase(&self) -> Phase {
        match self.step {
            Step::Fight => FIGHT,
            Step::Reward(_) => REWARD,
            Step::Over(_) => OVER,
        }
    }

    fn candidates(&self, context: &TurnContext, seat: Seat, commands: &mut Vec<HeroCommand>) {
        match self.step {
            Step::Fight => self.combat.candidates(commands),
            _ => self.choices(context, seat, commands),
        }
    }

    #[inline(always)]
    fn choices(&self, _: &TurnContext, _: Seat, commands: &mut Vec<HeroCommand>) {
        commands.clear();
        match &self.step {
            Step::Fight => self.combat.choices(commands),
            Step::Reward(pieces) => {
                for option in 0..=pieces.len() {
                    commands.push(HeroCommand::Choose { option });
                }
            }
            Step::Over(_) => {}
        }
    }

    fn check(&self, _: &TurnContext, _: Seat, command: &HeroCommand) -> Result<(), HeroReason> {
        match (&self.step, *command) {
            (Step::Fight, command) => self.combat.check(command),
            (Step::Reward(pieces), HeroCommand::Choose { option }) if option <= pieces.len() => {
                Ok(())
            }
            (_, HeroCommand::Choose { .. }) => Err(HeroReason::NoSuchOption),
            _ => Err(HeroReason::NO_FIGHT),
        }
    }

    #[inline(always)]
    fn apply(
        &mut self,
        _: &TurnContext,
        _: Seat,
        command: &HeroCommand,
        events: &mut Vec<Self::Event>,
    ) -> Transition {
        let transition = match (&self.step, *command) {
            (Step::Reward(_), HeroCommand::Choose { option }) => self.take_reward(option),
            (_, command) => {
                let transition = self.combat.play(command);
                self.finish_fight_if_decided();
                transition
            }
        };
        self.combat.drain_events(events);
        transition
    }

    fn view(&self, _: &TurnContext, _: Option<Seat>) -> HeroView {
        self.hero_view()
    }

    fn result(&self) -> Option<Outcome> {
        match self.step {
            Step::Over(result) => Some(outcome(result)),
            _ => None,
        }
    }

    fn control(&self, _: &TurnContext) -> Value {
        match self.step {
            Step::Fight | Step::Reward(_) => self.combat.control(),
            Step::Over(result) => json!({ "status": result }),
        }
    }

    fn label(&self, _: &TurnContext) -> String {
        self.place().join(", ")
    }

    fn metadata(&self, _: &TurnContext) -> Vec<Metadatum> {
        vec![
            Metadatum::new("fight", self.current + 1),
            Metadatum::new("fights", self.fights.len()),
            Metadatum::new("hp", self.combat.hero().hp()),
        ]
    }
}

impl Mode for Encounter {
    const NAME: ModeName = ModeName::Encounter;

    fn summary(&self) -> Summary {
        Summary::of(self.combat.hero(), &self.place(), self.result().is_some())
    }

    fn is_fatal(&self, _: &TurnContext, _: Seat, command: &HeroCommand) -> bool {
        self.combat.is_fatal(*command)
    }

    fn log_lines(&self, events: &[Self::Event]) -> Vec<Option<Line>> {
        self.combat.log_lines(events)
    }
}

impl HeroMode for Encounter {
    fn hero_combat(&self) -> Option<&HeroCombat> {
        Some(&self.combat)
    }
}
