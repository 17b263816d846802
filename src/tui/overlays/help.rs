//! Help: how to play, and the keys as they are bound now.

use ratatui::text::Line;

use super::{Page, Reader};
use crate::data::text::{capitalised, clean};
use crate::kits::cards::Keyword;
use crate::tui::keys::{Action, BINDINGS};
use crate::tui::paint::{plain, styled};
use crate::tui::screen::Topic;
use crate::tui::ui::Ui;

pub(in crate::tui) fn help(ui: &Ui, topic: Option<Topic>) -> Reader {
    let theme = &ui.theme;
    let end_turn = format!(
        "Spend energy on cards, then press {}. You discard your hand, the enemies move, and you draw five more.",
        ui.key(Action::EndTurn)
    );
    let inspect = format!(
        "{} explains every fighter, status and pile; so does pointing with the mouse.",
        ui.key(Action::Inspect)
    );
    let basics = [
        (
            "The promise",
            "Every enemy shows its next move above its head, and every number on the screen is the number that will happen. Where chance decides, you see a range.",
        ),
        ("Your turn", &end_turn),
        (
            "The forecast",
            "The line \"End turn\" under your health says what ending the turn now will cost you. Play block, and watch it fall.",
        ),
        (
            "Health",
            "It lasts from fight to fight. Block soaks damage, and is cleared when your next turn starts.",
        ),
        ("Looking is free", &inspect),
        (
            "Saving",
            "The game saves itself after every move. Quit whenever you like.",
        ),
    ];
    let basics = basics
        .iter()
        .flat_map(|(term, meaning)| [theme.entry(term, meaning), Line::default()])
        .collect();

    let key_line = |keys: String, does: &str| {
        Line::from(vec![
            styled(format!("{keys:<14}"), theme.accent),
            plain(does),
        ])
    };
    let mut keys = vec![key_line(
        ui.config.keymap.digits().range(10).replace(',', ", "),
        "play that card; while aiming, pick that enemy",
    )];
    let (moving, rest) = BINDINGS.split_at(6);
    keys.extend(
        rest.iter().chain(moving).map(|(action, _, _, does)| {
            key_line(ui.config.keymap.labels(*action).join(", "), does)
        }),
    );
    keys.push(key_line(
        "Mouse".into(),
        "click a card, a target or End turn; the wheel scrolls",
    ));
    if let Some(path) = &ui.config.path {
        let note = format!("Rebind keys in {}", clean(&path.display().to_string()));
        keys.extend([Line::default(), styled(note, theme.quiet).into()]);
    }

    let defs = ui.content.definitions();
    let mut terms: Vec<Line<'_>> = Keyword::ALL
        .iter()
        .map(|keyword| theme.entry(&capitalised(&keyword.to_string()), keyword.meaning()))
        .collect();
    terms.push(Line::default());
    for status in [
        "strength",
        "dexterity",
        "vulnerable",
        "weak",
        "frail",
        "poison",
        "thorns",
    ]
    .iter()
    .filter_map(|id| defs.find_status(id).ok())
    {
        terms.push(theme.entry(
            &format!("{} 1", defs.status(status).named()),
            &ui.content.card_rules().describe_status(status, 1),
        ));
    }
    let mut pages = vec![
        Page::new("How to play", basics),
        Page::new("Keys", keys),
        Page::new("Words", terms),
    ];
    let mut first = 0;
    for (tab, about, entries) in super::guides::guides(ui) {
        first = if topic == Some(about) {
            pages.len()
        } else {
            first
        };
        pages.push(Page::new(
            tab,
            entries
                .iter()
                .flat_map(|(term, meaning)| [theme.entry(term, meaning), Line::default()])
                .collect(),
        ));
    }
    Reader::new("Help", pages).at_page(first)
}
