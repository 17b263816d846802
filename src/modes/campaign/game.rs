//! The campaign as a game of the match model.

use serde_json::{Value, json};

use super::{Campaign, CampaignSetup, Pick, Task, phases};
use crate::combat::{Event, Line};
use crate::kits::tactics::Battle;
use crate::modes::duel::{DuelCommand, DuelGame, HasDuel};
use crate::modes::fight::HeroCombat;
use crate::modes::interruption::{self, Interruptible, Interruption};
use crate::modes::view::{BriefView, RoomDetails};
use crate::modes::{
    HeroCommand, HeroEvent, HeroMode, HeroReason, HeroView, Mode, ModeName, RunRecord, Summary,
    outcome, skirmish,
};
use crate::turns::{Game, Metadatum, Outcome, Phase, Seat, Transition, TurnContext};

impl Campaign {
    /// Passes a command to whatever is waiting for it: a choice, a skirmish, a duel or a fight.
    fn route(&mut self, command: HeroCommand, events: &mut Vec<Event<HeroEvent>>) -> Transition {
        if let HeroCommand::Choose { option } = command {
            let pick = self.picks()[option];
            self.choose(pick);
            let leads_into_the_unknown = matches!(pick, Pick::Go { .. } | Pick::Answer(_));
            return Transition::PRESERVE.revealing(leads_into_the_unknown);
        }
        if self.is_fighting() && !self.is_in_a_script() {
            self.news.clear();
        }
        if self.skirmish().is_some() {
            return self.play_in_skirmish(command, events);
        }
        if let Some(duel) = &mut self.duel
            && let Some(command) = command.in_duel()
        {
            let mut duel_events = Vec::new();
            let transition = duel.play(command, &mut duel_events);
            for event in duel_events {
                events.push(Event::Kit(HeroEvent::Duel(event)));
            }
            return transition;
        }
        if self.combat.active() {
            return self.combat.play(command);
        }
        // Only an item can be used here.
        self.battle = None;
        let _ = self.reporting(|game| game.combat.play(command));
        Transition::PRESERVE
    }
}

impl Interruptible for Campaign {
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

    /// A campaign begins with its omens, and has nothing to run.
    fn perform(
        &mut self,
        command: Option<HeroCommand>,
        events: &mut Vec<Self::Event>,
    ) -> Transition {
        let Some(command) = command else {
            return Transition::PRESERVE;
        };
        let turns_before = self.totals().turns;
        let draws_before = self.combat.streams().uses();
        let events_before = events.len();
        let transition = self.route(command, events);
        let has_walked = self.advance_and_walk_on();
        self.combat.drain_events(events);
        self.count_statuses(&events[events_before..]);

        // The counter rises with each player turn of any fight, but for the very first, and with
        // each later round of a duel.
        let mut rise = self.totals().turns.saturating_sub(turns_before.max(1));
        if command.in_duel().is_some() {
            rise += transition.rise();
        }
        let chose = matches!(command, HeroCommand::Choose { .. });
        let found_something = chose
            && self.task().is_some_and(Task::is_unforeseen)
            && !self.is_making_room_for_a_purchase();
        let drew = self.combat.streams().uses() != draws_before;
        transition
            .rising_by(rise)
            .revealing(found_something || drew || has_walked)
    }
}

impl Game for Campaign {
    type Command = HeroCommand;
    type Event = Event<HeroEvent>;
    type View = HeroView;
    type Reason = HeroReason;

    const PHASES: &'static [Phase] = phases::ALL;

    fn seats(&self) -> usize {
        1
    }

    fn phase(&self) -> Phase {
        if self.result.is_some() {
            return phases::OVER;
        }
        if self.is_asking() && !self.combat.active() {
            return phases::PICK_CARD;
        }
        self.task().map_or(phases::MAP, phases::of_task)
    }

    fn candidates(&self, context: &TurnContext, seat: Seat, commands: &mut Vec<HeroCommand>) {
        if self.combat.active() {
            self.combat.candidates(commands);
        } else {
            self.choices(context, seat, commands);
        }
    }

    fn choices(&self, _: &TurnContext, _: Seat, commands: &mut Vec<HeroCommand>) {
        commands.clear();
        if self.combat.active() || self.is_asking() {
            self.combat.choices(commands);
            return;
        }
        if self.duel.is_some() {
            commands.extend(DuelCommand::usual().map(Self::duel_command));
        }
        if let Some(battle) = self.skirmish() {
            for order in battle.orders() {
                commands.push(order.into());
            }
        }
        for (option, _) in self.open_picks() {
            commands.push(HeroCommand::Choose { option });
        }
        if self.duel.is_none() && self.skirmish().is_none() && self.result.is_none() {
            commands.extend(self.combat.item_uses());
        }
    }

    fn check(&self, _: &TurnContext, _: Seat, command: &HeroCommand) -> Result<(), HeroReason> {
        if self.is_asking() {
            return self.combat.check(*command);
        }
        if let Some(battle) = self.skirmish() {
            return skirmish::check(battle, *command);
        }
        if self.duel.is_some() {
            let command = command.in_duel().ok_or(HeroReason::WrongFight)?;
            return command.check().map_err(HeroReason::from);
        }
        if self.combat.active() || matches!(command, HeroCommand::UseItem { .. }) {
            return self.combat.check(*command);
        }
        let HeroCommand::Choose { option } = *command else {
            return Err(HeroReason::NO_FIGHT);
        };
        let pick = *self.picks().get(option).ok_or(HeroReason::NoSuchOption)?;
        self.check_pick(pick)
    }

    fn apply(
        &mut self,
        _: &TurnContext,
        _: Seat,
        command: &HeroCommand,
        events: &mut Vec<Self::Event>,
    ) -> Transition {
        // A story's fight is followed by the rest of its choice, which no assessment covers.
        let may_ask = self.combat.is_elaborate() || !self.combat.active() || self.is_in_a_script();
        if (may_ask && self.content.reach().has_any()) || self.interruption.is_some() {
            interruption::play(self, Some(*command), events)
        } else {
            self.perform(Some(*command), events)
        }
    }

    fn view(&self, _: &TurnContext, _: Option<Seat>) -> HeroView {
        self.hero_view()
    }

    fn result(&self) -> Option<Outcome> {
        self.result.map(outcome)
    }

    fn merge(last: &mut HeroCommand, next: &HeroCommand) -> bool {
        let merged = match (last.in_duel(), next.in_duel()) {
            (Some(last), Some(next)) => last.followed_by(next),
            _ => None,
        };
        if let Some(merged) = merged {
            *last = Self::duel_command(merged);
        }
        merged.is_some()
    }

    fn control(&self, _: &TurnContext) -> Value {
        if self.duel.is_some() || self.skirmish().is_some() {
            return json!({ "status": "playing" });
        }
        match self.result {
            Some(result) => json!({ "status": result }),
            None => self.combat.control(),
        }
    }

    fn label(&self, _: &TurnContext) -> String {
        self.place().join(", ")
    }

    fn metadata(&self, _: &TurnContext) -> Vec<Metadatum> {
        vec![
            Metadatum::new("act", self.act),
            Metadatum::new("floor", self.trail.len()),
            Metadatum::new("hp", self.health()),
            Metadatum::new("gold", self.gold()),
        ]
    }
}

impl Mode for Campaign {
    const NAME: ModeName = ModeName::Campaign;

    fn brief_view(&self) -> Option<BriefView<'_>> {
        self.brief()
    }

    fn summary(&self) -> Summary {
        Summary {
            hp: self.health(),
            ..Summary::of(self.combat.hero(), &self.place(), self.result.is_some())
        }
    }

    fn is_fatal(&self, _: &TurnContext, _: Seat, command: &HeroCommand) -> bool {
        if let Some(battle) = self.skirmish() {
            return skirmish::is_fatal(battle, *command);
        }
        match *command {
            HeroCommand::Choose { option } if !self.is_asking() => {
                self.offer(self.picks()[option]).lethal
            }
            _ => self.combat.is_fatal(*command),
        }
    }

    fn log_lines(&self, events: &[Self::Event]) -> Vec<Option<Line>> {
        match &self.battle {
            Some(battle) => skirmish::log_lines(battle, events),
            None => self.combat.log_lines(events),
        }
    }

    fn run_record(&self, setup: &CampaignSetup) -> Option<RunRecord> {
        self.record(setup)
    }
}

impl HeroMode for Campaign {
    fn last_battle(&self) -> Option<&Battle> {
        self.battle.as_deref()
    }

    fn room_details(&self, floor: usize, lane: usize) -> RoomDetails {
        self.details_of(floor, lane)
    }

    fn challenge(&self) -> Option<&DuelGame> {
        self.duel.as_deref()
    }

    fn hero_combat(&self) -> Option<&HeroCombat> {
        Some(&self.combat)
    }
}
