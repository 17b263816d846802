//! Beginning, saving and loading a duel.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::opponent::{Opponent, SavedLadder, bout_against};
use super::{DuelGame, DuelSetup};
use crate::combat::Line;
use crate::content::Content;
use crate::data::text;
use crate::melee::{Bout, Duellist, Level, MoveSet, SavedBout};
use crate::rng::{Seed, Stream, Streams};
use crate::shared_list::SharedList;
use crate::turns::{LoadError, Persist};

/// The stream that draws the foe's move set.
const WEAPONS: Stream = Stream::new("weapons");

/// A [`DuelGame`], ready to serialise.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedDuel {
    weapons: [String; 2],
    level: Level,
    bout: SavedBout,
    log: Vec<Line>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ladder: Option<SavedLadder>,
}

impl DuelGame {
    /// One against the AI, with no habits but its level's.
    pub(crate) fn restore(content: &Content, saved: SavedDuel) -> Result<Self, LoadError> {
        Self::restore_against(Opponent::Nameless, content, saved)
    }

    fn restore_against(
        mut opponent: Opponent,
        content: &Content,
        saved: SavedDuel,
    ) -> Result<Self, LoadError> {
        match (&mut opponent, saved.ladder) {
            (Opponent::Ladder(ladder), Some(saved)) => ladder.restore(saved)?,
            (Opponent::Ladder(_), None) | (_, Some(_)) => {
                return Err("its ladder does not fit its set-up".into());
            }
            _ => {}
        }
        let weapon = content.move_set(&saved.weapons[0])?;
        // The seed is unused: the saved bout brings the AI's own streams.
        let seed = Seed(0);
        let bout = match opponent.foe() {
            Some(foe) => bout_against(foe, &weapon, seed)?,
            None => Bout::new(
                [weapon, content.move_set(&saved.weapons[1])?],
                saved.level,
                seed,
            )?,
        };
        let mut log = SharedList::default();
        for line in &saved.log {
            log.push(Line::new(line.tone, text::clean(&line.text)));
        }
        Ok(Self {
            bout: bout.restore(saved.bout)?,
            opponent,
            log,
        })
    }
}

impl Persist for DuelGame {
    type Rules = Arc<Content>;
    type Setup = DuelSetup;
    type Saved = SavedDuel;

    fn begin(content: &Arc<Content>, setup: &DuelSetup, seed: Seed) -> Result<Self, LoadError> {
        let opponent = Opponent::of(content, setup, seed)?;
        let weapon = move_set_or(content, setup.weapon.as_deref(), 0)?;
        let bout = match opponent.foe() {
            Some(foe) => bout_against(foe, &weapon, seed)?,
            None => {
                let drawn = Streams::new(seed).index(WEAPONS, content.move_sets().len());
                let foe_weapon = move_set_or(content, setup.foe_weapon.as_deref(), drawn)?;
                Bout::new([weapon, foe_weapon], setup.level, seed)?
            }
        };
        Ok(Self {
            bout,
            opponent,
            log: SharedList::default(),
        })
    }

    fn save(&self) -> SavedDuel {
        let weapons = Duellist::BOTH.map(|who| {
            let moves = self.bout.duel().fighter(who).moves();
            moves.named().id().to_owned()
        });
        SavedDuel {
            weapons,
            level: self.bout.ai().level(),
            bout: self.bout.save(),
            log: self.log(),
            ladder: self.opponent.ladder().map(|ladder| ladder.save()),
        }
    }

    fn load(
        content: &Arc<Content>,
        setup: &DuelSetup,
        saved: SavedDuel,
    ) -> Result<Self, LoadError> {
        Self::restore_against(Opponent::of(content, setup, Seed(0))?, content, saved)
    }
}

/// The move set with this id, or with no id, the one at `default_index`.
fn move_set_or(
    content: &Content,
    id: Option<&str>,
    default_index: usize,
) -> Result<Arc<MoveSet>, LoadError> {
    if let Some(id) = id {
        return content.move_set(id);
    }
    let default = content.move_sets().get(default_index).cloned();
    default.ok_or_else(|| "the content has no move set".into())
}
