package tictactoe;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import tictactoe.build.Folders;
import tictactoe.build.Messages;
import tictactoe.internal.Sentence;

class MessagesTest {
  private static final Pattern FILE_NAME =
      Pattern.compile(".*\\.(svg|html|js|py|c|cpp|java|txt|exe)");

  @ParameterizedTest
  @FieldSource("tictactoe.build.Messages#TRANSLATIONS")
  void aTranslationHasEverySentenceWithTheSameGaps(String tag) throws IOException {
    assertThat(gaps(read(tag))).containsExactlyInAnyOrderEntriesOf(gaps(english()));
  }

  @Test
  void everyKeyInTheSourceHasASentence() throws IOException {
    Set<String> keys = english().keySet();
    Set<String> groups = keys.stream().map(key -> key.split("\\.")[0]).collect(Collectors.toSet());
    List<String> used =
        Pattern.compile("\"([a-z]+)\\.[\\w.-]*\\w\"")
            .matcher(source())
            .results()
            .filter(found -> groups.contains(found.group(1)))
            .map(found -> found.group().replace("\"", ""))
            .filter(key -> !FILE_NAME.matcher(key).matches())
            .toList();
    assertThat(used).hasSizeGreaterThan(100).isSubsetOf(keys);
  }

  /**
   * A key such as {@code "problem." + problem.code()} must exist for each value that may follow.
   */
  @Test
  void everyKeyThatIsPutTogetherHasASentence() throws IOException {
    Map<String, List<String>> endings = new ComposedKeys(source()).endings();
    Set<String> keys = english().keySet();
    List<String> prefixes =
        Pattern.compile("\"([a-z]+\\.[\\w.-]*)\"\\s*\\+")
            .matcher(source())
            .results()
            .map(found -> found.group(1))
            .filter(prefix -> keys.stream().anyMatch(key -> key.startsWith(prefix)))
            .toList();
    assertThat(endings.keySet()).as("listed in ComposedKeys").hasSameElementsAs(prefixes);
    assertThat(new ComposedKeys(source()).all()).filteredOn(key -> !keys.contains(key)).isEmpty();
  }

  @Test
  void everySentenceIsUsed() throws IOException {
    String source = source();
    Set<String> unused = new TreeSet<>(english().keySet());
    unused.removeIf(
        key -> source.contains('"' + key + '"') || source.contains("{{say " + key + "}}"));
    unused.removeAll(new ComposedKeys(source()).all());

    assertThat(unused).isEmpty();
  }

  @Test
  void everyReleasedKeyStays() throws IOException {
    assertThat(english()).containsKeys(releasedKeys().toArray(String[]::new));
  }

  @Test
  void noKeyIsInTwoTopics() throws IOException {
    Messages messages = new Messages(Path.of("."));
    List<String> keys = new ArrayList<>();
    for (String topic : messages.topics()) {
      keys.addAll(messages.in("en", topic).keySet());
    }
    assertThat(keys).doesNotHaveDuplicates();
  }

  @Test
  void detailsStayText() {
    assertThat(Sentence.of("both", "{1}", "{0}")).hasToString("{1}. {0}");
    assertThat(Sentence.of("text").in(key -> "{7} {x} {")).isEqualTo("{7} {x} {");
  }

  private static List<String> releasedKeys() throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/tictactoe/released-keys.txt"));
  }

  private static Map<String, String> english() throws IOException {
    return read("en");
  }

  private static Map<String, String> read(String name) throws IOException {
    return new Messages(Path.of(".")).in(name);
  }

  private static Map<String, List<String>> gaps(Map<String, String> table) {
    Pattern gap = Pattern.compile("\\{\\d}");
    Map<String, List<String>> gaps = new TreeMap<>();
    table.forEach(
        (key, text) ->
            gaps.put(
                key, gap.matcher(text).results().map(found -> found.group()).sorted().toList()));
    return gaps;
  }

  private static String source() throws IOException {
    StringBuilder source = new StringBuilder();
    for (String folder : List.of("src/main/java", "src/main/js", "webapp")) {
      for (Path file : Folders.files(Path.of(folder))) {
        source.append(Files.readString(file));
      }
    }
    return source.toString();
  }
}
