//! Finished runs.

use ratatui::text::Line;

use super::page::Page;
use super::reader::Reader;
use crate::combat::FightResult;
use crate::data::text::{counted, stacked};
use crate::save::Run;
use crate::tui::paint::{plain, styled};
use crate::tui::theme::Theme;

const MAX_RUNS_SHOWN: usize = 200;

pub(in crate::tui) fn history(runs: &[Run], theme: &Theme) -> Reader {
    let mut lines = vec![summary(runs).into()];
    for run in runs.iter().take(MAX_RUNS_SHOWN) {
        lines.push(Line::default());
        lines.push(heading(run, theme));
        lines.push(run.record.cause.clone().into());
        lines.push(styled(belongings(run), theme.quiet).into());
    }
    Reader::new("History", vec![Page::new("", lines)])
}

fn is_won(run: &Run) -> bool {
    run.record.result == FightResult::Won
}

fn summary(runs: &[Run]) -> String {
    if runs.is_empty() {
        return "No campaign has ended yet.".into();
    }
    let wins = runs.iter().filter(|run| is_won(run)).count();
    format!("{}, {wins} won.", counted(runs.len(), "campaign"))
}

fn heading(run: &Run, theme: &Theme) -> Line<'static> {
    let result = if is_won(run) {
        styled("Won ", theme.good.patch(theme.strong))
    } else {
        styled("Lost", theme.harm.patch(theme.strong))
    };
    let mut details = format!(" {}, seed {}", run.date(), run.seed);
    if run.reloaded {
        details += ", a named save was loaded";
    }
    Line::from(vec![result, plain(details)])
}

fn belongings(run: &Run) -> String {
    let cards = stacked(run.record.deck.iter().map(String::as_str));
    let mut text = format!("Deck: {cards}.");
    if !run.record.relics.is_empty() {
        text += &format!(" Relics: {}.", run.record.relics.join(", "));
    }
    text
}
