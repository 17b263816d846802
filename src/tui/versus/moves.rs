//! The panels of moves under the champions, one's own and the foe's, and the line that explains the
//! selected move.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::combat::Estimate;
use crate::modes::versus::seat_name;
use crate::modes::versus::view::{ChampionMoveView, ExchangeView, SeatView};
use crate::modes::{VersusReason, VersusView};
use crate::text::versus;
use crate::tui::paint::{Canvas, line_width, padded, plain, row, styled, width};
use crate::tui::theme::Theme;
use crate::turns::Seat;

/// The width of what [`heading`] gives.
const HEADING_COLUMNS: u16 = 24;
/// What a menu puts before each row.
const POINTER_COLUMNS: u16 = 2;

/// The move that a seat has selected, and whom it is aimed at.
pub(super) struct Selection<'a> {
    pub view: &'a VersusView,
    pub seat: Seat,
    pub target: Seat,
    /// The index of the move. The row after the last move is for playing none.
    pub row: usize,
}

impl Selection<'_> {
    fn you(&self) -> &SeatView {
        self.view.seat(self.seat)
    }

    fn foe(&self) -> &SeatView {
        self.view.seat(self.target)
    }

    pub fn draw_own_moves(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let digits = canvas.digits;
        let title = format!("{}: your moves", self.you().title());
        let inside = canvas.panel(area, &title, theme.accent);

        let mut rows = Vec::new();
        for (index, own_move) in self.you().moves().iter().enumerate() {
            let preview = self.view.preview(Some(index), self.target);
            let has_edge = !self.view.simultaneous
                && preview.is_some_and(|preview| preview.outcomes[0].edge.is_some());
            let edge = styled(if has_edge { "EDGE!" } else { "" }, theme.energy);
            let note = why_not(own_move, theme).unwrap_or(edge);
            let effect = preview.map_or(&own_move.text, |preview| &preview.text);

            let mut line = Line::from(plain(format!("{} ", digits.label(index))));
            line.extend(heading(own_move, theme));
            line.push_span(styled(format!("{:<10}", note.content), note.style));
            add_if_whole(
                &mut line,
                effect,
                inside.width.saturating_sub(POINTER_COLUMNS),
                theme,
            );
            rows.push(line);
        }
        let pass = if self.view.simultaneous {
            "Wait"
        } else {
            "End the turn"
        };
        rows.push(format!("{} {pass}", digits.label(rows.len())).into());
        canvas.menu(inside, rows, self.row, 0);
    }

    /// The target's moves. While planning, each has what would come of it against the selected one.
    pub fn draw_foe_moves(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let title = if self.view.simultaneous {
            format!("If {} plays", seat_name(self.target))
        } else {
            format!("{} may play", self.foe().title())
        };
        let inside = canvas
            .panel(area, &title, theme.frame)
            .inner(Margin::new(1, 0));

        let mut rows = Vec::new();
        for (index, foe_move) in self.foe().moves().iter().enumerate() {
            let note = why_not(foe_move, theme)
                .or_else(|| self.outcome_against(Some(index), theme))
                .unwrap_or_default();
            let mut line = Line::from_iter(heading(foe_move, theme));
            line.push_span(styled(padded(&note.content, 12), note.style));
            add_if_whole(&mut line, &foe_move.text, inside.width, theme);
            rows.push(line);
        }
        if self.view.simultaneous {
            let mut line = Line::from(plain(padded("Wait", HEADING_COLUMNS)));
            line.extend(self.outcome_against(None, theme));
            rows.push(line);
            self.label_outcomes(canvas, area, inside);
        }
        canvas.lines(inside, &rows, Alignment::Left);
    }

    /// Writes the outcomes' column headings into the top border, and a caveat into the bottom one.
    fn label_outcomes(&self, canvas: &mut Canvas<'_>, panel: Rect, inside: Rect) {
        let theme = canvas.theme;
        let indent = HEADING_COLUMNS + 1;
        let top = Rect::new(
            inside.x + indent,
            panel.y,
            inside.width.saturating_sub(indent),
            1,
        );
        let headings = format!(" you {:>5} ", seat_name(self.target));
        canvas.left(top, styled(headings, theme.strong));

        let standing = self.view.seats.iter().filter(|seat| seat.hp > 0).count();
        if standing > 2 {
            let caveat = styled("if nobody else joins in", theme.quiet);
            canvas.label(row(panel, panel.height - 1), caveat, Alignment::Right);
        }
    }

    /// What the selected move comes to if the foe plans `reply`, which is `None` for waiting.
    fn exchange(&self, reply: Option<usize>) -> Option<&ExchangeView> {
        if !self.view.simultaneous {
            return None;
        }
        let own_move = (self.row < self.you().moves().len()).then_some(self.row);
        let preview = self.view.preview(own_move, self.target)?;
        preview
            .outcomes
            .iter()
            .find(|outcome| outcome.reply == reply)
    }

    /// `▲  -2    -9 `: who has the edge, and how the health of each changes.
    fn outcome_against(&self, reply: Option<usize>, theme: &Theme) -> Option<Span<'static>> {
        let exchange = self.exchange(reply)?;
        let (mark, style) = match exchange.edge {
            Some(winner) if winner == self.seat => ("▲", theme.good.patch(theme.strong)),
            Some(_) => ("▼", theme.harm.patch(theme.strong)),
            None => (" ", theme.plain),
        };
        let yours = health_change(self.you().hp, exchange.your_hp);
        let theirs = health_change(self.foe().hp, exchange.their_hp);
        Some(styled(format!("{mark}{yours:>4} {theirs:>5} "), style))
    }

    /// What the selected move does, or why it can't be played.
    pub fn explanation(&self, theme: &Theme) -> Line<'static> {
        let Some(selected) = self.you().moves().get(self.row) else {
            return self.explain_passing(theme);
        };
        let facts = versus::facts(selected, self.view.simultaneous);
        let name = format!("{} ({facts})", selected.name);
        let Some(preview) = self.view.preview(Some(self.row), self.target) else {
            let effect = versus::does(selected, &selected.text, selected.edge.as_deref());
            let mut line = theme.entry(&name, &effect);
            if let Some(why_not) = versus::refusal(self.you(), selected) {
                line.spans
                    .insert(0, styled(format!("{why_not} "), theme.harm));
            }
            return line;
        };
        let effect = versus::does(selected, &preview.text, preview.edge.as_deref());
        let mut line = theme.entry(&name, &effect);
        if let Some(outcome) = preview.outcomes.first()
            && !self.view.simultaneous
        {
            line.extend(health_forecast(self.you(), outcome.your_hp, theme));
            line.extend(health_forecast(self.foe(), outcome.their_hp, theme));
        }
        line
    }

    fn explain_passing(&self, theme: &Theme) -> Line<'static> {
        if let Some(waiting) = self.view.preview(None, self.target) {
            return theme.entry("Wait", &waiting.text);
        }
        let text = match self.you().stance {
            Some(stance) => {
                // In a circle of three, the prey of one's prey is one's predator.
                let predator = stance.prey().prey();
                format!("Your stance is {stance}, so a {predator} gets its edge over you.")
            }
            None => "You have no stance, so no move has an edge over you.".into(),
        };
        theme.entry("End the turn", &text)
    }
}

/// `Clapper  strike  1●`, dimmed if the move can't be played.
fn heading(listed: &ChampionMoveView, theme: &Theme) -> [Span<'static>; 3] {
    let dimmed_or = |style| {
        if listed.refusal.is_some() {
            theme.quiet
        } else {
            style
        }
    };
    let stance_style = theme.stance(listed.stance);
    [
        styled(padded(&listed.name, 14), dimmed_or(theme.strong)),
        styled(format!("{:<7}", listed.stance), dimmed_or(stance_style)),
        styled(format!("{}● ", listed.cost), dimmed_or(theme.energy)),
    ]
}

fn why_not(listed: &ChampionMoveView, theme: &Theme) -> Option<Span<'static>> {
    let text = match listed.refusal? {
        VersusReason::CoolingDown if listed.wait > listed.cooldown => "played".into(),
        VersusReason::CoolingDown => format!("rests {}", listed.wait),
        VersusReason::NotEnoughEnergy => "too dear".into(),
        _ => "next match".into(),
    };
    Some(styled(text, theme.quiet))
}

/// What a move does is left to the explanation, rather than cut.
fn add_if_whole(line: &mut Line<'static>, effect: &str, columns: u16, theme: &Theme) {
    if line_width(line).saturating_add(width(effect)) < columns {
        line.push_span(styled(format!(" {effect}"), theme.quiet));
    }
}

/// A change of health, such as `-5`; `KO` for a fall.
fn health_change(before: u32, after: Estimate) -> String {
    if after.is_zero() {
        return "KO".into();
    }
    let Some((least, most)) = after.bounds() else {
        return "?".into();
    };
    if least != most {
        return format!("→{after}");
    }
    match least - i64::from(before) {
        0 => "0".into(),
        change => format!("{change:+}"),
    }
}

/// ` P2:30→24`, unless the seat's health stays as it is.
fn health_forecast(seat: &SeatView, after: Estimate, theme: &Theme) -> Option<Span<'static>> {
    if after == seat.hp.into() {
        return None;
    }
    let text = format!(" {}:{}→{after}", seat_name(seat.seat), seat.hp);
    Some(styled(text, theme.strong))
}
