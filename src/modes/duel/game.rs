//! The duel as a game of the match model.

use serde_json::Value;

use super::{DuelCommand, DuelGame, DuelReason, HasDuel};
use crate::combat::Line;
use crate::melee::{DuelEvent, Duellist};
use crate::modes::view::DuelView;
use crate::modes::{Mode, ModeName, Summary, outcome, playing_or};
use crate::turns::{Game, MayActivate, Metadatum, Outcome, Phase, Seat, Transition, TurnContext};

const DUEL: Phase = Phase::new("duel", &["over"], MayActivate::Anyone);
const OVER: Phase = Phase::last("over");

impl Game for DuelGame {
    type Command = DuelCommand;
    type Event = DuelEvent;
    type View = DuelView;
    type Reason = DuelReason;

    const PHASES: &'static [Phase] = &[DUEL, OVER];

    fn seats(&self) -> usize {
        1
    }

    fn phase(&self) -> Phase {
        if self.verdict().is_some() { OVER } else { DUEL }
    }

    fn candidates(&self, _: &TurnContext, _: Seat, commands: &mut Vec<DuelCommand>) {
        commands.extend(DuelCommand::usual());
    }

    fn check(&self, _: &TurnContext, _: Seat, command: &DuelCommand) -> Result<(), DuelReason> {
        if matches!(command, DuelCommand::Both { .. }) && !self.has_two_players() {
            return Err(DuelReason::NotYourFighter);
        }
        command.check()
    }

    fn apply(
        &mut self,
        _: &TurnContext,
        _: Seat,
        command: &DuelCommand,
        events: &mut Vec<DuelEvent>,
    ) -> Transition {
        self.play(*command, events)
    }

    fn view(&self, _: &TurnContext, _: Option<Seat>) -> DuelView {
        DuelView::of(self)
    }

    fn result(&self) -> Option<Outcome> {
        self.verdict().map(outcome)
    }

    fn merge(last: &mut DuelCommand, next: &DuelCommand) -> bool {
        let Some(both) = last.followed_by(*next) else {
            return false;
        };
        *last = both;
        true
    }

    fn control(&self, _: &TurnContext) -> Value {
        playing_or(self.verdict())
    }

    fn label(&self, _: &TurnContext) -> String {
        self.place().join(", ")
    }

    fn metadata(&self, _: &TurnContext) -> Vec<Metadatum> {
        vec![
            Metadatum::new("round", self.bout.round()),
            Metadatum::new("wins", self.bout.score().wins),
        ]
    }
}

impl Mode for DuelGame {
    const NAME: ModeName = ModeName::Duel;

    fn summary(&self) -> Summary {
        let you = self.bout.duel().fighter(Duellist::First);
        Summary {
            hero: you.moves().named().to_string(),
            progress: self.place().join(", "),
            hp: you.health(),
            max_hp: you.moves().health,
            finished: self.verdict().is_some(),
        }
    }

    fn log_lines(&self, events: &[DuelEvent]) -> Vec<Option<Line>> {
        events
            .iter()
            .map(|event| Some(self.log_line(*event)))
            .collect()
    }
}

impl HasDuel for DuelGame {
    fn any_duel(&self) -> Option<&DuelGame> {
        Some(self)
    }

    fn duel_command(command: DuelCommand) -> DuelCommand {
        command
    }

    fn duel_event(event: &DuelEvent) -> Option<DuelEvent> {
        Some(*event)
    }
}
