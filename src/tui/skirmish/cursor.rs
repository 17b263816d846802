//! Which unit is selected, where the cursor is, and the order that they add up to.

use crate::combat::{FighterId, Side};
use crate::kits::tactics::{Order, Tile};
use crate::modes::view::skirmish::{AimView, Outlook, SkirmishView, UnitView};

/// Where the player's attention is. None of it is part of the game.
#[derive(Default)]
pub(in crate::tui) struct Cursor {
    pub(super) unit: Option<FighterId>,
    pub(super) at: Tile,
    pub(super) aiming: Option<Aiming>,
    pub(super) preview: Option<Preview>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aiming {
    /// The index of one of the selected unit's moves.
    Move(usize),
    /// One that needs a target goes at the enemy under the cursor.
    Item { place: usize, needs_target: bool },
}

/// The order under the cursor, and what it would lead to.
pub(super) struct Preview {
    pub order: Order,
    pub outlook: Outlook,
}

impl Cursor {
    pub fn is_aiming(&self) -> bool {
        self.aiming.is_some()
    }

    pub(super) fn selected<'a>(&self, view: &'a SkirmishView) -> Option<&'a UnitView> {
        view.unit(self.unit?)
    }

    /// The ways to aim the move that is being aimed; none if no move is.
    pub(super) fn aims<'a>(&self, view: &'a SkirmishView) -> &'a [AimView] {
        if let Some(unit) = self.selected(view)
            && let Some(Aiming::Move(index)) = self.aiming
            && let Some(unit_move) = unit.moves.get(index)
        {
            return &unit_move.aims;
        }
        &[]
    }

    /// The tiles that the move or the item can be aimed at.
    pub(super) fn targets(&self, view: &SkirmishView) -> Vec<Tile> {
        match self.aiming {
            Some(Aiming::Item {
                needs_target: true, ..
            }) => view.side(Side::Enemy).map(|enemy| enemy.at).collect(),
            _ => self.aims(view).iter().map(|aim| aim.at).collect(),
        }
    }

    /// Shows what an item would do, before it is used.
    pub fn aim_item(&mut self, place: usize, needs_target: bool, view: &SkirmishView) {
        self.aiming = Some(Aiming::Item {
            place,
            needs_target,
        });
        let targets = self.targets(view);
        if !targets.contains(&self.at) {
            self.at = targets.first().copied().unwrap_or(self.at);
        }
        self.update_preview(view);
    }

    pub(super) fn select(&mut self, unit: &UnitView) {
        self.unit = Some(unit.id);
        self.at = unit.at;
        self.aiming = None;
    }

    /// Follows a change of the game: it stays with its unit until that has nothing left to do.
    pub fn clamp_selection(&mut self, view: &SkirmishView) {
        let mut candidates = self.selected(view).into_iter().chain(view.party());
        let ready = candidates.find(|unit| unit.is_ready());
        if let Some(unit) = ready.or(view.units.first()) {
            self.select(unit);
        }
        self.preview = None;
    }

    /// Points at an order, as advice does.
    pub fn point_at(&mut self, order: Order, view: &SkirmishView) {
        match order {
            Order::Walk { unit, to } => {
                self.unit = Some(unit);
                self.at = to;
                self.aiming = None;
            }
            Order::Strike { unit, index, at } => {
                self.unit = Some(unit);
                self.at = at;
                self.aiming = Some(Aiming::Move(index));
            }
            Order::UseItem { item, target } => {
                let enemy = target.and_then(|id| view.unit(id));
                self.at = enemy.map_or(self.at, |enemy| enemy.at);
                self.aim_item(item, target.is_some(), view);
            }
            Order::EndTurn => {}
        }
        self.update_preview(view);
    }

    /// What Enter would do here.
    pub(super) fn order(&self, view: &SkirmishView) -> Option<Order> {
        let unit = self.selected(view)?;
        match self.aiming {
            None => unit.reach.contains(&self.at).then_some(Order::Walk {
                unit: unit.id,
                to: self.at,
            }),
            Some(Aiming::Move(index)) => self.strike(unit, index, view),
            Some(Aiming::Item {
                place,
                needs_target,
            }) => {
                let pointed_at = view.unit_at(self.at).map(|it| it.id);
                let target = pointed_at.filter(|id| needs_target && id.side() == Side::Enemy);
                let order = Order::UseItem {
                    item: place,
                    target,
                };
                (target.is_some() == needs_target).then_some(order)
            }
        }
    }

    fn strike(&self, unit: &UnitView, index: usize, view: &SkirmishView) -> Option<Order> {
        let aims = self.aims(view);
        let at_the_cursor = aims.iter().find(|aim| aim.at == self.at);
        let over_the_cursor = aims.iter().find(|aim| aim.tiles.contains(&self.at));
        let aim = at_the_cursor.or(over_the_cursor)?;
        Some(Order::Strike {
            unit: unit.id,
            index,
            at: aim.at,
        })
    }

    pub(super) fn previewed_order(&self) -> Option<Order> {
        self.preview.as_ref().map(|preview| preview.order)
    }

    /// A preview plays the order out on a copy, so it is made only when the order changes.
    pub(super) fn update_preview(&mut self, view: &SkirmishView) {
        let order = self.order(view);
        if order == self.previewed_order() {
            return;
        }
        self.preview = order.map(|order| Preview {
            order,
            outlook: view.after(order),
        });
    }
}
