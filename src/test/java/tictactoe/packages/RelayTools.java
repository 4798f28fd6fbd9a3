package tictactoe.packages;

import java.nio.file.Path;

/** The relay software and the QR reader of {@code src/test/js/relay}. */
public final class RelayTools {
  private RelayTools() {}

  /** The path of one of the scripts, once its packages are installed. */
  public static Path script(String name) {
    return NodeTools.install("relay").folder().resolve(name);
  }
}
