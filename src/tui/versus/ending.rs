//! What the end screen says of a versus match.

use crate::combat::FightResult;
use crate::content::Content;
use crate::data::text::counted;
use crate::modes::VersusView;
use crate::modes::versus::view::SeatView;
use crate::text::words::Entry;
use crate::tui::end::Ending;
use crate::tui::paint::Picture;
use crate::turns::Outcome;

/// It is a defeat only if people played, and none of them won.
pub(super) fn ending(view: &VersusView, outcome: Option<Outcome>, content: &Content) -> Ending {
    let has_won = |seat: &SeatView| match outcome {
        Some(Outcome::Won { winners }) => winners.contains(seat.seat),
        _ => false,
    };
    let people_played = view.seats.iter().any(|seat| !seat.bot);
    let a_person_won = view.seats.iter().any(|seat| !seat.bot && has_won(seat));
    let is_defeat = people_played && !a_person_won;
    let pictured = match view.seats.iter().find(|seat| has_won(seat)) {
        Some(winner) if !is_defeat => winner,
        _ => &view.seats[0],
    };
    let champion = pictured.champion.as_ref();
    let sprite = champion.map_or("", |champion| champion.id.id());
    let result = if outcome == Some(Outcome::Drawn) {
        None
    } else if is_defeat {
        Some(FightResult::Lost)
    } else {
        Some(FightResult::Won)
    };
    Ending {
        result,
        cause: view.verdict.clone().unwrap_or_default(),
        picture: Picture::of(content, sprite),
        totals: view.seats.iter().map(totals).collect(),
        deck: None,
    }
}

fn totals(seat: &SeatView) -> Entry {
    let edges = counted(seat.edges, "edge");
    (
        seat.title(),
        format!("{}/{}, {edges}", seat.hp, seat.max_hp),
    )
}
