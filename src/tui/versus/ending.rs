//! What the end screen says of a versus match.

use super::stage;
use crate::combat::FightResult;
use crate::content::Content;
use crate::data::text::counted;
use crate::modes::VersusView;
use crate::modes::versus::view::SeatView;
use crate::text::words::Entry;
use crate::tui::end::Ending;
use crate::tui::paint::Pose;
use crate::tui::scene::Figure;
use crate::tui::theme::Theme;
use crate::turns::Outcome;

fn has_won(seat: &SeatView, outcome: Option<Outcome>) -> bool {
    matches!(outcome, Some(Outcome::Won { winners }) if winners.contains(seat.seat))
}

/// The winners in triumph, and the rest grey.
pub(super) fn last_figures(
    view: &VersusView,
    outcome: Option<Outcome>,
    content: &Content,
    theme: &Theme,
) -> Vec<Figure> {
    let figure = |seat: &SeatView| {
        let mut picture = stage::picture_of(seat, content)?;
        if has_won(seat, outcome) {
            picture.pose = Pose::WindUp;
        } else {
            picture.pose = Pose::Hurt;
            picture.tint = Some(theme.sprites.fallen);
        }
        Some(Figure::new(picture, 1.0))
    };
    view.seats.iter().filter_map(figure).collect()
}

/// It is a defeat only if people played, and none of them won.
pub(super) fn ending(view: &VersusView, outcome: Option<Outcome>) -> Ending {
    let people_played = view.seats.iter().any(|seat| !seat.bot);
    let a_person_won = view
        .seats
        .iter()
        .any(|seat| !seat.bot && has_won(seat, outcome));
    let is_defeat = people_played && !a_person_won;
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
        totals: view.seats.iter().map(totals).collect(),
        notes: Vec::new(),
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
