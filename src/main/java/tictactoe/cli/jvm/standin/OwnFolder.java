package tictactoe.cli.jvm.standin;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps a program to the folder in which it was started, and undoes what a run wrote there. */
public final class OwnFolder {
  /** The file that describes the program to its driver, from the program's folder. */
  public static final String DESCRIPTION = "../program.json";

  private static final Path FOLDER = Path.of("").toAbsolutePath();

  /**
   * Nothing can lie under a file, so each use of this fails as that kind of use ordinarily does.
   */
  private static final Path NOWHERE = Path.of(DESCRIPTION, "outside the program's folder");

  /** What the folder held when this run first used it. A folder's entry has no bytes. */
  private static final Map<Path, byte[]> original = new TreeMap<>();

  private OwnFolder() {}

  public static @Nullable Path confine(@Nullable Path path) {
    return path == null || allows(path.toString()) ? path : NOWHERE;
  }

  /** Gives a plain file, since a subclass could change its mind about its path. */
  public static @Nullable File confine(@Nullable File file) {
    return file == null ? null : new File(confine(file.getPath()));
  }

  public static String confine(String name) {
    return allows(name) ? name : NOWHERE.toString();
  }

  /** Comes before each use of a class that could reach past the folder. */
  @SuppressWarnings("DoNotCallSuggester")
  public static void refuse(String what) {
    Run.current().faults.miss(what);
    throw new SecurityException("A program that is being checked may not use " + what);
  }

  /** The file that a class path would hold under this name, wherever in the folder it lies. */
  public static @Nullable URL resource(String name) {
    try {
      List<Path> files = contents().stream().filter(Files::isRegularFile).toList();
      for (String ending : List.of(name, name.substring(name.lastIndexOf('/') + 1))) {
        for (Path file : files) {
          if (file.toString().replace(File.separatorChar, '/').endsWith("/" + ending)) {
            return file.toUri().toURL();
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Run.current().faults.miss(name);
    return null;
  }

  @Replaces(ClassLoader.class)
  public static @Nullable URL getSystemResource(String name) {
    return resource(name);
  }

  @Replaces(ClassLoader.class)
  public static @Nullable InputStream getSystemResourceAsStream(String name) throws IOException {
    URL found = resource(name);
    return found == null ? null : found.openStream();
  }

  /** Puts the folder back as it was before the last run. */
  public static synchronized void restore() throws IOException {
    if (original.isEmpty()) {
      return;
    }
    List<Path> innermostFirst = new ArrayList<>(contents());
    Collections.reverse(innermostFirst);
    for (Path path : innermostFirst) {
      if (!original.containsKey(path)) {
        path.toFile().delete();
      }
    }
    for (Map.Entry<Path, byte[]> entry : original.entrySet()) {
      Path path = entry.getKey();
      if (entry.getValue().length > 0 || Files.isRegularFile(path)) {
        Files.createDirectories(Objects.requireNonNull(path.getParent()));
        Files.write(path, entry.getValue());
      }
    }
    original.clear();
  }

  private static synchronized boolean allows(String name) {
    try {
      Path path = FOLDER.resolve(name).normalize();
      if (!path.startsWith(FOLDER) || !Files.exists(path)) {
        Run.current().faults.miss(name);
      }
      if (original.isEmpty()) {
        for (Path each : contents()) {
          original.put(each, Files.isDirectory(each) ? new byte[0] : Files.readAllBytes(each));
        }
      }
      return path.startsWith(FOLDER);
    } catch (InvalidPathException | IOException unusable) {
      Run.current().faults.miss(name);
      return false;
    }
  }

  private static List<Path> contents() throws IOException {
    try (Stream<Path> all = Files.walk(FOLDER)) {
      return all.sorted().toList();
    }
  }
}
