package tictactoe.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import tictactoe.support.Widget;

/** The game on a small screen, under a finger. */
class PhoneIT extends GamePageTestBase {
  private static final String IN_VIEW =
      """
      const box = arguments[0].getBoundingClientRect();
      return box.width > 0 && box.left >= 0 && box.top >= 0
        && box.right <= innerWidth + 1 && box.bottom <= innerHeight + 1;
      """;

  /** Lists each menu that is narrower than a choice, and each button that is alone on its row. */
  private static final String FIND_MISFITS =
      """
      const misfits = [];
      const pen = document.createElement('canvas').getContext('2d');
      for (const menu of document.querySelectorAll('select')) {
        const style = getComputedStyle(menu);
        const room = menu.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
        pen.font = style.font;
        misfits.push(...[...menu.options].map(option => option.text)
          .filter(text => pen.measureText(text).width > room + 1));
      }
      const rows = [game.shadowRoot.querySelectorAll('[part=controls] button'),
        document.querySelectorAll('.choices select'), document.querySelectorAll('.brand, header nav')];
      for (const controls of rows) {
        const sharesRow = (one, other) => one !== other
          && Math.abs(one.getBoundingClientRect().top - other.getBoundingClientRect().top) < 16;
        misfits.push(...[...controls]
          .filter(one => ![...controls].some(other => sharesRow(one, other)))
          .map(one => one.textContent));
      }
      return misfits;
      """;

  @BeforeEach
  void holdAPhone() {
    browser.emulateScreen(320, 568);
  }

  @Test
  void onFifteenByFifteenAFingerAimsFirstAndTheBoardKeepsStill() {
    Widget game = resume("none", "v1-15x15k5-X0");
    Object place = game.part("board").getRect();
    assertThat(isInView(game.part("board"))).isTrue();

    tap(game.parts("cell").get(29));
    assertThat(game.eval("it.moves")).isEqualTo("[]");
    assertThat(game.all(".bars").get(0).getDomAttribute("d")).isEqualTo("M0 150H1500M1450 0V1500");
    assertThat(aimButton(game).getText()).isEqualTo("Play O2");
    tap(game.parts("cell").get(29));
    assertThat(game.eval("it.moves")).isEqualTo("[29]");

    tap(game.parts("cell").get(0));
    tap(game.parts("cell").get(112));
    assertThat(isInView(aimButton(game))).isTrue();
    assertThat(aimButton(game).getRect().height).isGreaterThanOrEqualTo(44);
    tap(aimButton(game));
    tap(aimButton(game));
    assertThat(game.eval("it.moves")).isEqualTo("[29,112]");

    game.parts("cell").get(1).sendKeys(Keys.ENTER);
    game.click(2);
    assertThat(game.eval("it.moves")).as("a key and a mouse").isEqualTo("[29,112,1,2]");
    game.click("restart");
    assertThat(game.part("board").getRect()).isEqualTo(place);
  }

  @ParameterizedTest
  @CsvSource({"402, 874", "430, 932", "600, 960"})
  void aFingerAimsOnLargerScreensTooAndIsNotAskedToAfterTheEnd(int width, int height) {
    browser.emulateScreen(width, height);
    Widget game = resume("none", "v1-15x15k5-X8-aaabbabbcacbdadb");
    tap(game.parts("cell").get(4));
    assertThat(game.eval("it.cursor")).isEqualTo("8");
    Object restartsPlace = game.part("restart").getRect().y;
    tap(aimButton(game));
    assertThat(game.status()).isEqualTo("X wins!");
    assertThat(aimButton(game).isDisplayed()).isFalse();
    assertThat(game.part("restart").getRect().y).isEqualTo(restartsPlace);
    game.click("undo");
    assertThat(aimButton(game).getText()).isEqualTo("Tap a cell to aim");
  }

  @ParameterizedTest
  @CsvSource({"320, 568, 3x3k3", "320, 568, 15x15k5", "360, 640, 15x15k5", "375, 667, 6x6k4"})
  void theOfferToBringAGameBackIsInView(int width, int height, String rules) {
    browser.emulateScreen(width, height);
    Widget game = resume("none", "v1-" + rules + "-X1-aa");
    tap(game.parts("cell").get(4));
    tap(game.part("restart"));
    browser.await(() -> isInView(browser.find("#discarded-game")));
    assertThat(isInView(game.part("board"))).isTrue();
  }

  @Test
  void aNoticeAfterAGameIsInView() {
    browser.emulateScreen(360, 640);
    save("scores", "v2\nbest 3x3k3 0 0 2 L2");
    Widget game = resume("best", "v1-3x3k3-X4-aabbbaca");
    tap(game.parts("cell").get(8));
    browser.await(() -> isInView(browser.find("#offer")));
    assertThat(isInView(game.part("board"))).isTrue();
  }

  @Test
  void anEmbeddedBoardFitsAndAimsTooButNotAtLargeCells() {
    Widget game = browser.showTag("tic-tac-toe", "size=15x15");
    assertThat(isInView(game.parts("cell").get(224))).isTrue();
    tap(game.parts("cell").get(224));
    assertThat(game.eval("it.cursor")).isEqualTo("0");
    tap(aimButton(game));
    assertThat(game.eval("it.moves")).isEqualTo("[224]");
    game.eval("it.size = '3x3'");
    tap(game.parts("cell").get(4));
    assertThat(game.eval("it.moves")).isEqualTo("[4]");
    assertThat(game.all(".aim")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"320, 568, v1-26x26k5-X1-zz", "568, 320, v1-3x3k3-X0"})
  void theStatusAndTheWholeBoardAreInView(int width, int height, String link) {
    browser.emulateScreen(width, height);
    Widget game = resume("none", link);
    assertThat(List.of(game.part("status"), game.part("board"), game.part("restart")))
        .allMatch(this::isInView);
  }

  @Test
  void noMenuIsCutShortAndNoButtonIsStrandedInAnyLanguage() {
    open("");
    browser.run("document.documentElement.style.scrollbarWidth = 'none'"); // As on a phone.
    showOptions();
    for (String language : List.of("en", "es", "fr", "de")) {
      choose("language", language);
      browser.await(() -> browser.json("document.documentElement.lang"), "'" + language + "'");
      assertThat((List<?>) browser.run(FIND_MISFITS)).as(language).isEmpty();
    }
  }

  @Test
  void shareOpensTheSystemsSheetOrElseAnswersInView() {
    resume("none", "v1-3x3k3-X1-bb");
    assertThat(browser.find("[property='og:title']").getDomAttribute("content")).isNotBlank();
    browser.run("navigator.share = async data => { window.sent = data; }");
    click("share");
    assertThat(browser.json("sent.url")).endsWith("index.html#v1-3x3k3-X1-bb'");
    assertThat(text("share-answer")).isEmpty();

    browser.run("navigator.share = () => Promise.reject(new DOMException('', 'NotAllowedError'))");
    click("share");
    browser.await(() -> !text("shared").isEmpty());
    assertThat(isInView(browser.find("#share-answer"))).isTrue();
  }

  @Test
  void aSharedGameSaysWhyItIsLockedAndAsksForNoMoveOnceItIsOver() {
    save("game", "v1 1 none O v1-3x3k3-X1-bb");
    Widget game = open("#v1-3x3k3-X4-aaabbabb");
    assertThat(browser.find("#opponent").isEnabled()).isFalse();
    assertThat(text("locked")).contains("your own game");
    assertThat(text("notice")).contains("Move");
    int top = game.part("board").getRect().y;
    game.click(2);
    assertThat(text("notice")).contains("is over").doesNotContain("Move");
    assertThat(game.part("board").getRect().y).isEqualTo(top);
  }

  private static WebElement aimButton(Widget game) {
    return game.all(".aim").get(0);
  }

  private boolean isInView(WebElement element) {
    return (Boolean) browser.run(IN_VIEW, element);
  }

  /** Touches the middle of an element, and waits for the click that follows. */
  private void tap(WebElement element) {
    Object point =
        browser.run(
            """
            window.tapped = new Promise(done => addEventListener('click', () => done(true), {once: true}));
            const box = arguments[0].getBoundingClientRect();
            return {x: box.left + box.width / 2, y: box.top + box.height / 2};
            """,
            element);
    browser.devTools(
        "Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", List.of(point)));
    browser.devTools(
        "Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    browser.json("tapped");
  }
}
