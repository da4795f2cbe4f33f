//! `uptimal draw`.

mod graphs;

use crate::{stderr, stdout, uptimal};

fn drawn(expression: &str, extension: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(format!("figure.{extension}"));
    uptimal(&["draw", expression, "-o", file.to_str().unwrap()]).assert().success();
    std::fs::read(file).unwrap()
}

/// The texts of an SVG, which must be well formed and have only finite coordinates.
fn texts(expression: &str) -> Vec<String> {
    let svg = String::from_utf8(drawn(expression, "svg")).unwrap();
    assert!(!svg.contains("NaN") && !svg.contains("inf,"), "{expression}");
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap_or_default().into()).collect()
}

#[test]
fn each_kind_of_result_gets_its_figure() {
    for (expression, wanted) in [
        ("thermograph({5/2|1||-1})", "3/8"),
        ("[thermograph(g) for g in [{2|0}, 1/2]]", "−1/2"),
        ("thermograph(pow(10, 30) + {1|0})", "1/2"),
        ("nim(5, 2, 4)", "The first player wins by 2 to 1"),
        ("domineering(2, 2) + {1|0}", "Left wins by (part 1) a1-a2, b1-b2"),
        ("describe(clobber(\"xxo\"))", "Right has no winning move"),
        ("hackenbush(blue = \"0-1, 1-1\", red = \"1-2, 1-2\")", "hackenbush"),
        ("snort(complete(5))", "4"),
        ("col(graph(\"0-1, 2, 3-4\"))", "3"),
        ("sheep([[3, 0], [0, -2]])", "3"),
        ("welter(1, 4)", "4"),
        ("top_entails(3, 4)", "4"),
        ("nim(pow(10, 12), 0)", "1000000000000"),
        ("{0|*}", "a move by Right"),
        ("game_graph({nim(1)|kayles(1)})", "kayles(1)"),
        ("game_graph(toads_and_frogs(\"t.\"))", ".t"),
        ("over", "a move by Left"),
        ("born_by(2)", "Higher is better for Left"),
        ("nim_values(kayles, 80)", "nim value"),
        ("genus_table(kayles, 9)", "wild"),
        ("census(born_by(2), outcome)", "unsettled: the parts do not decide the whole"),
        ("[3, 3, 3]", "3"),
        ("[[1, 1]]", "x"),
        ("losing_positions(wythoff, heaps = 2)", "heap 2"),
        ("losing_positions(nim, up_to = 63)", "4096 points; the darker, the nearer"),
    ] {
        let texts = texts(expression);
        assert!(texts.iter().any(|text| text == wanted), "{expression}: {texts:?}");
    }
}

#[test]
fn values_rise_to_the_left() {
    let [seven, five, three] = places("thermograph({7|3})", ["7", "5", "3"]);
    assert!(seven[0] < five[0] && five[0] < three[0]);
}

/// The x and y of each of these texts.
fn places<const N: usize>(expression: &str, texts: [&str; N]) -> [[f64; 2]; N] {
    let svg = String::from_utf8(drawn(expression, "svg")).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    texts.map(|text| {
        let node = document.descendants().find(|node| node.text() == Some(text)).unwrap();
        ["x", "y"].map(|axis| node.attribute(axis).unwrap().parse().unwrap())
    })
}

#[test]
fn cells_have_room_for_their_names() {
    let game =
        r#"removal_game(["pomegranate", "<watermelon>", "a name that is far too long"], [])"#;
    let [a, b, c] = places(game, ["pomegranate", "<watermelon>", "a name that i..."]);
    assert!(b[0] - a[0] > 70.0 && c[0] - b[0] > 70.0, "{a:?} {b:?} {c:?}");
}

#[test]
fn a_ring_is_drawn_without_a_twist() {
    let ring = places(r#"node_kayles("0-1-2-3-4-0")"#, ["0", "1", "2", "3", "4"]);
    let turns = [0, 1, 2, 3, 4].map(|first| {
        let [a, b, c] = [0, 1, 2].map(|step| ring[(first + step) % 5]);
        (b[0] - a[0]) * (c[1] - b[1]) > (b[1] - a[1]) * (c[0] - b[0])
    });
    assert_eq!(turns, [turns[0]; 5]);
}

#[test]
fn a_plot_of_millions_stays_light() {
    assert!(drawn("nim_values(dawsons_chess, 2000000)", "svg").len() < 100_000);
}

#[test]
fn text_stays_text_in_every_format() {
    let expression = r#"draw([1, 2], title = "<a> & \\input{x} 50%")"#;
    assert_eq!(texts(expression)[0], r"<a> & \input{x} 50%");
    let tikz = String::from_utf8(drawn(expression, "tex")).unwrap();
    assert!(
        tikz.starts_with(r"\begin{tikzpicture}")
            && tikz.contains(r"\& \textbackslash{}input\{x\} 50\%")
    );
    assert!(drawn(expression, "PNG").starts_with(b"\x89PNG"));
}

/// The red, green and blue of each pixel of a PNG, by rows.
fn pixels(expression: &str) -> Vec<Vec<[u8; 3]>> {
    let file = std::io::Cursor::new(drawn(expression, "png"));
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    reader.finish().unwrap();
    let row = |row: &[u8]| row.chunks(4).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
    bytes.chunks(frame.line_size).map(row).collect()
}

#[test]
fn a_png_has_the_size_the_colours_and_the_lettering_of_its_figure() {
    let expression = "[thermograph({2|0}), thermograph({5|1})]";
    let svg = String::from_utf8(drawn(expression, "svg")).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let length = |node: roxmltree::Node, name| {
        (3.0 * node.attribute(name).unwrap().parse::<f64>().unwrap()) as usize
    };
    let (rows, root) = (pixels(expression), document.root_element());
    assert_eq!([rows[0].len(), rows.len()], [length(root, "width"), length(root, "height")]);
    assert_eq!(rows[0][0], [0xff; 3]);
    for series in [[0x00, 0x72, 0xb2], [0xd5, 0x5e, 0x00]] {
        assert!(rows.iter().any(|row| row.contains(&series)), "{series:?}");
    }
    // The title of the upright axis is alone in the left margin, and runs upwards about its middle.
    let title = document.descendants().find(|node| node.has_attribute("transform")).unwrap();
    let inked = |y: &usize| rows[*y][..length(title, "x") + 18].contains(&[0x22; 3]);
    let inked: Vec<usize> = (0..rows.len()).filter(inked).collect();
    let [top, bottom] = [inked[0], inked[inked.len() - 1]];
    assert!(
        bottom - top > 36 && ((top + bottom) / 2).abs_diff(length(title, "y")) < 18,
        "{top} {bottom}"
    );
}

#[test]
fn the_terminal_gets_text() {
    let shown = stdout(uptimal(&["draw", "domineering(\"..|.#\")"]).assert().success());
    assert!(shown.contains("  a b\n1 . .\n2 . #\nLeft wins by a1-a2"), "{shown}");
    assert!(
        stdout(uptimal(&["draw", "thermograph({2|0})"]).assert().success())
            .contains("mean 1, temperature 1")
    );
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    for (arguments, cause) in [
        (&["draw", "domineering(9, 9).x", "-o", "figure.gif"][..], ".svg, .png or .tex"),
        (&["draw", "true"], "something that can be drawn"),
        (&["draw", "[]"], "empty"),
        (&["draw", "born_by(3)"], "the limit is 400"),
        (&["draw", "[pow(10, 400), 1]"], "too large"),
        (&["draw", "1", "-o", "no/such/folder.svg"], "cannot write no/such/folder.svg"),
    ] {
        let message = stderr(uptimal(arguments).assert().code(1));
        assert!(message.contains(cause), "{message}");
    }
}

/// The points of each line of an SVG that has this colour.
fn lines(expression: &str, colour: &str) -> Vec<Vec<[f64; 2]>> {
    let svg = String::from_utf8(drawn(expression, "svg")).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let point =
        |pair: &str| <[&str; 2]>::from(pair.split_once(',').unwrap()).map(|k| k.parse().unwrap());
    (document.descendants())
        .filter(|node| node.has_tag_name("polyline") && node.attribute("stroke") == Some(colour))
        .map(|node| node.attribute("points").unwrap().split(' ').map(point).collect())
        .collect()
}

const BLUE: &str = "#0072b2";
const VERMILION: &str = "#d55e00";

fn count(texts: &[String], wanted: &str) -> usize {
    texts.iter().filter(|text| *text == wanted).count()
}

#[test]
fn walls_are_at_45_degrees_unless_the_figure_says_otherwise() {
    for (games, is_true) in [
        ("{2|0}", true),
        ("{3|1||0}, {9|8}", true),
        ("{1000|0}", true),
        ("{1/64|0}", true),
        ("^", true),
        ("pow(10, 30) + {1|0}", true),
        ("{1|0}, {1001|1000}", false),
        ("{{1001|1}|{-1|-1001}}", false),
    ] {
        let expression = format!("thermographs({games})");
        let wall = &lines(&expression, BLUE)[0];
        let steps = wall.windows(2).map(|ends| [0, 1].map(|k| (ends[0][k] - ends[1][k]).abs()));
        let slanted: Vec<_> = steps.filter(|[across, _]| *across > 0.05).collect();
        assert!(!slanted.is_empty(), "{games}");
        assert_eq!(
            slanted.iter().all(|[across, up]| (across - up).abs() < 0.05),
            is_true,
            "{games}"
        );
        let warns = texts(&expression).iter().any(|text| text.contains("not at 45 degrees"));
        assert_eq!(warns, !is_true, "{games}");
    }
}

#[test]
fn a_legend_is_mathematics_and_a_label_is_text() {
    let tikz = |expression| String::from_utf8(drawn(expression, "tex")).unwrap();
    let named = tikz("thermographs({1/2,^|-1} + {1|0}, nim(1) - {2|0})");
    assert!(named.contains(r"$\{\frac{1}{2},") && !named.contains("textbar"), "{named}");
    assert!(named.contains(r"nim(1)${}-{}$$\{2 \mid 0\}$"), "{named}");
    let labelled = r#"thermographs({2|0}, {1|0}, labels = ["G", "$H_1$"])"#;
    assert_eq!(count(&texts(labelled), "G: mean 1, temperature 1"), 1);
    assert!(tikz(labelled).contains(r"{\$H\_1\$: mean $"));
    let short = r#"thermographs({2|0}, {1|0}, labels = ["G"])"#;
    assert!(stderr(uptimal(&["draw", short]).assert().code(1)).contains("needs one label"));
}

#[test]
fn tikz_fits_the_width_of_a_page() {
    for expression in
        ["thermographs({2|0}, {3|1||0}, {2|0} + {3|1||0})", "nim_values(kayles, 80)", "path(30)"]
    {
        let tikz = String::from_utf8(drawn(expression, "tex")).unwrap();
        let after = |before: &str, end: char| -> f64 {
            tikz.split_once(before).unwrap().1.split_once(end).unwrap().0.parse().unwrap()
        };
        let width = after("[x=", 'p') * after("(0,0) rectangle (", ',');
        assert!((200.0..=345.0).contains(&width), "{expression}: {width}");
    }
}

#[test]
fn a_long_name_is_wrapped_or_left_out_and_never_cut_off() {
    let rows = ["xoxo.oxo", "oxox.xox"].repeat(3).join("|");
    let board = texts(&format!(r#"draw(clobber("{rows}"), moves = false)"#));
    assert_eq!(board[board.len() - 2..].concat(), format!(r#"clobber("{rows}")"#));
    let rows = [&rows[..]; 3].join("|");
    assert_eq!(
        texts(&format!(r#"draw(clobber("{rows}"), moves = false)"#)).last().unwrap(),
        "clobber"
    );
    let sum = "sum([{n|-n} for n in 1..20])";
    assert!(
        texts(&format!("thermographs(0, {sum})")).iter().any(|text| text.starts_with("game 2: "))
    );
    let title = "word ".repeat(40);
    let lines = texts(&format!(r#"draw(nim(1), title = "{title}")"#));
    assert!(lines[0].len() < 80 && lines.join(" ").starts_with(&title), "{lines:?}");
}

#[test]
fn hackenbush_numbers_only_the_ends_of_winning_cuts() {
    let game = r#"hackenbush(blue = "0-1, 1-7", red = "0-3")"#;
    assert_eq!(texts(&format!("draw({game}, moves = false)")), ["hackenbush"]);
    assert_eq!(texts(game)[..4], ["1", "7", "hackenbush", "Left wins by blue 1-7"]);
}

#[test]
fn a_cut_is_on_the_twin_of_its_own_colour() {
    for sign in ["", "-"] {
        let game = format!(r#"{sign}hackenbush(blue = "0-1", red = "0-1")"#);
        for (lead, colour) in [("+ 1", BLUE), ("- 1", VERMILION)] {
            let winning = format!("{game} {lead}");
            let [edge, cut, ..] = &lines(&winning, colour)[..] else { panic!("{winning}") };
            assert!(
                (edge[edge.len() / 2][0] - (cut[0][0] + cut[1][0]) / 2.0).abs() < 0.5,
                "{winning}"
            );
        }
    }
}

#[test]
fn a_reserved_vertex_is_hollow_and_tagged() {
    let game = "draw(snort(path(3), left = [0], right = [2]), moves = false)";
    let svg = String::from_utf8(drawn(game, "svg")).unwrap();
    let vertices: Vec<_> = svg.lines().filter(|line| line.contains(r#"r="11""#)).collect();
    assert!(vertices.len() == 3 && vertices.iter().all(|line| line.contains("fill=\"#ffffff\"")));
    assert_eq!(texts(game)[..5], ["0", "1", "2", "L", "R"]);
}

#[test]
fn a_tree_has_boards_and_merges_only_options_with_the_same_tree() {
    let expression = "game_tree(domineering(3, 3), 1)";
    let svg = String::from_utf8(drawn(expression, "svg")).unwrap();
    assert_eq!(svg.matches("<polygon").count(), 5 * 9);
    let merged = texts(expression);
    assert_eq!([count(&merged, "4 options"), count(&merged, "2 options")], [2, 2]);
    assert!(merged.iter().any(|text| text.contains("drawn once")));
    // Left's two options are both zero, in different forms, and Right's is the same as one of them.
    let apart = texts("game_tree({0, {*|*} | 0}, 1)");
    assert_eq!(count(&apart, "0"), 3);
    assert!(!apart.iter().any(|text| text.contains("drawn once")));
}
