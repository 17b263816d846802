//! The few choices that a game begins with, each a row to leaf through.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::Line;

use crate::content::Content;
use crate::melee::Level;
use crate::modes::{
    CampaignSetup, DuelSetup, EncounterSetup, ModeName, SkirmishSetup, VersusSetup,
};
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, Hint, padded, plain, styled};
use crate::tui::screen::{Flow, Input, Screen, Setup, navigate};
use crate::tui::ui::Ui;

struct Field {
    label: &'static str,
    /// Each with a line about it.
    values: Vec<(String, String)>,
    chosen: usize,
}

impl Field {
    fn new<'a>(label: &'static str, values: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        Self {
            label,
            values: values
                .into_iter()
                .map(|(value, about)| (value.into(), about.into()))
                .collect(),
            chosen: 0,
        }
    }
}

/// Makes the set-up from each field's chosen place.
type Reading = Box<dyn Fn(&[usize]) -> Setup>;

pub struct Form {
    title: &'static str,
    fields: Vec<Field>,
    selected: usize,
    read: Reading,
}

impl Form {
    pub(in crate::tui) fn of(mode: ModeName, content: &Content) -> Self {
        let (title, fields, read): (_, _, Reading) = match mode {
            ModeName::Encounter | ModeName::Campaign => {
                let fields = vec![Field::new(
                    "Play as",
                    content
                        .heroes()
                        .iter()
                        .map(|def| (def.named.name(), def.text.as_str())),
                )];
                let ids: Vec<String> = content
                    .heroes()
                    .iter()
                    .map(|def| def.named.id().to_owned())
                    .collect();
                let read = move |chosen: &[usize]| match (mode, ids.get(chosen[0]).cloned()) {
                    (ModeName::Campaign, hero) => Setup::Campaign(CampaignSetup {
                        hero,
                        ..Default::default()
                    }),
                    (_, hero) => Setup::Encounter(EncounterSetup {
                        hero,
                        ..Default::default()
                    }),
                };
                (
                    if mode == ModeName::Campaign {
                        "Campaign"
                    } else {
                        "Quick fight"
                    },
                    fields,
                    Box::new(read),
                )
            }
            ModeName::Duel => {
                let sets = content.move_sets();
                let weapons = || {
                    sets.iter()
                        .map(|set| (set.named().name(), set.text.as_str()))
                };
                let foes = [("either", "Drawn from the seed.")]
                    .into_iter()
                    .chain(weapons());
                let fields = vec![
                    Field::new("Foe", LEVELS),
                    Field::new("Your weapon", weapons()),
                    Field::new("Its weapon", foes),
                ];
                let ids: Vec<String> = sets.iter().map(|set| set.named().id().to_owned()).collect();
                let read = move |chosen: &[usize]| {
                    let foe_weapon = chosen[2]
                        .checked_sub(1)
                        .and_then(|place| ids.get(place).cloned());
                    Setup::Duel(DuelSetup {
                        level: Level::ALL[chosen[0]],
                        weapon: ids.get(chosen[1]).cloned(),
                        foe_weapon,
                    })
                };
                ("Duel", fields, Box::new(read))
            }
            ModeName::Skirmish => {
                let fields = vec![Field::new(
                    "Map",
                    content
                        .maps()
                        .iter()
                        .map(|map| (map.named.name(), map.text.as_str())),
                )];
                let ids: Vec<String> = content
                    .maps()
                    .iter()
                    .map(|map| map.named.id().to_owned())
                    .collect();
                (
                    "Skirmish",
                    fields,
                    Box::new(move |chosen| {
                        Setup::Skirmish(SkirmishSetup {
                            map: ids.get(chosen[0]).cloned(),
                        })
                    }),
                )
            }
            ModeName::Versus => ("Versus", versus_fields(), Box::new(versus_setup)),
        };
        Self {
            title,
            fields,
            selected: 0,
            read,
        }
    }

    pub fn has_choices(&self) -> bool {
        self.fields.iter().any(|field| field.values.len() > 1)
    }

    pub(in crate::tui) fn setup(&self) -> Setup {
        (self.read)(
            &self
                .fields
                .iter()
                .map(|field| field.chosen)
                .collect::<Vec<_>>(),
        )
    }

    fn leaf(&mut self, backwards: bool) {
        if let Some(field) = self
            .fields
            .get_mut(self.selected)
            .filter(|field| !field.values.is_empty())
        {
            field.chosen = (field.chosen + if backwards { field.values.len() - 1 } else { 1 })
                % field.values.len();
        }
    }
}

/// Beside [`Level::ALL`].
const LEVELS: [(&str, &str); 3] = [
    (
        "easy",
        "Slow to notice, and seldom parries. Settings has a slower speed, and a step mode.",
    ),
    (
        "normal",
        "Blocks much of what it sees, and takes its chances.",
    ),
    (
        "hard",
        "Parries half of your blows, and punishes every opening.",
    ),
];

/// Seats and bots.
const TABLES: [(usize, usize, &str, &str); 7] = [
    (2, 0, "2 people", "One against one, at this keyboard."),
    (2, 1, "1 person, 1 bot", "You against a bot."),
    (3, 0, "3 people", "Two against one, who has more health."),
    (
        3,
        1,
        "2 people, 1 bot",
        "Two of you against a bot with more health.",
    ),
    (4, 0, "4 people", "Two against two."),
    (4, 2, "2 people, 2 bots", "Two of you against two bots."),
    (4, 3, "1 person, 3 bots", "You and a bot against two more."),
];

fn versus_fields() -> Vec<Field> {
    let ways = [
        (
            "in turn",
            "Everything is in the open. Your last move is the stance that they must beat.",
        ),
        (
            "at once",
            "Everyone plans one move in secret, and all are revealed together.",
        ),
    ];
    vec![
        Field::new("Players", TABLES.map(|(.., name, about)| (name, about))),
        Field::new("Moves are played", ways),
    ]
}

fn versus_setup(chosen: &[usize]) -> Setup {
    let (players, bots, ..) = TABLES[chosen[0]];
    Setup::Versus(VersusSetup {
        players,
        bots,
        simultaneous: chosen[1] == 1,
        champions: Vec::new(),
    })
}

impl Screen for Form {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let theme = canvas.theme;
        let count = self.fields.len() as u16;
        let inside = canvas.overlay(self.title, 56, count + 4);
        let value = |field: &Field| field.values.get(field.chosen).cloned().unwrap_or_default();
        let line = |field: &Field| {
            Line::from(vec![
                plain(padded(field.label, 20)),
                styled(format!("‹ {} ›", value(field).0), theme.accent),
            ])
        };
        canvas.menu(
            Rect {
                height: count,
                ..inside
            },
            self.fields.iter().map(line).collect(),
            self.selected,
            0,
        );
        let about = self
            .fields
            .get(self.selected)
            .map(value)
            .unwrap_or_default()
            .1;
        canvas.paragraph(
            Rect {
                y: inside.y + count + 1,
                height: 3,
                ..inside
            },
            about,
            Alignment::Left,
        );
        use Action::{Back, Confirm, Down, Left, Right, Up};
        let moving = (count > 1).then_some(Hint::Pair(Up, Down, "move"));
        let hints = [
            Hint::Pair(Left, Right, "change"),
            Hint::Key(Confirm, "begin"),
            Hint::Key(Back, "back"),
        ];
        canvas.footer(ui, &moving.into_iter().chain(hints).collect::<Vec<_>>());
    }

    fn input(&mut self, input: Input, _: &mut Ui) -> Flow {
        match input {
            Input::Action(Action::Back) => return Flow::Close,
            Input::Action(Action::Quit) => return Flow::Quit,
            Input::Action(Action::Confirm) => return Flow::Begin(self.setup()),
            Input::Action(side @ (Action::Left | Action::Right)) => self.leaf(side == Action::Left),
            _ if navigate(&mut self.selected, self.fields.len(), &input) => self.leaf(false),
            _ => {}
        }
        Flow::Stay
    }
}
