//! The top of a duel's screen: health, stamina and the rounds that are won.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::melee::{Duellist, ROUNDS_TO_WIN};
use crate::modes::DuelView;
use crate::modes::view::DuellistView;
use crate::tui::paint::{Canvas, padded, plain, row, styled};
use crate::tui::theme::Theme;

const LABEL_COLUMNS: u16 = 8;
const NUMBER_COLUMNS: u16 = 4;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, view: &DuelView) {
    let theme = canvas.theme;
    let [left, mut middle, right] = Layout::horizontal([
        Constraint::Fill(1),
        Constraint::Length(12),
        Constraint::Fill(1),
    ])
    .areas(area);
    let your_style = name_style(Duellist::First, theme);
    let foe_style = name_style(Duellist::Second, theme);
    draw_bars(canvas, left, &view.you, "You", your_style);
    draw_bars(canvas, right, &view.foe, "Foe", foe_style);

    // The marks end in a space, which would set them off centre.
    middle.x += 1;
    let your_wins = styled(win_marks(&view.you), your_style);
    let foe_wins = styled(win_marks(&view.foe), foe_style);
    canvas.centre(middle, vec![your_wins, plain(" "), foe_wins]);
}

fn name_style(who: Duellist, theme: &Theme) -> Style {
    theme.strong.fg(theme.duel.of(who).near)
}

fn draw_bars(
    canvas: &mut Canvas<'_>,
    area: Rect,
    duellist: &DuellistView,
    name: &str,
    name_style: Style,
) {
    let theme = canvas.theme;
    let columns = area.width.saturating_sub(LABEL_COLUMNS + NUMBER_COLUMNS);

    let bar = theme.bar(
        columns,
        duellist.health,
        duellist.max_health,
        None,
        theme.good,
    );
    canvas.left(row(area, 0), gauge(name, name_style, bar, duellist.health));

    let mut bar = theme.bar(
        columns,
        duellist.stamina,
        duellist.max_stamina,
        None,
        theme.energy,
    );
    for part in &mut bar {
        let thinner = part.content.replace('█', "▬").replace('░', "─");
        part.content = thinner.into();
    }
    canvas.left(
        row(area, 1),
        gauge("Stamina", theme.quiet, bar, duellist.stamina),
    );
}

fn gauge(
    label: &str,
    label_style: Style,
    bar: Vec<Span<'static>>,
    value: u32,
) -> Vec<Span<'static>> {
    let mut spans = vec![styled(padded(label, LABEL_COLUMNS), label_style)];
    spans.extend(bar);
    spans.push(plain(format!("{value:>0$}", usize::from(NUMBER_COLUMNS))));
    spans
}

/// `● ○ `.
fn win_marks(duellist: &DuellistView) -> String {
    let to_win = ROUNDS_TO_WIN.saturating_sub(duellist.wins);
    "● ".repeat(duellist.wins as usize) + &"○ ".repeat(to_win as usize)
}
