package tictactoe.submissions;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.check.driver.SourceFile;

class SourceReaderTest {
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aByteOrderMarkIsHonoured(String encoding) {
    byte[] bytes = "\ufeff// año\r\nint a;\r".getBytes(Charset.forName(encoding));
    assertThat(read("a.c", bytes).text()).isEqualTo("// año\nint a;\n");
  }

  @Test
  void pythonGetsItsBytesAsTheyWere() {
    byte[] bytes = "# coding: latin-1\nname = 'año'".getBytes(ISO_8859_1);
    SourceFile file = read("a.py.txt", bytes);
    assertThat(file.bytes()).isEqualTo(bytes);
    assertThat(file.path()).isEqualTo("a.py");
  }

  @ParameterizedTest
  @CsvSource({
    "a.py, UTF-16, UTF-16",
    "a.js, UTF-16LE, UTF-16 with no byte order mark",
    "a.js, UTF-32, UTF-32",
    "a.ipynb, UTF-8, not a Python notebook"
  })
  void whatCannotBeReadIsNamed(String name, String encoding, String cause) {
    assertThatThrownBy(() -> read(name, "a = 1".getBytes(Charset.forName(encoding))))
        .hasMessageContaining(cause);
  }

  @Test
  void aLargeFileIsRefusedUnread() {
    Upload large =
        Upload.of(
            "a.py",
            1_000_001,
            () -> {
              throw new AssertionError("It was read");
            });
    assertThatThrownBy(() -> SourceReader.read(large)).hasMessage("larger than 1 MB");
  }

  @Test
  void aNotebookIsItsCodeCells() {
    String notebook =
        """
        {"cells": [
          {"cell_type": "markdown", "source": ["# Title"]},
          {"cell_type": "code", "source": ["!pip install numpy\\n", "if a:\\n", "  %time b()"]},
          {"cell_type": "code", "source": "%%bash\\nls"},
          {"cell_type": "code", "source": "c = (1\\n  % 2\\n  != 3)", "outputs": [{"text": "x"}]}
        ], "nbformat": 4}
        """;
    SourceFile file = read("a.ipynb", notebook.getBytes(UTF_8));
    assertThat(file.path()).isEqualTo("a.py");
    assertThat(file.text()).isEqualTo("pass\nif a:\n  pass\n\n\nc = (1\n  % 2\n  != 3)\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\"source\": \"a = 1\"}", "{\"cell_type\": \"code\"}"})
  void aCellThatCannotBeReadIsNotDropped(String cell) {
    assertThatThrownBy(() -> read("a.ipynb", ("{\"cells\": [" + cell + "]}").getBytes(UTF_8)))
        .hasMessageContaining("not a Python notebook");
  }

  private static SourceFile read(String name, byte[] bytes) {
    return SourceReader.read(Upload.of(name, bytes.length, () -> bytes));
  }
}
