//! The tour as a game of the match model.

use serde_json::Value;

use super::Tour;
use crate::combat::{Event, Line};
use crate::kits::tactics::{Battle, SQUAD_SIZE};
use crate::modes::fight::HeroCombat;
use crate::modes::{
    HeroCommand, HeroEvent, HeroMode, HeroReason, HeroView, Mode, ModeName, Summary, outcome,
    playing_or, skirmish,
};
use crate::turns::{Game, MayActivate, Metadatum, Outcome, Phase, Seat, Transition, TurnContext};

const SQUAD: Phase = Phase::new(
    "squad",
    &["skirmish", "upgrade", "over"],
    MayActivate::Anyone,
);
const SKIRMISH: Phase = Phase::new("skirmish", &["upgrade", "over"], MayActivate::Anyone);
const UPGRADE: Phase = Phase::new("upgrade", &["skirmish", "over"], MayActivate::Anyone);
const OVER: Phase = Phase::last("over");

impl Game for Tour {
    type Command = HeroCommand;
    type Event = Event<HeroEvent>;
    type View = HeroView;
    type Reason = HeroReason;

    const PHASES: &'static [Phase] = &[SQUAD, SKIRMISH, UPGRADE, OVER];

    fn seats(&self) -> usize {
        1
    }

    fn phase(&self) -> Phase {
        if self.result.is_some() {
            OVER
        } else if self.skirmish().is_some() {
            SKIRMISH
        } else if self.squad.len() < SQUAD_SIZE {
            SQUAD
        } else {
            UPGRADE
        }
    }

    fn candidates(&self, _: &TurnContext, _: Seat, commands: &mut Vec<HeroCommand>) {
        if let Some(battle) = self.skirmish() {
            commands.extend(battle.orders().map(HeroCommand::from));
        }
        commands.extend((0..self.picks().len()).map(|option| HeroCommand::Choose { option }));
    }

    fn check(&self, _: &TurnContext, _: Seat, command: &HeroCommand) -> Result<(), HeroReason> {
        match (self.skirmish(), *command) {
            (Some(battle), command) => skirmish::check(battle, command),
            (None, HeroCommand::Choose { option }) if option < self.picks().len() => Ok(()),
            (None, HeroCommand::Choose { .. }) => Err(HeroReason::NoSuchOption),
            (None, _) => Err(HeroReason::NO_FIGHT),
        }
    }

    fn apply(
        &mut self,
        _: &TurnContext,
        _: Seat,
        command: &HeroCommand,
        events: &mut Vec<Self::Event>,
    ) -> Transition {
        match (&mut self.battle, *command) {
            (_, HeroCommand::Choose { option }) => {
                self.choose(self.picks()[option]);
                Transition::PRESERVE.revealing(self.battle.is_some() || self.result.is_some())
            }
            (Some(battle), command) => {
                let transition = skirmish::obey(battle, command, events);
                self.finish_map_if_over();
                transition
            }
            (None, _) => Transition::PRESERVE,
        }
    }

    fn view(&self, _: &TurnContext, _: Option<Seat>) -> HeroView {
        self.hero_view()
    }

    fn result(&self) -> Option<Outcome> {
        self.result.map(outcome)
    }

    fn control(&self, _: &TurnContext) -> Value {
        playing_or(self.result)
    }

    fn label(&self, _: &TurnContext) -> String {
        self.place().join(", ")
    }

    fn metadata(&self, _: &TurnContext) -> Vec<Metadatum> {
        vec![
            Metadatum::new("map", self.map().named.id()),
            Metadatum::new("stars", self.star_count()),
        ]
    }
}

impl Mode for Tour {
    const NAME: ModeName = ModeName::Tour;

    fn summary(&self) -> Summary {
        let leader = self.player_view();
        Summary {
            hero: leader.name,
            progress: self.place().join(", "),
            hp: leader.hp,
            max_hp: leader.max_hp,
            finished: self.result.is_some(),
        }
    }

    fn is_fatal(&self, _: &TurnContext, _: Seat, command: &HeroCommand) -> bool {
        self.skirmish()
            .is_some_and(|battle| skirmish::is_fatal(battle, *command))
    }

    fn log_lines(&self, events: &[Self::Event]) -> Vec<Option<Line>> {
        match &self.battle {
            Some(battle) => skirmish::log_lines(battle, events),
            None => vec![None; events.len()],
        }
    }
}

impl HeroMode for Tour {
    fn hero_combat(&self) -> Option<&HeroCombat> {
        None
    }

    fn last_battle(&self) -> Option<&Battle> {
        self.battle.as_ref()
    }
}
