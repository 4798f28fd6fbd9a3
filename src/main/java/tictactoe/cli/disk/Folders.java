package tictactoe.cli.disk;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.stream.Stream;
import tictactoe.cli.process.FileNames;
import tictactoe.core.InputException;
import tictactoe.internal.Sentence;
import tictactoe.submissions.Archives;
import tictactoe.submissions.Clutter;
import tictactoe.submissions.Upload;

/** Lists a folder. It follows no link, which could hand a submission any of the user's files. */
public final class Folders {
  private static final int NEIGHBOURS_DEPTH = 3;
  private static final int MAX_NEIGHBOURS = 300;

  /** A folder that is still to be listed, and its path from the top, with a slash after it. */
  private record Pending(Path folder, String path, int depth) {}

  private final List<Path> commandsOwn;

  /** Takes the folders that are no one's work, such as that of the report. */
  public Folders(List<Path> commandsOwn) {
    this.commandsOwn = commandsOwn.stream().map(Folders::absolute).toList();
  }

  /** One file, under its name. */
  public static Upload upload(Path file) {
    return upload(file, FileNames.nameOf(file));
  }

  /**
   * Every file in it, at any depth.
   *
   * @throws InputException if there are too many
   */
  public List<Upload> filesIn(Path folder) {
    List<Upload> files = walk(folder, Integer.MAX_VALUE, Archives.MAX_FILES);
    if (files.size() > Archives.MAX_FILES) {
      throw InputException.tooLarge("classroom.tooMany", Archives.MAX_FILES);
    }
    return files;
  }

  /** The files beside it, and the nearest of those below, since it may lie in a home folder. */
  public List<Upload> neighboursOf(Path file) {
    Path folder = Objects.requireNonNull(absolute(file).getParent());
    return walk(folder, NEIGHBOURS_DEPTH, MAX_NEIGHBOURS);
  }

  /** The nearest first, until there are more than enough. */
  private List<Upload> walk(Path top, int maxDepth, int enough) {
    List<Upload> files = new ArrayList<>();
    Queue<Pending> pending = new ArrayDeque<>(List.of(new Pending(top, "", 0)));
    while (!pending.isEmpty() && files.size() <= enough) {
      Pending next = pending.remove();
      try (Stream<Path> children = Files.list(next.folder())) {
        for (Path child : children.sorted().toList()) {
          String path = next.path() + FileNames.nameOf(child);
          if (!Files.isDirectory(child, NOFOLLOW_LINKS)) {
            files.add(
                Files.isRegularFile(child, NOFOLLOW_LINKS)
                    ? upload(child, path)
                    : Upload.passedOver(path, Sentence.of("skipped.link")));
          } else if (!passesOver(child, path, files) && next.depth() < maxDepth) {
            pending.add(new Pending(child, path + "/", next.depth() + 1));
          }
        }
      } catch (IOException e) {
        files.add(Upload.passedOver(next.path() + "*", unreadable(e).sentence()));
      }
    }
    return files;
  }

  /** Adds the folder to the list, if it is passed over. */
  private boolean passesOver(Path folder, String path, List<Upload> files) {
    Sentence reason =
        commandsOwn.contains(absolute(folder))
            ? Sentence.of("skipped.option")
            : Clutter.ofFolder(
                FileNames.nameOf(folder), name -> Files.exists(folder.resolve(name)));
    if (reason != null) {
      files.add(Upload.passedOver(path, reason));
    } else if (isEmpty(folder)) {
      // So that a student who handed in an empty folder gets a row.
      files.add(Upload.passedOver(path + "/", Sentence.of("skipped.empty")));
    }
    return reason != null;
  }

  private static boolean isEmpty(Path folder) {
    try (Stream<Path> children = Files.list(folder)) {
      return children.findAny().isEmpty();
    } catch (IOException reportedWhenItIsListed) {
      return false;
    }
  }

  private static Upload upload(Path file, String path) {
    try {
      int size = (int) Math.min(Files.size(file), Integer.MAX_VALUE);
      return Upload.of(path, size, () -> read(file));
    } catch (IOException e) {
      return Upload.passedOver(path, unreadable(e).sentence());
    }
  }

  private static byte[] read(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  private static InputException unreadable(IOException cause) {
    return InputException.badOption("unread.failed", cause.getClass().getSimpleName());
  }

  private static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }
}
