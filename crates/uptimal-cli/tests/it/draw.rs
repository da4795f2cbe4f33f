//! `uptimal draw`.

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
        ("hackenbush(blue = \"0-1, 1-1\", red = \"1-2, 1-2\")", "ground (0)"),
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
