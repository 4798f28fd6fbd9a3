package tictactoe.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static tictactoe.support.Refusals.assertRefused;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tictactoe.check.findings.Fault;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Result;
import tictactoe.support.Oracle;

class CheckerTest {
  private static final Map<String, Integer> BEST_MOVES = new ConcurrentHashMap<>();

  private final Checker checker = new Checker();

  private static String right(char[] cells) {
    return Oracle.CLASSIC.result(new String(cells).toUpperCase(Locale.ROOT).replace(' ', '.'));
  }

  private static List<String> rightAnswers() {
    return Checker.boards().stream()
        .map(board -> Oracle.CLASSIC.result(board.toString().replace("/", "")))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  @Test
  void theBoardsAreThoseThatPlayReachesInTheStatedOrder() {
    Comparator<String> fewestMarks = Comparator.comparing(cells -> -Oracle.blanks(cells).length);
    List<String> expected =
        Oracle.CLASSIC.reachable('X').stream()
            .sorted(fewestMarks.thenComparing(Comparator.naturalOrder()))
            .map(Oracle.CLASSIC::canonical)
            .toList();
    assertThat(Checker.boards().stream().map(Board::toString).toList()).isEqualTo(expected);
  }

  @Test
  void aRightLambdaPasses() {
    assertThat(checker.checkWinner(CheckerTest::right))
        .isEqualTo(new WinnerReport(5478, 5478, null, List.of()));
    assertThat(
            checker
                .withMarks('x', 'o', ' ')
                .withoutTies()
                .checkWinner(cells -> right(cells).length() == 1 ? right(cells) : null)
                .failures())
        .isEmpty();
  }

  @Test
  void aTieBeforeAWinFailsThePublishedSixtyTwoBoards() {
    WinnerReport report =
        checker.checkWinner(cells -> new String(cells).contains(" ") ? right(cells) : 'T');
    assertThat(report.mistake()).isEqualTo(Mistake.TIE_BEFORE_WIN);
    assertThat(report.failures()).hasSize(62).extracting(Failure::actual).containsOnly("tie");
  }

  @Test
  void catchesWhatIsThrownOrChanged() {
    assertThat(checker.checkWinner(cells -> cells[9]).mistake()).isEqualTo(Mistake.THREW);
    assertThat(checker.checkWinner(cells -> cells[0] = 'N').mistake())
        .isEqualTo(Mistake.CHANGED_BOARD);
  }

  @Test
  void anErrorIsTheFunctionsFaultAndNullIsTheCallers() {
    WinnerReport report =
        checker.checkWinner(
            cells -> {
              throw new AssertionError("not yet");
            });
    assertThat(report.mistake()).isEqualTo(Mistake.THREW);
    assertThat(report.message()).containsPattern("Line \\d+: java.lang.AssertionError: not yet");
    assertThat(report).hasToString("0 of 5478 boards pass: threw, first on .../.../...");
    assertThatNullPointerException().isThrownBy(() -> checker.checkWinner(null));
    assertThatNullPointerException().isThrownBy(() -> checker.checkPlayer(null));
  }

  @Test
  void aPlayerThatThrowsHasCrashed() {
    assertThat(checker.checkPlayer((cells, mark) -> (int) cells[9]).message())
        .startsWith("Your player crashed.")
        .containsPattern("Line \\d+: java.lang.ArrayIndexOutOfBounds");
  }

  @Test
  void readsOutputAsPeopleSaveIt() {
    String plain = String.join("\n", rightAnswers());
    String blanks = plain.replace("open", "");
    byte[] powerShell =
        ("\ufeff" + blanks.replace("\n", "\r\n") + "\r\n").getBytes(StandardCharsets.UTF_16LE);
    for (String output :
        List.of(
            plain,
            plain + "\n",
            plain + "\n\n \n",
            blanks,
            plain.replace("open", " ").replace("\n", "\r"),
            "\ufeff" + plain.toUpperCase(Locale.ROOT).replace("\n", " \r\n"),
            plain.replace("open", "None").replace("tie", "Draw"),
            plain.replace("open", "\0"),
            new String(powerShell, StandardCharsets.UTF_8),
            new String(powerShell, StandardCharsets.ISO_8859_1),
            new String(blanks.getBytes(StandardCharsets.UTF_16), StandardCharsets.UTF_8))) {
      assertThat(checker.checkAnswers(output).passed()).isEqualTo(5478);
    }
  }

  @Test
  void refusesOutputThatIsNotOneAnswerABoard() {
    List<String> answers = rightAnswers();
    String oneShort = String.join("\n", answers.subList(1, 5478)) + "\n";
    assertRefused(() -> checker.checkAnswers(oneShort), "bad-answers", "line 5477");
    assertRefused(() -> checker.checkAnswers(oneShort + "X\nX"), "bad-answers", "line 5479");
    assertRefused(() -> checker.checkAnswers(""), "bad-answers", "line 0");
    answers.set(11, "maybe");
    assertRefused(
        () -> checker.checkAnswers(String.join("\n", answers)), "bad-answers", "Line 12: “maybe”");
    assertRefused(() -> checker.checkAnswers("\n".repeat(1_000_001)), "too-large", "1 MB");
    assertRefused(
        () -> checker.withMarks('x', 'X', ' ').checkAnswers(""), "bad-option", "different");
  }

  @Test
  void aPerfectPlayerIsUnbeaten() {
    assertThat(checker.checkPlayer(CheckerTest::perfect).unbeaten()).isTrue();
  }

  @Test
  void findsAShortestLoss() {
    Game lost = checker.checkPlayer((cells, mark) -> new String(cells).indexOf(' ')).game();
    assertThat(lost.moves()).hasSize(5);
    assertThat(lost.result()).isEqualTo(Result.X);
  }

  @Test
  void findsTheOneBoardThatAPlayerGetsWrong() {
    Game lost =
        checker
            .checkPlayer(
                (cells, mark) -> new String(cells).equals("X   O   X") ? 2 : perfect(cells, mark))
            .game();
    assertThat(lost.moves()).hasSize(7).containsSequence(2, 6);
  }

  @Test
  void aPlayerThatPicksAtRandomIsAskedAgain() {
    for (int seed = 0; seed < 10; seed++) {
      Random random = new Random(seed);
      PlayerReport report =
          checker.checkPlayer(
              (cells, mark) ->
                  new String(cells).equals("X   O   X")
                      ? List.of(1, 3, 2).get(random.nextInt(3))
                      : perfect(cells, mark));
      assertThat(report.unbeaten()).isFalse();
    }
  }

  @Test
  void aPassSaysThatAPlayerPicksAtRandom() {
    Random random = new Random(1);
    PlayerReport report =
        checker.checkPlayer(
            (cells, mark) ->
                new String(cells).isBlank() ? random.nextInt(9) : perfect(cells, mark));
    assertThat(report.unbeaten()).isTrue();
    assertThat(report.message()).contains("at random");
  }

  @Test
  void eachFaultHasItsReleasedName() {
    assertThat(Stream.of(Fault.values()).map(fault -> Mistake.valueOf(fault.name()).code()))
        .containsExactlyElementsOf(Stream.of(Fault.values()).map(Fault::code).toList());
  }

  @Test
  void anIllegalMoveIsALoss() {
    PlayerReport report = checker.checkPlayer((cells, mark) -> 4);
    assertThat(report.game().moves()).containsExactly(4);
    assertThat(report.illegalMove()).isEqualTo("4");
    assertThat(checker.checkPlayer((cells, mark) -> null).game().moves()).isEmpty();
  }

  private static int perfect(char[] board, char mark) {
    return BEST_MOVES.computeIfAbsent(
        new String(board).replace(' ', '.'), cells -> bestMove(cells, mark));
  }

  private static int bestMove(String cells, char mark) {
    int sign = mark == 'X' ? -1 : 1;
    return IntStream.of(Oracle.blanks(cells))
        .boxed()
        .min(
            Comparator.comparing(
                cell ->
                    sign
                        * Oracle.CLASSIC.value(Oracle.with(cells, cell, mark), Oracle.other(mark))))
        .orElseThrow();
  }
}
