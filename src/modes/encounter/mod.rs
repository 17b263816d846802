//! The encounter: one card fight, or a series with health carried over and a card between each two.

mod saved;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use self::saved::SavedEncounter;
use super::fight::HeroCombat;
use super::rewards::draw_cards;
use super::tables::PieceTables;
use super::view::{ChoiceView, EndView, Offer, PlayerView, Stage};
use super::{HeroCommand, HeroEvent, HeroMode, HeroReason, HeroView, Mode, ModeName, Summary};
use crate::combat::{Combat, CombatError, Event, FightResult, Line, Rank, Stats};
use crate::content::{Content, EncounterDef};
use crate::data::text;
use crate::kits::SavedPiece;
use crate::kits::cards::{Card, CardError, Deck};
use crate::kits::dice::Tray;
use crate::rng::{Seed, Stream};
use crate::turns::{Game, MayActivate, Metadatum, Outcome, Phase, Seat, Transition, TurnContext};

const FIGHT: Phase = Phase::new("fight", &["reward", "over"], MayActivate::Anyone);
const REWARD: Phase = Phase::new("reward", &["fight", "over"], MayActivate::Anyone);
const OVER: Phase = Phase::last("over");

const SERIES: Stream = Stream::new("encounters");
/// A series, as each fight's kind and whether it is an early one.
const LADDER: [(Rank, bool); 5] = [
    (Rank::Normal, true),
    (Rank::Normal, true),
    (Rank::Normal, false),
    (Rank::Elite, false),
    (Rank::Boss, false),
];

/// Whom an [`Encounter`] is against.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Opponents {
    /// Five encounters of the first act, of rising difficulty, drawn from the seed.
    #[default]
    Series,
    /// The encounter with this id.
    Encounter(String),
    /// The enemies with these ids, at once.
    Enemies(Vec<String>),
}

/// The choices that an [`Encounter`] begins with. The default is a series with the first hero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct EncounterSetup {
    /// Whom to fight.
    pub opponents: Opponents,
    /// A hero's id.
    pub hero: Option<String>,
    /// In place of the hero's own deck.
    pub deck: Option<Vec<SavedPiece>>,
}

impl EncounterSetup {
    /// The first hero against these.
    pub fn against(opponents: Opponents) -> Self {
        Self {
            opponents,
            ..Self::default()
        }
    }
}

/// One card fight, or a series of them.
#[derive(Clone)]
pub struct Encounter {
    content: Arc<Content>,
    hero: usize,
    combat: HeroCombat,
    /// How many cards it began or was loaded with; rewards come after them.
    first_deck: usize,
    bouts: Arc<[EncounterDef]>,
    /// The fight that is running, or was last.
    bout: usize,
    step: Step,
    /// Of the fights that are over.
    totals: Stats,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[repr(u8)] // A plain tag is quicker to test than one hidden in the list.
enum Step<C = Card> {
    Fight,
    Reward(Vec<C>),
    Over(FightResult),
}

impl Encounter {
    /// The hero and the fight, secrets included, if the hero has cards.
    pub fn cards(&self) -> Option<&Combat<Deck>> {
        self.combat.cards()
    }

    /// The hero and the fight, if the hero has dice.
    pub fn dice(&self) -> Option<&Combat<Tray>> {
        self.combat.dice()
    }

    pub(crate) fn combat(&self) -> &HeroCombat {
        &self.combat
    }

    pub(crate) fn combat_mut(&mut self) -> &mut HeroCombat {
        &mut self.combat
    }

    /// The totals of all its fights so far.
    pub fn totals(&self) -> Stats {
        self.combat.totals(self.totals)
    }

    pub(crate) fn full_health(&self) -> u32 {
        self.content.heroes()[self.hero].hero.health
    }

    /// The cards on offer, and the fights still to come.
    pub(crate) fn reward(&self) -> Option<(&[Card], &[EncounterDef])> {
        if let Step::Reward(cards) = &self.step {
            Some((cards, &self.bouts[self.bout + 1..]))
        } else {
            None
        }
    }

    /// Begins again from another seed, keeping every buffer.
    pub(crate) fn begin_again(&mut self, seed: Seed) {
        self.combat.restart(seed, self.full_health());
        self.totals = Stats::default();
        if self.bouts.len() > 1 {
            self.combat.owned_mut().truncate(self.first_deck);
            self.bouts = self.draw_series().into();
        }
        self.start_bout(0).ok();
    }

    fn draw_series(&mut self) -> Vec<EncounterDef> {
        let all = self.content.encounters();
        let act = all.iter().map(|encounter| encounter.act).min();
        let mut left: Vec<&EncounterDef> = all
            .iter()
            .filter(|encounter| Some(encounter.act) == act)
            .collect();
        let streams = self.combat.streams_mut();
        let draw = |(rank, early): (Rank, bool)| {
            let fits = |place: &usize| {
                left[*place].rank == rank && (left[*place].early == early || rank != Rank::Normal)
            };
            let fitting: Vec<usize> = (0..left.len()).filter(fits).collect();
            Some(
                left.remove(*fitting.get(streams.index(SERIES, fitting.len()))?)
                    .clone(),
            )
        };
        LADDER.into_iter().filter_map(draw).collect()
    }

    /// A fight that a hook forbids is passed over, as if won.
    fn start_bout(&mut self, bout: usize) -> Result<(), CombatError> {
        self.bout = bout;
        self.step = Step::Fight;
        let started = self.combat.start(&self.bouts[bout].start);
        if !self.combat.active() {
            self.close_bout(started.is_ok());
        }
        started
    }

    fn close_bout(&mut self, fought: bool) {
        if fought {
            self.totals += self.combat.stats();
        }
        self.step = if !self.combat.hero().stands() {
            Step::Over(FightResult::Lost)
        } else if self.bout + 1 == self.bouts.len() {
            Step::Over(FightResult::Won)
        } else {
            let tables = PieceTables::of(&self.content, self.hero);
            let count = if fought && self.combat.owned().len() < tables.most() {
                3
            } else {
                0
            };
            Step::Reward(draw_cards(
                tables,
                &tables.offered(self.hero),
                self.bouts[self.bout].rank,
                count,
                self.combat.streams_mut(),
            ))
        };
    }

    fn place(&self) -> Vec<String> {
        let bout = &self.bouts[self.bout];
        let number = (self.bouts.len() > 1)
            .then(|| format!("Fight {} of {}", self.bout + 1, self.bouts.len()));
        let rank = (bout.rank != Rank::Normal).then(|| text::capitalised(&bout.rank.to_string()));
        let moment = match self.step {
            Step::Fight => format!("Turn {}", self.combat.turn()),
            Step::Reward(_) => "Reward".into(),
            Step::Over(result) => text::capitalised(&result.to_string()),
        };
        number
            .into_iter()
            .chain(rank)
            .chain([bout.named.to_string(), moment])
            .collect()
    }

    fn reward_view(&self, cards: &[Card]) -> ChoiceView {
        let mut options: Vec<Offer> = cards
            .iter()
            .map(|card| Offer::of_card(self.combat.tables(), *card))
            .collect();
        options.push(Offer::no_card(self.combat.tables()));
        let next = &self.bouts[self.bout + 1];
        let rank = if next.rank == Rank::Normal {
            String::new()
        } else {
            format!(" ({})", next.rank)
        };
        ChoiceView {
            title: "Victory".into(),
            news: Vec::new(),
            sprite: None,
            owned: self.combat.tables().word("deck", "gear"),
            text: format!(
                "{} Next: {}{rank}.",
                self.combat.tables().word(
                    "Choose a card to add to your deck.",
                    "Choose a piece of gear."
                ),
                next.named
            ),
            options,
        }
    }

    fn end_view(&self, result: FightResult) -> EndView {
        let name = &self.bouts[self.bout].named;
        // An encounter is named for its place or its occasion, and a list of enemies for them.
        let name = format!(
            "{} {name}",
            if name.id().is_empty() {
                "against"
            } else {
                "at"
            }
        );
        let cause = match result {
            FightResult::Won if self.bouts.len() > 1 => {
                format!("You came through all {} fights.", self.bouts.len())
            }
            FightResult::Won => format!("You won {name}."),
            FightResult::Lost => format!("You fell on turn {} {name}.", self.combat.stats().turns),
        };
        EndView {
            result,
            cause,
            fights_won: self.bout as u32 + u32::from(result == FightResult::Won),
            totals: self.totals,
            is_skirmish: false,
        }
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

    fn choices(&self, _: &TurnContext, _: Seat, commands: &mut Vec<HeroCommand>) {
        commands.clear();
        match &self.step {
            Step::Fight => self.combat.choices(commands),
            Step::Reward(cards) => {
                commands.extend((0..=cards.len()).map(|option| HeroCommand::Choose { option }))
            }
            Step::Over(_) => {}
        }
    }

    fn check(&self, _: &TurnContext, _: Seat, command: &HeroCommand) -> Result<(), HeroReason> {
        match (&self.step, command) {
            (Step::Fight, _) => self.combat.check(*command),
            (Step::Reward(cards), HeroCommand::Choose { option }) if *option <= cards.len() => {
                Ok(())
            }
            (_, HeroCommand::Choose { .. }) => Err(HeroReason::NoSuchOption),
            _ => Err(CardError::NoFight.into()),
        }
    }

    fn apply(
        &mut self,
        _: &TurnContext,
        _: Seat,
        command: &HeroCommand,
        events: &mut Vec<Self::Event>,
    ) -> Transition {
        let transition =
            if let (Step::Reward(cards), HeroCommand::Choose { option }) = (&self.step, command) {
                let has_room = self.combat.owned().len() < self.combat.tables().most();
                self.combat
                    .owned_mut()
                    .extend(cards.get(*option).filter(|_| has_room));
                let started = self.start_bout(self.bout + 1).is_ok();
                Transition::increments(started.into()).revealing(true)
            } else {
                let transition = self.combat.play(*command);
                if !self.combat.active() {
                    self.close_bout(true);
                }
                transition
            };
        self.combat.hand_over_events(events);
        transition
    }

    fn view(&self, _: &TurnContext, _: Option<Seat>) -> HeroView {
        let stage = match &self.step {
            Step::Fight => Stage::Fight(Box::new(self.combat.view())),
            Step::Reward(cards) => Stage::Choice(self.reward_view(cards)),
            Step::Over(result) => Stage::End(self.end_view(*result)),
        };
        HeroView {
            place: self.place(),
            map: None,
            player: PlayerView::of(&self.content.heroes()[self.hero].named, &self.combat),
            stage,
        }
    }

    #[inline]
    fn result(&self) -> Option<Outcome> {
        match self.step {
            Step::Over(result) => Some(super::outcome(result)),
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
            Metadatum::new("fight", self.bout + 1),
            Metadatum::new("fights", self.bouts.len()),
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
        self.combat.active() && self.combat.is_fatal(*command)
    }

    fn log_lines(&self, events: &[Self::Event]) -> Vec<Option<Line>> {
        super::event::log_lines(&self.combat, events)
    }
}

impl HeroMode for Encounter {
    fn hero_combat(&self) -> Option<&HeroCombat> {
        Some(&self.combat)
    }
}
