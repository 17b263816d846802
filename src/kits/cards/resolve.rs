//! A card's play itself: its event, its effects, and where it goes afterwards.

use serde::Serialize;

use super::changes::Until;
use super::copies::{Found, Zone};
use super::cost::{is_allowed, pay};
use super::facts::{add_facts, own_cost};
use super::{Card, CardEvent, CardType, Cost, Deck, Face, Keyword, Pile, moving, name};
use crate::combat::defs::field;
use crate::combat::{Context, FighterId, Payload, Scope, Side, TARGETS, Token, saturate};
use crate::data::Word;

const ORIGIN: Word = Word::new("card");

/// Who played a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlayedBy {
    /// The player, from the hand.
    Player,
    /// An effect, for no energy.
    Effect,
}

impl PlayedBy {
    pub(super) const WORDS: &[&str] = &["player", "effect"];

    pub(super) fn key(self) -> Word<'static> {
        match self {
            Self::Player => const { Word::new(Self::WORDS[0]) },
            Self::Effect => const { Word::new(Self::WORDS[1]) },
        }
    }
}

#[derive(Clone, Copy)]
struct Play {
    card: Card,
    target: Option<FighterId>,
    by: PlayedBy,
    /// The energy that it takes.
    spent: u32,
    x: u32,
}

/// Plays a card that has passed [`CardFight::check_play`](super::CardFight::check_play).
/// One that costs too much takes what energy there is.
#[inline(always)]
pub(crate) fn play_unchecked(scope: &mut Scope<'_, Deck>, place: usize, target: Option<FighterId>) {
    let Some(&card) = scope.kit().hand.get(place) else {
        return;
    };
    if scope.scene().aiming().is_some() {
        scope.pick(None).ok();
    }
    let face = scope.tables().face(card);
    // Most cards cost what is printed on them, and can't touch themselves while they are played.
    let (Cost::Energy(cost), false) = (face.cost, scope.scene().is_watched(name::COST_HOOK)) else {
        return play_with_care(scope, place, target);
    };
    scope.kit().hand.remove(place);
    let play = Play {
        card,
        target,
        by: PlayedBy::Player,
        spent: cost.min(scope.scene().energy()),
        x: 0,
    };
    announce(scope, face, play);
    let put_away = |scope: &mut Scope<'_, Deck>| put_away(scope, card, face);
    scope
        .apply_then(&face.effects, context(face, play), put_away)
        .ok();
}

#[inline(never)]
fn play_with_care(scope: &mut Scope<'_, Deck>, place: usize, target: Option<FighterId>) {
    let card = scope.kit().hand[place];
    let face = scope.scene().kit().face_of(scope.tables(), card);
    let energy = scope.scene().energy();
    let (spent, x) = match pay(scope, &face, card) {
        Some(Cost::Energy(cost)) => (cost.min(energy), 0),
        _ => (energy, x_after_hooks(scope, &face, card, energy)),
    };
    scope.kit().hand.remove(place);
    let play = Play {
        card,
        target,
        by: PlayedBy::Player,
        spent,
        x,
    };
    resolve(scope, &face, play, AfterPlay::PutAway);
}

/// Plays a card, or a copy of it, for an effect. Gives the card unless nothing became of it.
pub(super) fn play_for_free(
    scope: &mut Scope<'_, Deck>,
    found: Found,
    as_a_copy: bool,
    aim: Option<FighterId>,
    x: u32,
) -> Option<Token> {
    let is_unmade = found.card.serial() == 0;
    let is_in_the_fight = found.zone.is_some_and(|zone| zone != Zone::Deck);
    if !(as_a_copy || is_unmade || is_in_the_fight) {
        return None;
    }
    let face = scope.scene().kit().face_found(scope.tables(), found);
    let target = face.needs_target.then(|| enemy_for(scope, aim)).flatten();
    let is_playable = is_allowed(scope, &face, found.card, target);
    if as_a_copy && !is_playable {
        return None;
    }
    let card = if as_a_copy || is_unmade {
        moving::make_for_the_fight(scope, found)?
    } else {
        found.card
    };
    let own = Found { card, ..found };
    if !is_playable {
        match found.zone {
            Some(_) => drop(moving::relocate(scope, own, Pile::Discard)),
            None => scope.kit().discard.push(card),
        }
        return Some(own.token());
    }
    if !as_a_copy {
        scope.kit().replace(found, None);
    }
    let x = match face.cost {
        Cost::X => x_after_hooks(scope, &face, card, x),
        Cost::Energy(_) => 0,
    };
    let play = Play {
        card,
        target,
        by: PlayedBy::Effect,
        spent: 0,
        x,
    };
    let after = if as_a_copy {
        AfterPlay::Vanish
    } else {
        AfterPlay::PutAway
    };
    resolve(scope, &face, play, after);
    Some(if as_a_copy && !is_unmade { found } else { own }.token())
}

/// The fighter aimed at if that is an enemy who stands, and otherwise a random one.
fn enemy_for(scope: &mut Scope<'_, Deck>, aim: Option<FighterId>) -> Option<FighterId> {
    let enemies: Vec<FighterId> = scope.scene().living(Side::Enemy).collect();
    aim.filter(|id| enemies.contains(id)).or_else(|| {
        let drawn = scope.kit_and_streams().1.index(TARGETS, enemies.len());
        enemies.get(drawn).copied()
    })
}

fn x_after_hooks(scope: &mut Scope<'_, Deck>, face: &Face, card: Card, x: u32) -> u32 {
    if !scope.scene().is_watched(name::X_HOOK) {
        return x;
    }
    let mut payload = Payload::new();
    add_facts(&mut payload, face, Found { card, zone: None }, None);
    let hooked = scope.fire(name::X_HOOK, payload.with(name::AMOUNT, x));
    hooked.unless_cancelled(name::AMOUNT).map_or(0, saturate)
}

#[derive(PartialEq, Eq)]
enum AfterPlay {
    PutAway,
    Vanish,
}

/// The card has left its pile. Until its list is done it is among those being played, where its
/// own effects can change it, or move it somewhere else.
fn resolve(scope: &mut Scope<'_, Deck>, face: &Face, play: Play, after: AfterPlay) {
    let card = scope.kit().end_changes(play.card, Until::Played);
    scope.kit().playing.push(Some(card));
    announce(scope, face, play);
    let context = context(face, play).on_card(card.token(false));
    let finish = |scope: &mut Scope<'_, Deck>| {
        let still_playing = scope.kit().playing.pop().flatten();
        if let Some(card) = still_playing.filter(|_| after == AfterPlay::PutAway) {
            // A keyword that lasted until it was played still decides where it goes.
            let now = scope.scene().kit().face_of(scope.tables(), card);
            let exhausted = face.has(Keyword::Exhaust) && card.serial() == play.card.serial();
            put_away(scope, card, if exhausted { face } else { &now });
        }
    };
    scope.apply_then(&face.effects, context, finish).ok();
}

#[inline(always)]
fn announce(scope: &mut Scope<'_, Deck>, face: &Face, play: Play) {
    scope.report(move || CardEvent::Played {
        card: face.named.clone(),
        r#type: face.kind,
        target: play.target,
        by: play.by,
    });
    scope.spend_energy(play.spent).ok();
    // Raised before its effects, so that a power does not react to its own play.
    scope.raise_in_place(name::PLAYED, move |facts| {
        let cost = match play.by {
            PlayedBy::Player => Some(play.spent),
            PlayedBy::Effect => own_cost(face),
        };
        let found = Found {
            card: play.card,
            zone: Some(Zone::Playing),
        };
        facts.add(field::TARGET, play.target);
        facts.add(name::BY, play.by.key());
        add_facts(facts, face, found, cost);
    });
}

#[inline]
fn context(face: &Face, play: Play) -> Context<'_> {
    Context::default()
        .at(play.target)
        .with_x(play.x)
        .with_origin(ORIGIN)
        .caused_by(&face.named)
        .tagged(&face.tags)
}

#[inline]
fn put_away(scope: &mut Scope<'_, Deck>, card: Card, face: &Face) {
    match face.kind {
        CardType::Power => {}
        _ if face.has(Keyword::Exhaust) => moving::exhaust(scope, card, Zone::Playing),
        _ => scope.kit().discard.push(card),
    }
}
