package tictactoe.app.saved;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedCodeTest implements Store {
  private static final String KEY = "tic-tac-toe.code.lesson 4.python";
  private static final String CODE = "\ndef winner(board):\n\treturn '×'  \n\n";

  /** What version 1 stores. It must open for ever. */
  private static final Map<String, String> SAMPLE =
      Map.of(
          "tic-tac-toe.code.lesson 4.python", "v1\n\ndef winner(board):\n\treturn '×'  \n\n",
          "tic-tac-toe.code.lesson 4.language", "v1\npython",
          "tic-tac-toe.code.lesson 4.python-given-up", "v1\nmine = 1",
          "tic-tac-toe.code.lesson 4.task", "v1\nplayer");

  private final Map<String, String> storage = new HashMap<>();
  private final SavedCode saved = new SavedCode(this, "lesson 4");
  private boolean full;

  @Override
  public String get(String key) {
    return storage.get(key);
  }

  @Override
  public boolean put(String key, String text) {
    if (!full) {
      storage.put(key, text);
    }
    return !full;
  }

  @Test
  void version1Opens() {
    storage.putAll(SAMPLE);
    assertThat(saved.get("python-given-up")).isEqualTo("mine = 1");
    assertThat(saved.get("python")).isEqualTo(CODE);
    assertThat(saved.get("language")).isEqualTo("python");
    assertThat(saved.get("task")).isEqualTo("player");
    assertThat(saved.get("java")).isEmpty();
    assertThat(storage).isEqualTo(SAMPLE);
  }

  @Test
  void version1IsWritten() {
    saved.put("python", CODE);
    saved.put("language", "python");
    saved.put("task", "player");
    saved.put("python-given-up", "mine = 1");
    assertThat(storage).isEqualTo(SAMPLE);
  }

  @Test
  void withNoNameNothingIsStored() {
    SavedCode unnamed = new SavedCode(this, null);
    unnamed.put("python", CODE);
    assertThat(unnamed.get("python")).isEqualTo(CODE);
    assertThat(unnamed.wasRefused()).isFalse();
    assertThat(storage).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"v2\npass", "pass", "v1", "\npass"})
  void textThatIsNewerOrDamagedIsSetAside(String stored) {
    storage.put(KEY, stored);
    assertThat(saved.get("python")).isEmpty();
    assertThat(saved.foundUnreadable("python")).isTrue();
    assertThat(storage).containsEntry(KEY + ".set-aside.1", stored);
  }

  @Test
  void withStorageFullTheCodeLastsAsLongAsThePage() {
    saved.put("python", "pass");
    full = true;
    saved.put("python", CODE);
    assertThat(saved.wasRefused()).isTrue();
    assertThat(saved.get("python")).isEqualTo(CODE);
  }
}
