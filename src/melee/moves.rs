//! Move sets: a clip for everything that a duellist does, with its damage and its costs.

use std::sync::Arc;

use super::{BODIES, BodySpec, CLIPS, Clip, Posed, attack_reach};
use crate::combat::defs::Linker;
use crate::data::text::quoted;
use crate::data::{Collection, Id, Named, Slot, keywords, record};

pub(crate) const MOVE_SETS: Collection = Collection {
    key: "move_sets",
    noun: "move set",
};
/// A player must have time to read it: 400 ms.
const SHORTEST_WIND_UP: u32 = 24;

keywords! {
    /// One of a move set's two attacks.
    pub enum Attack as "attack" {
        /// The quick one.
        Light = "light",
        /// The strong one.
        Heavy = "heavy",
    }
}

record! {
    /// An attack in a duel.
    pub(crate) struct RawSwing as "Swing" {
        /// It has both marks, and starts and ends in the first pose of the guard.
        required clip = "clip": Id,
        /// The health that a hit takes.
        required damage = "damage": i64,
        /// What it costs.
        required stamina = "stamina": i64,
        /// The stamina that blocking it costs. Default: twice its damage.
        optional shock = "shock": i64,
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
        optional health = "health": i64,
        /// Default: 100.
        optional stamina = "stamina": i64,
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
        optional dodge_stamina = "dodge_stamina": i64,
        /// The stamina that a running stride costs. Default: 8.
        optional run_stamina = "run_stamina": i64,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Swing {
    pub clip: Arc<Clip>,
    pub damage: u32,
    pub stamina: u32,
    pub shock: u32,
    pub poise: bool,
}

/// The clips, damage and costs of one way to fight.
/// Get one from [`Content::move_set`](crate::content::Content::move_set).
#[derive(Clone, Debug)]
pub struct MoveSet {
    named: Named,
    pub(crate) text: String,
    body: Arc<BodySpec>,
    pub(crate) health: u32,
    pub(crate) stamina: u32,
    pub(super) guard: Arc<Clip>,
    pub(super) walk: Arc<Clip>,
    pub(super) run: Arc<Clip>,
    swings: [Swing; 2],
    pub(super) block: Arc<Clip>,
    pub(super) block_impact: Arc<Clip>,
    pub(super) parry: Arc<Clip>,
    pub(super) reactions: [Arc<Clip>; 2],
    pub(super) stagger: Arc<Clip>,
    pub(super) dodge: Arc<Clip>,
    pub(super) death: Arc<Clip>,
    pub(super) flinch: Option<Arc<Clip>>,
    pub(crate) dodge_stamina: u32,
    pub(crate) run_stamina: u32,
}

/// The tables that a move set's ids lead to.
#[derive(Clone, Copy)]
pub(crate) struct Shelves<'a> {
    pub clips: &'a [Arc<Clip>],
    pub bodies: &'a [Arc<BodySpec>],
}

fn amount(slot: &Slot<i64>, least: i64, linker: &mut Linker<'_>) -> Option<u32> {
    slot.within(least, 10_000, linker.faults)
        .map(|amount| amount as u32)
}

impl Shelves<'_> {
    fn clip(self, id: &Slot<Id>, additive: bool, linker: &mut Linker<'_>) -> Option<Arc<Clip>> {
        let clip = self.clips.get(linker.entry(CLIPS, id)?)?;
        if clip.additive != additive {
            let complaint = if additive {
                "must be additive, to be laid over a pose"
            } else {
                "is additive, so it can't be played as a pose"
            };
            linker.faults.error(
                id.at,
                format!("the clip {} {complaint}", quoted(clip.named.id())),
            );
        }
        Some(clip.clone())
    }

    fn marked(self, id: &Slot<Id>, linker: &mut Linker<'_>) -> Option<Arc<Clip>> {
        let clip = self.clip(id, false, linker)?;
        if clip.marks.is_none() {
            linker.faults.error(
                id.at,
                format!(
                    "the clip {} needs \"hit-start\" and \"hit-end\"",
                    quoted(clip.named.id())
                ),
            );
        }
        Some(clip)
    }

    fn swing(
        self,
        raw: &Slot<Box<RawSwing>>,
        guard: Option<&Clip>,
        linker: &mut Linker<'_>,
    ) -> Option<Swing> {
        let raw = raw.get()?;
        let [damage, stamina, shock] =
            [&raw.damage, &raw.stamina, &raw.shock].map(|slot| amount(slot, 0, linker));
        let clip = self.marked(&raw.clip, linker)?;
        let name = quoted(clip.named.id());
        for (step, verb) in [(0, "start"), (clip.length, "end")] {
            if guard.is_some_and(|guard| guard.pose_at(0) != clip.pose_at(step)) {
                linker.faults.error(
                    raw.clip.at,
                    format!("the attack {name} does not {verb} in the guard"),
                );
            }
        }
        if clip
            .marks
            .is_some_and(|(start, _)| start < SHORTEST_WIND_UP)
        {
            linker.faults.warning(
                raw.clip.at,
                format!("the attack {name} winds up in under 400 ms, too fast to be read"),
            );
        }
        Some(Swing {
            clip,
            damage: damage?,
            stamina: stamina?,
            shock: shock.unwrap_or(2 * damage?),
            poise: raw.poise.or(false),
        })
    }
}

impl MoveSet {
    /// Its id and name.
    pub fn named(&self) -> &Named {
        &self.named
    }

    /// A fighter's health as a round begins.
    pub fn health(&self) -> u32 {
        self.health
    }

    /// The most stamina that a fighter can have.
    pub fn stamina(&self) -> u32 {
        self.stamina
    }

    /// The build and the weapon.
    pub fn body(&self) -> &BodySpec {
        &self.body
    }

    /// The steps of an attack's `hit-start` and `hit-end`.
    /// It can land after the first, up to the second.
    pub fn marks(&self, attack: Attack) -> (u32, u32) {
        self.swing(attack).clip.marks.unwrap_or_default()
    }

    pub(crate) fn swing(&self, attack: Attack) -> &Swing {
        &self.swings[attack as usize]
    }

    pub(crate) fn link(
        raw: &RawMoveSet,
        shelves: Shelves<'_>,
        linker: &mut Linker<'_>,
    ) -> Option<Arc<Self>> {
        let before = linker.faults.errors();
        let plain = [
            &raw.guard,
            &raw.walk,
            &raw.run,
            &raw.block,
            &raw.block_impact,
            &raw.parry,
            &raw.stagger,
            &raw.death,
        ];
        let [guard, walk, run, block, block_impact, parry, stagger, death] =
            plain.map(|id| shelves.clip(id, false, linker));
        let [light, heavy] =
            [&raw.light, &raw.heavy].map(|swing| shelves.swing(swing, guard.as_deref(), linker));
        let reactions: Vec<_> = raw
            .reactions
            .slots()
            .iter()
            .filter_map(|id| shelves.clip(id, false, linker))
            .collect();
        if raw.reactions.get().is_some_and(|list| list.len() != 2) {
            linker.faults.error(
                raw.reactions.at,
                "expected two clips: for a light hit, and for a heavy one",
            );
        }
        let dodge = shelves.marked(&raw.dodge, linker);
        let flinch = shelves.clip(&raw.flinch, true, linker);
        let [health, stamina] =
            [&raw.health, &raw.stamina].map(|slot| amount(slot, 1, linker).unwrap_or(100));
        let [dodge_stamina, run_stamina] =
            [&raw.dodge_stamina, &raw.run_stamina].map(|slot| amount(slot, 0, linker));
        let set = Arc::new(Self {
            body: shelves
                .bodies
                .get(linker.entry(BODIES, &raw.body)?)?
                .clone(),
            named: Named::new(raw.id.text()?, raw.name.text()),
            text: raw.text.text().unwrap_or_default().into(),
            health,
            stamina,
            guard: guard?,
            walk: walk?,
            run: run?,
            swings: [light?, heavy?],
            block: block?,
            block_impact: block_impact?,
            parry: parry?,
            reactions: reactions.try_into().ok()?,
            stagger: stagger?,
            dodge: dodge?,
            death: death?,
            flinch,
            dodge_stamina: dodge_stamina.unwrap_or(20),
            run_stamina: run_stamina.unwrap_or(8),
        });
        let is_sound = linker.faults.errors() == before;
        for (attack, at) in [(Attack::Light, raw.light.at), (Attack::Heavy, raw.heavy.at)] {
            if is_sound && attack_reach(&Posed, &set, attack, &set).is_none() {
                let why = if set.swing(attack).stamina > stamina {
                    "it costs more stamina than there is"
                } else {
                    "its blade touches no body at any distance"
                };
                linker
                    .faults
                    .error(at, format!("the {attack} attack can reach nothing: {why}"));
            }
        }
        Some(set)
    }
}
