#include "hexwright/api/adapter.hpp"

#include "hexwright/api/terra/operations.hpp"
#include "hexwright/terra/formats/read_map.hpp"

namespace hexwright::api {

Adapter terra_adapter() {
  using namespace terra_api;
  return {
      .game = "terra",
      .file_kind = "a Terra Mystica map",
      .recognises =
          [](const text::Source& source) { return !terra::read_partial_map(source).pins.empty(); },
      .operations = {generate_operation(), score_operation(), improve_operation(),
                     compare_operation(), convert_operation(), limits_operation(),
                     playtest_operation(), play_operation(), replay_operation(), advise_operation(),
                     review_operation(), experiment_operation(), deal_operation(), sit_operation(),
                     view_operation(), sketch_operation(), catalogue_operation(),
                     race_operation()}};
}

}  // namespace hexwright::api
