//! Heap games.

use crate::declare::{FromValue, Many, function};
use crate::failure::{Result, fail};
use crate::value::{Arguments, Builtin, Context, Document, Function, Key, Object, Topic, Value};
use uptimal::rulesets::{self, HeapGame};
use uptimal::{Form, Natural};

pub fn topic() -> Topic {
    let functions = vec![
        function("nim(heaps)", |Many(heaps): Many<Natural>| rulesets::nim(heaps))
            .standing_for(HeapGame::nim)
            .about(
                "Nim: take any number of counters from one heap. Heaps may be of any size. Like \
                 every heap ruleset, `nim` is itself a value that `nim_values` and `period` take.",
            )
            .example("nim(5, 2, 4)", "*3"),
        named("kayles(heaps)", HeapGame::kayles)
            .about("Kayles, 0.77: knock down one pin, or two that are neighbours.")
            .example("kayles(1000000000000)", "*"),
        named("dawsons_chess(heaps)", HeapGame::dawsons_chess)
            .about("Dawson's chess, 0.137.")
            .example("dawsons_chess(13)", "*4"),
        named("dawsons_kayles(heaps)", HeapGame::dawsons_kayles)
            .about("Dawson's Kayles, 0.07: knock down two pins that are neighbours.")
            .example("dawsons_kayles(14)", "*4"),
        named("grundys_game(heaps)", HeapGame::grundys_game)
            .about("Grundy's game: split a heap into two of different sizes.")
            .example("grundys_game(13)", "*3"),
        named("laskers_nim(heaps)", HeapGame::laskers_nim)
            .about("Lasker's Nim: take any number of counters, or split a heap in two.")
            .example("laskers_nim(3)", "*4"),
        function("octal(code)", |code: Value| match code {
            Value::Text(code) => Ok(HeapGame::octal(&code)?),
            _ => Err(code.is_not("a code in quotes, such as \"0.137\"")),
        })
        .about(
            "The ruleset with an octal or hexadecimal code. Digit k says what may be left after \
             taking k counters: bit 1 nothing, bit 2 one heap, bit 4 two heaps and bit 8 three. A \
             leading `4.` splits without taking, and digits in brackets repeat for ever.",
        )
        .example("octal(\".137\")(9)", "*3")
        .example("nim_values(octal(\"0.(03)\"), 7)", "[0, 0, 1, 1, 2, 2, 3, 3]"),
        function("subtraction(amounts)", |Many(amounts): Many<u64>| {
            HeapGame::subtraction(&amounts)
        })
        .about("The ruleset in which a move takes one of these amounts from a heap.")
        .example("subtraction(1..3)(10)", "*2"),
        function("partizan_subtraction(left, right)", |left: Vec<u64>, right: Vec<u64>| {
            HeapGame::partizan_subtraction(&left, &right)
        })
        .about("The ruleset in which each player has their own amounts to take.")
        .example("partizan_subtraction([1, 3], [2, 3])(2)", "{1|0}"),
        function("wythoff(a, b)", rulesets::wythoff)
            .about(
                "Wythoff's game: take any number from one of two heaps, or the same number from \
                 both.",
            )
            .example(
                "winning_moves(wythoff(1000000, 1000001), left)",
                "[(1000000, 1000001) to (1, 2)]",
            ),
        function("moore(k)", |k: usize| rulesets::moore(k, []).map(|_| Moore(k)))
            .about(
                "The ruleset of Moore's Nim, in which a move takes from at most k heaps at once. \
                 Call it with the heaps.",
            )
            .example("outcome(moore(2)(3, 3, 3))", "P"),
        function("welter(coins)", |Many(coins): Many<u64>| rulesets::welter(coins))
            .about("Welter's game: move a coin to any lower empty square. The squares start at 0.")
            .example("welter(0, 4)", "*3"),
        function("fibonacci_nim(heap, cap)", rulesets::fibonacci_nim)
            .about(
                "Fibonacci Nim: take at most `cap`, and then at most twice what the last move \
                 took. With no cap, the opener may take anything short of the whole heap.",
            )
            .example("winning_moves(fibonacci_nim(20), left)", "[take 2]"),
        function("heaps(game)", heaps)
            .about("The heaps of a position of a heap ruleset, or of a sum of such positions.")
            .example("heaps(winning_move(nim(5, 2, 4), left).result)", "[5, 1, 4]"),
    ];
    Topic { title: "Heap games", functions }
}

fn named(signature: &'static str, game: fn() -> HeapGame) -> Builtin {
    function(signature, move |Many(heaps): Many<u64>| game().position(heaps)).standing_for(game)
}

fn heaps(form: Form) -> Result<Vec<Natural>> {
    let of_part = |part: Form| {
        part.as_heaps()
            .map(|heaps| heaps.1)
            .ok_or_else(|| Value::Game(part).is_not("a position of a heap ruleset"))
    };
    Ok(crate::value::played_out::as_built(form)
        .parts()
        .into_iter()
        .map(of_part)
        .collect::<Result<Vec<_>>>()?
        .concat())
}

/// The heaps that a ruleset is called with: one list of them, or each by itself.
fn called_with(arguments: Arguments) -> Result<Vec<u64>> {
    match &arguments.positional("a heap ruleset")?[..] {
        [list @ Value::List(_)] => Vec::from_value(list),
        heaps => heaps.iter().map(u64::from_value).collect(),
    }
}

impl FromValue for HeapGame {
    const KIND: &'static str = "heap ruleset";

    fn from_value(value: &Value) -> Result<HeapGame> {
        match (value.as_object::<HeapGame>(), value) {
            (Some(game), _) => Ok(game.clone()),
            (_, Value::Text(code)) => {
                fail!("expected a heap ruleset, but got a string: write octal({:?})", code)
            }
            (_, Value::Function(Function::Builtin(Builtin { heap_game: Some(game), .. }))) => {
                Ok(game())
            }
            _ => Err(value.is_not("a heap ruleset, such as kayles or octal(\"0.137\")")),
        }
    }
}

impl Object for HeapGame {
    fn kind(&self) -> &'static str {
        "heap ruleset"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::inline().name(self.to_string()))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let name = self.to_string();
        let code = name.strip_prefix("octal(\"").and_then(|rest| rest.strip_suffix("\")"));
        Vec::from_iter(code.map(|code| ("code", code.into())))
    }

    fn json_fields(&self) -> Vec<(&'static str, Value)> {
        Vec::new()
    }

    fn identity(&self, _: bool) -> Result<Key> {
        Ok(Key::Text(self.to_string().into()))
    }

    fn call(&self, _: &Context, arguments: Arguments) -> Option<Result<Value>> {
        Some(called_with(arguments).map(|heaps| self.position(heaps).into()))
    }
}

struct Moore(usize);

impl Object for Moore {
    fn kind(&self) -> &'static str {
        "ruleset"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::inline().name(format!("moore({})", self.0)))
    }

    fn call(&self, _: &Context, arguments: Arguments) -> Option<Result<Value>> {
        Some(called_with(arguments).and_then(|heaps| Ok(rulesets::moore(self.0, heaps)?.into())))
    }
}
