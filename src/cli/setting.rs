//! What every command works in: the data directory, the config and the packs.

use std::env;
use std::path::PathBuf;
use std::sync::Arc;

use directories::ProjectDirs;

use super::arguments::{Common, HeroChoice};
use super::failure::Failure;
use crate::combat::defs::ENEMIES;
use crate::content::{Content, ENCOUNTERS};
use crate::data::text;
use crate::kits::SavedPiece;
use crate::kits::cards::CARDS;
use crate::modes::{EncounterSetup, Opponents};
use crate::save::{PackChoice, Store};
use crate::tui::Config;

pub(super) struct Setting {
    pub common: Common,
    pub store: Store,
    pub config: Config,
    pub packs: PackChoice,
}

impl Setting {
    pub fn new(common: Common) -> Self {
        let from_environment = || {
            env::var_os("FOREWARNED_DATA_DIR")
                .filter(|dir| !dir.is_empty())
                .map(PathBuf::from)
        };
        let chosen = common.data_dir.clone().or_else(from_environment);
        Self::within(common, chosen, ProjectDirs::from("", "", "forewarned"))
    }

    /// With neither folder, only what must read or write the data directory fails.
    pub fn within(common: Common, chosen: Option<PathBuf>, usual: Option<ProjectDirs>) -> Self {
        let users_config = usual
            .as_ref()
            .map(|dirs| dirs.config_dir().join("config.json"));
        // A chosen directory keeps its own changes to the settings, so that nothing outside it is
        // written.
        let (root, config) = match (chosen, usual.zip(users_config.clone())) {
            (Some(root), _) => (
                Some(root.clone()),
                Config::load(root.join("config.json"), users_config.as_deref()),
            ),
            (None, Some((dirs, config))) => {
                (Some(dirs.data_dir().to_owned()), Config::load(config, None))
            }
            (None, None) => (None, Config::default()),
        };
        let store = Store::new(root, !common.no_save);
        let packs = PackChoice {
            installed: store.installed_packs(),
            switched_off: config.packs_off().clone(),
            given: common.content.clone(),
        };
        Self {
            common,
            store,
            config,
            packs,
        }
    }

    pub fn content(&self) -> Result<Arc<Content>, Failure> {
        Ok(Arc::new(Content::load(self.packs.for_new_game())?))
    }
}

/// One id is an encounter's if there is such an encounter. Otherwise they are enemies'.
pub(super) fn opponents(content: &Content, ids: &[String]) -> Result<Opponents, Failure> {
    let catalog = &content.definitions().catalog;
    match ids {
        [] => Ok(Opponents::Series),
        [id] if catalog.get(ENCOUNTERS, id).is_some() => Ok(Opponents::Encounter(id.clone())),
        [id] if catalog.get(ENEMIES, id).is_none() => {
            let message = text::unknown(
                "enemy or encounter",
                id,
                catalog.ids(ENEMIES).chain(catalog.ids(ENCOUNTERS)),
            );
            let hint = if message.ends_with('?') {
                ""
            } else {
                "; if it is in a pack, name the pack with --content"
            };
            Err(Failure::Usage(message + hint))
        }
        _ => Ok(Opponents::Enemies(ids.to_vec())),
    }
}

pub(super) fn encounter_setup(
    content: &Content,
    opponents: Opponents,
    choice: &HeroChoice,
) -> EncounterSetup {
    let card = |id: &String| match id.trim().strip_suffix('+') {
        Some(plain) if content.find(CARDS, id).is_err() => SavedPiece::Upgraded {
            upgraded: plain.into(),
        },
        _ => SavedPiece::Plain(id.trim().into()),
    };
    EncounterSetup {
        opponents,
        hero: choice.hero.clone(),
        deck: choice
            .deck
            .as_ref()
            .map(|ids| ids.iter().map(card).collect()),
    }
}

pub(super) fn campaign_setup(
    content: &Content,
    choice: &HeroChoice,
    pool: Option<Vec<String>>,
) -> crate::modes::CampaignSetup {
    let EncounterSetup { hero, deck, .. } = encounter_setup(content, Opponents::Series, choice);
    crate::modes::CampaignSetup { hero, deck, pool }
}
