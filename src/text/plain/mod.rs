//! `--plain`: any turn-based mode as lines of text, for screen readers, pipes and dumb terminals.

mod duel;
mod hero;
mod skirmish;
mod versus;

use std::io::{self, BufRead, Write};

use super::wire;
use crate::bots::Advised;
use crate::data::text;
use crate::modes::Mode;
use crate::save::{SaveName, Session};
use crate::turns::{Entry, Match};

/// What a mode says in plain text.
pub(crate) trait PlainText: Mode + Advised {
    /// The questions that it answers, each with what it tells.
    const QUERIES: &[(&str, &str)];

    /// Where the game stands.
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

    /// The answer to one of [`PlainText::QUERIES`].
    fn answer(play: &Match<Self>, view: &Self::View, query: &str) -> Vec<String>;

    /// Whether the choices stay as they are while the situation's first line does.
    fn keeps_its_choices(_view: &Self::View) -> bool {
        false
    }

    /// The command that a word stands for, such as `end`.
    fn shorthand(view: &Self::View, word: &str) -> Option<Self::Command>;
}

const COMMON: [(&str, &str); 6] = [
    ("look", "where the game stands, and your choices"),
    ("choices", "your choices"),
    ("undo", "take back the last play"),
    ("save NAME", "save under a name"),
    ("help", "this list"),
    ("quit", "save and leave"),
];

/// Symbols that a screen reader would stumble on, as words.
fn spoken(line: &str) -> String {
    let words = [
        (" ×", " times "),
        ("×", " times "),
        (" − ", " minus "),
        ("–", " to "),
        ("→", "to"),
        (" ?", " unknown"),
    ];
    words
        .iter()
        .fold(text::clean(line), |line, (symbol, word)| {
            line.replace(symbol, word)
        })
}

/// Where the lines come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Typist {
    /// Someone at a terminal, who is asked before a lethal command.
    Person,
    /// A pipe, whose lines were written before any question could be seen.
    Script,
}

struct Talk<'a, G: PlainText, W> {
    session: &'a mut Session<G>,
    view: G::View,
    output: W,
    told_of_failure: bool,
    /// The situation as it was last told.
    known: Vec<String>,
    typist: Typist,
    /// A lethal command, which is sent if the next line is `yes`.
    asked: Option<Entry<G::Command>>,
}

/// Plays until the game or the input ends, or the player quits.
pub(crate) fn play<G: PlainText>(
    session: &mut Session<G>,
    mut input: impl BufRead,
    output: impl Write,
    typist: Typist,
) -> io::Result<()> {
    let view = session.play().view(None);
    let mut talk = Talk {
        view,
        session,
        output,
        told_of_failure: false,
        known: Vec::new(),
        typist,
        asked: None,
    };
    talk.say([format!(
        "Forewarned, seed {}. Type the number of a choice, or help.",
        talk.session.seed()
    )])?;
    talk.say(talk.session.notice.clone())?;
    talk.say(G::opening(
        talk.session.play(),
        &talk.view,
        talk.session.loaded,
    ))?;
    talk.let_bots_play()?;
    talk.look()?;
    while talk.session.play().game().result().is_none() {
        let Some(line) = wire::read_line(&mut input, 1 << 20)? else {
            break;
        };
        match line.map(|line| text::clean(&String::from_utf8_lossy(&line))) {
            Ok(line) if talk.hear(line.trim())? => {}
            Ok(_) => return talk.part(),
            Err(cause) => talk.say([format!("{}.", text::capitalised(&cause))])?,
        }
    }
    Ok(())
}

impl<G: PlainText, W: Write> Talk<'_, G, W> {
    fn say(&mut self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        lines
            .into_iter()
            .try_for_each(|line| writeln!(self.output, "{}", spoken(&line)))?;
        self.output.flush()
    }

    /// Each with its words.
    /// Of those that read the same, such as two copies of a card, only the first.
    fn choices(&self) -> Vec<(Entry<G::Command>, String)> {
        let play = self.session.play();
        let mut commands = Vec::new();
        let Some(seat) = play.active_players().iter().next() else {
            return Vec::new();
        };
        play.game().choices(&play.context(), seat, &mut commands);
        let mut choices: Vec<(Entry<G::Command>, String)> = Vec::new();
        for command in G::numbered(&self.view, commands) {
            let words = G::choice(&self.view, &command);
            if choices.iter().all(|(_, earlier)| *earlier != words) {
                choices.push((Entry { seat, command }, words));
            }
        }
        choices
    }

    fn list_choices(&mut self) -> io::Result<()> {
        self.say(
            self.choices()
                .into_iter()
                .zip(1..)
                .map(|((_, words), number)| format!("{number}. {words}")),
        )
    }

    fn look(&mut self) -> io::Result<()> {
        self.known.clear();
        self.tell_news()
    }

    /// The situation and the choices.
    /// While its first line stays the same, only the lines that have changed.
    fn tell_news(&mut self) -> io::Result<()> {
        let failure = self.session.flush().err();
        if failure.is_some() != std::mem::replace(&mut self.told_of_failure, failure.is_some()) {
            self.say([failure.map_or("Saving works again.".into(), |cause| {
                format!("Warning: the game is not saved: {cause}.")
            })])?;
        }
        self.view = self
            .session
            .play()
            .view(self.session.play().active_players().iter().next());
        let now = G::situation(self.session.play(), &self.view);
        let before = std::mem::replace(&mut self.known, now.clone());
        let moved_on = before.first() != now.first();
        let news: Vec<String> = now
            .into_iter()
            .filter(|line| moved_on || !before.contains(line))
            .collect();
        let stillness =
            (news.is_empty() && G::keeps_its_choices(&self.view)).then(|| "Time passes.".into());
        self.say([String::new()].into_iter().chain(news).chain(stillness))?;
        // A duel's choices are the same at every beat.
        if moved_on || !G::keeps_its_choices(&self.view) {
            self.list_choices()
        } else {
            Ok(())
        }
    }

    fn tell(&mut self, events: &[G::Event]) -> io::Result<()> {
        self.say(
            self.session
                .play()
                .game()
                .log_lines(events)
                .into_iter()
                .flatten()
                .map(|line| line.text),
        )
    }

    fn let_bots_play(&mut self) -> io::Result<()> {
        while let Some(events) = self.session.let_a_bot_play() {
            self.tell(&events)?;
        }
        Ok(())
    }

    fn send(&mut self, entry: Entry<G::Command>) -> io::Result<()> {
        if self.typist == Typist::Person && self.session.is_fatal(entry.seat, &entry.command) {
            self.asked = Some(entry);
            return self.say([
                "That will kill you. Type yes to do it anyway, or make another choice.".into(),
            ]);
        }
        self.send_unasked(entry)
    }

    fn send_unasked(&mut self, entry: Entry<G::Command>) -> io::Result<()> {
        match self.session.dispatch(entry.seat, entry.command) {
            Ok(events) => {
                self.tell(&events)?;
                self.let_bots_play()?;
                self.tell_news()
            }
            Err(refusal) => self.say([format!("{}.", text::capitalised(&refusal.to_string()))]),
        }
    }

    /// A failure to save is the caller's to report.
    fn part(&mut self) -> io::Result<()> {
        let kept = self.session.flush().ok().and(self.session.autosave_name());
        self.say(kept.map(|name| format!("Your game is saved as {name}.")))
    }

    fn save(&mut self, name: &str) -> io::Result<()> {
        let saved = SaveName::typed(name).and_then(|name| {
            self.session
                .save_as(&name)
                .map(|()| name)
                .map_err(|error| error.to_string())
        });
        self.say([saved.map_or_else(
            |cause| format!("Not saved: {cause}."),
            |name| format!("Saved as {name}."),
        )])
    }

    /// False if the player quits.
    fn hear(&mut self, line: &str) -> io::Result<bool> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let word = word.to_lowercase();
        let choices = self.choices();
        let asked = self.asked.take();
        match word.as_str() {
            "" => {}
            "yes" | "y" if let Some(entry) = asked => self.send_unasked(entry)?,
            "no" | "n" if asked.is_some() => self.list_choices()?,
            "quit" | "q" | "exit" => return Ok(false),
            "look" => self.look()?,
            "choices" => self.list_choices()?,
            "save" => self.save(rest)?,
            "undo" | "u" if self.session.undo() => {
                self.say(["Undone.".into()]).and_then(|()| self.look())?
            }
            "undo" | "u" => self.say([
                "Nothing to undo: undo stops at a draw, a roll, a new offer and the end of a turn."
                    .into(),
            ])?,
            "help" | "?" => {
                self.say(["Type the number of a choice, or one of these.".into()])?;
                self.say(
                    G::QUERIES
                        .iter()
                        .chain(&COMMON)
                        .map(|(word, meaning)| format!("{word}: {meaning}.")),
                )?;
            }
            _ => match (
                G::shorthand(&self.view, &line.to_lowercase()).zip(choices.first()),
                line.trim_end_matches('.').parse::<usize>(),
            ) {
                (Some((command, (first, _))), _) => self.send(Entry {
                    seat: first.seat,
                    command,
                })?,
                (_, Ok(number)) if (1..=choices.len()).contains(&number) => {
                    self.send(choices[number - 1].0.clone())?
                }
                (_, Ok(number)) => self.say([format!(
                    "There is no choice {number}; they go from 1 to {}.",
                    choices.len()
                )])?,
                _ if G::shorthand(&self.view, &word).is_none()
                    && G::QUERIES.iter().any(|(query, _)| *query == word) =>
                {
                    self.say(G::answer(self.session.play(), &self.view, &word))?
                }
                _ => {
                    let known = G::QUERIES
                        .iter()
                        .chain(&COMMON)
                        .filter_map(|(word, _)| word.split(' ').next());
                    let guess = text::nearest(&word, known)
                        .map_or_else(String::new, |meant| format!(" Did you mean {meant}?"));
                    self.say([format!(
                        "{} is not understood.{guess} Type the number of a choice, or help.",
                        text::quoted(line)
                    )])?;
                }
            },
        }
        Ok(true)
    }
}

/// Tells a whole game: what each command did, and where each turn stood.
pub(crate) fn replay<G: PlainText>(
    steps: &[(Match<G>, Vec<G::Event>)],
    mut output: impl Write,
) -> io::Result<()> {
    for (place, (play, events)) in steps.iter().enumerate() {
        let mut lines: Vec<String> = play
            .game()
            .log_lines(events)
            .into_iter()
            .flatten()
            .map(|line| line.text)
            .collect();
        let before = place.checked_sub(1).map(|before| &steps[before].0);
        if before.is_none_or(|before| {
            (before.turn(), before.game().phase()) != (play.turn(), play.game().phase())
        }) {
            lines.extend(
                [String::new()]
                    .into_iter()
                    .chain(G::situation(play, &play.view(None))),
            );
        }
        lines
            .iter()
            .try_for_each(|line| writeln!(output, "{}", spoken(line)))?;
    }
    Ok(())
}
