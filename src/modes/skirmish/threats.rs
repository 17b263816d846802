//! What each enemy's threat comes to, over every way that the enemies' turn can go.
//! It is found by playing that turn on a blind copy, and reading the events.

use crate::combat::{Estimate, Event, FighterId, Forecast, Side, Spared};
use crate::kits::tactics::{Battle, TacticsEvent, Tile};

const NO_HARM: Estimate = Estimate::Exact(0);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Enemy(FighterId),
    /// A reinforcement that finds this tile taken.
    Arrival(Tile),
}

/// What one threat does when it is played.
pub(super) struct ThreatForecast {
    pub source: Source,
    pub tiles: Vec<Tile>,
    /// The health that each unit loses.
    pub harm: Vec<(FighterId, Estimate)>,
}

impl ThreatForecast {
    fn harm_to(&self, unit: FighterId) -> Estimate {
        let entry = self.harm.iter().find(|(id, _)| *id == unit);
        entry.map_or(NO_HARM, |(_, lost)| *lost)
    }

    /// Adds to a unit's loss within one outcome, and moves the unit to the end of the list.
    fn add_harm(&mut self, unit: FighterId, lost: i64) {
        let earlier = self.harm_to(unit).bounds().map_or(0, |(least, _)| least);
        self.harm.retain(|(id, _)| *id != unit);
        self.harm.push((unit, Estimate::Exact(earlier + lost)));
    }

    /// Widens it to cover the same threat in another outcome.
    fn merge(&mut self, other: &Self) {
        for (unit, lost) in &mut self.harm {
            *lost = lost.or(other.harm_to(*unit));
        }
        for (unit, lost) in &other.harm {
            if self.harm.iter().all(|(id, _)| id != unit) {
                self.harm.push((*unit, lost.or(NO_HARM)));
            }
        }
        for tile in &other.tiles {
            if !self.tiles.contains(tile) {
                self.tiles.push(*tile);
            }
        }
    }

    /// Widens it to cover an outcome in which it is not played.
    fn merge_unplayed(&mut self) {
        for (_, lost) in &mut self.harm {
            *lost = lost.or(NO_HARM);
        }
    }
}

/// The forecast for the end of the turn, and every threat that may be played in it.
/// `spared` can't fall to them.
pub(super) fn forecast_threats(battle: &Battle, spared: Spared) -> (Forecast, Vec<ThreatForecast>) {
    let mut merged: Option<Vec<ThreatForecast>> = None;
    let forecast = battle.forecast_threats(spared, &mut |events| {
        let outcome = read_outcome(events);
        match &mut merged {
            Some(threats) => merge_outcome(threats, outcome),
            None => merged = Some(outcome),
        }
    });

    let mut threats = merged.unwrap_or_default();
    if !forecast.is_complete {
        for (_, lost) in threats.iter_mut().flat_map(|threat| &mut threat.harm) {
            *lost = Estimate::Unknown;
        }
    }
    (forecast, threats)
}

fn merge_outcome(threats: &mut Vec<ThreatForecast>, outcome: Vec<ThreatForecast>) {
    for threat in threats.iter_mut() {
        match outcome.iter().find(|other| other.source == threat.source) {
            Some(other) => threat.merge(other),
            None => threat.merge_unplayed(),
        }
    }
    for mut new in outcome {
        if threats.iter().all(|threat| threat.source != new.source) {
            new.merge_unplayed();
            threats.push(new);
        }
    }
}

/// The threats that were played in one outcome. Each loss of health is put down to the latest.
fn read_outcome(events: &[Event<TacticsEvent>]) -> Vec<ThreatForecast> {
    let mut threats: Vec<ThreatForecast> = Vec::new();
    for event in events {
        match event {
            Event::Kit(TacticsEvent::Struck { id, tiles }) => {
                begin_threat(&mut threats, Source::Enemy(*id), tiles.clone());
            }
            Event::Kit(TacticsEvent::Barred { at, .. }) => {
                begin_threat(&mut threats, Source::Arrival(*at), vec![*at]);
            }
            Event::MoveSkipped { .. } => {
                threats.pop();
            }
            Event::Damaged {
                target,
                amount,
                blocked,
                ..
            } => {
                if let Some(threat) = threats.last_mut() {
                    threat.add_harm(*target, i64::from(amount - blocked));
                }
            }
            Event::HpChanged { target, change, .. } => {
                if let Some(threat) = threats.last_mut() {
                    threat.add_harm(*target, -change);
                }
            }
            Event::Turn {
                side: Side::Player, ..
            } => break,
            _ => {}
        }
    }
    threats
}

/// An enemy that is hurried strikes twice, and the harm of both is counted together.
fn begin_threat(threats: &mut Vec<ThreatForecast>, source: Source, tiles: Vec<Tile>) {
    let earlier = threats.extract_if(.., |it| it.source == source).next();
    threats.push(ThreatForecast {
        source,
        tiles,
        harm: earlier.map_or_else(Vec::new, |it| it.harm),
    });
}
