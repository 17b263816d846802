//! The title screen.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::Line;

use super::keys::Action;
use super::paint::{
    Canvas, Hint, Picture, SPRITE_COLUMNS, SPRITE_ROWS, centred, line_width, padded, plain, row,
    split_footer, styled,
};
use super::screen::{Flow, Input, Screen, navigate};
use super::ui::Ui;
use crate::combat::Rank;
use crate::content::Content;
use crate::modes::ModeName;
use crate::save::{Source, Store};

const MOTTO: &str = "Forewarned: every enemy shows its next move. What you do about it is yours.";

/// Each mode's label and description.
const MODES: [(ModeName, &str, &str); 5] = [
    (
        ModeName::Encounter,
        "Quick fight",
        "Five fights, each harder than the last",
    ),
    (
        ModeName::Campaign,
        "Campaign",
        "Three acts, from the fen to tomorrow",
    ),
    (
        ModeName::Skirmish,
        "Skirmish",
        "Tactics on a grid: see every blow coming",
    ),
    (
        ModeName::Duel,
        "Duel",
        "Swordplay in real time: read, parry, punish",
    ),
    (
        ModeName::Versus,
        "Versus",
        "Two to four at one keyboard, or bots",
    ),
];

/// The last items of the menu, which share one row.
const BUTTONS: [(&str, Flow); 4] = [
    ("Load", Flow::Saves),
    ("History", Flow::History),
    ("Settings", Flow::Settings),
    ("Help", Flow::Help),
];

const HINTS: [Hint; 4] = [
    Hint::Pair(Action::Up, Action::Down, "move"),
    Hint::Key(Action::Confirm, "choose"),
    Hint::Key(Action::Quit, "quit"),
    Hint::Key(Action::Help, "help"),
];

const LABEL_COLUMNS: u16 = 13;

struct Item {
    label: &'static str,
    description: String,
    flow: Flow,
}

pub(super) struct Title {
    /// The games, and then the [`BUTTONS`].
    items: Vec<Item>,
    selected: usize,
    /// The sprites that stand in a row under the banner.
    cast: Vec<Picture>,
}

impl Title {
    pub fn new(ui: &Ui) -> Self {
        let mut items = Vec::new();
        items.extend(continue_item(&ui.store));
        items.extend(MODES.map(|(mode, label, description)| Item {
            label,
            description: description.into(),
            flow: Flow::Prepare(mode),
        }));
        items.extend(BUTTONS.map(|(label, flow)| Item {
            label,
            description: String::new(),
            flow,
        }));
        Self {
            items,
            selected: 0,
            cast: cast(&ui.content),
        }
    }

    fn games(&self) -> &[Item] {
        &self.items[..self.items.len() - BUTTONS.len()]
    }

    fn draw_cast(&self, canvas: &mut Canvas<'_>, area: Rect, scale: u16) {
        let slot_columns = SPRITE_COLUMNS * scale + 2;
        let area = centred(area, slot_columns * self.cast.len() as u16, area.height);
        for (index, picture) in (0..).zip(&self.cast) {
            let slot = Rect {
                x: area.x + index * slot_columns,
                width: slot_columns,
                ..area
            };
            canvas.picture(slot.intersection(area), picture, scale);
        }
    }

    fn draw_games(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let mut lines = Vec::new();
        for (index, item) in self.games().iter().enumerate() {
            lines.push(Line::from(vec![
                plain(format!("{} ", canvas.digits.label(index))),
                styled(padded(item.label, LABEL_COLUMNS), theme.strong),
                styled(&item.description, theme.quiet),
            ]));
        }
        let widest = lines.iter().map(line_width).max().unwrap_or(0);
        let area = centred(area, widest.min(74) + 3, lines.len() as u16);
        canvas.menu(area, lines, self.selected, 0);
    }

    fn draw_buttons(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let mut button = centred(area, LABEL_COLUMNS * BUTTONS.len() as u16, 1);
        button.width = LABEL_COLUMNS;
        for (index, item) in self.items.iter().enumerate().skip(self.games().len()) {
            let line = format!("{} {}", canvas.digits.label(index), item.label);
            canvas.menu(button, vec![line.into()], self.selected, index);
            button.x += LABEL_COLUMNS;
        }
    }
}

/// The newest unfinished game. A damaged save is offered all the same, so that its backup can be.
fn continue_item(store: &Store) -> Option<Item> {
    let save = store.list().into_iter().find(|save| !save.is_finished())?;
    let description = match save.header() {
        Ok(header) => {
            let summary = &header.summary;
            format!(
                "{}, {}/{} health",
                summary.progress, summary.hp, summary.max_hp
            )
        }
        Err(_) => format!("{} can't be read", save.name),
    };
    Some(Item {
        label: "Continue",
        description,
        flow: Flow::Load(Source::Named(save.name)),
    })
}

/// The first hero, and the first enemies of each rank.
fn cast(content: &Content) -> Vec<Picture> {
    let mut cast = Vec::new();
    if let Some(hero) = content.heroes().first() {
        cast.push(Picture::of(content, hero.named.id()));
    }
    let enemies = &content.definitions().enemies;
    for (rank, count) in [(Rank::Normal, 2), (Rank::Elite, 1), (Rank::Boss, 1)] {
        let of_rank = enemies.iter().filter(|enemy| enemy.rank() == rank);
        for enemy in of_rank.take(count) {
            cast.push(Picture::of(content, enemy.variant()));
        }
    }
    cast
}

fn banner_rows(area: Rect, is_ascii: bool) -> u16 {
    let scale = (area.width / 72).min(area.height / 17).max(1);
    // ASCII has no half blocks, so its letters need twice the height.
    if is_ascii && area.height >= 28 {
        6 * scale
    } else {
        3 * scale
    }
}

impl Screen for Title {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let [area, _] = split_footer(canvas.area());
        let banner_rows = banner_rows(area, canvas.look.is_ascii());
        let motto_rows = if area.height > 22 { 3 } else { 2 };
        let game_rows = self.games().len() as u16;
        let spare_rows = area.height.saturating_sub(banner_rows + game_rows + 10);
        let scale = (spare_rows / SPRITE_ROWS).min(area.width / 68).clamp(1, 4);
        let cast_rows = SPRITE_ROWS * scale;

        let rows = [banner_rows, motto_rows, cast_rows, 1, game_rows, 2, 2];
        let body = centred(area, area.width, rows.iter().sum());
        let [banner, motto, cast, _, games, buttons, message] =
            Layout::vertical(rows.map(Constraint::Length)).areas(body);

        canvas.banner(banner, "FOREWARNED", canvas.theme.banners.title);
        canvas.centre(row(motto, 1), MOTTO);
        self.draw_cast(canvas, cast, scale);
        self.draw_games(canvas, games);
        self.draw_buttons(canvas, row(buttons, 1));
        canvas.message(centred(message, area.width - 2, 2), ui, Alignment::Center);
        canvas.footer(ui, &HINTS);
    }

    fn input(&mut self, input: Input, _: &mut Ui) -> Flow {
        if navigate(&mut self.selected, self.items.len(), &input) {
            return self.items[self.selected].flow.clone();
        }
        match input {
            Input::Action(Action::Quit) => Flow::Quit,
            Input::Action(Action::Help) => Flow::Help,
            _ => Flow::Stay,
        }
    }
}
