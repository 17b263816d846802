//! Saving and loading a campaign.

use std::convert::Infallible;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::chronicle::SavedChronicle;
use super::task::{Rename, convert_all};
use super::{Campaign, CampaignSetup, Chronicle, Contents, Origin, Task};
use crate::combat::{FightResult, MAX_AMOUNT, Stats};
use crate::content::{Content, ENCOUNTERS, HEROES, STORIES};
use crate::data::{Collection, text};
use crate::kits::tactics::{Battle, SavedBattle};
use crate::kits::{Piece, SavedPiece};
use crate::modes::duel::{DuelGame, SavedDuel};
use crate::modes::fight::{HeroCombat, PieceTables, SavedFight, piece_tables};
use crate::modes::interruption::{self, Progress};
use crate::modes::map::Map;
use crate::rng::Seed;
use crate::turns::{LoadError, Persist};

/// A [`Campaign`], ready to serialise.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedCampaign {
    hero: String,
    act: u32,
    map: Map,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    contents: Vec<Contents<SavedPiece, String>>,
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
    #[serde(default, skip_serializing_if = "SavedChronicle::is_empty")]
    chronicle: SavedChronicle,
    result: Option<FightResult>,
    fight: SavedFight,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    duel: Option<SavedDuel>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    battle: Option<SavedBattle>,
    /// A command that has stopped at a choice. All else is from before it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    choice: Option<Progress>,
}

impl Persist for Campaign {
    type Rules = Arc<Content>;
    type Setup = CampaignSetup;
    type Saved = SavedCampaign;

    fn begin(content: &Arc<Content>, setup: &CampaignSetup, seed: Seed) -> Result<Self, LoadError> {
        if content.encounters_in_play().next().is_none() {
            return Err("the content has no encounter".into());
        }
        let highest = content.highest_tier();
        if setup.tier > highest {
            return Err(
                format!("there is no tier {}; the highest is {highest}", setup.tier).into(),
            );
        }
        let origin = Origin::find(content, setup, setup.hero.as_deref())?;
        Ok(Self::new(content.clone(), origin, seed, true))
    }

    fn save(&self) -> SavedCampaign {
        let (game, choice) = interruption::for_a_save(self);
        game.to_saved(choice)
    }

    fn missing_keys(saved: &SavedCampaign) -> &'static [&'static str] {
        saved.fight.missing_keys()
    }

    fn load(
        content: &Arc<Content>,
        setup: &CampaignSetup,
        saved: SavedCampaign,
    ) -> Result<Self, LoadError> {
        let origin = Origin::find(content, setup, Some(&saved.hero))?;
        let mut combat = HeroCombat::load(content, origin.hero, saved.fight)?;
        combat.set_gold(saved.gold);
        combat.set_pool(origin.pool.clone());
        combat.check_aim()?;
        let duel = match saved.duel {
            Some(duel) => Some(Box::new(DuelGame::restore(content, duel)?)),
            None => None,
        };
        let battle = match saved.battle {
            Some(battle) => Some(Box::new(Battle::load(content.tactics_rules(), battle)?)),
            None => None,
        };
        let tables = piece_tables(content, content.heroes()[origin.hero].kit);
        let find =
            |collection| move |id: &String| content.find(collection, id).map_err(LoadError::from);
        let indices = ToIndices { content, tables };
        let mut game = Self {
            content: content.clone(),
            origin,
            combat,
            duel,
            battle,
            act: saved.act,
            map: saved.map.into(),
            contents: convert_all(&saved.contents, |it| it.convert(&indices))?.into(),
            boss: content.find(ENCOUNTERS, &saved.boss)?,
            trail: saved.trail,
            removals: saved.removals,
            fought: convert_all(&saved.fought, find(ENCOUNTERS))?,
            told: convert_all(&saved.told, find(STORIES))?,
            agenda: convert_all(&saved.agenda, |task| task.convert(&indices))?,
            site: text::clean(&saved.site),
            news: saved.news.iter().map(|line| text::clean(line)).collect(),
            totals: saved.totals,
            fights_won: saved.fights_won,
            chronicle: Chronicle::load(saved.chronicle),
            result: saved.result,
            interruption: None,
        };
        if let Some(damage) = game.damage() {
            return Err(damage.into());
        }
        game.lend_to_a_loaded_battle();
        // Changed content may have left a task with nothing to choose.
        game.advance();
        game.combat.discard_events();
        Ok(interruption::resume(game, saved.choice))
    }
}

struct ToIds<'a>(&'a Campaign);

impl Rename<Piece, usize> for ToIds<'_> {
    type Piece = SavedPiece;
    type Entry = String;
    type Error = Infallible;

    fn piece(&self, piece: &Piece) -> Result<SavedPiece, Infallible> {
        Ok(self.0.tables().save(*piece))
    }

    fn entry(&self, collection: Collection, index: &usize) -> Result<String, Infallible> {
        Ok(self.0.id_of(collection, *index))
    }
}

struct ToIndices<'a> {
    content: &'a Content,
    tables: &'a dyn PieceTables,
}

impl Rename<SavedPiece, String> for ToIndices<'_> {
    type Piece = Piece;
    type Entry = usize;
    type Error = LoadError;

    fn piece(&self, piece: &SavedPiece) -> Result<Piece, LoadError> {
        self.tables.find(piece)
    }

    fn entry(&self, collection: Collection, id: &String) -> Result<usize, LoadError> {
        Ok(self.content.find(collection, id)?)
    }
}

impl Campaign {
    fn to_saved(&self, choice: Option<Progress>) -> SavedCampaign {
        let ids = |collection: Collection, indices: &[usize]| {
            indices
                .iter()
                .map(|index| self.id_of(collection, *index))
                .collect()
        };
        let Ok(contents) = convert_all(&self.contents, |it| it.convert(&ToIds(self)));
        let Ok(agenda) = convert_all(&self.agenda, |task| task.convert(&ToIds(self)));
        SavedCampaign {
            hero: self.id_of(HEROES, self.origin.hero),
            act: self.act,
            map: Map::clone(&self.map),
            boss: self.id_of(ENCOUNTERS, self.boss),
            trail: self.trail.clone(),
            gold: self.gold(),
            removals: self.removals,
            fought: ids(ENCOUNTERS, &self.fought),
            told: ids(STORIES, &self.told),
            contents,
            agenda,
            site: self.site.clone(),
            news: self.news.clone(),
            totals: self.totals,
            fights_won: self.fights_won,
            chronicle: self.chronicle.save(),
            result: self.result,
            fight: self.combat.save(),
            battle: self.battle.as_ref().map(|battle| battle.save()),
            duel: self.duel.as_ref().map(|duel| duel.save()),
            choice,
        }
    }

    /// What shows that a loaded game can't have come from play.
    fn damage(&self) -> Option<&'static str> {
        let is_fight = |task: &Task| matches!(task, Task::Fight { .. });
        let is_duel = |task: &Task| matches!(task, Task::Duel { .. });
        if !self.map.is_sound(&self.trail) {
            Some("its map is broken, or its trail leaves the paths")
        } else if !self.agenda.iter().all(|task| self.choice_exists(task)) {
            Some("it is in a choice that its story does not have")
        } else if !self.agenda_agrees(self.combat.active(), is_fight) {
            Some("its agenda does not fit the state of the fight")
        } else if !self.agenda_agrees(self.duel.is_some(), is_duel) {
            Some("its agenda does not fit the state of the duel")
        } else if !self.battle_agrees() {
            Some("its agenda does not fit the state of the skirmish")
        } else if !self.result_agrees() {
            Some("its result does not fit the state of the hero")
        } else if self.gold() > MAX_AMOUNT {
            Some("it has more gold than there can be")
        } else {
            None
        }
    }

    fn choice_exists(&self, task: &Task) -> bool {
        match *task {
            Task::Script { story, choice, .. } | Task::Outcome { story, choice } => {
                choice < self.content.stories()[story].choices.len()
            }
            _ => true,
        }
    }

    /// Something that is running has one task, on top. Something that is not has none.
    fn agenda_agrees(&self, is_running: bool, is_its_task: impl Fn(&Task) -> bool) -> bool {
        let tasks = self.agenda.iter().filter(|task| is_its_task(task)).count();
        if is_running {
            tasks == 1 && self.task().is_some_and(is_its_task)
        } else {
            tasks == 0
        }
    }

    fn battle_agrees(&self) -> bool {
        let battle = self.battle.as_deref();
        let is_running = battle.is_some_and(|battle| battle.result().is_none());
        let is_kept_for_its_log = battle.is_some() && !is_running;
        let is_busy = self.combat.active() || self.duel.is_some();
        self.agenda_agrees(is_running, |task| *task == Task::Skirmish)
            && !(is_kept_for_its_log && is_busy)
    }

    fn result_agrees(&self) -> bool {
        let has_fallen = !self.combat.hero().stands();
        let is_lost = self.result == Some(FightResult::Lost);
        has_fallen == is_lost && (self.result.is_none() || self.agenda.is_empty())
    }
}
