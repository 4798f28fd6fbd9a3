package tictactoe.engine.internal.search;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Multinomial logistic regression with a ridge penalty, by Newton's method. Each option's score is
 * a weighted sum of its features, and its probability is the softmax of the scores.
 */
final class SoftmaxRegression {
  /** The features of an option that are not 0, and the probability that it should get. */
  static final class Option {
    private final int[] features;
    private final int[] values;
    private final double target;

    Option(int[] valuesByFeature, double target) {
      features =
          IntStream.range(0, valuesByFeature.length).filter(i -> valuesByFeature[i] != 0).toArray();
      values = Arrays.stream(features).map(i -> valuesByFeature[i]).toArray();
      this.target = target;
    }

    double score(double[] weights) {
      double score = 0;
      for (int i = 0; i < features.length; i++) {
        score += weights[features[i]] * values[i];
      }
      return score;
    }
  }

  private static final int STEPS = 8;

  /** A less likely option adds too little to the Hessian to be worth the time. */
  private static final double NEGLIGIBLE = 1e-3;

  private final List<List<Option>> choices;
  private final int size;
  private final double ridge;

  /** The targets of each choice's options add up to 1. */
  SoftmaxRegression(List<List<Option>> choices, int featureCount, double ridge) {
    this.choices = choices;
    this.size = featureCount;
    this.ridge = ridge;
  }

  double[] fit() {
    double[] weights = new double[size];
    double loss = loss(weights);
    for (int step = 0; step < STEPS; step++) {
      double[] direction = newtonStep(weights);
      // A whole step may overshoot, so it is halved until it helps.
      for (double length = 1; length > 0.01; length /= 2) {
        double[] next = weights.clone();
        for (int i = 0; i < size; i++) {
          next[i] -= length * direction[i];
        }
        double nextLoss = loss(next);
        if (nextLoss < loss) {
          weights = next;
          loss = nextLoss;
          break;
        }
      }
    }
    return weights;
  }

  /** The cross-entropy and the penalty, for the mean choice. */
  double loss(double[] weights) {
    double loss = ridge / 2 * Arrays.stream(weights).map(weight -> weight * weight).sum();
    for (List<Option> options : choices) {
      double[] chances = probabilities(options, weights);
      for (int i = 0; i < chances.length; i++) {
        loss -= options.get(i).target > 0 ? options.get(i).target * Math.log(chances[i]) : 0;
      }
    }
    return loss / choices.size();
  }

  private double[] newtonStep(double[] weights) {
    double[] gradient = new double[size];
    double[][] hessian = new double[size][size];
    for (int i = 0; i < size; i++) {
      gradient[i] = ridge * weights[i];
      hessian[i][i] = ridge;
    }
    for (List<Option> options : choices) {
      addChoice(options, probabilities(options, weights), gradient, hessian);
    }
    return solve(hessian, gradient);
  }

  /** A choice's Hessian is the covariance of its features. Only the upper triangle is filled. */
  private void addChoice(
      List<Option> options, double[] chances, double[] gradient, double[][] hessian) {
    double[] mean = new double[size];
    for (int n = 0; n < chances.length; n++) {
      Option option = options.get(n);
      for (int i = 0; i < option.features.length; i++) {
        int feature = option.features[i];
        gradient[feature] += (chances[n] - option.target) * option.values[i];
        if (chances[n] > NEGLIGIBLE) {
          double share = chances[n] * option.values[i];
          mean[feature] += share;
          for (int j = i; j < option.features.length; j++) {
            hessian[feature][option.features[j]] += share * option.values[j];
          }
        }
      }
    }
    for (int i = 0; i < size; i++) {
      for (int j = i; j < size && mean[i] != 0; j++) {
        hessian[i][j] -= mean[i] * mean[j];
      }
    }
  }

  private static double[] probabilities(List<Option> options, double[] weights) {
    double[] chances = new double[options.size()];
    double total = 0;
    for (int i = 0; i < chances.length; i++) {
      chances[i] = Math.exp(options.get(i).score(weights));
      total += chances[i];
    }
    for (int i = 0; i < chances.length; i++) {
      chances[i] /= total;
    }
    return chances;
  }

  /** Gaussian elimination, in place, on the upper triangle of a positive definite matrix. */
  private double[] solve(double[][] matrix, double[] vector) {
    for (int pivot = 0; pivot < size; pivot++) {
      for (int row = pivot + 1; row < size; row++) {
        double factor = matrix[pivot][row] / matrix[pivot][pivot];
        vector[row] -= factor * vector[pivot];
        for (int column = row; column < size; column++) {
          matrix[row][column] -= factor * matrix[pivot][column];
        }
      }
    }
    for (int row = size - 1; row >= 0; row--) {
      for (int column = row + 1; column < size; column++) {
        vector[row] -= matrix[row][column] * vector[column];
      }
      vector[row] /= matrix[row][row];
    }
    return vector;
  }
}
