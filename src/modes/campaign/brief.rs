//! The campaign's view without its text and previews.

use super::{Campaign, Pick};
use crate::modes::view::{BriefOption, BriefPlayer, BriefSkirmish, BriefStage, BriefView};

impl Campaign {
    /// `None` in a duel.
    pub(super) fn brief(&self) -> Option<BriefView<'_>> {
        let stage = match self.task() {
            _ if let Some(result) = self.result => BriefStage::End { result },
            _ if let Some(stage) = self.combat.brief_stage() => stage,
            _ if let Some(battle) = self.skirmish() => {
                BriefStage::Skirmish(BriefSkirmish::of(battle))
            }
            _ if self.duel.is_some() => return None,
            None => BriefStage::Map {
                options: self.brief_options(),
            },
            Some(_) => BriefStage::Choice {
                options: self.brief_options(),
            },
        };
        let player = BriefPlayer {
            hp: self.health(),
            gold: Some(self.gold()),
            ..self.combat.brief_player()
        };
        Some(BriefView { player, stage })
    }

    fn brief_options(&self) -> Vec<BriefOption> {
        let brief = |pick| BriefOption {
            facts: self.facts(pick),
            lane: match pick {
                Pick::Go { lane } => Some(lane),
                _ => None,
            },
        };
        self.picks().into_iter().map(brief).collect()
    }
}
