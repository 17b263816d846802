//! A command that stops in its middle for the player to choose.
//!
//! The game on show is then the game at that moment. Behind it stand the game from before the
//! command, and the answers so far: each new answer runs the command again from there.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::fight::HeroCombat;
use super::{HeroCommand, HeroEvent, HeroMode};
use crate::combat::{Answer, Event};
use crate::rng::Seed;
use crate::turns::{Seat, Transition, TurnContext};

type Events = Vec<Event<HeroEvent>>;

/// A mode whose commands can be run again.
pub(crate) trait Interruptible: HeroMode {
    fn combat(&self) -> &HeroCombat;

    fn combat_mut(&mut self) -> &mut HeroCombat;

    fn interruption(&self) -> Option<&Interruption<Self>>;

    fn set_interruption(&mut self, interruption: Option<Interruption<Self>>);

    /// Plays a command that has passed its check; with none, whatever the game begins with.
    /// It must change nothing more once its combat has stopped at a question.
    fn perform(&mut self, command: Option<HeroCommand>, events: &mut Events) -> Transition;
}

#[derive(Clone)]
pub(crate) enum Interruption<G> {
    Choice(Arc<OpenChoice<G>>),
    /// A save was in a choice that changed content no longer leads to.
    TakenBack,
}

pub(crate) struct OpenChoice<G> {
    before: G,
    progress: Progress,
    /// How many of the command's events have been given out.
    events: usize,
    /// How far the command has raised the match's counter.
    rise: u32,
}

/// A command, and how far it has been answered. Its fields are the save format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Progress {
    command: Option<HeroCommand>,
    answers: Vec<Answer>,
}

impl Progress {
    /// Whether the game that was saved with it has yet to begin.
    pub fn is_at_the_beginning(&self) -> bool {
        self.command.is_none()
    }
}

/// One run of a command.
struct Run<G> {
    game: G,
    events: Events,
    transition: Transition,
    used_every_answer: bool,
}

fn run<G: Interruptible>(before: &G, progress: &Progress, blind: Option<Seed>) -> Run<G> {
    let mut game = before.clone();
    let mut events = Vec::new();
    let answers = progress.answers.clone();
    game.combat_mut().begin_dialogue(answers, blind);
    let transition = game.perform(progress.command, &mut events);
    let used_every_answer = game.combat_mut().end_dialogue();
    Run {
        game,
        events,
        transition,
        used_every_answer,
    }
}

impl<G: Interruptible> Run<G> {
    /// The game as the run has left it, able to go on if it has stopped at a question.
    fn into_game(mut self, before: G, progress: Progress) -> G {
        if self.game.combat().question().is_some() {
            let open = OpenChoice {
                before,
                progress,
                events: self.events.len(),
                rise: self.transition.rise(),
            };
            let choice = Interruption::Choice(Arc::new(open));
            self.game.set_interruption(Some(choice));
        }
        self.game
    }
}

fn open_choice<G: Interruptible>(game: &G) -> Option<&Arc<OpenChoice<G>>> {
    match game.interruption()? {
        Interruption::Choice(open) => Some(open),
        Interruption::TakenBack => None,
    }
}

/// Plays a command that may ask a question, or that answers one; with none, begins the game.
#[cold]
pub(super) fn play<G: Interruptible>(
    game: &mut G,
    command: Option<HeroCommand>,
    events: &mut Events,
) -> Transition {
    let open = open_choice(game).cloned();
    game.set_interruption(None);
    let (before, progress) = match (&open, command) {
        (Some(open), Some(HeroCommand::Choose { option })) => {
            (open.before.clone(), answered(open, game, option))
        }
        _ => {
            let answers = Vec::new();
            (game.clone(), Progress { command, answers })
        }
    };
    let run = run(&before, &progress, None);
    let (events_given, risen) = open.as_ref().map_or((0, 0), |it| (it.events, it.rise));
    let new_events = run.events.get(events_given..).unwrap_or_default();
    let is_whole = open.is_none() && run.game.combat().question().is_none();
    let transition = if is_whole {
        run.transition
    } else {
        let rise = run.transition.rise().saturating_sub(risen);
        let reveals = shows_more(game.combat(), run.game.combat(), new_events);
        Transition::increments(rise).revealing(reveals)
    };
    events.extend_from_slice(new_events);
    *game = run.into_game(before, progress);
    transition
}

fn answered<G: Interruptible>(open: &OpenChoice<G>, game: &G, option: usize) -> Progress {
    let mut progress = open.progress.clone();
    let question = game.combat().question();
    progress
        .answers
        .extend(question.map(|it| it.answer(option)));
    progress
}

/// Whether a part of a command has shown the player something new, so that undo must stop at it.
fn shows_more(before: &HeroCombat, after: &HeroCombat, events: &[Event<HeroEvent>]) -> bool {
    let has_moved_on = after.question().is_none() && !after.active();
    has_moved_on
        || before.active() != after.active()
        || before.revealed() != after.revealed()
        || events.iter().any(|it| matches!(it, Event::Intent { .. }))
}

/// For a bot: the hero once the command is done, with this answer and then each suggestion. All
/// that is still hidden at the question is made up from the seed.
pub(crate) fn after_answering<G: Interruptible>(
    game: &G,
    option: usize,
    seed: Seed,
    prepare: impl FnOnce(&mut HeroCombat),
) -> Option<HeroCombat> {
    let open = open_choice(game)?;
    let mut before = open.before.clone();
    prepare(before.combat_mut());
    let run = run(&before, &answered(open, game, option), Some(seed));
    Some(run.game.combat().clone())
}

/// What a save holds: the game from before any open choice's command, and that command's progress.
pub(super) fn for_a_save<G: Interruptible>(game: &G) -> (&G, Option<Progress>) {
    match open_choice(game) {
        Some(open) => (&open.before, Some(open.progress.clone())),
        None => (game, None),
    }
}

/// Brings a loaded game back to its open choice, or if that can't be done, leaves it before it.
pub(super) fn resume<G: Interruptible>(mut game: G, progress: Option<Progress>) -> G {
    let Some(progress) = progress else {
        return game;
    };
    let is_accepted = |command: HeroCommand| {
        let context = TurnContext::new(1, 1);
        game.result().is_none() && game.check(&context, Seat::FIRST, &command).is_ok()
    };
    if progress.command.is_none_or(is_accepted) {
        let run = run(&game, &progress, None);
        if run.used_every_answer && run.game.combat().question().is_some() {
            return run.into_game(game, progress);
        }
    }
    if progress.is_at_the_beginning() {
        let _ = play(&mut game, None, &mut Vec::new());
    }
    if game.interruption().is_none() {
        game.set_interruption(Some(Interruption::TakenBack));
    }
    game
}

/// What the player must be told of how the game was loaded.
pub(super) fn notice<G: Interruptible>(game: &G) -> Option<String> {
    let text = "The content has changed under an open choice, so the game stands as it did before \
        the command that asked.";
    matches!(game.interruption()?, Interruption::TakenBack).then(|| text.into())
}
