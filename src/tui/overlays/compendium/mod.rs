//! The compendium: a list that narrows as the player types, beside the selected entry.

mod entry;
mod illustration;

use std::sync::Arc;

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::Line;

use self::entry::EntryPane;
use crate::content::Content;
use crate::data::text::{capitalised, clean};
use crate::modes::compendium::{Entry, Search, Section, compendium};
use crate::modes::figures::Figures;
use crate::tui::keys::{Action, is_chord};
use crate::tui::navigate::{Cycle, navigate};
use crate::tui::paint::{Canvas, Hint, plain, row, styled, width};
use crate::tui::screen::{Flow, Input, Screen};
use crate::tui::spot::Spot;
use crate::tui::ui::Ui;

const MOST_COLUMNS: u16 = 140;
const MOST_ROWS: u16 = 44;
const MOST_LETTERS: usize = 40;
/// In a wider list, an entry names its section.
const WIDE_LIST: u16 = 26;
/// Between the list and the entry. The list's scroll marks are in it.
const GAP: u16 = 3;

/// Letters are typed, so these keys can't be bound otherwise.
const HINTS: [Hint; 4] = [
    Hint::Fixed("↑↓", "move", None),
    Hint::Fixed("←→", "section", Some(Action::Right)),
    Hint::Fixed("PgUp PgDn", "scroll", Some(Action::PageDown)),
    Hint::Fixed("Esc", "close", Some(Action::Back)),
];

pub struct Compendium {
    content: Arc<Content>,
    entries: Vec<Entry>,
    /// Everything, and then each section that has entries.
    tabs: Vec<Option<Section>>,
    tab: usize,
    typed: String,
    /// The indices of the entries that match what is typed, in any section.
    found: Vec<usize>,
    /// Among those that are listed.
    selected: usize,
    pane: EntryPane,
    /// The mouse was last over the list, so the wheel moves through that.
    is_pointing_at_the_list: bool,
}

impl Compendium {
    pub fn new(content: Arc<Content>, figures: &Figures) -> Self {
        let entries = compendium(&content, figures);
        let has_entries = |section: &Section| entries.iter().any(|it| it.section == *section);
        let sections = Section::all().filter(has_entries).map(Some);
        Self {
            tabs: [None].into_iter().chain(sections).collect(),
            tab: 0,
            typed: String::new(),
            found: (0..entries.len()).collect(),
            selected: 0,
            pane: EntryPane::default(),
            is_pointing_at_the_list: false,
            content,
            entries,
        }
    }

    fn found_in(&self, tab: Option<Section>) -> Vec<&Entry> {
        let found = self.found.iter().map(|index| &self.entries[*index]);
        let belongs = |entry: &&Entry| tab.is_none_or(|section| section == entry.section);
        found.filter(belongs).collect()
    }

    fn listed(&self) -> Vec<&Entry> {
        self.found_in(self.tabs[self.tab])
    }

    fn open_tab(&mut self, tab: usize) {
        self.tab = tab;
        self.selected = 0;
        self.pane = EntryPane::default();
    }

    fn retype(&mut self, change: impl FnOnce(&mut String)) {
        change(&mut self.typed);
        self.typed = clean(&self.typed).chars().take(MOST_LETTERS).collect();
        self.found = Search::new(&self.typed).among(&self.entries);
        self.open_tab(self.tab);
    }

    fn move_selection(&mut self, input: &Input) {
        let before = self.selected;
        let count = self.listed().len();
        navigate(&mut self.selected, count, input);
        if self.selected != before {
            self.pane = EntryPane::default();
        }
    }

    fn press(&mut self, key: KeyEvent) -> Flow {
        match key.code {
            KeyCode::Esc => return self.act(Action::Back),
            KeyCode::Up => return self.act(Action::Up),
            KeyCode::Down => return self.act(Action::Down),
            KeyCode::Left | KeyCode::BackTab => return self.act(Action::Left),
            KeyCode::Right | KeyCode::Tab => return self.act(Action::Right),
            KeyCode::PageUp => return self.act(Action::PageUp),
            KeyCode::PageDown => return self.act(Action::PageDown),
            KeyCode::Backspace => self.retype(|typed| _ = typed.pop()),
            KeyCode::Char(letter) if !is_chord(key) => self.retype(|typed| typed.push(letter)),
            _ => {}
        }
        Flow::Stay
    }

    fn act(&mut self, action: Action) -> Flow {
        match action {
            Action::Back => return Flow::Close,
            Action::Left => self.open_tab(Cycle::Backward.step(self.tab, self.tabs.len())),
            Action::Right => self.open_tab(Cycle::Forward.step(self.tab, self.tabs.len())),
            Action::PageUp if self.pane.can_scroll() => self.pane.turn_page(Cycle::Backward),
            Action::PageDown if self.pane.can_scroll() => self.pane.turn_page(Cycle::Forward),
            _ => self.move_selection(&Input::Action(action)),
        }
        Flow::Stay
    }

    fn draw_search(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let mut line = vec![
            plain("Search: "),
            styled(&self.typed, theme.strong),
            styled(" ", theme.selected),
        ];
        if self.typed.is_empty() {
            line.push(styled(" type a name, or words of a rule", theme.quiet));
        }
        let count = format!("{} of {}", self.listed().len(), self.entries.len());
        canvas.left(area, line);
        canvas.right(area, styled(count, theme.quiet));
    }

    fn draw_tabs(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let theme = canvas.theme;
        for (index, tab) in self.tabs.iter().enumerate() {
            let style = if index == self.tab {
                theme.selected_row()
            } else if self.found_in(*tab).is_empty() {
                theme.quiet
            } else {
                theme.plain
            };
            let name = capitalised(tab.map_or("all", Section::name));
            let covered = canvas.left(area, styled(format!(" {name} "), style));
            canvas.spot(covered, Spot::Tab(index));
            area.x += covered.width;
            area.width -= covered.width;
        }
    }

    /// Enough for the longest name and its pointer, unless that would crowd out the entry.
    fn list_columns(&self, body_columns: u16) -> u16 {
        let names = self.entries.iter().map(|entry| width(&entry.name));
        let longest = names.max().unwrap_or(0).saturating_add(2);
        longest.clamp(body_columns * 7 / 25, body_columns * 9 / 25)
    }

    fn draw_list(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let has_every_section = self.tabs[self.tab].is_none();
        let line = |entry: &Entry| {
            let mut line = Line::from(styled(&entry.name, entry::name_style(entry, theme)));
            let section = entry.section.name();
            // The pointer, and a space on either side of the section.
            let room = area
                .width
                .checked_sub(width(&entry.name).saturating_add(width(section) + 4));
            if let Some(room) = room.filter(|_| has_every_section && area.width > WIDE_LIST) {
                let gap = " ".repeat(usize::from(room) + 1);
                line.push_span(styled(gap + section, theme.quiet));
            }
            line
        };
        let lines = self.listed().into_iter().map(line).collect();
        canvas.menu(area, lines, self.selected, 0);
    }

    fn draw_nothing_found(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let text = match self.found.len() {
            0 => "Nothing has those words.".into(),
            others => format!("Nothing here has those words. Under All there are {others}."),
        };
        canvas.paragraph(area, styled(text, canvas.theme.quiet), Alignment::Left);
    }
}

impl Screen for Compendium {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let inside = canvas.overlay("Compendium", MOST_COLUMNS, MOST_ROWS);
        let [top, body] =
            Layout::vertical([Constraint::Length(3), Constraint::Fill(1)]).areas(inside);
        self.draw_search(canvas, row(top, 0));
        self.draw_tabs(canvas, row(top, 1));
        let list_columns = self.list_columns(body.width);
        let [list, pane] =
            Layout::horizontal([Constraint::Length(list_columns), Constraint::Fill(1)])
                .spacing(GAP)
                .areas(body);
        self.draw_list(canvas, list);
        let mut entry_pane = self.pane;
        match self.listed().get(self.selected) {
            Some(entry) => entry_pane.draw(canvas, pane, entry, &self.content),
            None => self.draw_nothing_found(canvas, body),
        }
        self.pane = entry_pane;
        canvas.footer(ui, &HINTS);
    }

    fn input(&mut self, input: Input, _: &mut Ui) -> Flow {
        match input {
            Input::Key(key) => return self.press(key),
            Input::Action(action) => return self.act(action),
            Input::Paste(text) => self.retype(|typed| *typed += &text),
            Input::Click(Some(Spot::Tab(tab))) => self.open_tab(tab),
            Input::Hover(spot) => {
                self.is_pointing_at_the_list = matches!(spot, Some(Spot::Item(_)));
            }
            Input::Wheel(lines) if self.pane.can_scroll() && !self.is_pointing_at_the_list => {
                self.pane.scroll_by(lines);
            }
            _ => self.move_selection(&input),
        }
        Flow::Stay
    }

    fn takes_text(&self) -> bool {
        true
    }
}
