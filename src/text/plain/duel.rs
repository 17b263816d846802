//! Plain text for a duel, in which time moves only on a choice.

use super::PlainText;
use crate::melee::{ARENA, Direction, PARRY_STEPS, STEPS_A_SECOND, State};
use crate::modes::duel::view::DuellistView;
use crate::modes::{DuelCommand, DuelGame, DuelInput, DuelView};
use crate::text::duel;
use crate::turns::Match;

impl PlainText for DuelGame {
    const QUERIES: &[(&str, &str)] = &[
        ("health", "both fighters, and the distance"),
        ("inspect", "both weapons' attacks"),
        ("log", "the duel so far"),
        (
            "attack",
            "a choice by its name; so are heavy, block, dodge, forward, back and wait",
        ),
    ];

    fn opening(_: &Match<Self>, view: &DuelView, loaded: bool) -> Vec<String> {
        loaded
            .then(|| format!("Loaded: {}.", view.place.join(", ")))
            .into_iter()
            .chain([lesson()])
            .collect()
    }

    fn situation(_: &Match<Self>, view: &DuelView) -> Vec<String> {
        let end = view.result.into_iter().flat_map(|_| {
            let totals = duel::totals(view)
                .into_iter()
                .map(|(name, value)| format!("{name}: {value}."));
            [duel::cause(view)].into_iter().chain(totals)
        });
        let fight = situation(view)
            .into_iter()
            .filter(|_| view.result.is_none());
        [format!("{}.", view.place.join(", "))]
            .into_iter()
            .chain(fight)
            .chain(end)
            .collect()
    }

    fn choice(view: &DuelView, command: &DuelCommand) -> String {
        choice(view, *command)
    }

    fn answer(play: &Match<Self>, view: &DuelView, query: &str) -> Vec<String> {
        answer(play.game(), view, query)
    }

    fn keeps_its_choices(_: &DuelView) -> bool {
        true
    }

    fn shorthand(view: &DuelView, word: &str) -> Option<DuelCommand> {
        shorthand(view, word)
    }
}

fn seconds(steps: u32) -> String {
    format!(
        "{:.2} seconds",
        f64::from(steps) / f64::from(STEPS_A_SECOND)
    )
}

pub(super) fn lesson() -> String {
    format!(
        "Time moves only when you choose. A block raised in the last {} before a blow lands is a parry.",
        seconds(PARRY_STEPS)
    )
}

pub(super) fn situation(view: &DuelView) -> Vec<String> {
    let told = |name: &str, one: &DuellistView| {
        let doing = match (one.intent, one.state) {
            (Some(intent), _) => {
                let when = intent.lands_in.map_or("will fall short".into(), |steps| {
                    format!("lands in {}", seconds(steps))
                });
                format!(
                    "swinging a {} attack for {}, which {when}",
                    intent.attack, intent.damage
                )
            }
            (_, State::Dead) => "fallen".into(),
            (_, State::Free) => "ready".into(),
            (_, State::Block) => "blocking".into(),
            (_, State::Stagger) => format!("staggered for {}", seconds(one.busy_for)),
            _ => format!("recovering for {}", seconds(one.busy_for)),
        };
        format!(
            "{name}: {} health, {} stamina, {doing}.",
            one.health, one.stamina
        )
    };
    let reach = |name: &str, one: &DuellistView| match [one.light, one.heavy]
        .map(|swing| view.distance as i32 <= swing.reach)
    {
        [true, true] => format!("{name} attacks reach"),
        [false, false] => format!("{name} attacks fall short"),
        [light, _] => format!(
            "only {name} {} attack reaches",
            if light { "light" } else { "heavy" }
        ),
    };
    let away = (view.you.facing != view.forward()).then(|| "Your back is turned.".into());
    let fire = (view.safe < ARENA).then(|| {
        format!(
            "Fire is closing in from both ends{}.",
            if view.you.x.abs() >= view.safe {
                ", and you stand in it"
            } else {
                ""
            }
        )
    });
    let lines = [
        format!("Rounds: {} to {}.", view.you.wins, view.foe.wins),
        told("You", &view.you),
        told("Your foe", &view.foe),
        format!(
            "{} cm apart: {}, and {}.",
            view.distance,
            reach("your", &view.you),
            reach("its", &view.foe)
        ),
    ];
    lines.into_iter().chain(away).chain(fire).collect()
}

pub(super) fn choice(view: &DuelView, DuelCommand::Step { input, steps }: DuelCommand) -> String {
    use crate::melee::Command;
    let way = |way: Direction| {
        if way == view.forward() {
            "forward"
        } else {
            "back"
        }
    };
    match input.command() {
        Some(Command::Attack) => "Attack.".into(),
        Some(Command::Heavy) => "Heavy attack.".into(),
        Some(Command::Block) => "Block.".into(),
        Some(Command::Dodge) => "Dodge.".into(),
        Some(Command::Move(to)) => format!("Step {}.", way(to)),
        Some(Command::Run(to)) => format!("Run {}.", way(to)),
        Some(Command::Face(to)) => format!("Face {}.", way(to)),
        None => format!("Wait {}.", seconds(steps)),
    }
}

pub(super) fn answer(game: &DuelGame, view: &DuelView, query: &str) -> Vec<String> {
    match query {
        "log" => game.log().into_iter().map(|line| line.text).collect(),
        "inspect" => duel::weapons(view)
            .into_iter()
            .map(|(name, does)| format!("{name}: {does}"))
            .collect(),
        _ => situation(view),
    }
}

pub(super) fn shorthand(view: &DuelView, word: &str) -> Option<DuelCommand> {
    let input = match word {
        "forward" => Some(crate::melee::Command::Move(view.forward())).into(),
        "back" => Some(crate::melee::Command::Move(view.forward().opposite())).into(),
        _ => DuelInput::from_word(word)?,
    };
    Some(DuelCommand::Step {
        input,
        steps: crate::modes::duel::BEAT,
    })
}
