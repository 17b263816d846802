//! Working out numbers, conditions and targets, for real or only to look.

mod intent;

use smallvec::smallvec;

use super::defs::{Asker, Condition, FighterStat, Reading, Subject, Test, Value};
use super::run::Ids;
use super::state::State;
use super::{Context, FighterId, Kit, Scene, Target};
use crate::rng::{Stream, Streams};

pub(crate) const TARGETS: Stream = Stream::new("targets");
const ROLLS: Stream = Stream::new("numbers");

/// It changes nothing but its streams.
pub(crate) struct Evaluator<'a, K: Kit> {
    pub scene: Scene<'a, K>,
    /// A forecast's are told of what a number depends on, even when nothing is drawn.
    streams: Option<&'a mut Streams>,
    /// It only looks: each draw has its first answer.
    pub(super) is_looking: bool,
    /// An intent's attacks are being added up. They may read an intent too, which then reads 0.
    is_in_an_intent: bool,
    /// How many things it has looked through.
    pub scanned: usize,
}

impl<K: Kit> State<K> {
    /// The standing fighters that a target refers to. For a random one, all that it could be.
    pub(super) fn possible_targets(&self, target: Target, context: &Context<'_>) -> Ids {
        let own = context.source.side();
        let foes = own.other();
        let standing = |ids: &[FighterId]| match *ids {
            // Nearly always it is one, and collecting costs more than the test.
            [id] => Ids::from_buf_and_len([id; _], self.stands(id).into()),
            _ => ids.iter().copied().filter(|id| self.stands(*id)).collect(),
        };
        let chosen = context.targets.unwrap_or(context.target.as_slice());
        match target {
            Target::Chosen => standing(chosen),
            Target::Source => standing(&[context.source]),
            Target::Hero => standing(&[FighterId::HERO]),
            Target::AllEnemies | Target::RandomEnemy => self.living(foes).collect(),
            Target::All => self.all_living().collect(),
            Target::AllAllies => self.living(own).collect(),
            Target::WeakestAlly => self
                .living(own)
                .min_by_key(|id| self.bodies[*id].hp)
                .into_iter()
                .collect(),
            Target::EventSource => standing(context.event.and_then(|it| it.source).as_slice()),
            Target::EventTarget => standing(context.event.and_then(|it| it.target).as_slice()),
            Target::RandomAlly => {
                let others: Ids = self
                    .living(own)
                    .filter(|id| *id != context.source)
                    .collect();
                if others.is_empty() {
                    standing(&[context.source])
                } else {
                    others
                }
            }
            Target::OtherEnemies => self
                .living(foes)
                .filter(|id| !chosen.contains(id))
                .collect(),
        }
    }
}

impl<'a, K: Kit> Scene<'a, K> {
    /// An evaluator that draws nothing.
    pub(crate) fn look(self) -> Evaluator<'a, K> {
        Evaluator::new(self, None)
    }

    /// A value as it is now, without a draw.
    pub(crate) fn peek(self, value: &Value, context: &Context<'_>) -> i64 {
        self.look().value(value, context)
    }
}

impl<'a, K: Kit> Evaluator<'a, K> {
    pub(super) fn new(scene: Scene<'a, K>, streams: Option<&'a mut Streams>) -> Self {
        Self {
            scene,
            is_looking: streams.is_none(),
            streams,
            is_in_an_intent: false,
            scanned: 0,
        }
    }

    fn below(&mut self, stream: Stream, bound: u32) -> u32 {
        let streams = self.streams.as_deref_mut().filter(|_| !self.is_looking);
        streams.map_or(0, |streams| streams.below(stream, bound))
    }

    /// See [`Streams::depend_on_secret`].
    pub fn depend_on_secret(&mut self) {
        if let Some(streams) = &mut self.streams {
            streams.depend_on_secret();
        }
    }

    /// Says that the outcome depends on the cards, the energy or what has happened to them.
    pub fn depend_on_the_kit(&mut self) {
        if self.streams.as_deref().is_some_and(Streams::is_vague) {
            self.depend_on_secret();
        }
    }

    /// The standing fighters that a target refers to, drawing one for a random target.
    pub(super) fn targets(&mut self, target: Target, context: &Context<'_>) -> Ids {
        let ids = self.scene.state.possible_targets(target, context);
        if target.is_random() && ids.len() > 1 {
            let drawn = self.below(TARGETS, ids.len() as u32);
            return smallvec![ids[drawn as usize]];
        }
        ids
    }

    pub fn value(&mut self, value: &Value, context: &Context<'_>) -> i64 {
        match value {
            Value::Fixed(number) => *number,
            Value::X => context.x.into(),
            Value::Roll(roll) => roll.least + i64::from(self.below(ROLLS, roll.sides())),
            Value::Read(reading) => {
                let read = self.read(reading, context);
                reading.work_out(read, self.value(&reading.add, context))
            }
        }
    }

    /// No condition always holds.
    pub fn holds(&mut self, condition: Option<&Condition>, context: &Context<'_>) -> bool {
        condition.is_none_or(|it| it.tests.iter().all(|test| self.passes(test, context)))
    }

    pub fn passes(&mut self, test: &Test, context: &Context<'_>) -> bool {
        let number = self.value(&test.value, context);
        let mut bound = |bound: &Option<Value>| Some(self.value(bound.as_ref()?, context));
        bound(&test.at_least).is_none_or(|least| number >= least)
            && bound(&test.at_most).is_none_or(|most| number <= most)
            && bound(&test.equals).is_none_or(|just| number == just)
    }

    fn read(&mut self, reading: &Reading, context: &Context<'_>) -> i64 {
        let state = self.scene.state;
        self.scanned += 1;
        match &reading.subject {
            Subject::Fighters(of, stat) => self.read_fighters(*of, *stat, context),
            Subject::X => context.x.into(),
            Subject::Turn => self.scene.turn().into(),
            Subject::Gold => {
                self.depend_on_the_kit();
                state.gold.unwrap_or(0).into()
            }
            Subject::Energy => {
                self.depend_on_the_kit();
                state.energy.into()
            }
            Subject::Cards(selection) => match self.scene.rules.pieces {
                Some(pieces) => (pieces.count)(self, selection.as_ref(), context),
                None => 0,
            },
            Subject::Cost(selection) => match self.scene.rules.pieces {
                Some(pieces) => (pieces.cost)(self, selection.as_ref(), context),
                None => 0,
            },
            Subject::Events(events) => {
                self.depend_on_the_kit();
                self.scanned += state.history.len();
                let asker = Asker {
                    bearer: Some(context.source),
                    card: context.this,
                };
                state.history.count(events, asker)
            }
            Subject::Last => {
                self.depend_on_the_kit();
                context.last.map_or(0, |last| last.number)
            }
            Subject::Event(field) => context.event.map_or(0, |event| event.number(field.key())),
        }
    }

    fn read_fighters(&mut self, of: Target, stat: FighterStat, context: &Context<'_>) -> i64 {
        let state = self.scene.state;
        // A trigger on its bearer's fall can still ask how big the bearer was.
        let ids = if of == Target::Source && context.posthumous && stat == FighterStat::MaxHp {
            smallvec![context.source]
        } else {
            self.targets(of, context)
        };
        let bodies = ids.iter().map(|id| &state.bodies[*id]);
        let hp = || -> i64 { bodies.clone().map(|body| i64::from(body.hp)).sum() };
        let max_hp = || -> i64 { bodies.clone().map(|body| i64::from(body.max_hp)).sum() };
        match stat {
            FighterStat::Hp => hp(),
            FighterStat::MaxHp => max_hp(),
            FighterStat::HpPercent => (hp() * 100).checked_div(max_hp()).unwrap_or(0),
            FighterStat::Block => bodies.map(|body| i64::from(body.block)).sum(),
            FighterStat::Stacks(status) => bodies.map(|body| i64::from(body.stacks(status))).sum(),
            FighterStat::Count => ids.len() as i64,
            FighterStat::IntentDamage => ids.iter().map(|id| self.attacks_of(*id).damage).sum(),
            FighterStat::IntentHits => ids.iter().map(|id| self.attacks_of(*id).hits).sum(),
            FighterStat::Pending => {
                let own = state.waiting.iter().filter(|it| ids.contains(&it.source));
                own.filter(|it| !it.list.is_deadline).count() as i64
            }
        }
    }
}
