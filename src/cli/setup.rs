//! Turning the ids on the command line into a game's set-up.

use super::arguments::HeroChoice;
use super::failure::Failure;
use crate::combat::defs::ENEMIES;
use crate::content::{Content, ENCOUNTERS};
use crate::data::text;
use crate::kits::{KitName, SavedPiece};
use crate::modes::fight::terms;
use crate::modes::{CampaignSetup, EncounterSetup, Opponents};

/// A single id names an encounter, if there is one of that id. Otherwise the ids name enemies.
pub(super) fn opponents(content: &Content, ids: &[String]) -> Result<Opponents, Failure> {
    let catalog = &content.definitions().catalog;
    match ids {
        [] => Ok(Opponents::Series),
        [id] if catalog.get(ENCOUNTERS, id).is_some() => Ok(Opponents::Encounter(id.clone())),
        [id] if catalog.get(ENEMIES, id).is_none() => {
            let known = catalog.ids(ENEMIES).chain(catalog.ids(ENCOUNTERS));
            let mut message = text::unknown("enemy or encounter", id, known);
            let has_suggestion = message.ends_with('?');
            if !has_suggestion {
                message += "; if it is in a pack, name the pack with --content";
            }
            Err(Failure::Usage(message))
        }
        _ => Ok(Opponents::Enemies(ids.to_vec())),
    }
}

pub(super) fn encounter_setup(
    content: &Content,
    opponents: Opponents,
    choice: &HeroChoice,
) -> EncounterSetup {
    EncounterSetup {
        opponents,
        hero: choice.hero.clone(),
        deck: deck(content, choice),
    }
}

pub(super) fn campaign_setup(content: &Content, choice: &HeroChoice, tier: u32) -> CampaignSetup {
    CampaignSetup {
        hero: choice.hero.clone(),
        deck: deck(content, choice),
        tier,
        ..CampaignSetup::default()
    }
}

fn deck(content: &Content, choice: &HeroChoice) -> Option<Vec<SavedPiece>> {
    let ids = choice.deck.as_ref()?;
    Some(ids.iter().map(|id| piece(content, id)).collect())
}

/// `cut+` is an upgraded `cut`, unless a piece has that very id.
fn piece(content: &Content, id: &str) -> SavedPiece {
    let is_an_id = |kit: &KitName| content.find(terms(*kit).collection, id).is_ok();
    match id.trim().strip_suffix('+') {
        Some(base) if !KitName::ALL.iter().any(is_an_id) => SavedPiece::Upgraded {
            upgraded: base.into(),
        },
        _ => SavedPiece::Plain(id.trim().into()),
    }
}
