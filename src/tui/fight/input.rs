//! What each key and click does in a fight.

use super::choosing::Spread;
use super::hand::HandChange;
use crate::combat::{Chance, FighterId, Tone};
use crate::modes::HeroCommand;
use crate::modes::view::{FightView, ItemView};
use crate::text::kits::refusal;
use crate::tui::focus::{Focus, Reply};
use crate::tui::keys::Action;
use crate::tui::kits::kit_panes;
use crate::tui::navigate::navigate;
use crate::tui::screen::{Flow, Input};
use crate::tui::spot::Spot;
use crate::tui::ui::Ui;

const LOG_PAGE_LINES: usize = 2;

impl Focus {
    /// Follows the game to its state after `moment` commands, and says how the hand has changed.
    pub fn follow(&mut self, fight: &mut FightView, moment: usize) -> HandChange {
        kit_panes(fight.kit).clamp_selection(self, fight);
        let change = self.keys.follow(fight, moment, self.card);
        self.card = fight
            .aiming
            .unwrap_or_else(|| nearest_playable(fight, self.card));
        self.item = fight.aimed_item;
        if let Some(spread) = Spread::of(fight) {
            self.choice = spread.first_place(self.choice);
        }
        if !self.target.is_some_and(|id| is_target(fight, id)) {
            self.target = fight.targets().first().map(|enemy| enemy.id);
        }
        self.hover = None;
        self.log_scroll = 0;
        change
    }

    /// Selects an option of the open choice, as advice does.
    pub fn point_at_option(&mut self, option: usize, fight: &FightView) {
        let place = Spread::of(fight).and_then(|spread| spread.place_of(option, fight));
        self.choice = place.unwrap_or(self.choice);
    }

    pub fn input(
        &mut self,
        input: &Input,
        fight: &mut FightView,
        items: &[ItemView],
        ui: &mut Ui,
    ) -> Reply {
        self.hover = match *input {
            Input::Hover(Some(Spot::Fighter(id))) => Some(id),
            Input::Action(Action::Inspect) | Input::Wheel(_) => self.hover,
            _ => None,
        };
        if let Input::Click(Some(Spot::Fighter(id))) = *input
            && !fight.is_aiming()
        {
            self.hover = Some(id);
            return Flow::Send(Input::Action(Action::Inspect)).into();
        }
        if let Some(spread) = Spread::of(fight) {
            return match input.by_place(&spread.keys(self)) {
                Some(input) => spread.input(&input, &mut self.choice, ui),
                None => Flow::Stay.into(),
            };
        }
        match *input {
            Input::Wheel(lines) => {
                self.log_scroll = self.log_scroll.saturating_add_signed(-lines.signum());
            }
            Input::Action(Action::PageUp) => self.log_scroll += LOG_PAGE_LINES,
            Input::Action(Action::PageDown) => {
                self.log_scroll = self.log_scroll.saturating_sub(LOG_PAGE_LINES);
            }
            Input::Action(Action::EndTurn) => return self.ask_to_end_turn(fight, items, ui),
            Input::Confirmed => return self.end_turn(),
            _ if fight.is_aiming() => return self.aiming_input(input, fight, ui),
            _ => return self.hand_input(input, fight, ui),
        }
        Flow::Stay.into()
    }

    fn hand_input(&mut self, input: &Input, fight: &mut FightView, ui: &mut Ui) -> Reply {
        if let Some(reply) = kit_panes(fight.kit).input(input, self, fight, ui) {
            return reply;
        }
        let input = input.by_place(&self.keys.all());
        if input.is_some_and(|input| navigate(&mut self.card, fight.hand.len(), &input)) {
            return play(self.card, fight, ui);
        }
        Flow::Stay.into()
    }

    fn aiming_input(&mut self, input: &Input, fight: &FightView, ui: &mut Ui) -> Reply {
        let cancel = Reply::Send(HeroCommand::Cancel);
        let picked = match *input {
            Input::Action(Action::Back) | Input::Click(None) => return cancel,
            Input::Action(Action::Items) | Input::Click(Some(Spot::Slot(_))) => return cancel,
            Input::Click(Some(Spot::Item(_))) if self.item.is_some() => return cancel,
            Input::Click(Some(Spot::Item(card))) if card == self.card => return cancel,
            Input::Click(Some(Spot::Item(card))) => return play(card, fight, ui),
            Input::Click(Some(Spot::Fighter(id))) if is_target(fight, id) => Some(id),
            Input::Hover(Some(Spot::Fighter(id))) if is_target(fight, id) => {
                self.target = Some(id);
                self.hover = None;
                None
            }
            Input::Digit(place) => enemy_numbered(place + 1, fight, ui),
            Input::Action(_) => self.move_target(input, fight),
            _ => None,
        };
        match picked {
            Some(target) => Reply::Send(HeroCommand::Pick { target }),
            None => Flow::Stay.into(),
        }
    }

    /// Gives the target if the input picks it.
    fn move_target(&mut self, input: &Input, fight: &FightView) -> Option<FighterId> {
        let targets = fight.targets();
        let selected = targets
            .iter()
            .position(|enemy| Some(enemy.id) == self.target);
        let mut place = selected.unwrap_or(0);
        let picks = navigate(&mut place, targets.len(), input);
        self.target = targets.get(place).map(|enemy| enemy.id);
        self.target.filter(|_| picks)
    }

    fn ask_to_end_turn(&mut self, fight: &FightView, items: &[ItemView], ui: &Ui) -> Reply {
        let has_an_item = items.iter().any(|item| item.refusal.is_none());
        let play = if fight.has_a_play() {
            kit_panes(fight.kit).labels().play
        } else if has_an_item && fight.known_end_turn().loses != Chance::Never {
            "use an item"
        } else {
            return self.end_turn();
        };
        let lead = match fight.known_end_turn().loses {
            Chance::Certain => "Ending the turn now is LETHAL, and you",
            Chance::Maybe => "Ending the turn now may be LETHAL, and you",
            Chance::Never if ui.config.settings.confirm_end_turn => "You",
            Chance::Never => return self.end_turn(),
        };
        Reply::confirm_end_turn(&format!("{lead} can still {play}."))
    }

    fn end_turn(&mut self) -> Reply {
        self.card = 0;
        self.kit_cursor = 0;
        Reply::Send(HeroCommand::EndTurn)
    }
}

/// The first playable card from this place on, or else the nearest before it.
fn nearest_playable(fight: &FightView, place: usize) -> usize {
    let near = place.min(fight.hand.len().saturating_sub(1));
    let mut outwards = (near..fight.hand.len()).chain((0..near).rev());
    let playable = outwards.find(|place| fight.hand[*place].refusal.is_none());
    playable.unwrap_or(near)
}

fn is_target(fight: &FightView, id: FighterId) -> bool {
    fight.targets().iter().any(|enemy| enemy.id == id)
}

fn enemy_numbered(number: usize, fight: &FightView, ui: &mut Ui) -> Option<FighterId> {
    let mut targets = fight.targets().into_iter();
    let found = targets.find(|enemy| usize::from(enemy.number) == number);
    if found.is_none() {
        ui.say(Tone::Bad, format!("No enemy {number} stands."));
    }
    found.map(|enemy| enemy.id)
}

/// Plays the card at this place, or opens its aim, or says why it can't be played.
fn play(place: usize, fight: &FightView, ui: &mut Ui) -> Reply {
    let Some(held) = fight.hand.get(place) else {
        return Flow::Stay.into();
    };
    if let Some(why_not) = refusal(fight, held) {
        ui.say(Tone::Bad, why_not);
        return Flow::Stay.into();
    }
    let panes = kit_panes(fight.kit);
    Reply::Send(match fight.targets().as_slice() {
        _ if !held.needs_target => panes.play(place, held, None),
        [only] if !ui.config.settings.always_aim => panes.play(place, held, Some(only.id)),
        _ => panes.aim(place, held),
    })
}
