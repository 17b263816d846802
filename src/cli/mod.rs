//! The command line: arguments in, a front end chosen, errors reported.
//! It is the binary's, and no API.

mod arguments;
mod failure;
mod packs;
mod play;
mod replay;
mod report;
mod saves;
mod setting;
mod sim;
mod table;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::arguments::{Arguments, Command};
use self::failure::Failure;
use self::setting::Setting;
use crate::combat::{Combat, Rules};
use crate::content::{Content, Pack};
use crate::modes::{DuelSetup, SkirmishSetup};
use crate::save::AnySession;
use crate::text::engine;

/// Runs the program.
pub fn run() -> ExitCode {
    // Before the terminal is taken, so that its hook gives the terminal back first.
    color_eyre::config::HookBuilder::default()
        .display_env_section(false)
        .install()
        .ok();
    // A write past the file size limit then fails like any other, and does not kill the game.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default()).ok();
    let mut arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        // clap repeats the arguments as they were typed, escape codes and all.
        Err(error) if error.use_stderr() => {
            failure::tell(&error.to_string());
            return ExitCode::from(2);
        }
        Err(help_or_version) => help_or_version.exit(),
    };
    arguments.common.content = all_content().unwrap_or(arguments.common.content);
    carry_out(arguments).map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}

/// Every `--content`, in order.
/// For a global option, clap keeps only those on one side of the subcommand.
fn all_content() -> Option<Vec<std::path::PathBuf>> {
    let mut words = std::env::args_os().take_while(|word| word != "--");
    let mut paths = Vec::new();
    while let Some(word) = words.next() {
        if word == "--content" {
            paths.push(words.next()?.into());
        } else if word.as_encoded_bytes().starts_with(b"--content=") {
            paths.push(word.to_str()?["--content=".len()..].into());
        }
    }
    Some(paths)
}

fn carry_out(Arguments { command, common }: Arguments) -> Result<(), Failure> {
    if common.plain && common.json {
        return Err(Failure::usage("--plain and --json can't be used together"));
    }
    run_command(command, Setting::new(common))
}

fn run_command(command: Option<Command>, setting: Setting) -> Result<(), Failure> {
    match command {
        None => setting.title(),
        Some(Command::Fight { ids, hero }) => setting.fight(&ids, &hero),
        Some(Command::Campaign { hero, daily }) => setting.campaign(&hero, daily),
        Some(Command::Versus { table, bots }) => {
            setting.start(table.setup(bots), AnySession::Versus)
        }
        Some(Command::Duel {
            level,
            weapon,
            foe_weapon,
        }) => setting.start(
            DuelSetup {
                level,
                weapon,
                foe_weapon,
            },
            AnySession::Duel,
        ),
        Some(Command::Skirmish { map }) => {
            setting.start(SkirmishSetup { map }, AnySession::Skirmish)
        }
        Some(Command::History) => {
            setting.store.root()?;
            Ok(saves::history(&setting)?)
        }
        Some(Command::Load { save }) => setting.load(save.as_deref()),
        Some(Command::Saves) => saves::list(&setting),
        Some(Command::Replay { save, verify }) => setting.replay(&save, verify),
        Some(Command::Check { paths }) => packs::check(&setting, &paths),
        Some(Command::List { collection }) => packs::list(&setting, &collection),
        Some(Command::Schema) => Ok(packs::schema()?),
        Some(Command::NewPack { folder }) => packs::new_pack(&setting, &folder),
        Some(Command::Sim(arguments)) => sim::run(&setting, &arguments),
        Some(Command::Engine { bare }) => {
            let packs = if bare {
                setting.packs.given.iter().map(Pack::read).collect()
            } else {
                setting.packs.for_new_game()
            };
            let rules = Rules::new(Content::load(packs)?.definitions().clone(), ());
            let combat = Combat::new(rules.into(), (), setting.common.seed.unwrap_or_default());
            Ok(engine::serve(
                combat,
                io::stdin().lock(),
                io::stdout().lock(),
            )?)
        }
        Some(Command::Completions { shell }) => {
            // Into memory first: the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "forewarned", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_needs_the_data_directory_needs_a_home_folder() {
        let outcome = |call: &str| {
            let Arguments { command, common } =
                Arguments::parse_from(["forewarned"].into_iter().chain(call.split(' ')));
            run_command(command, Setting::within(common, None, None))
                .map_err(|failure| failure.to_string())
        };
        for call in [
            "check tests/faults/only-hooks.json",
            "sim --enemies brute --fights 1 --bot random --json",
        ] {
            assert_eq!(outcome(call), Ok(()), "{call}");
        }
        for call in ["saves", "history", "--json load", "--json fight"] {
            assert!(
                outcome(call)
                    .unwrap_err()
                    .contains("name one with --data-dir"),
                "{call}"
            );
        }
    }
}
