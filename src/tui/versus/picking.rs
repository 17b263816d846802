//! Choosing champions.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::Line;

use super::presenter::Presenter;
use super::roster;
use crate::content::Content;
use crate::modes::versus::seat_name;
use crate::modes::versus::view::ChampionView;
use crate::text::versus;
use crate::tui::keys::Action;
use crate::tui::paint::{
    Canvas, Hint, Picture, SPRITE_COLUMNS, SPRITE_ROWS, centred, padded, plain, row, split_footer,
    styled, wrap,
};
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    presenter: &Presenter,
    content: &Content,
    ui: &Ui,
) {
    let theme = canvas.theme;
    let view = &presenter.view;
    let scale = (area.height / 16).clamp(1, 3);
    let [above_footer, _] = split_footer(area);
    let body = centred(
        above_footer,
        area.width.min(130) - 2,
        17 + SPRITE_ROWS * scale,
    );
    let [seats, title, middle, note] = Layout::vertical([
        Constraint::Length(2),
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(1),
    ])
    .areas(body);
    let [left, _, mut details] = Layout::horizontal([
        Constraint::Length(SPRITE_COLUMNS * scale + 5),
        Constraint::Length(2),
        Constraint::Fill(1),
    ])
    .areas(middle);
    // The details begin beside the title.
    details.y -= 1;
    details.height += 1;

    roster::draw(canvas, row(seats, 0), view, &presenter.table);
    if let Some(seat) = view.you.or(presenter.table.first_active()) {
        let text = format!("{}, choose:", seat_name(seat));
        canvas.left(title, styled(text, theme.accent));
    }
    let portrait = draw_list(canvas, left, presenter, SPRITE_ROWS * scale);
    if let Some(champion) = view.champions.get(presenter.row) {
        canvas.picture(portrait, &Picture::of(content, champion.id.id()), scale);
        let lines = describe(champion, view.simultaneous, details.width, theme);
        canvas.lines(details, &lines, Alignment::Left);
    }
    if !canvas.message(note, ui, Alignment::Center) {
        canvas.centre(note, styled(versus::CIRCLE, theme.quiet));
    }
    let hints = [
        Hint::Digits(view.champions.len(), "choose"),
        Hint::Pair(Action::Up, Action::Down, "look"),
        Hint::Key(Action::Back, "menu"),
        Hint::Key(Action::Help, "help"),
    ];
    canvas.footer(ui, &hints);
}

/// Lists the champions, and gives the area below them that it has kept for a portrait.
fn draw_list(
    canvas: &mut Canvas<'_>,
    area: Rect,
    presenter: &Presenter,
    portrait_rows: u16,
) -> Rect {
    let mut names = Vec::new();
    for (index, champion) in presenter.view.champions.iter().enumerate() {
        names.push(format!("{} {}", canvas.digits.label(index), champion.name).into());
    }
    let max_rows = area.height.saturating_sub(portrait_rows + 1);
    let list = Rect {
        height: max_rows.min(names.len() as u16),
        ..area
    };
    canvas.menu(list, names, presenter.row, 0);
    Rect::new(area.x, list.bottom() + 1, area.width, portrait_rows)
}

fn describe(
    champion: &ChampionView,
    simultaneous: bool,
    columns: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let name = styled(&champion.name, theme.accent);
    let stats = format!(
        "  {} health, {} energy a turn",
        champion.hp, champion.energy
    );
    let mut lines = vec![Line::from(vec![name, plain(stats)])];
    lines.extend(wrap(&styled(&champion.text, theme.quiet).into(), columns));
    for known in &champion.moves {
        let name = styled(padded(&known.name, 15), theme.strong);
        let facts = styled(
            versus::facts(known, simultaneous),
            theme.stance(known.stance),
        );
        lines.push(Line::from(vec![name, facts]));

        let effect = versus::does(known, &known.text, known.edge.as_deref());
        for mut line in wrap(&effect.into(), columns - 2) {
            line.spans.insert(0, plain("  "));
            lines.push(line);
        }
    }
    lines
}
