//! The command line: arguments in, a front end chosen, errors reported.
//! It is the binary's, and no API.

mod arguments;
mod compendium;
mod environment;
mod failure;
mod history;
mod packs;
mod play;
mod replay;
mod saves;
mod setup;
mod sim;
mod table;

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use clap_complete::Shell;

use self::arguments::{Arguments, Command};
use self::environment::Environment;
use self::failure::{Failure, USAGE_EXIT_CODE};
use crate::combat::{Combat, Rules};
use crate::content::{Content, Pack};
use crate::modes::{DuelSetup, SkirmishSetup, TourSetup};
use crate::save::AnySession;
use crate::text::engine;

/// Runs the program.
pub fn run() -> ExitCode {
    // Before the terminal is taken, so that on a panic the terminal's own hook runs first, and
    // restores it.
    failure::install_hooks();
    // A write past the file size limit then fails like any other, and does not kill the game.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default()).ok();
    let mut arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        // clap repeats the arguments as they were typed, escape codes and all.
        Err(error) if error.use_stderr() => {
            failure::print_to_stderr(&error.to_string());
            return ExitCode::from(USAGE_EXIT_CODE);
        }
        Err(help_or_version) => help_or_version.exit(),
    };
    if let Some(paths) = content_paths() {
        arguments.common.content = paths;
    }
    match run_arguments(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

/// Every `--content`, in order.
/// For a global option, clap keeps only those on one side of the subcommand.
fn content_paths() -> Option<Vec<PathBuf>> {
    let mut words = env::args_os().take_while(|word| word != "--");
    let mut paths = Vec::new();
    while let Some(word) = words.next() {
        if word == "--content" {
            paths.push(words.next()?.into());
        } else if word.as_encoded_bytes().starts_with(b"--content=") {
            paths.push(word.to_str()?.strip_prefix("--content=")?.into());
        }
    }
    Some(paths)
}

fn run_arguments(Arguments { command, common }: Arguments) -> Result<(), Failure> {
    if common.plain && common.json {
        return Err(Failure::usage("--plain and --json can't be used together"));
    }
    run_command(command, Environment::new(common))
}

fn run_command(command: Option<Command>, environment: Environment) -> Result<(), Failure> {
    let Some(command) = command else {
        return environment.title();
    };
    match command {
        Command::Fight { ids, hero } => environment.fight(&ids, &hero),
        Command::Campaign {
            hero,
            tier,
            daily: false,
        } => environment.campaign(&hero, tier),
        Command::Campaign {
            hero, daily: true, ..
        } => environment.daily_campaign(&hero),
        Command::Versus { table, bots, level } => {
            environment.start(table.setup(bots, level), AnySession::Versus)
        }
        Command::Duel {
            two_players: true, ..
        } if environment.common.plain => Err(Failure::usage(
            "two people duel in real time, so --two-players can't be played with --plain",
        )),
        Command::Duel {
            level,
            weapon,
            foe_weapon,
            foe,
            ladder,
            two_players,
        } => {
            let setup = DuelSetup {
                level,
                weapon,
                foe_weapon,
                foe,
                ladder,
                two_players,
            };
            environment.start(setup, AnySession::Duel)
        }
        Command::Skirmish {
            tour: true, squad, ..
        } => environment.start(TourSetup { squad }, AnySession::Tour),
        Command::Skirmish { map, .. } => {
            environment.start(SkirmishSetup { map }, AnySession::Skirmish)
        }
        Command::History { run: Some(run), .. } => environment.show_run(run),
        Command::History { records: true, .. } => environment.list_records(),
        Command::History { .. } => environment.list_history(),
        Command::Compendium { words } => compendium::print(&environment, &words),
        Command::Load { save } => environment.load(save.as_deref()),
        Command::Saves => saves::list(&environment),
        Command::Replay { save, run, verify } => environment.replay(save.as_deref(), run, verify),
        Command::Check { paths } => packs::check(&environment, &paths),
        Command::Test { paths } => packs::test(&environment, &paths),
        Command::Packs { change: None } => packs::list_installed(&environment),
        Command::Packs {
            change: Some(change),
        } => packs::change(environment, &change),
        Command::List { collection, pack } => {
            packs::list(&environment, &collection, pack.as_deref())
        }
        Command::Schema => Ok(packs::schema()?),
        Command::NewPack { folder } => packs::new_pack(&environment, &folder),
        Command::Sim(arguments) => sim::run(&environment, &arguments),
        Command::Engine { bare } => serve_engine(&environment, bare),
        Command::Completions { shell } => print_completions(shell),
    }
}

/// With `bare`, it loads only the packs on the command line.
fn serve_engine(environment: &Environment, bare: bool) -> Result<(), Failure> {
    let content = if bare {
        Content::load(environment.packs.given.iter().map(Pack::read))?.into()
    } else {
        environment.content()?
    };
    let rules = Rules::new(content.definitions().clone(), ());
    let seed = environment.common.seed.unwrap_or_default();
    let combat = Combat::new(rules.into(), (), seed);
    engine::serve(combat, io::stdin().lock(), io::stdout().lock())
        .map_err(|error| Failure::io(&error, "can't serve over standard input and output"))
}

fn print_completions(shell: Shell) -> Result<(), Failure> {
    // Into memory first: the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "forewarned", &mut script);
    io::stdout().write_all(&script)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_needs_the_data_directory_needs_a_home_folder() {
        let outcome = |call: &str| {
            let Arguments { command, common } =
                Arguments::parse_from(["forewarned"].into_iter().chain(call.split(' ')));
            run_command(command, Environment::with_folders(common, None, None))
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
