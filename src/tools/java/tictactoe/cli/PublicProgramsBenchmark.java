package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import tictactoe.check.driver.Json;
import tictactoe.check.driver.Value;

/**
 * Holds the command's verdicts against the labels of {@code public-programs.tsv}. The programs are
 * others' work, and are not in the project: {@code -Dprograms} names a folder that has each one's
 * listed paths in {@code OWNER/REPOSITORY}. Those that it lacks are left out.
 */
class PublicProgramsBenchmark {
  private static final Path LIST = Path.of("src/test/resources/tictactoe/public-programs.tsv");
  private static final Map<String, String> TRUE_RESULTS =
      Map.of("right", "pass", "faulty", "fail", "does-not-load", "not-checked");

  @Test
  void compareWithTheLabels() throws IOException, InterruptedException {
    Path programs = Path.of(Objects.requireNonNull(System.getProperty("programs"), "-Dprograms"));
    List<String> lines = Files.readAllLines(LIST);
    List<String> header = List.of(lines.get(0).split("\t"));
    Map<String, Integer> tally = new TreeMap<>();
    for (String line : lines.subList(1, lines.size())) {
      List<String> fields = List.of(line.split("\t", -1));
      Function<String, String> field = name -> fields.get(header.indexOf(name));
      Path folder = programs.resolve(field.apply("repository"));
      if (Files.isDirectory(folder)) {
        String json = ClassFolder.command("check", "--json", "--one", folder.toString()).out();
        Value row = Json.read(json).asList().get(0);
        String outcome = outcome(field.apply("label"), row);
        System.out.printf(
            "%s\t%s %s\t%s\t%s%n",
            field.apply("repository"),
            field.apply("label"),
            field.apply("faults"),
            outcome,
            Json.write(row));
        tally.merge(
            field.apply("set") + ", " + field.apply("kind") + ": " + outcome, 1, Integer::sum);
      }
    }
    assertThat(tally).as("programs in %s", programs).isNotEmpty();
    tally.forEach((what, count) -> System.out.println(what + ": " + count));
  }

  private static String outcome(String label, Value row) {
    String result = row.get("result").asText();
    boolean wasPlayed = row.get("checked").asList().contains(Value.of("game"));
    if (result.equals(TRUE_RESULTS.get(label))) {
      return "true verdict";
    }
    return switch (result) {
      case "fail" -> "blamed";
      case "pass" ->
          wasPlayed ? "played, and passed with a fault" : "passed unplayed, with a fault";
      default -> "not checked";
    };
  }
}
