//! What has happened. The log and the screen are made from these alone.

use std::convert::Infallible;
use std::sync::Arc;

use serde::Serialize;

use super::{Breakdown, FightResult, FighterId, Rank, Side};
use crate::data::Named;

/// Something that happened. `E` is the kit's event. `docs/engine.md` lists the fields.
///
/// A `cause` is the status or other content that did it, if it was not a fighter's own move or
/// action.
///
/// ```
#[doc = example_setup!()]
/// // A rat bites for 4.
/// combat.start(&Start::new(["rat"]))?;
/// combat.end_turn()?;
///
/// let hit = combat.take_events().into_iter().find_map(|event| match event {
///     Event::Damaged { target, amount, .. } => Some((target, amount)),
///     _ => None,
/// });
/// assert_eq!(hit, Some((FighterId::HERO, 4)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event")]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "the fields are named as on the wire, where they are documented"
)]
pub enum Event<E = String> {
    /// A fight began.
    #[serde(rename = "turns.started")]
    #[non_exhaustive]
    Started {
        enemies: Vec<FighterId>,
        allies: Vec<FighterId>,
        driven: bool,
        kind: Rank,
        label: Option<Arc<str>>,
    },
    /// A side started its turn.
    #[serde(rename = "turns.turn")]
    #[non_exhaustive]
    Turn { side: Side, turn: u32 },
    /// The caller played a move with `act`.
    #[serde(rename = "turns.acted")]
    #[non_exhaustive]
    Acted {
        actor: FighterId,
        r#move: Named,
        target: Option<FighterId>,
    },
    /// A hit landed. `amount` is the whole hit, and `hp` what is left.
    #[serde(rename = "turns.damaged")]
    #[non_exhaustive]
    Damaged {
        source: FighterId,
        target: FighterId,
        amount: u32,
        blocked: u32,
        hp: u32,
        attack: bool,
        cause: Option<Named>,
        /// How much less health it took than got past the block, because of a hook.
        #[serde(skip_serializing_if = "is_zero")]
        averted: i64,
        #[serde(skip_serializing_if = "Option::is_none")]
        averted_by: Option<Named>,
        #[serde(skip)]
        why: Breakdown,
    },
    /// A fighter fell.
    #[serde(rename = "turns.killed")]
    #[non_exhaustive]
    Killed {
        id: FighterId,
        side: Side,
        def: Named,
    },
    /// The fight is over.
    #[serde(rename = "turns.ended")]
    #[non_exhaustive]
    Ended {
        result: FightResult,
        turns: u32,
        kind: Rank,
    },
    /// The hero fell outside a fight.
    #[serde(rename = "turns.hero_died")]
    #[non_exhaustive]
    HeroDied,
    /// A fighter played its intent.
    #[serde(rename = "turns.moved")]
    #[non_exhaustive]
    Moved { actor: FighterId, r#move: Named },
    /// A hook cancelled a move.
    #[serde(rename = "turns.move_skipped")]
    #[non_exhaustive]
    MoveSkipped {
        actor: FighterId,
        r#move: Named,
        cause: Named,
    },
    /// A fighter has a new intent; `replaced` if `set_pattern` chose it.
    #[serde(rename = "turns.intent")]
    #[non_exhaustive]
    Intent {
        actor: FighterId,
        r#move: Named,
        replaced: bool,
    },
    /// Health was healed or lost, other than by a hit.
    #[serde(rename = "turns.hp_changed")]
    #[non_exhaustive]
    HpChanged {
        target: FighterId,
        change: i64,
        hp: u32,
        cause: Option<Named>,
    },
    /// Maximum health rose, and health with it; or it fell.
    #[serde(rename = "turns.max_hp_changed")]
    #[non_exhaustive]
    MaxHpChanged {
        target: FighterId,
        change: i64,
        hp: u32,
        max_hp: u32,
        cause: Option<Named>,
    },
    /// Block was gained, taken or cleared.
    #[serde(rename = "turns.block_changed")]
    #[non_exhaustive]
    BlockChanged {
        target: FighterId,
        change: i64,
        block: u32,
        cause: Option<Named>,
        #[serde(skip)]
        why: Breakdown,
    },
    /// Stacks were added, taken or lost to decay.
    #[serde(rename = "turns.status_changed")]
    #[non_exhaustive]
    StatusChanged {
        target: FighterId,
        status: Named,
        change: i64,
        /// 0 if they are below 0.
        #[serde(skip)]
        stacks: u32,
        #[serde(rename = "stacks")]
        signed_stacks: i32,
        decayed: bool,
        cause: Option<Named>,
    },
    /// Energy was gained or spent; `refill` at a turn's start.
    #[serde(rename = "turns.energy_changed")]
    #[non_exhaustive]
    EnergyChanged {
        change: i64,
        energy: u32,
        refill: bool,
        cause: Option<Named>,
    },
    /// A fighter joined the fight.
    #[serde(rename = "turns.summoned")]
    #[non_exhaustive]
    Summoned {
        id: FighterId,
        def: Named,
        source: FighterId,
        hp: u32,
    },
    /// A hook cancelled a hit, an effect or a change of stacks, which `what` names.
    #[serde(rename = "turns.prevented")]
    #[non_exhaustive]
    Prevented {
        target: FighterId,
        what: String,
        cause: Named,
    },
    /// The command did too much, and its remaining effects were skipped.
    #[serde(rename = "turns.runaway")]
    #[non_exhaustive]
    Runaway { content: String },
    /// A fighter left the fight unkilled.
    #[serde(rename = "turns.fled")]
    #[non_exhaustive]
    Fled { id: FighterId },
    /// An effect ended the player's turn.
    #[serde(rename = "turns.cut_short")]
    #[non_exhaustive]
    CutShort { cause: Option<Named> },
    /// A campaign's fight has stalled, and the hero now loses this much as each turn ends.
    #[serde(rename = "turns.pressure")]
    #[non_exhaustive]
    Pressure { amount: u32 },
    /// A rule or an effect changed what a fighter was seen to plan.
    #[serde(rename = "turns.plan_changed")]
    #[non_exhaustive]
    PlanChanged {
        target: FighterId,
        change: PlanChange,
        r#move: Named,
    },
    /// A move could not be put off again.
    #[serde(rename = "turns.not_postponed")]
    #[non_exhaustive]
    NotPostponed { target: FighterId, r#move: Named },
    /// More of a fighter's plan is seen.
    #[serde(rename = "turns.foreseen")]
    #[non_exhaustive]
    Foreseen { target: FighterId },
    /// A fighter who was hurried let its turn go by.
    #[serde(rename = "turns.sat_out")]
    #[non_exhaustive]
    SatOut { actor: FighterId },
    /// A `later` list began to wait.
    #[serde(rename = "turns.scheduled")]
    #[non_exhaustive]
    Scheduled {
        source: FighterId,
        turns: u32,
        cause: Option<Named>,
    },
    /// A `later` list is about to run.
    #[serde(rename = "turns.came_due")]
    #[non_exhaustive]
    CameDue {
        source: FighterId,
        cause: Option<Named>,
    },
    /// The hero found an item, and `kept` it if there was room.
    #[serde(rename = "turns.item_found")]
    #[non_exhaustive]
    ItemFound { item: Named, kept: bool },
    /// An item was used, by the player or by its own hook.
    #[serde(rename = "turns.item_used")]
    #[non_exhaustive]
    ItemUsed {
        item: Named,
        target: Option<FighterId>,
    },
    /// An effect gave or took gold.
    #[serde(rename = "turns.gold_changed")]
    #[non_exhaustive]
    GoldChanged {
        change: i64,
        gold: u32,
        cause: Option<Named>,
    },
    /// The kit's own.
    #[serde(untagged)]
    Kit(E),
}

/// What changed a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlanChange {
    /// A rule of its pattern made the move cut in.
    Rule,
    /// The move changed places with the next.
    Postponed,
    /// The move is played at once.
    Hurried,
    /// It waits for a turn.
    Stalled,
    /// The move is turned on the fighter's own side.
    Redirected,
    /// The move is given up unplayed.
    Dropped,
}

fn is_zero(number: &i64) -> bool {
    *number == 0
}

impl<E> Event<E> {
    /// The same event for a mode that has several kits: a kit's own is changed by `convert`.
    ///
    /// # Errors
    /// Whatever `convert` gives.
    pub fn try_map_kit<F, X>(self, convert: impl FnOnce(E) -> Result<F, X>) -> Result<Event<F>, X> {
        macro_rules! copy_variants {
            ($($variant:ident { $($field:ident),* })*) => {
                match self {
                    $(Self::$variant { $($field),* } => Event::$variant { $($field),* },)*
                    Self::Kit(own) => Event::Kit(convert(own)?),
                }
            };
        }
        Ok(copy_variants! {
            Started { enemies, allies, driven, kind, label }
            Turn { side, turn }
            Acted { actor, r#move, target }
            Damaged { source, target, amount, blocked, hp, attack, cause, averted, averted_by, why }
            Killed { id, side, def }
            Ended { result, turns, kind }
            HeroDied {}
            Moved { actor, r#move }
            MoveSkipped { actor, r#move, cause }
            Intent { actor, r#move, replaced }
            HpChanged { target, change, hp, cause }
            MaxHpChanged { target, change, hp, max_hp, cause }
            BlockChanged { target, change, block, cause, why }
            StatusChanged { target, status, change, stacks, signed_stacks, decayed, cause }
            EnergyChanged { change, energy, refill, cause }
            Summoned { id, def, source, hp }
            Prevented { target, what, cause }
            Runaway { content }
            Fled { id }
            CutShort { cause }
            Pressure { amount }
            PlanChanged { target, change, r#move }
            NotPostponed { target, r#move }
            Foreseen { target }
            SatOut { actor }
            Scheduled { source, turns, cause }
            CameDue { source, cause }
            ItemFound { item, kept }
            ItemUsed { item, target }
            GoldChanged { change, gold, cause }
        })
    }

    /// [`Event::try_map_kit`], where it can't fail.
    pub fn map_kit<F>(self, convert: impl FnOnce(E) -> F) -> Event<F> {
        let Ok(event) = self.try_map_kit(|own| Ok::<_, Infallible>(convert(own)));
        event
    }
}
