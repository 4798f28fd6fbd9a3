package tictactoe.build;

import static java.util.Comparator.comparingInt;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Unpacks the JavaScript packages that Maven supplies as jars, and esbuild with them, so that the
 * build needs no Node.
 */
public final class JarPackages {
  private static final Pattern NAME = Pattern.compile("\"name\"\\s*:\\s*\"([^\"]+)\"");

  private JarPackages() {}

  /** Takes the project's folder. The jars are this step's class path. */
  public static void main(String[] args) throws IOException, URISyntaxException {
    Path project = Path.of(args[0]);
    Folders.delete(folder(project));
    for (URL jar : ((URLClassLoader) Thread.currentThread().getContextClassLoader()).getURLs()) {
      if (jar.getPath().contains("/org/mvnpm/") || jar.getPath().contains("/org/webjars/")) {
        unpack(Path.of(jar.toURI()), folder(project));
      }
    }
    if (!esbuild(project).toFile().setExecutable(true)) {
      throw new IOException("Could not make " + esbuild(project) + " executable.");
    }
  }

  static Path folder(Path project) {
    return project.resolve("target/jar-packages");
  }

  /** The program, from the one package that Maven chose for this system. */
  static Path esbuild(Path project) throws IOException {
    return Folders.files(folder(project).resolve("@esbuild")).stream()
        .filter(file -> List.of("esbuild", "esbuild.exe").contains(file.getFileName().toString()))
        .findFirst()
        .orElseThrow(() -> new IOException("esbuild has no build for this system."));
  }

  private static void unpack(Path jar, Path packages) throws IOException {
    try (FileSystem archive = FileSystems.newFileSystem(jar)) {
      Optional<Path> manifest =
          Folders.files(archive.getPath("META-INF/resources")).stream()
              .filter(file -> file.endsWith("package.json"))
              .min(comparingInt(Path::getNameCount));
      Matcher name = NAME.matcher(manifest.isEmpty() ? "" : Files.readString(manifest.get()));
      if (!name.find()) {
        throw new IOException(jar + " holds no package.");
      }
      Folders.copy(manifest.get().resolveSibling(""), packages.resolve(name.group(1)));
    }
  }
}
