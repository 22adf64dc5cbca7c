// dorf.simulate with no deal, and so no quests or stack: dealing the tiles, playing the games and
// reporting on them.
#include <fmt/format.h>

#include <algorithm>

#include "hexwright/api/dorf/answers.hpp"
#include "hexwright/api/dorf/operations.hpp"
#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/dorf/formats/read_game.hpp"
#include "hexwright/dorf/odds/classic_mix.hpp"
#include "hexwright/dorf/rules/wording.hpp"
#include "hexwright/dorf/show/picture.hpp"
#include "hexwright/dorf/show/report.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/version.hpp"

namespace hexwright::api::dorf_api {
namespace {

/// The tiles of a simulation's games: a given list cut into lengths, or tiles drawn from the seed.
class TileSupply {
 public:
  TileSupply(const Request& request, int room) : seed_(request.seed()) {
    const int skip = request[field::skip];
    const auto length = request[field::length];
    const auto games = request[field::games];
    if (request.has(field::tiles)) {
      given_ = dorf::read_tiles(request[field::tiles]);
      const int held = static_cast<int>(given_.size());
      const int left = std::max(held - skip, 0);
      length_ = length.value_or(std::max(left / games.value_or(1), 1));
      games_ = games.value_or(std::max(left / length_, 1));
      if (std::int64_t{length_} * games_ > left) {
        throw field::tiles.error(
            fmt::format("the list has {}, too few for {} of {} after skipping {}",
                        dorf::tiles_in_words(held), text::count_of(games_, "game"), length_, skip),
            "ask for fewer or shorter games");
      }
      given_.erase(given_.begin(), given_.begin() + skip);
    } else {
      request.refuse({field::skip}, "there is no list to skip in", "give `tiles` too");
      length_ = length.value_or(1'000);
      games_ = games.value_or(1);
    }
    if (length_ > room) {
      const Field culprit = length ? Field{field::length} : Field{field::tiles};
      throw culprit.error("the board would grow too large", "the limit is 1,000,000 tiles");
    }
  }

  [[nodiscard]] int games() const { return games_; }
  [[nodiscard]] bool is_drawn() const { return given_.empty(); }

  [[nodiscard]] std::vector<dorf::Tile> tiles_of(int game) const {
    if (!is_drawn()) {
      return {given_.begin() + game * length_, given_.begin() + (game + 1) * length_};
    }
    search::Random random(search::seed_of_game(seed_, game));
    std::vector<dorf::Tile> tiles(length_);
    for (dorf::Tile& tile : tiles) tile = dorf::draw_classic_tile(random);
    return tiles;
  }

 private:
  std::uint64_t seed_;
  std::vector<dorf::Tile> given_;
  int length_ = 0;
  int games_ = 0;
};

dorf::GameResult game_in_row(const Numbers& row) {
  const auto is_count = [](std::int64_t number) { return std::abs(number) <= dorf::max_tiles; };
  if (row.size() != 5 || !std::all_of(row.begin(), row.end() - 1, is_count)) throw damaged_tally();
  const auto count = [&](std::size_t at) { return static_cast<int>(row[at]); };
  return {count(0), count(1), count(2), count(3), row[4]};
}

class Simulation : public JsonJob {
 public:
  explicit Simulation(const Request& request)
      : start_(request.has(field::start) ? dorf::read_game(request[field::start])
                                         : dorf::Game{.board = dorf::Board::new_game()}),
        supply_(request, dorf::max_tiles - start_.board.size()),
        strategy_(read_strategy(request)) {
    const std::string cause = "only a game with quests and a stack has this";
    request.refuse({field::moves, field::against, field::stack, field::moves_left,
                    field::early_quests, field::flags, field::next},
                   cause, "give `deal` too");
    if (strategy_.policy == dorf::Policy::survive) {
      throw field::policy.error("survive plays for quests and a stack", "give `deal` too");
    }
  }

  [[nodiscard]] int games() const override { return supply_.games(); }

  void check_format(const Request& request) const override {
    if (request.format() == "game" || request.format() == "moves" || request.format() == "trace") {
      throw format_field.error("only a game with quests and a stack has this", "give `deal` too");
    }
    if (games() == 1 || (request.format() != "board" && request.format() != "svg")) return;
    throw format_field.error("this shows one board, and there are several games",
                             "play one game, or use text or json");
  }

  Result play(int game, const search::Observer& observer) override {
    last_board_ = start_.board;
    const auto result = dorf::play_game(last_board_, supply_.tiles_of(game), strategy_, observer);
    last_row_ = {result.played, result.discarded, result.perfect, result.ruined, result.points};
    return {.row = numbered(game, last_row_)};
  }

  Json report(const Tally& tally, const Request& request) override {
    const auto rows = rows_to_show(tally);
    std::vector<dorf::GameResult> results;
    results.reserve(rows.size());
    for (const auto& [game, row] : rows) results.push_back(game_in_row(row));
    if (rows.size() == 1 && rows.begin()->second != last_row_) {
      // One game is shown with its board, which a tally does not carry.
      play(rows.begin()->first, [&](const search::Progress& progress) {
        return static_cast<int>(progress.done) < results.front().played;
      });
    }

    const std::string_view policy = name_of(strategy_.policy);
    Json answer = simulation_json(results);
    answer["policy"] = policy;
    std::string heading = fmt::format("Policy {}, on the tiles given.", policy);
    if (supply_.is_drawn()) {
      answer["seed"] = std::to_string(request.seed());
      answer["version"] = version;
      heading = fmt::format("Policy {}, on drawn tiles. Seed {}, Hexwright {}.", policy,
                            request.seed(), version);
    }
    answer["warnings"] = start_.warnings;
    if (strategy_.policy != dorf::Policy::dorfperfekt) {
      warn_of_no_effect(answer, request, {field::threshold}, but_for_dorfperfekt);
    }
    warn_of_no_effect(answer, request, {field::chart_width}, "without `deal`");
    const std::string format = request.format();
    if (format == "board") answer["output"] = dorf::write_board(last_board_);
    if (format == "svg") answer["output"] = draw::to_svg(dorf::board_poster(last_board_, heading));
    if (format == "text") {
      answer["output"] = dorf::simulation_report(heading, results, last_board_, request.terminal());
    }
    return answer;
  }

 private:
  dorf::Game start_;
  TileSupply supply_;
  dorf::Strategy strategy_;
  dorf::Board last_board_;
  Numbers last_row_;
};

}  // namespace

Numbers numbered(int game, Numbers row) {
  row.push_back(game);
  return row;
}

std::map<int, Numbers> rows_to_show(const Tally& tally) {
  std::map<int, Numbers> rows;
  const auto add = [&](const Numbers& row) {
    if (row.empty() || row.back() < 0 || row.back() >= tally.of) throw damaged_tally();
    rows[static_cast<int>(row.back())] = {row.begin(), row.end() - 1};
  };
  for (const auto& entry : tally.rows) add(entry.second);
  // Part of a game would drag the means down, so it is shown only where there is nothing else.
  if (rows.empty()) add(tally.cut_short);
  return rows;
}

LongWork simulate() {
  return LongWork([](const Request& request) -> std::unique_ptr<Job> {
    if (request.has(field::deal)) return simulate_deals(request);
    return std::make_unique<Simulation>(request);
  });
}

}  // namespace hexwright::api::dorf_api
