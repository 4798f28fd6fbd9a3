package tictactoe.build;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Lays out {@code target/webapp}: the hand-written pages and everything made from the Java. */
public final class AssembleSite {
  private AssembleSite() {}

  /**
   * Takes the project's folder, its version, whether to minify, and then the size limits, each as
   * {@code game.js=65000}.
   */
  public static void main(String[] args) throws IOException {
    Path project = Path.of(args[0]);
    Path site = project.resolve("target/webapp");
    Folders.delete(site);
    writePages(project, site, args[1]);
    writeLanguages(project, site);
    Icons.write(site);
    Scripts scripts = new Scripts(project, site, Boolean.parseBoolean(args[2]));
    scripts.write();
    new Bundles(project).write("site", site);
    new Bundles(project).writeTextOf("page-runner.js", site.resolve("tic-tac-toe-page.js"));
    if (!NpmPackages.areInstalled(project)) {
      takeAwayInvitations(site.resolve("index.html"));
    }
    Release.stamp(site);
    if (NpmPackages.areInstalled(project)) {
      new Runtimes(project, site).write();
    }
    String jar = "tic-tac-toe-" + args[1] + ".jar";
    Files.copy(project.resolve("target").resolve(jar), site.resolve(jar));
    if (scripts.minify()) {
      for (String limit : List.of(args).subList(3, args.length)) {
        String[] nameAndBytes = limit.split("=");
        scripts.checkSize(nameAndBytes[0], Integer.parseInt(nameAndBytes[1]));
      }
    }
  }

  /** With no relays, the page offers no game that it has no code for. */
  private static void takeAwayInvitations(Path page) throws IOException {
    String relays = "(name=\"tic-tac-toe-relays\" content=\")[^\"]*";
    Files.writeString(page, Files.readString(page).replaceFirst(relays, "$1"));
  }

  /** The release is a hash of the finished files, so its gap is left for last. */
  private static void writePages(Path project, Path site, String version) throws IOException {
    Map<String, String> values = Map.of("version", version, "release", "{{release}}");
    Template template = new Template(project, new Messages(project).in("en"), values);
    Path webapp = project.resolve("webapp");
    for (Path file : Folders.files(webapp)) {
      Path relative = webapp.relativize(file);
      if (!relative.toString().startsWith("_")) {
        Path copy = site.resolve(relative);
        Files.createDirectories(copy.getParent());
        Files.writeString(copy, template.fill(Files.readString(file), relative.getNameCount() - 1));
      }
    }
  }

  private static void writeLanguages(Path project, Path site) throws IOException {
    Path folder = Files.createDirectories(site.resolve("lang"));
    for (String tag : Messages.TRANSLATIONS) {
      String call =
          new Messages(project)
              .in(tag).entrySet().stream()
                  .map(
                      entry ->
                          Literals.quote(entry.getKey()) + ": " + Literals.quote(entry.getValue()))
                  .collect(joining(",\n  ", "addLanguage(\"" + tag + "\", {\n  ", "\n});\n"));
      Files.writeString(folder.resolve(tag + ".js"), "TicTacToe." + call);
      Files.writeString(
          folder.resolve(tag + ".mjs"),
          "import { addLanguage } from \"../tic-tac-toe.mjs\";\n" + call);
      for (String types : List.of(".d.ts", ".d.mts")) {
        Files.writeString(folder.resolve(tag + types), "export {};\n");
      }
    }
  }
}
