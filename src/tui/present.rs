//! What every mode gives the app: a way to show its match, which play and replay share, and a
//! screen to play on.

use std::time::Instant;

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Span;

use super::keys::Action;
use super::paint::{Canvas, plain, styled, width};
use super::screen::{Flow, Screen, Topic};
use super::theme::Theme;
use super::ui::Ui;
use crate::content::Content;
use crate::modes::Mode;
use crate::rng::Seed;
use crate::save::Session;
use crate::turns::{Entry, Match};

pub(super) trait HasScreen: Mode {
    type Presenter: Present<Self>;

    fn screen(session: Session<Self>, ui: &mut Ui) -> Box<dyn Screen>;
}

pub(super) trait Present<G: Mode> {
    fn new(play: &Match<G>) -> Self;

    /// Shows the state after a command, by way of what it did.
    fn follow(&mut self, play: &Match<G>, command: &G::Command, events: &[G::Event], ui: &Ui);

    /// The page of the help that is about what it shows.
    fn topic(&self) -> Option<Topic>;

    /// Something is being played out, and holds the screen.
    fn is_busy(&self) -> bool;

    /// Selects what a command would play or choose, and describes the command.
    fn point_at(&mut self, entry: &Entry<G::Command>) -> String;

    /// The overlay that an action opens, such as the log, if it changes nothing in the game.
    fn look(&self, action: Action, game: &G, content: &Content, ui: &Ui) -> Option<Flow>;

    /// Catches up with the clock, and says when the next frame is due.
    fn animate(&mut self, content: &Content, ui: &Ui) -> Option<Instant>;

    fn draw(&mut self, canvas: &mut Canvas<'_>, around: &FrameContext<'_>, ui: &Ui);
}

/// What a frame shows beyond the view.
pub(super) struct FrameContext<'a> {
    pub content: &'a Content,
    pub seed: Seed,
    /// The end of the header.
    pub state: Span<'static>,
    /// The player has yet to do anything.
    pub teaching: bool,
    pub can_undo: bool,
}

impl FrameContext<'_> {
    /// Draws the top row, with `facts` before the seed, and gives the area below it.
    pub fn header(
        &self,
        canvas: &mut Canvas<'_>,
        place: &[String],
        facts: Vec<Span<'static>>,
    ) -> Rect {
        let theme = canvas.theme;
        let [top, body] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(canvas.area());
        let area = top.inner(Margin::new(1, 0));
        let mut status = facts;
        status.push(styled(format!("seed {} · ", self.seed), theme.quiet));
        status.push(self.state.clone());
        let status = canvas.right(area, status);

        let room = Rect {
            width: area.width.saturating_sub(status.width + 2),
            ..area
        };
        canvas.left(room, breadcrumbs(place, room.width, theme));
        body
    }
}

/// `Act 1 · Floor 2 · Turn 3`, with parts left out of the middle until it fits.
fn breadcrumbs(place: &[String], columns: u16, theme: &Theme) -> Vec<Span<'static>> {
    let mut parts: Vec<&str> = place.iter().map(String::as_str).collect();
    // The last part is the turn, which matters more than the name before it.
    while parts.len() > 2 && width(&parts.join(" · ")) > columns {
        parts.remove(parts.len() - 2);
    }
    if width(&parts.join(" · ")) > columns {
        parts.drain(..parts.len().saturating_sub(1));
    }
    let last = parts.pop().unwrap_or_default();
    let before: String = parts.iter().map(|part| format!("{part} · ")).collect();
    vec![plain(before), styled(last, theme.strong)]
}
