package tictactoe.app.game;

import org.jspecify.annotations.Nullable;
import tictactoe.app.settings.Attribute;
import tictactoe.app.settings.Settings;
import tictactoe.core.Mark;
import tictactoe.engine.Level;

/** The attributes of an embedded game. The game page has none, so its script leaves these out. */
public final class PlayAttributes {
  /** The computer's level, or null for none. */
  public static final Attribute<@Nullable Level> OPPONENT =
      Attribute.<@Nullable Level>of("opponent", settings -> settings.level("opponent", "none"));

  /** The computer's mark. */
  public static final Attribute<Mark> COMPUTER =
      Attribute.of("computer", settings -> settings.player("computer") == Mark.X ? Mark.X : Mark.O);

  /** Whether each empty cell is labelled with its result. */
  public static final Attribute<Boolean> ANALYSIS = Attribute.flag("analysis", false);

  private PlayAttributes() {}

  static Opponent opponent(Settings settings) {
    return new Opponent(OPPONENT.in(settings), COMPUTER.in(settings));
  }
}
