//! Patterns: the order in which an enemy plays its moves.

use std::collections::HashMap;

use serde_json::json;

use super::{Linker, Move};
use crate::combat::saturate;
use crate::data::text::quoted;
use crate::data::{Either, Faults, Id, Map, Named, Place, Slot, Thousandths, keywords, record};

keywords! {
    pub(crate) enum Mode as "pattern mode" {
        Cycle = "cycle",
        Random = "random",
    }
}

record! {
    /// The order in which an enemy plays its moves.
    pub(crate) struct RawPattern as "Pattern" {
        /// `cycle` goes through the moves in order; `random` draws by weight. Default: `cycle`.
        optional mode = "mode": Mode,
        /// A move, or a list of them, played once before the rest.
        optional opening = "opening": Either<Id, Vec<Slot<Id>>>,
        /// The moves to go through or draw from. Default: all of the enemy's.
        optional moves = "moves": Vec<Slot<Id>>,
        /// For `random`: a list beside `moves`, or a map by move id. Default: 1 each.
        optional weights = "weights": Either<Vec<Slot<Thousandths>>, Map<Thousandths>>,
        /// For `random`: the most times in a row, for every move or as a map by move id.
        optional max_repeat = "maxRepeat": Either<i64, Map<i64>>,
    }
}

type MoveName = (Named, Place);

/// A pattern whose moves are still names: a status can give one to any bearer.
#[derive(Clone, Debug)]
pub(crate) struct PatternSpec {
    mode: Mode,
    opening: Vec<MoveName>,
    moves: Option<Vec<MoveName>>,
    listed_weights: Option<Vec<u32>>,
    named_weights: Vec<(MoveName, u32)>,
    weights_at: Place,
    limit: Option<u32>,
    named_limits: Vec<(MoveName, u32)>,
    pub at: Place,
    pub written: serde_json::Value,
}

/// A pattern bound to one enemy: its numbers index that enemy's moves.
#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    pub mode: Mode,
    pub opening: Vec<usize>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub play: usize,
    /// In thousandths.
    pub weight: u32,
    pub max_repeat: Option<u32>,
}

impl PatternSpec {
    pub fn link(raw: &RawPattern, at: Place, linker: &mut Linker<'_>) -> Self {
        let faults = &mut *linker.faults;
        let names = |ids: &[Slot<Id>]| -> Vec<MoveName> {
            ids.iter()
                .filter_map(|id| Some((Named::new(id.text()?, None), id.at)))
                .collect()
        };
        let weight = |slot: &Slot<Thousandths>, faults: &mut Faults| {
            u32::try_from(slot.or(Thousandths::ONE).0).unwrap_or_else(|_| {
                faults.error(slot.at, "a weight is 0 or more");
                1
            })
        };
        if raw.moves.is_empty_list() {
            faults.error(
                raw.moves.at,
                "a pattern needs a move; leave \"moves\" out to use them all",
            );
        }
        let mut spec = Self {
            mode: raw.mode.or(Mode::Cycle),
            opening: match raw.opening.get() {
                Some(Either::Left(id)) => vec![(Named::new(id, None), raw.opening.at)],
                Some(Either::Right(ids)) => names(ids),
                None => Vec::new(),
            },
            moves: raw
                .moves
                .get()
                .map(|ids| names(ids))
                .filter(|names| !names.is_empty()),
            listed_weights: None,
            named_weights: Vec::new(),
            weights_at: raw.weights.at,
            limit: None,
            named_limits: Vec::new(),
            at,
            written: json!({}),
        };
        match raw.weights.get() {
            Some(Either::Left(list)) => {
                spec.listed_weights = Some(list.iter().map(|slot| weight(slot, faults)).collect())
            }
            Some(Either::Right(Map(map))) => {
                spec.named_weights = map
                    .iter()
                    .map(|(id, at, slot)| ((Named::new(id, None), *at), weight(slot, faults)))
                    .collect();
            }
            None => {}
        }
        match raw.max_repeat.get() {
            Some(Either::Left(limit)) => {
                spec.limit = Slot {
                    value: Some(*limit),
                    at: raw.max_repeat.at,
                    given: true,
                }
                .at_least(1, faults)
                .map(saturate);
            }
            Some(Either::Right(Map(map))) => {
                let limit = |(id, at, slot): &(String, Place, Slot<i64>)| {
                    Some((
                        (Named::new(id, None), *at),
                        saturate(slot.at_least(1, faults)?),
                    ))
                };
                spec.named_limits = map.iter().filter_map(limit).collect();
            }
            None => {}
        }
        if !raw.mode.given && (raw.weights.given || raw.max_repeat.given) {
            faults.warning(
                at,
                "weights and maxRepeat do nothing without \"mode\": \"random\"".into(),
            );
        }
        spec.written = spec.to_json();
        spec
    }

    fn to_json(&self) -> serde_json::Value {
        let ids =
            |names: &[MoveName]| json!(names.iter().map(|(name, _)| name).collect::<Vec<_>>());
        let by_id = |entries: &[(MoveName, u32)], value: fn(u32) -> serde_json::Value| {
            entries
                .iter()
                .map(|((name, _), number)| (name.id().to_owned(), value(*number)))
                .collect()
        };
        let weight = |weight: u32| json!(Thousandths(weight.into()).as_f64());
        let weights: serde_json::Value = match &self.listed_weights {
            Some(list) => list.iter().copied().map(weight).collect(),
            None => by_id(&self.named_weights, weight),
        };
        let limits = self.limit.map_or_else(
            || by_id(&self.named_limits, |limit| json!(limit)),
            |limit| json!(limit),
        );
        let moves = self.moves.as_deref().map(ids);
        json!({ "mode": self.mode, "opening": ids(&self.opening), "moves": moves, "weights": weights, "maxRepeat": limits })
    }

    /// Finds its moves among an enemy's. `None` if they don't fit, with a fault for each reason.
    pub fn bind(&self, moves: &[Move], faults: &mut Faults) -> Option<Pattern> {
        let before = faults.errors();
        let indices: HashMap<u64, usize> = moves
            .iter()
            .enumerate()
            .map(|(index, known)| (known.named.key().digest(), index))
            .collect();
        let mut find = |(name, at): &MoveName| {
            let index = indices.get(&name.key().digest()).copied();
            if index.is_none() {
                faults.unknown(
                    *at,
                    "move of this enemy",
                    name.id(),
                    moves.iter().map(|known| known.named.id()),
                );
            }
            index
        };
        let opening = self.opening.iter().filter_map(&mut find).collect();
        let plays: Vec<usize> = match &self.moves {
            Some(names) => names.iter().filter_map(&mut find).collect(),
            None => (0..moves.len()).collect(),
        };
        let [weights, limits] = [&self.named_weights, &self.named_limits].map(|entries| {
            entries
                .iter()
                .filter_map(|(name, number)| Some((find(name)?, *number)))
                .collect::<HashMap<_, _>>()
        });
        let count = self.moves.as_ref().map_or(moves.len(), Vec::len);
        if let Some(list) = self
            .listed_weights
            .as_ref()
            .filter(|list| list.len() != count)
        {
            faults.error(
                self.weights_at,
                format!("there are {} weights for {count} moves", list.len()),
            );
        }
        let step = |(place, play): (usize, usize)| {
            let listed = self
                .listed_weights
                .as_ref()
                .and_then(|list| list.get(place));
            let weight = listed.or(weights.get(&play)).copied().unwrap_or(1000);
            Step {
                play,
                weight,
                max_repeat: limits.get(&play).copied().or(self.limit),
            }
        };
        let mut steps: Vec<Step> = plays.into_iter().enumerate().map(step).collect();
        if !steps.is_empty() && steps.iter().all(|step| step.weight == 0) {
            faults.error(
                self.weights_at,
                "every weight is 0, so no move can be drawn",
            );
        }
        // One draw has to cover them all.
        while steps.iter().map(|step| u64::from(step.weight)).sum::<u64>() > u32::MAX.into() {
            steps
                .iter_mut()
                .for_each(|step| step.weight = step.weight.div_ceil(2));
        }
        (faults.errors() == before && !steps.is_empty()).then_some(Pattern {
            mode: self.mode,
            opening,
            steps,
        })
    }

    /// The moves that it names, for a message.
    pub fn named_moves(&self) -> String {
        let names = self.opening.iter().chain(self.moves.iter().flatten());
        names
            .take(8)
            .map(|(name, _)| quoted(name.id()))
            .collect::<Vec<_>>()
            .join(", ")
    }
}

impl Pattern {
    pub fn cycle(moves: usize) -> Self {
        let steps = (0..moves)
            .map(|play| Step {
                play,
                weight: 1000,
                max_repeat: None,
            })
            .collect();
        Self {
            mode: Mode::Cycle,
            opening: Vec::new(),
            steps,
        }
    }

    /// As content would write it, so that binding it again gives this pattern.
    pub fn to_json(&self, moves: &[Move]) -> serde_json::Value {
        let id = |play: usize| moves[play].named.id();
        let limit = |step: &Step| Some((id(step.play).to_owned(), json!(step.max_repeat?)));
        json!({
            "mode": self.mode,
            "opening": self.opening.iter().map(|play| id(*play)).collect::<Vec<_>>(),
            "moves": self.steps.iter().map(|step| id(step.play)).collect::<Vec<_>>(),
            "weights": self.steps.iter().map(|step| Thousandths(step.weight.into()).as_f64()).collect::<Vec<_>>(),
            "maxRepeat": self.steps.iter().filter_map(limit).collect::<serde_json::Map<_, _>>(),
        })
    }
}
