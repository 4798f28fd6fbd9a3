package tictactoe.cli.cfamily;

import java.nio.file.Path;
import java.util.List;
import tictactoe.check.cfamily.Build;
import tictactoe.check.cfamily.Compiler;
import tictactoe.check.cfamily.Outlines;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Outline;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Toolchain;
import tictactoe.cli.process.Command;
import tictactoe.cli.process.Tool;
import tictactoe.cli.process.Workspace;
import tictactoe.cli.process.Workspaces;
import tictactoe.internal.Text;

/** C and C++ for the command, with this computer's GCC or Clang. */
public final class NativeToolchain implements Toolchain {
  private final Workspaces workspaces;
  private final Tool forC;
  private final Tool forCpp;

  public NativeToolchain(Workspaces workspaces) {
    this(
        workspaces,
        new Tool("a C compiler", "gcc", "clang", "cc"),
        new Tool("a C++ compiler", "g++", "clang++", "c++"));
  }

  NativeToolchain(Workspaces workspaces, Tool forC, Tool forCpp) {
    this.workspaces = workspaces;
    this.forC = forC;
    this.forCpp = forCpp;
  }

  @Override
  public List<Outline> outline(List<SourceFile> files) {
    return Outlines.of(files);
  }

  @Override
  public Driver open(Program program) {
    Path compiler = (Build.isCpp(program) ? forCpp : forC).path();
    Workspace workspace = workspaces.open();
    try {
      for (String name : Text.split(Build.DRIVER_FILES, ' ')) {
        workspace.copyDriver("c/" + name, "driver/" + name);
      }
      workspace.writeAll("program", Build.dataOf(program));
      Build build = Build.of(program, new Confined(workspace, compiler));
      Command built = Command.of(workspace.folder().resolve(Build.EXECUTABLE)).in("program");
      return build.driver(workspace.connect(built), workspace.connect(built));
    } catch (RuntimeException e) {
      workspace.close();
      throw e;
    }
  }

  private record Confined(Workspace workspace, Path compiler) implements Compiler {
    @Override
    public void write(String name, String text) {
      workspace.write(name, text);
    }

    @Override
    public Output run(List<String> arguments) {
      // In any other locale, GCC translates its words and curls its quotes.
      Command command = Command.of(compiler, arguments).withVariable("LC_ALL", "C");
      Workspace.Output output = workspace.run(command);
      return new Output(output.succeeded(), output.text(), output.errors());
    }

    @Override
    public boolean isComplete() {
      return true;
    }
  }
}
