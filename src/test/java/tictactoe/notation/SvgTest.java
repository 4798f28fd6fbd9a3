package tictactoe.notation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import tictactoe.core.Board;
import tictactoe.core.Rules;
import tictactoe.internal.Drawing;

class SvgTest {
  private static Element picture(String svg) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new InputSource(new StringReader(svg)))
        .getDocumentElement();
  }

  private static List<String> paths(Element picture, String attribute) {
    NodeList paths = picture.getElementsByTagName("path");
    return IntStream.range(0, paths.getLength())
        .mapToObj(i -> ((Element) paths.item(i)).getAttribute(attribute))
        .toList();
  }

  @Test
  void drawsTheGridTheMarksAndTheLine() throws Exception {
    Element picture = picture(Svg.of(Notation.parse("XO/.X")));
    assertThat(picture.getAttribute("viewBox")).isEqualTo("0 0 220 220");
    assertThat(paths(picture, "d"))
        .containsExactly(
            "M100 5L100 195M5 100L195 100", Drawing.X, Drawing.O, Drawing.X, "M14 14L186 186");
    assertThat(paths(picture, "transform").subList(1, 4))
        .containsExactly("translate(10 10)", "translate(110 10)", "translate(110 110)");
    assertThat(paths(picture, "stroke").subList(1, 4))
        .containsExactly("#d1432b", "#0b7f7a", "#d1432b");
  }

  @ParameterizedTest
  @CsvSource({"3,3,204,204", "4,2,201,105", "15,15,442,442"})
  void aLargerBoardIsALargerPicture(int columns, int rows, String width, String height)
      throws Exception {
    Element picture = picture(Svg.of(Board.empty(Rules.of(columns, rows))));
    assertThat(List.of(picture.getAttribute("width"), picture.getAttribute("height")))
        .containsExactly(width, height);
  }

  @Test
  void theTitleTellsTheBoardAndItsResult() throws Exception {
    assertThat(picture(Svg.of(Notation.parse("O.X/.XO/X.."))).getTextContent().strip())
        .isEqualTo(
            "Tic-tac-toe board, 3 by 3, 3 in a row. Row 1: O, empty, X. Row 2: empty, X, O."
                + " Row 3: X, empty, empty. X wins!");
    assertThat(Svg.of(Notation.parse("XXX/OOO/...")))
        .contains("both players")
        .doesNotContain("wins");
  }
}
