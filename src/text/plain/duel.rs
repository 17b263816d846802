//! Plain text for a duel, in which time moves only on a choice.

use super::PlainText;
use crate::melee::{ARENA, Command, Direction, PARRY_STEPS, STEPS_A_SECOND, State, Technique};
use crate::modes::duel::BEAT;
use crate::modes::view::{DuelIntentView, DuellistView};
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
            "a choice by its name; so are heavy, hold, breaker, feint, block, dodge, forward, back and wait",
        ),
    ];

    fn opening(_: &Match<Self>, view: &DuelView, loaded: bool) -> Vec<String> {
        let mut lines = Vec::new();
        if loaded {
            lines.push(format!("Loaded: {}.", view.place.join(", ")));
        }
        lines.push(lesson());
        if let Some(foe) = &view.named_foe {
            lines.push(format!("{}. {}", foe.name, foe.text));
        }
        lines
    }

    fn situation(_: &Match<Self>, view: &DuelView) -> Vec<String> {
        let mut lines = vec![format!("{}.", view.place.join(", "))];
        if view.result.is_some() {
            lines.push(duel::cause(view));
            for (name, value) in duel::totals(view) {
                lines.push(format!("{name}: {value}."));
            }
        } else {
            lines.extend(situation(view));
        }
        lines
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
        "Time moves only when you choose. \
         A block raised in the last {} before a blow lands is a parry.",
        seconds(PARRY_STEPS)
    )
}

pub(super) fn situation(view: &DuelView) -> Vec<String> {
    let yours = what_reaches("your", &view.you, view.distance);
    let its = what_reaches("its", &view.foe, view.distance);
    let mut lines = vec![
        format!("Rounds: {} to {}.", view.you.wins, view.foe.wins),
        fighter_line("You", &view.you),
        fighter_line("Your foe", &view.foe),
        format!("{} cm apart: {yours}, and {its}.", view.distance),
    ];
    lines.extend(duel::expectation(view));
    if let Some(ladder) = view.ladder {
        lines.push(format!("Lives: {}.", ladder.lives));
    }
    if view.you.facing != view.forward() {
        lines.push("Your back is turned.".into());
    }
    if view.safe < ARENA {
        let warning = if view.you.x.abs() >= view.safe {
            ", and you stand in it"
        } else {
            ""
        };
        lines.push(format!("Fire is closing in from both ends{warning}."));
    }
    lines
}

fn fighter_line(name: &str, fighter: &DuellistView) -> String {
    format!(
        "{name}: {} health, {} stamina, {}.",
        fighter.health,
        fighter.stamina,
        activity(fighter)
    )
}

fn activity(fighter: &DuellistView) -> String {
    if let Some(intent) = fighter.intent {
        return swinging(intent);
    }
    match fighter.state {
        State::Dead => "fallen".into(),
        State::Free => "ready".into(),
        State::Block => "blocking".into(),
        State::Stagger => format!("staggered for {}", seconds(fighter.busy_for)),
        _ => format!("recovering for {}", seconds(fighter.busy_for)),
    }
}

fn swinging(intent: DuelIntentView) -> String {
    let outcome = match intent.lands_in {
        Some(steps) => format!("lands in {}", seconds(steps)),
        None => "will not land".into(),
    };
    let warning = match intent.technique {
        Technique::Breaker => " and must be dodged",
        Technique::Held => " unless it is let go sooner",
        _ => "",
    };
    let warning = if intent.lands_in.is_some() {
        warning
    } else {
        ""
    };
    let blow = duel::blow_name(intent);
    format!(
        "swinging a {blow} for {}, which {outcome}{warning}",
        intent.damage
    )
}

fn what_reaches(whose: &str, fighter: &DuellistView, distance: u32) -> String {
    let light_reaches = distance as i32 <= fighter.light.reach;
    let heavy_reaches = distance as i32 <= fighter.heavy.reach;
    match (light_reaches, heavy_reaches) {
        _ if fighter.coming_blow().is_some() => format!("{whose} blow will reach"),
        (false, false) if distance as i32 <= fighter.farthest_reach() => {
            format!("only {whose} breaker reaches")
        }
        (true, true) => format!("{whose} attacks reach"),
        (true, false) => format!("only {whose} light attack reaches"),
        (false, true) => format!("only {whose} heavy attack reaches"),
        (false, false) => format!("{whose} attacks fall short"),
    }
}

pub(super) fn choice(view: &DuelView, command: DuelCommand) -> String {
    let [input, _] = command.inputs();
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
        Some(Command::Hold) => "Hold a heavy attack.".into(),
        Some(Command::Feint) => "Feint: break off your wind-up.".into(),
        Some(Command::Breaker) => "Breaker, which no guard stops.".into(),
        Some(Command::Block) => "Block.".into(),
        Some(Command::Dodge) => "Dodge.".into(),
        Some(Command::Move(to)) => format!("Step {}.", way(to)),
        Some(Command::Run(to)) => format!("Run {}.", way(to)),
        Some(Command::Face(to)) => format!("Face {}.", way(to)),
        None => format!("Wait {}.", seconds(command.steps())),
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
        "forward" => Some(Command::Move(view.forward())).into(),
        "back" => Some(Command::Move(view.forward().opposite())).into(),
        _ => DuelInput::from_word(word)?,
    };
    Some(DuelCommand::Step { input, steps: BEAT })
}
