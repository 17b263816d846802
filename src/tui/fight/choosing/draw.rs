//! An open choice on the screen: a bar with the question, and the cards below it.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::Line;

use super::{Laid, Spread, Standing};
use crate::content::Content;
use crate::data::Named;
use crate::data::text::listed;
use crate::modes::view::CardView;
use crate::tui::card::{CardFace, draw_fan, glossary};
use crate::tui::fight::frame::Frame;
use crate::tui::focus::Focus;
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, plain, styled, width};
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

pub(in crate::tui::fight) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    spread: &Spread<'_>,
    focus: &Focus,
    content: &Content,
    ui: &Ui,
) {
    let selected = focus.choice;
    let keys = spread.keys(focus);
    let [bar, cards] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
    draw_bar(canvas, bar, spread, selected, ui);
    let counted: Vec<CardView> = spread.cards.iter().map(with_its_count).collect();
    let laid = spread.cards.iter().zip(&counted).enumerate();
    let faces: Vec<_> = laid
        .map(|(place, (laid, card))| CardFace {
            key: canvas.digits.label(keys[place]),
            selected: place == selected,
            ..face(card, laid.standing, canvas.theme)
        })
        .collect();
    draw_fan(canvas, cards, &faces, content);
}

/// The card, named like `Cut ×3` if it stands for several.
fn with_its_count(laid: &Laid<'_>) -> CardView {
    let mut card = laid.card.clone();
    if laid.copies > 1 {
        card.name += &format!(" ×{}", laid.copies);
    }
    card
}

fn face<'a>(card: &'a CardView, standing: Standing, theme: &Theme) -> CardFace<'a> {
    let face = CardFace {
        usable: matches!(standing, Standing::Option(_)),
        ..CardFace::of(card)
    };
    match standing {
        Standing::Chosen => CardFace {
            short_text: "Chosen.",
            foot: Some(styled("chosen", theme.accent)),
            ..face
        },
        _ => face,
    }
}

fn draw_bar(canvas: &mut Canvas<'_>, mut bar: Rect, spread: &Spread<'_>, selected: usize, ui: &Ui) {
    let theme = canvas.theme;
    canvas.fill(bar, '━', theme.accent);
    if spread.done.is_some() {
        let key = ui.key(Action::EndTurn);
        let label = if selected == spread.cards.len() {
            vec![styled(format!("▶{key} Done"), theme.selected)]
        } else {
            vec![styled(format!(" {key}"), theme.accent), plain(" Done")]
        };
        let button = canvas.label(bar, label, Alignment::Right);
        canvas.spot(button, Spot::Item(spread.cards.len()));
        bar.width = bar.width.saturating_sub(button.width + 2);
    }
    let question = question(spread, bar.width.saturating_sub(4));
    let style = theme.selected_row();
    canvas.label(bar, styled(question, style), Alignment::Left);
}

/// The prompt, with who asks and where the cards are as far as there is room.
fn question(spread: &Spread<'_>, columns: u16) -> String {
    let prompt = &spread.choosing.prompt;
    let asked = match &spread.choosing.asker {
        Some(asker) => format!("{asker}: {prompt}"),
        None => prompt.clone(),
    };
    let first_pile = spread.cards.first().and_then(|laid| laid.pile);
    let only_pile = first_pile.filter(|_| spread.cards.iter().all(|laid| laid.pile == first_pile));
    let with_pile = only_pile.map(|pile| format!("{asked} From {}.", pile_name(pile)));
    with_pile
        .into_iter()
        .chain([asked])
        .map(|text| format!(" {text} "))
        .find(|text| width(text) <= columns)
        .unwrap_or_else(|| prompt.clone())
}

fn pile_name(pile: &str) -> String {
    match pile {
        "draw" | "discard" => format!("your {pile} pile"),
        "exhausted" => "your exhausted cards".into(),
        _ => format!("your {pile}"),
    }
}

/// The selected card in full, and what its words mean.
pub(in crate::tui::fight) fn explain(
    spread: &Spread<'_>,
    selected: usize,
    theme: &Theme,
) -> (Line<'static>, Line<'static>) {
    let mut line = Line::default();
    let picked: Vec<&str> = spread.choosing.picked.iter().map(Named::name).collect();
    if !picked.is_empty() {
        let chosen = format!("Chosen: {}. ", listed(&picked, "and"));
        line.push_span(styled(chosen, theme.accent));
    }
    let Some(laid) = spread.cards.get(selected) else {
        line.extend(theme.entry("Done", "Choose no more.").spans);
        return (line, Line::default());
    };
    if let Some(why_not) = spread.refusal_at(selected) {
        line.push_span(plain(why_not));
        return (line, Line::default());
    }
    let card = laid.card;
    let title = match laid.pile {
        Some(pile) => format!("{}, in {}", card.name, pile_name(pile)),
        None => card.name.clone(),
    };
    line.extend(theme.entry(&title, &card.text).spans);
    (line, glossary(card, theme))
}

pub(in crate::tui::fight) fn hints(
    spread: &Spread<'_>,
    frame: &Frame<'_>,
    focus: &Focus,
) -> Vec<Hint> {
    let mut hints = vec![
        Hint::Keys(spread.keys(focus), "choose"),
        Hint::Pair(Action::Left, Action::Right, "look"),
    ];
    if spread.done.is_some() {
        hints.push(Hint::Key(Action::EndTurn, "done"));
    }
    let back = if frame.can_undo { "back" } else { "menu" };
    hints.extend([
        Hint::Key(Action::Back, back),
        Hint::Key(Action::Inspect, "inspect"),
        Hint::Key(Action::Hint, "advice"),
        Hint::Key(Action::Log, "log"),
        Hint::Key(Action::Help, "help"),
    ]);
    hints
}
