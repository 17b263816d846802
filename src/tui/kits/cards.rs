//! Cards on the fight screen.

use super::{KitPanes, Labels, Pile};
use crate::combat::{FighterId, Tone};
use crate::data::text::counted;
use crate::kits::cards::{CardEvent, Deck, PlayedBy};
use crate::modes::fight::{HeroCombat, Plugin};
use crate::modes::view::{CardInHand, FightView};
use crate::modes::{HeroCommand, HeroEvent};
use crate::text::kits::KitText;
use crate::tui::focus::{Focus, Reply};
use crate::tui::keys::Action;
use crate::tui::paint::Hint;
use crate::tui::screen::{Flow, Input};
use crate::tui::ui::Ui;

impl KitPanes for Plugin<Deck> {
    fn labels(&self) -> Labels {
        Labels {
            play: "play a card",
            hand: "Hand",
            owned: "Your cards",
        }
    }

    fn lesson(&self, _: &Ui) -> String {
        "Play a card by its number".into()
    }

    fn hints(&self, _: &FightView, focus: &Focus) -> Vec<Hint> {
        vec![
            Hint::Keys(focus.keys.all(), "play"),
            Hint::Pair(Action::Left, Action::Right, "look"),
        ]
    }

    fn input(
        &self,
        input: &Input,
        focus: &mut Focus,
        fight: &mut FightView,
        ui: &mut Ui,
    ) -> Option<Reply> {
        let held = fight.hand.len();
        match *input {
            Input::Digit(key) if !focus.keys.all().contains(&key) => {
                let text = format!("No card has that key. You hold {}.", counted(held, "card"));
                ui.say(Tone::Plain, text);
                Some(Flow::Stay.into())
            }
            _ => None,
        }
    }

    fn play(&self, card: usize, _: &CardInHand, target: Option<FighterId>) -> HeroCommand {
        HeroCommand::Play { card, target }
    }

    fn aim(&self, card: usize, _: &CardInHand) -> HeroCommand {
        HeroCommand::Aim { card }
    }

    fn point_at(
        &self,
        command: HeroCommand,
        focus: &mut Focus,
        fight: &mut FightView,
    ) -> Option<String> {
        match command {
            HeroCommand::Play { card, target } => {
                focus.point_at(fight.aiming.unwrap_or(card), target);
                self.deed(fight, command)
            }
            HeroCommand::Aim { card } => Some(format!("aim {}", fight.hand[card].card.name)),
            _ => None,
        }
    }

    fn is_played_by_itself(&self, event: &HeroEvent) -> bool {
        matches!(
            event,
            HeroEvent::Cards(CardEvent::Played {
                by: PlayedBy::Effect,
                ..
            })
        )
    }

    fn pile_sizes(&self, fight: &FightView) -> Option<String> {
        let draw = fight.draw_pile.len();
        let discard = fight.discard_pile.len();
        Some(match fight.exhausted.len() {
            0 => format!("draw {draw} · discard {discard}"),
            gone => format!("draw {draw} · discard {discard} · gone {gone}"),
        })
    }

    fn piles(&self, combat: &HeroCombat) -> Vec<Pile> {
        let Some(deck) = combat.downcast::<Deck>().map(|combat| combat.kit()) else {
            return Vec::new();
        };
        vec![
            Pile {
                name: "Draw",
                about: "They are sorted here; their true order is secret.",
                pieces: deck.draw_pile(),
            },
            Pile {
                name: "Discard",
                about: "They are shuffled into the draw pile when it runs out.",
                pieces: deck.discard_pile().to_vec(),
            },
            Pile {
                name: "Gone",
                about: "Exhausted cards come back after the fight.",
                pieces: deck.exhausted().to_vec(),
            },
        ]
    }
}
