//! The skirmish's screen: which unit is selected, where the cursor is, and what each key or click
//! comes to.

mod animation;
mod board;
mod draw;

use ratatui::text::Line;

pub(super) use self::animation::SkirmishAnimation;
use super::fight::Reply;
use super::keys::Action;
use super::overlays::{Page, Reader};
use super::paint::{Picture, plain, styled};
use super::screen::{Flow, Input};
use super::spot::Spot;
use super::theme::Theme;
use super::ui::Ui;
use crate::combat::{Chance, FighterId, Side, Tone};
use crate::content::Content;
use crate::kits::tactics::{Order, Tile};
use crate::modes::skirmish::view::{AimView, Outlook, SkirmishView, UnitView};
use crate::text::skirmish;

/// Where the player's attention is. None of it is part of the game.
#[derive(Default)]
pub(super) struct Cursor {
    unit: Option<FighterId>,
    at: Tile,
    /// The selected unit's move that is being aimed.
    aiming: Option<usize>,
    /// What the order under the cursor would lead to.
    outlook: Option<(Order, Outlook)>,
}

impl Cursor {
    pub fn is_aiming(&self) -> bool {
        self.aiming.is_some()
    }

    fn selected<'a>(&self, view: &'a SkirmishView) -> Option<&'a UnitView> {
        view.unit(self.unit?)
    }

    fn aims<'a>(&self, view: &'a SkirmishView) -> &'a [AimView] {
        self.selected(view)
            .zip(self.aiming)
            .and_then(|(one, index)| one.moves.get(index))
            .map_or(&[], |known| &known.aims)
    }

    fn select(&mut self, one: &UnitView) {
        self.unit = Some(one.id);
        self.at = one.at;
        self.aiming = None;
    }

    /// Follows a change of the game: it stays with its unit until that has nothing left to do.
    pub fn clamp_selection(&mut self, view: &SkirmishView) {
        let ready = self
            .selected(view)
            .filter(|one| one.is_ready())
            .or_else(|| view.side(Side::Player).find(|one| one.is_ready()));
        ready
            .or(view.units.first())
            .into_iter()
            .for_each(|one| self.select(one));
        self.outlook = None;
    }

    /// Points at an order, as a hint does.
    pub fn point_at(&mut self, order: Order, view: &SkirmishView) {
        match order {
            Order::Walk { unit, to } => (self.unit, self.at, self.aiming) = (Some(unit), to, None),
            Order::Strike { unit, index, at } => {
                (self.unit, self.at, self.aiming) = (Some(unit), at, Some(index))
            }
            Order::EndTurn => {}
        }
        self.look_ahead(view);
    }

    /// What Enter would do here.
    fn order(&self, view: &SkirmishView) -> Option<Order> {
        let one = self.selected(view)?;
        let aims = self.aims(view);
        let Some(index) = self.aiming else {
            return one.reach.contains(&self.at).then_some(Order::Walk {
                unit: one.id,
                to: self.at,
            });
        };
        let aim = aims
            .iter()
            .find(|aim| aim.at == self.at)
            .or_else(|| aims.iter().find(|aim| aim.tiles.contains(&self.at)))?;
        Some(Order::Strike {
            unit: one.id,
            index,
            at: aim.at,
        })
    }

    fn look_ahead(&mut self, view: &SkirmishView) {
        let order = self.order(view);
        if order != self.outlook.as_ref().map(|(known, _)| *known) {
            self.outlook = order.map(|order| (order, view.after(order)));
        }
    }

    fn aim(&mut self, index: usize, view: &SkirmishView, ui: &mut Ui) {
        let Some((one, known)) = self
            .selected(view)
            .and_then(|one| Some((one, one.moves.get(index)?)))
        else {
            return;
        };
        let is_at_a_foe = |aim: &&AimView| {
            aim.tiles
                .iter()
                .filter_map(|tile| view.unit_at(*tile))
                .all(|hit| hit.id.side() == Side::Enemy)
        };
        match known
            .aims
            .iter()
            .find(|aim| aim.at == self.at)
            .or(known.aims.iter().find(is_at_a_foe))
            .or(known.aims.first())
        {
            Some(aim) => (self.aiming, self.at) = (Some(index), aim.at),
            None if one.struck => ui.say(
                Tone::Bad,
                format!("{} has already acted this turn.", one.name),
            ),
            None => ui.say(
                Tone::Bad,
                format!(
                    "{} ({}) reaches nobody from where {} stands.",
                    known.name,
                    skirmish::shape(known),
                    one.name
                ),
            ),
        }
    }

    /// While aiming, the next aim; otherwise the next unit.
    fn cycle(&mut self, backwards: bool, view: &SkirmishView) {
        let next = |place: Option<usize>, count: usize| {
            place.map_or(0, |place| {
                (place + if backwards { count - 1 } else { 1 }) % count
            })
        };
        let aims = self.aims(view);
        let party = view.side(Side::Player).collect::<Vec<_>>();
        if !aims.is_empty() {
            self.at = aims[next(aims.iter().position(|aim| aim.at == self.at), aims.len())].at;
        } else if !party.is_empty() {
            self.select(
                party[next(
                    party.iter().position(|one| Some(one.id) == self.unit),
                    party.len(),
                )],
            );
        }
    }

    fn confirm(&mut self, view: &SkirmishView, ui: &mut Ui) -> Option<Order> {
        match (
            self.order(view),
            view.unit_at(self.at),
            self.selected(view)?,
        ) {
            (order @ Some(_), ..) => return order,
            (_, Some(one), _) if one.id.side() == Side::Player => self.select(one),
            _ if self.is_aiming() => self.aiming = None,
            // Choosing an enemy aims the first move that reaches it.
            (_, Some(_), one) => {
                let reaches = one
                    .moves
                    .iter()
                    .position(|known| known.aims.iter().any(|aim| aim.tiles.contains(&self.at)));
                self.aiming = reaches;
                if reaches.is_none() {
                    ui.say(
                        Tone::Bad,
                        format!(
                            "{} {}.",
                            one.name,
                            if one.struck {
                                "has already acted this turn"
                            } else {
                                "can't reach it from there"
                            }
                        ),
                    );
                }
            }
            (.., one) => ui.say(Tone::Bad, skirmish::stuck(one)),
        }
        None
    }

    pub fn input(&mut self, input: &Input, view: &SkirmishView, ui: &mut Ui) -> Reply {
        let way = match input {
            Input::Action(Action::Left) => Tile(-1, 0),
            Input::Action(Action::Right) => Tile(1, 0),
            Input::Action(Action::Up) => Tile(0, -1),
            Input::Action(Action::Down) => Tile(0, 1),
            _ => Tile(0, 0),
        };
        let mut order = None;
        match *input {
            Input::Action(Action::EndTurn) => return end_turn(view, ui),
            Input::Confirmed => order = Some(Order::EndTurn),
            Input::Action(Action::Back) => self
                .selected(view)
                .into_iter()
                .for_each(|one| self.select(one)),
            Input::Action(step @ (Action::Next | Action::Previous)) => {
                self.cycle(step == Action::Previous, view)
            }
            Input::Action(Action::Confirm) => order = self.confirm(view, ui),
            Input::Digit(index) | Input::Click(Some(Spot::Item(index))) => {
                self.aim(index, view, ui)
            }
            Input::Hover(Some(Spot::Tile(tile))) => self.at = tile,
            Input::Click(Some(Spot::Tile(tile))) => {
                self.at = tile;
                order = self.confirm(view, ui);
            }
            _ if way == Tile(0, 0) => {}
            _ if self.is_aiming() => self.cycle(way.0 + way.1 < 0, view),
            _ => {
                self.at = view
                    .ground
                    .tiles()
                    .find(|tile| *tile == self.at.plus(way))
                    .unwrap_or(self.at)
            }
        }
        self.look_ahead(view);
        order.map_or(Flow::Stay.into(), |order| Reply::Send(order.into()))
    }

    pub fn inspect(&self, view: &SkirmishView, content: &Content, theme: &Theme) -> Reader {
        let page = |one: &UnitView| {
            let heading = vec![
                styled(&one.name, theme.accent),
                plain(format!("  {}/{} health", one.hp, one.max_hp)),
            ];
            let mut lines = vec![
                heading.into(),
                styled(&one.text, theme.quiet).into(),
                Line::default(),
            ];
            lines.extend(
                skirmish::dossier(view, one)
                    .into_iter()
                    .map(|(term, meaning)| theme.entry(&term, &meaning)),
            );
            Page::new(&view.call(one.id), lines).with_picture(Picture::of(content, &one.sprite))
        };
        let first = view
            .units
            .iter()
            .position(|one| one.at == self.at)
            .unwrap_or(0);
        Reader::new("Inspect", view.units.iter().map(page).collect()).at_page(first)
    }
}

fn end_turn(view: &SkirmishView, ui: &Ui) -> Reply {
    let question = match view.loses {
        _ if !view.side(Side::Player).any(UnitView::is_ready) => None,
        Chance::Never => ui
            .config
            .settings
            .confirm_end_turn
            .then_some("A unit can still move or act."),
        Chance::Maybe => {
            Some("Ending the turn now may be LETHAL, and a unit can still move or act.")
        }
        Chance::Certain => Some("Ending the turn now is LETHAL, and a unit can still move or act."),
    };
    question.map_or(Reply::Send(Order::EndTurn.into()), Reply::confirm_end_turn)
}
