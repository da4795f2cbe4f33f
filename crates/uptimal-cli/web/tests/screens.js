// Every kind of screen, and the windows that each must suit.

export const WINDOWS = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true },
  projector: { viewport: { width: 1280, height: 720 } },
  desk: { viewport: { width: 1920, height: 1080 } },
};

const sum = 'domineering(3, 3) + kayles(5) + hackenbush("lre") + {2|0}';

/** What brings each screen up. */
export const SCREENS = {
  front: (you) => you.go(""),
  gallery: (you) => you.go("games"),
  game: (you) => you.start('amazons("x...|....|...o")', { computer: "Right", moves: [14] }),
  hint: (you) =>
    you
      .go("play/domineering")
      .then(() => you.press("Hint"))
      .then(() => you.sees("You can win")),
  why: (you) => you.press("Why?").then(() => you.sees("keeps the win")),
  sum: (you) => you.start(sum, { reveal: true }),
  settings: (you) => you.press("Settings"),
  go: (you) => you.go("play/go"),
  boxes: (you) => you.start("dots_and_boxes(2, 3)", { moves: [0, 2, 7, 7, 4], reveal: true }),
  lesson: (you) => you.go("lesson/4"),
  cloud: (you) => you.go("lesson/5").then(() => you.sees("1024 losing")),
  squares: (you) => you.go("edit/konane").then(() => you.sees("At the start")),
  drawing: (you) => you.go("edit/hackenbush").then(() => you.sees("At the start")),
  piles: (you) => you.go("edit/subtraction").then(() => you.sees("At the start")),
  invent: (you) => you.go("invent").then(() => you.sees("At the start")),
  async worksheet(you) {
    await you.go("worksheet");
    await you.cell(4).locator("table").waitFor();
    await you.run(1, "g = tempreature(*)\nthermograph({3|1||0})");
    await you.code(2).fill("g = 1");
  },
  help: (you) => you.press("Help").then(() => you.page.getByLabel("Search the functions").fill("temperature")),
  explorer: (you) => you.go("explore").then(() => you.sees("other moves for Left")),
  findings: (you) => you.go("findings"),
  article: (you) => you.go("findings/adding-thermographs").then(() => you.page.locator("figure svg").waitFor()),
  manual: (you) => you.go("manual/tour"),
  work: (you) => you.go("work"),
};
