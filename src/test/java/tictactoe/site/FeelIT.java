package tictactoe.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;
import tictactoe.support.Widget;

/** What the game page says, shows and sounds like. */
class FeelIT extends GamePageTestBase {
  private static final String X_TO_WIN = "v1-3x3k3-X4-aaabbabb";

  @Test
  void aWinIsAMomentAndThenItIsTheComputersTurnToBegin() {
    Widget game = resume("beginner", X_TO_WIN);
    assertThat(game.status()).isEqualTo("Your move");
    game.click(2);
    assertThat(game.status()).isEqualTo("You win!");
    assertThat(game.spoken())
        .isEqualTo(
            "You played row 1, column 3. Winning line: "
                + "row 1, column 1; row 1, column 2; row 1, column 3. You win!");
    assertThat(game.part("line").getCssValue("animation-name")).isEqualTo("draw");
    assertThat(browser.find("#wins span").getCssValue("animation-name")).isEqualTo("tick");
    browser.await(() -> game.parts("o").get(0).getCssValue("opacity"), "0.3");
    assertThat(game.parts("x").get(0).getCssValue("opacity")).isEqualTo("1");
    assertThat(game.texts(".primary")).containsExactly("Play again");

    game.click("restart");
    browser.await(game::status, "Your move");
    assertThat(game.drawn().replace(".", "")).isEqualTo("O");
  }

  @Test
  void aHintedCellShowsTheMarkThatWouldBePlayed() {
    Widget game = resume("none", "v1-3x3k3-X0");
    String shape =
        "getComputedStyle(it.shadowRoot.querySelector('.cell.hint'), '::after').clipPath";
    game.click("hint");
    browser.await(() -> game.texts(".cell.hint").size() == 1);
    assertThat(game.eval(shape)).contains("polygon");
    game.click(0);
    game.click("hint");
    browser.await(() -> game.texts(".cell.hint").size() == 1);
    assertThat(game.eval(shape)).contains("circle");
  }

  @Test
  void aTieHasNeitherPlayersColour() {
    Widget game = resume("none", "v1-3x3k3-X0");
    game.click(0, 1, 2, 4, 3, 5, 7, 6, 8);
    assertThat(game.part("status").getCssValue("color"))
        .isEqualTo(browser.find("body").getCssValue("color"));
  }

  @Test
  void nothingMovesWhenMotionIsReduced() {
    browser.emulateMedia("prefers-reduced-motion", "reduce");
    Widget game = resume("easy", X_TO_WIN);
    game.click(2);
    assertThat(game.eval("[...document.getAnimations(), ...it.shadowRoot.getAnimations()].length"))
        .isEqualTo("0");
  }

  @Test
  void thePlayersCanChooseWhoAlwaysBegins() {
    Widget game = resume("none", "v1-3x3k3-X0");
    showOptions();
    choose("opener", "O");
    game.click(OPENER_WINS);
    game = reload();
    game.click("restart");
    assertThat(game.status()).isEqualTo("O to move");
  }

  @Test
  void aThirdWinInARowOffersTheNextLevel() {
    save("scores", "v2\nbeginner 3x3k3 2 0 0 W2");
    Widget game = resume("beginner", X_TO_WIN);
    assertThat(text("offer")).isEmpty();
    game.click(2);
    assertThat(text("offer")).contains("3 wins in a row", "Try Easy");
    click("take-offer");
    assertThat(game.eval("[it.opponent, it.result]")).isEqualTo("['easy','open']");
  }

  @Test
  void aHintSaysInHowManyMovesItWins() {
    Widget game = resume("best", "v1-3x3k3-X2-aaba");
    game.click("hint");
    browser.await(() -> game.text("advice").contains("it wins in at most 5 moves"));
  }

  @Test
  void aShortWinIsLabelledBeforeTheAnalysisEnds() {
    save("preferences", "v1 en true");
    Widget game = open("#v1-15x15k5-X6-hhaaihcajhea");
    browser.await(() -> game.label(111).contains("Win") && game.label(115).contains("Win"));
    assertThat(game.text("legend")).contains("W: win");
  }

  @Test
  void afterAGameTheListMarksTheMovesThatGaveSomethingAway() {
    Widget game = resume("best", "v1-3x3k3-X6-aabbbacacbac");
    assertThat(game.status()).isEqualTo("The computer wins");
    browser.await(
        () ->
            browser.json(
                "[...moves.querySelectorAll('small')].map(mark => mark.parentNode.textContent)"),
        "['5. X: row 2, column 3 gave away the tie']");
  }

  @Test
  void onlyAPersonsMovesAreCountedToLearnFrom() {
    // O gives away the tie, X the win, and O the tie again.
    resume("easy", "v1-3x3k3-X7-aabacaccacbcbb");
    browser.await(() -> browser.json("moves.querySelectorAll('.blunder').length"), "3");
    assertThat(text("marked")).isEqualTo("1 to learn from");
  }

  @Test
  void aScreenReaderHearsOfEachNewGameAndItsBoard() {
    Widget game = resume("none", X_TO_WIN);
    game.click(2);
    choose("opponent", "easy");
    assertThat(game.spoken()).startsWith("New game. Tic-tac-toe board, 3 by 3");
    choose("opponent", "none");
    choose("board", "6x6k4");
    assertThat(game.spoken())
        .isEqualTo("New game. Tic-tac-toe board, 6 by 6, 4 in a row. O to move");
    game.click(0);
    game.click("restart");
    assertThat(game.spoken()).startsWith("New game.").endsWith("X to move");
  }

  @Test
  void soundsAreOffUntilAskedFor() {
    Widget game = resume("none", "v1-3x3k3-X0");
    browser.run(
        """
        window.notes = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (time) { window.notes++; start.call(this, time); };
        """);
    game.click(0, 3, 1);
    assertThat(browser.json("notes")).isEqualTo("0");
    showOptions();
    click("sound");
    game.click(4, 2);
    assertThat(browser.json("notes")).as("a sample, a move, and a tune of four").isEqualTo("6");
  }

  @Test
  void aWideScreenHasALargeBoardWithTheScoreAndMovesBesideIt() {
    browser.emulateScreen(1280, 800);
    WebElement board = open("").part("board");
    int rightEdge = board.getRect().x + board.getRect().width;
    assertThat(board.getRect().width).isGreaterThan(500);
    for (String id : List.of("#score", "#moves")) {
      assertThat(browser.find(id).isDisplayed()).isTrue();
      assertThat(browser.find(id).getRect().x).isGreaterThan(rightEdge);
    }
    assertThat(browser.find("header nav").getText()).contains("Learn", "Check");
    assertThat(browser.json("[...document.querySelectorAll('script[src]')].map(it => it.src)"))
        .matches("\\['[^',]*/game\\.js[^',]*']");
  }

  @Test
  void aScreenReaderHearsItsOwnMoveAndThenTheReplyAndThatACellIsTaken() {
    Widget game = resume("best", "v1-3x3k3-X0");
    game.click(0);
    browser.await(
        () -> game.spoken().replaceAll(" +", " "),
        "You played row 1, column 1. The computer played row 2, column 2. Your move");
    game.click(4);
    assertThat(game.spoken()).endsWith("That cell is taken: O is at row 2, column 2.");
  }

  @Test
  void aScreenReaderHearsThePositionWhenALinkOpens() {
    browser.await(
        open("#v1-3x3k3-X3-bbaacc")::spoken,
        "Tic-tac-toe board, 3 by 3, 3 in a row. X: row 2, column 2; row 3, column 3."
            + " O: row 1, column 1. Last move: row 3, column 3. O to move");
  }

  @Test
  void theLanguageIsTheFirstThatWeHaveAndThePageIsPlayableWhileItLoads() throws IOException {
    Widget game =
        openAfter(
            """
            Object.defineProperty(navigator, 'languages', {value: ['nl', 'de-AT', 'fr']});
            new MutationObserver(() => {
              if (document.querySelector('script[src*=lang]')) {
                window.whileLoading ??= [document.documentElement.lang, game.offsetHeight > 0];
              }
            }).observe(document.head, {childList: true});
            """);
    browser.await(game::status, "Du bist am Zug");
    assertThat(browser.json("whileLoading")).isEqualTo("['en',true]");
  }

  @Test
  void aLanguageThatDoesNotLoadIsReported() {
    Widget game = open("");
    browser.run("language.querySelector('[value=fr]').dataset.script = 'lang/missing.js'");
    choose("language", "fr");
    browser.await(() -> text("language-failed").startsWith("Français could not be loaded"));
    assertThat(browser.json("language.value")).isEqualTo("'en'");
    assertThat(game.status()).isEqualTo("Your move");
    assertThat(browser.drainErrors()).allMatch(error -> error.contains("missing.js"));
  }
}
