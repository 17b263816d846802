//! The line above the hand, which explains whatever the player is looking at.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::badges::Legend;
use super::choosing::{self, Spread};
use super::frame::Frame;
use super::timeline;
use crate::combat::Chance;
use crate::modes::view::{CardInHand, FightView, FighterView, ItemView, Preview};
use crate::text::{forecast, kits, words};
use crate::tui::card::glossary;
use crate::tui::focus::Focus;
use crate::tui::items;
use crate::tui::keys::Action;
use crate::tui::kits::kit_panes;
use crate::tui::paint::{extend_if_it_fits, plain, styled, wrap};
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

const MOST_ROWS_FOR_STEPS: u16 = 3;

pub(super) struct Explanation {
    /// It must be read whole.
    main: Line<'static>,
    /// The terms in it, which follow if there is room.
    glossary: Line<'static>,
}

impl Explanation {
    /// A play whose every step would take too many rows of this width is summed up instead.
    pub fn of(focus: &Focus, frame: &Frame<'_>, columns: u16, ui: &Ui) -> Self {
        let mut explanation = Self::in_full(focus, frame, ui);
        let is_of_a_play = ui.message.is_none() && !frame.is_busy() && focus.hover.is_none();
        if is_of_a_play
            && explanation.rows_needed(columns) > MOST_ROWS_FOR_STEPS
            && let Some(preview) = focus.preview(frame.fight, &frame.player.items)
        {
            explanation.main = summed_up(frame.fight, preview, &ui.theme);
        }
        explanation
    }

    fn in_full(focus: &Focus, frame: &Frame<'_>, ui: &Ui) -> Self {
        let theme = &ui.theme;
        let fight = frame.fight;
        let end_turn = ui.key(Action::EndTurn);
        if let Some(message) = ui.styled_message() {
            return Self::only(message);
        }
        if frame.is_busy() {
            let lines = frame.caption.iter();
            let spans = lines.map(|line| styled(format!("{} ", line.text), theme.tone(line.tone)));
            return Self::only(Line::from_iter(spans));
        }
        if let Some(fighter) = focus.hover.and_then(|id| fight.fighter(id)) {
            return Self::of_fighter(fight, fighter, ui);
        }
        let preview = focus.preview(fight, &frame.player.items);
        if let Some(item) = focus.selected_item(&frame.player.items) {
            return Self {
                main: of_item(fight, item, preview, ui),
                glossary: glossary(&item.held.card, theme),
            };
        }
        if let Some(spread) = Spread::of(fight) {
            let (main, glossary) = choosing::explain(&spread, focus.choice, theme);
            return Self { main, glossary };
        }
        if frame.teaching {
            let lesson = kit_panes(fight.kit).lesson(ui);
            let text =
                format!("Enemies show their next move. {lesson}; {end_turn} ends your turn.");
            return Self::only(styled(text, theme.accent));
        }
        match focus.held(fight) {
            Some(held) => Self {
                main: of_card(fight, held, preview, ui),
                glossary: glossary(&held.card, theme),
            },
            None => Self::only(format!("Your hand is empty. {end_turn} ends the turn.")),
        }
    }

    fn only(main: impl Into<Line<'static>>) -> Self {
        Self {
            main: main.into(),
            glossary: Line::default(),
        }
    }

    fn of_fighter(fight: &FightView, fighter: &FighterView, ui: &Ui) -> Self {
        let theme = &ui.theme;
        let legend = Legend::of_fight(fight, ui.look());
        let name = styled(format!("{} ", fight.name_of(fighter.id)), theme.accent);
        let about = match &fighter.intent {
            Some(intent) => words::intent(intent),
            None => format!("{} of {} health.", fighter.hp, fighter.max_hp),
        };
        let mut glossary = Line::default();
        for status in &fighter.statuses {
            glossary.extend(
                theme
                    .entry(&legend.term(status), &format!("{} ", status.text))
                    .spans,
            );
        }
        let mut main = Line::from(vec![name, plain(about)]);
        let entries = [
            words::plan(fighter),
            timeline::waiting_entries(fight, fighter),
        ];
        for (term, meaning) in entries.concat() {
            main.extend(theme.entry(&format!(" {term}"), &meaning).spans);
        }
        Self { main, glossary }
    }

    pub fn rows_needed(&self, columns: u16) -> u16 {
        wrap(&self.main, columns).len() as u16
    }

    /// With as many whole entries of the glossary as fit.
    pub fn into_line(self, area: Rect, theme: &Theme) -> Line<'static> {
        let mut line = Line::from(self.main.spans);
        // An entry is a term and its meaning.
        for entry in self.glossary.spans.chunks(2) {
            let quiet = entry.iter().map(|it| it.clone().patch_style(theme.quiet));
            extend_if_it_fits(
                &mut line,
                [plain(" ")].into_iter().chain(quiet),
                area.as_size(),
            );
        }
        line
    }
}

fn of_card(
    fight: &FightView,
    held: &CardInHand,
    preview: Option<&Preview>,
    ui: &Ui,
) -> Line<'static> {
    match (kits::refusal(fight, held), preview) {
        (Some(why_not), _) if fight.has_a_play() => why_not.into(),
        (Some(why_not), _) => {
            format!("{why_not} {} ends the turn.", ui.key(Action::EndTurn)).into()
        }
        (None, Some(preview)) => of_play(fight, held, preview, &ui.theme),
        (None, None) => {
            let text = format!("{} {} aims it.", held.card.text, ui.key(Action::Confirm));
            ui.theme.entry(&held.card.name, &text)
        }
    }
}

fn of_item(
    fight: &FightView,
    item: &ItemView,
    preview: Option<&Preview>,
    ui: &Ui,
) -> Line<'static> {
    if item.refusal.is_some() {
        return items::about(item).into();
    }
    let Some(preview) = preview else {
        return of_card(fight, &item.held, None, ui);
    };
    // A slot has no room for an item's text, so that comes first.
    let mut does = preview.text.clone();
    let outcome = forecast::outcome(fight, preview);
    let opening = format!("You use {}.", item.name);
    match outcome.strip_prefix(&opening) {
        Some(rest) => does += &rest.replace(&format!("{}: ", item.name), ""),
        None => does = outcome,
    }
    warned(ui.theme.entry(&item.name, &does), preview, &ui.theme)
}

fn of_play(
    fight: &FightView,
    held: &CardInHand,
    preview: &Preview,
    theme: &Theme,
) -> Line<'static> {
    let title = kit_panes(fight.kit).play_title(fight, held);
    let outcome = forecast::outcome(fight, preview);
    warned(theme.entry(&title, &outcome), preview, theme)
}

/// Its text, and each health that it changes.
fn summed_up(fight: &FightView, preview: &Preview, theme: &Theme) -> Line<'static> {
    let change = |fighter: &FighterView| {
        let after = preview.forecast.fate(fighter.id)?.hp;
        let name = fight.name_of(fighter.id);
        (after != fighter.hp.into()).then(|| format!("{name} {} → {after}.", fighter.hp))
    };
    let changes: Vec<String> = fight.fighters().filter_map(change).collect();
    let text = format!("{} {}", preview.text, changes.join(" "));
    warned(text.trim_end().to_owned().into(), preview, theme)
}

/// With an alarm before it, if the play may lose the fight.
fn warned(mut line: Line<'static>, preview: &Preview, theme: &Theme) -> Line<'static> {
    match preview.forecast.loses {
        Chance::Never => {}
        // Nothing says that it is dangerous; only that too much hangs on a draw to tell.
        Chance::Maybe if !preview.forecast.is_complete => {
            line.push_span(plain(" A draw decides the rest."));
        }
        Chance::Maybe => line.spans.insert(0, styled(" MAY BE LETHAL ", theme.alarm)),
        Chance::Certain => line.spans.insert(0, styled(" LETHAL ", theme.alarm)),
    }
    line
}
