//! The duel as a game: one seat, with the AI in its state, to the best of three.

mod command;
pub(crate) mod view;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub(crate) use command::BEAT;
pub use command::{DuelCommand, DuelInput, DuelReason};
pub use view::DuelView;

use super::{Mode, ModeName, Summary};
use crate::combat::{FightResult, Line, Tone};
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

/// An event's line in the log, for the first fighter's player.
pub(crate) fn log_line(event: DuelEvent) -> Line {
    use Duellist::{First, Second};
    let (tone, text) = match event {
        DuelEvent::Hit {
            attacker: First,
            damage,
            ..
        } => (Tone::Good, format!("You hit for {damage}.")),
        DuelEvent::Hit { damage, .. } => (Tone::Bad, format!("You are hit for {damage}.")),
        DuelEvent::Blocked {
            attacker: First,
            broken: true,
            ..
        } => (Tone::Good, "You break your foe's guard.".into()),
        DuelEvent::Blocked {
            attacker: First, ..
        } => (Tone::Plain, "Your foe blocks.".into()),
        DuelEvent::Blocked { broken: true, .. } => (Tone::Bad, "Your guard is broken.".into()),
        DuelEvent::Blocked { .. } => (Tone::Plain, "You block.".into()),
        DuelEvent::Parried {
            attacker: First, ..
        } => (Tone::Bad, "Your foe parries, and you stagger.".into()),
        DuelEvent::Parried { .. } => (Tone::Good, "You parry, and your foe staggers.".into()),
        DuelEvent::Dodged {
            attacker: First, ..
        } => (Tone::Plain, "Your foe dodges.".into()),
        DuelEvent::Dodged { .. } => (Tone::Plain, "You dodge.".into()),
        DuelEvent::Over {
            winner: Some(First),
        } => (Tone::Good, "You win the round.".into()),
        DuelEvent::Over {
            winner: Some(Second),
        } => (Tone::Bad, "You lose the round.".into()),
        DuelEvent::Over { winner: None } => (
            Tone::Plain,
            "You both fall; the round counts for nobody.".into(),
        ),
        DuelEvent::Restart => (Tone::Heading, "The next round begins.".into()),
    };
    Line::new(tone, text)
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
        self.bout.winner().map(|winner| {
            if winner == Duellist::First {
                FightResult::Won
            } else {
                FightResult::Lost
            }
        })
    }

    /// The newest lines, oldest first.
    pub(crate) fn log(&self) -> Vec<Line> {
        let mut lines: Vec<Line> = self.log.newest_first().take(MOST_LINES).cloned().collect();
        lines.reverse();
        lines
    }

    /// The counter rises with each round that begins. Time can't be taken back.
    pub(crate) fn play(
        &mut self,
        DuelCommand::Step { input, steps }: DuelCommand,
        events: &mut Vec<DuelEvent>,
    ) -> Transition {
        let earlier = events.len();
        for _ in 0..steps {
            if self.verdict().is_some() {
                break;
            }
            self.bout.step(input.command(), events);
        }
        events[earlier..]
            .iter()
            .for_each(|event| self.log.push(log_line(*event)));
        let restarts = events[earlier..]
            .iter()
            .filter(|event| **event == DuelEvent::Restart)
            .count();
        Transition::increments(restarts as u32).revealing(true)
    }

    pub(crate) fn restore(content: &Content, saved: SavedDuel) -> Result<Self, LoadError> {
        let weapons = [
            content.move_set(&saved.weapons[0])?,
            content.move_set(&saved.weapons[1])?,
        ];
        let mut game = Self {
            bout: Bout::new(weapons, saved.level, Seed(0))?.restore(saved.bout)?,
            log: SharedList::default(),
        };
        saved
            .log
            .iter()
            .for_each(|line| game.log.push(Line::new(line.tone, text::clean(&line.text))));
        Ok(game)
    }

    fn place(&self) -> Vec<String> {
        let moment = self.verdict().map_or_else(
            || format!("Round {}", self.bout.round()),
            |result| text::capitalised(&result.to_string()),
        );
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
        last.followed_by(*next).map(|both| *last = both).is_some()
    }

    fn control(&self, _: &TurnContext) -> Value {
        self.verdict().map_or_else(
            || json!({ "status": "playing" }),
            |result| json!({ "status": result }),
        )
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
        const WEAPONS: Stream = Stream::new("weapons");
        let all = content.move_sets();
        let find = |id: &Option<String>, default: usize| match id {
            Some(id) => content.move_set(id),
            None => all
                .get(default)
                .cloned()
                .ok_or_else(|| "the content has no move set".into()),
        };
        let drawn = Streams::new(seed).index(WEAPONS, all.len());
        Self::new(
            [find(&setup.weapon, 0)?, find(&setup.foe_weapon, drawn)?],
            setup.level,
            seed,
        )
    }

    fn save(&self) -> SavedDuel {
        let weapons = Duellist::BOTH.map(|who| {
            self.bout
                .duel()
                .fighter(who)
                .moves()
                .named()
                .id()
                .to_owned()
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
