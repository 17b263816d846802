//! The bottom row, which lists the keys.

use ratatui::layout::Rect;

use super::{Canvas, split_footer, styled, width};
use crate::tui::keys::{Action, DigitKeys};
use crate::tui::spot::Spot;
use crate::tui::ui::Ui;

/// The columns between two hints.
const GAP: u16 = 2;

/// A key in the footer, with a word for what it does.
#[derive(Clone)]
pub enum Hint {
    Key(Action, &'static str),
    Pair(Action, Action, &'static str),
    /// The keys that choose among so many items.
    Digits(usize, &'static str),
    /// The same, where each item has a number key of its own.
    Keys(Vec<usize>, &'static str),
    AnyKey(&'static str),
    /// Keys that can't be bound otherwise, their word, and what a click on them does.
    Fixed(&'static str, &'static str, Option<Action>),
}

/// A hint, with its keys as they are bound.
struct Label {
    keys: String,
    text: &'static str,
    on_click: Option<Action>,
}

impl Label {
    fn of(hint: &Hint, digits: DigitKeys, ui: &Ui) -> Self {
        let (keys, text) = match *hint {
            Hint::Key(action, text) => (ui.key(action), text),
            Hint::Pair(first, second, text) => (ui.key(first) + &ui.key(second), text),
            Hint::Digits(count, text) => (digits.range(count), text),
            Hint::Keys(ref keys, text) => (digits.list(keys), text),
            Hint::Fixed(keys, text, _) => (keys.into(), text),
            Hint::AnyKey(text) => ("Any key".into(), text),
        };
        let on_click = match *hint {
            Hint::Key(action, _) => Some(action),
            Hint::Fixed(_, _, action) => action,
            _ => None,
        };
        Self {
            keys,
            text,
            on_click,
        }
    }

    fn columns(&self) -> u16 {
        width(&self.keys) + 1 + width(self.text) + GAP
    }
}

impl Canvas<'_> {
    /// Hints that don't fit are left out, but never the last.
    pub fn footer(&mut self, ui: &Ui, hints: &[Hint]) {
        let theme = self.theme;
        let [_, area] = split_footer(self.area());
        self.fill(area, ' ', theme.plain);
        // It may replace another footer, and then replaces its buttons too.
        self.spots.retain(|(spot, _)| spot.y != area.y);

        let mut labels: Vec<Label> = hints
            .iter()
            .map(|hint| Label::of(hint, self.digits, ui))
            .filter(|label| !label.keys.is_empty())
            .collect();
        while labels.len() > 1 && labels.iter().map(Label::columns).sum::<u16>() > area.width {
            labels.remove(labels.len() - 2);
        }

        let mut x = area.x + 1;
        for label in labels {
            let keys = styled(label.keys, theme.accent);
            let text = styled(format!(" {}", label.text), theme.quiet);
            let covered = self.left(Rect { x, ..area }, vec![keys, text]);
            if let Some(action) = label.on_click {
                self.spot(covered, Spot::Action(action));
            }
            x = covered.right() + GAP;
        }
    }
}
