//! What an input means at each stage of a hero's game.

use super::HeroScreen;
use crate::bots::Advised;
use crate::combat::Tone;
use crate::modes::view::{ChoiceView, Stage};
use crate::modes::{HeroCommand, HeroMode, ModeName};
use crate::tui::focus::Reply;
use crate::tui::input::Guard;
use crate::tui::keys::Action;
use crate::tui::map::look_around;
use crate::tui::navigate::navigate;
use crate::tui::present::Present;
use crate::tui::presenter::Presenter;
use crate::tui::screen::{Flow, Input};
use crate::tui::ui::Ui;
use crate::tui::{items, playing};

impl<G: HeroMode + Advised> HeroScreen<G> {
    /// Ends any animation, and says whether the input is used up by that.
    pub(super) fn skip_animation(&mut self, input: &Input, ui: &Ui) -> bool {
        let was_busy = self.as_present().is_busy();
        if matches!(input, Input::Hover(_) | Input::Wheel(_)) {
            return was_busy;
        }
        self.presenter.playback.skip();
        let ends_turn = *input == Input::Action(Action::EndTurn);
        let is_click = matches!(input, Input::Click(_));
        if was_busy && (ends_turn || is_click) {
            self.turn_guard = Guard::for_a_turn(ui.pressed);
            return true;
        }
        // A key meant for the fight must not choose something on a screen that has not been seen.
        let quits = *input == Input::Action(Action::Quit);
        if was_busy && self.has_unseen_stage && !quits {
            return true;
        }
        ends_turn && self.turn_guard.stops(ui.pressed)
    }

    /// Says whether there is a duel on screen that has used the input.
    pub(super) fn duel_input(&mut self, input: &Input, ui: &mut Ui) -> bool {
        self.with_duel(|controls, pane, session| controls.input(input, pane, session, ui))
            .unwrap_or(false)
    }

    /// Handles the keys that don't belong to one stage, and passes on the rest.
    pub(super) fn action_input(&mut self, action: Action, ui: &mut Ui) -> Flow {
        let game = self.session.play().game();
        let content = self.session.content();
        if let Some(overlay) = self.presenter.look(action, game, content, ui) {
            return overlay;
        }
        if action == Action::Back
            && let Some(option) = self.option_that_goes_back()
        {
            self.send(HeroCommand::Choose { option }, ui);
            return Flow::Stay;
        }
        if action == Action::Back && self.open_choice().is_some() && self.session.play().can_undo()
        {
            self.undo(ui);
            return Flow::Stay;
        }
        let cancels_an_aim = action == Action::Back && self.is_aiming();
        if !cancels_an_aim && let Some(flow) = playing::everywhere(action) {
            return flow;
        }
        if action == Action::Confirm && self.needs_a_new_setup() {
            ui.guard = Guard::for_a_stage(ui.now);
            return Flow::Prepare(ModeName::Campaign);
        }
        if let Some(session) = playing::again(&self.session, action, ui) {
            *self = Self::new(session, ui);
            self.shows_basics = false;
            return Flow::Stay;
        }
        match action {
            Action::Undo => self.undo(ui),
            Action::Hint => self.ask_for_advice(ui),
            _ => return self.stage_input(&Input::Action(action), ui),
        }
        Flow::Stay
    }

    fn option_that_goes_back(&self) -> Option<usize> {
        let Stage::Choice(choice) = &self.presenter.view.stage else {
            return None;
        };
        choice.options.iter().position(|offer| offer.goes_back)
    }

    pub(super) fn stage_input(&mut self, input: &Input, ui: &mut Ui) -> Flow {
        let presenter = &mut self.presenter;
        let reply = match &mut presenter.view.stage {
            Stage::Fight(fight) => {
                presenter
                    .focus
                    .input(input, fight, &presenter.view.player.items, ui)
            }
            Stage::Skirmish(view) => presenter.cursor.input(input, view, ui),
            Stage::Map(choice)
                if let Some(map) = &presenter.view.map
                    && look_around(
                        input,
                        (map, choice),
                        &mut presenter.option,
                        &mut presenter.further,
                    ) =>
            {
                Reply::Flow(Flow::Stay)
            }
            Stage::Choice(choice) | Stage::Map(choice) => {
                choice_input(input, choice, &mut presenter.option, ui)
            }
            Stage::Duel(_) | Stage::End(_) => Reply::Flow(Flow::Stay),
        };
        self.act_on(reply, ui)
    }

    /// `None` if the input is not about the items, or they are out of reach.
    pub(super) fn item_input(&mut self, input: &Input, ui: &mut Ui) -> Option<Reply> {
        let Presenter {
            view,
            focus,
            cursor,
            ..
        } = &mut self.presenter;
        let fight = match &view.stage {
            Stage::Fight(fight) if !fight.is_aiming() => Some(&**fight),
            Stage::Choice(_) | Stage::Map(_) | Stage::Skirmish(_) => None,
            _ => return None,
        };
        let reply = items::input(input, &mut focus.item, &view.player.items, fight, ui)?;
        focus.hover = None;
        // On a grid it is previewed first, as a move is.
        if let Stage::Skirmish(board) = &view.stage
            && let Reply::Send(_) = reply
            && let Some(place) = focus.item.take()
        {
            cursor.aim_item(place, view.player.items[place].needs_target, board);
            return Some(Flow::Stay.into());
        }
        Some(reply)
    }

    pub(super) fn act_on(&mut self, reply: Reply, ui: &mut Ui) -> Flow {
        match reply {
            Reply::Flow(flow) => flow,
            Reply::Send(command) => self.try_send(command, ui),
        }
    }
}

/// Moves the selection, or takes the selected option.
fn choice_input(input: &Input, choice: &ChoiceView, selected: &mut usize, ui: &mut Ui) -> Reply {
    let is_chosen = navigate(selected, choice.options.len(), input);
    if !is_chosen {
        return Reply::Flow(Flow::Stay);
    }
    if let Some(refusal) = &choice.options[*selected].refusal {
        ui.say(Tone::Bad, refusal);
        return Reply::Flow(Flow::Stay);
    }
    Reply::Send(HeroCommand::Choose { option: *selected })
}
