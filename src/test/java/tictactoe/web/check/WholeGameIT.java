package tictactoe.web.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.support.Axe;

/** Whole programs, played in the tab: typed, or opened as files. */
class WholeGameIT extends LearnerAtTheCheck {
  private static final String PASSES = "All \\d+ games are played rightly";
  private static final String BREAKS = "Your game breaks a rule";

  @TempDir Path folder;

  @Test
  void aRightGameIsPlayedAndItsFunctionChecked() {
    open("check.html");
    check.listen("checked");
    assertThat(run(Programs.CONSOLE_GAME)).matches(PASSES);
    assertThat(check.texts(".checks [data-passed=true]"))
        .contains("Holds:A full board with no line is a tie", "Holds:hasWon: " + ALL_PASS);
    assertThat(check.all(".checks [data-passed=false]")).isEmpty();
    assertThat(
            check.eval(
                "it.heard.map(({checked: c}) => [c.result, c.mistake, c.checked, c.moves, c.files,"
                    + " c.passed === c.total && c.total < 1000])"))
        .isEqualTo("[['pass',null,['game','winner'],[],['main.js'],true]]");
  }

  @Test
  void aPassClaimsNeitherTheGameNorTheTiesThatItLeftOut() {
    open("check.html");
    String winsOnly =
        """
        const hasWon = (board, mark) => ['012', '345', '678', '036', '147', '258', '048', '246']
          .some((line) => [...line].every((i) => board[i] === mark));
        """;
    assertThat(run(winsOnly)).isEqualTo(ALL_PASS + ". The game was not played");
    assertThat(check.texts("[part=kinds] dt")).hasSize(3).noneMatch(kind -> kind.contains("Ties"));
  }

  @Test
  void aFaultComesWithAReplayBesideWhatWasPrintedAndMovesThatShowIt() throws IOException {
    open("check.html");
    check.listen("checked");
    assertThat(run(Programs.CONSOLE_GAME.replace("'O wins", "'X wins"))).isEqualTo(BREAKS);
    assertThat(check.text("explanation"))
        .isEqualTo("O has the line, but your program names the side that lost.");
    assertThat(check.text("transcript")).startsWith(". . .\n").endsWith("X wins <b>\n");
    assertThat(check.eval("it.heard[0].checked.mistake")).isEqualTo("'wrong-winner'");

    char[] cells = ".........".toCharArray();
    int move = 0;
    for (String typed : check.texts("[part=to-type] kbd")) {
      cells[Integer.parseInt(typed) - 1] = move++ % 2 == 0 ? 'X' : 'O';
    }
    assertThat(move).as("the fewest moves in which O wins").isEqualTo(6);
    assertThat(check.drawn()).isEqualTo(new String(cells));
    assertThat(Axe.violations(browser)).isEmpty();

    check.click("back");
    assertThat(check.drawn().replace(".", "")).hasSize(5);
    assertThat(check.text("transcript").trim()).endsWith("O to move:");
  }

  @Test
  void aGameThatHangsIsStoppedWithTheMovesThatLedThere() {
    show("task=game", "");
    run(Programs.CONSOLE_GAME.replace("console.log('A tie'); break;", "for (;;);"));
    assertThat(check.text("explanation")).contains("a loop that never ends");
    assertThat(check.texts("[part=to-type] kbd")).hasSize(9);
  }

  @Test
  void aPageIsClickedAndTheReaderKeepsTheFocus() {
    show("task=game language=html", "");
    String script = Programs.PAGE_SCRIPT.replace("over || ", "") + "cells[4].focus();";
    assertThat(run(Programs.pageWith(script))).isEqualTo(BREAKS);
    assertThat(check.text("explanation")).contains("takes another move");
    assertThat(check.text("report")).contains("click these");
    assertThat(browser.focused()).isEqualTo("Check my code");
    assertThat(check.all("iframe")).isEmpty();
  }

  @Test
  void aPagesEndlessLoopFreezesNothing() {
    show("task=game language=html", "");
    run(Programs.pageWith(Programs.PAGE_SCRIPT.replace("if (over) doc", "while (over) doc")));
    assertThat(check.text("explanation")).contains("a loop that never ends");
  }

  @Test
  void aPagesFilesOrFolderAreOneProgramAndTheDraftStays() throws IOException {
    Path page = Files.writeString(folder.resolve("index.html"), Programs.PAGE);
    Path script = folder.resolve("game.js");
    Files.writeString(script, Programs.PAGE_SCRIPT.replace("'A tie'", "aTie"));
    open("check.html");
    setCode("let mine;");
    check.listen("checked");
    choose("multiple", page, script);
    assertThat(outcome()).isEqualTo(BREAKS);
    assertThat(check.text("excerpt")).startsWith("game.js, line 9if (over)");
    assertThat(check.eval("it.heard[0].checked.files")).isEqualTo("['index.html','game.js']");
    assertThat(check.part("run").isDisplayed()).isFalse();
    check.click("close-files");
    assertThat(editor().getText()).isEqualTo("let mine;");

    Files.writeString(script, Programs.PAGE_SCRIPT);
    choose("webkitdirectory", folder);
    assertThat(outcome()).matches(PASSES);
  }

  @Test
  void filesThatHoldNoProgramAreRefused() throws IOException {
    open("check.html");
    choose("multiple", Files.writeString(folder.resolve("essay.docx"), "words"));
    assertThat(outcome()).isNotEmpty().isEqualTo(check.text("error"));
  }
}
