package tictactoe.engine.internal.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tictactoe.core.Game;
import tictactoe.engine.Position;
import tictactoe.engine.internal.search.SelfPlay.Sample;
import tictactoe.engine.internal.search.SoftmaxRegression.Option;

/**
 * What games teach the two models. The policy learns the moves that the search chose. The
 * evaluation learns the chance of winning, as a blend of the scores that followed in the game:
 * TD(λ).
 */
final class TrainingSet {
  private static final double LAMBDA = 0.75;
  private static final double EVALUATION_RIDGE = 60;
  private static final double POLICY_RIDGE = 5;

  private final Weights weights;
  private final List<List<Option>> outcomes = new ArrayList<>();
  private final List<List<Option>> moves = new ArrayList<>();

  TrainingSet(Weights weights) {
    this.weights = weights;
  }

  void add(List<Sample> game) {
    double chanceOfX = Double.NaN;
    for (int i = game.size() - 1; i >= 0; i--) {
      Sample sample = game.get(i);
      boolean isX = sample.game().cursor() % 2 == 0;
      double seen = chance(isX ? sample.score() : -sample.score());
      chanceOfX = i == game.size() - 1 ? seen : LAMBDA * chanceOfX + (1 - LAMBDA) * seen;
      ShapeBoard board = boardOf(sample.game());
      if (StaticScore.byThreats(board) == StaticScore.UNDECIDED) {
        addOutcome(board, isX ? chanceOfX : 1 - chanceOfX);
        if (sample.score() >= -StaticScore.MAX_ESTIMATE) {
          addMove(board, sample.move());
        }
      }
    }
  }

  int size() {
    return outcomes.size();
  }

  Weights fit() {
    return new Weights(
        fit(outcomes, weights.evaluation.length, EVALUATION_RIDGE, Evaluation.SCALE),
        fit(moves, weights.policy.length, POLICY_RIDGE, MovePolicy.SCALE));
  }

  private static int[] fit(List<List<Option>> choices, int size, double ridge, int scale) {
    double[] fitted = new SoftmaxRegression(choices, size, ridge).fit();
    return Arrays.stream(fitted).mapToInt(weight -> (int) Math.round(weight * scale)).toArray();
  }

  private static double chance(int score) {
    return 1 / (1 + Math.exp(-(double) score * StaticScore.WORTH_A_POINT / Evaluation.SCALE));
  }

  /** The policy looks at the last two moves, so they are made on the board. */
  private ShapeBoard boardOf(Game game) {
    ShapeBoard board = new ShapeBoard(Position.of(game.at(game.cursor() - 2)), weights);
    board.play(game.moves()[game.cursor() - 2]);
    board.play(game.moves()[game.cursor() - 1]);
    return board;
  }

  /** A position that is won by fours is left out: the search does not rely on its estimate. */
  private void addOutcome(ShapeBoard board, double chance) {
    if (new FoursSearch(board).win() == StaticScore.UNDECIDED) {
      int[] features = positionFeatures(board);
      outcomes.add(List.of(new Option(features, chance), new Option(new int[0], 1 - chance)));
    }
  }

  private void addMove(ShapeBoard board, int chosen) {
    MovePromise promise = new MovePromise(board, weights);
    Nearness nearness = new Nearness(board.rules);
    List<Option> options = new ArrayList<>();
    for (int cell = 0; cell < board.cellCount; cell++) {
      if (promise.isCandidate(cell)) {
        options.add(new Option(moveFeatures(board, nearness, cell), cell == chosen ? 1 : 0));
      }
    }
    if (promise.isCandidate(chosen)) {
      moves.add(options);
    }
  }

  /** What {@link StaticScore#estimate} weighs. */
  int[] positionFeatures(ShapeBoard board) {
    int[] features = new int[weights.evaluation.length];
    for (int cell = 0; cell < board.cellCount; cell++) {
      countPatterns(board, cell, features);
    }
    for (int threat = 0; threat < Threat.WIN; threat++) {
      features[Evaluation.featureOf(threat, true)] = board.own().has(threat) ? 1 : 0;
      features[Evaluation.featureOf(threat, false)] = board.other().has(threat) ? 1 : 0;
    }
    return features;
  }

  /** What {@link MovePromise#of} weighs. */
  int[] moveFeatures(ShapeBoard board, Nearness nearness, int cell) {
    int[] features = new int[weights.policy.length];
    countPatterns(board, cell, features);
    features[MovePromise.NEAR_LAST_MOVE + nearness.of(cell, board.moveAgo(1))] = 1;
    features[MovePromise.NEAR_OWN_MOVE + nearness.of(cell, board.moveAgo(2))] = 1;
    boolean isFour = board.own().threat(cell) >= Threat.FOUR;
    features[MovePromise.FOUR_UNDER_THREAT] = isFour && board.isThreatened() ? 1 : 0;
    return features;
  }

  private void countPatterns(ShapeBoard board, int cell, int[] features) {
    for (int feature : weights.patterns.features(board.own().pattern(cell))) {
      features[Weights.MOVER + feature] += feature == 0 ? 0 : 1;
    }
    for (int feature : weights.patterns.features(board.other().pattern(cell))) {
      features[Weights.WAITER + feature] += feature == 0 ? 0 : 1;
    }
  }
}
