package tictactoe.check.game;

import tictactoe.internal.Sentence;

/** What a report says held or did not. */
enum Rule {
  TURNS("referee.rule.turns"),
  WINS("referee.rule.wins"),
  WINNER("referee.rule.winner"),
  NINTH_MOVE("referee.rule.ninthMove"),
  TIES("referee.rule.ties"),
  GOES_ON("referee.rule.goesOn"),
  STOPS("referee.rule.stops"),
  TAKEN("referee.rule.taken"),
  REMATCH("referee.rule.rematch");

  private final String key;

  Rule(String key) {
    this.key = key;
  }

  Sentence sentence() {
    return Sentence.of(key);
  }
}
