//! The geometry is real: sweeps, reach, poses and walls.

use forewarned::melee::Duellist::{First, Second};
use forewarned::melee::{
    ARENA, Attack, BodyGeometry, Capsule, Command, Direction, Duel, Fighter, Point, Posed, Shapes,
    attack_reach,
};
use forewarned::rng::{Seed, Stream, Streams};

use crate::{duel, duel_at, fighter, names, run};

/// A thin post for a body, and an upright blade that is on one side of it in one step and on the
/// other in the next.
struct Jumpy {
    height: f64,
}

impl BodyGeometry for Jumpy {
    fn shapes(&self, fighter: &Fighter) -> Shapes {
        let upright = |x, from, to| Capsule {
            from: Point::new(x, from),
            to: Point::new(x, to),
            radius: 1.0,
        };
        let blade = if fighter.clock() > 30 { 250.0 } else { -250.0 };
        Shapes::new(
            [upright(fighter.position(), 95.0, 105.0)],
            [upright(blade, self.height, self.height + 100.0)],
        )
    }
}

#[test]
fn a_blade_that_passes_through_between_two_steps_hits() {
    let swing = |height| {
        let fighters = [fighter("sword"), fighter("sword")];
        let mut duel = Duel::new(fighters, Jumpy { height }, [-100, 100], None).unwrap();
        let events = run(&mut duel, 60, &[(1, First, Command::Attack)]);
        events.iter().map(|(step, _)| *step).collect::<Vec<_>>()
    };
    assert_eq!(swing(50.0), [31], "through the middle of the sweep");
    assert_eq!(swing(106.5), [31], "at its edge");
    assert!(swing(107.5).is_empty(), "just over the top");
}

#[test]
fn measured_reach_is_where_a_real_swing_stops_landing() {
    let reach = |weapon: &str, attack, target: &str| {
        let attacker = fighter(weapon);
        let defender = fighter(target);
        attack_reach(&Posed, attacker.moves(), attack, defender.moves()).unwrap()
    };
    for (attack, command) in [
        (Attack::Light, Command::Attack),
        (Attack::Heavy, Command::Heavy),
    ] {
        for (weapon, target) in [
            ("sword", "sword"),
            ("sword", "axe"),
            ("axe", "sword"),
            ("axe", "axe"),
        ] {
            let lands = |distance| {
                let mut duel = duel(weapon, target, distance);
                names(&run(&mut duel, 110, &[(1, First, command)])) == "hit"
            };
            let reach = reach(weapon, attack, target);
            assert!(
                (110..=reach).step_by(5).chain([reach]).all(lands),
                "{weapon} {attack} misses within {reach}"
            );
            assert!(
                !(reach + 1..reach + 40).any(lands),
                "{weapon} {attack} lands beyond {reach}"
            );
        }
        assert!(reach("axe", attack, "sword") > reach("sword", attack, "sword") + 30);
        let (axe_windup, _) = fighter("axe").moves().marks(attack);
        let (sword_windup, _) = fighter("sword").moves().marks(attack);
        assert!((24..axe_windup).contains(&sword_windup));
    }
}

#[test]
fn a_flinch_is_laid_over_the_guard_and_leaves_it_as_it_was() {
    let mut calm = duel("sword", "sword", 300);
    let mut burnt = duel("sword", "sword", 300);
    burnt.scorch(First, 1);
    let shapes_after = |duel: &mut Duel, steps| {
        run(duel, steps, &[]);
        Posed.shapes(duel.fighter(First))
    };
    let guard = shapes_after(&mut calm, 4);
    let flinching = shapes_after(&mut burnt, 4);
    // The head is the one part that is a circle.
    let head = |shapes: &Shapes| {
        let circle = shapes.body().iter().find(|part| part.from == part.to);
        circle.unwrap().from
    };
    assert!(
        head(&flinching).x < head(&guard).x - 15.0,
        "it leans back, and still stands"
    );
    assert!(
        head(&flinching).y > 140.0,
        "it leans back, and still stands"
    );
    assert_eq!(shapes_after(&mut calm, 12), shapes_after(&mut burnt, 12));
}

#[test]
fn whatever_they_are_told_bodies_stay_apart_and_inside_and_neither_seat_has_an_edge() {
    use Command::{Attack, Block, Dodge, Face, Heavy, Move, Run};
    let all = |way: Direction| {
        [
            Move(way),
            Run(way),
            Run(way),
            Move(way.opposite()),
            Face(way),
            Face(way.opposite()),
            Attack,
            Heavy,
            Block,
            Dodge,
        ]
    };
    let mut streams = Streams::new(Seed(1));
    let mut duel = duel_at("sword", "axe", [-90, 90], Some(9));
    let mut mirror = duel_at("axe", "sword", [-90, 90], Some(9));
    for _ in 0..120_000 {
        // Most picks are past the end of the list, and give no command.
        let picks = [(); 2].map(|()| streams.index(Stream::new("test"), 80));
        let commands = |first: usize, second: usize| {
            [
                all(Direction::Right).get(first).copied(),
                all(Direction::Left).get(second).copied(),
            ]
        };
        duel.step(commands(picks[0], picks[1]));
        mirror.step(commands(picks[1], picks[0]));
        assert_eq!(duel.bodies_overlap(), 0);
        for who in [First, Second] {
            let ours = duel.fighter(who);
            let theirs = mirror.fighter(who.other());
            assert!(ours.position().abs() + 55.0 <= ARENA.into());
            assert_eq!(ours.position(), -theirs.position());
            assert_eq!(ours.health(), theirs.health());
            assert_eq!(ours.state(), theirs.state());
        }
    }
    assert!(duel.take_events().count() > 200);
}

#[test]
fn starts_that_overlap_or_lie_outside_are_refused() {
    for starts in [[0, 50], [-290, 100], [i32::MIN, i32::MAX]] {
        assert!(Duel::new([fighter("sword"), fighter("axe")], Posed, starts, None).is_err());
    }
}
