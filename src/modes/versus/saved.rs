//! Beginning, saving and loading a versus match.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{LAST_ROUND, Plan, Ring, SeatState, Step, Versus, VersusSetup};
use crate::combat::{Combat, FighterId, MAX_AMOUNT, Rules, SavedCombat, Side};
use crate::content::{CHAMPIONS, Champion, Content, Stance};
use crate::data::find_move;
use crate::rng::{Seed, Stream};
use crate::turns::{LoadError, Persist, Seat};

/// A [`Versus`], ready to serialise. It holds the secret plans.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedVersus {
    step: Step,
    round: u32,
    chapters: u32,
    seats: Vec<SavedSeatState>,
    remains: Vec<(FighterId, u32, u32)>,
    combat: SavedCombat,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSeatState {
    champion: Option<String>,
    energy: u32,
    /// By the move's id.
    waits: BTreeMap<String, u32>,
    stance: Option<Stance>,
    plan: Option<SavedPlan>,
    looked: u32,
    edges: u32,
    edged: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum SavedPlan {
    Wait,
    Move { id: String, target: Seat },
}

impl SavedSeatState {
    fn of(corner: &SeatState, champion: Option<&Champion>) -> Self {
        let ids: Vec<String> = champion
            .iter()
            .flat_map(|one| &one.moves)
            .map(|known| known.named.id().to_owned())
            .collect();
        let SeatState {
            energy,
            stance,
            looked,
            edges,
            edged,
            ..
        } = *corner;
        let plan = corner.plan.map(|plan| match plan {
            Plan::Wait => SavedPlan::Wait,
            Plan::Move { index, target } => SavedPlan::Move {
                id: ids[index].clone(),
                target,
            },
        });
        let waits = ids.into_iter().zip(corner.waits.iter().copied()).collect();
        Self {
            champion: champion.map(|one| one.named.id().to_owned()),
            energy,
            waits,
            stance,
            plan,
            looked,
            edges,
            edged,
        }
    }

    fn load(self, content: &Content) -> Result<SeatState, LoadError> {
        let Self {
            energy,
            stance,
            looked,
            edges,
            edged,
            ..
        } = self;
        let champion = self
            .champion
            .as_ref()
            .map(|id| content.find(CHAMPIONS, id))
            .transpose()?;
        let moves = champion
            .iter()
            .flat_map(|index| &content.champions()[*index].moves)
            .map(|known| &known.named);
        let plan = match self.plan {
            None => None,
            Some(SavedPlan::Wait) => Some(Plan::Wait),
            Some(SavedPlan::Move { id, target }) => Some(Plan::Move {
                index: find_move(moves.clone(), &self.champion.unwrap_or_default(), &id)?,
                target,
            }),
        };
        let waits = moves
            .map(|known| self.waits.get(known.id()).copied().unwrap_or(0))
            .collect();
        Ok(SeatState {
            champion,
            energy,
            waits,
            stance,
            plan,
            looked,
            edges,
            edged,
        })
    }
}

impl VersusSetup {
    fn check(&self, content: &Content) -> Result<(), LoadError> {
        let Self { players, bots, .. } = *self;
        Err(match self.champions.len() {
            _ if !(2..=4).contains(&players) => {
                format!("versus is for 2 to 4 players, not {players}")
            }
            _ if bots > players => format!("there can't be {bots} bots among {players} players"),
            named if named > players => {
                format!("{named} champions are too many for {players} players")
            }
            _ if content.champions().is_empty() => "the content has no champion".into(),
            _ => {
                return self
                    .champions
                    .iter()
                    .try_for_each(|id| content.find(CHAMPIONS, id).map(drop).map_err(Into::into));
            }
        }
        .into())
    }
}

fn rules(content: &Content) -> Arc<Rules<Ring>> {
    let mut rules = Rules::new(content.definitions().clone(), ());
    rules.without_summons().without_energy();
    rules.into()
}

impl Versus {
    fn seated(content: Arc<Content>, setup: Arc<VersusSetup>, combat: Combat<Ring>) -> Self {
        let corners = vec![SeatState::default(); setup.players];
        let mut game = Self {
            content,
            setup: setup.clone(),
            combat,
            corners,
            step: Step::Choose,
            round: 0,
            chapters: 0,
        };
        for (seat, id) in game.all().zip(&setup.champions) {
            let _ = game.choose(seat, game.content.find(CHAMPIONS, id).unwrap_or(0));
        }
        game.combat.take_events();
        game
    }

    /// Begins again, recording nothing.
    /// Open seats of the first team draw their champions, and the second mirrors it.
    pub(crate) fn begin_mirrored(&mut self, seed: Seed) {
        const LINEUP: Stream = Stream::new("lineup");
        let mut combat = Combat::new(self.combat.rules().clone(), Ring::default(), seed);
        combat.set_recording(false);
        *self = Self::seated(self.content.clone(), self.setup.clone(), combat);
        let first_team = self.team(Side::Player).len();
        for seat in self.all().skip(self.setup.champions.len()) {
            let mirrored = seat
                .index()
                .checked_sub(first_team)
                .and_then(|twin| self.corners[twin].champion);
            let drawn = self
                .combat
                .kit_and_streams()
                .1
                .index(LINEUP, self.content.champions().len());
            let _ = self.choose(seat, mirrored.unwrap_or(drawn));
        }
    }

    fn check_sound(&self) -> Result<(), LoadError> {
        let scene = self.combat.scene();
        let fighting = matches!(self.step, Step::Act | Step::Reveal);
        let holds_out = |side| self.team(side).iter().any(|seat| self.stands(seat));
        let plan_fits = |seat| match self.corner(seat).plan {
            Some(Plan::Move { target, .. }) => self.team(self.side(seat).other()).contains(target),
            _ => true,
        };
        let complaint = if (self.step == Step::Choose)
            == self.corners.iter().all(|corner| corner.champion.is_some())
        {
            "its step does not fit the champions that are chosen"
        } else if fighting != scene.active()
            || (self.step == Step::Reveal && !self.is_simultaneous())
        {
            "its step does not fit the state of the fight"
        } else if fighting
            && !(scene.driven()
                && scene.free()
                && self.all().all(|seat| self.fighter(seat).is_some()))
        {
            "its fight is not one between its seats"
        } else if fighting && !(holds_out(Side::Player) && holds_out(Side::Enemy)) {
            "the fight goes on, but a team has fallen"
        } else if !self.all().all(plan_fits)
            || (self.step == Step::Act && self.yet_to_plan().is_empty())
        {
            "a plan names no foe, or every plan is in and not revealed"
        } else if self.round > LAST_ROUND
            || self
                .corners
                .iter()
                .any(|corner| corner.energy > Champion::MOST_ENERGY)
        {
            "its round, or a champion's energy, is above the most there can be"
        } else if scene
            .kit()
            .remains
            .iter()
            .any(|(_, hp, max_hp)| hp > max_hp || *max_hp > MAX_AMOUNT)
        {
            "a champion is left with more health than there can be"
        } else {
            return Ok(());
        };
        Err(complaint.into())
    }
}

impl Persist for Versus {
    type Rules = Arc<Content>;
    type Setup = VersusSetup;
    type Saved = SavedVersus;

    fn begin(content: &Arc<Content>, setup: &VersusSetup, seed: Seed) -> Result<Self, LoadError> {
        setup.check(content)?;
        Ok(Self::seated(
            content.clone(),
            setup.clone().into(),
            Combat::new(rules(content), Ring::default(), seed),
        ))
    }

    fn save(&self) -> SavedVersus {
        SavedVersus {
            step: self.step,
            round: self.round,
            chapters: self.chapters,
            seats: self
                .all()
                .map(|seat| SavedSeatState::of(self.corner(seat), self.champion(seat)))
                .collect(),
            remains: self.combat.kit().remains.clone(),
            combat: self.combat.save(),
        }
    }

    fn load(
        content: &Arc<Content>,
        setup: &VersusSetup,
        saved: SavedVersus,
    ) -> Result<Self, LoadError> {
        setup.check(content)?;
        if saved.seats.len() != setup.players {
            return Err(format!(
                "it has {} seats for {} players",
                saved.seats.len(),
                setup.players
            )
            .into());
        }

        let game = Self {
            content: content.clone(),
            setup: setup.clone().into(),
            combat: Combat::load(
                rules(content),
                Ring {
                    remains: saved.remains,
                },
                saved.combat,
            )?,
            corners: saved
                .seats
                .into_iter()
                .map(|seat| seat.load(content))
                .collect::<Result<_, _>>()?,
            step: saved.step,
            round: saved.round,
            chapters: saved.chapters,
        };
        game.check_sound().map(|()| game)
    }
}
