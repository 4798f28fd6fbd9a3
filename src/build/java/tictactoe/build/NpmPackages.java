package tictactoe.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Installs the libraries that are published only on npm. The build must work with a JDK and Maven
 * alone, so without npm the site goes without what needs them.
 */
public final class NpmPackages {
  private static final String WORKING_COPY = "target/npm";
  private static final String LOCK = "package-lock.json";

  private NpmPackages() {}

  /** Takes the project's folder, and whether the build is to fail without the libraries. */
  public static void main(String[] args) throws IOException, InterruptedException {
    try {
      install(Path.of(args[0]));
    } catch (IOException cause) {
      if (Boolean.parseBoolean(args[1])) {
        throw new IOException("npm's libraries are required, but " + cause.getMessage(), cause);
      }
      System.out.println(
          "Inviting a friend, and Python, C, C++ and zips in the browser, are left out: "
              + cause.getMessage());
    }
  }

  static Path folder(Path project) {
    return project.resolve(WORKING_COPY).resolve("node_modules");
  }

  static boolean areInstalled(Path project) {
    return Files.exists(installedLock(project));
  }

  /** The lock file of the last install that finished. */
  private static Path installedLock(Path project) {
    return folder(project).resolve("installed-" + LOCK);
  }

  private static void install(Path project) throws IOException, InterruptedException {
    Path manifest = project.resolve("src/build/npm");
    Path lock = manifest.resolve(LOCK);
    if (areInstalled(project) && Files.mismatch(installedLock(project), lock) < 0) {
      return;
    }
    Path copy = project.resolve(WORKING_COPY);
    Folders.delete(copy);
    Folders.copy(manifest, copy);
    Path log = copy.resolve("npm.log");
    if (startNpm(copy, log).waitFor() != 0) {
      throw new IOException("npm could not install them. See " + log);
    }
    Files.copy(lock, installedLock(project));
  }

  private static Process startNpm(Path folder, Path log) throws IOException {
    String npm = System.getProperty("os.name").startsWith("Windows") ? "npm.cmd" : "npm";
    try {
      return new ProcessBuilder(npm, "ci", "--prefer-offline")
          .directory(folder.toFile())
          .redirectErrorStream(true)
          .redirectOutput(log.toFile())
          .start();
    } catch (IOException notFound) {
      throw new IOException("npm is not on the path.", notFound);
    }
  }
}
