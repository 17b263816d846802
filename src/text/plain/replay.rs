//! A saved game, told from its start.

use std::io::{self, Write};

use super::mode::PlainText;
use super::output::{event_lines, write_lines};
use crate::turns::Match;

/// Tells what each command did, and where the game stood as each turn or phase began.
pub(crate) fn replay<G: PlainText>(
    steps: &[(Match<G>, Vec<G::Event>)],
    mut output: impl Write,
) -> io::Result<()> {
    let mut previous_moment = None;
    for (play, events) in steps {
        let mut lines = event_lines(play.game(), events);
        let moment = Some((play.turn(), play.game().phase()));
        if moment != previous_moment {
            lines.push(String::new());
            lines.extend(G::situation(play, &play.view(None)));
        }
        previous_moment = moment;
        write_lines(&mut output, lines)?;
    }
    Ok(())
}
