package tictactoe.check.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.check.Verdict;
import tictactoe.check.convention.CheckOptions;
import tictactoe.check.driver.SourceFile;

/** What only a page or a window can get wrong, or be misread in. */
class ClickedGamesIT extends WholeGamesTestBase {
  private static final String FIRST_FREE_CELL =
      "const reply = () => grid.children[board.indexOf('')]?.onclick();\n";

  @Test
  void aClearedPageThatTakesNoMoveFails() throws IOException {
    String stuck =
        withSlip("game.html", "")
            .replace("let playing = false", "let playing = true")
            .replace("['X', true, '']", "['X', playing, '']");
    Verdict verdict = check("game.html", stuck, CheckOptions.Task.GAME);
    assertThat(verdict.messages().get(0)).contains("in a second game", "no mark appears");
  }

  @Test
  void anErrorThatThePageOutlivesComesWithTheRuleThatItBreaks() throws IOException {
    Verdict verdict = check("game.html", withSlip("game.html", "crash"), CheckOptions.Task.GAME);
    assertThat(verdict.mistake()).isEqualTo("threw");
    assertThat(verdict.messages().get(0)).contains("should say that it is a tie", "TypeError");
  }

  @Test
  void aClearedWindowMustNotRememberItsMarks() throws IOException {
    String window =
        withSlip("window.py", "")
            .replace("buttons = []", "buttons, taken = [], set()")
            .replace("if over or buttons[cell][\"text\"]:", "if over or cell in taken:")
            .replace("moves += 1", "moves += 1; taken.add(cell)");
    Verdict verdict = check("window.py", window, CheckOptions.Task.GAME);
    assertThat(verdict.messages().get(0)).contains("in a second game", "the board stays as it was");
  }

  @Test
  void aFirstClickThatNeverEndsIsAHang() throws IOException {
    Verdict verdict = check("game.html", withFirstClick("while (true);"), CheckOptions.Task.GAME);
    assertThat(verdict.mistake()).isEqualTo("hangs");
    assertThat(verdict.moves()).hasSize(1);
  }

  @Test
  void aFirstClickThatThrowsIsBlamedOnlyIfNothingElseCouldBePressed() throws IOException {
    String page = withFirstClick("cell.mark.length;");
    Verdict withAButton = check("game.html", page, CheckOptions.Task.GAME);
    assertThat(withAButton.mistake()).isEqualTo(Referee.NOT_PLAYED);
    assertThat(withAButton.messages().get(0)).contains("marks nothing", "TypeError");

    String started = page.replace("<button id", "<button hidden id");
    assertThat(check("game.html", started, CheckOptions.Task.GAME).mistake()).isEqualTo("threw");
  }

  @Test
  void anErrorAtTheStartIsBlamedOnlyIfItLeavesTheCellsDead() throws IOException {
    String error = "<script>document.querySelector('#none').remove();</script>";
    Verdict dead = check("game.html", withFirstClick("return;") + error, CheckOptions.Task.GAME);
    assertThat(dead.mistake()).isEqualTo("threw");
    Verdict alive = check("game.html", withFirstClick("") + error, CheckOptions.Task.GAME);
    assertThat(alive.mistake()).isNull();
    String unbuilt = withFirstClick("").replace("function hasWon", "export function hasWon");
    assertThat(check("game.html", unbuilt, CheckOptions.Task.GAME).messages().get(0))
        .contains("Line 21: SyntaxError", "needs type=\"module\"");
    Verdict toBeBuilt =
        check("game.html", unbuilt, CheckOptions.Task.GAME, SourceFile.of("package.json", "{}"));
    assertThat(toBeBuilt.mistake()).isEqualTo(Referee.NOT_PLAYED);
    assertThat(toBeBuilt.messages().get(0)).contains("It needs a build step");
  }

  @Test
  void aHighlightThatLeavesACellIsNoMark() throws IOException {
    String page =
        withSlip("game.html", "")
            .replace(
                "cell.className = turn === 'X' ? 'cross' : 'circle';",
                "cell.textContent = turn; cell.parentNode.firstChild.className = 'circle';")
            .replace("cell.className = '';", "cell.textContent = '';");
    Verdict verdict = check("game.html", page, CheckOptions.Task.GAME);
    assertThat(verdict.mistake()).as("%s", verdict.messages()).isNull();
    assertThat(verdict.game().opponents().hasTwoPlayers()).isTrue();
  }

  @Test
  void aMarkThatIsReplacedOnlyFromTheCellsEdgeIsFound() throws IOException {
    String page =
        withSlip("game.html", "")
            .replace("cell.onclick = () =>", "cell.onclick = ({ target }) =>")
            .replace("!playing || board[i]", "!playing || target !== cell")
            .replace(
                "cell.className = turn === 'X' ? 'cross' : 'circle';",
                "cell.innerHTML = `<p style='margin: 15px; height: 30px'>${turn}</p>`;")
            .replace("cell.className = '';", "cell.textContent = '';");
    Verdict verdict = check("game.html", page, CheckOptions.Task.GAME);
    assertThat(verdict.mistake()).isEqualTo("overwrites");
    assertThat(verdict.messages().get(0)).contains("at the cell’s edge");
  }

  @Test
  void aClickASecondAfterBeatingAComputerMustNotBeTaken() throws IOException {
    String page =
        withSlip("game.html", "late")
            .replace(
                "turn = other;", "turn = other; if (turn === 'O' && !hasWon(board, 'X')) reply();")
            .replace("function hasWon", FIRST_FREE_CELL + "function hasWon");
    Verdict verdict = check("game.html", page, CheckOptions.Task.GAME);
    assertThat(verdict.game().opponents().hasTwoPlayers()).isFalse();
    assertThat(verdict.messages().get(0)).contains("a second later");
  }

  @Test
  void aComputerThatBeginsWithAColourHasBegun() throws IOException {
    String page =
        withSlip("game.html", "")
            .replace("cell.className = '';", "cell.className = '';\nreply();")
            .replace(
                "turn = other;", "turn = other; if (turn === 'X' && !hasWon(board, 'O')) reply();")
            .replace("function hasWon", FIRST_FREE_CELL + "function hasWon");
    Verdict verdict = check("game.html", page, CheckOptions.Task.GAME);
    assertThat(verdict.mistake()).as("%s", verdict.messages()).isNull();
    assertThat(verdict.game().opponents().computerBegins()).isTrue();
  }

  private static String withFirstClick(String statement) throws IOException {
    return withSlip("game.html", "")
        .replace("cell.onclick = () => {", "cell.onclick = () => {" + statement);
  }

  @Test
  void aModeThatIsChosenWithNoSignIsPlayedToo() throws IOException {
    String page =
        withSlip("game.html", "")
            .replace("<div id", "<button onclick='alone = true'>Computer</button><div id")
            .replace("const status", "var alone, hasAComputer;\nconst status")
            .replace("board.fill('');", "board.fill(''); hasAComputer = alone;")
            .replace("turn = other;", "turn = other; if (hasAComputer && turn === 'O') reply();")
            .replace("function hasWon", FIRST_FREE_CELL + "function hasWon");
    Verdict verdict = check("game.html", page, CheckOptions.Task.GAME);
    assertThat(verdict.messages().get(0)).contains("should announce the win");
    assertThat(verdict.moves()).startsWith("“Computer”", "“Start”");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<form action='javascript:void begin()'><input><button>Go</button></form>",
        "<form onsubmit='begin(); return false'><input><input><button hidden></button></form>"
      })
  void aFormIsSentAsABrowserWouldSendIt(String form) throws IOException {
    String page =
        withSlip("game.html", "")
            .replace("<button id=\"start\">Start</button>", form)
            .replace("document.getElementById('start').onclick =", "var begin =");
    Verdict verdict = check("game.html", page, CheckOptions.Task.GAME);
    assertThat(verdict.mistake()).as("%s", verdict.messages()).isNull();
  }

  @Test
  void aMissingLibraryExcusesOnlyTheGamesThatUseIt() throws IOException {
    assertThat(withConfetti("confetti.js", "", "playing = false;").mistake()).isNull();
    assertThat(withConfetti("confetti.js", "tie", "playing = false;").mistake())
        .isEqualTo("missed-tie");
    assertThat(withConfetti("confetti.js", "", "").messages().get(0))
        .contains("It needs confetti.js");
  }

  @Test
  void theUsualConfettiDoesNothing() throws IOException {
    assertThat(withConfetti("confetti.browser.min.js", "", "").mistake()).isNull();
  }

  private static Verdict withConfetti(String file, String slip, String before) throws IOException {
    String page =
        "<script src='https://libraries.invalid/%s'></script>".formatted(file)
            + withSlip("game.html", slip).replace("wins`;", "wins`; " + before + " confetti();");
    return check("game.html", page, CheckOptions.Task.GAME);
  }

  @Test
  void closingTheResultMustNotLeadBackToTheGame() throws IOException {
    String close = "<button onclick='playing = true'>Close</button>";
    Verdict verdict = check("game.html", withFirstClick("") + close, CheckOptions.Task.GAME);
    assertThat(verdict.mistake()).isEqualTo("plays-on");
    assertThat(verdict.moves()).hasSize(8).element(6).isEqualTo("“Close”");
    assertThat(verdict.messages().get(0)).contains("goes back to that game");
  }

  @Test
  void aPagesConsoleAnnouncesNothing() throws IOException {
    String page = withSlip("game.html", "").replace("alert('Draw')", "console.log('Draw')");
    assertThat(check("game.html", page, CheckOptions.Task.GAME).mistake()).isEqualTo("missed-tie");
  }

  @Test
  void aRowOfOtherButtonsDoesNotJoinTheBoardWhenALabelTakesACell() throws IOException {
    String window =
        withSlip("window.py", "stop")
            .replace("row=i // 3,", "row=1 + i // 3,")
            .replace(
                "root.mainloop()",
                "for i in range(3): tk.Button(root, text='Help').grid(row=0, column=i)\nroot.mainloop()")
            .replace(
                "moves += 1",
                "moves += 1; tk.Label(root, text=turn).grid(**buttons[cell].grid_info()); buttons[cell].grid_forget()");
    assertThat(check("window.py", window, CheckOptions.Task.GAME).mistake()).isEqualTo("plays-on");
  }
}
