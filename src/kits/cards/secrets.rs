//! Telling a forecast when what follows depends on cards that the player has not seen.
//!
//! A forecast runs on a reshuffled draw pile, so a card that it draws or picks is made up. While
//! that changes only other cards, the forecast is merely vague, and the fighters' numbers stand.

use super::{Card, Cards, Deck, Keyword, moving, name};
use crate::combat::defs::{Effect, Trigger};
use crate::combat::{Raised, Scene, Scope};
use crate::data::Word;

/// The events that tell of a card's moving.
pub(super) const MOVES: &[Word] = &[
    name::DRAWN,
    name::DISCARDED,
    name::EXHAUSTED,
    name::RETAINED,
    name::SHUFFLED,
    name::ADDED,
];

/// Whether this is a forecast in which some cards are made up.
#[inline]
pub(super) fn has_unseen(scope: &Scope<'_, Deck>) -> bool {
    scope.is_forecast() && scope.scene().kit().reveals > 0
}

pub(super) fn is_vague(scope: &mut Scope<'_, Deck>) -> bool {
    scope.kit_and_streams().1.is_vague()
}

/// Says that what the cards do next depends on which they are. `raises` has the events that may
/// come of it, here and below.
#[inline]
pub(super) fn depend_on_cards(scope: &mut Scope<'_, Deck>, raises: &[Word<'_>]) {
    if has_unseen(scope) {
        lose_track(scope, raises);
    } else {
        depend_on_piles(scope, raises);
    }
}

/// Says that it is no longer known how many cards are where.
#[cold]
pub(super) fn lose_track(scope: &mut Scope<'_, Deck>, raises: &[Word<'_>]) {
    scope.kit_and_streams().1.grow_vague();
    depend_on_piles(scope, raises);
}

/// Says that cards are about to move. If it is not known how many will, and that can change a
/// fighter, then a forecast can't know its numbers either.
#[inline]
pub(super) fn depend_on_piles(scope: &mut Scope<'_, Deck>, raises: &[Word<'_>]) {
    if is_vague(scope) {
        doubt_answers_to(scope, raises);
    }
}

/// Says that the turn's hand is about to be discarded, which raises nothing for most cards.
#[inline]
pub(super) fn depend_on_the_hand(scope: &mut Scope<'_, Deck>) {
    if !scope.is_forecast() {
        return;
    }
    let deck = scope.scene().kit();
    let is_ethereal = |card| deck.face_of(scope.tables(), card).has(Keyword::Ethereal);
    if deck.may_have_ethereal || deck.in_fight().any(is_ethereal) {
        depend_on_cards(scope, &[name::RETAINED, name::EXHAUSTED]);
    } else {
        depend_on_cards(scope, &[name::RETAINED]);
    }
}

/// Says that something is about to be done to cards that a forecast has made up. Any card of the
/// fight may be among them, and so may keep a trigger that this run takes from it.
#[inline]
pub(super) fn pick_unseen(scope: &mut Scope<'_, Deck>) {
    if scope.is_forecast() {
        scope.kit().has_picked_unseen = true;
        let possible: Vec<Card> = scope.kit().in_fight().collect();
        moving::watch_for_any_of(scope, &possible);
    }
}

/// Says that cards are about to be changed, which may be made up. An upgrade can bring a trigger.
pub(super) fn change_picked(scope: &mut Scope<'_, Deck>) {
    if scope.is_forecast() && scope.kit().has_picked_unseen {
        let cards = scope.tables();
        let deck = scope.kit();
        deck.has_changed_unseen = true;
        let upgrades = deck.in_fight().filter_map(|card| cards.upgraded(card));
        let possible: Vec<Card> = upgrades.collect();
        moving::watch_for_any_of(scope, &possible);
    }
}

/// Says that a card is about to be played which an unseen pick may have changed or taken away.
pub(super) fn depend_on_picks(scope: &mut Scope<'_, Deck>) {
    if (scope.is_forecast() && scope.kit().has_picked_unseen) || is_vague(scope) {
        depend_on_secret(scope);
    }
}

pub(super) fn depend_on_secret(scope: &mut Scope<'_, Deck>) {
    scope.kit_and_streams().1.depend_on_secret();
}

/// Whether anything answers cards' moving.
pub(super) fn moves_are_watched(scene: Scene<'_, Deck>) -> bool {
    MOVES.iter().any(|event| scene.is_watched(*event))
}

#[cold]
fn doubt_answers_to(scope: &mut Scope<'_, Deck>, events: &[Word<'_>]) {
    let scene = scope.scene();
    let faces = scene.kit().in_fight().map(|it| scene.tables().face(it));
    let of_cards = faces.flat_map(|face| face.triggers.iter().map(|it| &*it.trigger));
    let triggers = scene.triggers().chain(of_cards);
    let answers = triggers.filter(|trigger| events.contains(&trigger.on));
    let Some(stake) = answers.map(|trigger| stake_of(scene, trigger)).max() else {
        return;
    };
    give_up(scope, stake);
    // An answer may itself move cards.
    if events != MOVES {
        doubt_answers_to(scope, MOVES);
    }
}

/// A forecast does not know where the trigger's card is.
pub(super) fn doubt_trigger(scope: &mut Scope<'_, Deck>, trigger: &Trigger) {
    let stake = stake_of(scope.scene(), trigger);
    give_up(scope, stake);
    lose_track(scope, MOVES);
}

/// A card that answers this event may have joined the fight, and a forecast can't know which.
#[cold]
pub(super) fn doubt_any_cards_answer(scope: &mut Scope<'_, Deck>, raised: &Raised<'_, '_>) {
    let scene = scope.scene();
    let cards = match scene.kit().may_have_strangers {
        true => every_edition(scene.tables()),
        false => editions(scene.kit().in_fight(), scene.tables()),
    };
    let triggers = cards
        .iter()
        .flat_map(|it| scene.tables().face(*it).triggers.iter());
    let answers = triggers
        .filter(|own| own.trigger.on == raised.event && raised.may_suit_a_card(&own.trigger));
    let stake = answers.map(|own| stake_of(scene, &own.trigger)).max();
    scope.count_scan(cards.len());
    if let Some(stake) = stake {
        give_up(scope, stake);
        lose_track(scope, MOVES);
    }
}

fn every_edition(cards: &Cards) -> Vec<Card> {
    editions(cards.all(), cards)
}

/// Each of these, plain and upgraded.
fn editions(these: impl Iterator<Item = Card>, cards: &Cards) -> Vec<Card> {
    let plain = these.map(|card| Card::plain(card.face_index() / 2));
    let both = |card| [Some(card), cards.upgraded(card)];
    plain.flat_map(both).flatten().collect()
}

/// How much hangs on whether a trigger runs, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stake {
    Cards,
    /// Energy that is gained has a line in the log.
    Lines,
    /// It may also bring a card into the fight, or change one, and with that a trigger.
    NewCards,
    Fighters,
}

fn stake_of(scene: Scene<'_, Deck>, trigger: &Trigger) -> Stake {
    if !trigger.effects.spare_the_fighters() || scene.any_effect_may_set_off_more() {
        Stake::Fighters
    } else if trigger.effects.0.iter().any(may_bring_a_trigger) {
        Stake::NewCards
    } else if trigger.effects.give_energy() {
        Stake::Lines
    } else {
        Stake::Cards
    }
}

fn may_bring_a_trigger(effect: &Effect) -> bool {
    const NEVER_DO: [&str; 5] = ["draw", "discard", "exhaust", "recall", "gain_energy"];
    !NEVER_DO.contains(&effect.kind.as_str())
}

fn give_up(scope: &mut Scope<'_, Deck>, stake: Stake) {
    match stake {
        Stake::Cards => {}
        Stake::Lines => scope.kit_and_streams().1.lose_the_lines(),
        Stake::NewCards => {
            moving::expect_any_of(scope, &every_edition(scope.tables()));
            give_up(scope, Stake::Lines);
        }
        Stake::Fighters => depend_on_secret(scope),
    }
}

/// Says that an event is about a card that may be made up.
#[cold]
pub(super) fn depend_on_particulars(scope: &mut Scope<'_, Deck>, event: Word<'_>) {
    let scene = scope.scene();
    let minds = |trigger: &Trigger| trigger.on == event && trigger.minds_particulars();
    let is_minded = scene.triggers().any(minds);
    if is_minded || scene.definitions().counted.get(event).is_some() {
        lose_track(scope, MOVES);
    }
}
