package tictactoe.check;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import tictactoe.support.Toolbox;

/** Prints how long fitting takes in the compiled script, beside calling the function alone. */
class FittingBenchmark {
  /**
   * Processor time, which a busy machine does not stretch. It includes compiling and collecting.
   */
  private static final String MEASURE =
      """
      import { boards, checkWinner } from './tic-tac-toe.mjs';
      const lines = ['012', '345', '678', '036', '147', '258', '048', '246'].map(l => [...l].map(Number));
      const has = (b, mark) => lines.some(line => line.every(i => b[i] === mark));
      const name = process.argv[1];
      const f = {
        cells: b => ['X', 'O'].find(mark => has(b, mark)),
        rows: (rows, mark) => has([...rows[0], ...rows[1], ...rows[2]], mark),
        'blank-line': b => lines.some(([i, j, k]) => b[i] === b[j] && b[j] === b[k]),
        nothing: b => 'X',
      }[name];
      const time = work => {
        const start = process.cpuUsage();
        work();
        const { user, system } = process.cpuUsage(start);
        return Math.round((user + system) / 1000);
      };
      const fitting = time(() => checkWinner(f, {fit: true}));
      const all = boards().map(b => name === 'rows' ? b.split('/') : [...b.replaceAll('/', '')]);
      console.log(`${name}: ${fitting} ms to fit and check, ${time(() => all.forEach(b => f(b, 'X')))} ms for a bare loop`);
      """;

  @Test
  void oneFunction() {
    for (String name : List.of("cells", "rows", "blank-line", "nothing")) {
      Path site = Path.of("target/webapp");
      System.out.println(
          Toolbox.run(site, Toolbox.node(), "--input-type=module", "-e", MEASURE, name).strip());
    }
  }
}
