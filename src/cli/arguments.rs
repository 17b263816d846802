//! The command line's grammar.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueHint};

use crate::rng::Seed;

/// A terminal game in which every enemy shows its next move. With no command, it opens the title screen.
#[derive(Debug, Parser)]
#[command(name = "forewarned", version)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Options for any command")]
pub(super) struct Common {
    /// The seed of a new game; the same seed gives the same game
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<Seed>,
    /// A pack to add: a .json file or a folder (repeatable)
    #[arg(long, global = true, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub content: Vec<PathBuf>,
    /// Where saves and installed packs are kept [env: FOREWARNED_DATA_DIR]
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub data_dir: Option<PathBuf>,
    /// Play in lines of text, for screen readers and pipes
    #[arg(long, global = true)]
    pub plain: bool,
    /// Play, or print, in JSON: one value a line
    #[arg(long, global = true)]
    pub json: bool,
    /// Draw with ASCII alone
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Write no autosave
    #[arg(long, global = true)]
    pub no_save: bool,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Play one fight, or with no id, a series of rising difficulty
    Fight {
        /// An encounter's id, or enemy ids
        #[arg(value_name = "ID", value_delimiter = ',')]
        ids: Vec<String>,
        #[command(flatten)]
        hero: HeroChoice,
    },
    /// Go on with a saved game
    Load {
        /// A save's name, or a file; with none, the game saved last
        #[arg(value_name = "NAME|PATH", value_hint = ValueHint::FilePath)]
        save: Option<PathBuf>,
    },
    /// List the saved games
    Saves,
    /// Offer the combat core to another program, one JSON request a line
    Engine {
        /// Leave out the shipped content and the installed packs
        #[arg(long)]
        bare: bool,
    },
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Debug, Default, Args)]
pub(super) struct HeroChoice {
    /// The hero's id
    #[arg(long, value_name = "ID")]
    pub hero: Option<String>,
    /// Card ids, in place of the hero's deck; `cut+` is an upgraded `cut`
    #[arg(long, value_name = "CARD,...", value_delimiter = ',')]
    pub deck: Option<Vec<String>>,
}
