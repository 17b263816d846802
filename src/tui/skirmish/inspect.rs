//! Describing what is on the board: in the inspector, and in the lines under the board.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::cursor::{Cursor, Preview};
use super::token::name_style;
use crate::content::Content;
use crate::data::text::capitalised;
use crate::modes::view::skirmish::{SkirmishView, UnitView};
use crate::text::skirmish;
use crate::tui::overlays::{Page, Reader};
use crate::tui::paint::{Picture, extend_if_it_fits, plain, styled, wrap};
use crate::tui::theme::Theme;

impl Cursor {
    /// A page for each unit and one for the map, open at what is under the cursor.
    pub fn inspect(&self, view: &SkirmishView, content: &Content, theme: &Theme) -> Reader {
        let pages = view
            .units
            .iter()
            .map(|unit| unit_page(unit, view, content, theme));
        let under_the_cursor = view.units.iter().position(|unit| unit.at == self.at);
        let pages = pages.chain([map_page(view, theme)]).collect();
        Reader::new("Inspect", pages).at_page(under_the_cursor.unwrap_or(view.units.len()))
    }

    /// The order, the unit or the ground that is under the cursor.
    pub(super) fn explanation(
        &self,
        view: &SkirmishView,
        area: Rect,
        theme: &Theme,
    ) -> Line<'static> {
        if let Some(preview) = &self.preview {
            return describe_preview(preview, view, area, theme);
        }
        if let Some(arrival) = view.arrival_at(self.at)
            && view.unit_at(self.at).is_none()
        {
            return skirmish::arrival(arrival).into();
        }
        if let Some(unit) = view.unit_at(self.at) {
            return describe_unit(unit, view, area, theme);
        }
        let terrain = skirmish::terrain(view.ground.at(self.at));
        format!("{terrain} Ending the turn: {}", skirmish::incoming(view)).into()
    }
}

fn map_page(view: &SkirmishView, theme: &Theme) -> Page {
    let sentences = [skirmish::aims(view), skirmish::reinforcements(view)].concat();
    let mut lines: Vec<Line<'static>> = sentences.into_iter().map(Line::from).collect();
    for (heading, text) in skirmish::waiting(view) {
        lines.push(theme.entry(&heading, &text));
    }
    Page::new("The map", lines)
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

/// Where room is short it leaves the enemies' turn to the panel, and then the order to the board.
fn describe_preview(
    preview: &Preview,
    view: &SkirmishView,
    area: Rect,
    theme: &Theme,
) -> Line<'static> {
    let order = capitalised(&skirmish::order(view, preview.order));
    let forms = [
        skirmish::outlook(&preview.outlook),
        skirmish::outlook_in_brief(&preview.outlook),
    ];
    let mut lines = forms.iter().map(|text| theme.entry(&order, text));
    lines
        .find(|line| fits(line, area))
        .unwrap_or_else(|| theme.entry(&order, &skirmish::outlook_on_the_board(&preview.outlook)))
}

/// As many whole entries as fit. The inspector has the rest.
fn describe_unit(unit: &UnitView, view: &SkirmishView, area: Rect, theme: &Theme) -> Line<'static> {
    let name = format!("{}. ", view.name_of(unit.id));
    let mut line = Line::from(styled(name, name_style(unit.id.side(), theme)));
    for (term, mut meaning) in skirmish::dossier(view, unit) {
        // The board shows which tiles are threatened, so the move's name is enough.
        if term == "Next"
            && let Some(threat) = &unit.threat
        {
            meaning = format!("{}.", unit.moves[threat.r#move].name);
        }
        let entry = theme.entry(&term, &format!("{meaning} "));
        extend_if_it_fits(&mut line, entry.spans, area.as_size());
    }
    line
}

fn fits(line: &Line<'static>, area: Rect) -> bool {
    wrap(line, area.width).len() <= area.height.into()
}
