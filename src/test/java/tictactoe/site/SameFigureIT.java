package tictactoe.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.core.Rules;
import tictactoe.notation.internal.link.GameLink;
import tictactoe.support.BrowserTest;
import tictactoe.support.Widget;

/** The preview, the tag, the code block, the iframe and the picture show the same figure. */
class SameFigureIT extends BrowserTest {
  private static final int[][] SIZES = {{3, 3}, {2, 3}, {6, 6}, {3, 2}, {4, 4}, {9, 2}, {7, 6}};

  /** What an element draws, and the words that go with it. */
  private static final String READ_ELEMENT =
      """
      const root = arguments[0].shadowRoot;
      const all = selector => [...root.querySelectorAll(selector)];
      const cells = all('[part~=cell]');
      const pseudo = node => getComputedStyle(node, '::before').content;
      return {
        error: all('[part=error]')[0].textContent,
        marks: cells.map(cell => cell.querySelector('.x') ? 'X' : cell.querySelector('.o') ? 'O' : '.').join(''),
        lit: cells.flatMap((cell, index) => cell.matches('.lit, .last') ? [index] : []),
        strokes: all('[part=line], [part=arrow]').map(path => path.getAttribute('d')).sort(),
        texts: all('[part=note], tspan').map(node => node.textContent.trim()).filter(Boolean),
        coordinates: pseudo(all('.grid-row')[0]) !== 'none',
        alternative: all('.grid')[0].ariaLabel,
        caption: all('[part=caption]')[0].textContent,
        status: all('[part=status]')[0].textContent,
      };
      """;

  /** The same, of a picture of a board with so many columns and rows. */
  private static final String READ_PICTURE =
      """
      const [text, columns, rows] = arguments;
      const svg = new DOMParser().parseFromString(text, 'image/svg+xml');
      const all = selector => [...svg.querySelectorAll(selector)];
      const corner = node => node.getAttribute('transform').match(/\\d+/g).slice(0, 2).map(Number);
      const [left, top] = corner(all('path')[0]);
      const cellOf = node => (corner(node)[1] - top) / 100 * columns + (corner(node)[0] - left) / 100;
      const marks = Array(columns * rows).fill('.');
      for (const mark of all('path[stroke-width="10"]')) {
        marks[cellOf(mark)] = mark.getAttribute('d').includes('a') ? 'O' : 'X';
      }
      const texts = where => all('text')
        .filter(node => where(+node.getAttribute('x'), +node.getAttribute('y')))
        .map(node => node.textContent);
      const bottom = top + rows * 100;
      return {
        marks: marks.join(''),
        lit: all('rect[stroke="#e9a800"]').map(cellOf),
        strokes: all('path:not([stroke-width="10"])').slice(1).map(path => path.getAttribute('d')).sort(),
        texts: texts((x, y) => x > left && y > top && y < bottom),
        coordinates: texts((x, y) => x < left || y < top).length === columns + rows,
        under: texts((x, y) => y > bottom).join(' '),
        title: all('title')[0].textContent,
      };
      """;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("figures", 3 * SIZES.length));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyFormShowsThePreview(int seed) {
    Random random = new Random(seed * 7919L);
    int[] size = SIZES[seed % SIZES.length];
    boolean isReplay = seed % 3 == 2;
    Rules rules = Rules.of(size[0], size[1], Math.min(4, Math.max(size[0], size[1])));
    Game game = play(rules, random);
    String tag = isReplay ? "tic-tac-toe-replay" : "tic-tac-toe-board";
    build(game, isReplay, random);

    Widget previewed = browser.widget("#preview > " + tag);
    Map<String, Object> preview = read(previewed);
    String colours = colours(previewed);
    assertThat(preview).containsEntry("error", "");
    assertThat(preview).containsEntry("marks", game.board().toString().replace("/", ""));
    assertThat((String) preview.get("alternative")).contains(rules.k() + " in a row");
    assertPictureShows(preview, rules, isReplay);

    String html = browser.find("#tag").getText();
    String block = browser.find("#block").getText().replace("&", "&amp;").replace("<", "&lt;");
    String iframe = browser.find("#iframe").getText();
    String inPage =
        html + block.replace("```tictactoe\n", "<pre class=tictactoe>").replace("```", "</pre>");
    browser.showPage("", inPage + iframe);
    for (String form : List.of(tag, tag + " + " + tag)) {
      assertThat(read(browser.widget(form))).as(inPage).isEqualTo(preview);
      assertThat(colours(browser.widget(form))).isEqualTo(colours);
    }
    browser.driver.switchTo().frame(0);
    assertThat(read(browser.widget(tag))).as(iframe).isEqualTo(preview);
  }

  private void assertPictureShows(Map<String, Object> preview, Rules rules, boolean isReplay) {
    String svg = browser.download(() -> browser.find("#save-svg").click()).text();
    Map<String, Object> picture =
        map(browser.run(READ_PICTURE, svg, rules.columns(), rules.rows()));
    for (String aspect : List.of("marks", "lit", "strokes", "texts", "coordinates")) {
      assertThat(picture.get(aspect)).as(aspect).isEqualTo(preview.get(aspect));
    }
    assertThat((String) picture.get("under")).startsWith((String) preview.get("caption"));
    // A replay speaks its last move as it is made, and a picture as a lit cell.
    String lit = isReplay ? " Highlighted: [^.]*\\." : "";
    assertThat(((String) picture.get("title")).replaceAll(lit, ""))
        .startsWith(((String) preview.get("alternative")).replaceAll(lit, ""));
    // A replay words an open game and a tie in its own way.
    String status = (String) preview.get("status");
    if (!isReplay || status.contains("win")) {
      assertThat((String) picture.get("title")).contains(status);
    }
  }

  /** A game of random moves, which half the time goes on to its end. */
  private static Game play(Rules rules, Random random) {
    Game game = Game.from(Board.empty(rules), random.nextBoolean() ? Mark.X : Mark.O);
    int moves = random.nextBoolean() ? rules.cellCount() : random.nextInt(rules.cellCount());
    while (game.cursor() < moves && game.result() == Result.OPEN) {
      int[] blanks = game.board().blanks();
      game = game.play(blanks[random.nextInt(blanks.length)]);
    }
    return game;
  }

  /** Fills in the Embed page. A replay is given as a link, which has its own rules and opener. */
  private void build(Game game, boolean isReplay, Random random) {
    Rules rules = game.board().rules();
    List<Integer> cells = new ArrayList<>(IntStream.range(0, rules.cellCount()).boxed().toList());
    Collections.shuffle(cells, random);
    Map<String, String> fields = new LinkedHashMap<>();
    fields.put("numbers", List.of("from-1", "keypad", "row-column").get(random.nextInt(3)));
    fields.put("labels", cells.get(0) + "=best move; " + cells.get(1) + "=<1");
    fields.put("highlight", cells.get(1) + " " + cells.get(2));
    fields.put("arrows", cells.get(0) + "-" + cells.get(3));
    fields.put("lines", cells.get(2) + "-" + cells.get(4));
    fields.put("caption", "\"A\" <b> & 50% + #1: é");
    fields.put("verdict", "click");
    fields.values().removeIf(value -> random.nextBoolean());
    if (rules.cellCount() <= 9 && random.nextBoolean()) { // Up to there, analysis is exact.
      fields.put("analysis", "click");
    }

    browser.open("builder.html");
    browser.find("#figure summary").click();
    if (isReplay) {
      fields.put("view", "view=replay");
      fields.put("game", GameLink.write(game));
      fields.put("move", String.valueOf(game.cursor()));
    } else {
      browser.widget("#editor").part("paste").sendKeys(game.board().toString());
      fields.put("k", String.valueOf(rules.k()));
      fields.put("first", game.moverAt(0).name());
    }
    browser.run(
        """
        for (const [name, value] of Object.entries(arguments[0])) {
          const field = document.querySelector(`[name=${name}]`);
          if (value === 'click') field.click(); else field.value = value;
          field.dispatchEvent(new Event('input', {bubbles: true}));
        }
        """,
        fields);
  }

  private Map<String, Object> read(Widget figure) {
    browser.await(() -> !figure.text("legend").contains("Working"));
    return map(browser.run(READ_ELEMENT, figure.element()));
  }

  /** Whether each mark has the colour of the text around it. */
  private static String colours(Widget figure) {
    return figure.eval(
        "[...it.shadowRoot.querySelectorAll('.mark')]"
            + ".map(mark => getComputedStyle(mark).color === getComputedStyle(it).color)");
  }

  private static Map<String, Object> map(Object fromScript) {
    Map<String, Object> map = new LinkedHashMap<>();
    ((Map<?, ?>) fromScript).forEach((name, value) -> map.put((String) name, value));
    return map;
  }
}
