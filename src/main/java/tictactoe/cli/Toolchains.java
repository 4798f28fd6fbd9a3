package tictactoe.cli;

import tictactoe.check.driver.Language;
import tictactoe.check.driver.Toolchain;
import tictactoe.cli.cfamily.NativeToolchain;
import tictactoe.cli.jvm.JavaToolchain;
import tictactoe.cli.languages.NodeToolchain;
import tictactoe.cli.languages.PageToolchain;
import tictactoe.cli.languages.PythonToolchain;
import tictactoe.cli.process.Workspaces;

/** How the command runs each language. */
final class Toolchains {
  private final NodeToolchain node;
  private final Toolchain pages;
  private final Toolchain python;
  private final Toolchain java;
  private final Toolchain compiler;

  Toolchains(Workspaces workspaces) {
    node = new NodeToolchain(workspaces);
    pages = new PageToolchain(workspaces, node);
    python = new PythonToolchain(workspaces);
    java = new JavaToolchain(workspaces);
    compiler = new NativeToolchain(workspaces);
  }

  Toolchain of(Language language) {
    return switch (language) {
      case JAVASCRIPT -> node;
      case HTML -> pages;
      case PYTHON -> python;
      case JAVA -> java;
      case C, CPP -> compiler;
    };
  }
}
