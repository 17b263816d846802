//! The fight screen's layout, its line of explanation, and its footer.

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::frame::Frame;
use super::{Focus, hand, panes, stage, tray};
use crate::combat::{Chance, Forecast};
use crate::modes::fight::{FightView, FighterView};
use crate::text::words;
use crate::tui::card::glossary;
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, plain, styled, wrap};
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

impl Focus {
    /// Draws into all of the screen below its header.
    pub(in crate::tui) fn draw(
        &mut self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        frame: &Frame<'_>,
        ui: &Ui,
    ) {
        let theme = canvas.theme;
        let fight = frame.fight;
        let spare = area.height.saturating_sub(23);
        let (news, gloss) = self.explanation(frame, ui);
        let usual = 1 + u16::from(spare >= 2);
        let needed = wrap(&news, area.width - 2).len() as u16;
        // What is about to happen must be read whole, so it borrows rows: from the hand if it can,
        // else from the stage.
        let borrowed = needed
            .saturating_sub(usual)
            .min(if ui.message.is_some() { 3 } else { 2 });
        let hand_rows = if area.height < 22 {
            5
        } else {
            (6 + spare / 5).min(13)
        };
        let [stage, middle, hand, explanation, _] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length((5 + spare / 6).min(14)),
            Constraint::Length((hand_rows - borrowed).max(if fight.hand.is_empty() {
                1
            } else {
                5
            })),
            Constraint::Length(usual + borrowed),
            Constraint::Length(1),
        ])
        .areas(area);
        let [hero, log] = Layout::horizontal([
            Constraint::Length((area.width * 2 / 5).clamp(40, 70)),
            Constraint::Fill(1),
        ])
        .areas(middle);

        let preview: Option<&Forecast> = self
            .preview(fight)
            .filter(|_| !frame.is_busy())
            .map(|preview| &preview.forecast);
        stage::draw(canvas, stage, frame, preview, fight.aiming.and(self.target));
        panes::hero(canvas, hero, frame, ui);
        match fight.dice.as_ref().filter(|_| !frame.is_busy()) {
            None => panes::log(canvas, log, frame, &mut self.log_scroll),
            Some(dice) => {
                // The dice take the log's place, unless there is room for both.
                let tray_columns = if log.width >= 72 { 42 } else { log.width };
                let [tray, log] =
                    Layout::horizontal([Constraint::Length(tray_columns), Constraint::Fill(1)])
                        .areas(log);
                let going = self.held(fight).and_then(|held| held.dice);
                tray::draw(canvas, tray, dice, self.die, going, fight.energy > 0, ui);
                if log.width > 0 {
                    panes::log(canvas, log, frame, &mut self.log_scroll);
                }
            }
        }
        hand::draw(canvas, hand, frame, self);
        let gloss = gloss
            .spans
            .into_iter()
            .map(|span| span.patch_style(theme.quiet));
        let line: Line<'_> = news
            .spans
            .into_iter()
            .chain([plain("  ")])
            .chain(gloss)
            .collect();
        canvas.paragraph(explanation.inner(Margin::new(1, 0)), line, Alignment::Left);
        canvas.footer(ui, &self.hints(frame));
    }

    /// What must be read, and what may follow it if there is room.
    fn explanation(&self, frame: &Frame<'_>, ui: &Ui) -> (Line<'static>, Line<'static>) {
        let theme = &ui.theme;
        let fight = frame.fight;
        let alone = |line: Line<'static>| (line, Line::default());
        if let Some((tone, text)) = &ui.message {
            return alone(styled(text, theme.tone(*tone).patch(theme.strong)).into());
        }
        if frame.is_busy() {
            let told = frame
                .caption
                .iter()
                .map(|line| styled(format!("{} ", line.text), theme.tone(line.tone)));
            return alone(told.collect());
        }
        if let Some(fighter) = self.hover.and_then(|id| fight.fighter(id)) {
            return hovered(fight, fighter, theme);
        }
        if frame.teaching && fight.dice.is_some() {
            let [left, right, end] =
                [Action::Left, Action::Right, Action::EndTurn].map(|action| ui.key(action));
            let text = format!(
                "Enemies show their next move. {left}{right} picks a die, and a number puts it into that gear; {end} ends your turn."
            );
            return alone(styled(text, theme.accent).into());
        }
        if frame.teaching {
            let text = format!(
                "Enemies show their next move. Play a card by its number; {} ends your turn.",
                ui.key(Action::EndTurn)
            );
            return alone(styled(text, theme.accent).into());
        }
        let Some(held) = self.held(fight) else {
            return alone(
                format!(
                    "Your hand is empty. {} ends the turn.",
                    ui.key(Action::EndTurn)
                )
                .into(),
            );
        };
        let line = match (words::refusal(fight, held), self.preview(fight)) {
            (Some(why_not), _) if fight.hand.iter().all(|held| held.refusal.is_some()) => {
                format!("{why_not} {} ends the turn.", ui.key(Action::EndTurn)).into()
            }
            (Some(why_not), _) => Line::from(why_not),
            (None, None) => theme.entry(
                &held.card.name,
                &format!("{} {} aims it.", held.card.text, ui.key(Action::Confirm)),
            ),
            (None, Some(preview)) => {
                let with = held.dice.map_or_else(String::new, |dice| {
                    format!(" with {}", words::pips(fight, dice))
                });
                let mut line = theme.entry(
                    &format!("{}{with}", held.card.name),
                    &words::outcome(fight, preview),
                );
                match preview.forecast.loses {
                    Chance::Never => {}
                    // Nothing says that it is dangerous; only that too much hangs on a draw to
                    // tell.
                    Chance::Maybe if !preview.forecast.is_complete => {
                        line.push_span(plain(" A draw decides the rest."))
                    }
                    Chance::Maybe => line.spans.insert(0, styled(" MAY BE LETHAL ", theme.alarm)),
                    Chance::Certain => line.spans.insert(0, styled(" LETHAL ", theme.alarm)),
                }
                line
            }
        };
        (line, glossary(&held.card, theme))
    }

    fn hints(&self, frame: &Frame<'_>) -> Vec<Hint> {
        use Action::{Back, Confirm, EndTurn, Help, Inspect, Left, Right, Undo};
        if frame.is_busy() {
            return vec![Hint::AnyKey("skip")];
        }
        let mut hints = match frame.fight.aiming {
            Some(_) => {
                vec![
                    Hint::Pair(Left, Right, "target"),
                    Hint::Key(Confirm, "or number: pick"),
                    Hint::Key(Back, "back"),
                ]
            }
            None if frame.fight.dice.is_some() => vec![
                Hint::Digits(frame.fight.hand.len(), "use"),
                Hint::Pair(Left, Right, "die"),
                Hint::Pair(Action::Up, Action::Down, "gear"),
                Hint::Key(EndTurn, "end turn"),
            ],
            None => vec![
                Hint::Digits(frame.fight.hand.len(), "play"),
                Hint::Pair(Left, Right, "look"),
                Hint::Key(EndTurn, "end turn"),
            ],
        };
        hints.extend(frame.can_undo.then_some(Hint::Key(Undo, "undo")));
        hints.extend([
            Hint::Key(Inspect, "inspect"),
            Hint::Key(Action::Hint, "advice"),
        ]);
        hints.extend(
            frame
                .fight
                .aiming
                .is_none()
                .then_some(Hint::Key(Back, "menu")),
        );
        hints.extend([
            Hint::Key(
                Action::Deck,
                if frame.fight.dice.is_some() {
                    "gear"
                } else {
                    "deck"
                },
            ),
            Hint::Key(Action::Log, "log"),
            Hint::Key(Help, "help"),
        ]);
        hints
    }
}

fn hovered(
    fight: &FightView,
    fighter: &FighterView,
    theme: &Theme,
) -> (Line<'static>, Line<'static>) {
    let next = fighter.intent.as_ref().map_or_else(
        || format!("{} of {} health.", fighter.hp, fighter.max_hp),
        words::intent,
    );
    let statuses = fighter.statuses.iter().flat_map(|status| {
        theme
            .entry(&status.name, &format!("{} ", status.text))
            .spans
    });
    (
        vec![
            styled(format!("{} ", fight.call(fighter.id)), theme.accent),
            plain(next),
        ]
        .into(),
        statuses.collect(),
    )
}
