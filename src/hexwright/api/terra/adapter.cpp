#include "hexwright/api/adapter.hpp"

#include "hexwright/api/terra/experiment.hpp"
#include "hexwright/api/terra/operations.hpp"
#include "hexwright/api/terra/play.hpp"
#include "hexwright/api/terra/play_fields.hpp"
#include "hexwright/api/terra/requests.hpp"
#include "hexwright/terra/formats/read_map.hpp"

namespace hexwright::api::terra_api {
namespace {

std::vector<Operation> operations() {
  using namespace field;
  const Fields judged = Fields{map} + judging_fields();
  const std::vector<std::string_view> reports{"text", "svg", "bga", "snellman", "link", "id"};
  return {
      {"terra.generate", "Make a map",
       judging_fields() + board_fields() +
           Fields{seed_field, goal, goal_games, group, algorithm, evaluations, from, keep, paper,
                  hex_size} +
           setting_fields(),
       reports + std::vector<std::string_view>{"pdf"}, generate},
      {"terra.score",
       "Measure a map, beside the published ones",
       judged + Fields{all},
       {"text", "svg"},
       score},
      {"terra.improve", "Find the few swaps that help a map most",
       judged +
           Fields{
               swaps, keep, lock, reshape, mending,
               goal_games.with_help("For the goal play, the games of a play-test before the swaps "
                                    "and of one after (default 0, which trusts the estimate)"),
               group, players.with_help("For the goal play, the bots in each game (default 4)"),
               evaluations.with_help("Try so many swaps; more widen the search")},
       reports, improve},
      compare_operation(),
      {"terra.convert",
       "Write a map for Board Game Arena, terra.snellman.net or a printer",
       {map, paper, hex_size,
        start_vp.with_help("Starting VP to print in a PDF: the table of 2017, or a faction and a "
                           "number on each line")},
       {"bga", "snellman", "link", "id", "svg", "pdf", "text"},
       convert},
      {"terra.limits",
       "Write the limits of a style and size, to edit and load again",
       Fields{style, field::limits, f4} + board_fields(),
       {"text"},
       terra_api::limits},
      playtest_operation(),
      play_operation(),
      replay_operation(),
      experiment_operation(),
      {"terra.view",
       "Score a map, and draw its board for the page",
       judged + Fields{marked},
       {},
       view},
      {"terra.sketch",
       "Draw a map with no names, for showing small",
       {map, bare_board},
       {},
       sketch},
      {"terra.catalogue", "List the terrains and the published maps", {}, {}, catalogue},
      {"terra.race",
       "Run each algorithm once from one seed, and chart them",
       {seed_field, reading, horizon, until},
       {},
       race},
  };
}

}  // namespace
}  // namespace hexwright::api::terra_api

namespace hexwright::api {

Adapter terra_adapter() {
  return {.game = "terra",
          .file_kind = "a Terra Mystica map",
          .recognises =
              [](const text::Source& source) { return !terra::read_draft(source).pins.empty(); },
          .operations = terra_api::operations()};
}

}  // namespace hexwright::api
