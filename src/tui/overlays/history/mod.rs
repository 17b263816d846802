//! The history: each hero's records, above a list of the runs that have ended.

mod records;
mod run;

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::Line;

use self::records::Records;
use self::run::RunReader;
use crate::data::text::capitalised;
use crate::save::{HeroRecord, PastRun};
use crate::text::history::{NO_RUNS, RUN_HEADINGS, marks, run_cells, tally};
use crate::tui::keys::Action;
use crate::tui::navigate::navigate;
use crate::tui::paint::{Canvas, Hint, padded, plain, styled, width};
use crate::tui::screen::{Flow, Input, Screen};
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

const MOST_COLUMNS: u16 = 130;
const LEAST_LIST_ROWS: u16 = 3;
const MOST_LIST_ROWS: u16 = 28;
/// A blank one, and those that tell of the selected run.
const DETAIL_ROWS: u16 = 4;
const WIDEST_NAME: u16 = 16;

const HINTS: [Hint; 4] = [
    Hint::Pair(Action::Up, Action::Down, "move"),
    Hint::Key(Action::Confirm, "open"),
    Hint::Key(Action::Retry, "replay"),
    Hint::Key(Action::Back, "close"),
];

pub struct History {
    /// Newest first.
    runs: Vec<PastRun>,
    records: Vec<HeroRecord>,
    selected: usize,
}

impl History {
    pub fn new(runs: Vec<PastRun>, records: Vec<HeroRecord>) -> Self {
        Self {
            runs,
            records,
            selected: 0,
        }
    }

    /// Of the columns under [`RUN_HEADINGS`].
    fn widths(&self) -> [u16; 6] {
        let names = self.runs.iter().flat_map(|it| &it.run.record.hero_name);
        let name = names.map(|name| width(name)).fold(4, u16::max);
        let number = width(&self.runs.len().to_string()).max(3);
        [number, 10, name.min(WIDEST_NAME), 4, 6, 5]
    }

    fn draw_list(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let widths = self.widths();
        let [heading, list] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        let headings = aligned(RUN_HEADINGS.map(capitalised), widths).concat();
        canvas.left(
            heading,
            styled(format!("  {headings}Last room"), theme.quiet),
        );

        let page_of = |index: usize| index.checked_div(list.height.into());
        let mut rows = vec![Line::default(); self.runs.len()];
        for (index, past) in self.runs.iter().enumerate() {
            if page_of(index) == page_of(self.selected) {
                rows[index] = run_row(past, widths, list.width, theme);
            }
        }
        canvas.menu(list, rows, self.selected, 0);
    }
}

/// Each with the gap after it. Numbers go to the right of their columns.
fn aligned(cells: [String; 6], widths: [u16; 6]) -> [String; 6] {
    const NUMERIC: [usize; 3] = [0, 3, 5];
    std::array::from_fn(|column| {
        let cell = &cells[column];
        if NUMERIC.contains(&column) {
            format!("{cell:>0$}  ", widths[column].into())
        } else {
            padded(cell, widths[column]) + "  "
        }
    })
}

fn run_row(past: &PastRun, widths: [u16; 6], columns: u16, theme: &Theme) -> Line<'static> {
    let record = &past.run.record;
    let [number, date, hero, tier, result, score] = aligned(run_cells(past), widths);
    let result_style = if record.is_won() {
        theme.good.patch(theme.strong)
    } else {
        theme.harm
    };
    let mut line = Line::from(vec![
        styled(number + &date, theme.quiet),
        styled(hero, theme.strong),
        plain(tier),
        styled(result, result_style),
        plain(score),
    ]);
    let mark = if marks(&past.run).is_some() { " *" } else { "" };
    if let Some(last) = record.route.last() {
        let place = format!("act {}, floor {}", last.act, last.floor);
        let named = format!("{place}: {}", last.name);
        // The name is left out rather than cut. The lines below the list have it.
        let used = widths.iter().map(|width| width + 2).sum::<u16>() + 2 + width(mark);
        let fits = width(&named) <= columns.saturating_sub(used);
        line.push_span(plain(if fits { named } else { place }));
    } else {
        line.push_span(plain("-"));
    }
    line.push_span(styled(mark, theme.accent));
    line
}

fn details(past: &PastRun, theme: &Theme) -> Line<'static> {
    let run = &past.run;
    let mut line = Line::from(format!("{} Seed {}.", run.record.cause, run.seed));
    if let Some(marks) = marks(run) {
        line.push_span(styled(format!(" * {marks}"), theme.accent));
    }
    line
}

impl Screen for History {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let Some(selected) = self.runs.get(self.selected) else {
            let inside = canvas.overlay("History", width(NO_RUNS), 1);
            canvas.left(inside, NO_RUNS);
            canvas.footer(ui, &[Hint::Key(Action::Back, "close")]);
            return;
        };
        let records = Records::fitting(&self.records, canvas.area());
        let runs = self.runs.len().min(MOST_LIST_ROWS.into()) as u16;
        let list_rows = 1 + runs.max(LEAST_LIST_ROWS);
        let rows = records.rows() + 1 + list_rows + DETAIL_ROWS;
        let title = format!("History: {}", tally(&self.runs).trim_end_matches('.'));
        let inside = canvas.overlay(&title, MOST_COLUMNS, rows);
        let [top, _, list, _, bottom] = Layout::vertical([
            Constraint::Length(records.rows()),
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(DETAIL_ROWS - 1),
        ])
        .areas(inside);
        records.draw(
            canvas,
            top,
            selected.run.record.hero.as_deref(),
            &ui.content,
        );
        self.draw_list(canvas, list);
        canvas.paragraph(bottom, details(selected, canvas.theme), Alignment::Left);
        canvas.footer(ui, &HINTS);
    }

    fn input(&mut self, input: Input, ui: &mut Ui) -> Flow {
        match input {
            Input::Action(Action::Back) => Flow::Close,
            Input::Action(Action::Quit) => Flow::Quit,
            Input::Action(Action::Retry) => self
                .runs
                .get(self.selected)
                .map_or(Flow::Stay, |run| Flow::Replay(run.clone().into())),
            // A run's number may have several digits.
            Input::Digit(_) => Flow::Stay,
            _ if navigate(&mut self.selected, self.runs.len(), &input) => {
                Flow::open(RunReader::new(&self.runs[self.selected], ui))
            }
            _ => Flow::Stay,
        }
    }
}
