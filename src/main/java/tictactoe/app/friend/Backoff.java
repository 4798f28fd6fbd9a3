package tictactoe.app.friend;

/** Pauses that double, up to a limit. */
final class Backoff {
  private final int firstMs;
  private final int longestMs;
  private int nextMs;

  Backoff(int firstMs, int longestMs) {
    this.firstMs = firstMs;
    this.longestMs = longestMs;
    nextMs = firstMs;
  }

  int next() {
    int pause = nextMs;
    nextMs = Math.min(2 * nextMs, longestMs);
    return pause;
  }

  void reset() {
    nextMs = firstMs;
  }
}
