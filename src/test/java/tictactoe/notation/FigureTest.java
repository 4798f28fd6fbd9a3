package tictactoe.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Refusals.assertRefused;

import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import tictactoe.app.settings.FigureAttributes;
import tictactoe.app.settings.Settings;
import tictactoe.core.Board;
import tictactoe.core.Rules;
import tictactoe.internal.Drawing;
import tictactoe.notation.internal.figure.Figure;
import tictactoe.notation.internal.figure.Lettering;
import tictactoe.notation.internal.figure.Outcomes;
import tictactoe.notation.internal.figure.Picture;

/** How a figure's settings are read, and what the picture makes of them. */
class FigureTest {
  private static Figure figure(Map<String, String> settings) {
    return FigureAttributes.read(Rules.CLASSIC, new Settings(settings::get));
  }

  private static String svg(String board, Map<String, String> settings) {
    return Picture.of(Notation.parse(board), null, figure(settings), Outcomes.NONE);
  }

  private static List<String> texts(String svg, String tag) throws Exception {
    NodeList found =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(svg)))
            .getElementsByTagName(tag);
    return IntStream.range(0, found.getLength())
        .mapToObj(i -> found.item(i).getTextContent())
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "from-0|1 2 3 5 6 7 8",
        "from-1|2 3 4 6 7 8 9",
        "keypad|8 9 4 6 1 2 3",
        "coordinates|b1 c1 a2 c2 a3 b3 c3",
        "row-column|0,1 0,2 1,0 1,2 2,0 2,1 2,2"
      })
  void numbersGoInTheEmptyCells(String numbers, String expected) throws Exception {
    assertThat(texts(svg("X../.O./...", Map.of("numbers", numbers)), "text"))
        .containsExactly(expected.split(" "));
  }

  @Test
  void aLabelTakesThePlaceOfANumberAndMayServeSeveralCells() {
    Figure figure = figure(Map.of("numbers", "from-1", "labels", "0 c1 = a=b ;\n B2=mid; 8=;"));
    assertThat(IntStream.range(0, 9).mapToObj(cell -> figure.textIn(Board.empty(), cell)))
        .containsExactly("a=b", "2", "a=b", "4", "mid", "6", "7", "8", "");
  }

  @Test
  void aCommaBetweenLabelsIsRefusedButOneInsideALabelIsText() {
    assertRefused(
        () -> figure(Map.of("labels", "0=corner, 4=centre")), "bad-option", "0=corner; b2=centre");
    assertThat(figure(Map.of("labels", "0=a=1, b=2")).labels()).containsValue("a=1, b=2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"0-8 a3-c1", "0-8,6-2", "0 - 8; A3 -> C1", "0→8\r\n6–2 ", "\ufeff0-8\u00a06-2"})
  void arrowsAreReadAsPeopleTypeThem(String arrows) {
    assertThat(figure(Map.of("arrows", arrows)).arrows())
        .containsExactly(new Figure.Span(0, 8), new Figure.Span(6, 2));
  }

  @Test
  void aCommaPartsCellsUnlessTheyAreNumberedByRowAndColumn() {
    assertThat(figure(Map.of("highlight", "1,2")).highlights()).containsExactly(1, 2);
    assertThat(figure(Map.of("highlight", "1,2 (0, 1)", "numbers", "row-column")).highlights())
        .containsExactly(5, 1);
  }

  @ParameterizedTest
  @CsvSource({
    "highlight, 0 9, '“9” is no cell: the cells are 0 to 8, or a1 to c3'",
    "labels, d1=far, “d1” is no cell",
    "labels, corner, '“corner” must be a cell, “=” and a text'",
    "arrows, 0, “0” must be two different cells",
    "arrows, 0-4-8, “0-4-8” must be two different cells",
    "lines, 4-b2, 'In lines, “4-b2” must be two different cells'",
    "numbers, roman, from-0"
  })
  void aBadSettingIsNamed(String name, String value, String cause) {
    assertRefused(() -> figure(Map.of(name, value)), "bad-option", cause);
  }

  @Test
  void textPastALimitIsRefused() {
    assertRefused(() -> figure(Map.of("labels", "0=" + "a".repeat(41))), "too-large", "40");
    assertRefused(() -> figure(Map.of("caption", "a".repeat(1001))), "too-large", "1000");
    assertRefused(() -> figure(Map.of("arrows", "0-1 ".repeat(2501))), "too-large", "10000");
  }

  @Test
  void anAuthorsTextStaysText() throws Exception {
    String svg = svg(".../.../...", Map.of("labels", "0=<b>&", "caption", "]]></text>\u0001😀"));
    assertThat(texts(svg, "text")).containsExactly("<b>&", "]]></text> 😀");
  }

  @Test
  void theTitleTellsAllThatIsDrawn() throws Exception {
    Map<String, String> settings =
        Map.of("labels", "4=mid", "highlight", "0", "arrows", "0-8", "caption", "Look");
    assertThat(texts(svg("X../.../...", settings), "title").get(0))
        .endsWith(
            "Label at row 2, column 2: mid. Highlighted: row 1, column 1."
                + " Arrow from row 1, column 1 to row 3, column 3. No winner yet\nLook");
  }

  @Test
  void theTitleTellsTheNumbers() throws Exception {
    assertThat(texts(svg("XOX/OXO/O..", Map.of("numbers", "from-1")), "title").get(0))
        .contains("The empty cells are numbered: 8; 9.");
  }

  @Test
  void withoutTheVerdictNothingGivesTheResultAway() {
    String strike = Drawing.strike(3, 0, 2);
    assertThat(svg("XXX/.../...", Map.of())).contains("X wins", "no game gets here", strike);
    assertThat(svg("XXX/.../...", Map.of("verdict", "false")))
        .doesNotContain("X wins", "no game gets here", strike);
    assertThat(svg("XXX/.../...", Map.of("verdict", "false", "lines", "0-2"))).contains(strike);
  }

  @Test
  void anArrowPointsAtItsCellAndKeepsClearOfAMark() {
    Figure figure = figure(Map.of("arrows", "0-2"));
    assertThat(
            figure.arrowPath(Notation.parse("X../.../..."), figure.arrows().get(0), cell -> false))
        .isEqualTo("M84 50L233 50M233 41L250 50L233 59z");
  }

  /**
   * The text of a word under a mark spans 61 to 93 down; of one in the corner, 73 to 95 each way.
   */
  @ParameterizedTest
  @CsvSource({
    "0=start, 0-6, M50 93L50 233M59 233L50 250L41 233z",
    "0=start, 6-0, M50 250L50 110M41 110L50 93L59 110z",
    "0=start, 0-2, M84 50L233 50M233 41L250 50L233 59z",
    "0=12, 0-8, M99 99L238 238M244 232L250 250L232 244z",
    "0=, 0-8, M79 79L238 238M244 232L250 250L232 244z",
    "8=A, 8-6, M216 250L67 250M67 259L50 250L67 241z",
    "8=A, 8-2, M250 216L250 67M241 67L250 50L259 67z"
  })
  void anArrowKeepsClearOfTheTextAtEitherEnd(String labels, String arrows, String path) {
    Figure figure = figure(Map.of("labels", labels, "arrows", arrows));
    assertThat(
            figure.arrowPath(Notation.parse("X../.../..."), figure.arrows().get(0), cell -> false))
        .isEqualTo(path);
  }

  @ParameterizedTest
  @ValueSource(strings = {"W", "😀", "中", "ab ", "e\u0301"})
  void theLongestLabelIsSetWholeInsideItsCell(String piece) {
    String label = piece.repeat(40 / piece.length()).trim();
    for (boolean sharesCell : List.of(false, true)) {
      Lettering lettering = Lettering.fit(label, Rules.CLASSIC, sharesCell, true);
      assertThat(String.join("", lettering.lines()).replace(" ", ""))
          .isEqualTo(label.replace(" ", ""));
      assertThat(lettering.lines()).allMatch(line -> line.startsWith(piece.trim()));
      assertThat(lettering.baseline(0) - lettering.size()).isPositive();
      assertThat(lettering.baseline(lettering.lines().size() - 1)).isLessThan(100);
    }
  }
}
