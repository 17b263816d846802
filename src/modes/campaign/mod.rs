//! The campaign: acts of branching maps, with health, deck, relics and gold carried over.

mod challenge;
mod field;
mod map;
mod picks;
mod rooms;
mod saved;
mod script;
mod task;
mod view;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub(crate) use map::{FLOORS, LANES, Map, Room, RoomKind};
pub use saved::SavedCampaign;
pub(crate) use task::{Pick, Task};

use super::duel::HasDuel;
use super::fight::HeroCombat;
use super::tables::PieceTables;
use super::{
    DuelCommand, DuelGame, HeroCommand, HeroEvent, HeroMode, HeroReason, HeroView, Mode, ModeName,
    RunRecord, Summary, skirmish,
};
use crate::combat::{Combat, Event, FightResult, Line, Stats};
use crate::content::Content;
use crate::kits::SavedPiece;
use crate::kits::cards::{Card, CardError, Deck};
use crate::kits::dice::Tray;
use crate::kits::tactics::Battle;
use crate::turns::{Game, MayActivate, Metadatum, Outcome, Phase, Seat, Transition, TurnContext};

const ANYWHERE: &[&str] = &[
    "map",
    "fight",
    "duel",
    "reward",
    "rest",
    "shop",
    "story",
    "pick_card",
    "over",
];
const MAP: Phase = Phase::new(
    "map",
    &[
        "fight", "skirmish", "rest", "shop", "story", "reward", "over",
    ],
    MayActivate::Anyone,
);
const FIGHT: Phase = Phase::new(
    "fight",
    &["duel", "reward", "pick_card", "story", "map", "over"],
    MayActivate::Anyone,
);
const REWARD: Phase = Phase::new(
    "reward",
    &["map", "duel", "fight", "pick_card", "story", "over"],
    MayActivate::Anyone,
);
const REST: Phase = Phase::new("rest", &["pick_card", "map", "over"], MayActivate::Anyone);
const SHOP: Phase = Phase::new("shop", &["pick_card", "map", "over"], MayActivate::Anyone);
const STORY: Phase = Phase::new(
    "story",
    &["map", "duel", "fight", "reward", "pick_card", "over"],
    MayActivate::Anyone,
);
const PICK_CARD: Phase = Phase::new("pick_card", ANYWHERE, MayActivate::Anyone);
const DUEL: Phase = Phase::new(
    "duel",
    &["story", "fight", "reward", "pick_card", "over"],
    MayActivate::Anyone,
);
const SKIRMISH: Phase = Phase::new("skirmish", &["reward", "map", "over"], MayActivate::Anyone);
const OVER: Phase = Phase::last("over");

/// The choices that a [`Campaign`] begins with. The default is the first hero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CampaignSetup {
    /// A hero's id.
    pub hero: Option<String>,
    /// In place of the hero's own deck.
    pub deck: Option<Vec<SavedPiece>>,
    /// The ids of the only cards that rewards and shops offer, to try one build alone.
    pub pool: Option<Vec<String>>,
}

/// A whole run, from the first fight to the last boss.
#[derive(Clone)]
pub struct Campaign {
    content: Arc<Content>,
    origin: Arc<Origin>,
    combat: HeroCombat,
    act: u32,
    map: Arc<Map>,
    /// This act's boss, among the encounters.
    boss: usize,
    /// The lane taken on each floor of this act.
    trail: Vec<usize>,
    gold: u32,
    removals: u32,
    /// Encounters and stories already met, so that they come again only when the others have run
    /// out.
    fought: Vec<usize>,
    told: Vec<usize>,
    agenda: Vec<Task>,
    /// There while the last task is a duel.
    duel: Option<Box<DuelGame>>,
    /// There from the start of a skirmish until the first choice after it.
    battle: Option<Box<Battle>>,
    /// The fight or story that the hero is in, or was last.
    site: String,
    /// What has happened since the player last chose.
    news: Vec<String>,
    totals: Stats,
    fights_won: u32,
    result: Option<FightResult>,
}

/// The set-up, looked up.
struct Origin {
    hero: usize,
    deck: Vec<Card>,
    /// The cards that may be offered.
    pool: Vec<Card>,
}

impl Campaign {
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
        let mut totals = self.combat.totals(self.totals);
        self.skirmish()
            .into_iter()
            .for_each(|battle| totals += battle.combat().stats());
        totals
    }

    pub(crate) fn content(&self) -> &Content {
        &self.content
    }

    pub(crate) fn tables(&self) -> PieceTables<'_> {
        self.combat.tables()
    }

    pub(crate) fn task(&self) -> Option<&Task> {
        self.agenda.last()
    }

    fn health(&self) -> u32 {
        self.skirmish().map_or(self.combat.hero().hp(), |battle| {
            battle.health(crate::combat::FighterId::HERO).0
        })
    }

    pub(crate) fn gold(&self) -> u32 {
        self.gold
    }

    /// The act, its map, and the way taken through it.
    pub(crate) fn progress(&self) -> (u32, &Map, &[usize]) {
        (self.act, &self.map, &self.trail)
    }

    pub(crate) fn site(&self) -> &str {
        &self.site
    }
}

impl Game for Campaign {
    type Command = HeroCommand;
    type Event = Event<HeroEvent>;
    type View = HeroView;
    type Reason = HeroReason;

    const PHASES: &'static [Phase] = &[
        MAP, FIGHT, REWARD, REST, SHOP, STORY, PICK_CARD, DUEL, SKIRMISH, OVER,
    ];

    fn seats(&self) -> usize {
        1
    }

    fn phase(&self) -> Phase {
        match self.task() {
            _ if self.result.is_some() => OVER,
            None => MAP,
            Some(Task::Fight { .. }) => FIGHT,
            Some(Task::Cards(_) | Task::Relics(_)) => REWARD,
            Some(Task::Duel { .. }) => DUEL,
            Some(Task::Skirmish) => SKIRMISH,
            Some(Task::Rest) => REST,
            Some(Task::Shop { .. }) => SHOP,
            Some(Task::Alter(_)) => PICK_CARD,
            Some(Task::Story(_) | Task::Script { .. } | Task::Outcome { .. }) => STORY,
        }
    }

    fn candidates(&self, context: &TurnContext, seat: Seat, commands: &mut Vec<HeroCommand>) {
        if self.combat.active() {
            self.combat.candidates(commands)
        } else {
            self.choices(context, seat, commands)
        }
    }

    fn choices(&self, _: &TurnContext, _: Seat, commands: &mut Vec<HeroCommand>) {
        commands.clear();
        if self.combat.active() {
            return self.combat.choices(commands);
        }
        commands.extend(
            self.duel
                .iter()
                .flat_map(|_| DuelCommand::usual())
                .map(Self::duel_command),
        );
        commands.extend(
            self.skirmish()
                .into_iter()
                .flat_map(Battle::orders)
                .map(HeroCommand::from),
        );
        commands.extend(
            self.open_picks()
                .map(|(option, _)| HeroCommand::Choose { option }),
        );
    }

    fn check(&self, _: &TurnContext, _: Seat, command: &HeroCommand) -> Result<(), HeroReason> {
        match command {
            _ if let Some(battle) = self.skirmish() => skirmish::check(battle, *command),
            _ if self.duel.is_some() => {
                Ok(command.in_duel().ok_or(HeroReason::WrongFight)?.check()?)
            }
            _ if self.combat.active() => self.combat.check(*command),
            HeroCommand::Choose { option } => {
                self.check_pick(*self.picks().get(*option).ok_or(HeroReason::NoSuchOption)?)
            }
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
        let turns = self.totals().turns;
        let drawn = self.combat.streams().drawn();
        let transition = if let HeroCommand::Choose { option } = *command {
            let pick = self.picks()[option];
            self.choose(pick);
            Transition::PRESERVE.revealing(matches!(pick, Pick::Go { .. } | Pick::Answer(_)))
        } else if let Some(battle) = &mut self.battle {
            skirmish::obey(battle, *command, events)
        } else if let Some((duel, command)) = self.duel.as_mut().zip(command.in_duel()) {
            let mut own = Vec::new();
            let transition = duel.play(command, &mut own);
            events.extend(
                own.into_iter()
                    .map(|event| Event::Kit(HeroEvent::Duel(event))),
            );
            transition
        } else {
            self.combat.play(*command)
        };
        self.settle();
        self.combat.hand_over_events(events);
        // The counter rises with each player turn of any fight, but for the very first, and with
        // each later round of a duel.
        let rounds = if command.in_duel().is_some() {
            transition.rise()
        } else {
            0
        };
        let rise = self.totals().turns.saturating_sub(turns.max(1)) + rounds;
        let shows_more = matches!(command, HeroCommand::Choose { .. })
            && self.task().is_some_and(Task::is_unforeseen);
        transition
            .rising_by(rise)
            .revealing(shows_more || self.combat.streams().drawn() != drawn)
    }

    fn view(&self, _: &TurnContext, _: Option<Seat>) -> HeroView {
        self.hero_view()
    }

    fn result(&self) -> Option<Outcome> {
        self.result.map(super::outcome)
    }

    fn merge(last: &mut HeroCommand, next: &HeroCommand) -> bool {
        let both = last
            .in_duel()
            .zip(next.in_duel())
            .and_then(|(last, next)| last.followed_by(next));
        both.map(|both| *last = Self::duel_command(both)).is_some()
    }

    fn control(&self, _: &TurnContext) -> Value {
        if self.duel.is_some() || self.skirmish().is_some() {
            return json!({ "status": "playing" });
        }
        self.result.map_or_else(
            || self.combat.control(),
            |result| json!({ "status": result }),
        )
    }

    fn label(&self, _: &TurnContext) -> String {
        self.place().join(", ")
    }

    fn metadata(&self, _: &TurnContext) -> Vec<Metadatum> {
        let facts = [
            ("act", self.act),
            ("floor", self.trail.len() as u32),
            ("hp", self.health()),
            ("gold", self.gold),
        ];
        facts.map(|(key, value)| Metadatum::new(key, value)).into()
    }
}

impl Mode for Campaign {
    const NAME: ModeName = ModeName::Campaign;

    fn summary(&self) -> Summary {
        Summary {
            hp: self.health(),
            ..Summary::of(self.combat.hero(), &self.place(), self.result.is_some())
        }
    }

    fn is_fatal(&self, _: &TurnContext, _: Seat, command: &HeroCommand) -> bool {
        match *command {
            _ if let Some(battle) = self.skirmish() => skirmish::is_fatal(battle, *command),
            HeroCommand::Choose { option } => self.offer(self.picks()[option]).lethal,
            _ => self.combat.active() && self.combat.is_fatal(*command),
        }
    }

    fn log_lines(&self, events: &[Self::Event]) -> Vec<Option<Line>> {
        self.battle.as_ref().map_or_else(
            || super::event::log_lines(&self.combat, events),
            |battle| skirmish::log_lines(battle, events),
        )
    }

    fn run_record(&self) -> Option<RunRecord> {
        let result = self.result?;
        let player = self.player_view();
        let deck = player.deck.iter().map(ToString::to_string).collect();
        let relics = player.relics.into_iter().map(|relic| relic.name).collect();
        Some(RunRecord {
            result,
            cause: self.cause(result),
            deck,
            relics,
        })
    }
}

impl HeroMode for Campaign {
    fn last_battle(&self) -> Option<&Battle> {
        self.battle.as_deref()
    }

    fn challenge(&self) -> Option<&DuelGame> {
        self.duel.as_deref()
    }

    fn hero_combat(&self) -> Option<&HeroCombat> {
        Some(&self.combat)
    }
}
