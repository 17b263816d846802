//! A game in play, of either mode, as the properties see it.

use std::collections::BTreeMap;
use std::sync::Arc;

use forewarned::bots::{Advised, Bot, Skill};
use forewarned::combat::{Event, Fighter, FighterId, Line};
use forewarned::content::Content;
use forewarned::modes::view::{HeroView, Stage};
use forewarned::modes::{Campaign, Encounter, HeroCommand, HeroEvent, HeroReason};
use forewarned::rng::Seed;
use forewarned::turns::{Game, Match, Persist, Refusal, SavedMatch, Seat};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::generator::HIDDEN;

pub type Events = Vec<Event<HeroEvent>>;

#[derive(Clone)]
enum Play {
    Encounter(Box<Match<Encounter>>),
    Campaign(Box<Match<Campaign>>),
}

/// Runs the same code on either mode's match.
macro_rules! either {
    ($play:expr, $name:ident => $body:expr) => {
        match $play {
            Play::Encounter($name) => $body,
            Play::Campaign($name) => $body,
        }
    };
}

#[derive(Clone)]
pub struct Table {
    pub content: Arc<Content>,
    /// How many events there have been.
    pub events: usize,
    setup: Value,
    seed: Seed,
    play: Play,
}

fn begin<G: Persist>(rules: &G::Rules, setup: &Value, seed: Seed) -> Option<Box<Match<G>>> {
    let setup = serde_json::from_value(setup.clone()).unwrap();
    Some(Box::new(Match::new(G::begin(rules, &setup, seed).ok()?)))
}

fn read<G: Persist>(_: &Match<G>, saved: &Value) -> SavedMatch<G> {
    SavedMatch::deserialize(saved).unwrap()
}

impl Table {
    /// A set-up without `opponents` is a campaign's.
    pub fn begin(content: Arc<Content>, setup: Value, seed: Seed) -> Option<Self> {
        let play = match setup.get("opponents") {
            Some(_) => Play::Encounter(begin(&content, &setup, seed)?),
            None => Play::Campaign(begin(&content, &setup, seed)?),
        };
        Some(Self {
            content,
            events: 0,
            setup,
            seed,
            play,
        })
    }

    pub fn view(&self) -> HeroView {
        either!(&self.play, play => play.view(None))
    }

    /// All that a front end is given.
    pub fn snapshot(&self) -> Value {
        either!(&self.play, play => json!(play.snapshot(None)))
    }

    pub fn is_over(&self) -> bool {
        either!(&self.play, play => play.game().result().is_some())
    }

    /// Whether a command has stopped at a question.
    pub fn is_choosing(&self) -> bool {
        let ending = either!(&self.play, play => play.check(Seat::FIRST, &HeroCommand::EndTurn));
        ending == Err(Refusal::InvalidEvent(HeroReason::Choosing))
    }

    pub fn legal(&self) -> Vec<HeroCommand> {
        let legal = either!(&self.play, play => play.legal());
        legal.into_iter().map(|entry| entry.command).collect()
    }

    pub fn advice(&self, skill: Skill, seed: Seed) -> Option<HeroCommand> {
        fn ask<G: Advised>(play: &Match<G>, skill: Skill, seed: Seed) -> Option<G::Command> {
            Bot::new(seed).choose(skill, play.game(), &play.context(), Seat::FIRST)
        }
        either!(&self.play, play => ask(play, skill, seed))
    }

    pub fn send(&mut self, command: HeroCommand) -> Events {
        let sent = either!(&mut self.play, play => play.dispatch(Seat::FIRST, command));
        let events = sent.unwrap_or_else(|why| panic!("a command is refused: {command:?}, {why}"));
        self.events += events.len();
        events
    }

    pub fn undo(&mut self) -> bool {
        either!(&mut self.play, play => play.undo())
    }

    pub fn save(&self) -> Value {
        either!(&self.play, play => {
            json!(play.save(&serde_json::from_value(self.setup.clone()).unwrap(), self.seed))
        })
    }

    pub fn load(&self, saved: &Value) -> Self {
        let mut table = self.clone();
        either!(&mut table.play, play => {
            **play = Match::load(&self.content, read(play, saved))
                .unwrap_or_else(|why| panic!("a save is refused: {why}"))
        });
        table
    }

    /// The same game, with its draw pile in another order and other random numbers to come.
    pub fn twin(&self) -> Self {
        let mut saved = self.save();
        let shuffles = saved["journal"].as_array().unwrap().len() * 77 + 1;
        let fight = &mut saved["snapshot"]["fight"];
        fight["combat"]["streams"] =
            json!({"seed": "987654321", "positions": {"shuffles": shuffles}});
        if let Some(deck) = fight.get_mut("deck") {
            let owned = deck["owned"].as_array().unwrap().len();
            let draw = deck["draw"].as_array_mut().unwrap();
            let drawn = owned..owned + draw.len();
            draw.reverse();
            if let Some(Value::Array(serials)) = deck.pointer_mut("/copies/serials") {
                serials[drawn].reverse();
            }
        }
        self.load(&saved)
    }

    /// In a fight, a fighter who is still in it.
    pub fn fighter(&self, id: FighterId) -> Option<Fighter<'_>> {
        either!(&self.play, play => match play.game().cards() {
            Some(combat) => combat.scene().fighter(id).ok(),
            None => play.game().dice().unwrap().scene().fighter(id).ok(),
        })
    }

    /// In a fight.
    pub fn energy(&self) -> Option<u32> {
        either!(&self.play, play => match play.game().cards() {
            Some(combat) => combat.active().then(|| combat.energy()),
            None => play.game().dice().filter(|it| it.active()).map(|it| it.energy()),
        })
    }

    /// The stacks of each status that a fighter's view has.
    pub fn shown_statuses(&self, id: FighterId) -> BTreeMap<String, i64> {
        let definitions = self.content.definitions();
        let statuses = self
            .fighter(id)
            .into_iter()
            .flat_map(|it| it.signed_statuses());
        let named = |(status, stacks)| {
            (
                definitions.status(status).named().id().to_owned(),
                i64::from(stacks),
            )
        };
        statuses.map(named).filter(|(id, _)| id != HIDDEN).collect()
    }

    /// Replays the journal from the beginning, which must lead to the same state.
    pub fn verify(&self) {
        let saved = self.save();
        let verified = either!(&self.play, play => read(play, &saved).verify(&self.content));
        verified.unwrap_or_else(|why| panic!("the replay goes astray: {why}"));
    }

    /// The log's lines for the core's events.
    pub fn lines(&self, events: &[Event<HeroEvent>]) -> Vec<Line> {
        let lines = either!(&self.play, play => match play.game().cards() {
            Some(combat) => combat.scene().word_events(&of_the_core(events)),
            None => play.game().dice().unwrap().scene().word_events(&of_the_core(events)),
        });
        lines.into_iter().flatten().collect()
    }

    /// In a fight, whether the player is asked anything, as the view has it.
    pub fn prompt(&self) -> Option<String> {
        match self.view().stage {
            Stage::Fight(fight) => Some(fight.choosing?.prompt),
            _ => None,
        }
    }
}

fn of_the_core<E>(events: &[Event<HeroEvent>]) -> Vec<Event<E>> {
    let convert = |event: &Event<HeroEvent>| event.clone().try_map_kit(|_| Err(())).ok();
    events.iter().filter_map(convert).collect()
}

/// Fails with the first place where two values differ.
#[track_caller]
pub fn assert_same(what: &str, ours: &Value, theirs: &Value) {
    assert!(ours == theirs, "{what}: {}", difference(ours, theirs));
}

fn difference(ours: &Value, theirs: &Value) -> String {
    let inner = match (ours, theirs) {
        (Value::Object(fields), Value::Object(_)) => fields
            .iter()
            .find(|(key, field)| **field != theirs[key])
            .map(|(key, field)| format!(".{key}{}", difference(field, &theirs[key]))),
        (Value::Array(items), Value::Array(others)) => (items.iter().zip(others).enumerate())
            .find(|(_, (item, other))| item != other)
            .map(|(place, (item, other))| format!("[{place}]{}", difference(item, other))),
        _ => None,
    };
    inner.unwrap_or_else(|| {
        format!(
            " is {:.400} or {:.400}",
            ours.to_string(),
            theirs.to_string()
        )
    })
}
