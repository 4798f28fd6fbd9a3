package tictactoe.app.check;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.check.driver.Language;

class CodeLanguagesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "JAVASCRIPT|import math~def winner(board):~  pass|PYTHON",
        "JAVASCRIPT|class Game:~\tdef won(self):|PYTHON",
        "JAVASCRIPT|import java.util.Scanner;~class Game {}|JAVA",
        "JAVASCRIPT|public class Game~{~public static void main(String[] args)~{|JAVA",
        "JAVASCRIPT|class Game {~  static boolean won(char[] board) {|JAVA",
        "JAVASCRIPT|#include<stdio.h>~int main() {}|C",
        "JAVASCRIPT|#include <bits/stdc++.h>~using namespace std;|CPP",
        "C|#include <iostream>|CPP",
        "PYTHON|export default function Board() {|JAVASCRIPT",
        "PYTHON|const won = (b) => b[0];|JAVASCRIPT",
        "CPP|#include <stdio.h>|CPP",
        "JAVASCRIPT|board = []~while True:~  print(board)|PYTHON",
        "JAVASCRIPT|<!doctype html>~<script>~function won(b) {}~</script>|HTML",
        "HTML|function won(b) {}|JAVASCRIPT",
        "JAVASCRIPT|function Cell() {~  return (~<button/>);~}|JAVASCRIPT",
        "PYTHON|return board[0]|PYTHON",
        "JAVASCRIPT|/*~def winner(board):~*/~function winner(board) {}|JAVASCRIPT",
        "JAVASCRIPT|class Game {~  static won(board) {|JAVASCRIPT",
        "PYTHON|\"\"\"~function to check (a board)~\"\"\"~def won(b):|PYTHON"
      })
  void aProgramShowsItsLanguage(Language chosen, String lines, Language expected) {
    assertThat(CodeLanguages.of(lines.replace("~", "\r\n"), chosen)).isEqualTo(expected);
  }
}
