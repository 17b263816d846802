//! A form for the few choices that a game begins with. Each is a row of values to cycle through.

use ratatui::layout::{Alignment, Constraint, Layout, Rect, Size};
use ratatui::text::Line;

use crate::content::Content;
use crate::tui::keys::Action;
use crate::tui::navigate::{Cycle, navigate};
use crate::tui::paint::{Canvas, Hint, Picture, padded, plain, styled, width};
use crate::tui::screen::{Flow, Input, Screen, Setup};
use crate::tui::skirmish::Minimap;
use crate::tui::ui::Ui;

const ILLUSTRATION: Size = Size::new(24, 10);
const TEXT_COLUMNS: u16 = 42;
const GAP: u16 = 3;

struct Value {
    name: String,
    description: String,
    illustration: Option<Illustration>,
}

/// What stands beside the form while a value is chosen.
pub(super) enum Illustration {
    Portrait(Picture),
    Map(Minimap),
}

impl Illustration {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, content: &Content) {
        match self {
            Self::Portrait(picture) => {
                canvas.picture(area, picture, picture.portrait_scale());
            }
            Self::Map(map) => map.draw(canvas, area, content),
        }
    }
}

pub(super) struct Field {
    label: &'static str,
    /// It may be empty, if the packs have nothing of the kind.
    values: Vec<Value>,
    chosen: usize,
}

impl Field {
    /// From each value's name and description.
    pub fn new<'a>(
        label: &'static str,
        values: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Self {
        let values = values.into_iter().map(|(name, description)| Value {
            name: name.into(),
            description: description.into(),
            illustration: None,
        });
        Self {
            label,
            values: values.collect(),
            chosen: 0,
        }
    }

    /// With one for each value.
    pub fn illustrated(mut self, illustrations: impl Iterator<Item = Illustration>) -> Self {
        for (value, illustration) in self.values.iter_mut().zip(illustrations) {
            value.illustration = Some(illustration);
        }
        self
    }

    fn value(&self) -> Option<&Value> {
        self.values.get(self.chosen)
    }
}

/// Makes the set-up from the index of each field's chosen value.
type MakeSetup = Box<dyn Fn(&[usize]) -> Setup>;

pub struct Form {
    title: &'static str,
    fields: Vec<Field>,
    selected: usize,
    make_setup: MakeSetup,
}

impl Form {
    pub(super) fn new(
        title: &'static str,
        fields: Vec<Field>,
        make_setup: impl Fn(&[usize]) -> Setup + 'static,
    ) -> Self {
        Self {
            title,
            fields,
            selected: 0,
            make_setup: Box::new(make_setup),
        }
    }

    pub fn has_choices(&self) -> bool {
        self.fields.iter().any(|field| field.values.len() > 1)
    }

    pub(in crate::tui) fn setup(&self) -> Setup {
        let chosen: Vec<usize> = self.fields.iter().map(|field| field.chosen).collect();
        (self.make_setup)(&chosen)
    }

    fn change(&mut self, cycle: Cycle) {
        if let Some(field) = self.fields.get_mut(self.selected)
            && !field.values.is_empty()
        {
            field.chosen = cycle.step(field.chosen, field.values.len());
        }
    }

    fn hints(&self) -> Vec<Hint> {
        let mut hints = Vec::new();
        if self.fields.len() > 1 {
            hints.push(Hint::Pair(Action::Up, Action::Down, "move"));
        }
        hints.extend([
            Hint::Pair(Action::Left, Action::Right, "change"),
            Hint::Key(Action::Confirm, "begin"),
            Hint::Key(Action::Back, "back"),
        ]);
        hints
    }
}

impl Screen for Form {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let count = self.fields.len() as u16;
        let mut values = self.fields.iter().filter_map(Field::value);
        let inside = match values.find_map(|value| value.illustration.as_ref()) {
            Some(illustration) => {
                let columns = ILLUSTRATION.width + GAP + TEXT_COLUMNS;
                let inside = canvas.overlay(self.title, columns, ILLUSTRATION.height);
                let [left, right] = Layout::horizontal([
                    Constraint::Length(ILLUSTRATION.width),
                    Constraint::Fill(1),
                ])
                .spacing(GAP)
                .areas(inside);
                illustration.draw(canvas, left, &ui.content);
                right
            }
            None => canvas.overlay(self.title, 56, count + 4),
        };
        let [list, below] = Layout::vertical([Constraint::Length(count), Constraint::Fill(1)])
            .spacing(1)
            .areas(inside);
        let labels = self.fields.iter().map(|field| width(field.label));
        let label_columns = labels.max().unwrap_or(0) + GAP;

        let mut rows = Vec::new();
        for field in &self.fields {
            let name = field.value().map_or("", |value| &value.name);
            rows.push(Line::from(vec![
                plain(padded(field.label, label_columns)),
                styled(format!("‹ {name} ›"), canvas.theme.accent),
            ]));
        }
        canvas.menu(list, rows, self.selected, 0);

        let value = self.fields.get(self.selected).and_then(Field::value);
        let description = value.map_or("", |value| &value.description);
        canvas.paragraph(below, description, Alignment::Left);
        canvas.footer(ui, &self.hints());
    }

    fn input(&mut self, input: Input, _: &mut Ui) -> Flow {
        match input {
            Input::Action(Action::Back) => return Flow::Close,
            Input::Action(Action::Quit) => return Flow::Quit,
            Input::Action(Action::Confirm) => return Flow::Begin(self.setup()),
            Input::Action(Action::Left) => self.change(Cycle::Backward),
            Input::Action(Action::Right) => self.change(Cycle::Forward),
            _ if navigate(&mut self.selected, self.fields.len(), &input) => {
                self.change(Cycle::Forward)
            }
            _ => {}
        }
        Flow::Stay
    }
}
