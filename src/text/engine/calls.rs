//! Carrying out a request on the core.

use serde_json::{Value, json};

use super::failure::Failure;
use super::fire::fire;
use super::request::{Request, Targets};
use super::save::{load, save};
use crate::combat::{Combat, CombatError, Context, FighterId, Move};
use crate::data::text::quoted;

/// Gives the reply's `value`.
pub(super) fn execute(combat: &mut Combat, request: Request) -> Result<Value, Failure> {
    let value = match request {
        Request::Start(start) => json!(combat.start(&start).is_ok()),
        Request::Apply {
            effects,
            source,
            target,
            x,
            origin,
            direct,
        } => {
            let mut context = Context::from(source).at(target).with_x(x).direct(direct);
            if let Some(origin) = origin.as_deref() {
                context = context.with_origin(origin);
            }
            json!(combat.apply(&effects, context)?)
        }
        Request::EndTurn => json!(combat.end_turn()?),
        Request::Act {
            actor,
            name,
            targets,
        } => json!(act(combat, actor, &name, targets)?),
        Request::End(result) => json!(combat.end(result)?),
        Request::SpendEnergy(amount) => json!(spend_energy(combat, amount)?),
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
            let target = target.unwrap_or_else(|| default_target(combat, source));
            json!(combat.scene().damage_of(amount, source, target)?)
        }
        Request::BlockOf(target, amount) => json!(combat.scene().block_of(amount, target)?),
        Request::Aim(aim) => json!(combat.aim(aim)?),
        Request::Pick(target) => combat.pick(target)?,
        Request::Describe {
            effects,
            source,
            target,
        } => json!(combat.scene().describe(&effects, source, target)?),
        Request::MovesOf(id) => moves_of(combat, &id)?,
        Request::Log => log(combat),
        Request::Stats => json!(combat.scene().stats()),
        Request::Vars => vars(combat),
        Request::Fire { hook, payload } => fire(combat, &hook, &payload),
        Request::Script(verb) => json!(combat.script(&verb)),
        Request::State => Value::Null,
        Request::Save => save(combat),
        Request::Load(saved) => {
            load(combat, &saved).map_err(|message| Failure::new("bad_save", message))?;
            Value::Null
        }
    };
    Ok(value)
}

/// Says whether the move was played. A hook that cancels it is not a failure.
fn act(
    combat: &mut Combat,
    actor: FighterId,
    name: &str,
    targets: Targets,
) -> Result<bool, CombatError> {
    let result = match targets {
        Targets::One(target) => combat.act(actor, name, target),
        Targets::Many(targets) => combat.act_on(actor, name, &targets),
    };
    match result {
        Ok(()) => Ok(true),
        Err(CombatError::Cancelled) => Ok(false),
        Err(error) => Err(error),
    }
}

/// Says whether it was spent. Having too little is not a failure.
fn spend_energy(combat: &mut Combat, amount: u32) -> Result<bool, CombatError> {
    match combat.spend_energy(amount) {
        Ok(()) => Ok(true),
        Err(CombatError::NotEnoughEnergy { .. }) => Ok(false),
        Err(error) => Err(error),
    }
}

/// The first living fighter on the other side, or else the hero.
fn default_target(combat: &Combat, source: FighterId) -> FighterId {
    let mut foes = combat.scene().living(source.side().other());
    foes.next().unwrap_or(FighterId::HERO)
}

fn moves_of(combat: &Combat, id: &str) -> Result<Value, Failure> {
    let scene = combat.scene();
    let Some(moves) = scene.moves_of(id) else {
        let message = format!("no fighter or enemy is called {}", quoted(id));
        return Err(Failure::new("unknown_fighter", message));
    };
    let to_json = |def: &Move| {
        json!({
            "id": def.named(),
            "name": def.named().name(),
            "intent": def.intent(),
            "effects": def.effects().to_json(),
        })
    };
    Ok(moves.iter().map(to_json).collect())
}

fn log(combat: &Combat) -> Value {
    let lines = combat.scene().log();
    lines.into_iter().map(|line| line.text).collect()
}

fn vars(combat: &Combat) -> Value {
    let vars = combat.scene().vars();
    vars.into_iter()
        .map(|(name, value)| (name.to_owned(), value))
        .collect()
}
