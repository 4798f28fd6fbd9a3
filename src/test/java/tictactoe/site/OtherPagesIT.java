package tictactoe.site;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import tictactoe.support.BrowserTest;
import tictactoe.support.Widget;

/** The page of six boards. */
class OtherPagesIT extends BrowserTest {
  @Test
  void theSixBoardsAreComputed() {
    browser.open("boards.html");
    assertThat(browser.driver.findElements(By.tagName("tic-tac-toe-board")))
        .map(board -> new Widget(browser, board).status())
        .containsExactly(
            "No winner: it's a tie", "X wins!", "O wins!", "O wins!", "No winner yet", "X wins!");
    assertThat(browser.find("figure:nth-child(5) pre").getDomProperty("textContent"))
        .isEqualTo("   x o\n   o x\n     o\n");
  }
}
