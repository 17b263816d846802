//! `forewarned sim`: what to simulate.

mod balance_report;
mod campaign_report;
mod card_report;
mod card_table;
mod duel_report;
mod report;
mod runner;

use std::io::{self, Write};

use self::runner::Runner;
use super::arguments::SimArguments;
use super::environment::Environment;
use super::failure::Failure;

pub(super) fn run(environment: &Environment, arguments: &SimArguments) -> Result<(), Failure> {
    let wants_json = environment.common.json;
    check_report_flags(arguments, wants_json)?;
    let runner = Runner::new(environment, arguments)?;
    let simulation = &runner.simulation;
    if arguments.wants_balance_tables() {
        let tables = runner.measure_balance()?;
        runner.bar.finish_and_clear();
        if wants_json {
            writeln!(
                io::stdout(),
                "{}",
                balance_report::as_json(simulation, &tables)
            )?;
        } else {
            balance_report::print(simulation, &tables)?;
        }
    } else if let Some(Some(levels)) = arguments.subject.duel {
        let duels = runner.play_duels(levels)?;
        runner.bar.finish_and_clear();
        if wants_json {
            writeln!(io::stdout(), "{}", duel_report::as_json(simulation, &duels))?;
        } else {
            duel_report::print(simulation, &duels)?;
        }
    } else if arguments.subject.all {
        let encounters = runner.play_every_encounter()?;
        runner.bar.finish_and_clear();
        if wants_json {
            let all = report::all_as_json(simulation, encounters);
            writeln!(io::stdout(), "{all}")?;
        } else {
            report::print_all(simulation, &encounters)?;
        }
    } else if arguments.report {
        let (campaigns, cards) = runner.make_card_report()?;
        runner.bar.finish_and_clear();
        if wants_json {
            let mut whole = campaign_report::as_json(simulation, &campaigns);
            whole["report"] = card_report::as_json(&cards);
            writeln!(io::stdout(), "{whole}")?;
        } else if arguments.csv {
            io::stdout().write_all(&card_report::as_csv(&cards)?)?;
        } else {
            campaign_report::print_summary(simulation, &campaigns)?;
            card_table::print(&cards)?;
        }
    } else if arguments.subject.campaign {
        let campaigns = runner.play_campaigns()?;
        runner.bar.finish_and_clear();
        if wants_json {
            let whole = campaign_report::as_json(simulation, &campaigns);
            writeln!(io::stdout(), "{whole}")?;
        } else {
            campaign_report::print(simulation, &campaigns)?;
        }
    } else {
        let (title, batch) = runner.play_subject()?;
        runner.bar.finish_and_clear();
        if wants_json {
            writeln!(io::stdout(), "{}", report::as_json(simulation, &batch))?;
        } else {
            report::print(&title, simulation, &batch)?;
        }
    }
    Ok(())
}

fn check_report_flags(arguments: &SimArguments, wants_json: bool) -> Result<(), Failure> {
    let subject = &arguments.subject;
    let is_narrowed = subject.duel.flatten().is_some()
        || matches!(subject.skirmish, Some(Some(_)))
        || arguments.weapons.is_some()
        || arguments.table.is_given();
    let fault = if arguments.report && !subject.campaign && !arguments.wants_balance_tables() {
        "--report measures a whole mode, so it needs --campaign, --skirmish, --versus or --duel"
    } else if arguments.report && is_narrowed {
        "--report tries every pairing, so it takes no map, levels, weapons, seats or champions"
    } else if subject.duel == Some(None) && !arguments.report {
        "--duel needs two levels, such as normal,hard, or --report"
    } else if subject.skirmish == Some(None) && !arguments.report {
        "--skirmish needs a map, such as causeway, or --report"
    } else if arguments.csv && !(arguments.report && subject.campaign) {
        "--csv writes the card report, so it needs --campaign --report"
    } else if arguments.csv && wants_json {
        "--csv and --json are two forms of the report; give one of them"
    } else {
        return Ok(());
    };
    Err(Failure::usage(fault))
}
