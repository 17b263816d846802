//! Patterns: the order in which an enemy plays its moves.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use serde_json::{Value, json};

use super::condition::RawCondition;
use super::{Condition, Linker, Move};
use crate::combat::saturate;
use crate::data::text::quoted;
use crate::data::{
    Either, Faults, Id, Map, Named, Node, Place, Slot, Thousandths, Written, keywords, record,
};

keywords! {
    pub(crate) enum Mode as "pattern mode" {
        Cycle = "cycle",
        Random = "random",
    }
}

record! {
    /// A move that cuts in when a condition holds.
    pub(crate) struct RawRule as "Rule" {
        /// Tested whenever an intent is taken. Default: it always holds.
        optional condition = "if": Written<RawCondition>,
        /// The move's id.
        required play = "move": Id,
        /// It cuts in only once.
        optional once = "once": bool,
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
        optional weights = "weights": Either<Vec<Slot<Thousandths>>, Map<Thousandths>> where 0..,
        /// For `random`: the most times in a row, for every move or as a map by move id.
        optional max_repeat = "maxRepeat": Either<i64, Map<i64>> where 1..,
        /// The first that holds cuts in, and the pattern then goes on from where it was.
        optional rules = "rules": Vec<Slot<RawRule>>,
    }
}

/// One bit for each says whether it has been used.
pub(crate) const MAX_RULES: usize = u32::BITS as usize;

/// A weight of 1, in thousandths.
const DEFAULT_WEIGHT: u32 = 1000;

/// A move's id, and where it was written.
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
    /// `maxRepeat` for every move.
    limit: Option<u32>,
    /// `maxRepeat` by move.
    named_limits: Vec<(MoveName, u32)>,
    rules: Vec<Rule<MoveName>>,
    pub at: Place,
}

/// A pattern bound to one enemy: its numbers index that enemy's moves.
#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    pub mode: Mode,
    pub opening: Vec<usize>,
    pub steps: Vec<Step>,
    pub rules: Vec<Rule>,
}

impl Pattern {
    pub fn is_random(&self) -> bool {
        self.mode == Mode::Random
    }
}

/// `M` is its move: an index into the enemy's, or until it is bound, a name.
#[derive(Clone, Debug)]
pub(crate) struct Rule<M = usize> {
    pub condition: Option<Box<Condition>>,
    written_condition: Option<Arc<Node>>,
    pub play: M,
    pub once: bool,
}

impl Rule<MoveName> {
    fn link(raw: &RawRule, linker: &mut Linker<'_>) -> Option<Self> {
        let written = raw.condition.get();
        // It is tested long after any list that set its pattern.
        let condition = written.and_then(|written| {
            let slot = Slot::of(written.raw.clone(), raw.condition.at);
            linker.apart(slot.at, |linker| Condition::link(&slot, linker))?
        });
        Some(Self {
            condition,
            written_condition: written.map(|written| written.node.clone()),
            play: (Named::new(raw.play.text()?, None), raw.play.at),
            once: raw.once.or(false),
        })
    }

    fn bind(&self, finder: &MoveFinder<'_>, faults: &mut Faults) -> Option<Rule> {
        Some(Rule {
            condition: self.condition.clone(),
            written_condition: self.written_condition.clone(),
            play: finder.find(&self.play, faults)?,
            once: self.once,
        })
    }
}

fn link_rules(raw: &Slot<Vec<Slot<RawRule>>>, linker: &mut Linker<'_>) -> Vec<Rule<MoveName>> {
    if raw.slots().len() > MAX_RULES {
        let message = format!("a pattern has at most {MAX_RULES} rules");
        linker.faults.error(raw.at, message);
    }
    // A rule's target is its fighter's first foe, and never one that a player picks.
    let needed_target = linker.uses.target;
    let rules = raw.items().filter_map(|(rule, _)| Rule::link(rule, linker));
    let rules = rules.collect();
    linker.uses.target = needed_target;
    rules
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    /// An index into the enemy's moves.
    pub play: usize,
    /// In thousandths.
    pub weight: u32,
    pub max_repeat: Option<u32>,
}

impl PatternSpec {
    pub fn link(raw: &RawPattern, at: Place, linker: &mut Linker<'_>) -> Self {
        let rules = link_rules(&raw.rules, linker);
        let faults = &mut *linker.faults;
        if raw.moves.is_empty_list() {
            faults.error(
                raw.moves.at,
                "a pattern needs a move; leave \"moves\" out to use them all",
            );
        }
        let opening = match raw.opening.get() {
            Some(Either::Left(id)) => vec![(Named::new(id, None), raw.opening.at)],
            Some(Either::Right(ids)) => move_names(ids),
            None => Vec::new(),
        };
        let moves = raw.moves.get().map(|ids| move_names(ids));
        let mut spec = Self {
            mode: raw.mode.or(Mode::Cycle),
            opening,
            moves: moves.filter(|names| !names.is_empty()),
            listed_weights: None,
            named_weights: Vec::new(),
            weights_at: raw.weights.at,
            limit: None,
            named_limits: Vec::new(),
            rules,
            at,
        };
        spec.link_weights(raw, faults);
        spec.link_limits(raw, faults);
        if !raw.mode.given && (raw.weights.given || raw.max_repeat.given) {
            faults.warning(
                at,
                "weights and maxRepeat do nothing without \"mode\": \"random\"".into(),
            );
        }
        spec.warn_of_unweighted_opening(faults);
        spec
    }

    /// A map of weights reads as the whole list, but the moves that it leaves out are drawn too.
    fn warn_of_unweighted_opening(&self, faults: &mut Faults) {
        if self.mode != Mode::Random || self.named_weights.is_empty() || self.moves.is_some() {
            return;
        }
        let weighted = self
            .named_weights
            .iter()
            .map(|((name, _), _)| name.key().digest());
        let weighted: HashSet<u64> = weighted.collect();
        for (name, _) in &self.opening {
            if !weighted.contains(&name.key().digest()) {
                let id = quoted(name.id());
                let message = format!(
                    "the opening move {id} is left at a weight of 1, so it comes again; \
                     give it 0, or 1 if that is meant"
                );
                faults.warning(self.weights_at, message);
            }
        }
    }

    fn link_weights(&mut self, raw: &RawPattern, faults: &mut Faults) {
        match raw.weights.get() {
            Some(Either::Left(list)) => {
                let weights = list.iter().map(|slot| link_weight(slot, faults));
                self.listed_weights = Some(weights.collect());
            }
            Some(Either::Right(Map(map))) => {
                for (id, at, slot) in map {
                    let name = (Named::new(id, None), *at);
                    self.named_weights.push((name, link_weight(slot, faults)));
                }
            }
            None => {}
        }
    }

    fn link_limits(&mut self, raw: &RawPattern, faults: &mut Faults) {
        match raw.max_repeat.get() {
            Some(Either::Left(limit)) => {
                let slot = Slot::of(*limit, raw.max_repeat.at);
                self.limit = slot.at_least(1, faults).map(saturate);
            }
            Some(Either::Right(Map(map))) => {
                for (id, at, slot) in map {
                    if let Some(limit) = slot.at_least(1, faults) {
                        let name = (Named::new(id, None), *at);
                        self.named_limits.push((name, saturate(limit)));
                    }
                }
            }
            None => {}
        }
    }

    /// With every default filled in, and without its rules.
    pub fn to_json(&self) -> Value {
        let ids =
            |names: &[MoveName]| -> Value { names.iter().map(|(name, _)| json!(name)).collect() };
        let by_id = |entries: &[(MoveName, u32)], value: fn(u32) -> Value| -> Value {
            entries
                .iter()
                .map(|((name, _), number)| (name.id().to_owned(), value(*number)))
                .collect()
        };
        let weights = match &self.listed_weights {
            Some(list) => list.iter().copied().map(weight_json).collect(),
            None => by_id(&self.named_weights, weight_json),
        };
        let limits = match self.limit {
            Some(limit) => json!(limit),
            None => by_id(&self.named_limits, Value::from),
        };
        json!({
            "mode": self.mode,
            "opening": ids(&self.opening),
            "moves": self.moves.as_deref().map(ids),
            "weights": weights,
            "maxRepeat": limits,
        })
    }

    /// Finds its moves among an enemy's. `None` if they don't fit, with a fault for each reason.
    pub fn bind(&self, moves: &[Move], faults: &mut Faults) -> Option<Pattern> {
        let errors_before = faults.errors();
        let finder = MoveFinder::new(moves);
        let opening = finder.find_all(&self.opening, faults);
        let mut steps = self.bind_steps(&finder, faults);
        let rules = self.rules.iter();
        let rules = rules.filter_map(|it| it.bind(&finder, faults)).collect();
        if !steps.is_empty() && steps.iter().all(|step| step.weight == 0) {
            faults.error(
                self.weights_at,
                "every weight is 0, so no move can be drawn",
            );
        }
        if faults.errors() != errors_before || steps.is_empty() {
            return None;
        }
        shrink_weights(&mut steps);
        Some(Pattern {
            mode: self.mode,
            opening,
            steps,
            rules,
        })
    }

    /// The moves that follow the opening, each with its weight and its limit.
    fn bind_steps(&self, finder: &MoveFinder<'_>, faults: &mut Faults) -> Vec<Step> {
        let plays = match &self.moves {
            Some(names) => finder.find_all(names, faults),
            None => (0..finder.moves.len()).collect(),
        };
        let weights = finder.by_index(&self.named_weights, faults);
        let limits = finder.by_index(&self.named_limits, faults);
        let count = self.moves.as_ref().map_or(finder.moves.len(), Vec::len);
        if let Some(list) = &self.listed_weights
            && list.len() != count
        {
            let message = format!("there are {} weights for {count} moves", list.len());
            faults.error(self.weights_at, message);
        }
        let listed_weights = self.listed_weights.as_deref().unwrap_or_default();
        let mut steps = Vec::with_capacity(plays.len());
        for (place, play) in plays.into_iter().enumerate() {
            let weight = listed_weights.get(place).or(weights.get(&play));
            steps.push(Step {
                play,
                weight: weight.copied().unwrap_or(DEFAULT_WEIGHT),
                max_repeat: limits.get(&play).copied().or(self.limit),
            });
        }
        steps
    }

    /// The first few moves that it names, for a message.
    pub fn named_moves(&self) -> String {
        const MAX_NAMED: usize = 8;
        let names = self.opening.iter().chain(self.moves.iter().flatten());
        names
            .take(MAX_NAMED)
            .map(|(name, _)| quoted(name.id()))
            .collect::<Vec<_>>()
            .join(", ")
    }
}

/// Finds an enemy's moves by id, with a fault for each that it lacks.
struct MoveFinder<'a> {
    moves: &'a [Move],
    /// By the digest of the id.
    indices: HashMap<u64, usize>,
}

impl<'a> MoveFinder<'a> {
    fn new(moves: &'a [Move]) -> Self {
        let digests = moves.iter().map(|known| known.named.key().digest());
        let indices = digests.zip(0..).collect();
        Self { moves, indices }
    }

    fn find(&self, (name, at): &MoveName, faults: &mut Faults) -> Option<usize> {
        let index = self.indices.get(&name.key().digest()).copied();
        if index.is_none() {
            let ids = self.moves.iter().map(|known| known.named.id());
            faults.unknown(*at, "move of this enemy", name.id(), ids);
        }
        index
    }

    fn find_all(&self, names: &[MoveName], faults: &mut Faults) -> Vec<usize> {
        names
            .iter()
            .filter_map(|name| self.find(name, faults))
            .collect()
    }

    /// Turns numbers by move id into numbers by move index.
    fn by_index(&self, entries: &[(MoveName, u32)], faults: &mut Faults) -> HashMap<usize, u32> {
        let mut numbers = HashMap::new();
        for (name, number) in entries {
            if let Some(index) = self.find(name, faults) {
                numbers.insert(index, *number);
            }
        }
        numbers
    }
}

fn move_names(ids: &[Slot<Id>]) -> Vec<MoveName> {
    ids.iter()
        .filter_map(|id| Some((Named::new(id.text()?, None), id.at)))
        .collect()
}

fn link_weight(slot: &Slot<Thousandths>, faults: &mut Faults) -> u32 {
    let Ok(weight) = u32::try_from(slot.or(Thousandths::ONE).0) else {
        faults.error(slot.at, "a weight is 0 or more");
        return 1;
    };
    weight
}

fn weight_json(weight: u32) -> Value {
    json!(Thousandths(weight.into()).as_f64())
}

/// Halves the weights until their sum fits in one 32-bit draw. None becomes 0 that was not.
fn shrink_weights(steps: &mut [Step]) {
    while steps.iter().map(|step| u64::from(step.weight)).sum::<u64>() > u32::MAX.into() {
        for step in steps.iter_mut() {
            step.weight = step.weight.div_ceil(2);
        }
    }
}

impl Pattern {
    /// Each of so many moves in turn.
    pub fn cycle(moves: usize) -> Self {
        let steps = (0..moves)
            .map(|play| Step {
                play,
                weight: DEFAULT_WEIGHT,
                max_repeat: None,
            })
            .collect();
        Self {
            mode: Mode::Cycle,
            opening: Vec::new(),
            steps,
            rules: Vec::new(),
        }
    }

    /// As content would write it, so that binding it again gives this pattern.
    pub fn to_json(&self, moves: &[Move]) -> Value {
        let id = |play: usize| moves[play].named.id();
        let limit = |step: &Step| Some((id(step.play).to_owned(), json!(step.max_repeat?)));
        let opening: Vec<&str> = self.opening.iter().map(|play| id(*play)).collect();
        let plays: Vec<&str> = self.steps.iter().map(|step| id(step.play)).collect();
        let weights: Value = self
            .steps
            .iter()
            .map(|step| weight_json(step.weight))
            .collect();
        let limits: Value = self.steps.iter().filter_map(limit).collect();
        let rule = |rule: &Rule| {
            let condition = rule.written_condition.as_ref().map(|it| it.to_value());
            json!({ "if": condition, "move": id(rule.play), "once": rule.once })
        };
        let mut written = json!({
            "mode": self.mode,
            "opening": opening,
            "moves": plays,
            "weights": weights,
            "maxRepeat": limits,
        });
        if !self.rules.is_empty() {
            written["rules"] = self.rules.iter().map(rule).collect();
        }
        written
    }
}
