//! Versus is fair to both teams, and thinking pays.

use std::sync::Arc;

use forewarned::bots::{Bot, Simulated, Simulation, Skill};
use forewarned::content::Content;
use forewarned::modes::{Versus, VersusSetup};
use forewarned::rng::Seed;
use forewarned::turns::{Game, Match, Outcome, Persist, Seat};

fn table(players: usize, simultaneous: bool) -> Versus {
    let mut setup = VersusSetup::default();
    setup.players = players;
    setup.simultaneous = simultaneous;
    Versus::begin(&Arc::new(Content::shipped()), &setup, Seed(0)).unwrap()
}

#[test]
fn with_mirrored_champions_and_bots_neither_team_is_favoured() {
    for (simultaneous, fair) in [(true, 0.45..=0.55), (false, 0.40..=0.60)] {
        for (players, skill, games) in [
            (2, Skill::Random, 2000),
            (4, Skill::Random, 2000),
            (2, Skill::Greedy, 2000),
        ] {
            let tally =
                Simulation::new(skill, games, Seed(0)).run(&table(players, simultaneous), |_| {});
            let won = tally.mean(tally.wins);
            assert!(
                fair.contains(&won) && tally.unfinished == 0,
                "{players} {skill}, at once {simultaneous}: {won}"
            );
        }
    }
}

#[test]
fn search_beats_random_from_either_seat() {
    for simultaneous in [false, true] {
        let start = table(2, simultaneous);
        let search_wins = |number: &u64| {
            let mut game = start.clone();
            let mut bot = Bot::new(Seed(*number));
            let thinker = Seat::at(*number as usize % 2).unwrap();
            game.restart(Seed(*number));
            let mut play = Match::new(game);
            while let Some(seat) = play.active_players().iter().next() {
                let skill = if seat == thinker {
                    Skill::Search
                } else {
                    Skill::Random
                };
                play.dispatch(
                    seat,
                    bot.choose(skill, play.game(), &play.context(), seat)
                        .unwrap(),
                )
                .unwrap();
            }
            matches!(play.game().result(), Some(Outcome::Won { winners }) if winners.contains(thinker))
        };
        let wins = (0..100).filter(search_wins).count();
        assert!(wins >= 65, "at once {simultaneous}: {wins}");
    }
}
