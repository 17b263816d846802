//! Describing what is on the board: in the inspector, and in the lines under the board.

use ratatui::text::Line;

use super::cursor::{Cursor, Preview};
use super::token::name_style;
use crate::content::Content;
use crate::data::text::capitalised;
use crate::modes::view::skirmish::{SkirmishView, UnitView};
use crate::text::skirmish;
use crate::tui::overlays::{Page, Reader};
use crate::tui::paint::{Picture, plain, styled};
use crate::tui::theme::Theme;

impl Cursor {
    /// A page for each unit, open at the one under the cursor.
    pub fn inspect(&self, view: &SkirmishView, content: &Content, theme: &Theme) -> Reader {
        let pages = view
            .units
            .iter()
            .map(|unit| unit_page(unit, view, content, theme));
        let under_the_cursor = view.units.iter().position(|unit| unit.at == self.at);
        Reader::new("Inspect", pages.collect()).at_page(under_the_cursor.unwrap_or(0))
    }

    /// The order, the unit or the ground that is under the cursor.
    pub(super) fn explanation(&self, view: &SkirmishView, theme: &Theme) -> Line<'static> {
        if let Some(preview) = &self.preview {
            return describe_preview(preview, view, theme);
        }
        if let Some(unit) = view.unit_at(self.at) {
            return describe_unit(unit, view, theme);
        }
        let terrain = skirmish::terrain(view.ground.at(self.at));
        format!("{terrain} Ending the turn: {}", skirmish::incoming(view)).into()
    }
}

fn unit_page(unit: &UnitView, view: &SkirmishView, content: &Content, theme: &Theme) -> Page {
    let name = styled(&unit.name, theme.accent);
    let health = plain(format!("  {}/{} health", unit.hp, unit.max_hp));
    let mut lines = vec![
        Line::from(vec![name, health]),
        styled(&unit.text, theme.quiet).into(),
        Line::default(),
    ];
    for (term, meaning) in skirmish::dossier(view, unit) {
        lines.push(theme.entry(&term, &meaning));
    }
    Page::new(&view.name_of(unit.id), lines).with_picture(Picture::of(content, &unit.sprite))
}

fn describe_preview(preview: &Preview, view: &SkirmishView, theme: &Theme) -> Line<'static> {
    let order = skirmish::order(view, preview.order);
    theme.entry(&capitalised(&order), &skirmish::outlook(&preview.outlook))
}

fn describe_unit(unit: &UnitView, view: &SkirmishView, theme: &Theme) -> Line<'static> {
    let name = format!("{}. ", view.name_of(unit.id));
    let mut line = Line::from(styled(name, name_style(unit.id.side(), theme)));
    for (term, mut meaning) in skirmish::dossier(view, unit) {
        // The board shows which tiles are threatened, so the move's name is enough.
        if term == "Next"
            && let Some(threat) = &unit.threat
        {
            meaning = format!("{}.", unit.moves[threat.r#move].name);
        }
        line.extend(theme.entry(&term, &format!("{meaning} ")).spans);
    }
    line
}
