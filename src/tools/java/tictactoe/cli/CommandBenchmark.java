package tictactoe.cli;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.submissions.Zip;

/** Times the jar from its start to its end, beside starting each game once by hand. */
@Tag("long")
class CommandBenchmark {
  private static final int RUNS = 3;
  private static final List<String> BY_HAND =
      List.of(
          "python3 game.py",
          "node game.js",
          "java Game.java",
          "gcc game.c && ./a.out",
          "g++ game.cpp && ./a.out");

  /** The memory is the most that the command and all its processes were seen to hold, on Linux. */
  private record Cost(double seconds, long megabytes, String output) {
    @Override
    public String toString() {
      return "%.1f s, %d MB".formatted(seconds, megabytes);
    }
  }

  @TempDir Path root;

  @BeforeAll
  static void install() {
    ClassFolder.requireEveryLanguage();
  }

  @Test
  void oneGame() throws Exception {
    for (int i = 0; i < Games.CONSOLE.size(); i++) {
      String name = Games.CONSOLE.get(i);
      Cost checked = medianCheckOf(name);
      Cost once =
          run(List.of("sh", "-c", "printf '1\\n4\\n2\\n5\\n3\\n' | (" + BY_HAND.get(i) + ")"));
      assertThat(once.output()).contains("X wins!");
      System.out.printf("%s: %s (target 3 s); one game by hand: %s%n", name, checked, once);
    }
    System.out.printf("%s: %s (target 10 s)%n", Games.PAGE, medianCheckOf(Games.PAGE));
  }

  @Test
  void aClassOf30AndOneOf300() throws Exception {
    Cost small = markClassOf(30);
    System.out.printf("30 students: %s (target 90 s)%n", small);
    Cost large = markClassOf(300);
    System.out.printf(
        "300 students: %s, which is %.1f times the time (target 11) and %.2f times the memory"
            + " (target 2)%n",
        large, large.seconds() / small.seconds(), large.megabytes() / (double) small.megabytes());
  }

  /** A zip from Moodle with the six games in turn, where two students in five miss a line. */
  private Cost markClassOf(int students) throws Exception {
    List<String> names = Stream.concat(Games.CONSOLE.stream(), Stream.of(Games.PAGE)).toList();
    Zip download = new Zip();
    for (int id = 0; id < students; id++) {
      String name = names.get(id % names.size());
      String game = id % 5 < 2 ? Games.missingALine(name) : Games.right(name);
      download.with("Student_%d_assignsubmission_file_/%s".formatted(id, name), game);
    }
    Files.write(root.resolve("class.zip"), download.bytes());
    Cost cost = run(ClassFolder.jar("check", "--report", "marks", "class.zip"));
    assertThat(cost.output())
        .contains(
            students * 3 / 5 + " of " + students + " passed", students * 2 / 5 + "  missed-line");
    return cost;
  }

  private Cost medianCheckOf(String name) throws Exception {
    Files.writeString(root.resolve(name), Games.right(name));
    Path alone =
        new ClassFolder(root)
            .add("alone/" + name.replace('.', '-') + "/" + name, Games.right(name));
    List<Cost> costs = new ArrayList<>();
    for (int i = 0; i < RUNS; i++) {
      costs.add(run(ClassFolder.jar("check", alone.toString())));
      assertThat(costs.get(i).output()).contains("played rightly", "1 of 1 passed");
    }
    costs.sort(Comparator.comparingDouble(Cost::seconds));
    return costs.get(RUNS / 2);
  }

  private Cost run(List<String> words) throws IOException, InterruptedException {
    Path log = root.resolve("log");
    ProcessBuilder builder = new ProcessBuilder(words).directory(root.toFile());
    long start = System.nanoTime();
    Process process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    long mostKilobytes = 0;
    while (!process.waitFor(250, MILLISECONDS)) {
      Stream<ProcessHandle> all =
          Stream.concat(Stream.of(process.toHandle()), process.descendants());
      mostKilobytes = Math.max(mostKilobytes, all.mapToLong(CommandBenchmark::kilobytesOf).sum());
    }
    return new Cost((System.nanoTime() - start) / 1e9, mostKilobytes / 1000, Files.readString(log));
  }

  private static long kilobytesOf(ProcessHandle process) {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
          .filter(line -> line.startsWith("RssAnon:"))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
          .sum();
    } catch (IOException endedOrNotLinux) {
      return 0;
    }
  }
}
