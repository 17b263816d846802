//! Move sets: a clip for everything that a duellist does, with its damage and its costs.

use std::sync::Arc;

use super::{BodySpec, Clip};
use crate::data::{Named, keywords};

keywords! {
    /// One of a move set's two attacks.
    pub enum Attack as "attack" {
        /// The quick one.
        Light = "light",
        /// The strong one.
        Heavy = "heavy",
    }
}

keywords! {
    /// What sets a blow apart from the plain light or heavy [`Attack`].
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Technique as "technique" {
        /// Nothing.
        #[default]
        Plain = "plain",
        /// A light attack that goes on from the one before.
        FollowUp = "follow_up",
        /// A heavy attack that waits at the top of its wind-up.
        Held = "held",
        /// A heavy attack that no guard stops. It must be dodged.
        Breaker = "breaker",
    }
}

/// How the heavy attack can be held. Times are in steps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hold {
    /// Where in its clip it waits.
    pub at: u32,
    pub longest: u32,
    /// What the longest wait adds to its damage.
    pub damage: u32,
}

/// Breaking off a wind-up.
#[derive(Clone, Debug)]
pub(crate) struct Feint {
    pub clip: Arc<Clip>,
    pub stamina: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Swing {
    pub clip: Arc<Clip>,
    pub damage: u32,
    pub stamina: u32,
    /// The stamina that blocking it costs.
    pub shock: u32,
    /// A hit does not interrupt it.
    pub poise: bool,
}

impl Swing {
    /// The steps of its `hit-start` and `hit-end`.
    pub fn marks(&self) -> (u32, u32) {
        self.clip.marks.unwrap_or_default()
    }

    /// The steps before its blade is live.
    pub fn wind_up(&self) -> u32 {
        let (hit_start, _) = self.marks();
        hit_start
    }
}

/// The clips, damage and costs of one way to fight.
/// Get one from [`Content::move_set`](crate::content::Content::move_set).
///
/// ```
/// use forewarned::content::Content;
/// use forewarned::melee::Attack;
///
/// let sword = Content::shipped().move_set("sword")?;
/// let (light_start, _) = sword.marks(Attack::Light);
/// let (heavy_start, _) = sword.marks(Attack::Heavy);
/// assert!(light_start < heavy_start);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct MoveSet {
    pub(super) named: Named,
    pub(crate) text: String,
    pub(super) body: Arc<BodySpec>,
    pub(crate) health: u32,
    pub(crate) stamina: u32,
    pub(super) guard: Arc<Clip>,
    pub(super) walk: Arc<Clip>,
    pub(super) run: Arc<Clip>,
    /// Indexed by [`Attack`].
    pub(super) swings: [Swing; 2],
    /// The blows that can follow the light attack, in order.
    pub(crate) string: Vec<Swing>,
    pub(crate) hold: Option<Hold>,
    pub(crate) feint: Option<Feint>,
    pub(crate) breaker: Option<Swing>,
    pub(super) block: Arc<Clip>,
    pub(super) block_impact: Arc<Clip>,
    pub(super) parry: Arc<Clip>,
    /// Indexed by the [`Attack`] that hit.
    pub(super) reactions: [Arc<Clip>; 2],
    pub(super) stagger: Arc<Clip>,
    pub(super) dodge: Arc<Clip>,
    pub(super) death: Arc<Clip>,
    pub(super) flinch: Option<Arc<Clip>>,
    pub(crate) dodge_stamina: u32,
    pub(crate) run_stamina: u32,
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
        self.swing(attack).marks()
    }

    pub(crate) fn swing(&self, attack: Attack) -> &Swing {
        &self.swings[attack as usize]
    }
}
