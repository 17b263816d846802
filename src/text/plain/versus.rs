//! Plain text for versus.

use super::PlainText;
use crate::data::text::listed;
use crate::modes::versus::view::{Exchange, MovePreview, SeatView};
use crate::modes::versus::{Step, call};
use crate::modes::{Versus, VersusCommand, VersusView};
use crate::text::{versus, words};
use crate::turns::Match;

impl PlainText for Versus {
    const QUERIES: &[(&str, &str)] = &[
        ("end", "end the turn, or go on to the next round"),
        ("wait", "plan no move"),
        ("health", "every champion's health, energy and statuses"),
        ("inspect", "every champion's moves"),
        (
            "incoming",
            "what each of your moves comes to against each answer",
        ),
        ("recap", "what has happened since you last looked"),
        ("log", "the fight so far"),
    ];

    fn opening(_: &Match<Self>, view: &VersusView, loaded: bool) -> Vec<String> {
        let recap = view
            .recap
            .iter()
            .filter(|_| loaded)
            .map(|line| line.text.clone());
        let loaded = loaded.then(|| format!("Loaded: {}.", view.place.join(", ")));
        [format!(
            "{} The move that beats the other gets its edge.",
            versus::CIRCLE
        )]
        .into_iter()
        .chain(loaded)
        .chain(recap)
        .collect()
    }

    fn situation(play: &Match<Self>, view: &VersusView) -> Vec<String> {
        let next = match (view.step, view.you.map(call)) {
            (Step::Choose, Some(you)) => format!(" {you} chooses."),
            (Step::Act, Some(you)) if view.simultaneous => {
                format!(" {you} plans; the others look away.")
            }
            _ => String::new(),
        };
        let seats = view.seats.iter().filter(|seat| seat.champion.is_some());
        let seats =
            seats.map(|seat| condition(view, seat, play.active_players().contains(seat.seat)));
        [format!("{}.{next}", view.place.join(", "))]
            .into_iter()
            .chain(seats)
            .chain(view.verdict.clone())
            .collect()
    }

    /// Every move against every foe, so that a habitual number never plans something else.
    fn numbered(view: &VersusView, choices: Vec<VersusCommand>) -> Vec<VersusCommand> {
        let Some(you) = view.you.filter(|_| view.step == Step::Act) else {
            return choices;
        };
        let aimed = |(r#move, target)| {
            if view.simultaneous {
                VersusCommand::Plan { r#move, target }
            } else {
                VersusCommand::Play { r#move, target }
            }
        };
        let all = (0..view.seat(you).moves().len())
            .flat_map(|index| view.foes(you).into_iter().map(move |foe| (index, foe)));
        all.map(aimed).chain(choices.last().cloned()).collect()
    }

    fn choice(view: &VersusView, command: &VersusCommand) -> String {
        match command {
            VersusCommand::Choose { champion } => (view.champions.iter())
                .filter(|known| known.id.id() == champion)
                .map(|known| format!("{}, {} health. {}", known.name, known.hp, known.text))
                .collect(),
            VersusCommand::Play { r#move, target } | VersusCommand::Plan { r#move, target } => {
                let why_not = || {
                    let you = view.seat(view.you?);
                    Some(format!(
                        "Not now, at {}: {}",
                        call(*target),
                        versus::refusal(you, you.moves().get(*r#move)?)?
                    ))
                };
                view.preview(Some(*r#move), *target)
                    .map_or_else(why_not, |preview| offer(view, preview))
                    .unwrap_or_default()
            }
            VersusCommand::EndTurn => "End the turn.".into(),
            VersusCommand::Wait => "Wait, and save your energy.".into(),
            VersusCommand::NextRound => "Go on to the next round.".into(),
        }
    }

    fn answer(play: &Match<Self>, view: &VersusView, query: &str) -> Vec<String> {
        match query {
            "health" => Self::situation(play, view).split_off(1),
            "recap" => view.recap.iter().map(|line| line.text.clone()).collect(),
            "log" => play
                .game()
                .log()
                .into_iter()
                .map(|line| line.text)
                .collect(),
            "incoming" if view.previews.is_empty() => vec!["No move is to be chosen now.".into()],
            "incoming" => view
                .previews
                .iter()
                .flat_map(|preview| exchanges(view, preview))
                .collect(),
            _ => {
                let seated = view
                    .seats
                    .iter()
                    .filter_map(|seat| Some((seat.title(), seat.champion.as_ref()?)));
                let all = seated.chain(
                    view.champions
                        .iter()
                        .map(|champion| (champion.name.clone(), champion)),
                );
                all.flat_map(|(title, champion)| {
                    let entries = versus::dossier(champion, view.simultaneous).into_iter();
                    [format!("About {title}.")]
                        .into_iter()
                        .chain(entries.map(|(name, does)| format!("{name}: {does}")))
                })
                .collect()
            }
        }
    }

    fn shorthand(view: &VersusView, word: &str) -> Option<VersusCommand> {
        let command = if view.step == Step::Reveal {
            VersusCommand::NextRound
        } else {
            VersusCommand::EndTurn
        };
        if word == "wait" {
            Some(VersusCommand::Wait)
        } else {
            matches!(word, "end" | "end turn" | "t").then_some(command)
        }
    }
}

fn condition(view: &VersusView, seat: &SeatView, is_active: bool) -> String {
    let title = format!("{}, team {}", seat.title(), seat.team);
    if seat.has_fallen() {
        return format!("{title}: fallen.");
    }
    let health = words::condition(seat.hp, seat.max_hp, seat.block, &seat.statuses);
    if view.step != Step::Act {
        return format!("{title}: {health}.");
    }
    let stance = seat
        .stance
        .map_or_else(String::new, |stance| format!(" Stance: {stance}."));
    let open = seat
        .moves()
        .iter()
        .filter(|known| known.refusal.is_none() && view.you != Some(seat.seat));
    let open: Vec<String> = open
        .map(|known| format!("{} ({})", known.name, known.stance))
        .collect();
    let can = if open.is_empty() {
        String::new()
    } else {
        format!(" Can play {}.", listed(&open, "or"))
    };
    let done = if view.simultaneous && !is_active {
        " Has planned."
    } else {
        ""
    };
    format!(
        "{title}: {health}, {} energy.{stance}{can}{done}",
        seat.energy
    )
}

fn offer(view: &VersusView, preview: &MovePreview) -> Option<String> {
    let known = view.seat(view.you?).moves().get(preview.r#move?)?;
    let does = match preview.outcomes.as_slice() {
        [outcome] if !view.simultaneous => {
            let edge = preview.edge.as_deref().filter(|_| outcome.edge.is_some());
            format!(
                "{} {}",
                versus::does(known, &preview.text, edge),
                leaves(preview, outcome)
            )
        }
        _ => versus::does(known, &preview.text, preview.edge.as_deref()),
    };
    Some(format!(
        "{} at {} ({}): {does}",
        known.name,
        call(preview.target),
        versus::facts(known, view.simultaneous)
    ))
}

fn leaves(preview: &MovePreview, outcome: &Exchange) -> String {
    format!(
        "Leaves you at {} and {} at {}.",
        outcome.your_hp,
        call(preview.target),
        outcome.their_hp
    )
}

fn exchanges(view: &VersusView, preview: &MovePreview) -> Vec<String> {
    let name = |seat, index: Option<usize>| {
        index.map_or("waiting", |index| &view.seat(seat).moves()[index].name)
    };
    let Some(you) = view.you else {
        return Vec::new();
    };
    let told = |outcome: &Exchange| {
        let reply = if view.simultaneous {
            format!("'s {}", name(preview.target, outcome.reply))
        } else {
            String::new()
        };
        let own = crate::data::text::capitalised(name(you, preview.r#move));
        format!(
            "{own} against {}{reply}: {}",
            call(preview.target),
            leaves(preview, outcome)
        )
    };
    preview.outcomes.iter().map(told).collect()
}
