//! Where in a pack a list or a number stands, which decides what it may refer to.

use std::ops::BitOrAssign;

use super::{Linker, Signal};
use crate::data::Place;

/// How far `later` lists and selections may lie inside one another.
const MAX_NESTING: u32 = 4;

/// What the part being linked has around it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Site<'a> {
    pub answers: Answers<'a>,
    /// It belongs to a card, so `this` means something.
    pub is_on_a_card: bool,
    /// An effect comes before it in its list, so `last` means something.
    pub follows_an_effect: bool,
    /// It is worked out just by being looked at, as a cost is, so it can't draw.
    pub is_on_show: bool,
    pub nesting: u32,
}

/// What a trigger or a hook answers.
#[derive(Clone, Copy, Default)]
pub(crate) enum Answers<'a> {
    #[default]
    Nothing,
    Declared(&'a Signal),
    /// A hook that a kit may fire, with any fields.
    Undeclared,
}

/// What some part of a pack has been found to need when it runs.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Uses {
    /// An enemy that the player picks.
    pub target: bool,
    /// The event that is being answered.
    pub event: bool,
    /// The previous effect's result.
    pub last: bool,
    /// The cards of that result.
    pub last_cards: bool,
    pub x: bool,
    /// A roll, or a reading of a random fighter.
    pub draw: bool,
    pub reading: bool,
    /// It may ask the player, change the lasting deck or count events. Only fights that can reach
    /// such content pay for any of those.
    pub is_elaborate: bool,
    /// The filter bits of the events that it counts.
    pub counted: u64,
}

impl BitOrAssign for Uses {
    fn bitor_assign(&mut self, more: Self) {
        self.target |= more.target;
        self.event |= more.event;
        self.last |= more.last;
        self.last_cards |= more.last_cards;
        self.x |= more.x;
        self.draw |= more.draw;
        self.reading |= more.reading;
        self.is_elaborate |= more.is_elaborate;
        self.counted |= more.counted;
    }
}

impl<'a> Linker<'a> {
    /// Links a part at another site.
    pub fn at_site<T>(&mut self, site: Site<'a>, link: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.site, site);
        let linked = link(self);
        self.site = outer;
        linked
    }

    /// Links a part, and says what it uses. That counts for the part around it too.
    pub fn noting_uses<T>(&mut self, link: impl FnOnce(&mut Self) -> T) -> (T, Uses) {
        let outer = std::mem::take(&mut self.uses);
        let linked = link(self);
        let own = self.uses;
        self.uses |= outer;
        (linked, own)
    }

    /// Links a part that may hold more of its kind. Each level is a copy of all below it.
    pub fn nested<T>(&mut self, at: Place, link: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.site.nesting == MAX_NESTING {
            let message = format!("lists and selections nest at most {MAX_NESTING} deep");
            self.faults.error(at, message);
            return None;
        }
        let site = Site {
            nesting: self.site.nesting + 1,
            ..self.site
        };
        Some(self.at_site(site, link))
    }

    /// Links a list that runs apart from the one around it, and knows nothing of that.
    pub fn apart<T>(&mut self, at: Place, link: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let site = Site {
            nesting: self.site.nesting,
            ..Site::default()
        };
        let outer = self.uses;
        let linked = self.at_site(site, |linker| linker.nested(at, link));
        // It has a `last` of its own.
        self.uses.last = outer.last;
        self.uses.last_cards = outer.last_cards;
        linked
    }

    /// Notes that `what` refers to the event being answered, and gives that if it is declared.
    pub fn use_event(&mut self, at: Place, what: &str) -> Option<&'a Signal> {
        self.uses.event = true;
        match self.site.answers {
            Answers::Declared(signal) => return Some(signal),
            Answers::Undeclared => {}
            Answers::Nothing => {
                let message = format!(
                    "{what} needs an event: it belongs in a trigger or a hook, outside any \"later\""
                );
                self.faults.error(at, message);
            }
        }
        None
    }

    pub fn use_last(&mut self, at: Place) {
        self.uses.last = true;
        if !self.site.follows_an_effect {
            let message = "\"last\" needs an effect before this one in its list";
            self.faults.error(at, message);
        }
    }

    pub fn use_this(&mut self, at: Place) {
        if !self.site.is_on_a_card {
            let message = "\"this\" belongs on a card, outside any \"later\"";
            self.faults.error(at, message);
        }
    }

    pub fn use_draw(&mut self, at: Place) {
        self.uses.draw = true;
        if self.site.is_on_show {
            let message = "this is shown before it is paid or played, so it can't be random";
            self.faults.error(at, message);
        }
    }
}
