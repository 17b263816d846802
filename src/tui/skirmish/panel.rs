//! The panel beside the board: the goal, the party, and the enemies in the order that they strike.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::token::{self, Health};
use crate::combat::{Estimate, FighterId, Side};
use crate::kits::tactics::BonusState;
use crate::modes::view::skirmish::{SkirmishView, UnitView};
use crate::text::skirmish;
use crate::tui::paint::{Canvas, line_width, plain, styled, width, wrap};
use crate::tui::scene::{Figure, LEAST_SCENE_ROWS, Setting};
use crate::tui::theme::Theme;

const MOST_PORTRAIT_ROWS: u16 = 16;
/// The goal, the bonus, the heading, and blank rows round them.
const OTHER_ROWS: u16 = 7;

/// How much is said. Every blow is listed at each.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Detail {
    Blows,
    Goal,
    /// The bonus, who comes in, and the effects that wait.
    Prospects,
    /// What is defended, which has a row among the units at any detail.
    Defence,
    Heading,
    /// What an enemy does that harms nobody.
    Notes,
    /// Every status, and the names of the moves.
    Names,
    /// Blank rows between the parts.
    Airy,
    /// What the marks on the board mean.
    Key,
}

pub(super) struct Panel<'a> {
    pub view: &'a SkirmishView,
    /// As the previewed order would leave it.
    pub outlook: Option<&'a SkirmishView>,
    /// The enemies' turn is being shown, so a threat that is gone has been played.
    pub is_playing_out: bool,
    /// Shown above the text, if there is room.
    pub portrait: Option<&'a UnitView>,
    pub selected: Option<FighterId>,
    pub setting: Setting<'a>,
}

impl Panel<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let text = self.draw_portrait(canvas, area);
        let details = [
            Detail::Key,
            Detail::Airy,
            Detail::Names,
            Detail::Notes,
            Detail::Heading,
            Detail::Defence,
            Detail::Prospects,
            Detail::Goal,
        ];
        let mut forms = details.iter().map(|it| self.lines(*it, text.width, theme));
        let lines = forms
            .find(|lines| lines.len() <= text.height.into())
            .unwrap_or_else(|| self.lines(Detail::Blows, text.width, theme));
        canvas.lines(text, &lines, Alignment::Left);
    }

    /// Gives the area that is left. Its size depends on nothing that changes, so nothing jumps.
    fn draw_portrait(&self, canvas: &mut Canvas<'_>, area: Rect) -> Rect {
        let rows_of = |side| if side == Side::Enemy { 2 } else { 1 };
        let list_rows: u16 = self.view.places().map(|(id, _)| rows_of(id.side())).sum();
        let to_come = self.view.arrivals.len() + self.view.unannounced();
        let list_rows = list_rows + rows_of(Side::Enemy) * to_come as u16;
        let rows = area.height.saturating_sub(list_rows + OTHER_ROWS);
        if rows < LEAST_SCENE_ROWS {
            return area;
        }
        let scene_rows = Constraint::Length(rows.min(MOST_PORTRAIT_ROWS));
        let [scene, rest] = Layout::vertical([scene_rows, Constraint::Fill(1)]).areas(area);
        let figure = |unit| Figure::new(token::picture_of(unit, self.setting.content), 1.0);
        let figure = self.portrait.map(figure);
        self.setting.draw(canvas, scene, figure.as_slice());
        rest
    }

    fn lines(&self, detail: Detail, columns: u16, theme: &Theme) -> Vec<Line<'static>> {
        let mut lines = self.aims(detail, columns, theme);
        let gap = (detail >= Detail::Airy).then(Line::default);
        lines.extend(gap.clone());
        for unit in self.view.side(Side::Player) {
            lines.extend(self.unit_lines(unit, detail, columns, theme));
        }
        lines.extend(gap);
        if detail >= Detail::Heading {
            let heading = match self.outlook {
                Some(_) => styled("They would then strike", theme.energy),
                None => styled("They strike in order", theme.strong),
            };
            lines.push(heading.into());
        }
        for enemy in self.view.side(Side::Enemy) {
            lines.extend(self.unit_lines(enemy, detail, columns, theme));
            lines.extend(pack(self.threat(enemy, detail, theme), columns));
        }
        lines.extend(self.prospects(detail, columns, theme));
        if detail >= Detail::Key {
            let key = ["!2 struck by 2  ", "○ in reach  ", "▲ cover"];
            lines.push(Line::default());
            lines.extend(pack(key.map(|it| styled(it, theme.quiet)).into(), columns));
        }
        lines
    }

    fn aims(&self, detail: Detail, columns: u16, theme: &Theme) -> Vec<Line<'static>> {
        let view = self.outlook.unwrap_or(self.view);
        let mut goal = skirmish::goal(view);
        if detail >= Detail::Defence {
            let defence = skirmish::defence(view).unwrap_or_default();
            goal = format!("{goal} {defence}");
        }
        if detail >= Detail::Names {
            goal = format!("Goal: {goal}");
        }
        let mut lines = Vec::new();
        if detail >= Detail::Goal {
            lines.extend(wrap(&styled(goal.trim_end(), theme.accent).into(), columns));
        }
        if detail >= Detail::Prospects
            && let Some((bonus, text)) = view.bonus.as_ref().zip(skirmish::bonus(view))
        {
            let style = match bonus.state {
                BonusState::Open => theme.plain,
                BonusState::Met => theme.good,
                BonusState::Missed => theme.quiet,
            };
            lines.extend(wrap(&styled(text, style).into(), columns));
        }
        lines
    }

    /// A line for each reinforcement that has been announced, and for each effect that waits.
    fn prospects(&self, detail: Detail, columns: u16, theme: &Theme) -> Vec<Line<'static>> {
        let view = self.outlook.unwrap_or(self.view);
        let mut lines = Vec::new();
        for arrival in &view.arrivals {
            let is_kept_out = !arrival.harm.is_empty();
            let verb = if is_kept_out { "kept from" } else { "comes at" };
            let mut spans = blows(view, &arrival.harm, theme);
            if detail >= Detail::Prospects {
                let text = format!("↑ {} {verb} {}", arrival.name, arrival.at);
                spans.insert(0, styled(text, theme.special));
            }
            lines.extend(pack(spans, columns));
        }
        if detail < Detail::Prospects {
            return lines;
        }
        if detail >= Detail::Names && view.unannounced() > 0 {
            let text = format!("↑ {} more to come", view.unannounced());
            lines.push(styled(text, theme.quiet).into());
        }
        for (heading, _) in skirmish::waiting(view) {
            lines.push(styled(heading, theme.energy).into());
        }
        lines
    }

    /// `S Slinger 12→6 +3 pinned Weak 1`. In a preview, the `6` is after the order and the turn.
    fn unit_lines(
        &self,
        unit: &UnitView,
        detail: Detail,
        columns: u16,
        theme: &Theme,
    ) -> Vec<Line<'static>> {
        let side = unit.id.side();
        let mut health = Health::of(unit);
        if self.is_playing_out {
            health = Health::steady(unit.hp);
        } else if let Some(outlook) = self.outlook {
            health.after = outlook.unit(unit.id).map_or(0_u32.into(), |it| it.hp_after);
        }
        let glyph = token::glyph(unit.id, unit.number, self.view);
        let health = health.label(side, theme);
        let name_style = match self.selected == Some(unit.id) {
            true => theme.selected_row(),
            false => token::name_style(side, theme),
        };
        let mut spans = vec![
            styled(glyph, token::glyph_style(side, theme)),
            plain(" "),
            styled(&unit.name, name_style),
            styled(format!(" {}", health.content), health.style),
        ];
        if unit.block > 0 {
            spans.push(styled(format!(" +{}", unit.block), theme.block));
        }
        if unit.pinned {
            spans.push(styled(" pinned", theme.debuff));
        }
        for status in &unit.statuses {
            let text = format!(" {} {}", status.name, status.signed_stacks);
            spans.push(styled(text, theme.polarity(status.polarity)));
        }
        let mut lines = pack(spans, columns);
        if detail < Detail::Names && lines.len() > 1 {
            lines.truncate(1);
            lines[0].push_span(plain("…"));
        }
        lines
    }

    /// A span for each unit that an enemy will harm.
    fn threat(&self, enemy: &UnitView, detail: Detail, theme: &Theme) -> Vec<Span<'static>> {
        let view = self.outlook.unwrap_or(self.view);
        let note = |text: &str| {
            let note = styled(format!("  {text}"), theme.quiet);
            Vec::from_iter((detail >= Detail::Notes).then_some(note))
        };
        let Some(enemy) = view.unit(enemy.id) else {
            return note("falls");
        };
        let threat = match &enemy.threat {
            Some(threat) if threat.is_coming => threat,
            Some(_) => return note("won't act"),
            None if self.is_playing_out => return note(""),
            None => return note("no threat"),
        };
        let mut spans = Vec::new();
        if detail >= Detail::Names {
            spans.push(plain(format!("  {}", enemy.moves[threat.r#move].name)));
        }
        spans.extend(blows(view, &threat.harm, theme));
        if threat.harm.is_empty() {
            spans.extend(note("harms nobody"));
        }
        spans
    }
}

/// A span for each unit that is harmed.
fn blows(view: &SkirmishView, harm: &[(FighterId, Estimate)], theme: &Theme) -> Vec<Span<'static>> {
    let blow = |(victim, text): (FighterId, String)| {
        let style = match victim.side() {
            Side::Player => theme.harm,
            Side::Enemy => theme.good,
        };
        styled(format!("  {text}"), style)
    };
    skirmish::harm(view, harm).into_iter().map(blow).collect()
}

/// Wraps only between spans, so that a name and its number stay on one line.
fn pack(spans: Vec<Span<'static>>, columns: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'static>> = Vec::new();
    for span in spans {
        if let Some(line) = lines.last_mut()
            && line_width(line).saturating_add(width(&span.content)) <= columns
        {
            line.push_span(span);
        } else {
            lines.push(span.into());
        }
    }
    lines
}
