package tictactoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import tictactoe.support.BrowserTest;
import tictactoe.support.Widget;

class ReplayIT extends BrowserTest {
  private Widget show(String attributes) {
    return browser.showTag("tic-tac-toe-replay", attributes);
  }

  @Test
  void aCodeBlockStepsThroughItsMovesAndCommentsWithTheSmallScript() {
    browser.showPage(
        "",
        "<pre><code class=language-tictactoe>view: replay\nb2 The &lt;centre>.\na1</code></pre>"
            + "<script src=../webapp/tic-tac-toe-board.js></script>");
    Widget replay = browser.widget("tic-tac-toe-replay");
    replay.listen("step");
    assertThat(replay.board()).isEqualTo(".../.../...");
    replay.part("next").sendKeys(Keys.ENTER);
    assertThat(replay.text("comment")).isEqualTo("The <centre>.");
    assertThat(replay.spoken()).isEqualTo("X played row 2, column 2. The <centre>. O to move");
    browser.press(Keys.ENTER);
    assertThat(replay.drawn()).isEqualTo("O...X....");
    assertThat(replay.text("comment")).isEmpty();
    assertThat(replay.heard())
        .isEqualTo("[{'step':{'index':1,'done':false}},{'step':{'index':2,'done':true}}]");
  }

  @Test
  void numbersReadTheMovesAndLabelTheCells() {
    Widget replay = show("game='7 5 8 1 9' numbers=keypad move=2");
    assertThat(replay.board()).isEqualTo("X../.O./...");
    assertThat(replay.texts("[part=number]")).containsExactly("8", "9", "4", "6", "1", "2", "3");
    assertThat(replay.texts("[part=move]")).containsExactly("X 7", "O 5", "X 8", "O 1", "X 9");
    replay.parts("move").get(4).click();
    assertThat(replay.status()).isEqualTo("X wins!");
    assertThat(replay.parts("line")).hasSize(1);
  }

  @Test
  void aNewArrowKeepsTheStepButANewGameOrMoveDoesNot() {
    Widget replay = show("game='4 0 8' first=O");
    replay.click("next");
    assertThat(replay.eval("(it.arrows = '0-2', it.board)")).isEqualTo("'.../.O./...'");
    assertThat(replay.eval("(it.move = 3, it.board)")).isEqualTo("'X../.O./..O'");
    assertThat(replay.eval("(it.move = null, it.game = 'h8', it.board.length)")).isEqualTo("239");
  }

  @Test
  void itsOwnListOfMovesIsAGame() {
    List<String> moves = show("game='4 0 8' first=O").texts("[part=move]");
    assertThat(show("move=3 game='" + String.join(" ", moves) + "'").board())
        .isEqualTo("X../.O./..O");
  }

  @Test
  void aLongCommentMovesNothing() {
    Widget replay = show("game='b2 Short.\na1 " + "A long comment. ".repeat(20) + "'");
    Rectangle before = replay.element().getRect();
    replay.click("next");
    replay.click("next");
    assertThat(replay.text("comment")).startsWith("A long");
    assertThat(replay.element().getRect()).isEqualTo(before);
  }

  @Test
  void aBadGameOrMoveIsNamed() {
    Widget replay = show("game='4 0' move=3");
    assertThat(replay.text("error")).isEqualTo("There is no move 3: the game has 2.");
    replay.eval("it.game = '4 0 4'");
    assertThat(replay.text("error")).contains("3", "taken");
    assertThat(replay.board()).isNull();
  }
}
