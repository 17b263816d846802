//! The loop of plain play: tell the situation, read a line, and act on it.

use std::io::{self, BufRead, Write};
use std::mem;
use std::ops::ControlFlow;

use super::mode::PlainText;
use super::output::{event_lines, write_lines};
use crate::data::text;
use crate::save::{SaveName, Session};
use crate::text::last_turn::LastTurn;
use crate::text::wire::{self, Input};
use crate::text::{NOTHING_TO_UNDO, run};
use crate::turns::{Entry, Seat};

/// The words that every mode understands, each with its line of help.
const COMMON_WORDS: [(&str, &str); 6] = [
    ("look", "where the game stands, and your choices"),
    ("choices", "your choices"),
    ("undo", "take back the last play"),
    ("save NAME", "save under a name"),
    ("help", "this list"),
    ("quit", "save and leave"),
];

const PROMPT: &str = "Type the number of a choice, or help.";
const LETHAL: &str = "That will kill you.";
const CONFIRM: &str = "Type yes to do it anyway, or make another choice.";

/// Where the lines come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Typist {
    /// Someone at a terminal, who is asked before a lethal command.
    Person,
    /// A pipe, whose lines were written before any question could be seen.
    Script,
}

/// Plays until the game or the input ends, or the player quits.
pub(crate) fn play<G: PlainText>(
    session: &mut Session<G>,
    mut input: impl BufRead,
    output: impl Write,
    typist: Typist,
) -> io::Result<()> {
    let mut conversation = Conversation::new(session, output, typist);
    conversation.greet()?;
    while !conversation.is_over() {
        match wire::read_line(&mut input, wire::MAX_LINE_BYTES)? {
            Input::Line(bytes) => {
                let line = text::clean(&String::from_utf8_lossy(&bytes));
                if conversation.handle_line(line.trim())?.is_break() {
                    return conversation.say_goodbye();
                }
            }
            Input::TooLong => conversation.say_error(&wire::too_long())?,
            Input::End => return Ok(()),
        }
    }
    conversation.say_aftermath()
}

/// A numbered choice.
struct Choice<C> {
    entry: Entry<C>,
    text: String,
}

struct Conversation<'a, G: PlainText, W> {
    session: &'a mut Session<G>,
    output: W,
    typist: Typist,
    /// The view and the situation as they were last told.
    view: G::View,
    situation: Vec<String>,
    /// The player has been warned that the game is not being saved.
    is_save_failing: bool,
    /// A lethal command, which is sent if the next line is `yes`.
    unconfirmed: Option<Entry<G::Command>>,
}

impl<'a, G: PlainText, W: Write> Conversation<'a, G, W> {
    fn new(session: &'a mut Session<G>, output: W, typist: Typist) -> Self {
        Self {
            view: session.play().view(None),
            session,
            output,
            typist,
            situation: Vec::new(),
            is_save_failing: false,
            unconfirmed: None,
        }
    }

    fn is_over(&self) -> bool {
        self.session.play().game().result().is_some()
    }

    /// The seat that typed lines play for.
    fn active_seat(&self) -> Option<Seat> {
        self.session.play().active_players().iter().next()
    }

    /// Of choices that read the same, such as two copies of a card, only the first is kept.
    fn choices(&self) -> Vec<Choice<G::Command>> {
        let Some(seat) = self.active_seat() else {
            return Vec::new();
        };
        let play = self.session.play();
        let mut commands = Vec::new();
        play.game().choices(&play.context(), seat, &mut commands);

        let mut choices: Vec<Choice<G::Command>> = Vec::new();
        for command in G::numbered(&self.view, commands) {
            let text = G::choice(&self.view, &command);
            if choices.iter().all(|earlier| earlier.text != text) {
                let entry = Entry { seat, command };
                choices.push(Choice { entry, text });
            }
        }
        choices
    }
}

// Acting on what the player types.
impl<G: PlainText, W: Write> Conversation<'_, G, W> {
    /// Breaks if the player quits.
    fn handle_line(&mut self, line: &str) -> io::Result<ControlFlow<()>> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let word = word.to_lowercase();
        if let Some(news) = self.session.follow_packs() {
            self.say_all(news.lines().map(str::to_owned))?;
            self.view = self.session.play().view(self.active_seat());
        }
        let unconfirmed = self.unconfirmed.take();
        match word.as_str() {
            "" => {}
            "yes" | "y" if let Some(entry) = unconfirmed => self.dispatch(entry)?,
            "no" | "n" if unconfirmed.is_some() => self.list_choices()?,
            "quit" | "q" | "exit" => return Ok(ControlFlow::Break(())),
            "look" => self.look()?,
            "choices" => self.list_choices()?,
            "save" => self.save(rest)?,
            "undo" | "u" => self.undo()?,
            "help" | "?" => self.say_help()?,
            _ => self.handle_mode_line(line, &word)?,
        }
        Ok(ControlFlow::Continue(()))
    }

    /// A line whose meaning is up to the mode: a shorthand, a choice's number or a query.
    /// `word` is its first word, in lower case.
    fn handle_mode_line(&mut self, line: &str, word: &str) -> io::Result<()> {
        let choices = self.choices();
        if let Some(command) = G::shorthand(&self.view, &line.to_lowercase())
            && let Some(first) = choices.first()
        {
            let seat = first.entry.seat;
            return self.confirm_or_dispatch(Entry { seat, command });
        }
        if let Ok(number) = line.trim_end_matches('.').parse() {
            return self.choose(&choices, number);
        }
        if self.is_query(word) {
            return self.say_all(G::answer(self.session.play(), &self.view, word));
        }
        self.say_not_understood(line, word)
    }

    /// [`PlainText::QUERIES`] lists the shorthands too, for the help. Those have no answer.
    fn is_query(&self, word: &str) -> bool {
        let is_listed = G::QUERIES.iter().any(|(query, _)| *query == word);
        is_listed && G::shorthand(&self.view, word).is_none()
    }

    fn choose(&mut self, choices: &[Choice<G::Command>], number: usize) -> io::Result<()> {
        let count = choices.len();
        if !(1..=count).contains(&number) {
            return self.say(format!(
                "There is no choice {number}; they go from 1 to {count}."
            ));
        }
        self.confirm_or_dispatch(choices[number - 1].entry.clone())
    }

    fn confirm_or_dispatch(&mut self, entry: Entry<G::Command>) -> io::Result<()> {
        let warning = if self.typist != Typist::Person {
            None
        } else if self.session.is_fatal(entry.seat, &entry.command) {
            Some(LETHAL.into())
        } else {
            G::warning(self.session.play(), &entry.command)
        };
        let Some(warning) = warning else {
            return self.dispatch(entry);
        };
        self.unconfirmed = Some(entry);
        self.say(format!("{warning} {CONFIRM}"))
    }

    fn dispatch(&mut self, entry: Entry<G::Command>) -> io::Result<()> {
        match self.session.dispatch(entry.seat, entry.command) {
            Ok(events) => {
                self.say_events(&events)?;
                self.let_bots_play()?;
                self.say_changes()
            }
            Err(refusal) => self.say_error(&refusal.to_string()),
        }
    }

    fn let_bots_play(&mut self) -> io::Result<()> {
        while let Some(events) = self.session.let_a_bot_play() {
            self.say_events(&events)?;
        }
        Ok(())
    }

    fn undo(&mut self) -> io::Result<()> {
        if !self.session.undo() {
            return self.say(NOTHING_TO_UNDO);
        }
        self.say("Undone.")?;
        self.look()
    }

    fn save(&mut self, typed_name: &str) -> io::Result<()> {
        let name = match SaveName::typed(typed_name) {
            Ok(name) => name,
            Err(cause) => return self.say(format!("Not saved: {cause}.")),
        };
        match self.session.save_as(&name) {
            Ok(()) => self.say(format!("Saved as {name}.")),
            Err(cause) => self.say(format!("Not saved: {cause}.")),
        }
    }
}

// Telling the player.
impl<G: PlainText, W: Write> Conversation<'_, G, W> {
    fn say_all(&mut self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        write_lines(&mut self.output, lines)?;
        self.output.flush()
    }

    fn say(&mut self, line: impl Into<String>) -> io::Result<()> {
        self.say_all([line.into()])
    }

    /// Makes a sentence of an error's message.
    fn say_error(&mut self, message: &str) -> io::Result<()> {
        self.say(text::sentence(message))
    }

    fn say_events(&mut self, events: &[G::Event]) -> io::Result<()> {
        self.say_all(event_lines(self.session.play().game(), events))
    }

    fn greet(&mut self) -> io::Result<()> {
        let seed = self.session.seed();
        self.say(format!("Forewarned, seed {seed}. {PROMPT}"))?;
        if let Some(notice) = self.session.notice.clone() {
            self.say(notice)?;
        }
        let opening = G::opening(self.session.play(), &self.view, self.session.loaded);
        self.say_all(opening)?;
        self.let_bots_play()?;
        self.look()
    }

    /// What follows the end of a campaign. The line to share comes last, where it is easy to copy.
    fn say_aftermath(&mut self) -> io::Result<()> {
        let Some(session) = self.session.as_campaign() else {
            return Ok(());
        };
        let mut lines = Vec::new();
        if let Some(turn) = session.defeat().as_ref().and_then(LastTurn::of) {
            lines.push("The last turn.".into());
            lines.extend(turn.entries().map(super::entry_line));
        }
        lines.extend(run::tier_opened(session));
        lines.extend(session.play().game().line_to_share());
        self.say_all(lines)
    }

    /// A failure to save is the caller's to report.
    fn say_goodbye(&mut self) -> io::Result<()> {
        if self.session.flush().is_ok()
            && let Some(name) = self.session.autosave_name()
        {
            self.say(format!("Your game is saved as {name}."))?;
        }
        Ok(())
    }

    /// Tells the whole situation, and the choices.
    fn look(&mut self) -> io::Result<()> {
        self.situation.clear();
        self.say_changes()
    }

    /// Tells the situation and the choices.
    /// While the situation's first line stays the same, it leaves out the lines told last time.
    fn say_changes(&mut self) -> io::Result<()> {
        self.say_if_saving_changed()?;

        self.view = self.session.play().view(self.active_seat());
        let mut lines = G::situation(self.session.play(), &self.view);
        let before = mem::replace(&mut self.situation, lines.clone());
        let has_moved_on = before.first() != lines.first();
        if !has_moved_on {
            lines.retain(|line| !before.contains(line));
        }

        let keeps_its_choices = G::keeps_its_choices(&self.view);
        if lines.is_empty() && keeps_its_choices {
            lines.push("Time passes.".into());
        }
        lines.insert(0, String::new());
        self.say_all(lines)?;
        if has_moved_on || !keeps_its_choices {
            self.list_choices()?;
        }
        Ok(())
    }

    /// Waits for the autosave. It warns once when saving fails, and says once when it works again.
    fn say_if_saving_changed(&mut self) -> io::Result<()> {
        let saved = self.session.flush();
        let was_failing = mem::replace(&mut self.is_save_failing, saved.is_err());
        match saved {
            Err(cause) if !was_failing => {
                self.say(format!("Warning: the game is not saved: {cause}."))
            }
            Ok(()) if was_failing => self.say("Saving works again."),
            _ => Ok(()),
        }
    }

    fn list_choices(&mut self) -> io::Result<()> {
        let numbered = (1..).zip(self.choices());
        self.say_all(numbered.map(|(number, choice)| format!("{number}. {}", choice.text)))
    }

    fn say_help(&mut self) -> io::Result<()> {
        self.say("Type the number of a choice, or one of these.")?;
        self.say_all(help_entries::<G>().map(|(usage, meaning)| format!("{usage}: {meaning}.")))
    }

    fn say_not_understood(&mut self, line: &str, word: &str) -> io::Result<()> {
        let known_words = help_entries::<G>().filter_map(|(usage, _)| usage.split(' ').next());
        let mut message = format!("{} is not understood.", text::quoted(line));
        if let Some(meant) = text::nearest(word, known_words) {
            message += &format!(" Did you mean {meant}?");
        }
        self.say(format!("{message} {PROMPT}"))
    }
}

/// Every word that can be typed, with what it does: the mode's, and then the common ones.
fn help_entries<G: PlainText>() -> impl Iterator<Item = (&'static str, &'static str)> {
    G::QUERIES.iter().copied().chain(COMMON_WORDS)
}
