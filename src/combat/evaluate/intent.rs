//! What the attacks of a fighter's intent add up to.

use std::borrow::Cow;

use super::Evaluator;
use crate::combat::defs::{Action, Effect, field, signal};
use crate::combat::state::{Body, StatusStack};
use crate::combat::{
    Context, Definitions, FighterId, Kit, MAX_TIMES, Payload, StatusId, Target, Threat, arithmetic,
    saturate, saturate_signed,
};

impl<K: Kit> Evaluator<'_, K> {
    /// What the attacks of a fighter's intent come to as things stand, with each roll at its least.
    pub(super) fn attacks_of(&mut self, actor: FighterId) -> Attacks {
        let fighter = self.scene.known(actor);
        let mut attacks = Attacks::default();
        let threats = self.scene.rules.threats.as_ref();
        let threat = threats.and_then(|threats| (threats.read)(self.scene, actor));
        let intent = match &threat {
            Some(threat) if threat.victims.is_empty() => None,
            Some(threat) => fighter
                .def
                .moves
                .iter()
                .find(|it| it.named == threat.r#move),
            None => fighter.intent(),
        };
        let Some(intent) = intent.filter(|_| !self.is_in_an_intent) else {
            return attacks;
        };
        if fighter.body.plan.is_unseen {
            self.depend_on_secret();
        }
        self.depend_on_the_kit();
        let mut look = Evaluator {
            is_in_an_intent: true,
            is_looking: true,
            ..Evaluator::new(self.scene, self.streams.as_deref_mut())
        };
        let context = Context::from(actor);
        let target = match fighter.body.plan.redirection() {
            Some(to) => look.targets(to.target(), &context).first().copied(),
            None => self.scene.state.first_foe(actor),
        };
        let context = match &threat {
            Some(Threat { victims, .. }) => Context {
                targets: Some(victims),
                ..context.at(victims.first().copied())
            },
            None => context.at(target),
        };
        let effects = &intent.effects.0;
        let last_attack = effects.iter().rposition(is_an_attack);
        let mut body = Cow::Borrowed(fighter.body);
        for effect in &effects[..last_attack.map_or(0, |last| last + 1)] {
            look.scanned += 1;
            let matters = is_an_attack(effect) || changes_own_statuses(effect);
            if !matters || !look.holds(effect.condition.as_deref(), &context) {
                continue;
            }
            let times = i64::from(saturate(look.value(&effect.times, &context)).min(MAX_TIMES));
            let number = effect.number.as_ref().map(|it| look.value(it, &context));
            if !is_an_attack(effect) {
                let defs = self.scene.definitions();
                change_statuses(body.to_mut(), defs, &effect.action, number, times);
                continue;
            }
            let amount = number.map_or(0, saturate);
            for target in look.targets(effect.target, &context) {
                attacks.hits += times;
                attacks.damage += times * i64::from(look.hit_size(actor, &body, target, amount));
            }
        }
        self.scanned += look.scanned;
        attacks
    }

    /// `body` is the source's, as it will be by then.
    fn hit_size(&mut self, source: FighterId, body: &Body, target: FighterId, amount: u32) -> u32 {
        let victim = &self.scene.state.bodies[target];
        let amount = arithmetic::damage(self.scene.definitions(), amount, body, victim, None);
        if !self.scene.is_watched(signal::HIT) {
            return amount;
        }
        let mut payload = Payload::of_hit(source, target, amount, true);
        self.run_taps(signal::HIT, &mut payload, None);
        payload.unless_cancelled(field::AMOUNT).map_or(0, saturate)
    }
}

#[derive(Default)]
pub(super) struct Attacks {
    pub damage: i64,
    pub hits: i64,
}

fn is_an_attack(effect: &Effect) -> bool {
    matches!(effect.action, Action::Damage) && effect.target != Target::Source
}

fn changes_own_statuses(effect: &Effect) -> bool {
    let changes_statuses = matches!(
        effect.action,
        Action::ApplyStatus(_) | Action::RemoveStatus(_) | Action::RemoveStatuses(_)
    );
    changes_statuses && effect.target == Target::Source
}

/// As the action would, if no hook or trigger answered it.
fn change_statuses(
    body: &mut Body,
    defs: &Definitions,
    action: &Action,
    number: Option<i64>,
    times: i64,
) {
    let number = number.map(|it| saturate_signed(it) * times);
    match *action {
        Action::ApplyStatus(status) => {
            let held = i64::from(body.stacks(status));
            set_stacks(body, defs, status, held + number.unwrap_or(0));
        }
        Action::RemoveStatus(status) => {
            let held = i64::from(body.stacks(status));
            let taken = number.map_or(held.abs(), |it| it.clamp(0, held.abs()));
            set_stacks(body, defs, status, held - held.signum() * taken);
        }
        Action::RemoveStatuses(polarity) => {
            for stack in body.statuses.clone() {
                if stack.is_removed_as(polarity, defs) {
                    set_stacks(body, defs, stack.status, 0);
                }
            }
        }
        _ => {}
    }
}

fn set_stacks(body: &mut Body, defs: &Definitions, status: StatusId, stacks: i64) {
    if let Some(place) = body.statuses.iter().position(|it| it.status == status) {
        body.remove_status(defs, place);
    }
    if stacks > 0 || (stacks < 0 && defs.status(status).is_signed) {
        let stacks = saturate_signed(stacks) as i32;
        body.add_status(defs, StatusStack { status, stacks });
    }
}
