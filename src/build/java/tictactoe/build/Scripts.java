package tictactoe.build;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;

/** Makes the site's scripts from what TeaVM compiled, one for each entry point. */
record Scripts(Path project, Path site, boolean minify) {

  /** The pages must be in the site already, since they name some of the sentences. */
  void write() throws IOException {
    Script library = read("tic-tac-toe.js", "");
    write("tic-tac-toe.js", library.asLibrary());
    Script check = read("tic-tac-toe-check.js", "");
    write("tic-tac-toe-check.js", check.asPartOfLibrary());
    // The checker runs first, so that the library finds its tag defined and fetches nothing.
    Files.writeString(site.resolve("tic-tac-toe.mjs"), Script.moduleOf(check, library));
    write("friend.js", read("friend.js", "").asProgram());
    write("tic-tac-toe-board.js", read("tic-tac-toe-board.js", "").asPartOfLibrary());
    write("game.js", read("game.js", pages()).asPartOfLibrary());
    write("site.js", read("site.js", pages()).asProgram());
  }

  /** Prints a script's size at gzip's default level, and fails if that is over a limit. */
  void checkSize(String name, int maxBytes) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(bytes)) {
      gzip.write(Files.readAllBytes(site.resolve(name)));
    }
    String report =
        "%s is %d bytes gzipped; the limit is %d.".formatted(name, bytes.size(), maxBytes);
    if (bytes.size() > maxBytes) {
      throw new IllegalStateException(report);
    }
    System.out.println(report);
  }

  private Script read(String name, String pages) throws IOException {
    String compiled = Files.readString(compiled(name));
    EnglishTable english = new EnglishTable(new Messages(project).in("en"));
    return Script.of(english.usedBy(compiled + pages).putInto(compiled), minify);
  }

  /** TeaVM's source map fits a script only until it is minified. */
  private void write(String name, String script) throws IOException {
    Path map = compiled(name + ".map");
    if (minify || !Files.exists(map)) {
      Files.writeString(site.resolve(name), script);
    } else {
      Files.writeString(site.resolve(name), script + "//# sourceMappingURL=" + name + ".map\n");
      Files.copy(map, site.resolve(name + ".map"));
    }
  }

  private Path compiled(String name) {
    return project.resolve("target/teavm").resolve(name);
  }

  private String pages() throws IOException {
    StringBuilder text = new StringBuilder();
    for (Path file : Folders.files(site)) {
      if (file.toString().endsWith(".html")) {
        text.append(Files.readString(file));
      }
    }
    return text.toString();
  }
}
