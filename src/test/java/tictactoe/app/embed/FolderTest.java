package tictactoe.app.embed;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FolderTest {
  @ParameterizedTest
  @CsvSource({
    "file:///C:/site/, true",
    "http://localhost:8080/, true",
    "http://game.localhost/, true",
    "http://127.0.0.1:5500/a/, true",
    "http://[::1]:8000/, true",
    "http://0.0.0.0:8000/, true",
    "https://example.org/localhost/, false",
    "https://127.example.org/, false"
  })
  void knowsAnAddressThatWorksOnlyHere(String address, boolean local) {
    assertThat(Folder.isLocal(address)).isEqualTo(local);
  }

  @ParameterizedTest
  @CsvSource({
    "https://example.org/ttt/, https://example.org/ttt/",
    "example.org/ttt, https://example.org/ttt/",
    "https://example.org/ttt/builder.html, https://example.org/ttt/",
    "/static/ttt, /static/ttt/",
    "ttt-1.0.0/, ttt-1.0.0/",
    "tic-tac-toe-1.0.0-site, tic-tac-toe-1.0.0-site/",
    "v1.2/ttt, v1.2/ttt/",
    "Example.ORG:8443/ttt-1.0.0, https://Example.ORG:8443/ttt-1.0.0/",
    "192.0.2.7/ttt, https://192.0.2.7/ttt/",
    "./ttt, ./ttt/",
    "../ttt, ../ttt/"
  })
  void completesWhatAnAuthorTypes(String typed, String folder) {
    assertThat(Folder.meantBy(typed)).isEqualTo(folder);
  }
}
