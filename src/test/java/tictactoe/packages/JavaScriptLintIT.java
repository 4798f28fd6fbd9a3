package tictactoe.packages;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import tictactoe.build.Folders;

/** Holds the hand-written JavaScript to the standard that Error Prone sets for the Java. */
class JavaScriptLintIT {
  private static final Path PROJECT = Path.of(".");
  private static final String CHECK_JS =
      "--allowJs --checkJs --module esnext --moduleResolution bundler ";

  @Test
  void esLintFindsNothing() throws IOException {
    String config = "--config=target/js/checks/eslint.config.js";
    NodeTools tools = NodeTools.install("checks");
    assertThat(tools.run(PROJECT, "node_modules/eslint/bin/eslint.js", config, "src", "webapp"))
        .isEmpty();
  }

  @Test
  void theServiceWorkerTypeChecks() {
    String files = "webapp/sw.js src/test/js/checks/service-worker.d.ts";
    NodeTools tools = NodeTools.install("checks");
    assertThat(tools.tsc(PROJECT, CHECK_JS + "--lib es2022,webworker " + files)).isEmpty();
  }

  /**
   * They are copied to where the libraries' types are installed. The library of 2021 is what Safari
   * 15 has.
   */
  @Test
  void theDriversAndTheOtherScriptsTypeCheck() throws IOException {
    NodeTools tools = NodeTools.install("checks");
    Folder folder = Folder.empty("js/checks/main");
    for (String part : List.of("bundles", "drivers/javascript", "js")) {
      folder.copy(Path.of("src/main", part), part);
    }
    String files =
        Folders.files(folder.path()).stream()
            .map(file -> folder.path().relativize(file).toString())
            .collect(joining(" "));
    Path libraries = folder.resolve("node_modules");
    Files.createSymbolicLink(libraries, Path.of("target/npm/node_modules").toAbsolutePath());
    try {
      String options = "--skipLibCheck --lib es2021,dom,dom.iterable,webworker.importscripts ";
      assertThat(tools.tsc(folder.path(), CHECK_JS + options + files)).isEmpty();
    } finally {
      Files.delete(libraries);
    }
  }
}
