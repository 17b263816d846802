//! What each enemy's threat comes to, over every way that the enemies' turn can go.

use crate::combat::{Estimate, Event, FighterId, Forecast, Side};
use crate::kits::tactics::{Battle, TacticsEvent, Tile};

#[derive(Clone)]
pub(super) struct Played {
    pub id: FighterId,
    pub tiles: Vec<Tile>,
    /// The health that each unit loses.
    pub harm: Vec<(FighterId, Estimate)>,
}

impl Played {
    fn harm_to(&self, id: FighterId) -> Estimate {
        self.harm
            .iter()
            .find(|(known, _)| *known == id)
            .map_or(Estimate::Exact(0), |(_, lost)| *lost)
    }

    /// Widens this one to hold another outcome too, in which the threat may not have been played.
    fn widen(&mut self, other: Option<&Self>) {
        for (id, lost) in &mut self.harm {
            *lost = lost.or(other.map_or(Estimate::Exact(0), |other| other.harm_to(*id)));
        }
        let Some(other) = other else { return };
        for (id, lost) in &other.harm {
            if self.harm.iter().all(|(known, _)| known != id) {
                self.harm.push((*id, lost.or(Estimate::Exact(0))));
            }
        }
        for tile in &other.tiles {
            if !self.tiles.contains(tile) {
                self.tiles.push(*tile);
            }
        }
    }
}

/// The forecast for the end of the turn, and every threat that may be played in it.
/// `spared` does not fall to them.
pub(super) fn played_threats(
    battle: &Battle,
    spared: Option<FighterId>,
) -> (Forecast, Vec<Played>) {
    let mut all: Option<Vec<Played>> = None;
    let forecast = battle.forecast_threats(spared, &mut |events| {
        let outcome = of_one_outcome(events);
        let Some(all) = &mut all else {
            return all = Some(outcome);
        };
        all.iter_mut()
            .for_each(|played| played.widen(outcome.iter().find(|other| other.id == played.id)));
        for mut new in outcome {
            if all.iter().all(|played| played.id != new.id) {
                new.widen(None);
                all.push(new);
            }
        }
    });
    let mut all = all.unwrap_or_default();
    if !forecast.is_complete {
        all.iter_mut()
            .flat_map(|played| &mut played.harm)
            .for_each(|(_, lost)| *lost = Estimate::Unknown);
    }
    (forecast, all)
}

fn of_one_outcome(events: &[Event<TacticsEvent>]) -> Vec<Played> {
    let mut threats = Vec::<Played>::new();
    for event in events {
        let (target, lost) = match event {
            Event::Kit(TacticsEvent::Struck { id, tiles }) => {
                threats.push(Played {
                    id: *id,
                    tiles: tiles.clone(),
                    harm: Vec::new(),
                });
                continue;
            }
            Event::MoveSkipped { .. } => {
                threats.pop();
                continue;
            }
            Event::Damaged {
                target,
                amount,
                blocked,
                ..
            } => (*target, i64::from(amount - blocked)),
            Event::HpChanged { target, change, .. } => (*target, -change),
            Event::Turn {
                side: Side::Player, ..
            } => break,
            _ => continue,
        };
        let Some(played) = threats.last_mut() else {
            continue;
        };
        let earlier = played
            .harm_to(target)
            .bounds()
            .map_or(0, |(least, _)| least);
        played.harm.retain(|(known, _)| *known != target);
        played.harm.push((target, Estimate::Exact(earlier + lost)));
    }
    threats
}
