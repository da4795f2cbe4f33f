//! Misère play.

use super::universes;
use crate::declare::{FromValue, Given, OrInfiniteNim, function};
use crate::eval::spread;
use crate::failure::{Result, fail};
use crate::pools::choices::multisets;
use crate::reports::{AsGiven, Written};
use crate::value::{
    Context, Document, Key, List, MAX_MISERE_TEXT, Object, Table, Topic, Value, played_out,
    too_large_to_write,
};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use uptimal::limits::poll;
use uptimal::{Form, Genus, Integer, Misere, MisereValue, Player, Universe, rulesets};

pub fn topic() -> Topic {
    let functions = vec![
        function("misere_outcome(game)", |game: OrInfiniteNim<Given>| match game {
            OrInfiniteNim::Form(Given(form, _)) => form.misere_outcome(),
            OrInfiniteNim::Nim(game) => game.outcome(true),
        })
            .about(
                "Who wins if a player who cannot move wins. `wins_first`, `winning_move`, \
                 `winning_moves` and `losing_positions` take `misere = true`.",
            )
            .example("[misere_outcome(g) for g in [0, *, *2 + *2, 1]]", "[N, P, P, R]"),
        function("misere_nim_value(game)", |genus: Genus| genus.tail()[0].clone())
            .about(
                "The size of the Nim heap that makes an impartial game a second-player win in \
                 misère play.",
            )
            .example("misere_nim_value(kayles(5))", "1"),
        function("genus(game)", |genus: Genus| genus)
            .about(
                "The genus of an impartial game, or the one that a string names: the nim value, \
                 `base`, and the `tail` of misère nim values beside 0, 1, 2 and so on heaps of 2, \
                 cut where the last two alternate for ever.",
            )
            .example("genus(kayles(5))", "4^146")
            .example("genus(nim(2)) == genus(\"2^20\")", "true"),
        function("is_tame(game)", |genus: Genus| genus.is_tame())
            .about("Whether the genus is that of some Nim position.")
            .example("[n for n in 1..12 if not is_tame(kayles(n))]", "[5, 9, 11, 12]"),
        function("is_hereditarily_tame(game)", |form: Form| form.is_hereditarily_tame())
            .about("Whether the game is tame, and so is every position that play can reach.")
            .example("is_hereditarily_tame(kayles(6))", "false"),
        function("is_fickle(game)", |genus: Genus| genus.is_fickle())
            .about("Whether the genus is `0^120` or `1^031`, that of Nim heaps of 1.")
            .example("is_fickle(kayles(4))", "true"),
        function("is_firm(game)", |genus: Genus| genus.is_firm())
            .about("Whether the genus is that of a Nim position with a heap of 2 or more.")
            .example("is_firm(kayles(8))", "true"),
        function("is_restive(game)", |form: Form| form.is_restive())
            .about(
                "Whether the game is wild, all its options are hereditarily tame, and its nim \
                 value is 0 or 1.",
            )
            .example("is_restive({*2 + *2, *})", "false"),
        function("is_restless(game)", |form: Form| form.is_restless())
            .about(
                "Whether the game is wild, all its options are hereditarily tame, and its nim \
                 value is 2 or more.",
            )
            .example("is_restless(kayles(5))", "true"),
        function("nim_position(game)", nim_position)
            .about("The smallest Nim position with the genus of a tame game.")
            .example("nim_position(kayles(8))", "nim(2, 3)"),
        function("genus_table(ruleset, last)", genus_table)
            .about(
                "For each heap from 1 to `last`: the nim value, the genus, the misère outcome, \
                 and whether it is tame.",
            )
            .example(
                "genus_table(kayles, 2)",
                "heap  nim_value  genus  misere_outcome  kind\n\
                 1     1          1^031  P               tame\n\
                 2     2          2^20   N               tame",
            ),
        function("misere_form(game)", |misere: Misere| misere)
            .about(
                "The misère canonical form of an impartial game. These add with `+`, and `==` is \
                 equality in misère play. The fields are `options` and `birthday`.",
            )
            .example("misere_form(nim(2, 2))", "misere_form({*3, *2})")
            .example("misere_form(kayles(4)) + misere_form(*) == misere_form(0)", "true"),
        function("misere_birthday(game, universe)", birthday)
            .about("The height of the misère canonical form: of an impartial game, or modulo a universe.")
            .example("misere_birthday(nim(1, 4))", "5"),
        function("misere_born_by(day, universe)", |day, universe: Option<Universe>| match universe {
            Some(universe) => MisereValue::born_by(day, universe).map(Value::from),
            None => Misere::born_by(day).map(Value::from),
        })
        .about(
            "The impartial misère canonical forms born by a day, which is at most 4. With a \
             universe it lists the misère values of that, up to day 3 for dicots and otherwise 2.",
        )
        .example("[len(misere_born_by(n)) for n in 0..4]", "[1, 2, 3, 5, 22]")
        .example("[len(misere_born_by(n, universe = \"dicot\")) for n in 0..3]", "[1, 2, 9, 1268]"),
        function("misere_distinguisher(game, other, universe)", distinguisher)
            .about(
                "A game whose sums with two unequal games have different misère outcomes. Without a \
                 universe all three are impartial.",
            )
            .example("misere_distinguisher(kayles(5), nim(4))", "misere_form(*)"),
        function("mate(game)", Misere::mate)
            .about(
                "The misère canonical form with `*` in place of each 0. Added to the game, it \
                 makes a second-player win in misère play.",
            )
            .example("mate(misere_form({{*2}, 0}))", "misere_form({{*2}, *})"),
        function("misere_parts(game)", Misere::parts)
            .about("Every misère form that gives this one when another is added to it.")
            .example("[brackets(part) for part in misere_parts(nim(2, 2))]", "[0, *, *2, *3, *[3,2], *[[3,2],3,2]]"),
        function("is_misere_prime(game)", Misere::is_prime)
            .about("Whether a misère form is neither 0 nor `*`, and is no sum of two games that are neither.")
            .example("[is_misere_prime(g) for g in [*, *5, nim(2, 2)]]", "[false, true, false]"),
        function("misere_primes(game)", Misere::prime_partitions)
            .about("Each way to write a misère form as a sum of primes, with perhaps one `*`.")
            .example("misere_primes({*3, *2})", "[[misere_form(*2), misere_form(*2)]]"),
        function("brackets(game)", brackets)
            .about("A misère form that prints in Conway's brackets, where a number is a Nim heap.")
            .example("brackets(kayles(5))", "*[[3,2],3,2,1]"),
        function("misere_classes(ruleset, last, heaps, tests)", misere_classes)
            .about(
                "Counts the classes among positions of at most `heaps` heaps (3 by default) of \
                 sizes 1 to `last`, where two are alike if adding any position of at most `tests` \
                 heaps (2 by default) gives the same misère outcome. It is at most the order of \
                 the quotient.",
            )
            .example("misere_classes(dawsons_chess, 9, heaps = 3, tests = 2)", "12"),
    ];
    Topic { title: "Misère play", functions }
}

fn nim_position(genus: Genus) -> Result<AsGiven> {
    match genus.nim_heaps() {
        Some(heaps) => Ok(AsGiven(rulesets::nim(heaps))),
        None => fail!("the genus {genus} is wild, so no Nim position has it"),
    }
}

fn birthday(game: Given, universe: Option<Universe>) -> Result<u64> {
    Ok(match universe.or(game.1) {
        Some(_) => universes::values([game], universe)?[0].birthday().into(),
        None => game.0.misere_form()?.birthday().into(),
    })
}

fn brackets(game: Misere) -> Result<Written> {
    let text = game
        .brackets_within(MAX_MISERE_TEXT)
        .ok_or_else(|| too_large_to_write(game.kind(), game.birthday()))?;
    let texts = [text.clone(), text.replace('*', "∗"), text.replace('*', "{\\ast}")];
    Ok(Written { texts, game: game.form() })
}

fn distinguisher(a: Given, b: Given, universe: Option<Universe>) -> Result<Value> {
    let found = match universe.or(a.1).or(b.1) {
        Some(_) => {
            let [a, b] = universes::values([a, b], universe)?;
            a.witness(b)?.or(b.witness(a)?).map(Value::from)
        }
        None => a.0.misere_form()?.distinguisher(b.0.misere_form()?).map(Value::from),
    };
    match found {
        Some(game) => Ok(game),
        None => fail!("these games are equal in misère play, so no game tells them apart"),
    }
}

/// The game of each heap from 1 to `last`.
fn single_heaps(context: &Context, ruleset: &Value, last: u64) -> Result<Vec<Form>> {
    List::range(Integer::ONE, last.into())
        .to_vec()?
        .into_iter()
        .map(|heap| context.call(ruleset, [heap])?.form())
        .collect()
}

fn genus_table(context: Context, ruleset: Value, last: u64) -> Result<Table> {
    let row = |(heap, form): (u64, Form)| {
        let genus = form.genus()?;
        let outcome = uptimal::Outcome::from_wins_first(|_| !genus.tail()[0].is_zero());
        let (base, kind) = (genus.base().clone(), if genus.is_tame() { "tame" } else { "wild" });
        Ok(Value::from(Vec::<Value>::from([
            heap.into(),
            base.into(),
            genus.into(),
            outcome.into(),
            kind.into(),
        ])))
    };
    let rows =
        (1..).zip(single_heaps(&context, &ruleset, last)?).map(row).collect::<Result<List>>()?;
    Ok(Table::new(&["heap", "nim_value", "genus", "misere_outcome", "kind"], rows))
}

fn misere_classes(
    context: Context,
    ruleset: Value,
    last: u64,
    heaps: Option<usize>,
    tests: Option<usize>,
) -> Result<usize> {
    let singles = single_heaps(&context, &ruleset, last)?;
    let players =
        if singles.iter().all(Form::is_impartial) { &Player::BOTH[..1] } else { &Player::BOTH };
    // Place 0 stands for a heap that is left out.
    let choices = |count: usize| {
        let places = multisets(List::range(Integer::ZERO, last.into()), count)?;
        spread::map(&places, |places| Vec::<usize>::from_value(&places))
    };
    let (positions, tests) = (choices(heaps.unwrap_or(3))?, choices(tests.unwrap_or(2))?);
    // Many a position and a test make the same sum as another two.
    let mut known: FxHashMap<SmallVec<[usize; 8]>, usize> = FxHashMap::default();
    let mut result = |position: &[usize], test: &[usize]| {
        poll();
        let mut places: SmallVec<[usize; 8]> = position.iter().chain(test).copied().collect();
        places.sort_unstable();
        *known.entry(places).or_insert_with_key(|places| {
            let sum: Form =
                places.iter().filter_map(|place| singles.get(place.checked_sub(1)?).cloned()).sum();
            let sum = played_out::as_wanted(sum);
            players
                .iter()
                .map(|&player| usize::from(sum.misere_wins_first(player)) << player.index())
                .sum()
        }) as u8
    };
    let results = |position: &Vec<usize>| {
        tests.iter().map(|test| result(position, test)).collect::<Vec<u8>>()
    };
    Ok(positions.iter().map(results).collect::<FxHashSet<_>>().len())
}

impl FromValue for Genus {
    const KIND: &'static str = "game";

    fn from_value(value: &Value) -> Result<Genus> {
        match (value.as_object::<Genus>(), value) {
            (Some(genus), _) => Ok(genus.clone()),
            (_, Value::Text(text)) => Ok(text.parse()?),
            _ => Ok(Given::from_value(value)?.0.genus()?),
        }
    }
}

impl Object for Genus {
    fn kind(&self) -> &'static str {
        "genus"
    }

    fn show(&self) -> Result<Document> {
        let text = self.to_string();
        Ok(Document::inline().styled([
            text.clone(),
            text.clone(),
            format!("{}}}", text.replace('^', "^{")),
        ]))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![("base", self.base().clone().into()), ("tail", self.tail().to_vec().into())]
    }
}

impl FromValue for Misere {
    const KIND: &'static str = "game";

    fn from_value(value: &Value) -> Result<Misere> {
        value
            .as_object()
            .copied()
            .map_or_else(|| Ok(Given::from_value(value)?.0.misere_form()?), Ok)
    }
}

impl Object for Misere {
    fn kind(&self) -> &'static str {
        "misère form"
    }

    fn show(&self) -> Result<Document> {
        let text = self
            .text_within(MAX_MISERE_TEXT)
            .ok_or_else(|| too_large_to_write(self.kind(), self.birthday()))?;
        let latex = text.replace('{', "\\{").replace('}', "\\}").replace('*', "{\\ast}");
        Ok(Document::inline().styled([
            format!("misere_form({text})"),
            format!("misere_form({})", text.replace('*', "∗")),
            latex,
        ]))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![("birthday", u64::from(self.birthday()).into()), ("options", self.options().into())]
    }

    fn json_fields(&self) -> Vec<(&'static str, Value)> {
        vec![("birthday", u64::from(self.birthday()).into())]
    }

    fn identity(&self, _: bool) -> Result<Key> {
        Ok(Key::Misere(*self))
    }

    fn form(&self) -> Option<Form> {
        Some(Misere::form(*self))
    }
}
