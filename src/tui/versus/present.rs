//! How the versus presenter follows commands, points them out, and opens its readers.

use std::time::Instant;

use ratatui::text::Line;

use super::animation::{VersusAnimation, is_worth_showing};
use super::draw;
use super::presenter::Presenter;
use super::table::Table;
use crate::content::Content;
use crate::modes::versus::view::SeatView;
use crate::modes::versus::{Step, seat_name};
use crate::modes::{Mode, Versus, VersusCommand};
use crate::text::versus;
use crate::tui::keys::Action;
use crate::tui::overlays::{Page, Reader};
use crate::tui::paint::{Canvas, Picture, styled};
use crate::tui::playback::{Playback, with_lines};
use crate::tui::present::{FrameContext, Present};
use crate::tui::screen::{Flow, Topic};
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;
use crate::turns::{Entry, Game, Match, Seat};

impl Present<Versus> for Presenter {
    fn new(play: &Match<Versus>) -> Self {
        let mut presenter = Self {
            view: play.view(None),
            table: Table::of(play),
            row: 0,
            target: None,
            recapping: false,
            playback: Playback::idle(),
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
        let still_to_play = match command {
            VersusCommand::Play { .. } => before
                .you
                .filter(|seat| play.active_players().contains(*seat)),
            _ => None,
        };
        self.show_to(play, still_to_play);
        // A next round needs only its news.
        let is_next_round = *command == VersusCommand::NextRound && self.result.is_none();
        if is_next_round || !events.iter().any(is_worth_showing) {
            self.playback.skip();
            return;
        }
        let animation = match still_to_play {
            Some(_) => VersusAnimation::flashed(before),
            None => VersusAnimation::new(before),
        };
        let events = with_lines(events, play.game().log_lines(events));
        let beat = ui.config.settings.speed.beat();
        self.playback.start(animation, events, beat, ui.now);
    }

    fn topic(&self) -> Option<Topic> {
        Some(Topic::Versus)
    }

    fn is_busy(&self) -> bool {
        self.playback.holds_the_screen()
    }

    fn point_at(&mut self, Entry { seat, command }: &Entry<VersusCommand>) -> String {
        let moves = self.view.seat(*seat).moves();
        let action = match command {
            VersusCommand::Choose { champion } => {
                let champions = &self.view.champions;
                let index = champions.iter().position(|known| known.id.id() == champion);
                self.row = index.unwrap_or(0);
                let name = champions
                    .get(self.row)
                    .map_or("a champion", |known| &known.name);
                format!("takes {name}")
            }
            VersusCommand::Play { r#move, target } | VersusCommand::Plan { r#move, target } => {
                self.row = *r#move;
                self.target = Some(*target);
                let name = moves.get(*r#move).map_or("a move", |known| &known.name);
                format!("plays {name} at {}", seat_name(*target))
            }
            VersusCommand::NextRound => "goes on".into(),
            VersusCommand::Wait | VersusCommand::EndTurn => {
                self.row = moves.len();
                if self.view.simultaneous {
                    "waits".into()
                } else {
                    "ends the turn".into()
                }
            }
        };
        format!("{} {action}", seat_name(*seat))
    }

    fn look(&self, action: Action, game: &Versus, content: &Content, ui: &Ui) -> Option<Flow> {
        let theme = &ui.theme;
        let reader = match action {
            Action::Log => Reader::of_log(game.log(), theme),
            Action::Inspect if self.view.step != Step::Choose => {
                let page = |seat| self.seat_page(seat, content, theme);
                let pages = self.view.seats.iter().filter_map(page).collect();
                Reader::new("Inspect", pages).at_page(self.target.map_or(0, Seat::index))
            }
            _ => return None,
        };
        Some(Flow::open(reader))
    }

    fn animate(&mut self, _: &Content, ui: &Ui) -> Option<Instant> {
        self.playback.advance(ui.now, &self.view)
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, around: &FrameContext<'_>, ui: &Ui) {
        draw::draw(canvas, self, around, ui);
    }
}

impl Presenter {
    /// A seat's statuses and its champion's moves; `None` until it has a champion.
    fn seat_page(&self, seat: &SeatView, content: &Content, theme: &Theme) -> Option<Page> {
        let champion = seat.champion.as_ref()?;
        let mut lines = vec![styled(&champion.text, theme.quiet).into(), Line::default()];
        for status in &seat.statuses {
            let term = format!("Has {} {}", status.name, status.signed_stacks);
            lines.push(theme.entry(&term, &status.text));
        }
        for (term, meaning) in versus::dossier(champion, self.view.simultaneous) {
            lines.push(theme.entry(&term, &meaning));
        }
        let picture = Picture::of(content, champion.id.id());
        Some(Page::new(&seat.title(), lines).with_picture(picture))
    }
}
