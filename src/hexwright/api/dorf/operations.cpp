#include "hexwright/api/dorf/operations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "hexwright/api/dorf/answers.hpp"
#include "hexwright/dorf/board_file.hpp"
#include "hexwright/dorf/board_picture.hpp"
#include "hexwright/dorf/classic_mix.hpp"
#include "hexwright/dorf/posters.hpp"
#include "hexwright/dorf/reports.hpp"
#include "hexwright/dorf/wording.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/version.hpp"

namespace hexwright::api::dorf_api {
namespace {

constexpr std::size_t usual_rows = 10;

dorf::BoardFile file_to_edit(const Request& request) {
  const text::Source source = request.source("board");
  if (dorf::is_save(source.bytes)) {
    throw text::InputError("this is a game's save, which Hexwright never changes", source.at(),
                           "convert it to a board file, and edit that");
  }
  return dorf::BoardFile(source);
}

Json edit_answer(const Request& request, const dorf::BoardFile& file, dorf::Axial at) {
  Json answer = tally_json(file.board().tally());
  answer["board"] = file.text();
  if (request.format() == "text") {
    answer["output"] = dorf::change_report(file.board(), at, request.terminal());
  }
  if (file.has_notes()) {
    answer["warnings"] = {
        "the file's title and comments are kept, but Dorfperfekt cannot open a file that has them"};
  }
  return answer;
}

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
      if (request.has("skip"))
        throw field_error("skip", "there is no list to skip in", "give tiles too");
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
    if (!is_drawn())
      return {given_.begin() + game * length_, given_.begin() + (game + 1) * length_};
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

Json suggest(const Request& request, OpenGame& current) {
  const dorf::Game& game = current.open(request);
  const dorf::Question question = read_question(request, game);
  const std::size_t rows = read_row_limit(request).value_or(usual_rows);
  const dorf::Advice advice = current.adviser().advise(question);
  const dorf::Policy policy = question.strategy.policy;

  Json answer = advice_json(advice, rows);
  answer["policy"] = name_of(policy);
  answer["warnings"] = game.warnings;
  if (request.format() == "text") {
    answer["output"] = dorf::advice_report(game.board, advice, policy, {rows, request.terminal()});
  } else if (request.format() == "svg") {
    answer["output"] = draw::to_svg(dorf::advice_poster(game.board, advice, policy));
  }
  return answer;
}

Json inspect(const Request& request, OpenGame& current) {
  const dorf::Game& game = current.open(request);
  const int move = request.integer("move", {1, game.board.size()}).value_or(game.board.size());
  std::optional<dorf::Board> earlier;
  if (move < game.board.size()) earlier = dorf::board_before(game.board, move);
  const dorf::Board& board = earlier ? *earlier : game.board;
  const dorf::Axial at = required_position(request, "at");
  const auto origin = read_position(request, "origin");

  const dorf::Cell& cell = board.at(at);
  Json answer{{"pos", position_json(at)},
              {"tile", cell.filled ? Json(cell.tile.letters()) : Json()},
              {"directions", origin ? dorf::directions(*origin, at, "the origin")
                                    : dorf::directions(board.last().at, at, "the last tile")}};
  dorf::CloseUp close_up{board, at, {}};
  if (request.has("edges") && cell.is_slot()) {
    const dorf::Placement placement{at, read_edges(request)};
    close_up.planned.push_back(placement);
    if (const auto objection = dorf::objection_to(board, placement)) {
      answer["objection"] = *objection;
    } else if (!earlier) {
      const dorf::Question question{{placement.tile}, read_strategy(request), origin};
      dorf::Adviser& adviser = current.adviser();
      answer["reason"] = adviser.explain({placement}, question).front().reason;
      answer["score"] =
          triple_json(adviser.dorfperfekt(question.strategy.threshold).score(board, placement));
    }
  }
  answer["close_up"] = draw::to_svg(dorf::close_up_picture(close_up));
  return answer;
}

Json score(const Request& request, OpenGame& current) {
  const dorf::Game& game = current.open(request);
  const auto rows = read_row_limit(request);
  const auto forecast = dorf::forecast_of(game, request.integer("stack", {0, dorf::max_tiles}));
  const auto holes = dorf::find_holes(game.board, current.adviser().odds());

  Json answer =
      score_json(game, holes, forecast, rows.value_or(std::numeric_limits<std::size_t>::max()));
  answer["warnings"] = game.warnings;
  if (request.format() == "text") {
    answer["output"] =
        dorf::score_report(game, holes, forecast, {rows.value_or(usual_rows), request.terminal()});
  } else if (request.format() == "svg") {
    answer["output"] = draw::to_svg(dorf::score_poster(game, holes, forecast));
  }
  return answer;
}

Json convert(const Request& request, OpenGame& current) {
  const dorf::Game& game = current.open(request);
  Json answer{
      {"tiles", game.board.size()}, {"next", letters_json(game.next)}, {"warnings", game.warnings}};
  if (request.format() == "svg") {
    answer["output"] = draw::to_svg(dorf::board_poster(game.board));
  } else {
    answer[request.format().empty() ? "board" : "output"] = dorf::write_board(game.board);
  }
  return answer;
}

Json view(const Request& request, OpenGame& current) {
  return map_json(current.open(request).board);
}

Json review(const Request& request, OpenGame& current) {
  const dorf::Game& game = current.open(request);
  constexpr std::array planners{dorf::policy_names[0], dorf::policy_names[1]};
  dorf::ReviewSettings settings;
  settings.policy = request.choice<dorf::Policy>("policy", planners).value_or(settings.policy);
  settings.top = request.integer("top", {1, 1'000}).value_or(settings.top);
  settings.last = request.integer("last", {1, dorf::max_tiles}).value_or(settings.last);
  const dorf::Review result = dorf::review_game(game.board, settings, request.observer());

  Json answer = review_json(result);
  answer["policy"] = name_of(settings.policy);
  answer["warnings"] = game.warnings;
  if (result.detached > 0) {
    answer["warnings"].push_back(fmt::format(
        "the review leaves out {} that touched no earlier one; is the board in the order played?",
        dorf::tiles_in_words(result.detached)));
  }
  if (request.format() == "text") {
    answer["output"] = dorf::review_report(game.board, result, request.terminal());
  } else if (request.format() == "svg") {
    answer["output"] = draw::to_svg(dorf::review_poster(game.board, result));
  }
  return answer;
}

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
  if (format == "svg")
    answer["output"] = draw::to_svg(dorf::board_poster(simulation.last_board, heading));
  if (format == "text") {
    answer["output"] =
        heading + "\n\n" +
        dorf::simulation_report(simulation.games, simulation.last_board, request.terminal());
  }
  return answer;
}

Json new_board(const Request& request) {
  const std::string start = dorf::write_board(dorf::Board::new_game());
  return edit_answer(request, dorf::BoardFile({.bytes = start}), {});
}

Json place(const Request& request) {
  dorf::BoardFile file = file_to_edit(request);
  const dorf::Tile tile = read_edges(request);
  const dorf::Axial at = required_position(request, "at");
  file.add({at, tile}, {.field = "at"});
  return edit_answer(request, file, at);
}

Json remove(const Request& request) {
  dorf::BoardFile file = file_to_edit(request);
  const dorf::Axial at = required_position(request, "at");
  file.remove(at, {.field = "at"});
  return edit_answer(request, file, at);
}

}  // namespace hexwright::api::dorf_api
