//! Drawing the campaign's form: the hero beside the rows, and below them what the choices mean.

use ratatui::layout::{Alignment, Constraint, Layout, Size};
use ratatui::text::{Line, Span};

use super::{CampaignForm, Row};
use crate::content::HeroDef;
use crate::data::text::{capitalised, counted, stacked};
use crate::modes::fight::{offered_to, piece_tables};
use crate::text::run;
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, Picture, padded, plain, styled, wrap};
use crate::tui::screen::Screen;
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

/// It keeps one size, so that no row moves from under the mouse.
const FORM: Size = Size::new(74, 20);
const PORTRAIT: Size = Size::new(24, 10);
const GAP: u16 = 3;
const LABEL_COLUMNS: u16 = 12;

impl CampaignForm {
    pub(super) fn draw_form(&self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let theme = canvas.theme;
        let inside = canvas.overlay("Campaign", FORM.width, FORM.height);
        let notes = self.notes(theme);
        let notes: Vec<_> = notes.iter().flat_map(|it| wrap(it, inside.width)).collect();
        // Long notes take the blank row, and then rows from the portrait.
        let free_rows = inside.height.saturating_sub(notes.len() as u16);
        let top_rows = free_rows.clamp(PORTRAIT.height - 2, PORTRAIT.height);
        let [top, bottom] = Layout::vertical([Constraint::Length(top_rows), Constraint::Fill(1)])
            .spacing(u16::from(free_rows > top_rows))
            .areas(inside);
        let [left, right] =
            Layout::horizontal([Constraint::Length(PORTRAIT.width), Constraint::Fill(1)])
                .spacing(GAP)
                .areas(top);
        let [list, about] = Layout::vertical([
            Constraint::Length(self.rows.len() as u16),
            Constraint::Fill(1),
        ])
        .spacing(1)
        .areas(right);

        let rows = self.rows.iter().map(|row| self.line(*row, theme));
        canvas.menu(list, rows.collect(), self.selected, 0);
        if let Some(hero) = self.hero() {
            let picture = Picture::of(self.content(), hero.named.id());
            canvas.picture(left, &picture, picture.portrait_scale());
            canvas.paragraph(about, hero.text.as_str(), Alignment::Left);
        }
        canvas.lines(bottom, &notes, Alignment::Left);

        let mut hints = vec![Hint::Pair(Action::Up, Action::Down, "move")];
        if !self.takes_text() {
            hints.push(Hint::Pair(Action::Left, Action::Right, "change"));
        }
        hints.extend([
            Hint::Key(Action::Confirm, "begin"),
            Hint::Key(Action::Back, "back"),
        ]);
        canvas.footer(ui, &hints);
    }

    fn line(&self, row: Row, theme: &Theme) -> Line<'static> {
        let choice = |name: &str| styled(format!("‹ {name} ›"), theme.accent);
        let fixed = |name: &str| styled(format!("  {name}"), theme.quiet);
        let is_daily = self.daily.is_some();
        let (label, value) = match row {
            Row::Hero => (
                "Play as",
                choice(self.hero().map_or("", |it| it.named.name())),
            ),
            Row::Tier if is_daily || self.highest_tier() == 0 => ("Tier", fixed("0")),
            Row::Tier => ("Tier", choice(&self.tier.to_string())),
            Row::Seed if is_daily => ("Seed", fixed(&self.today.seed().to_string())),
            Row::Seed => ("Seed", self.seed_field(theme)),
            Row::Daily if is_daily => ("Daily game", choice(&self.today.0.to_string())),
            Row::Daily => ("Daily game", choice("no")),
        };
        let mut line = Line::from(vec![plain(padded(label, LABEL_COLUMNS)), value]);
        if row == Row::Hero && self.is_the_days_hero() {
            line.push_span(styled(" the day's hero", theme.quiet));
        }
        line
    }

    fn is_the_days_hero(&self) -> bool {
        let daily = self.daily.as_ref();
        daily.is_some_and(|daily| daily.hero == self.today.hero(&daily.content))
    }

    fn seed_field(&self, theme: &Theme) -> Span<'static> {
        match self.seed.as_str() {
            typed if self.takes_text() => styled(format!("  {typed}_"), theme.accent),
            "" => styled("  any", theme.quiet),
            typed => styled(format!("  {typed}"), theme.accent),
        }
    }

    /// The day's omens, or what the selected row means.
    fn notes(&self, theme: &Theme) -> Vec<Line<'static>> {
        let Some(hero) = self.hero() else {
            return Vec::new();
        };
        if let Some(error) = &self.error {
            return vec![styled(error, theme.harm).into()];
        }
        match self.row() {
            _ if self.daily.is_some() => self.omens(hero, theme),
            Row::Hero => [self.belongings(hero, theme), self.hardships(hero, theme)].concat(),
            Row::Tier => self.tier_notes(hero, theme),
            Row::Seed => {
                let text = "Type a number or a word: the same seed gives the same game. \
                    Leave it empty for a new one.";
                vec![text.into()]
            }
            Row::Daily => {
                let text = "One game a day, the same for everyone: the day's hero, the day's \
                    omens, and no packs. It ends with a line to share.";
                vec![text.into()]
            }
        }
    }

    fn belongings(&self, hero: &HeroDef, theme: &Theme) -> Vec<Line<'static>> {
        let content = self.content();
        let tables = piece_tables(content, hero.kit);
        let names = hero.owned.iter().map(|piece| tables.named(*piece).name());
        let owned = theme.entry(&capitalised(tables.terms().owned), &stacked(names));
        let mut lines = vec![self.figures(hero, theme), owned];
        if !hero.builds.is_empty() {
            lines.push(theme.entry("Builds", &hero.builds.join("; ")));
        }
        for relic in &hero.relics {
            let status = content.relics()[*relic].status;
            let name = content.definitions().status(status).named();
            let mut line = theme.entry(name.name(), &tables.describe_status(status, 1));
            line.spans.insert(0, styled("◆", theme.energy));
            lines.push(line);
        }
        lines
    }

    /// Its health, its sight, and how much there is for it to find.
    fn figures(&self, hero: &HeroDef, theme: &Theme) -> Line<'static> {
        let content = self.content();
        let tables = piece_tables(content, hero.kit);
        let mut rewards = offered_to(content, self.hero_index());
        rewards.retain(|piece| tables.rarity(*piece).is_a_reward());
        let sight = counted(hero.hero.sight + 1, "move");
        let entries = [
            theme.entry("Health", &format!("{}   ", hero.hero.health)),
            theme.entry("Sees", &format!("{sight} ahead   ")),
            theme.entry("To find", &tables.terms().counted(rewards.len())),
        ];
        Line::from_iter(entries.into_iter().flat_map(|entry| entry.spans))
    }

    fn hardships(&self, hero: &HeroDef, theme: &Theme) -> Vec<Line<'static>> {
        let hardships = run::hardships(self.content(), hero, self.tier);
        let line = |(name, text): (String, String)| {
            theme.entry(&format!("Tier {}, {name}", self.tier), &text)
        };
        hardships.into_iter().map(line).collect()
    }

    fn tier_notes(&self, hero: &HeroDef, theme: &Theme) -> Vec<Line<'static>> {
        let mut lines = self.hardships(hero, theme);
        let lower = (1..self.tier).flat_map(|tier| run::hardships(self.content(), hero, tier));
        let lower: Vec<String> = lower.map(|(name, _)| name).collect();
        if self.tier == 0 {
            lines.push(theme.entry("Tier 0", "No hardships."));
        } else if !lower.is_empty() {
            lines.push(theme.entry("From the tiers below", &format!("{}.", lower.join(", "))));
        }
        if self.tier == self.highest_tier() && self.tier < self.content.highest_tier() {
            let text = format!("A win opens tier {} to this hero.", self.tier + 1);
            lines.push(styled(text, theme.quiet).into());
        }
        lines
    }

    fn omens(&self, hero: &HeroDef, theme: &Theme) -> Vec<Line<'static>> {
        let content = self.content();
        let tables = piece_tables(content, hero.kit);
        let line = |(act, omen): (u32, usize)| {
            let omen = &content.omens()[omen];
            Line::from(vec![
                styled(format!("Act {act}, {}. ", omen.named), theme.strong),
                styled("Bane: ", theme.harm),
                plain(tables.describe_status(omen.bane, 1)),
                styled(" Boon: ", theme.good),
                plain(tables.describe_status(omen.boon, 1)),
            ])
        };
        self.today.omens(content).into_iter().map(line).collect()
    }
}
