//! The end of a game of any mode: the result, its cause, the totals and the seed.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::Line;

use super::keys::Action;
use super::paint::{Canvas, Hint, Picture, centred, padded, plain, row, split_footer, styled};
use super::ui::Ui;
use crate::combat::FightResult;
use crate::data::text::{capitalised, stacked};
use crate::modes::fight::terms;
use crate::modes::view::{EndView, PlayerView};
use crate::rng::Seed;
use crate::text::words::{self, Entry};

pub(super) struct Ending {
    /// `None` for a draw.
    pub result: Option<FightResult>,
    pub cause: String,
    pub picture: Picture,
    /// Seven at most.
    pub totals: Vec<Entry>,
    /// `deck` or `gear`, and what is in it.
    pub deck: Option<(&'static str, String)>,
}

impl Ending {
    pub fn of_hero(end: &EndView, player: &PlayerView, picture: Picture) -> Self {
        let mut totals = words::totals(end);
        totals.push(("Health".into(), format!("{}/{}", player.hp, player.max_hp)));
        let deck = player.kit.map(|kit| {
            (
                terms(kit).owned,
                stacked(player.deck.iter().map(|card| card.name())),
            )
        });
        Self {
            result: Some(end.result),
            cause: end.cause.clone(),
            picture,
            totals,
            deck,
        }
    }

    pub fn draw(mut self, canvas: &mut Canvas<'_>, area: Rect, seed: Seed, ui: &Ui) {
        let theme = canvas.theme;
        let large = u16::from(area.height >= 34 && area.width >= 110);
        let rows = [
            4 + 3 * large,
            3,
            8 + 3 * large,
            if self.deck.is_some() { 4 } else { 1 },
            1,
        ];
        let [above_footer, _] = split_footer(area);
        let body = centred(above_footer, area.width - 4, rows.iter().sum());
        let [banner, cause, figures, deck, next] =
            Layout::vertical(rows.map(Constraint::Length)).areas(body);

        let (word, verdict, inks) = match self.result {
            Some(FightResult::Won) => ("VICTORY", "Victory. ", theme.banners.victory),
            Some(FightResult::Lost) => ("FALLEN", "Defeat. ", theme.banners.defeat),
            None => ("DRAW", "", theme.banners.draw),
        };
        canvas.banner(banner, word, inks);
        let told = vec![styled(verdict, theme.strong), plain(self.cause)];
        canvas.paragraph(
            Rect {
                y: cause.y + 1,
                height: 2,
                ..cause
            },
            told,
            Alignment::Center,
        );

        let portrait = 12 + 12 * large;
        let figures = centred(figures, portrait + 6 + 36, figures.height);
        self.picture.tint = (self.result != Some(FightResult::Won)).then_some(theme.sprites.fallen);
        canvas.picture(
            Rect {
                width: portrait,
                height: 7 + 3 * large,
                ..figures
            },
            &self.picture,
            2,
        );
        let totals = self
            .totals
            .into_iter()
            .chain([("Seed".into(), seed.to_string())]);
        let lines: Vec<Line<'_>> = totals
            .map(|(name, value)| vec![plain(padded(&name, 16)), styled(value, theme.strong)].into())
            .collect();
        let drop = large + 8_u16.saturating_sub(lines.len() as u16) / 2;
        let list = Rect {
            x: figures.x + portrait + 6,
            y: figures.y + drop,
            width: 36,
            height: 8,
        };
        canvas.lines(list, &lines, Alignment::Left);

        if let Some((name, cards)) = &self.deck {
            canvas.paragraph(
                Rect {
                    y: deck.y + 1,
                    ..centred(deck, 100, 3)
                },
                theme.entry(&capitalised(name), cards),
                Alignment::Center,
            );
        }
        if !canvas.message(row(next, 0), ui, Alignment::Center) {
            let text = format!(
                "{}: a new game.  {}: the same one again.",
                ui.key(Action::Confirm),
                ui.key(Action::Retry)
            );
            canvas.centre(next, styled(text, theme.accent));
        }
        use Action::{Back, Confirm, Deck, Log, Quit, Retry};
        let hints = [
            (Confirm, "new game"),
            (Retry, "retry"),
            (Log, "log"),
            (Deck, self.deck.as_ref().map_or("", |(name, _)| name)),
            (Back, "menu"),
            (Quit, "quit"),
        ];
        let hints = hints
            .into_iter()
            .filter(|(action, _)| *action != Deck || self.deck.is_some());
        canvas.footer(
            ui,
            &hints
                .map(|(action, does)| Hint::Key(action, does))
                .collect::<Vec<_>>(),
        );
    }
}
