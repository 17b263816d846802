//! Numbers, conditions, targets and selections.

use proptest::prelude::*;
use proptest::sample::select;

use super::parts::*;
use super::{Site, reactions, status};

const DEEPEST: u32 = 2;

impl Site {
    pub(super) fn number(self) -> Part {
        let roll = object([("between", one_of("[1,2] [0,3] [5,7]"))]);
        weighted([
            (8, one_of("1 1 1 0 2 2 3 5 x")),
            (weight_if(self.depth < DEEPEST, 3), self.deeper().reading()),
            (weight_if(!self.is_on_show, 1), roll),
            (weight_if(self.is_wild(), 1), one_of("40 5000 1000000")),
        ])
    }

    pub(super) fn reading(self) -> Part {
        lazy(move || {
            let steps = object([
                ("mul", maybe(4, one_of("2 0.5 -1"))),
                ("div", maybe(5, one_of("2 7"))),
                ("add", maybe(5, self.number())),
                ("max", maybe(2, one_of("2 6"))),
            ]);
            merged(self.subject(), steps)
        })
    }

    fn subject(self) -> Part {
        let stat = |words| object([("stat", one_of(words))]);
        let of_fighters = |words| merged(stat(words), object([("of", self.target())]));
        let fields = self.answers.map_or("", |signal| signal.numbers);
        let of_the_event = lazy(move || merged(stat("event"), object([("field", one_of(fields))])));
        let stats = "hp hp_percent block count intent_damage intent_hits pending";
        let stacks = merged(of_fighters("stacks"), object([("status", status())]));
        let among = maybe(6, one_of("1 2"));
        weighted([
            (2, stat("turn energy gold x")),
            (5, of_fighters(stats)),
            (2, stacks),
            (3, merged(stat("cards"), self.counted_cards(among))),
            (1, merged(stat("cost"), self.counted_cards(nothing()))),
            (2, merged(stat("events"), counted_events())),
            (weight_if(self.follows_an_effect, 6), stat("last")),
            (weight_if(!fields.is_empty(), 6), of_the_event),
        ])
    }

    pub(super) fn condition(self) -> Part {
        let site = self.deeper();
        let test = given(word("atLeast atLeast atMost atMost equals"), move |bound| {
            object([("value", site.reading()), (bound, site.number())])
        });
        weighted([(3, test.clone()), (1, list(2, test))])
    }

    pub(super) fn target(self) -> Part {
        let usual =
            "target target self self hero all_enemies all all_allies weakest_ally other_enemies";
        let of_the_event = one_of("event_source event_target");
        let random = one_of("random_enemy random_ally");
        weighted([
            (4, one_of(usual)),
            (weight_if(self.answers.is_some(), 2), of_the_event),
            (weight_if(!self.is_on_show, 1), random),
        ])
    }

    /// Where a selection looks.
    pub(super) fn source(self) -> impl Strategy<Value = &'static str> + use<> {
        let anywhere = "hand hand hand draw draw draw discard exhausted all pool library deck";
        let mut sources: Vec<_> = anywhere.split_whitespace().collect();
        if self.follows_an_effect {
            sources.extend(["last"; 4]);
        }
        if self.is_on_a_card {
            sources.extend(["this"; 2]);
        }
        if self.answers.is_some_and(|signal| signal.is_about_a_card()) {
            sources.extend(["event"; 7]);
        }
        select(sources)
    }

    fn counted_cards(self, among: Part) -> Part {
        let cards = given(self.source(), move |from| {
            object([
                ("from", just(from)),
                ("only", only(from)),
                ("among", among.clone()),
            ])
        });
        object([("cards", cards)])
    }

    pub(super) fn selection(self, from: &'static str) -> Part {
        let picks = match from {
            "all" | "pool" | "library" => "all choose choose choose random random",
            _ => "all choose choose choose random top",
        };
        let number = self.deeper().number();
        given(word(picks), move |pick| {
            object([
                ("from", just(from)),
                ("only", only(from)),
                ("among", maybe(5, number.clone())),
                ("pick", just(pick)),
                ("amount", only_if(pick != "all", maybe(2, number.clone()))),
                ("upTo", only_if(pick == "choose", maybe(3, just(true)))),
            ])
        })
    }
}

fn only(from: &str) -> Part {
    if from == "library" {
        return one_of(r#"{"card":["c0","c1"]} {"tag":"red"}"#);
    }
    let filters = r#"attack skill {"type":"skill"} {"tag":"red"} {"card":"c0"} {"upgraded":false}
        {"cost":{"atLeast":1}} {"cost":0}"#;
    maybe(3, one_of(filters))
}

fn counted_events() -> Part {
    given(reactions::event(), |event| {
        object([
            ("on", just(event.name)),
            ("match", event.matching()),
            ("since", one_of("turn fight")),
        ])
    })
}
