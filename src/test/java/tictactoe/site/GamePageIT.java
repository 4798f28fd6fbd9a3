package tictactoe.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import tictactoe.support.Widget;

/** {@code index.html}: settings, saving, the score and links. */
class GamePageIT extends GamePageTestBase {
  @Test
  void opensOnThreeByThreeAgainstMediumAndWorksFromAFile() {
    browser.load(Path.of("target/webapp/index.html").toUri().toString());
    browser.run("localStorage.clear()"); // Files have a storage of their own.
    browser.driver.navigate().refresh();
    Widget game = game();
    assertThat(game.eval("[it.board, it.opponent]")).isEqualTo("['.../.../...','medium']");
    game.click(4);
    browser.await(() -> game.eval("it.cursor"), "2");
  }

  @Test
  void theRowChoosesOpponentSideAndBoard() {
    Widget game = open("");
    choose("board", "6x6k4");
    choose("side", "O");
    browser.await(game::status, "Your move");
    assertThat(game.eval("[it.size, it.k, it.cursor]")).isEqualTo("['6x6',4,1]");
    choose("opponent", "none");
    choose("board", "other");
    browser.find("#columns").sendKeys(Keys.BACK_SPACE, "9", Keys.TAB);
    assertThat(game.eval("[it.size, it.first, it.cursor]")).isEqualTo("['9x6','X',0]");
    browser.find("#k").sendKeys(Keys.END, "0", Keys.TAB);
    assertThat(browser.find("#custom-error").getText()).contains("2 to 26");
    assertThat(game.eval("it.k")).isEqualTo("4");
    reload();
    assertThat(browser.json("board.selectedOptions[0].text")).isEqualTo("'9×6'");
    assertThat(text("board-label")).isEqualTo("4 in a row");
  }

  @Test
  void theLineShrinksWithTheBoard() {
    Widget game = open("");
    choose("board", "6x6k4");
    choose("board", "other");
    browser.find("#columns").sendKeys(Keys.BACK_SPACE, "3", Keys.TAB);
    browser.find("#rows").sendKeys(Keys.END, Keys.BACK_SPACE, "3", Keys.TAB);
    assertThat(game.eval("[it.size, it.k]")).isEqualTo("['3x3',3]");
    assertThat(text("custom-error")).isEmpty();
  }

  @Test
  void aReloadKeepsTheGameTheSettingsAndTheScore() {
    Widget game = open("");
    choose("opponent", "none");
    game.click(OPENER_WINS);
    game.click("undo");
    browser.find("#analysis").click();
    game = open("");
    assertThat(game.eval("[it.board, it.opponent, it.analysis]"))
        .isEqualTo("['XX./OO./...','none',true]");
    game.click(2);
    assertThat(score()).isEqualTo("1 0 0");
    choose("opponent", "best");
    assertThat(score()).isEqualTo("0 0 0");
    choose("opponent", "none");
    assertThat(score()).isEqualTo("1 0 0");
    showOptions();
    browser.find("#reset-score").click();
    assertThat(score()).isEqualTo("0 0 0");
  }

  @Test
  void twoPeoplePlayBySendingLinks() {
    Widget game = open("");
    choose("opponent", "none");
    game.click(4, 0);
    browser.run("navigator.share = undefined");
    browser.find("#share").click();
    browser.await(() -> !browser.find("#shared").getText().isEmpty());
    String link = browser.find("#link").getDomProperty("value");
    assertThat(link).isEqualTo(browser.address("webapp/index.html#v1-3x3k3-X2-bbaa"));
    game.click(1);

    browser.load(link);
    game().click(8);
    browser.driver.navigate().refresh();
    assertThat(game().board()).isEqualTo("O../.X./..X");
    browser.find("#own-game").click();
    assertThat(game().board()).as("the game that was in progress").isEqualTo("OX./.X./...");
    assertThat(browser.driver.getCurrentUrl()).doesNotContain("#");
  }

  @Test
  void aLinkPastedIntoAnOpenPageIsOpened() {
    Widget game = open("");
    browser.run("location.hash = 'v1-4x2k2-O1-db'");
    browser.await(game::board, "..../...O");
  }

  @Test
  void theMoveListStepsThroughTheGame() {
    Widget game = open("#v1-3x3k3-X3-bbaacc");
    browser.find("#moves li:nth-child(2) button").sendKeys(Keys.ENTER);
    assertThat(game.board()).isEqualTo(".../.X./...");
    assertThat(browser.focused()).isEqualTo("1. X: row 2, column 2");
    game.click(1);
    assertThat(browser.find("#moves li:last-child [aria-current]").getText())
        .isEqualTo("2. O: row 1, column 2");
  }

  @ParameterizedTest
  @CsvSource({
    "v1-3x3k3-X2-bb, 1, damaged",
    "%3Cb%3E, 1, damaged",
    "v2-, 1, newer",
    "a, 10001, '10,000'"
  })
  void aBadLinkSaysSoAboveABoardThatIsReady(String text, int times, String cause) {
    Widget game = open("#" + text.repeat(times));
    assertThat(browser.find("#notice").getText()).contains(cause);
    game.click(4);
    assertThat(game.drawn().charAt(4)).isEqualTo('X');
  }

  @Test
  void damagedDataIsSetAside() {
    browser.run("localStorage.setItem('tic-tac-toe.game', 'v1 oops')");
    open("").click(4);
    assertThat(browser.find("#notice").getText()).contains("set aside");
    assertThat(browser.json("localStorage.getItem('tic-tac-toe.game.set-aside.1')"))
        .isEqualTo("'v1 oops'");
  }
}
