//! The command line's grammar.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueHint};

use crate::bots::Skill;
use crate::data::text::not_one_of;
use crate::melee::Level;
use crate::modes::VersusSetup;
use crate::rng::Seed;

/// A terminal game in which every enemy shows its next move.
/// With no command, it opens the title screen.
#[derive(Debug, Parser)]
#[command(name = "forewarned", bin_name = "forewarned", version)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Options for any command")]
pub(super) struct Common {
    /// The seed of a new game, a number or a word; the same seed gives the same game
    #[arg(long, global = true, value_name = "N|WORD", value_parser = Seed::typed)]
    pub seed: Option<Seed>,
    /// A pack to add: a .json file, a folder or a .zip (repeatable)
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
    /// Reload a game's packs when their files change, in mid-fight too
    #[arg(long, global = true)]
    pub watch: bool,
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
    /// Play a campaign: three acts of fights, stories, shops and rests
    Campaign {
        #[command(flatten)]
        hero: HeroChoice,
        /// Play with the hardships of this tier and all below it, whether or not it has been opened
        #[arg(long, value_name = "N", default_value_t = 0, conflicts_with = "daily")]
        tier: u32,
        /// Today's game, the same for everyone: the UTC date sets its seed, hero and omens, and no pack is used
        #[arg(long)]
        daily: bool,
    },
    /// Play a fight on a grid, against enemies who show the tiles that they will strike
    Skirmish {
        /// A map's id [default: one at random]
        map: Option<String>,
        /// Five generated maps in a row, with one squad that is upgraded between them
        #[arg(long, conflicts_with = "map")]
        tour: bool,
        /// With --tour, up to three units, the leader first [default: you pick them]
        #[arg(
            long,
            value_name = "UNIT,...",
            value_delimiter = ',',
            requires = "tour"
        )]
        squad: Vec<String>,
    },
    /// Play against one another at one keyboard, or against bots
    Versus {
        #[command(flatten)]
        table: VersusChoice,
        /// How many of the last seats are bots
        #[arg(long, value_name = "N", default_value_t = 0)]
        bots: usize,
        /// How well the bots play
        #[arg(long, default_value = "normal", value_parser = level_parser())]
        level: Level,
    },
    /// Fight a sword duel in real time, to the best of three
    Duel {
        /// How well your foe fights
        #[arg(long, default_value = "normal", value_parser = level_parser())]
        level: Level,
        /// Your move set
        #[arg(long, value_name = "ID")]
        weapon: Option<String>,
        /// Your foe's move set [default: one at random]
        #[arg(long, value_name = "ID")]
        foe_weapon: Option<String>,
        /// A named foe, with its own level, move set and habits
        #[arg(long, value_name = "ID", conflicts_with_all = ["level", "foe_weapon"])]
        foe: Option<String>,
        /// Meet the named foes in turn, with three lives
        #[arg(long, conflicts_with_all = ["level", "foe_weapon", "foe"])]
        ladder: bool,
        /// Fight another person at this keyboard
        #[arg(long, conflicts_with_all = ["level", "foe", "ladder"])]
        two_players: bool,
    },
    /// List the campaigns that have ended, or show one of them
    History {
        /// The run to show, by its number in the list
        #[arg(value_name = "N")]
        run: Option<usize>,
        /// List only each hero's streaks, records and open tier
        #[arg(long, conflicts_with = "run")]
        records: bool,
    },
    /// Look up cards, gear, relics, items, enemies, statuses, omens and tiers
    Compendium {
        /// Only the entries that have all of these words
        words: Vec<String>,
    },
    /// Go on with a saved game
    Load {
        /// A save's name, or a file; with none, the game saved last
        #[arg(value_name = "NAME|PATH", value_hint = ValueHint::FilePath)]
        save: Option<PathBuf>,
    },
    /// List the saved games
    Saves,
    /// Step through a saved game from its beginning
    Replay {
        /// A save's name, or a file
        #[arg(value_name = "NAME|PATH", value_hint = ValueHint::FilePath, required_unless_present = "run")]
        save: Option<PathBuf>,
        /// A campaign that has ended, by its number in `history`
        #[arg(long, value_name = "N", conflicts_with = "save")]
        run: Option<usize>,
        /// Only check that its journal leads to its saved state
        #[arg(long)]
        verify: bool,
    },
    /// List the installed packs, or add, remove or switch one
    Packs {
        #[command(subcommand)]
        change: Option<PackChange>,
    },
    /// Check packs, on top of the shipped and the installed ones, and report every fault
    Check {
        /// A .json file, a folder or a .zip; with none, the installed packs are checked
        #[arg(value_name = "PATH", value_hint = ValueHint::AnyPath)]
        paths: Vec<PathBuf>,
    },
    /// Play the tests of packs, on top of the shipped and the installed ones
    Test {
        /// A .json file, a folder or a .zip
        #[arg(value_name = "PATH", required = true, value_hint = ValueHint::AnyPath)]
        paths: Vec<PathBuf>,
    },
    /// List the entries of a collection, such as enemies, statuses, cards or encounters
    List {
        /// The collection
        collection: String,
        /// Only the entries of the pack with this name or file name; the game's own is `shipped`
        #[arg(long, value_name = "NAME")]
        pack: Option<String>,
    },
    /// Print the JSON Schema of a pack file
    Schema,
    /// Write a small working pack to start from
    NewPack {
        /// A new or empty folder
        #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
        folder: PathBuf,
    },
    /// Let a bot play many games, and print how they went
    Sim(SimArguments),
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

#[derive(Debug, Subcommand)]
pub(super) enum PackChange {
    /// Check a pack, and copy it into the data directory
    Add {
        /// A .json file, a folder or a .zip
        #[arg(value_hint = ValueHint::AnyPath)]
        path: PathBuf,
    },
    /// Delete an installed pack from the data directory
    Remove {
        /// Its name, or its file's
        name: String,
    },
    /// Keep an installed pack out of new games
    Off {
        /// Its name, or its file's
        name: String,
    },
    /// Use an installed pack again
    On {
        /// Its name, or its file's
        name: String,
    },
}

#[derive(Debug, Default, Args)]
pub(super) struct HeroChoice {
    /// The hero's id
    #[arg(long, value_name = "ID")]
    pub hero: Option<String>,
    /// Card ids, or a dice hero's gear, in place of its own; `cut+` is an upgraded `cut`
    #[arg(long, value_name = "CARD,...", value_delimiter = ',')]
    pub deck: Option<Vec<String>>,
}

#[derive(Debug, Args)]
#[group(id = "table")]
pub(super) struct VersusChoice {
    /// In versus, how many seats; the first half, rounded up, face the rest [default: 2]
    #[arg(long, value_name = "2..4", value_parser = clap::value_parser!(u8).range(2..=4))]
    players: Option<u8>,
    /// In versus, everyone plans in secret, in place of taking turns
    #[arg(long)]
    simultaneous: bool,
    /// In versus, the first seats' champions
    #[arg(long, value_name = "ID,...", value_delimiter = ',')]
    champions: Vec<String>,
}

impl VersusChoice {
    pub fn is_given(&self) -> bool {
        self.players.is_some() || self.simultaneous || !self.champions.is_empty()
    }

    pub fn setup(&self, bots: usize, level: Level) -> VersusSetup {
        let players = match self.players {
            Some(players) => usize::from(players),
            None => self.champions.len().max(2),
        };
        VersusSetup {
            players,
            simultaneous: self.simultaneous,
            bots,
            level,
            champions: self.champions.clone(),
        }
    }
}

#[derive(Debug, Args)]
pub(super) struct SimArguments {
    #[command(flatten)]
    pub subject: SimSubject,
    #[command(flatten)]
    pub hero: HeroChoice,
    #[command(flatten)]
    pub table: VersusChoice,
    /// Who plays [default: greedy, or search in a side mode's report]
    #[arg(long, value_name = "NAME", value_parser = skill_parser())]
    pub bot: Option<Skill>,
    /// With --campaign, the only cards that rewards and shops offer
    #[arg(
        long,
        value_name = "CARD,...",
        value_delimiter = ',',
        conflicts_with_all = ["enemies", "encounter", "all"]
    )]
    pub pool: Option<Vec<String>>,
    /// With --campaign, the tier [default: 0]
    #[arg(
        long,
        value_name = "N",
        conflicts_with_all = ["enemies", "encounter", "all", "skirmish", "versus", "duel"]
    )]
    pub tier: Option<u32>,
    /// With --campaign, measure the worth of each card, piece of gear, relic, item and omen;
    /// with --skirmish, --versus or --duel, print the mode's tables of win rates
    #[arg(long)]
    pub report: bool,
    /// With --campaign --report, print it as CSV for a spreadsheet
    #[arg(long)]
    pub csv: bool,
    /// With --duel, the two sides' move sets [default: at random for each duel]
    #[arg(
        long,
        value_name = "ID,ID",
        value_parser = parse_pair,
        conflicts_with_all = ["enemies", "encounter", "all", "campaign", "versus"]
    )]
    pub weapons: Option<[String; 2]>,
    /// How many games [default: 1000, or with --report 80 campaigns, or 200 games a cell]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..1 << 48))]
    pub fights: Option<u64>,
    /// How many threads [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

impl SimArguments {
    pub fn wants_balance_tables(&self) -> bool {
        let subject = &self.subject;
        self.report && (subject.versus || subject.duel.is_some() || subject.skirmish.is_some())
    }
}

#[derive(Debug, Args)]
#[group(required = true, multiple = false)]
pub(super) struct SimSubject {
    /// A fight against these enemies
    #[arg(long, value_name = "ID", num_args = 1.., value_delimiter = ',', conflicts_with = "table")]
    pub enemies: Vec<String>,
    /// This encounter
    #[arg(long, value_name = "ID", conflicts_with = "table")]
    pub encounter: Option<String>,
    /// Every encounter, as a table
    #[arg(long, conflicts_with = "table")]
    pub all: bool,
    /// Whole campaigns
    #[arg(long, conflicts_with = "table")]
    pub campaign: bool,
    /// This skirmish map; with --report, none
    #[arg(
        long,
        value_name = "MAP",
        conflicts_with_all = ["hero", "deck", "pool", "table", "weapons"]
    )]
    pub skirmish: Option<Option<String>>,
    /// Versus matches; where --champions names none, the second team mirrors a random first
    #[arg(long, conflicts_with_all = ["hero", "deck", "pool"])]
    pub versus: bool,
    /// Duels between two AIs: easy, normal or hard
    #[arg(
        long,
        value_name = "LEVEL,LEVEL",
        value_parser = parse_levels,
        conflicts_with_all = ["hero", "deck", "pool", "table", "bot"]
    )]
    pub duel: Option<Option<[Level; 2]>>,
}

fn skill_parser() -> impl TypedValueParser<Value = Skill> {
    PossibleValuesParser::new(Skill::WORDS)
        .try_map(|word| Skill::from_word(&word).ok_or("no such bot"))
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::WORDS)
        .try_map(|word| Level::from_word(&word).ok_or("no such level"))
}

fn parse_pair(text: &str) -> Result<[String; 2], String> {
    let words: Vec<String> = text.split(',').map(|word| word.trim().to_owned()).collect();
    words
        .try_into()
        .map_err(|_| "expected two, with a comma between them".into())
}

fn parse_levels(text: &str) -> Result<[Level; 2], String> {
    let parse =
        |word: &str| Level::from_word(word).ok_or_else(|| not_one_of("level", word, Level::WORDS));
    let [first, second] = parse_pair(text)?;
    Ok([parse(&first)?, parse(&second)?])
}
