package tictactoe.check.driver;

import java.util.List;

/** Lines of text to and from a driver's process or worker. */
public interface Channel extends AutoCloseable {
  /** Stands for the reply to a request that ran past its limit. */
  String TIMED_OUT = "{\"ending\":\"timed-out\"}";

  /** Stands for the reply to a request during which the process ended, or ran out of memory. */
  String ENDED = "{\"ending\":\"ended\"}";

  /**
   * A reply for each request, or fewer if the last is {@link #TIMED_OUT} or {@link #ENDED}. After
   * one of those, the next exchange starts a new process.
   *
   * @throws CannotCheck once the program has used up its minute, or the reader has pressed Stop
   */
  List<String> exchange(List<String> requests, int limitMs);

  @Override
  void close();
}
