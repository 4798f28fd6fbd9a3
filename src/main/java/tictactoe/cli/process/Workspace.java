package tictactoe.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import tictactoe.check.driver.CannotCheck;
import tictactoe.check.driver.Channel;
import tictactoe.check.driver.SourceFile;
import tictactoe.internal.Sentence;

/**
 * A submission's own folder, and the confined processes that run in it. They share one allowance of
 * time. A failure of the disk is an {@link UncheckedIOException}.
 */
public final class Workspace implements AutoCloseable {
  private static final int POLL_MS = 200;
  private static final int MAX_OUTPUT_BYTES = 16_000_000;

  /**
   * What a process gave that ran to its end.
   *
   * @param text its standard output
   * @param errors its standard error
   */
  public record Output(int exitCode, String text, String errors) {
    public boolean succeeded() {
      return exitCode == 0;
    }
  }

  private final Workspaces owner;
  private final Path folder;
  private final Allowance allowance;

  Workspace(Workspaces owner, Path folder, Allowance allowance) {
    this.owner = owner;
    this.folder = folder;
    this.allowance = allowance;
  }

  /** An absolute path with no link in it. */
  public Path folder() {
    return folder;
  }

  /** Writes a file and the folders above it. Takes a path with forward slashes. */
  public Path write(String path, byte[] bytes) {
    Path file = FileNames.resolve(folder, path).normalize();
    if (!file.startsWith(folder)) {
      throw new IllegalArgumentException(path + " leaves its folder");
    }
    try {
      // A program that has run here may have left a link in the way.
      Path place = folder;
      for (Path name : folder.relativize(file)) {
        place = place.resolve(name);
        if (!Files.isDirectory(place, NOFOLLOW_LINKS)) {
          Files.deleteIfExists(place);
        }
      }
      owner.createDirectories(Objects.requireNonNull(file.getParent()));
      return Files.write(file, bytes, CREATE_NEW);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Path write(String path, String text) {
    return write(path, text.getBytes(UTF_8));
  }

  /** Writes the files, as they were saved, into a folder of this name. */
  public void writeAll(String into, List<SourceFile> files) {
    for (SourceFile file : files) {
      write(into.isEmpty() ? file.path() : into + "/" + file.path(), file.bytes());
    }
  }

  /** Copies a file of {@code src/main/drivers}, such as {@code c/serve.c}, to this path. */
  public Path copyDriver(String name, String path) {
    try (InputStream file = Workspace.class.getResourceAsStream("/tictactoe/drivers/" + name)) {
      return write(path, Objects.requireNonNull(file, name).readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Runs a compiler or a parser to its end, with no input.
   *
   * @throws CannotCheck if it cannot be confined, or runs out of time or memory
   */
  public Output run(Command command) {
    try {
      Path text = owner.newFile();
      Path errors = owner.newFile();
      allowance.requireSomeLeft(0);
      ProcessBuilder builder = owner.prepare(command, folder, true);
      int exitCode =
          awaitEnd(
              owner.start(builder.redirectOutput(text.toFile()).redirectError(errors.toFile())));
      return new Output(exitCode, take(text), take(errors));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Allowance.interrupted();
    }
  }

  /**
   * A channel on the standard input and output of a driver, which starts with the first request.
   * Closing the channel closes this workspace.
   */
  public Channel connect(Command command) {
    return connect(command, StandardStreams::new);
  }

  /** The same over another wire. Only a browser's standard error is kept, for the wire to read. */
  public Channel connect(Command command, Wire.Opener opener) {
    return new ProcessChannel(this, command, opener);
  }

  /** Deletes the folder. */
  @Override
  public void close() {
    Workspaces.delete(folder);
  }

  Conversation converse(Command command, Wire.Opener opener) {
    allowance.requireSomeLeft(0);
    ProcessBuilder builder = owner.prepare(command, folder, false);
    if (command.guard() != Command.Guard.BROWSER) {
      builder.redirectError(Redirect.DISCARD);
    }
    return new Conversation(owner.start(builder), opener, allowance);
  }

  private int awaitEnd(ProcessTree tree) throws IOException, InterruptedException {
    try {
      tree.root().getOutputStream().close();
      while (!tree.root().waitFor(POLL_MS, MILLISECONDS)) {
        tree.measure();
        allowance.requireSomeLeft(tree.processorMs());
        if (tree.isTooLarge()) {
          throw new CannotCheck(
              "stopped", Sentence.of("text", "Compiling it took more than 1 GB of memory."));
        }
      }
      return tree.root().exitValue();
    } finally {
      tree.kill();
      allowance.spend(tree.processorMs());
    }
  }

  private static String take(Path file) throws IOException {
    try (InputStream text = Files.newInputStream(file)) {
      return new String(text.readNBytes(MAX_OUTPUT_BYTES), UTF_8);
    } finally {
      Workspaces.delete(file);
    }
  }
}
