//! What a command will do, found by running the real rules on a blind clone.
//!
//! Where the command makes a draw, every possible answer is tried, so a range holds the true outcome
//! and gives away nothing about it.

use serde::Serialize;

use super::log::Log;
use super::run::Work;
use super::{Chance, Combat, Event, FightResult, FighterId, Kit, Line, Scope, Span};
use crate::rng::{Script, Seed};

/// Past this many outcomes, or this many events in all, a forecast says that it doesn't know.
const MOST_OUTCOMES: u64 = 1024;
const MOST_EVENTS: usize = 100_000;

/// A final number, as the rules reach it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Note {
    Move {
        actor: FighterId,
        index: usize,
        passed: bool,
    },
    Effect {
        source: FighterId,
        index: usize,
        times: u32,
    },
    /// Of the last effect, on one target.
    Amount(i64),
    /// The last effect's source fell before it was done.
    Stopped {
        after: u32,
    },
    Ended(FightResult),
}

/// The final numbers of one effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Figure {
    /// Its amount or stacks on each target, after statuses and hooks; `None` if it touches nobody.
    pub amount: Option<Span>,
    /// How often it repeats: less than is written if its source falls first.
    pub times: Span,
}

/// What becomes of one fighter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fate {
    /// Who.
    pub id: FighterId,
    /// Its health afterwards.
    pub hp: Span,
    /// Its block afterwards.
    pub block: Span,
    /// The sum of the hits on it.
    pub hit: Span,
    /// What its block soaks of them.
    pub blocked: Span,
    /// Health that it loses in other ways, such as to poison.
    pub drained: Span,
    /// Health that it gains.
    pub healed: Span,
}

/// What one fighter does with its turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MoveForecast {
    /// Who.
    pub actor: FighterId,
    /// The move, by its place among the fighter's; `None` if a draw decides which. It differs from the
    /// present intent when something changes the fighter's pattern first.
    pub index: Option<usize>,
    /// Whether it gets to play it, and is not stunned, felled or too late.
    pub plays: Chance,
    /// Beside the move's effects; `None` for one that does not run.
    pub figures: Vec<Option<Figure>>,
}

/// What a command will do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Forecast {
    /// Whether it wins the fight.
    pub wins: Chance,
    /// Whether it loses the fight.
    pub loses: Chance,
    /// Everyone who is in the fight now, in id order.
    pub fates: Vec<Fate>,
    /// The intents that come up.
    pub moves: Vec<MoveForecast>,
    /// Beside the effects of the list that the command itself applies.
    pub figures: Vec<Option<Figure>>,
    /// The log lines of the core that it will write, if no draw can change them.
    #[serde(skip)]
    pub lines: Option<Vec<Line>>,
}

impl Forecast {
    /// What becomes of a fighter.
    pub fn fate(&self, id: FighterId) -> Option<&Fate> {
        self.fates.iter().find(|fate| fate.id == id)
    }

    /// What a fighter does with its turn, if its turn comes.
    pub fn move_of(&self, actor: FighterId) -> Option<&MoveForecast> {
        self.moves.iter().find(|forecast| forecast.actor == actor)
    }

    /// Widens this one to hold another outcome too.
    pub(crate) fn widen(&mut self, other: &Self) {
        (self.wins, self.loses, self.lines) = (self.wins.or(other.wins), self.loses.or(other.loses), None);
        for (ours, theirs) in self.fates.iter_mut().zip(&other.fates) {
            (ours.hp, ours.block) = (ours.hp.or(theirs.hp), ours.block.or(theirs.block));
            (ours.hit, ours.blocked) = (ours.hit.or(theirs.hit), ours.blocked.or(theirs.blocked));
            (ours.drained, ours.healed) = (ours.drained.or(theirs.drained), ours.healed.or(theirs.healed));
        }
        widen_figures(&mut self.figures, &other.figures);
        for ours in &mut self.moves {
            let theirs = other.move_of(ours.actor);
            ours.plays = ours.plays.or(theirs.map_or(Chance::Never, |theirs| theirs.plays));
            match theirs {
                Some(theirs) if theirs.index == ours.index => widen_figures(&mut ours.figures, &theirs.figures),
                Some(_) => (ours.index, ours.figures) = (None, Vec::new()),
                None => {}
            }
        }
        for theirs in &other.moves {
            if self.move_of(theirs.actor).is_none() {
                self.moves.push(MoveForecast { plays: theirs.plays.or(Chance::Never), ..theirs.clone() });
            }
        }
    }

    fn forget(&mut self) {
        let unknown = Some(Figure { amount: Some(Span::Unknown), times: Span::Unknown });
        (self.wins, self.loses, self.lines) = (Chance::Maybe, Chance::Maybe, None);
        for fate in &mut self.fates {
            [fate.hp, fate.block, fate.hit, fate.blocked, fate.drained, fate.healed] = [Span::Unknown; 6];
        }
        self.figures.fill(unknown);
        for forecast in &mut self.moves {
            forecast.plays = Chance::Maybe;
            forecast.figures.fill(unknown);
        }
    }
}

fn widen_figures(ours: &mut Vec<Option<Figure>>, theirs: &[Option<Figure>]) {
    ours.resize(ours.len().max(theirs.len()), None);
    for (place, ours) in ours.iter_mut().enumerate() {
        *ours = match (*ours, theirs.get(place).copied().flatten()) {
            (Some(a), Some(b)) => {
                let amount = a.amount.into_iter().chain(b.amount).reduce(Span::or);
                Some(Figure { amount, times: a.times.or(b.times) })
            }
            // It runs in only some outcomes.
            (a, b) => a.or(b).map(|figure| Figure { times: figure.times.or(Span::Exact(0)), ..figure }),
        };
    }
}

impl<K: Kit> Combat<K> {
    /// What a command will do. It changes nothing and gives nothing away.
    pub fn forecast(&self, command: impl Fn(&mut Scope<'_, K>)) -> Forecast {
        let mut blind = self.clone();
        blind.blind(Seed(0));
        blind.state.log = Log::default();
        let (mut script, mut events) = (Script::default(), 0);
        let mut forecast = self.try_outcome(&blind, &command, &mut script, &mut events);
        for _ in 0..MOST_OUTCOMES {
            if script.secret || script.breadth() > MOST_OUTCOMES || events > MOST_EVENTS {
                break;
            }
            if !script.advance() {
                return forecast;
            }
            forecast.widen(&self.try_outcome(&blind, &command, &mut script, &mut events));
        }
        forecast.forget();
        forecast
    }

    /// What ending the turn will do, up to the player's next move. Every standing fighter with an intent
    /// is among its moves: one whose turn will not come has the numbers that it would play now.
    pub fn forecast_end_turn(&self) -> Forecast {
        let mut forecast = self.forecast(|scope| drop(scope.end_turn()));
        let waiting = self.combatants().filter(|fighter| fighter.intent().is_some()).map(|fighter| fighter.id);
        for actor in waiting.filter(|actor| forecast.move_of(*actor).is_none()).collect::<Vec<_>>() {
            let alone = self.forecast(|scope| {
                scope.state.bodies[actor].plan.just_summoned = false;
                scope.play_intent(actor);
            });
            let plays = if forecast.fates[0].hp == Span::Unknown { Chance::Maybe } else { Chance::Never };
            forecast.moves.extend(alone.move_of(actor).map(|alone| MoveForecast { plays, ..alone.clone() }));
        }
        forecast
    }

    fn try_outcome(
        &self,
        blind: &Self,
        command: &impl Fn(&mut Scope<'_, K>),
        script: &mut Script,
        events: &mut usize,
    ) -> Forecast {
        let (mut state, mut work, first) = (blind.state.clone(), Work::new(true), *events == 0);
        state.streams.follow(std::mem::take(script));
        work.notes = Some(Vec::new());
        let mut scope = Scope { rules: &self.rules, state: &mut state, work: &mut work };
        command(&mut scope);
        scope.settle_if_queued();
        let core = scope.work.events.iter().filter(|event| !matches!(event, Event::Kit(_))).take(200);
        let lines =
            first.then(|| scope.scene().cast()).map(|cast| core.filter_map(|event| cast.word::<K>(event)).collect());
        *script = state.streams.take_script();
        *events += work.events.len() + 1;

        let fate = |id: FighterId| {
            let [hit, blocked, drained, healed] = totals(&work.events, id).map(Span::Exact);
            Fate {
                id,
                hp: state.bodies[id].hp.into(),
                block: state.bodies[id].block.into(),
                hit,
                blocked,
                drained,
                healed,
            }
        };
        let fates = self.combatants().map(|fighter| fate(fighter.id)).collect();
        let mut forecast = Forecast {
            wins: Chance::Never,
            loses: Chance::Never,
            fates,
            moves: Vec::new(),
            figures: Vec::new(),
            lines,
        };
        forecast.read_notes(&work.notes.unwrap_or_default());
        forecast
    }
}

/// The hits on a fighter, what it blocked, and what else it lost and gained.
fn totals<E>(events: &[Event<E>], id: FighterId) -> [i64; 4] {
    events.iter().fold([0; 4], |[hit, soaked, drained, healed], event| match event {
        Event::Damaged { target, amount, blocked, .. } if *target == id => {
            [hit + i64::from(*amount), soaked + i64::from(*blocked), drained, healed]
        }
        Event::HpChanged { target, change, .. } | Event::MaxHpChanged { target, change, .. } if *target == id => {
            [hit, soaked, drained - change.min(&0), healed + change.max(&0)]
        }
        _ => [hit, soaked, drained, healed],
    })
}

impl Forecast {
    fn read_notes(&mut self, notes: &[Note]) {
        let mut current = None;
        for note in notes {
            match *note {
                Note::Ended(result) => {
                    (self.wins, self.loses) =
                        (Chance::of(result == FightResult::Won), Chance::of(result == FightResult::Lost));
                }
                Note::Move { actor, index, passed } => {
                    self.moves.push(MoveForecast {
                        actor,
                        index: Some(index),
                        plays: Chance::of(passed),
                        figures: Vec::new(),
                    });
                }
                Note::Effect { source, index, times } => {
                    let figures = self.figures_of(source);
                    figures.resize(figures.len().max(index + 1), None);
                    // An effect that is run for each of its targets spans them all.
                    let earlier = figures[index].filter(|_| current == Some((source, index)));
                    let times = earlier.map_or(times.into(), |earlier| earlier.times.or(times.into()));
                    figures[index] = Some(Figure { amount: earlier.and_then(|earlier| earlier.amount), times });
                    current = Some((source, index));
                }
                Note::Stopped { after } => {
                    if let Some(figure) = current.and_then(|(source, index)| self.figures_of(source)[index].as_mut()) {
                        figure.times = after.into();
                    }
                }
                Note::Amount(amount) => {
                    if let Some(figure) = current.and_then(|(source, index)| self.figures_of(source)[index].as_mut()) {
                        figure.amount =
                            Some(figure.amount.map_or(Span::Exact(amount), |span| span.or(Span::Exact(amount))));
                    }
                }
            }
        }
    }

    fn figures_of(&mut self, source: FighterId) -> &mut Vec<Option<Figure>> {
        match self.moves.last_mut() {
            Some(playing) if playing.actor == source => &mut playing.figures,
            _ => &mut self.figures,
        }
    }
}
