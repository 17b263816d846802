//! What a card costs now, and whether it may be played at all.

use super::copies::Found;
use super::facts::{add_facts, own_cost};
use super::{Card, Cost, Deck, Face, Keyword, name};
use crate::combat::defs::{Condition, Test};
use crate::combat::{Context, Evaluator, FighterId, Payload, Scene, Scope, Side};

pub(super) const HIGHEST_COST: i64 = 99;

/// `None` if it can't be played at any price.
pub(crate) fn cost_of(scene: Scene<'_, Deck>, face: &Face, card: Card) -> Option<Cost> {
    if face.has(Keyword::Unplayable) {
        None
    } else if may_differ(scene, face) {
        look_at_cost(scene, face, card, cost_left_by)
    } else {
        Some(face.cost)
    }
}

/// Whether it may cost something else than its face says.
fn may_differ(scene: Scene<'_, Deck>, face: &Face) -> bool {
    face.cost_add.is_some() || scene.is_tapped(name::COST_HOOK)
}

/// The name of what stops a card from being played, if a hook does.
pub(crate) fn forbidden_by(scene: Scene<'_, Deck>, face: &Face, card: Card) -> Option<String> {
    look_at_cost(scene, face, card, |payload| {
        payload.cancelled_by().map(ToString::to_string)
    })
}

/// Like [`cost_of`], for a card that is really being played, so that hooks spend.
pub(super) fn pay(scope: &mut Scope<'_, Deck>, face: &Face, card: Card) -> Option<Cost> {
    if !may_differ(scope.scene(), face) {
        return Some(face.cost);
    }
    let mut payload = Payload::new();
    scope.evaluate(|evaluator| add_cost(&mut payload, evaluator, face, card));
    scope.run_taps(name::COST_HOOK, &mut payload, None);
    cost_left_by(&payload)
}

fn look_at_cost<T>(
    scene: Scene<'_, Deck>,
    face: &Face,
    card: Card,
    read: impl FnOnce(&Payload<'_>) -> T,
) -> T {
    let mut evaluator = scene.look();
    let mut payload = Payload::new();
    add_cost(&mut payload, &mut evaluator, face, card);
    evaluator.fire_in_place(name::COST_HOOK, &mut payload);
    read(&payload)
}

fn add_cost<'a>(
    payload: &mut Payload<'a>,
    evaluator: &mut Evaluator<'_, Deck>,
    face: &'a Face,
    card: Card,
) {
    let found = Found { card, zone: None };
    add_facts(payload, face, found, own_cost(face));
    payload.add(name::OWNER, FighterId::HERO);
    let Cost::Energy(energy) = face.cost else {
        return;
    };
    let context = Context::default().on_card(found.token());
    let added = face
        .cost_add
        .as_ref()
        .map(|it| evaluator.value(it, &context));
    let energy = added.unwrap_or(0).saturating_add(energy.into());
    payload.add(name::AMOUNT, energy.clamp(0, HIGHEST_COST));
}

fn cost_left_by(payload: &Payload<'_>) -> Option<Cost> {
    if payload.is_cancelled() {
        return None;
    }
    Some(match payload.number(name::AMOUNT) {
        Some(energy) => Cost::Energy(energy.clamp(0, HIGHEST_COST) as u32),
        None => Cost::X,
    })
}

fn condition_context(card: Card, target: Option<FighterId>) -> Context<'static> {
    Context::default().at(target).on_card(card.token(false))
}

/// Whether its `if` holds against this enemy, or with none given, against any.
pub(super) fn meets_condition(
    scene: Scene<'_, Deck>,
    face: &Face,
    card: Card,
    target: Option<FighterId>,
) -> bool {
    let Some(condition) = face.condition.as_deref() else {
        return true;
    };
    let holds = |target| {
        scene
            .look()
            .holds(Some(condition), &condition_context(card, target))
    };
    match target {
        None if face.needs_target => scene.living(Side::Enemy).any(|id| holds(Some(id))),
        _ => holds(target),
    }
}

/// The tests that keep it from being played. If each holds for some enemy, that is all of them.
pub(crate) fn unmet_condition(
    scene: Scene<'_, Deck>,
    face: &Face,
    card: Card,
) -> Option<Condition> {
    let whole = face.condition.as_deref()?;
    if meets_condition(scene, face, card, None) {
        return None;
    }
    let fails = |test: &&Test| {
        let passes = |target| scene.look().passes(test, &condition_context(card, target));
        match face.needs_target {
            true => !scene.living(Side::Enemy).map(Some).any(passes),
            false => !passes(None),
        }
    };
    let tests: Box<[Test]> = whole.tests.iter().filter(fails).cloned().collect();
    Some(match tests.is_empty() {
        true => whole.clone(),
        false => Condition { tests },
    })
}

/// Whether an effect may play it. It pays nothing, so no hook on its cost spends.
pub(super) fn is_allowed(
    scope: &mut Scope<'_, Deck>,
    face: &Face,
    card: Card,
    target: Option<FighterId>,
) -> bool {
    let has_a_price = |evaluator: &mut Evaluator<'_, Deck>| {
        let mut payload = Payload::new();
        add_cost(&mut payload, evaluator, face, card);
        !evaluator.fire(name::COST_HOOK, payload).is_cancelled()
    };
    !face.has(Keyword::Unplayable)
        && (!may_differ(scope.scene(), face) || scope.glance(has_a_price))
        && scope.holds(face.condition.as_deref(), &condition_context(card, target))
}
