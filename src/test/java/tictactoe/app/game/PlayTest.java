package tictactoe.app.game;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Refusals.assertRefused;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.core.Board;
import tictactoe.core.Result;
import tictactoe.internal.Dice;
import tictactoe.internal.Sentence;
import tictactoe.support.FakeTimer;
import tictactoe.support.Oracle;

class PlayTest implements Play.Listener {
  private final FakeTimer timer = new FakeTimer();
  private final Play play = new Play(timer, new Dice(1), new NeutralCommentary(), this);
  private final List<String> news = new ArrayList<>();
  private Runnable onAdvice = () -> {};

  @Override
  public void advised() {
    onAdvice.run();
  }

  @Override
  public void changed(Sentence sentence, boolean byNewMove) {
    news.add(sentence.toString());
  }

  private void start(String settings) {
    play.configure(FakeTimer.settings(settings), true);
    play.setRunning(true);
  }

  @Test
  void theComputerRepliesAndAPersonMustWait() {
    start("opponent=best");
    assertThat(play.play(0)).isTrue();
    assertThat(play.status()).hasToString("O is thinking…");
    assertThat(play.play(1)).isFalse();
    timer.runAll();
    assertThat(news)
        .containsExactly(
            "X played row 1, column 1. O is thinking…", "O played row 2, column 2. X to move");
  }

  @Test
  void theComputerBeginsAndItsFirstMoveCannotBeUndone() {
    start("opponent=easy computer=X");
    timer.runAll();
    assertThat(play.game().cursor()).isOne();
    assertThat(play.canUndo()).isFalse();
  }

  @Test
  void undoAndRedoTakeTheReplyAlong() {
    start("opponent=best");
    play.play(0);
    timer.runAll();
    play.undo();
    timer.runAll();
    assertThat(play.game().board()).isEqualTo(Board.empty());
    play.redo();
    timer.runAll();
    assertThat(play.game().moves()).containsExactly(0, 4);
    assertThat(play.isPersonsTurn()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"undo,0", "restart,0", "settings,1", "removal,1", "load,2"})
  void aReplyThatWasInterruptedNeverLands(String interruption, int movesLeft) {
    start("opponent=best");
    play.play(0);
    switch (interruption) {
      case "undo" -> play.undo();
      case "restart" -> play.restart();
      case "settings" -> play.configure(FakeTimer.settings(""), false);
      case "removal" -> play.setRunning(false);
      default -> play.load(new int[] {8, 7});
    }
    timer.runAll();
    assertThat(play.game().cursor()).isEqualTo(movesLeft);
  }

  @Test
  void theComputerWaitsWhileAnEarlierPositionIsShown() {
    start("opponent=best");
    play.load(new int[] {0, 4, 8, 1});
    play.goTo(1);
    timer.runAll();
    assertThat(play.game().moves()).containsExactly(0, 4, 8, 1);
    assertThat(play.advice()).asString().contains("looking back");
  }

  @Test
  void theComputerMovesWhenItIsHandedTheTurnAfterAnUndo() {
    start("");
    play.load(new int[] {0, 1});
    play.undo();
    play.configure(FakeTimer.settings("opponent=best"), false);
    timer.runAll();
    assertThat(play.game().moves()).containsExactly(0, 4);
  }

  @Test
  void theComputerDoesNotMoveAfterTheEnd() {
    start("opponent=best board=XOX/XOO/OX.");
    play.play(8);
    timer.runAll();
    assertThat(news).containsExactly("X played row 3, column 3. It's a tie");
  }

  @Test
  void refusedMovesChangeNothing() {
    start("");
    play.play(4);
    assertThat(play.load(new int[] {0, 0})).isFalse();
    assertThat(play.goTo(2)).isFalse();
    assertThat(play.game().moves()).containsExactly(4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "XX./OO./...|Try row 1, column 3: it wins.",
        "XX./.O./...|Try row 1, column 3: it blocks a line.",
        "X../.O./...|it keeps the tie safe",
        "X../.../...|Try row 2, column 2: it is the only move that does not lose.",
        ".X./XO./...|it stops a fork",
        "XO./.../...|it wins in at most 5 moves, counting both sides",
        "XOX/O../OXX|every move loses",
        "XO./.X./..O|it forks"
      })
  void aHintSaysWhy(String board, String advice) {
    start("board=" + board);
    play.hint();
    timer.runAll();
    assertThat(play.coach.advice()).asString().contains(advice);
  }

  @Test
  void aHintCountsMovesAsTheAnalysisDoes() {
    start("board=XO./.../... analysis=true");
    play.hint();
    timer.runAll();
    assertThat(play.coach.advice()).asString().contains("at most 5 moves");
    assertThat(play.coach.cue(play.coach.advisedCell()).written()).hasToString("Win in 5");
  }

  @Test
  void aMoveThatIsNotProvedToHaveLostIsNotMarkedAsTheLosingOne() {
    start("size=15x15");
    play.load(new int[] {112, 113, 0, 127, 2, 141, 4, 99, 6, 85});
    play.review();
    timer.runAll();
    assertThat(play.coach.advice()).asString().contains("and perhaps before");
    assertThat(play.coach.advisedCell()).isEqualTo(-1);
  }

  @Test
  void analysisLabelsMovesFromTheMoversSide() {
    start("board=XX./OO./... analysis=true");
    timer.runAll();
    assertThat(IntStream.of(2, 5, 8).mapToObj(cell -> play.coach.cue(cell).written().toString()))
        .containsExactly("Win in 1", "Tie in 5", "Loss in 2");
    assertThat(play.coach.cue(0)).isNull();
  }

  @Test
  void aShortWinIsLabelledWhileTheAnalysisGoesOn() {
    start("size=15x15 analysis=true");
    play.load(new int[] {112, 0, 113, 2, 114, 4});
    List<String> seen = new ArrayList<>();
    onAdvice =
        () -> {
          if (play.coach.cue(111) != null
              && play.coach.cue(111).written().toString().equals("W3")) {
            seen.add(play.coach.legend(play.game()).toString());
            play.setRunning(false);
          }
        };
    timer.runAll();
    assertThat(seen).singleElement().asString().endsWith("Working…");
  }

  @Test
  void whatIsNotProvedGetsNoLabel() {
    start("size=15x15 analysis=true");
    timer.runAll();
    assertThat(IntStream.range(0, 225).mapToObj(play.coach::cue)).containsOnlyNulls();
    assertThat(play.coach.legend(play.game())).asString().contains("not proved");
  }

  @Test
  void reviewGoesBackToTheMoveThatTurnedEachGameIntoALoss() {
    Random random = new Random(3);
    int reviewed = 0;
    while (reviewed < 40) {
      start("");
      List<String> boards = new ArrayList<>();
      while (play.isPersonsTurn()) {
        String before = play.game().board().toString().replace("/", "");
        if (play.play(random.nextInt(9))) {
          boards.add(before);
        }
      }
      if (play.canReview()) {
        int lost = play.game().result() == Result.X ? 1 : -1;
        int expected = boards.size() - 2;
        while (Oracle.CLASSIC.value(boards.get(expected), Oracle.mover(boards.get(expected)))
            == lost) {
          expected -= 2;
        }
        play.review();
        timer.runAll();
        assertThat(play.game().cursor()).isEqualTo(expected);
        assertThat(play.coach.advisedCell()).isEqualTo(play.game().moves()[expected]);
        reviewed++;
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "size=3x|bad-option|such as 15x15",
        "size=27x3|too-large|2 to 26",
        "size=4x4 board=.../.../...|bad-option|3x3",
        "k=many|bad-option|whole number",
        "opponent=wizard|bad-option|none, beginner, easy, medium, hard, best",
        "computer=Z|bad-option|X, O",
        "board=XX./.../...|impossible-board|take turns"
      })
  void aBadSettingLeavesTheGameAsItWas(String settings, String code, String cause) {
    start("");
    play.play(4);
    assertRefused(() -> play.configure(FakeTimer.settings(settings), false), code, cause);
    assertThat(play.game().moves()).containsExactly(4);
  }
}
