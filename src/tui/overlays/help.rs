//! Help: how to play, and the keys as they are bound.

use ratatui::text::Line;

use super::guides::{TOPICS, basics, guide};
use super::page::Page;
use super::reader::Reader;
use crate::data::text::{capitalised, clean_path};
use crate::kits::KitName;
use crate::kits::cards::Keyword;
use crate::modes::fight::piece_tables;
use crate::text::words::Entry;
use crate::tui::keys::BINDINGS;
use crate::tui::paint::{plain, styled};
use crate::tui::screen::Topic;
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

/// [`BINDINGS`] begins with so many keys for moving about. The help lists them last.
const MOVEMENT_BINDINGS: usize = 6;

const COMMON_STATUSES: [&str; 7] = [
    "strength",
    "dexterity",
    "vulnerable",
    "weak",
    "frail",
    "poison",
    "thorns",
];

/// Opens at the topic's page, or else at the first.
pub(in crate::tui) fn help(ui: &Ui, open_at: Option<Topic>) -> Reader {
    let mut pages = vec![
        Page::new("How to play", paragraphs(&basics(ui), &ui.theme)),
        Page::new("Keys", key_lines(ui)),
        Page::new("Words", glossary(ui)),
    ];
    let mut first_page = 0;
    for (topic, tab) in TOPICS {
        if open_at == Some(topic) {
            first_page = pages.len();
        }
        pages.push(Page::new(tab, paragraphs(&guide(topic, ui), &ui.theme)));
    }
    Reader::new("Help", pages).at_page(first_page)
}

fn paragraphs(entries: &[Entry], theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (term, meaning) in entries {
        lines.push(theme.entry(term, meaning));
        lines.push(Line::default());
    }
    lines
}

fn key_lines(ui: &Ui) -> Vec<Line<'static>> {
    let keymap = &ui.config.keymap;
    let line = |keys: &str, help: &str| {
        let keys = styled(format!("{keys:<15} "), ui.theme.accent);
        Line::from(vec![keys, plain(help)])
    };
    let digits = keymap.digits().range(10).replace(',', ", ");
    let mut lines = vec![line(
        &digits,
        "play that card; while aiming, pick that enemy",
    )];
    let (movement, others) = BINDINGS.split_at(MOVEMENT_BINDINGS);
    for binding in others.iter().chain(movement) {
        let keys = keymap.labels(binding.action).join(", ");
        lines.push(line(&keys, binding.help));
    }
    lines.push(line(
        "Mouse",
        "click a card, item, target or End turn; the wheel scrolls",
    ));
    if let Some(path) = &ui.config.path {
        let note = format!("Rebind keys in {}", clean_path(path));
        lines.push(Line::default());
        lines.push(styled(note, ui.theme.quiet).into());
    }
    lines
}

fn glossary(ui: &Ui) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for keyword in Keyword::ALL {
        let term = capitalised(&keyword.to_string());
        lines.push(ui.theme.entry(&term, keyword.meaning()));
    }
    lines.push(Line::default());
    let defs = ui.content.definitions();
    for id in COMMON_STATUSES {
        let Ok(status) = defs.find_status(id) else {
            continue;
        };
        let term = format!("{} 1", defs.status(status).named());
        let meaning = piece_tables(&ui.content, KitName::default()).describe_status(status, 1);
        lines.push(ui.theme.entry(&term, &meaning));
    }
    lines
}
