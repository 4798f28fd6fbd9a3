package tictactoe.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import tictactoe.support.BrowserTest;

/** The four functions that a teacher grades with, in the compiled script. */
class CheckFunctionsIT extends BrowserTest {
  private static final String HELPERS =
      """
      window.LINES = [[0,1,2],[3,4,5],[6,7,8],[0,3,6],[1,4,7],[2,5,8],[0,4,8],[2,4,6]];
      window.same = (b, [i, j, k]) => b[i] === b[j] && b[j] === b[k];
      window.won = (b, lines = LINES, blank = ' ') =>
        lines.filter(line => b[line[0]] !== blank && same(b, line)).map(line => b[line[0]])[0];
      window.full = b => !b.includes(' ');
      window.right = b => won(b) ?? (full(b) ? 'tie' : null);
      """;

  private static final String MINIMAX =
      """
      const other = mark => mark === 'x' ? 'o' : 'x';
      const empty = b => [...b.keys()].filter(cell => b[cell] === ' ');
      const known = new Map();
      const value = (b, mark) => {
        const key = b.join('');
        if (!known.has(key)) {
          known.set(key, won(b) ? -1 : full(b) ? 0
            : Math.max(...empty(b).map(cell => -value(b.with(cell, mark), other(mark)))));
        }
        return known.get(key);
      };
      window.perfect = (b, mark) =>
        empty(b).find(cell => -value(b.with(cell, mark), other(mark)) === value(b, mark));
      window.mover = b => empty(b).length % 2 ? 'x' : 'o';
      """;

  @BeforeEach
  void loadTheScript() {
    browser.show(
        "<script src=../webapp/tic-tac-toe-check.js></script><script>" + HELPERS + "</script>");
  }

  /** A test for each line of a table. They share one page, where the script has warmed up. */
  private static Stream<DynamicTest> eachOf(String cases, Consumer<String[]> test) {
    return cases.lines().map(line -> dynamicTest(line, () -> test.accept(line.split(" +# "))));
  }

  @TestFactory
  Stream<DynamicTest> namesTheMistakeFromThePatternOfFailures() {
    String cases =
        """
        null # right
        null # b => won(b)?.toLowerCase() ?? (full(b) ? 'Draw' : 'N')
        null # b => won(b) || full(b) && 'T'
        null # b => won(b) ?? ' ', {ties: false}
        null # right, {ties: false}
        null # b => won(b, LINES, 0) ?? (b.includes(0) ? 0 : 'tie'), {marks: [1, 2, 0]}
        null # b => won(b, LINES, -1) ?? -1, {marks: [0, 1, -1], ties: false}
        null # b => won(b, LINES, null) ?? null, {marks: ['x', 'o', null], ties: false}
        blank-line # b => { for (const l of LINES) if (same(b, l)) return b[l[0]]; return full(b) ? 'tie' : ' '; }
        blank-line # b => { let w; for (const l of LINES) if (same(b, l)) w = b[l[0]]; return w ?? (full(b) && 'tie'); }
        blank-line # b => { const l = LINES.find(l => same(b, l)); return l ? (b[l[0]] === 'X' ? 'X' : 'O') : right(b); }
        blank-line # b => b[LINES.toReversed().find(l => same(b, l))?.[0]], {ties: false}
        tie-before-win # b => full(b) ? 'tie' : won(b)
        tie-before-win # b => { for (const l of LINES) { if (won(b, [l])) return b[l[0]]; if (full(b)) return 'T'; } }
        tie-before-win # b => full(b) ? ' ' : won(b), {ties: false}
        missed-line # b => won(b, LINES.slice(0, 7)) ?? (full(b) ? 'tie' : null)
        missed-line # b => won(b, [...LINES.slice(0, 3), ...LINES.slice(6)]) ?? (full(b) && 'draw')
        missed-line # b => won(b, LINES.slice(1)), {ties: false}
        missed-tie # b => won(b)
        missed-tie # b => won(b) ?? (b.includes('') ? 'tie' : 'open')
        changed-board # b => { const r = right(b); b.sort(); return r; }
        changed-board # b => { const r = right(b); if (r === 'O') b.pop(); return r; }
        threw # b => won(b).toUpperCase()
        threw # b => { if (full(b)) throw 'full'; return right(b); }
        other # b => 'X'
        other # b => ({X: 'O', O: 'X'})[won(b)] ?? right(b)
        early-tie # b => won(b) ?? 'tie'
        other # b => b.every(cell => cell === ' ') ? 'O' : right(b)
        other # b => won(b) ? [won(b)] : right(b)
        other # async b => right(b)
        never-wins # () => null
        never-wins # b => { for (const [i, j, k] of LINES) if (b[i] === b[j] === b[k]) return b[i]; }
        never-wins # b => { LINES.forEach(l => { if (won(b, [l])) return b[l[0]]; }); }, {fit: true}
        one-sided # b => won(b) === 'X' ? 'X' : full(b) ? 'tie' : null
        one-sided # b => won(b) ? 'X' : right(b), {fit: true}
        false-line # b => won(b, [...LINES, [2, 3, 4]]) ?? right(b)
        convention # b => won(b, LINES, null) ?? null
        convention # rows => rows[0].map && right(rows.flat())
        convention # (b, mark) => LINES.some(l => l.every(i => b[i] === mark))
        other # b => won(b, LINES.slice(1), null) ?? null
        null # (mark, b) => won(b) === mark, {asks: 'has-won'}
        null # b => won(b) ? 1 : full(b) ? 0 : -1, {asks: 'anyone-won', ties: true}
        null # b => right([1, 2, 3, 4, 5, 6, 7, 8, 9].map(n => b[n])), {shape: 'from-1'}
        null # b => b[LINES.find(l => same(b, l))?.[0]], {marks: ['X', 'O', {from: 1}], ties: false}
        null # b => LINES.map(l => same(b, l) && b[l[0]]).find(Boolean), {marks: ['X', 'O', undefined], ties: false}
        missed-tie # b => !!won(b), {asks: 'anyone-won', ties: true}
        blank-line # b => LINES.some(l => same(b, l)), {fit: true}
        other # b => ({X: 'O', O: 'X'})[won(b)] ?? right(b), {fit: true}
        other # b => won(b) && {winner: won(b) === 'X' ? 'O' : 'X'}, {fit: true}
        convention # (b, mark) => !!won(b), {asks: 'has-won'}
        other # b => b.join(), {fit: true}
        early-tie # b => won(b) ?? "It's a draw", {fit: true}
        tie-before-win # b => b.every(c => c === 'X' || c === 'O') ? 0 : won(b) ? 1 : -1, {fit: true}
        missed-line # (b, mark) => LINES.slice(0, 6).some(l => l.every(i => b[i] === mark)), {fit: true}
        """;
    return eachOf(cases, row -> assertMistake(row[0], row[1]));
  }

  private void assertMistake(String mistake, String arguments) {
    String found = browser.json("TicTacToe.checkWinner(" + arguments + ").mistake");
    assertThat(found.replace("'", "")).isEqualTo(mistake);
  }

  @TestFactory
  Stream<DynamicTest> fitsAConventionThatCanBePassedBack() {
    String cases =
        """
        ['flat',['X','O',null],'winner',false] # b => LINES.map(l => same(b, l) && b[l[0]]).find(Boolean) ?? null
        ['rows',['x','o','_'],'winner',true] # r => ['x', 'o'].find(m => won(r.flatMap(row => row.map(String)), LINES, '_') === m) ?? (r.some(row => row.includes('_')) ? 'play on' : 'Cat')
        ['flat',[1,-1,0],'winner',false] # b => LINES.map(l => l.reduce((sum, i) => sum + b[i], 0)).find(sum => Math.abs(sum) === 3) ?? 0
        ['flat',['X','O',''],'winner',true] # b => won(b, LINES, '') ? {who: won(b, LINES, ''), line: LINES.find(l => won(b, [l], ''))} : {who: b.includes('') ? null : 'tie'}
        ['flat',['X','O',' '],'anyone-won',false] # b => LINES.findIndex(l => won(b, [l], ' '))
        ['from-1',['X','O',0],'anyone-won',false] # mine => LINES.some(l => l.every(i => mine.includes(i + 1)))
        ['from-1',['X','O',{'from':1}],'anyone-won',true] # b => LINES.some(l => same(b.slice(1), l)) ? 1 : b.some((c, n) => n && c === n) ? -1 : 0
        """;
    return eachOf(cases, row -> assertConvention(row[0], row[1]));
  }

  private void assertConvention(String convention, String function) {
    browser.run("window.fitted = TicTacToe.checkWinner(window.f = " + function + ", {fit: true})");
    assertThat(browser.json("(c => [c.shape, c.marks, c.asks, c.ties])(fitted.convention)"))
        .isEqualTo(convention);
    assertThat(browser.json("[fitted.passed, TicTacToe.checkWinner(f, fitted.convention).passed]"))
        .isEqualTo("[5478,5478]");
  }

  @Test
  void numberedBlanksAreOfferedButHideNoFault() {
    browser.run(
        """
        window.careless = b => b[LINES.find(l => same(b, l))?.[0]];
        window.report = TicTacToe.checkWinner(careless, {fit: true});
        """);
    assertThat(browser.json("report.message")).contains("right if empty cells hold their numbers");
    assertThat(
            browser.json(
                "[report.mistake, TicTacToe.checkWinner(careless, report.convention).mistake]"))
        .isEqualTo("['blank-line',null]");
  }

  @Test
  void aFunctionThatIsHandedOverIsMarkedWhateverItsName() {
    browser.run(
        """
        window.reports = [
          function winnerFromRows(b) { return won(b, LINES.slice(0, 3)) ?? (full(b) ? 'tie' : null); },
          function printBoard() {},
          function checkColumns(b) { return b.nothing.at.all; },
        ].flatMap(f => [TicTacToe.checkWinner(f), TicTacToe.checkWinner(f, {fit: true})]);
        """);
    assertThat(browser.json("reports.map(r => [r.result, r.total, r.passed < r.total].join())"))
        .isEqualTo(browser.json("Array(6).fill('fail,5478,true')"));
    assertThat(browser.json("reports[0].mistake")).isEqualTo("'missed-line'");
  }

  @Test
  void marksThatAreObjectsArePassedAndReadAsTheyAre() {
    browser.run(
        """
        const marks = [Symbol('x'), Symbol('o'), undefined];
        const report = TicTacToe.checkWinner(
          b => marks.slice(0, 2).find(m => LINES.some(l => l.every(i => b[i] === m))),
          {marks, ties: false, fit: true});
        window.outcome = [report.passed, report.convention.marks[0] === marks[0]];
        """);
    assertThat(browser.json("outcome")).isEqualTo("[5478,true]");
  }

  @Test
  void countsEachKindOfBoard() {
    assertThat(
            browser.json(
                "Object.values(TicTacToe.checkWinner(() => null).kinds).map(Object.values)"))
        .isEqualTo("[[0,626],[0,316],[0,16],[4520,4520]]");
  }

  @Test
  void theSimplestFailureComesFirst() {
    assertThat(
            browser.json(
                "(r => [r.passed, r.total, r.failures.length, r.failures[0]])(TicTacToe.checkWinner(won))"))
        .isEqualTo("[5462,5478,16,{'board':'OOX/XXO/OXX','expected':'tie','actual':'open'}]");
  }

  @Test
  void marksAProgramsOutputAsTextOrBytes() {
    browser.run(
        "window.output = TicTacToe.boards().map(b => TicTacToe.judge(b).result).join('\\r\\n')");
    assertThat(
            browser.json(
                "[output, new TextEncoder().encode(output)].map(o => TicTacToe.checkAnswers(o).passed)"))
        .isEqualTo("[5478,5478]");
  }

  @Test
  void triesAPlayerAsBothSidesWithItsOwnMark() {
    browser.run(MINIMAX);
    assertThat(browser.json("TicTacToe.checkPlayer(perfect, {marks: ['x', 'o', ' ']})"))
        .startsWith("{'unbeaten':true,'game':null,'message':'No line of play beats your player.");
    assertThat(browser.json("TicTacToe.checkPlayer(b => b.indexOf(' ')).game.length"))
        .isEqualTo("5");
  }

  @TestFactory
  Stream<DynamicTest> fitsAPlayerAndFindsItsSeats() {
    browser.run(MINIMAX);
    String cases =
        """
        [true,'XX OX'] # b => perfect(b.map(c => c === 'X' ? 'x' : c === 'O' ? 'o' : c), mover(b)) + 1
        [true,'OX'] # b => mover(b.map(c => c ?? ' ')) === 'o' && {index: perfect(b.map(c => c?.toLowerCase() ?? ' '), 'o'), score: 0}
        [true,'XX OX'] # (rows, me) => (c => [c / 3 | 0, c % 3])(perfect(rows.flatMap(r => r.map(n => ' xo'[n])), ' xo'[me]))
        [false,'XX OX'] # b => { let cell = 0; while (b[cell] !== ' ') cell++; return cell; }
        [false,'XX OX'] # r => { for (;;) { const [i, j] = [0, 0].map(() => Math.random() * 3 | 0); if (r[i][j] === '') return [i, j]; } }
        [false,'XX OX'] # b => mover(b) === 'x' ? perfect(b.map(c => c.toLowerCase()), 'x') : b.indexOf(' ')
        """;
    return eachOf(cases, row -> assertSeats(row[0], row[1]));
  }

  private void assertSeats(String outcome, String function) {
    // Firefox's driver runs scripts with a Math of their own, whose random the checker cannot
    // limit.
    browser.run("window.f = window.eval(arguments[0])", function);
    browser.run("window.fitted = TicTacToe.checkPlayer(f, {fit: true})");
    assertThat(
            browser.json("[fitted.unbeaten, fitted.seats.map(s => s.plays + s.first).join(' ')]"))
        .isEqualTo(outcome);
    assertThat(browser.json("TicTacToe.checkPlayer(f, fitted.convention).unbeaten"))
        .isEqualTo(browser.json("fitted.unbeaten"));
  }

  @Test
  void optimalFindsABlunderThatNoGameReaches() {
    browser.run(MINIMAX);
    browser.run(
        """
        const options = {marks: ['x', 'o', ' '], optimal: true, plays: 'X'};
        const careless = (b, mark) => b.join('') === '    xo   ' ? 3 : perfect(b, mark);
        window.reports = [perfect, careless].map(player => TicTacToe.checkPlayer(player, options));
        """);
    assertThat(browser.json("reports.map(r => [r.unbeaten, r.optimal, r.blunder])"))
        .isEqualTo(
            "[[true,true,null],[true,false,{'board':'.../.XO/...','played':3,'best':[0,1,2,6,7,8]}]]");
  }

  @TestFactory
  Stream<DynamicTest> badInputGetsACodedError() {
    String cases =
        """
        checkWinner('code')                       # bad-option  # function
        checkPlayer()                             # bad-option  # function
        checkWinner(right, {marks: ['X', 'O']})   # bad-option  # three different
        checkWinner(right, {marks: [1, 1, 0]})    # bad-option  # three different
        checkWinner(right, {shape: 'round'})      # bad-option  # from-1
        checkWinner(right, {answers: 'yes'})      # bad-option  # answers
        checkWinner(right, {marks: [1, 2, {from: 1}]}) # bad-option # three different
        checkWinner(right, {mark: ['x', 'o', 0]}) # bad-option  # marks
        checkPlayer(right, {Fit: true})           # bad-option  # fit
        checkAnswers(null)                        # bad-answers # text
        checkAnswers('X\\nwhat')                  # bad-answers # Line 2
        checkAnswers('X'.repeat(1000001))         # too-large   # 1 MB
        """;
    return eachOf(cases, row -> assertRefused(row[0], row[1], row[2]));
  }

  private void assertRefused(String call, String code, String cause) {
    assertThat(browser.refusal("TicTacToe." + call)).startsWith(code + ": ").contains(cause);
  }
}
