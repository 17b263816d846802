//! Playing a card: the one check, and the commands that play it at once or through an aim.

use serde::Serialize;

use super::cost::{cost_of, meets_condition};
use super::{Card, Cost, Deck, Face, name, play_unchecked};
use crate::combat::{Aim, Combat, FighterId, Forecast, Scene, Side};

/// Why a card can't be played, aimed or picked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum CardError {
    /// No fight is running.
    #[error("no fight is running")]
    NoFight,
    /// The hand has no card at that place.
    #[error("there is no such card in your hand")]
    NoSuchCard,
    /// It has the keyword, or a hook forbids it.
    #[error("that card can't be played")]
    Unplayable,
    /// It costs more than there is.
    #[error("you have too little energy for that card")]
    NotEnoughEnergy,
    /// It needs a target, and has none.
    #[error("that card needs a target")]
    NeedsTarget,
    /// It needs no target, and has one.
    #[error("that card takes no target")]
    TakesNoTarget,
    /// The target is not a standing enemy.
    #[error("the target must be an enemy who stands")]
    BadTarget,
    /// No card is being aimed.
    #[error("no card is being aimed")]
    NotAiming,
    /// Its `if` does not hold.
    #[error("that card's condition does not hold")]
    ConditionUnmet,
}

/// The commands of a card fight; [`Deck`] has an example.
/// A card is named by its place in the hand, from 0. A refusal
/// changes nothing.
pub trait CardFight {
    /// What a face costs now, after hooks; `None` if it can't be played at any price.
    fn cost_of(&self, face: &Face) -> Option<Cost>;

    /// The card's printed face, if it can be paid for and played.
    ///
    /// # Errors
    /// Why it can't.
    fn playable(&self, card: usize) -> Result<&Face, CardError>;

    /// Whether [`CardFight::play`] would accept this.
    ///
    /// # Errors
    /// Why it would not.
    fn check_play(&self, card: usize, target: Option<FighterId>) -> Result<(), CardError>;

    /// Plays a card, and drops any aim.
    ///
    /// # Errors
    /// As [`CardFight::check_play`].
    fn play(&mut self, card: usize, target: Option<FighterId>) -> Result<(), CardError>;

    /// Opens an aim for a card that needs a target. Nothing is spent until the pick.
    ///
    /// # Errors
    /// If it can't be played, or takes no target.
    fn aim_card(&mut self, card: usize) -> Result<(), CardError>;

    /// The card that is being aimed.
    fn aimed_card(&self) -> Option<usize>;

    /// Plays the aimed card at the target; `None` cancels the aim.
    ///
    /// # Errors
    /// If no card is aimed, or as [`CardFight::check_play`].
    fn pick_for_card(&mut self, target: Option<FighterId>) -> Result<(), CardError>;

    /// What playing the card will do, or would do if it could be paid for.
    fn forecast_play(&self, card: usize, target: Option<FighterId>) -> Forecast;
}

/// Whether a fight is on, and no hook, change or condition bears on what can be played.
#[inline]
pub(crate) fn costs_are_as_printed(scene: Scene<'_, Deck>) -> bool {
    scene.active() && !scene.is_watched(name::COST_HOOK)
}

/// Whether [`CardFight::playable`] accepts the card at a place in the hand, whose face is now this.
pub(crate) fn is_playable(combat: &Combat<Deck>, place: usize, face: &Face) -> bool {
    let scene = combat.scene();
    if costs_are_as_printed(scene) {
        face.least_energy <= scene.energy()
    } else {
        scene.active() && check_face(scene, face, scene.kit().hand[place]).is_ok()
    }
}

fn check_face(scene: Scene<'_, Deck>, face: &Face, card: Card) -> Result<(), CardError> {
    match cost_of(scene, face, card) {
        None => Err(CardError::Unplayable),
        Some(_) if !meets_condition(scene, face, card, None) => Err(CardError::ConditionUnmet),
        Some(Cost::Energy(cost)) if cost > scene.energy() => Err(CardError::NotEnoughEnergy),
        Some(_) => Ok(()),
    }
}

impl CardFight for Combat<Deck> {
    fn cost_of(&self, face: &Face) -> Option<Cost> {
        cost_of(self.scene(), face, Card::plain(0))
    }

    fn playable(&self, card: usize) -> Result<&Face, CardError> {
        let scene = self.scene();
        if !scene.active() {
            return Err(CardError::NoFight);
        }
        let card = *scene.kit().hand.get(card).ok_or(CardError::NoSuchCard)?;
        check_face(scene, &scene.kit().face_of(scene.tables(), card), card)?;
        Ok(scene.tables().face(card))
    }

    fn check_play(&self, card: usize, target: Option<FighterId>) -> Result<(), CardError> {
        let face = self.playable(card)?;
        let copy = self.kit().hand[card];
        match (face.needs_target, target) {
            (true, None) => Err(CardError::NeedsTarget),
            (false, Some(_)) => Err(CardError::TakesNoTarget),
            (true, Some(id)) if id.side() != Side::Enemy || !self.scene().stands(id) => {
                Err(CardError::BadTarget)
            }
            (true, _) if !meets_condition(self.scene(), face, copy, target) => {
                Err(CardError::ConditionUnmet)
            }
            _ => Ok(()),
        }
    }

    fn play(&mut self, card: usize, target: Option<FighterId>) -> Result<(), CardError> {
        self.check_play(card, target)?;
        self.command(|scope| play_unchecked(scope, card, target));
        Ok(())
    }

    fn aim_card(&mut self, card: usize) -> Result<(), CardError> {
        if !self.playable(card)?.needs_target {
            return Err(CardError::TakesNoTarget);
        }
        let aim = Aim {
            tag: serde_json::json!({ "card": card }),
            ..Aim::default()
        };
        self.aim(aim).map_err(|_| CardError::BadTarget)
    }

    fn aimed_card(&self) -> Option<usize> {
        self.aiming()?.tag.get("card")?.as_u64()?.try_into().ok()
    }

    fn pick_for_card(&mut self, target: Option<FighterId>) -> Result<(), CardError> {
        let card = self.aimed_card().ok_or(CardError::NotAiming)?;
        if target.is_some() {
            self.check_play(card, target)?;
        }
        self.pick(target).map_err(|_| CardError::BadTarget)?;
        if target.is_some() {
            self.play(card, target)?;
        }
        Ok(())
    }

    fn forecast_play(&self, card: usize, target: Option<FighterId>) -> Forecast {
        let Some(held) = self.kit().hand.get(card) else {
            return self.forecast(|_| {});
        };
        let face = self.kit().face_of(self.rules().tables(), *held);
        self.forecast_list(&face.effects, |scope| play_unchecked(scope, card, target))
    }
}
