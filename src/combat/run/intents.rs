//! Choosing and playing moves.

use std::sync::Arc;

use super::{Ids, Scope};
use crate::combat::defs::{Mode, Pattern, PatternSpec, field, signal};
use crate::combat::forecast::Note;
use crate::combat::state::{Def, Plan};
use crate::combat::{
    Chance, CombatError, Context, Enemy, Event, FighterId, Kit, Move, Payload, Side,
};
use crate::data::{Faults, Word};
use crate::rng::{Stream, Streams};

/// The intent after a move is for a later turn; one that `set_pattern` rolls may be played in this
/// one.
const INTENTS: Stream = Stream::quiet("intents");
const PATTERNS: Stream = Stream::new("patterns");
const MOVE: Word = Word::new("move");

impl Plan {
    fn advance(&mut self, own: &Pattern, streams: &mut Streams, stream: Stream) {
        let pattern = self.pattern.as_deref().unwrap_or(own);
        let opening = pattern.opening.len();
        let next = if let Some(play) = pattern.opening.get(self.place) {
            self.place += 1;
            Some(*play)
        } else if pattern.mode == Mode::Cycle {
            let step = pattern.steps.get(self.place - opening);
            self.place = if self.place + 1 < opening + pattern.steps.len() {
                self.place + 1
            } else {
                opening
            };
            step.map(|step| step.play)
        } else {
            self.draw(pattern, streams, stream)
        };
        self.streak = if next == self.intent {
            self.streak.saturating_add(1)
        } else {
            1
        };
        self.intent = next;
    }

    fn draw(&self, pattern: &Pattern, streams: &mut Streams, stream: Stream) -> Option<usize> {
        let allowed = pattern.steps.iter().map(|step| {
            let worn_out = self.intent == Some(step.play)
                && step.max_repeat.is_some_and(|most| self.streak >= most);
            if worn_out { 0 } else { step.weight }
        });
        let drawn = streams
            .weighted(stream, allowed)
            .or_else(|| streams.weighted(stream, pattern.steps.iter().map(|step| step.weight)));
        drawn.map(|index| pattern.steps[index].play)
    }
}

impl<'a, K: Kit> Scope<'a, K> {
    /// Lends a fighter's definition in a way that leaves the scope free to act.
    pub(super) fn with_def<T>(
        &mut self,
        id: FighterId,
        task: impl FnOnce(&mut Self, &Enemy) -> T,
    ) -> T {
        let mut held = None;
        let def = self.lend_def(id, &mut held);
        task(self, def)
    }

    /// `held` keeps a definition alive that is not in the tables.
    fn lend_def<'h>(&self, id: FighterId, held: &'h mut Option<Arc<Enemy>>) -> &'h Enemy
    where
        'a: 'h,
    {
        match &self.state.bodies[id].def {
            Def::Table(enemy) => self.rules.defs.enemy(*enemy),
            Def::Own(own) => held.insert(own.clone()),
            Def::Hero => held.insert(self.state.hero.clone()),
        }
    }

    pub(super) fn roll_intent(&mut self, id: FighterId) {
        self.with_def(id, |scope, def| scope.roll(id, def, false));
    }

    fn roll(&mut self, actor: FighterId, def: &Enemy, replaced: bool) {
        if actor == FighterId::HERO
            || !self.state.stands(actor)
            || self.state.fight.as_ref().is_none_or(|fight| fight.driven)
        {
            return;
        }
        let plan = &mut self.state.bodies[actor].plan;
        plan.advance(
            &def.pattern,
            &mut self.state.streams,
            if replaced { PATTERNS } else { INTENTS },
        );
        if let Some(intent) = plan.intent {
            self.emit(move || Event::Intent {
                actor,
                r#move: def.moves[intent].named.clone(),
                replaced,
            });
        }
    }

    /// A pattern that names a move the fighter lacks does nothing.
    pub(super) fn set_pattern(&mut self, id: FighterId, spec: &PatternSpec) {
        self.with_def(id, |scope, def| {
            let Some(pattern) = spec.bind(&def.moves, &mut Faults::silent()) else {
                return;
            };
            if scope.state.stands(id) && id != FighterId::HERO {
                let plan = &mut scope.state.bodies[id].plan;
                *plan = Plan {
                    pattern: Some(Arc::new(pattern)),
                    just_replaced: true,
                    just_summoned: plan.just_summoned,
                    ..Plan::default()
                };
                scope.roll(id, def, true);
            }
        });
    }

    /// Plays one fighter's intent, and rolls its next.
    pub(super) fn play_intent(&mut self, actor: FighterId) {
        let plan = &mut self.state.bodies[actor].plan;
        let (Some(intent), false) = (plan.intent, plan.just_summoned) else {
            return;
        };
        plan.just_replaced = false;
        let mut held = None;
        let def = self.lend_def(actor, &mut held);
        let played = &def.moves[intent];
        let passed = self.pass_move_hook(actor, def, played);
        if self.work.notes.is_some() {
            self.note_move(actor, intent, passed);
        }
        if passed {
            self.emit(move || Event::Moved {
                actor,
                r#move: played.named.clone(),
            });
            self.run_inline(
                &played.effects,
                Context::from(actor)
                    .with_origin(MOVE)
                    .caused_by(&played.named),
            );
            self.settle();
        }
        // A new pattern's first move has not been played yet, so it stays.
        if !self.state.bodies[actor].plan.just_replaced {
            self.roll(actor, def, false);
        }
    }

    fn note_move(&mut self, actor: FighterId, index: usize, passed: bool) {
        let plays = if self.doubts_move_of(actor) {
            Chance::Maybe
        } else {
            Chance::of(passed)
        };
        self.note(|| Note::Move {
            actor,
            index,
            plays,
        });
    }

    /// For a forecast: runs the effects of one of a fighter's moves now, whatever would stop it.
    pub(in crate::combat) fn rehearse(&mut self, actor: FighterId, index: usize) {
        self.note_move(actor, index, true);
        self.with_def(actor, |scope, def| {
            let played = &def.moves[index];
            scope.run(
                &played.effects,
                Context::from(actor)
                    .with_origin(MOVE)
                    .caused_by(&played.named),
            );
        });
    }

    /// Like [`Scope::in_acting_order`], spelt out so that a lone fighter's id is a constant in its
    /// move.
    pub(super) fn play_intents(&mut self, side: Side) {
        match self.state.bodies.side(side) {
            [only] if only.stands() && self.state.fight.is_some() => {
                self.play_intent(FighterId::at(side, 0))
            }
            _ => self.by_initiative(side, Self::play_intent),
        }
    }

    fn pass_move_hook(&mut self, actor: FighterId, def: &Enemy, played: &Move) -> bool {
        !self.scene().is_watched(signal::MOVE) || self.ask_move_taps(actor, def, played)
    }

    fn ask_move_taps(&mut self, actor: FighterId, def: &Enemy, played: &Move) -> bool {
        let mut payload = Payload::new()
            .with(field::ACTOR, actor)
            .with(field::DEF, &def.named)
            .with(field::MOVE, &played.named);
        let Some(cause) = self
            .scene()
            .run_taps(signal::MOVE, &mut payload, None)
            .cloned()
        else {
            return true;
        };
        self.emit(|| Event::MoveSkipped {
            actor,
            r#move: played.named.clone(),
            cause,
        });
        false
    }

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
        let target = target.or_else(|| self.state.living(actor.side().other()).next());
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
        involved.clone().try_for_each(|id| self.require(*id))?;
        if let Some(fallen) = involved.find(|id| !self.state.stands(**id)) {
            return Err(CombatError::Fallen(*fallen));
        }
        if !fight.free && fight.side != actor.side() {
            return Err(CombatError::NotItsTurn(actor.side()));
        }
        let mut targets: Ids = targets.into();
        targets.sort_unstable();
        targets.dedup();
        let name = name.into();
        let target = targets.first().copied();
        self.with_def(actor, |scope, def| {
            let known = def.moves.iter().find(|known| known.named.key() == name);
            let played = known.ok_or_else(|| CombatError::UnknownMove {
                actor,
                name: name.to_string(),
            })?;
            if !scope.pass_move_hook(actor, def, played) {
                return Err(CombatError::Cancelled);
            }
            scope.emit(|| Event::Acted {
                actor,
                r#move: played.named.clone(),
                target,
            });
            let context = Context::from(actor)
                .at(target)
                .with_origin(MOVE)
                .caused_by(&played.named);
            scope.run(
                &played.effects,
                Context {
                    targets: Some(&targets),
                    ..context
                },
            );
            scope.settle();
            Ok(())
        })
    }
}
