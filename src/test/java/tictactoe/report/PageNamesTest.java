package tictactoe.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PageNamesTest {
  @Test
  void eachPageGetsASafeNameOfItsOwn() {
    PageNames names = new PageNames(name -> !name.equals("mine.html"));
    assertThat(
            Stream.of("Zoë Ng", "ZOË NG", "index", "../a#b?c:d", "CON", "<>", "mine", "李明")
                .map(student -> names.next(student, "")))
        .containsExactly(
            "Zoë-Ng.html",
            "ZOË-NG-2.html",
            "index-2.html",
            "a-b-c-d.html",
            "CON_.html",
            "_.html",
            "mine-2.html",
            "李明.html");
  }
}
