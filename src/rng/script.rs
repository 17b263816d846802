//! Chosen answers in place of random draws, so that a forecast can try every outcome.

/// One path through the tree of possible draws. Advancing it like an odometer visits them all.
#[derive(Clone, Debug, Default)]
pub(crate) struct Script {
    draws: Vec<Draw>,
    used: usize,
    /// The outcome depends on something that the player can't know.
    pub secret: bool,
    /// So do the cards and the energy, though as yet no fighter does.
    pub is_vague: bool,
    /// So do the lines of the log.
    pub has_unknown_lines: bool,
}

#[derive(Clone, Copy, Debug)]
struct Draw {
    answer: u32,
    bound: u32,
}

impl Script {
    /// The next answer. Past the end of the path so far it is 0, and the path grows.
    pub(super) fn next(&mut self, bound: u32) -> u32 {
        if self.used == self.draws.len() {
            self.draws.push(Draw { answer: 0, bound });
        }
        let answer = self.draws[self.used].answer;
        self.used += 1;
        answer
    }

    /// How many draws have been made along this path.
    pub fn used(&self) -> usize {
        self.used
    }

    /// How many paths there would be if all were shaped like this one.
    pub fn breadth(&self) -> u64 {
        self.draws
            .iter()
            .fold(1, |paths, draw| paths.saturating_mul(draw.bound.into()))
    }

    /// Moves to the next path; false once all have been tried.
    pub fn advance(&mut self) -> bool {
        self.used = 0;
        self.is_vague = false;
        while let Some(last) = self.draws.last_mut() {
            if last.answer + 1 < last.bound {
                last.answer += 1;
                return true;
            }
            self.draws.pop();
        }
        false
    }
}
