//! Asking the player to choose in the middle of a command.
//!
//! Nothing here can be resumed. A mode keeps the game as it stood before the command, and runs the
//! command again with each new answer. The rules repeat exactly, so it comes to the same point.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::state::State;
use super::{Combat, Context, Kit, Scene, Scope, Token};
use crate::data::{Named, Word};
use crate::rng::Seed;

/// How many questions one command may ask. Each runs the command again from its start.
const MAX_QUESTIONS: u32 = 200;

/// An open choice of one card.
#[derive(Clone, Debug)]
pub(crate) struct Question {
    /// The card, item, status or move that asks.
    pub asker: Option<Named>,
    /// A sentence that says what the card is for.
    pub prompt: String,
    pub candidates: Vec<Candidate>,
    /// Those that the same effect has been given so far.
    pub picked: Vec<Candidate>,
    /// How many more it asks for, this one included.
    pub left: usize,
    /// The option after the last candidate is to stop.
    pub may_stop: bool,
    /// The option that is taken when there is no player to ask.
    pub suggestion: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub token: Token,
    pub named: Named,
}

/// An option that was taken.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Answer {
    option: usize,
    /// Its card's id, by which a load sees that content has changed; `None` for stopping.
    card: Option<String>,
}

impl Question {
    pub fn options(&self) -> usize {
        self.candidates.len() + usize::from(self.may_stop)
    }

    pub fn answer(&self, option: usize) -> Answer {
        let card = self.candidates.get(option).map(|it| it.named.id().into());
        Answer { option, card }
    }

    fn accepts(&self, answer: &Answer) -> bool {
        let offered = self.candidates.get(answer.option).map(|it| it.named.key());
        answer.option < self.options() && offered == answer.card.as_deref().map(Word::new)
    }
}

/// The answers to some commands' questions.
pub(super) struct Dialogue<K: Kit> {
    answers: Vec<Answer>,
    /// How many of them have been used.
    given: usize,
    /// For a bot that imagines its last answer: from then on it knows nothing hidden, and takes
    /// every suggestion.
    blind: Option<Seed>,
    pause: Option<Pause<K>>,
}

/// The moment of the first question that had no answer.
struct Pause<K: Kit> {
    state: State<K>,
    events: usize,
    /// The log has yet to be given the events up to it.
    is_new: bool,
}

impl<K: Kit> Scope<'_, K> {
    /// Gives the option that the player takes, or else the suggestion.
    pub(crate) fn ask(
        &mut self,
        context: &Context<'_>,
        suggestion: usize,
        question: impl FnOnce(Scene<'_, K>) -> Question,
    ) -> usize {
        self.work.questions += 1;
        if self.work.questions > MAX_QUESTIONS {
            self.abort_runaway(context);
        }
        let is_listening = self.work.dialogue.as_ref().is_some_and(|it| {
            it.pause.is_none() && (it.blind.is_none() || it.given < it.answers.len())
        });
        if !is_listening || self.is_halted() {
            return suggestion;
        }
        let question = question(self.scene());
        self.converse(question).unwrap_or(suggestion)
    }

    fn converse(&mut self, question: Question) -> Option<usize> {
        let dialogue = self.work.dialogue.as_deref_mut()?;
        let answer = dialogue.answers.get(dialogue.given);
        if let Some(answer) = answer.filter(|answer| question.accepts(answer)) {
            dialogue.given += 1;
            if let Some(seed) = dialogue.blind
                && dialogue.given == dialogue.answers.len()
            {
                self.state.blind(seed);
            }
            return Some(answer.option);
        }
        let mut state = self.state.clone();
        state.question = Some(Arc::new(question));
        dialogue.pause = Some(Pause {
            state,
            events: self.work.events.len(),
            is_new: true,
        });
        // The rest of the command is thrown away, so it may as well be skipped.
        self.halt();
        None
    }
}

impl<K: Kit> Combat<K> {
    /// From now on, questions get these answers. At the first that has none, the combat stops as it
    /// then stands, and further commands do nothing.
    pub(crate) fn begin_dialogue(&mut self, answers: Vec<Answer>, blind: Option<Seed>) {
        self.work.dialogue = Some(Box::new(Dialogue {
            answers,
            given: 0,
            blind,
            pause: None,
        }));
    }

    /// Says whether every answer was asked for, and fitted.
    pub(crate) fn end_dialogue(&mut self) -> bool {
        let Some(dialogue) = self.work.dialogue.take() else {
            return true;
        };
        if let Some(pause) = dialogue.pause {
            self.state = pause.state;
        }
        dialogue.given == dialogue.answers.len()
    }

    /// The question that it has stopped at.
    pub(crate) fn question(&self) -> Option<&Question> {
        self.state.question.as_deref()
    }

    /// Takes back what a command did after an open question, and says whether there is one.
    #[cold]
    pub(super) fn return_to_question(&mut self, earlier_events: usize) -> bool {
        let Some(mut dialogue) = self.work.dialogue.take() else {
            return false;
        };
        let is_paused = dialogue.pause.is_some();
        if let Some(pause) = &mut dialogue.pause {
            self.state = pause.state.clone();
            if std::mem::take(&mut pause.is_new) {
                self.work.events.truncate(pause.events);
                self.write_log(earlier_events);
                pause.state.log = self.state.log.clone();
            } else {
                self.work.events.truncate(earlier_events);
            }
        }
        self.work.dialogue = Some(dialogue);
        is_paused
    }
}
