package tictactoe.cli.languages;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.Channel;
import tictactoe.cli.process.Command;
import tictactoe.cli.process.Tool;
import tictactoe.cli.process.Workspace;

/** This computer's Chrome, Chromium or Edge, headless, with a new profile and no network. */
final class Browser {
  private static final int TIME_TO_START_MS = 20_000;

  private static final List<String> FLAGS =
      List.of(
          "--headless",
          "--remote-debugging-port=0",
          "--host-resolver-rules=MAP * ~NOTFOUND",
          "--no-proxy-server",
          "--disable-background-networking",
          "--disable-component-update",
          "--disable-quic",
          "--disable-sync",
          "--disable-extensions",
          "--disable-gpu",
          "--disable-crash-reporter",
          "--no-first-run",
          "--mute-audio",
          "--use-mock-keychain",
          "--password-store=basic",
          "--js-flags=--max-old-space-size=512",
          // A process for each run's frame would take most of the time.
          "--disable-features=IsolateSandboxedIframes");

  private final Tool tool =
      new Tool(
          "Chrome, Chromium or Edge",
          "chromium-headless-shell",
          "google-chrome",
          "chromium",
          "chromium-browser",
          "microsoft-edge",
          "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
          "/Applications/Chromium.app/Contents/MacOS/Chromium",
          "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge");

  /**
   * A channel to a driver in a blank page. The script's value is the driver's function.
   *
   * @throws CannotCheck if there is no browser
   */
  Channel connect(Supplier<Workspace> workspaces, String script) {
    Path program = installedOnWindows().orElseGet(tool::path);
    Workspace workspace = workspaces.get();
    List<String> arguments = new ArrayList<>(FLAGS);
    if (System.getProperty("user.name").equals("root")) {
      arguments.add("--no-sandbox"); // It refuses to start as root with one.
    }
    arguments.add("--user-data-dir=" + workspace.folder().resolve("profile"));
    arguments.add("about:blank");
    Command command =
        Command.of(program, arguments)
            .guardedBy(Command.Guard.BROWSER)
            .startingWithin(TIME_TO_START_MS);
    return workspace.connect(command, process -> BrowserWire.open(process, script));
  }

  /** There it is not on the PATH, and opens a window when it is asked for its version. */
  private static Optional<Path> installedOnWindows() {
    List<String> programs =
        List.of("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe");
    return Stream.of("ProgramFiles", "ProgramFiles(x86)", "LocalAppData")
        .map(System::getenv)
        .filter(Objects::nonNull)
        .flatMap(folder -> programs.stream().map(program -> Path.of(folder, program)))
        .filter(Files::isExecutable)
        .findFirst();
  }
}
