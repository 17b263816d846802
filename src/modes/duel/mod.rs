//! The duel as a game: one seat, with the AI in its state, to the best of three.

mod build_view;
mod command;
mod log;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub(crate) use command::BEAT;
pub use command::{DuelCommand, DuelInput, DuelReason};
pub(crate) use log::log_line;

use super::view::DuelView;
use super::{Mode, ModeName, Summary};
use crate::combat::{FightResult, Line};
use crate::content::Content;
use crate::data::text;
use crate::melee::{Bout, DuelEvent, Duellist, Level, MoveSet, SavedBout};
use crate::rng::{Seed, Stream, Streams};
use crate::shared_list::SharedList;
use crate::turns::{
    Game, LoadError, MayActivate, Metadatum, Outcome, Persist, Phase, Seat, Transition, TurnContext,
};

const DUEL: Phase = Phase::new("duel", &["over"], MayActivate::Anyone);
const OVER: Phase = Phase::last("over");
/// The stream that draws the foe's move set.
const WEAPONS: Stream = Stream::new("weapons");
const MOST_LINES: usize = 200;

/// The choices that a [`DuelGame`] begins with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct DuelSetup {
    /// How well the foe fights.
    pub level: Level,
    /// The id of the player's move set. Default: the first in load order.
    pub weapon: Option<String>,
    /// The id of the foe's. Default: drawn from the seed.
    pub foe_weapon: Option<String>,
}

/// A duel against the AI.
///
/// ```
/// use std::sync::Arc;
/// use forewarned::content::Content;
/// use forewarned::modes::{DuelCommand, DuelGame, DuelInput, DuelSetup};
/// use forewarned::rng::Seed;
/// use forewarned::turns::{Match, Persist, Seat};
///
/// let content = Arc::new(Content::shipped());
/// let game = DuelGame::begin(&content, &DuelSetup::default(), Seed(1))?;
/// let mut play = Match::new(game);
/// let start = play.view(None).you.x;
///
/// // Walk towards the foe for half a second.
/// let walk = DuelCommand::Step { input: DuelInput::MoveRight, steps: 30 };
/// play.dispatch(Seat::FIRST, walk)?;
/// let view = play.view(None);
/// assert_eq!(view.clock, 30);
/// assert!(view.you.x > start);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct DuelGame {
    bout: Bout,
    log: SharedList<Line>,
}

/// A [`DuelGame`], ready to serialise.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedDuel {
    weapons: [String; 2],
    level: Level,
    bout: SavedBout,
    log: Vec<Line>,
}

/// A mode in which a duel may be running. They share the duel's screen.
pub(crate) trait HasDuel: Mode {
    /// Running or over.
    fn any_duel(&self) -> Option<&DuelGame>;

    /// The duel, while it runs.
    fn duel(&self) -> Option<&DuelGame> {
        self.any_duel().filter(|duel| duel.verdict().is_none())
    }

    fn duel_command(command: DuelCommand) -> Self::Command;
    fn duel_event(event: &Self::Event) -> Option<DuelEvent>;
}

impl DuelGame {
    pub(crate) fn new(
        weapons: [Arc<MoveSet>; 2],
        level: Level,
        seed: Seed,
    ) -> Result<Self, LoadError> {
        Ok(Self {
            bout: Bout::new(weapons, level, seed)?,
            log: SharedList::default(),
        })
    }

    pub(crate) fn bout(&self) -> &Bout {
        &self.bout
    }

    pub(crate) fn verdict(&self) -> Option<FightResult> {
        match self.bout.winner()? {
            Duellist::First => Some(FightResult::Won),
            Duellist::Second => Some(FightResult::Lost),
        }
    }

    /// The newest lines, oldest first.
    pub(crate) fn log(&self) -> Vec<Line> {
        let mut lines: Vec<Line> = self.log.newest_first().take(MOST_LINES).cloned().collect();
        lines.reverse();
        lines
    }

    /// The match's turn counter rises with each round that begins. No step can be undone.
    pub(crate) fn play(
        &mut self,
        DuelCommand::Step { input, steps }: DuelCommand,
        events: &mut Vec<DuelEvent>,
    ) -> Transition {
        let first_new = events.len();
        for _ in 0..steps {
            if self.verdict().is_some() {
                break;
            }
            self.bout.step(input.command(), events);
        }
        let mut rounds_begun = 0;
        for &event in &events[first_new..] {
            self.log.push(log_line(event));
            if event == DuelEvent::Restart {
                rounds_begun += 1;
            }
        }
        Transition::increments(rounds_begun).revealing(true)
    }

    pub(crate) fn restore(content: &Content, saved: SavedDuel) -> Result<Self, LoadError> {
        let weapons = [
            content.move_set(&saved.weapons[0])?,
            content.move_set(&saved.weapons[1])?,
        ];
        // The seed is unused: the saved bout brings the AI's own streams.
        let bout = Bout::new(weapons, saved.level, Seed(0))?.restore(saved.bout)?;
        let mut log = SharedList::default();
        for line in &saved.log {
            log.push(Line::new(line.tone, text::clean(&line.text)));
        }
        Ok(Self { bout, log })
    }

    /// The parts of its heading, such as `Duel`, `Normal` and `Round 2`.
    fn place(&self) -> Vec<String> {
        let moment = match self.verdict() {
            Some(result) => text::capitalised(&result.to_string()),
            None => format!("Round {}", self.bout.round()),
        };
        vec![
            "Duel".into(),
            text::capitalised(&self.bout.ai().level().to_string()),
            moment,
        ]
    }
}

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
        self.verdict().map(super::outcome)
    }

    fn merge(last: &mut DuelCommand, next: &DuelCommand) -> bool {
        let Some(both) = last.followed_by(*next) else {
            return false;
        };
        *last = both;
        true
    }

    fn control(&self, _: &TurnContext) -> Value {
        match self.verdict() {
            Some(result) => json!({ "status": result }),
            None => json!({ "status": "playing" }),
        }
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

impl Persist for DuelGame {
    type Rules = Arc<Content>;
    type Setup = DuelSetup;
    type Saved = SavedDuel;

    fn begin(content: &Arc<Content>, setup: &DuelSetup, seed: Seed) -> Result<Self, LoadError> {
        let drawn = Streams::new(seed).index(WEAPONS, content.move_sets().len());
        let weapon = move_set_or(content, setup.weapon.as_deref(), 0)?;
        let foe_weapon = move_set_or(content, setup.foe_weapon.as_deref(), drawn)?;
        Self::new([weapon, foe_weapon], setup.level, seed)
    }

    fn save(&self) -> SavedDuel {
        let weapons = Duellist::BOTH.map(|who| {
            let moves = self.bout.duel().fighter(who).moves();
            moves.named().id().to_owned()
        });
        SavedDuel {
            weapons,
            level: self.bout.ai().level(),
            bout: self.bout.save(),
            log: self.log(),
        }
    }

    fn load(content: &Arc<Content>, _: &DuelSetup, saved: SavedDuel) -> Result<Self, LoadError> {
        Self::restore(content, saved)
    }
}

/// The move set with this id, or with no id, the one at `default_index`.
fn move_set_or(
    content: &Content,
    id: Option<&str>,
    default_index: usize,
) -> Result<Arc<MoveSet>, LoadError> {
    if let Some(id) = id {
        return content.move_set(id);
    }
    let default = content.move_sets().get(default_index).cloned();
    default.ok_or_else(|| "the content has no move set".into())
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
        events.iter().map(|event| Some(log_line(*event))).collect()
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
