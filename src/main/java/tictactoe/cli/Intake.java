package tictactoe.cli;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tictactoe.cli.disk.Folders;
import tictactoe.cli.process.FileNames;
import tictactoe.core.InputException;
import tictactoe.internal.Sentence;
import tictactoe.submissions.Archives;
import tictactoe.submissions.Roster;
import tictactoe.submissions.Upload;

/** Reads the paths on the command line. */
final class Intake {
  private static final int MAX_SUPPLIED_FILES = 200;

  private final Options options;
  private final Archives archives;
  private final Folders folders;

  Intake(Options options, Archives archives) throws WrongUsage {
    this.options = options;
    this.archives = archives;
    List<Path> commandsOwn = new ArrayList<>();
    for (String word : options.with) {
      commandsOwn.add(existing(word));
    }
    if (options.report != null) {
      commandsOwn.add(Terminal.path(options.report));
    }
    this.folders = new Folders(commandsOwn);
  }

  void fill(Roster roster) throws WrongUsage {
    for (String word : options.paths) {
      add(word, existing(word), roster);
    }
  }

  /** The course's own files. */
  List<Upload> supplied() throws WrongUsage {
    List<Upload> supplied = new ArrayList<>();
    for (String word : options.with) {
      supplied.addAll(filesOf(existing(word)));
    }
    supplied.removeIf(file -> file.obstacle() != null);
    if (supplied.size() > MAX_SUPPLIED_FILES) {
      throw new WrongUsage("--with takes at most " + MAX_SUPPLIED_FILES + " files.");
    }
    for (Upload file : supplied) {
      try {
        Roster.requireReadable(file);
      } catch (InputException refused) {
        throw new WrongUsage("--with " + file.path() + ": " + refused.getMessage() + ".");
      }
    }
    return supplied;
  }

  private void add(String word, Path path, Roster roster) throws WrongUsage {
    String shown = word.replace(File.separatorChar, '/').replaceAll("(?<=.)/+$", "");
    boolean isFolder = Files.isDirectory(path);
    boolean isZip = !isFolder && Archives.isZip(shown);
    List<Upload> files = filesOf(path);
    if (!options.one && !Roster.holdsSource(files)) {
      throw new WrongUsage(word + ": " + Sentence.of("row.noSource"));
    } else if (!isFolder && !isZip) {
      roster.addProgram(shown, Folders.upload(path), folders.neighboursOf(path));
    } else if (options.one) {
      roster.addStudent(shown, FileNames.nameOf(path), files);
    } else if (isZip) {
      roster.addArchive(shown, files);
    } else {
      roster.addClass(shown, FileNames.nameOf(path), files);
    }
  }

  private List<Upload> filesOf(Path path) {
    if (Files.isDirectory(path)) {
      return archives.unpack(folders.filesIn(path));
    }
    Upload file = Folders.upload(path);
    return Archives.isZip(file.path()) ? archives.open(file) : List.of(file);
  }

  private static Path existing(String word) throws WrongUsage {
    Path path = Terminal.path(word);
    if (!Files.isDirectory(path) && !Files.isRegularFile(path)) {
      throw new WrongUsage("There is no file or folder " + word + ".");
    }
    return path;
  }
}
