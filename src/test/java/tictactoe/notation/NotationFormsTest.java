package tictactoe.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.notation.BoardOrError.AMBIGUOUS;
import static tictactoe.notation.BoardOrError.BAD;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.support.SharedData;

/** Boards as programs print them and people type them. */
class NotationFormsTest {
  /** An expected outcome, and the text that must give it. */
  record Form(String outcome, String text) {
    static Form of(String line) {
      String[] parts = line.split(" +", 2);
      return new Form(parts[0], JsonParser.parseString(parts[1]).getAsString());
    }
  }

  static List<Form> forms() throws IOException {
    return resource("forms.txt")
        .lines()
        .filter(line -> !line.isEmpty() && !line.startsWith("#"))
        .map(Form::of)
        .toList();
  }

  private static String resource(String name) throws IOException {
    try (InputStream file = NotationFormsTest.class.getResourceAsStream(name)) {
      return new String(file.readAllBytes(), UTF_8);
    }
  }

  @Test
  void eachFormHasItsOutcome() throws IOException {
    assertOutcomes(forms());
  }

  /** Each block of code in the manual is followed by its outcome, and each table row holds one. */
  @Test
  void examplesInTheManual() throws IOException {
    String manual = Files.readString(Path.of("docs", "boards.md"));
    Stream<Form> blocks =
        Pattern.compile("(?s)```text\n(.*?)```\n\n(?:This is|This gets) `(.*?)`")
            .matcher(manual)
            .results()
            .map(found -> new Form(found.group(2), found.group(1)));
    Stream<Form> rows =
        Pattern.compile("(?m)^\\|.*\\| `(.*)` \\| `(.*)` \\|$")
            .matcher(manual)
            .results()
            .map(found -> new Form(found.group(2), unescaped(found.group(1))));
    List<Form> examples = Stream.concat(blocks, rows).toList();

    long written =
        manual.lines().filter(line -> line.equals("```text") || line.endsWith("` |")).count();
    assertThat(examples).hasSize((int) written);
    assertOutcomes(examples);
  }

  private static String unescaped(String cell) {
    return cell.replace("↵", "\n").replace("␣", " ").replace("⇥", "\t").replace("\\|", "|");
  }

  /** One test for them all: a test for each would be most of the time that mutation takes. */
  private static void assertOutcomes(List<Form> forms) {
    List<String> wrong =
        forms.stream()
            .filter(form -> !BoardOrError.of(form.text()).equals(form.outcome()))
            .map(form -> new JsonPrimitive(form.text()) + " gives " + BoardOrError.of(form.text()))
            .toList();
    assertThat(forms).isNotEmpty();
    assertThat(wrong).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"spellings.json", "more-spellings.json"})
  void spellings(String file) throws IOException {
    for (JsonElement item : JsonParser.parseString(resource(file)).getAsJsonArray()) {
      JsonObject sample = item.getAsJsonObject();
      String text = sample.get("text").getAsString();
      assertThat(BoardOrError.of(text)).as(text).isIn(List.of(allowed(sample)));
    }
  }

  @Test
  void exercismBoardsAreReadAsRowsAndAsLines() {
    JsonObject data = SharedData.json("exercism-state-of-tic-tac-toe.json").getAsJsonObject();
    List<List<String>> boards = exercismBoards(data).toList();
    assertThat(boards).hasSize(31);
    for (List<String> rows : boards) {
      String board = String.join("/", rows).replace(' ', '.');
      assertThat(BoardOrError.of(rows)).isEqualTo(board);
      assertThat(BoardOrError.of(String.join("\n", rows))).isEqualTo(board);
    }
  }

  private static Stream<List<String>> exercismBoards(JsonObject group) {
    if (group.has("cases")) {
      return group.getAsJsonArray("cases").asList().stream()
          .flatMap(inner -> exercismBoards(inner.getAsJsonObject()));
    }
    List<JsonElement> rows = group.getAsJsonObject("input").getAsJsonArray("board").asList();
    return Stream.of(rows.stream().map(JsonElement::getAsString).toList());
  }

  private static String[] allowed(JsonObject sample) {
    return switch (sample.get("expect").getAsString()) {
      case "read" -> new String[] {sample.get("board").getAsString()};
      case "refuse" -> new String[] {BAD, AMBIGUOUS};
      default -> new String[] {sample.get("board").getAsString(), BAD, AMBIGUOUS};
    };
  }
}
