#include "hexwright/dorf/show/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "hexwright/dorf/show/sentences.hpp"
#include "hexwright/dorf/show/text_maps.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::dorf {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string letters_of(const std::vector<Tile>& tiles, std::size_t most) {
  std::vector<std::string> words;
  for (std::size_t i = 0; i < std::min(tiles.size(), most); ++i) {
    words.push_back(tiles[i].letters());
  }
  if (tiles.size() > most) words.push_back(fmt::format("and {} more", tiles.size() - most));
  return text::join(words, " ");
}

/// A heading, and the first rows of a list.
template <class Item, class MakeRow>
std::string listing(const std::vector<Item>& items, std::size_t most, Rows rows,
                    std::string_view alignment, const MakeRow& make_row) {
  if (items.empty()) return "";
  for (std::size_t i = 0; i < std::min(items.size(), most); ++i) rows.push_back(make_row(items[i]));
  std::string out = draw::format_table(rows, alignment);
  if (items.size() <= most) return out;
  return out + fmt::format("... and {} more (--all)\n",
                           with_commas(static_cast<std::int64_t>(items.size() - most)));
}

std::string step_text(const Step& step, std::size_t number) {
  const std::string start = fmt::format("{}. {}", number, step.held.letters());
  if (!step.placement) return fmt::format("{} {}.\n", start, reason_of(step));
  const Tile& lying = step.placement->tile;
  const int turns = step.held.turns_to(lying);
  return fmt::format("{} at {}, {}: {}{}.\n   It {}.\n", start, position_name(step.placement->at),
                     directions_of(step), turns_in_words(turns),
                     turns == 0 ? "" : ", to " + lying.letters(), reason_of(step));
}

std::string moves_table(const std::vector<RankedMove>& moves, std::size_t most) {
  return listing(
      moves, most, {{"Rank", "Position", "Edges", "Ruins", "Fit", "Fit left"}}, "rllr",
      [](const RankedMove& move) -> std::vector<std::string> {
        const DorfperfektScore& score = move.score;
        const bool leaves_none = score.room == DorfperfektScore::minus_infinity;
        return {std::to_string(move.rank),     position_name(move.placement.at),
                move.placement.tile.letters(), std::to_string(score.ruined),
                std::to_string(score.fit),     leaves_none ? "-" : std::to_string(-score.room)};
      });
}

std::string holes_table(const std::vector<Hole>& holes, std::size_t most) {
  return listing(holes, most, {{"Position", "Shows", "Chance", "Wait", "Filled by"}}, "llrrl",
                 [](const Hole& hole) -> std::vector<std::string> {
                   return {
                       position_name(hole.at), hole.shown.letters(),
                       fmt::format("{:.3f}%", hole.chance * 100),
                       tiles_in_words(std::llround(hole.expected_wait())),
                       hole.fillers.empty() ? "no tile seen so far" : letters_of(hole.fillers, 3)};
                 });
}

std::string quests_table(const Game& game, std::size_t most) {
  return listing(game.saved->active_quests, most, {{"Position", "Goal", "Where"}}, "l",
                 [&](const Quest& quest) -> std::vector<std::string> {
                   return {position_name(quest.at), quest.goal(),
                           directions(game.board.last().at, quest.at, "the last tile")};
                 });
}

std::string estimate_text(const Estimate& estimate, double scale, int decimals) {
  std::string mean = fmt::format("{:.{}f}", estimate.mean * scale, decimals);
  if (!estimate.standard_error) return mean;
  return fmt::format("{} ± {:.{}f}", mean, *estimate.standard_error * scale, decimals);
}

}  // namespace

std::string advice_report(const Board& board, const Advice& advice, Policy policy,
                          ReportStyle style) {
  std::string out =
      fmt::format("{}\n\nPlan ({}):\n", tally_in_words(board.tally()), name_of(policy));
  for (std::size_t i = 0; i < advice.plan.size(); ++i) out += step_text(advice.plan[i], i + 1);
  if (advice.moves.empty()) return out;
  return out + "\nTile 1 in place, with north up:\n" +
         close_up_text(close_up_of(board, advice.plan, 0), style.terminal) + "\n" +
         map_text(board, advice.moves.front().placement.at, advice.moves, style.terminal) + "\n" +
         moves_table(advice.moves, style.rows) +
         "Fit: the board's tiles that fit the slot. Fit left: that fit the hardest slot left.\n";
}

std::string score_report(const Game& game, const std::vector<Hole>& holes, const Forecast& forecast,
                         ReportStyle style) {
  std::string out = map_text(game.board, game.board.last().at, {}, style.terminal) + "\n" +
                    tally_in_words(game.board.tally()) + "\n";
  if (game.saved) {
    out += fmt::format("{} game, {} points.", game.saved->mode, with_commas(game.saved->score));
    out += game.next.empty() ? "\n" : " Next: " + letters_of(game.next, known_tiles) + "\n";
  }
  out += fmt::format("{}\n\nHoles: {}\n{}", forecast_in_words(forecast), holes.size(),
                     holes_table(holes, style.rows));
  if (!game.saved) return out;
  return out + fmt::format("\nActive quests: {}\n{}", game.saved->active_quests.size(),
                           quests_table(game, style.rows));
}

std::string change_report(const Board& board, Axial at, draw::Terminal terminal) {
  return close_up_text({board, at, {}}, terminal) + "\n" + tally_in_words(board.tally()) + "\n";
}

std::string simulation_report(const std::vector<GameResult>& games, const Board& last_board,
                              draw::Terminal terminal) {
  Rows rows{{"Game", "Played", "Discarded", "Perfect", "Share (%)", "Ruined", "Points"}};
  for (const GameResult& game : games) {
    rows.push_back({std::to_string(rows.size()), std::to_string(game.played),
                    std::to_string(game.discarded), std::to_string(game.perfect),
                    fmt::format("{:.1f}", game.perfect_share() * 100), std::to_string(game.ruined),
                    std::to_string(game.points)});
  }
  if (games.size() == 1) {
    return map_text(last_board, last_board.last().at, {}, terminal) + "\n" +
           draw::format_table(rows) + "Points leave out quests and flags.\n";
  }
  const Summary summary = summary_of(games);
  rows.push_back({"Mean", "", "", "", estimate_text(summary.perfect_share, 100, 2),
                  estimate_text(summary.ruined, 1, 1), estimate_text(summary.points, 1, 0)});
  return draw::format_table(rows) + "± is the standard error. Points leave out quests and flags.\n";
}

std::string review_report(const Board& board, const Review& review, draw::Terminal terminal) {
  std::string out = fmt::format("Moves reviewed: {}.\n", with_commas(review.moves));
  if (review.mistakes.empty()) return out + "None cost as much as a tenth of a perfect tile.\n";
  const auto move_text = [](std::string_view label, const Step& step) {
    return fmt::format("  {} {} at {}: {}.\n", label, step.placement->tile.letters(),
                       position_name(step.placement->at), reason_of(step));
  };
  for (const Mistake& mistake : review.mistakes) {
    out += fmt::format("\nMove {} cost about {:.1f} perfect tiles.\n", with_commas(mistake.move),
                       mistake.cost) +
           move_text("Played:", mistake.played) + move_text("Better:", mistake.better);
  }
  const Mistake& worst = review.mistakes.front();
  const Board before = board_before(board, worst.move);
  return out + fmt::format("\nMove {} as played:\n", with_commas(worst.move)) +
         close_up_text(close_up_of(before, {worst.played}, 0), terminal) + "\nThe better move:\n" +
         close_up_text(close_up_of(before, {worst.better}, 0), terminal);
}

}  // namespace hexwright::dorf
