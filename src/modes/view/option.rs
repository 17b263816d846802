//! What an option is and does, as data for a program.

use serde::Serialize;

use crate::content::Alteration;
use crate::data::Named;
use crate::kits::Rarity;
use crate::kits::relics::RelicRarity;
use crate::melee::Level;
use crate::modes::map::RoomKind;

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct OptionFacts {
    pub action: OptionAction,
    /// The card, gear, relic, item, omen or story that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Named>,
    /// In order.
    pub consequences: Vec<Consequence>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OptionAction {
    Go,
    Take,
    Buy,
    Drop,
    Sleep,
    Forage,
    /// On to a choice of what to upgrade or remove.
    Service,
    /// One of the hero's cards, for a service or for an effect that asks.
    Pick,
    Answer,
    /// A unit, for a tour's squad.
    Recruit,
    /// One of that squad.
    Upgrade,
    Back,
    #[default]
    Leave,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Consequence {
    Hp {
        change: i64,
    },
    MaxHp {
        change: i64,
    },
    Gold {
        change: i64,
    },
    Gain {
        collection: &'static str,
        id: Named,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        upgraded: bool,
    },
    Lose {
        collection: &'static str,
        id: Named,
    },
    Upgrade {
        collection: &'static str,
        id: Named,
    },
    /// An omen's, without its boon.
    Bane {
        id: Named,
    },
    RandomRelic {
        rarity: RelicRarity,
    },
    ChooseCard {
        rarity: Rarity,
    },
    /// The player then picks so many of the hero's own.
    Alter {
        how: Alteration,
        count: u32,
    },
    Room {
        kind: RoomKind,
    },
    Fight {
        enemies: Vec<Named>,
    },
    Duel {
        weapon: Named,
        level: Level,
        stake: u32,
    },
    /// As content wrote them, where what they come to can't be known.
    Effects {
        effects: serde_json::Value,
    },
}

impl Consequence {
    pub fn gain(collection: &'static str, id: &Named) -> Self {
        Self::Gain {
            collection,
            id: id.clone(),
            upgraded: false,
        }
    }
}

impl OptionFacts {
    pub fn new(action: OptionAction, id: Option<&Named>, consequences: Vec<Consequence>) -> Self {
        Self {
            action,
            id: id.cloned(),
            consequences,
        }
    }
}
