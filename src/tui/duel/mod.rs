//! The duel's screen.
//! The pane shows a duel and the controls run it, in this mode or inside a campaign.

mod arena;
mod controls;
mod gauges;
mod pane;

use std::time::Instant;

pub(super) use controls::Controls;
pub(super) use pane::{DuelPane, told};

use super::end::Ending;
use super::keys::Action;
use super::overlays::Reader;
use super::paint::{Canvas, Picture};
use super::playing;
use super::present::{FrameContext, HasScreen, Present};
use super::screen::{Flow, Input, Saving, Screen, Topic};
use super::theme::Theme;
use super::ui::Ui;
use crate::content::Content;
use crate::melee::DuelEvent;
use crate::modes::{DuelCommand, DuelGame};
use crate::save::Session;
use crate::text::duel;
use crate::turns::{Entry, Match};

impl HasScreen for DuelGame {
    type Presenter = DuelPane;

    fn screen(session: Session<Self>, ui: &mut Ui) -> Box<dyn Screen> {
        Box::new(DuelScreen::new(session, ui))
    }
}

impl Present<DuelGame> for DuelPane {
    fn new(play: &Match<DuelGame>) -> Self {
        Self::of(play.game())
    }

    fn follow(&mut self, play: &Match<DuelGame>, command: &DuelCommand, _: &[DuelEvent], ui: &Ui) {
        self.rerun(play.game(), *command, ui.now);
    }

    fn topic(&self) -> Option<Topic> {
        Some(Topic::Duel)
    }

    fn is_busy(&self) -> bool {
        false
    }

    fn point_at(&mut self, entry: &Entry<DuelCommand>) -> String {
        told(entry.command)
    }

    fn look(&self, action: Action, game: &DuelGame, _: &Content, theme: &Theme) -> Option<Flow> {
        (action == Action::Log).then(|| Flow::open(Reader::of_log(game.log(), theme)))
    }

    fn animate(&mut self, _: &Content, ui: &Ui) -> Option<Instant> {
        self.catch_up(ui.now)
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, around: &FrameContext<'_>, ui: &Ui) {
        let view = &self.view;
        let content = around.content;
        let area = around.header(canvas, &view.place, Vec::new());
        if view.result.is_none() {
            return self.draw_in(canvas, area, ui);
        }
        let picture = Picture::of(
            content,
            content.heroes().first().map_or("", |hero| hero.named.id()),
        );
        let cause = duel::cause(view);
        let totals = duel::totals(view);
        Ending {
            result: view.result,
            cause,
            picture,
            totals,
            deck: None,
        }
        .draw(canvas, area, around.seed, ui);
    }
}

struct DuelScreen {
    session: Session<DuelGame>,
    pane: DuelPane,
    controls: Controls,
}

impl DuelScreen {
    fn new(session: Session<DuelGame>, ui: &mut Ui) -> Self {
        let mut pane = DuelPane::of(session.play().game());
        playing::greet(
            &session,
            &format!("Loaded: {}.", pane.view.place.join(", ")),
            ui,
        );
        Self {
            controls: Controls::new(&mut pane),
            session,
            pane,
        }
    }
}

impl Screen for DuelScreen {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        self.pane.draw(
            canvas,
            &playing::frame_context(&self.session, false, &ui.theme),
            ui,
        );
    }

    fn input(&mut self, input: Input, ui: &mut Ui) -> Flow {
        if self
            .controls
            .input(&input, &mut self.pane, &mut self.session, ui)
        {
            return Flow::Stay;
        }
        let Input::Action(action) = input else {
            return Flow::Stay;
        };
        if let Some(session) = playing::again(&self.session, action, ui) {
            *self = Self::new(session, ui);
        }
        let look = || {
            self.pane.look(
                action,
                self.session.play().game(),
                self.session.content(),
                &ui.theme,
            )
        };
        playing::everywhere(action)
            .or_else(look)
            .unwrap_or(Flow::Stay)
    }

    fn takes_every_key(&self, ui: &Ui) -> bool {
        self.pane.view.result.is_none() && self.controls.is_live(ui)
    }

    fn animate(&mut self, ui: &mut Ui) -> Option<Instant> {
        self.controls.tick(&mut self.pane, &mut self.session, ui)
    }

    fn topic(&self) -> Option<Topic> {
        self.pane.topic()
    }

    fn interrupt(&mut self) {
        self.controls.pause(&mut self.pane, &self.session);
    }

    fn game(&self) -> Option<&dyn Saving> {
        Some(&self.session)
    }
}
