//! `match`: which payloads a hook or a trigger answers.

use super::{ENEMIES, FieldKind, Linker, Signal, field};
use crate::combat::{Datum, FighterId, Payload, Token};
use crate::data::{Kind, Map, Named, Node, Owner, Place, Slot, Word, record, text};

record! {
    /// A range of numbers in a match, or what a field must not be.
    pub(crate) struct RawRange as "Range" {
        /// The least that matches.
        optional at_least = "atLeast": i64,
        /// The most that matches.
        optional at_most = "atMost": i64,
        /// A value, or a list of them, that does not match.
        optional not = "not": Node,
    }
}

const THIS: Word = Word::new("this");

/// Whose match it is.
#[derive(Clone, Copy, Default)]
pub(crate) struct Asker {
    /// `self`.
    pub bearer: Option<FighterId>,
    /// `this`.
    pub card: Option<Token>,
}

/// It accepts a payload that meets all of its clauses.
#[derive(Clone, Debug, Default)]
pub(crate) struct Matcher(Box<[Clause]>);

/// The field must have one of these values.
#[derive(Clone, Debug)]
pub(crate) struct Clause {
    pub field: Named,
    pub options: Box<[Expected]>,
}

#[derive(Clone, Debug)]
pub(crate) enum Expected {
    Null,
    Flag(bool),
    Number(i64),
    /// With the fighter that the word names, if it can name one.
    Word(Named, Option<FighterId>),
    /// `self`: whoever has the trigger's status.
    Bearer,
    /// `this`: the very copy of the card whose trigger it is.
    This,
    /// `cut+`.
    Upgraded(Named),
    Range {
        at_least: Option<i64>,
        at_most: Option<i64>,
    },
    /// Anything but these.
    Not(Box<[Expected]>),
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
            let matched = MatchedField {
                name: field,
                kind,
                owner: signal.map_or(linker.prefers, |signal| signal.owner),
            };
            let options = Expected::link_all(node, matched, has_bearer, linker);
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

    /// Whether what it accepts depends on this field.
    pub fn looks_at(&self, field: Word<'_>) -> bool {
        let names_an_upgrade = || self.expects(|option| matches!(option, Expected::Upgraded(_)));
        self.names(field) || (field == field::UPGRADED && names_an_upgrade())
    }

    /// Every number that it compares this field with.
    pub fn numbers_for(&self, field: Word<'_>) -> Vec<i64> {
        let clauses = self.0.iter().filter(|clause| clause.field.key() == field);
        let options = clauses.flat_map(|clause| &clause.options);
        options.flat_map(Expected::numbers).collect()
    }

    pub fn names_this(&self) -> bool {
        self.expects(|option| matches!(option, Expected::This))
    }

    /// Whether it accepts nothing in which the bearer has no part.
    pub fn is_only_about_the_bearer(&self) -> bool {
        let is_the_bearer = |clause: &Clause| matches!(*clause.options, [Expected::Bearer]);
        self.0.iter().any(is_the_bearer)
    }

    /// The filter bits of the words that it may accept in a field.
    pub fn bits_for(&self, field: Word<'_>) -> u64 {
        let bits = |option: &Expected| match option {
            Expected::Word(word, _) => word.key().bit(),
            _ => u64::MAX,
        };
        let clause = self.0.iter().find(|clause| clause.field.key() == field);
        clause.map_or(u64::MAX, |it| {
            it.options.iter().fold(0, |all, option| all | bits(option))
        })
    }

    fn expects(&self, test: fn(&Expected) -> bool) -> bool {
        let mut options = self.0.iter().flat_map(|clause| &clause.options);
        options.any(|option| match option {
            Expected::Not(inner) => inner.iter().any(test),
            _ => test(option),
        })
    }

    pub fn clauses(&self) -> &[Clause] {
        &self.0
    }

    pub fn accepts(&self, payload: &Payload<'_>, asker: Asker) -> bool {
        self.0.iter().all(|clause| {
            let Some(datum) = payload.field(clause.field.key()) else {
                return false;
            };
            let mut options = clause.options.iter();
            options.any(|option| option.accepts(datum, payload, asker))
        })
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

impl Expected {
    /// One value, or a list of them.
    fn link_all(
        node: &Node,
        field: MatchedField<'_>,
        has_bearer: bool,
        linker: &mut Linker<'_>,
    ) -> Box<[Self]> {
        let nodes = match &node.kind {
            Kind::List(items) => items,
            _ => std::slice::from_ref(node),
        };
        if nodes.is_empty() {
            linker
                .faults
                .error(node.at, "an empty list matches nothing");
        }
        nodes
            .iter()
            .filter_map(|node| Self::link(node, field, has_bearer, linker))
            .collect()
    }

    fn link_range(
        node: &Node,
        field: MatchedField<'_>,
        has_bearer: bool,
        linker: &mut Linker<'_>,
    ) -> Option<Self> {
        let raw = Slot::<RawRange>::read(node, linker.faults).value?;
        let has_bounds = raw.at_least.given || raw.at_most.given;
        let is_number = matches!(
            field.kind,
            None | Some(FieldKind::Number | FieldKind::Mutable)
        );
        let at_least = raw.at_least.value;
        let at_most = raw.at_most.value;
        let fault = match raw.not.get() {
            Some(inner) if !has_bounds => {
                let link =
                    |linker: &mut Linker<'_>| Self::link_all(inner, field, has_bearer, linker);
                return linker.nested(inner.at, link).map(Self::Not);
            }
            Some(_) => "\"not\" stands alone: put the range inside it".into(),
            None if !has_bounds => "expected \"atLeast\", \"atMost\" or \"not\"".into(),
            None if !is_number => format!("{} is not a number", text::quoted(field.name)),
            None if at_least
                .zip(at_most)
                .is_some_and(|(least, most)| least > most) =>
            {
                "this matches nothing: \"atLeast\" is above \"atMost\"".into()
            }
            None => return Some(Self::Range { at_least, at_most }),
        };
        linker.faults.error(node.at, fault);
        None
    }

    fn link(
        node: &Node,
        field: MatchedField<'_>,
        has_bearer: bool,
        linker: &mut Linker<'_>,
    ) -> Option<Self> {
        let word = match (&node.kind, field.kind) {
            (Kind::Null, _) => return Some(Self::Null),
            (Kind::Object(_), _) => return Self::link_range(node, field, has_bearer, linker),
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
                linker.choice(field.name, choices, word, at);
            }
            Some(FieldKind::EffectType) => {
                let names = linker.vocabulary.effect_names();
                linker.choice(field.name, &names, word, at);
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
                let is_an_id = linker.catalog.get(collection, word).is_some();
                if Word::new(word) == THIS && (linker.site.is_on_a_card || !is_an_id) {
                    linker.use_this(at);
                    return Some(Self::This);
                }
                let edition = linker.edition(collection, word, at)?;
                let named = linker.name_of(collection, edition);
                return Some(match edition.is_upgraded {
                    true => Self::Upgraded(named),
                    false => Self::Word(named, fighter),
                });
            }
            _ => {}
        }
        Some(Self::Word(Named::new(word, None), fighter))
    }

    pub(super) fn numbers(&self) -> Vec<i64> {
        match self {
            Self::Number(number) => vec![*number],
            Self::Range { at_least, at_most } => at_least.iter().chain(at_most).copied().collect(),
            Self::Not(options) => options.iter().flat_map(Self::numbers).collect(),
            _ => Vec::new(),
        }
    }

    fn accepts(&self, datum: &Datum<'_>, payload: &Payload<'_>, asker: Asker) -> bool {
        match (self, datum) {
            (Self::Not(options), _) => !options.iter().any(|it| it.accepts(datum, payload, asker)),
            (_, Datum::List(entries)) => entries.iter().any(|it| self.accepts(it, payload, asker)),
            (Self::Null, Datum::Null) => true,
            (Self::Flag(expected), Datum::Flag(found)) => expected == found,
            (Self::Number(expected), Datum::Number(found)) => expected == found,
            (Self::Range { at_least, at_most }, Datum::Number(found)) => {
                at_least.is_none_or(|least| *found >= least)
                    && at_most.is_none_or(|most| *found <= most)
            }
            (Self::Word(expected, _), Datum::Word(found)) => expected.key() == *found,
            (Self::Word(_, expected), Datum::Fighter(found)) => *expected == Some(*found),
            (Self::Upgraded(expected), Datum::Word(found)) => {
                expected.key() == *found
                    && payload.field(field::UPGRADED) == Some(&Datum::Flag(true))
            }
            (Self::Bearer, Datum::Fighter(found)) => asker.bearer == Some(*found),
            (Self::This, _) => Token::are_one_copy(asker.card, payload.token),
            _ => false,
        }
    }
}
