//! All that a campaign's end screen says, in full and with room to scroll.

use ratatui::text::Line;

use super::{Ending, RunEnding};
use crate::data::text::capitalised;
use crate::text::run;
use crate::tui::overlays::{Page, Reader};
use crate::tui::paint::{plain, styled};
use crate::tui::theme::Theme;

impl RunEnding<'_> {
    pub fn details(&self, theme: &Theme) -> Reader {
        let mut pages = Vec::new();
        if let Some(last_turn) = self.last_turn() {
            let entries = last_turn.entries();
            let lines = entries.map(|(term, text)| [theme.entry(&term, &text), Line::default()]);
            pages.push(Page::new("Last turn", lines.concat()));
        }
        pages.push(Page::new("The run", self.summary(theme)));
        pages.push(Page::new("Floors", self.floors(theme)));
        Reader::new("Details", pages)
    }

    fn summary(&self, theme: &Theme) -> Vec<Line<'static>> {
        let Ending { totals, deck, .. } = &self.common;
        let mut lines = vec![self.common.verdict(theme)];
        lines.extend(self.run.ending.iter().map(|text| plain(text).into()));
        lines.extend(self.news(theme));
        lines.push(Line::default());
        lines.extend(run::score(self.run).into_iter().map(Line::from));
        lines.push(Line::default());
        lines.extend(totals.iter().map(|(name, value)| theme.entry(name, value)));
        lines.extend(
            deck.iter()
                .map(|(name, cards)| theme.entry(&capitalised(name), cards)),
        );
        lines
    }

    fn floors(&self, theme: &Theme) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for act in self
            .run
            .health_by_floor
            .iter()
            .filter(|act| !act.rooms.is_empty())
        {
            lines.push(styled(format!("Act {}", act.act), theme.accent).into());
            for room in &act.rooms {
                lines.push(Line::from(vec![
                    styled(format!("{:>2}  ", room.floor), theme.quiet),
                    styled(format!("{:>3}/{:<3}  ", room.hp, room.max_hp), theme.strong),
                    styled(format!("{:<9}", room.kind), theme.room(room.kind)),
                    plain(&room.name),
                ]));
            }
        }
        lines
    }
}
