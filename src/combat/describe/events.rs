//! Events in words: what a trigger answers, or a reading counts.

use super::grammar::{Bounds, Noun, Tense, possessive};
use super::{Terms, Wording};
use crate::combat::Side;
use crate::combat::defs::{Matcher, field};
use crate::data::text::{listed, uncapitalised};
use crate::data::{Owner, Word};

/// How an event is put into words.
pub(crate) type EventWording = fn(&mut Terms<'_>) -> Happening;

/// The events that a match accepts.
pub(crate) struct Happening {
    /// It follows "whenever": `you play an attack`.
    pub(super) clause: String,
    /// What leads a sentence, where "whenever" won't do: `at the start of each fight`.
    pub(super) lead: Option<String>,
    /// The player's verb and its object, so that those can be counted.
    pub(super) deed: Option<(&'static str, Noun)>,
}

impl Happening {
    pub fn new(clause: String) -> Self {
        Self {
            clause,
            lead: None,
            deed: None,
        }
    }

    /// The player does something to a thing.
    pub fn deed(terms: &Terms<'_>, verb: &'static str, object: Noun) -> Self {
        let clause = terms.says("you", &format!("{verb} {}", object.a()));
        Self {
            deed: (!object.is_definite).then_some((verb, object)),
            ..Self::new(clause)
        }
    }

    pub fn led_by(self, lead: String) -> Self {
        Self {
            lead: Some(lead),
            ..self
        }
    }
}

impl Wording<'_> {
    pub(super) fn happening(
        &self,
        (event, owner): (Word<'static>, Owner),
        matcher: &Matcher,
        tense: Tense,
    ) -> Happening {
        let mut declared = self.defs.vocabulary.events.iter();
        let signal = declared.find(|it| it.name == event && it.owner == owner);
        let mut terms = Terms::new(*self, event, matcher);
        terms.tense = tense;
        let unworded = Happening::new(terms.says(&event.as_str().replace('_', " "), "occur"));
        let mut happening = match signal.map(|it| (it.event_wording, it.when)) {
            Some((Some(wording), _)) => wording(&mut terms),
            Some((None, Some(when))) => unworded.led_by(uncapitalised(when)),
            _ => unworded,
        };
        let rest = match tense {
            Tense::Present if happening.lead.is_none() => terms.rest("and"),
            _ => terms.rest("when"),
        };
        if !rest.is_empty() {
            happening.clause += &rest;
            happening.lead = happening.lead.map(|lead| lead + &terms.rest("if"));
            happening.deed = None;
        }
        happening
    }
}

fn fight(terms: &mut Terms<'_>) -> Noun {
    terms.qualify(Noun::regular("fight"), field::KIND)
}

pub(crate) fn combat_start(terms: &mut Terms<'_>) -> Happening {
    let fight = fight(terms);
    Happening::deed(terms, "start", fight.clone())
        .led_by(format!("at the start of each {}", fight.one))
}

pub(crate) fn combat_won(terms: &mut Terms<'_>) -> Happening {
    let fight = fight(terms);
    Happening::deed(terms, "win", fight)
}

/// For a count, which takes in both sides' turns. A trigger words its turns by itself.
pub(crate) fn turn_start(terms: &mut Terms<'_>) -> Happening {
    Happening::new(terms.says("a turn", "start"))
}

pub(crate) fn turn_end(terms: &mut Terms<'_>) -> Happening {
    Happening::new(terms.says("a turn", "end"))
}

/// What deals a hit: `an attack`, `your attack`.
pub(super) fn blow(terms: &mut Terms<'_>) -> Noun {
    match terms.flag(field::ATTACK) {
        Some(true) => Noun::regular("attack"),
        Some(false) => Noun::regular("non-attack hit"),
        None => Noun::regular("hit"),
    }
}

pub(crate) fn damaged(terms: &mut Terms<'_>) -> Happening {
    let source = terms.fighter(field::SOURCE);
    let target = terms.fighter(field::TARGET);
    let blow = blow(terms);
    let whom = target.as_deref().unwrap_or("anyone");
    let clause = if terms.bounds_if(field::LOST, Bounds::is_none).is_some() {
        let how = match terms.bounds_if(field::BLOCK, Bounds::is_none) {
            Some(_) => " with no block to spare",
            None => "",
        };
        terms.bounds_if(field::BLOCKED, Bounds::is_some);
        let from = source.map(|it| format!(" from {it}")).unwrap_or_default();
        let blocks = terms.says(whom, &format!("block {}{from}{how}", blow.a()));
        match terms.tense {
            _ if !how.is_empty() => blocks,
            _ => blocks.replacen(" block", " fully block", 1),
        }
    } else if terms.bounds_if(field::HP, Bounds::is_none).is_some() {
        let how = match terms.bounds_if(field::OVERKILL, Bounds::is_none) {
            Some(_) => " with no damage to spare",
            None => "",
        };
        terms.says(&striker(source, &blow), &format!("kill {whom}{how}"))
    } else if let Some(lost) = terms.bounds_if(field::LOST, |it| it.0 >= Some(1)) {
        let health = lost.of(&Noun::mass("health"));
        let cause = striker(source, &blow);
        terms.says(whom, &format!("lose {health} to {cause}"))
    } else {
        let size = terms.numbers(field::AMOUNT, "or");
        let size = size.map(|it| format!(" for {it}")).unwrap_or_default();
        match (source, blow.one.as_str()) {
            (Some(source), "hit") => terms.says(&source, &format!("hit {whom}{size}")),
            (None, "hit") => terms.says(whom, &format!("take a hit{size}")),
            (source, _) => terms.says(&striker(source, &blow), &format!("hit {whom}{size}")),
        }
    };
    Happening::new(clause)
}

fn striker(source: Option<String>, blow: &Noun) -> String {
    match source.as_deref() {
        Some(who @ ("you" | "it")) => format!("{} {}", possessive(who), blow.one),
        Some(who) => format!("{} by {who}", blow.a()),
        None => blow.a(),
    }
}

/// ` from a card`, or nothing.
pub(super) fn origin(terms: &mut Terms<'_>) -> String {
    let Some(names) = terms.names(field::ORIGIN) else {
        return String::new();
    };
    let cause = |name: &String| match name.as_str() {
        "gear" => name.clone(),
        "later" => "a delayed effect".into(),
        "pressure" => "Pressure".into(),
        _ => Noun::regular(name).a(),
    };
    let causes: Vec<String> = names.iter().map(cause).collect();
    format!(" from {}", listed(&causes, "or"))
}

pub(crate) fn hp_changed(terms: &mut Terms<'_>) -> Happening {
    let who = terms.fighter_or_anyone(field::TARGET);
    let origin = origin(terms);
    let health = Noun::mass("health");
    let is_a_loss = |change: Bounds| change.1.is_some_and(|most| most < 0);
    let change = if let Some(change) = terms.bounds_if(field::CHANGE, is_a_loss) {
        format!("lose {}", change.negated().of(&health))
    } else if let Some(change) = terms.bounds_if(field::CHANGE, |it| it.0 >= Some(1)) {
        format!("regain {}", change.of(&health))
    } else {
        let health = format!("{} health", possessive(&who));
        return Happening::new(terms.says(&health, &format!("change{origin}")));
    };
    Happening::new(terms.says(&who, &format!("{change}{origin}")))
}

/// The fighter that the fields `def` and `side` describe.
pub(super) fn kind_of_fighter(terms: &mut Terms<'_>) -> Noun {
    if let Some(names) = terms.names(field::DEF) {
        let name = |id: &String| Noun::named(&terms.name_in(crate::combat::defs::ENEMIES, id));
        let named = Noun::any_of(&names.iter().map(name).collect::<Vec<_>>());
        if terms.is(field::SIDE, Side::Enemy.key()) {
            named.followed_by(" among the enemies")
        } else if terms.is(field::SIDE, Side::Player.key()) {
            named.followed_by(" on your side")
        } else {
            named
        }
    } else if terms.is(field::SIDE, Side::Enemy.key()) {
        Noun::new("enemy", "enemies")
    } else if terms.is(field::SIDE, Side::Player.key()) {
        Noun::regular("fighter").followed_by(" on your side")
    } else {
        Noun::regular("fighter")
    }
}

pub(crate) fn killed(terms: &mut Terms<'_>) -> Happening {
    let Some(who) = terms.fighter(field::ID) else {
        let who = kind_of_fighter(terms).a();
        return Happening::new(terms.says(&who, "fall"));
    };
    let clause = terms.says(&who, "fall");
    Happening::new(clause.clone()).led_by(format!("when {clause}"))
}

pub(crate) fn block_gained(terms: &mut Terms<'_>) -> Happening {
    let who = terms.fighter_or_anyone(field::TARGET);
    let block = match terms.bounds_if(field::AMOUNT, |_| true) {
        Some(amount) => amount.of(&Noun::mass("block")),
        None => "block".into(),
    };
    Happening::new(terms.says(&who, &format!("gain {block}")))
}

/// `Poison or Weak`, `a debuff`.
pub(super) fn status(terms: &mut Terms<'_>) -> Noun {
    if let Some(names) = terms.names(field::STATUS) {
        return Noun::definite(&listed(&names, "or"));
    }
    let noun = match terms.names(field::POLARITY).as_deref() {
        Some([polarity]) => Noun::regular(polarity),
        _ => Noun::new("status", "statuses"),
    };
    match terms.excluded(field::STATUS) {
        Some(names) => noun.followed_by(&format!(" other than {}", listed(&names, "or"))),
        None => noun,
    }
}

pub(crate) fn status_applied(terms: &mut Terms<'_>) -> Happening {
    let status = status(terms).a();
    terms.bounds_if(field::STACKS, Bounds::is_some);
    let target = terms.fighter(field::TARGET);
    Happening::new(match (terms.fighter(field::SOURCE), target) {
        (Some(source), Some(target)) if source == target => {
            let own = if source == "you" { "your" } else { "it" };
            terms.says(&source, &format!("apply {status} to {own}self"))
        }
        (Some(source), Some(target)) => terms.says(&source, &format!("apply {status} to {target}")),
        (Some(source), None) => terms.says(&source, &format!("apply {status}")),
        (None, target) => {
            let who = target.as_deref().unwrap_or("anyone");
            terms.says(who, &format!("gain {status}"))
        }
    })
}

pub(super) fn a_move(terms: &mut Terms<'_>) -> String {
    match terms.names(field::MOVE) {
        Some(names) => listed(&names, "or").replace('_', " "),
        None => terms.qualify(Noun::regular("move"), field::INTENT).a(),
    }
}

pub(crate) fn move_played(terms: &mut Terms<'_>) -> Happening {
    let who = terms.fighter_or_anyone(field::ACTOR);
    let played = a_move(terms);
    Happening::new(terms.says(&who, &format!("play {played}")))
}

pub(crate) fn plan_changed(terms: &mut Terms<'_>) -> Happening {
    let plan = match terms.fighter(field::TARGET) {
        Some(who) => format!("{} plan", possessive(&who)),
        None => "a plan".into(),
    };
    Happening::new(terms.says(&plan, "change"))
}

pub(crate) fn item_used(terms: &mut Terms<'_>) -> Happening {
    let item = match terms.names(field::ITEM) {
        Some(names) => Noun::named(&listed(&names, "or")),
        None => Noun::regular("item"),
    };
    Happening::deed(terms, "use", item)
}
