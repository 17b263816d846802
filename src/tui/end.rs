//! The end of a game: the result, its cause, the totals, the deck and the seed.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::style::Color;
use ratatui::text::Line;

use super::keys::Action;
use super::paint::{Canvas, Hint, Picture, centred, entry, plain, row, styled, theme};
use super::screen::Ui;
use crate::combat::FightResult;
use crate::content::Ink;
use crate::modes::view::{EndView, PlayerView};
use crate::rng::Seed;
use crate::text::words;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    end: &EndView,
    player: &PlayerView,
    mut hero: Picture,
    seed: Seed,
    ui: &Ui,
) {
    let (won, large) = (end.result == FightResult::Won, u16::from(area.height >= 34 && area.width >= 110));
    let rows = [4 + 3 * large, 3, 8 + 3 * large, 4, 1];
    let body = centred(Rect { height: area.height - 1, ..area }, area.width - 4, rows.iter().sum());
    let [banner, cause, figures, deck, next] = Layout::vertical(rows.map(Constraint::Length)).areas(body);

    let (word, inks) =
        if won { ("VICTORY", [Ink::BrightGreen, Ink::Green]) } else { ("FALLEN", [Ink::BrightRed, Ink::Red]) };
    canvas.banner(banner, word, inks);
    let verdict = styled(if won { "Victory. " } else { "Defeat. " }, theme::STRONG);
    canvas.paragraph(Rect { y: cause.y + 1, height: 2, ..cause }, vec![verdict, plain(&end.cause)], Alignment::Center);

    let portrait = 12 + 12 * large;
    let figures = centred(figures, portrait + 6 + 36, figures.height);
    hero.tint = (!won).then_some(Color::DarkGray);
    canvas.picture(Rect { width: portrait, height: 7 + 3 * large, ..figures }, &hero, 2);
    let mut totals = words::totals(end);
    totals.extend([("Health".into(), format!("{}/{}", player.hp, player.max_hp)), ("Seed".into(), seed.to_string())]);
    let lines: Vec<Line<'_>> = totals
        .into_iter()
        .map(|(name, value)| vec![plain(format!("{name:<16}")), styled(value, theme::STRONG)].into())
        .collect();
    canvas.lines(
        Rect { x: figures.x + portrait + 6, y: figures.y + large, width: 36, height: 8 },
        &lines,
        Alignment::Left,
    );

    let deck = Rect { y: deck.y + 1, ..centred(deck, 100, 3) };
    canvas.paragraph(
        deck,
        entry("Deck", &crate::data::text::stacked(player.deck.iter().map(|card| card.name()))),
        Alignment::Center,
    );
    if !canvas.message(row(next, 0), ui, Alignment::Center) {
        let text = format!("{}: a new game.  {}: the same one again.", ui.key(Action::Confirm), ui.key(Action::Retry));
        canvas.centre(next, styled(text, theme::ACCENT));
    }
    use Action::{Back, Confirm, Deck, Log, Quit, Retry};
    let hints = [(Confirm, "new game"), (Retry, "retry"), (Log, "log"), (Deck, "deck"), (Back, "menu"), (Quit, "quit")];
    canvas.footer(ui, &hints.map(|(action, does)| Hint::Key(action, does)));
}
