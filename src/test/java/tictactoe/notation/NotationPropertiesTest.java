package tictactoe.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.notation.BoardOrError.AMBIGUOUS;
import static tictactoe.notation.BoardOrError.BAD;
import static tictactoe.notation.Style.pick;

import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.statistics.Statistics;
import tictactoe.core.Board;
import tictactoe.core.Mark;

/** Random boards, decorated at random and read back. */
@Tag("exhaustive")
class NotationPropertiesTest {
  private static final String SEED = "3";

  @Provide
  Arbitrary<Board> classic() {
    return Arbitraries.randomValue(random -> Style.board(random, 3, 3));
  }

  @Provide
  Arbitrary<Board> anySize() {
    return Arbitraries.randomValue(
        random -> Style.board(random, random.nextInt(3, 8), random.nextInt(3, 8)));
  }

  @Provide
  Arbitrary<Style> styles() {
    return Arbitraries.randomValue(Style::random);
  }

  @Property(seed = SEED, tries = 5000)
  void aClassicBoardIsReadIfItsBlanksShow(
      @ForAll("classic") Board board, @ForAll("styles") Style style) {
    Assume.that(!style.blank().equals(" ") || !style.separator().isBlank());
    String text = style.draw(board);
    assertThat(BoardOrError.of(text)).as(text).isEqualTo(board.toString());
  }

  @Property(seed = SEED, tries = 5000, maxDiscardRatio = 20)
  void aClassicBoardOfSpacesIsNeverReadAsAnother(
      @ForAll("classic") Board board, @ForAll("styles") Style style) {
    Assume.that(style.blank().equals(" ") && style.separator().isBlank());
    // Indented and trimmed, a lone column of these is letter for letter the plain format.
    Assume.that(!(style.separator().isEmpty() && style.lowerCase() && style.trimmed()));
    String text = style.draw(board);
    assertReadOrRefused(text, board, 70);
  }

  @Property(seed = SEED, tries = 5000)
  void aBoardOfAnySizeIsNeverReadAsAnother(
      @ForAll("anySize") Board board, @ForAll("styles") Style style) {
    // Where blanks are spaces, a 3×3 board that fits comes first.
    Assume.that(!style.blank().equals(" ") || (style.piped() && board.rules().rows() > 3));
    // So does one that takes every other row of dashes for a rule.
    Assume.that(
        !"-_".contains(style.blank()) || board.rules().columns() > 4 || board.rules().rows() < 5);
    String text = style.draw(board);
    assertReadOrRefused(text, board, 95);
  }

  @Property(seed = SEED, tries = 5000, maxDiscardRatio = 20)
  void aBoardOfAnySizeIsReadIfItsBlanksAreDots(
      @ForAll("anySize") Board board, @ForAll("styles") Style style) {
    Assume.that(style.blank().equals("·") && !board.isFull());
    String text = style.draw(board);
    assertThat(BoardOrError.of(text)).as(text).isEqualTo(board.toString());
  }

  @Property(seed = SEED)
  void anArrayLiteralOfAnySizeIsRead(@ForAll("anySize") Board board, @ForAll Random random) {
    String quote = pick(random, "'", "\"");
    String blank = pick(random, "None", "null", quote + quote, quote + " " + quote, "_");
    Function<Mark, String> item = mark -> mark == Mark.BLANK ? blank : quote + mark + quote;
    String[] brackets = pick(random, "[ ]", "{ }", "( )").split(" ");
    String comma = pick(random, ",", ", ");
    int columns = board.rules().columns();
    String rows =
        IntStream.range(0, board.rules().rows())
            .mapToObj(
                row ->
                    IntStream.range(row * columns, (row + 1) * columns)
                        .mapToObj(cell -> item.apply(board.at(cell)))
                        .collect(Collectors.joining(comma, brackets[0], brackets[1])))
            .collect(Collectors.joining(pick(random, comma, ",\n  "), brackets[0], brackets[1]));
    String text = pick(random, "", "board = ", "char[][] b = ") + rows + pick(random, "", ";\n");
    assertThat(BoardOrError.of(text)).as(text).isEqualTo(board.toString());
  }

  @Property(seed = SEED)
  void aStrayLetterIsRefused(
      @ForAll("classic") Board board, @ForAll("styles") Style style, @ForAll Random random) {
    Board marked = board.with(random.nextInt(9), Mark.X);
    String drawn = style.draw(marked);
    int at = drawn.indexOf(style.lowerCase() ? 'x' : 'X');
    String text = drawn.substring(0, at) + 'Z' + drawn.substring(at + 1);
    assertThat(BoardOrError.of(text)).as(text).isIn(BAD, AMBIGUOUS);
  }

  /** The board is read or refused, and over the whole property at least this share is read. */
  private static void assertReadOrRefused(String text, Board board, int percent) {
    String outcome = BoardOrError.of(text);
    assertThat(outcome).as(text).isIn(board.toString(), AMBIGUOUS, BAD);
    Statistics.collect(outcome.equals(board.toString()));
    Statistics.coverage(read -> read.check(true).percentage(share -> share >= percent));
  }
}
