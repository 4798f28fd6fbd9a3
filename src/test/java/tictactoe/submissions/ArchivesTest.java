package tictactoe.submissions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.cli.disk.ZipFiles;
import tictactoe.cli.process.Workspaces;

class ArchivesTest {
  private final Workspaces workspaces = new Workspaces(null, false);
  private final ZipFiles zips = new ZipFiles(workspaces.open());
  private final Archives archives = new Archives(zips);

  @AfterEach
  void close() {
    zips.close();
    workspaces.close();
  }

  @Test
  void aZipInAZipIsAFolder() {
    Zip inner = new Zip().with("work\\game.py", "mine").with("__MACOSX/work/._game.py", "");
    List<Upload> files = open(new Zip().with("./", "").with("./ada.zip", inner).bytes());
    assertThat(files.stream().map(Upload::path))
        .containsExactly("ada.zip/work/game.py", "ada.zip/__MACOSX");
    assertThat(files.get(0).content().read()).asString(UTF_8).isEqualTo("mine");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "IBM437"})
  void aNameKeepsItsAccents(String encoding) {
    byte[] zip = new Zip().with("José.py", "").bytes(Charset.forName(encoding));
    assertThat(open(zip).get(0).path()).isEqualTo("José.py");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../a.py", "a/../../a.py", "/etc/a.py", "C:\\a.py", "a\\..\\..\\a.py"})
  void aPathThatLeavesItsFolderIsRefused(String path) {
    assertThatThrownBy(() -> open(new Zip().with("fair.py", "").with(path, "").bytes()))
        .hasMessageContainingAll("class.zip", "leaves its folder");
  }

  @Test
  void oneStudentsBadZipStopsNoOneElses() {
    Zip deep = new Zip().with("a.py", "");
    for (int depth = 2; depth <= Archives.MAX_DEPTH; depth++) {
      deep = new Zip().with("again.zip", deep);
    }
    Zip all =
        new Zip()
            .with("ada.zip", deep)
            .with("bob.zip", "no zip")
            .with("cy.zip", new Zip().with("../a.py", ""))
            .with("di.py", "");
    assertThat(open(all.bytes()).stream().map(file -> file.path() + ": " + file.obstacle()))
        .containsExactly(
            "ada.zip: refused, because zips are nested more than 4 deep",
            "bob.zip: a damaged zip, or one locked by a password",
            "cy.zip: refused, because the path ../a.py leaves its folder",
            "di.py: null");
  }

  @ParameterizedTest
  @CsvSource({
    "500000001, 1, 1, larger than 500 MB",
    "1, 100001, 1, more than 100000 files",
    "1, 3, 700000000, more than 2000 MB"
  })
  void anArchivePastALimitIsRefusedUnread(int zipSize, int count, int size, String cause) {
    Upload.Content unread =
        () -> {
          throw new AssertionError("It was read");
        };
    Archives large =
        new Archives(
            zip ->
                IntStream.range(0, count)
                    .mapToObj(i -> Upload.of(i + ".zip", size, unread))
                    .toList());
    assertThatThrownBy(() -> large.open(Upload.of("class.zip", zipSize, unread)))
        .hasMessageContaining(cause);
  }

  private List<Upload> open(byte[] zip) {
    return archives.open(Upload.of("class.zip", zip.length, () -> zip));
  }
}
