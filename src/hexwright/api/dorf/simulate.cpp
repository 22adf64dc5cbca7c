// dorf.simulate: dealing the tiles, playing the games and reporting on them.
#include <fmt/format.h>

#include <algorithm>

#include "hexwright/api/dorf/answers.hpp"
#include "hexwright/api/dorf/operations.hpp"
#include "hexwright/dorf/formats/board_file.hpp"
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
class Deal {
 public:
  Deal(const Request& request, int room) : random_(request.seed()) {
    const int skip = request.integer("skip", {0, dorf::max_tiles}).value_or(0);
    const auto length = request.integer("length", {1, dorf::max_tiles});
    const auto games = request.integer("games", {1, 10'000});
    if (request.has("tiles")) {
      given_ = dorf::read_tiles(request.source("tiles"));
      const int held = static_cast<int>(given_.size());
      const int left = std::max(held - skip, 0);
      length_ = length.value_or(std::max(left / games.value_or(1), 1));
      games_ = games.value_or(std::max(left / length_, 1));
      if (std::int64_t{length_} * games_ > left) {
        throw field_error(
            "tiles",
            fmt::format("the list has {}, too few for {} of {} after skipping {}",
                        dorf::tiles_in_words(held), text::count_of(games_, "game"), length_, skip),
            "ask for fewer or shorter games");
      }
      given_.erase(given_.begin(), given_.begin() + skip);
    } else {
      if (request.has("skip")) {
        throw field_error("skip", "there is no list to skip in", "give tiles too");
      }
      length_ = length.value_or(1'000);
      games_ = games.value_or(1);
    }
    if (length_ > room) {
      throw field_error(length ? "length" : "tiles", "the board would grow too large",
                        "the limit is 1,000,000 tiles");
    }
  }

  [[nodiscard]] int games() const { return games_; }
  [[nodiscard]] bool is_drawn() const { return given_.empty(); }

  /// Call it for each game in turn.
  std::vector<dorf::Tile> tiles_of(int game) {
    if (!is_drawn()) {
      return {given_.begin() + game * length_, given_.begin() + (game + 1) * length_};
    }
    std::vector<dorf::Tile> tiles(length_);
    for (dorf::Tile& tile : tiles) tile = dorf::draw_classic_tile(random_);
    return tiles;
  }

 private:
  search::Random random_;
  std::vector<dorf::Tile> given_;
  int length_ = 0;
  int games_ = 0;
};

struct Simulation {
  std::vector<dorf::GameResult> games;
  dorf::Board last_board;
  bool stopped = false;
};

Simulation play_games(const Request& request, const dorf::Board& start, Deal& deal) {
  const dorf::Strategy strategy = read_strategy(request);
  Simulation simulation;
  for (int game = 0; game < deal.games() && !simulation.stopped; ++game) {
    const auto observer = [&](const search::Progress& progress) {
      const search::Progress overall{.done = game * progress.total + progress.done,
                                     .total = deal.games() * progress.total};
      simulation.stopped = request.observer() && !request.observer()(overall);
      return !simulation.stopped;
    };
    dorf::Board board = start;
    const dorf::GameResult result = dorf::play_game(board, deal.tiles_of(game), strategy, observer);
    if (simulation.stopped && game > 0) break;  // Part of a game would drag the means down.
    simulation.games.push_back(result);
    simulation.last_board = std::move(board);
  }
  return simulation;
}

}  // namespace

Json simulate(const Request& request, OpenGame& current) {
  const dorf::Game fresh{.board = dorf::Board::new_game()};
  const dorf::Game& start = request.has("board") ? current.open(request) : fresh;
  Deal deal(request, dorf::max_tiles - start.board.size());
  const std::string format = request.format();
  if (deal.games() > 1 && (format == "board" || format == "svg")) {
    throw field_error("format", "this shows one board, and there are several games",
                      "play one game, or use text or json");
  }
  const Simulation simulation = play_games(request, start.board, deal);

  const std::string_view policy = name_of(read_strategy(request).policy);
  Json answer = simulation_json(simulation.games);
  answer["policy"] = policy;
  std::string heading = fmt::format("Policy {}, on the tiles given.", policy);
  if (deal.is_drawn()) {
    answer["seed"] = std::to_string(request.seed());
    answer["version"] = version;
    heading = fmt::format("Policy {}, on drawn tiles. Seed {}, Hexwright {}.", policy,
                          request.seed(), version);
  }
  answer["warnings"] = start.warnings;
  if (simulation.stopped) answer["warnings"].push_back("the simulation was stopped early");
  if (format == "board") answer["output"] = dorf::write_board(simulation.last_board);
  if (format == "svg") {
    answer["output"] = draw::to_svg(dorf::board_poster(simulation.last_board, heading));
  }
  if (format == "text") {
    answer["output"] =
        heading + "\n\n" +
        dorf::simulation_report(simulation.games, simulation.last_board, request.terminal());
  }
  return answer;
}

}  // namespace hexwright::api::dorf_api
