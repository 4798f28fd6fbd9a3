package tictactoe.app.page;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.app.Background;
import tictactoe.app.game.Opponent;
import tictactoe.core.Game;
import tictactoe.core.Result;
import tictactoe.engine.internal.advice.Setback;
import tictactoe.internal.Sentence;
import tictactoe.notation.internal.link.GameLink;

/** Once a game is over, finds the moves that gave something away. It says only what is proved. */
public final class GameReview {
  /** The winning line is drawn first. */
  private static final int PAUSE_MS = 400;

  private static final int MS_A_GAME = 3000;
  private static final int LEAST_MS_A_MOVE = 40;

  private final Background background;
  private final Runnable onDone;
  private final Map<Integer, Setback> setbacks = new HashMap<>();

  /** The finished game under review, as a link, or empty. */
  private String reviewed = "";

  private Game whole = Game.classic();

  public GameReview(Background.Timer timer, Runnable onDone) {
    this.background = new Background(timer);
    this.onDone = onDone;
  }

  /** Follows the game on the board. Looking back through it keeps its review. */
  public void follow(Game game) {
    whole = game.canRedo() ? game.at(game.moves().length) : game;
    String finished = whole.result() == Result.OPEN ? "" : GameLink.write(whole);
    if (!finished.equals(reviewed)) {
      reviewed = finished;
      background.cancel();
      setbacks.clear();
      if (!finished.isEmpty()) {
        background.after(PAUSE_MS, this::review);
      }
    }
  }

  /** What is known of the move at an index from 0, if its player stood worse after it. */
  public @Nullable Sentence comment(int index) {
    Setback setback = setbacks.get(index);
    return setback == null ? null : describe(setback);
  }

  public int commentCount() {
    return setbacks.size();
  }

  /** Whether the move at an index is proved to have given something away. */
  public boolean isBlunder(int index) {
    Setback setback = setbacks.get(index);
    return setback != null && setback.isBlunder();
  }

  /** How many blunders a person made, in a game against this opponent. */
  public int toLearnFrom(Opponent opponent) {
    int count = 0;
    for (int index = 0; index < whole.cursor(); index++) {
      if (isBlunder(index) && !opponent.plays(whole.moverAt(index))) {
        count++;
      }
    }
    return count;
  }

  private void review() {
    background.run(
        Setback.findAll(whole, Math.max(LEAST_MS_A_MOVE, MS_A_GAME / whole.cursor())),
        found -> {
          for (Setback setback : found) {
            setbacks.put(setback.index(), setback);
          }
          onDone.run();
        });
  }

  private static Sentence describe(Setback setback) {
    if (!setback.isBlunder()) {
      return Sentence.of("site.lostByHere");
    }
    if (setback.before() == Result.TIE) {
      return Sentence.of("site.tieToLoss");
    }
    return Sentence.of(setback.after() == Result.TIE ? "site.winToTie" : "site.winToLoss");
  }
}
