//! A card as content writes it, and its checks.

use std::sync::Arc;

use super::card::{CardDef, Keywords};
use super::tag::link_tags;
use super::triggers::{CardTrigger, RawCardTrigger};
use super::{CARDS, Card, CardType, Cost, Face, Keyword};
use crate::combat::Effects;
use crate::combat::defs::{
    Condition, KnownNumbers, Linker, RawCondition, RawEffects, RawValue, Site, Value,
};
use crate::data::{Collection, Either, Faults, Id, Named, Slot, keywords, record};
use crate::kits::{KitName, KitPiece, Pool, Rarity};

const HIGHEST_PRINTED_COST: i64 = 9;

keywords! {
    pub(crate) enum AllEnergy as "cost" {
        X = "x",
    }
}

type RawCost = Either<i64, AllEnergy>;

record! {
    /// What an upgrade replaces.
    pub(crate) struct RawUpgrade as "Upgrade" {
        /// The new cost.
        optional cost = "cost": RawCost where 0..=HIGHEST_PRINTED_COST,
        /// The new effects, in place of all the old.
        optional effects = "effects": RawEffects,
        /// The new keywords, in place of all the old.
        optional keywords = "keywords": Vec<Slot<Keyword>>,
        /// The new tags, in place of all the old.
        optional tags = "tags": Vec<Slot<Id>>,
        /// The new condition; `[]` for none.
        optional condition = "if": RawCondition,
        /// What is now added to its cost.
        optional cost_add = "costAdd": RawValue,
        /// The new triggers, in place of all the old.
        optional triggers = "triggers": Vec<Slot<RawCardTrigger>>,
        /// The new text. Default: the old one, with the new numbers in its placeholders.
        optional text = "text": String,
    }
}

record! {
    /// A card. Its text is generated, unless it has its own.
    pub(crate) struct RawCard as "Card" {
        /// How decks and other content name it.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// The id of the sprite that is its emblem. Default: that of its type.
        optional art = "art": Id,
        /// A played power leaves the piles.
        required kind = "type": CardType,
        /// Rewards offer common, uncommon and rare cards.
        required rarity = "rarity": Rarity,
        /// Energy, from 0 to 9; `x` spends all that there is.
        required cost = "cost": RawCost where 0..=HIGHEST_PRINTED_COST,
        /// What it does. It needs a target if one of these has the target `target`.
        required effects = "effects": RawEffects,
        /// Replaces the generated text, but for the keywords. `{0}` is the live amount of
        /// effect 0; `{0.times}` and `{0.stacks}` likewise.
        optional text = "text": String,
        /// Rules that it follows.
        optional keywords = "keywords": Vec<Slot<Keyword>>,
        /// Words by which effects pick out a family of cards.
        optional tags = "tags": Vec<Slot<Id>>,
        /// It can be played only while this holds.
        optional condition = "if": RawCondition,
        /// Added to its cost, which stays at 0 or more.
        optional cost_add = "costAdd": RawValue,
        /// What it reacts to from the pile that it is in.
        optional triggers = "triggers": Vec<Slot<RawCardTrigger>>,
        /// What changes when it is upgraded.
        optional upgrade = "upgrade": Box<RawUpgrade>,
        /// A hero with `pools` is offered it only if this is among them. Default: `shared`.
        optional pool = "pool": Id,
        /// Only these heroes' rewards offer it. Default: everyone's.
        optional heroes = "heroes": Vec<Slot<Id>>,
    }
}

/// A card that content other than a hero's deck names.
pub(crate) fn link_card(id: &Slot<Id>, linker: &mut Linker<'_>) -> Option<KitPiece> {
    Some(KitPiece {
        kit: KitName::Cards,
        piece: Card::of(linker.edition(CARDS, id.text()?, id.at)?),
    })
}

impl CardDef {
    pub fn link(raw: &RawCard, heroes: Collection, linker: &mut Linker<'_>) -> Self {
        let mut plain = Face {
            named: Named::new(raw.id.text().unwrap_or_default(), raw.name.text()),
            art: raw.art.text().map(Into::into),
            kind: raw.kind.or(CardType::Skill),
            rarity: raw.rarity.or(Rarity::Special),
            cost: Cost::X,
            needs_target: false,
            effects: Effects::default(),
            keywords: Keywords::default(),
            tags: Arc::default(),
            condition: None,
            cost_add: None,
            triggers: Arc::default(),
            wakes: 0,
            least_energy: 0,
            has_upgrade: raw.upgrade.given,
            pool: Pool::link(&raw.pool),
            is_removed: linker.is_removed(CARDS, &raw.id),
            heroes: raw
                .heroes
                .get()
                .map(|_| linker.entries(heroes, &raw.heroes).into()),
        };
        // What an upgrade can replace is filled in as if by one.
        let own = RawUpgrade {
            cost: raw.cost.clone(),
            effects: raw.effects.clone(),
            keywords: raw.keywords.clone(),
            tags: raw.tags.clone(),
            condition: raw.condition.clone(),
            cost_add: raw.cost_add.clone(),
            triggers: raw.triggers.clone(),
            text: raw.text.clone(),
        };
        let site = Site {
            is_on_a_card: true,
            ..Site::default()
        };
        linker.at_site(site, |linker| {
            fill_in(&mut plain, &own, linker);
            let known = known_numbers(&plain);
            plain.effects = plain.effects.with_text(&own.text, known, linker.faults);
            let mut upgraded = Face {
                has_upgrade: false,
                ..plain.clone()
            };
            if let Some(upgrade) = raw.upgrade.get() {
                upgraded.named = Named::new(plain.named.id(), Some(&format!("{}+", plain.named)));
                fill_in(&mut upgraded, upgrade, linker);
                upgraded.effects = upgraded.effects.with_upgraded_text(
                    &upgrade.text,
                    (&plain.effects, &own.text),
                    known_numbers(&upgraded),
                    linker.faults,
                );
            }
            Self::new(plain, upgraded)
        })
    }
}

/// The numbers of a card's other parts, which its text may write out.
fn known_numbers(face: &Face) -> KnownNumbers {
    let mut known = KnownNumbers::default();
    known.add_condition(face.condition.as_deref());
    if let Some(cost_add) = &face.cost_add {
        known.add_value(cost_add);
    }
    for own in face.triggers.iter() {
        known.add_trigger(&own.trigger);
    }
    known
}

/// Replaces each part of a face that is given.
fn fill_in(face: &mut Face, raw: &RawUpgrade, linker: &mut Linker<'_>) {
    if let Some(cost) = link_cost(&raw.cost, linker.faults) {
        face.cost = cost;
    }
    if raw.effects.given {
        face.effects = Effects::link(&raw.effects, linker);
    }
    if let Some(at) = raw.effects.place().or(raw.cost.place())
        && face.cost != Cost::X
    {
        let owner = "a card whose cost is not \"x\"";
        face.effects.warn_of_x(owner, at, linker);
    }
    if raw.keywords.given {
        face.keywords = link_keywords(&raw.keywords);
    }
    if raw.tags.given {
        face.tags = link_tags(&raw.tags, linker).into();
    }
    if raw.triggers.given {
        let triggers = raw.triggers.items();
        let triggers = triggers.filter_map(|(trigger, _)| CardTrigger::link(trigger, linker));
        face.triggers = triggers.collect();
    }
    let on_show = Site {
        is_on_show: true,
        ..linker.site
    };
    linker.at_site(on_show, |linker| fill_in_terms(face, raw, linker));
    let mut tested = face.condition.iter().flat_map(|it| it.values());
    face.needs_target = face.effects.needs_target() || tested.any(Value::reads_a_pick);
}

/// The parts that say whether it can be played, and for what.
fn fill_in_terms(face: &mut Face, raw: &RawUpgrade, linker: &mut Linker<'_>) {
    match raw.condition.get() {
        Some(Either::Right(tests)) if tests.is_empty() => face.condition = None,
        Some(_) => face.condition = Condition::link(&raw.condition, linker).map(Arc::from),
        None => {}
    }
    if let Some(cost_add) = Value::link(&raw.cost_add, linker) {
        if cost_add.reads_a_pick() {
            let message = "a card costs the same whoever it is aimed at, so this can't read them";
            linker.faults.error(raw.cost_add.at, message);
        } else if face.cost == Cost::X {
            let message = "nothing can be added to a cost of \"x\"";
            linker.faults.error(raw.cost_add.at, message);
        }
        face.cost_add = Some(cost_add);
    }
}

fn link_cost(raw: &Slot<RawCost>, faults: &mut Faults) -> Option<Cost> {
    match raw.get()? {
        Either::Right(AllEnergy::X) => Some(Cost::X),
        Either::Left(energy) => {
            let energy = Slot::of(*energy, raw.at);
            let energy = energy.within(0, HIGHEST_PRINTED_COST, faults)?;
            Some(Cost::Energy(energy as u32))
        }
    }
}

pub(super) fn link_keywords(raw: &Slot<Vec<Slot<Keyword>>>) -> Keywords {
    let keywords = raw.items().map(|(keyword, _)| *keyword);
    keywords.collect::<Vec<_>>().into()
}
