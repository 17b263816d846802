//! Finished runs.

use ratatui::text::Line;

use super::{Page, Reader};
use crate::combat::FightResult;
use crate::data::text::{counted, stacked};
use crate::save::Run;
use crate::tui::paint::{plain, styled};
use crate::tui::theme::Theme;

pub(in crate::tui) fn history(runs: &[Run], theme: &Theme) -> Reader {
    let wins = runs
        .iter()
        .filter(|run| run.record.result == FightResult::Won)
        .count();
    let heading = if runs.is_empty() {
        "No campaign has ended yet.".into()
    } else {
        format!("{}, {wins} won.", counted(runs.len(), "campaign"))
    };
    let told = |run: &Run| -> [Line<'static>; 4] {
        let (word, style) = if run.record.result == FightResult::Won {
            ("Won ", theme.good)
        } else {
            ("Lost", theme.harm)
        };
        let reloaded = if run.reloaded {
            ", a named save was loaded"
        } else {
            ""
        };
        let relics = if run.record.relics.is_empty() {
            String::new()
        } else {
            format!(" Relics: {}.", run.record.relics.join(", "))
        };
        [
            Line::default(),
            vec![
                styled(word, style.patch(theme.strong)),
                plain(format!(" {}, seed {}{reloaded}", run.date(), run.seed)),
            ]
            .into(),
            run.record.cause.clone().into(),
            styled(
                format!(
                    "Deck: {}.{relics}",
                    stacked(run.record.deck.iter().map(String::as_str))
                ),
                theme.quiet,
            )
            .into(),
        ]
    };
    Reader::new(
        "History",
        vec![Page::new(
            "",
            [heading.into()]
                .into_iter()
                .chain(runs.iter().take(200).flat_map(told))
                .collect(),
        )],
    )
}
