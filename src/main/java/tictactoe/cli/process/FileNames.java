package tictactoe.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/**
 * Files' names as text, under any locale. Where the locale is ASCII, a JVM can neither make nor
 * show a path with an accent, but a {@code file:} address still carries the name's bytes.
 */
public final class FileNames {
  private FileNames() {}

  /** The file at this path, which is absolute or starts from the folder. */
  public static Path resolve(Path folder, String path) {
    try {
      return folder.resolve(path);
    } catch (InvalidPathException notInThisLocale) {
      if (File.separatorChar != '/' || path.contains("\0")) {
        throw notInThisLocale;
      }
      String start = path.startsWith("/") ? "file://" : folder.toUri().toString();
      String encoded = URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
      return Path.of(URI.create(start + encoded));
    }
  }

  /** The last part of a path. */
  public static String nameOf(Path file) {
    String path = file.toAbsolutePath().normalize().toUri().getPath().replaceAll("/$", "");
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
