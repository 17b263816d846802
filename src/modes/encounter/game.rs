//! The encounter as a game of the match model.

use serde_json::{Value, json};

use super::{Encounter, Step};
use crate::combat::{Event, Line};
use crate::modes::fight::HeroCombat;
use crate::modes::interruption::{self, Interruptible, Interruption};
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
        let turns = if started {
            self.combat.stats().turns
        } else {
            0
        };
        Transition::increments(turns).revealing(true)
    }

    #[inline(always)]
    fn play_in_fight(&mut self, command: HeroCommand) -> Transition {
        let transition = self.combat.play(command);
        self.finish_fight_if_decided();
        transition
    }

    /// An item's trigger may fell the hero.
    fn use_item_between_fights(&mut self, command: HeroCommand) -> Transition {
        let transition = self.combat.play(command);
        if !self.combat.hero().stands() {
            self.move_on(0);
        }
        transition
    }
}

impl Interruptible for Encounter {
    fn combat(&self) -> &HeroCombat {
        &self.combat
    }

    fn combat_mut(&mut self) -> &mut HeroCombat {
        &mut self.combat
    }

    fn interruption(&self) -> Option<&Interruption<Self>> {
        self.interruption.as_ref()
    }

    fn set_interruption(&mut self, interruption: Option<Interruption<Self>>) {
        self.interruption = interruption;
    }

    fn perform(
        &mut self,
        command: Option<HeroCommand>,
        events: &mut Vec<Self::Event>,
    ) -> Transition {
        let transition = match (&self.step, command) {
            (_, None) => {
                self.start_first_fight();
                // The match's counter begins at turn 1.
                Transition::increments(self.combat.stats().turns.saturating_sub(1))
            }
            (Step::Reward(_), Some(HeroCommand::Choose { option })) => self.take_reward(option),
            (Step::Reward(_), Some(command)) => self.use_item_between_fights(command),
            (_, Some(command)) => self.play_in_fight(command),
        };
        self.combat.drain_events(events);
        transition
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
            _ if self.combat.question().is_some() => self.combat.choices(commands),
            Step::Reward(pieces) => {
                for option in 0..=pieces.len() {
                    commands.push(HeroCommand::Choose { option });
                }
                commands.extend(self.combat.item_uses());
            }
            Step::Over(_) => {}
        }
    }

    fn check(&self, _: &TurnContext, _: Seat, command: &HeroCommand) -> Result<(), HeroReason> {
        match (&self.step, *command) {
            (Step::Fight, command) => self.combat.check(command),
            (_, command) if self.combat.question().is_some() => self.combat.check(command),
            (Step::Reward(_), command @ HeroCommand::UseItem { .. }) => self.combat.check(command),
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
        if self.combat.is_elaborate() || !self.combat.active() || self.interruption.is_some() {
            return interruption::play(self, Some(*command), events);
        }
        let transition = self.play_in_fight(*command);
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

    fn brief_view(&self) -> Option<crate::modes::view::BriefView<'_>> {
        self.brief()
    }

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
