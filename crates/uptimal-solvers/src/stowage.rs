//! The bytes in which tables are saved: numbers, values, positions, and lists of items made of those.
//!
//! Numbers are written as in proofs. A list is a row of records, each of which starts with its kind, and ends with
//! [`END`]. A value or a ruleset is defined once, by a record before the first item that needs it, and from then on is
//! its place among those that have been defined.

use rustc_hash::FxHashMap;
use std::any::{Any, TypeId};
use std::io;
use uptimal_proofs::steps::{read_number, write_number};
use uptimal_rules::described::removal;
use uptimal_rules::games;
use uptimal_rules::identity::Identity;
use uptimal_rules::ruleset::{Boxed, Hashable, Position};
use uptimal_values::game::Stored;
use uptimal_values::{Game, Player, limits};

const END: u8 = 0;
const ITEM: u8 = 1;
/// A number, ups and a nimber, as text.
const SIMPLE_VALUE: u8 = 2;
/// Any other value: a count and so many Left options, and the same for Right.
const VALUE: u8 = 3;
/// The rules of the given position at this place.
const GIVEN_RULES: u8 = 4;
/// The rules of the position that has this identity.
const NAMED_RULES: u8 = 5;

const BUFFER: usize = 1 << 20;

/// Writes and reads the positions that the layers above have made up, which are no words and have no identity.
pub trait Spelling: Sync {
    /// Gives `None` if it cannot.
    fn write(&self, position: &Position, out: &mut Writer) -> Option<()>;

    /// A position that has the same rules as `like`.
    fn read(&self, like: &Position, input: &mut Reader) -> Option<Position>;
}

/// What the writer and the reader of some tables must agree on.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    /// Positions that the reader is sure to have too, so that their rules need no name.
    pub given: &'a [Position],
    pub spelling: &'a dyn Spelling,
}

/// Does `$work` for each type `$T` of position that is just `$N` words.
macro_rules! for_words {
    ($T:ident, $N:ident => $work:expr) => {
        for_words!($T, $N => $work; [u64; 1], [u64; 2], [u64; 3], [u64; 5], [u128; 1], [u128; 2], [u128; 3])
    };
    ($T:ident, $N:ident => $work:expr; $($type:ty),*) => {$({
        type $T = $type;
        const $N: usize = size_of::<$T>() / 8;
        $work
    })*};
}

pub struct Writer<'a> {
    setting: Setting<'a>,
    file: &'a mut dyn io::Write,
    failure: io::Result<()>,
    /// What is ready for the file, and the item that is being written.
    ready: Vec<u8>,
    item: Vec<u8>,
    values: FxHashMap<Game, u64>,
    /// A position of each ruleset that has been defined.
    rulesets: Vec<Position>,
    /// A position of the ruleset whose tables are being written.
    like: Option<Position>,
    /// Entries of a search that cost less than this, as the table measures it, are left out.
    pub least_effort: u8,
}

impl<'a> Writer<'a> {
    pub(crate) fn new(setting: Setting<'a>, file: &'a mut dyn io::Write, least_effort: u8) -> Self {
        let (ready, item, values, rulesets, like) = Default::default();
        Writer { setting, file, failure: Ok(()), ready, item, values, rulesets, like, least_effort }
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.flush();
        self.failure
    }

    fn flush(&mut self) {
        if self.failure.is_ok() {
            self.failure = self.file.write_all(&self.ready);
        }
        self.ready.clear();
    }

    #[inline]
    pub fn number(&mut self, number: u64) {
        write_number(number, &mut self.item);
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        write_bytes(bytes, &mut self.item);
    }

    #[inline]
    pub(crate) fn words(&mut self, words: &[u64]) {
        words.iter().for_each(|word| self.item.extend(word.to_le_bytes()));
    }

    /// Writes whether there is a `thing`, and then the thing.
    pub(crate) fn optional<T>(&mut self, thing: Option<T>, write: impl FnOnce(&mut Self, T)) {
        self.number(thing.is_some().into());
        if let Some(thing) = thing {
            write(self, thing);
        }
    }

    /// Adds an item to a list, unless `write` cannot finish it.
    #[inline]
    pub(crate) fn item(&mut self, write: impl FnOnce(&mut Self) -> Option<()>) {
        self.ready.append(&mut self.item);
        if self.failure.is_ok() && write(self).is_some() {
            self.ready.push(ITEM);
            self.ready.extend(&self.item);
        }
        self.item.clear();
        if self.ready.len() > BUFFER {
            self.flush();
        }
    }

    pub(crate) fn end_items(&mut self) {
        self.ready.append(&mut self.item);
        self.ready.push(END);
    }

    /// Only an item may have a value.
    #[inline]
    pub(crate) fn value(&mut self, value: Game) {
        let place = self.place_of(value);
        self.number(place);
    }

    fn place_of(&mut self, value: Game) -> u64 {
        if let Some(&place) = self.values.get(&value) {
            return place;
        }
        if value.is_nus() {
            self.ready.push(SIMPLE_VALUE);
            write_bytes(value.to_string().as_bytes(), &mut self.ready);
        } else {
            let sides = Player::BOTH.map(|player| {
                let options = value.unordered_options(player);
                options.map(|option| limits::descend(|| self.place_of(option))).collect::<Vec<_>>()
            });
            self.ready.push(VALUE);
            for side in sides {
                let numbers = [side.len() as u64].into_iter().chain(side);
                numbers.for_each(|number| write_number(number, &mut self.ready));
            }
        }
        let place = self.values.len() as u64;
        self.values.insert(value, place);
        place
    }

    /// Writes which rules `position` has, if they can be named.
    fn rules(&mut self, position: &Position) -> Option<()> {
        let is_like = |other: &Position| other.shares_rules_with(position);
        let place = self.rulesets.iter().position(is_like).or_else(|| {
            match self.setting.given.iter().position(is_like) {
                Some(place) => {
                    self.ready.push(GIVEN_RULES);
                    write_number(place as u64, &mut self.ready);
                }
                None => {
                    let identity = position.identity()?;
                    games::restore(&identity).ok().filter(is_like)?;
                    self.ready.push(NAMED_RULES);
                    write_bytes(&identity.to_bytes(), &mut self.ready);
                }
            }
            self.rulesets.push(position.clone());
            Some(self.rulesets.len() - 1)
        })?;
        self.number(place as u64);
        Some(())
    }

    /// Adds an item that is the rules of `like`, and gives whether it could. The tables after it are theirs.
    pub(crate) fn start_rules(&mut self, like: &Position) -> bool {
        self.like = None;
        self.item(|out| out.rules(like).map(|()| out.like = Some(like.clone())));
        self.like.is_some()
    }

    /// Writes a position of any rules.
    pub fn position(&mut self, position: &Position) -> Option<()> {
        self.rules(position)?;
        self.without_rules(position)
    }

    fn without_rules(&mut self, position: &Position) -> Option<()> {
        let kind = position.shared().position_type();
        for_words!(T, N => if kind == TypeId::of::<T>() {
            self.words(&bytemuck::cast::<T, [u64; N]>(*position.at().get::<T>()));
            return Some(());
        });
        match position.identity() {
            Some(identity) => {
                games::restore(&identity).ok().filter(|again| again == position)?;
                self.optional(Some(identity), |out, identity| out.bytes(&identity.to_bytes()));
                Some(())
            }
            None => {
                self.number(0);
                { self.setting.spelling }.write(position, self)
            }
        }
    }

    /// Writes a position of the rules whose tables are being written.
    #[inline]
    pub(crate) fn at<P: Hashable>(&mut self, at: &P) -> Option<()> {
        for_words!(T, N => if let Some(at) = (at as &dyn Any).downcast_ref::<T>() {
            self.words(&bytemuck::cast::<T, [u64; N]>(*at));
            return Some(());
        });
        self.without_rules(&placed(self.like.as_ref()?, at))
    }
}

fn write_bytes(bytes: &[u8], into: &mut Vec<u8>) {
    write_number(bytes.len() as u64, into);
    into.extend(bytes);
}

/// `at`, which may be in its box already, with the rules of `like`.
fn placed<P: Hashable>(like: &Position, at: &P) -> Position {
    match (at as &dyn Any).downcast_ref::<Boxed>() {
        Some(boxed) => like.sibling(boxed.clone()),
        None => Position::new(like.shared().clone(), at.clone()),
    }
}

/// Each method gives `None` where the bytes are not what a [`Writer`] writes.
pub struct Reader<'a> {
    setting: Setting<'a>,
    left: &'a [u8],
    values: Vec<Game>,
    rulesets: Vec<Position>,
    like: Option<Position>,
    /// Whether those rules are a removal game's.
    is_removal: bool,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(setting: Setting<'a>, bytes: &'a [u8]) -> Self {
        let (values, rulesets, like, is_removal) = Default::default();
        Reader { setting, left: bytes, values, rulesets, like, is_removal }
    }

    /// How many bytes are left.
    pub(crate) fn left(&self) -> usize {
        self.left.len()
    }

    #[inline]
    pub fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        read_number(&mut self.left)?.try_into().ok()
    }

    pub fn bytes(&mut self) -> Option<&'a [u8]> {
        let length: usize = self.number()?;
        self.left.split_off(..length)
    }

    #[inline]
    pub(crate) fn words<const N: usize>(&mut self) -> Option<[u64; N]> {
        let (words, _) = self.left.split_off(..8 * N)?.as_chunks();
        Some(std::array::from_fn(|place| u64::from_le_bytes(words[place])))
    }

    pub(crate) fn optional(&mut self, read: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        if self.number::<u8>()? == 0 { Some(()) } else { read(self) }
    }

    /// Has `read` take in each item of a list.
    pub(crate) fn items(&mut self, mut read: impl FnMut(&mut Self) -> Option<()>) -> Option<()> {
        while self.reaches_item()? {
            read(self)?;
        }
        Some(())
    }

    /// Reads up to the next item, or to the end of the list.
    fn reaches_item(&mut self) -> Option<bool> {
        loop {
            limits::poll();
            match self.number()? {
                END => return Some(false),
                ITEM => return Some(true),
                SIMPLE_VALUE => {
                    let value = str::from_utf8(self.bytes()?).ok()?.parse().ok()?;
                    self.values.push(value);
                }
                VALUE => {
                    let mut side = || (0..self.number()?).map(|_: u32| self.value()).collect();
                    let [left, right]: [Option<Vec<Game>>; 2] = [side(), side()];
                    self.values.push(Game::new(left?, right?));
                }
                GIVEN_RULES => {
                    let given = self.setting.given.get(self.number::<usize>()?)?;
                    self.rulesets.push(given.clone());
                }
                NAMED_RULES => {
                    let named = self.identified()?;
                    self.rulesets.push(named);
                }
                _ => return None,
            }
        }
    }

    #[inline]
    pub(crate) fn value(&mut self) -> Option<Game> {
        let place: usize = self.number()?;
        self.values.get(place).copied()
    }

    fn identified(&mut self) -> Option<Position> {
        games::restore(&Identity::from_bytes(self.bytes()?).ok()?).ok()
    }

    fn rules(&mut self) -> Option<Position> {
        let place: usize = self.number()?;
        self.rulesets.get(place).cloned()
    }

    /// Reads the item that [`Writer::start_rules`] wrote.
    pub(crate) fn start_rules(&mut self) -> Option<Position> {
        self.like = self.rules();
        self.is_removal = removal::parts_of(self.like.as_ref()?).is_some();
        self.like.clone()
    }

    pub fn position(&mut self) -> Option<Position> {
        let like = self.rules()?;
        self.position_like(&like)
    }

    fn position_like(&mut self, like: &Position) -> Option<Position> {
        let kind = like.shared().position_type();
        for_words!(T, N => if kind == TypeId::of::<T>() {
            return removal::met(placed(like, &bytemuck::cast::<[u64; N], T>(self.words()?)));
        });
        let position = match self.number::<u8>()? {
            0 => { self.setting.spelling }.read(like, self),
            _ => self.identified(),
        };
        position.filter(|position| position.shares_rules_with(like))
    }

    #[inline]
    pub(crate) fn at<P: Hashable>(&mut self) -> Option<P> {
        for_words!(T, N => if TypeId::of::<P>() == TypeId::of::<T>() && !self.is_removal {
            let at = bytemuck::cast::<[u64; N], T>(self.words()?);
            return (&at as &dyn Any).downcast_ref().cloned();
        });
        let position = self.position_like(&self.like.clone()?)?;
        Some(position.at().opened::<P>().clone())
    }
}
