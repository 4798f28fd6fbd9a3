package tictactoe.check.driver;

import java.util.List;

/**
 * What one run showed.
 *
 * @param screens the first is from the start, and each other is from an action. They end where the
 *     program did, and there are none if the driver itself had to be stopped.
 * @param stop how the driver was stopped, or {@link Ending#RETURNED}
 */
public record Transcript(List<Screen> screens, Ending stop) {
  static Transcript from(Value json) {
    return new Transcript(json.get("screens").asListOf(Screen::from), Ending.from(json));
  }
}
