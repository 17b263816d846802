//! The fight screen: what is selected, and what each key does to it.

mod animation;
mod draw;
mod frame;
mod hand;
mod inspect;
mod marks;
mod panes;
mod scenery;
mod stage;
mod tray;

pub(super) use animation::FightAnimation;
pub(super) use frame::Frame;
pub(super) use inspect::{deck_reader, inspect_reader};
pub(super) use panes::condition;

use super::keys::Action;
use super::overlays::Dialog;
use super::screen::{Flow, Input, navigate};
use super::spot::Spot;
use super::ui::Ui;
use crate::combat::{Chance, FighterId, Tone};
use crate::modes::HeroCommand;
use crate::modes::fight::{CardInHand, FightView, Preview};
use crate::text::words;

/// What an input comes to.
pub(super) enum Reply {
    Flow(Flow),
    Send(HeroCommand),
}

impl Reply {
    pub(super) fn confirm_end_turn(question: &str) -> Self {
        let dialog = Dialog::new("End the turn?", question).item("Keep playing", Flow::Close);
        Flow::ask(dialog.item("End the turn", Flow::Send(Input::Confirmed))).into()
    }
}

impl From<Flow> for Reply {
    fn from(flow: Flow) -> Self {
        Self::Flow(flow)
    }
}

/// Where the player's attention is. None of it is part of the game.
#[derive(Default)]
pub(super) struct Focus {
    pub card: usize,
    pub die: usize,
    target: Option<FighterId>,
    hover: Option<FighterId>,
    /// Lines back from the newest.
    log_scroll: usize,
}

impl Focus {
    /// Follows a change of the game.
    pub fn clamp_selection(&mut self, fight: &mut FightView) {
        self.select_die(
            fight
                .aimed_dice
                .and_then(|dice| dice.places().next())
                .unwrap_or(self.die),
            fight,
        );
        let playable = |place: &usize| fight.hand[*place].refusal.is_none();
        let near = self.card.min(fight.hand.len().saturating_sub(1));
        let next_playable = (near..fight.hand.len())
            .chain((0..near).rev())
            .find(playable);
        self.card = fight.aiming.or(next_playable).unwrap_or(near);
        let targets = fight.targets();
        self.target = self
            .target
            .filter(|id| targets.iter().any(|enemy| enemy.id == *id))
            .or(targets.first().map(|enemy| enemy.id));
        self.hover = None;
        self.log_scroll = 0;
    }

    pub fn select_die(&mut self, die: usize, fight: &mut FightView) {
        self.die = die.min(fight.dice.as_ref().map_or(0, Vec::len).saturating_sub(1));
        fight.lay_out_gear(self.die);
    }

    /// Points at a play, as a hint does.
    pub fn point_at(&mut self, card: usize, target: Option<FighterId>) {
        self.card = card;
        self.target = target.or(self.target);
    }

    /// Who is to be inspected first.
    pub fn subject(&self) -> Option<FighterId> {
        self.hover.or(self.target)
    }

    fn held<'a>(&self, fight: &'a FightView) -> Option<&'a CardInHand> {
        fight.hand.get(self.card)
    }

    /// What the selected card will do, once its target is settled.
    fn preview<'a>(&self, fight: &'a FightView) -> Option<&'a Preview> {
        self.held(fight)
            .filter(|held| held.refusal.is_none())?
            .preview(fight.aiming.and(self.target))
    }

    pub fn input(&mut self, input: &Input, fight: &mut FightView, ui: &mut Ui) -> Reply {
        if let Input::Hover(spot) = input {
            self.hover = if let Some(Spot::Fighter(id)) = spot {
                Some(*id)
            } else {
                None
            };
        } else if !matches!(input, Input::Action(Action::Inspect) | Input::Wheel(_)) {
            self.hover = None;
        }

        match *input {
            Input::Wheel(lines) => {
                self.log_scroll = self.log_scroll.saturating_add_signed(-lines.signum())
            }
            Input::Action(Action::PageUp) => self.log_scroll += 2,
            Input::Action(Action::PageDown) => self.log_scroll = self.log_scroll.saturating_sub(2),
            Input::Action(Action::EndTurn) => return self.ask_to_end_turn(fight, ui),
            Input::Confirmed => return self.end_turn(),
            _ if fight.aiming.is_some() => return self.aim_input(input, fight, ui),
            Input::Action(way @ (Action::Left | Action::Right))
                if let Some(count @ 1..) = fight.dice.as_ref().map(Vec::len) =>
            {
                self.select_die(
                    (self.die + if way == Action::Left { count - 1 } else { 1 }) % count,
                    fight,
                )
            }
            Input::Click(Some(Spot::Die(die))) => self.select_die(die, fight),
            Input::Action(Action::Retry) if fight.dice.is_some() => {
                return Reply::Send(HeroCommand::Reroll { die: self.die });
            }
            Input::Click(Some(Spot::Fighter(id))) => {
                self.hover = Some(id);
                return Flow::Send(Input::Action(Action::Inspect)).into();
            }
            Input::Digit(place) if place >= fight.hand.len() && fight.dice.is_none() => ui.say(
                Tone::Plain,
                format!("You hold {}.", words::cards(fight.hand.len())),
            ),
            _ if navigate(&mut self.card, fight.hand.len(), input) => return self.play(fight, ui),
            _ => {}
        }
        Flow::Stay.into()
    }

    fn play(&mut self, fight: &FightView, ui: &mut Ui) -> Reply {
        let Some(held) = self.held(fight) else {
            return Flow::Stay.into();
        };
        if let Some(why_not) = words::refusal(fight, held) {
            ui.say(Tone::Bad, why_not);
            return Flow::Stay.into();
        }
        let card = self.card;
        let gear = self.card;
        let target = match fight.targets().as_slice() {
            _ if !held.needs_target => None,
            [only] if !ui.config.settings.always_aim => Some(only.id),
            _ => {
                return Reply::Send(held.dice.map_or(HeroCommand::Aim { card }, |dice| {
                    HeroCommand::AimGear { gear, dice }
                }));
            }
        };
        Reply::Send(
            held.dice
                .map_or(HeroCommand::Play { card, target }, |dice| {
                    HeroCommand::Use { gear, dice, target }
                }),
        )
    }

    fn aim_input(&mut self, input: &Input, fight: &FightView, ui: &mut Ui) -> Reply {
        let targets = fight.targets();
        let stands = |id: FighterId| targets.iter().any(|enemy| enemy.id == id);
        match *input {
            Input::Action(Action::Back) | Input::Click(None) => {
                return Reply::Send(HeroCommand::Cancel);
            }
            Input::Click(Some(Spot::Item(card))) if card == self.card => {
                return Reply::Send(HeroCommand::Cancel);
            }
            Input::Click(Some(Spot::Item(card))) if card < fight.hand.len() => {
                let aimed = std::mem::replace(&mut self.card, card);
                let reply = self.play(fight, ui);
                self.card = aimed;
                return reply;
            }
            Input::Click(Some(Spot::Fighter(target))) if stands(target) => {
                return Reply::Send(HeroCommand::Pick { target });
            }
            Input::Hover(Some(Spot::Fighter(id))) if stands(id) => {
                (self.target, self.hover) = (Some(id), None)
            }
            Input::Digit(place) => match targets
                .iter()
                .find(|enemy| usize::from(enemy.number) == place + 1)
            {
                Some(enemy) => return Reply::Send(HeroCommand::Pick { target: enemy.id }),
                None => ui.say(Tone::Bad, format!("No enemy {} stands.", place + 1)),
            },
            Input::Action(_) => {
                let mut place = targets
                    .iter()
                    .position(|enemy| Some(enemy.id) == self.target)
                    .unwrap_or(0);
                let picks = navigate(&mut place, targets.len(), input);
                self.target = targets.get(place).map(|enemy| enemy.id);
                if let (true, Some(target)) = (picks, self.target) {
                    return Reply::Send(HeroCommand::Pick { target });
                }
            }
            _ => {}
        }
        Flow::Stay.into()
    }

    fn ask_to_end_turn(&mut self, fight: &FightView, ui: &Ui) -> Reply {
        let question = match fight.end_turn.loses {
            _ if fight.hand.iter().all(|held| held.refusal.is_some()) => return self.end_turn(),
            Chance::Certain => "Ending the turn now is LETHAL, and you can still play a card.",
            Chance::Maybe => "Ending the turn now may be LETHAL, and you can still play a card.",
            Chance::Never if ui.config.settings.confirm_end_turn => "You can still play a card.",
            Chance::Never => return self.end_turn(),
        };
        Reply::confirm_end_turn(&if fight.dice.is_some() {
            question.replace("play a card", "use gear")
        } else {
            question.into()
        })
    }

    fn end_turn(&mut self) -> Reply {
        self.card = 0;
        self.die = 0;
        Reply::Send(HeroCommand::EndTurn)
    }
}
