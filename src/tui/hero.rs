//! The screen of a mode with one hero: it holds the session, and shows whichever stage the game is at.

use std::time::Instant;

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use super::fight::{Focus, Frame, Playback, Reply, deck_reader, inspect_reader, log_reader};
use super::keys::Action;
use super::paint::{Canvas, Picture, plain, row, styled, theme};
use super::screen::{Flow, Input, Saving, Screen, Ui, navigate};
use super::{choice, end};
use crate::combat::Tone;
use crate::data::text::capitalised;
use crate::modes::view::Stage;
use crate::modes::{HeroCommand, HeroMode, HeroView};
use crate::rng::Seed;
use crate::save::{Session, fresh_seed};
use crate::text::words;
use crate::turns::Seat;

pub(super) struct HeroScreen<G: HeroMode> {
    session: Session<G>,
    /// Worked out once for each state, since it holds every forecast.
    view: HeroView,
    focus: Focus,
    option: usize,
    /// With the place that the header shows meanwhile.
    playback: Option<(Playback, Vec<String>)>,
    teaching: bool,
}

impl<G: HeroMode> HeroScreen<G> {
    pub fn new(session: Session<G>, ui: &mut Ui) -> Self {
        let (view, wake) = (session.play().view(None), ui.wake.clone());
        session.on_autosave_change(move || wake());
        if session.loaded {
            ui.say(
                Tone::Heading,
                format!("{} {}", words::loaded(&view), session.notice.as_deref().unwrap_or_default()),
            );
        }
        let mut screen =
            Self { teaching: !session.loaded, session, view, focus: Focus::default(), option: 0, playback: None };
        screen.settle();
        screen
    }

    fn settle(&mut self) {
        match &self.view.stage {
            Stage::Fight(fight) => self.focus.settle(fight),
            _ => (self.option, self.focus) = (0, Focus::default()),
        }
    }

    /// Gives the view as it was.
    fn refresh(&mut self) -> HeroView {
        let before = std::mem::replace(&mut self.view, self.session.play().view(None));
        self.settle();
        before
    }

    fn send(&mut self, command: HeroCommand, ui: &mut Ui) {
        let events = match self.session.dispatch(Seat::FIRST, command) {
            Ok(events) => events,
            Err(refusal) => return ui.say(Tone::Bad, format!("{}.", capitalised(&refusal.to_string()))),
        };
        let (lines, before, beat) =
            (self.session.play().game().word(&events), self.refresh(), ui.config.settings.speed.beat());
        let (Stage::Fight(fight), false) = (before.stage, beat.is_zero()) else { return };
        let after = if let Stage::Fight(after) = &self.view.stage { Some(&**after) } else { None };
        let plays_out = command == HeroCommand::EndTurn || after.is_none();
        let playback =
            Playback::new(plays_out.then_some(*fight), after, events.into_iter().zip(lines).collect(), beat, ui.now);
        self.playback = Some((playback, before.place));
    }

    /// A pick is undone together with its aim.
    fn undo(&mut self, ui: &mut Ui) {
        if !self.session.undo() {
            return ui.say(Tone::Plain, "Nothing to undo: undo stops at a draw, a roll, a load and the end of a turn.");
        }
        while self.session.play().game().combat().aiming().is_some() && self.session.undo() {}
        self.refresh();
        ui.say(Tone::Plain, "Undone.");
    }

    fn restart(&mut self, seed: Seed, ui: &mut Ui) {
        match self.session.again(seed) {
            Ok(session) => *self = Self { teaching: false, ..Self::new(session, ui) },
            Err(cause) => ui.say(Tone::Bad, format!("{}.", capitalised(&cause.to_string()))),
        }
    }

    /// Ends any animation, and says whether the input is used up by that.
    fn skip(&mut self, input: &Input) -> bool {
        let holds = self.playback.as_ref().is_some_and(|(playback, _)| playback.holds_the_screen());
        if matches!(input, Input::Hover(_) | Input::Wheel(_)) {
            return holds;
        }
        self.playback = None;
        // A key meant for the fight must not choose something on a screen that has not been seen.
        let unseen = !matches!(self.view.stage, Stage::Fight(_));
        holds
            && (matches!(input, Input::Action(Action::EndTurn) | Input::Click(_))
                || (unseen && *input != Input::Action(Action::Quit)))
    }

    fn header(&self, canvas: &mut Canvas<'_>, area: Rect, place: &[String], in_fight: bool) {
        let state = match (self.session.failure(), self.session.autosaves()) {
            (Some(_), _) => styled(" NOT SAVED ", theme::ALARM),
            (None, true) => styled("saved", theme::QUIET),
            (None, false) => styled("no autosave", theme::QUIET),
        };
        let player = &self.view.player;
        let health = (!in_fight)
            .then(|| styled(format!("Health {}/{}  ", player.hp, player.max_hp), theme::GOOD.patch(theme::STRONG)));
        let right: Vec<Span<'_>> = health
            .into_iter()
            .chain([styled(format!("seed {} · ", self.session.seed()), theme::QUIET), state])
            .collect();
        let taken = canvas.right(area, right).width;
        let room = Rect { width: area.width.saturating_sub(taken + 2), ..area };
        let mut parts: Vec<&str> = place.iter().map(String::as_str).collect();
        // The last part is the turn, which matters more than the name before it.
        while parts.len() > 2 && super::paint::width(&parts.join(" · ")) > room.width {
            parts.remove(parts.len() - 2);
        }
        let (last, rest) = parts.split_last().unwrap_or((&"", &[]));
        canvas.left(
            room,
            vec![plain(rest.iter().map(|part| format!("{part} · ")).collect::<String>()), styled(*last, theme::STRONG)],
        );
    }
}

impl<G: HeroMode> Screen for HeroScreen<G> {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let (area, content, player) = (canvas.area(), self.session.content(), &self.view.player);
        let body = Rect { y: area.y + 1, height: area.height - 1, ..area };
        let playback = self.playback.as_ref().map(|(playback, _)| playback);
        let played_out = self.playback.as_ref().and_then(|(playback, place)| Some((playback.shown()?, place)));
        let fight = played_out.map(|(fight, _)| fight).or(if let Stage::Fight(fight) = &self.view.stage {
            Some(fight)
        } else {
            None
        });
        self.header(
            canvas,
            row(area, 0).inner(Margin::new(1, 0)),
            played_out.map_or(&self.view.place, |(_, place)| place),
            fight.is_some(),
        );
        match (fight, &self.view.stage) {
            (Some(fight), _) => {
                let frame = Frame {
                    fight,
                    player,
                    content,
                    playback,
                    teaching: self.teaching,
                    can_undo: self.session.play().can_undo(),
                };
                self.focus.draw(canvas, body, &frame, ui);
            }
            (_, Stage::Choice(choice)) => choice::draw(canvas, body, choice, self.option, ui),
            (_, Stage::End(end)) => {
                end::draw(canvas, body, end, player, Picture::of(content, player.hero.id()), self.session.seed(), ui)
            }
            (None, Stage::Fight(_)) => {}
        }
    }

    fn input(&mut self, input: Input, ui: &mut Ui) -> Flow {
        if self.skip(&input) {
            return Flow::Stay;
        }
        let in_fight = matches!(self.view.stage, Stage::Fight(_));
        self.teaching &= !in_fight || input == Input::Hover(None);
        let (combat, content) = (self.session.play().game().combat(), self.session.content());
        let Input::Action(action) = input else { return self.stage_input(&input, ui) };
        match (action, &self.view.stage) {
            (Action::Back, _) if combat.aiming().is_none() => return Flow::Menu,
            (Action::Help, _) => return Flow::Help,
            (Action::Save, _) => return Flow::AskName,
            (Action::Quit, _) => return Flow::Quit,
            (Action::Log, _) => return Flow::Reader(log_reader(combat)),
            (Action::Inspect, Stage::Fight(fight)) => {
                return Flow::Reader(inspect_reader(combat, content, fight, &self.view.player, self.focus.subject()));
            }
            (Action::Deck | Action::Inspect, _) => return Flow::Reader(deck_reader(combat)),
            (Action::Confirm, Stage::End(_)) => self.restart(fresh_seed(), ui),
            (Action::Retry, Stage::End(_)) => self.restart(self.session.seed(), ui),
            (Action::Undo, _) => self.undo(ui),
            _ => return self.stage_input(&input, ui),
        }
        Flow::Stay
    }

    fn animate(&mut self, ui: &Ui) -> Option<Instant> {
        let due = self.playback.as_mut()?.0.advance(ui.now, self.session.content().definitions());
        self.playback.take_if(|_| due.is_none());
        due
    }

    fn game(&self) -> Option<&dyn Saving> {
        Some(&self.session)
    }
}

impl<G: HeroMode> HeroScreen<G> {
    fn stage_input(&mut self, input: &Input, ui: &mut Ui) -> Flow {
        match &self.view.stage {
            Stage::Fight(fight) => match self.focus.input(input, fight, ui) {
                Reply::Flow(flow) => return flow,
                Reply::Send(command) => self.send(command, ui),
            },
            Stage::Choice(choice) if navigate(&mut self.option, choice.options.len(), input) => {
                self.send(HeroCommand::Choose { option: self.option }, ui);
            }
            _ => {}
        }
        Flow::Stay
    }
}
