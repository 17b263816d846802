//! Duel foes: named opponents, each with a weapon, a look and habits.

use std::sync::Arc;

use super::Rgb;
use crate::combat::defs::Linker;
use crate::data::{Collection, Id, Named, Word, record};
use crate::melee::{Habits, Level, MOVE_SETS, MoveSet, RawHabits};

pub(crate) const DUEL_FOES: Collection = Collection::shipped("duel_foes", "duel foe");

record! {
    /// What a duel foe is painted in. Whatever is left out has the usual colour.
    pub(crate) struct RawLook as "Look" {
        /// Its hat or its hair.
        optional hat = "hat": Rgb,
        /// Its face.
        optional skin = "skin": Rgb,
        /// Its neck, and the scarf that flies from it.
        optional scarf = "scarf": Rgb,
        /// Its trunk, arms and thighs.
        optional coat = "coat": Rgb,
        /// Its shins.
        optional boots = "boots": Rgb,
    }
}

record! {
    /// Somebody to duel with.
    pub(crate) struct RawDuelFoe as "DuelFoe" {
        /// How `duel --foe` names it.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// A line or two that is shown before the bout: what it does, and what to do about it.
        optional text = "text": String,
        /// Its move set.
        required weapon = "weapon": Id,
        /// How soon it notices a wind-up, an opening or a habit. Default: `normal`.
        optional level = "level": Level,
        /// The ladder has every foe with a rung, from the lowest up. Default: none.
        optional rung = "rung": i64 where 1..=99,
        /// Its colours.
        optional look = "look": Box<RawLook>,
        /// What it keeps doing.
        optional habits = "habits": Box<RawHabits>,
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clothes {
    pub hat: Option<Rgb>,
    pub skin: Option<Rgb>,
    pub scarf: Option<Rgb>,
    pub coat: Option<Rgb>,
    pub boots: Option<Rgb>,
}

#[derive(Clone, Debug)]
pub(crate) struct DuelFoe {
    pub named: Named,
    pub text: String,
    pub weapon: Arc<MoveSet>,
    pub level: Level,
    /// `None` too if a later pack has taken it off the ladder.
    pub rung: Option<i64>,
    pub clothes: Clothes,
    pub habits: Habits,
}

impl DuelFoe {
    pub fn link(
        raw: &RawDuelFoe,
        move_sets: &[Arc<MoveSet>],
        linker: &mut Linker<'_>,
    ) -> Option<Arc<Self>> {
        let rung = raw.rung.within(1, 99, linker.faults);
        linker.entry(MOVE_SETS, &raw.weapon);
        // By its id, since a move set with a fault is not in the table.
        let wanted = raw.weapon.text().map(Word::new);
        let is_its_own = |it: &&Arc<MoveSet>| Some(it.named().key()) == wanted;
        let weapon = move_sets.iter().find(is_its_own);
        let level = raw.level.or(Level::default());
        let habits = match raw.habits.get() {
            Some(own) => level.habits().changed(own, weapon.map(Arc::as_ref), linker),
            None => level.habits(),
        };
        let clothes = raw.look.get().map(|look| Clothes {
            hat: look.hat.value,
            skin: look.skin.value,
            scarf: look.scarf.value,
            coat: look.coat.value,
            boots: look.boots.value,
        });
        Some(Arc::new(Self {
            named: Named::new(raw.id.text()?, raw.name.text()),
            text: raw.text.text().unwrap_or_default().into(),
            weapon: weapon?.clone(),
            level,
            rung: rung.filter(|_| !linker.is_removed(DUEL_FOES, &raw.id)),
            clothes: clothes.unwrap_or_default(),
            habits,
        }))
    }
}
