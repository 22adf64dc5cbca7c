#include "hexwright/dorf/show/sentences.hpp"

#include <fmt/format.h>

#include <cmath>

#include "hexwright/dorf/show/quest_sentences.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::dorf {
namespace {

using Clauses = std::vector<std::string>;

void say_what_it_does(Clauses& clauses, const Step& step) {
  if (step.neighbours == sides) clauses.emplace_back("fills a hole");
  if (step.completes > 0) {
    clauses.push_back("completes " + text::count_of(step.completes, "perfect tile"));
  }
  if (step.ruins > 0) {
    clauses.push_back("ruins " + tiles_in_words(step.ruins));
  } else if (step.completes == 0) {
    clauses.push_back(step.neighbours == 1 ? "matches its 1 neighbour"
                      : step.neighbours == 2
                          ? "matches both neighbours"
                          : fmt::format("matches all {} neighbours", step.neighbours));
  }
}

void say_what_it_leaves(Clauses& clauses, const Step& step) {
  for (const int tile : step.makes_slots_for) {
    clauses.push_back(fmt::format("makes a slot for tile {}", tile));
  }
  if (const auto fit = step.least_fit) {
    clauses.push_back(fmt::format("leaves a slot that {} of the board's tiles {}",
                                  *fit == 0 ? "none" : with_commas(*fit),
                                  *fit <= 1 ? "fits" : "fit"));
  }
  if (step.least_chance) clauses.push_back("leaves a slot that " + who_fits(*step.least_chance));
}

std::string lasting_in_words(const Lasting& lasting) {
  const std::string moves = text::count_of(lasting.moves, "move");
  if (lasting.is_certain) return fmt::format("It cannot run out in the next {}.", moves);
  return fmt::format("Played on by the advice, it lasted the next {} in {} of {}.", moves,
                     lasting.lasted, text::count_of(lasting.games, "simulated game"));
}

}  // namespace

std::string counts_in_words(const BoardCounts& counts) {
  return fmt::format("{}: {} perfect, {} ruined, {} enclosed; {} open positions",
                     tiles_in_words(counts.tiles), with_commas(counts.perfect),
                     with_commas(counts.ruined), with_commas(counts.enclosed),
                     with_commas(counts.open));
}

std::string who_fits(double chance) {
  if (chance < 1.0 / 10'000) return "almost no tile fits";
  if (chance >= 0.95) return "almost every tile fits";
  if (chance >= 0.35) return fmt::format("{} tiles in 10 fit", std::lround(chance * 10));
  // The counts behind a chance bear out two digits at most.
  const double one_in = 1 / chance;
  const int step = one_in < 30 ? 1 : one_in < 100 ? 5 : one_in < 1000 ? 10 : 100;
  return "1 tile in " + with_commas(std::lround(one_in / step) * step) + " fits";
}

std::string turns_in_words(int turns) {
  if (turns == 0) return "no turn";
  return text::count_of(std::abs(turns), "turn") + (turns > 0 ? " clockwise" : " anticlockwise");
}

std::string sacrifice_in_words(const Sacrifice& sacrifice) {
  const auto& [cost, rank, gain] = sacrifice;
  constexpr double least_worth_a_word = 0.05;
  std::string out = fmt::format("Its first move ranks {} on the whole board.", with_commas(rank));
  if (cost && *cost < least_worth_a_word) {
    out += " The plan gives up next to nothing against the best one anywhere.";
  } else if (cost) {
    out += fmt::format(
        " In the long run the plan gives up about {:.1f} perfect tiles against the best one "
        "anywhere.",
        *cost);
  }
  if (gain.points <= 0) return out;
  return out + fmt::format(" It earns {} points{} less at once.", gain.points,
                           gain.tiles > 0 ? " and " + tiles_in_words(gain.tiles) : "");
}

std::string reason_of(const Step& step) {
  if (!step.placement) return "has no valid move, so the game discards it";
  Clauses clauses = quest_clauses(step);
  say_what_it_does(clauses, step);
  say_what_it_leaves(clauses, step);
  return text::join(clauses, "; ");
}

std::string forecast_in_words(const Forecast& forecast) {
  if (forecast.stack == 0) return "The stack is empty.";
  std::vector<std::string> sentences;
  if (forecast.stack) {
    sentences.push_back("The stack holds " + tiles_in_words(*forecast.stack) + ".");
  }
  if (forecast.lasting) sentences.push_back(lasting_in_words(*forecast.lasting));
  const int moves = forecast.recent_moves;
  const std::string change =
      fmt::format("{} about {} in every 100 moves", forecast.change() < 0 ? "loses" : "gains",
                  tiles_in_words(std::lround(std::abs(forecast.change()) * 100)));
  const std::string lately =
      "At the rate of the last " + (moves == 1 ? "move" : fmt::format("{} moves", moves));
  // The first moves of a game say nothing of the later ones.
  constexpr int moves_for_a_trend = 100;
  if (!forecast.stack) {
    sentences.push_back(moves == 0 ? "No move has been made yet."
                                   : fmt::format("{}, a stack {}, before quests.", lately, change));
  } else if (moves >= moves_for_a_trend) {
    sentences.push_back(fmt::format("{}, it {}.", lately, change));
  }
  return text::join(sentences, " ");
}

}  // namespace hexwright::dorf
