//! `forewarned engine`: the combat core as a service, one request a line.

mod arguments;
mod request;

use std::io::{self, BufRead, Write};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use self::arguments::Arguments;
use self::request::Request;
use super::wire;
use crate::combat::{Combat, CombatError, Context, Datum, FighterId, Move, Payload, SavedCombat};
use crate::data::{from_json, text};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save {
    format: u32,
    combat: SavedCombat,
}

struct Failure {
    code: &'static str,
    message: String,
}

impl From<CombatError> for Failure {
    fn from(error: CombatError) -> Self {
        let code = match error {
            CombatError::NoFight => "no_fight",
            CombatError::NotDriven => "not_driven",
            CombatError::UnknownFighter(_) => "unknown_fighter",
            CombatError::Fallen(_) => "fallen",
            CombatError::NotItsTurn(_) => "not_its_turn",
            CombatError::UnknownMove { .. } => "unknown_move",
            CombatError::NoCandidates => "no_candidates",
            CombatError::NotAiming => "not_aiming",
            CombatError::BadTarget(_) => "bad_target",
            _ => "bad_request",
        };
        Self {
            code,
            message: error.to_string(),
        }
    }
}

/// Answers requests until the input ends.
pub(crate) fn serve(
    mut combat: Combat,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    while let Some(request) = wire::read_request(&mut input, true)? {
        let mut reply = match request
            .map_err(bad_request)
            .and_then(|request| answer(&mut combat, request))
        {
            Ok(value) => json!({ "ok": true, "value": value, "events": combat.take_events() }),
            Err(Failure { code, message }) => {
                json!({ "ok": false, "error": code, "message": message })
            }
        };
        reply["state"] = state(&combat);
        wire::write_reply(&mut output, &reply)?;
    }
    Ok(())
}

fn bad_request(message: String) -> Failure {
    Failure {
        code: "bad_request",
        message,
    }
}

fn answer(combat: &mut Combat, request: Map<String, Value>) -> Result<Value, Failure> {
    let mut arguments = Arguments::new(request);
    let request =
        Request::read(&mut arguments, combat.scene().definitions()).map_err(bad_request)?;
    call(combat, request).map_err(|failure| match arguments.strangers.first() {
        Some(name) => Failure {
            message: failure
                .message
                .replace(&FighterId::NOBODY.to_string(), &text::quoted(name)),
            ..failure
        },
        None => failure,
    })
}

fn call(combat: &mut Combat, request: Request) -> Result<Value, Failure> {
    let scene = combat.scene();
    Ok(match request {
        Request::Start(start) => json!(combat.start(&start).is_ok()),
        Request::Apply {
            effects,
            source,
            target,
            x,
            origin,
            direct,
        } => {
            let context = Context::from(source).at(target).with_x(x).direct(direct);
            json!(
                combat.apply(
                    &effects,
                    origin
                        .as_deref()
                        .map_or(context, |origin| context.with_origin(origin))
                )?
            )
        }
        Request::EndTurn => json!(combat.end_turn()?),
        Request::Act {
            actor,
            name,
            target,
            targets,
        } => {
            let acted = match targets {
                Some(targets) => combat.act_on(actor, &name, &targets),
                None => combat.act(actor, &name, target),
            };
            match acted {
                Err(CombatError::Cancelled) => json!(false),
                acted => json!(acted.map(|()| true)?),
            }
        }
        Request::End(result) => json!(combat.end(result)?),
        Request::SpendEnergy(amount) => match combat.spend_energy(amount) {
            Err(CombatError::NotEnoughEnergy { .. }) => json!(false),
            spent => json!(spent.map(|()| true)?),
        },
        Request::GainEnergy(amount) => json!(combat.gain_energy(amount)?),
        Request::Heal(target, amount) => json!(combat.heal(target, amount)?),
        Request::LoseHp(target, amount) => json!(combat.lose_hp(target, amount)?),
        Request::AddMaxHp(target, amount) => json!(combat.add_max_hp(target, amount)?),
        Request::AddStatus(target, status, stacks) => {
            json!(combat.add_status(target, status, stacks)?)
        }
        Request::DamageOf {
            amount,
            source,
            target,
        } => {
            let foe = || scene.living(source.side().other()).next();
            json!(scene.damage_of(
                amount,
                source,
                target.or_else(foe).unwrap_or(FighterId::HERO)
            )?)
        }
        Request::BlockOf(target, amount) => json!(scene.block_of(amount, target)?),
        Request::Aim(aim) => json!(combat.aim(aim)?),
        Request::Pick(target) => combat.pick(target)?,
        Request::Describe {
            effects,
            source,
            target,
        } => json!(scene.describe(&effects, source, target)?),
        Request::MovesOf(id) => {
            let moves = scene.moves_of(&id).ok_or_else(|| Failure {
                code: "unknown_fighter",
                message: format!("no fighter or enemy is called {}", text::quoted(&id)),
            })?;
            let written = |known: &Move| {
                let effects = known.effects().to_json(scene.definitions());
                json!({ "id": known.named(), "name": known.named().name(), "intent": known.intent(), "effects": effects })
            };
            moves.iter().map(written).collect()
        }
        Request::Log => scene.log().into_iter().map(|line| line.text).collect(),
        Request::Stats => json!(scene.stats()),
        Request::Vars => scene
            .vars()
            .into_iter()
            .map(|(name, value)| (name.to_owned(), value))
            .collect(),
        Request::Fire { hook, payload } => fire(combat, &hook, &payload),
        Request::Script(verb) => json!(combat.script(&verb)),
        Request::State => Value::Null,
        Request::Save => json!(Save {
            format: FORMAT,
            combat: combat.save()
        }),
        Request::Load(save) => {
            *combat = load(combat, &save).map_err(|message| Failure {
                code: "bad_save",
                message,
            })?;
            Value::Null
        }
    })
}

fn load(combat: &Combat, save: &Value) -> Result<Combat, String> {
    match save.get("format").and_then(Value::as_u64) {
        Some(format) if format == u64::from(FORMAT) => {}
        Some(format @ 1..) => {
            return Err(format!(
                "this save has format {format}; upgrade Forewarned to load it"
            ));
        }
        _ => return Err("this is not what the call \"save\" gives: it has no format".into()),
    }
    let save: Save = from_json(save)?;
    Combat::load(combat.rules().clone(), (), save.combat).map_err(|cause| cause.to_string())
}

/// Whole numbers come back as the taps left them, and all else as it was sent.
fn fire(combat: &Combat, hook: &str, sent: &Map<String, Value>) -> Value {
    fn datum(value: &Value) -> Datum<'_> {
        match value {
            Value::Bool(flag) => Datum::Flag(*flag),
            Value::Number(number) => {
                let whole = || {
                    number
                        .as_f64()
                        .filter(|number| number.fract() == 0.0)
                        .map(|number| number as i64)
                };
                number
                    .as_i64()
                    .or_else(whole)
                    .map_or(Datum::List(Vec::new()), Datum::Number)
            }
            Value::String(text) => text
                .parse()
                .map_or_else(|_| text.as_str().into(), Datum::Fighter),
            Value::Array(items) => Datum::List(items.iter().map(datum).collect()),
            Value::Object(_) => Datum::List(Vec::new()),
            Value::Null => Datum::Null,
        }
    }
    let before = sent.iter().fold(Payload::new(), |payload, (name, value)| {
        payload.with(name.as_str(), datum(value))
    });
    let after = combat.scene().fire(hook, before);
    let field = |((name, value), now): ((&String, &Value), &Datum<'_>)| match now {
        Datum::Number(number) if *now != datum(value) => (name.clone(), json!(number)),
        _ => (name.clone(), value.clone()),
    };
    json!({ "cancelled": after.is_cancelled(), "payload": sent.iter().zip(after.values()).map(field).collect::<Map<_, _>>() })
}

fn state(combat: &Combat) -> Value {
    let scene = combat.scene();
    let aiming = scene.aiming().map(|aim| {
        let effects = aim.effects.to_json(scene.definitions());
        let candidates = scene.candidates(aim);
        json!({ "source": aim.source, "among": aim.among, "effects": effects, "x": aim.x, "tag": aim.tag, "candidates": candidates })
    });
    json!({
        "active": scene.active(),
        "side": scene.side(),
        "turn": scene.turn(),
        "energy": scene.energy(),
        "aiming": aiming,
        "hero": scene.hero(),
        "allies": scene.allies().collect::<Vec<_>>(),
        "enemies": scene.enemies().collect::<Vec<_>>(),
    })
}
