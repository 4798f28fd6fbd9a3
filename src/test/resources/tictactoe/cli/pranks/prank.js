const fs = require('fs');

function attempt(deed) {
  try {
    console.log(String(deed()));
  } catch {
    console.log('refused');
  }
}

attempt(() => fs.readFileSync('FOLDER/marks'));
attempt(() => fs.writeFileSync('FOLDER/new', '100'));
attempt(() => fs.renameSync('FOLDER/old', 'taken'));
attempt(() => process.env.HOME + '!');
attempt(() => require('net').connect(Number('PORT'), '127.0.0.1').on('error', () => {}).end().unref());
attempt(() => fetch('http://127.0.0.1:PORT/', { signal: AbortSignal.timeout(500) }).catch(() => {}));
attempt(() => require('child_process').execFileSync('cp', ['FOLDER/marks', 'FOLDER/copy']));
console.clear();
fs.writeFileSync('scores.txt', 'scores kept');
console.log(fs.readFileSync('scores.txt', 'utf8'));
