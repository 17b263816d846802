//! A duel as the player sees it.

use serde::Serialize;

use super::DuelGame;
use crate::combat::FightResult;
use crate::data::Named;
use crate::melee::{Attack, BodyGeometry, Bout, Direction, Duellist, Joint, Level, Shapes, State};

/// The view of a [`DuelGame`]. Serialise it; `docs/duel.md` describes the JSON.
#[derive(Clone, Debug, Serialize)]
pub struct DuelView {
    #[serde(skip)]
    pub(crate) place: Vec<String>,
    pub(crate) level: Level,
    pub(crate) round: u32,
    /// Steps of this round.
    pub(crate) clock: u32,
    pub(crate) round_over: bool,
    /// How far from the middle the floor is not burning.
    pub(crate) safe: i32,
    pub(crate) distance: u32,
    pub(crate) you: DuellistView,
    pub(crate) foe: DuellistView,
    pub(crate) result: Option<FightResult>,
    pub(crate) hits: u32,
    pub(crate) parries: u32,
    pub(crate) damage_taken: u32,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct DuellistView {
    pub weapon: Named,
    pub wins: u32,
    pub state: State,
    pub x: i32,
    pub facing: Direction,
    pub health: u32,
    pub max_health: u32,
    pub stamina: u32,
    pub max_stamina: u32,
    /// Steps until it can act.
    pub busy_for: u32,
    /// The attack that it is winding up, or striking with.
    pub intent: Option<IntentView>,
    pub burning: bool,
    pub light: SwingView,
    pub heavy: SwingView,
    #[serde(skip)]
    pub dodge_stamina: u32,
    #[serde(skip)]
    pub run_stamina: u32,
    /// Its guard is a parry, or would be if it were raised now.
    #[serde(skip)]
    pub can_parry: bool,
    #[serde(skip)]
    pub would_parry: bool,
    #[serde(skip)]
    pub shapes: Shapes,
    /// Beside the body's capsules: the joint that each ends in.
    #[serde(skip)]
    pub parts: Vec<Joint>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct IntentView {
    pub attack: Attack,
    pub damage: u32,
    /// Steps until its blade is live; 0 while it is.
    pub strikes_in: u32,
    /// Steps until it would meet a raised guard; `None` if it will fall short.
    pub lands_in: Option<u32>,
    pub wind_up: u32,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct SwingView {
    pub damage: u32,
    pub stamina: u32,
    pub reach: i32,
    pub wind_up: u32,
}

impl DuelView {
    pub(crate) fn of(game: &DuelGame) -> Self {
        let bout = &game.bout;
        let score = game.bout.score();
        let [you, foe] = Duellist::BOTH.map(|who| DuellistView::of(bout, who));
        Self {
            place: game.place(),
            level: bout.ai().level(),
            round: bout.round(),
            clock: score.clock,
            round_over: bout.duel().is_over(),
            safe: bout.safe(),
            distance: you.x.abs_diff(foe.x),
            you,
            foe,
            result: game.verdict(),
            hits: score.hits,
            parries: score.parries,
            damage_taken: score.damage_taken,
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
    fn of(bout: &Bout, who: Duellist) -> Self {
        let fighter = bout.duel().fighter(who);
        let moves = bout.duel().fighter(who).moves();
        let swing = |attack| SwingView {
            damage: moves.swing(attack).damage,
            stamina: moves.swing(attack).stamina,
            reach: bout.reach(who, attack),
            wind_up: moves.marks(attack).0,
        };
        let intent = |(attack, strikes_in)| IntentView {
            attack,
            damage: swing(attack).damage,
            strikes_in,
            lands_in: bout.lands_in(who),
            wind_up: swing(attack).wind_up,
        };
        Self {
            weapon: moves.named().clone(),
            wins: bout.score().wins[who as usize],
            state: fighter.state(),
            x: fighter.position() as i32,
            facing: fighter.facing(),
            health: fighter.health(),
            max_health: moves.health,
            stamina: fighter.stamina(),
            max_stamina: moves.stamina,
            busy_for: fighter.busy_for(),
            intent: fighter.attack().zip(fighter.threatens_in()).map(intent),
            light: swing(Attack::Light),
            heavy: swing(Attack::Heavy),
            dodge_stamina: moves.dodge_stamina,
            run_stamina: moves.run_stamina,
            burning: bout.is_burning(who),
            can_parry: fighter.would_parry()
                || (fighter.is_rested() && fighter.state() != State::Block),
            would_parry: fighter.would_parry(),
            shapes: bout.duel().geometry().shapes(fighter),
            parts: moves.body().capsules.iter().map(|(_, to, _)| *to).collect(),
        }
    }

    pub fn is_striking(&self) -> bool {
        self.intent.is_some_and(|intent| intent.strikes_in == 0)
    }
}
