//! Move sets as a pack writes them, and how they are checked and linked.

use std::sync::Arc;

use super::moves::Swing;
use super::{Attack, BODIES, BodySpec, CLIPS, Clip, MoveSet, Posed, attack_reach};
use crate::combat::defs::Linker;
use crate::data::text::quoted;
use crate::data::{Collection, Faults, Id, Named, Slot, record};

pub(crate) const MOVE_SETS: Collection = Collection::shipped("move_sets", "move set");
/// In steps. A player must have time to read it: 400 ms.
const SHORTEST_WIND_UP: u32 = 24;
const LARGEST_AMOUNT: i64 = 10_000;
const DEFAULT_HEALTH: u32 = 100;
const DEFAULT_STAMINA: u32 = 100;
const DEFAULT_DODGE_STAMINA: u32 = 20;
const DEFAULT_RUN_STAMINA: u32 = 8;

record! {
    /// An attack in a duel.
    pub(crate) struct RawSwing as "Swing" {
        /// It has both marks, and starts and ends in the first pose of the guard.
        required clip = "clip": Id,
        /// The health that a hit takes.
        required damage = "damage": i64 where 0..=LARGEST_AMOUNT,
        /// What it costs.
        required stamina = "stamina": i64 where 0..=LARGEST_AMOUNT,
        /// The stamina that blocking it costs. Default: twice its damage.
        optional shock = "shock": i64 where 0..=LARGEST_AMOUNT,
        /// A hit does not interrupt it.
        optional poise = "poise": bool,
    }
}

record! {
    /// A way to fight a duel. Each clip is named by its id.
    pub(crate) struct RawMoveSet as "MoveSet" {
        /// How `--weapon` names it.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// A line about how it plays.
        optional text = "text": String,
        /// The build and the weapon.
        required body = "body": Id,
        /// Default: 100.
        optional health = "health": i64 where 1..=LARGEST_AMOUNT,
        /// Default: 100.
        optional stamina = "stamina": i64 where 1..=LARGEST_AMOUNT,
        /// Standing ready; it loops.
        required guard = "guard": Id,
        /// One pace forward. A pace back is the same in reverse.
        required walk = "walk": Id,
        /// One running stride.
        required run = "run": Id,
        /// The quick attack.
        required light = "light": Box<RawSwing>,
        /// The strong attack.
        required heavy = "heavy": Box<RawSwing>,
        /// Its length is how long one command holds the guard up.
        required block = "block": Id,
        /// Taking a blow on the guard.
        required block_impact = "block_impact": Id,
        /// Turning a blow aside.
        required parry = "parry": Id,
        /// Being hit by a light attack, and by a heavy one: two clips.
        required reactions = "reactions": Vec<Slot<Id>>,
        /// After being parried, or with the guard broken.
        required stagger = "stagger": Id,
        /// It is safe between its marks.
        required dodge = "dodge": Id,
        /// Falling.
        required death = "death": Id,
        /// An additive clip, for harm that interrupts nothing.
        optional flinch = "flinch": Id,
        /// The stamina that a dodge costs. Default: 20.
        optional dodge_stamina = "dodge_stamina": i64 where 0..=LARGEST_AMOUNT,
        /// The stamina that a running stride costs. Default: 8.
        optional run_stamina = "run_stamina": i64 where 0..=LARGEST_AMOUNT,
    }
}

/// The tables that a move set's ids lead to.
#[derive(Clone, Copy)]
pub(crate) struct MoveSetParts<'a> {
    pub clips: &'a [Arc<Clip>],
    pub bodies: &'a [Arc<BodySpec>],
}

/// An amount of health or stamina.
fn amount(slot: &Slot<i64>, least: i64, linker: &mut Linker<'_>) -> Option<u32> {
    let amount = slot.within(least, LARGEST_AMOUNT, linker.faults)?;
    Some(amount as u32)
}

fn clip_error(id: &Slot<Id>, clip: &Clip, complaint: &str, faults: &mut Faults) {
    let name = quoted(clip.named.id());
    faults.error(id.at, format!("the clip {name} {complaint}"));
}

impl MoveSetParts<'_> {
    fn any_clip(self, id: &Slot<Id>, linker: &mut Linker<'_>) -> Option<Arc<Clip>> {
        self.clips.get(linker.entry(CLIPS, id)?).cloned()
    }

    /// A clip that poses the whole body.
    fn clip(self, id: &Slot<Id>, linker: &mut Linker<'_>) -> Option<Arc<Clip>> {
        let clip = self.any_clip(id, linker)?;
        if clip.additive {
            let complaint = "is additive, so it can't be played as a pose";
            clip_error(id, &clip, complaint, linker.faults);
        }
        Some(clip)
    }

    fn additive_clip(self, id: &Slot<Id>, linker: &mut Linker<'_>) -> Option<Arc<Clip>> {
        let clip = self.any_clip(id, linker)?;
        if !clip.additive {
            let complaint = "must be additive, to be laid over a pose";
            clip_error(id, &clip, complaint, linker.faults);
        }
        Some(clip)
    }

    fn clip_with_marks(self, id: &Slot<Id>, linker: &mut Linker<'_>) -> Option<Arc<Clip>> {
        let clip = self.clip(id, linker)?;
        if clip.marks.is_none() {
            let complaint = r#"needs "hit-start" and "hit-end""#;
            clip_error(id, &clip, complaint, linker.faults);
        }
        Some(clip)
    }

    fn reactions(self, raw: &RawMoveSet, linker: &mut Linker<'_>) -> Option<[Arc<Clip>; 2]> {
        let ids = raw.reactions.slots();
        let clips: Vec<_> = ids.iter().filter_map(|id| self.clip(id, linker)).collect();
        if raw.reactions.get().is_some_and(|list| list.len() != 2) {
            linker.faults.error(
                raw.reactions.at,
                "expected two clips: for a light hit, and for a heavy one",
            );
        }
        clips.try_into().ok()
    }

    fn swing(
        self,
        raw: &Slot<Box<RawSwing>>,
        guard: Option<&Clip>,
        linker: &mut Linker<'_>,
    ) -> Option<Swing> {
        let raw = raw.get()?;
        let damage = amount(&raw.damage, 0, linker);
        let stamina = amount(&raw.stamina, 0, linker);
        let shock = amount(&raw.shock, 0, linker);
        let clip = self.clip_with_marks(&raw.clip, linker)?;
        check_attack_clip(&raw.clip, &clip, guard, linker.faults);
        let damage = damage?;
        Some(Swing {
            clip,
            damage,
            stamina: stamina?,
            shock: shock.unwrap_or(2 * damage),
            poise: raw.poise.or(false),
        })
    }
}

fn check_attack_clip(id: &Slot<Id>, clip: &Clip, guard: Option<&Clip>, faults: &mut Faults) {
    let name = quoted(clip.named.id());
    for (step, verb) in [(0, "start"), (clip.length, "end")] {
        if guard.is_some_and(|guard| guard.pose_at(0) != clip.pose_at(step)) {
            let message = format!("the attack {name} does not {verb} in the guard");
            faults.error(id.at, message);
        }
    }
    if let Some((hit_start, _)) = clip.marks
        && hit_start < SHORTEST_WIND_UP
    {
        let message = format!("the attack {name} winds up in under 400 ms, too fast to be read");
        faults.warning(id.at, message);
    }
}

/// Each attack must be able to hit a fighter who has the same move set.
fn check_reach(raw: &RawMoveSet, set: &Arc<MoveSet>, faults: &mut Faults) {
    for (attack, at) in [(Attack::Light, raw.light.at), (Attack::Heavy, raw.heavy.at)] {
        if attack_reach(&Posed, set, attack, set).is_some() {
            continue;
        }
        let cause = if set.swing(attack).stamina > set.stamina {
            "it costs more stamina than there is"
        } else {
            "its blade touches no body at any distance"
        };
        faults.error(
            at,
            format!("the {attack} attack can reach nothing: {cause}"),
        );
    }
}

impl MoveSet {
    pub(crate) fn link(
        raw: &RawMoveSet,
        parts: MoveSetParts<'_>,
        linker: &mut Linker<'_>,
    ) -> Option<Arc<Self>> {
        let errors_before = linker.faults.errors();
        // Every field is linked before the first `?`, so that one run finds every fault.
        let guard = parts.clip(&raw.guard, linker);
        let walk = parts.clip(&raw.walk, linker);
        let run = parts.clip(&raw.run, linker);
        let block = parts.clip(&raw.block, linker);
        let block_impact = parts.clip(&raw.block_impact, linker);
        let parry = parts.clip(&raw.parry, linker);
        let stagger = parts.clip(&raw.stagger, linker);
        let death = parts.clip(&raw.death, linker);
        let light = parts.swing(&raw.light, guard.as_deref(), linker);
        let heavy = parts.swing(&raw.heavy, guard.as_deref(), linker);
        let reactions = parts.reactions(raw, linker);
        let dodge = parts.clip_with_marks(&raw.dodge, linker);
        let flinch = parts.additive_clip(&raw.flinch, linker);
        let health = amount(&raw.health, 1, linker);
        let stamina = amount(&raw.stamina, 1, linker);
        let dodge_stamina = amount(&raw.dodge_stamina, 0, linker);
        let run_stamina = amount(&raw.run_stamina, 0, linker);
        let body_index = linker.entry(BODIES, &raw.body);
        let set = Arc::new(Self {
            body: parts.bodies.get(body_index?)?.clone(),
            named: Named::new(raw.id.text()?, raw.name.text()),
            text: raw.text.text().unwrap_or_default().into(),
            health: health.unwrap_or(DEFAULT_HEALTH),
            stamina: stamina.unwrap_or(DEFAULT_STAMINA),
            guard: guard?,
            walk: walk?,
            run: run?,
            swings: [light?, heavy?],
            block: block?,
            block_impact: block_impact?,
            parry: parry?,
            reactions: reactions?,
            stagger: stagger?,
            dodge: dodge?,
            death: death?,
            flinch,
            dodge_stamina: dodge_stamina.unwrap_or(DEFAULT_DODGE_STAMINA),
            run_stamina: run_stamina.unwrap_or(DEFAULT_RUN_STAMINA),
        });
        if linker.faults.errors() == errors_before {
            check_reach(raw, &set, linker.faults);
        }
        Some(set)
    }
}
