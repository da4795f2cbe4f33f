//! The signature of every function and method, and the type of every constant.

use super::*;
use std::cmp::Ordering;
use std::ops::{Neg, RangeInclusive};
use std::time::Duration;

/// A function with `impl` parameters has no one pointer type. Passing it arguments of which only the
/// released bounds are known fails if it asks for more.
macro_rules! accepts {
    ($($($path:ident)::+($($name:ident: $type:ty),*) -> $result:ty;)*) => {$({
        fn call<'a>($($name: $type),*) -> $result {
            $($path)::+($($name),*)
        }
    })*};
}

fn built_in_games() {
    let _: fn(&Graph) -> Form = arc_kayles;
    let _: fn(&Graph, &[usize], &[usize]) -> Result<Form> = col;
    let _: fn(u64, Option<u64>) -> Form = fibonacci_nim;
    let _: fn(&str, &str, &str) -> Result<Form> = hackenbush;
    let _: fn(&str) -> Result<Form> = hackenbush_stalk;
    let _: fn(&Graph, &[usize], &[usize]) -> Result<Form> = snort;
    let _: fn(&[usize]) -> Result<Form> = sylver;
    let _: fn(&[usize]) -> Result<Vec<usize>> = sylver_gaps;
    let _: fn(u64, u64) -> Form = wythoff;
    accepts! {
        amazons(board: impl Into<Grid<'a>>) -> Result<Form>;
        backsliding_toads_and_frogs(board: impl Into<Grid<'a>>) -> Result<Form>;
        cannibal_clobber(board: impl Into<Grid<'a>>) -> Result<Form>;
        clobber(board: impl Into<Grid<'a>>) -> Result<Form>;
        cram(board: impl Into<Grid<'a>>) -> Result<Form>;
        domineering(board: impl Into<Grid<'a>>) -> Result<Form>;
        elephants(board: impl Into<Grid<'a>>) -> Result<Form>;
        fission(board: impl Into<Grid<'a>>) -> Result<Form>;
        fox_and_geese(board: impl Into<Grid<'a>>) -> Result<Form>;
        generalised_toads(board: impl Into<Grid<'a>>, slide: RangeInclusive<usize>, jump: usize, friendly: bool)
            -> Result<Form>;
        king_dirt(board: impl Into<Grid<'a>>, unplaced: [usize; 2], must_place: bool) -> Result<Form>;
        konane(board: impl Into<Grid<'a>>) -> Result<Form>;
        moore(k: usize, heaps: impl IntoIterator<Item = u64>) -> Result<Form>;
        nim(heaps: impl IntoIterator<Item = impl Into<Natural>>) -> Form;
        nogo(board: impl Into<Grid<'a>>) -> Result<Form>;
        sheep(rows: &[impl AsRef<[i64]>]) -> Result<Form>;
        ski_jumps(board: impl Into<Grid<'a>>) -> Result<Form>;
        toads_and_frogs(board: impl Into<Grid<'a>>) -> Result<Form>;
        toppling_dominoes(board: impl Into<Grid<'a>>) -> Result<Form>;
        welter(coins: impl IntoIterator<Item = u64>) -> Result<Form>;
    }
}

fn certificate() {
    let _: fn(&Certificate) -> String = Certificate::to_json;
    let _: fn(&str) -> Result<Certificate> = Certificate::from_json;
    let _: fn(&Certificate) -> Result<String> = Certificate::verify;
}

fn compound() {
    accepts! {
        Compound::of(this: Compound, games: impl IntoIterator<Item = Form>) -> Form;
    }
}

fn dyadic() {
    const _: Dyadic = Dyadic::ZERO;
    let _: fn(&Integer, &Natural) -> Option<Dyadic> = Dyadic::from_fraction;
    let _: fn(&Dyadic) -> &Integer = Dyadic::numerator;
    let _: fn(&Dyadic) -> usize = Dyadic::exponent;
    let _: fn(&Dyadic) -> Natural = Dyadic::denominator;
    let _: fn(&Dyadic) -> Option<&Integer> = Dyadic::as_integer;
    let _: fn(&Dyadic) -> bool = Dyadic::is_zero;
    let _: fn(&Dyadic) -> bool = Dyadic::is_negative;
    let _: fn(&Dyadic) -> Integer = Dyadic::floor;
    let _: fn(&Dyadic) -> Dyadic = Dyadic::half;
    let _: fn(&Dyadic) -> f64 = Dyadic::to_f64;
    accepts! {
        Dyadic::new(numerator: impl Into<Integer>, exponent: usize) -> Dyadic;
    }
}

fn form() {
    let _: fn(&Form) -> Form = Form::impartial;
    let _: fn(&Form, Player) -> bool = Form::wins_first;
    let _: fn(&Form) -> Outcome = Form::outcome;
    let _: fn(&Form, Player) -> Moves = Form::winning_moves;
    let _: fn(&Form, Player) -> Option<Move> = Form::winning_move;
    let _: fn(&Form, Player) -> Moves = Form::moves;
    let _: fn(&Form) -> Option<(HeapGame, Vec<Natural>)> = Form::as_heaps;
    let _: fn(&Form) -> Form = Form::played_out;
    let _: fn(&Form, usize) -> String = Form::abridged;
    let _: fn(&Form, Player) -> Vec<Form> = Form::options;
    let _: fn(&Form, &Form) -> bool = Form::same_form;
    let _: fn(&Form) -> bool = Form::is_impartial;
    let _: fn(&Form) -> Game = Form::value;
    let _: fn(Form, Form) -> Form = Form::ordinal_sum;
    let _: fn(&Form) -> Vec<Form> = Form::parts;
    let _: fn(&Form) -> Option<Game> = Form::as_canonical;
    let _: fn() -> Form = Form::on;
    let _: fn() -> Form = Form::off;
    let _: fn() -> Form = Form::over;
    let _: fn() -> Form = Form::under;
    let _: fn() -> Form = Form::upon;
    let _: fn() -> Form = Form::dud;
    let _: fn(Vec<[Vec<LoopyOption>; 2]>) -> Result<Form> = Form::loopy;
    let _: fn(&Form, &Form) -> Result<Form> = Form::with_sides;
    let _: fn(&Form) -> Option<Game> = Form::short_value;
    let _: fn(&Form, Player) -> Moves = Form::drawing_moves;
    let _: fn(&Form, &Form) -> Option<Ordering> = Form::compare;
    let _: fn(&Form) -> bool = Form::is_stopper;
    let _: fn(&Form, Player) -> Result<Form> = Form::side;
    let _: fn(&Form) -> Result<String> = Form::loopy_text;
    let _: fn(&Form) -> Result<LoopyNimValue> = Form::loopy_nim_value;
    let _: fn(&Form) -> Result<Misere> = Form::misere_form;
    let _: fn(&Form) -> Result<Genus> = Form::genus;
    let _: fn(&Form) -> Result<bool> = Form::is_hereditarily_tame;
    let _: fn(&Form) -> Result<bool> = Form::is_restive;
    let _: fn(&Form) -> Result<bool> = Form::is_restless;
    let _: fn(&Form, Player) -> bool = Form::misere_wins_first;
    let _: fn(&Form) -> Outcome = Form::misere_outcome;
    let _: fn(&Form, Player) -> Moves = Form::misere_winning_moves;
    let _: fn(&Form, Player) -> Option<Move> = Form::misere_winning_move;
    let _: fn(&Form, Player, bool) -> u64 = Form::remoteness;
    let _: fn(&Form, Player, bool) -> u64 = Form::suspense;
    let _: fn(&Form, Player) -> u64 = Form::longest_play;
    let _: fn(&Form, bool) -> Form = Form::with_pass;
    let _: fn(&Form) -> Richman = Form::richman;
    let _: fn(&Form) -> Explanation = Form::explain;
    let _: fn(usize) -> Result<Vec<Form>> = Form::born_by;
    accepts! {
        Form::new(left: impl IntoIterator<Item = Form>, right: impl IntoIterator<Item = Form>) -> Form;
        Form::switch(options: impl IntoIterator<Item = Form>) -> Form;
        Form::times(this: &Form, count: impl Into<Integer>) -> Form;
    }
}

fn game() {
    let _: fn(Game, Player) -> Dyadic = Game::stop;
    let _: fn(Game) -> bool = Game::is_infinitesimal;
    let _: fn(Game) -> Natural = Game::birthday;
    let _: fn(&Game, &Game) -> Ordering = Game::cmp_structure;
    let _: fn() -> Game = Game::zero;
    let _: fn() -> Game = Game::star;
    let _: fn() -> Game = Game::up;
    let _: fn(Game) -> Game = Game::switch;
    let _: fn(Game) -> Game = Game::tiny;
    let _: fn(Game) -> Option<&'static Dyadic> = Game::as_number;
    let _: fn(Game) -> Option<&'static Integer> = Game::as_integer;
    let _: fn(Game) -> Option<&'static Natural> = Game::as_nimber;
    let _: fn(Game, Player) -> Vec<Game> = Game::options;
    let _: fn(Game, Player) -> bool = Game::wins_first;
    let _: fn(Game) -> Outcome = Game::outcome;
    let _: fn(Game, Game) -> bool = Game::is_confused_with;
    let _: fn(Game, Style) -> Printed = Game::styled;
    let _: fn(Game, &Dyadic) -> Result<Game> = Game::cool;
    let _: fn(Game) -> Game = Game::freeze;
    let _: fn(Game, Game) -> Game = Game::heat;
    let _: fn(Game, Game, Game) -> Game = Game::overheat;
    let _: fn(Game, Game) -> Result<Game> = Game::norton;
    let _: fn(Game) -> Vec<Game> = Game::incentives;
    let _: fn(Game, Player) -> Vec<Game> = Game::incentives_for;
    let _: fn(Game) -> bool = Game::is_all_small;
    let _: fn(Game) -> Result<Game> = Game::atomic_weight;
    let _: fn(Game) -> Result<[Integer; 2]> = Game::up_bracket;
    let _: fn(usize) -> Result<Vec<Game>> = Game::born_by;
    let _: fn(Game) -> Game = Game::reduced;
    let _: fn(Game) -> Thermograph = Game::thermograph;
    let _: fn(Game) -> Dyadic = Game::mean;
    let _: fn(Game) -> Dyadic = Game::temperature;
    let _: fn(Game, &Dyadic) -> [Dyadic; 2] = Game::walls;
    let _: fn(usize) -> Game = Game::up_nth;
    let _: fn(usize) -> Game = Game::first_ups;
    let _: fn(Game) -> Option<Uptimal> = Game::uptimal;
    accepts! {
        Game::new(left: impl IntoIterator<Item = Game>, right: impl IntoIterator<Item = Game>) -> Game;
        Game::nimber(n: impl Into<Natural>) -> Game;
        Game::ups(count: impl Into<Integer>) -> Game;
        Game::times(this: Game, count: impl Into<Integer>) -> Game;
    }
}

fn genus() {
    let _: fn(&Genus) -> &Natural = Genus::base;
    let _: fn(&Genus) -> &[Natural] = Genus::tail;
    let _: fn(&Genus) -> bool = Genus::is_fickle;
    let _: fn(&Genus) -> bool = Genus::is_firm;
    let _: fn(&Genus) -> bool = Genus::is_tame;
    let _: fn(&Genus) -> Option<Vec<Natural>> = Genus::nim_heaps;
}

fn graph() {
    let _: fn(usize) -> Result<Graph> = Graph::path;
    let _: fn(usize) -> Result<Graph> = Graph::cycle;
    let _: fn(usize, usize) -> Result<Graph> = Graph::grid;
    let _: fn(usize) -> Result<Graph> = Graph::complete;
    let _: fn(&str) -> Result<Graph> = Graph::from_graph6;
    let _: fn(&Graph) -> &[usize] = Graph::vertices;
    let _: fn(&Graph) -> &[(usize, usize)] = Graph::edges;
    accepts! {
        Graph::new(vertices: impl IntoIterator<Item = usize>, edges: impl IntoIterator<Item = (usize, usize)>)
            -> Result<Graph>;
    }
}

fn heap_game() {
    let _: fn(&str) -> Result<HeapGame> = HeapGame::octal;
    let _: fn() -> HeapGame = HeapGame::nim;
    let _: fn() -> HeapGame = HeapGame::laskers_nim;
    let _: fn() -> HeapGame = HeapGame::kayles;
    let _: fn() -> HeapGame = HeapGame::dawsons_chess;
    let _: fn() -> HeapGame = HeapGame::dawsons_kayles;
    let _: fn() -> HeapGame = HeapGame::grundys_game;
    let _: fn(&[u64]) -> Result<HeapGame> = HeapGame::subtraction;
    let _: fn(&[u64], &[u64]) -> Result<HeapGame> = HeapGame::partizan_subtraction;
    let _: fn(&HeapGame) -> bool = HeapGame::is_nim;
    let _: fn(&HeapGame) -> bool = HeapGame::is_impartial;
    let _: fn(&HeapGame, u64) -> Result<NimValues> = HeapGame::nim_values;
    let _: fn(&HeapGame, Option<u64>) -> Result<Periodicity> = HeapGame::period;
    let _: fn(&HeapGame, u64) -> Result<RareHeaps> = HeapGame::rare_heaps;
    let _: fn(&HeapGame, Option<u64>) -> Result<Quotient> = HeapGame::quotient;
    accepts! {
        HeapGame::position(this: &HeapGame, heaps: impl IntoIterator<Item = u64>) -> Form;
    }
}

fn hydra() {
    let _: fn(&Hydra) -> Result<Natural> = Hydra::chops;
}

fn interrupt() {
    let _: fn(&Interrupt) = Interrupt::raise;
    let _: fn(&Interrupt) = Interrupt::reset;
    let _: fn(&Interrupt) -> bool = Interrupt::is_raised;
}

fn limits() {
    let _: fn(Limits, Duration) -> Limits = Limits::timeout;
    let _: fn(Limits, u64) -> Limits = Limits::max_memory;
    let _: fn(Limits, usize) -> Limits = Limits::threads;
    let _: fn(Limits, Interrupt) -> Limits = Limits::interrupt;
}

fn misere() {
    let _: fn(u32) -> Misere = Misere::nim_heap;
    let _: fn(usize) -> Result<Vec<Misere>> = Misere::born_by;
    let _: fn(Misere) -> u32 = Misere::birthday;
    let _: fn(Misere) -> Outcome = Misere::outcome;
    let _: fn(Misere) -> Vec<Misere> = Misere::options;
    let _: fn(Misere) -> Form = Misere::form;
    let _: fn(&Misere, &Misere) -> Ordering = Misere::cmp_structure;
    let _: fn(Misere, Misere) -> Option<Misere> = Misere::distinguisher;
    let _: fn(Misere, usize) -> Option<String> = Misere::text_within;
    accepts! {
        Misere::new(options: impl IntoIterator<Item = Misere>) -> Misere;
    }
}

fn one_move() {
    let _: fn(&Move) -> usize = Move::part;
    let _: fn(&Move) -> &str = Move::label;
    let _: fn(&Move) -> &Form = Move::before;
    let _: fn(&Move) -> &Form = Move::after;
    let _: fn(&Move) -> Form = Move::result;
}

fn moves() {
    let _: fn(&Moves) -> Natural = Moves::len;
    let _: fn(&Moves) -> bool = Moves::is_empty;
    accepts! {
        Moves::get(this: &Moves, index: impl Into<Natural>) -> Option<Move>;
    }
}

fn nim_values() {
    const _: u64 = NimValues::MAX_HEAP;
    let _: fn(&NimValues) -> bool = NimValues::is_periodic;
    let _: fn(&NimValues) -> u64 = NimValues::last_heap;
    let _: fn(&NimValues, u64) -> Option<u64> = NimValues::get;
    let _: fn(&NimValues) -> u128 = NimValues::sum;
    let _: fn(&NimValues) -> (u64, u64) = NimValues::largest;
}

fn outcome() {
    const _: Outcome = Outcome::L;
    const _: Outcome = Outcome::R;
    const _: Outcome = Outcome::N;
    const _: Outcome = Outcome::P;
    const _: [Outcome; 5] = Outcome::WITH_DRAWS;
    let _: fn(Outcome, Player) -> Option<Player> = Outcome::winner;
    let _: fn(Outcome, Player) -> bool = Outcome::wins_first;
    let _: fn(Outcome) -> String = Outcome::in_words;
    accepts! {
        Outcome::from_wins_first(wins: impl FnMut(Player) -> bool) -> Outcome;
    }
}

fn periodicity() {
    let _: fn(Periodicity) -> Option<Period> = Periodicity::proved;
    let _: fn(&[u32]) -> Periodicity = Periodicity::observe;
}

fn player() {
    const _: [Player; 2] = Player::BOTH;
    let _: fn(Player) -> Player = Player::opponent;
    let _: fn(Player) -> usize = Player::index;
}

fn printed() {
    let _: fn(Printed) -> Vec<String> = Printed::named;
    let _: fn(Printed) -> Result<String> = Printed::whole;
    let _: fn(Printed, usize) -> Option<String> = Printed::within;
    let _: fn(Printed, usize) -> String = Printed::shortened;
}

fn quotient() {
    let _: fn(&Quotient) -> usize = Quotient::order;
    let _: fn(&Quotient) -> Vec<usize> = Quotient::p_portion;
    let _: fn(&Quotient, usize, usize) -> usize = Quotient::product;
    let _: fn(&Quotient) -> u64 = Quotient::last_heap;
    let _: fn(&Quotient) -> Option<Period> = Quotient::period;
    let _: fn(&Quotient, u64) -> Option<usize> = Quotient::image;
    let _: fn(&Quotient, &[u64]) -> Option<Outcome> = Quotient::outcome;
    let _: fn(&Quotient) -> &[(u64, usize)] = Quotient::growth;
    let _: fn(&Quotient) -> Vec<u64> = Quotient::generators;
    let _: fn(&Quotient, usize) -> Word = Quotient::word;
    let _: fn(&Quotient) -> Vec<(Word, Word)> = Quotient::relations;
    let _: fn(&Quotient) -> Certificate = Quotient::certificate;
    accepts! {
        Quotient::of_rules(options: impl Fn(u64) -> Vec<Vec<u64>>, last: u64) -> Result<Quotient>;
    }
}

fn style() {
    let _: fn(Style, &Integer, &Natural) -> String = Style::fraction;
    let _: fn(Style, &Dyadic) -> String = Style::number;
}

fn thermograph() {
    let _: fn(&Thermograph) -> &Dyadic = Thermograph::temperature;
    let _: fn(&Thermograph) -> &Dyadic = Thermograph::mean;
    let _: fn(&Thermograph, Player, &Dyadic) -> Dyadic = Thermograph::wall;
    let _: fn(&Thermograph, Player) -> Vec<(Dyadic, Dyadic)> = Thermograph::corners;
}

fn top_entails() {
    let _: fn(&TopEntails, &TopEntails) -> Result<TopEntails> = TopEntails::plus;
    let _: fn(&TopEntails, Form) -> Result<TopEntails> = TopEntails::beside;
    let _: fn(&TopEntails) -> Vec<Option<usize>> = TopEntails::heap_values;
    let _: fn(&TopEntails) -> Outcome = TopEntails::outcome;
    let _: fn(&TopEntails) -> Vec<String> = TopEntails::winning_moves;
    accepts! {
        TopEntails::new(heaps: impl IntoIterator<Item = usize>, lapse: bool) -> Result<TopEntails>;
    }
}

fn evaluator<R: Ruleset>() {
    let _: fn(R) -> Evaluator<R> = Evaluator::new;
    let _: fn(&Evaluator<R>) -> &R = Evaluator::rules;
    let _: fn(&Evaluator<R>, &R::Position) -> Game = Evaluator::value;
    let _: fn(&Evaluator<R>, R::Position) -> Form = Evaluator::form;
}

fn with_type_parameters<T, V: Neg<Output = V>>(limits: &Limits, work: impl FnOnce() -> T) {
    let _: Result<T> = Limits::run::<T>(limits, work);
    let _: fn(Player, V) -> V = Player::view::<V>;
}

fn iterators(moves: &Moves, values: &NimValues) {
    fn yields<T>(_: impl Iterator<Item = T> + Send + Sync) {}
    yields::<Move>(Moves::iter(moves));
    yields::<u64>(NimValues::iter(values));
}

const fn in_constants(player: Player) -> usize {
    player.opponent().index()
}
