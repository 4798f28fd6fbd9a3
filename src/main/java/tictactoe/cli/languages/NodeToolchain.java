package tictactoe.cli.languages;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.Channel;
import tictactoe.check.driver.Driver;
import tictactoe.check.driver.JsonDriver;
import tictactoe.check.driver.Language;
import tictactoe.check.driver.Outline;
import tictactoe.check.driver.Program;
import tictactoe.check.driver.SourceFile;
import tictactoe.check.driver.Sources;
import tictactoe.check.driver.Toolchain;
import tictactoe.cli.process.Command;
import tictactoe.cli.process.Tool;
import tictactoe.cli.process.Workspace;
import tictactoe.cli.process.Workspaces;
import tictactoe.internal.Assets;
import tictactoe.internal.Sentence;

/** Runs the JavaScript driver with this computer's Node. */
public final class NodeToolchain implements Toolchain {
  private static final int OLDEST_VERSION = 16;
  private static final String PERMISSION_FLAG =
      "['--permission','--experimental-permission']"
          + ".find(flag=>process.allowedNodeEnvironmentFlags.has(flag))||''";

  private final Workspaces workspaces;
  private final Tool node;

  public NodeToolchain(Workspaces workspaces) {
    this(workspaces, new Tool("Node.js", "node", "nodejs"));
  }

  NodeToolchain(Workspaces workspaces, Tool node) {
    this.workspaces = workspaces;
    this.node = node;
  }

  @Override
  public List<Outline> outline(List<SourceFile> files) {
    try (Channel channel = connect(workspaces::open, Sources.of(Language.JAVASCRIPT, files))) {
      return Sources.outlines(channel);
    }
  }

  @Override
  public Driver open(Program program) {
    return new JsonDriver(connect(workspaces::open, Sources.of(program)));
  }

  /** Whether there is a Node that has a guard of its own. */
  boolean isUsable() {
    try {
      return !node.ask("-p", PERMISSION_FLAG).isEmpty();
    } catch (CannotCheck missing) {
      return false;
    }
  }

  Channel connect(Supplier<Workspace> own, String sources) {
    String version = node.ask("--version");
    String major = version.replaceFirst("^v(\\d+)\\..*", "$1");
    if (!major.matches("\\d+") || Integer.parseInt(major) < OLDEST_VERSION) {
      String text = "This needs Node.js %d or later. The one on the PATH is %s.";
      throw new CannotCheck(
          "missing-tool", Sentence.of("text", text.formatted(OLDEST_VERSION, version)));
    }
    Workspace workspace = own.get();
    return workspace.connect(prepare(workspace, sources));
  }

  private Command prepare(Workspace workspace, String sources) {
    workspace.copyDriver("javascript/serve.cjs", "serve.cjs");
    workspace.write("driver.js", Assets.javascriptDriverJs());
    workspace.write("program.json", sources);

    List<String> arguments = new ArrayList<>(List.of("--max-old-space-size=512"));
    String permissions = node.ask("-p", PERMISSION_FLAG);
    if (!permissions.isEmpty()) {
      arguments.addAll(List.of(permissions, "--allow-fs-read=" + workspace.folder()));
    }
    arguments.add("serve.cjs");
    return Command.of(Path.of(node.ask("-p", "process.execPath")), arguments)
        .guardedBy(permissions.isEmpty() ? Command.Guard.NONE : Command.Guard.RUNTIME);
  }
}
