//! One run of the history, in pages.

use ratatui::text::Line;

use crate::modes::campaign::Visit;
use crate::modes::compendium::compendium;
use crate::modes::figures::{Figure, Figures};
use crate::modes::view::Definition;
use crate::save::PastRun;
use crate::text::history::RunText;
use crate::tui::keys::Action;
use crate::tui::overlays::{Page, Reader};
use crate::tui::paint::{Canvas, Hint, Picture, padded, plain, styled, width};
use crate::tui::screen::{Flow, Input, Screen};
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

const BAR_COLUMNS: u16 = 12;
/// Names up to this width are lined up.
const ROOM_NAME_COLUMNS: u16 = 26;

const HINTS: [Hint; 4] = [
    Hint::Pair(Action::Left, Action::Right, "page"),
    Hint::Pair(Action::Up, Action::Down, "scroll"),
    Hint::Key(Action::Retry, "replay"),
    Hint::Key(Action::Back, "close"),
];

#[derive(Clone)]
pub(super) struct RunReader {
    run: Box<PastRun>,
    reader: Reader,
}

impl RunReader {
    pub fn new(past: &PastRun, ui: &Ui) -> Self {
        let theme = &ui.theme;
        let record = &past.run.record;
        let text = RunText {
            run: &past.run,
            compendium: &compendium(&ui.content, &Figures::default()),
        };
        let mut first = Page::new("Summary", summary(&text, theme));
        if let Some(hero) = &record.hero {
            first = first.with_picture(Picture::of(&ui.content, hero));
        }
        let mut pages = vec![first];
        for (tab, lines) in [
            ("Deck", entries(text.deck(), theme)),
            ("Relics", entries(text.relics(), theme)),
            ("Route", route(&record.route, ui)),
            ("Choices", entries(text.choices(), theme)),
        ] {
            if !lines.is_empty() {
                pages.push(Page::new(tab, lines));
            }
        }
        Self {
            run: past.clone().into(),
            reader: Reader::new(&format!("Run {}", past.number), pages),
        }
    }
}

fn summary(text: &RunText<'_>, theme: &Theme) -> Vec<Line<'static>> {
    let record = &text.run.record;
    let tone = if record.is_won() {
        theme.good
    } else {
        theme.harm
    };
    let mut lines = vec![
        styled(text.heading(), tone.patch(theme.strong)).into(),
        record.cause.clone().into(),
        Line::default(),
    ];
    lines.extend(entries(text.facts(), theme));
    lines.push(Line::default());
    for (term, names) in [
        ("Deck", text.deck_in_brief()),
        ("Relics", record.relics.join(", ")),
        ("Enemies met", text.enemies(Figure::Met)),
    ] {
        if !names.is_empty() {
            lines.push(theme.entry(term, &names));
        }
    }
    lines
}

fn entries(definitions: Vec<Definition>, theme: &Theme) -> Vec<Line<'static>> {
    let line = |(term, meaning): Definition| match meaning.is_empty() {
        true => styled(term, theme.strong).into(),
        false => theme.entry(&term, &meaning),
    };
    definitions.into_iter().map(line).collect()
}

fn route(visits: &[Visit], ui: &Ui) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for rooms in visits.chunk_by(|a, b| a.act == b.act) {
        if !lines.is_empty() {
            lines.push(Line::default());
        }
        let number = rooms[0].act;
        let heading = match ui.content.act(number) {
            Some(act) => format!("Act {number}: {}", act.named),
            None => format!("Act {number}"),
        };
        lines.push(styled(heading, ui.theme.accent).into());
        lines.extend(rooms.iter().map(|visit| room(visit, &ui.theme)));
    }
    lines
}

/// With the hero's health and gold on leaving it.
fn room(visit: &Visit, theme: &Theme) -> Line<'static> {
    let name = padded(&visit.name, width(&visit.name).max(ROOM_NAME_COLUMNS));
    let mut spans = vec![
        styled(format!("{:>2}  ", visit.floor), theme.quiet),
        styled(padded(&visit.kind.to_string(), 10), theme.room(visit.kind)),
        plain(name + " "),
    ];
    spans.extend(theme.bar(BAR_COLUMNS, visit.hp, visit.max_hp, None, theme.bars.friend));
    spans.push(plain(format!(" {:>3}/{:<3}", visit.hp, visit.max_hp)));
    spans.push(styled(format!(" {:>4} gold", visit.gold), theme.energy));
    spans.into()
}

impl Screen for RunReader {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        self.reader.draw(canvas, ui);
        canvas.footer(ui, &HINTS);
    }

    fn input(&mut self, input: Input, ui: &mut Ui) -> Flow {
        match input {
            Input::Action(Action::Retry) => Flow::Replay(self.run.clone()),
            _ => self.reader.input(input, ui),
        }
    }
}
