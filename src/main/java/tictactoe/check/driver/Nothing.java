package tictactoe.check.driver;

/** The class of {@link Value#NOTHING}. */
record Nothing() implements Value {}
