//! `explain` for heaps: the binary columns, and the moves that make every column even.

use crate::failure::Result;
use crate::value::{Document, Object, Table, Value};
use dashu_base::BitTest;
use uptimal::{Form, Move, Natural, Player};

/// Wider numbers are shown as one string of binary digits.
const MAX_COLUMNS: usize = 10;
const LISTED_MOVES: usize = 12;

pub struct BinaryColumns {
    form: Form,
    /// Each heap's name and nim value.
    heaps: Vec<(String, Natural)>,
    is_nim: bool,
    sum: Natural,
}

impl BinaryColumns {
    /// The explanation of `form`, if it is a sum of heaps of impartial games.
    pub fn of(form: &Form) -> Option<BinaryColumns> {
        let parts: Vec<_> = form.parts().iter().map(Form::as_heaps).collect::<Option<_>>()?;
        let is_nim = parts.iter().all(|(game, _)| game.is_nim());
        let mut heaps = Vec::new();
        for (game, heap) in
            parts.iter().flat_map(|(game, heaps)| heaps.iter().map(move |heap| (game, heap)))
        {
            let value = match game.is_nim() {
                true => heap.clone(),
                false => game
                    .is_impartial()
                    .then(|| game.position(heap.try_into().ok()).value().birthday())?,
            };
            heaps.push((if is_nim { heap.to_string() } else { format!("{game}({heap})") }, value));
        }
        let sum = heaps.iter().fold(Natural::ZERO, |sum, heap| sum ^ &heap.1);
        Some(BinaryColumns { form: form.clone(), heaps, is_nim, sum })
    }

    fn table(&self) -> Table {
        let width = self.heaps.iter().map(|heap| heap.1.bit_len()).max().unwrap_or(0).max(1);
        let row = |name: &str, value: &Natural| {
            let digits: Vec<Value> = match width {
                ..=MAX_COLUMNS => {
                    (0..width).rev().map(|bit| u64::from(value.bit(bit)).into()).collect()
                }
                _ => vec![format!("{value:0width$b}").into()],
            };
            let value = (!self.is_nim).then(|| value.clone().into());
            Value::from(
                [name.into()].into_iter().chain(value).chain(digits).collect::<Vec<Value>>(),
            )
        };
        let mut columns = vec!["heap".to_string()];
        columns.extend((!self.is_nim).then(|| "nim value".to_string()));
        match width {
            ..=MAX_COLUMNS => columns.extend((0..width).rev().map(|bit| (1 << bit).to_string())),
            _ => columns.push("binary".into()),
        }
        let heaps = self.heaps.iter().map(|(name, value)| row(name, value));
        Table::named(columns, heaps.chain([row("nim-sum", &self.sum)]).collect())
    }
}

impl Object for BinaryColumns {
    fn kind(&self) -> &'static str {
        "explanation"
    }

    fn show(&self) -> Result<Document> {
        let what = if self.is_nim { "heap" } else { "heap's nim value" };
        let document = Document::default()
            .line(format!(
                "Write each {what} in binary. The nim-sum has a 1 in each column with an odd \
                 number of 1s."
            ))
            .table(self.table());
        let Some(top) = self.sum.bit_len().checked_sub(1) else {
            return Ok(document.line(
                "Every column is even, and any move makes one odd, so the player to move loses.",
            ));
        };
        let (sum, column) = (&self.sum, Natural::ONE << top);
        let mut document = document
            .line(format!(
                "The nim-sum is {sum}, not 0, so the player to move wins, by making every column \
                 even."
            ))
            .line(format!(
                "The highest odd column is {column}, so only a heap with a 1 there can go down to \
                 what is needed:"
            ));
        for (name, value) in self.heaps.iter().filter(|heap| heap.1.bit(top)) {
            document = document.line("  ").name(name).words(format!(
                " must become {}{}, which is {value} xor {sum}.",
                if self.is_nim { "" } else { "worth " },
                value ^ sum
            ));
        }
        let moves = self.form.winning_moves(Player::Left);
        let listed: Vec<Move> = moves.iter().take(LISTED_MOVES).collect();
        let lead = if moves.len().is_one() {
            "The one winning move is ".into()
        } else {
            format!("There are {} winning moves: ", moves.len())
        };
        let end = if moves.len() > listed.len().into() { ", and so on." } else { "." };
        Ok(document.line(lead).values(listed, "").words(end))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![
            ("nim_values", self.heaps.iter().map(|heap| heap.1.clone()).collect::<Vec<_>>().into()),
            ("nim_sum", self.sum.clone().into()),
            ("moves", super::list_of(self.form.winning_moves(Player::Left)).into()),
            ("value", self.form.value().into()),
        ]
    }
}
