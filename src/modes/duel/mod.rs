//! The duel as a game: one seat, with the AI in its state, to the best of three.
//! Two people share that seat.

mod build_view;
mod command;
mod game;
mod log;
mod opponent;
mod saved;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use command::BEAT;
pub use command::{DuelCommand, DuelInput, DuelReason};
pub(crate) use log::{log_line, player_name};
pub(crate) use opponent::{LIVES, bout_against};
pub use saved::SavedDuel;

use self::opponent::Opponent;
use super::Mode;
use crate::combat::{FightResult, Line, Tone};
use crate::data::text;
use crate::melee::{Bout, DuelEvent, Duellist, Level, MoveSet};
use crate::rng::Seed;
use crate::shared_list::SharedList;
use crate::turns::{LoadError, Transition};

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
    /// The id of a duel foe, who brings its own level and move set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub foe: Option<String>,
    /// The player meets every duel foe that has a rung, in turn.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub ladder: bool,
    /// A second person plays the foe, through [`DuelCommand::Both`].
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub two_players: bool,
}

/// A duel against the AI, or between two people.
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
    opponent: Opponent,
    log: SharedList<Line>,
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
            opponent: Opponent::Nameless,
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
    pub(crate) fn play(&mut self, command: DuelCommand, events: &mut Vec<DuelEvent>) -> Transition {
        let first_new = events.len();
        for _ in 0..command.steps() {
            if self.verdict().is_some() {
                break;
            }
            self.step(command.inputs(), events);
        }
        let mut rounds_begun = 0;
        for &event in &events[first_new..] {
            self.log.push(self.log_line(event));
            if matches!(event, DuelEvent::Restart | DuelEvent::Challenger { .. }) {
                rounds_begun += 1;
            }
        }
        Transition::increments(rounds_begun).revealing(true)
    }

    fn step(&mut self, inputs: [DuelInput; 2], events: &mut Vec<DuelEvent>) {
        let commands = inputs.map(DuelInput::command);
        if self.has_two_players() {
            self.bout.step_both(commands, events);
        } else {
            self.bout.step(commands[0], events);
        }
        if let Opponent::Ladder(ladder) = &mut self.opponent
            && let Some(next) = ladder.next_bout(&self.bout)
        {
            self.bout = next;
            let rung = ladder.rung + 1;
            events.push(DuelEvent::Challenger { rung });
        }
    }

    pub(crate) fn has_two_players(&self) -> bool {
        matches!(self.opponent, Opponent::Person)
    }

    pub(crate) fn log_line(&self, event: DuelEvent) -> Line {
        match (&self.opponent, event) {
            (Opponent::Person, _) => log::neutral_line(event),
            (Opponent::Ladder(ladder), DuelEvent::Challenger { rung }) => {
                let foe = &ladder.foes[rung - 1];
                Line::new(Tone::Heading, format!("{}. {}", foe.named, foe.text))
            }
            _ => log_line(event),
        }
    }

    /// The parts of its heading, such as `Duel`, `Normal` and `Round 2`.
    fn place(&self) -> Vec<String> {
        let (mode, opponent) = match &self.opponent {
            Opponent::Nameless => (
                "Duel",
                text::capitalised(&self.bout.ai().level().to_string()),
            ),
            Opponent::Foe(foe) => ("Duel", foe.named.to_string()),
            Opponent::Person => ("Duel", "Two players".into()),
            Opponent::Ladder(it) => (
                "Ladder",
                format!("Foe {} of {}", it.rung + 1, it.foes.len()),
            ),
        };
        let moment = match (self.verdict(), self.bout.winner()) {
            (_, Some(who)) if self.has_two_players() => format!("{} wins", player_name(who)),
            (Some(result), _) => text::capitalised(&result.to_string()),
            (None, _) => format!("Round {}", self.bout.round()),
        };
        vec![mode.into(), opponent, moment]
    }
}
