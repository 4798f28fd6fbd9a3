package tictactoe.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import tictactoe.support.Widget;

/** No slip on the game page costs a game or a score. */
class NothingIsLostIT extends GamePageTestBase {
  @Test
  void newGameAndAnotherBoardCanBeTakenBackEvenAfterAReload() {
    resume("none", "v1-3x3k3-X2-bbaa").click("restart");
    Widget game = reload();
    assertThat(game.drawn()).isEqualTo(".........");
    assertThat(text("discarded-game")).contains("Bring it back");
    click("bring-back-game");
    assertThat(game.board()).isEqualTo("O../.X./...");
    assertThat(text("discarded-game")).isEmpty();
    assertThat(browser.focused()).contains("row");

    browser.find("#board").sendKeys(Keys.ARROW_DOWN, Keys.ARROW_DOWN);
    assertThat(game.eval("it.size")).isEqualTo("'6x6'");
    click("bring-back-game");
    assertThat(game.board()).isEqualTo("O../.X./...");
    assertThat(browser.json("board.value")).isEqualTo("'3x3k3'");
  }

  @Test
  void aScoreAndSeveralGamesCanBeBroughtBackAfterAnotherGameHasEnded() {
    save("scores", "v1\nnone 3x3k3 3 2 1");
    Widget game = resume("none", "v1-3x3k3-X2-bbaa");
    showOptions();
    click("reset-score");
    assertThat(score()).isEqualTo("0 0 0");
    game.click("restart");
    game.click(8);
    game.click("restart");
    game.click(OPENER_WINS);
    assertThat(text("discarded-game")).isEmpty();

    game = reload();
    showOptions();
    click("bring-back-score");
    assertThat(score()).isEqualTo("4 2 1");
    browser.find("#kept summary").click();
    assertThat(text("kept-games").lines())
        .containsExactly("3×3, Friend, at move 1", "3×3, Friend, at move 2");
    browser.find("#kept-games li:last-child button").click();
    assertThat(game.board()).isEqualTo("O../.X./...");
    assertThat(browser.focused()).contains("row");
  }

  @Test
  void anotherOpponentPlaysOnAndTheEasiestGetsTheResult() {
    Widget game = resume("easy", "v1-3x3k3-X4-aaabbabb");
    browser.find("#opponent").sendKeys(Keys.ARROW_DOWN);
    assertThat(game.eval("[it.board, it.opponent]")).isEqualTo("['XX./OO./...','medium']");
    game.click(2);
    assertThat(score()).isEqualTo("0 0 0");
    assertThat(text("remark")).startsWith("Counted under Easy");
    choose("opponent", "easy");
    assertThat(score()).isEqualTo("1 0 0");
  }

  @Test
  void afterAChangeOfSideTheComputerPlaysOn() {
    Widget game = resume("best", "v1-3x3k3-X4-aabbbacc");
    browser.find("#side").sendKeys(Keys.ARROW_DOWN);
    browser.await(game::board, "XXX/.O./..O");
  }

  @Test
  void anOlderTabCatchesUpAndBothAddToOneScore() {
    Widget older = resume("none", "v1-3x3k3-X1-aa");
    String olderTab = browser.driver.getWindowHandle();
    browser.driver.switchTo().newWindow(WindowType.TAB);
    try {
      open("").click(3, 1, 4, 2);
      game().click("restart");
      game().click(0, 1, 2, 4);
    } finally {
      browser.driver.close();
      browser.driver.switchTo().window(olderTab);
    }
    browser.await(older::drawn, "OXO.X....");
    browser.await(this::score, "1 0 0");
    older.click(3, 5, 7, 6, 8);
    assertThat(score()).isEqualTo("1 1 0");
  }

  @Test
  void aSecondEndingSaysWhyItDoesNotCountButAGameFromTheEmptyBoardDoes() {
    Widget game = resume("none", "v1-3x3k3-X4-aaabbabb");
    game.click(2);
    game.click("undo");
    game.click(8, 5);
    assertThat(score()).isEqualTo("1 0 0");
    assertThat(text("remark")).startsWith("Not counted");
    for (int move = 0; move < 6; move++) {
      game.click("undo");
    }
    game.click(OPENER_WINS);
    assertThat(score()).isEqualTo("2 0 0");
    assertThat(text("remark")).isEmpty();
  }

  @Test
  void aLinkOpensAndCountsEachTimeWhateverAChatLeftOnItsEnd() {
    for (String end : List.of(".", ")", "%20")) {
      open("#v1-3x3k3-X4-aaabbabb" + end).click(2);
    }
    assertThat(score()).isEqualTo("3 0 0");
  }

  @Test
  void theBrowsersBackReturnsToASharedGameWithItsMoves() {
    Widget game = open("#v1-3x3k3-X1-bb");
    game.click(0);
    click("own-game");
    assertThat(game.drawn()).isEqualTo(".........");
    browser.driver.navigate().back();
    browser.await(game::board, "O../.X./...");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('blocked'); }})",
        "Storage.prototype.setItem = () => { throw new DOMException('full'); }"
      })
  void playsWithStorageBlockedOrFullAndSaysSoOnce(String sabotage) throws IOException {
    Widget game = openAfter(sabotage);
    choose("opponent", "none");
    game.click(OPENER_WINS);
    assertThat(score()).isEqualTo("1 0 0");
    assertThat(browser.find("main").getText()).containsOnlyOnce("Nothing is being saved");
  }
}
