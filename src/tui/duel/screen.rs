//! Playing a game that is only a duel.

use std::time::Instant;

use super::controls::Controls;
use super::hands::shared_key;
use super::pane::DuelPane;
use crate::melee::Duellist;
use crate::modes::DuelGame;
use crate::save::Session;
use crate::tui::keys::Action;
use crate::tui::paint::Canvas;
use crate::tui::playing;
use crate::tui::present::{HasScreen, Present};
use crate::tui::screen::{Flow, Input, Reloaded, Saving, Screen, Topic};
use crate::tui::ui::Ui;

impl HasScreen for DuelGame {
    type Presenter = DuelPane;

    fn screen(session: Session<Self>, ui: &mut Ui) -> Box<dyn Screen> {
        Box::new(DuelScreen::new(session, ui))
    }
}

struct DuelScreen {
    session: Session<DuelGame>,
    pane: DuelPane,
    controls: Controls,
    /// Then the key that ends a pause is also a move.
    is_step_mode: bool,
}

impl DuelScreen {
    fn new(session: Session<DuelGame>, ui: &mut Ui) -> Self {
        let mut pane = DuelPane::of(session.play().game());
        let greeting = format!("Loaded: {}.", pane.view.place.join(", "));
        playing::greet(&session, &greeting, ui);
        Self {
            controls: Controls::new(&mut pane),
            is_step_mode: ui.config.settings.duel_speed.is_step_mode(),
            session,
            pane,
        }
    }

    /// While two people fight, only their own keys and the two that stop the fight mean anything.
    fn whose(&self, input: Input, ui: &Ui) -> (Duellist, Input) {
        let Input::Key(key) = input else {
            return (Duellist::First, input);
        };
        let (who, action) = match (shared_key(key), ui.config.keymap.action(key)) {
            (Some(shared), _) if self.takes_text() => shared,
            (_, Some(action @ (Action::Back | Action::Pause))) => (Duellist::First, action),
            _ => return (Duellist::First, input),
        };
        (who, Input::Action(action))
    }
}

impl Screen for DuelScreen {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let context = playing::frame_context(&self.session, false, &ui.theme);
        self.pane.draw(canvas, &context, ui);
    }

    fn input(&mut self, input: Input, ui: &mut Ui) -> Flow {
        let (who, input) = self.whose(input, ui);
        let is_used = self
            .controls
            .input_from(who, &input, &mut self.pane, &mut self.session, ui);
        if is_used {
            return Flow::Stay;
        }
        let Some(action) = input.action() else {
            return Flow::Stay;
        };
        if let Some(session) = playing::again(&self.session, action, ui) {
            *self = Self::new(session, ui);
        }
        if let Some(flow) = playing::everywhere(action) {
            return flow;
        }
        let game = self.session.play().game();
        let overlay = self.pane.look(action, game, self.session.content(), ui);
        overlay.unwrap_or(Flow::Stay)
    }

    fn takes_text(&self) -> bool {
        let view = &self.pane.view;
        view.two_players && view.result.is_none() && (self.is_step_mode || !self.pane.paused)
    }

    fn takes_every_key(&self, ui: &Ui) -> bool {
        self.pane.view.result.is_none() && self.controls.is_live(ui)
    }

    fn animate(&mut self, ui: &mut Ui) -> Option<Instant> {
        self.is_step_mode = ui.config.settings.duel_speed.is_step_mode();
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

    fn with_changed_packs(&mut self, ui: &mut Ui) -> Option<Reloaded> {
        playing::with_changed_packs(&mut self.session, ui)
    }
}
