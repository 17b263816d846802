//! A duel as the player sees it.

use serde::Serialize;

use crate::combat::FightResult;
use crate::content::Clothes;
use crate::data::Named;
use crate::melee::{Attack, Direction, Duellist, Joint, Level, Ploy, Shapes, State, Technique};

/// The view of a duel. Its public fields are what it serialises as.
///
/// Times are in steps, of which there are [`STEPS_A_SECOND`](crate::melee::STEPS_A_SECOND) in a
/// second, and lengths are in centimetres.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct DuelView {
    /// The parts of its heading.
    #[serde(skip)]
    pub(crate) place: Vec<String>,
    /// In a campaign, the name of the story that the foe comes from.
    #[serde(skip)]
    pub(crate) challenger: String,
    /// How well the foe fights.
    pub level: Level,
    /// The round that is being fought, or has just ended, from 1.
    pub round: u32,
    /// The steps that this round has been fought for.
    pub clock: u32,
    /// The round has ended, and no other has begun.
    pub round_over: bool,
    /// How far from the middle the floor is not burning.
    pub safe: i32,
    /// Between the two fighters' middles.
    pub distance: u32,
    /// The player's fighter.
    pub you: DuellistView,
    /// The AI's fighter.
    pub foe: DuellistView,
    /// How the whole duel ended for the player, once it has.
    pub result: Option<FightResult>,
    /// The blows that the player has landed, in all rounds.
    pub hits: u32,
    /// The blows that the player has parried, in all rounds.
    pub parries: u32,
    /// The health that the player has lost, in all rounds.
    pub damage_taken: u32,
    /// The foe, if it has a name.
    pub named_foe: Option<DuelFoeView>,
    /// How the climb stands, on the ladder.
    pub ladder: Option<LadderView>,
    /// A second person plays the foe.
    pub two_players: bool,
    /// The attack that the player has made so often that the foe is ready for it.
    pub(crate) expects: Option<Ploy>,
}

/// A named foe in a [`DuelView`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct DuelFoeView {
    /// Its id.
    pub id: Named,
    /// Its name.
    pub name: String,
    /// What it does, and what to do about it.
    pub text: String,
    #[serde(skip)]
    pub(crate) clothes: Clothes,
}

/// The ladder in a [`DuelView`].
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct LadderView {
    /// The foes who have been beaten.
    pub beaten: usize,
    /// All of its foes.
    pub foes: usize,
    /// So many more lost bouts end the climb.
    pub lives: u32,
}

/// One of the two fighters in a [`DuelView`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct DuellistView {
    /// Its move set.
    pub weapon: Named,
    /// The rounds that it has won.
    pub wins: u32,
    /// What it is doing.
    pub state: State,
    /// How far its middle is to the right of the arena's.
    pub x: i32,
    /// The way it faces.
    pub facing: Direction,
    /// Its health.
    pub health: u32,
    /// Its health as a round begins.
    pub max_health: u32,
    /// Its stamina, in whole points.
    pub stamina: u32,
    /// The most stamina that it can have.
    pub max_stamina: u32,
    /// Steps until it can act.
    pub busy_for: u32,
    /// The attack that it is winding up, or striking with.
    pub intent: Option<DuelIntentView>,
    /// It stands in the fire.
    pub burning: bool,
    /// Its light attack.
    pub light: SwingView,
    /// Its heavy attack.
    pub heavy: SwingView,
    /// The blows that can follow its light attack. Their reach is given as that one's.
    pub string: Vec<SwingView>,
    /// Its heavy attack, held for as long as it can be.
    pub held: Option<SwingView>,
    /// Its blow that no guard stops.
    pub breaker: Option<SwingView>,
    /// What a feint costs it, if it has one.
    pub feint_stamina: Option<u32>,
    #[serde(skip)]
    pub(crate) can_feint: bool,
    #[serde(skip)]
    pub(crate) dodge_stamina: u32,
    #[serde(skip)]
    pub(crate) run_stamina: u32,
    /// Its guard is a parry, or would be if it were raised now.
    #[serde(skip)]
    pub(crate) can_parry: bool,
    /// Its guard is a parry.
    #[serde(skip)]
    pub(crate) would_parry: bool,
    #[serde(skip)]
    pub(crate) shapes: Shapes,
    /// Indexed like the body's capsules: the joint that each ends in.
    #[serde(skip)]
    pub(crate) parts: Vec<Joint>,
}

/// An attack that a [`DuellistView`] is making.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct DuelIntentView {
    /// Which of the two it is.
    pub attack: Attack,
    /// The health that a hit takes.
    pub damage: u32,
    /// Steps until its blade is live; 0 while it is.
    pub strikes_in: u32,
    /// Steps until it would meet a raised guard, or failing that a lowered one.
    /// `None` if it will fall short, or be cut off by a quicker blow.
    pub lands_in: Option<u32>,
    /// The steps of its whole wind-up.
    pub wind_up: u32,
    /// What sets it apart.
    pub technique: Technique,
}

/// One of the attacks that a [`DuellistView`] has.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct SwingView {
    /// The health that a hit takes.
    pub damage: u32,
    /// What it costs.
    pub stamina: u32,
    /// The greatest [`DuelView::distance`] from which it lands on this foe standing still.
    pub reach: i32,
    /// The steps before its blade is live.
    pub wind_up: u32,
}

impl DuelView {
    pub(crate) fn of_side(&self, who: Duellist) -> &DuellistView {
        match who {
            Duellist::First => &self.you,
            Duellist::Second => &self.foe,
        }
    }

    /// The way from one fighter to the other.
    pub(crate) fn forward_for(&self, who: Duellist) -> Direction {
        match who {
            Duellist::First => self.forward(),
            Duellist::Second => self.forward().opposite(),
        }
    }

    /// The way to the foe.
    pub(crate) fn forward(&self) -> Direction {
        if self.foe.x < self.you.x {
            Direction::Left
        } else {
            Direction::Right
        }
    }
}

impl DuellistView {
    /// The attack that will land on its foe, unless somebody does something about it.
    pub(crate) fn coming_blow(&self) -> Option<DuelIntentView> {
        self.intent.filter(|intent| intent.lands_in.is_some())
    }

    /// The greatest distance from which any attack of its own lands.
    pub(crate) fn farthest_reach(&self) -> i32 {
        let breaker = self.breaker.map_or(0, |it| it.reach);
        self.light.reach.max(self.heavy.reach).max(breaker)
    }

    pub(crate) fn is_striking(&self) -> bool {
        self.intent.is_some_and(|intent| intent.strikes_in == 0)
    }
}
