package tictactoe.app.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tictactoe.app.game.Opponent;
import tictactoe.core.Game;
import tictactoe.core.Mark;
import tictactoe.core.Result;
import tictactoe.engine.internal.advice.Setback;
import tictactoe.notation.internal.link.GameLink;
import tictactoe.support.FakeTimer;
import tictactoe.support.Oracle;

class GameReviewTest {
  private static final String LONG_GAME =
      "v1-15x15k5-X37-hhhkiggjhgfiehhiggfgiifffhghijihjgkgjffkeliljmefdegijjkkjhjijdjehfiekiljge";

  @Test
  void exactlyTheMovesThatWorsenTheResultAreMarked() {
    Random random = new Random(5);
    FakeTimer timer = new FakeTimer();
    GameReview review = new GameReview(timer, () -> {});
    for (int played = 0; played < 30; played++) {
      Game game = Game.classic();
      while (game.result() == Result.OPEN) {
        int[] blanks = game.board().blanks();
        game = game.play(blanks[random.nextInt(blanks.length)]);
      }
      review.follow(game);
      timer.runAll();
      review.follow(game.undo());
      for (int move = 0; move < game.cursor(); move++) {
        int before = valueFor(game.moverAt(move), game.at(move));
        int after = valueFor(game.moverAt(move), game.at(move + 1));
        String expected =
            before == after
                ? "null"
                : before == 0
                    ? "gave away the tie"
                    : after == 0 ? "gave away a win" : "turned a win into a loss";
        assertThat(String.valueOf(review.comment(move))).isEqualTo(expected);
      }
    }
  }

  @Test
  void aWinningOpeningAndAReplyThatWasLostAnywayAreNeverBlamed() {
    Game game = GameLink.read("v1-6x6k4-O9-ccdddbeacbebcdceca");
    for (int timeMs : new int[] {1, 5, 50}) {
      assertThat(Setback.findAll(game, timeMs).finish())
          .noneMatch(setback -> setback.isBlunder() && setback.index() < 2);
    }
  }

  @Test
  void withLessTimeAReviewSaysLessAndNothingElse() {
    Game game = GameLink.read(LONG_GAME);
    List<Setback> unhurried = Setback.findAll(game, 100).finish();
    for (int timeMs : new int[] {1, 10}) {
      for (Setback setback : Setback.findAll(game, timeMs).finish()) {
        if (setback.isBlunder()) {
          assertThat(unhurried).contains(setback);
        } else {
          assertThat(game.moverAt(setback.index())).as("the loser").isEqualTo(Mark.O);
        }
      }
    }
  }

  @Test
  void aLossThatIsNotPinnedToAMoveIsToldButNotCounted() {
    FakeTimer timer = new FakeTimer();
    GameReview review = new GameReview(timer, () -> {});
    review.follow(GameLink.read(LONG_GAME));
    timer.runAll();
    assertThat(IntStream.range(0, 37).mapToObj(review::comment).filter(Objects::nonNull))
        .map(String::valueOf)
        .containsExactly("lost by here at the latest");
    assertThat(review.toLearnFrom(Opponent.friend())).isZero();
  }

  private static int valueFor(Mark player, Game game) {
    if (game.cursor() <= 1) {
      return 0; // Every opening is known to tie, and brute force is slow to say so.
    }
    String cells = game.board().toString().replace("/", "");
    return Oracle.CLASSIC.value(cells, Oracle.mover(cells)) * (player == Mark.X ? 1 : -1);
  }
}
