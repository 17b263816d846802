//! Playing moves: a fighter's intent, or the caller's choice in a driven fight.

use super::intents::Roll;
use super::{Ids, Scope};
use crate::combat::defs::{Redirection, field, signal};
use crate::combat::forecast::Note;
use crate::combat::{Chance, CombatError, Context, Enemy, Event, FighterId, Kit, Move, payload};
use crate::data::Word;

fn move_context(actor: FighterId, played: &Move) -> Context<'_> {
    const ORIGIN: Word = Word::new("move");
    Context::from(actor)
        .with_origin(ORIGIN)
        .caused_by(&played.named)
}

impl<K: Kit> Scope<'_, K> {
    /// Plays a move in a driven fight, at a target or else the actor's first living foe.
    /// It costs no energy.
    ///
    /// # Errors
    /// In this order: [`CombatError::NoFight`], [`CombatError::NotDriven`],
    /// [`CombatError::UnknownFighter`], [`CombatError::Fallen`], [`CombatError::NotItsTurn`],
    /// [`CombatError::UnknownMove`]; then [`CombatError::Cancelled`] if a hook skips the move.
    pub fn act<'n>(
        &mut self,
        actor: FighterId,
        name: impl Into<Word<'n>>,
        target: Option<FighterId>,
    ) -> Result<(), CombatError> {
        let target = target.or_else(|| self.state.first_foe(actor));
        self.act_on(actor, name, target.as_slice())
    }

    /// Like [`Scope::act`], with the move's aimed effects run on each of any number of targets, in
    /// id order.
    ///
    /// # Errors
    /// As for [`Scope::act`].
    pub fn act_on<'n>(
        &mut self,
        actor: FighterId,
        name: impl Into<Word<'n>>,
        targets: &[FighterId],
    ) -> Result<(), CombatError> {
        let fight = self.state.fight.as_ref().ok_or(CombatError::NoFight)?;
        if !fight.driven {
            return Err(CombatError::NotDriven);
        }
        let mut involved = std::iter::once(&actor).chain(targets);
        for id in involved.clone() {
            self.require_fighter(*id)?;
        }
        if let Some(fallen) = involved.find(|id| !self.state.stands(**id)) {
            return Err(CombatError::Fallen(*fallen));
        }
        if !fight.free && fight.side != actor.side() {
            return Err(CombatError::NotItsTurn(actor.side()));
        }
        self.act_in_any_turn(actor, name.into(), targets)
    }

    /// Like [`Scope::act_on`], for an actor and targets who are known to stand.
    pub(crate) fn act_in_any_turn(
        &mut self,
        actor: FighterId,
        name: Word<'_>,
        targets: &[FighterId],
    ) -> Result<(), CombatError> {
        let mut targets: Ids = targets.into();
        targets.sort_unstable();
        targets.dedup();
        let target = targets.first().copied();
        self.with_definition(actor, |scope, def| {
            let known = def.moves.iter().find(|known| known.named.key() == name);
            let played = known.ok_or_else(|| CombatError::UnknownMove {
                actor,
                name: name.to_string(),
            })?;
            if !scope.run_move_hook(actor, def, played) {
                return Err(CombatError::Cancelled);
            }
            scope.emit(|| Event::Acted {
                actor,
                r#move: played.named.clone(),
                target,
            });
            scope.raise_move_played(actor, played);
            let context = Context {
                targets: Some(&targets),
                ..move_context(actor, played).at(target)
            };
            scope.run(&played.effects, context);
            scope.resolve_triggers();
            Ok(())
        })
    }

    /// A fighter's turn: it plays its intent, unless it sits the turn out.
    #[inline]
    pub(super) fn play_intent(&mut self, actor: FighterId) {
        let plan = &self.state.bodies[actor].plan;
        let Some(intent) = plan.intent else {
            return;
        };
        if plan.just_summoned || (plan.foresight.is_some() && self.pass_turn(actor)) {
            return;
        }
        self.with_definition(actor, |scope, def| {
            scope.play_move(actor, def, intent, Roll::NextMove);
        });
    }

    /// Plays a fighter's intent, and takes its next.
    #[inline]
    pub(super) fn play_move(&mut self, actor: FighterId, def: &Enemy, intent: usize, next: Roll) {
        let plan = &mut self.state.bodies[actor].plan;
        plan.is_spent = true;
        if plan.is_unseen {
            self.depend_on_unseen_move();
        }
        let played = &def.moves[intent];
        let is_allowed = self.run_move_hook(actor, def, played);
        // A forecast has the numbers only of the move that a fighter plays in its own turn.
        if self.work.notes.is_some() && next == Roll::NextMove {
            self.note_move(actor, intent, is_allowed);
        }
        if is_allowed {
            self.emit(|| Event::Moved {
                actor,
                r#move: played.named.clone(),
            });
            self.raise_move_played(actor, played);
            let context = self.intent_context(actor, played);
            self.run(&played.effects, context);
        }
        // A hook that stopped the move may have queued effects too.
        self.resolve_triggers();
        // A new pattern, or a change of plan, may have given it its next intent already.
        if self.state.bodies[actor].plan.is_spent {
            self.roll(actor, def, next);
        }
    }

    #[inline]
    fn intent_context<'m>(&mut self, actor: FighterId, played: &'m Move) -> Context<'m> {
        let target = self.state.bodies[actor].plan.redirection();
        move_context(actor, played).at(target.and_then(|to| self.redirected_target(actor, to)))
    }

    #[cold]
    fn redirected_target(&mut self, actor: FighterId, to: Redirection) -> Option<FighterId> {
        self.aim_by_health();
        self.targets(to.target(), &actor.into()).first().copied()
    }

    fn raise_move_played(&mut self, actor: FighterId, played: &Move) {
        self.raise_own(signal::MOVE_PLAYED, || {
            payload! {
                field::ACTOR => actor,
                field::MOVE => &played.named,
                field::INTENT => &played.intent,
            }
        });
    }

    /// For a forecast: runs the effects of one of a fighter's moves now, whatever would stop it.
    pub(in crate::combat) fn force_move(&mut self, actor: FighterId, index: usize) {
        self.note_move(actor, index, true);
        self.with_definition(actor, |scope, def| {
            let played = &def.moves[index];
            let context = scope.intent_context(actor, played);
            scope.run(&played.effects, context);
        });
    }

    fn note_move(&mut self, actor: FighterId, index: usize, is_allowed: bool) {
        let plays = if self.doubts_move_of(actor) {
            Chance::Maybe
        } else {
            Chance::of(is_allowed)
        };
        self.note(|| Note::Move {
            actor,
            index,
            plays,
        });
    }

    /// Runs the taps of `turns.move`, and says whether the move goes ahead.
    fn run_move_hook(&mut self, actor: FighterId, def: &Enemy, played: &Move) -> bool {
        !self.scene().is_watched(signal::MOVE) || self.run_move_taps(actor, def, played)
    }

    #[cold]
    fn run_move_taps(&mut self, actor: FighterId, def: &Enemy, played: &Move) -> bool {
        let mut payload = payload! {
            field::ACTOR => actor,
            field::DEF => &def.named,
            field::MOVE => &played.named,
        };
        self.run_taps(signal::MOVE, &mut payload, None);
        let Some(cause) = payload.canceller.take() else {
            return true;
        };
        self.emit(|| Event::MoveSkipped {
            actor,
            r#move: played.named.clone(),
            cause,
        });
        false
    }
}
