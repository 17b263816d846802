//! What has been seen of a fighter's plan, and done to it, in a save.

use serde::{Deserialize, Serialize};

use super::ensure;
use crate::combat::Enemy;
use crate::combat::plan::{Foresight, MAX_AHEAD, MAX_SIGHT, Marks, PlannedMove};
use crate::data::find_move;
use crate::turns::LoadError;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedForesight {
    ahead: Vec<(String, Marks)>,
    intent: Marks,
    extra_sight: u8,
    sits_out: bool,
    rules_used: u32,
}

impl SavedForesight {
    /// `None` if there is nothing to keep.
    pub fn new(foresight: &Foresight, def: &Enemy) -> Option<Self> {
        let save = |it: &PlannedMove| (def.moves[it.play].named.id().to_owned(), it.marks);
        (*foresight != Foresight::default()).then(|| Self {
            ahead: foresight.ahead.iter().map(save).collect(),
            intent: foresight.intent_marks,
            extra_sight: foresight.extra_sight,
            sits_out: foresight.sits_out,
            rules_used: foresight.rules_used,
        })
    }

    pub fn restore(&self, def: &Enemy) -> Result<Foresight, LoadError> {
        ensure(
            self.ahead.len() <= MAX_AHEAD && self.extra_sight <= MAX_SIGHT,
            || "more of its plan is seen than can be".into(),
        )?;
        let restore = |(id, marks): &(String, Marks)| {
            let play = move_of(def, id)?;
            let marks = *marks;
            Ok(PlannedMove { play, marks })
        };
        Ok(Foresight {
            ahead: self
                .ahead
                .iter()
                .map(restore)
                .collect::<Result<_, String>>()?,
            intent_marks: self.intent,
            extra_sight: self.extra_sight,
            sits_out: self.sits_out,
            rules_used: self.rules_used,
        })
    }
}

pub(super) fn move_of(def: &Enemy, id: &str) -> Result<usize, String> {
    find_move(
        def.moves.iter().map(|known| &known.named),
        def.named.id(),
        id,
    )
}
