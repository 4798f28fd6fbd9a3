package tictactoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import tictactoe.support.BrowserTest;
import tictactoe.support.Widget;

/** {@code <tic-tac-toe-check>} with JavaScript. */
class CheckIT extends BrowserTest {
  private static final String RIGHT =
      """
      const wins = (b, m) => ['012', '345', '678', '036', '147', '258', '048', '246']
        .some(line => [...line].every(i => b[i] === m));
      function winner(b) {
        return wins(b, 'X') ? 'X' : wins(b, 'O') ? 'O' : b.includes(' ') ? null : 'tie';
      }
      """;

  private Widget run(String attributes, String code) {
    browser.show("<tic-tac-toe-check " + attributes + ">" + code + "</tic-tac-toe-check>");
    Widget check = browser.widget("tic-tac-toe-check");
    check.listen("checked");
    check.click("run");
    awaitOutcome(check);
    return check;
  }

  private void awaitOutcome(Widget check) {
    browser.await(() -> !check.status().equals("Working…"));
  }

  @Test
  void rightCodePasses() {
    Widget check = run("", RIGHT);
    assertThat(check.status()).as(check.text("error")).isEqualTo("All 5,478 boards pass");
    assertThat(check.heard())
        .startsWith("[{'checked':{'passed':5478,'total':5478,'mistake':null,'failures':[],")
        .endsWith(
            "'result':'pass','checked':['winner'],'moves':[],'remarks':[],'files':['main.js']}}]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "winner|// A function for finding (and /* function if( */ naming) it|All 5,478 boards pass",
        "checkWinner|function isWinningLine() {}|All 5,478 boards pass",
        "getResult|function printBoard() {}|All 5,478 boards pass"
      })
  void findsTheFunctionWhateverItsName(String name, String more, String outcome) {
    Widget check = run("", RIGHT.replace("winner", name) + more);
    assertThat(check.status() + check.text("error")).isEqualTo(outcome);
  }

  @Test
  void anAnswerThatIsNoneIsCalledThat() {
    assertThat(run("", "const winner = () => 'X wins'").text("explanation"))
        .startsWith("That is not an answer");
  }

  @Test
  void typedCodeIsCheckedAndItsSimplestFailureDrawn() {
    Widget check = run("marks=[1,2,0]", "");
    assertThat(check.part("source").getDomProperty("value")).contains("[1,2,0]");
    check.part("source").clear();
    check.part("source").sendKeys("const whoWon = b => b[8] ? 2 : 0");
    browser.press(Keys.TAB, Keys.ENTER);
    awaitOutcome(check);
    assertThat(check.drawn()).isEqualTo("........X");
    assertThat(check.text("comparison")).isEqualTo("Expected: No one yet. Your answer: O.");
  }

  @Test
  void anEndlessLoopIsStoppedAndTheNextRunWorks() {
    Widget check = run("", "function winner() { for (;;) console.log('again'); }");
    assertThat(check.part("error").getText()).contains("a loop never ends");
    assertThat(check.all("iframe")).isEmpty();
    browser.run("arguments[0].value = arguments[1]", check.part("source"), RIGHT);
    check.click("run");
    browser.await(check::status, "All 5,478 boards pass");
  }

  @Test
  void errorsAreShownAsText() {
    assertThat(run("", "let a = 1;\nfunction winner( { return }}").part("error").getText())
        .startsWith("Line 2: ");
    assertThat(run("", "let a = 1;").part("error").getText())
        .isEqualTo("Define a function named winner.");
    assertThat(run("", "function winner() { throw new Error('&lt;b>no') }").text("comparison"))
        .contains("Error: <b>no");
  }

  /** The code reports what it can reach by returning it. The address is this test's own server. */
  @Test
  void theCodeReachesNeitherThePageNorItsStorageNorTheNetwork() {
    Widget check =
        run(
            "",
            """
            const can = action => { try { return !!action(); } catch { return false; } };
            const address = '%s';
            const real = Function('return this')(); // The plain names are the driver's stand-ins.
            const reach = [
              can(() => real.document), can(() => real.parent), can(() => real.localStorage),
              real.origin !== 'null',
              can(() => (real.importScripts(address), true)),
              can(() => { const r = new real.XMLHttpRequest(); r.open('GET', address, false); r.send(); return r.status; })];
            const winner = () => reach.join();
            """
                .formatted(browser.address("test-pages/errors.js")));
    assertThat(check.text("comparison")).contains("false,false,false,false,false,false");
    assertThat(browser.drainErrors()).allMatch(error -> error.contains("Content Security Policy"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "; require-trusted-types-for 'script'"})
  void underAStrictPolicyItSaysSoAndPastedOutputStillWorks(String trustedTypes) {
    browser.showPage(
        "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; script-src 'self'"
            + trustedTypes
            + "\">",
        "<tic-tac-toe-check></tic-tac-toe-check><script src='../webapp/tic-tac-toe.js'></script>");
    Widget check = browser.widget("tic-tac-toe-check");
    check.click("run");
    awaitOutcome(check);
    assertThat(check.part("error").getText()).contains("security policy");
    assertThat(check.text("command")).endsWith(" main.js");
    check.all(".answers summary").get(0).click();
    browser.run("arguments[0].value = '\\n'.repeat(5477)", check.part("output"));
    check.part("output").sendKeys("X");
    assertThat(check.status()).isEqualTo("4,521 of 5,478 boards pass");
    assertThat(browser.drainErrors())
        .allMatch(error -> error.matches("(?s).*(Content Security Policy|Trusted).*"));
  }

  @Test
  void aPlayersShortestLossIsReplayed() {
    Widget check = run("task=player", "const move = (board, mark) => board.indexOf(' ');");
    assertThat(check.heard()).startsWith("[{'checked':{'unbeaten':false,'game':[");
    assertThat(check.text("explanation")).isEqualTo("As O, it loses this game.");
    browser.await(() -> check.text("comparison").endsWith("X wins!"));
    assertThat(check.drawn().replace(".", "")).hasSize(5);
  }
}
