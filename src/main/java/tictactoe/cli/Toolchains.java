package tictactoe.cli;

import tictactoe.check.driver.Language;
import tictactoe.check.driver.Toolchain;
import tictactoe.cli.languages.PythonToolchain;
import tictactoe.cli.process.Workspaces;

/** How the command runs each language. */
final class Toolchains {
  private final Toolchain python;

  Toolchains(Workspaces workspaces) {
    python = new PythonToolchain(workspaces);
  }

  Toolchain of(Language language) {
    return python;
  }
}
