#include "hexwright/dorf/show/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "hexwright/dorf/show/quest_sentences.hpp"
#include "hexwright/dorf/show/sentences.hpp"
#include "hexwright/dorf/show/text_maps.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/version.hpp"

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
  return out + fmt::format("... and {} more in the full report\n",
                           with_commas(static_cast<std::int64_t>(items.size() - most)));
}

std::string step_text(const Step& step, std::size_t number, const Board& board,
                      const Viewpoint& viewpoint) {
  const std::string start = fmt::format("{}. {}", number, step.held.letters());
  if (!step.placement) return fmt::format("{} {}.\n", start, reason_of(step));
  const Tile& lying = step.placement->tile;
  const int turns = step.held.turns_to(lying);
  return fmt::format("{} at {}, with {}{}.\n   It goes {}.\n   It {}.\n", start,
                     viewpoint.name_of(step.placement->at), turns_in_words(turns),
                     turns == 0 ? "" : ", to " + lying.letters(),
                     viewpoint.whereabouts(step, board), reason_of(step));
}

std::string moves_table(const std::vector<RankedMove>& moves, const ReportStyle& style) {
  const bool any_fails =
      std::any_of(moves.begin(),
                  moves.begin() + static_cast<std::ptrdiff_t>(std::min(moves.size(), style.rows)),
                  [](const RankedMove& move) { return move.fails > 0; });
  Rows heading{
      {"Rank", "Position", "Edges", "Points", "Tiles won", "Cost", "Ruins", "Fit", "Fit left"}};
  if (any_fails) heading[0].emplace_back("Quests failed");
  return listing(moves, style.rows, heading, "rllr", [&](const RankedMove& move) {
    const DorfperfektScore& score = move.score;
    const bool leaves_none = score.room == DorfperfektScore::minus_infinity;
    std::vector<std::string> row{std::to_string(move.rank),
                                 style.viewpoint.name_of(move.placement.at),
                                 move.placement.tile.letters(),
                                 std::to_string(move.gain.points),
                                 std::to_string(move.gain.tiles),
                                 move.cost ? fmt::format("{:.2f}", *move.cost) : "-",
                                 std::to_string(score.ruined),
                                 std::to_string(score.fit),
                                 leaves_none ? "-" : std::to_string(-score.room)};
    if (any_fails) row.push_back(std::to_string(move.fails));
    return row;
  });
}

std::string holes_table(const std::vector<Hole>& holes, const ReportStyle& style) {
  return listing(holes, style.rows, {{"Position", "Shows", "Chance", "Wait", "Filled by"}}, "llrrl",
                 [&](const Hole& hole) -> std::vector<std::string> {
                   return {
                       style.viewpoint.name_of(hole.at), hole.shown.letters(),
                       fmt::format("{:.3f}%", hole.chance * 100),
                       tiles_in_words(std::llround(hole.expected_wait())),
                       hole.fillers.empty() ? "no tile seen so far" : letters_of(hole.fillers, 3)};
                 });
}

std::string quests_table(const Game& game, const ReportStyle& style) {
  return listing(quests_by_promise(game), style.rows,
                 {{"Position", "Goal", "Has", "Open edges", "Needs", "Where"}}, "llrrl",
                 [&](const QuestStatus& status) -> std::vector<std::string> {
                   const Axial at = status.quest.at;
                   return {style.viewpoint.name_of(at),
                           goal_of(status.quest),
                           with_commas(status.group.size),
                           with_commas(status.group.open_edges),
                           needs_of(status),
                           style.viewpoint.directions_to(at, game.board)};
                 });
}

std::string estimate_text(const Estimate& estimate, double scale, int decimals) {
  std::string mean = fmt::format("{:.{}f}", estimate.mean * scale, decimals);
  if (!estimate.standard_error) return mean;
  return fmt::format("{} ± {:.{}f}", mean, *estimate.standard_error * scale, decimals);
}

std::string game_in_words(const Game& game) {
  const std::string board = counts_in_words(game.board.counts()) + ".\n";
  return game.origin == Origin::board_file ? board : standing_in_words(game) + "\n" + board;
}

std::string review_in_words(const Review& review) {
  const std::string moves =
      review.moves == 1 ? "the 1 move" : fmt::format("the {} moves", with_commas(review.moves));
  std::string out =
      review.mistakes.empty()
          ? fmt::format("Of {} reviewed, none cost as much as a tenth of a perfect tile.\n", moves)
          : fmt::format("Of {} reviewed, move {} cost the most: about {:.1f} perfect tiles.\n",
                        moves, with_commas(review.mistakes.front().move),
                        review.mistakes.front().cost);
  if (review.was_stopped) out += "The review was stopped early, so later moves are left out.\n";
  return out;
}

}  // namespace

std::string advice_report(const Game& game, const Advice& advice, const Question& question,
                          ReportStyle style) {
  const Board& board = game.board;
  const Policy policy = question.strategy.policy;
  std::string out = fmt::format("Plan ({}):\n", name_of(policy));
  for (std::size_t i = 0; i < advice.plan.size(); ++i) {
    out += step_text(advice.plan[i], i + 1, board, style.viewpoint);
  }
  if (advice.sacrifice) out += sacrifice_in_words(*advice.sacrifice) + "\n";
  out += "\n" + game_in_words(game);
  if (policy == Policy::survive) {
    for (const std::string& guess : guesses_about(game, question.hand)) {
      out += "Guessed: " + guess + "\n";
    }
  }
  if (advice.moves.empty()) return out;
  return out + "\nTile 1 in place, with north up:\n" +
         close_up_text(close_up_of(board, advice.plan, 0), style.terminal) + "\n" +
         map_text(board, advice.moves.front().placement.at, advice.moves, style.terminal,
                  style.viewpoint) +
         "\n" + moves_table(advice.moves, style) +
         "Cost is the perfect tiles that a move is expected to lose against the best, in the long "
         "run.\nRuins is how many tiles the move ruins. Fit is how many of the board's tiles would "
         "fit "
         "its position,\nand Fit left how many would fit the hardest slot that it leaves.\n";
}

std::string score_report(const Game& game, const std::vector<Hole>& holes, const Forecast& forecast,
                         ReportStyle style) {
  const bool is_bare = game.origin == Origin::board_file;
  std::string out = forecast_in_words(forecast) + "\n\n" + game_in_words(game);
  if (!game.next.empty()) out += "Next: " + letters_of(tiles_of(game.next), known_tiles) + "\n";
  if (!game.waiting.empty()) {
    out += fmt::format("Pre-placed tiles not yet reached: {}.\n", game.waiting.size());
  }
  if (!is_bare) {
    out += fmt::format("\nActive quests: {}\n{}", game.quests.size(), quests_table(game, style));
    out += "\nLargest groups:\n";
    for (const LargeGroup& each : largest_groups(game)) {
      out += fmt::format("  {}, at {}\n", group_in_words(each.group),
                         style.viewpoint.name_of(each.at));
    }
  }
  out += fmt::format("\nHoles: {}\n{}", holes.size(), holes_table(holes, style));
  if (!holes.empty()) {
    out += "A hole is a gap with six neighbours. Chance is that the next tile fits it perfectly.\n";
  }
  return out + "\n" +
         map_text(game.board, game.board.last().at, {}, style.terminal, style.viewpoint);
}

std::string change_report(const Game& game, std::optional<Axial> at,
                          const std::vector<QuestChange>& ended, draw::Terminal terminal) {
  std::string out;
  if (at) {
    out = close_up_text({game.board, *at, {}}, terminal) + "\n" +
          counts_in_words(game.board.counts()) + "\n";
  }
  for (const QuestChange& change : ended) {
    out += fmt::format("The move {}.\n", ending_in_words(change));
  }
  return game.origin == Origin::board_file ? out : out + standing_in_words(game) + "\n";
}

std::string simulation_heading(Policy policy, std::optional<std::uint64_t> seed) {
  if (!seed) return fmt::format("Policy {}, on the tiles given.", name_of(policy));
  return fmt::format("Policy {}, on drawn tiles. Seed {}, Hexwright {}.", name_of(policy), *seed,
                     version);
}

std::string simulation_report(std::string_view heading, const std::vector<GameResult>& games,
                              const Board& last_board, draw::Terminal terminal) {
  Rows rows{{"Game", "Played", "Discarded", "Perfect", "Share (%)", "Ruined", "Points"}};
  for (const GameResult& game : games) {
    rows.push_back({std::to_string(rows.size()), std::to_string(game.played),
                    std::to_string(game.discarded), std::to_string(game.perfect),
                    fmt::format("{:.1f}", game.perfect_share() * 100), std::to_string(game.ruined),
                    std::to_string(game.points)});
  }
  const Summary summary = summary_of(games);
  const std::string verdict = fmt::format(
      "In {}, {:.1f}% of the tiles played became perfect.\n{}\n\n",
      text::count_of(std::ssize(games), "game"), summary.perfect_share.mean * 100, heading);
  if (games.size() == 1) {
    return verdict + draw::format_table(rows) + "Points leave out quests and flags.\n\n" +
           map_text(last_board, last_board.last().at, {}, terminal);
  }
  rows.push_back({"Mean", "", "", "", estimate_text(summary.perfect_share, 100, 2),
                  estimate_text(summary.ruined, 1, 1), estimate_text(summary.points, 1, 0)});
  return verdict + draw::format_table(rows) +
         "± is the standard error. Points leave out quests and flags.\n";
}

std::string review_report(const Game& game, const Review& review, draw::Terminal terminal) {
  std::string out = review_in_words(review);
  if (review.preplaced > 0) {
    out +=
        fmt::format("Pre-placed tiles, which were not moves: {}.\n", with_commas(review.preplaced));
  }
  if (game.origin != Origin::board_file) {
    out += fmt::format("Quests lost: {} failed and {} hopeless, worth {}.\n",
                       with_commas(review.quests_failed), with_commas(review.quests_hopeless),
                       tiles_in_words(std::int64_t{tiles_for_quest} *
                                      (review.quests_failed + review.quests_hopeless)));
  }
  if (review.mistakes.empty()) return out;
  const auto move_text = [](std::string_view label, const Step& step) {
    return fmt::format("  {} {} at {}: {}.\n", label, step.placement.value().tile.letters(),
                       position_name(step.placement.value().at), reason_of(step));
  };
  for (const Mistake& mistake : review.mistakes) {
    out += fmt::format("\nMove {} cost about {:.1f} perfect tiles.\n", with_commas(mistake.move),
                       mistake.cost) +
           move_text("Played:", mistake.played) + move_text("Better:", mistake.better);
  }
  const Mistake& worst = review.mistakes.front();
  const Board before = board_before(game.board, worst.move);
  return out + fmt::format("\nMove {} as played:\n", with_commas(worst.move)) +
         close_up_text(close_up_of(before, {worst.played}, 0), terminal) + "\nThe better move:\n" +
         close_up_text(close_up_of(before, {worst.better}, 0), terminal);
}

}  // namespace hexwright::dorf
