// dorf.simulate: games on tiles alone, or with a deal, and so with quests and a stack.
#include <algorithm>

#include "hexwright/api/dorf/operations.hpp"
#include "hexwright/api/dorf/simulation_answers.hpp"
#include "hexwright/api/dorf/simulation_rows.hpp"
#include "hexwright/dorf/formats/game_file.hpp"
#include "hexwright/dorf/formats/read_game.hpp"
#include "hexwright/dorf/show/picture.hpp"
#include "hexwright/dorf/show/report.hpp"
#include "hexwright/dorf/show/trials.hpp"
#include "hexwright/dorf/show/warnings.hpp"
#include "hexwright/draw/svg.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::api::dorf_api {
namespace {

constexpr const char* needs_deal = "only a game with quests and a stack has this";
constexpr std::string_view but_for_dorfperfekt = "on any policy but dorfperfekt";

bool shows_moves_or_quests(const Request& request) {
  const std::string format = request.format();
  return format == "game" || format == "moves" || format == "trace";
}

class SimulationJob : public Job {
 public:
  virtual Simulation report(const Tally& tally, const Request& request) = 0;

 protected:
  /// A tally carries no board or moves, so a game that is shown may have to be played again.
  void bring_back(int game, const Numbers& row, int moves) {
    if (row == last_row) return;
    play(game,
         [&](const search::Progress& progress) { return static_cast<int>(progress.done) < moves; });
  }

  dorf::FinishedGame last_game;
  Numbers last_row;
};

dorf::TileOptions read_tile_options(const Request& request) {
  dorf::TileOptions options{
      {}, request[field::skip], request[field::length], request[field::games], request.seed()};
  if (request.has(field::tiles)) {
    options.given = dorf::read_tiles(request[field::tiles]);
  } else {
    request.refuse({field::skip}, "there is no list to skip in", "give `tiles` too");
  }
  return options;
}

class TileJob : public SimulationJob {
 public:
  explicit TileJob(const Request& request)
      : start_(request.has(field::start) ? dorf::read_game(request[field::start])
                                         : dorf::Game{.board = dorf::Board::new_game()}),
        supply_(read_tile_options(request), start_.board),
        strategy_(read_strategy(request)) {
    request.refuse({field::moves, field::against, field::stack, field::moves_left,
                    field::early_quests, field::flags, field::next},
                   needs_deal, "give `deal` too");
    if (strategy_.policy == dorf::Policy::survive) {
      throw field::policy.error("survive plays for quests and a stack", "give `deal` too");
    }
  }

  [[nodiscard]] int games() const override { return supply_.games(); }

  void check_format(const Request& request) const override {
    if (shows_moves_or_quests(request)) throw format_field.error(needs_deal, "give `deal` too");
    if (games() == 1 || (request.format() != "board" && request.format() != "svg")) return;
    throw format_field.error("this shows one board, and there are several games",
                             "play one game, or use text or json");
  }

  Result play(int game, const search::Observer& observer) override {
    dorf::Board& board = last_game.game.board = start_.board;
    last_row = row_of(dorf::play_game(board, supply_.tiles_of(game), strategy_, observer), game);
    return {.row = last_row};
  }

  Simulation report(const Tally& tally, const Request& request) override {
    const auto rows = rows_to_show(tally);
    TileResults results{strategy_.policy, supply_.seed()};
    for (const auto& row : rows) results.games.push_back(game_in_row(row.second));
    if (rows.size() == 1) {
      bring_back(rows.begin()->first, rows.begin()->second, results.games[0].played);
    }

    request.warn_of_all(start_.warnings);
    if (strategy_.policy != dorf::Policy::dorfperfekt) {
      warn_of_no_effect(request, {field::threshold}, but_for_dorfperfekt);
    } else {
      warn_of_no_effect(request, {field::stay_near}, "on Dorfperfekt's rule");
    }
    warn_of_no_effect(request, {field::chart_width}, "without `deal`");
    return {std::move(results), &last_game};
  }

 private:
  dorf::Game start_;
  dorf::TileSupply supply_;
  dorf::Strategy strategy_;
};

std::vector<dorf::Policy> read_rivals(const Request& request) {
  const auto& names = dorf::policy_names;
  return transformed(request[field::against], [&](const std::string& name) {
    const auto index = std::find(names.begin(), names.end(), text::to_lower(name)) - names.begin();
    if (index < std::ssize(names)) return static_cast<dorf::Policy>(index);
    throw field::against.error(text::in_quotes(name) + " is not a policy",
                               "use " + text::list_of({names.begin(), names.end()}, "or"));
  });
}

dorf::MoveList read_listed_moves(const Request& request) {
  if (!request.has(field::moves)) return {};
  request.refuse({field::policy, field::against, field::games, field::stay_near},
                 "this cannot go with `moves`", "give one or the other");
  return dorf::read_moves(request[field::moves]);
}

dorf::DealOptions read_deal_options(const Request& request, const dorf::MoveList& list) {
  request.refuse({field::tiles, field::skip}, "this cannot go with `deal`",
                 "give one or the other");
  const text::Source source = request[field::deal];
  const std::string name = text::to_lower(text::trim(source.bytes));
  dorf::DealOptions options{
      .model = name == "monthly" ? dorf::Model::monthly() : dorf::Model::classic(),
      .stack = request[field::stack],
      .moves_left = request[field::moves_left],
      .length = request[field::length],
      .deals = request[field::games].value_or(1),
      .against = read_rivals(request),
      .moves = list.moves,
      .seed = request.seed()};
  options.strategy = read_strategy(request, options.model.start);
  options.model.early_quest_percent = request[field::early_quests];
  options.model.has_flags = request[field::flags];
  if (name != "classic" && name != "monthly") {
    if (source.name.empty() && name.find_first_of(" ,;\t\n") == std::string::npos) {
      throw field::deal.error(text::in_quotes(name) + " is not a mode or a file",
                              "give classic, monthly or a deal's file");
    }
    options.deal = dorf::read_deal(source);
  }
  if (request.has(field::start)) {
    take_hand(options.start.emplace(dorf::read_game(request[field::start])), request);
  } else {
    request.refuse({field::next}, "a new game draws its own hand", "give `board` too");
  }
  return options;
}

class DealJob : public SimulationJob {
 public:
  explicit DealJob(const Request& request)
      : list_(read_listed_moves(request)), simulation_(read_deal_options(request, list_)) {}

  [[nodiscard]] int games() const override { return simulation_.games(); }

  void check_format(const Request& request) const override {
    if (games() == 1 || !shows_one_game(request)) return;
    throw format_field.error("this shows one game, and there are several",
                             "play one game under one policy, or use text, svg or json");
  }

  Result play(int game, const search::Observer& observer) override {
    last_game = simulation_.play(game, observer);
    last_row = row_of(last_game.sampled, game);
    return {.row = last_row};
  }

  Simulation report(const Tally& tally, const Request& request) override {
    const auto rows = rows_to_show(tally);
    std::map<int, dorf::SampledGame> played;
    for (const auto& [game, row] : rows) played[game] = sampled_game_in(row, simulation_.length());
    const bool is_replay = !list_.moves.empty();
    if (is_replay || shows_one_game(request)) {
      bring_back(0, rows.begin()->second, played.begin()->second.result.tiles_placed);
    }

    if (const auto& start = simulation_.options().start) request.warn_of_all(start->warnings);
    if (!simulation_.plays(dorf::Policy::dorfperfekt)) {
      warn_of_no_effect(request, {field::threshold}, but_for_dorfperfekt);
    } else {
      warn_of_no_effect(request, {field::stay_near}, "on Dorfperfekt's rule");
    }
    if (request.format() != "svg") {
      warn_of_no_effect(request, {field::chart_width}, "without a chart");
    }
    request.warn_of_all(warnings_about(simulation_));
    if (is_replay) request.warn_of_all(warnings_about(last_game, list_, simulation_.length()));
    return {simulation_.results_of(played), &last_game};
  }

 private:
  static bool shows_one_game(const Request& request) {
    return request.format() == "board" || shows_moves_or_quests(request);
  }

  dorf::MoveList list_;
  dorf::DealSimulation simulation_;
};

std::unique_ptr<SimulationJob> start_simulation(const Request& request) {
  if (request.has(field::deal)) return std::make_unique<DealJob>(request);
  return std::make_unique<TileJob>(request);
}

std::string simulation_text(const Simulation& simulation, const Request& request) {
  const auto* tiles = std::get_if<TileResults>(&simulation.results);
  if (tiles == nullptr) return trials_report(std::get<dorf::DealResults>(simulation.results));
  return simulation_report(simulation_heading(tiles->policy, tiles->seed), tiles->games,
                           simulation.shown->game.board, request.terminal());
}

std::string simulation_svg(const Simulation& simulation, const Request& request) {
  const auto* tiles = std::get_if<TileResults>(&simulation.results);
  return draw::to_svg(tiles == nullptr
                          ? stack_chart(std::get<dorf::DealResults>(simulation.results),
                                        request[field::chart_width])
                          : board_poster(simulation.shown->game, {},
                                         simulation_heading(tiles->policy, tiles->seed)));
}

}  // namespace

Operation simulate_operation() {
  using namespace field;
  return long_operation(
      {"dorf.simulate",
       "Play whole games under a policy, and report how they went",
       {tiles, start, length, games, skip, policy, threshold, stay_near, seed_field, deal, moves,
        against, stack, moves_left, early_quests, flags, chart_width, other_hand}},
      start_simulation, simulation_members,
      {{"text", simulation_text},
       {"board", [](auto& result, auto&) { return write_board(result.shown->game.board); }},
       {"svg", simulation_svg},
       {"game", [](auto& result, auto&) { return write_game_file(result.shown->game); }},
       {"moves", [](auto& result, auto&) { return write_moves(result.shown->turns); }},
       {"trace", [](auto& result, auto&) { return trace_of(result.shown->turns); }}});
}

}  // namespace hexwright::api::dorf_api
