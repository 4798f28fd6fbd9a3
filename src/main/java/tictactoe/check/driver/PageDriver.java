package tictactoe.check.driver;

import java.util.List;

/** A page is played in a browser, and its functions are called as any script's are. */
public final class PageDriver implements Driver {
  private final Driver scripts;
  private final Driver browser;

  public PageDriver(Driver scripts, Driver browser) {
    this.scripts = scripts;
    this.browser = browser;
  }

  @Override
  public Listing listing() {
    return scripts.listing();
  }

  @Override
  public List<Reply> call(List<Call> calls, int limitMs) {
    return scripts.call(calls, limitMs);
  }

  @Override
  public List<Transcript> play(List<Script> games, int limitMs) {
    return browser.play(games, limitMs);
  }

  @Override
  public void close() {
    try {
      browser.close();
    } finally {
      scripts.close();
    }
  }
}
