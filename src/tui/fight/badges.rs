//! A fighter's block and statuses, as badges packed into a few rows.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::data::Named;
use crate::modes::view::{FightView, StatusView};
use crate::tui::paint::{Look, line_width, plain, styled, width};
use crate::tui::theme::Theme;

/// Where some badges must be left out, fewer than this many are kept.
const KEPT_LIMIT: usize = 40;
/// No status may have it.
const BLOCK_MARK: char = '▣';

/// The mark that stands for each status on a screen. No two have the same.
pub(in crate::tui) struct Legend {
    block: char,
    marks: Vec<(Named, char)>,
}

impl Legend {
    /// A status has its own mark if the terminal can show that, and otherwise a letter.
    pub fn of<'a>(statuses: impl Iterator<Item = &'a StatusView>, look: Look) -> Self {
        let mut legend = Self {
            block: if look.can_show(BLOCK_MARK) {
                BLOCK_MARK
            } else {
                '#'
            },
            marks: Vec::new(),
        };
        // Sorted, so that a letter doesn't depend on who bears what.
        let mut statuses: Vec<&StatusView> = statuses.collect();
        statuses.sort_by_key(|status| status.status.id());
        statuses.dedup_by_key(|status| status.status.id());
        for status in statuses {
            let own = status.mark.filter(|mark| look.can_show(*mark));
            let letters = status.name.chars().filter(char::is_ascii_alphabetic);
            let mut choices = own
                .into_iter()
                .chain(letters)
                .chain('A'..='Z')
                .chain('a'..='z');
            let mark = choices.find(|mark| legend.is_free(*mark)).unwrap_or('*');
            legend.marks.push((status.status.clone(), mark));
        }
        legend
    }

    pub fn of_fight(fight: &FightView, look: Look) -> Self {
        Self::of(fight.fighters().flat_map(|fighter| &fighter.statuses), look)
    }

    /// `Poison (☠)`, for where it is explained.
    pub fn term(&self, status: &StatusView) -> String {
        format!("{} ({})", status.name, self.mark_of(status))
    }

    fn is_free(&self, mark: char) -> bool {
        mark != self.block && self.marks.iter().all(|(_, taken)| *taken != mark)
    }

    pub fn mark_of(&self, status: &StatusView) -> char {
        let entry = self.marks.iter().find(|(named, _)| *named == status.status);
        entry.map_or('*', |(_, mark)| *mark)
    }
}

struct Badge<'a> {
    mark: char,
    name: &'a str,
    amount: String,
    style: Style,
}

impl Badge<'_> {
    /// `▣ Block 5`, by which a mark is learnt. A letter would only be in the way.
    fn in_full(&self) -> Span<'static> {
        if self.mark.is_ascii() {
            return self.named();
        }
        styled(
            format!("{} {} {}", self.mark, self.name, self.amount),
            self.style,
        )
    }

    /// `Block 5`.
    fn named(&self) -> Span<'static> {
        styled(format!("{} {}", self.name, self.amount), self.style)
    }

    /// `▣5`.
    fn marked(&self) -> Span<'static> {
        styled(format!("{}{}", self.mark, self.amount), self.style)
    }
}

pub(in crate::tui) struct Badges<'a>(Vec<Badge<'a>>);

impl<'a> Badges<'a> {
    pub fn of(block: u32, statuses: &'a [StatusView], legend: &Legend, theme: &Theme) -> Self {
        let mut badges = Vec::new();
        if block > 0 {
            badges.push(Badge {
                mark: legend.block,
                name: "Block",
                amount: block.to_string(),
                style: theme.block.patch(theme.strong),
            });
        }
        for status in statuses {
            let amount = match status.counter {
                Some((count, every)) => format!("{}({count}/{every})", status.signed_stacks),
                None => status.signed_stacks.to_string(),
            };
            badges.push(Badge {
                mark: legend.mark_of(status),
                name: &status.name,
                amount,
                style: theme.polarity(status.polarity),
            });
        }
        Self(badges)
    }

    /// For all of them to be shown, if only as marks.
    pub fn rows_needed(&self, columns: u16) -> u16 {
        let area = Rect::new(0, 0, columns, u16::MAX);
        let lines = pack(self.0.iter().map(Badge::marked), " ", area);
        lines.map_or(0, |lines| lines.len() as u16)
    }

    /// As many by name as fit, and the rest as marks; past that, a count of those left out.
    pub fn lines(&self, area: Rect) -> Vec<Line<'static>> {
        let mut counts = (0..=self.0.len().min(KEPT_LIMIT)).rev();
        pack(self.0.iter().map(Badge::in_full), "  ", area)
            .or_else(|| pack(self.0.iter().map(Badge::named), "  ", area))
            .or_else(|| {
                counts
                    .clone()
                    .find_map(|count| self.with_names(count, area))
            })
            .or_else(|| counts.find_map(|count| self.with_marks(count, area)))
            .unwrap_or_default()
    }

    fn with_names(&self, count: usize, area: Rect) -> Option<Vec<Line<'static>>> {
        let (named, marked) = self.0.split_at(count);
        let spans = named.iter().map(Badge::named);
        pack(spans.chain(marked.iter().map(Badge::marked)), " ", area)
    }

    fn with_marks(&self, count: usize, area: Rect) -> Option<Vec<Line<'static>>> {
        let (kept, left_out) = self.0.split_at(count);
        let rest = plain(format!("+{}", left_out.len()));
        pack(kept.iter().map(Badge::marked).chain([rest]), " ", area)
    }
}

/// Fills each line before starting the next. `None` if they don't fit the area.
fn pack(
    spans: impl Iterator<Item = Span<'static>>,
    gap: &str,
    area: Rect,
) -> Option<Vec<Line<'static>>> {
    let mut lines: Vec<Line<'static>> = Vec::new();
    for span in spans {
        let room_before = area.width.checked_sub(width(&span.content))?;
        if let Some(line) = lines.last_mut()
            && line_width(line).saturating_add(width(gap)) <= room_before
        {
            line.extend([plain(gap), span]);
        } else {
            lines.push(span.into());
        }
    }
    let fits = lines.len() <= area.height.into();
    fits.then_some(lines)
}
