package tictactoe.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tictactoe.cli.process.FileNames;
import tictactoe.report.ClassPage;
import tictactoe.report.Csv;
import tictactoe.report.PageNames;
import tictactoe.report.StudentPage;
import tictactoe.report.Summary;
import tictactoe.report.Wording;
import tictactoe.submissions.HandIn;
import tictactoe.submissions.PassedOver;
import tictactoe.submissions.Row;

/** The folder of {@code --report}. It overwrites only what an earlier report wrote. */
final class ReportFolder {
  private static final int SIGNATURE_BYTES = 200;

  private final Path folder;
  private final PageNames names = new PageNames(this::mayWrite);

  /** Chosen beforehand, so that two students of one name get the same pages in every run. */
  private final List<String> handInsPages = new ArrayList<>();

  private final Map<Integer, List<String>> written = new TreeMap<>();

  ReportFolder(String word, List<HandIn> handIns) throws WrongUsage {
    this.folder = Terminal.path(word);
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw new WrongUsage("--report needs a folder, and " + word + " could not be made: " + e);
    }
    for (String name : List.of(PageNames.INDEX, PageNames.GRADEBOOK)) {
      if (!mayWrite(name)) {
        throw new WrongUsage("--report would overwrite your " + name + " in " + word + ".");
      }
    }
    handIns.forEach(handIn -> handInsPages.add(names.next(handIn.student(), handIn.id())));
  }

  /** Takes the rows of the hand-in that has this place. */
  void add(int place, List<Row> rows) throws IOException {
    List<String> pages = new ArrayList<>();
    for (Row row : rows) {
      String page =
          row.sharesItsFolder() ? names.next(row.student(), row.id()) : handInsPages.get(place);
      write(page, StudentPage.of(row, Wording.ENGLISH));
      pages.add(page);
    }
    written.put(place, pages);
  }

  void finish(List<Summary> rows, List<PassedOver> passedOver) throws IOException {
    List<String> pages = written.values().stream().flatMap(List::stream).toList();
    write(PageNames.GRADEBOOK, Csv.gradebook(rows));
    write(PageNames.INDEX, ClassPage.of(rows, pages, passedOver, Wording.ENGLISH));
  }

  private void write(String name, String text) throws IOException {
    Files.write(FileNames.resolve(folder, name), text.getBytes(UTF_8));
  }

  private boolean mayWrite(String name) {
    Path file = FileNames.resolve(folder, name);
    try (InputStream old = Files.newInputStream(file, NOFOLLOW_LINKS)) {
      return PageNames.isOfAReport(new String(old.readNBytes(SIGNATURE_BYTES), UTF_8));
    } catch (IOException e) {
      return !Files.exists(file, NOFOLLOW_LINKS);
    }
  }
}
