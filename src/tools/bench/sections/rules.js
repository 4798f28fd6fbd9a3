// The functions that do no search.
import { medianMs, script, showCount, showMs } from '../measure.js';

export async function* rules() {
  const fillings = Array.from({ length: 3 ** 9 }, (_, number) =>
    [...number.toString(3).padStart(9, '0')].map((digit) => '.XO'[digit]).join(''),
  ).map((cells) => cells.match(/.../g).join('/'));
  const judgeMs = await medianMs(5, () => fillings.forEach((board) => script.judge(board)));
  yield { work: `judge: all ${showCount(fillings.length)} fillings of 3×3`, measured: showMs(judgeMs) };

  const lines = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line]);
  const withBlankBug = (cells) => {
    const line = lines.find(([a, b, c]) => cells[a] === cells[b] && cells[b] === cells[c]);
    return line ? cells[line[0]] : !cells.includes(' ') && 'tie';
  };
  const checkMs = await medianMs(5, () => script.checkWinner(withBlankBug));
  yield { work: 'checkWinner: a faulty function, checked and diagnosed', measured: showMs(checkMs) };
}
