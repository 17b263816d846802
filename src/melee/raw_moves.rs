//! Move sets as a pack writes them, and how they are checked and linked.

use std::sync::Arc;

use super::clip::{LONGEST_MS, steps};
use super::moves::{Feint, Hold, Swing};
use super::reach::reach_of;
use super::{Attack, BODIES, BodySpec, CLIPS, Clip, Command, MoveSet, Posed};
use crate::combat::defs::Linker;
use crate::data::text::quoted;
use crate::data::{Collection, Id, Named, Slot, record};

pub(crate) const MOVE_SETS: Collection = Collection::shipped("move_sets", "move set");
/// In steps. A player must have time to read it: 400 ms.
const SHORTEST_WIND_UP: u32 = 24;
const LARGEST_AMOUNT: i64 = 10_000;
const MOST_FOLLOW_UPS: usize = 2;
const DEFAULT_HEALTH: u32 = 100;
const DEFAULT_STAMINA: u32 = 100;
const DEFAULT_DODGE_STAMINA: u32 = 20;
const DEFAULT_RUN_STAMINA: u32 = 8;

record! {
    /// An attack in a duel.
    pub(crate) struct RawSwing as "Swing" {
        /// It has both marks, and starts and ends in the first pose of the guard.
        /// One of a `string` may start in any pose.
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
    /// How a heavy attack can be held.
    pub(crate) struct RawHold as "Hold" {
        /// Where in its clip it waits, in milliseconds, before `hit-start`.
        required at = "at": i64 where 0..=LONGEST_MS,
        /// For how many milliseconds at most.
        required longest = "longest": i64 where 50..=LONGEST_MS,
        /// What the longest wait adds to its damage. Default: 0.
        optional damage = "damage": i64 where 0..=LARGEST_AMOUNT,
    }
}

record! {
    /// How a wind-up can be broken off.
    pub(crate) struct RawFeint as "Feint" {
        /// The way back to the guard.
        required clip = "clip": Id,
        /// What it costs, beside the attack. Default: 0.
        optional stamina = "stamina": i64 where 0..=LARGEST_AMOUNT,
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
        /// One or two blows that can follow the light attack, each as soon as the last has struck.
        optional string = "string": Vec<Slot<Box<RawSwing>>>,
        /// Lets the heavy attack be held.
        optional hold = "hold": Box<RawHold>,
        /// Lets any wind-up but the breaker's be broken off.
        optional feint = "feint": Box<RawFeint>,
        /// A blow that no guard stops, so that it must be dodged.
        optional breaker = "breaker": Box<RawSwing>,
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

fn clip_misfit(id: &Slot<Id>, clip: &Clip, complaint: &str, linker: &mut Linker<'_>) {
    let name = quoted(clip.named.id());
    linker.misfit(id.at, format!("the clip {name} {complaint}"));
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
            clip_misfit(id, &clip, complaint, linker);
        }
        Some(clip)
    }

    fn additive_clip(self, id: &Slot<Id>, linker: &mut Linker<'_>) -> Option<Arc<Clip>> {
        let clip = self.any_clip(id, linker)?;
        if !clip.additive {
            let complaint = "must be additive, to be laid over a pose";
            clip_misfit(id, &clip, complaint, linker);
        }
        Some(clip)
    }

    fn clip_with_marks(self, id: &Slot<Id>, linker: &mut Linker<'_>) -> Option<Arc<Clip>> {
        let clip = self.clip(id, linker)?;
        if clip.marks.is_none() {
            let complaint = r#"needs "hit-start" and "hit-end""#;
            clip_misfit(id, &clip, complaint, linker);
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
        ends: Ends<'_>,
        linker: &mut Linker<'_>,
    ) -> Option<Swing> {
        let raw = raw.get()?;
        let damage = amount(&raw.damage, 0, linker);
        let stamina = amount(&raw.stamina, 0, linker);
        let shock = amount(&raw.shock, 0, linker);
        let clip = self.clip_with_marks(&raw.clip, linker)?;
        check_attack_clip(&raw.clip, &clip, ends, linker);
        let damage = damage?;
        Some(Swing {
            clip,
            damage,
            stamina: stamina?,
            shock: shock.unwrap_or(2 * damage),
            poise: raw.poise.or(false),
        })
    }

    fn string(self, raw: &RawMoveSet, guard: Option<&Clip>, linker: &mut Linker<'_>) -> Vec<Swing> {
        let blows = raw.string.slots();
        if blows.len() > MOST_FOLLOW_UPS {
            let message = format!("a string has at most {MOST_FOLLOW_UPS} blows after the first");
            linker.faults.error(raw.string.at, message);
        }
        let ends = [None, guard];
        let blows = blows.iter().take(MOST_FOLLOW_UPS);
        blows
            .filter_map(|it| self.swing(it, ends, linker))
            .collect()
    }

    fn feint(self, raw: &RawFeint, linker: &mut Linker<'_>) -> Option<Feint> {
        let stamina = amount(&raw.stamina, 0, linker).unwrap_or(0);
        let clip = self.clip(&raw.clip, linker)?;
        Some(Feint { clip, stamina })
    }
}

/// The clips in whose first pose an attack must start and end, where it must.
type Ends<'a> = [Option<&'a Clip>; 2];

fn link_hold(raw: &RawHold, heavy: Option<&Swing>, linker: &mut Linker<'_>) -> Option<Hold> {
    let at = raw.at.within(0, LONGEST_MS, linker.faults).map(steps);
    let longest = raw.longest.within(50, LONGEST_MS, linker.faults).map(steps);
    let damage = amount(&raw.damage, 0, linker).unwrap_or(0);
    if at? > heavy?.wind_up() {
        let message = "a swing can be held only before its \"hit-start\"";
        linker.misfit(raw.at.at, message.into());
        return None;
    }
    Some(Hold {
        at: at?,
        longest: longest?,
        damage,
    })
}

fn check_attack_clip(id: &Slot<Id>, clip: &Clip, ends: Ends<'_>, linker: &mut Linker<'_>) {
    let name = quoted(clip.named.id());
    for ((step, verb), guard) in [(0, "start"), (clip.length, "end")].into_iter().zip(ends) {
        if guard.is_some_and(|guard| guard.pose_at(0) != clip.pose_at(step)) {
            let message = format!("the attack {name} does not {verb} in the guard");
            linker.misfit(id.at, message);
        }
    }
    if let Some((hit_start, _)) = clip.marks
        && hit_start < SHORTEST_WIND_UP
    {
        let message = format!("the attack {name} winds up in under 400 ms, too fast to be read");
        linker.faults.warning(id.at, message);
    }
}

/// Each attack must be able to hit a fighter who has the same move set.
fn check_reach(raw: &RawMoveSet, set: &Arc<MoveSet>, linker: &mut Linker<'_>) {
    let attacks = [
        (
            "light",
            Command::Attack,
            Some(set.swing(Attack::Light)),
            raw.light.at,
        ),
        (
            "heavy",
            Command::Heavy,
            Some(set.swing(Attack::Heavy)),
            raw.heavy.at,
        ),
        (
            "breaker",
            Command::Breaker,
            set.breaker.as_ref(),
            raw.breaker.at,
        ),
    ];
    for (attack, command, swing, at) in attacks {
        let Some(swing) = swing else { continue };
        if reach_of(&Posed, set, command, set).is_some() {
            continue;
        }
        let cause = if swing.stamina > set.stamina {
            "it costs more stamina than there is"
        } else {
            "its blade touches no body at any distance"
        };
        linker.misfit(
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
        let in_the_guard = [guard.as_deref(); 2];
        let light = parts.swing(&raw.light, in_the_guard, linker);
        let heavy = parts.swing(&raw.heavy, in_the_guard, linker);
        let breaker = parts.swing(&raw.breaker, in_the_guard, linker);
        let string = parts.string(raw, guard.as_deref(), linker);
        let hold = raw.hold.get();
        let hold = hold.and_then(|hold| link_hold(hold, heavy.as_ref(), linker));
        let feint = raw.feint.get().and_then(|it| parts.feint(it, linker));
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
            string,
            hold,
            feint,
            breaker,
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
            check_reach(raw, &set, linker);
        }
        Some(set)
    }
}
