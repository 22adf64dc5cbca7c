#include "hexwright/dorf/show/sentences.hpp"

#include <fmt/format.h>

#include <cmath>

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

}  // namespace

std::string tally_in_words(const Tally& tally) {
  return fmt::format("{}: {} perfect, {} ruined, {} enclosed; {} open positions",
                     tiles_in_words(tally.tiles), with_commas(tally.perfect),
                     with_commas(tally.ruined), with_commas(tally.enclosed),
                     with_commas(tally.open));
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

std::string directions(Axial from, Axial to, std::string_view landmark) {
  if (from == to) return fmt::format("at {}", landmark);
  return fmt::format("{} {} of {}", tiles_in_words(hex::distance(from, to)),
                     compass_point(to - from), landmark);
}

std::string directions_of(const Step& step) {
  const Landmark& from = step.landmark;
  return directions(from.at, step.placement->at,
                    from.is_origin           ? "the origin"
                    : from.planned_tile == 0 ? "the last tile"
                                             : fmt::format("tile {}", from.planned_tile));
}

std::string reason_of(const Step& step) {
  if (!step.placement) return "has no valid move, so the game discards it";
  Clauses clauses;
  say_what_it_does(clauses, step);
  say_what_it_leaves(clauses, step);
  return text::join(clauses, "; ");
}

std::string forecast_in_words(const Forecast& forecast) {
  const auto& [recent_moves, perfect_rate, quest_rate, stack] = forecast;
  if (stack == 0) return "The stack is empty.";
  const std::string held = stack ? "The stack holds " + tiles_in_words(*stack) + ". " : "";
  if (recent_moves == 0) return held + "No move has been made yet.";
  const std::string rate =
      fmt::format("{}At the rate of the last {}, {} {} about {} in every 100 moves", held,
                  recent_moves == 1 ? "move" : fmt::format("{} moves", recent_moves),
                  stack ? "it" : "a stack", forecast.change() < 0 ? "loses" : "gains",
                  tiles_in_words(std::lround(std::abs(forecast.change()) * 100)));
  if (!stack) return rate + ", before quests.";
  const auto left = forecast.moves_left();
  return rate + (left ? ", and lasts about " + with_commas(*left) + " more moves."
                      : ", and does not run out.");
}

}  // namespace hexwright::dorf
