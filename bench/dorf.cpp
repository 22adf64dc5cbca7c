#include <malloc.h>

#include <cstdlib>
#include <fstream>
#include <iterator>
#include <optional>
#include <string>

#include "dorf/boards.hpp"
#include "dorf/reference.hpp"
#include "dorf/save_writer.hpp"
#include "hexwright/api/dispatcher.hpp"
#include "hexwright/dorf/advice/adviser.hpp"
#include "hexwright/dorf/analysis/quest_game.hpp"
#include "hexwright/dorf/analysis/simulation.hpp"
#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/dorf/formats/read_game.hpp"
#include "report.hpp"

namespace hexwright::bench {
namespace dorf_bench {
namespace {

using dorf::Board;
using dorf::Policy;
using dorf::Tile;

std::optional<std::string> sample(const std::string& name) {
  const char* folder = std::getenv("HEXWRIGHT_SAMPLES");
  std::ifstream file(std::string(folder == nullptr ? "" : folder) + "/dorf/" + name,
                     std::ios::binary);
  if (folder == nullptr || !file) return std::nullopt;
  return std::string(std::istreambuf_iterator<char>(file), {});
}

/// A round board of drawn tiles, each turned to be legal and redrawn until it can be.
Board round_board(int tiles) {
  search::Random random(1);
  Board board = Board::new_game();
  for (int radius = 1; board.size() < tiles; ++radius) {
    for (const hex::Axial at : hex::ring(radius)) {
      while (board.size() < tiles && !board.at(at).filled) {
        const Tile tile = dorf::draw_classic_tile(random);
        const dorf::Placement placement{at, tile.turned(random.below(hex::sides))};
        if (!board.illegal_side(placement)) board.place(placement);
      }
    }
  }
  return board;
}

std::string save_of(const Board& board) {
  return dorf::SaveWriter::write(dorf::save_data(board, dorf::drawn_tiles(1, 3)));
}

double heap_megabytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

double plan_ms(dorf::Adviser& adviser, Policy policy) {
  adviser.advise({dorf::drawn_hand(0, 3), {policy}});
  return median_ms(21, [&](int run) {
    return adviser.advise({dorf::drawn_hand(run, 3), {policy}}).moves.size();
  });
}

void large_board() {
  const auto real = sample("saves/classic-11407.sav");
  const std::string save = real ? *real : save_of(round_board(11'407));
  const std::string job = real ? "dorf, 11,407 real tiles: " : "dorf, 11,407 drawn tiles: ";
  Board board = dorf::read_save({.bytes = save}).board;
  dorf::Adviser adviser(board);
  const dorf::Dorfperfekt& rule = adviser.dorfperfekt(1);
  const std::vector<Tile> tiles = dorf::drawn_tiles(1, 101);
  dorf::reference::Scorer twin(dorf::reference::tiles_of(board), 1);
  const double plain_ms =
      median_ms(1, [&](int) { return twin.best_scores(tiles[0].letters()).size(); });

  report({.job = job + "Dorfperfekt query",
          .ours = median_ms(101, [&](int run) { return rule.rank(board, tiles[run]).size(); }),
          .baseline = "reference scorer",
          .theirs = plain_ms,
          .target = "under 1"});
  const api::Json request{{"op", "dorf.suggest"},
                          {"board", dorf::write_board(board)},
                          {"tiles", tiles[0].letters()},
                          {"policy", "dorfperfekt"},
                          {"format", "text"}};
  report({.job = job + "Dorfperfekt query from the file's text",
          .ours = median_ms(5, [&](int) { return api::Dispatcher().answer(request).size(); }),
          .baseline = "reference scorer",
          .theirs = plain_ms,
          .target = "under 100"});
  report({.job = job + "three-tile plan, with every position ranked",
          .ours = plan_ms(adviser, Policy::careful),
          .target = "under 50"});
  dorf::Game game = dorf::read_save({.bytes = save});
  dorf::Adviser quest_adviser(game);
  report({.job = job + "the same for quests too",
          .ours = plan_ms(quest_adviser, Policy::survive),
          .target = "under 50"});
  report({.job = job + "read the save",
          .ours = median_ms(5, [&](int) { return dorf::read_save({.bytes = save}).board.size(); }),
          .target = "under 200"});
}

struct Growth {
  double load_ms = 0;
  double plan_ms = 0;
  double megabytes = 0;
};

Growth growth_at(int tiles) {
  const std::string save = save_of(round_board(tiles));
  const double load_ms = median_ms(5, [&](int) {
    dorf::Game game = dorf::read_save({.bytes = save});
    return dorf::Adviser(game).advise({dorf::drawn_hand(0, 3), {Policy::survive}}).moves.size();
  });
  const double heap_before = heap_megabytes();
  dorf::Game game = dorf::read_save({.bytes = save});
  dorf::Adviser adviser(game);
  const double later_plan_ms = plan_ms(adviser, Policy::survive);
  return {load_ms, later_plan_ms, heap_megabytes() - heap_before};
}

void growth() {
  const Growth small = growth_at(20'000);
  const Growth large = growth_at(200'000);
  const auto row = [&](const std::string& job, const char* unit, double Growth::* figure) {
    report({"dorf, 200,000 tiles: " + job, unit, large.*figure, "20,000 tiles", small.*figure,
            "at most 10 times"});
  };
  row("read the save and plan", "ms", &Growth::load_ms);
  row("three-tile plan", "ms", &Growth::plan_ms);
  row("memory held", "MB", &Growth::megabytes);
}

struct Strength {
  dorf::Summary summary;
  double game_ms = 0;
};

Strength strength_of(Policy policy, const std::vector<Tile>& tiles, std::size_t length) {
  std::vector<dorf::GameResult> games;
  const double game_ms = median_ms(static_cast<int>(tiles.size() / length), [&](int game) {
    Board board = Board::new_game();
    games.push_back(
        dorf::play_game(board, std::span(tiles).subspan(game * length, length), {policy}));
    return board.size();
  });
  return {dorf::summary_of(games), game_ms};
}

/// Tuning saw the counts of the first 8,000 real tiles, and nothing of the later ones.
void strength() {
  const auto real = sample("sequence-classic.txt");
  std::vector<Tile> tiles =
      real ? dorf::read_tiles({.bytes = *real}) : dorf::drawn_tiles(1, 11'000);
  tiles.erase(tiles.begin(), tiles.begin() + 8'000);
  const std::string kind = real ? " real tiles: " : " drawn tiles: ";
  const auto share_row = [&](const std::string& job, const Strength& ours, const Strength& theirs,
                             const char* target) {
    report({job, "% perfect", 100 * ours.summary.perfect_share.mean, "dorfperfekt",
            100 * theirs.summary.perfect_share.mean, target});
  };

  const Strength baseline = strength_of(Policy::dorfperfekt, tiles, 1'000);
  const Strength careful = strength_of(Policy::careful, tiles, 1'000);
  const Strength bold = strength_of(Policy::bold, tiles, 1'000);
  const std::string job = "dorf, 1,000" + kind;
  share_row(job + "careful", careful, baseline, "at least 78");
  report({job + "careful", "ruined", careful.summary.ruined.mean, "dorfperfekt",
          baseline.summary.ruined.mean, "at most 2"});
  share_row(job + "bold", bold, baseline, "at least 80");
  report({.job = job + "simulate careful", .ours = careful.game_ms, .target = "under 3,000"});
  report({.job = job + "simulate bold", .ours = bold.game_ms, .target = "under 3,000"});
  share_row("dorf, 3,000" + kind + "bold", strength_of(Policy::bold, tiles, 3'000),
            strength_of(Policy::dorfperfekt, tiles, 3'000), "at least 90");
}

void quest_game() {
  report({.job = "dorf, a game of 2,000 tiles with quests",
          .ours = median_ms(
              1,
              [](int) {
                dorf::DealtGame dealt(dorf::Model::classic(), dorf::random_dealer(1));
                return dorf::play_with_quests(dealt, 2'000, {Policy::survive}).turns.size();
              }),
          .target = "under 10,000"});
}

}  // namespace
}  // namespace dorf_bench

void dorf_benchmarks() {
  dorf_bench::large_board();
  dorf_bench::growth();
  dorf_bench::strength();
  dorf_bench::quest_game();
}

}  // namespace hexwright::bench
