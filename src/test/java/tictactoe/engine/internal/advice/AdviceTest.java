package tictactoe.engine.internal.advice;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tictactoe.core.Board;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.core.Rules;
import tictactoe.engine.Minimax;
import tictactoe.engine.Minimax.Truth;
import tictactoe.engine.MoveAnalysis;
import tictactoe.engine.Position;
import tictactoe.engine.Positions;
import tictactoe.engine.internal.advice.Hint.Reason;

class AdviceTest {
  private static final int AMPLE_MS = 600_000;

  private final Random random = new Random(1);

  @Test
  void everyReasonIsTrue() {
    List<Position> positions = new ArrayList<>(Positions.all(Rules.CLASSIC, Mark.X));
    for (int i = 0; i < 60; i++) {
      positions.add(Positions.random(Rules.of(5, 5, 4), 9, true, random));
    }
    Set<Reason> given = EnumSet.noneOf(Reason.class);
    for (Position position : positions) {
      Hint hint = Hint.find(position, random.nextInt(), AMPLE_MS).finish();
      assertThat(isTrue(hint, position))
          .as("%s in %s", hint, Positions.describe(position))
          .isTrue();
      given.add(hint.reason());
    }
    assertThat(given)
        .isEqualTo(
            EnumSet.complementOf(EnumSet.of(Reason.STOPS_OPEN_THREE, Reason.LOSES, Reason.NONE)));
  }

  private static boolean isTrue(Hint hint, Position position) {
    Minimax minimax = new Minimax(position.board().rules());
    List<Truth> moves = minimax.moves(position);
    Truth move = moves.stream().filter(m -> m.cell() == hint.cell()).findAny().orElseThrow();
    Result win = Result.winFor(position.toMove());
    Result loss = Result.winFor(position.toMove().opponent());
    long losses = moves.stream().filter(m -> m.value() == loss).count();
    Board after = position.board().with(hint.cell(), position.toMove());
    Mark opponent = position.toMove().opponent();
    if (move.value() == loss && hint.reason() != Reason.ALL_LOSE) {
      return false;
    }
    return switch (hint.reason()) {
      case WINS -> move.value() == win && move.plies() == 1;
      case BLOCKS -> winningCells(position.board(), opponent) > winningCells(after, opponent);
      case FORKS -> move.value() == win && winningCells(after, position.toMove()) > 1;
      case FORCES_WIN -> move.value() == win && move.plies() == hint.plies();
      case ALL_LOSE -> losses == moves.size();
      case STOPS_FORK -> canFork(position.board(), opponent) && !canFork(after, opponent);
      case ONLY_MOVE -> move.value() != loss && losses > 0 && losses == moves.size() - 1;
      case KEEPS_TIE -> move.value() == Result.TIE && minimax.value(position) == Result.TIE;
      case STOPS_OPEN_THREE, LOSES, NONE -> false;
    };
  }

  private static boolean canFork(Board board, Mark mark) {
    return Arrays.stream(board.blanks()).anyMatch(c -> winningCells(board.with(c, mark), mark) > 1);
  }

  private static long winningCells(Board board, Mark mark) {
    return Arrays.stream(board.blanks())
        .mapToObj(cell -> board.with(cell, mark))
        .filter(next -> board.rules().lines().stream().anyMatch(line -> next.allAre(line, mark)))
        .count();
  }

  @Test
  void aHintOnALargeBoardCountsTheMovesOfAForcedWin() {
    for (JsonElement element : Positions.data("forced-wins.json").asList().subList(0, 6)) {
      int winIn = element.getAsJsonObject().get("winIn").getAsInt();
      Position position = Positions.of(element.getAsJsonObject().get("board").getAsString());
      Hint hint = Hint.find(position, 1, AMPLE_MS).finish();
      assertThat(hint.reason()).isIn(Reason.FORCES_WIN, Reason.FORKS, Reason.BLOCKS);
      assertThat(hint.plies()).isLessThanOrEqualTo(2 * winIn - 1);
    }
  }

  @Test
  void aHintOnALargeBoardNamesAnOpenThreeAndClaimsNothingOfAQuietMove() {
    assertThat(
            Hint.find(Positions.fiveInARow(14, 111, 210, 112, 224, 113), 1, 50).finish().reason())
        .isEqualTo(Reason.STOPS_OPEN_THREE);
    assertThat(Hint.find(Positions.fiveInARow(112), 1, 50).finish().reason())
        .isEqualTo(Reason.NONE);
  }

  @Test
  void aReviewMarksJustTheMovesThatChangeTheResult() {
    Minimax minimax = new Minimax(Rules.CLASSIC);
    for (int i = 0; i < 200; i++) {
      List<Setback> expected = new ArrayList<>();
      Game game = Game.from(Board.empty(), i % 2 == 0 ? Mark.X : Mark.O);
      while (game.result() == Result.OPEN) {
        List<Truth> moves = minimax.moves(Position.of(game));
        Truth move = moves.get(random.nextInt(moves.size()));
        Result before = minimax.value(Position.of(game));
        if (move.value() != before) {
          expected.add(new Setback(game.cursor(), before, move.value()));
        }
        game = game.play(move.cell());
      }
      assertThat(Setback.findAll(game, 1).finish()).isEqualTo(expected);
    }
  }

  @Test
  void anAnalysisShowsLabelsAsTheyComeAndNeverChangesOne() {
    // X at h8, i8 and j8, and O far off: g8 and k8 win in three plies.
    Analysis analysis = new Analysis(Positions.fiveInARow(112, 0, 113, 2, 114, 4), AMPLE_MS);
    List<MoveAnalysis> first = List.of();
    while (first.size() < 2) {
      assertThat(analysis.advance()).isFalse();
      first = analysis.soFar().stream().filter(m -> Integer.valueOf(3).equals(m.plies())).toList();
    }
    assertThat(first).extracting(MoveAnalysis::cell).containsExactly(111, 115);
    assertThat(analysis.progress()).isGreaterThanOrEqualTo(4);
    for (int slice = 0; slice < 5; slice++) {
      analysis.advance();
    }
    assertThat(analysis.soFar()).containsAll(first);
  }
}
