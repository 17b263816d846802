//! Worth in health: a run's fights are played again, with a thing and without it.

use super::Unit;
use super::diary::{Diary, Fight};
use super::subject::{Subject, Thing};
use super::sums::{Amount, Pairs};
use crate::bots::careful::{Careful, Items};
use crate::bots::fight::{ENEMY_HEALTH_WORTH, flight_cost};
use crate::bots::policy::RolloutPolicy;
use crate::bots::{best_by, trial};
use crate::combat::{Budget, Combat, FighterId, Kit};
use crate::content::{Content, EncounterDef};
use crate::kits::Piece;
use crate::modes::Campaign;
use crate::modes::fight::{HeroCombat, with_combat, with_kit};
use crate::rng::Seed;

/// A fight is played with the hero of one of the last so many stops before it.
const LOOK_AHEAD: usize = 3;
/// With more subjects than this, they take turns at a run's fights, and the work stays the same.
const MOST_SUBJECTS_A_FIGHT: usize = 120;
/// Pressure has ended nearly any fight by then.
const MOST_TURNS: u32 = 50;
/// For finding the piece that a hero with no room would leave behind.
const ROLLOUTS_A_PIECE: u64 = 4;

/// One run's fights, ready for things to be tried in.
pub(super) struct Bench<'a> {
    trials: Vec<Trial<'a>>,
    /// How many subjects share them.
    subjects: usize,
    /// Shifts the subjects' turns, so that none always misses a run's first fight.
    offset: usize,
}

/// A hero as a run had it at a stop, and a fight that lay ahead of it.
struct Trial<'a> {
    stop: &'a Campaign,
    encounter: &'a EncounterDef,
    /// With the health that the run took into that fight, and no items.
    hero: HeroCombat,
    /// The place of the piece that a new one would replace, if the hero can keep no more.
    spare: Option<usize>,
    seed: Seed,
    /// The health that this hero loses.
    baseline: Amount,
}

impl<'a> Bench<'a> {
    pub fn new(diary: &'a Diary, seed: Seed, subjects: &[Subject]) -> Self {
        let numbered = diary.fights.iter().zip(0..);
        let trials = numbered.filter_map(|(fight, it)| Trial::new(diary, fight, seed.child(it)));
        let in_fights = subjects.iter().filter(|it| it.unit == Unit::Health);
        Self {
            trials: trials.collect(),
            subjects: in_fights.count(),
            offset: usize::from(seed.0 as u16),
        }
    }

    /// The health that a subject saves. `index` is its place among them all.
    pub fn try_out(
        &self,
        index: usize,
        subject: &Subject,
        is_in_time: &dyn Fn(&Campaign) -> bool,
    ) -> Pairs {
        let has_its_turn = |place: usize| {
            let turn = (self.offset + index + place) * MOST_SUBJECTS_A_FIGHT;
            turn % self.subjects < MOST_SUBJECTS_A_FIGHT
        };
        let trials = self.trials.iter().enumerate();
        trials
            .filter(|(place, trial)| has_its_turn(*place) && is_in_time(trial.stop))
            .map(|(_, trial)| trial.saved_by(subject.thing))
            .collect()
    }

    pub fn baselines(&self) -> impl Iterator<Item = Amount> {
        self.trials.iter().map(|trial| trial.baseline)
    }
}

impl<'a> Trial<'a> {
    fn new(diary: &'a Diary, fight: &Fight, seed: Seed) -> Option<Self> {
        let earlier = &diary.stops[..fight.stops_before];
        // An earlier act had other omens.
        let act = earlier.last()?.act();
        let recent = earlier.iter().rev().take(LOOK_AHEAD);
        let recent: Vec<_> = recent.filter(|stop| stop.act() == act).collect();
        let stop = recent[(seed.0 % recent.len() as u64) as usize];
        let encounter = &stop.content().encounters()[fight.encounter];

        let mut hero = stop.combat().clone();
        with_combat!(&mut hero, combat => combat.drop_items());
        hero.carry_health(fight.hp.max(1));
        let mut trial = Self {
            stop,
            encounter,
            spare: spare_piece(stop.content(), &hero, encounter, seed),
            hero,
            seed,
            baseline: Amount::default(),
        };
        trial.baseline = trial.health_lost(trial.hero.clone());
        Some(trial)
    }

    fn saved_by(&self, thing: Thing) -> Amount {
        let mut hero = self.hero.clone();
        match thing {
            Thing::Piece(piece) => self.give_piece(&mut hero, piece),
            Thing::Item(item) => hero.carry(item),
            Thing::Relic(relic) => {
                let relic = self.stop.content().relics()[relic].status;
                // Then the baseline is the fight with it.
                if hero.relics().contains(&relic) {
                    hero.remove_keepsake(relic);
                    return self.health_lost(hero) - self.baseline;
                }
                hero.pick_up(relic);
            }
            Thing::Omen(_) => unreachable!("omens are measured in floors"),
        }
        self.baseline - self.health_lost(hero)
    }

    fn give_piece(&self, hero: &mut HeroCombat, piece: Piece) {
        match self.spare {
            Some(place) => hero.owned_mut()[place] = piece,
            None => hero.add_piece(piece),
        }
    }

    fn health_lost(&self, mut hero: HeroCombat) -> Amount {
        hero.streams_mut().reseed(self.seed);
        if hero.owned().len() == self.hero.owned().len() {
            let kit = hero.tables().terms().kit;
            with_kit!(kit, K => K::make_room_in_the_luck(hero.streams_mut()));
        }
        hero.assess(self.stop.content(), Some(&self.encounter.start));
        if hero.start(&self.encounter.start).is_err() {
            return Amount::default();
        }
        hero.forbid_stalemate();
        let mut policy = Careful::new(self.seed.child(0), Items::InThisFight);
        while hero.active() && hero.turn() <= MOST_TURNS {
            let command = with_combat!(&hero, combat => policy.choose(combat));
            let _ = hero.play(command);
        }
        let unfinished = with_combat!(&hero, combat => cost_of_not_winning(combat));
        if !hero.active() && hero.hero().stands() && !hero.hero().has_fled() {
            hero.announce_victory(self.encounter.rank);
            // What heals can still be used.
            if let Some(&command) = hero.item_uses().first() {
                let _ = hero.play(command);
            }
        }
        let lost = f64::from(self.hero.hero().hp()) - f64::from(hero.hero().hp());
        Amount::of(lost + unfinished)
    }
}

/// So that a near miss and a rout are told apart, and running away saves nothing.
fn cost_of_not_winning<K: Kit>(combat: &Combat<K>) -> f64 {
    let enemies = (1..).map_while(|it| combat.scene().lingering(FighterId::enemy(it)));
    let left: f64 = enemies.map(|enemy| f64::from(enemy.hp())).sum();
    ENEMY_HEALTH_WORTH * left + flight_cost(combat)
}

/// The place of the piece that it misses least, if one more would make it leave one behind.
fn spare_piece(
    content: &Content,
    hero: &HeroCombat,
    encounter: &EncounterDef,
    seed: Seed,
) -> Option<usize> {
    let terms = hero.tables().terms();
    if !terms.must_drop_when_full || hero.owned().len() + 1 < terms.most {
        return None;
    }
    best_by(0..hero.owned().len(), |place| {
        let mut without = hero.clone();
        without.owned_mut().remove(*place);
        without.charge_to(&Budget::for_a_choice());
        -with_combat!(&without, combat => {
            trial::health_lost_over(ROLLOUTS_A_PIECE, content, combat, [encounter], seed)
        })
    })
}
