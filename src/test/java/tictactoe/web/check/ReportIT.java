package tictactoe.web.check;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** What a learner sees while a check runs, and afterwards. */
class ReportIT extends LearnerAtTheCheck {
  private static final String FIRST_FREE_CELL = "const move = (board, mark) => board.indexOf(' ');";

  /** Of the 5,478 boards, 626 are won by X, 316 by O, and 16 are ties. */
  @Test
  void theReportCountsEachKindOfBoardComesIntoViewAndGrowsOld() {
    browser.emulateScreen(320, 568);
    show("", "const winner = () => null;" + "\n//".repeat(30));
    check.click("source");
    shortcut(Keys.ENTER);
    outcome();
    assertThat(check.texts("dt, dd"))
        .containsExactly(
            "X wins",
            "0 of 626",
            "O wins",
            "0 of 316",
            "Ties",
            "0 of 16",
            "Still open",
            "4,520 of 4,520");
    assertThat(
            check.eval(
                "it.shadowRoot.querySelector('.status').getBoundingClientRect().bottom < innerHeight"))
        .isEqualTo("true");
    assertThat(check.text("stale")).isEmpty();
    browser.press("x");
    assertThat(check.text("stale")).startsWith("Your code has changed");
    browser.press(Keys.BACK_SPACE);
    assertThat(check.text("stale")).isEmpty();
  }

  @Test
  void theLineThatFailsIsMarkedUntilTheCodeChanges() {
    show("editor", "function winner(board) {\n  return board[9].trim();\n}");
    editor();
    run();
    assertThat(check.texts(".cm-failing")).containsExactly("  return board[9].trim();");
    setCode("function winner(board) {\n\n  return ];\n}");
    assertThat(check.all(".cm-failing")).isEmpty();
    assertThat(run()).startsWith("Line 3: ");
    assertThat(check.texts(".cm-failing")).containsExactly("  return ];");
  }

  @Test
  void printsAreShownAsTextUpToTheLimit() {
    show("", "");
    run("console.log('<b>hi', 1); const winner = () => null;");
    assertThat(check.text("console")).isEqualTo("<b>hi 1\n");
    assertThat(check.part("body").getText()).doesNotContain("10,000");
    run("console.log('again\\n'.repeat(2000)); const winner = () => null;");
    assertThat(check.text("console")).hasSize(10_000).startsWith("again\nagain\n");
    assertThat(check.part("body").getText()).contains("first 10,000 characters");
  }

  @Test
  void onlyWhatWasPrintedOnTheFailingBoardIsShownAndNoGuess() {
    show("fit", "");
    run(
        Programs.TWO_WINNERS
            .substring(0, Programs.TWO_WINNERS.indexOf("export"))
            .concat(
                """
                const start = Array(9).fill('.');
                function winner(cells) {
                  console.log(cells.join(''));
                  return ['X', 'O'].find(m => LINES.slice(1).some(l => l.every(i => cells[i] === m)));
                }
                """));
    assertThat(check.drawn()).startsWith("XXX");
    assertThat(check.text("console")).isEqualTo(check.drawn() + "\n");
  }

  @Test
  void withoutTheEditorTheLineAtFaultIsQuoted() {
    show("", "");
    run("function winner(board) {\n  return ];\n}");
    assertThat(check.text("excerpt")).isEqualTo("main.js, line 2return ];");
  }

  @Test
  void aSlowCheckShowsProgressAndCanBeStopped() {
    show("", "function winner() { for (const end = Date.now() + 2000; Date.now() < end; ); }");
    check.listen("checked");
    check.click("run");
    browser.await(() -> check.part("progress").getDomAttribute("value") != null);
    check.click("stop");
    assertThat(check.status()).isEqualTo("Stopped");
    assertThat(browser.focused()).isEqualTo("Check my code");
    assertThat(check.all("iframe")).isEmpty();
    assertThat(check.heard()).isEqualTo("[]");
  }

  @Test
  void theReaderChoosesAmongFunctionsAndChangesTheCall() {
    show("fit", "");
    assertThat(run(Programs.TWO_WINNERS)).isEqualTo(ALL_PASS);
    assertThat(check.texts("[part=function] option"))
        .containsExactlyInAnyOrder("checkWin", "leader");
    pick("function", "checkWin");
    assertThat(outcome()).isEqualTo(ALL_PASS);
    assertThat(check.text("convention")).contains("checkWin(rows, player)");
    check.all(".adjust summary").get(0).click();
    assertThat(picked("shape")).isEqualTo("Three rows of three");
    pick("shape", "Nine cells");
    assertThat(outcome()).isNotEqualTo(ALL_PASS);
    check.click("try-convention");
    assertThat(outcome()).isEqualTo(ALL_PASS);
    assertThat(picked("shape")).isEqualTo("Three rows of three");
  }

  @Test
  void aChoiceOfFunctionLapsesWithTheFunction() {
    show("fit", "");
    run(Programs.TWO_WINNERS);
    pick("function", "checkWin");
    outcome();
    assertThat(run(Programs.TWO_WINNERS.replace("checkWin", "hasWon"))).isEqualTo(ALL_PASS);
  }

  @Test
  void theLearnerPlaysTheirPlayerInBothSeats() {
    show("task=player", FIRST_FREE_CELL);
    assertThat(run()).isEqualTo("Your player can be beaten");
    check.click("versus");
    assertThat(check.text("match")).contains("You are X");
    for (int cell : new int[] {6, 7, 8}) {
      browser.await(() -> check.text("turn"), "X to move");
      check.all("[part~=match] [part~=cell]").get(cell).click();
    }
    assertThat(check.text("turn")).isEqualTo("X wins!");
    assertThat(check.all("[part~=match] [part~=mark][part~=o]")).hasSize(2);
    check.click("versus");
    browser.await(() -> check.text("turn"), "O to move");
    assertThat(check.all("[part~=match] [part~=mark]")).hasSize(1);
  }

  @Test
  void aReplayLeavesTheEditorAndTheMenusAlone() {
    show("task=player editor choose=language", FIRST_FREE_CELL);
    editor();
    run();
    check.eval("void (it.kept = [...it.shadowRoot.querySelectorAll('.cm-line, option')])");
    check.click("reset");
    check.click("next");
    assertThat(check.eval("it.kept.length > 5 && it.kept.every(node => node.isConnected)"))
        .isEqualTo("true");
  }

  @Test
  void whereEvalIsForbiddenJavaScriptStillRunsAndErrorsKeepTheirLines() {
    browser.showPage(
        "<meta http-equiv=Content-Security-Policy"
            + " content=\"script-src 'self' 'unsafe-inline'; worker-src blob:\">",
        "<tic-tac-toe-check></tic-tac-toe-check><script src='../webapp/tic-tac-toe.js'></script>");
    check = browser.widget("tic-tac-toe-check");
    assertThat(run("function winner(board) {\n  return ];\n}")).startsWith("Line 2: SyntaxError");
    run("function winner(board) {\n\n  return board[9].trim();\n}");
    assertThat(check.text("report")).contains("Line 3");
    assertThat(browser.drainErrors()).allMatch(error -> error.contains("Content Security Policy"));
  }
}
