//! A card as content writes it, and its checks.

use super::card::{CardDef, Keywords};
use super::{CARDS, Card, CardType, Cost, Face, Keyword};
use crate::combat::Effects;
use crate::combat::defs::{Linker, RawEffects};
use crate::data::{Collection, Either, Faults, Id, Named, Slot, keywords, record};
use crate::kits::{KitName, KitPiece, Rarity};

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
        optional cost = "cost": RawCost,
        /// The new effects, in place of all the old.
        optional effects = "effects": RawEffects,
        /// The new keywords, in place of all the old.
        optional keywords = "keywords": Vec<Slot<Keyword>>,
    }
}

record! {
    /// A card. Its text is generated from its effects.
    pub(crate) struct RawCard as "Card" {
        /// How decks and other content name it.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// A played power leaves the piles.
        required kind = "type": CardType,
        /// Rewards offer common, uncommon and rare cards.
        required rarity = "rarity": Rarity,
        /// Energy, from 0 to 9; `x` spends all that there is.
        required cost = "cost": RawCost,
        /// What it does. It needs a target if one of these has the target `target`.
        required effects = "effects": RawEffects,
        /// Rules that it follows.
        optional keywords = "keywords": Vec<Slot<Keyword>>,
        /// What changes when it is upgraded.
        optional upgrade = "upgrade": Box<RawUpgrade>,
        /// Only these heroes' rewards offer it. Default: everyone's.
        optional heroes = "heroes": Vec<Slot<Id>>,
    }
}

/// A card that content other than a hero's deck names.
pub(crate) fn link_card(id: &Slot<Id>, linker: &mut Linker<'_>) -> Option<KitPiece> {
    Some(KitPiece {
        kit: KitName::Cards,
        piece: Card::plain(linker.entry(CARDS, id)?),
    })
}

impl CardDef {
    pub fn link(raw: &RawCard, heroes: Collection, linker: &mut Linker<'_>) -> Self {
        let effects = Effects::link(&raw.effects, linker);
        let plain = Face {
            named: Named::new(raw.id.text().unwrap_or_default(), raw.name.text()),
            kind: raw.kind.or(CardType::Skill),
            rarity: raw.rarity.or(Rarity::Special),
            cost: link_cost(&raw.cost, linker.faults).unwrap_or(Cost::X),
            needs_target: effects.needs_target(),
            effects,
            keywords: link_keywords(&raw.keywords),
            least_energy: 0,
            has_upgrade: raw.upgrade.given,
            heroes: raw
                .heroes
                .get()
                .map(|_| linker.entries(heroes, &raw.heroes).into()),
        };
        let mut upgraded = Face {
            has_upgrade: false,
            ..plain.clone()
        };
        if let Some(upgrade) = raw.upgrade.get() {
            apply_upgrade(&mut upgraded, upgrade, linker);
        }
        Self::new(plain, upgraded)
    }
}

fn apply_upgrade(face: &mut Face, upgrade: &RawUpgrade, linker: &mut Linker<'_>) {
    face.named = Named::new(face.named.id(), Some(&format!("{}+", face.named)));
    if let Some(cost) = link_cost(&upgrade.cost, linker.faults) {
        face.cost = cost;
    }
    if upgrade.effects.given {
        face.effects = Effects::link(&upgrade.effects, linker);
        face.needs_target = face.effects.needs_target();
    }
    if upgrade.keywords.given {
        face.keywords = link_keywords(&upgrade.keywords);
    }
}

fn link_cost(raw: &Slot<RawCost>, faults: &mut Faults) -> Option<Cost> {
    match raw.get()? {
        Either::Right(AllEnergy::X) => Some(Cost::X),
        Either::Left(energy) => {
            let energy = Slot {
                value: Some(*energy),
                at: raw.at,
                given: true,
            };
            let energy = energy.within(0, HIGHEST_PRINTED_COST, faults)?;
            Some(Cost::Energy(energy as u32))
        }
    }
}

fn link_keywords(raw: &Slot<Vec<Slot<Keyword>>>) -> Keywords {
    let keywords = raw.items().map(|(keyword, _)| *keyword);
    keywords.fold(Keywords::default(), Keywords::with)
}
