package tictactoe.check.driver;

import java.util.List;

/**
 * Runs one program, and knows nothing of tic-tac-toe's rules. Each method blocks until it has its
 * answer, and throws {@link CannotCheck} once the program's time is used up.
 */
public interface Driver extends AutoCloseable {
  /**
   * Loads the program without playing it.
   *
   * @throws CannotCheck if it does not load
   */
  Listing listing();

  /**
   * Makes the calls in order, each within the limit. The replies end early with the first call that
   * timed out or ended the driver, which then starts afresh.
   */
  List<Reply> call(List<Call> calls, int limitMs);

  /**
   * Runs the whole program afresh for each script, within the limit. The transcripts end early with
   * the first run that had to be stopped from outside.
   */
  List<Transcript> play(List<Script> scripts, int limitMs);

  @Override
  void close();
}
