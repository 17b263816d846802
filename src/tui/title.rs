//! The title screen.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::Line;

use super::keys::Action;
use super::lesson;
use super::navigate::navigate;
use super::paint::{
    Canvas, Hint, Picture, centred, line_width, padded, plain, row, split_footer, styled, width,
};
use super::scene::{Figure, Setting};
use super::screen::{Flow, Input, Screen};
use super::ui::Ui;
use crate::combat::Rank;
use crate::content::Content;
use crate::data::text::counted;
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
const BUTTONS: [(&str, Flow); 5] = [
    ("Load", Flow::Saves),
    ("History", Flow::History),
    ("Settings", Flow::Settings),
    ("Help", Flow::Help),
    ("Compendium", Flow::Compendium),
];

const HINTS: [Hint; 4] = [
    Hint::Pair(Action::Up, Action::Down, "move"),
    Hint::Key(Action::Confirm, "choose"),
    Hint::Key(Action::Quit, "quit"),
    Hint::Key(Action::Help, "help"),
];

const SHIPPED_ACTS: usize = 3;
const LABEL_COLUMNS: u16 = 13;
const CONTINUE_KEY: usize = 9;

struct Item {
    label: &'static str,
    description: String,
    flow: Flow,
}

pub(super) struct Title {
    /// The games, and then the [`BUTTONS`].
    items: Vec<Item>,
    selected: usize,
    /// Those who stand in the scene above the banner.
    cast: Vec<Figure>,
}

impl Title {
    pub fn new(ui: &Ui) -> Self {
        let mut items = Vec::new();
        items.extend(continue_item(&ui.store));
        items.extend(MODES.map(|(mode, label, description)| Item {
            label,
            description: match mode {
                ModeName::Campaign => own_campaign(&ui.content).unwrap_or(description.into()),
                ModeName::Encounter if lesson::is_a_newcomer(ui) => {
                    "Start here: five fights that teach as you go".into()
                }
                _ => description.into(),
            },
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

    /// The number key of each item. Continue has 0, so that the others keep theirs without it.
    /// None is left for the compendium, which has a key of its own.
    fn keys(&self) -> Vec<usize> {
        let numbered = MODES.len() + BUTTONS.len() - 1;
        let continue_key = (self.games().len() > MODES.len()).then_some(CONTINUE_KEY);
        continue_key.into_iter().chain(0..numbered).collect()
    }

    fn draw_games(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme;
        let mut lines = Vec::new();
        for (index, item) in self.games().iter().enumerate() {
            lines.push(Line::from(vec![
                styled(
                    format!("{} ", canvas.digits.label(self.keys()[index])),
                    theme.accent,
                ),
                styled(padded(item.label, LABEL_COLUMNS), theme.strong),
                styled(&item.description, theme.quiet),
            ]));
        }
        let widest = lines.iter().map(line_width).max().unwrap_or(0);
        let area = centred(area, widest.min(74) + 3, lines.len() as u16);
        canvas.menu(area, lines, self.selected, 0);
    }

    fn draw_buttons(&self, canvas: &mut Canvas<'_>, area: Rect, ui: &Ui) {
        // Each has a pointer and a key before its label, and a gap after it.
        let widths = BUTTONS.map(|(label, _)| width(label) + 6);
        let mut button = centred(area, widths.iter().sum(), 1);
        for (index, columns) in (self.games().len()..).zip(widths) {
            let key = match self.keys().get(index) {
                Some(digit) => canvas.digits.label(*digit),
                None => ui.key(Action::Compendium),
            };
            let label = plain(format!(" {}", self.items[index].label));
            let line = vec![styled(key, canvas.theme.accent), label];
            button.width = columns;
            canvas.menu(button, vec![line.into()], self.selected, index);
            button.x += columns;
        }
    }
}

/// What to say of the campaign, if a pack has added or removed an act.
fn own_campaign(content: &Content) -> Option<String> {
    let acts = content.acts_played().count();
    (acts != SHIPPED_ACTS || content.has_a_removed_act())
        .then(|| format!("{} of rooms, with one life", counted(acts, "act")))
}

/// The newest unfinished game. A damaged save is offered all the same, so that its backup can be.
fn continue_item(store: &Store) -> Option<Item> {
    let save = store.list().into_iter().find(|save| !save.is_finished())?;
    let description = match save.header() {
        Ok(header) => {
            let summary = &header.summary;
            match summary.health() {
                Some(health) => format!("{}, {health} health", summary.progress),
                None => summary.progress.clone(),
            }
        }
        Err(_) => format!("{} can't be read", save.name),
    };
    Some(Item {
        label: "Continue",
        description,
        flow: Flow::Load(Source::Named(save.name)),
    })
}

/// The first hero, and the first act's first enemy of each rank.
fn cast(content: &Content) -> Vec<Figure> {
    let mut cast = Vec::new();
    if let Some((_, hero)) = content.default_hero() {
        cast.push(Figure::new(Picture::of(content, hero.named.id()), 1.0));
    }
    let encounters = content.encounters_in_play().filter(|it| it.act == 1);
    let enemies = encounters
        .flat_map(|it| it.enemies())
        .map(|id| content.definitions().enemy(id));
    let enemies: Vec<_> = enemies.collect();
    for rank in [Rank::Normal, Rank::Boss, Rank::Elite] {
        let first = enemies.iter().find(|enemy| enemy.rank() == rank);
        cast.extend(first.map(|it| Figure::new(Picture::of(content, it.variant()), it.size())));
    }
    cast
}

fn banner_rows(area: Rect, is_ascii: bool) -> u16 {
    let scale = (area.width / 72).min(area.height / 24).max(1);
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
        let gap = u16::from(area.height > 30);
        // A row is kept for Continue, so that the menu stands in the same place without it.
        let game_rows = MODES.len() as u16 + 1;
        let rows = [banner_rows + gap, 2 + gap, game_rows + gap, 1, 2];
        let menu_rows: u16 = rows.iter().sum();
        let scene_rows = area
            .height
            .saturating_sub(menu_rows)
            .min(area.height * 3 / 5);
        let [_, below] =
            Layout::vertical([Constraint::Length(scene_rows), Constraint::Fill(1)]).areas(area);
        let [banner, motto, games, buttons, message] =
            Layout::vertical(rows.map(Constraint::Length))
                .areas(centred(below, area.width, menu_rows));

        let setting = Setting {
            content: &ui.content,
            scenery: ui.content.scenery_named("title"),
        };
        setting.draw_above(canvas, area, scene_rows, &self.cast);
        canvas.banner(banner, "FOREWARNED", canvas.theme.banners.title);
        canvas.centre(row(motto, 1), MOTTO);
        let unused_rows = game_rows - self.games().len() as u16;
        let games = Rect {
            y: games.y + unused_rows,
            height: game_rows - unused_rows,
            ..games
        };
        self.draw_games(canvas, games);
        self.draw_buttons(canvas, buttons, ui);
        canvas.message(centred(message, area.width - 2, 2), ui, Alignment::Center);
        canvas.footer(ui, &HINTS);
    }

    fn input(&mut self, input: Input, _: &mut Ui) -> Flow {
        let Some(input) = input.by_place(&self.keys()) else {
            return Flow::Stay;
        };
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
