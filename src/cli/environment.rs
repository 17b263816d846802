//! What every command works in: the data directory, the config and the packs.

use std::env;
use std::path::PathBuf;
use std::sync::Arc;

use directories::ProjectDirs;

use super::arguments::Common;
use super::failure::{Failure, print_to_stderr, way_out};
use crate::content::{Content, ContentError};
use crate::save::{PackChoice, Progress, Store};
use crate::tui::Config;

const CONFIG_FILE: &str = "config.json";

pub(super) struct Environment {
    pub common: Common,
    pub store: Store,
    pub config: Config,
    pub packs: PackChoice,
}

impl Environment {
    pub fn new(common: Common) -> Self {
        let chosen = common.data_dir.clone().or_else(data_dir_from_environment);
        Self::with_folders(common, chosen, ProjectDirs::from("", "", "forewarned"))
    }

    /// `chosen` is the data directory that the user named, and `usual` has the platform's folders.
    /// With neither, only what must read or write the data directory fails.
    pub fn with_folders(
        common: Common,
        chosen: Option<PathBuf>,
        usual: Option<ProjectDirs>,
    ) -> Self {
        let usual_root = usual.as_ref().map(|dirs| dirs.data_dir().to_owned());
        let usual_config = usual.map(|dirs| dirs.config_dir().join(CONFIG_FILE));
        let config = if let Some(root) = &chosen {
            // A chosen directory keeps its own changes to the settings, so that nothing outside it
            // is written.
            Config::load(root.join(CONFIG_FILE), usual_config.as_deref())
        } else if let Some(path) = usual_config {
            Config::load(path, None)
        } else {
            Config::default()
        };
        let autosaves = !common.no_save;
        let store = Store::new(chosen.or(usual_root), autosaves);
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

    /// The content for a new game.
    pub fn content(&self) -> Result<Arc<Content>, Failure> {
        let (content, broken) = self.packs.load_what_is_sound();
        if broken.is_empty() {
            return Ok(Arc::new(content?));
        }
        Err(Failure::BrokenPacks(broken))
    }

    /// The same with these packs on top. A broken installed pack is left out, with a warning.
    pub fn content_to_work_on(&self, paths: &[PathBuf]) -> Result<Content, ContentError> {
        let (content, broken) = self.packs.and(paths).load_what_is_sound();
        for broken in broken {
            print_to_stderr(&format!(
                "warning: {} It is left out here.",
                way_out(&broken)
            ));
        }
        content
    }

    /// For what a broken pack must not stand in the way of.
    pub fn content_or_shipped(&self) -> Arc<Content> {
        self.content()
            .unwrap_or_else(|_| Arc::new(Content::shipped()))
    }

    /// A damaged file is rebuilt, with a warning.
    pub fn progress(&self) -> Progress {
        let (progress, notice) = self.store.mend_progress();
        if let Some(notice) = notice {
            print_to_stderr(&format!("warning: {notice}"));
        }
        progress
    }
}

fn data_dir_from_environment() -> Option<PathBuf> {
    env::var_os("FOREWARNED_DATA_DIR")
        .filter(|dir| !dir.is_empty())
        .map(PathBuf::from)
}
