//! Threats: what stands for intents in a driven fight whose kit picks its enemies' moves ahead.

use super::Kit;
use crate::combat::{FighterId, Scene, Scope};
use crate::data::Named;

/// The move that a fighter will play.
pub(crate) struct Threat {
    pub r#move: Named,
    /// Those of the other side whom it would reach, as things stand.
    pub victims: Vec<FighterId>,
}

/// How the core reaches a kit's threats.
pub(crate) struct ThreatRules<K: Kit> {
    pub read: fn(Scene<'_, K>, FighterId) -> Option<Threat>,
    pub call_off: fn(&mut Scope<'_, K>, FighterId),
    /// Plays it now, and leaves it standing.
    pub carry_out: fn(&mut Scope<'_, K>, FighterId),
}
