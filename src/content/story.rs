//! Story events: text, and choices with conditions and actions.

use crate::combat::defs::{ENEMIES, Linker, RawEffects, RawFight};
use crate::combat::{Effects, Entrant, Start, saturate, saturate_signed};
use crate::data::{Collection, Id, Named, Place, Slot, keywords, record};
use crate::kits::Rarity;
use crate::kits::cards::{CARDS, Card};
use crate::kits::relics::{RELICS, RelicRarity};
use crate::melee::{Level, MOVE_SETS};

pub(crate) const STORIES: Collection = Collection {
    key: "events",
    noun: "event",
};

const MOST_CHOICES: usize = 9;

keywords! {
    /// What can be done to a card that the player picks from the deck.
    pub(crate) enum Alteration as "alteration" {
        Remove = "remove",
        Upgrade = "upgrade",
        Copy = "copy",
        /// Gear that there is no room for.
        Abandon = "abandon",
    }
}

record! {
    /// What must hold for a choice. It has exactly one of these keys.
    pub(crate) struct RawRequirement as "Requirement" {
        /// The hero has at least this much gold.
        optional min_gold = "min_gold": i64,
        /// The hero has at least this much health.
        optional min_hp = "min_hp": i64,
        /// The hero has this relic.
        optional has_relic = "has_relic": Id,
        /// The deck has this card.
        optional has_card = "has_card": Id,
        /// A fight is running, or with false, none is.
        optional fight_active = "turn_fight_active": bool,
    }
}

record! {
    /// A challenger. The hero fights with the first move set, to the best of three.
    pub(crate) struct RawChallenge as "Challenge" {
        /// The challenger's move set.
        required weapon = "weapon": Id,
        /// Default: `normal`.
        optional level = "level": Level,
        /// The health that losing costs.
        required stake = "stake": i64,
    }
}

record! {
    /// One step of a choice. It has exactly one of these keys.
    pub(crate) struct RawStoryAction as "Action" {
        /// Effects on the hero.
        /// Outside a fight only health changes, and losing it all ends the game.
        optional effects = "effects": RawEffects,
        /// Gold to gain. A negative amount is a price, and the choice needs that much.
        optional gold = "gold": i64,
        /// A card for the deck.
        optional add_card = "add_card": Id,
        /// A relic for the hero.
        optional add_relic = "add_relic": Id,
        /// A relic of this rarity that the hero lacks.
        optional random_relic = "random_relic": RelicRarity,
        /// A choice of three cards of this rarity.
        optional choose_card = "choose_card": Rarity,
        /// The player removes so many cards.
        optional remove_card = "remove_card": i64,
        /// The player upgrades so many cards.
        optional upgrade_card = "upgrade_card": i64,
        /// The player copies so many cards.
        optional copy_card = "copy_card": i64,
        /// A fight with no reward of its own. The later actions follow once it is won.
        optional fight = "start_turn_fight": RawFight,
        /// A duel in real time. The later actions follow only if it is won.
        optional duel = "start_duel": Box<RawChallenge>,
    }
}

record! {
    /// One way to answer a story event. The screen words its consequences from its actions.
    pub(crate) struct RawChoice as "Choice" {
        /// What the player picks.
        required label = "label": String,
        /// What is told afterwards.
        optional text = "text": String,
        /// All must hold.
        optional needs = "if": Vec<Slot<RawRequirement>>,
        /// They run in order.
        optional actions = "actions": Vec<Slot<RawStoryAction>>,
    }
}

record! {
    /// A story event on the campaign's map.
    pub(crate) struct RawStory as "Event" {
        /// How a later pack replaces it.
        required id = "id": Id,
        /// Its title. Default: the id.
        optional name = "name": String,
        /// The acts in which it is met. Default: any.
        optional acts = "acts": Vec<Slot<i64>>,
        /// What the hero finds.
        required text = "text": String,
        /// One to nine. If none can be taken, the hero walks on.
        required choices = "choices": Vec<Slot<RawChoice>>,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Story {
    pub named: Named,
    /// Empty for any act.
    pub acts: Vec<u32>,
    pub text: String,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub label: String,
    pub text: String,
    pub needs: Vec<Requirement>,
    pub actions: Vec<StoryAction>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Requirement {
    Gold(u32),
    Health(u32),
    Relic(usize),
    Card(Card),
    FightActive(bool),
}

#[derive(Clone, Debug)]
pub(crate) enum StoryAction {
    Effects(Effects),
    Gold(i64),
    AddCard(Card),
    AddRelic(usize),
    RandomRelic(RelicRarity),
    ChooseCard(Rarity),
    Alter(Alteration, u32),
    Fight(Start),
    Duel(Challenge),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Challenge {
    pub weapon: usize,
    pub level: Level,
    pub stake: u32,
}

/// `given` says which of an object's keys are written; `made` is what came of each.
fn only_one<T, const N: usize>(
    given: [bool; N],
    made: [Option<T>; N],
    keys: &[&str],
    at: Place,
    linker: &mut Linker<'_>,
) -> Option<T> {
    if given.into_iter().filter(|given| *given).count() != 1 {
        linker.faults.error(
            at,
            format!(
                "expected exactly one of {}",
                crate::data::text::listed(keys, "or")
            ),
        );
    }
    made.into_iter().flatten().next()
}

impl Requirement {
    fn link(raw: &RawRequirement, at: Place, linker: &mut Linker<'_>) -> Option<Self> {
        let given = [
            raw.min_gold.given,
            raw.min_hp.given,
            raw.has_relic.given,
            raw.has_card.given,
            raw.fight_active.given,
        ];
        let made = [
            raw.min_gold
                .at_least(0, linker.faults)
                .map(saturate)
                .map(Self::Gold),
            raw.min_hp
                .at_least(0, linker.faults)
                .map(saturate)
                .map(Self::Health),
            linker.entry(RELICS, &raw.has_relic).map(Self::Relic),
            linker
                .entry(CARDS, &raw.has_card)
                .map(Card::plain)
                .map(Self::Card),
            raw.fight_active.value.map(Self::FightActive),
        ];
        only_one(given, made, RawRequirement::KEYS, at, linker)
    }
}

impl StoryAction {
    fn link(raw: &RawStoryAction, at: Place, linker: &mut Linker<'_>) -> Option<Self> {
        let mut alter = |slot: &Slot<i64>, how| {
            slot.within(1, 9, linker.faults)
                .map(|count| Self::Alter(how, count as u32))
        };
        let made = [
            alter(&raw.remove_card, Alteration::Remove),
            alter(&raw.upgrade_card, Alteration::Upgrade),
            alter(&raw.copy_card, Alteration::Copy),
            raw.effects
                .get()
                .map(|_| Self::Effects(Effects::link(&raw.effects, linker))),
            raw.gold.value.map(saturate_signed).map(Self::Gold),
            linker
                .entry(CARDS, &raw.add_card)
                .map(Card::plain)
                .map(Self::AddCard),
            linker.entry(RELICS, &raw.add_relic).map(Self::AddRelic),
            raw.random_relic.value.map(Self::RandomRelic),
            raw.choose_card.value.map(Self::ChooseCard),
            raw.duel.get().and_then(|duel| {
                let weapon = linker.entry(MOVE_SETS, &duel.weapon);
                let stake = duel.stake.at_least(0, linker.faults);
                Some(Self::Duel(Challenge {
                    weapon: weapon?,
                    level: duel.level.or(Level::Normal),
                    stake: saturate(stake?),
                }))
            }),
            raw.fight.get().map(|fight| {
                super::encounter::check_size(&fight.enemies, linker);
                let enemies = fight
                    .enemies
                    .slots()
                    .iter()
                    .filter_map(|id| linker.entry(ENEMIES, id));
                let enemies = enemies
                    .map(|index| Entrant::Known(crate::combat::EnemyId(index as u32)))
                    .collect();
                Self::Fight(Start {
                    enemies,
                    kind: fight.kind.value,
                    label: fight.label.value.clone(),
                    ..Start::default()
                })
            }),
        ];
        let cards = [
            raw.remove_card.given,
            raw.upgrade_card.given,
            raw.copy_card.given,
            raw.add_card.given,
            raw.choose_card.given,
        ];
        let [a, b, c, d, e] = cards;
        let given = [
            a,
            b,
            c,
            d,
            e,
            raw.effects.given,
            raw.gold.given,
            raw.add_relic.given,
            raw.random_relic.given,
            raw.fight.given,
            raw.duel.given,
        ];
        only_one(given, made, RawStoryAction::KEYS, at, linker)
    }
}

impl Choice {
    pub fn has_duel(&self) -> bool {
        self.actions
            .iter()
            .any(|deed| matches!(deed, StoryAction::Duel(_)))
    }

    fn link(raw: &RawChoice, linker: &mut Linker<'_>) -> Self {
        let mut needs: Vec<_> = raw
            .needs
            .items()
            .filter_map(|(need, at)| Requirement::link(need, at, linker))
            .collect();
        let actions: Vec<_> = raw
            .actions
            .items()
            .filter_map(|(deed, at)| StoryAction::link(deed, at, linker))
            .collect();
        let balances = actions.iter().scan(0, |balance, deed| {
            *balance += if let StoryAction::Gold(change) = deed {
                *change
            } else {
                0
            };
            Some(*balance)
        });
        needs.extend(
            balances
                .min()
                .filter(|lowest| *lowest < 0)
                .map(|lowest| Requirement::Gold(saturate(-lowest))),
        );
        Self {
            label: raw.label.text().unwrap_or_default().into(),
            text: raw.text.text().unwrap_or_default().into(),
            needs,
            actions,
        }
    }
}

impl Story {
    /// Whether it gives or asks for a particular card, which means nothing to a hero with dice.
    pub fn names_a_card(&self) -> bool {
        self.choices.iter().any(|choice| {
            choice
                .needs
                .iter()
                .any(|need| matches!(need, Requirement::Card(_)))
                || choice
                    .actions
                    .iter()
                    .any(|deed| matches!(deed, StoryAction::AddCard(_)))
        })
    }

    pub fn link(raw: &RawStory, linker: &mut Linker<'_>) -> Self {
        if raw.choices.is_empty_list() || raw.choices.slots().len() > MOST_CHOICES {
            linker.faults.error(
                raw.choices.at,
                format!("an event has 1 to {MOST_CHOICES} choices"),
            );
        }
        let choices: Vec<Choice> = raw
            .choices
            .items()
            .map(|(choice, _)| Choice::link(choice, linker))
            .collect();
        if choices.iter().any(Choice::has_duel)
            && choices
                .iter()
                .all(|choice| choice.has_duel() || !choice.needs.is_empty())
        {
            let message = "a duel can always be declined: add a choice with no duel, no condition and no price";
            linker.faults.error(raw.choices.at, message);
        }
        Self {
            named: Named::new(raw.id.text().unwrap_or_default(), raw.name.text()),
            acts: raw
                .acts
                .slots()
                .iter()
                .filter_map(|act| act.within(1, 99, linker.faults))
                .map(|act| act as u32)
                .collect(),
            text: raw.text.text().unwrap_or_default().into(),
            choices,
        }
    }
}
