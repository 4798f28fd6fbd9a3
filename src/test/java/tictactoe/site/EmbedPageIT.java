package tictactoe.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.Select;
import tictactoe.support.BrowserTest;
import tictactoe.support.Widget;

/** The Embed page. */
class EmbedPageIT extends BrowserTest {
  @Test
  void whatTheEmbedPageOffersWorksInAHostsPage() {
    browser.open("builder.html");
    browser.widget("#editor").click(8);
    new Select(browser.find("#view")).selectByVisibleText("Step through finding the winner");
    assertThat(browser.widget("#preview > tic-tac-toe-scan").board()).isEqualTo("XO./.X./O.X");
    assertThat(browser.download(() -> browser.find("#save-svg").click()).text())
        .startsWith("<svg")
        .contains("X wins!");
    browser.find("[data-copy=tag]").click();
    browser.await(() -> !browser.find("#tag-copied").getText().isEmpty());
    String tag = browser.find("#tag").getText();
    String block = browser.find("#block").getText();
    String iframe = browser.find("#iframe").getText();

    browser.showPage("", tag);
    assertThat(browser.widget("tic-tac-toe-scan").board()).isEqualTo("XO./.X./O.X");
    browser.show(
        block
            .replace("```tictactoe\n", "<pre><code class=language-tictactoe>")
            .replace("```", "</code></pre>"));
    assertThat(browser.widget("tic-tac-toe-scan").board()).isEqualTo("XO./.X./O.X");
    browser.showPage("", iframe);
    browser.driver.switchTo().frame(0);
    assertThat(browser.widget("tic-tac-toe-scan").board()).isEqualTo("XO./.X./O.X");
  }

  @Test
  void aReplayKeepsItsMovesAndComments() {
    browser.open("builder.html");
    choose("#view", "Step through a game");
    browser.find("[name=move]").sendKeys("2");
    inEachForm(
        "tic-tac-toe-replay",
        replay ->
            assertThat(List.of(replay.board(), replay.text("comment")))
                .containsExactly(".O./.X./...", "An edge. This loses."));
  }

  @Test
  void theWorkSurvivesAReloadBackAndAChangeOfSize() {
    browser.open("builder.html");
    choose("#size", "4×4");
    editor().click(15);
    choose("#size", "3×3");
    choose("#view", "Play a friend");
    String tag = browser.find("#tag").getText();
    assertThat(tag).contains("board=\"XO./.X./O..\"");
    browser.driver.navigate().refresh();
    assertThat(browser.find("#tag").getText()).isEqualTo(tag);
    browser.find("header a[href*='learn']").click();
    browser.driver.navigate().back();
    choose("#size", "4×4");
    assertThat(browser.widget("#preview > tic-tac-toe").board()).isEqualTo("XO../.X../O.../...X");
  }

  @Test
  void oldTextNeverComesBackAndClearCanBeUndone() {
    browser.open("builder.html");
    choose("#size", "4×4");
    editor().part("paste").sendKeys("X../.../..O");
    assertThat(browser.find("#tag").getText()).contains("X../.../..O");
    editor().click(4);
    assertThat(editor().part("paste").getDomProperty("value")).isEmpty();
    editor().part("paste").sendKeys("XO./.../...");
    browser.find("#clear").click();
    assertThat(editor().board()).isEqualTo(".../.../...");
    assertThat(editor().part("paste").getDomProperty("value")).isEmpty();
    browser.find("#undo").click();
    assertThat(editor().board()).isEqualTo("XO./.../...");
  }

  @Test
  void nothingIsCopiedOrSavedWhileThereIsAnError() {
    browser.open("builder.html");
    browser.run("HTMLAnchorElement.prototype.click = () => window.saved = true");
    browser.find("#k").sendKeys("9");
    assertThat(editor().part("paste").isDisplayed()).isTrue();
    browser.find("[data-copy=tag]").click();
    browser.find("#save-svg").click();
    assertThat(browser.find("#tag-copied").getText()).contains("nothing to copy");
    assertThat(browser.json("window.saved ?? false")).isEqualTo("false");
    browser.find("#k").sendKeys(Keys.BACK_SPACE);
    assertThat(browser.find("#tag").getText()).contains("<tic-tac-toe-board");

    editor().part("paste").sendKeys("XO");
    browser.driver.navigate().refresh();
    assertThat(editor().part("paste").getDomProperty("value")).isEqualTo("XO");
    assertThat(browser.find("#error-first").isDisplayed()).isTrue();
  }

  @Test
  void aPuzzleKeepsAnEmptyBoardsSize() {
    browser.open("builder.html");
    choose("#view", "Answer “Who has won?”");
    choose("#size", "4×4");
    browser.find("#clear").click();
    assertThat(browser.widget("#preview > tic-tac-toe-puzzle").parts("cell")).hasSize(16);
    assertThat(browser.widget("#preview > tic-tac-toe-puzzle").board()).contains("X", "O");
  }

  @Test
  void onThisComputerItAsksWhereTheFolderWillBe() {
    browser.open("builder.html");
    assertThat(browser.find("#local").getText()).contains("will not work once");
    browser.find("#folder").sendKeys("example.org/games");
    choose("#theme", "Dark");
    assertThat(browser.find("#tag").getText()).contains("https://example.org/games/tic-tac-toe.js");
    assertThat(browser.find("#iframe").getText())
        .contains("https://example.org/games/embed.html#", "theme=dark");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "See the board and its result",
        "Step through minimax",
        "Check their own winner()"
      })
  void theFrameHasNoBorderAndLittleBlankSpace(String view) {
    browser.open("builder.html");
    choose("#view", view);
    browser.showPage("", browser.find("#iframe").getText());
    assertThat(browser.find("iframe").getCssValue("border-top-width")).isEqualTo("0px");

    browser.driver.switchTo().frame(0);
    Widget element = browser.widget("#main > *");
    browser.await(() -> !element.parts("button").isEmpty() || !element.parts("cell").isEmpty());
    assertThat(Integer.parseInt(browser.json("innerHeight - main.offsetHeight"))).isBetween(0, 150);
  }

  @Test
  void aFullBoardOfTwoColumnsKeepsItsShapeInABlock() {
    browser.open("builder.html");
    editor().part("paste").sendKeys("XO/OX/XO");
    inEachForm("tic-tac-toe-board", board -> assertThat(board.board()).isEqualTo("XO/OX/XO"));
  }

  @Test
  void sixBySixIsFourInARowAsOnTheGamePage() {
    browser.open("builder.html");
    choose("#size", "6×6");
    assertThat(browser.find("#tag").getText()).contains("k=\"4\"");
    choose("#size", "15×15");
    assertThat(browser.find("#tag").getText()).doesNotContain("k=");
  }

  @Test
  void refusedTextAndTheLengthOfALineStayUntilTheyAreMended() {
    browser.open("builder.html");
    browser.find("#k").sendKeys("4");
    editor().part("paste").sendKeys("XO../.X../O.../....");
    assertThat(browser.find("#tag").getText()).contains("k=\"4\"");

    editor().part("paste").sendKeys("?!");
    choose("#size", "6×6");
    editor().click(5);
    assertThat(editor().part("paste").getDomProperty("value")).isEqualTo("XO../.X../O.../....?!");
    assertThat(browser.find("#reading").getText()).isEmpty();
  }

  @Test
  void aRefusedPasteOnTheBoardTakesTheOldTagAway() {
    browser.open("builder.html");
    editor().click(8);
    browser.run(
        """
        const paste = new Event('paste', {bubbles: true});
        paste.clipboardData = {getData: () => 'XO.XO.XO'};
        document.body.dispatchEvent(paste);
        """);
    assertThat(browser.find("#tag").getText()).isEmpty();
    assertThat(editor().part("paste").getDomProperty("value")).isEqualTo("XO.XO.XO");
  }

  @Test
  void itSaysHowItReadWhatWasPastedAndOffersTheSetting() {
    browser.open("builder.html");
    editor().part("paste").sendKeys("XO\nOX\nXO");
    assertThat(browser.find("#reading").getText()).startsWith("Read as 3 columns by 3 rows");

    choose("#view", "Step through a game");
    browser.find("#game").clear();
    browser.find("#game").sendKeys("5 1 9");
    assertThat(browser.widget("#preview > *").text("error")).contains("counted from 1?");
    choose("[name=numbers]", "From 1");
    assertThat(browser.find("#reading").getText())
        .startsWith("Read as 3 moves on 3×3, 3 in a row, begun by X. Cell numbers count from 1.");
  }

  @Test
  void itSaysThatPythonOnAnotherOriginNeedsCors() {
    browser.open("builder.html");
    choose("#view", "Check their own winner()");
    assertThat(browser.find("#take").getText()).doesNotContain("CORS");
    choose("[data-views=check] [name=language]", "Python");
    assertThat(browser.find("#take").getText()).contains("CORS");
  }

  /** Pastes the tag, the code block and the iframe into a host's page, each in turn. */
  private void inEachForm(String tagName, Consumer<Widget> check) {
    String tag = browser.find("#tag").getText();
    String block = browser.find("#block").getText().replace("&", "&amp;").replace("<", "&lt;");
    String iframe = browser.find("#iframe").getText();
    browser.showPage("", tag);
    check.accept(browser.widget(tagName));
    browser.show(block.replace("```tictactoe\n", "<pre class=tictactoe>").replace("```", "</pre>"));
    check.accept(browser.widget(tagName));
    enterFrame(iframe);
    check.accept(browser.widget(tagName));
  }

  private void enterFrame(String iframe) {
    browser.driver.switchTo().defaultContent();
    browser.showPage("", iframe);
    browser.driver.switchTo().frame(0);
  }

  private Widget editor() {
    return browser.widget("#editor");
  }

  private void choose(String menu, String option) {
    new Select(browser.find(menu)).selectByVisibleText(option);
  }
}
