//! Each call of the service, and reading its arguments.

use serde_json::{Map, Value};

use super::arguments::{Arguments, BadRequest, invalid, missing};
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

/// A call whose arguments have been read. `docs/engine.md` describes each.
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
        targets: Targets,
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

/// Whom an `act` is aimed at.
pub(super) enum Targets {
    /// The argument `target`, which may be left out.
    One(Option<FighterId>),
    /// The argument `targets`.
    Many(Vec<FighterId>),
}

impl Request {
    /// The arguments are read in the order written here, and the first bad one is reported.
    pub fn read(args: &mut Arguments, defs: &Definitions) -> Result<Self, BadRequest> {
        let request = match args.required("call", Arguments::value)? {
            CallName::Start => Self::Start(read_start(args, defs)?),
            CallName::Apply => Self::Apply {
                effects: required_effects(args, defs)?,
                source: args.fighter_or_hero("source")?,
                target: args.fighter("target")?,
                x: args.amount("x")?.unwrap_or(0),
                origin: args.value("origin")?,
                direct: args.value("direct")?.unwrap_or(true),
            },
            CallName::EndTurn => Self::EndTurn,
            CallName::Act => Self::Act {
                actor: args.required("actor", Arguments::fighter)?,
                name: args.required("move", Arguments::value)?,
                targets: read_targets(args)?,
            },
            CallName::End => Self::End(args.required("result", Arguments::value)?),
            CallName::SpendEnergy => Self::SpendEnergy(amount(args)?),
            CallName::GainEnergy => Self::GainEnergy(amount(args)?),
            CallName::Heal => Self::Heal(target_or_hero(args)?, amount(args)?),
            CallName::LoseHp => Self::LoseHp(target_or_hero(args)?, amount(args)?),
            CallName::AddMaxHp => Self::AddMaxHp(target_or_hero(args)?, amount(args)?),
            CallName::AddStatus => {
                let target = target_or_hero(args)?;
                let status = read_status(args, defs)?;
                let stacks = args.value("stacks")?.unwrap_or(1);
                Self::AddStatus(target, status, stacks)
            }
            CallName::DamageOf => Self::DamageOf {
                amount: amount(args)?,
                source: args.fighter_or_hero("source")?,
                target: args.fighter("target")?,
            },
            CallName::BlockOf => Self::BlockOf(target_or_hero(args)?, amount(args)?),
            CallName::Aim => Self::Aim(read_aim(args, defs)?),
            CallName::Pick => Self::Pick(read_pick(args)?),
            CallName::Describe => Self::Describe {
                effects: required_effects(args, defs)?,
                source: args.fighter("source")?,
                target: args.fighter("target")?,
            },
            CallName::MovesOf => Self::MovesOf(args.required("id", Arguments::value)?),
            CallName::Log => Self::Log,
            CallName::Stats => Self::Stats,
            CallName::Vars => Self::Vars,
            CallName::Fire => Self::Fire {
                hook: args.required("hook", Arguments::value)?,
                payload: read_payload(args)?,
            },
            CallName::Script => {
                let verb = args.parsed("verb", |json| defs.verb(json))?;
                Self::Script(verb.ok_or_else(|| missing("verb"))?)
            }
            CallName::State => Self::State,
            CallName::Save => Self::Save,
            CallName::Load => Self::Load(args.json("save").ok_or_else(|| missing("save"))?),
        };
        args.finish()?;
        Ok(request)
    }
}

fn amount(args: &mut Arguments) -> Result<u32, BadRequest> {
    args.required("amount", Arguments::amount)
}

fn target_or_hero(args: &mut Arguments) -> Result<FighterId, BadRequest> {
    args.fighter_or_hero("target")
}

fn read_effects(args: &mut Arguments, defs: &Definitions) -> Result<Option<Effects>, BadRequest> {
    args.parsed("effects", |json| defs.effects(json))
}

fn required_effects(args: &mut Arguments, defs: &Definitions) -> Result<Effects, BadRequest> {
    read_effects(args, defs)?.ok_or_else(|| missing("effects"))
}

fn read_start(args: &mut Arguments, defs: &Definitions) -> Result<Start, BadRequest> {
    let enemies = args.required("enemies", |args, name| read_entrants(args, name, defs))?;
    let allies = read_entrants(args, "allies", defs)?.unwrap_or_default();
    let free = args.value("free")?.unwrap_or(false);
    Ok(Start {
        enemies,
        allies,
        kind: args.value("kind")?,
        label: args.value("label")?,
        driven: args.value("driven")?.unwrap_or(free),
        free,
        hero: args.parsed("hero", |json| defs.hero_in_fight(json))?,
    })
}

fn read_entrants(
    args: &mut Arguments,
    name: &'static str,
    defs: &Definitions,
) -> Result<Option<Vec<Entrant>>, BadRequest> {
    let entries = match args.json(name) {
        Some(Value::Array(entries)) => entries,
        Some(_) => return Err(invalid(name, "expected a list")),
        None => return Ok(None),
    };
    let mut entrants = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let entrant = read_entrant(entry, defs);
        entrants.push(entrant.map_err(|cause| format!("{name}[{index}]: {cause}"))?);
    }
    Ok(Some(entrants))
}

fn read_entrant(entry: &Value, defs: &Definitions) -> Result<Entrant, String> {
    match entry {
        Value::String(id) => Ok(Entrant::Id(id.clone())),
        Value::Object(_) => defs.inline_enemy(entry).map_err(|cause| cause.to_string()),
        _ => Err("expected an enemy's id or a whole definition".into()),
    }
}

fn read_targets(args: &mut Arguments) -> Result<Targets, BadRequest> {
    let target = args.fighter("target")?;
    let Some(list) = args.json("targets") else {
        return Ok(Targets::One(target));
    };
    let targets = args.fighters_in("targets", &list)?;
    if target.is_some() {
        return Err("give \"target\" or \"targets\", not both".into());
    }
    Ok(Targets::Many(targets))
}

fn read_status(args: &mut Arguments, defs: &Definitions) -> Result<StatusId, BadRequest> {
    let id: Id = args.required("status", Arguments::value)?;
    defs.find_status(&id)
        .map_err(|cause| invalid("status", &cause.to_string()))
}

fn read_aim(args: &mut Arguments, defs: &Definitions) -> Result<Aim, BadRequest> {
    Ok(Aim {
        source: args.fighter_or_hero("source")?,
        among: read_among(args)?,
        effects: read_effects(args, defs)?.unwrap_or_default(),
        x: args.amount("x")?.unwrap_or(0),
        tag: args.json("tag").unwrap_or_default(),
    })
}

/// A group's name, or a list of fighters.
fn read_among(args: &mut Arguments) -> Result<Among, BadRequest> {
    match args.json("among") {
        None => Ok(Among::Enemies),
        Some(Value::String(word)) => parse_group(&word),
        Some(list) => args.fighters_in("among", &list).map(Among::These),
    }
}

fn parse_group(word: &str) -> Result<Among, BadRequest> {
    let normalised = Value::from(word.trim().to_lowercase());
    serde_json::from_value(normalised).map_err(|_| {
        let cause = text::not_one_of("group", word, &["enemies", "allies", "all"]);
        invalid("among", &cause)
    })
}

/// `None` cancels the aim. That takes an explicit null, so that it is never done by mistake.
fn read_pick(args: &mut Arguments) -> Result<Option<FighterId>, BadRequest> {
    if !args.has("target") {
        return Err(format!("{}; null cancels", missing("target")));
    }
    args.fighter("target")
}

fn read_payload(args: &mut Arguments) -> Result<Map<String, Value>, BadRequest> {
    match args.json("payload") {
        None => Ok(Map::new()),
        Some(Value::Object(payload)) => Ok(payload),
        Some(_) => Err(invalid("payload", "expected an object")),
    }
}
