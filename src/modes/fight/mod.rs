//! The card fight as a part of a mode: its commands, its view and its save.

mod view;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use view::{CardInHand, FightView, FighterView, IntentView, Preview, StatusView};

use super::{HeroCommand, HeroEvent, HeroReason};
use crate::combat::{Combat, Event, FighterId, Rules, SavedCombat, Side, Stats};
use crate::content::{Content, HEROES};
use crate::kits::cards::{
    Card, CardError, CardFight, Deck, HAND_LIMIT, SavedCard, SavedDeck, play_unchecked, survey_hand,
};
use crate::rng::Seed;
use crate::turns::{LoadError, Transition};

/// A hero's index, by id or else the first, and the deck that it begins with.
pub(super) fn find_hero(
    content: &Content,
    id: Option<&str>,
    deck: Option<&[SavedCard]>,
) -> Result<(usize, Vec<Card>), LoadError> {
    let hero = id.map_or(Ok(0), |id| content.find(HEROES, id))?;
    let def = content.heroes().get(hero).ok_or("the content has no hero")?;
    Ok((hero, deck.map_or_else(|| Ok(def.deck.clone()), |deck| SavedCard::find_all(deck, content.card_rules()))?))
}

/// A hero with a deck and its first relics, before any fight.
pub(super) fn outfit(content: &Content, hero: usize, deck: Vec<Card>, seed: Seed) -> Combat<Deck> {
    let def = &content.heroes()[hero];
    let mut combat = Combat::with_hero(content.card_rules().clone(), Deck::new(deck), seed, &def.hero);
    def.relics.iter().for_each(|relic| crate::kits::relics::pick_up(&mut combat, content.relics()[*relic]));
    combat.take_events();
    combat
}

/// The totals of the fights that are over, with those of any that is running.
#[inline]
pub(super) fn totals(mut finished: Stats, combat: &Combat<Deck>) -> Stats {
    if combat.active() {
        finished += combat.stats();
    }
    finished
}

/// The `control` of a game that is not over.
pub(super) fn control(combat: &Combat<Deck>) -> serde_json::Value {
    let fighting = if combat.aiming().is_some() { "aiming" } else { "playing" };
    serde_json::json!({ "status": if combat.active() { fighting } else { "choosing" } })
}

/// Each playable card with each of its targets, and ending the turn.
#[inline(always)]
pub(crate) fn choices(combat: &Combat<Deck>, commands: &mut Vec<HeroCommand>) {
    let only @ Some(_) = combat.scene().lone_enemy() else { return choices_in_a_crowd(combat, commands) };
    // Every card is written down, and the next overwrites one that can't be played:
    // a branch on a shuffled hand can't be predicted.
    let (start, mut listed) = (commands.len(), 0);
    commands.resize(start + HAND_LIMIT + 1, HeroCommand::EndTurn);
    let slots = &mut commands[start..];
    survey_hand(combat, |card, face, playable| {
        slots[listed] = HeroCommand::Play { card, target: only.filter(|_| face.needs_target) };
        listed += usize::from(playable);
    });
    slots[listed] = HeroCommand::EndTurn;
    commands.truncate(start + listed + 1);
}

#[inline(never)]
fn choices_in_a_crowd(combat: &Combat<Deck>, commands: &mut Vec<HeroCommand>) {
    survey_hand(combat, |card, face, playable| {
        if playable && face.needs_target {
            let foes = combat.scene().living(Side::Enemy);
            foes.for_each(|target| commands.push(HeroCommand::Play { card, target: Some(target) }));
        } else if playable {
            commands.push(HeroCommand::Play { card, target: None });
        }
    });
    commands.push(HeroCommand::EndTurn);
}

pub(super) fn candidates(combat: &Combat<Deck>, commands: &mut Vec<HeroCommand>) {
    choices(combat, commands);
    commands.extend((0..combat.kit().hand().len()).map(|card| HeroCommand::Aim { card }));
    commands.extend(combat.scene().living(Side::Enemy).map(|target| HeroCommand::Pick { target }));
    commands.push(HeroCommand::Cancel);
}

pub(super) fn check(combat: &Combat<Deck>, command: HeroCommand) -> Result<(), HeroReason> {
    let aimed = || combat.aimed_card().ok_or(CardError::NotAiming);
    Ok(match command {
        HeroCommand::Play { card, target } => combat.check_play(card, target),
        HeroCommand::Aim { card } if combat.playable(card)?.needs_target => Ok(()),
        HeroCommand::Aim { .. } => Err(CardError::TakesNoTarget),
        HeroCommand::Pick { target } => combat.check_play(aimed()?, Some(target)),
        HeroCommand::Cancel => aimed().map(drop),
        HeroCommand::EndTurn => Ok(()),
        HeroCommand::Choose { .. } => return Err(HeroReason::InFight),
        HeroCommand::Step { .. } => return Err(HeroReason::WrongFight),
    }?)
}

/// Plays a command that passed [`check`].
#[inline(always)]
pub(crate) fn apply(combat: &mut Combat<Deck>, command: HeroCommand) -> Transition {
    let seen = |combat: &Combat<Deck>| (combat.streams().drawn(), combat.kit().reveals());
    let before = seen(combat);
    let accepted = match command {
        HeroCommand::Play { card, target } => {
            play(combat, card, target);
            true
        }
        HeroCommand::Aim { card } => combat.aim_card(card).is_ok(),
        HeroCommand::Pick { target } => combat.pick_for_card(Some(target)).is_ok(),
        HeroCommand::Cancel => combat.pick_for_card(None).is_ok(),
        HeroCommand::EndTurn => {
            // The hero can fall as the next turn starts, and then it has started all the same.
            let turn = combat.turn();
            end_turn(combat);
            return Transition::increments((combat.stats().turns > turn).into()).revealing(true);
        }
        HeroCommand::Choose { .. } | HeroCommand::Step { .. } => false,
    };
    debug_assert!(accepted, "{command:?} was checked");
    Transition::PRESERVE.revealing(seen(combat) != before || !combat.active())
}

/// Out of line, so that the loop around [`apply`] keeps its registers.
#[inline(never)]
fn play(combat: &mut Combat<Deck>, card: usize, target: Option<FighterId>) {
    combat.command(|scope| play_unchecked(scope, card, target));
}

#[inline(never)]
fn end_turn(combat: &mut Combat<Deck>) {
    combat.command(|scope| scope.end_turn().ok());
}

#[inline]
pub(super) fn hand_over_events(combat: &mut Combat<Deck>, events: &mut Vec<Event<HeroEvent>>) {
    if combat.is_recording() {
        events.extend(combat.take_events().into_iter().map(|event| event.map_kit(HeroEvent::Cards)));
    }
}

/// A hero with a deck, in a fight or between two.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedFight {
    combat: SavedCombat,
    deck: SavedDeck,
}

impl SavedFight {
    pub fn of(combat: &Combat<Deck>) -> Self {
        Self { combat: combat.save(), deck: combat.kit().save(combat.rules().tables()) }
    }

    pub fn restore(self, rules: &Arc<Rules<Deck>>) -> Result<Combat<Deck>, LoadError> {
        let mut combat = Combat::load(rules.clone(), Deck::load(&self.deck, rules)?, self.combat)?;
        if combat.scene().driven() {
            return Err("a card fight is never driven".into());
        }
        if let Some(aim) = combat.aiming() {
            if aim.source != FighterId::HERO || aim.among != Default::default() || !aim.effects.is_empty() {
                return Err("the open aim is not a card's".into());
            }
            let card = combat.aimed_card().filter(|card| *card < combat.kit().hand().len());
            let card = card.ok_or("the open aim names no card in the hand")?;
            // Changed content may have left the card with no need of a target, or too dear.
            if check(&combat, HeroCommand::Aim { card }).is_err() {
                combat.pick(None).ok();
            }
        }
        Ok(combat)
    }
}
