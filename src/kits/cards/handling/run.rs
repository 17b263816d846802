//! Carrying out an effect on each card of its selection.

use super::{CardAction, Handling, Modification};
use crate::combat::defs::{Adjustment, Boost, Value};
use crate::combat::{Call, FighterId, Scope, Token, saturate, saturate_signed};
use crate::kits::cards::changes::{Change, Until};
use crate::kits::cards::copies::{Found, Zone};
use crate::kits::cards::effects::PICKS;
use crate::kits::cards::selection::{Purpose, Source, Wish, select};
use crate::kits::cards::{Card, CardEvent, Deck, Keyword, Pile, moving, name, resolve, secrets};

pub(in crate::kits::cards) fn handle(scope: &mut Scope<'_, Deck>, call: &Call<'_>) {
    let Some(handling) = call.detail::<Handling>() else {
        return;
    };
    if !scope.scene().active() && !handling.outlasts_the_fight() {
        return;
    }
    let mut picked = select(scope, call, &handling.cards, handling.purpose());
    match &handling.action {
        // Each lands on the one before, and the first is to end on top.
        CardAction::Move(Pile::DrawTop) | CardAction::Copy(Pile::DrawTop) => picked.reverse(),
        CardAction::Play { .. } => show_what_is_coming(scope, &picked),
        CardAction::Modify(change) => {
            secrets::change_picked(scope);
            let mut keywords = [change.keywords, change.without].into_iter();
            scope.kit().may_have_ethereal |= keywords.any(|it| it.contains(Keyword::Ethereal));
        }
        CardAction::Transform(_) => {
            secrets::change_picked(scope);
            scope.kit().may_have_strangers |= scope.kit().has_picked_unseen;
        }
        _ => {}
    }
    let mut touched = Vec::new();
    for found in picked {
        let in_piles = scope.kit().in_piles();
        scope.count_scan(in_piles);
        if scope.is_halted() {
            break;
        }
        if matches!(handling.action, CardAction::Play { .. }) && !touched.is_empty() {
            secrets::depend_on_picks(scope);
        }
        // A card that was played before it may have moved it.
        let found = match found.zone {
            Some(_) => scope.kit().find(found.token()),
            None => found,
        };
        touched.extend(handling.carry_out(scope, call, found));
    }
    scope.add_touched(call, touched.into_iter());
}

/// The player sees all the cards that are to be played, before the first of them asks anything.
fn show_what_is_coming(scope: &mut Scope<'_, Deck>, picked: &[Found]) {
    let cards = scope.tables();
    if picked.len() > 1 {
        let name = |found: &Found| cards.face(found.card).named.clone();
        scope.report(|| CardEvent::Revealed {
            cards: picked.iter().map(name).collect(),
        });
    }
}

impl Handling {
    fn outlasts_the_fight(&self) -> bool {
        match &self.action {
            CardAction::Move(pile) | CardAction::Copy(pile) if *pile == Pile::Deck => true,
            CardAction::Modify(modification) => modification.until == Until::Run,
            CardAction::Copy(_) | CardAction::Play { .. } => false,
            CardAction::Move(_) | CardAction::Transform(_) => {
                matches!(self.cards.from, Source::Deck | Source::Event | Source::Last)
            }
        }
    }

    fn purpose(&self) -> Purpose<'static> {
        let wish = match self.action {
            CardAction::Move(Pile::Discard | Pile::Exhausted | Pile::DrawBottom)
            | CardAction::Transform(_) => Wish::Worst,
            _ => Wish::Best,
        };
        Purpose {
            verb: self.verb(),
            wish,
            plays: matches!(self.action, CardAction::Play { .. }),
            outlasts_the_fight: self.outlasts_the_fight(),
            raises: match self.action {
                CardAction::Modify(_) => &[],
                _ => secrets::MOVES,
            },
        }
    }

    /// Gives the card that it has touched or made, if any.
    fn carry_out(
        &self,
        scope: &mut Scope<'_, Deck>,
        call: &Call<'_>,
        found: Found,
    ) -> Option<Token> {
        let is_unmade = found.card.serial() == 0;
        match &self.action {
            CardAction::Move(pile) if is_unmade => moving::create(scope, found, *pile),
            CardAction::Move(pile) => moving::relocate(scope, found, *pile),
            CardAction::Copy(pile) => moving::create(scope, found, *pile),
            CardAction::Play { copy, x } => {
                let x = x
                    .as_ref()
                    .map_or(0, |x| saturate(scope.value(x, call.list())));
                resolve::play_for_free(scope, found, *copy, self.aim(call), x)
            }
            CardAction::Modify(modification) => modify(scope, call, found, modification),
            CardAction::Transform(into) => {
                transform(scope, found, into.as_ref().map(|(card, _)| *card))
            }
        }
    }

    fn aim(&self, call: &Call<'_>) -> Option<FighterId> {
        match self.cards.from {
            Source::Event => call.list().event?.target,
            _ => call.aim(),
        }
    }
}

fn modify(
    scope: &mut Scope<'_, Deck>,
    call: &Call<'_>,
    found: Found,
    modification: &Modification,
) -> Option<Token> {
    let Modification { set, add, .. } = modification;
    let until = match found.zone {
        Some(Zone::Deck) => Until::Run,
        // A card that has left the fight may still have a twin in the lasting deck.
        None if modification.until != Until::Run => return None,
        _ => modification.until,
    };
    let mut number = |value: &Option<Value>| {
        let number = scope.value(value.as_ref()?, call.list());
        Some(saturate_signed(number) as i32)
    };
    let mut adjustment = |set, add| Adjustment {
        set: number(set),
        add: number(add).unwrap_or(0),
    };
    let change = Change {
        cost: adjustment(&set.cost, &add.cost),
        boost: Boost {
            damage: adjustment(&set.damage, &add.damage),
            block: adjustment(&set.block, &add.block),
        },
        keywords: modification.keywords,
        without: modification.without,
        upgrade: modification.upgrade,
    };
    let cards = scope.tables();
    scope.kit().change(cards, found, until, change);
    let after = scope.kit().find(found.token());
    scope.watch(cards.face(after.card).wakes | name::CARE);
    scope.report(|| CardEvent::Changed {
        card: cards.face(found.card).named.clone(),
        upgraded: after.card.is_upgraded() && !found.card.is_upgraded(),
        changes: change.in_words(cards.face(after.card)),
    });
    Some(after.token())
}

fn transform(scope: &mut Scope<'_, Deck>, found: Found, into: Option<Card>) -> Option<Token> {
    found.zone?;
    let cards = scope.tables();
    let new = into.or_else(|| draw_another(scope, found.card))?;
    let card = scope.kit().make(new);
    scope.kit().replace(found, Some(card));
    scope.watch(cards.face(card).wakes);
    scope.report(|| CardEvent::Transformed {
        card: cards.face(found.card).named.clone(),
        into: cards.face(card).named.clone(),
    });
    Some(Found { card, ..found }.token())
}

/// A card of the pool that is not this one, unless there is no other.
fn draw_another(scope: &mut Scope<'_, Deck>, old: Card) -> Option<Card> {
    let cards = scope.tables();
    let mut pool = scope.kit().pool(cards);
    scope.count_scan(pool.len());
    if pool.len() > 1 {
        pool.retain(|card| cards.face(*card).named != cards.face(old).named);
    }
    let (deck, streams) = scope.kit_and_streams();
    let drawn = pool.get(streams.index(PICKS, pool.len())).copied();
    if pool.len() > 1 {
        deck.reveal(1);
        deck.has_picked_unseen = true;
        deck.has_changed_unseen = true;
        moving::expect_any_of(scope, &pool);
    }
    drawn
}
