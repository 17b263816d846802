//! Making a forecast, by running the real rules on a blind clone.
//!
//! Where the command makes a draw, every possible answer is tried, so a range holds the true
//! outcome and gives away nothing about it. If that is too much work, one more run finds the
//! numbers that no draw can change.

use super::forecast::StatusForecast;
use super::log::Log;
use super::run::{Doubt, Work};
use super::state::{Body, State, StatusStack};
use super::{
    Budget, Chance, Combat, Definitions, Estimate, Event, Fighter, FighterForecast, FighterId,
    Forecast, Kit, Line, MAX_AMOUNT, MoveForecast, Scene, Scope, Side, saturate,
};
use crate::rng::{Script, Seed};

/// What one forecast may spend on trying outcomes.
const MAX_EFFORT: u64 = 100_000;
/// The effort of copying the fight and summing up one outcome.
const OUTCOME_EFFORT: u64 = 12;
/// How many events a forecast's lines are made from.
const MAX_LINES: usize = 200;

/// Called with the events of each outcome.
type Visitor<'a, E> = dyn FnMut(&[Event<E>]) + 'a;

/// Who can't fall in a forecast, so that all the damage aimed at them is counted.
#[derive(Clone, Copy)]
pub(crate) enum Spared {
    Nobody,
    Hero,
    HeroAnd(FighterId),
}

impl Spared {
    pub(super) fn includes(self, id: FighterId) -> bool {
        match self {
            Self::Nobody => false,
            Self::Hero => id == FighterId::HERO,
            Self::HeroAnd(other) => id == FighterId::HERO || id == other,
        }
    }
}

/// One run of a command, as it ended.
struct Run<K: Kit> {
    state: State<K>,
    work: Work<K>,
    script: Script,
}

impl<K: Kit> Combat<K> {
    /// What a command will do. It changes nothing and gives nothing away.
    pub fn forecast(&self, command: impl Fn(&mut Scope<'_, K>)) -> Forecast {
        self.foresee(Spared::Nobody, &command, &mut |_| {})
    }

    /// What ending the turn will do, up to the player's next move. Every standing fighter with an
    /// intent is among its moves: one that will not get to play has the numbers that it would play
    /// now.
    pub fn forecast_end_turn(&self) -> Forecast {
        self.foresee_end_turn(Spared::Nobody)
    }

    /// Like [`Combat::forecast_end_turn`], short of the player's next turn and its unseen cards.
    pub(crate) fn forecast_up_to_the_deal(&self) -> Forecast {
        self.forecast(|scope| scope.end_turn_up_to_the_deal())
    }

    /// A copy whose forecasts share one budget, for a view that needs many.
    /// Those past it know no number.
    pub(crate) fn for_previews(&self) -> Self {
        let mut copy = self.clone();
        copy.work.forecast_budget = Some(Budget::for_a_view());
        copy
    }

    /// Like [`Combat::forecast_end_turn`], as if the hero could not fall: all that is coming.
    pub(crate) fn forecast_all_incoming(&self) -> Forecast {
        self.foresee_end_turn(Spared::Hero)
    }

    /// The least further block with which the hero is sure to live through the end of the turn, if
    /// any will do.
    /// `incoming` is [`Combat::forecast_all_incoming`].
    pub(crate) fn block_to_survive(&self, incoming: &Forecast) -> Option<u32> {
        let survives_with = |more: u32| {
            let mut copy = self.clone();
            let hero = &mut copy.state.bodies[FighterId::HERO];
            hero.block = (hero.block + more).min(MAX_AMOUNT);
            copy.forecast(end_turn).loses == Chance::Never
        };
        let (_, most_damage) = incoming.fate(FighterId::HERO)?.hit.bounds()?;
        let mut enough = saturate(most_damage);
        if enough == 0 || !survives_with(enough) {
            return None;
        }
        // A binary search.
        let mut too_little = 0;
        while enough - too_little > 1 {
            let middle = too_little.midpoint(enough);
            if survives_with(middle) {
                enough = middle;
            } else {
                too_little = middle;
            }
        }
        Some(enough)
    }

    /// For a fight that has stopped at a question, where no turn can end: it knows nobody's fate,
    /// and has each intent with the numbers that it would have if it were played now.
    pub(crate) fn forecast_as_things_stand(&self) -> Forecast {
        let mut forecast = self.forecast(|_| {});
        forecast.lines = None;
        for fighter in &mut forecast.fates {
            *fighter = FighterForecast::unknown(fighter.id);
        }
        for fighter in self.combatants() {
            if let Some(index) = fighter.body.plan.intent {
                let plays = Chance::of(!fighter.sits_out());
                let forced = self.foresee_forced_move(Spared::Hero, fighter, index, plays);
                forecast.moves.push(forced);
            }
        }
        forecast
    }

    fn foresee_end_turn(&self, spared: Spared) -> Forecast {
        let mut forecast = self.foresee(spared, &end_turn, &mut |_| {});
        self.add_delayed(&mut forecast, &end_turn);
        for fighter in self.combatants() {
            let Some((index, plays)) = move_without_numbers(&forecast, fighter) else {
                continue;
            };
            let forced = self.foresee_forced_move(spared, fighter, index, plays);
            let noted = forecast
                .moves
                .iter_mut()
                .find(|noted| noted.actor == fighter.id);
            match noted {
                Some(noted) => *noted = forced,
                None => forecast.moves.push(forced),
            }
        }
        forecast
    }

    /// The numbers that a move would have if it were played now.
    fn foresee_forced_move(
        &self,
        spared: Spared,
        fighter: Fighter<'_>,
        index: usize,
        plays: Chance,
    ) -> MoveForecast {
        let command = |scope: &mut Scope<'_, K>| scope.force_move(fighter.id, index);
        let mut alone = self.foresee(spared, &command, &mut |_| {});
        if plays != Chance::Maybe {
            self.add_delayed(&mut alone, &command);
        }
        let mut forced = alone.moves.swap_remove(0);
        forced.plays = plays;
        if plays == Chance::Maybe {
            forced.doubt(fighter.def().moves()[index].effects().0.len());
        }
        forced
    }

    /// A forecast in which `spared` does not fall.
    /// `visit` sees the events of each outcome that is tried.
    pub(crate) fn foresee(
        &self,
        spared: Spared,
        command: &dyn Fn(&mut Scope<'_, K>),
        visit: &mut Visitor<'_, K::Event>,
    ) -> Forecast {
        let mut blind = self.clone();
        blind.blind(Seed(0));
        blind.state.log = Log::default();
        // So that it knows the same, whether or not the game has been loaded since a status went.
        blind.state.rewatch(&self.rules);
        let forecast_in_doubt = |doubt| {
            let run = blind.run_once(command, Script::default(), spared, Some(doubt));
            self.forecast_of_doubtful_run(run)
        };
        let budget = self.work.forecast_budget.as_ref();
        if budget.is_some_and(Budget::is_spent) {
            return forecast_in_doubt(Doubt::total());
        }

        let mut run = blind.run_once(command, Script::default(), spared, None);
        let lines = (!run.script.has_unknown_lines).then(|| self.log_lines(&run));
        let mut forecast = self.forecast_of_run(&run, lines);
        let mut spent = 0;
        loop {
            visit(&run.work.events);
            let effort = OUTCOME_EFFORT + run.work.effort();
            spent += effort;
            let projected = run.script.breadth().saturating_mul(effort);
            if run.script.secret {
                return forecast_in_doubt(Doubt::default());
            }
            if !run.script.advance() {
                return forecast;
            }
            if spent > MAX_EFFORT || projected > MAX_EFFORT {
                return forecast_in_doubt(Doubt::default());
            }
            run = blind.run_once(command, run.script, spared, None);
            forecast.widen(&self.forecast_of_run(&run, None));
        }
    }

    /// Runs a command on a copy of the state, with its draws answered by `script`.
    fn run_once(
        &self,
        command: &dyn Fn(&mut Scope<'_, K>),
        script: Script,
        spared: Spared,
        doubt: Option<Doubt>,
    ) -> Run<K> {
        let mut state = self.state.clone();
        state.streams.follow(script);
        let mut work = Work::new(true);
        work.notes = Some(Vec::new());
        work.spared = spared;
        work.doubt = doubt.map(Box::new);
        let mut scope = Scope {
            rules: &self.rules,
            state: &mut state,
            work: &mut work,
        };
        command(&mut scope);
        scope.finish_command();
        if let Some(doubt) = &mut work.doubt {
            doubt.catch_up(&state);
        }
        if let Some(budget) = &self.work.forecast_budget {
            budget.spend(OUTCOME_EFFORT + work.effort());
        }
        let script = state.streams.take_script();
        Run {
            state,
            work,
            script,
        }
    }

    /// The log's lines for a run's first events, less the kit's.
    fn log_lines(&self, run: &Run<K>) -> Vec<Line> {
        let scene = Scene {
            rules: &self.rules,
            state: &run.state,
        };
        let names = scene.fighter_names();
        run.work
            .events
            .iter()
            .filter(|event| !matches!(event, Event::Kit(_)))
            .take(MAX_LINES)
            .filter_map(|event| names.log_line::<K>(event))
            .collect()
    }

    fn forecast_of_run(&self, run: &Run<K>, lines: Option<Vec<Line>>) -> Forecast {
        let fighters = self
            .combatants()
            .map(|fighter| fighter_outcome(fighter.id, run, &self.rules.defs))
            .collect();
        let notes = run.work.notes.as_deref().unwrap_or_default();
        let mut forecast = Forecast::from_notes(fighters, lines, notes);
        let hangs_on_unseen_cards = run.script.is_vague || run.script.has_unknown_lines;
        if !hangs_on_unseen_cards && run.work.doubt.is_none() {
            let draws = run.work.events.iter().map(|event| match event {
                Event::Kit(event) => K::cards_drawn(event),
                _ => 0,
            });
            forecast.draws = draws.sum::<u32>().into();
            forecast.energy = run.state.energy.into();
        }
        forecast
    }

    /// The forecast of a run in doubt, without what is in doubt.
    fn forecast_of_doubtful_run(&self, run: Run<K>) -> Forecast {
        let mut forecast = self.forecast_of_run(&run, None);
        forecast.is_complete = false;
        let Some(mut doubt) = run.work.doubt else {
            return forecast;
        };
        // The limits of a command may stop the real one somewhere else.
        let is_runaway = |event: &Event<_>| matches!(event, Event::Runaway { .. });
        if run.work.events.iter().any(is_runaway) {
            doubt.cover_everyone();
        }
        let may_lose = doubt.may_be_wiped_out(&run.state, Side::Player);
        let may_win = doubt.may_be_wiped_out(&run.state, Side::Enemy);
        if may_lose {
            forecast.loses = Chance::Maybe;
            forecast.wins = forecast.wins.or(Chance::Never);
        }
        if may_win {
            forecast.wins = Chance::Maybe;
        }
        for fighter in &mut forecast.fates {
            if doubt.covers(fighter.id) {
                *fighter = FighterForecast::unknown(fighter.id);
            } else if may_win && fighter.id == FighterId::HERO {
                // Block goes when the fight ends.
                fighter.block = fighter.block.or(Estimate::Exact(0));
            }
            // So do statuses.
            if may_win || may_lose {
                fighter.statuses = None;
            }
        }
        forecast
    }
}

/// Outside a fight no turn can end, and the forecast is that nothing happens.
fn end_turn<K: Kit>(scope: &mut Scope<'_, K>) {
    let _ = scope.end_turn();
}

/// A fighter's move that the forecast of a turn's end has no numbers for, and whether it plays.
fn move_without_numbers(forecast: &Forecast, fighter: Fighter<'_>) -> Option<(usize, Chance)> {
    let Some(noted) = forecast.move_of(fighter.id) else {
        let plays = if forecast.is_complete {
            Chance::Never
        } else {
            Chance::Maybe
        };
        return Some((fighter.body.plan.intent?, plays));
    };
    let lacks_numbers = match noted.plays {
        Chance::Never => true,
        Chance::Maybe => !forecast.is_complete && noted.figures.is_empty(),
        Chance::Certain => false,
    };
    if lacks_numbers {
        Some((noted.index?, noted.plays))
    } else {
        None
    }
}

/// What became of a fighter in one run.
fn fighter_outcome<K: Kit>(id: FighterId, run: &Run<K>, defs: &Definitions) -> FighterForecast {
    let after = &run.state.bodies[id];
    let mut hit = 0;
    let mut soaked = 0;
    let mut averted = 0;
    let mut drained = 0;
    let mut healed = 0;
    for event in &run.work.events {
        match *event {
            Event::Damaged {
                target,
                amount,
                blocked,
                averted: by_hooks,
                ..
            } if target == id => {
                hit += i64::from(amount);
                soaked += i64::from(blocked);
                averted += by_hooks;
            }
            Event::HpChanged { target, change, .. }
            | Event::MaxHpChanged {
                target,
                change: change @ 0..,
                ..
            } if target == id => {
                if change < 0 {
                    drained -= change;
                } else {
                    healed += change;
                }
            }
            _ => {}
        }
    }
    FighterForecast {
        id,
        hp: after.hp.into(),
        block: after.block.into(),
        hit: Estimate::Exact(hit),
        blocked: Estimate::Exact(soaked),
        averted: Estimate::Exact(averted),
        drained: Estimate::Exact(drained),
        healed: Estimate::Exact(healed),
        statuses: Some(shown_statuses(after, defs)),
    }
}

fn shown_statuses(body: &Body, defs: &Definitions) -> Vec<StatusForecast> {
    let shown = |stack: &StatusStack| {
        let status = defs.status(stack.status);
        (!status.is_hidden).then(|| StatusForecast {
            id: status.named.clone(),
            stacks: Estimate::Exact(stack.stacks.into()),
        })
    };
    body.statuses.iter().filter_map(shown).collect()
}
