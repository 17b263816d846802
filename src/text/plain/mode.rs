//! What a mode must provide to be played in plain text.

use crate::bots::Advised;
use crate::modes::Mode;
use crate::turns::Match;

/// What a mode says in plain text, and the words that it understands.
pub(crate) trait PlainText: Mode + Advised {
    /// The mode's own words, each with its line of help.
    const QUERIES: &[(&str, &str)];

    /// Where the game stands. While the first line stays the same, only changed lines are repeated.
    fn situation(play: &Match<Self>, view: &Self::View) -> Vec<String>;

    /// What is said once, when play begins or goes on from a save.
    fn opening(play: &Match<Self>, view: &Self::View, loaded: bool) -> Vec<String>;

    /// The commands that get a number. A number should keep its meaning where it can, so they may
    /// include some that would be refused.
    fn numbered(_view: &Self::View, choices: Vec<Self::Command>) -> Vec<Self::Command> {
        choices
    }

    /// A choice, with what it will do.
    fn choice(view: &Self::View, command: &Self::Command) -> String;

    /// Why a person should be asked before a command that is not lethal.
    fn warning(_play: &Match<Self>, _command: &Self::Command) -> Option<String> {
        None
    }

    /// The answer to one of [`PlainText::QUERIES`].
    fn answer(play: &Match<Self>, view: &Self::View, query: &str) -> Vec<String>;

    /// Whether the choices stay the same for as long as the situation's first line does, as in a
    /// duel. They are then not listed again after each command.
    fn keeps_its_choices(_view: &Self::View) -> bool {
        false
    }

    /// The command that a word stands for, such as `end`.
    fn shorthand(view: &Self::View, word: &str) -> Option<Self::Command>;
}
