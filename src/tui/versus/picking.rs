//! Choosing champions.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::Line;

use super::presenter::Presenter;
use super::roster;
use crate::content::Content;
use crate::modes::versus::call;
use crate::modes::versus::view::MoveView;
use crate::text::versus;
use crate::tui::keys::Action;
use crate::tui::paint::{
    Canvas, Hint, Picture, centred, padded, plain, row, split_footer, styled, wrap,
};
use crate::tui::ui::Ui;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    shown: &Presenter,
    content: &Content,
    ui: &Ui,
) {
    let theme = canvas.theme;
    let digits = canvas.digits;
    let view = &shown.view;
    let scale = (area.height / 16).clamp(1, 3);
    let [above_footer, _] = split_footer(area);
    let body = centred(above_footer, area.width.min(130) - 2, 17 + 5 * scale);
    let rows = [
        Constraint::Length(2),
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(1),
    ];
    let [seats, title, middle, note] = Layout::vertical(rows).areas(body);
    roster::strip(canvas, row(seats, 0), view, &shown.table);
    if let Some(seat) = view.you.or(shown.table.active.iter().next()) {
        canvas.left(
            title,
            styled(format!("{}, choose:", call(seat)), theme.accent),
        );
    }
    let [left, _, about] = Layout::horizontal([
        Constraint::Length(12 * scale + 5),
        Constraint::Length(2),
        Constraint::Fill(1),
    ])
    .areas(middle);
    let names = view
        .champions
        .iter()
        .enumerate()
        .map(|(place, known)| format!("{} {}", digits.label(place), known.name).into());
    let listed = (view.champions.len() as u16).min(left.height.saturating_sub(5 * scale + 1));
    canvas.menu(
        Rect {
            height: listed,
            ..left
        },
        names.collect(),
        shown.row,
        0,
    );

    if let Some(champion) = view.champions.get(shown.row) {
        let stand = Rect {
            y: left.y + listed + 1,
            height: 5 * scale,
            ..left
        };
        canvas.picture(stand, &Picture::of(content, champion.id.id()), scale);
        let means = format!(
            "  {} health, {} energy a turn",
            champion.hp, champion.energy
        );
        let mut lines = vec![vec![styled(&champion.name, theme.accent), plain(means)].into()];
        lines.extend(wrap(
            &styled(&champion.text, theme.quiet).into(),
            about.width,
        ));
        let told = |known: &MoveView| {
            let facts = styled(
                versus::facts(known, view.simultaneous),
                theme.stance(known.stance),
            );
            let does = wrap(
                &versus::does(known, &known.text, known.edge.as_deref()).into(),
                about.width - 2,
            );
            let indented = does
                .into_iter()
                .map(|line| Line::from([vec![plain("  ")], line.spans].concat()));
            [vec![styled(padded(&known.name, 15), theme.strong), facts].into()]
                .into_iter()
                .chain(indented)
        };
        lines.extend(champion.moves.iter().flat_map(told));
        canvas.lines(
            Rect {
                y: about.y - 1,
                height: about.height + 1,
                ..about
            },
            &lines,
            Alignment::Left,
        );
    }
    if !canvas.message(note, ui, Alignment::Center) {
        canvas.centre(note, styled(versus::CIRCLE, theme.quiet));
    }
    use Action::{Back, Down, Help, Up};
    let choose = Hint::Digits(view.champions.len(), "choose");
    canvas.footer(
        ui,
        &[
            choose,
            Hint::Pair(Up, Down, "look"),
            Hint::Key(Back, "menu"),
            Hint::Key(Help, "help"),
        ],
    );
}
