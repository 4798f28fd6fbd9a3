package tictactoe.cli.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** What only Linux tells of a process. Elsewhere, and once it has ended, each figure is 0. */
final class ProcFiles {
  private static final int MS_PER_TICK = 10;

  /**
   * Where {@code utime}, {@code stime}, {@code cutime} and {@code cstime} begin, after the name.
   */
  private static final int FIRST_TIME = 11;

  private ProcFiles() {}

  /** The memory that is its own. */
  static long kilobytesOf(ProcessHandle process) {
    return read(process, "status")
        .lines()
        .filter(line -> line.startsWith("RssAnon:") || line.startsWith("RssShmem:"))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
        .sum();
  }

  /** Its processor time, with that of the children for whose end it has waited. */
  static long msWithEndedChildren(ProcessHandle process) {
    String stat = read(process, "stat");
    String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", -1);
    return Stream.of(fields).skip(FIRST_TIME).limit(4).mapToLong(Long::parseLong).sum()
        * MS_PER_TICK;
  }

  private static String read(ProcessHandle process, String file) {
    try {
      return Files.readString(Path.of("/proc", String.valueOf(process.pid()), file), ISO_8859_1);
    } catch (IOException endedOrNotLinux) {
      return "";
    }
  }
}
