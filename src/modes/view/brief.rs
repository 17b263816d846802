//! A hero's view without its text and previews, for a program that plays many games.
//! A key means here what it means in the whole view.

use serde::Serialize;

use super::ArrivalView;
use super::option::OptionFacts;
use crate::combat::{FightResult, Fighter, FighterId, Kit, Scene};
use crate::data::Named;
use crate::kits::cards::Cost;
use crate::kits::tactics::{Battle, Goal, Tile};

#[derive(Serialize)]
pub(crate) struct BriefView<'a> {
    pub player: BriefPlayer<'a>,
    #[serde(flatten)]
    pub stage: BriefStage<'a>,
}

#[derive(Serialize)]
pub(crate) struct BriefPlayer<'a> {
    pub hp: u32,
    pub max_hp: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gold: Option<u32>,
    /// In a fight, the piles have it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deck: Option<Vec<&'a Named>>,
    pub relics: Vec<Mention<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<Mention<'a>>,
}

#[derive(Serialize)]
pub(crate) struct Mention<'a> {
    pub id: &'a Named,
}

#[derive(Serialize)]
#[serde(tag = "stage", rename_all = "snake_case")]
pub(crate) enum BriefStage<'a> {
    Fight(Box<BriefFight<'a>>),
    Skirmish(BriefSkirmish<'a>),
    Choice { options: Vec<BriefOption> },
    Map { options: Vec<BriefOption> },
    End { result: FightResult },
}

#[derive(Serialize)]
pub(crate) struct BriefOption {
    #[serde(flatten)]
    pub facts: OptionFacts,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lane: Option<usize>,
}

impl From<OptionFacts> for BriefOption {
    fn from(facts: OptionFacts) -> Self {
        Self { facts, lane: None }
    }
}

#[derive(Serialize)]
pub(crate) struct BriefFight<'a> {
    pub turn: u32,
    pub energy: u32,
    pub hero: BriefFighter<'a>,
    pub allies: Vec<BriefFighter<'a>>,
    pub enemies: Vec<BriefFighter<'a>>,
    pub hand: Vec<BriefCard<'a>>,
    pub draw_pile: Vec<&'a Named>,
    pub discard_pile: Vec<&'a Named>,
    pub exhausted: Vec<&'a Named>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dice: Option<&'a [u8]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gear: Vec<BriefGear<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<BriefOption>,
}

#[derive(Serialize)]
pub(crate) struct BriefFighter<'a> {
    id: FighterId,
    def: &'a Named,
    hp: u32,
    max_hp: u32,
    block: u32,
    statuses: Vec<BriefStatus<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    intent: Option<BriefIntent<'a>>,
}

#[derive(Serialize)]
struct BriefStatus<'a> {
    id: &'a Named,
    stacks: i32,
}

/// As it stands. Only a forecast knows whether something will change it first.
#[derive(Serialize)]
struct BriefIntent<'a> {
    r#move: &'a Named,
    intent: &'a str,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    sits_out: bool,
}

#[derive(Serialize)]
pub(crate) struct BriefCard<'a> {
    pub id: &'a Named,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub upgraded: bool,
    pub cost: Option<Cost>,
}

#[derive(Serialize)]
pub(crate) struct BriefGear<'a> {
    pub id: &'a Named,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub upgraded: bool,
    pub uses_left: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_go: Option<u8>,
}

#[derive(Serialize)]
pub(crate) struct BriefSkirmish<'a> {
    rows: Vec<String>,
    goal: Goal,
    #[serde(skip_serializing_if = "Option::is_none")]
    defend: Option<FighterId>,
    turn: u32,
    units: Vec<BriefUnit<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    arrivals: Vec<ArrivalView>,
}

#[derive(Serialize)]
struct BriefUnit<'a> {
    id: FighterId,
    unit: &'a Named,
    at: Tile,
    hp: u32,
    block: u32,
    statuses: Vec<BriefStatus<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    threat: Option<BriefThreat>,
}

/// As things stand, before any other enemy has struck.
#[derive(Serialize)]
struct BriefThreat {
    r#move: usize,
    tiles: Vec<Tile>,
}

impl<'a> BriefFighter<'a> {
    pub fn of<K: Kit>(scene: Scene<'a, K>, fighter: Fighter<'a>) -> Self {
        Self {
            id: fighter.id(),
            def: fighter.def().named(),
            hp: fighter.hp(),
            max_hp: fighter.max_hp(),
            block: fighter.block(),
            statuses: statuses(scene, fighter),
            intent: fighter.intent().map(|intent| BriefIntent {
                r#move: intent.named(),
                intent: intent.intent(),
                sits_out: fighter.sits_out(),
            }),
        }
    }
}

impl<'a> BriefSkirmish<'a> {
    pub fn of(battle: &'a Battle) -> Self {
        let scene = battle.combat().scene();
        let board = battle.board();
        let mut units = Vec::new();
        for placed in &board.placed {
            let Some(fighter) = scene.fighter(placed.id).ok().filter(|it| it.stands()) else {
                continue;
            };
            units.push(BriefUnit {
                id: placed.id,
                unit: &battle.unit(placed).named,
                at: placed.at,
                hp: fighter.hp(),
                block: fighter.block(),
                statuses: statuses(scene, fighter),
                threat: placed.threat.map(|(r#move, _)| BriefThreat {
                    r#move,
                    tiles: battle.threatened_tiles(placed),
                }),
            });
        }
        Self {
            rows: board.ground.rows(),
            goal: board.goal,
            defend: board.ward,
            turn: scene.turn(),
            units,
            arrivals: ArrivalView::all(battle),
        }
    }
}

fn statuses<'a, K: Kit>(scene: Scene<'a, K>, fighter: Fighter<'a>) -> Vec<BriefStatus<'a>> {
    let shown = |(id, stacks)| {
        let status = scene.definitions().status(id);
        let id = status.named();
        (!status.is_hidden).then_some(BriefStatus { id, stacks })
    };
    fighter.signed_statuses().filter_map(shown).collect()
}
