package tictactoe.notation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import tictactoe.app.embed.Pictures;
import tictactoe.app.settings.Settings;
import tictactoe.core.Board;
import tictactoe.core.Mark;
import tictactoe.core.Rules;

/** Where the picture puts a figure's parts. A cell is 100 units, inside a margin of 10. */
class PictureLayoutTest {
  private static Element picture(Board board, Map<String, String> settings) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new InputSource(new StringReader(Pictures.of(board, new Settings(settings::get)))))
        .getDocumentElement();
  }

  private static List<Element> all(Element picture, String tag) {
    NodeList found = picture.getElementsByTagName(tag);
    return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i)).toList();
  }

  private static String values(Element element, String... attributes) {
    return String.join(" ", Stream.of(attributes).map(element::getAttribute).toList());
  }

  private static int number(Element element, String attribute) {
    return Integer.parseInt(element.getAttribute(attribute));
  }

  @ParameterizedTest
  @CsvSource({"3, 9 9 82 82, 210 110", "15, 2 2 96 96, 270 170"})
  void aHighlightIsASquareInTheMiddleOfItsCell(int side, String box, String corner)
      throws Exception {
    Element picture = picture(Board.empty(Rules.of(side, side)), Map.of("highlight", "c2"));
    Element highlight = all(picture, "rect").get(1);
    assertThat(values(highlight, "fill", "stroke")).isEqualTo("#faecc7 #e9a800");
    assertThat(values(highlight, "x", "y", "width", "height")).isEqualTo(box);
    assertThat(highlight.getAttribute("transform")).isEqualTo("translate(" + corner + ")");
  }

  @ParameterizedTest
  @CsvSource({"3, 5", "15, 11"})
  void anArrowIsThickerWhereCellsAreSmall(int side, int thickness) throws Exception {
    Element picture = picture(Board.empty(Rules.of(side, side)), Map.of("arrows", "a1-c1"));
    Element arrow = all(picture, "path").get(1);
    assertThat(arrow.getAttribute("d")).startsWith("M50 50").contains("L250 50");
    assertThat(number(arrow, "stroke-width")).isEqualTo(thickness);
  }

  @Test
  void aLabelIsInTheMiddleOfItsCellAndDarkerThanANumber() throws Exception {
    List<Element> texts =
        all(picture(Board.empty(), Map.of("numbers", "from-0", "labels", "5=A")), "text");
    assertThat(values(texts.get(5), "x", "y", "font-size", "fill")).isEqualTo("260 172 36 #1f2433");
    assertThat(values(texts.get(6), "x", "y", "font-size", "fill")).isEqualTo("60 272 36 #626570");
  }

  @Test
  void besideAMarkTwoLettersGoInTheCornerAndAWordLiftsTheMark() throws Exception {
    Element picture = picture(Notation.parse("XO./.../..."), Map.of("labels", "0=12; 1=edge"));
    List<Element> texts = all(picture, "text");
    assertThat(number(texts.get(0), "x")).isBetween(85, 105);
    assertThat(number(texts.get(1), "x")).isEqualTo(160);
    assertThat(texts).allMatch(text -> number(text, "y") > 85 && number(text, "y") < 110);
    assertThat(all(picture, "path").get(1).getAttribute("transform")).doesNotContain("scale");
    assertThat(all(picture, "path").get(2).getAttribute("transform")).contains("scale");
  }

  @ParameterizedTest
  @CsvSource({"0-4, true", "4-0, true", "0-8, false"})
  void aLabelShrinksWhereAnArrowBeginsOrEnds(String arrows, boolean shrinks) throws Exception {
    Element alone = picture(Board.empty(), Map.of("labels", "4=centre"));
    Element withArrow = picture(Board.empty(), Map.of("labels", "4=centre", "arrows", arrows));
    int sizeAlone = number(all(alone, "text").get(0), "font-size");
    assertThat(number(all(withArrow, "text").get(0), "font-size") < sizeAlone).isEqualTo(shrinks);
  }

  @Test
  void aLabelOfTwoWordsTakesTwoLinesAboutTheMiddle() throws Exception {
    assertThat(all(picture(Board.empty(), Map.of("labels", "4=best move")), "text"))
        .extracting(line -> line.getTextContent() + " " + values(line, "y", "font-size"))
        .containsExactly("best 156 23", "move 180 23");
  }

  @ParameterizedTest
  @CsvSource({"i, 35", "f, 35", "m, 14", "⺀, 12", "a, 22", "A, 19", "Z, 19", "W, 14", "中, 12"})
  void aLineHoldsFewerWideLettersThanNarrowOnes(String letter, int perLine) throws Exception {
    Element picture = picture(Board.empty(), Map.of("caption", letter.repeat(40)));
    assertThat(all(picture, "text").get(0).getTextContent()).hasSize(perLine);
  }

  @ParameterizedTest
  @CsvSource({"3, 0=iii, 36", "3, 0=iiii, 23", "6, 0=i, 52", "6, 1=i, 37"})
  void aSymbolIsLargerThanAWordAndSmallerUnderAMark(int side, String label, int size)
      throws Exception {
    Board board = Board.empty(Rules.of(side, side)).with(1, Mark.X);
    Element text = all(picture(board, Map.of("labels", label)), "text").get(0);
    assertThat(number(text, "font-size")).isEqualTo(size);
  }

  @Test
  void aLargeBoardHasItsCoordinatesInAGutter() throws Exception {
    Element picture = picture(Board.empty(Rules.of(6, 2)), Map.of());
    assertThat(picture.getAttribute("viewBox")).isEqualTo("0 0 680 280");
    assertThat(all(picture, "text"))
        .extracting(text -> text.getTextContent() + " " + values(text, "x", "y"))
        .containsExactly(
            "A 120 47",
            "B 220 47",
            "C 320 47",
            "D 420 47",
            "E 520 47",
            "F 620 47",
            "1 35 132",
            "2 35 232");
  }

  @Test
  void analysisTintsAndLabelsEachEmptyCellAndSaysWhoWins() throws Exception {
    Board board = Notation.parse("XOX/OOX/X..");
    Element picture = picture(board, Map.of("analysis", "", "labels", "7=block"));

    assertThat(all(picture, "rect").subList(1, 3))
        .extracting(tint -> values(tint, "fill", "transform"))
        .containsExactly("#ceebdb translate(110 210)", "#efefef translate(210 210)");
    assertThat(all(picture, "text"))
        .extracting(text -> text.getTextContent() + " " + values(text, "x", "y", "font-size"))
        .startsWith("Win in 1 160 241 18", "block 160 295 23", "Tie in 2 260 266 18")
        .anyMatch(text -> text.startsWith("O to move. O wins"))
        .anyMatch(text -> text.startsWith("For O"));
    assertThat(all(picture, "title").get(0).getTextContent())
        .contains("O at row 3, column 2: Win in 1.")
        .endsWith("O wins with best play");
    assertThat(picture(board, Map.of("analysis", "", "verdict", "false")).getTextContent())
        .doesNotContain("O wins");
  }

  @ParameterizedTest
  @CsvSource({"XXX/OO./..., X wins!", "XX./.../..., no game gets here"})
  void aBoardThatCannotBeAnalysedHasItsUsualResult(String board, String result) throws Exception {
    Element picture = picture(Notation.parse(board), Map.of("analysis", ""));
    assertThat(all(picture, "text")).isEmpty();
    assertThat(picture.getTextContent()).contains(result);
  }

  /** A line of this caption is 1,428 hundredths of the font size wide. */
  @Test
  void aLineIsFilledToItsVeryEnd() throws Exception {
    String word = "a".repeat(15) + "AA" + "i".repeat(8);
    String words = "a".repeat(15) + "AA " + "i".repeat(7);
    for (String line : List.of(word, words, word + "\u0300\u036f")) {
      assertThat(all(picture(Board.empty(), Map.of("caption", line + " next")), "text"))
          .extracting(Element::getTextContent)
          .containsExactly(line, "next");
    }
  }

  @Test
  void aCaptionWrapsUnderTheBoardAndThePictureGrowsToHoldIt() throws Exception {
    String caption = "X has a fork, so O cannot stop both lines";
    Element picture = picture(Board.empty(), Map.of("caption", caption));
    List<Element> lines = all(picture, "text");
    assertThat(lines)
        .extracting(Element::getTextContent)
        .containsExactly("X has a fork, so O cannot", "stop both lines");
    assertThat(lines)
        .extracting(line -> values(line, "x", "y", "font-size"))
        .containsExactly("160 349 21", "160 378 21");
    assertThat(picture.getAttribute("viewBox")).isEqualTo("0 0 320 398");
  }
}
