//! Choosing champions.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::Line;

use super::presenter::Presenter;
use super::{roster, stage};
use crate::content::Content;
use crate::modes::versus::seat_name;
use crate::modes::versus::view::ChampionView;
use crate::text::versus;
use crate::tui::keys::Action;
use crate::tui::paint::{
    Canvas, Hint, Picture, centred, padded, plain, row, split_footer, styled, wrap,
};
use crate::tui::scene::Figure;
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

const TEXT_ROWS: u16 = 22;
/// On a screen so wide, less of the text wraps.
const WIDE: u16 = 110;
const WIDE_TEXT_ROWS: u16 = 18;
const LIST_COLUMNS: u16 = 22;
/// Below the list, on a screen with no room for a scene above.
const PORTRAIT_ROWS: u16 = 10;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    presenter: &Presenter,
    content: &Content,
    ui: &Ui,
) {
    let theme = canvas.theme;
    let view = &presenter.view;
    let [above_footer, _] = split_footer(area);
    let text_rows = if area.width >= WIDE {
        WIDE_TEXT_ROWS
    } else {
        TEXT_ROWS
    };
    let spare_rows = above_footer.height.saturating_sub(text_rows);
    let scene_rows = if spare_rows >= PORTRAIT_ROWS {
        spare_rows
    } else {
        0
    };
    let [scene, rest] =
        Layout::vertical([Constraint::Length(scene_rows), Constraint::Fill(1)]).areas(above_footer);
    let body = centred(rest, area.width.min(WIDE) - 2, text_rows);
    let [seats, title, middle, note] = Layout::vertical([
        Constraint::Length(2),
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(1),
    ])
    .areas(body);
    let [left, _, mut details] = Layout::horizontal([
        Constraint::Length(LIST_COLUMNS),
        Constraint::Length(2),
        Constraint::Fill(1),
    ])
    .areas(middle);
    // The details begin beside the title.
    details.y -= 1;
    details.height += 1;

    roster::draw(canvas, row(seats, 0), view, &presenter.table);
    let chooser = view.you.or(presenter.table.first_active());
    if let Some(seat) = chooser {
        let text = format!("{}, choose:", seat_name(seat));
        canvas.left(title, styled(text, theme.accent));
    }
    let portrait = draw_list(
        canvas,
        left,
        presenter,
        PORTRAIT_ROWS * u16::from(scene.is_empty()),
    );
    if let Some(champion) = view.champions.get(presenter.row) {
        let mut picture = Picture::of(content, champion.id.id());
        if scene.is_empty() {
            canvas.picture(portrait, &picture, picture.portrait_scale());
        } else {
            if chooser.is_some_and(|seat| view.seat(seat).team != 1) {
                picture = picture.mirrored();
            }
            let taken = view
                .seats
                .iter()
                .filter_map(|seat| stage::picture_of(seat, content));
            let figures: Vec<_> = taken
                .chain([picture])
                .map(|it| Figure::new(it, 1.0))
                .collect();
            stage::tiltyard(content).draw(canvas, scene, &figures);
        }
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
