//! `match`: which payloads a hook or a trigger answers.

use super::{ENEMIES, FieldKind, Linker, Signal};
use crate::combat::{Datum, FighterId, Payload};
use crate::data::{Kind, Map, Named, Node, Owner, Place, Slot, Word, text};

/// It accepts a payload that meets all of its clauses.
#[derive(Clone, Debug, Default)]
pub(crate) struct Matcher(Box<[Clause]>);

/// The field must have one of these values.
#[derive(Clone, Debug)]
struct Clause {
    field: Named,
    options: Box<[Expected]>,
}

#[derive(Clone, Debug)]
enum Expected {
    Null,
    Flag(bool),
    Number(i64),
    /// With the fighter that the word names, if it can name one.
    Word(Named, Option<FighterId>),
    /// `self`: whoever has the trigger's status.
    Bearer,
}

/// The field that a clause is being linked for.
#[derive(Clone, Copy)]
struct MatchedField<'a> {
    name: &'a str,
    /// `None` if its signal is undeclared.
    kind: Option<FieldKind>,
    /// Who declared its signal, and so whose collection an id in it is from.
    owner: Owner,
}

impl Matcher {
    /// Without a `signal` (a hook of someone's own kit) any field and any value will do.
    pub fn link(
        raw: &Slot<Map<Node>>,
        signal: Option<&Signal>,
        has_bearer: bool,
        linker: &mut Linker<'_>,
    ) -> Self {
        let mut clauses = Vec::new();
        for (field, at, value) in raw.entries() {
            let Some(kind) = field_kind(signal, field, *at, linker) else {
                continue;
            };
            let Some(node) = value.get() else { continue };
            let nodes = match &node.kind {
                Kind::List(items) => items,
                _ => std::slice::from_ref(node),
            };
            if nodes.is_empty() {
                linker
                    .faults
                    .error(node.at, "an empty list matches nothing");
            }
            let matched = MatchedField {
                name: field,
                kind,
                owner: signal.map_or(linker.prefers, |signal| signal.owner),
            };
            let options = nodes
                .iter()
                .filter_map(|node| Expected::link(node, matched, has_bearer, linker))
                .collect();
            clauses.push(Clause {
                field: Named::new(field, None),
                options,
            });
        }
        Self(clauses.into())
    }

    /// Whether it has a clause on this field.
    pub fn names(&self, field: Word<'_>) -> bool {
        self.0.iter().any(|clause| clause.field.key() == field)
    }

    pub fn accepts(&self, payload: &Payload<'_>, bearer: Option<FighterId>) -> bool {
        self.0.iter().all(|clause| {
            let Some(datum) = payload.field(clause.field.key()) else {
                return false;
            };
            clause
                .options
                .iter()
                .any(|option| option.accepts(datum, bearer))
        })
    }

    /// `type is skill, target is the bearer`; empty if it matches everything.
    pub fn described(&self) -> String {
        let mut clauses = Vec::new();
        for Clause { field, options } in &self.0 {
            let options: Vec<String> = options.iter().map(Expected::described).collect();
            clauses.push(format!("{field} is {}", text::listed(&options, "or")));
        }
        clauses.join(", ")
    }
}

/// A field's kind: `Some(None)` if the signal is undeclared, so that any field will do, and `None`,
/// with a fault, if the signal has no such field.
pub(super) fn field_kind(
    signal: Option<&Signal>,
    field: &str,
    at: Place,
    linker: &mut Linker<'_>,
) -> Option<Option<FieldKind>> {
    let Some(signal) = signal else {
        return Some(None);
    };
    let kind = signal.kind_of(Word::new(field));
    if kind.is_none() {
        linker.faults.not_one_of(
            at,
            &format!("field of {}", signal.name),
            field,
            &signal.field_names(),
        );
    }
    kind.map(Some)
}

fn require_one_of(choices: &[&str], field: &str, word: &str, at: Place, linker: &mut Linker<'_>) {
    let is_known = choices
        .iter()
        .any(|choice| choice.eq_ignore_ascii_case(word));
    if !is_known {
        linker.faults.not_one_of(at, field, word, choices);
    }
}

impl Expected {
    fn link(
        node: &Node,
        field: MatchedField<'_>,
        has_bearer: bool,
        linker: &mut Linker<'_>,
    ) -> Option<Self> {
        let word = match (&node.kind, field.kind) {
            (Kind::Null, _) => return Some(Self::Null),
            (Kind::Flag(_), None) | (_, Some(FieldKind::Flag)) => {
                return Slot::read(node, linker.faults).value.map(Self::Flag);
            }
            (Kind::Number(_), None) | (_, Some(FieldKind::Number | FieldKind::Mutable)) => {
                return Slot::read(node, linker.faults).value.map(Self::Number);
            }
            _ => Slot::<String>::read(node, linker.faults).value?,
        };
        let word = word.trim();
        let is_fighter_field = matches!(field.kind, Some(FieldKind::Fighter));
        if is_fighter_field && has_bearer && word.eq_ignore_ascii_case("self") {
            return Some(Self::Bearer);
        }
        let fighter: Option<FighterId> = word.to_lowercase().parse().ok();
        let at = node.at;
        match field.kind {
            Some(FieldKind::Fighter) if fighter.is_none() => {
                let own = if has_bearer { "self, " } else { "" };
                let found = text::quoted(word);
                let message = format!("expected a fighter ({own}hero, a1, e1...), found {found}");
                linker.faults.error(at, message);
            }
            Some(FieldKind::Choice(choices)) => {
                require_one_of(choices, field.name, word, at, linker)
            }
            Some(FieldKind::EffectType) => {
                let names = linker.vocabulary.effect_names();
                require_one_of(&names, field.name, word, at, linker);
            }
            // The hero and inline definitions have ids that no pack lists.
            Some(FieldKind::Entry(key)) if key == ENEMIES.key => {
                let is_hero = fighter == Some(FighterId::HERO);
                if !is_hero && linker.catalog.get(ENEMIES, word).is_none() {
                    let ids = linker.catalog.ids(ENEMIES);
                    let hint = "only an inline definition can match";
                    linker.faults.doubtful(at, ENEMIES.noun, word, ids, hint);
                }
            }
            Some(FieldKind::Entry(key)) => {
                let collection = linker.catalog.collection(key, field.owner);
                linker.catalog.link(collection, word, at, linker.faults);
            }
            _ => {}
        }
        Some(Self::Word(Named::new(word, None), fighter))
    }

    fn described(&self) -> String {
        match self {
            Self::Null => "none".to_owned(),
            Self::Flag(flag) => flag.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Word(named, _) => named.to_string(),
            Self::Bearer => "the bearer".to_owned(),
        }
    }

    fn accepts(&self, datum: &Datum<'_>, bearer: Option<FighterId>) -> bool {
        match (self, datum) {
            (_, Datum::List(entries)) => entries.iter().any(|entry| self.accepts(entry, bearer)),
            (Self::Null, Datum::Null) => true,
            (Self::Flag(expected), Datum::Flag(found)) => expected == found,
            (Self::Number(expected), Datum::Number(found)) => expected == found,
            (Self::Word(expected, _), Datum::Word(found)) => expected.key() == *found,
            (Self::Word(_, expected), Datum::Fighter(found)) => *expected == Some(*found),
            (Self::Bearer, Datum::Fighter(found)) => bearer == Some(*found),
            _ => false,
        }
    }
}
