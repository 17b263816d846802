//! Holding a fight to what a test expects of it.

use std::fmt::Display;

use crate::combat::{Combat, FightResult, FighterId};
use crate::content::{Check, FighterCheck};
use crate::data::Word;
use crate::kits::Piece;
use crate::kits::cards::Zone;
use crate::modes::Encounter;
use crate::modes::fight::{HeroKit, PieceTables, with_combat};
use crate::turns::{Game, Outcome};

/// `hero hp: expected 45, got 44`, or `None` if the check holds.
pub(super) fn mismatch(game: &Encounter, check: &Check) -> Option<String> {
    let combat = game.combat();
    let definitions = game.content().definitions();
    match check {
        Check::Fighter(id, check) => with_combat!(combat, it => fighter_mismatch(it, *id, check)),
        Check::Pile(zone, expected) => {
            let got = with_combat!(combat, combat => combat.kit().pieces_in(*zone));
            let ids = |pieces: &[Piece]| {
                pieces
                    .iter()
                    .map(|it| spelt(combat.tables(), *it))
                    .collect()
            };
            match zone {
                Zone::Draw => in_order(zone.as_str(), ids(expected), ids(&got)),
                _ => in_any_order(zone.as_str(), ids(expected), ids(&got)),
            }
        }
        Check::Items(expected) => {
            let id = |item: &_| definitions.status(*item).named().id().to_owned();
            let got = combat.items().iter().map(id).collect();
            in_any_order("items", expected.iter().map(id).collect(), got)
        }
        Check::Pips(expected) => {
            let words = |pips: &[u8]| pips.iter().map(u8::to_string).collect();
            let got = with_combat!(combat, combat => words(combat.kit().pips()));
            in_any_order("dice", words(expected), got)
        }
        Check::Energy(expected) => {
            let got = with_combat!(combat, combat => combat.energy());
            differs("energy", *expected, got.into())
        }
        Check::Gold(expected) => differs("gold", *expected, combat.gold().unwrap_or(0).into()),
        Check::Turn(expected) => differs("turn", *expected, combat.stats().turns.into()),
        Check::Choosing(expected) => differs("choosing", *expected, combat.question().is_some()),
        Check::Result(expected) => {
            let got = game.result().map(|outcome| match outcome {
                Outcome::Won { .. } => FightResult::Won,
                _ => FightResult::Lost,
            });
            let word = |result: Option<FightResult>| result.map_or("null", |it| it.key().as_str());
            differs("result", word(*expected), word(got))
        }
    }
}

/// A piece as a pack names it: `cut`, or `cut+`.
pub(super) fn spelt(tables: &dyn PieceTables, piece: Piece) -> String {
    let plus = if piece.is_upgraded() { "+" } else { "" };
    format!("{}{plus}", tables.named(piece).id())
}

fn fighter_mismatch<K: HeroKit>(
    combat: &Combat<K>,
    id: FighterId,
    check: &FighterCheck,
) -> Option<String> {
    let Some(fighter) = combat.scene().lingering(id) else {
        return Some(format!("{id}: expected such a fighter, got none"));
    };
    let what = |key: &str| format!("{id} {key}");
    let move_id = |index: Option<usize>| match index {
        Some(index) => fighter.def().moves()[index].named().id().to_owned(),
        None => "?".into(),
    };
    match check {
        FighterCheck::Hp(hp) => differs(&what("hp"), *hp, fighter.hp().into()),
        FighterCheck::MaxHp(hp) => differs(&what("max_hp"), *hp, fighter.max_hp().into()),
        FighterCheck::Block(block) => differs(&what("block"), *block, fighter.block().into()),
        FighterCheck::Stacks(status, stacks) => {
            let name = combat.scene().definitions().status(*status).named().id();
            let held = fighter.signed_statuses().find(|(it, _)| it == status);
            differs(
                &what(name),
                *stacks,
                held.map_or(0, |(_, held)| held.into()),
            )
        }
        FighterCheck::Intent(expected) => {
            let got = fighter.intent().map_or("none", |it| it.named().id());
            differs(&what("intent"), Word::new(expected), Word::new(got))
        }
        FighterCheck::Plan(expected) => {
            let plans = combat.foresee_plans().into_iter();
            let seen = plans.filter(|(own, _)| *own == id).flat_map(|(_, it)| it);
            let got = seen.map(|seen| move_id(seen.index)).collect();
            in_order(&what("plan"), expected.clone(), got)
        }
    }
}

fn differs<T: PartialEq + Display>(what: &str, expected: T, got: T) -> Option<String> {
    (expected != got).then(|| format!("{what}: expected {expected}, got {got}"))
}

fn in_order(what: &str, expected: Vec<String>, got: Vec<String>) -> Option<String> {
    let listed = |ids: Vec<String>| format!("[{}]", ids.join(", "));
    differs(what, Word::new(&listed(expected)), Word::new(&listed(got)))
}

fn in_any_order(what: &str, mut expected: Vec<String>, mut got: Vec<String>) -> Option<String> {
    expected.sort();
    got.sort();
    in_order(what, expected, got)
}
