//! Plain text for versus.

use super::mode::PlainText;
use crate::combat::Line;
use crate::data::text::{capitalised, listed};
use crate::modes::versus::view::{ChampionView, ExchangeView, MovePreview, SeatView};
use crate::modes::versus::{Step, seat_name};
use crate::modes::{Versus, VersusCommand, VersusView};
use crate::text::{versus, words};
use crate::turns::{Match, Seat};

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
        let mut lines = vec![format!(
            "{} The move that beats the other gets its edge.",
            versus::CIRCLE
        )];
        if loaded {
            lines.push(format!("Loaded: {}.", view.place.join(", ")));
            lines.extend(texts(&view.recap));
        }
        lines
    }

    fn situation(play: &Match<Self>, view: &VersusView) -> Vec<String> {
        let mut lines = vec![headline(view)];
        lines.extend(standings(play, view));
        lines
    }

    /// Every move against every foe, so that a number typed from habit never plans something else.
    fn numbered(view: &VersusView, choices: Vec<VersusCommand>) -> Vec<VersusCommand> {
        let (Step::Act, Some(you)) = (view.step, view.you) else {
            return choices;
        };
        let mut commands = Vec::new();
        for r#move in 0..view.seat(you).moves().len() {
            for target in view.foes(you) {
                if view.simultaneous {
                    commands.push(VersusCommand::Plan { r#move, target });
                } else {
                    commands.push(VersusCommand::Play { r#move, target });
                }
            }
        }
        // The last choice is to end the turn, or to wait.
        commands.extend(choices.last().cloned());
        commands
    }

    fn choice(view: &VersusView, command: &VersusCommand) -> String {
        let text = match command {
            VersusCommand::Choose { champion } => champion_choice(view, champion),
            VersusCommand::Play { r#move, target } | VersusCommand::Plan { r#move, target } => {
                match view.preview(Some(*r#move), *target) {
                    Some(preview) => move_choice(view, preview),
                    None => refused_move_choice(view, *r#move, *target),
                }
            }
            VersusCommand::EndTurn => Some("End the turn.".into()),
            VersusCommand::Wait => Some("Wait, and save your energy.".into()),
            VersusCommand::NextRound => Some("Go on to the next round.".into()),
        };
        text.unwrap_or_default()
    }

    fn answer(play: &Match<Self>, view: &VersusView, query: &str) -> Vec<String> {
        match query {
            "health" => standings(play, view),
            "recap" => texts(&view.recap),
            "log" => texts(&play.game().log()),
            "incoming" => incoming(view),
            _ => inspect(view),
        }
    }

    fn shorthand(view: &VersusView, word: &str) -> Option<VersusCommand> {
        match word {
            "wait" => Some(VersusCommand::Wait),
            "end" | "end turn" | "t" if view.step == Step::Reveal => Some(VersusCommand::NextRound),
            "end" | "end turn" | "t" => Some(VersusCommand::EndTurn),
            _ => None,
        }
    }
}

fn texts(lines: &[Line]) -> Vec<String> {
    lines.iter().map(|line| line.text.clone()).collect()
}

/// Where the match stands, and who is to type if that does not say so.
fn headline(view: &VersusView) -> String {
    let place = view.place.join(", ");
    match (view.step, view.you.map(seat_name)) {
        (Step::Choose, Some(you)) => format!("{place}. {you} chooses."),
        (Step::Act, Some(you)) if view.simultaneous => {
            format!("{place}. {you} plans; the others look away.")
        }
        _ => format!("{place}."),
    }
}

/// A line for each seat that has a champion, and the verdict once there is one.
fn standings(play: &Match<Versus>, view: &VersusView) -> Vec<String> {
    let active = play.active_players();
    let mut lines = Vec::new();
    for seat in &view.seats {
        if seat.champion.is_some() {
            lines.push(seat_line(view, seat, active.contains(seat.seat)));
        }
    }
    lines.extend(view.verdict.clone());
    lines
}

fn seat_line(view: &VersusView, seat: &SeatView, is_active: bool) -> String {
    let title = format!("{}, team {}", seat.title(), seat.team);
    if seat.has_fallen() {
        return format!("{title}: fallen.");
    }
    let health = words::condition(seat.hp, seat.max_hp, seat.block, &seat.statuses);
    if view.step != Step::Act {
        return format!("{title}: {health}.");
    }

    let mut line = format!("{title}: {health}, {} energy.", seat.energy);
    if let Some(stance) = seat.stance {
        line += &format!(" Stance: {stance}.");
    }
    // Your own moves are listed as the choices.
    let playable = playable_moves(seat);
    if view.you != Some(seat.seat) && !playable.is_empty() {
        line += &format!(" Can play {}.", listed(&playable, "or"));
    }
    if view.simultaneous && !is_active {
        line += " Has planned.";
    }
    line
}

/// The name and stance of each move that a seat can play now.
fn playable_moves(seat: &SeatView) -> Vec<String> {
    seat.moves()
        .iter()
        .filter(|r#move| r#move.refusal.is_none())
        .map(|r#move| format!("{} ({})", r#move.name, r#move.stance))
        .collect()
}

fn champion_choice(view: &VersusView, id: &str) -> Option<String> {
    let mut champions = view.champions.iter();
    let ChampionView { name, hp, text, .. } = champions.find(|champion| champion.id.id() == id)?;
    Some(format!("{name}, {hp} health. {text}"))
}

fn move_choice(view: &VersusView, preview: &MovePreview) -> Option<String> {
    let r#move = view.seat(view.you?).moves().get(preview.r#move?)?;
    let edge = preview.edge.as_deref();
    let effect = match preview.outcomes.as_slice() {
        // When seats take turns the outcome is known, and so is whether the edge applies.
        [outcome] if !view.simultaneous => {
            let edge = edge.filter(|_| outcome.edge.is_some());
            let does = versus::does(r#move, &preview.text, edge);
            format!("{does} {}", health_left(preview, outcome))
        }
        _ => versus::does(r#move, &preview.text, edge),
    };
    let target = seat_name(preview.target);
    let facts = versus::facts(r#move, view.simultaneous);
    Some(format!("{} at {target} ({facts}): {effect}", r#move.name))
}

fn refused_move_choice(view: &VersusView, index: usize, target: Seat) -> Option<String> {
    let you = view.seat(view.you?);
    let reason = versus::refusal(you, you.moves().get(index)?)?;
    Some(format!("Not now, at {}: {reason}", seat_name(target)))
}

fn health_left(preview: &MovePreview, outcome: &ExchangeView) -> String {
    format!(
        "Leaves you at {} and {} at {}.",
        outcome.your_hp,
        seat_name(preview.target),
        outcome.their_hp
    )
}

/// What each of your moves comes to against each reply.
fn incoming(view: &VersusView) -> Vec<String> {
    if view.previews.is_empty() {
        return vec!["No move is to be chosen now.".into()];
    }
    let Some(you) = view.you else {
        return Vec::new();
    };
    let mut lines = Vec::new();
    for preview in &view.previews {
        let own_move = capitalised(move_name(view, you, preview.r#move));
        for outcome in &preview.outcomes {
            let mut opponent = seat_name(preview.target);
            if view.simultaneous {
                opponent += &format!("'s {}", move_name(view, preview.target, outcome.reply));
            }
            let result = health_left(preview, outcome);
            lines.push(format!("{own_move} against {opponent}: {result}"));
        }
    }
    lines
}

fn move_name(view: &VersusView, seat: Seat, index: Option<usize>) -> &str {
    match index {
        Some(index) => &view.seat(seat).moves()[index].name,
        None => "waiting",
    }
}

/// The moves of each champion in a seat, and of each that can still be chosen.
fn inspect(view: &VersusView) -> Vec<String> {
    let mut lines = Vec::new();
    for seat in &view.seats {
        if let Some(champion) = &seat.champion {
            lines.extend(about_champion(view, &seat.title(), champion));
        }
    }
    for champion in &view.champions {
        lines.extend(about_champion(view, &champion.name, champion));
    }
    lines
}

fn about_champion(view: &VersusView, title: &str, champion: &ChampionView) -> Vec<String> {
    let mut lines = vec![format!("About {title}.")];
    let entries = versus::dossier(champion, view.simultaneous);
    lines.extend(entries.into_iter().map(super::entry_line));
    lines
}
