package tictactoe.check.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.check.Verdict;
import tictactoe.check.convention.CheckOptions;

/** Plays real programs in each language, through the command's drivers. */
class WholeGamesIT extends WholeGamesTestBase {
  private static final List<String> PROGRAMS =
      List.of(
          "game.py",
          "game.js",
          "Game.java",
          "game.c",
          "game.cpp",
          "game.html",
          "window.py",
          "Window.java");

  /** These offer a second game, and end a won one by a timer. */
  private static final List<String> CLICKED = List.of("game.html", "window.py", "Window.java");

  private static final String CLEARS_ANY_MARK = "cell.className = cell.textContent = '';";

  private static final String BEST_SCORE =
      "const best = (all, sign = 1) => all.length ? Math.max(...all.map((s) => sign * s)) : 0;\n";

  private record Slip(String place, String mistake) {}

  private static final List<Slip> SLIPS =
      List.of(
          new Slip("tie", "missed-tie"),
          new Slip("ninth", "tie-before-win"),
          new Slip("full", "early-tie"),
          new Slip("stop", "plays-on"),
          new Slip("taken", "overwrites"),
          new Slip("name", "wrong-winner"),
          new Slip("crash", "threw"));

  /** Finding this one takes the whole time limit, several times over. */
  private static final Slip ENDLESS = new Slip("loop", "hangs");

  @ParameterizedTest
  @FieldSource("PROGRAMS")
  void aRightGamePassesEveryRule(String name) throws IOException {
    Verdict verdict = check(name, withSlip(name, ""), CheckOptions.Task.GAME);
    assertThat(verdict.mistake()).as("%s", verdict.messages()).isNull();
    assertThat(verdict.game().tried())
        .hasSize(Rule.values().length - (CLICKED.contains(name) ? 0 : 1));
  }

  static Stream<Arguments> aSeededSample() {
    List<Slip> slips = new ArrayList<>(SLIPS);
    Collections.shuffle(slips, new Random(1));
    return PROGRAMS.stream()
        .map(name -> Arguments.of(name, slips.get(PROGRAMS.indexOf(name) % slips.size())));
  }

  @ParameterizedTest
  @MethodSource("aSeededSample")
  void aSlipIsCaughtAndNamed(String name, Slip slip) throws IOException {
    assertThat(caught(name, slip).moves()).isNotEmpty();
  }

  @ParameterizedTest
  @FieldSource("CLICKED")
  void aCountThatIsNotResetShowsInASecondGame(String name) throws IOException {
    Verdict verdict = caught(name, new Slip("again", "early-tie"));
    assertThat(verdict.messages().get(0)).contains("in a second game");
    assertThat(verdict.messages().get(0).contains("Answer yes")).isEqualTo(!name.endsWith(".java"));
  }

  @ParameterizedTest
  @FieldSource("CLICKED")
  void aMoveASecondAfterTheWinMustNotBeTaken(String name) throws IOException {
    Verdict verdict = caught(name, new Slip("late", "plays-on"));
    assertThat(verdict.messages().get(0)).contains("a second later");
  }

  static Stream<Arguments> everySlipInEveryProgram() {
    return Stream.concat(SLIPS.stream(), Stream.of(ENDLESS))
        .flatMap(slip -> PROGRAMS.stream().map(name -> Arguments.of(name, slip)));
  }

  @Tag("long")
  @ParameterizedTest
  @MethodSource("everySlipInEveryProgram")
  void everySlipIsCaughtAndNamed(String name, Slip slip) throws IOException {
    aSlipIsCaughtAndNamed(name, slip);
  }

  static Stream<Arguments> misjudgedGames() throws IOException {
    return Files.readAllLines(GAMES.resolve("games.tsv")).stream()
        .skip(1)
        .map(row -> Arguments.of(row.split("\t")[0], row.split("\t")[1]));
  }

  @ParameterizedTest
  @MethodSource("misjudgedGames")
  void aGameThatItsFunctionMisleadsAboutGetsTheTruth(String name, String must) throws IOException {
    String text = Files.readString(GAMES.resolve(name));
    Verdict verdict = check(name, text, CheckOptions.Task.PROGRAM);
    assertThat(verdict.result().code() + " " + verdict.mistake())
        .as("%s", verdict.messages())
        .startsWith(must);
    assertThat(verdict.checked()).contains("game");
  }

  @Test
  void aFailingGameSaysWhetherItsFunctionIsAtFault() throws IOException {
    Verdict loop = check("game.py", withSlip("game.py", "tie"), CheckOptions.Task.PROGRAM);
    assertThat(loop.notes()).first().asString().startsWith("has_won() is right");
    String lineLeftOut = withSlip("game.py", "").replace(", \"246\"", "");
    Verdict function = check("game.py", lineLeftOut, CheckOptions.Task.PROGRAM);
    assertThat(function.mistake()).isEqualTo("missed-line");
    assertThat(function.notes()).first().asString().contains("shows in has_won() alone");
  }

  @Test
  void aProgramThatHasNoWordsMissesATieByWaitingOn() throws IOException {
    String silent =
        withSlip("game.py", "")
            .replace("f\"{turn}, choose 1 to 9: \"", "")
            .replace("print(turn, \"wins!\")", "pass")
            .replace("moves == 9", "False");
    assertThat(check("game.py", silent, CheckOptions.Task.GAME).mistake()).isEqualTo("missed-tie");
  }

  @Test
  void aBoardIsFoundAfterAnyAmountOfOtherOutput() throws IOException {
    String noisy =
        withSlip("game.py", "").replace("def show():", "def show():\n    print('debug\\n' * 500)");
    assertThat(check("game.py", noisy, CheckOptions.Task.GAME).mistake()).isNull();
  }

  @Test
  void aSearchIsTriedInTheSeatThatItsProgramGivesIt() throws IOException {
    Verdict first = check("game.js", withSlip("first_or_second.js", ""), CheckOptions.Task.PROGRAM);
    assertThat(first.mistake()).as("%s", first.messages()).isNull();
    assertThat(first.checked()).contains("game", "player");
    Verdict second =
        check("game.js", withSlip("first_or_second.js", "second"), CheckOptions.Task.PROGRAM);
    assertThat(second.mistake()).isEqualTo("can-be-beaten");
  }

  @Test
  void aProgramThatPrintsNoBoardKeepsItsFunctionsCheck() throws IOException {
    String unseen = withSlip("game.py", "").replace("    show()", "    pass");
    Verdict verdict = check("game.py", unseen, CheckOptions.Task.PROGRAM);
    assertThat(verdict.mistake()).isNull();
    assertThat(verdict.checked()).containsExactly("winner");
    assertThat(verdict.notes()).singleElement().asString().contains("not played", "no 3×3 board");
  }

  /** Each is a right game, in a form that is easy to misread. */
  static Stream<Arguments> rightGamesInOtherForms() {
    String move = "int(input(f\"{turn}, choose 1 to 9: \")) - 1";
    String names = "['nw', 'n', 'ne', 'w', 'mid', 'e', 'sw', 's', 'se']";
    String places =
        "[r + '-' + c for r in 'top middle bottom'.split() for c in 'left middle right'.split()]";
    String menu = "if input('Which?\\n4 : 4x4\\n5 : 3x3\\n9 : exit\\n') != '5': exit()\n";
    return Stream.of(
        Arguments.of("game.py", move, names + ".index(input('Where? '))"),
        Arguments.of("game.py", "\"\\n-+-+-\\n\".join", "'\\033[9;1H'.join"),
        Arguments.of("game.py", "\\n-+-+-\\n", "\\n\\n_|_|_\\n\\n | | \\n\\n"),
        Arguments.of(
            "game.py", "That is taken.", "Like this:\\nX| | \\n-+-+-\\n | | \\n-+-+-\\n | | "),
        Arguments.of("game.py", move, places + ".index(input('Where? '))"),
        Arguments.of("game.py", "turn = \"X\"\n", menu + "turn = \"X\"\n"),
        Arguments.of(
            "Game.java",
            "public class",
            "import org.jetbrains.annotations.*;\n@NotNull public class"),
        Arguments.of(
            "game.html",
            "cell.onclick = () => {",
            "cell.tabIndex = 0; cell.onclick = () => { if (document.activeElement !== cell) return;"),
        Arguments.of(
            "game.py", "def show():", "def show():\n    print('1|2|3\\n4|5|6\\n7|8|9\\n')"),
        Arguments.of(
            "game.py", "turn = \"X\"\n", "import os\nos.get_terminal_size().columns\nturn = 'X'\n"),
        Arguments.of(
            "game.py", "turn = \"X\"\n", "int(input('Nombre de joueurs ? '))\nturn = 'X'\n"),
        Arguments.of(
            "game.c",
            "int main(",
            "#include <conio2.h>\nvoid paint(void) { textcolor(RED); }\nint main("),
        Arguments.of("Window.java", "setVisible(true)", "setVisible(rootPaneCheckingEnabled)"),
        Arguments.of(
            "Window.java",
            "add(side);",
            "add(i == 5 ? new java.awt.Label(\"Go\", 1) : i == 8 ? new java.awt.TextField(1) : side);"),
        Arguments.of(
            "window.py", "root.mainloop()", "if input('X or O? ') != 'X': exit()\nroot.mainloop()"),
        Arguments.of(
            "game.cpp",
            "char turn = 'X';",
            "char turn = 'X'; int side; cout << \"Size: \"; cin >> side;"),
        Arguments.of("Window.java", "Dialog(this,", "Dialog(rootPane,"),
        Arguments.of("Window.java", "void main(", "void neverCalled("),
        Arguments.of(
            "Window.java",
            "JOptionPane.showMessageDialog(this, \"A tie\")",
            "System.out.println(\"A tie\")"),
        Arguments.of("window.py", "messagebox.showinfo(\"Over\", \"A tie\")", "print('A tie')"),
        Arguments.of("game.html", "<button id", "<h1>Jogo da Velha</h1><button id"),
        Arguments.of("game.html", "repeat(3, 60px)", "repeat(4, 60px)"),
        Arguments.of(
            "game.html",
            "cell.className = turn === 'X' ? 'cross' : 'circle';",
            "if (turn === 'X') cell.textContent = 'X'; else cell.className = 'circle';"));
  }

  @ParameterizedTest
  @MethodSource("rightGamesInOtherForms")
  void aRightGamePassesInAnotherForm(String name, String usual, String other) throws IOException {
    String game = withSlip(name, "").replace("cell.className = '';", CLEARS_ANY_MARK);
    assertThat(game).contains(usual);
    Verdict verdict = check(name, game.replace(usual, other), CheckOptions.Task.GAME);
    assertThat(verdict.mistake()).as("%s", verdict.messages()).isNull();
  }

  @Test
  void anErrorAtEachMoveOnTheBoardIsItsOwnOnlyIfOthersAreTurnedDown() throws IOException {
    String broken = withSlip("game.py", "").replace("board[cell] = turn", "board[cell][0] = turn");
    assertThat(check("game.py", broken, CheckOptions.Task.GAME).mistake()).isEqualTo("not-played");
    String careful = broken.replace("if board[cell]", "if not 0 <= cell < 9 or board[cell]");
    assertThat(check("game.py", careful, CheckOptions.Task.GAME).mistake()).isEqualTo("threw");
  }

  @Test
  void aHangAtTheFirstMoveIsItsOwnOnlyIfItAskedForThatMove() throws IOException {
    String stuck = withSlip("game.py", "").replace("board[cell] = turn", "while cell >= 0: pass");
    Verdict verdict = check("game.py", stuck, CheckOptions.Task.GAME);
    assertThat(verdict.mistake()).isEqualTo("hangs");
    assertThat(verdict.moves()).containsExactly("5");
    String vague = stuck.replace("choose 1 to 9", "your move");
    assertThat(check("game.py", vague, CheckOptions.Task.GAME).mistake()).isEqualTo("not-played");
  }

  @Test
  void aLibraryThatShouldStartTheGameIsNamed() throws IOException {
    String game = "import launcher\n@launcher.command()\ndef main(): input()\nmain()";
    assertThat(check("game.py", game, CheckOptions.Task.GAME).messages().get(0))
        .contains("It needs launcher");
  }

  @Test
  void aSearchThatOnlyBlocksUnderTheWrongMarksGetsTheRightOnes() throws IOException {
    String search =
        """
        LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]
        SCORES = [0, -1, 1]
        def result(board):
            for a, b, c in ([int(i) for i in line] for line in LINES):
                if board[a] != 0 and board[a] == board[b] == board[c]:
                    return SCORES[board[a]]
            return -2 if 0 in board else 0
        def scores(board, mark):
            return {i: minimax(board[:i] + [mark] + board[i + 1:], 3 - mark)
                    for i in range(9) if board[i] == 0}
        def minimax(board, mark):
            if result(board) != -2:
                return result(board)
            return (max if mark == 2 else min)(scores(board, mark).values())
        def best_move(board):
            if not any(board):
                return 0
            options = scores(board, 2)
            return max(options, key=options.get)
        """;
    Verdict verdict = check("game.py", search, CheckOptions.Task.PLAYER);
    assertThat(verdict.mistake()).as("%s", verdict.messages()).isNull();
  }

  @Test
  void anEasyLevelsLossDoesNotBearOutThatOfTheSearch() throws IOException {
    String game =
        withATieScore(withSlip("first_or_second.js", "second"))
            .replace(
                "if (hasWon('X')) return -1;", "if (level !== 'hard' || hasWon('X')) return -1;")
            .replace(
                "let turn =",
                "var level;\ndo level = ask('Pick (easy, hard): '); while (!/^(easy|hard)$/.test(level));\nlet turn =")
            .replace("? bestMove()", "? (level === 'hard' ? bestMove() : easyMove())")
            .replace(
                "function bestMove",
                "const easyMove = () => [4, 8, 1, 7, 3, 5, 0, 2, 6].find((i) => board[i] === '.');\nfunction bestMove");
    assertThat(check("game.js", game, CheckOptions.Task.PLAYER).mistake())
        .isEqualTo("can-be-beaten");
    Verdict verdict = check("game.js", game, CheckOptions.Task.PROGRAM);
    assertThat(verdict.mistake()).as("%s", verdict.messages()).isNull();
  }

  @Test
  void aSearchThatSometimesMovesAtRandomFailsNoOne() throws IOException {
    String easy =
        withSlip("first_or_second.js", "")
            .replace(
                "  let best =",
                "  if (Math.random() < 0.3) return board.indexOf('.');\nlet best =");
    Verdict verdict = check("game.js", easy, CheckOptions.Task.PROGRAM);
    assertThat(verdict.mistake()).as("%s", verdict.messages()).isNull();
    assertThat(verdict.notes()).singleElement().asString().contains("when it picks at random");
  }

  @Test
  void aLossThatPlayDoesNotBearOutFailsNoOne() throws IOException {
    String setUpLate =
        withSlip("first_or_second.js", "second")
            .replace("const scores = [];", "const scores = board.includes('.') ? [] : [...ties];")
            .replace("function minimax", "const ties = [];\nfunction minimax")
            .replace("board[cell] = turn;", "board[cell] = turn; ties[0] = 0;");
    Verdict verdict = check("game.js", setUpLate, CheckOptions.Task.PROGRAM);
    assertThat(verdict.mistake()).as("%s", verdict.messages()).isNull();
  }

  @Test
  void aSearchIsPlayedToATieInEachSeat() throws IOException {
    String silentIfItBegins =
        withATieScore(withSlip("first_or_second.js", ""))
            .replace(
                "let turn = 'O';", "const first = ask('Who begins, X or O? '); let turn = first;")
            .replace("'A tie'", "first === 'X' ? 'A tie' : ''");
    Verdict verdict = check("game.js", silentIfItBegins, CheckOptions.Task.GAME);
    assertThat(verdict.mistake()).as("%s", verdict.messages()).isEqualTo("missed-tie");
    assertThat(verdict.moves()).hasSize(1 + 4).first().isEqualTo("O");
  }

  @Test
  void aTieIsMissedEvenIfTheComputersLastMoveIsNotShown() throws IOException {
    String game =
        withSlip("first_or_second.js", "")
            .replace("  console.log([0, 3, 6]", "  if (board.includes('.')) console.log([0, 3, 6]");
    assertThat(check("game.js", game, CheckOptions.Task.GAME).mistake()).isNull();
    String silent = game.replace("'A tie'", "''");
    assertThat(check("game.js", silent, CheckOptions.Task.GAME).mistake()).isEqualTo("missed-tie");
  }

  @Test
  void aLevelThatOnlyDiffersByBlockingIsPlayedToo() throws IOException {
    String game =
        withSlip("game.py", "")
            .replace("turn = \"X\"\n", "level = input('Level, 1 or 2? ')\nturn = 'X'\n")
            .replace(
                "cell = int(input(f\"{turn}, choose 1 to 9: \")) - 1",
                """
                cell = int(input('Cell? ')) - 1 if turn == 'X' else ''.join(board).rindex(' ')
                    if turn == 'O' and level == '2' and board[:3] == list('XX '): board[2] = 'O'
                """);
    Verdict verdict = check("game.py", game, CheckOptions.Task.GAME);
    assertThat(verdict.messages().get(0)).contains("it makes two");
  }

  @Test
  void aLineThatASearchCannotSeeIsPlayedStraight() throws IOException {
    String game = withATieScore(withSlip("first_or_second.js", "second")).replace("'345', ", "");
    Verdict verdict = check("game.js", game, CheckOptions.Task.GAME);
    assertThat(verdict.mistake()).isEqualTo("plays-on");
    assertThat(verdict.moves()).containsExactly("4", "5", "6");
  }

  private static String withATieScore(String search) {
    return search
        .replace("Math.max(...scores) : Math.min(...scores)", "best(scores) : -best(scores, -1)")
        .replace("function minimax", BEST_SCORE + "function minimax");
  }

  @Test
  void aQuestionBeforeASecondGameIsNotTakenForAMove() throws IOException {
    String game =
        withSlip("game.py", "")
            .replace(
                "cell = int(input(f\"{turn}, choose 1 to 9: \")) - 1",
                "cell = board.index(' ') if turn == 'O' else int(input('Cell? ')) - 1")
            .replace("turn = \"X\"", "board = [' '] * 9; turn = first");
    String twice =
        "first = 'X'\nfor game in range(2):\n"
            + game.indent(4)
            + "    first = 'X' if input('Will you begin? (y/n) ') == 'y' else 'O'\n";
    Verdict verdict = check("game.py", twice, CheckOptions.Task.GAME);
    assertThat(verdict.mistake()).as("%s", verdict.messages()).isNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"'Winner', 1 if board[0] == 'X' else 2", "'Player 1 (X) wins'"})
  void aWinnerIsNamedByItsNumberToo(String printed) throws IOException {
    String game = withSlip("game.py", "").replace("turn, \"wins!\"", printed);
    assertThat(check("game.py", game, CheckOptions.Task.GAME).mistake()).isEqualTo("wrong-winner");
  }

  @Test
  void aCallThatItsFunctionCannotTakeIsItsOwnError() throws IOException {
    String game =
        "input('Mode, 1 or 2? ')\n"
            + withSlip("game.py", "").replace("def show()", "def show(cells)");
    Verdict verdict = check("game.py", game, CheckOptions.Task.GAME);
    assertThat(verdict.mistake()).isEqualTo("threw");
    assertThat(verdict.moves()).containsExactly("1");
  }

  @Test
  void aComputerMaySkipItsMoveOnlyWhereATakenCellCostsAPersonTheTurnToo() throws IOException {
    String game =
        withSlip("game.py", "")
            .replace(
                "cell = int(input(f\"{turn}, choose 1 to 9: \")) - 1",
                """
                cell = int(input('Cell? ')) - 1 if turn == 'X' else ''.join(board).index(' ')
                    if turn == 'O' and board == list('OX X     '): turn = 'X'; continue
                """);
    Verdict verdict = check("game.py", game, CheckOptions.Task.GAME);
    assertThat(verdict.messages().get(0)).contains("puts down no mark");
    assertThat(verdict.moves()).containsExactlyInAnyOrder("2", "4");
    assertThat(verdict.remarks()).doesNotContain("loses-turn");

    String pausing = game.replace("turn = 'X'; continue", "input()");
    assertThat(check("game.py", pausing, CheckOptions.Task.GAME).result())
        .isNotEqualTo(Verdict.Outcome.FAIL);

    String byTheHouseRule = game.replace("print(\"That is taken.\")", "turn = 'O'");
    Verdict same = check("game.py", byTheHouseRule, CheckOptions.Task.GAME);
    assertThat(same.mistake()).as("%s", same.messages()).isNull();
    assertThat(same.remarks()).contains("loses-turn");
  }

  @Test
  void aProgramThatNeedsArgumentsIsNotBlamedForHavingNone() throws IOException {
    String game =
        withSlip("Game.java", "").replace("in.nextLine());", "in.nextLine() + args.length);");
    assertThat(check("Game.java", game, CheckOptions.Task.GAME).mistake()).isNull();
    String needy = game.replace("\"What is your name? \"", "args[0]");
    Verdict verdict = check("Game.java", needy, CheckOptions.Task.GAME);
    assertThat(verdict.mistake()).isEqualTo(Referee.NOT_PLAYED);
    assertThat(verdict.messages().get(0)).contains("may need arguments");
  }

  @Test
  void aScannerThatIsClosedTooSoonIsNamed() throws IOException {
    String game =
        withSlip("Game.java", "")
            .replace("What is your name? ", "Level, 1 or 2? ")
            .replace("in.nextLine());", "in.nextLine()); in.close(); in = new Scanner(System.in);");
    Verdict verdict = check("Game.java", game, CheckOptions.Task.GAME);
    assertThat(verdict.mistake()).isEqualTo("threw");
    assertThat(verdict.messages().get(0)).contains("reads System.in after that was closed");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Class.forName(\"com.mysql.Driver\")",
        "java.sql.DriverManager.getDriver(\"jdbc:none\")"
      })
  void aDatabaseThatIsMissingIsNoFault(String use) throws IOException {
    String game =
        withSlip("Game.java", "").replace("args) {", "args) throws Exception {" + use + ";");
    assertThat(check("Game.java", game, CheckOptions.Task.GAME).mistake())
        .isEqualTo(Referee.NOT_PLAYED);
  }

  @Test
  void everyEndMaySayTheSameButNotThatItIsATie() throws IOException {
    String game = withSlip("game.py", "").replace("print(\"A draw.\")", "pass");
    Verdict verdict = check("game.py", game + "print('A draw.')", CheckOptions.Task.GAME);
    assertThat(verdict.messages().get(0)).contains("also calls it a tie");
    assertThat(verdict.moves()).hasSize(5);
    String polite = withSlip("game.py", "") + "print('Win or draw, thank you.')";
    assertThat(check("game.py", polite, CheckOptions.Task.GAME).mistake()).isNull();
  }

  @Test
  void eachLevelInAListIsPlayedEvenWhereOneSearches() throws IOException {
    String game =
        withATieScore(withSlip("first_or_second.js", "second"))
            .replace(
                "let turn =",
                "let level;\ndo level = ask('Pick (easy, hard): '); while (!/^(easy|hard)$/.test(level));\nlet turn =")
            .replace("? bestMove()", "? (level === 'hard' ? bestMove() : board.indexOf('.'))")
            .replace("'A tie'", "level === 'hard' ? '' : 'A tie'");
    Verdict verdict = check("game.js", game, CheckOptions.Task.GAME);
    assertThat(verdict.mistake()).isEqualTo("missed-tie");
    assertThat(verdict.moves()).startsWith("hard");
  }

  @Test
  void aSearchIsNeverBlamedAsTheWinnerFunction() throws IOException {
    String search =
        """
        LINES = ["012", "345", "678", "036", "147", "258", "048"]
        def show(board): print(board)
        def minimax(board):
            for a, b, c in ([int(i) for i in line] for line in LINES):
                if board[a] == board[b] == board[c] != ' ':
                    return board[a]
        minimax(list("XO       "))
        """;
    assertThat(check("game.py", search, CheckOptions.Task.WINNER).mistake()).isEqualTo("unsure");
    String named = search.replace("minimax", "winner");
    assertThat(check("game.py", named, CheckOptions.Task.WINNER).mistake())
        .isEqualTo("missed-line");
  }

  private static Verdict caught(String name, Slip slip) throws IOException {
    Verdict verdict = check(name, withSlip(name, slip.place()), CheckOptions.Task.GAME);
    assertThat(verdict.mistake()).as("%s", verdict.messages()).isEqualTo(slip.mistake());
    return verdict;
  }
}
