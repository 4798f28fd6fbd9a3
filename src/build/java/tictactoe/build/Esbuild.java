package tictactoe.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs esbuild, once {@link JarPackages} has unpacked it. */
record Esbuild(Path project) {
  /** The oldest browsers that {@code docs/hosting.md} names. */
  private static final String BROWSERS = "--target=chrome88,firefox89,safari15";

  /** A style sheet or a script, with nothing added. */
  String minify(Path file) throws IOException {
    return run(file, List.of());
  }

  /** A classic script of a module and all that it imports. A driver's source comes in as text. */
  String bundle(Path entry) throws IOException {
    return run(
        entry,
        List.of(
            "--bundle",
            "--format=iife",
            "--external:node:*",
            "--loader:.c=text",
            "--loader:.h=text",
            "--loader:.py=text"));
  }

  private String run(Path file, List<String> options) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(JarPackages.esbuild(project).toString());
    command.addAll(List.of(file.toString(), "--minify", BROWSERS, "--log-level=warning"));
    command.addAll(options);
    ProcessBuilder builder = new ProcessBuilder(command);
    String packages =
        JarPackages.folder(project) + File.pathSeparator + NpmPackages.folder(project);
    builder.environment().put("NODE_PATH", packages);
    Process esbuild = builder.start();
    String output = new String(esbuild.getInputStream().readAllBytes(), UTF_8);
    String complaints = new String(esbuild.getErrorStream().readAllBytes(), UTF_8);
    try {
      if (esbuild.waitFor() != 0) {
        throw new IOException("esbuild could not read " + file + "\n" + complaints);
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted while bundling " + file);
    }
    System.err.print(complaints);
    return output.strip();
  }
}
