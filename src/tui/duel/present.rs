//! The duel's pane as the presenter of a game that is only a duel.

use std::time::Instant;

use super::arena;
use super::camera::Camera;
use super::cast::Cast;
use super::pane::DuelPane;
use crate::combat::FightResult;
use crate::content::Content;
use crate::data::text::counted;
use crate::melee::DuelEvent;
use crate::modes::{DuelCommand, DuelGame, DuelView};
use crate::text::duel;
use crate::tui::end::Ending;
use crate::tui::keys::Action;
use crate::tui::overlays::Reader;
use crate::tui::paint::Canvas;
use crate::tui::present::{FrameContext, Present};
use crate::tui::screen::{Flow, Topic};
use crate::tui::ui::Ui;
use crate::turns::{Entry, Match};

/// A command in words: `block for 3 steps`.
pub(in crate::tui) fn told(command: DuelCommand) -> String {
    let [first, second] = command.inputs().map(|it| it.to_string().replace('_', " "));
    let steps = counted(command.steps(), "step");
    match command {
        DuelCommand::Step { .. } => format!("{first} for {steps}"),
        DuelCommand::Both { .. } => format!("{first} against {second} for {steps}"),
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

    fn look(&self, action: Action, game: &DuelGame, _: &Content, ui: &Ui) -> Option<Flow> {
        let theme = &ui.theme;
        (action == Action::Log).then(|| Flow::open(Reader::of_log(game.log(), theme)))
    }

    fn animate(&mut self, _: &Content, ui: &Ui) -> Option<Instant> {
        self.catch_up(ui.now)
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, around: &FrameContext<'_>, ui: &Ui) {
        let area = around.header(canvas, &self.view.place, Vec::new());
        let cast = Cast::of_practice(around.content, &self.view);
        if self.view.result.is_some() {
            arena::draw(canvas, Camera::new(Ending::scene(area)), self, &cast, ui);
            ending(&self.view).draw(canvas, area, around.seed, ui);
        } else {
            self.draw_in(canvas, area, &cast, ui);
        }
    }
}

fn ending(view: &DuelView) -> Ending {
    Ending {
        // One of two people has always won.
        result: view.result.map(|it| {
            if view.two_players {
                FightResult::Won
            } else {
                it
            }
        }),
        cause: duel::cause(view),
        totals: duel::totals(view),
        notes: Vec::new(),
        deck: None,
    }
}
