//! A list that only grows at its end, and costs the same to clone at any length.

use std::sync::Arc;

/// Clones share what they had in common, which keeps undo and autosave cheap in a long game.
#[derive(Debug)]
pub(crate) struct SharedList<T> {
    last: Option<Arc<Link<T>>>,
    len: usize,
}

#[derive(Debug)]
struct Link<T> {
    item: T,
    before: Option<Arc<Link<T>>>,
}

impl<T> SharedList<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn push(&mut self, item: T) {
        self.last = Some(Arc::new(Link {
            item,
            before: self.last.take(),
        }));
        self.len += 1;
    }

    pub fn pop(&mut self) {
        if let Some(link) = self.last.take() {
            self.last = link.before.clone();
            self.len -= 1;
        }
    }

    pub fn last(&self) -> Option<&T> {
        self.last.as_ref().map(|link| &link.item)
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &T> {
        std::iter::successors(self.last.as_deref(), |link| link.before.as_deref())
            .map(|link| &link.item)
    }

    pub fn oldest_first(&self) -> Vec<&T> {
        let mut items: Vec<&T> = self.newest_first().collect();
        items.reverse();
        items
    }
}

impl<T: Clone> SharedList<T> {
    /// Oldest first.
    pub fn to_vec(&self) -> Vec<T> {
        self.oldest_first().into_iter().cloned().collect()
    }
}

impl<T> Default for SharedList<T> {
    fn default() -> Self {
        Self { last: None, len: 0 }
    }
}

impl<T> Clone for SharedList<T> {
    fn clone(&self) -> Self {
        Self {
            last: self.last.clone(),
            len: self.len,
        }
    }
}

impl<T> Drop for SharedList<T> {
    /// Link by link: the derived drop would recurse once for each item.
    fn drop(&mut self) {
        while let Some(link) = self.last.take().and_then(Arc::into_inner) {
            self.last = link.before;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clones_go_their_own_way_and_a_long_one_drops() {
        let mut trail = SharedList::default();
        (0..500_000).for_each(|item| trail.push(item));
        let copy = trail.clone();
        trail.pop();
        trail.push(-1);
        assert_eq!(
            trail.newest_first().take(2).collect::<Vec<_>>(),
            [&-1, &499_998]
        );
        assert_eq!(
            (copy.len(), copy.newest_first().next()),
            (500_000, Some(&499_999))
        );
    }
}
