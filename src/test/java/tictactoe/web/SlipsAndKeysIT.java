package tictactoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import tictactoe.support.BrowserTest;
import tictactoe.support.Widget;

/** What passes between an element and its page: misspelt settings, and keys. */
class SlipsAndKeysIT extends BrowserTest {
  @Test
  void aStrayAttributeGetsAWarning() {
    browser.show(
        """
        <script>window.warnings = []; console.warn = message => warnings.push(message)</script>
        <tic-tac-toe id=a class=b lang=en title=c data-k=3 oponent=best></tic-tac-toe>
        <tic-tac-toe-board expand=2></tic-tac-toe-board>
        """);
    browser.await(
        () -> browser.json("warnings.sort()"),
        "['There is no setting “oponent”. Did you mean “opponent”?',"
            + "'This element has no setting “expand”.']");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          judge('XO./.../...', { K: 3 })               | k
          format('XO./.../...', 'svg', { arrow: 0 })   | arrows
          parseGame('5', { number: 'from-1' })         | numbers
          bestMove('XO./.../...', { timeMS: 5 })       | timeMs
          """)
  void aNearMissOfAnOptionIsRefused(String call, String meant) {
    browser.show("");
    assertThat(browser.refusal("TicTacToe." + call))
        .startsWith("bad-option")
        .endsWith("Did you mean “" + meant + "”?");
  }

  @Test
  void anOptionThatIsNearToNoneIsLeftAlone() {
    browser.show("");
    assertThat(browser.json("TicTacToe.judge('XXX/OO./...', { level: 'best', id: 7 }).result"))
        .isEqualTo("'X'");
  }

  /** A slide deck takes every key that reaches the document. */
  @Test
  void aKeyThatAnElementUsesStaysWithIt() {
    browser.show(
        """
        <tic-tac-toe></tic-tac-toe><tic-tac-toe-replay game='4 0'></tic-tac-toe-replay>
        <script>
          window.taken = [];
          for (const type of ['keydown', 'keyup']) {
            document.addEventListener(type, event => { event.preventDefault(); taken.push(event.key); });
          }
        </script>
        """);
    Widget game = browser.widget("tic-tac-toe");
    game.part("cell").sendKeys(Keys.SPACE, Keys.ARROW_RIGHT, Keys.ENTER, Keys.PAGE_DOWN);
    Widget replay = browser.widget("tic-tac-toe-replay");
    replay.part("next").sendKeys(Keys.SPACE, Keys.ARROW_LEFT);

    assertThat(game.board()).isEqualTo("XO./.../...");
    assertThat(replay.board()).isEqualTo(".../.X./...");
    assertThat(browser.json("taken")).isEqualTo("['PageDown','PageDown','ArrowLeft','ArrowLeft']");
  }
}
