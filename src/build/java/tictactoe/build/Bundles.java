package tictactoe.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The hand-written scripts of {@code src/main/bundles}, each with the libraries it imports. */
record Bundles(Path project) {
  private static final String NOTICE = "/*! NOTICE.txt has the licences of what this holds. */\n";
  private static final List<String> NEED_NPM = List.of("relay.js", "tic-tac-toe-zip.js");

  /** Writes a bundle for each entry point in the folder of this name. */
  void write(String name, Path destination) throws IOException {
    for (Path entry : entries(name)) {
      String file = entry.getFileName().toString();
      if (NpmPackages.areInstalled(project) || !NEED_NPM.contains(file)) {
        String script = new Esbuild(project).bundle(entry);
        Files.writeString(destination.resolve(file), NOTICE + script + "\n");
      }
    }
  }

  /** Writes a script that only hands over the text of an embedded bundle, for the tab to load. */
  void writeTextOf(String embedded, Path file) throws IOException {
    String text =
        new Esbuild(project).bundle(project.resolve("src/main/bundles/embedded").resolve(embedded));
    Files.writeString(
        file, NOTICE + "document.currentScript.bundle = " + Literals.quote(text) + ";\n");
  }

  /** The scripts at the top of a folder. Those further down are only imported. */
  List<Path> entries(String name) throws IOException {
    Path folder = project.resolve("src/main/bundles").resolve(name);
    return Folders.files(folder).stream()
        .filter(file -> folder.equals(file.getParent()) && file.toString().endsWith(".js"))
        .toList();
  }
}
