//! The skirmish screen's layout: the board, the order of the enemies' strikes, and what the cursor
//! is on.

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::board::{self, Marks};
use super::{Cursor, SkirmishAnimation};
use crate::combat::{self, Chance, Side};
use crate::data::text::capitalised;
use crate::kits::tactics::{Order, Tile};
use crate::modes::skirmish::view::{SkirmishView, UnitView};
use crate::text::skirmish;
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, Picture, line_width, plain, row, styled, width, wrap};
use crate::tui::present::FrameContext;
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

const PANEL: u16 = 23;

/// Draws the board and the panel beside it, and gives the rows for the moves and for the
/// explanation.
fn field(canvas: &mut Canvas<'_>, area: Rect, view: &SkirmishView, marks: &Marks<'_>) -> [Rect; 2] {
    let theme = canvas.theme;
    let [upper, _] = Layout::vertical([Constraint::Fill(1), Constraint::Length(5)]).areas(area);
    let [room, _] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(PANEL + 1)]).areas(upper);
    let Tile(columns, rows) = view.ground.size();
    let (width, height) = board::tile_size(view, room);
    let size = (width * columns as u16, height * rows as u16);
    let panel_width = (upper.width - size.0 - 1).min(44);
    let x = upper.x + (upper.width - size.0 - 1 - panel_width) / 2;
    let y = upper.y + upper.height.saturating_sub(size.1.max(16)) / 2;
    board::draw(canvas, Rect::new(x, y, size.0, size.1), view, marks);
    let side = Rect::new(x + size.0, y, panel_width + 1, size.1.max(16));
    canvas.fill(Rect { width: 1, ..side }, '│', theme.frame);
    panel(
        canvas,
        Rect {
            x: side.x + 2,
            width: side.width - 2,
            ..side
        },
        view,
        marks,
    );
    let below = Rect::new(
        x,
        side.bottom(),
        size.0 + side.width,
        (area.bottom() - 1).saturating_sub(side.bottom()),
    );
    canvas.fill(row(below, 0), '─', theme.frame);
    [
        row(below, 0),
        Rect {
            y: below.y + 1,
            height: below.height.saturating_sub(1),
            ..below
        }
        .inner(Margin::new(1, 0)),
    ]
}

fn panel(canvas: &mut Canvas<'_>, area: Rect, view: &SkirmishView, marks: &Marks<'_>) {
    let theme = canvas.theme;
    let name = |one: &UnitView, label: String| -> Line<'static> {
        let block = (one.block > 0).then(|| styled(format!(" +{}", one.block), theme.block));
        let statuses = one.statuses.iter().map(|status| {
            styled(
                format!(" {} {}", status.name, status.stacks),
                theme.polarity(status.polarity),
            )
        });
        [
            styled(label, board::tint(one, theme).patch(theme.strong)),
            plain(" "),
            board::health(one, theme),
        ]
        .into_iter()
        .chain(block)
        .chain(one.pinned.then(|| styled(" pinned", theme.debuff)))
        .chain(statuses)
        .collect()
    };
    let mut lines = wrap(
        &styled(skirmish::goal(view), theme.accent).into(),
        area.width,
    );
    lines.extend(
        view.side(Side::Player)
            .map(|one| name(one, one.name.clone())),
    );
    let mut threats = Vec::new();
    let party = lines.len();
    for one in view.side(Side::Enemy) {
        threats.push(name(one, format!("{} {}", one.number, one.name)));
        let harm = skirmish::harm(view, one).into_iter();
        let mut harm: Vec<_> = harm
            .map(|(id, told)| {
                styled(
                    format!("  {told}"),
                    if id.side() == Side::Player {
                        theme.harm
                    } else {
                        theme.good
                    },
                )
            })
            .collect();
        if harm.is_empty() {
            let idle = one.threat.as_ref().map_or(
                if marks.is_playing_out {
                    ""
                } else {
                    "no threat"
                },
                |threat| {
                    if threat.is_coming {
                        "harms nobody"
                    } else {
                        "won't act"
                    }
                },
            );
            harm.push(styled(format!("  {idle}"), theme.quiet));
        }
        // A name and its number stay on one line.
        let first = threats.len();
        for span in harm {
            match threats[first..].last_mut() {
                Some(line)
                    if line_width(line).saturating_add(width(&span.content)) <= area.width =>
                {
                    line.push_span(span)
                }
                _ => threats.push(span.into()),
            }
        }
    }
    if party + threats.len() > area.height.into() {
        // Every blow must be listed, so those who do no harm give up their second line.
        threats.retain(|line| line.spans[0].style != theme.quiet);
    }
    let heading = [
        Line::default(),
        styled("They strike in order", theme.strong).into(),
    ];
    let spare = usize::from(area.height)
        .saturating_sub(party + threats.len())
        .min(2);
    lines.extend(heading.into_iter().skip(2 - spare).chain(threats));
    canvas.lines(area, &lines, Alignment::Left);
    if let Some((portrait, rows @ 11..)) = marks
        .portrait
        .as_ref()
        .zip(area.height.checked_sub(lines.len() as u16))
    {
        canvas.picture(
            Rect {
                y: area.bottom() - rows + 1,
                height: rows - 1,
                ..area
            },
            portrait,
            2,
        );
    }
}

fn lesson(view: &SkirmishView, ui: &Ui) -> String {
    let pin = if view.units.iter().any(|one| one.pinned) {
        " A pinned unit can't walk until its enemy is pushed off or felled."
    } else {
        ""
    };
    format!(
        "Tiles marked ! are struck when you end the turn. Each unit moves and acts once: pick a shaded tile, or a move by its number. {} is the next unit.{pin}",
        ui.key(Action::Next)
    )
}

impl SkirmishAnimation {
    pub(in crate::tui) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        caption: &[combat::Line],
        ui: &Ui,
    ) {
        let theme = canvas.theme;
        let [_, explanation] = field(
            canvas,
            area,
            &self.shown,
            &Marks {
                struck: &self.flashing,
                is_playing_out: true,
                ..Marks::default()
            },
        );
        let told = caption
            .iter()
            .map(|line| styled(format!("{} ", line.text), theme.tone(line.tone)));
        let line: Line<'_> = if self.actor.is_none() && caption.is_empty() {
            "The enemies move.".into()
        } else {
            told.collect()
        };
        canvas.paragraph(explanation, line, Alignment::Left);
        canvas.footer(ui, &[Hint::AnyKey("skip")]);
    }
}

impl Cursor {
    /// Draws into all of the screen below its header.
    /// Under an order that could be given, the board is as that would leave it.
    pub(in crate::tui) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        view: &SkirmishView,
        around: &FrameContext<'_>,
        ui: &Ui,
    ) {
        let theme = canvas.theme;
        let aims = self.aims(view);
        let aimed = self.outlook.as_ref().map(|(order, _)| *order);
        let struck = aims
            .iter()
            .find(|aim| matches!(aimed, Some(Order::Strike { at, .. }) if at == aim.at));
        let marks = Marks {
            cursor: Some(self.at),
            selected: self.unit,
            reach: self
                .selected(view)
                .filter(|_| !self.is_aiming())
                .map_or(&[], |one| &one.reach),
            aims: aims.iter().map(|aim| aim.at).collect(),
            struck: struck.map_or(&[], |aim| &aim.tiles),
            is_playing_out: false,
            portrait: view
                .unit_at(self.at)
                .or(self.selected(view))
                .map(|one| Picture::of(around.content, &one.sprite)),
        };
        let [moves, explanation] = field(
            canvas,
            area,
            self.outlook
                .as_ref()
                .map_or(view, |(_, outlook)| &outlook.view),
            &marks,
        );
        self.draw_moves(canvas, moves, view, ui);
        if !canvas.message(explanation, ui, Alignment::Left) {
            // In a campaign the grid comes long after the first key.
            let is_at_rest =
                self.outlook.is_none() && view.units.first().is_some_and(|hero| hero.at == self.at);
            let line = if around.teaching || (view.is_fresh() && is_at_rest) {
                styled(lesson(view, ui), theme.accent).into()
            } else {
                self.explanation(view, theme)
            };
            canvas.paragraph(explanation, line, Alignment::Left);
        }
        use Action::{Back, Confirm, EndTurn, Help, Inspect, Left, Next, Right, Undo};
        let mut hints = match self.selected(view) {
            Some(_) if self.is_aiming() => {
                vec![
                    Hint::Pair(Left, Right, "target"),
                    Hint::Key(Confirm, "strike"),
                    Hint::Key(Back, "back"),
                ]
            }
            one => vec![
                Hint::Key(Confirm, "go"),
                Hint::Digits(one.map_or(0, |one| one.moves.len()), "act"),
                Hint::Key(Next, "unit"),
                Hint::Key(EndTurn, "end turn"),
            ],
        };
        hints.extend(around.can_undo.then_some(Hint::Key(Undo, "undo")));
        hints.extend((!self.is_aiming()).then_some(Hint::Key(Back, "menu")));
        hints.extend([
            Hint::Key(Inspect, "inspect"),
            Hint::Key(Action::Hint, "advice"),
            Hint::Key(Help, "help"),
        ]);
        canvas.footer(ui, &hints);
    }

    fn draw_moves(&self, canvas: &mut Canvas<'_>, area: Rect, view: &SkirmishView, ui: &Ui) {
        let theme = canvas.theme;
        let digits = canvas.digits;
        let verdict = match view.loses {
            Chance::Never => plain(" End turn "),
            Chance::Maybe => styled(" End turn: MAY BE LETHAL ", theme.alarm),
            Chance::Certain => styled(" End turn: LETHAL ", theme.alarm),
        };
        let button = canvas.right(
            area,
            vec![
                styled(format!(" {}", ui.key(Action::EndTurn)), theme.accent),
                verdict,
            ],
        );
        canvas.spot(button, Spot::Action(Action::EndTurn));
        let Some(one) = self.selected(view) else {
            return;
        };
        let rest = |from: u16| Rect {
            x: from,
            width: button.x.saturating_sub(from),
            ..area
        };
        let mut at = canvas.left(
            rest(area.x),
            styled(
                format!(" {}: ", one.name),
                board::tint(one, theme).patch(theme.strong),
            ),
        );
        for (index, known) in one.moves.iter().enumerate() {
            let style = match () {
                () if self.aiming == Some(index) => theme.selected,
                () if known.aims.is_empty() => theme.quiet,
                () => theme.strong,
            };
            at = canvas.left(
                rest(at.right().max(area.x)),
                styled(format!(" {} {} ", digits.label(index), known.name), style),
            );
            canvas.spot(at, Spot::Item(index));
        }
    }

    fn explanation(&self, view: &SkirmishView, theme: &Theme) -> Line<'static> {
        match (&self.outlook, view.unit_at(self.at)) {
            (Some((order, outlook)), _) => {
                let name = if let Order::Walk { unit, .. } = order {
                    format!("{} here", view.call(*unit))
                } else {
                    skirmish::order(view, *order, |_| "this tile".into())
                };
                theme.entry(&capitalised(&name), &skirmish::outlook(outlook))
            }
            (None, Some(one)) => {
                let entries = skirmish::dossier(view, one)
                    .into_iter()
                    .map(|(term, meaning)| match term.as_str() {
                        // The board shows which tiles.
                        "Next" => (
                            term,
                            one.threat.as_ref().map_or(meaning, |threat| {
                                format!("{}.", one.moves[threat.r#move].name)
                            }),
                        ),
                        _ => (term, meaning),
                    });
                let name = styled(
                    format!("{}. ", view.call(one.id)),
                    board::tint(one, theme).patch(theme.strong),
                );
                [name]
                    .into_iter()
                    .chain(entries.flat_map(|(term, meaning)| {
                        theme.entry(&term, &format!("{meaning} ")).spans
                    }))
                    .collect()
            }
            (None, None) => format!(
                "{} Ending the turn: {}",
                skirmish::terrain(view.ground.at(self.at)),
                skirmish::incoming(view)
            )
            .into(),
        }
    }
}
