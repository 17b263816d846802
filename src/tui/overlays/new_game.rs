//! What each mode asks before a new game.

use std::sync::Arc;

use super::form::{Field, Form, Illustration};
use crate::content::{Content, HeroDef};
use crate::data::text::counted;
use crate::melee::Level;
use crate::modes::duel::LIVES;
use crate::modes::fight::piece_tables;
use crate::modes::{
    DuelSetup, EncounterSetup, ModeName, SkirmishSetup, Tour, TourSetup, VersusSetup,
};
use crate::rng::Seed;
use crate::tui::duel::foe_name;
use crate::tui::paint::Picture;
use crate::tui::screen::Setup;
use crate::tui::skirmish::Minimap;
use crate::turns::Persist;

/// `None` for the campaign, which has a [`CampaignForm`](super::CampaignForm).
pub(in crate::tui) fn new_game_form(mode: ModeName, content: &Arc<Content>) -> Option<Form> {
    match mode {
        ModeName::Encounter => Some(encounter_form(content)),
        ModeName::Campaign => None,
        ModeName::Duel => Some(duel_form(content)),
        ModeName::Skirmish | ModeName::Tour => Some(skirmish_form(content)),
        ModeName::Versus => Some(versus_form()),
    }
}

fn encounter_form(content: &Content) -> Form {
    let heroes: Vec<_> = content.heroes_in_play().map(|(_, hero)| hero).collect();
    let texts: Vec<String> = heroes.iter().map(|it| introduction(content, it)).collect();
    let names = heroes.iter().map(|hero| hero.named.name());
    let values = names.zip(texts.iter().map(String::as_str));
    let ids: Vec<String> = heroes.iter().map(|hero| hero.named.id().into()).collect();
    let portraits = ids
        .iter()
        .map(|id| Illustration::Portrait(Picture::of(content, id)));
    let fields = vec![Field::new("Play as", values).illustrated(portraits)];
    Form::new("Quick fight", fields, move |chosen| {
        Setup::Encounter(EncounterSetup {
            hero: ids.get(chosen[0]).cloned(),
            ..Default::default()
        })
    })
}

/// Its own text, and the rule of each relic that it starts with.
fn introduction(content: &Content, hero: &HeroDef) -> String {
    let mut text = hero.text.clone();
    for relic in &hero.relics {
        let status = content.relics()[*relic].status;
        let name = content.definitions().status(status).named();
        let rule = piece_tables(content, hero.kit).describe_status(status, 1);
        text += &format!(" ◆{name}: {rule}");
    }
    text
}

/// Indexed like [`Level::ALL`].
const LEVELS: [(&str, &str); 3] = [
    (
        "easy",
        "Slow to notice, and seldom parries. Settings has a slower speed, and a step mode.",
    ),
    (
        "normal",
        "Blocks much of what it sees, and takes its chances.",
    ),
    (
        "hard",
        "Parries half of your blows, and punishes every opening.",
    ),
];

fn duel_form(content: &Content) -> Form {
    let sets = content.move_sets();
    let weapons = sets
        .iter()
        .map(|set| (set.named().name(), set.text.as_str()));
    let ids: Vec<String> = sets.iter().map(|set| set.named().id().into()).collect();
    let foe_weapons = [(
        "any",
        "A named foe has its own. Any other's is drawn from the seed.",
    )]
    .into_iter()
    .chain(weapons.clone());
    let opponents = duel_opponents(content);
    let names = opponents
        .iter()
        .map(|it| (it.name.as_str(), it.text.as_str()));
    let fields = vec![
        Field::new("Foe", names),
        Field::new("Your weapon", weapons),
        Field::new("Its weapon", foe_weapons),
    ];
    Form::new("Duel", fields, move |chosen| {
        let foe_weapon = match chosen[2] {
            0 => None,
            index => ids.get(index - 1).cloned(),
        };
        Setup::Duel(DuelSetup {
            weapon: ids.get(chosen[1]).cloned(),
            foe_weapon,
            ..opponents[chosen[0]].setup.clone()
        })
    })
}

struct DuelOpponent {
    name: String,
    text: String,
    setup: DuelSetup,
}

/// The ladder, the three levels, a second player, and each named foe.
fn duel_opponents(content: &Content) -> Vec<DuelOpponent> {
    let mut all = Vec::new();
    let mut add = |name: &str, text: String, change: &dyn Fn(&mut DuelSetup)| {
        let mut setup = DuelSetup::default();
        change(&mut setup);
        let name = name.into();
        all.push(DuelOpponent { name, text, setup });
    };
    let rungs = content.ladder().len();
    if rungs > 0 {
        let text = format!(
            "{} in turn, each with a lesson and its own weapon. You have {LIVES} lives.",
            counted(rungs as u32, "foe")
        );
        add("the ladder", text, &|it| it.ladder = true);
    }
    for (&level, (name, habits)) in Level::ALL.iter().zip(LEVELS) {
        let text = format!("{}. {habits}", foe_name(level));
        add(name, text, &|it| it.level = level);
    }
    let text = "Two people, each with half of this keyboard.".into();
    add("a second player", text, &|it| it.two_players = true);
    for foe in content.duel_foes() {
        let text = format!(
            "One bout, against the {}, at the level {}.",
            foe.weapon.named(),
            foe.level
        );
        add(foe.named.name(), text, &|it| {
            it.foe = Some(foe.named.id().into())
        });
    }
    all
}

const TOUR: (&str, &str) = (
    "a tour",
    "Five new maps in a row. Pick a squad of three, carry its wounds, and upgrade it on the way.",
);

/// The tour, where the content has one, and then each map.
fn skirmish_form(content: &Arc<Content>) -> Form {
    let mut values = Vec::new();
    let mut minimaps = Vec::new();
    let mut setups = Vec::new();
    let maps = || content.maps_in_play().map(|(_, map)| map);
    if Tour::begin(content, &TourSetup::default(), Seed(0)).is_ok() {
        values.push(TOUR);
        minimaps.extend(maps().find(|map| map.is_generated()).map(Minimap::of));
        setups.push(None);
    }
    for map in maps() {
        values.push((map.named.name(), &map.text));
        minimaps.push(Minimap::of(map));
        setups.push(Some(map.named.id().to_owned()));
    }
    let fields =
        vec![Field::new("Map", values).illustrated(minimaps.into_iter().map(Illustration::Map))];
    Form::new("Skirmish", fields, move |chosen| {
        match setups.get(chosen[0]) {
            Some(None) => Setup::Tour(TourSetup::default()),
            map => Setup::Skirmish(SkirmishSetup {
                map: map.cloned().flatten(),
            }),
        }
    })
}

/// The number of seats, how many of them are bots, a name and a description.
const SEATINGS: [(usize, usize, &str, &str); 7] = [
    (2, 0, "2 people", "One against one, at this keyboard."),
    (2, 1, "1 person, 1 bot", "You against a bot."),
    (3, 0, "3 people", "Two against one, who has more health."),
    (
        3,
        1,
        "2 people, 1 bot",
        "Two of you against a bot with more health.",
    ),
    (4, 0, "4 people", "Two against two."),
    (4, 2, "2 people, 2 bots", "Two of you against two bots."),
    (4, 3, "1 person, 3 bots", "You and a bot against two more."),
];

const TURN_ORDERS: [(&str, &str); 2] = [
    (
        "in turn",
        "Everything is in the open. Your last move is the stance that they must beat.",
    ),
    (
        "at once",
        "Everyone plans one move in secret, and all are revealed together.",
    ),
];

const BOT_LEVELS: [(Level, &str); 3] = [
    (
        Level::Normal,
        "They look one move ahead, and can be outguessed.",
    ),
    (
        Level::Hard,
        "They think a turn ahead, and notice your habits.",
    ),
    (Level::Easy, "They often play whatever comes to hand."),
];

fn versus_form() -> Form {
    let seatings = SEATINGS.map(|(.., name, description)| (name, description));
    let fields = vec![
        Field::new("Players", seatings),
        Field::new("Moves are played", TURN_ORDERS),
        Field::new(
            "Any bots are",
            BOT_LEVELS.map(|(level, text)| (level.key().as_str(), text)),
        ),
    ];
    Form::new("Versus", fields, |chosen| {
        let (players, bots, ..) = SEATINGS[chosen[0]];
        Setup::Versus(VersusSetup {
            players,
            bots,
            simultaneous: chosen[1] == 1,
            champions: Vec::new(),
            level: BOT_LEVELS[chosen[2]].0,
        })
    })
}
