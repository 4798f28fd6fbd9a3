package tictactoe.cli;

/** Says what is wrong with a command line, or with a path on it. */
final class WrongUsage extends Exception {
  WrongUsage(String message) {
    super(message);
  }
}
