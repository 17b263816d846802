//! The duel screen's layout: the gauges, the arena, and a line of commentary.

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::camera::Camera;
use super::cast::Cast;
use super::hands::SHARED_KEYS_IN_WORDS;
use super::pane::DuelPane;
use super::{arena, gauges, labels};
use crate::melee::Duellist;
use crate::modes::duel::player_name;
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, centred, row, styled, wrap};
use crate::tui::ui::Ui;

const INTRODUCTION_COLUMNS: u16 = 76;
/// An arena of so many rows has room for the box above the fighters.
const LEAST_ROWS_FOR_SKY: u16 = 24;
const SHARED_HINTS: [Hint; 4] = [
    Hint::Fixed("WASD FG RT", "P1", None),
    Hint::Fixed("↑←↓→ KL IO", "P2", None),
    Hint::Key(Action::Pause, "pause, and show the keys"),
    Hint::Key(Action::Back, "menu"),
];

impl DuelPane {
    /// Draws into all of the screen below its header.
    pub fn draw_in(&self, canvas: &mut Canvas<'_>, area: Rect, cast: &Cast<'_>, ui: &Ui) {
        let [top, stage, commentary, _footer] = Layout::vertical([
            Constraint::Length(3),
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(1),
        ])
        .areas(area);
        let camera = Camera::new(stage);
        arena::draw(canvas, camera, self, cast, ui);
        gauges::draw(canvas, top.inner(Margin::new(1, 0)), &self.view, cast);
        labels::draw(canvas, camera, &self.view, &self.recent);

        if !canvas.message(commentary, ui, Alignment::Center) {
            canvas.centre(commentary, self.commentary(ui));
        }
        let is_step_mode = ui.config.settings.duel_speed.is_step_mode();
        if self.paused && !is_step_mode {
            let state = if self.view.clock == 0 {
                "Ready"
            } else {
                "Paused"
            };
            let text = format!(" {state}. {} goes on. ", ui.key(Action::Confirm));
            canvas.centre(row(stage, 1), styled(text, canvas.theme.selected));
        }
        if self.is_introducing() || (self.paused && self.view.two_players) {
            self.introduce(canvas, stage);
        }
        if self.view.two_players {
            canvas.footer(ui, &SHARED_HINTS);
        } else {
            canvas.footer(ui, &hints(is_step_mode));
        }
    }

    /// A box with the foe's habits or the two players' keys, where it hides no faces.
    fn introduce(&self, canvas: &mut Canvas<'_>, stage: Rect) {
        let (title, paragraphs) = match &self.view.named_foe {
            Some(foe) => (
                format!("{}, with the {}", foe.name, self.view.foe.weapon),
                vec![foe.text.clone()],
            ),
            None => {
                let keys = |who| {
                    format!(
                        "{}: {}.",
                        player_name(who),
                        SHARED_KEYS_IN_WORDS[who as usize]
                    )
                };
                let feint = "Block in your own wind-up to feint.".into();
                let [first, second] = Duellist::BOTH.map(keys);
                ("Keys".into(), vec![first, second, feint])
            }
        };
        let columns = (stage.width - 2).min(INTRODUCTION_COLUMNS);
        let wrapped = |text: &String| wrap(&text.as_str().into(), columns - 4);
        let lines: Vec<Line<'_>> = paragraphs.iter().flat_map(wrapped).collect();
        let rows = lines.len() as u16 + 2;
        let y = if stage.height >= LEAST_ROWS_FOR_SKY {
            stage.y + 2
        } else {
            stage.bottom().saturating_sub(rows)
        };
        let band = Rect::new(stage.x, y, stage.width, rows).intersection(stage);
        let area = centred(band, columns, band.height);
        let inside = canvas.panel(area, &title, canvas.theme.accent);
        canvas.lines(inside.inner(Margin::new(1, 0)), &lines, Alignment::Left);
    }
}

fn hints(is_step_mode: bool) -> [Hint; 13] {
    let breaker = Hint::Key(Action::Breaker, "breaker");
    // A narrow screen has room for one of the two. The menu pauses too.
    let [sooner, later] = if is_step_mode {
        [Hint::Key(Action::EndTurn, "wait"), breaker]
    } else {
        [breaker, Hint::Key(Action::Pause, "pause")]
    };
    [
        Hint::Pair(Action::Left, Action::Right, "move"),
        Hint::Key(Action::Attack, "attack"),
        Hint::Key(Action::Heavy, "heavy"),
        Hint::Key(Action::Block, "block"),
        Hint::Key(Action::Dodge, "dodge"),
        sooner,
        Hint::Key(Action::Back, "menu"),
        Hint::Key(Action::Hold, "hold"),
        Hint::Key(Action::Feint, "feint"),
        later,
        Hint::Key(Action::Run, "run"),
        Hint::Key(Action::Inspect, "capsules"),
        Hint::Key(Action::Help, "help"),
    ]
}
