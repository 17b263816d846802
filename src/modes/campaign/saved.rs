//! Beginning, saving and loading a campaign.

use std::convert::Infallible;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Campaign, CampaignSetup, Map, Origin, Task};
use crate::combat::{FightResult, MAX_AMOUNT, Stats};
use crate::content::{Content, ENCOUNTERS, HEROES, STORIES};
use crate::data::{Collection, text};
use crate::kits::SavedPiece;
use crate::kits::cards::Card;
use crate::kits::relics::RELICS;
use crate::kits::tactics::{Battle, SavedBattle};
use crate::modes::fight::{HeroCombat, SavedFight};
use crate::modes::tables::PieceTables;
use crate::modes::{DuelGame, SavedDuel};
use crate::rng::Seed;
use crate::turns::{LoadError, Persist};

const FIRST_GOLD: u32 = 60;

/// A [`Campaign`], ready to serialise.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedCampaign {
    hero: String,
    act: u32,
    map: Map,
    boss: String,
    trail: Vec<usize>,
    gold: u32,
    removals: u32,
    fought: Vec<String>,
    told: Vec<String>,
    agenda: Vec<Task<SavedPiece, String>>,
    site: String,
    news: Vec<String>,
    totals: Stats,
    fights_won: u32,
    result: Option<FightResult>,
    fight: SavedFight,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    duel: Option<SavedDuel>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    battle: Option<SavedBattle>,
}

impl Origin {
    fn find(
        content: &Content,
        setup: &CampaignSetup,
        hero: Option<&str>,
    ) -> Result<Arc<Self>, LoadError> {
        let (hero, deck) = HeroCombat::find_hero(content, hero, setup.deck.as_deref())?;
        let tables = PieceTables::of(content, hero);
        let pool = match &setup.pool {
            Some(ids) => ids
                .iter()
                .map(|id| content.find(tables.collection(), id).map(Card::plain))
                .collect::<Result<_, _>>()?,
            None => tables.offered(hero),
        };
        Ok(Arc::new(Self { hero, deck, pool }))
    }
}

impl Campaign {
    /// The content must have an encounter.
    fn at_the_start(
        content: Arc<Content>,
        origin: Arc<Origin>,
        seed: Seed,
        recording: bool,
    ) -> Self {
        let mut combat = HeroCombat::new(&content, origin.hero, origin.deck.clone(), seed);
        combat.set_recording(recording);
        let (trail, fought, told, agenda, site, news, totals) = Default::default();
        let map = Arc::new(Map(Vec::new()));
        let gold = FIRST_GOLD;
        let result = None;
        let mut game = Self {
            content,
            origin,
            combat,
            act: 0,
            map,
            boss: 0,
            trail,
            gold,
            removals: 0,
            fought,
            told,
            agenda,
            site,
            news,
            totals,
            duel: None,
            battle: None,
            fights_won: 0,
            result,
        };
        game.begin_act(game.next_act().unwrap_or(1));
        game.settle();
        game
    }

    /// The same set-up from another seed, with no events recorded.
    pub(crate) fn begin_again(&mut self, seed: Seed) {
        *self = Self::at_the_start(self.content.clone(), self.origin.clone(), seed, false);
    }

    fn battle_fits(&self) -> bool {
        let tasks = self
            .agenda
            .iter()
            .filter(|task| **task == Task::Skirmish)
            .count();
        match &self.battle {
            Some(battle) if battle.result().is_none() => tasks == 1 && self.skirmish().is_some(),
            Some(_) => tasks == 0 && !self.combat.active() && self.duel.is_none(),
            None => tasks == 0,
        }
    }

    fn check_agenda(&self) -> Result<(), LoadError> {
        let names_a_choice = |task: &Task| match *task {
            Task::Script { story, choice, .. } | Task::Outcome { story, choice } => {
                choice < self.content.stories()[story].choices.len()
            }
            _ => true,
        };
        let fights = self
            .agenda
            .iter()
            .filter(|task| matches!(task, Task::Fight { .. }))
            .count();
        let is_fighting = matches!(self.task(), Some(Task::Fight { .. }));
        let duels = self
            .agenda
            .iter()
            .filter(|task| matches!(task, Task::Duel { .. }))
            .count();
        let is_duelling = matches!(self.task(), Some(Task::Duel { .. }));
        let complaint = if !self.map.is_sound(&self.trail) {
            "its map is broken, or its trail leaves the paths"
        } else if !self.agenda.iter().all(names_a_choice) {
            "it is in a choice that its story does not have"
        } else if self.combat.active() != is_fighting || fights != usize::from(is_fighting) {
            "its agenda does not fit the state of the fight"
        } else if self.duel.is_some() != is_duelling || duels != usize::from(is_duelling) {
            "its agenda does not fit the state of the duel"
        } else if !self.battle_fits() {
            "its agenda does not fit the state of the skirmish"
        } else if self.combat.hero().stands() == (self.result == Some(FightResult::Lost))
            || (self.result.is_some() && !self.agenda.is_empty())
        {
            "its result does not fit the state of the hero"
        } else if self.gold > MAX_AMOUNT {
            "it has more gold than there can be"
        } else {
            return Ok(());
        };
        Err(complaint.into())
    }
}

impl Persist for Campaign {
    type Rules = Arc<Content>;
    type Setup = CampaignSetup;
    type Saved = SavedCampaign;

    fn begin(content: &Arc<Content>, setup: &CampaignSetup, seed: Seed) -> Result<Self, LoadError> {
        if content.encounters().is_empty() {
            return Err("the content has no encounter".into());
        }
        Ok(Self::at_the_start(
            content.clone(),
            Origin::find(content, setup, setup.hero.as_deref())?,
            seed,
            true,
        ))
    }

    fn save(&self) -> SavedCampaign {
        let id = |collection: Collection, index: &usize| {
            self.content.definitions().catalog.names(collection)[*index]
                .id()
                .to_owned()
        };
        let task = |task: &Task| {
            let card = |card: &Card| Ok::<_, Infallible>(self.tables().save(*card));
            let Ok(task) = task.convert(
                card,
                |relic| Ok(id(RELICS, relic)),
                |story| Ok(id(STORIES, story)),
            );
            task
        };
        SavedCampaign {
            hero: id(HEROES, &self.origin.hero),
            act: self.act,
            map: Map::clone(&self.map),
            boss: id(ENCOUNTERS, &self.boss),
            trail: self.trail.clone(),
            gold: self.gold,
            removals: self.removals,
            fought: self
                .fought
                .iter()
                .map(|index| id(ENCOUNTERS, index))
                .collect(),
            told: self.told.iter().map(|index| id(STORIES, index)).collect(),
            agenda: self.agenda.iter().map(task).collect(),
            site: self.site.clone(),
            news: self.news.clone(),
            totals: self.totals,
            fights_won: self.fights_won,
            result: self.result,
            fight: self.combat.save(),
            battle: self.battle.as_ref().map(|battle| battle.save()),
            duel: self.duel.as_ref().map(|duel| duel.save()),
        }
    }

    fn load(
        content: &Arc<Content>,
        setup: &CampaignSetup,
        saved: SavedCampaign,
    ) -> Result<Self, LoadError> {
        let find = |collection: Collection, id: &String| {
            content.find(collection, id).map_err(LoadError::from)
        };
        let origin = Origin::find(content, setup, Some(&saved.hero))?;
        let tables = PieceTables::of(content, origin.hero);
        let task = |task: &Task<SavedPiece, String>| {
            task.convert(
                |card| tables.find(card),
                |id| find(RELICS, id),
                |id| find(STORIES, id),
            )
        };
        let mut game = Self {
            content: content.clone(),
            combat: HeroCombat::load(content, origin.hero, saved.fight)?,
            origin,
            duel: saved
                .duel
                .map(|duel| DuelGame::restore(content, duel).map(Box::new))
                .transpose()?,
            battle: saved
                .battle
                .map(|battle| Battle::load(content.tactics_rules(), battle).map(Box::new))
                .transpose()?,
            act: saved.act,
            map: saved.map.into(),
            boss: find(ENCOUNTERS, &saved.boss)?,
            trail: saved.trail,
            gold: saved.gold,
            removals: saved.removals,
            fought: saved
                .fought
                .iter()
                .map(|id| find(ENCOUNTERS, id))
                .collect::<Result<_, _>>()?,
            told: saved
                .told
                .iter()
                .map(|id| find(STORIES, id))
                .collect::<Result<_, _>>()?,
            agenda: saved.agenda.iter().map(task).collect::<Result<_, _>>()?,
            site: text::clean(&saved.site),
            news: saved.news.iter().map(|line| text::clean(line)).collect(),
            totals: saved.totals,
            fights_won: saved.fights_won,
            result: saved.result,
        };
        game.check_agenda()?;
        // Changed content may have left a task with nothing to choose.
        game.settle();
        game.combat.hand_over_events(&mut Vec::new());
        Ok(game)
    }
}
