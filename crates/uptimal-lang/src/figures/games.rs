//! Figures of games.

use super::{Figure, label};
use crate::failure::{Result, fail, refuse};
use crate::reports::NamedThermograph;
use crate::value::List;
use std::cmp::Ordering;
use std::time::Duration;
use uptimal::internal::{entailing_form, picture, time_left, within};
use uptimal::rulesets::TopEntails;
use uptimal::{Form, Move, Player};
use uptimal_draw::boards::{self, Board};
use uptimal_draw::networks::{self, Arc};
use uptimal_draw::{Label, thermographs};

/// How long a figure waits for the winning moves, unless that is over half of the time that is left.
const SOLVING: Duration = Duration::from_secs(5);
const MAX_PARTS: usize = 60;
const MAX_NODES: usize = 400;
/// A tree with no given depth stops before it has more nodes than this.
const READABLE_NODES: usize = 60;
const MARKED_MOVES: usize = 200;
const NAME_LENGTH: usize = 44;
const LEGEND_LENGTH: usize = 60;

/// Whether a figure of a position shows its winning moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marks {
    None,
    /// If they are found within a few seconds. The figure says so if they are not.
    IfQuick,
    Always,
}

/// A form as it was given.
pub fn name(form: &Form) -> Result<Label> {
    match form.as_canonical() {
        Some(_) => label(&form.clone().into()),
        None => Ok(Label::words(&form.abridged(NAME_LENGTH))),
    }
}

/// One part of a sum, with these moves marked on it.
pub fn board(part: &Form, moves: &[(Option<Player>, &Move)]) -> Result<Board> {
    let picture = picture(part);
    let marks = picture
        .iter()
        .flat_map(|picture| {
            moves.iter().map(move |(by, made)| (*by, boards::gesture(picture, made)))
        })
        .collect();
    let name = name(part)?;
    Ok(Board {
        captions: Vec::from_iter(picture.is_some().then(|| name.clone())),
        picture,
        name,
        marks,
    })
}

/// The parts side by side.
pub fn boards(form: &Form, marks: Marks) -> Result<Figure> {
    let parts = form.parts();
    if parts.len() > MAX_PARTS {
        refuse!("a sum of {} parts is too large to draw: the limit is {MAX_PARTS}", parts.len());
    }
    let solve = || {
        Player::BOTH.map(|player| {
            form.winning_moves(player).iter().take(MARKED_MOVES + 1).collect::<Vec<_>>()
        })
    };
    let moves = match marks {
        Marks::None => None,
        Marks::IfQuick => uptimal::Limits::default()
            .attempt(|| within(time_left().map_or(SOLVING, |left| SOLVING.min(left / 2)), solve))
            .flatten(),
        Marks::Always => Some(solve()),
    };
    let sides: Vec<(Option<Player>, &[Move])> = match &moves {
        None => Vec::new(),
        Some([left, right]) if left == right => vec![(None, left)],
        Some(both) => {
            Player::BOTH.map(Some).into_iter().zip(both.iter().map(Vec::as_slice)).collect()
        }
    };
    let of_part = |(place, part): (usize, &Form)| {
        let all = sides.iter().flat_map(|(by, moves)| moves.iter().map(|made| (*by, made)));
        board(part, &all.filter(|(_, made)| made.part() == place).collect::<Vec<_>>())
    };
    let drawn = parts.iter().enumerate().map(of_part).collect::<Result<Vec<_>>>()?;
    let mut sentences: Vec<String> =
        sides.iter().map(|(by, moves)| sentence(*by, moves, parts.len() > 1)).collect();
    let legend = sides.iter().zip(&sentences).filter(|(side, _)| !side.1.is_empty());
    let mut scene = boards::sum(
        &drawn,
        legend.map(|(side, sentence)| (side.0, Label::words(sentence))).collect(),
    )?;
    if moves.is_none() && marks != Marks::None {
        sentences.push("The winning moves are unknown within the limits".into());
    }
    let is_in_legend = |place: usize| sides.get(place).is_some_and(|side| !side.1.is_empty());
    sentences
        .iter()
        .enumerate()
        .filter(|(place, _)| !is_in_legend(*place))
        .for_each(|(_, sentence)| scene.caption(Label::words(sentence)));
    let texts = parts.iter().map(|part| {
        [Some(part.abridged(200)), picture(part).map(|picture| boards::text(&picture))]
    });
    let texts: Vec<String> =
        texts.map(|lines| lines.into_iter().flatten().collect::<Vec<_>>().join("\n")).collect();
    Ok(Figure {
        scene,
        text: Some(
            [texts.join("\n+ ")].into_iter().chain(sentences).collect::<Vec<_>>().join("\n"),
        ),
    })
}

fn sentence(by: Option<Player>, moves: &[Move], in_sum: bool) -> String {
    if moves.is_empty() {
        return by.map_or("Neither player has a winning move".into(), |player| {
            format!("{player} has no winning move")
        });
    }
    let mut sentence =
        format!("{} wins by ", by.map_or("The first player".into(), |player| player.to_string()));
    let mut part = None;
    for (place, made) in moves.iter().enumerate() {
        if sentence.len() > LEGEND_LENGTH {
            return sentence
                + &if moves.len() > MARKED_MOVES {
                    " and many more".into()
                } else {
                    format!(" and {} more", moves.len() - place)
                };
        }
        let is_new_part = in_sum && part.replace(made.part()) != Some(made.part());
        sentence += match (place, is_new_part) {
            (0, _) => "",
            (_, true) => "; ",
            _ => ", ",
        };
        if is_new_part {
            sentence += &format!("(part {}) ", made.part() + 1);
        }
        sentence += made.label();
    }
    sentence
}

pub fn entailing(game: &TopEntails, marks: Marks) -> Result<Figure> {
    let mut figure = boards(&entailing_form(game), Marks::None)?;
    if marks != Marks::None {
        let outcome = game.outcome().in_words();
        figure.scene.caption(Label::words(&format!("Outcome: {outcome}")));
    }
    Ok(figure)
}

pub fn thermographs(graphs: Vec<NamedThermograph>) -> Result<Figure> {
    let labelled = |named: NamedThermograph| Ok((name(&named.game)?, named.graph));
    Ok(thermographs::draw(&graphs.into_iter().map(labelled).collect::<Result<Vec<_>>>()?)?.into())
}

/// Each option with who may move to it. Where both have just the same options, they are either's.
fn options(form: &Form) -> Vec<(Option<Player>, Form)> {
    match Player::BOTH.map(|player| form.options(player)) {
        [left, right] if left == right => left.into_iter().map(|option| (None, option)).collect(),
        sides => Player::BOTH
            .into_iter()
            .zip(sides)
            .flat_map(|(by, options)| options.into_iter().map(move |option| (Some(by), option)))
            .collect(),
    }
}

pub fn tree(form: Form, depth: Option<usize>) -> Result<Figure> {
    let is_impartial =
        form.short_value().is_some() && form.is_impartial() && form.as_canonical().is_none();
    let (mut nodes, mut arcs, mut level) = (vec![form], Vec::new(), 0..1);
    let mut levels = 0;
    while !level.is_empty() && depth.is_none_or(|depth| levels < depth) {
        let sides = |from: usize| match is_impartial {
            true => options(&nodes[from]),
            false => Player::BOTH
                .into_iter()
                .flat_map(|by| {
                    nodes[from].options(by).into_iter().map(move |option| (Some(by), option))
                })
                .collect(),
        };
        let next: Vec<_> = level
            .clone()
            .flat_map(|from| sides(from).into_iter().map(move |option| (from, option)))
            .take(MAX_NODES)
            .collect();
        if depth.is_none() && levels > 0 && nodes.len() + next.len() > READABLE_NODES {
            break;
        }
        if nodes.len() + next.len() > MAX_NODES {
            refuse!("this tree is too large to draw: the limit is {MAX_NODES} positions");
        }
        (level, levels) = (nodes.len()..nodes.len() + next.len(), levels + 1);
        for (from, (by, option)) in next {
            arcs.push(Arc { from, to: nodes.len(), by });
            nodes.push(option);
        }
    }
    let labels =
        nodes.iter().map(|node| label(&node.clone().into())).collect::<Result<Vec<_>>>()?;
    let mut scene = networks::tree(&labels, &arcs);
    if nodes[level].iter().any(|node| !options(node).is_empty()) {
        scene.caption(Label::words(&format!("Play goes on below the first {levels} moves")));
    }
    Ok(scene.into())
}

pub fn graph(form: Form) -> Result<Figure> {
    let (mut nodes, mut arcs, mut from) = (vec![form], Vec::new(), 0);
    while from < nodes.len() {
        for (by, option) in options(&nodes[from]) {
            let to = nodes.iter().position(|node| *node == option).unwrap_or(nodes.len());
            if to == MAX_NODES {
                refuse!("this graph is too large to draw: the limit is {MAX_NODES} positions");
            }
            nodes.extend(Some(option).filter(|_| to == nodes.len()));
            arcs.push(Arc { from, to, by });
        }
        from += 1;
    }
    let calls: Vec<String> = nodes.iter().map(|node| node.abridged(200)).collect();
    // A ruleset's name is left out where it would be the same in every node.
    let shared = calls[0].split_inclusive('(').next().filter(|head| {
        nodes
            .iter()
            .zip(&calls)
            .all(|(node, call)| picture(node).is_some() && call.starts_with(head))
    });
    let named = |(place, node): (usize, &Form)| match shared {
        Some(head) => {
            Ok(Label::words(calls[place][head.len()..].trim_end_matches(')').trim_matches('"')))
        }
        None if calls[place].starts_with("loopy(") => {
            Ok(Label::formula(&format!("G{place}"), &format!("G_{{{place}}}")))
        }
        None => name(node),
    };
    Ok(networks::graph(&nodes.iter().enumerate().map(named).collect::<Result<Vec<_>>>()?, &arcs)
        .into())
}

pub fn order(games: List) -> Result<Figure> {
    if games.len() > MAX_NODES.into() {
        refuse!("an order of {} games is too large to draw: the limit is {MAX_NODES}", games.len());
    }
    let mut forms: Vec<Form> = Vec::new();
    for game in games.iter()? {
        let form = game.form()?;
        if !forms.iter().any(|other| other.compare(&form) == Some(Ordering::Equal)) {
            forms.push(form);
        }
    }
    if forms.is_empty() {
        fail!("an empty list has nothing to draw");
    }
    let exceeds: Vec<Vec<bool>> = forms
        .iter()
        .map(|a| forms.iter().map(|b| a.compare(b) == Some(Ordering::Greater)).collect())
        .collect();
    let all = || 0..forms.len();
    let is_cover = |&[a, b]: &[usize; 2]| {
        exceeds[a][b] && !all().any(|between| exceeds[a][between] && exceeds[between][b])
    };
    let covers: Vec<[usize; 2]> =
        all().flat_map(|a| all().map(move |b| [a, b])).filter(is_cover).collect();
    let labels =
        forms.iter().map(|form| label(&form.clone().into())).collect::<Result<Vec<_>>>()?;
    Ok(networks::order(&labels, &covers).into())
}
