package tictactoe.build.develop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import tictactoe.build.AssembleSite;
import tictactoe.build.Folders;
import tictactoe.build.Play;
import tictactoe.build.StaticServer;

/** Serves the site with Java names and source maps, and keeps it in step with the source. */
public final class Develop {
  private static final Duration POLL = Duration.ofMillis(250);

  private final Path project;
  private final String version;
  private final Path served;
  private final Recompiler recompiler;
  private final LiveReload pages = new LiveReload();

  private Develop(Path project, String version) throws IOException {
    this.project = project;
    this.version = version;
    this.served = project.resolve("target/dev");
    this.recompiler = new Recompiler(project, System.getProperty("java.class.path"));
  }

  /** Takes the project's folder, its version, and the port to try first. */
  public static void main(String[] args) throws IOException, InterruptedException {
    new Develop(Path.of(args[0]), args[1]).run(Integer.parseInt(args[2]));
  }

  private void run(int port) throws IOException, InterruptedException {
    Map<Path, FileTime> source = modified("src/main");
    Map<Path, FileTime> webapp = modified("webapp");
    Folders.delete(served);
    publish();
    try (pages;
        StaticServer server = Play.serve(served, port)) {
      Play.open(server.address());
      while (true) {
        Thread.sleep(POLL.toMillis());
        Map<Path, FileTime> sourceNow = modified("src/main");
        Map<Path, FileTime> webappNow = modified("webapp");
        if (!sourceNow.equals(source) || !webappNow.equals(webapp)) {
          rebuild(!sourceNow.equals(source));
          source = sourceNow;
          webapp = webappNow;
        }
      }
    }
  }

  /** After a failure the last good build is still served. */
  private void rebuild(boolean sourceChanged) {
    Instant start = Instant.now();
    System.out.println("Rebuilding...");
    try {
      if (sourceChanged) {
        recompiler.run();
      }
      AssembleSite.main(new String[] {project.toString(), version, "false"});
      publish();
      pages.reload();
      double seconds = Duration.between(start, Instant.now()).toMillis() / 1000.0;
      System.out.printf("Reloaded after %.1f s.%n", seconds);
    } catch (IOException | RuntimeException failure) {
      System.out.println("Not rebuilt: " + failure.getMessage());
    }
  }

  /** Copies the site, with pages that listen for a reload, and no offline store to hide an edit. */
  private void publish() throws IOException {
    Path site = project.resolve("target/webapp");
    Folders.copy(site, served);
    Folders.copy(project.resolve("target/teavm/src"), served.resolve("src"));
    Files.writeString(served.resolve("sw.js"), "");
    for (Path file : Folders.files(site)) {
      if (file.toString().endsWith(".html")) {
        String page = Files.readString(file).replace("</head>", pages.scriptTag() + "</head>");
        Files.writeString(served.resolve(site.relativize(file)), page);
      }
    }
  }

  private Map<Path, FileTime> modified(String folder) throws IOException {
    Map<Path, FileTime> times = new HashMap<>();
    for (Path file : Folders.files(project.resolve(folder))) {
      try {
        times.put(file, Files.getLastModifiedTime(file));
      } catch (NoSuchFileException editorsTemporaryFile) {
        // It is gone again, so it is no part of the source.
      }
    }
    return times;
  }
}
