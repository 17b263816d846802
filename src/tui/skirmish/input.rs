//! What each key or click does in a skirmish.

use super::cursor::{Aiming, Cursor};
use crate::combat::{Side, Tone};
use crate::kits::tactics::{Order, Tile};
use crate::modes::view::skirmish::{AimView, SkirmishView, UnitView};
use crate::text::skirmish;
use crate::tui::focus::Reply;
use crate::tui::keys::Action;
use crate::tui::navigate::Cycle;
use crate::tui::screen::{Flow, Input};
use crate::tui::spot::Spot;
use crate::tui::ui::Ui;

impl Cursor {
    pub fn input(&mut self, input: &Input, view: &SkirmishView, ui: &mut Ui) -> Reply {
        let mut order = None;
        match *input {
            Input::Action(Action::EndTurn) => return end_turn(view, ui),
            Input::Confirmed => order = Some(Order::EndTurn),
            Input::Action(Action::Confirm) => order = self.confirm(view, ui),
            Input::Click(Some(Spot::Tile(tile))) => {
                self.at = tile;
                order = self.confirm(view, ui);
            }
            Input::Hover(Some(Spot::Tile(tile))) => self.at = tile,
            Input::Digit(index) | Input::Click(Some(Spot::Item(index))) => {
                self.aim(index, view, ui)
            }
            Input::Action(Action::Back) => {
                if let Some(unit) = self.selected(view) {
                    self.select(unit);
                }
            }
            Input::Action(Action::Next) => self.cycle(Cycle::Forward, view),
            Input::Action(Action::Previous) => self.cycle(Cycle::Backward, view),
            Input::Action(Action::Right | Action::Down) if self.is_aiming() => {
                self.cycle(Cycle::Forward, view)
            }
            Input::Action(Action::Left | Action::Up) if self.is_aiming() => {
                self.cycle(Cycle::Backward, view)
            }
            Input::Action(Action::Left) => self.move_by(Tile(-1, 0), view),
            Input::Action(Action::Right) => self.move_by(Tile(1, 0), view),
            Input::Action(Action::Up) => self.move_by(Tile(0, -1), view),
            Input::Action(Action::Down) => self.move_by(Tile(0, 1), view),
            _ => {}
        }
        self.update_preview(view);
        match order {
            Some(order) => Reply::Send(order.into()),
            None => Flow::Stay.into(),
        }
    }

    fn move_by(&mut self, offset: Tile, view: &SkirmishView) {
        let to = self.at.plus(offset);
        if view.ground.tiles().any(|tile| tile == to) {
            self.at = to;
        }
    }

    /// Starts to aim one of the selected unit's moves, or says why it can't be used.
    fn aim(&mut self, index: usize, view: &SkirmishView, ui: &mut Ui) {
        let Some(unit) = self.selected(view) else {
            return;
        };
        let Some(unit_move) = unit.moves.get(index) else {
            return;
        };
        let aims = &unit_move.aims;
        let at_the_cursor = aims.iter().find(|aim| aim.at == self.at);
        let safe_for_allies = aims.iter().find(|aim| hits_only_enemies(aim, view));
        if let Some(aim) = at_the_cursor.or(safe_for_allies).or(aims.first()) {
            self.aiming = Some(Aiming::Move(index));
            self.at = aim.at;
        } else if unit.struck {
            ui.say(Tone::Bad, already_acted(unit));
        } else {
            let shape = unit_move.shape.reach(unit_move.range);
            let text = format!(
                "{} ({shape}) reaches nobody from where {} stands.",
                unit_move.name, unit.name
            );
            ui.say(Tone::Bad, text);
        }
    }

    /// Aims the first move that reaches the enemy under the cursor, or says why none does.
    fn aim_at_enemy(&mut self, unit: &UnitView, ui: &mut Ui) {
        let reaches = |aim: &AimView| aim.tiles.contains(&self.at);
        let index = unit
            .moves
            .iter()
            .position(|unit_move| unit_move.aims.iter().any(reaches));
        if index.is_some() {
            self.aiming = index.map(Aiming::Move);
        } else if unit.struck {
            ui.say(Tone::Bad, already_acted(unit));
        } else {
            ui.say(
                Tone::Bad,
                format!("{} can't reach it from there.", unit.name),
            );
        }
    }

    /// While aiming, goes to another aim; otherwise to another unit.
    fn cycle(&mut self, cycle: Cycle, view: &SkirmishView) {
        if self.is_aiming() {
            let targets = self.targets(view);
            let current = targets.iter().position(|tile| *tile == self.at);
            let next = current.map_or(0, |index| cycle.step(index, targets.len()));
            self.at = targets.get(next).copied().unwrap_or(self.at);
            return;
        }
        let party: Vec<&UnitView> = view.party().collect();
        let current = party.iter().position(|unit| Some(unit.id) == self.unit);
        let next = current.map_or(0, |index| cycle.step(index, party.len()));
        if let Some(unit) = party.get(next) {
            self.select(unit);
        }
    }

    /// Gives the order under the cursor. With none there, it selects or aims at what is.
    fn confirm(&mut self, view: &SkirmishView, ui: &mut Ui) -> Option<Order> {
        if let Some(order) = self.order(view) {
            return Some(order);
        }
        let selected = self.selected(view)?;
        match view.unit_at(self.at) {
            Some(unit) if view.takes_orders(unit) => self.select(unit),
            _ if self.is_aiming() => self.aiming = None,
            Some(ward) if view.defend == Some(ward.id) => {
                ui.say(Tone::Plain, format!("The {} takes no orders.", ward.name));
            }
            Some(_) => self.aim_at_enemy(selected, ui),
            None => ui.say(Tone::Bad, skirmish::stuck(selected)),
        }
        None
    }
}

fn hits_only_enemies(aim: &AimView, view: &SkirmishView) -> bool {
    let mut victims = aim.tiles.iter().filter_map(|tile| view.unit_at(*tile));
    victims.all(|unit| unit.id.side() == Side::Enemy)
}

fn already_acted(unit: &UnitView) -> String {
    format!("{} has already acted this turn.", unit.name)
}

/// Asks first if there is a warning, or if the settings say to and a unit could still do something.
fn end_turn(view: &SkirmishView, ui: &Ui) -> Reply {
    let asks_anyway = ui.config.settings.confirm_end_turn && view.party().any(UnitView::is_ready);
    match skirmish::warning(view, Order::EndTurn) {
        Some(warning) => Reply::confirm_end_turn(&warning),
        None if asks_anyway => Reply::confirm_end_turn("A unit can still move or act."),
        None => Reply::Send(Order::EndTurn.into()),
    }
}
