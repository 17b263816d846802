//! What the shipped game adds to the core's vocabulary.

use super::act::{ACTS, RawAct};
use super::art::{BACKDROPS, RawBackdrop, RawSprite, SPRITES};
use super::campaign_signals;
use super::champion::{CHAMPIONS, RawChampion};
use super::duel_foe::{DUEL_FOES, RawDuelFoe};
use super::encounter::{ENCOUNTERS, RawEncounter};
use super::hero::{HEROES, RawHeroDef};
use super::omen::RawOmen;
use super::scenario::{RawScenario, SCENARIOS};
use super::story::{self, RawStory, STORIES};
use super::tier::RawTier;
use crate::combat::Vocabulary;
use crate::combat::defs::{OMENS, TIERS};
use crate::kits::{cards, dice, items, relics, tactics};
use crate::melee::{BODIES, CLIPS, MOVE_SETS, POSES, RawBody, RawClip, RawMoveSet, RawPose};

/// Messages and the schema list things in the order in which they are declared here.
pub(super) fn with_shipped_words(mut vocabulary: Vocabulary) -> Vocabulary {
    vocabulary.add_shipped(|shipped| {
        cards::declare(shipped);
        dice::declare(shipped);
        relics::declare(shipped);
        items::declare(shipped);
        campaign_signals::declare(shipped);
        story::effect::declare(shipped);
        shipped
            .raw_collection::<RawHeroDef>(HEROES)
            .raw_collection::<RawEncounter>(ENCOUNTERS)
            .raw_collection::<RawStory>(STORIES);
        tactics::declare(shipped);
        shipped
            .raw_collection::<RawChampion>(CHAMPIONS)
            .raw_collection::<RawMoveSet>(MOVE_SETS)
            .raw_collection::<RawDuelFoe>(DUEL_FOES)
            .raw_collection::<RawBody>(BODIES)
            .raw_collection::<RawClip>(CLIPS)
            .raw_collection::<RawPose>(POSES)
            .raw_collection::<RawSprite>(SPRITES)
            .raw_collection::<RawBackdrop>(BACKDROPS)
            .raw_collection::<RawAct>(ACTS)
            .raw_collection::<RawOmen>(OMENS)
            .raw_collection::<RawTier>(TIERS)
            .raw_collection::<RawScenario>(SCENARIOS);
    });
    vocabulary
}
