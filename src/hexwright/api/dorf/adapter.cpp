#include "hexwright/api/adapter.hpp"

#include <memory>

#include "hexwright/api/dorf/operations.hpp"
#include "hexwright/dorf/formats/read_game.hpp"

namespace hexwright::api {

Adapter dorf_adapter() {
  using namespace dorf_api;
  const auto current = std::make_shared<OpenGame>();
  return {
      .game = "dorf",
      .file_kind = "a Dorfromantik board",
      .recognises =
          [](const text::Source& source) {
            return dorf::is_save(source.bytes) || dorf::read_game(source).board.size() > 0;
          },
      .operations =
          std::vector{suggest_operation(current), score_operation(current),
                      convert_operation(current), review_operation(current), simulate_operation()} +
          edit_operations() +
          std::vector{view_operation(current), inspect_operation(current), art_operation()}};
}

}  // namespace hexwright::api
