//! Proptest strategies for packs that use every part of the language.

mod effects;
mod entries;
mod numbers;
mod parts;
mod reactions;

use proptest::prelude::*;

use parts::{Part, given, one_of, word};
use reactions::Signal;

/// The status that no screen may name.
pub const HIDDEN: &str = "hush";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Temper {
    Tame,
    /// Its enemies are so weak that random play gets from fight to fight.
    Easy,
    /// Some of its numbers are huge, and its triggers may set themselves off.
    Wild,
}

pub fn pack(temper: Temper) -> Part {
    let favourites = prop::array::uniform(word(effects::TYPES));
    given(favourites, move |favourites| {
        let site = Site {
            temper,
            favourites,
            answers: None,
            is_on_a_card: false,
            is_on_a_move: false,
            follows_an_effect: false,
            is_on_show: false,
            depth: 0,
        };
        site.pack()
    })
}

/// Where in a pack something stands, which decides what it may refer to.
#[derive(Clone, Copy)]
struct Site {
    temper: Temper,
    /// The effect types of this pack. A few at a time meet each other more often than all would.
    favourites: [&'static str; 7],
    answers: Option<&'static Signal>,
    is_on_a_card: bool,
    is_on_a_move: bool,
    follows_an_effect: bool,
    /// It is shown before it is paid, so it can't be random.
    is_on_show: bool,
    depth: u32,
}

impl Site {
    fn is_wild(self) -> bool {
        self.temper == Temper::Wild
    }

    fn deeper(self) -> Self {
        Self {
            depth: self.depth + 1,
            ..self
        }
    }

    fn on_show(self) -> Self {
        Self {
            is_on_show: true,
            ..self
        }
    }

    /// In a list that runs later, and knows nothing of the one around it.
    fn apart(self) -> Self {
        Self {
            answers: None,
            is_on_a_card: false,
            is_on_a_move: false,
            ..self.deeper()
        }
    }
}

fn status() -> Part {
    one_of("s0 s0 s1 s1 hush strength vulnerable poison thorns")
}

fn card_id() -> Part {
    one_of("c0 c1 c2 c3 c4 c0+ c1+")
}
