//! Checking a story event, and turning its ids into indices.

use super::raw::{RawChallenge, RawChoice, RawRequirement, RawStory, RawStoryAction};
use super::{Alteration, Challenge, Choice, Requirement, Story, StoryAction};
use crate::combat::defs::{Linker, RawFight};
use crate::combat::{Effects, Start, saturate, saturate_signed};
use crate::content::act::link_act_numbers;
use crate::content::encounter::link_enemies;
use crate::data::{Faults, Named, Place, Slot, text};
use crate::kits::cards::link_card;
use crate::kits::relics::RELICS;
use crate::melee::{Level, MOVE_SETS};

const MOST_CHOICES: usize = 9;
pub(super) const MOST_ALTERED: i64 = 9;

/// One of the keys of an object that must have exactly one.
struct Alternative<T> {
    given: bool,
    linked: Option<T>,
}

fn alternative<Raw, T>(slot: &Slot<Raw>, linked: Option<T>) -> Alternative<T> {
    Alternative {
        given: slot.given,
        linked,
    }
}

fn exactly_one<T>(
    alternatives: Vec<Alternative<T>>,
    keys: &[&str],
    at: Place,
    faults: &mut Faults,
) -> Option<T> {
    if alternatives.iter().filter(|one| one.given).count() != 1 {
        let keys = text::listed(keys, "or");
        faults.error(at, format!("expected exactly one of {keys}"));
    }
    alternatives.into_iter().find_map(|one| one.linked)
}

impl Requirement {
    fn link(raw: &RawRequirement, at: Place, linker: &mut Linker<'_>) -> Option<Self> {
        let gold = raw.min_gold.at_least(0, linker.faults).map(saturate);
        let health = raw.min_hp.at_least(0, linker.faults).map(saturate);
        let relic = linker.entry(RELICS, &raw.has_relic);
        let card = link_card(&raw.has_card, linker);
        let fight_active = raw.fight_active.value;
        let alternatives = vec![
            alternative(&raw.min_gold, gold.map(Self::Gold)),
            alternative(&raw.min_hp, health.map(Self::Health)),
            alternative(&raw.has_relic, relic.map(Self::Relic)),
            alternative(&raw.has_card, card.map(Self::Piece)),
            alternative(&raw.fight_active, fight_active.map(Self::FightActive)),
        ];
        exactly_one(alternatives, RawRequirement::KEYS, at, linker.faults)
    }
}

impl StoryAction {
    pub(super) fn link(raw: &RawStoryAction, at: Place, linker: &mut Linker<'_>) -> Option<Self> {
        let remove = Self::link_alteration(&raw.remove_card, Alteration::Remove, linker);
        let upgrade = Self::link_alteration(&raw.upgrade_card, Alteration::Upgrade, linker);
        let copy = Self::link_alteration(&raw.copy_card, Alteration::Copy, linker);
        let effects = raw
            .effects
            .get()
            .map(|_| Effects::link(&raw.effects, linker));
        if let Some(effects) = &effects {
            effects.warn_of_x("an action", raw.effects.at, linker);
        }
        let gold = raw.gold.value.map(saturate_signed);
        let card = link_card(&raw.add_card, linker);
        let relic = linker.entry(RELICS, &raw.add_relic);
        let duel = raw.duel.get().and_then(|raw| Challenge::link(raw, linker));
        let fight = raw.fight.get().map(|raw| link_fight(raw, linker));
        let alternatives = vec![
            alternative(&raw.remove_card, remove),
            alternative(&raw.upgrade_card, upgrade),
            alternative(&raw.copy_card, copy),
            alternative(&raw.effects, effects.map(Self::Effects)),
            alternative(&raw.gold, gold.map(Self::Gold)),
            alternative(&raw.add_card, card.map(Self::AddPiece)),
            alternative(&raw.add_relic, relic.map(Self::AddRelic)),
            alternative(
                &raw.random_relic,
                raw.random_relic.value.map(Self::RandomRelic),
            ),
            alternative(
                &raw.choose_card,
                raw.choose_card.value.map(Self::ChoosePiece),
            ),
            alternative(&raw.duel, duel.map(Self::Duel)),
            alternative(&raw.fight, fight.map(Self::Fight)),
        ];
        exactly_one(alternatives, RawStoryAction::KEYS, at, linker.faults)
    }

    fn link_alteration(
        count: &Slot<i64>,
        how: Alteration,
        linker: &mut Linker<'_>,
    ) -> Option<Self> {
        let count = count.within(1, MOST_ALTERED, linker.faults)?;
        Some(Self::Alter(how, count as u32))
    }
}

impl Challenge {
    fn link(raw: &RawChallenge, linker: &mut Linker<'_>) -> Option<Self> {
        let weapon = linker.entry(MOVE_SETS, &raw.weapon);
        let stake = raw.stake.at_least(0, linker.faults);
        Some(Self {
            weapon: weapon?,
            level: raw.level.or(Level::Normal),
            stake: saturate(stake?),
        })
    }
}

fn link_fight(raw: &RawFight, linker: &mut Linker<'_>) -> Start {
    Start {
        kind: raw.kind.value,
        label: raw.label.value.clone(),
        ..Start::new(link_enemies(&raw.enemies, linker))
    }
}

/// The gold that the hero must begin with, so as to be able to pay each price in turn.
fn gold_needed(actions: &[StoryAction]) -> u32 {
    let mut balance = 0;
    let mut lowest = 0;
    for action in actions {
        if let StoryAction::Gold(change) = action {
            balance += change;
            lowest = balance.min(lowest);
        }
    }
    saturate(-lowest)
}

impl Choice {
    fn link(raw: &RawChoice, linker: &mut Linker<'_>) -> Self {
        let mut needs: Vec<_> = raw
            .needs
            .items()
            .filter_map(|(need, at)| Requirement::link(need, at, linker))
            .collect();
        let actions: Vec<_> = raw
            .actions
            .items()
            .filter_map(|(action, at)| StoryAction::link(action, at, linker))
            .collect();
        let price = gold_needed(&actions);
        if price > 0 {
            needs.push(Requirement::Gold(price));
        }
        Self {
            label: raw.label.text().unwrap_or_default().into(),
            text: raw.text.text().unwrap_or_default().into(),
            needs,
            actions,
        }
    }
}

impl Story {
    pub fn link(raw: &RawStory, linker: &mut Linker<'_>) -> Self {
        if raw.choices.is_empty_list() || raw.choices.slots().len() > MOST_CHOICES {
            let message = format!("an event has 1 to {MOST_CHOICES} choices");
            linker.faults.error(raw.choices.at, message);
        }
        let choices: Vec<Choice> = raw
            .choices
            .items()
            .map(|(choice, _)| Choice::link(choice, linker))
            .collect();
        let is_way_out = |choice: &Choice| !choice.has_duel() && choice.needs.is_empty();
        if choices.iter().any(Choice::has_duel) && !choices.iter().any(is_way_out) {
            let message = "a duel can always be declined: \
                add a choice with no duel, no condition and no price";
            linker.faults.error(raw.choices.at, message);
        }
        Self {
            named: Named::new(raw.id.text().unwrap_or_default(), raw.name.text()),
            acts: link_act_numbers(&raw.acts, linker),
            text: raw.text.text().unwrap_or_default().into(),
            choices,
            is_removed: linker.is_removed(super::STORIES, &raw.id),
        }
    }
}
