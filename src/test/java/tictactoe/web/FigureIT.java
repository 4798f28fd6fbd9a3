package tictactoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tictactoe.support.BrowserTest;
import tictactoe.support.Widget;

/** What {@code <tic-tac-toe-board>} draws besides its marks. */
class FigureIT extends BrowserTest {
  private static final String SMALL_SCRIPT = "<script src=../webapp/tic-tac-toe-board.js></script>";

  private Widget show(String attributes) {
    return browser.showTag("tic-tac-toe-board", attributes);
  }

  private static String alternative(Widget board) {
    return board.all(".grid").get(0).getDomAttribute("aria-label");
  }

  @Test
  void aFigureIsDrawnAndToldAndMatchesItsPicture() {
    Widget board =
        show(
            "board=X../.O./... numbers=keypad labels='c1=<i>' highlight='3 c3' arrows=0-8"
                + " caption='<b>Look</b>' verdict=false");
    assertThat(board.texts("[part=cell]"))
        .containsExactly("", "8", "<i>", "4", "", "6", "1", "2", "3");
    assertThat(board.all(".lit"))
        .containsExactly(board.parts("cell").get(3), board.parts("cell").get(8));
    assertThat(board.text("caption")).isEqualTo("<b>Look</b>");
    assertThat(board.status()).isEmpty();
    assertThat(alternative(board))
        .contains("column 3: <i>.", "Arrow from row 1, column 1 to row 3, column 3.");
    assertThat(board.eval("TicTacToe.format(it.board, 'svg', it)"))
        .contains(board.part("arrow").getDomAttribute("d"), ">&lt;i&gt;</text>", ">8</text>")
        .doesNotContain("No winner yet");
  }

  @Test
  void numbersFollowAnEdit() {
    Widget board = show("editable numbers=from-0");
    board.click(4);
    assertThat(board.texts("[part=number]")).hasSize(8).doesNotContain("4");
    board.click(4, 4);
    assertThat(board.texts("[part=number]")).hasSize(9);
  }

  @Test
  void anEditableCellsNameHoldsWhatItShows() {
    Widget board = show("editable numbers=from-1 analysis board=XOX/OOX/X..");
    browser.await(() -> board.label(7), "empty, row 3, column 2, Win in 1 8");
  }

  @Test
  void anEmptyBoardTakesASize() {
    assertThat(show("size=4x2").board()).isEqualTo("..../....");
    assertThat(show("size=4x4 board=X../.../...").text("error")).contains("size must be");
  }

  @Test
  void aLabelFollowsItsCellUnlessThePageSetsItsSize() {
    browser.show("<tic-tac-toe-board labels='4=A' style='--ttt-size: 300px'></tic-tac-toe-board>");
    Widget board = browser.widget("tic-tac-toe-board");
    assertThat(board.all("tspan").get(0).getCssValue("font-size")).isEqualTo("36px");

    browser.run(
        "document.head.appendChild(document.createElement('style')).textContent ="
            + " '::part(label) { font-size: 10px }'");
    assertThat(board.all("tspan").get(0).getCssValue("font-size")).isEqualTo("10px");
  }

  @Test
  void aBadCellIsNamedUntilItIsMended() {
    Widget board = show("highlight=9");
    assertThat(board.text("error")).contains("In highlight, “9” is no cell");
    board.eval("it.highlight = '8'");
    assertThat(board.text("error")).isEmpty();
    assertThat(board.all(".lit")).hasSize(1);
  }

  @Test
  void analysisLabelsTheEmptyCellsAndSaysWhoWins() {
    Widget board = show("board=X../.../... analysis");
    browser.await(board::status, "O to move. A tie with best play");
    assertThat(board.texts(".tie [part=note]")).singleElement().asString().startsWith("Tie");
    assertThat(board.all(".loss")).hasSize(7);
    assertThat(alternative(board)).contains("O at row 2, column 2: Tie");
    board.eval("it.board = 'XX./O../...'");
    browser.await(board::status, "O to move. X wins with best play");
    board.eval("it.board = 'XXX/OO./...'");
    assertThat(board.status()).isEqualTo("X wins!");
    assertThat(board.texts("[part=note]")).allMatch(String::isEmpty);
  }

  @Test
  void largerBoardsTakeTurnsAndEachIsAnswered() {
    browser.show(
        "<tic-tac-toe-board id=a analysis k=3 board=..../.XX./.OO./....></tic-tac-toe-board>"
            + "<tic-tac-toe-board id=b analysis k=3 board=X..X/.OO./..../...X></tic-tac-toe-board>");
    browser.await(browser.widget("#a")::status, "X to move. X wins with best play");
    browser.await(browser.widget("#b")::status, "O to move. O wins with best play");
  }

  @Test
  void theSmallScriptGetsItsAnalysisOnceTheFullOneHasLoaded() {
    String figure = "<tic-tac-toe-board lang=es board=XO./.../... analysis></tic-tac-toe-board>";
    browser.showPage("", figure + SMALL_SCRIPT + "<script src=../webapp/lang/es.js></script>");
    Widget board = browser.widget("tic-tac-toe-board");
    assertThat(board.text("legend")).contains("tic-tac-toe.js");
    browser.run(
        "document.head.append(Object.assign(document.createElement('script'),"
            + " {src: '../webapp/tic-tac-toe.js'}))");
    browser.await(board::status, "Turno de X. Gana X con el mejor juego");
    assertThat(board.all(".win")).hasSize(3);
  }

  @Test
  void analysisWorksWithTheFullScriptFirstToo() {
    browser.showPage(
        "<script src=../webapp/tic-tac-toe.js></script>" + SMALL_SCRIPT,
        "<tic-tac-toe-board board=XO./.../... analysis></tic-tac-toe-board>");
    browser.await(browser.widget("tic-tac-toe-board")::status, "X to move. X wins with best play");
  }
}
