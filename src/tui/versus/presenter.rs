//! Showing a versus match in whichever phase it is. Play and replay both draw through this.

use std::time::Instant;

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::playback::Playback;
use super::roster::{self, Table};
use super::{moves, picking};
use crate::combat::FightResult;
use crate::content::Content;
use crate::data::text::counted;
use crate::modes::versus::view::SeatView;
use crate::modes::versus::{Step, call};
use crate::modes::{Mode, Versus, VersusCommand, VersusView};
use crate::text::versus;
use crate::tui::end::Ending;
use crate::tui::keys::Action;
use crate::tui::overlays::{Page, Reader, Topic};
use crate::tui::paint::{Canvas, Hint, Picture, entry, styled, theme};
use crate::tui::present::{FrameContext, Present};
use crate::tui::screen::{Flow, Ui};
use crate::turns::{Entry, Game, Match, Outcome, Seat};

pub(in crate::tui) struct Presenter {
    pub(super) view: VersusView,
    pub(super) table: Table,
    /// The selected move or champion.
    pub(super) row: usize,
    pub(super) target: Option<Seat>,
    /// Where there is no room for both, the recap stands in for the foe's moves until a key is
    /// pressed.
    pub(super) recapping: bool,
    playback: Option<Playback>,
    result: Option<Outcome>,
}

impl Presenter {
    /// Shows the match as this seat sees it. Nothing of the last seat's selection stays.
    pub(super) fn show_to(&mut self, play: &Match<Versus>, seat: Option<Seat>) {
        let same_seat = seat.is_some() && seat == self.view.you;
        let target = self.target;
        self.view = play.view(seat);
        self.table = Table::of(play);
        self.result = play.game().result();
        let chooser = self.chooser();
        let foes = chooser.map_or_else(Vec::new, |seat| self.view.foes(seat));
        self.target = target
            .filter(|target| same_seat && foes.contains(target))
            .or(foes.first().copied());
        let moves = chooser.map_or(&[][..], |seat| self.view.seat(seat).moves());
        self.row = moves
            .iter()
            .position(|known| known.refusal.is_none())
            .unwrap_or(moves.len());
        self.recapping = !same_seat && !self.view.simultaneous && self.view.recap.len() > 1;
    }

    /// Whose moves are listed.
    pub(super) fn chooser(&self) -> Option<Seat> {
        let first = self
            .table
            .active
            .iter()
            .next()
            .filter(|_| !self.view.previews.is_empty() || !self.view.simultaneous);
        self.view
            .you
            .or(first)
            .filter(|_| self.view.step == Step::Act)
    }

    pub(super) fn is_planning(&self) -> bool {
        self.view.simultaneous && self.view.step == Step::Act
    }

    pub(super) fn skip(&mut self) {
        self.playback = None;
    }

    /// Begins what was held back.
    pub(super) fn play_from(&mut self, now: Instant) {
        self.playback
            .iter_mut()
            .for_each(|playback| playback.due = now);
    }

    fn ending(&self, content: &Content) -> Ending {
        let won = |seat: &&SeatView| matches!(self.result, Some(Outcome::Won { winners }) if winners.contains(seat.seat));
        let people = self.view.seats.iter().filter(|seat| !seat.bot);
        let is_defeat = people.clone().count() > 0 && people.filter(won).count() == 0;
        let pictured = self
            .view
            .seats
            .iter()
            .filter(won)
            .find(|_| !is_defeat)
            .unwrap_or(&self.view.seats[0]);
        let total = |seat: &SeatView| {
            (
                seat.title(),
                format!(
                    "{}/{}, {}",
                    seat.hp,
                    seat.max_hp,
                    counted(seat.edges, "edge")
                ),
            )
        };
        let result = if is_defeat {
            FightResult::Lost
        } else {
            FightResult::Won
        };
        Ending {
            result: Some(result).filter(|_| self.result != Some(Outcome::Drawn)),
            cause: self.view.verdict.clone().unwrap_or_default(),
            picture: Picture::of(
                content,
                pictured
                    .champion
                    .as_ref()
                    .map_or("", |champion| champion.id.id()),
            ),
            totals: self.view.seats.iter().map(total).collect(),
            deck: None,
        }
    }

    fn draw_fight(&self, canvas: &mut Canvas<'_>, area: Rect, around: &FrameContext<'_>, ui: &Ui) {
        use Action::{Back, Confirm, Down, EndTurn, Help, Inspect, Left, Right, Undo, Up};
        let view = self
            .playback
            .as_ref()
            .map_or(&self.view, |playback| &playback.shown);
        let words = 2 + u16::from(area.height >= 23);
        let lower_rows = 8 + words + area.height.saturating_sub(30) / 6;
        let [stage, lower, _] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(lower_rows),
            Constraint::Length(1),
        ])
        .areas(area);
        let choosing = self
            .chooser()
            .zip(self.target)
            .filter(|_| self.playback.is_none());
        let middle = roster::stage(
            canvas,
            stage,
            view,
            self,
            self.playback.as_ref(),
            around.content,
        );
        let mut hints = vec![
            Hint::Key(Inspect, "inspect"),
            Hint::Key(Back, "menu"),
            Hint::Key(Help, "help"),
        ];

        let Some((seat, target)) = choosing else {
            let title = if view.simultaneous {
                format!("Round {}", view.round)
            } else {
                "Log".into()
            };
            moves::story(
                canvas,
                Rect {
                    height: lower.height - 1,
                    ..lower
                },
                &title,
                &view.recap,
            );
            canvas.message(
                Rect {
                    x: lower.x + 1,
                    y: lower.bottom() - 1,
                    height: 1,
                    width: lower.width - 2,
                },
                ui,
                Alignment::Left,
            );
            if self.playback.is_some() {
                hints = vec![Hint::AnyKey("skip")];
            } else if view.step == Step::Reveal {
                hints.insert(0, Hint::Key(Confirm, "next round"));
            }
            return canvas.footer(ui, &hints);
        };
        let [panels, explanation] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(words)]).areas(lower);
        let [own, theirs] = Layout::horizontal([Constraint::Fill(1); 2]).areas(panels);
        moves::own(canvas, own, view, seat, target, self.row);
        match middle {
            None if self.recapping => {
                moves::story(canvas, theirs, "Since your last turn", &view.recap)
            }
            _ => moves::foes(canvas, theirs, view, seat, target, self.row),
        }
        if let Some(middle) = middle {
            moves::story(canvas, middle, "Since you last looked", &view.recap);
        }
        let explanation = explanation.inner(Margin::new(1, 0));
        if !canvas.message(explanation, ui, Alignment::Left) {
            let line = if around.teaching {
                lesson(view, ui)
            } else {
                moves::explanation(view, seat, target, self.row)
            };
            canvas.paragraph(explanation, line, Alignment::Left);
        }
        let verb = if view.simultaneous { "plan" } else { "play" };
        let mut first = vec![
            Hint::Digits(view.seat(seat).moves().len() + 1, verb),
            Hint::Pair(Up, Down, "look"),
        ];
        first.extend((view.foes(seat).len() > 1).then_some(Hint::Pair(Left, Right, "target")));
        first.extend((!view.simultaneous).then_some(Hint::Key(EndTurn, "end turn")));
        first.extend(around.can_undo.then_some(Hint::Key(Undo, "undo")));
        hints.insert(2, Hint::Key(Action::Hint, "advice"));
        canvas.footer(ui, &[first, hints].concat());
    }
}

fn lesson(view: &VersusView, ui: &Ui) -> Line<'static> {
    let rest = if view.simultaneous {
        "Guess their move and beat it, for your move's edge. A number plans a move, in secret and for good.".into()
    } else {
        let end = ui.key(Action::EndTurn);
        format!(
            "Beat their stance for an edge; your last move is your stance. Play moves by number; {end} ends the turn."
        )
    };
    styled(format!("{} {rest}", versus::CIRCLE), theme::ACCENT).into()
}

impl Present<Versus> for Presenter {
    fn new(play: &Match<Versus>) -> Self {
        let view = play.view(None);
        let table = Table::of(play);
        let mut presenter = Self {
            view,
            table,
            row: 0,
            target: None,
            recapping: false,
            playback: None,
            result: None,
        };
        presenter.show_to(play, None);
        presenter
    }

    fn follow(
        &mut self,
        play: &Match<Versus>,
        command: &VersusCommand,
        events: &[<Versus as Game>::Event],
        ui: &Ui,
    ) {
        let before = self.view.clone();
        let goes_on = matches!(command, VersusCommand::Play { .. });
        let seat = before
            .you
            .filter(|seat| goes_on && play.active_players().contains(*seat));
        self.show_to(play, seat);
        let told = events
            .iter()
            .cloned()
            .zip(play.game().log_lines(events))
            .collect();
        // One's own move needs no showing, and a next round only its news.
        let is_shown =
            seat.is_none() && (*command != VersusCommand::NextRound || self.result.is_some());
        self.playback = Playback::new(before, told, ui.config.settings.speed.beat(), ui.now)
            .filter(|_| is_shown);
    }

    fn topic(&self) -> Option<Topic> {
        Some(Topic::Versus)
    }

    fn is_busy(&self) -> bool {
        self.playback.is_some()
    }

    fn point_at(&mut self, Entry { seat, command }: &Entry<VersusCommand>) -> String {
        let moves = self.view.seat(*seat).moves();
        let does = match command {
            VersusCommand::Choose { champion } => {
                self.row = self
                    .view
                    .champions
                    .iter()
                    .position(|known| known.id.id() == champion)
                    .unwrap_or(0);
                format!(
                    "takes {}",
                    self.view
                        .champions
                        .get(self.row)
                        .map_or("a champion", |known| &known.name)
                )
            }
            VersusCommand::Play { r#move, target } | VersusCommand::Plan { r#move, target } => {
                self.row = *r#move;
                self.target = Some(*target);
                format!(
                    "plays {} at {}",
                    moves.get(*r#move).map_or("a move", |known| &known.name),
                    call(*target)
                )
            }
            VersusCommand::NextRound => "goes on".into(),
            VersusCommand::Wait | VersusCommand::EndTurn => {
                self.row = moves.len();
                if self.view.simultaneous {
                    "waits"
                } else {
                    "ends the turn"
                }
                .into()
            }
        };
        format!("{} {does}", call(*seat))
    }

    fn look(&self, action: Action, game: &Versus, content: &Content) -> Option<Flow> {
        let page = |seat: &SeatView| {
            let champion = seat.champion.as_ref()?;
            let borne = seat.statuses.iter().map(|status| {
                (
                    format!("Has {} {}", status.name, status.stacks),
                    status.text.clone(),
                )
            });
            let entries = borne.chain(versus::dossier(champion, self.view.simultaneous));
            let mut lines = vec![styled(&champion.text, theme::QUIET).into(), Line::default()];
            lines.extend(entries.map(|(term, meaning)| entry(&term, &meaning)));
            Some(
                Page::new(&seat.title(), lines)
                    .with_picture(Picture::of(content, champion.id.id())),
            )
        };
        Some(Flow::Reader(match action {
            Action::Log => Reader::of_log(game.log()),
            Action::Inspect if self.view.step != Step::Choose => {
                let pages = self.view.seats.iter().filter_map(page).collect();
                Reader::new("Inspect", pages).at_page(self.target.map_or(0, Seat::index))
            }
            _ => return None,
        }))
    }

    fn animate(&mut self, _: &Content, ui: &Ui) -> Option<Instant> {
        let due = self.playback.as_mut()?.advance(ui.now, &self.view);
        self.playback.take_if(|_| due.is_none());
        due
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, around: &FrameContext<'_>, ui: &Ui) {
        let place = match &self.playback {
            Some(playback) if !self.view.simultaneous => &playback.shown.place[..],
            Some(_) if self.result.is_some() => &self.view.place[..2],
            _ => &self.view.place,
        };
        let area = around.header(canvas, place, Vec::new());
        match self.view.step {
            Step::Choose => picking::draw(canvas, area, self, around.content, ui),
            Step::Over(_) if self.playback.is_none() => {
                self.ending(around.content)
                    .draw(canvas, area, around.seed, ui)
            }
            _ => self.draw_fight(canvas, area, around, ui),
        }
    }
}
