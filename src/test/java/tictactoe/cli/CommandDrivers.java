package tictactoe.cli;

import java.util.List;
import java.util.Objects;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.SourceFile;
import tictactoe.cli.process.Workspaces;
import tictactoe.support.Toolbox;

/** The command's drivers, for tests of the checks. */
public final class CommandDrivers implements AutoCloseable {
  private final Workspaces workspaces = new Workspaces();
  private final Toolchains toolchains = new Toolchains(workspaces);

  public CommandDrivers() {
    installTools();
  }

  static void installTools() {
    Toolbox.require("gcc", "gcc", "libc6-dev");
    Toolbox.require("g++", "g++");
    Toolbox.require("python3", "python3");
    Toolbox.node();
  }

  /** A program of one file, whose name gives its language. */
  public static Program program(String name, String text) {
    Language language = Objects.requireNonNull(Language.ofFile(name), name);
    return new Program(language, List.of(SourceFile.of(name, text)), List.of());
  }

  public Driver open(Program program) {
    return toolchains.of(program.language()).open(program);
  }

  @Override
  public void close() {
    workspaces.close();
  }
}
