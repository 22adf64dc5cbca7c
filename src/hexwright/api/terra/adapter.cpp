#include "hexwright/api/adapter.hpp"

#include "hexwright/api/terra/experiment.hpp"
#include "hexwright/api/terra/operations.hpp"
#include "hexwright/api/terra/play.hpp"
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
           Fields{seed_field, goal, algorithm, evaluations, from, keep} + setting_fields(),
       reports, generate},
      {"terra.score", "Measure a map, beside the published ones", judged, {"text", "svg"}, score},
      {"terra.improve", "Find the few swaps that help a map most",
       judged + Fields{swaps, keep, lock,
                       evaluations.with_help("Try so many swaps; more widen the search")},
       reports, improve},
      {"terra.convert",
       "Write a map for Board Game Arena, terra.snellman.net or a printer",
       {map},
       {"bga", "snellman", "link", "id", "svg"},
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
      {"terra.view", "Score a map, and draw its board for the page", judged, {}, view},
      {"terra.sketch", "Draw a map with no names, for showing small", {map}, {}, sketch},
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
