//! The skirmish: one map, fought by the hero and two allies.

mod threats;
pub(crate) mod view;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::view::SkirmishView;
use super::fight::HeroCombat;
use super::view::{EndView, PlayerView, Stage};
use super::{HeroCommand, HeroEvent, HeroMode, HeroReason, HeroView, Mode, ModeName, Summary};
use crate::combat::{Chance, Event, FightResult, FighterId, Line, Side};
use crate::content::Content;
use crate::data::{Named, text};
use crate::kits::tactics::{Battle, Goal, MAPS, MapDef, Order, SavedBattle};
use crate::rng::{Seed, Stream, Streams};
use crate::turns::{
    Game, LoadError, MayActivate, Metadatum, Outcome, Persist, Phase, Seat, Transition, TurnContext,
};

const SKIRMISH: Phase = Phase::new("skirmish", &["over"], MayActivate::Anyone);
const OVER: Phase = Phase::last("over");

/// The choices that a [`Skirmish`] begins with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SkirmishSetup {
    /// A map's id. Default: one drawn from the seed.
    pub map: Option<String>,
}

/// A fight on a grid, against enemies who show the tiles that they will strike.
#[derive(Clone)]
pub struct Skirmish {
    map: usize,
    battle: Battle,
}

/// A [`Skirmish`], ready to serialise.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSkirmish {
    map: String,
    battle: SavedBattle,
}

/// Plays a command that passed its check, here or in a campaign.
pub(super) fn obey(
    battle: &mut Battle,
    command: HeroCommand,
    events: &mut Vec<Event<HeroEvent>>,
) -> Transition {
    let seen = |battle: &Battle| {
        (
            battle.combat().stats().turns,
            battle.combat().streams().drawn(),
        )
    };
    let (turn, drawn) = seen(battle);
    command
        .as_order()
        .into_iter()
        .for_each(|order| battle.obey(order));
    events.extend(
        battle
            .take_events()
            .into_iter()
            .map(|event| event.map_kit(HeroEvent::Tactics)),
    );
    Transition::increments(seen(battle).0.saturating_sub(turn))
        .revealing(seen(battle).1 != drawn || battle.result().is_some())
}

pub(super) fn check(battle: &Battle, command: HeroCommand) -> Result<(), HeroReason> {
    Ok(battle.check(command.as_order().ok_or(HeroReason::WrongFight)?)?)
}

pub(super) fn is_fatal(battle: &Battle, command: HeroCommand) -> bool {
    command
        .as_order()
        .is_some_and(|order| battle.forecast(order).loses == Chance::Certain)
}

/// The line for each event of the last command.
pub(super) fn log_lines(battle: &Battle, events: &[Event<HeroEvent>]) -> Vec<Option<Line>> {
    let line = |event: &Event<HeroEvent>| {
        let own = event.clone().try_map_kit(|own| {
            if let HeroEvent::Tactics(own) = own {
                Ok(own)
            } else {
                Err(())
            }
        });
        battle.combat().scene().word_events(&[own.ok()?]).pop()?
    };
    events.iter().map(line).collect()
}

impl Skirmish {
    pub(crate) fn battle(&self) -> &Battle {
        &self.battle
    }

    fn map(&self) -> &MapDef {
        &self.battle.combat().rules().tables().maps[self.map]
    }

    /// The same map from another seed, with no events recorded.
    pub(crate) fn begin_again(&mut self, seed: Seed) {
        if let Ok(battle) =
            Battle::begin(self.battle.combat().rules(), self.map(), None, seed, false)
        {
            self.battle = battle;
        }
    }

    fn place(&self) -> Vec<String> {
        let moment = self.battle.result().map_or_else(
            || view::turn(&self.battle),
            |result| text::capitalised(&result.to_string()),
        );
        vec!["Skirmish".into(), self.map().named.to_string(), moment]
    }

    fn end_view(&self, result: FightResult) -> EndView {
        let totals = self.battle.combat().stats();
        let name = &self.map().named;
        let is_routed = self
            .battle
            .board()
            .placed
            .iter()
            .all(|one| one.id.side() == Side::Player || self.battle.health(one.id).0 == 0);
        let cause = match (result, self.battle.board().goal) {
            (FightResult::Lost, _) => format!("You fell on turn {} at {name}.", totals.turns),
            (_, Goal::Leader(_)) if !is_routed => format!("You felled the leader at {name}."),
            (_, Goal::Survive(_)) if !is_routed => format!("You held out at {name}."),
            _ => format!("You routed the enemy at {name}."),
        };
        EndView {
            result,
            cause,
            fights_won: (result == FightResult::Won).into(),
            totals,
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
        let unit = self.battle.unit(&self.battle.board().placed[0]);
        let (hp, max_hp) = self.battle.health(FighterId::HERO);
        let hero = Named::new(&unit.sprite, None);
        let name = unit.named.to_string();
        let player = PlayerView {
            hero,
            name,
            hp,
            max_hp,
            gold: None,
            kit: None,
            deck: Vec::new(),
            relics: Vec::new(),
        };
        let stage = match self.battle.result() {
            Some(result) => Stage::End(self.end_view(result)),
            None => Stage::Skirmish(Box::new(SkirmishView::of(&self.battle))),
        };
        HeroView {
            place: self.place(),
            player,
            map: None,
            stage,
        }
    }

    fn result(&self) -> Option<Outcome> {
        self.battle.result().map(super::outcome)
    }

    fn control(&self, _: &TurnContext) -> Value {
        self.battle.result().map_or_else(
            || json!({ "status": "playing" }),
            |result| json!({ "status": result }),
        )
    }

    fn label(&self, _: &TurnContext) -> String {
        self.place().join(", ")
    }

    fn metadata(&self, _: &TurnContext) -> Vec<Metadatum> {
        vec![
            Metadatum::new("map", self.map().named.id()),
            Metadatum::new("hp", self.battle.health(FighterId::HERO).0),
        ]
    }
}

impl Persist for Skirmish {
    type Rules = Arc<Content>;
    type Setup = SkirmishSetup;
    type Saved = SavedSkirmish;

    fn begin(content: &Arc<Content>, setup: &SkirmishSetup, seed: Seed) -> Result<Self, LoadError> {
        const MAP: Stream = Stream::new("maps");
        let drawn = Streams::new(seed).index(MAP, content.maps().len());
        let map = setup
            .map
            .as_ref()
            .map_or(Ok(drawn), |id| content.find(MAPS, id))?;
        let def = content.maps().get(map).ok_or("the content has no map")?;
        Ok(Self {
            map,
            battle: Battle::begin(content.tactics_rules(), def, None, seed, true)?,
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
        Ok(Self {
            map: content.find(MAPS, &saved.map)?,
            battle: Battle::load(content.tactics_rules(), saved.battle)?,
        })
    }
}

impl Mode for Skirmish {
    const NAME: ModeName = ModeName::Skirmish;

    fn summary(&self) -> Summary {
        let (hp, max_hp) = self.battle.health(FighterId::HERO);
        Summary {
            hp,
            max_hp,
            ..Summary::of(
                self.battle.combat().hero(),
                &self.place(),
                self.battle.result().is_some(),
            )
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

impl From<Order> for HeroCommand {
    fn from(order: Order) -> Self {
        match order {
            Order::Walk { unit, to } => Self::Walk { unit, to },
            Order::Strike { unit, index, at } => Self::Strike {
                unit,
                r#move: index,
                at,
            },
            Order::EndTurn => Self::EndTurn,
        }
    }
}

impl HeroCommand {
    pub(crate) fn as_order(self) -> Option<Order> {
        match self {
            Self::Walk { unit, to } => Some(Order::Walk { unit, to }),
            Self::Strike { unit, r#move, at } => Some(Order::Strike {
                unit,
                index: r#move,
                at,
            }),
            Self::EndTurn => Some(Order::EndTurn),
            _ => None,
        }
    }
}
