//! Each call of the service, with its arguments read.
//! A request that reads is never a `bad_request`.

use serde_json::{Map, Value};

use super::arguments::{Arguments, Bad, Required, placed};
use crate::combat::{
    Aim, Among, Definitions, Effects, Entrant, FightResult, FighterId, Start, StatusId, Verb,
};
use crate::data::{Id, keywords, text};

keywords! {
    pub(super) enum CallName as "call" {
        Start = "start",
        Apply = "apply",
        EndTurn = "end_turn",
        Act = "act",
        End = "end",
        SpendEnergy = "spend_energy",
        GainEnergy = "gain_energy",
        Heal = "heal",
        LoseHp = "lose_hp",
        AddMaxHp = "add_max_hp",
        AddStatus = "add_status",
        DamageOf = "damage_of",
        BlockOf = "block_of",
        Aim = "aim",
        Pick = "pick",
        Describe = "describe",
        MovesOf = "moves_of",
        Log = "log",
        Stats = "stats",
        Vars = "vars",
        Fire = "fire",
        Script = "script",
        State = "state",
        Save = "save",
        Load = "load",
    }
}

pub(super) enum Request {
    Start(Start),
    Apply {
        effects: Effects,
        source: FighterId,
        target: Option<FighterId>,
        x: u32,
        origin: Option<Id>,
        direct: bool,
    },
    EndTurn,
    Act {
        actor: FighterId,
        name: Id,
        target: Option<FighterId>,
        targets: Option<Vec<FighterId>>,
    },
    End(FightResult),
    SpendEnergy(u32),
    GainEnergy(u32),
    Heal(FighterId, u32),
    LoseHp(FighterId, u32),
    AddMaxHp(FighterId, u32),
    AddStatus(FighterId, StatusId, i64),
    DamageOf {
        amount: u32,
        source: FighterId,
        target: Option<FighterId>,
    },
    BlockOf(FighterId, u32),
    Aim(Aim),
    Pick(Option<FighterId>),
    Describe {
        effects: Effects,
        source: Option<FighterId>,
        target: Option<FighterId>,
    },
    MovesOf(Id),
    Log,
    Stats,
    Vars,
    Fire {
        hook: Id,
        payload: Map<String, Value>,
    },
    Script(Verb),
    State,
    Save,
    Load(Value),
}

impl Request {
    pub fn read(given: &mut Arguments, defs: &Definitions) -> Result<Self, Bad> {
        let effects = |given: &mut Arguments| given.checked("effects", |json| defs.effects(json));
        let amount = |given: &mut Arguments| given.amount("amount").required("amount");
        let or_hero = |given: &mut Arguments, name| {
            Ok::<_, Bad>(given.fighter(name)?.unwrap_or(FighterId::HERO))
        };
        let request = match given.optional("call").required("call")? {
            CallName::Start => Self::Start(read_start(given, defs)?),
            CallName::Apply => Self::Apply {
                effects: effects(given).required("effects")?,
                source: or_hero(given, "source")?,
                target: given.fighter("target")?,
                x: given.amount("x")?.unwrap_or(0),
                origin: given.optional("origin")?,
                direct: given.optional("direct")?.unwrap_or(true),
            },
            CallName::EndTurn => Self::EndTurn,
            CallName::Act => {
                let actor = given.fighter("actor").required("actor")?;
                let name = given.optional("move").required("move")?;
                let target = given.fighter("target")?;
                let targets = given
                    .json("targets")
                    .map(|list| given.fighters("targets", &list))
                    .transpose()?;
                if target.is_some() && targets.is_some() {
                    return Err("give \"target\" or \"targets\", not both".into());
                }
                Self::Act {
                    actor,
                    name,
                    target,
                    targets,
                }
            }
            CallName::End => Self::End(given.optional("result").required("result")?),
            CallName::SpendEnergy => Self::SpendEnergy(amount(given)?),
            CallName::GainEnergy => Self::GainEnergy(amount(given)?),
            CallName::Heal => Self::Heal(or_hero(given, "target")?, amount(given)?),
            CallName::LoseHp => Self::LoseHp(or_hero(given, "target")?, amount(given)?),
            CallName::AddMaxHp => Self::AddMaxHp(or_hero(given, "target")?, amount(given)?),
            CallName::AddStatus => {
                let target = or_hero(given, "target")?;
                let status = given.optional::<Id>("status").required("status")?;
                let status = defs
                    .find_status(&status)
                    .map_err(|cause| placed("status", &cause.to_string()))?;
                Self::AddStatus(target, status, given.optional("stacks")?.unwrap_or(1))
            }
            CallName::DamageOf => Self::DamageOf {
                amount: amount(given)?,
                source: or_hero(given, "source")?,
                target: given.fighter("target")?,
            },
            CallName::BlockOf => Self::BlockOf(or_hero(given, "target")?, amount(given)?),
            CallName::Aim => Self::Aim(Aim {
                source: or_hero(given, "source")?,
                among: read_among(given)?,
                effects: effects(given)?.unwrap_or_default(),
                x: given.amount("x")?.unwrap_or(0),
                tag: given.json("tag").unwrap_or_default(),
            }),
            CallName::Pick if !given.has("target") => {
                return Err("the argument \"target\" is missing; null cancels".into());
            }
            CallName::Pick => Self::Pick(given.fighter("target")?),
            CallName::Describe => Self::Describe {
                effects: effects(given).required("effects")?,
                source: given.fighter("source")?,
                target: given.fighter("target")?,
            },
            CallName::MovesOf => Self::MovesOf(given.optional("id").required("id")?),
            CallName::Log => Self::Log,
            CallName::Stats => Self::Stats,
            CallName::Vars => Self::Vars,
            CallName::Fire => Self::Fire {
                hook: given.optional("hook").required("hook")?,
                payload: match given.json("payload") {
                    None => Map::new(),
                    Some(Value::Object(payload)) => payload,
                    Some(_) => return Err("payload: expected an object".into()),
                },
            },
            CallName::Script => Self::Script(
                given
                    .checked("verb", |json| defs.verb(json))
                    .required("verb")?,
            ),
            CallName::State => Self::State,
            CallName::Save => Self::Save,
            CallName::Load => Self::Load(Ok(given.json("save")).required("save")?),
        };
        given.finish().map(|()| request)
    }
}

fn read_start(given: &mut Arguments, defs: &Definitions) -> Result<Start, Bad> {
    let entrant = |name: &str, index: usize, entry: &Value| match entry {
        Value::String(id) => Ok(Entrant::Id(id.clone())),
        Value::Object(_) => defs
            .inline_enemy(entry)
            .map_err(|cause| format!("{name}[{index}]: {cause}")),
        _ => Err(format!(
            "{name}[{index}]: expected an enemy's id or a whole definition"
        )),
    };
    let mut entrants = |name: &'static str| match given.json(name) {
        None => Ok(None),
        Some(Value::Array(entries)) => entries
            .iter()
            .enumerate()
            .map(|(index, entry)| entrant(name, index, entry))
            .collect::<Result<_, _>>()
            .map(Some),
        Some(_) => Err(format!("{name}: expected a list")),
    };
    let enemies = entrants("enemies").required("enemies")?;
    let allies = entrants("allies")?.unwrap_or_default();
    let free = given.optional("free")?.unwrap_or(false);
    Ok(Start {
        enemies,
        allies,
        kind: given.optional("kind")?,
        label: given.optional("label")?,
        driven: given.optional("driven")?.unwrap_or(free),
        free,
        hero: given.checked("hero", |json| defs.hero_in_fight(json))?,
    })
}

fn read_among(given: &mut Arguments) -> Result<Among, Bad> {
    match given.json("among") {
        None => Ok(Among::Enemies),
        Some(Value::String(word)) => serde_json::from_value(word.trim().to_lowercase().into())
            .map_err(|_| {
                placed(
                    "among",
                    &text::not_one_of("group", &word, &["enemies", "allies", "all"]),
                )
            }),
        Some(list) => given.fighters("among", &list).map(Among::These),
    }
}
