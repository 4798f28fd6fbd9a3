package tictactoe.check.game;

import java.util.List;
import tictactoe.check.driver.Screen;

/** A way in which programs show a game. */
interface Display {
  /** Reads the screens of one move, of which there is at least one. */
  Sight read(List<Screen> screens);
}
