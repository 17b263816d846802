//! A duel on screen: its gauges, its arena, and a word for what has just happened.

use std::time::{Duration, Instant};

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};

use super::arena;
use super::gauges::{self, LINGER};
use crate::melee::{ARENA, DuelEvent, STEPS_A_SECOND};
use crate::modes::duel::log_line;
use crate::modes::{DuelCommand, DuelGame, DuelView};
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, plain, row, styled};
use crate::tui::ui::Ui;

pub(in crate::tui) struct DuelPane {
    pub view: DuelView,
    pub(super) paused: bool,
    /// The capsules are outlined.
    pub(super) overlay: bool,
    /// Each with its age in steps, oldest first.
    recent: Vec<(DuelEvent, u32)>,
    game: DuelGame,
    /// In a replay, the command that is being played out, when its next step is due, and where it
    /// leads.
    rerun: Option<(DuelCommand, Instant, DuelGame)>,
}

/// `block for 3 steps`.
pub(in crate::tui) fn told(DuelCommand::Step { input, steps }: DuelCommand) -> String {
    format!(
        "{} for {}",
        input.to_string().replace('_', " "),
        crate::data::text::counted(steps, "step")
    )
}

impl DuelPane {
    pub fn of(game: &DuelGame) -> Self {
        Self {
            view: DuelView::of(game),
            paused: false,
            overlay: false,
            recent: Vec::new(),
            game: game.clone(),
            rerun: None,
        }
    }

    /// Shows the game one step on.
    pub(super) fn show(&mut self, game: &DuelGame, events: &[DuelEvent]) {
        self.view = DuelView::of(game);
        self.game = game.clone();
        self.recent.iter_mut().for_each(|(_, age)| *age += 1);
        self.recent.retain(|(event, age)| {
            *age < LINGER || (self.view.round_over && event.blow().is_none())
        });
        self.recent.extend(events.iter().map(|event| (*event, 0)));
    }

    /// Plays a command out in its own time, from what is shown to `after`.
    pub fn rerun(&mut self, after: &DuelGame, command: DuelCommand, now: Instant) {
        if let Some((.., unfinished)) = self.rerun.replace((command, now, after.clone())) {
            self.show(&unfinished, &[]);
        }
    }

    pub fn catch_up(&mut self, now: Instant) -> Option<Instant> {
        let (DuelCommand::Step { input, mut steps }, mut due, after) = self.rerun.take()?;
        while steps > 0 && due <= now {
            let mut game = self.game.clone();
            let mut events = Vec::new();
            let _ = game.play(DuelCommand::Step { input, steps: 1 }, &mut events);
            self.show(&game, &events);
            steps -= 1;
            due += Duration::from_secs(1) / STEPS_A_SECOND;
        }
        self.rerun = (steps > 0).then_some((DuelCommand::Step { input, steps }, due, after));
        self.rerun.is_some().then_some(due)
    }

    /// Draws into all of the screen below its header.
    pub fn draw_in(&self, canvas: &mut Canvas<'_>, area: Rect, ui: &Ui) {
        let theme = canvas.theme;
        let rows = [
            Constraint::Length(2),
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(1),
        ];
        let [top, stage, line, _] = Layout::vertical(rows).areas(area);
        let lens = arena::draw(canvas, stage, &self.view, &self.recent, self.overlay);
        gauges::bars(canvas, top.inner(Margin::new(1, 0)), &self.view);
        gauges::words(canvas, stage, lens, &self.view, &self.recent);

        let by_steps = ui.config.settings.duel_speed.step().is_none();
        if !canvas.message(line, ui, Alignment::Center) {
            canvas.centre(line, self.commentary(by_steps, ui));
        }
        if self.paused && !by_steps {
            let verb = if self.view.clock == 0 {
                "Ready"
            } else {
                "Paused"
            };
            let text = format!(" {verb}. {} goes on. ", ui.key(Action::Confirm));
            canvas.centre(row(stage, 1), styled(text, theme.selected));
        }
        use Action::{
            Attack, Back, Block, Dodge, EndTurn, Heavy, Help, Inspect, Left, Pause, Right, Run,
        };
        let time = if by_steps {
            (EndTurn, "wait")
        } else {
            (Pause, "pause")
        };
        let keys = [
            (Attack, "attack"),
            (Heavy, "heavy"),
            (Block, "block"),
            (Dodge, "dodge"),
            time,
            (Back, "menu"),
        ];
        let keys = keys
            .into_iter()
            .chain([(Run, "run"), (Inspect, "capsules"), (Help, "help")]);
        let hints = [Hint::Pair(Left, Right, "move")]
            .into_iter()
            .chain(keys.map(|(action, does)| Hint::Key(action, does)));
        canvas.footer(ui, &hints.collect::<Vec<_>>());
    }

    fn commentary(&self, by_steps: bool, ui: &Ui) -> ratatui::text::Span<'static> {
        let theme = &ui.theme;
        match self.recent.last().map(|(event, _)| log_line(*event)) {
            _ if self.view.you.burning => styled(
                "You are burning. Move to the middle.",
                theme.harm.patch(theme.strong),
            ),
            Some(line) => styled(line.text, theme.tone(line.tone).patch(theme.strong)),
            None if self.view.safe < ARENA => styled("The fire is closing in.", theme.harm),
            None if by_steps && self.view.clock == 0 => styled(
                "Time moves a tenth of a second with each key.",
                theme.accent,
            ),
            None if self.paused && !by_steps => {
                let block = ui.key(Action::Block);
                let attack = ui.key(Action::Attack);
                styled(
                    format!(
                        "Tap {block} as your foe's wind-up ends to parry, then {attack} to punish."
                    ),
                    theme.accent,
                )
            }
            None if self.view.distance as i32 > self.view.you.light.reach => {
                styled("Out of reach.", theme.quiet)
            }
            None => plain(""),
        }
    }
}
