//! The top of a duel's screen: names, health, stamina and the rounds that are won.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::cast::Cast;
use crate::melee::ROUNDS_TO_WIN;
use crate::modes::DuelView;
use crate::modes::view::DuellistView;
use crate::tui::paint::{Canvas, padded, plain, row, styled};

const LABEL_COLUMNS: u16 = 8;
const NUMBER_COLUMNS: u16 = 4;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, view: &DuelView, cast: &Cast<'_>) {
    let theme = canvas.theme;
    let [left, mut middle, right] = Layout::horizontal([
        Constraint::Fill(1),
        Constraint::Length(12),
        Constraint::Fill(1),
    ])
    .areas(area);
    let your_style = theme.good.patch(theme.strong);
    let foe_style = theme.harm.patch(theme.strong);
    let your_name = match view.ladder {
        _ if view.two_players => cast.hero_name.into(),
        Some(ladder) => format!("{} (you)  Lives: {}", cast.hero_name, ladder.lives),
        None => format!("{} (you)", cast.hero_name),
    };
    canvas.left(left, styled(your_name, your_style));
    canvas.left(right, styled(cast.foe_name, foe_style));
    draw_bars(canvas, left, &view.you, theme.bars.friend);
    draw_bars(canvas, right, &view.foe, theme.bars.foe);

    // The marks end in a space, which would set them off centre.
    middle.x += 1;
    let your_wins = styled(win_marks(&view.you), your_style);
    let foe_wins = styled(win_marks(&view.foe), foe_style);
    canvas.centre(middle, vec![your_wins, plain(" "), foe_wins]);
}

fn draw_bars(canvas: &mut Canvas<'_>, area: Rect, duellist: &DuellistView, health: Style) {
    let theme = canvas.theme;
    let columns = area.width.saturating_sub(LABEL_COLUMNS + NUMBER_COLUMNS);

    let bar = theme.bar(columns, duellist.health, duellist.max_health, None, health);
    canvas.left(
        row(area, 1),
        gauge("Health", theme.quiet, bar, duellist.health),
    );

    let mut bar = theme.bar(
        columns,
        duellist.stamina,
        duellist.max_stamina,
        None,
        theme.energy,
    );
    // Thinner than health: what it has, and then what it lacks.
    for (part, symbol) in bar.iter_mut().zip(["▬", "▬", "─"]) {
        part.content = symbol.repeat(part.content.chars().count()).into();
    }
    canvas.left(
        row(area, 2),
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
