//! The skirmish: one map, fought by the hero and two allies.

mod aims;
mod build_view;
mod commands;
mod threats;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(super) use self::aims::{ending, ward_name};
pub(super) use self::build_view::{pressure, show_belongings};
pub(super) use self::commands::{check, is_fatal, log_lines, obey};
use super::fight::HeroCombat;
use super::view::skirmish::{SkirmishView, turn_label};
use super::view::{EndView, PlayerView, Stage};
use super::{HeroCommand, HeroEvent, HeroMode, HeroReason, HeroView, Mode, ModeName, Summary};
use crate::combat::{Event, FightResult, FighterId, Line};
use crate::content::{Content, Scenery};
use crate::data::text;
use crate::kits::tactics::{Battle, MAPS, MapDef, Party, SavedBattle};
use crate::rng::{Seed, Stream, Streams};
use crate::turns::{
    Game, LoadError, MayActivate, Metadatum, Outcome, Persist, Phase, Seat, Transition, TurnContext,
};

const SKIRMISH: Phase = Phase::new("skirmish", &["over"], MayActivate::Anyone);
const OVER: Phase = Phase::last("over");

const MAP_CHOICE: Stream = Stream::new("maps");

/// The choices that a [`Skirmish`] begins with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SkirmishSetup {
    /// A map's id. Default: one drawn from the seed.
    pub map: Option<String>,
}

/// A fight on a grid, against enemies who show the tiles that they will strike.
///
/// ```
/// use std::sync::Arc;
/// use forewarned::content::Content;
/// use forewarned::modes::{HeroCommand, Skirmish, SkirmishSetup};
/// use forewarned::rng::Seed;
/// use forewarned::turns::{Match, Persist};
///
/// let content = Arc::new(Content::shipped());
/// let mut play = Match::new(Skirmish::begin(&content, &SkirmishSetup::default(), Seed(1))?);
///
/// let walk = play
///     .legal()
///     .into_iter()
///     .find(|entry| matches!(entry.command, HeroCommand::Walk { .. }))
///     .expect("somebody can walk");
/// play.dispatch(walk.seat, walk.command)?;
/// assert!(play.check(walk.seat, &walk.command).is_err(), "a unit walks once a turn");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Skirmish {
    /// An index into the content's maps.
    map: usize,
    scenery: Scenery,
    battle: Battle,
}

/// A [`Skirmish`], ready to serialise.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSkirmish {
    map: String,
    battle: SavedBattle,
}

impl Skirmish {
    pub(crate) fn battle(&self) -> &Battle {
        &self.battle
    }

    fn map(&self) -> &MapDef {
        &self.battle.combat().rules().tables().maps[self.map]
    }

    pub(crate) fn stop_recording(&mut self) {
        self.battle.set_recording(false);
    }

    /// Restarts the same map from another seed, recording no events.
    pub(crate) fn begin_again(&mut self, seed: Seed) {
        let rules = self.battle.combat().rules();
        if let Ok(mut battle) = Battle::begin(rules, self.map(), Party::OfTheMap, 0, seed) {
            battle.set_recording(false);
            self.battle = battle;
        }
    }

    /// Where the game stands, from the general to the particular.
    fn place(&self) -> Vec<String> {
        let moment = match self.battle.result() {
            Some(result) => text::capitalised(&result.to_string()),
            None => turn_label(&self.battle),
        };
        vec!["Skirmish".into(), self.map().named.to_string(), moment]
    }

    fn player_view(&self) -> PlayerView {
        let unit = self.battle.unit(&self.battle.board().placed[0]);
        let (hp, max_hp) = self.battle.health(FighterId::HERO);
        PlayerView::of_a_unit(unit.named.name(), &unit.sprite, hp, max_hp)
    }

    fn end_view(&self, result: FightResult) -> EndView {
        EndView {
            result,
            cause: ending(&self.battle, &self.map().named),
            fights_won: (result == FightResult::Won).into(),
            totals: self.battle.combat().stats(),
            run: None,
            is_skirmish: true,
        }
    }
}

impl Game for Skirmish {
    type Command = HeroCommand;
    type Event = Event<HeroEvent>;
    type View = HeroView;
    type Reason = HeroReason;

    const PHASES: &'static [Phase] = &[SKIRMISH, OVER];

    fn seats(&self) -> usize {
        1
    }

    fn phase(&self) -> Phase {
        if self.battle.result().is_some() {
            OVER
        } else {
            SKIRMISH
        }
    }

    fn candidates(&self, _: &TurnContext, _: Seat, commands: &mut Vec<HeroCommand>) {
        commands.extend(self.battle.orders().map(HeroCommand::from));
    }

    /// Every candidate is legal, so none needs checking.
    fn choices(&self, context: &TurnContext, seat: Seat, commands: &mut Vec<HeroCommand>) {
        commands.clear();
        self.candidates(context, seat, commands);
    }

    fn check(&self, _: &TurnContext, _: Seat, command: &HeroCommand) -> Result<(), HeroReason> {
        check(&self.battle, *command)
    }

    fn apply(
        &mut self,
        _: &TurnContext,
        _: Seat,
        command: &HeroCommand,
        events: &mut Vec<Self::Event>,
    ) -> Transition {
        obey(&mut self.battle, *command, events)
    }

    fn view(&self, _: &TurnContext, _: Option<Seat>) -> HeroView {
        let stage = match self.battle.result() {
            Some(result) => Stage::End(self.end_view(result)),
            None => Stage::Skirmish(Box::new(SkirmishView::of(&self.battle))),
        };
        HeroView {
            notice: None,
            place: self.place(),
            player: self.player_view(),
            map: None,
            tour: None,
            pressure: pressure(&self.battle),
            scenery: self.scenery,
            stage,
        }
    }

    fn result(&self) -> Option<Outcome> {
        self.battle.result().map(super::outcome)
    }

    fn control(&self, _: &TurnContext) -> Value {
        super::playing_or(self.battle.result())
    }

    fn label(&self, _: &TurnContext) -> String {
        self.place().join(", ")
    }

    fn metadata(&self, _: &TurnContext) -> Vec<Metadatum> {
        vec![
            Metadatum::new("map", self.map().named.id()),
            Metadatum::new("hp", self.battle.hp(FighterId::HERO)),
        ]
    }
}

impl Persist for Skirmish {
    type Rules = Arc<Content>;
    type Setup = SkirmishSetup;
    type Saved = SavedSkirmish;

    fn begin(content: &Arc<Content>, setup: &SkirmishSetup, seed: Seed) -> Result<Self, LoadError> {
        let map = match &setup.map {
            Some(id) => content.find(MAPS, id)?,
            None => {
                let mut maps = content.maps_in_play().map(|(index, _)| index);
                let drawn = Streams::new(seed).index(MAP_CHOICE, maps.clone().count());
                maps.nth(drawn).ok_or("the content has no map")?
            }
        };
        let def = &content.maps()[map];
        Ok(Self {
            map,
            scenery: content.scenery_of_act(def.act.unwrap_or(1)),
            battle: Battle::begin(content.tactics_rules(), def, Party::OfTheMap, 0, seed)?,
        })
    }

    fn save(&self) -> SavedSkirmish {
        SavedSkirmish {
            map: self.map().named.id().into(),
            battle: self.battle.save(),
        }
    }

    fn load(
        content: &Arc<Content>,
        _: &SkirmishSetup,
        saved: SavedSkirmish,
    ) -> Result<Self, LoadError> {
        let map = content.find(MAPS, &saved.map)?;
        Ok(Self {
            map,
            scenery: content.scenery_of_act(content.maps()[map].act.unwrap_or(1)),
            battle: Battle::load(content.tactics_rules(), saved.battle)?,
        })
    }
}

impl Mode for Skirmish {
    const NAME: ModeName = ModeName::Skirmish;

    fn summary(&self) -> Summary {
        let hero = self.battle.combat().hero();
        let finished = self.battle.result().is_some();
        // Once the fight is over, the core's hero no longer has the health that it ended with.
        let (hp, max_hp) = self.battle.health(FighterId::HERO);
        Summary {
            hp,
            max_hp,
            ..Summary::of(hero, &self.place(), finished)
        }
    }

    /// A drawn map that has been won gives way to the next, since it would open just the same.
    fn next_setup(&self, setup: &SkirmishSetup) -> SkirmishSetup {
        let is_won = self.battle.result() == Some(FightResult::Won);
        if !is_won || self.map().is_generated() {
            return setup.clone();
        }
        let maps = &self.battle.combat().rules().tables().maps;
        let mut later = maps.iter().cycle().skip(self.map + 1).take(maps.len());
        let next = later.find(|map| !map.is_removed);
        SkirmishSetup {
            map: next.map(|map| map.named.id().into()),
        }
    }

    fn is_fatal(&self, _: &TurnContext, _: Seat, command: &HeroCommand) -> bool {
        is_fatal(&self.battle, *command)
    }

    fn log_lines(&self, events: &[Self::Event]) -> Vec<Option<Line>> {
        log_lines(&self.battle, events)
    }
}

impl HeroMode for Skirmish {
    fn hero_combat(&self) -> Option<&HeroCombat> {
        None
    }

    fn last_battle(&self) -> Option<&Battle> {
        Some(&self.battle)
    }
}
