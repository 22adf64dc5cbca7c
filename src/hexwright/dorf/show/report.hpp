// The results of each command as terminal text.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "hexwright/dorf/analysis/forecast.hpp"
#include "hexwright/dorf/analysis/review.hpp"
#include "hexwright/dorf/analysis/simulation.hpp"
#include "hexwright/dorf/show/sentences.hpp"
#include "hexwright/draw/terminal.hpp"

namespace hexwright::dorf {

struct ReportStyle {
  std::size_t rows = 10;  ///< The most of each list to show.
  draw::Terminal terminal = draw::Terminal::plain;
  Viewpoint viewpoint;
};

std::string advice_report(const Game& game, const Advice& advice, const Question& question,
                          ReportStyle style);

std::string score_report(const Game& game, const std::vector<Hole>& holes, const Forecast& forecast,
                         ReportStyle style);

/// After an edit, with the tiles around `at` if it changed the board.
std::string change_report(const Game& game, std::optional<Axial> at,
                          const std::vector<QuestChange>& ended, draw::Terminal terminal);

/// `seed` is that of drawn tiles.
std::string simulation_heading(Policy policy, std::optional<std::uint64_t> seed);

/// A single game shows its board too.
std::string simulation_report(std::string_view heading, const std::vector<GameResult>& games,
                              const Board& last_board, draw::Terminal terminal);

std::string review_report(const Game& game, const Review& review, draw::Terminal terminal);

}  // namespace hexwright::dorf
