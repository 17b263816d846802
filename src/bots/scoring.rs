//! Picking the best of several candidates, within a budget of work.

use crate::combat::Budget;

/// The item with the highest score; of equals, the first.
pub(super) fn best_by<T>(
    items: impl IntoIterator<Item = T>,
    mut score: impl FnMut(&T) -> f64,
) -> Option<T> {
    let mut items = items.into_iter();
    let mut best = items.next()?;
    let mut best_score = score(&best);
    for item in items {
        let item_score = score(&item);
        if item_score > best_score {
            best = item;
            best_score = item_score;
        }
    }
    Some(best)
}

/// Like [`best_by`], among the items that were scored before the budget ran out.
/// If none was, the first item.
pub(super) fn best_within<T>(
    budget: &Budget,
    items: impl IntoIterator<Item = T>,
    mut score: impl FnMut(&T) -> f64,
) -> Option<T> {
    best_by(items, |item| score_within(budget, || score(item)))
}

/// A score, or the worst of all scores if the budget ran out before it was known.
pub(super) fn score_within(budget: &Budget, score: impl FnOnce() -> f64) -> f64 {
    if budget.is_spent() {
        return f64::NEG_INFINITY;
    }
    let score = score();
    if budget.is_spent() {
        f64::NEG_INFINITY
    } else {
        score
    }
}
