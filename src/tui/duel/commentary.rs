//! The line under the fight. A blow that is coming goes before all else.

use ratatui::text::Span;

use super::pane::DuelPane;
use crate::melee::{ARENA, Technique};
use crate::modes::view::DuelIntentView;
use crate::text::duel;
use crate::tui::keys::Action;
use crate::tui::paint::{plain, styled};
use crate::tui::ui::Ui;

impl DuelPane {
    pub(super) fn commentary(&self, ui: &Ui) -> Span<'static> {
        let theme = &ui.theme;
        let view = &self.view;
        let is_alone = !view.two_players;
        if let Some(blow) = view.foe.coming_blow().filter(|_| is_alone) {
            return warning(blow, ui);
        }
        if view.you.burning && is_alone {
            let style = theme.harm.patch(theme.strong);
            return styled("You are burning. Move to the middle.", style);
        }
        if self.is_introducing() && !self.is_on_the_first_rung() {
            return plain("");
        }
        if let Some(latest) = self.recent.last() {
            let line = self.game.log_line(latest.event);
            return styled(line.text, theme.tone(line.tone).patch(theme.strong));
        }
        if view.safe < ARENA {
            return styled("The fire is closing in.", theme.harm);
        }
        let advice = self.advice(ui).filter(|_| is_alone);
        advice.unwrap_or_default()
    }

    /// Its foe teaches the parry and the heavy attack, and can't name their keys.
    fn is_on_the_first_rung(&self) -> bool {
        self.view.ladder.is_some_and(|ladder| ladder.beaten == 0)
    }

    fn advice(&self, ui: &Ui) -> Option<Span<'static>> {
        let theme = &ui.theme;
        let view = &self.view;
        let is_step_mode = ui.config.settings.duel_speed.is_step_mode();
        if is_step_mode && view.clock == 0 {
            let lesson = "Time moves a tenth of a second with each key.";
            return Some(styled(lesson, theme.accent));
        }
        if self.paused && !is_step_mode {
            let block = ui.key(Action::Block);
            let attack = ui.key(match self.is_on_the_first_rung() {
                true => Action::Heavy,
                false => Action::Attack,
            });
            let lesson = format!(
                "Tap {block} as your foe's wind-up ends to parry, then {attack} to punish."
            );
            return Some(styled(lesson, theme.accent));
        }
        if view.foe.intent.is_some() {
            return Some(styled(
                "As things stand, that blow will not land.",
                theme.quiet,
            ));
        }
        if let Some(habit) = duel::expectation(view) {
            return Some(styled(habit, theme.accent));
        }
        let distance = view.distance as i32;
        if distance <= view.you.light.reach {
            None
        } else if distance <= view.foe.farthest_reach() {
            Some(styled(
                "Too far to strike, but not to be struck.",
                theme.energy,
            ))
        } else {
            Some(styled("Too far to strike.", theme.quiet))
        }
    }
}

fn warning(blow: DuelIntentView, ui: &Ui) -> Span<'static> {
    let theme = &ui.theme;
    if blow.technique == Technique::Breaker {
        let dodge = ui.key(Action::Dodge);
        let text = format!("No guard stops this one. Dodge with {dodge} as the bar fills.");
        return styled(text, theme.breaker().patch(theme.strong));
    }
    let text = format!("A {} is coming.", duel::blow_name(blow));
    styled(text, theme.harm)
}
