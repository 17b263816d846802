//! The title screen.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::Line;

use super::keys::Action;
use super::paint::{
    Canvas, Hint, Picture, centred, line_width, padded, plain, row, split_footer, styled,
};
use super::screen::{Flow, Input, Screen, navigate};
use super::ui::Ui;
use crate::combat::Rank;
use crate::modes::ModeName;
use crate::save::Source;

/// The last items share one row.
const OTHERS: usize = 4;

pub(super) struct Title {
    items: Vec<(&'static str, String, Flow)>,
    selected: usize,
    parade: Vec<Picture>,
}

impl Title {
    pub fn new(ui: &Ui) -> Self {
        // A damaged newest save is offered all the same, so that its backup can be.
        let resumable = ui
            .store
            .list()
            .into_iter()
            .find(|save| !save.is_finished())
            .map(|save| {
                let about = save.header().as_ref().map_or_else(
                    |_| format!("{} can't be read", save.name),
                    |header| {
                        format!(
                            "{}, {}/{} health",
                            header.summary.progress, header.summary.hp, header.summary.max_hp
                        )
                    },
                );
                ("Continue", about, Flow::Load(Source::Named(save.name)))
            });
        let modes = [
            (
                "Quick fight",
                "Five fights, each harder than the last",
                ModeName::Encounter,
            ),
            (
                "Campaign",
                "Three acts, from the fen to tomorrow",
                ModeName::Campaign,
            ),
            (
                "Skirmish",
                "Tactics on a grid: see every blow coming",
                ModeName::Skirmish,
            ),
            (
                "Duel",
                "Swordplay in real time: read, parry, punish",
                ModeName::Duel,
            ),
            (
                "Versus",
                "Two to four at one keyboard, or bots",
                ModeName::Versus,
            ),
        ];
        let modes =
            modes.map(|(label, about, mode)| (label, about.to_owned(), Flow::Prepare(mode)));
        let others = [
            ("Load", Flow::Saves),
            ("History", Flow::History),
            ("Settings", Flow::Settings),
            ("Help", Flow::Help),
        ];
        let others: [_; OTHERS] = others.map(|(label, flow)| (label, String::new(), flow));
        let items = resumable.into_iter().chain(modes).chain(others).collect();
        let content = &ui.content;
        let defs = ui.content.definitions();
        let of_rank = |rank, count| {
            defs.enemies
                .iter()
                .filter(move |enemy| enemy.rank() == rank)
                .take(count)
                .map(|enemy| enemy.variant())
        };
        let cast = content
            .heroes()
            .first()
            .map(|hero| hero.named.id())
            .into_iter();
        let cast = cast
            .chain(of_rank(Rank::Normal, 2))
            .chain(of_rank(Rank::Elite, 1))
            .chain(of_rank(Rank::Boss, 1));
        Self {
            items,
            selected: 0,
            parade: cast.map(|id| Picture::of(content, id)).collect(),
        }
    }
}

impl Screen for Title {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let theme = canvas.theme;
        let digits = canvas.digits;
        let [area, _] = split_footer(canvas.area());
        let count = (self.items.len() - OTHERS) as u16;
        let letters = (area.width / 72).min(area.height / 17).max(1)
            * if canvas.look.is_ascii() && area.height >= 28 {
                6
            } else {
                3
            };
        let scale = (area.height.saturating_sub(letters + count + 10) / 5)
            .min(area.width / 68)
            .clamp(1, 4);
        let rows = [
            letters,
            2 + u16::from(area.height > 22),
            5 * scale,
            1,
            count,
            2,
            2,
        ];
        let [banner, motto, parade, _, menu, others, message] = Layout::vertical(
            rows.map(Constraint::Length),
        )
        .areas(centred(area, area.width, rows.iter().sum()));

        canvas.banner(banner, "FOREWARNED", theme.banners.title);
        canvas.centre(
            row(motto, 1),
            "Forewarned: every enemy shows its next move. What you do about it is yours.",
        );
        let column = 12 * scale + 2;
        let parade = centred(parade, column * self.parade.len() as u16, parade.height);
        for (place, picture) in self.parade.iter().enumerate() {
            canvas.picture(
                Rect {
                    x: parade.x + place as u16 * column,
                    width: column,
                    ..parade
                }
                .intersection(parade),
                picture,
                scale,
            );
        }
        let line = |(place, (label, about, _)): (usize, &(&str, String, Flow))| {
            Line::from(vec![
                plain(format!("{} ", digits.label(place))),
                styled(padded(label, 13), theme.strong),
                styled(about, theme.quiet),
            ])
        };
        let lines: Vec<Line<'_>> = self
            .items
            .iter()
            .take(count.into())
            .enumerate()
            .map(line)
            .collect();
        let widest = lines.iter().map(line_width).max().unwrap_or(0).min(74);
        canvas.menu(centred(menu, widest + 3, count), lines, self.selected, 0);
        let mut at = centred(row(others, 1), 13 * OTHERS as u16, 1);
        for (place, (label, ..)) in self.items.iter().enumerate().skip(count.into()) {
            let line = format!("{} {label}", digits.label(place)).into();
            canvas.menu(
                Rect { width: 13, ..at },
                vec![line],
                if place == self.selected {
                    place
                } else {
                    usize::MAX
                },
                place,
            );
            at.x += 13;
        }
        canvas.message(centred(message, area.width - 2, 2), ui, Alignment::Center);
        use Action::{Confirm, Down, Help, Quit, Up};
        canvas.footer(
            ui,
            &[
                Hint::Pair(Up, Down, "move"),
                Hint::Key(Confirm, "choose"),
                Hint::Key(Quit, "quit"),
                Hint::Key(Help, "help"),
            ],
        );
    }

    fn input(&mut self, input: Input, _: &mut Ui) -> Flow {
        match input {
            Input::Action(Action::Quit) => Flow::Quit,
            Input::Action(Action::Help) => Flow::Help,
            _ if navigate(&mut self.selected, self.items.len(), &input) => {
                self.items[self.selected].2.clone()
            }
            _ => Flow::Stay,
        }
    }
}
