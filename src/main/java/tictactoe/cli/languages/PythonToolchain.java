package tictactoe.cli.languages;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.Channel;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Outline;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Sources;
import tictactoe.check.driver.Toolchain;
import tictactoe.check.driver.Value;
import tictactoe.cli.process.Command;
import tictactoe.cli.process.Tool;
import tictactoe.cli.process.Workspace;
import tictactoe.cli.process.Workspaces;
import tictactoe.internal.Sentence;

/** Runs the Python driver with this computer's Python. */
public final class PythonToolchain implements Toolchain {
  static final List<String> MODULES =
      List.of(
          ("bodies calls confinement console driver layout loading loop_guards members modules"
                  + " outline playing program run serve stand_ins tk troubles values widgets")
              .split(" "));

  /** Python 2 can answer this too, so that it is named. */
  private static final String DESCRIBE_YOURSELF =
      "import json, sys; print(json.dumps({'executable': sys.executable, 'path': sys.path[1:],"
          + " 'version': sys.version.split()[0], 'suits': sys.version_info >= (3, 9)}))";

  private final Workspaces workspaces;
  private final Tool python;

  public PythonToolchain(Workspaces workspaces) {
    this(workspaces, new Tool("Python 3", "python3", "python", "py"));
  }

  PythonToolchain(Workspaces workspaces, Tool python) {
    this.workspaces = workspaces;
    this.python = python;
  }

  @Override
  public List<Outline> outline(List<SourceFile> files) {
    try (Workspace workspace = workspaces.open();
        Channel channel =
            workspace.connect(prepare(workspace, Sources.of(Language.PYTHON, files)))) {
      return Sources.outlines(channel);
    }
  }

  @Override
  public Driver open(Program program) {
    return workspaces.driver(workspace -> prepare(workspace, Sources.of(program)));
  }

  private Command prepare(Workspace workspace, String sources) {
    Value installation = installation();
    for (String module : MODULES) {
      workspace.copyDriver("python/" + module + ".py", "python_driver/" + module + ".py");
    }
    workspace.write("program.json", sources);

    // The user's own libraries are on this path, which an empty environment would not find.
    List<String> libraries =
        installation.get("path").asListOf(Value::asText).stream()
            .filter(folder -> Path.of(folder).isAbsolute() && Files.exists(Path.of(folder)))
            .toList();
    Path executable = Path.of(installation.get("executable").asText());
    return Command.of(executable, "-B", "-X", "utf8", "-m", "python_driver.serve")
        .withVariable("PYTHONPATH", String.join(File.pathSeparator, libraries))
        .withVariable("PYTHONHASHSEED", "0")
        .withVariable("OPENBLAS_NUM_THREADS", "1")
        .reading(libraries.stream().map(Path::of).toArray(Path[]::new))
        .guardedBy(Command.Guard.RUNTIME);
  }

  /** Without the user's PYTHONPATH, which may name their own folders. */
  private Value installation() {
    String answer = python.ask("-E", "-c", DESCRIBE_YOURSELF);
    Value installation = Json.read(answer.startsWith("{") ? answer : "{}");
    if (!installation.get("suits").isTrue()) {
      String version = installation.get("version").asText();
      String found = version.isEmpty() ? "does not start" : "is " + version;
      throw new CannotCheck(
          "missing-tool",
          Sentence.of(
              "text", "This needs Python 3.9 or later. The one on the PATH " + found + "."));
    }
    return installation;
  }
}
