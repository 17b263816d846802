//! Strings, held swings, feints and breakers.

use forewarned::content::{Content, Pack};
use forewarned::melee::Command::{Attack, Block, Breaker, Dodge, Feint, Heavy, Hold};
use forewarned::melee::Duellist::{First, Second};
use forewarned::melee::{Duel, DuelEvent, Fighter, Posed, State};

use crate::{CONTENT, Cue, duel, names, run, sword_pack};

const WEAPONS: [&str; 3] = ["sword", "axe", "spear"];
const DISTANCE: i32 = 170;

fn events(weapon: &str, cues: &[Cue]) -> Vec<(u32, DuelEvent)> {
    run(&mut duel(weapon, "sword", DISTANCE), 240, cues)
}

/// The step and the damage of the one hit that these cues come to.
fn only_hit(weapon: &str, cues: &[Cue]) -> (u32, u32) {
    match events(weapon, cues)[..] {
        [(step, DuelEvent::Hit { damage, .. })] => (step, damage),
        ref others => panic!("{weapon}: {others:?}"),
    }
}

#[test]
fn each_blow_of_a_string_lands_sooner_than_a_new_attack_and_can_still_be_parried() {
    for (weapon, blows) in [("sword", 3), ("axe", 2), ("spear", 3)] {
        let mashing: Vec<Cue> = (1..130).map(|step| (step, First, Attack)).collect();
        let hits = events(weapon, &mashing);
        assert_eq!(
            names(&hits[..blows]),
            ["hit"].repeat(blows).join(" "),
            "{weapon}"
        );

        let mut alone = duel(weapon, "sword", DISTANCE);
        run(&mut alone, 1, &[(1, First, Attack)]);
        let (second_step, _) = hits[1];
        assert!(
            second_step - hits[0].0 < alone.fighter(First).busy_for(),
            "{weapon}"
        );

        let parrying = [&mashing[..], &[(second_step - 3, Second, Block)]].concat();
        assert_eq!(
            names(&events(weapon, &parrying)[..2]),
            "hit parried",
            "{weapon}"
        );
    }
}

#[test]
fn a_held_swing_waits_and_hits_harder_until_it_is_let_go() {
    for weapon in WEAPONS {
        let (step, damage) = only_hit(weapon, &[(1, First, Heavy)]);
        assert_eq!(
            only_hit(weapon, &[(1, First, Hold)]),
            (step + 36, damage + 8)
        );
        assert_eq!(
            only_hit(weapon, &[(1, First, Hold), (5, First, Heavy)]),
            (step, damage)
        );

        let (sooner, lighter) = only_hit(weapon, &[(1, First, Hold), (step, First, Heavy)]);
        assert!(
            (step + 15..step + 36).contains(&sooner),
            "{weapon}: {sooner}"
        );
        assert!(
            (damage + 1..damage + 8).contains(&lighter),
            "{weapon}: {lighter}"
        );
    }
}

#[test]
fn a_feint_breaks_off_a_wind_up_and_nothing_else() {
    for weapon in WEAPONS {
        let (step, _) = only_hit(weapon, &[(1, First, Attack)]);
        for (cues, expected) in [
            ([(1, First, Attack), (20, First, Feint)], "feinted"),
            ([(1, First, Hold), (50, First, Feint)], "feinted"),
            ([(1, First, Attack), (step + 1, First, Feint)], "hit"),
            ([(1, First, Feint), (3, First, Attack)], "hit"),
            ([(1, First, Breaker), (20, First, Feint)], "hit"),
        ] {
            assert_eq!(
                names(&events(weapon, &cues)),
                expected,
                "{weapon}: {cues:?}"
            );
        }
    }
}

#[test]
fn no_guard_stops_a_breaker_but_a_dodge_or_a_quicker_blow_does() {
    for weapon in WEAPONS {
        let (step, _) = only_hit(weapon, &[(1, First, Breaker)]);
        let answered = |at, answer| events(weapon, &[(1, First, Breaker), (at, Second, answer)]);
        let hits_by = |who, events: Vec<(u32, DuelEvent)>| {
            let is_its =
                |it: &DuelEvent| matches!(it, DuelEvent::Hit { attacker, .. } if *attacker == who);
            events.iter().filter(|(_, event)| is_its(event)).count()
        };
        assert_eq!(hits_by(First, answered(step - 3, Block)), 1, "{weapon}");
        assert_eq!(hits_by(First, answered(step - 20, Block)), 1, "{weapon}");
        assert_eq!(hits_by(First, answered(step - 9, Dodge)), 0, "{weapon}");
        assert_eq!(hits_by(First, answered(16, Attack)), 0, "{weapon}");
    }
}

#[test]
fn a_weapon_without_them_ignores_their_commands() {
    let mut pack = sword_pack();
    for key in ["string", "hold", "feint", "breaker"] {
        pack["move_sets"][0].as_object_mut().unwrap().remove(key);
    }
    let content = Content::load([Pack::from_text("plain", &pack.to_string())]).unwrap();
    let fighters = [&content, &CONTENT].map(|it| Fighter::new(it.move_set("sword").unwrap()));
    let mut duel = Duel::new(fighters, Posed, [-85, 85], None).unwrap();
    assert!(run(&mut duel, 60, &[(1, First, Hold), (20, First, Breaker)]).is_empty());
    assert_eq!(duel.fighter(First).state(), State::Free);
    let cues = [(1, First, Attack), (10, First, Feint), (30, First, Attack)];
    assert_eq!(names(&run(&mut duel, 200, &cues)), "hit");
}
