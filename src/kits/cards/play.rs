//! Playing a card: the one check, and the play itself, at once or through an aim.

use serde::Serialize;

use super::event::name;
use super::{CardEvent, CardType, Cost, Deck, Face, Keyword, deck};
use crate::combat::{Aim, Combat, Context, FighterId, Forecast, Payload, Scene, Scope, Side};
use crate::data::Word;

const ORIGIN: Word = Word::new("card");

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
}

/// The commands of a card fight. A card is named by its place in the hand, from 0. A refusal
/// changes nothing.
pub trait CardFight {
    /// What a face costs now, after hooks; `None` if it can't be played at any price.
    fn cost_of(&self, face: &Face) -> Option<Cost>;

    /// The card's face, if it can be paid for and played.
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

#[inline]
fn cost_of(scene: Scene<'_, Deck>, face: &Face) -> Option<Cost> {
    if face.has(Keyword::Unplayable) {
        None
    } else if scene.is_watched(name::COST_HOOK) {
        hooked_cost(scene, face)
    } else {
        Some(face.cost)
    }
}

fn hooked_cost(scene: Scene<'_, Deck>, face: &Face) -> Option<Cost> {
    let payload = pass_cost_hook(scene, face);
    let cost = payload
        .number(name::AMOUNT)
        .map_or(Cost::X, |energy| Cost::Energy(energy.clamp(0, 99) as u32));
    (!payload.is_cancelled()).then_some(cost)
}

/// What stops a card from being played, if a hook does.
pub(crate) fn forbidden_by(scene: Scene<'_, Deck>, face: &Face) -> Option<String> {
    pass_cost_hook(scene, face)
        .cancelled_by()
        .map(ToString::to_string)
}

#[inline]
fn pass_cost_hook<'a>(scene: Scene<'_, Deck>, face: &'a Face) -> Payload<'a> {
    let mut payload = Payload::new()
        .with(name::OWNER, FighterId::HERO)
        .with(name::CARD, &face.named)
        .with(name::TYPE, face.kind.key());
    if let Cost::Energy(energy) = face.cost {
        payload = payload.with(name::AMOUNT, energy);
    }
    scene.fire(name::COST_HOOK, payload)
}

/// Tells `visit` each place in the hand, its face, and whether [`CardFight::playable`] accepts it.
pub(crate) fn survey_hand(combat: &Combat<Deck>, mut visit: impl FnMut(usize, &Face, bool)) {
    let scene = combat.scene();
    let faces = scene.tables().faces(&scene.kit().hand).enumerate();
    if scene.is_watched(name::COST_HOOK) || !scene.active() {
        faces.for_each(|(place, face)| visit(place, face, combat.playable(place).is_ok()));
    } else {
        let energy = scene.energy();
        faces.for_each(|(place, face)| visit(place, face, face.least_energy <= energy));
    }
}

/// Plays a card that has passed [`CardFight::check_play`].
/// One that costs too much takes what energy there is.
pub(crate) fn play_unchecked(scope: &mut Scope<'_, Deck>, place: usize, target: Option<FighterId>) {
    let Some(&card) = scope.kit().hand.get(place) else {
        return;
    };
    let face = scope.tables().face(card);
    let energy = scope.scene().energy();
    let (spent, x) = match cost_of(scope.scene(), face) {
        Some(Cost::Energy(cost)) => (cost.min(energy), 0),
        _ => (energy, energy),
    };
    if scope.scene().aiming().is_some() {
        scope.pick(None).ok();
    }
    // For so few cards this is quicker than `remove`, which calls `memmove`.
    let hand = &mut scope.kit().hand;
    (place + 1..hand.len()).for_each(|later| hand.swap(later - 1, later));
    hand.pop();
    scope.report(move || CardEvent::Played {
        card: face.named.clone(),
        r#type: face.kind,
        target,
    });
    scope.spend_energy(spent).ok();
    // Raised first, so that a power does not answer its own play.
    scope.raise(name::PLAYED, move || {
        Payload::new()
            .with(name::CARD, &face.named)
            .with(name::TYPE, face.kind.key())
    });
    let context = Context::default()
        .at(target)
        .with_x(x)
        .with_origin(ORIGIN)
        .caused_by(&face.named);
    let put_away = |scope: &mut Scope<'_, Deck>| match face.kind {
        CardType::Power => {}
        _ if face.has(Keyword::Exhaust) => deck::exhaust(scope, card),
        _ => scope.kit().discard.push(card),
    };
    scope.apply_then(&face.effects, context, put_away).ok();
}

impl CardFight for Combat<Deck> {
    fn cost_of(&self, face: &Face) -> Option<Cost> {
        cost_of(self.scene(), face)
    }

    #[inline]
    fn playable(&self, card: usize) -> Result<&Face, CardError> {
        let scene = self.scene();
        if !scene.active() {
            return Err(CardError::NoFight);
        }
        let face = scene
            .tables()
            .face(*scene.kit().hand.get(card).ok_or(CardError::NoSuchCard)?);
        match cost_of(scene, face) {
            None => Err(CardError::Unplayable),
            Some(Cost::Energy(cost)) if cost > scene.energy() => Err(CardError::NotEnoughEnergy),
            Some(_) => Ok(face),
        }
    }

    fn check_play(&self, card: usize, target: Option<FighterId>) -> Result<(), CardError> {
        match (self.playable(card)?.needs_target, target) {
            (true, None) => Err(CardError::NeedsTarget),
            (false, Some(_)) => Err(CardError::TakesNoTarget),
            (true, Some(id)) if id.side() != Side::Enemy || !self.scene().stands(id) => {
                Err(CardError::BadTarget)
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
        target.map_or(Ok(()), |_| self.play(card, target))
    }

    fn forecast_play(&self, card: usize, target: Option<FighterId>) -> Forecast {
        self.forecast(|scope| play_unchecked(scope, card, target))
    }
}
