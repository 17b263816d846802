//! Generating an act's map: first its paths, and then what kind each room is.

mod kinds;
mod paths;

use crate::modes::map::{Map, RoomKind};
use crate::rng::{Stream, Streams};

const MAPS: Stream = Stream::new("maps");

/// `mix` has how many rooms of each kind are wanted. The others are fights.
pub(super) fn generate_map(floors: usize, mix: &[(RoomKind, u32)], streams: &mut Streams) -> Map {
    let mut map = paths::lay_out(floors, streams);
    kinds::place(&mut map, mix, streams);
    map
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{FEWEST_FLOORS, MOST_FLOORS};
    use crate::modes::map::Room;
    use crate::modes::map::RoomKind::{Elite, Rest, Shop, Skirmish, Story, Treasure};
    use crate::rng::Seed;

    const MIX: [(RoomKind, u32); 6] = [
        (Shop, 3),
        (Elite, 4),
        (Treasure, 2),
        (Rest, 2),
        (Story, 5),
        (Skirmish, 2),
    ];

    fn maps(floors: usize, count: u64) -> impl Iterator<Item = (Seed, Map)> {
        let map = move |seed| generate_map(floors, &MIX, &mut Streams::new(seed));
        (0..count).map(Seed).map(move |seed| (seed, map(seed)))
    }

    /// From this room up to the next at which there is a choice, or to the boss.
    fn floors_fixed(map: &Map, floor: usize, room: &Room) -> usize {
        match map.exits(floor, room).collect::<Vec<_>>()[..] {
            [only] => 1 + floors_fixed(map, floor + 1, only),
            _ => 1,
        }
    }

    #[test]
    fn at_any_length_no_choice_fixes_more_than_three_floors_and_a_field_can_be_avoided() {
        for floors in FEWEST_FLOORS..=MOST_FLOORS {
            for (seed, map) in maps(floors, 40) {
                assert!(map.is_sound(&[]), "{seed}");
                assert_eq!(map.floors().len(), floors);
                assert!(map.floors()[0].len() > 1, "{seed}");
                for (floor, room) in map.rooms() {
                    assert!(floors_fixed(&map, floor, room) <= 3, "{seed} of {floors}");
                    let has_a_way_in = map.entrances(floor, room.lane).next().is_some();
                    assert_eq!(has_a_way_in, floor > 0, "{seed} of {floors}");
                    let mut exits = map.exits(floor, room);
                    assert!(room.next.is_empty() || exits.any(|it| it.kind != Skirmish));
                }
            }
        }
    }

    #[test]
    fn twelve_floors_nearly_always_have_room_for_six_elites() {
        let mut mix = MIX;
        mix[1] = (Elite, 6);
        let has_six = |seed: &Seed| {
            let map = generate_map(12, &mix, &mut Streams::new(*seed));
            map.rooms().filter(|(_, room)| room.kind == Elite).count() == 6
        };
        let count = (0..200).map(Seed).filter(has_six).count();
        assert!(count >= 180, "{count}");
    }

    #[test]
    fn twelve_floors_have_each_kind_of_room_a_late_shop_and_a_rest_before_the_boss() {
        for (seed, map) in maps(12, 500) {
            for kind in RoomKind::ALL {
                let mut rooms = map.rooms();
                assert!(rooms.any(|(_, it)| it.kind == *kind), "{seed}: no {kind}");
            }
            let mut rooms = map.rooms();
            assert!(
                rooms.any(|(floor, it)| floor >= 8 && it.kind == Shop),
                "{seed}"
            );
            assert!(map.floors()[10].iter().all(|room| room.kind == Rest));
        }
    }
}
